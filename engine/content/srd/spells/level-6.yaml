# Level 6 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

blade-barrier:
  name: Blade Barrier
  level: 6
  school: evocation
  lists: [cleric]
  range: 90
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {shape: wall, size: 100, breadth: 20, ring: 60}
  options: [straight, ring]
  do:
    - apply:
        area:
          screens: true
          difficult: true
          enters_on_appearing: true
          inside:
            once_per_turn: true
            on:
              enter: &blades [{save: {ability: dex, half: true, damage: [{dice: 6d10, type: force}]}}]
              turn_end: *blades

chain-lightning:
  name: Chain Lightning
  level: 6
  school: evocation
  lists: [sorcerer, wizard]
  range: 150
  components: [v, s, m]
  target: {count: 4, per_slot: 1, spread: 30, seen: true}
  do: [{save: {ability: dex, half: true, damage: [{dice: 10d8, type: lightning}]}}]

circle-of-death:
  name: Circle of Death
  level: 6
  school: necromancy
  lists: [sorcerer, warlock, wizard]
  range: 150
  components: [v, s, m]
  target: {shape: sphere, size: 60}
  do: [{save: {ability: con, half: true, damage: [{dice: 8d8, per_slot: 2d8, type: necrotic}]}}]

conjure-fey:
  name: Conjure Fey
  level: 6
  school: conjuration
  lists: [druid]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {shape: around, size: 5, count: 1, seen: true}
  do:
    - &feyStrike
      attack:
        melee: true
        damage: [{dice: 3d12, per_slot: 1d12, plus_modifier: true, type: psychic}]
        hit: [{apply: {conditions: [frightened], lasts: start of source's next turn}}]
    - apply:
        id: fey-spirit
        area: {}
        gives:
          conjure-fey-strike: {time: bonus-action, later: true, shifts: {feet: 30}, target: {count: 1}, do: [*feyStrike]}

contingency:
  name: Contingency
  level: 6
  school: abjuration
  lists: [wizard]
  takes: 10 minutes
  components: [v, s, m]
  lasts: 10 days
  ai: never
  unenforced: [the stored spell and its trigger]

create-undead:
  name: Create Undead
  level: 6
  school: necromancy
  lists: [cleric, warlock, wizard]
  takes: 1 minute
  range: 10
  components: [v, s, m]
  target: {count: 3, per_slot: 1, corpse: true, only: {type: [humanoid], smallest: small, largest: medium}}
  options: [ghoul, ghast, wight, mummy]
  options_from: {ghast: 8, wight: 8, mummy: 9}
  ai: never
  do:
    - {when: {chosen: ghoul}, spawn: {template: ghoul, serves: true, rolls_initiative: true}}
    - {when: {chosen: ghast}, first_by: &greater {by_slot: {8: "2", 9: "3"}}, spawn: {template: ghast, serves: true, rolls_initiative: true}}
    - {when: {chosen: wight}, first_by: *greater, spawn: {template: wight, serves: true, rolls_initiative: true}}
    - {when: {chosen: mummy}, first: 2, spawn: {template: mummy, serves: true, rolls_initiative: true}}
    - {when: {chosen: ghoul}, destroy: true}
    - {when: {any: [{chosen: ghast}, {chosen: wight}]}, first_by: *greater, destroy: true}
    - {when: {chosen: mummy}, first: 2, destroy: true}

disintegrate:
  name: Disintegrate
  level: 6
  school: transmutation
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s, m]
  target: {count: 1, seen: true, effect: true}
  do:
    - save:
        ability: dex
        damage: [{dice: 10d6+40, per_slot: 3d6, type: force}]
        fail: [{when: {hp_at_most: 0}, destroy: true}]
    - dispel: {tags: [force]}

eyebite:
  name: Eyebite
  level: 6
  school: necromancy
  lists: [bard, sorcerer, warlock, wizard]
  components: [v, s]
  concentration: true
  lasts: 1 minute
  range: 60
  target: &eye {count: 1, seen: true, only: {not: {has_own: [eyebite-resisted]}}}
  options: &gazes [asleep, panicked, sickened]
  do:
    - &gaze
      when: {chosen: asleep}
      save:
        ability: wis
        fail: [{apply: {conditions: [unconscious], ends_if: [damaged], rescue: {}}}]
        pass: &resisted [{effect: eyebite-resisted}]
      else:
        - when: {chosen: sickened}
          save: {ability: wis, fail: [{apply: {conditions: [poisoned]}}], pass: *resisted}
        - when: {chosen: panicked}
          save:
            ability: wis
            pass: *resisted
            fail:
              - apply:
                  conditions: [frightened]
                  on: {turn_start: [{behave: retreat}, {when: {not: {any: [{within: 55}, {sees_self: true}]}}, end: true}]}
    # The caster bears the mark from the start, since its eyes cannot meet themselves.
    - to: source
      apply: {id: eyebite-resisted}
    - to: source
      apply:
        id: eyebite-eyes
        gives: {eyebite-gaze: {later: true, range: 60, target: *eye, options: *gazes, do: [*gaze]}}

find-the-path:
  name: Find the Path
  level: 6
  school: divination
  lists: [bard, cleric, druid]
  takes: 1 minute
  components: [v, s, m]
  concentration: true
  lasts: 1 day
  ai: never
  narrative: true

flesh-to-stone:
  name: Flesh to Stone
  level: 6
  school: transmutation
  lists: [druid, sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, seen: true}
  do:
    - when: {type: [construct]}
      apply: &stiff {id: flesh-to-stone-stiff, forbids: [movement], lasts: start of source's next turn}
      else:
        - save:
            ability: con
            pass: [{apply: *stiff}]
            fail:
              # This one counts the successes, and the next the failures.
              - apply:
                  id: flesh-to-stone-hold
                  on:
                    ends:
                      - when: {reason: expired, has_own: [flesh-to-stone-petrified]}
                        apply: {id: flesh-to-stone-statue, conditions: [petrified], tags: [undispellable]}
              - apply:
                  id: flesh-to-stone
                  conditions: [restrained]
                  on:
                    turn_end:
                      - save:
                          ability: con
                          pass: [{tally: {of: flesh-to-stone-hold, reaches: 3, then: [{remove: [flesh-to-stone, flesh-to-stone-hold]}]}}]
                          fail: [{tally: {reaches: 3, then: [{become: {id: flesh-to-stone-petrified, conditions: [petrified]}}]}}]

# It harms all six types, and the caster's allies know the password.
forbiddance:
  name: Forbiddance
  level: 6
  school: abjuration
  lists: [cleric]
  ritual: true
  takes: 10 minutes
  range: 5
  components: [v, s, m]
  lasts: 1 day
  target: {shape: cube, size: 200, breadth: 30}
  options: [radiant, necrotic]
  ai: never
  do:
    - apply:
        area:
          seals: true
          only: {enemy: true, type: [aberration, celestial, elemental, fey, fiend, undead]}
          inside:
            once_per_turn: true
            on:
              enter: &forbidden [{damage: [{dice: 5d10, chosen_type: true}]}]
              turn_end: *forbidden

freezing-sphere:
  name: Freezing Sphere
  level: 6
  school: evocation
  lists: [sorcerer, wizard]
  range: 300
  components: [v, s, m]
  target: &frost {shape: sphere, size: 60}
  options: [fire, hold]
  do:
    - when: {chosen: fire}
      save: &freeze {ability: con, half: true, damage: [{dice: 10d6, per_slot: 1d6, type: cold}]}
    - when: {chosen: hold}
      to: source
      apply:
        lasts: 1 minute
        gives: {freezing-sphere-throw: {range: 40, target: *frost, do: [{to: source, end: true}, {save: *freeze}]}}
        on: {ends: [{when: {reason: expired}, do: [{around: 60, save: *freeze}]}]}

globe-of-invulnerability:
  name: Globe of Invulnerability
  level: 6
  school: abjuration
  lists: [sorcerer, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: around, size: 10}
  do: [{apply: {area: {wards: {dice: "5", per_slot: "1"}}}}]

guards-and-wards:
  name: Guards and Wards
  level: 6
  school: abjuration
  lists: [bard, wizard]
  takes: 1 hour
  range: 5
  components: [v, s, m]
  lasts: 24 hours
  ai: never
  unenforced: ["its fog, locks, webs and lesser spell"]

harm:
  name: Harm
  level: 6
  school: necromancy
  lists: [cleric]
  range: 60
  components: [v, s]
  target: {count: 1, seen: true}
  do:
    - save:
        ability: con
        half: true
        damage: [{dice: 14d6, type: necrotic}]
        fail: [{drain: {dealt: true, of: [necrotic], least: 1}}]

heal:
  name: Heal
  level: 6
  school: abjuration
  lists: [cleric, druid]
  range: 60
  components: [v, s]
  target: {count: 1, or_self: true, seen: true}
  do:
    - heal: {dice: "70", per_slot: "10"}
    - cure: [blinded, deafened, poisoned]
    - remove: [befuddlement]

# The hour that it takes to eat is not counted.
heroes-feast:
  name: Heroes' Feast
  level: 6
  school: conjuration
  lists: [bard, cleric, druid]
  takes: 10 minutes
  components: [v, s, m]
  target: {shape: around, size: 30, count: 12}
  ai: never
  do:
    - apply: {lasts: 24 hours, tags: [undispellable], resist: [poison], immune_to: [frightened, poisoned], hp_max: {dice: 2d10}}

instant-summons:
  name: Instant Summons
  level: 6
  school: conjuration
  lists: [wizard]
  ritual: true
  takes: 1 minute
  range: 5
  components: [v, s, m]
  ai: never
  narrative: true

irresistible-dance:
  name: Irresistible Dance
  level: 6
  school: enchantment
  lists: [bard, wizard]
  range: 30
  components: [v]
  concentration: true
  lasts: 1 minute
  target: {count: 1, seen: true}
  do:
    - save:
        ability: wis
        fail:
          - apply:
              conditions: [charmed]
              while: charmed
              forbids: [movement]
              rolls:
                - {to: [attack], disadvantage: true}
                - {to: [save], disadvantage: true, when: {ability: [dex]}}
                - {to: [attacked], advantage: true}
              gives: {stop-dancing: {name: Stop Dancing, do: [{save: {ability: wis, pass: [{end: true}]}}]}}
        pass: [{apply: {forbids: [movement], lasts: end of target's next turn}}]

magic-jar:
  name: Magic Jar
  level: 6
  school: necromancy
  lists: [wizard]
  takes: 1 minute
  components: [v, s, m]
  ai: never
  unenforced: [the soul's leaving its body, possession]

mass-suggestion:
  name: Mass Suggestion
  level: 6
  school: enchantment
  lists: [bard, sorcerer, wizard]
  range: 60
  components: [v, m]
  lasts: 24 hours
  lasts_by_slot: {6: 24 hours, 7: 10 days, 8: 30 days, 9: 366 days}
  target: {count: 12, seen: true, only: {not: {conditions: [deafened]}}}
  options: [stand-aside, leave, other]
  do:
    - save:
        ability: wis
        fail:
          - when: {chosen: other}
            do:
              - apply: {id: mass-suggestion-other, conditions: [charmed], ends_if: [betrayed]}
              - {when: {has_own: [mass-suggestion-other]}, ask: what the target does about it}
            else:
              - apply:
                  id: mass-suggestion
                  conditions: [charmed]
                  while: charmed
                  ends_if: [betrayed]
                  forbids: [attacks, opportunity-attacks]
                  on: {turn_start: [{when: {chosen: leave}, behave: retreat, else: [{behave: idle}]}]}

# The ground takes 10 minutes to change, and traps nobody.
move-earth:
  name: Move Earth
  level: 6
  school: transmutation
  lists: [druid, sorcerer, wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 2 hours
  ai: never
  narrative: true

planar-ally:
  name: Planar Ally
  level: 6
  school: conjuration
  lists: [cleric]
  takes: 10 minutes
  range: 60
  components: [v, s]
  ai: never
  unenforced: [the creature that the GM sends]

# An enemy that comes within 30 feet sets it off, once in a fight.
programmed-illusion:
  name: Programmed Illusion
  level: 6
  school: illusion
  lists: [bard, wizard]
  range: 120
  components: [v, s, m]
  target: {shape: cube, size: 30}
  ai: never
  do:
    - apply:
        id: programmed-illusion
        area: {}
        on: {ends: [{when: {reason: released}, apply: {id: programmed-illusion-shown, lasts: 5 minutes, area: {illusion: true}}}]}
    - apply:
        id: programmed-illusion-trigger
        area: {margin: 30, only: {enemy: true}, inside: {on: {enter: [{to: source, release: [programmed-illusion, programmed-illusion-trigger]}]}}}

sunbeam:
  name: Sunbeam
  level: 6
  school: evocation
  lists: [cleric, druid, sorcerer, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: &beam {shape: line, size: 60, breadth: 5}
  do:
    - apply:
        id: sunbeam
        tags: [light]
        area: {emanation: 30, light: bright}
        gives:
          sunbeam-line:
            target: *beam
            do:
              - &sunbeam
                save:
                  ability: con
                  half: true
                  damage: [{dice: 6d8, type: radiant}]
                  fail: [{apply: {conditions: [blinded], lasts: start of source's next turn}}]
    - apply:
        id: sunbeam-sunlight
        tags: [light]
        area: {emanation: 60, with_source: true, enters_on_appearing: true, inside: {on: {enter: [{effect: sunlight}]}}}
    - *sunbeam

# It is aimed at the plant. Whoever steps through leaves the fight.
transport-via-plants:
  name: Transport via Plants
  level: 6
  school: conjuration
  lists: [druid]
  range: 10
  components: [v, s]
  lasts: 1 minute
  target: {shape: around, size: 5}
  ai: never
  do:
    - apply:
        area:
          inside:
            gives: {step-through-plant: {time: free, ai: never, requires: {not: {conditions: [grappled, restrained]}}, do: [{depart: true}]}}

true-seeing:
  name: True Seeing
  level: 6
  school: divination
  lists: [bard, cleric, sorcerer, warlock, wizard]
  range: 5
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  do: [{apply: {senses: {truesight: 120}}}]

wall-of-ice:
  name: Wall of Ice
  level: 6
  school: evocation
  lists: [wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {shape: wall, size: 100, breadth: 10, ring: 20, bends: true}
  options: [flat, ring]
  do:
    - save: {ability: dex, half: true, ignores_cover: true, damage: [{dice: 10d6, per_slot: 2d6, type: cold}]}
    - apply:
        bond: {ac: 12, hp: 30, immunities: [cold, poison, psychic], vulnerabilities: [fire]}
        area:
          solid: true
          leaves:
            id: frigid-air
            area:
              inside:
                once_per_turn: true
                on: {enter: [{save: {ability: con, half: true, damage: [{dice: 5d6, per_slot: 1d6, type: cold}]}}]}

wall-of-thorns:
  name: Wall of Thorns
  level: 6
  school: conjuration
  lists: [druid]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {shape: wall, size: 60, breadth: 10, ring: 20}
  options: [straight, ring]
  do:
    - save: {ability: dex, half: true, ignores_cover: true, damage: [{dice: 7d8, per_slot: 1d8, type: piercing}]}
    - apply:
        area:
          slows: 3
          obscures: heavily
          inside:
            once_per_turn: true
            on:
              enter: &thorns [{save: {ability: dex, half: true, damage: [{dice: 7d8, per_slot: 1d8, type: slashing}]}}]
              turn_end: *thorns

wind-walk:
  name: Wind Walk
  level: 6
  school: transmutation
  lists: [druid]
  takes: 1 minute
  range: 30
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 10, or_self: true, only: {ally: true}}
  ai: never
  do:
    - to: source
      do: &windWalk
        - apply:
            id: wind-walk
            on: {ends: [{remove: [wind-walk-cloud]}]}
            gives:
              wind-walk-disperse:
                ai: never
                do: [{apply: {id: wind-walk-dispersing, conditions: [stunned], lasts: 1 minute, on: {ends: [{when: {reason: expired}, effect: wind-walk-cloud}]}}}]
        - apply:
            id: wind-walk-cloud
            fly: 300
            hover: true
            floats: true
            immune_to: [prone]
            resist: [bludgeoning, piercing, slashing]
            # Its one action a turn is either of those that it is given.
            forbids: [actions]
            gives:
              wind-walk-dash: {time: free, once_per_turn: wind-walk, ai: never, do: [{take: [dash]}]}
              wind-walk-revert:
                time: free
                once_per_turn: wind-walk
                do: [{apply: {id: wind-walk-reverting, conditions: [stunned], lasts: 1 minute, on: {ends: [{when: {reason: expired}, remove: [wind-walk-cloud]}]}}}]
    - {when: {not: {is_self: true}}, do: *windWalk}

word-of-recall:
  name: Word of Recall
  level: 6
  school: conjuration
  lists: [cleric]
  range: 5
  components: [v]
  target: {count: 5, or_self: true, only: {ally: true}}
  ai: never
  do: [{when: {not: {is_self: true}}, depart: true}, {to: source, depart: true}]
