# Level 2 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

acid-arrow:
  name: Acid Arrow
  level: 2
  school: evocation
  lists: [wizard]
  range: 90
  components: [v, s, m]
  target: {count: 1}
  do:
    - attack:
        damage: [{dice: 4d4, per_slot: 1d4, type: acid}]
        half_on_miss: true
        hit:
          - apply:
              lasts: end of target's next turn
              tags: [undispellable]
              on: {ends: [{when: {reason: expired}, damage: [{dice: 2d4, per_slot: 1d4, type: acid}]}]}

aid:
  name: Aid
  level: 2
  school: abjuration
  lists: [bard, cleric, druid, paladin, ranger]
  range: 30
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 3}
  do: [{apply: {hp_max: {dice: "5", per_slot: "5"}}}]

alter-self:
  name: Alter Self
  level: 2
  school: transmutation
  lists: [sorcerer, wizard]
  components: [v, s]
  concentration: true
  lasts: 1 hour
  options: &alterations [natural-weapons, aquatic-adaptation, change-appearance]
  ai: never
  do:
    - apply:
        gives:
          alter-self-again:
            options: *alterations
            ai: never
            do:
              - remove: [natural-weapons, aquatic-adaptation]
              - {when: {chosen: natural-weapons}, effect: natural-weapons}
              - {when: {chosen: aquatic-adaptation}, effect: aquatic-adaptation}
    - when: {chosen: natural-weapons}
      apply:
        id: natural-weapons
        wields: [{when: {weapons: [unarmed-strike]}, spell_ability: true, die: 1d6, types: [slashing, piercing]}]
    - {when: {chosen: aquatic-adaptation}, apply: {id: aquatic-adaptation, swim: true}}

animal-messenger:
  name: Animal Messenger
  level: 2
  school: enchantment
  lists: [bard, druid, ranger]
  ritual: true
  range: 30
  components: [v, s, m]
  lasts: 24 hours
  target: {count: 1, seen: true, only: {type: [beast], largest: tiny}}
  ai: never
  do: [{save: {ability: cha, affects: {cr_at_most: "0"}, fail: [{depart: true}]}}]

arcane-lock:
  name: Arcane Lock
  level: 2
  school: abjuration
  lists: [wizard]
  range: 5
  components: [v, s, m]
  # It is aimed at a square beside the door.
  target: {shape: cube, size: 5}
  ai: never
  do: [{apply: {area: {locks: true}}}]

arcanists-magic-aura:
  name: Arcanist's Magic Aura
  level: 2
  school: illusion
  lists: [wizard]
  range: 5
  components: [v, s, m]
  lasts: 24 hours
  target: {count: 1, or_self: true, only: {ally: true}}
  options: [construct, aberration, beast, celestial, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant, undead]
  ai: never
  do: [{apply: {guise: true}}]

augury:
  name: Augury
  level: 2
  school: divination
  lists: [cleric, druid, wizard]
  ritual: true
  takes: 1 minute
  components: [v, s, m]
  ai: never
  narrative: true

barkskin:
  name: Barkskin
  level: 2
  school: transmutation
  lists: [druid, ranger]
  time: bonus-action
  range: 5
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  do: [{apply: {least_ac: 17}}]

blindness-deafness:
  name: Blindness/Deafness
  level: 2
  school: transmutation
  lists: [bard, cleric, sorcerer, wizard]
  range: 120
  components: [v]
  lasts: 1 minute
  target: {count: 1, per_slot: 1, seen: true}
  options: [blinded, deafened]
  do:
    - save:
        ability: con
        fail:
          - when: {chosen: blinded}
            apply: {id: blindness, conditions: [blinded], save_ends: con}
            else: [{apply: {id: deafness, conditions: [deafened], save_ends: con}}]

blur:
  name: Blur
  level: 2
  school: illusion
  lists: [sorcerer, wizard]
  components: [v]
  concentration: true
  lasts: 1 minute
  do: [{apply: {rolls: [{to: [attacked], disadvantage: true, when: {not: {sees_truly: true}}}]}}]

calm-emotions:
  name: Calm Emotions
  level: 2
  school: enchantment
  lists: [bard, cleric]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {shape: sphere, size: 20, only: {type: [humanoid]}}
  do:
    - save:
        ability: cha
        fails: {ally: true}
        fail:
          - when: {ally: true}
            apply: {immune_to: [charmed, frightened]}
            else:
              - apply:
                  id: indifferent
                  forbids: [attacks, opportunity-attacks]
                  ends_if: [damaged, ally-damaged]
                  on: {turn_start: [{behave: idle}]}

continual-flame:
  name: Continual Flame
  level: 2
  school: evocation
  lists: [cleric, druid, wizard]
  range: 5
  components: [v, s, m]
  # The flame is on something that the target carries.
  target: {count: 1, or_self: true}
  ai: never
  do: [{apply: {tags: [light], aura: {size: 20, light: true}}}]

darkness:
  name: Darkness
  level: 2
  school: evocation
  lists: [sorcerer, warlock, wizard]
  range: 60
  components: [v, m]
  concentration: true
  lasts: 10 minutes
  target: {shape: sphere, size: 15}
  do:
    - &quench {dispel: {tags: [light], up_to: {dice: "2"}}}
    - apply:
        tags: [darkness]
        area: {obscures: darkness}
        on: {meets: [*quench]}

darkvision:
  name: Darkvision
  level: 2
  school: transmutation
  lists: [druid, ranger, sorcerer, wizard]
  range: 5
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 1, or_self: true}
  ai: never
  do: [{apply: {senses: {darkvision: 150}}}]

detect-thoughts:
  name: Detect Thoughts
  level: 2
  school: divination
  lists: [bard, sorcerer, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  ai: never
  narrative: true

dragons-breath:
  name: Dragon's Breath
  level: 2
  school: transmutation
  lists: [sorcerer, wizard]
  time: bonus-action
  range: 5
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true, only: {ally: true}}
  options: [fire, acid, cold, lightning, poison]
  do:
    - apply:
        gives:
          dragons-breath-exhale:
            target: {shape: cone, size: 15}
            do: [{save: {ability: dex, half: true, damage: [{dice: 3d6, per_slot: 1d6, chosen_type: true}]}}]

enhance-ability:
  name: Enhance Ability
  level: 2
  school: transmutation
  lists: [bard, cleric, druid, ranger, sorcerer, wizard]
  range: 5
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, per_slot: 1, or_self: true}
  options: [str, dex, int, wis, cha]
  ai: never
  do: [{apply: {rolls: [{to: [check], advantage: true, when: {matches_option: true}}]}}]

enlarge-reduce:
  name: Enlarge/Reduce
  level: 2
  school: transmutation
  lists: [bard, druid, sorcerer, wizard]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true, seen: true}
  options: [enlarge, reduce]
  do:
    - save:
        ability: con
        fails: {ally: true}
        fail:
          - when: {chosen: enlarge}
            apply:
              id: enlarged
              grows: 1
              rolls: [{to: [check, save], advantage: true, when: {ability: [str]}}]
              extra_damage: [{dice: 1d4, when: &armed {any: [{wielded: true}, {not: {spell: true}}]}}]
            else:
              - apply:
                  id: reduced
                  grows: -1
                  rolls: [{to: [check, save], disadvantage: true, when: {ability: [str]}}]
                  extra_damage: [{dice: -1d4, least: 1, when: *armed}]

enthrall:
  name: Enthrall
  level: 2
  school: enchantment
  lists: [bard, warlock]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 1 minute
  # Whoever is being fought passes, so it takes hold of an enemy only as an effect that was running before the fight.
  target: {count: 99, seen: true}
  ai: never
  do:
    - save:
        ability: wis
        affects: {ally: true}
        fail: [{apply: {rolls: [{to: [check], add: "-10", when: {skill: [perception]}}]}}]

find-steed:
  name: Find Steed
  level: 2
  school: conjuration
  lists: [paladin]
  range: 30
  components: [v, s]
  target: {space: true}
  options: [celestial, fey, fiend]
  do:
    - when: {chosen: celestial}
      spawn:
        template: celestial-steed
        serves: true
        vanishes: true
        sole: true
        with: &steed
          id: steed
          tags: [undispellable]
          to_source: true
          on: {dies: [{destroy: true}]}
          gives:
            mount-steed:
              name: Mount
              time: free
              range: 5
              target: {count: 1, only: {has_own: [steed], not: {has: [ridden]}}}
              ai: never
              # A controlled mount does not attack.
              do: [{apply: {id: ridden, tie: ridden, tags: [undispellable], forbids: [attacks, opportunity-attacks], ends_if: [source-incapacitated]}}]
    - {when: {chosen: fey}, spawn: {template: fey-steed, serves: true, vanishes: true, sole: true, with: *steed}}
    - {when: {chosen: fiend}, spawn: {template: fiend-steed, serves: true, vanishes: true, sole: true, with: *steed}}
    - apply:
        id: life-bond
        tags: [undispellable]
        ends_if: [recast]
        on:
          healed:
            # Healing that comes of no activity would otherwise count as this spell's.
            - {to: servants, when: {has_own: [steed], within: 5, spell: true, not: {activity: find-steed}}, heal: {taken: true}}

find-traps:
  name: Find Traps
  level: 2
  school: divination
  lists: [cleric, druid, ranger]
  range: 120
  components: [v, s]
  ai: never
  narrative: true

flame-blade:
  name: Flame Blade
  level: 2
  school: evocation
  lists: [druid, sorcerer]
  time: bonus-action
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  requires: {free_hand: true}
  do:
    - apply:
        tags: [light]
        aura: {size: 10, light: true}
        gives:
          flame-blade-attack:
            requires: {free_hand: true}
            range: 5
            target: {count: 1}
            do: [{attack: {melee: true, damage: [{dice: 3d6, per_slot: 1d6, plus_modifier: true, type: fire}]}}]

flaming-sphere:
  name: Flaming Sphere
  level: 2
  school: conjuration
  lists: [druid, sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: cube, size: 5}
  do:
    - apply:
        area: {}
        gives:
          flaming-sphere-roll:
            time: bonus-action
            shifts: {feet: 30}
            target: {count: 1}
            do: &scorch [{save: {ability: dex, half: true, ignores_cover: true, damage: [{dice: 2d6, per_slot: 1d6, type: fire}]}}]
    - apply: {id: flaming-sphere-heat, area: {size: 5, inside: {on: {turn_end: *scorch}}}}
    - apply:
        id: flaming-sphere-light
        tags: [light]
        area: {size: 20, light: bright}
        on: {ends: [{to: source, release: [flaming-sphere, flaming-sphere-heat]}]}

gentle-repose:
  name: Gentle Repose
  level: 2
  school: necromancy
  lists: [cleric, paladin, wizard]
  ritual: true
  range: 5
  components: [v, s, m]
  lasts: 10 days
  target: {count: 1, corpse: true}
  ai: never
  do: [{when: {died_within: 10}, preserve: true}]

gust-of-wind:
  name: Gust of Wind
  level: 2
  school: evocation
  lists: [druid, ranger, sorcerer, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: line, size: 60, breadth: 10}
  do:
    - &gust {save: {ability: str, fail: [{push: 15}]}}
    - &disperse {dispel: {tags: [gas]}}
    - apply:
        area:
          slows: 1
          headwind: true
          only: {not: {is_self: true}}
          inside: {on: {turn_end: [*gust]}}
        on: {meets: [*disperse]}
        gives:
          gust-of-wind-turn: {time: bonus-action, later: true, shifts: {feet: 60}, do: [*disperse]}

heat-metal:
  name: Heat Metal
  level: 2
  school: transmutation
  lists: [bard, druid]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, seen: true, only: {any: [{metal: true}, {armed: true}]}}
  # With `armor`, it takes the weapon of one who wears no metal.
  options: [armor, weapon]
  do:
    - apply:
        to_source: true
        gives:
          heat-metal-again:
            time: bonus-action
            later: true
            range: 60
            target: {count: 1, only: {has_own: [heat-metal]}}
            do:
              - &sear {damage: [{dice: 2d8, per_slot: 1d8, type: fire}]}
              - when: &droppable {holding: [melee, ranged], any: [{chosen: weapon}, {not: {armor: [medium, heavy]}}]}
                save: {ability: con, fail: &letGo [{drop: true}, {remove: [heat-metal]}], pass: [{effect: seared}]}
                else: [{effect: seared}]
    - *sear
    - when: *droppable
      save: {ability: con, fail: *letGo, pass: [{effect: seared}]}
      else: [{apply: {id: seared, lasts: start of source's next turn, rolls: [{to: [attack, check], disadvantage: true}]}}]

hold-person:
  name: Hold Person
  level: 2
  school: enchantment
  lists: [bard, cleric, druid, sorcerer, warlock, wizard]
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

invisibility:
  name: Invisibility
  level: 2
  school: illusion
  lists: [bard, sorcerer, warlock, wizard]
  range: 5
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, per_slot: 1, or_self: true}
  do: [{apply: {conditions: [invisible], ends_if: [attacks, deals-damage, casts]}}]

knock:
  name: Knock
  level: 2
  school: transmutation
  lists: [bard, sorcerer, wizard]
  range: 60
  components: [v]
  lasts: 10 minutes
  # It is aimed at a square beside the door.
  target: {shape: cube, size: 5, seen: true}
  ai: never
  do: [{apply: {tags: [undispellable], area: {unlocks: true}}}]

lesser-restoration:
  name: Lesser Restoration
  level: 2
  school: abjuration
  lists: [bard, cleric, druid, paladin, ranger]
  time: bonus-action
  range: 5
  components: [v, s]
  target: {count: 1, or_self: true}
  options: [worst, blinded, deafened, paralyzed, poisoned]
  do: [{cure_one: [blinded, deafened, paralyzed, poisoned]}]

levitate:
  name: Levitate
  level: 2
  school: transmutation
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true, seen: true}
  ai: never
  do:
    - save:
        ability: con
        fails: {ally: true}
        fail:
          - when: {is_self: true}
            apply:
              id: levitating
              hover: true
              floats: true
              forbids: [movement]
              gives:
                levitate-self:
                  time: free
                  later: true
                  once_per_turn: levitate
                  options: [up, down]
                  ai: never
                  do: [{when: {chosen: up}, lift: 20, else: [{lift: -20}]}]
            else:
              - apply:
                  hover: true
                  floats: true
                  forbids: [movement]
                  to_source: true
                  gives:
                    # Short of the spell's range, since the target must still be within that afterwards.
                    levitate-up: {range: 55, target: &levitated {count: 1, only: {has_own: [levitate]}}, ai: never, do: [{lift: 20}]}
                    levitate-down: {range: 60, target: *levitated, ai: never, do: [{lift: -20}]}
          - {when: {has_own: [levitate, levitating]}, lift: 20}

locate-animals-or-plants:
  name: Locate Animals or Plants
  level: 2
  school: divination
  lists: [bard, druid, ranger]
  ritual: true
  components: [v, s, m]
  ai: never
  narrative: true

locate-object:
  name: Locate Object
  level: 2
  school: divination
  lists: [bard, cleric, druid, paladin, ranger, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  ai: never
  narrative: true

magic-mouth:
  name: Magic Mouth
  level: 2
  school: illusion
  lists: [bard, wizard]
  ritual: true
  takes: 1 minute
  range: 30
  components: [v, s, m]
  ai: never
  narrative: true

magic-weapon:
  name: Magic Weapon
  level: 2
  school: transmutation
  lists: [paladin, ranger, sorcerer, wizard]
  time: bonus-action
  range: 5
  components: [v, s]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  do:
    - apply:
        on_weapon: true
        ends_if: [recast]
        rolls: [{to: [attack], plus: {by_slot: &plus {2: "1", 3: "2", 6: "3"}}, when: &enchanted {matches_option: true, plain_weapon: true}}]
        extra_damage: [{by_slot: *plus, when: *enchanted}]

mind-spike:
  name: Mind Spike
  level: 2
  school: divination
  lists: [sorcerer, warlock, wizard]
  range: 120
  components: [s]
  concentration: true
  lasts: 1 hour
  target: {count: 1, seen: true}
  do:
    - save:
        ability: wis
        half: true
        damage: [{dice: 3d8, per_slot: 1d8, type: psychic}]
        fail: [{apply: {grants: [tracked]}}]

mirror-image:
  name: Mirror Image
  level: 2
  school: illusion
  lists: [bard, sorcerer, warlock, wizard]
  components: [v, s]
  lasts: 1 minute
  do:
    - apply:
        on: {to_be_hit: [{when: {not: {any: [{conditions: [blinded]}, {sees_truly: true}]}}, behave: mirror}]}

misty-step:
  name: Misty Step
  level: 2
  school: conjuration
  lists: [sorcerer, warlock, wizard]
  time: bonus-action
  range: 30
  components: [v]
  target: {space: true, seen: true}
  do: [{teleport: true}]

moonbeam:
  name: Moonbeam
  level: 2
  school: evocation
  lists: [druid]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: cylinder, size: 5, breadth: 40}
  do:
    - apply:
        tags: [light]
        gives: {moonbeam-move: {later: true, shifts: {feet: 60}}}
        area:
          light: dim
          enters_on_appearing: true
          inside:
            once_per_turn: true
            on:
              enter: &moonlight
                - save:
                    ability: con
                    half: true
                    damage: [{dice: 2d10, per_slot: 1d10, type: radiant}]
                    fail: [{apply: {id: true-form, forbids: [shape-shifting]}}]
              turn_end: *moonlight

pass-without-trace:
  name: Pass without Trace
  level: 2
  school: abjuration
  lists: [druid, ranger]
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  ai: never
  do: [{apply: {aura: {size: 30, when: {ally: true}, rolls: [{to: [check], add: "10", when: {skill: [stealth]}}]}}}]

phantasmal-force:
  name: Phantasmal Force
  level: 2
  school: illusion
  lists: [bard, sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  # The phantasm is a dangerous creature, which keeps beside its victim.
  target: {count: 1, seen: true}
  do:
    - save:
        ability: int
        fail:
          - apply:
              escape: [investigation]
              on: {source_turn_end: [{damage: [{dice: 2d8, type: psychic}]}]}

prayer-of-healing:
  name: Prayer of Healing
  level: 2
  school: abjuration
  lists: [cleric, paladin]
  takes: 10 minutes
  range: 30
  components: [v]
  target: {count: 5, or_self: true, only: {not: {has: [prayer-of-healing]}}}
  ai: never
  do:
    - heal: {dice: 2d8, per_slot: 1d8}
    - rest: true
    - apply: {lasts: 24 hours, tags: [undispellable]}

protection-from-poison:
  name: Protection from Poison
  level: 2
  school: abjuration
  lists: [cleric, druid, paladin, ranger]
  range: 5
  components: [v, s]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  do:
    - cure: [poisoned]
    - apply: {resist: [poison], rolls: [{to: [save], advantage: true, when: {against: [poisoned]}}]}

ray-of-enfeeblement:
  name: Ray of Enfeeblement
  level: 2
  school: necromancy
  lists: [warlock, wizard]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1}
  do:
    - save:
        ability: con
        fail:
          - apply:
              rolls: [{to: [attack, save, check], disadvantage: true, when: {ability: [str]}}]
              less_damage: 1d8
              save_ends: con
        pass:
          - apply:
              id: ray-of-enfeeblement-glance
              lasts: start of source's next turn
              rolls: [{to: [attack], disadvantage: true, once: true}]

rope-trick:
  name: Rope Trick
  level: 2
  school: transmutation
  lists: [wizard]
  range: 5
  components: [v, s, m]
  lasts: 1 hour
  # Whoever is in or beside the rope's square can climb it.
  target: {shape: around, size: 5}
  ai: never
  do:
    - apply:
        area:
          only: {largest: medium}
          inside:
            gives:
              rope-trick-climb:
                time: free
                requires: {not: {any: [{has: [up-the-rope]}, {conditions: [grappled, restrained]}]}}
                ai: never
                do:
                  - apply:
                      id: up-the-rope
                      away: true
                      forbids: [movement]
                      gives: {rope-trick-descend: {time: free, ai: never, do: [{end: true}]}}

scorching-ray:
  name: Scorching Ray
  level: 2
  school: evocation
  lists: [sorcerer, wizard]
  range: 120
  components: [v, s]
  target: {count: 3, per_slot: 1, repeats: true}
  do: [{attack: {damage: [{dice: 2d6, type: fire}]}}]

see-invisibility:
  name: See Invisibility
  level: 2
  school: divination
  lists: [bard, sorcerer, wizard]
  components: [v, s, m]
  lasts: 1 hour
  do: [{apply: {grants: [sees-invisible]}}]

shatter:
  name: Shatter
  level: 2
  school: evocation
  lists: [bard, sorcerer, wizard]
  range: 60
  components: [v, s, m]
  target: {shape: sphere, size: 10}
  do: [{save: {ability: con, half: true, disadvantage: {type: [construct]}, damage: [{dice: 3d8, per_slot: 1d8, type: thunder}]}}]

shining-smite:
  name: Shining Smite
  level: 2
  school: transmutation
  lists: [paladin]
  time: bonus-action
  components: [v]
  concentration: true
  lasts: 1 minute
  triggers: [{on: hits, when: {weapon: [melee]}}]
  extra_damage: [{dice: 2d6, per_slot: 1d6, type: radiant}]
  do:
    - apply:
        tags: [light]
        aura: {size: 5, light: true}
        rolls: [{to: [attacked], advantage: true}]
        forbids: [invisibility]

silence:
  name: Silence
  level: 2
  school: illusion
  lists: [bard, cleric, ranger]
  ritual: true
  range: 120
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {shape: sphere, size: 20}
  do:
    - apply: {area: {inside: {immune: [thunder], forbids: [verbal-spells]}}}
    # Apart, so that one who cannot be Deafened is silenced all the same.
    - apply: {id: silence-deafness, area: {inside: {conditions: [deafened]}}}

spider-climb:
  name: Spider Climb
  level: 2
  school: transmutation
  lists: [sorcerer, warlock, wizard]
  range: 5
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, per_slot: 1, or_self: true}
  ai: never
  narrative: true

spike-growth:
  name: Spike Growth
  level: 2
  school: transmutation
  lists: [druid, ranger]
  range: 150
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  # Only the ground of the Sphere.
  target: {shape: cylinder, size: 20, breadth: 5}
  do:
    - apply:
        area:
          difficult: true
          inside:
            on:
              moves: &spikes [{damage: [{dice: 2d4, type: piercing}]}]
              is_moved: *spikes

spiritual-weapon:
  name: Spiritual Weapon
  level: 2
  school: evocation
  lists: [cleric]
  time: bonus-action
  range: 60
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {shape: around, size: 5, count: 1}
  do:
    - apply:
        area: {}
        gives:
          spiritual-weapon-attack:
            time: bonus-action
            later: true
            shifts: {feet: 20}
            target: {count: 1}
            do: [&smite {attack: {melee: true, damage: [{dice: 1d8, per_slot: 1d8, plus_modifier: true, type: force}]}}]
    - *smite

suggestion:
  name: Suggestion
  level: 2
  school: enchantment
  lists: [bard, sorcerer, warlock, wizard]
  range: 30
  components: [v, m]
  concentration: true
  lasts: 8 hours
  target: {count: 1, seen: true, only: {not: {conditions: [deafened]}}}
  options: [stand-aside, leave, other]
  do:
    - save:
        ability: wis
        fail:
          - apply:
              conditions: [charmed]
              ends_if: [betrayed]
              on:
                turn_start:
                  - {when: {chosen: stand-aside, conditions: [charmed]}, behave: idle}
                  - {when: {chosen: leave, conditions: [charmed]}, behave: retreat}
          - when: {has_own: [suggestion]}
            do:
              - when: {chosen: other}
                ask: what the target does about it
                else:
                  - apply:
                      id: suggestion-truce
                      when: {has_own: [suggestion]}
                      suspended_by: [calm-emotions]
                      ends_if: [betrayed]
                      forbids: [attacks, opportunity-attacks]

warding-bond:
  name: Warding Bond
  level: 2
  school: abjuration
  lists: [cleric, paladin]
  range: 5
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, only: {ally: true, not: {is_self: true}}}
  do:
    - &unbind {remove: [warding-bond]}
    - release: [warding-bond]
    - {to: source, do: [*unbind]}
    - apply:
        ac: 1
        rolls: [{to: [save], add: "1"}]
        resist: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
        ends_if: [recast, source-drops, source-gone]
        ends_beyond: 60
        on: {damaged: [{when: {hurt: true}, to: source, lose: {taken: true}}]}

web:
  name: Web
  level: 2
  school: conjuration
  lists: [sorcerer, wizard]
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

zone-of-truth:
  name: Zone of Truth
  level: 2
  school: enchantment
  lists: [bard, cleric, paladin]
  range: 60
  components: [v, s]
  lasts: 10 minutes
  target: {shape: sphere, size: 15}
  ai: never
  narrative: true
