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
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

conjure-celestial:
  name: Conjure Celestial
  level: 7
  school: conjuration
  lists: [cleric]
  range: 90
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

delayed-blast-fireball:
  name: Delayed Blast Fireball
  level: 7
  school: evocation
  lists: [sorcerer, wizard]
  range: 150
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

divine-word:
  name: Divine Word
  level: 7
  school: evocation
  lists: [cleric]
  time: bonus-action
  range: 30
  components: [v]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

etherealness:
  name: Etherealness
  level: 7
  school: conjuration
  lists: [bard, cleric, sorcerer, warlock, wizard]
  components: [v, s]
  lasts: 8 hours
  ai: never
  unenforced: [the whole spell]

finger-of-death:
  name: Finger of Death
  level: 7
  school: necromancy
  lists: [sorcerer, warlock, wizard]
  range: 60
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

fire-storm:
  name: Fire Storm
  level: 7
  school: evocation
  lists: [cleric, druid, sorcerer]
  range: 150
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

forcecage:
  name: Forcecage
  level: 7
  school: evocation
  lists: [bard, warlock, wizard]
  range: 100
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

magnificent-mansion:
  name: Magnificent Mansion
  level: 7
  school: conjuration
  lists: [bard, wizard]
  takes: 1 minute
  range: 300
  components: [v, s, m]
  lasts: 24 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

mirage-arcane:
  name: Mirage Arcane
  level: 7
  school: illusion
  lists: [bard, druid, wizard]
  takes: 10 minutes
  range: 5280
  components: [v, s]
  lasts: 10 days
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

plane-shift:
  name: Plane Shift
  level: 7
  school: conjuration
  lists: [cleric, druid, sorcerer, warlock, wizard]
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

prismatic-spray:
  name: Prismatic Spray
  level: 7
  school: evocation
  lists: [bard, sorcerer, wizard]
  components: [v, s]
  ai: never
  unenforced: [the whole spell]

project-image:
  name: Project Image
  level: 7
  school: illusion
  lists: [bard, wizard]
  range: 5280
  components: [v, s, m]
  concentration: true
  lasts: 1 day
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  unenforced: [the whole spell]

resurrection:
  name: Resurrection
  level: 7
  school: necromancy
  lists: [bard, cleric]
  takes: 1 hour
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

reverse-gravity:
  name: Reverse Gravity
  level: 7
  school: transmutation
  lists: [druid, sorcerer, wizard]
  range: 100
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

sequester:
  name: Sequester
  level: 7
  school: transmutation
  lists: [wizard]
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  unenforced: [the whole spell]

symbol:
  name: Symbol
  level: 7
  school: abjuration
  lists: [bard, cleric, druid, wizard]
  takes: 1 minute
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

teleport:
  name: Teleport
  level: 7
  school: conjuration
  lists: [bard, sorcerer, wizard]
  range: 10
  components: [v]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]
