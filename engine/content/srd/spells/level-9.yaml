# Level 9 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

# Only the bodies are in the fight.
astral-projection:
  name: Astral Projection
  level: 9
  school: necromancy
  lists: [cleric, warlock, wizard]
  takes: 1 hour
  range: 10
  components: [v, s, m]
  target: {count: 8, or_self: true, only: {ally: true}}
  ai: never
  do:
    - {when: {not: {is_self: true}}, apply: &body {id: astral-projection, conditions: [unconscious], on: {drops: [{end: true}]}}}
    - {to: source, apply: *body}

foresight:
  name: Foresight
  level: 9
  school: divination
  lists: [bard, druid, warlock, wizard]
  takes: 1 minute
  range: 5
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 1, or_self: true}
  do:
    - apply:
        ends_if: [recast]
        rolls: [{to: [attack, save, check], advantage: true}, {to: [attacked], disadvantage: true}]

# Whoever goes through leaves the fight.
gate:
  name: Gate
  level: 9
  school: conjuration
  lists: [cleric, sorcerer, warlock, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: around, size: 5, seen: true}
  ai: never
  unenforced: [calling a named creature]
  do:
    - apply:
        area:
          inside:
            gives: {enter-gate: {time: free, ai: never, requires: {not: {conditions: [grappled, restrained]}}, do: [{depart: true}]}}

# Burial, the hedged prison and the gem take the target out of the fight.
imprisonment:
  name: Imprisonment
  level: 9
  school: abjuration
  lists: [warlock, wizard]
  takes: 1 minute
  range: 30
  components: [v, s, m]
  target: {count: 1, seen: true}
  options: [burial, chaining, hedged-prison, minimus-containment, slumber]
  ai: never
  do:
    - save:
        ability: wis
        pass: [{immunize: true}]
        fail:
          - when: {chosen: chaining}
            apply: {id: imprisonment-chains, conditions: [restrained], forbids: [teleport], grants: [immovable], tags: [no-check]}
          - when: {chosen: slumber}
            apply: {id: imprisonment-slumber, conditions: [unconscious], forbids: [teleport], tags: [no-check]}
          - {when: {not: {any: [{chosen: chaining}, {chosen: slumber}]}}, depart: true}

# Each in turn is given all that it lacks.
mass-heal:
  name: Mass Heal
  level: 9
  school: abjuration
  lists: [cleric]
  components: [v, s]
  target: {shape: around, size: 60, count: 99, only: {any: [{seen: true}, {is_self: true}]}}
  do:
    - share: {dice: "700"}
    - cure: [blinded, deafened, poisoned]

meteor-swarm:
  name: Meteor Swarm
  level: 9
  school: evocation
  lists: [sorcerer, wizard]
  range: 5280
  components: [v, s]
  target: {shape: sphere, size: 40, points: 4, seen: true}
  do: [{save: {ability: dex, half: true, ignores_cover: true, damage: [{dice: 20d6, type: fire}, {dice: 20d6, type: bludgeoning}]}}]

power-word-heal:
  name: Power Word Heal
  level: 9
  school: enchantment
  lists: [bard, cleric]
  range: 60
  components: [v]
  target: {count: 1, or_self: true, seen: true}
  do:
    - heal: {dice: "9999"} # all its Hit Points
    - cure: [charmed, frightened, paralyzed, poisoned, stunned]
    - stand: true

power-word-kill:
  name: Power Word Kill
  level: 9
  school: enchantment
  lists: [bard, sorcerer, warlock, wizard]
  range: 60
  components: [v]
  target: {count: 1, seen: true}
  do: [{when: {hp_at_most: 100}, kill: true, else: [{damage: [{dice: 12d12, type: psychic}]}]}]

prismatic-wall:
  name: Prismatic Wall
  level: 9
  school: abjuration
  lists: [bard, wizard]
  range: 60
  components: [v, s]
  lasts: 10 minutes
  target: {shape: wall, size: 90, breadth: 30, ring: 30, spares: true}
  options: [straight, ring]
  ai: never
  unenforced: [destroying its layers, stopping spells, its light, its glare on the caster's side, failing in an occupied space]
  do:
    - apply:
        id: prismatic-wall
        tags: [undispellable]
        area:
          obscures: heavily
          deflects: true
          inside:
            on:
              enter:
                - save: {ability: dex, half: true, damage: [{dice: 12d6, type: fire}]}
                - save: {ability: dex, half: true, damage: [{dice: 12d6, type: acid}]}
                - save: {ability: dex, half: true, damage: [{dice: 12d6, type: lightning}]}
                - save: {ability: dex, half: true, damage: [{dice: 12d6, type: poison}]}
                - save: {ability: dex, half: true, damage: [{dice: 12d6, type: cold}]}
                - save:
                    ability: dex
                    fail:
                      - apply: {id: prismatic-wall-successes, detached: true, tags: [undispellable]}
                      - apply:
                          id: prismatic-wall-indigo
                          detached: true
                          conditions: [restrained]
                          on:
                            ends: [{remove: [prismatic-wall-successes]}]
                            turn_end:
                              - save:
                                  ability: con
                                  pass: [{tally: {of: prismatic-wall-successes, reaches: 3, then: [{remove: [prismatic-wall-indigo]}]}}]
                                  fail: [{tally: {reaches: 3, then: [{become: {id: prismatic-wall-petrified, conditions: [petrified], tags: [undispellable]}}]}}]
                - save:
                    ability: dex
                    fail:
                      - apply:
                          id: prismatic-wall-violet
                          detached: true
                          conditions: [blinded]
                          on: {source_turn_start: [{save: {ability: wis, pass: [{end: true}], fail: [{end: true}, {depart: true}]}}]}
    - apply:
        id: prismatic-wall-glare
        tags: [undispellable]
        area:
          flank: 20
          inside:
            on:
              enter: &glare
                - when: {not: {conditions: [blinded]}}
                  save: {ability: con, fail: [{apply: {id: prismatic-wall-blinded, detached: true, conditions: [blinded], lasts: 1 minute}}]}
              turn_start: *glare

shapechange:
  name: Shapechange
  level: 9
  school: transmutation
  lists: [druid, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  template: &living
    types: [aberration, beast, celestial, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant]
  unenforced: ["a form's Legendary Actions, Legendary Resistance and spells"]
  ai: never
  do:
    - apply:
        id: shapechange-caster
        gives:
          shapechange-again:
            template: *living
            ai: never
            do: [{apply: {id: shapechange-changed, shape: {keeps_mind: true, keeps_spells: true, keeps_proficiencies: true, keeps_buffer: true}}}]
    - apply: {id: shapechange, shape: {keeps_mind: true, keeps_spells: true, keeps_proficiencies: true, buffer: true}}

# The tally is of the caster's later turns. The bolts take the first six enemies.
storm-of-vengeance:
  name: Storm of Vengeance
  level: 9
  school: conjuration
  lists: [druid]
  range: 5280
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {shape: cylinder, size: 300, breadth: 1000}
  ai: never
  do:
    - apply:
        id: storm-of-vengeance
        area: {}
        on:
          source_turn_start:
            - {to: source, tally: {}}
            - {when: {not: {tallied: 2}}, damage: [{dice: 4d6, type: acid}]}
            - when: {tallied: 2, not: {tallied: 3}, enemy: true}
              first: 6
              save: {ability: dex, half: true, damage: [{dice: 10d6, type: lightning}]}
            - {when: {tallied: 3, not: {tallied: 4}}, damage: [{dice: 2d6, type: bludgeoning}]}
            - when: {tallied: 4, not: {tallied: 5}}
              apply: {id: storm-of-vengeance-gusts, area: {difficult: true, obscures: heavily, deflects: true}}
            - {when: {tallied: 4}, dispel: {tags: [gas]}}
            - {when: {tallied: 4}, damage: [{dice: 1d6, type: cold}]}
    - save: {ability: con, damage: [{dice: 2d6, type: thunder}], fail: [{apply: {conditions: [deafened]}}]}

time-stop:
  name: Time Stop
  level: 9
  school: transmutation
  lists: [sorcerer, wizard]
  components: [v]
  ai: never
  unenforced: [the extra turns]

true-polymorph:
  name: True Polymorph
  level: 9
  school: transmutation
  lists: [bard, warlock, wizard]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true, seen: true}
  template: {}
  options: [creature, object]
  ai: never
  unenforced: [turning an object into a creature, a form's Legendary Actions and Legendary Resistance]
  do:
    - save:
        ability: wis
        fails: {ally: true}
        fail:
          - when: {chosen: creature}
            apply: {id: true-polymorph, shape: {buffer: true}, forbids: [spells]}
            else: [{apply: {id: true-polymorph-object, away: true, conditions: [incapacitated], forbids: [movement]}}]

true-resurrection:
  name: True Resurrection
  level: 9
  school: necromancy
  lists: [cleric, druid]
  takes: 1 hour
  range: 5
  components: [v, s, m]
  target: {count: 1, corpse: true, remains: true}
  ai: never
  do:
    - revive: {dice: "9999"} # all its Hit Points
    - cure: [poisoned]
    - dispel: {tags: [curse]}

weird:
  name: Weird
  level: 9
  school: illusion
  lists: [warlock, wizard]
  range: 120
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {shape: sphere, size: 30, count: 99}
  do:
    - save:
        ability: wis
        half: true
        damage: [{dice: 10d10, type: psychic}]
        fail:
          - apply:
              conditions: [frightened]
              on: {turn_end: [{save: {ability: wis, damage: [{dice: 5d10, type: psychic}], pass: [{end: true}]}}]}

# The spell to duplicate is named in a `use_feature` of `wish-duplicate`, in the same turn.
wish:
  name: Wish
  level: 9
  school: conjuration
  lists: [sorcerer, wizard]
  components: [v]
  ai: never
  unenforced: ["any use but duplicating a spell, and its stress"]
  do:
    - apply:
        lasts: end of this turn
        gives:
          wish-duplicate:
            time: free
            once_per_turn: wish
            ai: never
            omits: [v, s, m]
            casts: [{list: bard, level: 8}, {list: cleric, level: 8}, {list: druid, level: 8}, {list: paladin, level: 8},
              {list: ranger, level: 8}, {list: sorcerer, level: 8}, {list: warlock, level: 8}, {list: wizard, level: 8}]
