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
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

chain-lightning:
  name: Chain Lightning
  level: 6
  school: evocation
  lists: [sorcerer, wizard]
  range: 150
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

circle-of-death:
  name: Circle of Death
  level: 6
  school: necromancy
  lists: [sorcerer, warlock, wizard]
  range: 150
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

conjure-fey:
  name: Conjure Fey
  level: 6
  school: conjuration
  lists: [druid]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

contingency:
  name: Contingency
  level: 6
  school: abjuration
  lists: [wizard]
  takes: 10 minutes
  components: [v, s, m]
  lasts: 10 days
  ai: never
  unenforced: [the whole spell]

create-undead:
  name: Create Undead
  level: 6
  school: necromancy
  lists: [cleric, warlock, wizard]
  takes: 1 minute
  range: 10
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

disintegrate:
  name: Disintegrate
  level: 6
  school: transmutation
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

eyebite:
  name: Eyebite
  level: 6
  school: necromancy
  lists: [bard, sorcerer, warlock, wizard]
  components: [v, s]
  concentration: true
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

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
  unenforced: [the whole spell]

flesh-to-stone:
  name: Flesh to Stone
  level: 6
  school: transmutation
  lists: [druid, sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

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
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

freezing-sphere:
  name: Freezing Sphere
  level: 6
  school: evocation
  lists: [sorcerer, wizard]
  range: 300
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

globe-of-invulnerability:
  name: Globe of Invulnerability
  level: 6
  school: abjuration
  lists: [sorcerer, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

guards-and-wards:
  name: Guards and Wards
  level: 6
  school: abjuration
  lists: [bard, wizard]
  takes: 1 hour
  range: 5
  components: [v, s, m]
  lasts: 24 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

harm:
  name: Harm
  level: 6
  school: necromancy
  lists: [cleric]
  range: 60
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

heal:
  name: Heal
  level: 6
  school: abjuration
  lists: [cleric, druid]
  range: 60
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

heroes-feast:
  name: Heroes' Feast
  level: 6
  school: conjuration
  lists: [bard, cleric, druid]
  takes: 10 minutes
  components: [v, s, m]
  ai: never
  unenforced: [the whole spell]

instant-summons:
  name: Instant Summons
  level: 6
  school: conjuration
  lists: [wizard]
  ritual: true
  takes: 1 minute
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

irresistible-dance:
  name: Irresistible Dance
  level: 6
  school: enchantment
  lists: [bard, wizard]
  range: 30
  components: [v]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

magic-jar:
  name: Magic Jar
  level: 6
  school: necromancy
  lists: [wizard]
  takes: 1 minute
  components: [v, s, m]
  ai: never
  unenforced: [the whole spell]

mass-suggestion:
  name: Mass Suggestion
  level: 6
  school: enchantment
  lists: [bard, sorcerer, wizard]
  range: 60
  components: [v, m]
  lasts: 24 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

move-earth:
  name: Move Earth
  level: 6
  school: transmutation
  lists: [druid, sorcerer, wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 2 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

planar-ally:
  name: Planar Ally
  level: 6
  school: conjuration
  lists: [cleric]
  takes: 10 minutes
  range: 60
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

programmed-illusion:
  name: Programmed Illusion
  level: 6
  school: illusion
  lists: [bard, wizard]
  range: 120
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

sunbeam:
  name: Sunbeam
  level: 6
  school: evocation
  lists: [cleric, druid, sorcerer, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

transport-via-plants:
  name: Transport via Plants
  level: 6
  school: conjuration
  lists: [druid]
  range: 10
  components: [v, s]
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

true-seeing:
  name: True Seeing
  level: 6
  school: divination
  lists: [bard, cleric, sorcerer, warlock, wizard]
  range: 5
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

wall-of-ice:
  name: Wall of Ice
  level: 6
  school: evocation
  lists: [wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

wall-of-thorns:
  name: Wall of Thorns
  level: 6
  school: conjuration
  lists: [druid]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

wind-walk:
  name: Wind Walk
  level: 6
  school: transmutation
  lists: [druid]
  takes: 1 minute
  range: 30
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

word-of-recall:
  name: Word of Recall
  level: 6
  school: conjuration
  lists: [cleric]
  range: 5
  components: [v]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]
