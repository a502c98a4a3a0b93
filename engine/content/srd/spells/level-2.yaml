# Level 2 spells of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

acid-arrow:
  name: Acid Arrow
  level: 2
  school: evocation
  lists: [wizard]
  range: 90
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

aid:
  name: Aid
  level: 2
  school: abjuration
  lists: [bard, cleric, druid, paladin, ranger]
  range: 30
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 3}
  do: [{apply: {hp_max: {dice: "5", per_slot: "5"}}}]

alter-self:
  name: Alter Self
  level: 2
  school: transmutation
  lists: [sorcerer, wizard]
  components: [v, s]
  concentration: true
  lasts: 1 hour
  ai: never
  unenforced: [the whole spell]

animal-messenger:
  name: Animal Messenger
  level: 2
  school: enchantment
  lists: [bard, druid, ranger]
  ritual: true
  range: 30
  components: [v, s, m]
  lasts: 24 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

arcane-lock:
  name: Arcane Lock
  level: 2
  school: abjuration
  lists: [wizard]
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

arcanists-magic-aura:
  name: Arcanist's Magic Aura
  level: 2
  school: illusion
  lists: [wizard]
  range: 5
  components: [v, s, m]
  lasts: 24 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

augury:
  name: Augury
  level: 2
  school: divination
  lists: [cleric, druid, wizard]
  ritual: true
  takes: 1 minute
  components: [v, s, m]
  ai: never
  unenforced: [the whole spell]

barkskin:
  name: Barkskin
  level: 2
  school: transmutation
  lists: [druid, ranger]
  time: bonus-action
  range: 5
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

blindness-deafness:
  name: Blindness/Deafness
  level: 2
  school: transmutation
  lists: [bard, cleric, sorcerer, wizard]
  range: 120
  components: [v]
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

blur:
  name: Blur
  level: 2
  school: illusion
  lists: [sorcerer, wizard]
  components: [v]
  concentration: true
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

calm-emotions:
  name: Calm Emotions
  level: 2
  school: enchantment
  lists: [bard, cleric]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

continual-flame:
  name: Continual Flame
  level: 2
  school: evocation
  lists: [cleric, druid, wizard]
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

darkness:
  name: Darkness
  level: 2
  school: evocation
  lists: [sorcerer, warlock, wizard]
  range: 60
  components: [v, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

darkvision:
  name: Darkvision
  level: 2
  school: transmutation
  lists: [druid, ranger, sorcerer, wizard]
  range: 5
  components: [v, s, m]
  lasts: 8 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

detect-thoughts:
  name: Detect Thoughts
  level: 2
  school: divination
  lists: [bard, sorcerer, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

dragons-breath:
  name: Dragon's Breath
  level: 2
  school: transmutation
  lists: [sorcerer, wizard]
  time: bonus-action
  range: 5
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

enhance-ability:
  name: Enhance Ability
  level: 2
  school: transmutation
  lists: [bard, cleric, druid, ranger, sorcerer, wizard]
  range: 5
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

enlarge-reduce:
  name: Enlarge/Reduce
  level: 2
  school: transmutation
  lists: [bard, druid, sorcerer, wizard]
  range: 30
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

enthrall:
  name: Enthrall
  level: 2
  school: enchantment
  lists: [bard, warlock]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

find-steed:
  name: Find Steed
  level: 2
  school: conjuration
  lists: [paladin]
  range: 30
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

find-traps:
  name: Find Traps
  level: 2
  school: divination
  lists: [cleric, druid, ranger]
  range: 120
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

flame-blade:
  name: Flame Blade
  level: 2
  school: evocation
  lists: [druid, sorcerer]
  time: bonus-action
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  ai: never
  unenforced: [the whole spell]

flaming-sphere:
  name: Flaming Sphere
  level: 2
  school: conjuration
  lists: [druid, sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

gentle-repose:
  name: Gentle Repose
  level: 2
  school: necromancy
  lists: [cleric, paladin, wizard]
  ritual: true
  range: 5
  components: [v, s, m]
  lasts: 10 days
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

gust-of-wind:
  name: Gust of Wind
  level: 2
  school: evocation
  lists: [druid, ranger, sorcerer, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

heat-metal:
  name: Heat Metal
  level: 2
  school: transmutation
  lists: [bard, druid]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

hold-person:
  name: Hold Person
  level: 2
  school: enchantment
  lists: [bard, cleric, druid, sorcerer, warlock, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, per_slot: 1, seen: true}
  do:
    - save:
        ability: wis
        affects: {type: [humanoid]}
        fail:
          - apply:
              conditions: [paralyzed]
              on: {turn_end: [{save: {ability: wis, pass: [{end: true}]}}]}

invisibility:
  name: Invisibility
  level: 2
  school: illusion
  lists: [bard, sorcerer, warlock, wizard]
  range: 5
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

knock:
  name: Knock
  level: 2
  school: transmutation
  lists: [bard, sorcerer, wizard]
  range: 60
  components: [v]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

lesser-restoration:
  name: Lesser Restoration
  level: 2
  school: abjuration
  lists: [bard, cleric, druid, paladin, ranger]
  time: bonus-action
  range: 5
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

levitate:
  name: Levitate
  level: 2
  school: transmutation
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

locate-animals-or-plants:
  name: Locate Animals or Plants
  level: 2
  school: divination
  lists: [bard, druid, ranger]
  ritual: true
  components: [v, s, m]
  ai: never
  unenforced: [the whole spell]

locate-object:
  name: Locate Object
  level: 2
  school: divination
  lists: [bard, cleric, druid, paladin, ranger, wizard]
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  ai: never
  unenforced: [the whole spell]

magic-mouth:
  name: Magic Mouth
  level: 2
  school: illusion
  lists: [bard, wizard]
  ritual: true
  takes: 1 minute
  range: 30
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

magic-weapon:
  name: Magic Weapon
  level: 2
  school: transmutation
  lists: [paladin, ranger, sorcerer, wizard]
  time: bonus-action
  range: 5
  components: [v, s]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

mind-spike:
  name: Mind Spike
  level: 2
  school: divination
  lists: [sorcerer, warlock, wizard]
  range: 120
  components: [s]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

mirror-image:
  name: Mirror Image
  level: 2
  school: illusion
  lists: [bard, sorcerer, warlock, wizard]
  components: [v, s]
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

misty-step:
  name: Misty Step
  level: 2
  school: conjuration
  lists: [sorcerer, warlock, wizard]
  time: bonus-action
  range: 30
  components: [v]
  target: {space: true, seen: true}
  do: [{teleport: true}]

moonbeam:
  name: Moonbeam
  level: 2
  school: evocation
  lists: [druid]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: cylinder, size: 5, breadth: 40}
  unenforced: [moving the beam, its dim light, undoing shape-shifts]
  do:
    - apply:
        area:
          enters_on_appearing: true
          inside:
            once_per_turn: true
            on:
              enter: &moonlight [{save: {ability: con, half: true, damage: [{dice: 2d10, per_slot: 1d10, type: radiant}]}}]
              turn_end: *moonlight

pass-without-trace:
  name: Pass without Trace
  level: 2
  school: abjuration
  lists: [druid, ranger]
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  ai: never
  unenforced: [the whole spell]

phantasmal-force:
  name: Phantasmal Force
  level: 2
  school: illusion
  lists: [bard, sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

prayer-of-healing:
  name: Prayer of Healing
  level: 2
  school: abjuration
  lists: [cleric, paladin]
  takes: 10 minutes
  range: 30
  components: [v]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

protection-from-poison:
  name: Protection from Poison
  level: 2
  school: abjuration
  lists: [cleric, druid, paladin, ranger]
  range: 5
  components: [v, s]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

ray-of-enfeeblement:
  name: Ray of Enfeeblement
  level: 2
  school: necromancy
  lists: [warlock, wizard]
  range: 60
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

rope-trick:
  name: Rope Trick
  level: 2
  school: transmutation
  lists: [wizard]
  range: 5
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

scorching-ray:
  name: Scorching Ray
  level: 2
  school: evocation
  lists: [sorcerer, wizard]
  range: 120
  components: [v, s]
  target: {count: 3, per_slot: 1, repeats: true}
  do: [{attack: {damage: [{dice: 2d6, type: fire}]}}]

see-invisibility:
  name: See Invisibility
  level: 2
  school: divination
  lists: [bard, sorcerer, wizard]
  components: [v, s, m]
  lasts: 1 hour
  ai: never
  unenforced: [the whole spell]

shatter:
  name: Shatter
  level: 2
  school: evocation
  lists: [bard, sorcerer, wizard]
  range: 60
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

shining-smite:
  name: Shining Smite
  level: 2
  school: transmutation
  lists: [paladin]
  time: bonus-action
  components: [v]
  concentration: true
  lasts: 1 minute
  ai: never
  unenforced: [the whole spell]

silence:
  name: Silence
  level: 2
  school: illusion
  lists: [bard, cleric, ranger]
  ritual: true
  range: 120
  components: [v, s]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

spider-climb:
  name: Spider Climb
  level: 2
  school: transmutation
  lists: [sorcerer, warlock, wizard]
  range: 5
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

spike-growth:
  name: Spike Growth
  level: 2
  school: transmutation
  lists: [druid, ranger]
  range: 150
  components: [v, s, m]
  concentration: true
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

spiritual-weapon:
  name: Spiritual Weapon
  level: 2
  school: evocation
  lists: [cleric]
  time: bonus-action
  range: 60
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

suggestion:
  name: Suggestion
  level: 2
  school: enchantment
  lists: [bard, sorcerer, warlock, wizard]
  range: 30
  components: [v, m]
  concentration: true
  lasts: 8 hours
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

warding-bond:
  name: Warding Bond
  level: 2
  school: abjuration
  lists: [cleric, paladin]
  range: 5
  components: [v, s, m]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]

web:
  name: Web
  level: 2
  school: conjuration
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s, m]
  concentration: true
  lasts: 1 hour
  target: {shape: cube, size: 20, breadth: 5}
  do:
    - apply:
        web: true
        area:
          difficult: true
          obscures: lightly
          inside:
            once_per_turn: true
            on:
              enter: &stick
                - save:
                    ability: dex
                    fail: [{apply: {id: webbed, web: true, conditions: [restrained], escape: [athletics]}}]
              turn_start: *stick
          burns:
            id: burning-web
            lasts: 1 round
            area:
              inside:
                on: {turn_start: [{damage: [{dice: 2d4, type: fire}]}]}

zone-of-truth:
  name: Zone of Truth
  level: 2
  school: enchantment
  lists: [bard, cleric, paladin]
  range: 60
  components: [v, s]
  lasts: 10 minutes
  target: {count: 1, or_self: true}
  ai: never
  unenforced: [the whole spell]
