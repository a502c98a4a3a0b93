# Level 5 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

animate-objects:
  name: Animate Objects
  level: 5
  school: transmutation
  lists: [bard, sorcerer, wizard]
  range: 120
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

antilife-shell:
  name: Antilife Shell
  level: 5
  school: abjuration
  lists: [druid]
  components: [v, s]
  concentration: true
  lasts: 1 hour
  ai: never
  unenforced: [the whole spell]

arcane-hand:
  name: Arcane Hand
  level: 5
  school: evocation
  lists: [sorcerer, wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

awaken:
  name: Awaken
  level: 5
  school: transmutation
  lists: [bard, druid]
  takes: 8 hours
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

cloudkill:
  name: Cloudkill
  level: 5
  school: conjuration
  lists: [sorcerer, wizard]
  range: 120
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

commune:
  name: Commune
  level: 5
  school: divination
  lists: [cleric]
  ritual: true
  takes: 1 minute
  components: [v, s, m]
  lasts: 1 minute
  narrative: true

commune-with-nature:
  name: Commune with Nature
  level: 5
  school: divination
  lists: [druid, ranger]
  ritual: true
  takes: 1 minute
  components: [v, s]
  ai: never
  unenforced: [the whole spell]

cone-of-cold:
  name: Cone of Cold
  level: 5
  school: evocation
  lists: [druid, sorcerer, wizard]
  components: [v, s, m]
  ai: never
  unenforced: [the whole spell]

conjure-elemental:
  name: Conjure Elemental
  level: 5
  school: conjuration
  lists: [druid, wizard]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

contact-other-plane:
  name: Contact Other Plane
  level: 5
  school: divination
  lists: [warlock, wizard]
  ritual: true
  takes: 1 minute
  components: [v]
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

contagion:
  name: Contagion
  level: 5
  school: necromancy
  lists: [cleric, druid]
  range: 5
  components: [v, s]
  lasts: 7 days
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

creation:
  name: Creation
  level: 5
  school: illusion
  lists: [sorcerer, wizard]
  takes: 1 minute
  range: 30
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

dispel-evil-and-good:
  name: Dispel Evil and Good
  level: 5
  school: abjuration
  lists: [cleric, paladin]
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

dominate-person:
  name: Dominate Person
  level: 5
  school: enchantment
  lists: [bard, sorcerer, wizard]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

dream:
  name: Dream
  level: 5
  school: illusion
  lists: [bard, warlock, wizard]
  takes: 1 minute
  range: 5280
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

flame-strike:
  name: Flame Strike
  level: 5
  school: evocation
  lists: [cleric]
  range: 60
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

geas:
  name: Geas
  level: 5
  school: enchantment
  lists: [bard, cleric, druid, paladin, wizard]
  takes: 1 minute
  range: 60
  components: [v]
  lasts: 30 days
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

greater-restoration:
  name: Greater Restoration
  level: 5
  school: abjuration
  lists: [bard, cleric, druid, paladin, ranger]
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

hallow:
  name: Hallow
  level: 5
  school: abjuration
  lists: [cleric]
  takes: 24 hours
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

hold-monster:
  name: Hold Monster
  level: 5
  school: enchantment
  lists: [bard, sorcerer, warlock, wizard]
  range: 90
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

insect-plague:
  name: Insect Plague
  level: 5
  school: conjuration
  lists: [cleric, druid, sorcerer]
  range: 300
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

legend-lore:
  name: Legend Lore
  level: 5
  school: divination
  lists: [bard, cleric, wizard]
  takes: 10 minutes
  components: [v, s, m]
  ai: never
  unenforced: [the whole spell]

mass-cure-wounds:
  name: Mass Cure Wounds
  level: 5
  school: abjuration
  lists: [bard, cleric, druid]
  range: 60
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

mislead:
  name: Mislead
  level: 5
  school: illusion
  lists: [bard, warlock, wizard]
  components: [s]
  concentration: true
  lasts: 1 hour
  ai: never
  unenforced: [the whole spell]

modify-memory:
  name: Modify Memory
  level: 5
  school: enchantment
  lists: [bard, wizard]
  range: 30
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

passwall:
  name: Passwall
  level: 5
  school: transmutation
  lists: [wizard]
  range: 30
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

planar-binding:
  name: Planar Binding
  level: 5
  school: abjuration
  lists: [bard, cleric, druid, warlock, wizard]
  takes: 1 hour
  range: 60
  components: [v, s, m]
  lasts: 24 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

raise-dead:
  name: Raise Dead
  level: 5
  school: necromancy
  lists: [bard, cleric, paladin]
  takes: 1 hour
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

reincarnate:
  name: Reincarnate
  level: 5
  school: necromancy
  lists: [druid]
  takes: 1 hour
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

scrying:
  name: Scrying
  level: 5
  school: divination
  lists: [bard, cleric, druid, warlock, wizard]
  takes: 10 minutes
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  ai: never
  unenforced: [the whole spell]

seeming:
  name: Seeming
  level: 5
  school: illusion
  lists: [bard, sorcerer, wizard]
  range: 30
  components: [v, s]
  lasts: 8 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

summon-dragon:
  name: Summon Dragon
  level: 5
  school: conjuration
  lists: [wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

telekinesis:
  name: Telekinesis
  level: 5
  school: transmutation
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

telepathic-bond:
  name: Telepathic Bond
  level: 5
  school: divination
  lists: [bard, wizard]
  ritual: true
  range: 30
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

teleportation-circle:
  name: Teleportation Circle
  level: 5
  school: conjuration
  lists: [bard, sorcerer, warlock, wizard]
  takes: 1 minute
  range: 10
  components: [v, m]
  lasts: 1 round
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

tree-stride:
  name: Tree Stride
  level: 5
  school: conjuration
  lists: [druid, ranger]
  components: [v, s]
  concentration: true
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

wall-of-force:
  name: Wall of Force
  level: 5
  school: evocation
  lists: [wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

wall-of-stone:
  name: Wall of Stone
  level: 5
  school: evocation
  lists: [druid, sorcerer, wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]
