# Level 8 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

# All take one form. Each can be given another on a later turn.
animal-shapes:
  name: Animal Shapes
  level: 8
  school: transmutation
  lists: [druid]
  range: 30
  components: [v, s]
  lasts: 24 hours
  target: {count: 99, or_self: true, seen: true, only: {ally: true}}
  template: &beast {types: [beast], largest: large, cr: 4}
  ai: never
  do:
    - to: source
      apply:
        id: animal-shapes-caster
        gives:
          animal-shapes-change:
            later: true
            range: 30
            target: {count: 99, or_self: true, seen: true, only: {has_own: [animal-shapes, animal-shapes-changed]}}
            template: *beast
            ai: never
            do:
              - apply:
                  id: animal-shapes-changed
                  shape: {keeps_mind: true, keeps_buffer: true}
                  gives: {animal-shapes-revert: &revert {time: bonus-action, ai: never, do: [{end: true}]}}
    - apply:
        id: animal-shapes
        shape: {keeps_mind: true, buffer: true}
        gives: {animal-shapes-revert: *revert}

antimagic-field:
  name: Antimagic Field
  level: 8
  school: abjuration
  lists: [cleric, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  ai: never
  unenforced: ["suppressing the walls, ground and darkness of other spells", suppressing a summoned creature]
  do:
    - apply:
        tags: [undispellable]
        area: {emanation: 10, with_source: true, seals: true, inside: {grants: [antimagic], forbids: [teleport]}}

antipathy-sympathy:
  name: Antipathy/Sympathy
  level: 8
  school: enchantment
  lists: [bard, druid, wizard]
  takes: 1 hour
  range: 60
  components: [v, s, m]
  lasts: 10 days
  options: [antipathy, sympathy]
  ai: never
  unenforced: [a target other than the caster, a kind of creature in place of all enemies, the save when the target damages the Charmed]
  do:
    - apply:
        area:
          emanation: 120
          only: {enemy: true}
          enters_on_appearing: true
          inside:
            on:
              enter:
                - when: {not: {has_own: [antipathy, sympathy, antipathy-resisted]}}
                  save:
                    ability: wis
                    pass: [&unmoved {apply: {id: antipathy-resisted, detached: true, lasts: 1 minute}}]
                    fail:
                      - when: {chosen: antipathy}
                        apply:
                          id: antipathy
                          detached: true
                          conditions: [frightened]
                          on:
                            turn_start: [{behave: shun}]
                            turn_end: &outOfSway [{when: {not: {within: 120}}, save: {ability: wis, pass: [*unmoved, {end: true}]}}]
                      - when: {chosen: sympathy}
                        apply: {id: sympathy, detached: true, conditions: [charmed], on: {turn_start: [{behave: approach}], turn_end: *outOfSway}}

befuddlement:
  name: Befuddlement
  level: 8
  school: enchantment
  lists: [bard, druid, warlock, wizard]
  range: 150
  components: [v, s, m]
  target: {count: 1, seen: true}
  do:
    - save:
        ability: int
        half: true
        damage: [{dice: 10d12, type: psychic}]
        fail: [{apply: {forbids: [spells, magic], tags: [undispellable]}}]

clone:
  name: Clone
  level: 8
  school: necromancy
  lists: [wizard]
  takes: 1 hour
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

control-weather:
  name: Control Weather
  level: 8
  school: transmutation
  lists: [cleric, druid, wizard]
  takes: 10 minutes
  components: [v, s, m]
  concentration: true
  lasts: 8 hours
  ai: never
  narrative: true

# It is aimed at the door. Whoever goes in leaves the fight.
demiplane:
  name: Demiplane
  level: 8
  school: conjuration
  lists: [sorcerer, warlock, wizard]
  range: 60
  components: [s]
  lasts: 1 hour
  target: {shape: around, size: 5, seen: true}
  ai: never
  do:
    - apply:
        area:
          inside:
            gives: {enter-demiplane: {time: free, ai: never, requires: {not: {conditions: [grappled, restrained]}}, do: [{depart: true}]}}

dominate-monster:
  name: Dominate Monster
  level: 8
  school: enchantment
  lists: [bard, sorcerer, warlock, wizard]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 1 hour
  lasts_by_slot: {8: 1 hour, 9: 8 hours}
  target: {count: 1, seen: true}
  do:
    - save:
        ability: wis
        advantage: {enemy: true}
        fail:
          - apply:
              conditions: [charmed]
              while: charmed
              controls: 5280
              forbids: [reactions] # its master never spends a Reaction on one
              on: {damaged: [{when: {hurt: true}, save: {ability: wis, pass: [{end: true}]}}]}

earthquake:
  name: Earthquake
  level: 8
  school: transmutation
  lists: [cleric, druid, sorcerer]
  range: 500
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: cylinder, size: 100, breadth: 5, seen: true}
  ai: never
  unenforced: [fissures, collapsing structures]
  do:
    - apply:
        area: {difficult: true}
        on:
          source_turn_end:
            - &tremor {save: {ability: dex, ignores_cover: true, fail: [{condition: prone}, {distract: true}]}}
    - *tremor

glibness:
  name: Glibness
  level: 8
  school: enchantment
  lists: [bard, warlock]
  components: [v]
  lasts: 1 hour
  ai: never
  do: [{apply: {rolls: [{to: [check], floor: 15, when: {ability: [cha]}}]}}]

holy-aura:
  name: Holy Aura
  level: 8
  school: abjuration
  lists: [cleric]
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  do:
    - apply:
        area:
          emanation: 30
          with_source: true
          only: {ally: true}
          inside:
            rolls: [{to: [save], advantage: true}, {to: [attacked], disadvantage: true}]
            on:
              is_hit:
                - when: {melee: true, type: [fiend, undead]}
                  save: {ability: con, fail: [{apply: {id: holy-aura-blinded, detached: true, conditions: [blinded], lasts: end of target's next turn}}]}

incendiary-cloud:
  name: Incendiary Cloud
  level: 8
  school: conjuration
  lists: [druid, sorcerer, wizard]
  range: 150
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {shape: sphere, size: 20}
  do:
    - apply:
        tags: [gas]
        on: {source_turn_start: [{drift: 10}]}
        area:
          obscures: heavily
          enters_on_appearing: true
          inside:
            once_per_turn: true
            on:
              enter: &embers [{save: {ability: dex, half: true, damage: [{dice: 10d8, type: fire}]}}]
              turn_end: *embers

maze:
  name: Maze
  level: 8
  school: conjuration
  lists: [wizard]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, seen: true}
  do: [{apply: {away: true, forbids: [movement, teleport], escape: [investigation], dc: 20}}]

mind-blank:
  name: Mind Blank
  level: 8
  school: abjuration
  lists: [bard, wizard]
  range: 5
  components: [v, s]
  lasts: 24 hours
  target: {count: 1, or_self: true}
  do: [{apply: {immune: [psychic], immune_to: [charmed]}}]

power-word-stun:
  name: Power Word Stun
  level: 8
  school: enchantment
  lists: [bard, sorcerer, warlock, wizard]
  range: 60
  components: [v]
  target: {count: 1, seen: true}
  do:
    - when: {hp_at_most: 150}
      apply: {conditions: [stunned], save_ends: con, tags: [undispellable]}
      else: [{apply: {forbids: [movement], lasts: start of source's next turn}}]

sunburst:
  name: Sunburst
  level: 8
  school: evocation
  lists: [cleric, druid, sorcerer, wizard]
  range: 150
  components: [v, s, m]
  target: {shape: sphere, size: 60}
  do:
    - dispel: {tags: [darkness]}
    - save:
        ability: con
        half: true
        damage: [{dice: 12d6, type: radiant}]
        fail: [{apply: {conditions: [blinded], lasts: 1 minute, save_ends: con, tags: [undispellable]}}]

tsunami:
  name: Tsunami
  level: 8
  school: conjuration
  lists: [druid]
  takes: 1 minute
  range: 5280
  components: [v, s]
  concentration: true
  lasts: 6 rounds
  target: {shape: wall, size: 300, breadth: 300}
  ai: never
  unenforced: [its thickness beyond 5 feet, its advance and later damage, swimming in it]
  do:
    - apply: {area: {difficult: true}}
    - save: {ability: str, half: true, damage: [{dice: 6d10, type: bludgeoning}]}
