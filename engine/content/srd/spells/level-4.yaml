# Level 4 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

arcane-eye:
  name: Arcane Eye
  level: 4
  school: divination
  lists: [wizard]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

aura-of-life:
  name: Aura of Life
  level: 4
  school: abjuration
  lists: [cleric, paladin]
  components: [v]
  concentration: true
  lasts: 10 minutes
  ai: never
  unenforced: [the whole spell]

banishment:
  name: Banishment
  level: 4
  school: abjuration
  lists: [cleric, paladin, sorcerer, warlock, wizard]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

black-tentacles:
  name: Black Tentacles
  level: 4
  school: conjuration
  lists: [wizard]
  range: 90
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

blight:
  name: Blight
  level: 4
  school: necromancy
  lists: [druid, sorcerer, warlock, wizard]
  range: 30
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

charm-monster:
  name: Charm Monster
  level: 4
  school: enchantment
  lists: [bard, druid, sorcerer, warlock, wizard]
  range: 30
  components: [v, s]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

compulsion:
  name: Compulsion
  level: 4
  school: enchantment
  lists: [bard]
  range: 30
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

confusion:
  name: Confusion
  level: 4
  school: enchantment
  lists: [bard, druid, sorcerer, wizard]
  range: 90
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

conjure-minor-elementals:
  name: Conjure Minor Elementals
  level: 4
  school: conjuration
  lists: [druid, wizard]
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  ai: never
  unenforced: [the whole spell]

conjure-woodland-beings:
  name: Conjure Woodland Beings
  level: 4
  school: conjuration
  lists: [druid, ranger]
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  ai: never
  unenforced: [the whole spell]

control-water:
  name: Control Water
  level: 4
  school: transmutation
  lists: [cleric, druid, wizard]
  range: 300
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

death-ward:
  name: Death Ward
  level: 4
  school: abjuration
  lists: [cleric, paladin]
  range: 5
  components: [v, s]
  lasts: 8 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

dimension-door:
  name: Dimension Door
  level: 4
  school: conjuration
  lists: [bard, sorcerer, warlock, wizard]
  range: 500
  components: [v]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

divination:
  name: Divination
  level: 4
  school: divination
  lists: [cleric, druid, wizard]
  ritual: true
  components: [v, s, m]
  ai: never
  unenforced: [the whole spell]

dominate-beast:
  name: Dominate Beast
  level: 4
  school: enchantment
  lists: [druid, ranger, sorcerer]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

fabricate:
  name: Fabricate
  level: 4
  school: transmutation
  lists: [wizard]
  takes: 10 minutes
  range: 120
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

faithful-hound:
  name: Faithful Hound
  level: 4
  school: conjuration
  lists: [wizard]
  range: 30
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

fire-shield:
  name: Fire Shield
  level: 4
  school: evocation
  lists: [druid, sorcerer, wizard]
  components: [v, s, m]
  lasts: 10 minutes
  ai: never
  unenforced: [the whole spell]

freedom-of-movement:
  name: Freedom of Movement
  level: 4
  school: abjuration
  lists: [bard, cleric, druid, ranger]
  range: 5
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

giant-insect:
  name: Giant Insect
  level: 4
  school: conjuration
  lists: [druid]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

greater-invisibility:
  name: Greater Invisibility
  level: 4
  school: illusion
  lists: [bard, sorcerer, wizard]
  range: 5
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

guardian-of-faith:
  name: Guardian of Faith
  level: 4
  school: conjuration
  lists: [cleric]
  range: 30
  components: [v]
  lasts: 8 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

hallucinatory-terrain:
  name: Hallucinatory Terrain
  level: 4
  school: illusion
  lists: [bard, druid, warlock, wizard]
  takes: 10 minutes
  range: 300
  components: [v, s, m]
  lasts: 24 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

ice-storm:
  name: Ice Storm
  level: 4
  school: evocation
  lists: [druid, sorcerer, wizard]
  range: 300
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

locate-creature:
  name: Locate Creature
  level: 4
  school: divination
  lists: [bard, cleric, druid, paladin, ranger, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  ai: never
  unenforced: [the whole spell]

phantasmal-killer:
  name: Phantasmal Killer
  level: 4
  school: illusion
  lists: [bard, wizard]
  range: 120
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

polymorph:
  name: Polymorph
  level: 4
  school: transmutation
  lists: [bard, druid, sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

private-sanctum:
  name: Private Sanctum
  level: 4
  school: abjuration
  lists: [wizard]
  takes: 10 minutes
  range: 120
  components: [v, s, m]
  lasts: 24 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

resilient-sphere:
  name: Resilient Sphere
  level: 4
  school: abjuration
  lists: [wizard]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

secret-chest:
  name: Secret Chest
  level: 4
  school: conjuration
  lists: [wizard]
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

stone-shape:
  name: Stone Shape
  level: 4
  school: transmutation
  lists: [cleric, druid, wizard]
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

stoneskin:
  name: Stoneskin
  level: 4
  school: transmutation
  lists: [druid, ranger, sorcerer, wizard]
  range: 5
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

vitriolic-sphere:
  name: Vitriolic Sphere
  level: 4
  school: evocation
  lists: [sorcerer, wizard]
  range: 150
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

wall-of-fire:
  name: Wall of Fire
  level: 4
  school: evocation
  lists: [druid, sorcerer, wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]
