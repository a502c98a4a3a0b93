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
  unenforced: [the whole spell]

animal-friendship:
  name: Animal Friendship
  level: 1
  school: enchantment
  lists: [bard, druid, ranger]
  range: 30
  components: [v, s, m]
  lasts: 24 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

bane:
  name: Bane
  level: 1
  school: enchantment
  lists: [bard, cleric, warlock]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

chromatic-orb:
  name: Chromatic Orb
  level: 1
  school: evocation
  lists: [sorcerer, wizard]
  range: 90
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

color-spray:
  name: Color Spray
  level: 1
  school: illusion
  lists: [bard, sorcerer, wizard]
  components: [v, s, m]
  ai: never
  unenforced: [the whole spell]

command:
  name: Command
  level: 1
  school: enchantment
  lists: [bard, cleric, paladin]
  range: 60
  components: [v]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

comprehend-languages:
  name: Comprehend Languages
  level: 1
  school: divination
  lists: [bard, sorcerer, warlock, wizard]
  ritual: true
  components: [v, s, m]
  lasts: 1 hour
  ai: never
  unenforced: [the whole spell]

create-or-destroy-water:
  name: Create or Destroy Water
  level: 1
  school: transmutation
  lists: [cleric, druid]
  range: 30
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  unenforced: [the whole spell]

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
  unenforced: [the whole spell]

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
  unenforced: [the whole spell]

disguise-self:
  name: Disguise Self
  level: 1
  school: illusion
  lists: [bard, sorcerer, wizard]
  components: [v, s]
  lasts: 1 hour
  ai: never
  unenforced: [the whole spell]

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
  ai: never
  unenforced: [the whole spell]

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
  components: [v]
  concentration: true
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

entangle:
  name: Entangle
  level: 1
  school: conjuration
  lists: [druid, ranger]
  range: 90
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  unenforced: [the whole spell]

faerie-fire:
  name: Faerie Fire
  level: 1
  school: evocation
  lists: [bard, druid]
  range: 60
  components: [v]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  range: 60
  components: [v, m]
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

find-familiar:
  name: Find Familiar
  level: 1
  school: conjuration
  lists: [wizard]
  ritual: true
  takes: 1 hour
  range: 10
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  unenforced: [the whole spell]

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
  do: [{apply: {area: {obscures: heavily}}}]

goodberry:
  name: Goodberry
  level: 1
  school: conjuration
  lists: [druid, ranger]
  components: [v, s, m]
  lasts: 24 hours
  ai: never
  unenforced: [the whole spell]

grease:
  name: Grease
  level: 1
  school: conjuration
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s, m]
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  range: 60
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

heroism:
  name: Heroism
  level: 1
  school: enchantment
  lists: [bard, paladin]
  range: 5
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

hideous-laughter:
  name: Hideous Laughter
  level: 1
  school: enchantment
  lists: [bard, warlock, wizard]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

ice-knife:
  name: Ice Knife
  level: 1
  school: conjuration
  lists: [druid, sorcerer, wizard]
  range: 60
  components: [s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  unenforced: [the whole spell]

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
  unenforced: [the whole spell]

inflict-wounds:
  name: Inflict Wounds
  level: 1
  school: necromancy
  lists: [cleric]
  range: 5
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

jump:
  name: Jump
  level: 1
  school: transmutation
  lists: [druid, ranger, sorcerer, wizard]
  time: bonus-action
  range: 5
  components: [v, s, m]
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

longstrider:
  name: Longstrider
  level: 1
  school: transmutation
  lists: [bard, druid, ranger, wizard]
  range: 5
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  unenforced: [the whole spell]

ray-of-sickness:
  name: Ray of Sickness
  level: 1
  school: necromancy
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  ai: never
  unenforced: [the whole spell]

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
  ai: never
  unenforced: [the whole spell]

silent-image:
  name: Silent Image
  level: 1
  school: illusion
  lists: [bard, sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

sleep:
  name: Sleep
  level: 1
  school: enchantment
  lists: [bard, sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

speak-with-animals:
  name: Speak with Animals
  level: 1
  school: divination
  lists: [bard, druid, ranger, warlock]
  ritual: true
  components: [v, s]
  lasts: 10 minutes
  ai: never
  unenforced: [the whole spell]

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
  unenforced: [the whole spell]
