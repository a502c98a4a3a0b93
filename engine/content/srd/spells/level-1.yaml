# Level 1 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

alarm:
  name: Alarm
  level: 1
  school: abjuration
  lists: [ranger, wizard]
  ritual: true
  takes: 1 minute
  range: 30
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

animal-friendship:
  name: Animal Friendship
  level: 1
  school: enchantment
  lists: [bard, druid, ranger]
  range: 30
  components: [v, s, m]
  lasts: 24 hours
  target: {count: 1, per_slot: 1, seen: true}
  do: [{save: {ability: wis, affects: {type: [beast]}, fail: [{apply: {conditions: [charmed], ends_if: [betrayed]}}]}}]

bane:
  name: Bane
  level: 1
  school: enchantment
  lists: [bard, cleric, warlock]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 3, per_slot: 1, seen: true}
  do: [{save: {ability: cha, fail: [{apply: {rolls: [{to: [attack, save], add: -1d4}]}}]}}]

bless:
  name: Bless
  level: 1
  school: enchantment
  lists: [cleric, paladin]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 3, per_slot: 1}
  do: [{apply: {rolls: [{to: [attack, save], add: 1d4}]}}]

burning-hands:
  name: Burning Hands
  level: 1
  school: evocation
  lists: [sorcerer, wizard]
  components: [v, s]
  target: {shape: cone, size: 15}
  do: [{save: {ability: dex, half: true, damage: [{dice: 3d6, per_slot: 1d6, type: fire}]}}]

charm-person:
  name: Charm Person
  level: 1
  school: enchantment
  lists: [bard, druid, sorcerer, warlock, wizard]
  range: 30
  components: [v, s]
  lasts: 1 hour
  target: {count: 1, per_slot: 1, seen: true}
  do:
    - save:
        ability: wis
        affects: {type: [humanoid]}
        advantage: {enemy: true}
        fail: [{apply: {conditions: [charmed], ends_if: [betrayed]}}]

chromatic-orb:
  name: Chromatic Orb
  level: 1
  school: evocation
  lists: [sorcerer, wizard]
  range: 90
  components: [v, s, m]
  target: {count: 1}
  do: [{attack: {leaps: 30, damage: [{dice: 3d8, per_slot: 1d8, types: [thunder, acid, cold, fire, lightning, poison]}]}}]

color-spray:
  name: Color Spray
  level: 1
  school: illusion
  lists: [bard, sorcerer, wizard]
  components: [v, s, m]
  target: {shape: cone, size: 15}
  do: [{save: {ability: con, fail: [{apply: {tags: [undispellable], conditions: [blinded], lasts: end of source's next turn}}]}}]

command:
  name: Command
  level: 1
  school: enchantment
  lists: [bard, cleric, paladin]
  range: 60
  components: [v]
  target: {count: 1, per_slot: 1, seen: true}
  options: [grovel, approach, drop, flee, halt]
  do:
    - save:
        ability: wis
        fail:
          - apply:
              lasts: end of target's next turn
              tags: [undispellable]
              on:
                turn_start:
                  - {when: {chosen: grovel}, condition: prone}
                  - {when: {chosen: drop}, drop: true}
                  - {when: {chosen: flee}, behave: retreat}
                  - {when: {chosen: approach}, behave: approach}
                  # One that cannot get there keeps its action.
                  - {when: {any: [{within: 5}, {not: {chosen: approach}}]}, behave: idle}

comprehend-languages:
  name: Comprehend Languages
  level: 1
  school: divination
  lists: [bard, sorcerer, warlock, wizard]
  ritual: true
  components: [v, s, m]
  lasts: 1 hour
  ai: never
  narrative: true

create-or-destroy-water:
  name: Create or Destroy Water
  level: 1
  school: transmutation
  lists: [cleric, druid]
  range: 30
  components: [v, s, m]
  target: {shape: cube, size: 30, per_slot: 5}
  options: [create, destroy]
  ai: never
  do:
    - {when: {chosen: create}, remove: [burning]}
    - {when: {chosen: destroy}, to: source, dispel: {tags: [fog]}}

cure-wounds:
  name: Cure Wounds
  level: 1
  school: abjuration
  lists: [bard, cleric, druid, paladin, ranger]
  range: 5
  components: [v, s]
  target: {count: 1}
  do: [{heal: {dice: 2d8, per_slot: 2d8, plus_modifier: true}}]

detect-evil-and-good:
  name: Detect Evil and Good
  level: 1
  school: divination
  lists: [cleric, paladin]
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  ai: never
  do:
    - apply:
        area:
          emanation: 30
          only: {enemy: true, type: [aberration, celestial, elemental, fey, fiend, undead]}
          enters_on_appearing: true
          inside: {forbids: [hiding], on: {enter: [{reveal: true}]}}

detect-magic:
  name: Detect Magic
  level: 1
  school: divination
  lists: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard]
  ritual: true
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  ai: never
  narrative: true

detect-poison-and-disease:
  name: Detect Poison and Disease
  level: 1
  school: divination
  lists: [cleric, druid, paladin, ranger]
  ritual: true
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  ai: never
  narrative: true

disguise-self:
  name: Disguise Self
  level: 1
  school: illusion
  lists: [bard, sorcerer, wizard]
  components: [v, s]
  lasts: 1 hour
  ai: never
  narrative: true

dissonant-whispers:
  name: Dissonant Whispers
  level: 1
  school: enchantment
  lists: [bard]
  range: 60
  components: [v]
  target: {count: 1, seen: true}
  do: [{save: {ability: wis, half: true, damage: [{dice: 3d6, per_slot: 1d6, type: psychic}], fail: [{flee: true}]}}]

divine-favor:
  name: Divine Favor
  level: 1
  school: transmutation
  lists: [paladin]
  time: bonus-action
  components: [v, s]
  lasts: 1 minute
  do: [{apply: {extra_damage: [{dice: 1d4, type: radiant, when: {wielded: true}}]}}]

divine-smite:
  name: Divine Smite
  level: 1
  school: evocation
  lists: [paladin]
  time: bonus-action
  triggers: [{on: hits, when: {weapon: [melee]}}]
  components: [v]
  extra_damage:
    - {dice: 2d8, per_slot: 1d8, type: radiant}
    - {dice: 1d8, type: radiant, when: {type: [fiend, undead]}}

ensnaring-strike:
  name: Ensnaring Strike
  level: 1
  school: conjuration
  lists: [ranger]
  time: bonus-action
  triggers: [{on: hits, when: {wielded: true}}]
  components: [v]
  concentration: true
  lasts: 1 minute
  do:
    - save:
        ability: str
        advantage: {smallest: large}
        fail:
          - apply:
              conditions: [restrained]
              rescue: {skills: [athletics], self: true}
              on: {turn_start: [{damage: [{dice: 1d6, per_slot: 1d6, type: piercing}]}]}

entangle:
  name: Entangle
  level: 1
  school: conjuration
  lists: [druid, ranger]
  range: 90
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {shape: cube, size: 20, breadth: 5}
  do:
    - apply: {area: {difficult: true}}
    - when: {not: {is_self: true}}
      save: {ability: str, fail: [{apply: {id: entangled, conditions: [restrained], escape: [athletics]}}]}

expeditious-retreat:
  name: Expeditious Retreat
  level: 1
  school: transmutation
  lists: [sorcerer, warlock, wizard]
  time: bonus-action
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  ai: never
  do:
    - take: [dash]
    - apply: {gives: {expeditious-dash: {time: bonus-action, bonus_actions: [dash]}}}

faerie-fire:
  name: Faerie Fire
  level: 1
  school: evocation
  lists: [bard, druid]
  range: 60
  components: [v]
  concentration: true
  lasts: 1 minute
  target: {shape: cube, size: 20}
  do:
    - save:
        ability: dex
        fail:
          - reveal: true
          - apply:
              tags: [light]
              aura: {size: 10, dim: true}
              forbids: [invisibility, hiding]
              rolls: [{to: [attacked], advantage: true, when: {sees_self: true}}]

false-life:
  name: False Life
  level: 1
  school: necromancy
  lists: [sorcerer, wizard]
  components: [v, s, m]
  do: [{temp_hp: {dice: 2d4+4, per_slot: "5"}}]

feather-fall:
  name: Feather Fall
  level: 1
  school: transmutation
  lists: [bard, sorcerer, wizard]
  time: reaction
  triggers: [{on: falls, helps: {ally: true}}]
  range: 60
  components: [v, m]
  lasts: 1 minute
  target: {count: 1, seen: true}
  do:
    # A fall takes no time here, so those who fall together are those who fall in one turn.
    - apply: &feathered {id: feather-fall, lasts: end of this turn, grants: [feather-light]}
    - {around: 120, when: {ally: true, airborne: true, within: 60, not: {has: [feather-fall]}}, first: 4, apply: *feathered}

find-familiar:
  name: Find Familiar
  level: 1
  school: conjuration
  lists: [wizard]
  ritual: true
  takes: 1 hour
  range: 10
  components: [v, s, m]
  target: {space: true}
  template: {types: [beast], cr: "0"}
  ai: never
  do:
    - spawn:
        serves: true
        sole: true
        rolls_initiative: true
        with:
          type: fey
          tags: [undispellable]
          forbids: [attacks]
          grants: [delivers]
          to_source: true
          gives:
            see-through-familiar:
              time: bonus-action
              ai: never
              do: [{to: bearer, apply: {id: familiar-eyes, lasts: start of source's next turn, ends_beyond: 100, grants: [lends-sight]}}]
            pocket-familiar:
              requires: {not: {keeps: [familiar-pocketed]}}
              ai: never
              do: [{to: bearer, apply: {id: familiar-pocketed, away: true, forbids: [actions, bonus-actions, reactions, movement]}}]
            recall-familiar:
              requires: {keeps: [familiar-pocketed]}
              range: 30
              target: {space: true}
              ai: never
              do: [{to: bearer, do: [{teleport: true}, {remove: [familiar-pocketed]}]}]
            release-familiar: {ai: never, do: [{to: bearer, depart: true}]}

floating-disk:
  name: Floating Disk
  level: 1
  school: conjuration
  lists: [wizard]
  ritual: true
  range: 30
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

fog-cloud:
  name: Fog Cloud
  level: 1
  school: conjuration
  lists: [druid, ranger, sorcerer, wizard]
  range: 120
  components: [v, s]
  concentration: true
  lasts: 1 hour
  target: {shape: sphere, size: 20, per_slot: 20}
  do: [{apply: {tags: [gas, fog], area: {obscures: heavily}}}]

goodberry:
  name: Goodberry
  level: 1
  school: conjuration
  lists: [druid, ranger]
  components: [v, s, m]
  lasts: 24 hours
  ai: never
  do: [{give: {item: goodberry, count: 10}}]

grease:
  name: Grease
  level: 1
  school: conjuration
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s, m]
  lasts: 1 minute
  target: {shape: cube, size: 10, breadth: 5}
  do:
    - apply:
        area:
          difficult: true
          only: {not: {airborne: true}}
          enters_on_appearing: true
          inside:
            on:
              enter: &slip [{save: {ability: dex, fail: [{condition: prone}]}}]
              turn_end: *slip

guiding-bolt:
  name: Guiding Bolt
  level: 1
  school: evocation
  lists: [cleric]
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
  school: abjuration
  lists: [bard, cleric, druid]
  time: bonus-action
  range: 60
  components: [v]
  target: {count: 1, seen: true}
  do: [{heal: {dice: 2d4, per_slot: 2d4, plus_modifier: true}}]

hellish-rebuke:
  name: Hellish Rebuke
  level: 1
  school: evocation
  lists: [warlock]
  time: reaction
  triggers: [{on: damaged, when: {hurt: true, not: {is_self: true}}, helps: {enemy: true}}]
  range: 60
  components: [v, s]
  target: {count: 1, seen: true}
  do: [{save: {ability: dex, half: true, damage: [{dice: 2d10, per_slot: 1d10, type: fire}]}}]

heroism:
  name: Heroism
  level: 1
  school: enchantment
  lists: [bard, paladin]
  range: 5
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, per_slot: 1, or_self: true, only: {ally: true}}
  do: [{apply: {immune_to: [frightened], on: {turn_start: [{temp_hp: {plus_modifier: true}}]}}}]

hex:
  name: Hex
  level: 1
  school: enchantment
  lists: [warlock]
  time: bonus-action
  range: 90
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  lasts_by_slot: {2: 4 hours, 3: 8 hours, 5: 24 hours}
  target: {count: 1, seen: true}
  options: [str, dex, con, int, wis, cha]
  do:
    - apply:
        tags: [curse]
        marks: [{dice: 1d6, type: necrotic}]
        rolls: [{to: [check], disadvantage: true, when: {matches_option: true}}]
        on:
          dies: &hexFreed
            - to: source
              become:
                id: hex-unbound
                gives:
                  move-hex: {time: bonus-action, later: true, range: 90, target: {count: 1, seen: true}, do: [{become: {id: hex}}]}
          damaged: [{when: {hp_at_most: 0}, do: *hexFreed}]

hideous-laughter:
  name: Hideous Laughter
  level: 1
  school: enchantment
  lists: [bard, warlock, wizard]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, per_slot: 1, seen: true}
  do:
    - save:
        ability: wis
        fail:
          - condition: prone
          - apply:
              conditions: [incapacitated]
              forbids: [standing]
              save_ends: wis
              on: {damaged: [{when: {hurt: true}, save: {ability: wis, advantage: {}, pass: [{end: true}]}}]}

hunters-mark:
  name: Hunter's Mark
  level: 1
  school: divination
  lists: [ranger]
  time: bonus-action
  range: 90
  components: [v]
  concentration: true
  lasts: 1 hour
  lasts_by_slot: {3: 8 hours, 5: 24 hours}
  target: {count: 1, seen: true}
  do:
    - apply:
        marks:
          - {dice: 1d6, type: force, when: {not: {self: {feature: foe-slayer}}}}
          - {dice: 1d10, type: force, when: {self: {feature: foe-slayer}}}
        on:
          ends: [{when: {reason: dispelled}, to: source, remove: [hunters-mark-pursuit]}]
          dies: &markFreed
            - to: source
              become:
                id: hunters-mark-unbound
                gives:
                  move-hunters-mark: {time: bonus-action, range: 90, target: {count: 1, seen: true}, do: [{become: {id: hunters-mark}}]}
          damaged: [{when: {hp_at_most: 0}, do: *markFreed}]
    - to: source
      apply:
        id: hunters-mark-pursuit
        rolls: [{to: [check], advantage: true, when: {reason: search, skill: [perception, survival], self: {keeps: [hunters-mark]}}}]

ice-knife:
  name: Ice Knife
  level: 1
  school: conjuration
  lists: [druid, sorcerer, wizard]
  range: 60
  components: [s, m]
  target: {count: 1}
  do:
    - attack: {damage: [{dice: 1d10, type: piercing}]}
    # The burst comes from the target's space, so cover from the caster is no help.
    - {around: 5, save: {ability: dex, ignores_cover: true, damage: [{dice: 2d6, per_slot: 1d6, type: cold}]}}

identify:
  name: Identify
  level: 1
  school: divination
  lists: [bard, wizard]
  ritual: true
  takes: 1 minute
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

illusory-script:
  name: Illusory Script
  level: 1
  school: illusion
  lists: [bard, warlock, wizard]
  ritual: true
  takes: 1 minute
  range: 5
  components: [s, m]
  lasts: 10 days
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

inflict-wounds:
  name: Inflict Wounds
  level: 1
  school: necromancy
  lists: [cleric]
  range: 5
  components: [v, s]
  target: {count: 1}
  do: [{save: {ability: con, half: true, damage: [{dice: 2d10, per_slot: 1d10, type: necrotic}]}}]

jump:
  name: Jump
  level: 1
  school: transmutation
  lists: [druid, ranger, sorcerer, wizard]
  time: bonus-action
  range: 5
  components: [v, s, m]
  lasts: 1 minute
  target: {count: 1, per_slot: 1, or_self: true, only: {ally: true}}
  ai: never
  do: [{apply: {gives: {long-jump: {time: free, once_per_turn: long-jump, move: {feet: 30, costs: 10, jump: true}, ai: never}}}}]

longstrider:
  name: Longstrider
  level: 1
  school: transmutation
  lists: [bard, druid, ranger, wizard]
  range: 5
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, per_slot: 1, or_self: true}
  ai: never
  do: [{apply: {speed: 10}}]

mage-armor:
  name: Mage Armor
  level: 1
  school: abjuration
  lists: [sorcerer, wizard]
  range: 5
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 1, only: {armor: [none], not: {enemy: true}}}
  do: [{apply: {base_ac: {base: 13, plus: [dex]}}}]

magic-missile:
  name: Magic Missile
  level: 1
  school: evocation
  lists: [sorcerer, wizard]
  range: 120
  components: [v, s]
  target: {count: 3, per_slot: 1, repeats: true, seen: true}
  do: [{damage: [{dice: 1d4+1, type: force}]}]

protection-from-evil-and-good:
  name: Protection from Evil and Good
  level: 1
  school: abjuration
  lists: [cleric, druid, paladin, warlock, wizard]
  range: 5
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true, only: {ally: true}}
  ai: never
  do:
    - apply:
        repels: {type: &otherworldly [aberration, celestial, elemental, fey, fiend, undead], any: [{against: [charmed, frightened]}, {activity: possession}]}
        rolls:
          - {to: [attacked], disadvantage: true, when: {type: *otherworldly}}
          - to: [save]
            advantage: true
            when:
              type: *otherworldly
              any: [{against: [charmed], self: {conditions: [charmed]}}, {against: [frightened], self: {conditions: [frightened]}}]

purify-food-and-drink:
  name: Purify Food and Drink
  level: 1
  school: transmutation
  lists: [cleric, druid, paladin]
  ritual: true
  range: 10
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

ray-of-sickness:
  name: Ray of Sickness
  level: 1
  school: necromancy
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s]
  target: {count: 1}
  do:
    - attack:
        damage: [{dice: 2d8, per_slot: 1d8, type: poison}]
        hit: [{apply: {tags: [undispellable], conditions: [poisoned], lasts: end of source's next turn}}]

sanctuary:
  name: Sanctuary
  level: 1
  school: abjuration
  lists: [cleric]
  time: bonus-action
  range: 30
  components: [v, s, m]
  lasts: 1 minute
  target: {count: 1, or_self: true}
  do:
    - apply:
        ends_if: [attacks, casts, deals-damage]
        on: {attacked: [{save: {ability: wis, fail: [{divert: true}]}}]}

searing-smite:
  name: Searing Smite
  level: 1
  school: evocation
  lists: [paladin]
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
  school: abjuration
  lists: [sorcerer, wizard]
  time: reaction
  triggers:
    - {on: is_hit, helps: {margin_below: 5}}
    - {on: targeted, when: {activity: magic-missile}}
  components: [v, s]
  lasts: start of source's next turn
  do: [{apply: {ac: 5, blocks: [magic-missile]}}]

shield-of-faith:
  name: Shield of Faith
  level: 1
  school: abjuration
  lists: [cleric, paladin]
  time: bonus-action
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  do: [{apply: {ac: 2}}]

silent-image:
  name: Silent Image
  level: 1
  school: illusion
  lists: [bard, sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {shape: cube, size: 15}
  ai: never
  do: [{apply: {area: {illusion: true}, gives: {move-silent-image: {shifts: {feet: 1000, within: 60}, ai: never}}}}]

sleep:
  name: Sleep
  level: 1
  school: enchantment
  lists: [bard, sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: sphere, size: 5, count: 99}
  do:
    - save:
        ability: wis
        affects: {not: {any: [{immune_to: [exhaustion]}, {feature: trance}, {tag: elf}]}}
        fail:
          - apply:
              conditions: [incapacitated]
              ends_if: [damaged]
              rescue: {}
              on:
                turn_end:
                  - save:
                      ability: wis
                      pass: [{end: true}]
                      fail: [{become: {id: asleep, conditions: [unconscious], ends_if: [damaged], rescue: {}}}]

speak-with-animals:
  name: Speak with Animals
  level: 1
  school: divination
  lists: [bard, druid, ranger, warlock]
  ritual: true
  components: [v, s]
  lasts: 10 minutes
  ai: never
  narrative: true

thunderwave:
  name: Thunderwave
  level: 1
  school: evocation
  lists: [bard, druid, sorcerer, wizard]
  components: [v, s]
  target: {shape: cube, size: 15, breadth: 15}
  do: [{save: {ability: con, half: true, damage: [{dice: 2d8, per_slot: 1d8, type: thunder}], fail: [{push: 10}]}}]

unseen-servant:
  name: Unseen Servant
  level: 1
  school: conjuration
  lists: [bard, warlock, wizard]
  ritual: true
  range: 60
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  narrative: true
