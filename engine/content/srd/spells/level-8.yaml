# Level 8 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

animal-shapes:
  name: Animal Shapes
  level: 8
  school: transmutation
  lists: [druid]
  range: 30
  components: [v, s]
  lasts: 24 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

antimagic-field:
  name: Antimagic Field
  level: 8
  school: abjuration
  lists: [cleric, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  ai: never
  unenforced: [the whole spell]

antipathy-sympathy:
  name: Antipathy/Sympathy
  level: 8
  school: enchantment
  lists: [bard, druid, wizard]
  takes: 1 hour
  range: 60
  components: [v, s, m]
  lasts: 10 days
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

befuddlement:
  name: Befuddlement
  level: 8
  school: enchantment
  lists: [bard, druid, warlock, wizard]
  range: 150
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

clone:
  name: Clone
  level: 8
  school: necromancy
  lists: [wizard]
  takes: 1 hour
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

control-weather:
  name: Control Weather
  level: 8
  school: transmutation
  lists: [cleric, druid, wizard]
  takes: 10 minutes
  components: [v, s, m]
  concentration: true
  lasts: 8 hours
  ai: never
  unenforced: [the whole spell]

demiplane:
  name: Demiplane
  level: 8
  school: conjuration
  lists: [sorcerer, warlock, wizard]
  range: 60
  components: [s]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

dominate-monster:
  name: Dominate Monster
  level: 8
  school: enchantment
  lists: [bard, sorcerer, warlock, wizard]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

earthquake:
  name: Earthquake
  level: 8
  school: transmutation
  lists: [cleric, druid, sorcerer]
  range: 500
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

glibness:
  name: Glibness
  level: 8
  school: enchantment
  lists: [bard, warlock]
  components: [v]
  lasts: 1 hour
  ai: never
  unenforced: [the whole spell]

holy-aura:
  name: Holy Aura
  level: 8
  school: abjuration
  lists: [cleric]
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

incendiary-cloud:
  name: Incendiary Cloud
  level: 8
  school: conjuration
  lists: [druid, sorcerer, wizard]
  range: 150
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

maze:
  name: Maze
  level: 8
  school: conjuration
  lists: [wizard]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

mind-blank:
  name: Mind Blank
  level: 8
  school: abjuration
  lists: [bard, wizard]
  range: 5
  components: [v, s]
  lasts: 24 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

power-word-stun:
  name: Power Word Stun
  level: 8
  school: enchantment
  lists: [bard, sorcerer, warlock, wizard]
  range: 60
  components: [v]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

sunburst:
  name: Sunburst
  level: 8
  school: evocation
  lists: [cleric, druid, sorcerer, wizard]
  range: 150
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

tsunami:
  name: Tsunami
  level: 8
  school: conjuration
  lists: [druid]
  takes: 1 minute
  range: 5280
  components: [v, s]
  concentration: true
  lasts: 6 rounds
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]
