# Level 4 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

arcane-eye:
  name: Arcane Eye
  level: 4
  school: divination
  lists: [wizard]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  ai: never
  narrative: true

aura-of-life:
  name: Aura of Life
  level: 4
  school: abjuration
  lists: [cleric, paladin]
  components: [v]
  concentration: true
  lasts: 10 minutes
  do:
    - apply:
        area:
          emanation: 30
          with_source: true
          only: {ally: true}
          inside: {resist: [necrotic], forbids: [hp-drain], grants: [rallies]}

banishment:
  name: Banishment
  level: 4
  school: abjuration
  lists: [cleric, paladin, sorcerer, warlock, wizard]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, per_slot: 1, seen: true}
  do:
    - save:
        ability: cha
        fail:
          - apply:
              away: true
              conditions: [incapacitated]
              forbids: [movement]
              on: {ends: [{when: {reason: expired, type: [aberration, celestial, elemental, fey, fiend]}, depart: true}]}

black-tentacles:
  name: Black Tentacles
  level: 4
  school: conjuration
  lists: [wizard]
  range: 90
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: cube, size: 20, breadth: 5, seen: true}
  do:
    - apply:
        area:
          difficult: true
          enters_on_appearing: true
          inside:
            once_per_turn: true
            on:
              enter: &tentacles
                - save:
                    ability: str
                    damage: [{dice: 3d6, type: bludgeoning}]
                    fail: [{apply: {id: held-by-tentacles, conditions: [restrained], escape: [athletics]}}]
              turn_end: *tentacles

blight:
  name: Blight
  level: 4
  school: necromancy
  lists: [druid, sorcerer, warlock, wizard]
  range: 30
  components: [v, s]
  target: {count: 1, seen: true}
  do: [{save: {ability: con, fails: {type: [plant]}, half: true, damage: [{dice: 8d8, per_slot: 1d8, type: necrotic}]}}]

charm-monster:
  name: Charm Monster
  level: 4
  school: enchantment
  lists: [bard, druid, sorcerer, warlock, wizard]
  range: 30
  components: [v, s]
  lasts: 1 hour
  target: {count: 1, per_slot: 1, seen: true}
  do: [{save: {ability: wis, advantage: {enemy: true}, fail: [{apply: {conditions: [charmed], ends_if: [betrayed]}}]}}]

compulsion:
  name: Compulsion
  level: 4
  school: enchantment
  lists: [bard]
  components: [v, s]
  concentration: true
  lasts: 1 minute
  range: 0
  target: {shape: around, size: 30, count: 99, only: {seen: true}}
  ai: never
  do:
    - save:
        ability: wis
        fail:
          - apply: {id: compelled, conditions: [charmed]}
          - to: source
            apply:
              gives:
                compel:
                  name: Compel
                  time: bonus-action
                  options: [north, north-east, east, south-east, south, south-west, west, north-west]
                  ai: never
                  do:
                    - within: 1000
                      when: {has_own: [compelled]}
                      apply:
                        id: compelled-to-move
                        lasts: end of target's next turn
                        when: {has_own: [compelled]}
                        on: {turn_start: [{behave: march}, {save: {ability: wis, pass: [{remove: [compelled]}]}}]}

confusion:
  name: Confusion
  level: 4
  school: enchantment
  lists: [bard, druid, sorcerer, wizard]
  range: 90
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: sphere, size: 10, per_slot: 5}
  do:
    - save:
        ability: wis
        fail:
          - apply:
              forbids: [bonus-actions, reactions]
              save_ends: wis
              on: {turn_start: [{roll: {die: 10, rows: {1: [{behave: wander}], 2: [{behave: idle}], 7: [{behave: lash-out}], 9: []}}}]}

conjure-minor-elementals:
  name: Conjure Minor Elementals
  level: 4
  school: conjuration
  lists: [druid, wizard]
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  do:
    - apply:
        aura: {size: 15, difficult: true, when: {enemy: true}}
        extra_damage: [{dice: 2d8, per_slot: 1d8, types: [fire, acid, cold, lightning], when: {within: 15}}]

conjure-woodland-beings:
  name: Conjure Woodland Beings
  level: 4
  school: conjuration
  lists: [druid, ranger]
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {shape: emanation, size: 10, spares: true}
  do:
    - apply:
        gives: {woodland-disengage: {time: bonus-action, bonus_actions: [disengage]}}
        area:
          enters_on_appearing: true
          inside:
            once_per_turn: true
            on:
              enter: &woodland [{when: {seen: true}, save: {ability: wis, half: true, damage: [{dice: 5d8, per_slot: 1d8, type: force}]}}]
              turn_end: *woodland

control-water:
  name: Control Water
  level: 4
  school: transmutation
  lists: [cleric, druid, wizard]
  range: 300
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {shape: cylinder, size: 25, breadth: 25}
  options: [whirlpool, flood, part-water, redirect-flow]
  ai: never
  unenforced: [the whirlpool's pull and hold, flooding or parting the water, changing the effect]
  do:
    - when: {chosen: whirlpool}
      apply:
        area:
          only: {has: [underwater]}
          inside:
            once_per_turn: true
            on:
              enter: &whirlpool [{save: {ability: str, half: true, damage: [{dice: 2d8, type: bludgeoning}]}}]
              turn_end: *whirlpool

death-ward:
  name: Death Ward
  level: 4
  school: abjuration
  lists: [cleric, paladin]
  range: 5
  components: [v, s]
  lasts: 8 hours
  target: {count: 1, or_self: true}
  do: [{apply: {grants: [death-ward], on: {drops: [{set_hp: 1}, {end: true}]}}}]

dimension-door:
  name: Dimension Door
  level: 4
  school: conjuration
  lists: [bard, sorcerer, warlock, wizard]
  range: 500
  components: [v]
  target: {space: true, companion: true}
  ai: never
  do: [{teleport: true}]

divination:
  name: Divination
  level: 4
  school: divination
  lists: [cleric, druid, wizard]
  ritual: true
  components: [v, s, m]
  ai: never
  narrative: true

dominate-beast:
  name: Dominate Beast
  level: 4
  school: enchantment
  lists: [druid, ranger, sorcerer]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 1 minute
  lasts_by_slot: {5: 10 minutes, 6: 1 hour, 7: 8 hours}
  target: {count: 1, seen: true}
  do:
    - save:
        ability: wis
        affects: {type: [beast]}
        advantage: {enemy: true}
        fail:
          - apply:
              conditions: [charmed]
              controls: 5280
              forbids: [reactions] # its master never spends a Reaction on one
              on: {damaged: [{when: {hurt: true}, save: {ability: wis, pass: [{end: true}]}}]}

fabricate:
  name: Fabricate
  level: 4
  school: transmutation
  lists: [wizard]
  takes: 10 minutes
  range: 120
  components: [v, s]
  ai: never
  narrative: true

faithful-hound:
  name: Faithful Hound
  level: 4
  school: conjuration
  lists: [wizard]
  range: 30
  components: [v, s, m]
  lasts: 8 hours
  target: {shape: around, size: 5, seen: true}
  do:
    - apply:
        area: {}
        on: {source_turn_start: [{when: {enemy: true}, first: 1, save: {ability: dex, damage: [{dice: 4d8, type: force}]}}]}
        gives: {move-faithful-hound: {later: true, shifts: {feet: 30}}}

fire-shield:
  name: Fire Shield
  level: 4
  school: evocation
  lists: [druid, sorcerer, wizard]
  components: [v, s, m]
  lasts: 10 minutes
  options: [warm, chill]
  do:
    - when: {chosen: warm}
      apply:
        id: warm-shield
        resist: [cold]
        aura: {size: 10, light: true}
        tags: [light]
        ends_if: [recast]
        on: {is_hit: [{when: {melee: true, within: 5}, damage: [{dice: 2d8, type: fire}]}]}
    - when: {chosen: chill}
      apply:
        id: chill-shield
        resist: [fire]
        aura: {size: 10, light: true}
        tags: [light]
        ends_if: [recast]
        on: {is_hit: [{when: {melee: true, within: 5}, damage: [{dice: 2d8, type: cold}]}]}

freedom-of-movement:
  name: Freedom of Movement
  level: 4
  school: abjuration
  lists: [bard, cleric, druid, ranger]
  range: 5
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, per_slot: 1, or_self: true}
  do:
    - apply:
        grants: [unhindered]
        swim: true
        repels: {magical: true, against: [paralyzed, restrained]}
        gives:
          slip-free:
            name: Slip Free
            time: free
            # One that is Restrained and Blinded, with no grapple, has been swallowed.
            requires: {any: [{conditions: [grappled]}, {conditions: [restrained], not: {conditions: [blinded]}}]}
            do:
              - cure: [grappled, restrained]
              - apply: {id: slipped-free, lasts: end of this turn, speed_by: {dice: "-5"}}

giant-insect:
  name: Giant Insect
  level: 4
  school: conjuration
  lists: [druid]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {space: true, seen: true}
  options: [spider, centipede, wasp]
  do: [{spawn: {template: giant-insect, serves: true}}]

greater-invisibility:
  name: Greater Invisibility
  level: 4
  school: illusion
  lists: [bard, sorcerer, wizard]
  range: 5
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  do: [{apply: {conditions: [invisible]}}]

guardian-of-faith:
  name: Guardian of Faith
  level: 4
  school: conjuration
  lists: [cleric]
  range: 30
  components: [v]
  lasts: 8 hours
  target: {shape: cube, size: 10, seen: true}
  do:
    - apply:
        on: {ends: [{to: source, release: [guardian-of-faith-space]}]}
        area:
          margin: 10
          only: {enemy: true}
          inside:
            once_per_turn: true
            on:
              enter: &guardian
                - save: {ability: dex, half: true, damage: [{dice: "20", type: radiant}]}
                - {to: source, tally: {of: guardian-of-faith, add: {dealt: true}, reaches: 60, then: [{end: true}]}}
              turn_start: *guardian
    - apply: {id: guardian-of-faith-space, area: {bars: {}}}

hallucinatory-terrain:
  name: Hallucinatory Terrain
  level: 4
  school: illusion
  lists: [bard, druid, warlock, wizard]
  takes: 10 minutes
  range: 300
  components: [v, s, m]
  lasts: 24 hours
  ai: never
  narrative: true

ice-storm:
  name: Ice Storm
  level: 4
  school: evocation
  lists: [druid, sorcerer, wizard]
  range: 300
  components: [v, s, m]
  target: {shape: cylinder, size: 20, breadth: 40}
  do:
    - save: {ability: dex, half: true, damage: [{dice: 2d10, per_slot: 1d10, type: bludgeoning}, {dice: 4d6, type: cold}]}
    - apply: {lasts: end of source's next turn, tags: [undispellable], area: {difficult: true}}

locate-creature:
  name: Locate Creature
  level: 4
  school: divination
  lists: [bard, cleric, druid, paladin, ranger, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  ai: never
  narrative: true

phantasmal-killer:
  name: Phantasmal Killer
  level: 4
  school: illusion
  lists: [bard, wizard]
  range: 120
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, seen: true}
  do:
    - save:
        ability: wis
        half: true
        damage: &nightmare [{dice: 4d10, per_slot: 1d10, type: psychic}]
        fail:
          - apply:
              rolls: [{to: [attack, check], disadvantage: true}]
              on: {turn_end: [{save: {ability: wis, damage: *nightmare, pass: [{end: true}]}}]}

polymorph:
  name: Polymorph
  level: 4
  school: transmutation
  lists: [bard, druid, sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true, seen: true}
  template: {types: [beast]}
  do:
    - save:
        ability: wis
        fails: {ally: true}
        fail: [{apply: {shape: {buffer: true}, forbids: [spells], ends_if: [no-temp-hp]}}]

private-sanctum:
  name: Private Sanctum
  level: 4
  school: abjuration
  lists: [wizard]
  takes: 10 minutes
  range: 120
  components: [v, s, m]
  lasts: 24 hours
  target: {shape: cube, size: 100, per_slot: 100}
  ai: never
  unenforced: [planar travel, sight and sound across its edge]
  do: [{apply: {area: {seals: true, inside: {forbids: [teleport]}}}}]

resilient-sphere:
  name: Resilient Sphere
  level: 4
  school: abjuration
  lists: [wizard]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true, only: {largest: large}}
  do:
    - save:
        ability: dex
        fails: {ally: true}
        # Rolling the sphere takes the action.
        fail: [{apply: {away: true, tags: [force], halve_speed: true, forbids: [move-and-action, teleport]}}]

secret-chest:
  name: Secret Chest
  level: 4
  school: conjuration
  lists: [wizard]
  range: 5
  components: [v, s, m]
  ai: never
  narrative: true

stone-shape:
  name: Stone Shape
  level: 4
  school: transmutation
  lists: [cleric, druid, wizard]
  range: 5
  components: [v, s, m]
  ai: never
  narrative: true

stoneskin:
  name: Stoneskin
  level: 4
  school: transmutation
  lists: [druid, ranger, sorcerer, wizard]
  range: 5
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true}
  do: [{apply: {resist: [bludgeoning, piercing, slashing]}}]

vitriolic-sphere:
  name: Vitriolic Sphere
  level: 4
  school: evocation
  lists: [sorcerer, wizard]
  range: 150
  components: [v, s, m]
  target: {shape: sphere, size: 20}
  do:
    - save:
        ability: dex
        half: true
        damage: [{dice: 10d4, per_slot: 2d4, type: acid}]
        fail:
          - apply:
              lasts: end of target's next turn
              tags: [undispellable]
              on: {ends: [{when: {reason: expired}, damage: [{dice: 5d4, type: acid}]}]}

wall-of-fire:
  name: Wall of Fire
  level: 4
  school: evocation
  lists: [druid, sorcerer, wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: wall, size: 60, breadth: 20, ring: 20}
  options: [far, near, ring-inward, ring-outward] # the side that burns
  do:
    - save: {ability: dex, half: true, ignores_cover: true, damage: &flames [{dice: 5d8, per_slot: 1d8, type: fire}]}
    - apply: {area: {obscures: heavily, inside: {once_per_turn: true, on: {enter: [{damage: *flames}]}}}}
    - apply: {id: wall-of-fire-heat, area: {flank: 10, inside: {on: {turn_end: [{damage: *flames}]}}}}
