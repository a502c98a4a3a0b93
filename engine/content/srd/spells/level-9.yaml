# Level 9 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

astral-projection:
  name: Astral Projection
  level: 9
  school: necromancy
  lists: [cleric, warlock, wizard]
  takes: 1 hour
  range: 10
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  ai: never
  unenforced: [the whole spell]

gate:
  name: Gate
  level: 9
  school: conjuration
  lists: [cleric, sorcerer, warlock, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

imprisonment:
  name: Imprisonment
  level: 9
  school: abjuration
  lists: [warlock, wizard]
  takes: 1 minute
  range: 30
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

mass-heal:
  name: Mass Heal
  level: 9
  school: abjuration
  lists: [cleric]
  range: 60
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

meteor-swarm:
  name: Meteor Swarm
  level: 9
  school: evocation
  lists: [sorcerer, wizard]
  range: 5280
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

power-word-heal:
  name: Power Word Heal
  level: 9
  school: enchantment
  lists: [bard, cleric]
  range: 60
  components: [v]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

power-word-kill:
  name: Power Word Kill
  level: 9
  school: enchantment
  lists: [bard, sorcerer, warlock, wizard]
  range: 60
  components: [v]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

prismatic-wall:
  name: Prismatic Wall
  level: 9
  school: abjuration
  lists: [bard, wizard]
  range: 60
  components: [v, s]
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

shapechange:
  name: Shapechange
  level: 9
  school: transmutation
  lists: [druid, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  ai: never
  unenforced: [the whole spell]

storm-of-vengeance:
  name: Storm of Vengeance
  level: 9
  school: conjuration
  lists: [druid]
  range: 5280
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

time-stop:
  name: Time Stop
  level: 9
  school: transmutation
  lists: [sorcerer, wizard]
  components: [v]
  ai: never
  unenforced: [the whole spell]

true-polymorph:
  name: True Polymorph
  level: 9
  school: transmutation
  lists: [bard, warlock, wizard]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

true-resurrection:
  name: True Resurrection
  level: 9
  school: necromancy
  lists: [cleric, druid]
  takes: 1 hour
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

weird:
  name: Weird
  level: 9
  school: illusion
  lists: [warlock, wizard]
  range: 120
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

wish:
  name: Wish
  level: 9
  school: conjuration
  lists: [sorcerer, wizard]
  components: [v]
  ai: never
  unenforced: [the whole spell]
