# Level 7 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

arcane-sword:
  name: Arcane Sword
  level: 7
  school: evocation
  lists: [bard, wizard]
  range: 90
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: around, size: 5, count: 1}
  do:
    - &swordStrike {attack: {melee: true, damage: [{dice: 4d12, plus_modifier: true, type: force}]}}
    - apply:
        area: {}
        gives:
          arcane-sword-strike: {time: bonus-action, later: true, shifts: {feet: 30}, target: {count: 1}, do: [*swordStrike]}

# The light heals the caster's allies, and sears its enemies.
conjure-celestial:
  name: Conjure Celestial
  level: 7
  school: conjuration
  lists: [cleric]
  range: 90
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {shape: cylinder, size: 10, breadth: 40}
  do:
    - apply:
        tags: [light]
        gives: {conjure-celestial-move: {time: free, once_per_turn: conjure-celestial-move, shifts: {feet: 30}}}
        area:
          light: bright
          enters_on_appearing: true
          inside:
            once_per_turn: true
            on:
              enter: &celestialLight
                - {when: {seen: true, ally: true}, heal: {dice: 4d12, per_slot: 1d12, plus_modifier: true}}
                - {when: {seen: true, enemy: true}, save: {ability: dex, half: true, damage: [{dice: 6d12, per_slot: 1d12, type: radiant}]}}
              turn_end: *celestialLight

delayed-blast-fireball:
  name: Delayed Blast Fireball
  level: 7
  school: evocation
  lists: [sorcerer, wizard]
  range: 150
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: sphere, size: 20}
  ai: never
  unenforced: [touching and throwing the bead]
  do:
    - apply:
        area: {}
        on:
          source_turn_end: [{to: source, tally: {}}]
          ends: [{save: {ability: dex, half: true, damage: [{dice: 12d6, per_slot: 1d6, per_tally: 1d6, type: fire}]}}]

divine-word:
  name: Divine Word
  level: 7
  school: evocation
  lists: [cleric]
  time: bonus-action
  components: [v]
  target: {shape: around, size: 30, count: 99}
  do:
    - save:
        ability: cha
        fail:
          - {when: {hp_at_most: 20}, kill: true}
          - {when: {type: [celestial, elemental, fey, fiend]}, depart: true}
          - {when: {hp_at_most: 30, not: {hp_at_most: 20}}, apply: {conditions: [blinded, deafened, stunned], lasts: 1 hour, tags: [undispellable]}}
          - {when: {hp_at_most: 40, not: {hp_at_most: 30}}, apply: {conditions: [blinded, deafened], lasts: 10 minutes, tags: [undispellable]}}
          - {when: {hp_at_most: 50, not: {hp_at_most: 40}}, apply: {conditions: [deafened], lasts: 1 minute, tags: [undispellable]}}

etherealness:
  name: Etherealness
  level: 7
  school: conjuration
  lists: [bard, cleric, sorcerer, warlock, wizard]
  components: [v, s]
  lasts: 8 hours
  range: 10
  target:
    count_by: {by_slot: {7: "1", 8: "3", 9: "6"}}
    or_self: true
    only: {ally: true, not: {has: [ethereal]}}
  ai: never
  do:
    - when: {slot_level: 8}
      do: &ethereal
        - apply:
            id: etherealness
            grants: [incorporeal]
            on: {ends: [{when: {in_object: true}, damage: [{dice: "10", type: force}]}, {remove: [ethereal]}, {remove: [etherealness-return]}]}
        # It outlasts `ethereal` by a moment, so that the return is its own.
        - apply: {id: etherealness-return, internal: true, away: true, shunts: 2}
        - effect: ethereal
      else: [{to: source, do: *ethereal}]

finger-of-death:
  name: Finger of Death
  level: 7
  school: necromancy
  lists: [sorcerer, warlock, wizard]
  range: 60
  components: [v, s]
  target: {count: 1, seen: true}
  do:
    - save: {ability: con, half: true, damage: [{dice: 7d8+30, type: necrotic}]}
    - when: &slain {dead: true, type: [humanoid]}
      spawn:
        template: zombie
        serves: true
        # Until it rises, it can neither act nor be touched.
        with: {id: finger-of-death-rising, away: true, conditions: [incapacitated], forbids: [movement], lasts: start of source's next turn}
    - {when: *slain, destroy: true}

fire-storm:
  name: Fire Storm
  level: 7
  school: evocation
  lists: [cleric, druid, sorcerer]
  range: 150
  components: [v, s]
  target: {shape: cube, size: 10, points: 10, adjoining: true}
  do: [{save: {ability: dex, half: true, ignores_cover: true, damage: [{dice: 7d10, type: fire}]}}]

forcecage:
  name: Forcecage
  level: 7
  school: evocation
  lists: [bard, warlock, wizard]
  range: 100
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {shape: cube, size: 20, sizes: {box: 10}}
  options: [cage, box]
  ai: never
  do:
    - when: {chosen: cage}
      apply: {tags: [force, undispellable], area: {bars: {}, bars_teleport: cha}}
    - when: {chosen: box}
      apply: {id: forcecage-box, tags: [force, undispellable], area: {bars: {}, bars_teleport: cha, encloses: true}}

# It is aimed at the door. An ally who goes in leaves the fight.
magnificent-mansion:
  name: Magnificent Mansion
  level: 7
  school: conjuration
  lists: [bard, wizard]
  takes: 1 minute
  range: 300
  components: [v, s, m]
  lasts: 24 hours
  target: {shape: around, size: 5}
  ai: never
  do:
    - apply:
        area:
          only: {ally: true}
          inside:
            gives: {enter-mansion: {time: free, ai: never, requires: {not: {conditions: [grappled, restrained]}}, do: [{depart: true}]}}

mirage-arcane:
  name: Mirage Arcane
  level: 7
  school: illusion
  lists: [bard, druid, wizard]
  takes: 10 minutes
  range: 5280
  components: [v, s]
  lasts: 10 days
  target: {shape: cube, size: 1000, breadth: 5}
  options: [difficult, clear]
  ai: never
  unenforced: [structures and impassable ground]
  do:
    - {when: {chosen: difficult}, apply: {area: {difficult: true}}}
    - {when: {chosen: clear}, apply: {area: {clears: true}}}

plane-shift:
  name: Plane Shift
  level: 7
  school: conjuration
  lists: [cleric, druid, sorcerer, warlock, wizard]
  range: 5
  components: [v, s, m]
  target: {count: 8, or_self: true, only: {ally: true}}
  ai: never
  do: &travel [{when: {not: {is_self: true}}, depart: true}, {to: source, depart: true}]

# The ray is rolled first, and each of two rays has its own save.
prismatic-spray:
  name: Prismatic Spray
  level: 7
  school: evocation
  lists: [bard, sorcerer, wizard]
  components: [v, s]
  target: {shape: cone, size: 60}
  do:
    - roll:
        die: 8
        rows:
          1: &red [{save: {ability: dex, half: true, damage: [{dice: 12d6, type: fire}]}}]
          2: &orange [{save: {ability: dex, half: true, damage: [{dice: 12d6, type: acid}]}}]
          3: &yellow [{save: {ability: dex, half: true, damage: [{dice: 12d6, type: lightning}]}}]
          4: &green [{save: {ability: dex, half: true, damage: [{dice: 12d6, type: poison}]}}]
          5: &blue [{save: {ability: dex, half: true, damage: [{dice: 12d6, type: cold}]}}]
          6: &indigo
            - save:
                ability: dex
                fail:
                  - apply: {id: prismatic-spray-successes, tags: [undispellable]}
                  - apply:
                      id: prismatic-spray-indigo
                      conditions: [restrained]
                      tags: [undispellable]
                      on:
                        ends: [{remove: [prismatic-spray-successes]}]
                        turn_end:
                          - save:
                              ability: con
                              pass: [{tally: {of: prismatic-spray-successes, reaches: 3, then: [{remove: [prismatic-spray-indigo]}]}}]
                              fail: [{tally: {reaches: 3, then: [{become: {id: prismatic-spray-petrified, conditions: [petrified], tags: [undispellable]}}]}}]
          7: &violet
            - save:
                ability: dex
                fail:
                  - apply:
                      id: prismatic-spray-violet
                      conditions: [blinded]
                      tags: [undispellable]
                      on: {source_turn_start: [{save: {ability: wis, pass: [{end: true}], fail: [{end: true}, {depart: true}]}}]}
          8:
            - &ray {roll: {die: 7, rows: {1: *red, 2: *orange, 3: *yellow, 4: *green, 5: *blue, 6: *indigo, 7: *violet}}}
            - *ray

project-image:
  name: Project Image
  level: 7
  school: illusion
  lists: [bard, wizard]
  range: 5280
  components: [v, s, m]
  concentration: true
  lasts: 1 day
  ai: never
  unenforced: [the illusory copy]

regenerate:
  name: Regenerate
  level: 7
  school: transmutation
  lists: [bard, cleric, druid]
  takes: 1 minute
  range: 5
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  do:
    - heal: {dice: 4d8+15}
    - apply: {regenerates: 1, grants: [mends]}

resurrection:
  name: Resurrection
  level: 7
  school: necromancy
  lists: [bard, cleric]
  takes: 1 hour
  range: 5
  components: [v, s, m]
  target: {count: 1, corpse: true, only: {not: {type: [undead]}}}
  ai: never
  do:
    - revive: {dice: "9999"} # all its Hit Points
    - cure: [poisoned]
    - apply: {lasts: 4 days, tags: [undispellable], rolls: [{to: [attack, save, check], add: "-4"}]}

# The top square is 100 feet up. Whoever is already in the air holds its place.
reverse-gravity:
  name: Reverse Gravity
  level: 7
  school: transmutation
  lists: [druid, sorcerer, wizard]
  range: 100
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: cylinder, size: 50, breadth: 105}
  do:
    - apply:
        area:
          enters_on_appearing: true
          inside:
            on:
              enter:
                - when: {not: {airborne: true}}
                  save: {ability: dex, fail: [{apply: {id: reverse-gravity-aloft, hover: true}}, {lift: 100}]}

sequester:
  name: Sequester
  level: 7
  school: transmutation
  lists: [wizard]
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true, only: {ally: true}}
  ai: never
  do: [{apply: {conditions: [invisible, unconscious], ends_if: [damaged], shuns: {school: divination}, tags: [dismissable]}}]

simulacrum:
  name: Simulacrum
  level: 7
  school: illusion
  lists: [wizard]
  takes: 12 hours
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the duplicate]

# An enemy that steps onto the glyph sets it off. The frightened run from the caster.
symbol:
  name: Symbol
  level: 7
  school: abjuration
  lists: [bard, cleric, druid, wizard]
  takes: 1 minute
  range: 5
  components: [v, s, m]
  target: {shape: sphere, size: 60}
  options: [death, discord, fear, pain, sleep, stunning]
  ai: never
  do:
    - apply:
        id: symbol
        area: {}
        on:
          ends:
            - when: {reason: released}
              apply:
                id: symbol-glow
                lasts: 10 minutes
                area:
                  light: dim
                  enters_on_appearing: true
                  inside:
                    once_per_turn: true
                    on:
                      enter: &symbol
                        - when: {chosen: death}
                          save: {ability: con, half: true, damage: [{dice: 10d10, type: necrotic}]}
                        - when: {chosen: discord}
                          save: {ability: wis, fail: [{apply: {id: symbol-discord, detached: true, lasts: 1 minute, rolls: [{to: [attack, check], disadvantage: true}]}}]}
                        - when: {chosen: fear}
                          save: {ability: wis, fail: [{apply: {id: symbol-fear, detached: true, lasts: 1 minute, conditions: [frightened], on: {turn_start: [{behave: shun}]}}}]}
                        - when: {chosen: pain}
                          save: {ability: con, fail: [{apply: {id: symbol-pain, detached: true, lasts: 1 minute, conditions: [incapacitated]}}]}
                        - when: {chosen: sleep}
                          save: {ability: wis, fail: [{apply: {id: symbol-sleep, detached: true, lasts: 10 minutes, conditions: [unconscious], ends_if: [damaged], rescue: {}}}]}
                        - when: {chosen: stunning}
                          save: {ability: wis, fail: [{apply: {id: symbol-stunning, detached: true, lasts: 1 minute, conditions: [stunned]}}]}
                      turn_end: *symbol
    - apply:
        id: symbol-glyph
        area: {size: 5, only: {enemy: true}, inside: {on: {enter: [{to: source, release: [symbol, symbol-glyph]}]}}}

# Where they arrive, and any mishap on the way, is outside the fight.
teleport:
  name: Teleport
  level: 7
  school: conjuration
  lists: [bard, sorcerer, wizard]
  range: 10
  components: [v]
  target: {count: 8, or_self: true, seen: true, only: {ally: true}}
  ai: never
  do: *travel
