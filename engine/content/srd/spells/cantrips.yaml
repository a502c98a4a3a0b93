# Cantrips of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

acid-splash:
  name: Acid Splash
  school: evocation
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

chill-touch:
  name: Chill Touch
  school: necromancy
  lists: [sorcerer, warlock, wizard]
  range: 5
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

dancing-lights:
  name: Dancing Lights
  school: illusion
  lists: [bard, sorcerer, wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

druidcraft:
  name: Druidcraft
  school: transmutation
  lists: [druid]
  range: 30
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

eldritch-blast:
  name: Eldritch Blast
  school: evocation
  lists: [warlock]
  range: 120
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

elementalism:
  name: Elementalism
  school: transmutation
  lists: [druid, sorcerer, wizard]
  range: 30
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

fire-bolt:
  name: Fire Bolt
  school: evocation
  lists: [sorcerer, wizard]
  range: 120
  components: [v, s]
  target: {count: 1}
  do: [{attack: {damage: [{dice: 1d10, cantrip: true, type: fire}]}}]

guidance:
  name: Guidance
  school: divination
  lists: [cleric, druid]
  range: 5
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

light:
  name: Light
  school: evocation
  lists: [bard, cleric, sorcerer, wizard]
  range: 5
  components: [v, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

mage-hand:
  name: Mage Hand
  school: conjuration
  lists: [bard, sorcerer, warlock, wizard]
  range: 30
  components: [v, s]
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

mending:
  name: Mending
  school: transmutation
  lists: [bard, cleric, druid, sorcerer, wizard]
  takes: 1 minute
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

message:
  name: Message
  school: transmutation
  lists: [bard, druid, sorcerer, wizard]
  range: 120
  components: [s, m]
  lasts: 1 round
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

minor-illusion:
  name: Minor Illusion
  school: illusion
  lists: [bard, sorcerer, warlock, wizard]
  range: 30
  components: [s, m]
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

poison-spray:
  name: Poison Spray
  school: necromancy
  lists: [druid, sorcerer, warlock, wizard]
  range: 30
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

prestidigitation:
  name: Prestidigitation
  school: transmutation
  lists: [bard, sorcerer, warlock, wizard]
  range: 10
  components: [v, s]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

produce-flame:
  name: Produce Flame
  school: conjuration
  lists: [druid]
  time: bonus-action
  components: [v, s]
  lasts: 10 minutes
  ai: never
  unenforced: [the whole spell]

ray-of-frost:
  name: Ray of Frost
  school: evocation
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

resistance:
  name: Resistance
  school: abjuration
  lists: [cleric, druid]
  range: 5
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

sacred-flame:
  name: Sacred Flame
  school: evocation
  lists: [cleric]
  range: 60
  components: [v, s]
  target: {count: 1, seen: true}
  do: [{save: {ability: dex, ignores_cover: true, damage: [{dice: 1d8, cantrip: true, type: radiant}]}}]

shillelagh:
  name: Shillelagh
  school: transmutation
  lists: [druid]
  time: bonus-action
  components: [v, s, m]
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

shocking-grasp:
  name: Shocking Grasp
  school: evocation
  lists: [sorcerer, wizard]
  range: 5
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

sorcerous-burst:
  name: Sorcerous Burst
  school: evocation
  lists: [sorcerer]
  range: 120
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

spare-the-dying:
  name: Spare the Dying
  school: necromancy
  lists: [cleric, druid]
  range: 15
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

starry-wisp:
  name: Starry Wisp
  school: evocation
  lists: [bard, druid]
  range: 60
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

thaumaturgy:
  name: Thaumaturgy
  school: transmutation
  lists: [cleric]
  range: 30
  components: [v]
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

true-strike:
  name: True Strike
  school: divination
  lists: [bard, sorcerer, warlock, wizard]
  components: [s, m]
  ai: never
  unenforced: [the whole spell]

vicious-mockery:
  name: Vicious Mockery
  school: enchantment
  lists: [bard]
  range: 60
  components: [v]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]
