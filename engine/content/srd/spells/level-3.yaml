# Level 3 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

animate-dead:
  name: Animate Dead
  level: 3
  school: necromancy
  lists: [cleric, wizard]
  takes: 1 minute
  range: 10
  components: [v, s, m]
  # Only a corpse under Gentle Repose counts as having died later than now.
  target: {count: 1, per_slot: 2, corpse: true, only: {type: [humanoid], smallest: small, largest: medium, not: {died_within: -1}}}
  options: [zombie, skeleton]
  ai: never
  do:
    - {when: {chosen: zombie}, spawn: {template: zombie, serves: true}}
    - {when: {chosen: skeleton}, spawn: {template: skeleton, serves: true}}
    - destroy: true

beacon-of-hope:
  name: Beacon of Hope
  level: 3
  school: abjuration
  lists: [cleric]
  range: 30
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {shape: emanation, size: 30, count: 99}
  do:
    - apply:
        grants: [heals-fully]
        rolls: [{to: [save], advantage: true, when: {any: [{ability: [wis]}, {reason: death-save}]}}]

bestow-curse:
  name: Bestow Curse
  level: 3
  school: necromancy
  lists: [bard, cleric, wizard]
  range: 5
  components: [v, s]
  concentration: true
  lasts: 1 minute
  lasts_by_slot: {3: 1 minute, 4: 10 minutes, 5: 8 hours, 7: 24 hours, 9: 6 days}
  free_from_slot: 5
  target: {count: 1}
  options: [dodge, attacks, necrotic, str, dex, con, int, wis, cha]
  do:
    - save:
        ability: wis
        fail:
          - when: {chosen: dodge}
            apply:
              id: curse-of-dodging
              tags: [curse]
              on:
                turn_start:
                  - save:
                      ability: wis
                      fail: [{take: [dodge]}, {apply: {id: forced-to-dodge, lasts: end of this turn, forbids: [actions]}}]
          - when: {chosen: attacks}
            apply: {id: curse-of-attacks, tags: [curse], rolls: [{to: [attack], disadvantage: true, when: {is_source: true}}]}
          - when: {chosen: necrotic}
            apply:
              id: curse-of-decay
              tags: [curse]
              marks: &decay [{dice: 1d8, type: necrotic}]
              on:
                damaged:
                  - when: {hurt: true, by_spell: true, dealer: {is_self: true}, not: {any: [{attack: true}, {by: bestow-curse}]}}
                    damage: *decay
          - when: {not: {any: [{chosen: dodge}, {chosen: attacks}, {chosen: necrotic}]}}
            apply: {id: curse-of-ability, tags: [curse], rolls: [{to: [check, save], disadvantage: true, when: {matches_option: true}}]}

blink:
  name: Blink
  level: 3
  school: transmutation
  lists: [sorcerer, wizard]
  components: [v, s]
  lasts: 1 minute
  do:
    - apply:
        on:
          turn_end: [{roll: {die: 6, rows: {4: [{when: {has: [ethereal]}, end: true, else: [{effect: ethereal}]}]}}}]
          # The 10 feet in which it may come back are free movement.
          turn_start: [{when: {has_own: [ethereal]}, do: [{remove: [ethereal]}, {extra_move: {feet: 10, no_provoke: true}}]}]

call-lightning:
  name: Call Lightning
  level: 3
  school: conjuration
  lists: [druid]
  range: 120
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  # The cloud is centred on the first bolt.
  target: {shape: sphere, size: 5, seen: true}
  do:
    - apply:
        area: {size: 60, inside: {id: under-the-cloud}}
        gives:
          call-lightning-bolt:
            range: 180
            target: {shape: sphere, size: 5, seen: true, only: {has_own: [under-the-cloud]}}
            do: [&bolt {save: {ability: dex, half: true, damage: [{dice: 3d10, per_slot: 1d10, type: lightning}]}}]
    - *bolt

clairvoyance:
  name: Clairvoyance
  level: 3
  school: divination
  lists: [bard, cleric, sorcerer, wizard]
  takes: 10 minutes
  range: 5280
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  ai: never
  narrative: true

conjure-animals:
  name: Conjure Animals
  level: 3
  school: conjuration
  lists: [druid, ranger]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {shape: around, size: 10, seen: true}
  do:
    - apply:
        area:
          only: {enemy: true}
          inside:
            once_per_turn: true
            on:
              enter: &maul [{when: {seen: true}, save: {ability: dex, damage: [{dice: 3d10, per_slot: 1d10, type: slashing}]}}]
              turn_end: *maul
        gives:
          conjure-animals-move: {time: free, once_per_turn: conjure-animals, requires: {not: {unmoved: true}}, shifts: {feet: 30}}
    - apply:
        id: conjure-animals-pack
        area: {size: 5, only: {is_self: true}, inside: {rolls: [{to: [save], advantage: true, when: {ability: [str]}}]}}

counterspell:
  name: Counterspell
  level: 3
  school: abjuration
  lists: [sorcerer, warlock, wizard]
  time: reaction
  triggers: [{on: spell_cast, when: {enemy: true}}]
  range: 60
  components: [s]
  target: {count: 1, seen: true}
  do: [{save: {ability: con, fail: [{counter: true}]}}]

create-food-and-water:
  name: Create Food and Water
  level: 3
  school: conjuration
  lists: [cleric, paladin]
  range: 30
  components: [v, s]
  ai: never
  narrative: true

daylight:
  name: Daylight
  level: 3
  school: evocation
  lists: [cleric, druid, paladin, ranger, sorcerer]
  range: 60
  components: [v, s]
  lasts: 1 hour
  target: {shape: sphere, size: 60}
  do:
    - &dawn {dispel: {tags: [darkness], up_to: {dice: "3"}}}
    - apply:
        tags: [light]
        area: {light: bright, enters_on_appearing: true, inside: {on: {enter: [{effect: sunlight}]}}}
        on: {meets: [*dawn]}

dispel-magic:
  name: Dispel Magic
  level: 3
  school: abjuration
  lists: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard]
  range: 120
  components: [v, s]
  target: {count: 1, or_self: true, effect: true}
  do: [{dispel: {up_to: {dice: "3", per_slot: "1"}, check: true}}]

fear:
  name: Fear
  level: 3
  school: illusion
  lists: [bard, sorcerer, warlock, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: cone, size: 30}
  do:
    - save:
        ability: wis
        fail:
          - drop: true
          - apply:
              conditions: [frightened]
              on:
                turn_start: [{when: {conditions: [frightened]}, behave: retreat}]
                turn_end: [{when: {not: {sees_self: true}}, save: {ability: wis, pass: [{end: true}]}}]

fireball:
  name: Fireball
  level: 3
  school: evocation
  lists: [sorcerer, wizard]
  range: 150
  components: [v, s, m]
  target: {shape: sphere, size: 20}
  do: [{save: {ability: dex, half: true, damage: [{dice: 8d6, per_slot: 1d6, type: fire}]}}]

fly:
  name: Fly
  level: 3
  school: transmutation
  lists: [sorcerer, warlock, wizard]
  range: 5
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, per_slot: 1, or_self: true}
  ai: never
  do: [{apply: {fly: 60, hover: true}}]

gaseous-form:
  name: Gaseous Form
  level: 3
  school: transmutation
  lists: [sorcerer, warlock, wizard]
  range: 5
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, per_slot: 1, or_self: true, only: {ally: true}}
  ai: never
  do:
    - apply:
        form: {speed: 0, fly: 10, swim: 0, hover: true}
        grants: [enters-spaces]
        resist: [bludgeoning, piercing, slashing]
        immune_to: [prone]
        rolls: [{to: [save], advantage: true, when: {ability: [str, dex, con]}}]
        forbids: [attacks, opportunity-attacks, spells, items]
        on: {drops: [{end: true}]}
        gives: {gaseous-form-end: {do: [{end: true}]}}

glyph-of-warding:
  name: Glyph of Warding
  level: 3
  school: abjuration
  lists: [bard, cleric, wizard]
  takes: 1 hour
  range: 5
  components: [v, s, m]
  # An enemy who steps on it sets it off, and is the middle of the blast.
  target: {shape: cube, size: 10, breadth: 5}
  options: [fire, acid, cold, lightning, thunder]
  ai: never
  stores: true
  do:
    - apply:
        area:
          only: {enemy: true}
          inside:
            on:
              enter:
                # First, or a stored spell could push another onto it.
                - end_area: true
                - when: {any: [{chosen: fire}, {chosen: acid}, {chosen: cold}, {chosen: lightning}, {chosen: thunder}]}
                  do: [{around: 20, save: {ability: dex, half: true, damage: [{dice: 5d8, per_slot: 1d8, chosen_type: true}]}}]
                  else: [{unleash: true}]

haste:
  name: Haste
  level: 3
  school: transmutation
  lists: [sorcerer, wizard]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true, seen: true, only: {ally: true}}
  do:
    - apply:
        double_speed: true
        ac: 2
        rolls: [{to: [save], advantage: true, when: {ability: [dex]}}]
        gives:
          haste-action: {time: free, once_per_turn: haste, bonus_actions: [attack, grapple, shove, dash, disengage, hide, use_item]}
        on:
          ends:
            - apply: {id: lethargy, lasts: end of target's next turn, tags: [undispellable], conditions: [incapacitated], forbids: [movement]}

hypnotic-pattern:
  name: Hypnotic Pattern
  level: 3
  school: illusion
  lists: [bard, sorcerer, warlock, wizard]
  range: 120
  components: [s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: cube, size: 30, only: {not: {any: [{veiled: true}, {conditions: [unconscious]}]}}}
  do:
    - save:
        ability: wis
        fail:
          - apply:
              conditions: [charmed, incapacitated]
              while: charmed
              forbids: [movement]
              ends_if: [damaged]
              rescue: {}

lightning-bolt:
  name: Lightning Bolt
  level: 3
  school: evocation
  lists: [sorcerer, wizard]
  components: [v, s, m]
  target: {shape: line, size: 100, breadth: 5}
  do: [{save: {ability: dex, half: true, damage: [{dice: 8d6, per_slot: 1d6, type: lightning}]}}]

magic-circle:
  name: Magic Circle
  level: 3
  school: abjuration
  lists: [cleric, paladin, warlock, wizard]
  takes: 1 minute
  range: 10
  components: [v, s, m]
  lasts: 1 hour
  lasts_by_slot: {3: 1 hour, 4: 2 hours, 5: 3 hours, 6: 4 hours, 7: 5 hours, 8: 6 hours, 9: 7 hours}
  target: {shape: cylinder, size: 10, breadth: 20, seen: true}
  # `all` and `reversed` are against all five types.
  options: [all, celestial, elemental, fey, fiend, undead, reversed]
  ai: never
  do:
    - when: {chosen: all}
      apply:
        area:
          bars: &otherworldly {type: [celestial, elemental, fey, fiend, undead]}
          one_way: in
          bars_teleport: cha
          inside:
            rolls: [{to: [attacked], disadvantage: true, when: *otherworldly}]
            repels: {<<: *otherworldly, any: &sway [{against: [charmed, frightened]}, {activity: possession}]}
    - when: {not: {any: [{chosen: all}, {chosen: reversed}]}}
      apply:
        id: magic-circle-of-one-type
        area:
          bars: {matches_option: true}
          one_way: in
          bars_teleport: cha
          inside:
            rolls: [{to: [attacked], disadvantage: true, when: {matches_option: true}}]
            repels: {matches_option: true, any: *sway}
    - when: {chosen: reversed}
      apply:
        id: magic-circle-reversed
        area:
          bars: *otherworldly
          one_way: out
          bars_teleport: cha
          inside:
            id: encircled
            rolls: [{to: [attack], disadvantage: true, when: {self: *otherworldly, not: {has: [encircled]}}}]
    - when: {chosen: reversed}
      apply:
        id: magic-circle-surroundings
        area:
          size: 120
          inside:
            repels: {<<: *otherworldly, has: [encircled], any: *sway, self: {not: {has: [encircled]}}}

major-image:
  name: Major Image
  level: 3
  school: illusion
  lists: [bard, sorcerer, warlock, wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  lasts_by_slot: {3: 10 minutes, 4: 6 days}
  free_from_slot: 4
  # The image is something solid-looking, which hides what is in and behind it from those who believe in it.
  target: {shape: cube, size: 20, seen: true}
  ai: never
  do:
    - apply:
        area: {illusion: true}
        gives: {major-image-move: {shifts: {feet: 240, within: 120}, ai: never}}

mass-healing-word:
  name: Mass Healing Word
  level: 3
  school: abjuration
  lists: [bard, cleric]
  time: bonus-action
  range: 60
  components: [v]
  target: {count: 6, or_self: true, seen: true}
  do: [{heal: {dice: 2d4, per_slot: 1d4, plus_modifier: true}}]

meld-into-stone:
  name: Meld into Stone
  level: 3
  school: transmutation
  lists: [cleric, druid, ranger]
  ritual: true
  range: 5
  components: [v, s]
  lasts: 8 hours
  # The map does not say what is stone, so the ground always is.
  requires: {not: {airborne: true}}
  ai: never
  do:
    - apply:
        away: true
        forbids: [movement]
        gives: {meld-into-stone-leave: {time: free, ai: never, do: [{end: true}]}}

nondetection:
  name: Nondetection
  level: 3
  school: abjuration
  lists: [bard, ranger, wizard]
  range: 5
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 1, or_self: true}
  ai: never
  do: [{apply: {shuns: {school: divination}}}]

phantom-steed:
  name: Phantom Steed
  level: 3
  school: illusion
  lists: [wizard]
  ritual: true
  takes: 1 minute
  range: 30
  components: [v, s]
  lasts: 1 hour
  target: {space: true}
  ai: never
  do:
    - spawn:
        template: riding-horse
        serves: true
        with:
          lasts: 1 hour
          speed: 40
          to_source: true
          gives:
            mount-phantom-steed:
              name: Mount
              time: free
              range: 5
              target: {count: 1, only: {has_own: [phantom-steed], not: {has: [ridden]}}}
              ai: never
              do: [{effect: ridden}]
          on:
            damaged:
              - when: {hurt: true, not: {has: [fading-steed]}}
                apply: {id: fading-steed, lasts: 1 minute, on: {ends: [{depart: true}]}}
            ends: [{depart: true}]

plant-growth:
  name: Plant Growth
  level: 3
  school: transmutation
  lists: [bard, druid, ranger]
  range: 150
  components: [v, s]
  target: {shape: cylinder, size: 100, breadth: 5, excepts: true}
  ai: never
  do: [{apply: {tags: [undispellable], area: {slows: 3}}}]

protection-from-energy:
  name: Protection from Energy
  level: 3
  school: abjuration
  lists: [cleric, druid, ranger, sorcerer, wizard]
  range: 5
  components: [v, s]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true}
  options: [fire, acid, cold, lightning, thunder]
  do: [{apply: {resist_chosen: true}}]

remove-curse:
  name: Remove Curse
  level: 3
  school: abjuration
  lists: [cleric, paladin, warlock, wizard]
  range: 5
  components: [v, s]
  target: {count: 1, or_self: true}
  do: [{dispel: {tags: [curse]}}]

revivify:
  name: Revivify
  level: 3
  school: necromancy
  lists: [cleric, druid, paladin, ranger]
  range: 5
  components: [v, s, m]
  target: {count: 1, corpse: true, only: {died_within: 10}}
  do: [{revive: {dice: "1"}}]

sending:
  name: Sending
  level: 3
  school: divination
  lists: [bard, cleric, wizard]
  range: 5280
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

sleet-storm:
  name: Sleet Storm
  level: 3
  school: conjuration
  lists: [druid, sorcerer, wizard]
  range: 150
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: cylinder, size: 20, breadth: 40}
  do:
    - remove: [burning]
    - apply:
        area:
          obscures: heavily
          difficult: true
          inside:
            once_per_turn: true
            on:
              enter: &sleet [{remove: [burning]}, {save: {ability: dex, fail: [{condition: prone}, {distract: true}]}}]
              turn_start: *sleet

slow:
  name: Slow
  level: 3
  school: transmutation
  lists: [bard, sorcerer, wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: cube, size: 40, count: 6}
  do:
    - save:
        ability: wis
        fail:
          - apply:
              halve_speed: true
              ac: -2
              rolls: [{to: [save], add: "-2", when: {ability: [dex]}}]
              forbids: [reactions, action-and-bonus-action, extra-attacks]
              save_ends: wis
              on: {casts: [{when: {component: [s]}, roll: {die: 4, rows: {1: [{foil: true}], 2: []}}}]}

speak-with-dead:
  name: Speak with Dead
  level: 3
  school: necromancy
  lists: [bard, cleric, wizard]
  range: 10
  components: [v, s, m]
  lasts: 10 minutes
  target: {count: 1, corpse: true}
  ai: never
  narrative: true

speak-with-plants:
  name: Speak with Plants
  level: 3
  school: transmutation
  lists: [bard, druid, ranger]
  components: [v, s]
  lasts: 10 minutes
  target: {shape: around, size: 30}
  options: [tangle, clear]
  ai: never
  do:
    - {when: {chosen: tangle}, apply: {area: {difficult: true}}}
    - {when: {chosen: clear}, apply: {id: parted-plants, area: {clears: true}}}

spirit-guardians:
  name: Spirit Guardians
  level: 3
  school: conjuration
  lists: [cleric]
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

stinking-cloud:
  name: Stinking Cloud
  level: 3
  school: conjuration
  lists: [bard, sorcerer, wizard]
  range: 90
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: sphere, size: 20}
  do:
    - apply:
        tags: [gas]
        area:
          obscures: heavily
          inside:
            on:
              turn_start:
                - save:
                    ability: con
                    fail:
                      - apply:
                          <<: &retching {lasts: end of this turn, conditions: [poisoned], forbids: [actions, bonus-actions]}
                          id: cloud-sickness
                          # Walking out of the cloud is no cure.
                          on: {ends: [{when: {reason: left_area}, apply: {<<: *retching, id: lingering-cloud-sickness}}]}

tiny-hut:
  name: Tiny Hut
  level: 3
  school: evocation
  lists: [bard, wizard]
  ritual: true
  takes: 1 minute
  components: [v, s, m]
  lasts: 8 hours
  target: {shape: around, size: 10}
  ai: never
  do:
    - apply:
        ends_if: [recast]
        area:
          bars: {enemy: true}
          wards: {dice: "3"}
          shelters: true
          only: {is_self: true}
          inside: {on: {ends: [{release: [tiny-hut]}]}}

tongues:
  name: Tongues
  level: 3
  school: divination
  lists: [bard, cleric, sorcerer, warlock, wizard]
  range: 5
  components: [v, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

vampiric-touch:
  name: Vampiric Touch
  level: 3
  school: necromancy
  lists: [sorcerer, warlock, wizard]
  components: [v, s]
  concentration: true
  lasts: 1 minute
  range: 5
  target: {count: 1}
  do:
    - to: source
      apply:
        gives:
          vampiric-touch-attack:
            range: 5
            target: {count: 1}
            do:
              - &siphon
                attack:
                  melee: true
                  damage: [{dice: 3d6, per_slot: 1d6, type: necrotic}]
                  hit: [{to: source, heal: {dealt: true, of: [necrotic], halved: true}}]
    - *siphon

water-breathing:
  name: Water Breathing
  level: 3
  school: transmutation
  lists: [druid, ranger, sorcerer, wizard]
  ritual: true
  range: 30
  components: [v, s, m]
  lasts: 24 hours
  target: {count: 10, or_self: true}
  ai: never
  narrative: true

water-walk:
  name: Water Walk
  level: 3
  school: transmutation
  lists: [cleric, druid, ranger, sorcerer]
  ritual: true
  range: 30
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 10, or_self: true}
  ai: never
  narrative: true

wind-wall:
  name: Wind Wall
  level: 3
  school: evocation
  lists: [druid, ranger]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: wall, size: 50, breadth: 15, bends: true}
  do:
    - save: {ability: str, half: true, damage: [{dice: 4d8, type: bludgeoning}]}
    - &clear {dispel: {tags: [gas]}}
    - apply:
        area:
          deflects: true
          bars: {any: [{airborne: true, largest: small}, {has: [gaseous-form, vampire-mist]}]}
        on: {meets: [*clear]}
