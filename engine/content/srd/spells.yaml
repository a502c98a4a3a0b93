# Spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

aid:
  name: Aid
  level: 2
  range: 30
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 3}
  do: [{apply: {hp_max: {dice: "5", per_slot: "5"}}}]

bless:
  name: Bless
  level: 1
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 3, per_slot: 1}
  do: [{apply: {rolls: [{to: [attack, save], add: 1d4}]}}]

burning-hands:
  name: Burning Hands
  level: 1
  components: [v, s]
  target: {shape: cone, size: 15}
  do: [{save: {ability: dex, half: true, damage: [{dice: 3d6, per_slot: 1d6, type: fire}]}}]

counterspell:
  name: Counterspell
  level: 3
  time: reaction
  triggers: [{on: spell_cast, when: {enemy: true}}]
  range: 60
  components: [s]
  target: {count: 1, seen: true}
  do: [{save: {ability: con, fail: [{counter: true}]}}]

cure-wounds:
  name: Cure Wounds
  level: 1
  range: 5
  components: [v, s]
  target: {count: 1}
  do: [{heal: {dice: 2d8, per_slot: 2d8, plus_modifier: true}}]

dissonant-whispers:
  name: Dissonant Whispers
  level: 1
  range: 60
  components: [v]
  target: {count: 1, seen: true}
  do: [{save: {ability: wis, half: true, damage: [{dice: 3d6, per_slot: 1d6, type: psychic}], fail: [{flee: true}]}}]

divine-smite:
  name: Divine Smite
  level: 1
  time: bonus-action
  triggers: [{on: hits, when: {weapon: [melee]}}]
  components: [v]
  extra_damage:
    - {dice: 2d8, per_slot: 1d8, type: radiant}
    - {dice: 1d8, type: radiant, when: {type: [fiend, undead]}}

false-life:
  name: False Life
  level: 1
  components: [v, s, m]
  do: [{temp_hp: {dice: 2d4+4, per_slot: "5"}}]

fire-bolt:
  name: Fire Bolt
  range: 120
  components: [v, s]
  target: {count: 1}
  do: [{attack: {damage: [{dice: 1d10, cantrip: true, type: fire}]}}]

fireball:
  name: Fireball
  level: 3
  range: 150
  components: [v, s, m]
  target: {shape: sphere, size: 20}
  do: [{save: {ability: dex, half: true, damage: [{dice: 8d6, per_slot: 1d6, type: fire}]}}]

fog-cloud:
  name: Fog Cloud
  level: 1
  range: 120
  components: [v, s]
  concentration: true
  lasts: 1 hour
  target: {shape: sphere, size: 20, per_slot: 20}
  do: [{apply: {area: {obscures: heavily}}}]

guiding-bolt:
  name: Guiding Bolt
  level: 1
  range: 120
  components: [v, s]
  target: {count: 1}
  do:
    - attack:
        damage: [{dice: 4d6, per_slot: 1d6, type: radiant}]
        hit: [{apply: {lasts: end of source's next turn, rolls: [{to: [attacked], advantage: true, once: true}]}}]

healing-word:
  name: Healing Word
  level: 1
  time: bonus-action
  range: 60
  components: [v]
  target: {count: 1, seen: true}
  do: [{heal: {dice: 2d4, per_slot: 2d4, plus_modifier: true}}]

hold-person:
  name: Hold Person
  level: 2
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, per_slot: 1, seen: true}
  do:
    - save:
        ability: wis
        affects: {type: [humanoid]}
        fail:
          - apply:
              conditions: [paralyzed]
              on: {turn_end: [{save: {ability: wis, pass: [{end: true}]}}]}

lightning-bolt:
  name: Lightning Bolt
  level: 3
  components: [v, s, m]
  target: {shape: line, size: 100, breadth: 5}
  do: [{save: {ability: dex, half: true, damage: [{dice: 8d6, per_slot: 1d6, type: lightning}]}}]

mage-armor:
  name: Mage Armor
  level: 1
  range: 5
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 1, only: {armor: [none], not: {enemy: true}}}
  do: [{apply: {base_ac: {base: 13, plus: [dex]}}}]

magic-missile:
  name: Magic Missile
  level: 1
  range: 120
  components: [v, s]
  target: {count: 3, per_slot: 1, repeats: true, seen: true}
  do: [{damage: [{dice: 1d4+1, type: force}]}]

misty-step:
  name: Misty Step
  level: 2
  time: bonus-action
  range: 30
  components: [v]
  target: {space: true, seen: true}
  do: [{teleport: true}]

moonbeam:
  name: Moonbeam
  level: 2
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: cylinder, size: 5, breadth: 40}
  unenforced: [moving the beam, its dim light, undoing shape-shifts]
  do:
    - apply:
        area:
          enters_on_appearing: true
          inside:
            once_per_turn: true
            on:
              enter: &moonlight [{save: {ability: con, half: true, damage: [{dice: 2d10, per_slot: 1d10, type: radiant}]}}]
              turn_end: *moonlight

sacred-flame:
  name: Sacred Flame
  range: 60
  components: [v, s]
  target: {count: 1, seen: true}
  do: [{save: {ability: dex, ignores_cover: true, damage: [{dice: 1d8, cantrip: true, type: radiant}]}}]

scorching-ray:
  name: Scorching Ray
  level: 2
  range: 120
  components: [v, s]
  target: {count: 3, per_slot: 1, repeats: true}
  do: [{attack: {damage: [{dice: 2d6, type: fire}]}}]

searing-smite:
  name: Searing Smite
  level: 1
  time: bonus-action
  triggers: [{on: hits, when: {weapon: [melee]}}]
  components: [v]
  lasts: 1 minute
  extra_damage: &searing [{dice: 1d6, per_slot: 1d6, type: fire}]
  do:
    - apply:
        on:
          turn_start:
            - damage: *searing
            - save: {ability: con, pass: [{end: true}]}

shield:
  name: Shield
  level: 1
  time: reaction
  triggers:
    - {on: is_hit, helps: {margin_below: 5}}
    - {on: targeted, when: {activity: magic-missile}}
  components: [v, s]
  lasts: start of source's next turn
  do: [{apply: {ac: 5, blocks: [magic-missile]}}]

spirit-guardians:
  name: Spirit Guardians
  level: 3
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {shape: emanation, size: 15, spares: true}
  options: [radiant, necrotic]
  do:
    - apply:
        area:
          enters_on_appearing: true
          inside:
            halve_speed: true
            once_per_turn: true
            on:
              enter: &spirits [{save: {ability: wis, half: true, damage: [{dice: 3d8, per_slot: 1d8, chosen_type: true}]}}]
              turn_end: *spirits

thunderwave:
  name: Thunderwave
  level: 1
  components: [v, s]
  target: {shape: cube, size: 15, breadth: 15}
  do: [{save: {ability: con, half: true, damage: [{dice: 2d8, per_slot: 1d8, type: thunder}], fail: [{push: 10}]}}]

web:
  name: Web
  level: 2
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {shape: cube, size: 20, breadth: 5}
  do:
    - apply:
        web: true
        area:
          difficult: true
          obscures: lightly
          inside:
            once_per_turn: true
            on:
              enter: &stick
                - save:
                    ability: dex
                    fail: [{apply: {id: webbed, web: true, conditions: [restrained], escape: [athletics]}}]
              turn_start: *stick
          burns:
            id: burning-web
            lasts: 1 round
            area:
              inside:
                on: {turn_start: [{damage: [{dice: 2d4, type: fire}]}]}
