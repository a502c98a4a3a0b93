# Level 5 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

animate-objects:
  name: Animate Objects
  level: 5
  school: transmutation
  lists: [bard, sorcerer, wizard]
  range: 120
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {space: true}
  options: [medium, large, huge]
  do:
    - when: {chosen: medium}
      spawn:
        template: animated-object
        serves: true
        count_by: &objects {per_modifier: "1"}
        with: &animated
          id: animated
          on: {turn_start: [{when: {not: {has: [object-commanded]}}, do: [{take: [dodge]}, {apply: {id: object-idle, lasts: end of this turn, forbids: [actions]}}]}]}
    - {when: {chosen: large}, spawn: {template: large-animated-object, serves: true, count_by: *objects, weight: 2, with: *animated}}
    - {when: {chosen: huge}, spawn: {template: huge-animated-object, serves: true, count_by: *objects, weight: 3, with: *animated}}
    - apply:
        id: animate-objects
        gives:
          command-objects:
            name: Command Objects
            time: bonus-action
            ai: opening
            do: [{to: servants, when: {has_own: [animated]}, apply: {id: object-commanded, lasts: end of target's next turn}}]

antilife-shell:
  name: Antilife Shell
  level: 5
  school: abjuration
  lists: [druid]
  components: [v, s]
  concentration: true
  lasts: 1 hour
  ai: never
  do:
    - apply:
        area:
          emanation: 10
          bars: &living {not: {type: [construct, undead]}}
          parries: true
          only: *living
          # On the caster's turn, it is the shell that has moved.
          inside:
            on:
              enter: [{when: {own_turn: true}, do: [{to: source, release: [antilife-shell]}]}]
              ends: [{when: {own_turn: true, reason: left_area}, do: [{to: source, release: [antilife-shell]}]}]

arcane-hand:
  name: Arcane Hand
  level: 5
  school: evocation
  lists: [sorcerer, wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: cube, size: 20, breadth: 15, count: 1, seen: true} # the hand, and 5 feet around it
  options: [clenched-fist, forceful-hand, grasping-hand, interposing-hand]
  unenforced: [attacks on the hand, Interposing Hand, the hand's following one that it pushes]
  do:
    - apply:
        area: {}
        gives:
          move-arcane-hand:
            time: bonus-action
            later: true
            shifts: {feet: 60}
            target: {count: 1}
            options: [clenched-fist, forceful-hand, grasping-hand, interposing-hand]
            do:
              - {to: source, release: [grasped-by-hand]}
              - &fist {when: {chosen: clenched-fist}, attack: {melee: true, damage: [{dice: 5d8, per_slot: 2d8, type: force}]}}
              - &shove {when: {chosen: forceful-hand, largest: huge}, save: {ability: str, fail: [{push_by: {dice: "5", per_modifier: "5"}}]}}
              - {when: {chosen: grasping-hand, largest: huge}, save: {ability: dex, ignores_cover: true, fail: [{effect: grasped-by-hand}]}}
    - *fist
    - *shove
    - when: {chosen: grasping-hand, largest: huge}
      save:
        ability: dex
        ignores_cover: true
        fail:
          # What Grappled does, but that the caster would drag one that it had Grappled.
          - apply:
              id: grasped-by-hand
              while: grappled
              forbids: [movement]
              rolls: [{to: [attack], disadvantage: true}]
              escape: [athletics, acrobatics]
              to_source: true
              gives:
                crush-with-hand:
                  time: bonus-action
                  do: [{to: bearer, damage: [{dice: 4d6, per_slot: 2d6, plus_modifier: true, type: bludgeoning}]}]

awaken:
  name: Awaken
  level: 5
  school: transmutation
  lists: [bard, druid]
  takes: 8 hours
  range: 5
  components: [v, s, m]
  target: {count: 1, only: {type: [beast, plant]}}
  ai: never
  unenforced: [that its Intelligence is 3 or less, waking a plant that is no creature]
  do:
    - apply: {abilities: {int: 10}, tags: [undispellable]}
    - apply: {id: awaken-charm, conditions: [charmed], lasts: 30 days, ends_if: [betrayed], tags: [undispellable]}

cloudkill:
  name: Cloudkill
  level: 5
  school: conjuration
  lists: [sorcerer, wizard]
  range: 120
  components: [v, s]
  concentration: true
  lasts: 10 minutes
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
              enter: &fumes [{save: {ability: con, half: true, damage: [{dice: 5d8, per_slot: 1d8, type: poison}]}}]
              turn_end: *fumes

commune:
  name: Commune
  level: 5
  school: divination
  lists: [cleric]
  ritual: true
  takes: 1 minute
  components: [v, s, m]
  lasts: 1 minute
  ai: never
  narrative: true

commune-with-nature:
  name: Commune with Nature
  level: 5
  school: divination
  lists: [druid, ranger]
  ritual: true
  takes: 1 minute
  components: [v, s]
  ai: never
  narrative: true

cone-of-cold:
  name: Cone of Cold
  level: 5
  school: evocation
  lists: [druid, sorcerer, wizard]
  components: [v, s, m]
  target: {shape: cone, size: 60}
  do: [{save: {ability: con, half: true, damage: [{dice: 8d8, per_slot: 1d8, type: cold}]}}]

conjure-elemental:
  name: Conjure Elemental
  level: 5
  school: conjuration
  lists: [druid, wizard]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {shape: cube, size: 10}
  options: [lightning, thunder, fire, cold]
  do:
    - apply:
        area:
          inside:
            on:
              enter: &seize
                - when: {enemy: true, seen: true, self: {not: {keeps: [held-by-elemental]}}}
                  save:
                    ability: dex
                    damage: [{dice: 8d8, per_slot: 1d8, chosen_type: true}]
                    fail:
                      - apply:
                          id: held-by-elemental
                          conditions: [restrained]
                          on: {turn_start: [{save: {ability: dex, damage: [{dice: 4d8, per_slot: 1d8, chosen_type: true}], pass: [{end: true}]}}]}
    - apply: {id: conjure-elemental-reach, area: {margin: 5, inside: {on: {turn_start: *seize}}}}

contact-other-plane:
  name: Contact Other Plane
  level: 5
  school: divination
  lists: [warlock, wizard]
  ritual: true
  takes: 1 minute
  components: [v]
  lasts: 1 minute
  ai: never
  do:
    - save:
        ability: int
        dc: 15
        damage: [{dice: 6d6, type: psychic}]
        fail: [{apply: {conditions: [incapacitated], lasts: 8 hours, tags: [undispellable]}}]
        pass: [{ask: the answers to five questions}]

contagion:
  name: Contagion
  level: 5
  school: necromancy
  lists: [cleric, druid]
  range: 5
  components: [v, s]
  lasts: 7 days
  target: {count: 1}
  options: [con, str, dex, int, wis, cha]
  do:
    - save:
        ability: con
        damage: [{dice: 11d8, type: necrotic}]
        fail:
          - when: {not: {immune_to: [poisoned]}}
            do:
              - apply:
                  lasts: 7 days
                  conditions: [poisoned]
                  rolls: [{to: [save], disadvantage: true, when: {matches_option: true}}]
                  on:
                    ends:
                      - when: {reason: cured}
                        save: {ability: con, fail: [{effect: contagion}], pass: [&recovers {remove: [contagion, contagion-successes, contagion-failures]}]}
                        else: [*recovers]
              - apply: {id: contagion-failures}
              - apply:
                  id: contagion-successes
                  on:
                    turn_end:
                      - save:
                          ability: con
                          pass: [{tally: {reaches: 3, then: [*recovers]}}]
                          fail: [{tally: {of: contagion-failures, reaches: 3, then: [{remove: [contagion-successes, contagion-failures]}]}}]

creation:
  name: Creation
  level: 5
  school: illusion
  lists: [sorcerer, wizard]
  takes: 1 minute
  range: 30
  components: [v, s, m]
  ai: never
  narrative: true

dispel-evil-and-good:
  name: Dispel Evil and Good
  level: 5
  school: abjuration
  lists: [cleric, paladin]
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  do:
    - apply:
        rolls: [{to: [attacked], disadvantage: true, when: &otherworldly {type: [celestial, elemental, fey, fiend, undead]}}]
        gives:
          break-enchantment:
            name: Break Enchantment
            range: 5
            target: {count: 1, or_self: true, only: {any: [{conditions: [charmed, frightened]}, {has: [ghost-possession]}]}}
            do:
              - {cure: [charmed, frightened], from: *otherworldly}
              - {when: {has: [ghost-possession]}, cure: [incapacitated], from: {type: [undead]}}
              - {to: source, end: true}
          dismissal:
            name: Dismissal
            range: 5
            target: {count: 1, seen: true, only: *otherworldly}
            do: [{save: {ability: cha, fail: [{depart: true}]}}, {to: source, end: true}]

dominate-person:
  name: Dominate Person
  level: 5
  school: enchantment
  lists: [bard, sorcerer, wizard]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 1 minute
  lasts_by_slot: {6: 10 minutes, 7: 1 hour, 8: 8 hours}
  target: {count: 1, seen: true}
  do:
    - save:
        ability: wis
        affects: {type: [humanoid]}
        advantage: {enemy: true}
        fail:
          - apply:
              conditions: [charmed]
              controls: 5280
              forbids: [reactions] # its master never spends a Reaction on one
              on: {damaged: [{when: {hurt: true}, save: {ability: wis, pass: [{end: true}]}}]}

dream:
  name: Dream
  level: 5
  school: illusion
  lists: [bard, warlock, wizard]
  takes: 1 minute
  range: 5280
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

flame-strike:
  name: Flame Strike
  level: 5
  school: evocation
  lists: [cleric]
  range: 60
  components: [v, s, m]
  target: {shape: cylinder, size: 10, breadth: 40}
  do: [{save: {ability: dex, half: true, damage: [{dice: 5d6, per_slot: 1d6, type: fire}, {dice: 5d6, per_slot: 1d6, type: radiant}]}}]

geas:
  name: Geas
  level: 5
  school: enchantment
  lists: [bard, cleric, druid, paladin, wizard]
  takes: 1 minute
  range: 60
  components: [v]
  lasts: 30 days
  lasts_by_slot: {7: 365 days, 9: 2000 days} # the last stands for no end
  target: {count: 1, seen: true}
  ai: never
  unenforced: [whether it understands the command, the damage for disobeying]
  do: [{save: {ability: wis, fail: [{apply: {conditions: [charmed], tags: [curse]}}]}}]

greater-restoration:
  name: Greater Restoration
  level: 5
  school: abjuration
  lists: [bard, cleric, druid, paladin, ranger]
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  options: [worst, petrified, charmed, exhaustion, hp-maximum, ability-score, curse] # `worst` is the first of the rest that it has
  do:
    - when: {any: [{chosen: petrified}, {chosen: charmed}, {chosen: exhaustion}, {chosen: worst, conditions: [petrified, charmed, exhaustion]}]}
      cure_one: [petrified, charmed, exhaustion]
      else:
        - when: {any: [{chosen: hp-maximum}, {chosen: worst, has: [hp-drain]}]}
          remove: [hp-drain]
          else:
            - when: {any: [{chosen: ability-score}, {chosen: worst, has: [strength-drain]}]}
              remove: [strength-drain]
              else: [{dispel: {tags: [curse], one: true}}]
    - remove: [befuddlement, contact-other-plane, geas]

hallow:
  name: Hallow
  level: 5
  school: abjuration
  lists: [cleric]
  takes: 24 hours
  range: 5
  components: [v, s, m]
  target: {shape: around, size: 60}
  options: [courage, darkness, daylight, interference, fear, silence, other]
  ai: never
  unenforced: ["charm, fear and possession that began outside", Resistance and Vulnerability, teleporting into it]
  do:
    - apply:
        area:
          bars: {type: &unhallowed [aberration, celestial, elemental, fey, fiend, undead], enemy: true, not: {has: [in-hallow]}}
          inside: {repels: {type: *unhallowed, against: [charmed, frightened]}}
    - {when: {chosen: courage}, apply: {id: hallow-courage, area: {only: {ally: true}, inside: {repels: {against: [frightened]}}}}}
    - {when: {chosen: darkness}, apply: {id: hallow-darkness, tags: [darkness], area: {obscures: darkness}}}
    - {when: {chosen: daylight}, apply: {id: hallow-daylight, tags: [light], area: {light: bright}}}
    - {when: {chosen: interference}, apply: {id: hallow-interference, area: {only: {enemy: true}, inside: {forbids: [teleport]}}}}
    - {when: {chosen: fear}, apply: {id: hallow-fear, area: {only: {enemy: true}, inside: {conditions: [frightened]}}}}
    - {when: {chosen: silence}, apply: {id: hallow-silence, area: {inside: {forbids: [verbal-spells]}}}}

hold-monster:
  name: Hold Monster
  level: 5
  school: enchantment
  lists: [bard, sorcerer, warlock, wizard]
  range: 90
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, per_slot: 1, seen: true}
  do: [{save: {ability: wis, fail: [{apply: {conditions: [paralyzed], save_ends: wis}}]}}]

insect-plague:
  name: Insect Plague
  level: 5
  school: conjuration
  lists: [cleric, druid, sorcerer]
  range: 300
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {shape: sphere, size: 20}
  do:
    - apply:
        area:
          difficult: true
          obscures: lightly
          enters_on_appearing: true
          inside:
            once_per_turn: true
            on:
              enter: &locusts [{save: {ability: con, half: true, damage: [{dice: 4d10, per_slot: 1d10, type: piercing}]}}]
              turn_end: *locusts

legend-lore:
  name: Legend Lore
  level: 5
  school: divination
  lists: [bard, cleric, wizard]
  takes: 10 minutes
  components: [v, s, m]
  ai: never
  narrative: true

mass-cure-wounds:
  name: Mass Cure Wounds
  level: 5
  school: abjuration
  lists: [bard, cleric, druid]
  range: 60
  components: [v, s]
  target: {shape: sphere, size: 30, count: 6, seen: true}
  do: [{heal: {dice: 5d8, per_slot: 1d8, plus_modifier: true}}]

mislead:
  name: Mislead
  level: 5
  school: illusion
  lists: [bard, warlock, wizard]
  components: [s]
  concentration: true
  lasts: 1 hour
  unenforced: [whom the double fools]
  do:
    - apply: {conditions: [invisible], ends_if: [attacks, casts, deals-damage]}
    - apply: {id: mislead-double}

modify-memory:
  name: Modify Memory
  level: 5
  school: enchantment
  lists: [bard, wizard]
  range: 30
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, seen: true}
  do:
    - save:
        ability: wis
        advantage: {enemy: true}
        fail: [{apply: {conditions: [charmed, incapacitated], while: charmed, ends_if: [damaged, targeted]}}]

passwall:
  name: Passwall
  level: 5
  school: transmutation
  lists: [wizard]
  range: 30
  components: [v, s, m]
  lasts: 1 hour
  ai: never
  unenforced: [the passage through the wall]

planar-binding:
  name: Planar Binding
  level: 5
  school: abjuration
  lists: [bard, cleric, druid, warlock, wizard]
  takes: 1 hour
  range: 60
  components: [v, s, m]
  lasts: 24 hours
  lasts_by_slot: {6: 10 days, 7: 30 days, 8: 180 days, 9: 366 days}
  target: {count: 1}
  ai: never
  do: [{save: {ability: cha, affects: {type: [celestial, elemental, fey, fiend]}, fail: [{apply: {controls: 5280}}]}}]

raise-dead:
  name: Raise Dead
  level: 5
  school: necromancy
  lists: [bard, cleric, paladin]
  takes: 1 hour
  range: 5
  components: [v, s, m]
  target: {count: 1, corpse: true, only: {not: {type: [undead]}}}
  ai: never
  do:
    - revive: {dice: "1"}
    - cure: [poisoned]
    - apply: {tags: [undispellable], rolls: [{to: [attack, save, check], add: "-4"}]}

reincarnate:
  name: Reincarnate
  level: 5
  school: necromancy
  lists: [druid]
  takes: 1 hour
  range: 5
  components: [v, s, m]
  target: {count: 1, corpse: true, only: {type: [humanoid]}}
  ai: never
  unenforced: [the new body's species]
  do: [{revive: {dice: "1000"}}] # a new body is unhurt

scrying:
  name: Scrying
  level: 5
  school: divination
  lists: [bard, cleric, druid, warlock, wizard]
  takes: 10 minutes
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  ai: never
  narrative: true

seeming:
  name: Seeming
  level: 5
  school: illusion
  lists: [bard, sorcerer, wizard]
  range: 30
  components: [v, s]
  lasts: 8 hours
  target: {count: 99, or_self: true, seen: true}
  ai: never
  narrative: true

summon-dragon:
  name: Summon Dragon
  level: 5
  school: conjuration
  lists: [wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {space: true, seen: true}
  options: [fire, acid, cold, lightning, poison]
  do:
    - spawn: {template: draconic-spirit, serves: true}
    - apply: {resist_chosen: true}

telekinesis:
  name: Telekinesis
  level: 5
  school: transmutation
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: &mover {count: 1, seen: true, only: {largest: huge}}
  options: &ways [hold, lift, push, pull, disarm]
  do:
    - to: source
      apply:
        gives:
          exert-telekinesis:
            later: true
            range: 60
            target: *mover
            options: *ways
            do:
              - {when: {not: {has_own: [held-by-telekinesis]}}, do: [{to: source, release: [held-by-telekinesis]}]}
              - save:
                  ability: str
                  fail:
                    - {when: {chosen: disarm}, drop: true, else: [{effect: held-by-telekinesis}]}
                    - &moved {do: [{when: {chosen: lift}, lift: 30}, {when: {chosen: push}, push: 30}, {when: {chosen: pull}, pull: 30}]}
    - save:
        ability: str
        fail:
          - when: {chosen: disarm}
            drop: true
            else: [{apply: {id: held-by-telekinesis, lasts: end of source's next turn, conditions: [restrained], hover: true}}]
          - *moved

telepathic-bond:
  name: Telepathic Bond
  level: 5
  school: divination
  lists: [bard, wizard]
  ritual: true
  range: 30
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 8, or_self: true}
  ai: never
  narrative: true

teleportation-circle:
  name: Teleportation Circle
  level: 5
  school: conjuration
  lists: [bard, sorcerer, warlock, wizard]
  takes: 1 minute
  range: 10
  components: [v, m]
  lasts: end of source's next turn
  target: {shape: cylinder, size: 5, breadth: 5}
  ai: never
  do: [{apply: {area: {inside: {on: {enter: [{depart: true}]}}}}}]

tree-stride:
  name: Tree Stride
  level: 5
  school: conjuration
  lists: [druid, ranger]
  components: [v, s]
  concentration: true
  lasts: 1 minute
  ai: never
  unenforced: [that there is a tree at each end]
  do:
    - apply:
        gives:
          stride-between-trees: {time: free, once_per_turn: tree-stride, ai: never, move: {teleport: true, feet: 500, costs: 10}}

wall-of-force:
  name: Wall of Force
  level: 5
  school: evocation
  lists: [wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {shape: wall, size: 100, breadth: 10, ring: 30, bends: true}
  options: [line, ring]
  ai: never
  unenforced: [seeing through it, passing over it]
  do: [{apply: {tags: [force, undispellable], area: {solid: true}}}]

wall-of-stone:
  name: Wall of Stone
  level: 5
  school: evocation
  lists: [druid, sorcerer, wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {shape: wall, size: 100, breadth: 10, ring: 30, bends: true}
  options: [line, ring]
  ai: never
  do:
    - when: {chosen: ring}
      apply:
        id: wall-of-stone-closing
        area: {size: 10, only: {enemy: true}, enters_on_appearing: true, inside: {on: {enter: [{save: {ability: dex, pass: [{flee: true}]}}]}}}
    - {to: source, release: [wall-of-stone-closing]}
    - apply: {id: wall-of-stone, bond: {ac: 15, hp: 180, immunities: [poison, psychic]}, area: {solid: true}}
