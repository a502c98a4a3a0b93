# Level 3 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

animate-dead:
  name: Animate Dead
  level: 3
  school: necromancy
  lists: [cleric, wizard]
  takes: 1 minute
  range: 10
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

beacon-of-hope:
  name: Beacon of Hope
  level: 3
  school: abjuration
  lists: [cleric]
  range: 30
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

bestow-curse:
  name: Bestow Curse
  level: 3
  school: necromancy
  lists: [bard, cleric, wizard]
  range: 5
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

blink:
  name: Blink
  level: 3
  school: transmutation
  lists: [sorcerer, wizard]
  components: [v, s]
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

call-lightning:
  name: Call Lightning
  level: 3
  school: conjuration
  lists: [druid]
  range: 120
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

conjure-animals:
  name: Conjure Animals
  level: 3
  school: conjuration
  lists: [druid, ranger]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

daylight:
  name: Daylight
  level: 3
  school: evocation
  lists: [cleric, druid, paladin, ranger, sorcerer]
  range: 60
  components: [v, s]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

dispel-magic:
  name: Dispel Magic
  level: 3
  school: abjuration
  lists: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard]
  range: 120
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
                turn_start: [{behave: retreat}]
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
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

gaseous-form:
  name: Gaseous Form
  level: 3
  school: transmutation
  lists: [sorcerer, warlock, wizard]
  range: 5
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

glyph-of-warding:
  name: Glyph of Warding
  level: 3
  school: abjuration
  lists: [bard, cleric, wizard]
  takes: 1 hour
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

haste:
  name: Haste
  level: 3
  school: transmutation
  lists: [sorcerer, wizard]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

hypnotic-pattern:
  name: Hypnotic Pattern
  level: 3
  school: illusion
  lists: [bard, sorcerer, warlock, wizard]
  range: 120
  components: [s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

major-image:
  name: Major Image
  level: 3
  school: illusion
  lists: [bard, sorcerer, warlock, wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

mass-healing-word:
  name: Mass Healing Word
  level: 3
  school: abjuration
  lists: [bard, cleric]
  time: bonus-action
  range: 60
  components: [v]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

meld-into-stone:
  name: Meld into Stone
  level: 3
  school: transmutation
  lists: [cleric, druid, ranger]
  ritual: true
  range: 5
  components: [v, s]
  lasts: 8 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  unenforced: [the whole spell]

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
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

plant-growth:
  name: Plant Growth
  level: 3
  school: transmutation
  lists: [bard, druid, ranger]
  range: 150
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  ai: never
  unenforced: [the whole spell]

remove-curse:
  name: Remove Curse
  level: 3
  school: abjuration
  lists: [cleric, paladin, warlock, wizard]
  range: 5
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

revivify:
  name: Revivify
  level: 3
  school: necromancy
  lists: [cleric, druid, paladin, ranger]
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

sending:
  name: Sending
  level: 3
  school: divination
  lists: [bard, cleric, wizard]
  range: 5280
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

sleet-storm:
  name: Sleet Storm
  level: 3
  school: conjuration
  lists: [druid, sorcerer, wizard]
  range: 150
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

slow:
  name: Slow
  level: 3
  school: transmutation
  lists: [bard, sorcerer, wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

speak-with-dead:
  name: Speak with Dead
  level: 3
  school: necromancy
  lists: [bard, cleric, wizard]
  range: 10
  components: [v, s, m]
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

speak-with-plants:
  name: Speak with Plants
  level: 3
  school: transmutation
  lists: [bard, druid, ranger]
  components: [v, s]
  lasts: 10 minutes
  ai: never
  unenforced: [the whole spell]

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
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

tiny-hut:
  name: Tiny Hut
  level: 3
  school: evocation
  lists: [bard, wizard]
  ritual: true
  takes: 1 minute
  components: [v, s, m]
  lasts: 8 hours
  ai: never
  unenforced: [the whole spell]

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
  unenforced: [the whole spell]

vampiric-touch:
  name: Vampiric Touch
  level: 3
  school: necromancy
  lists: [sorcerer, warlock, wizard]
  components: [v, s]
  concentration: true
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

water-breathing:
  name: Water Breathing
  level: 3
  school: transmutation
  lists: [druid, ranger, sorcerer, wizard]
  ritual: true
  range: 30
  components: [v, s, m]
  lasts: 24 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

water-walk:
  name: Water Walk
  level: 3
  school: transmutation
  lists: [cleric, druid, ranger, sorcerer]
  ritual: true
  range: 30
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

wind-wall:
  name: Wind Wall
  level: 3
  school: evocation
  lists: [druid, ranger]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]
