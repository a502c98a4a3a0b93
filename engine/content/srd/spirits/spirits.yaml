# Stat blocks that only a spell brings, and that take figures from it.

draconic-spirit:
  name: Draconic Spirit
  spirit: {level: 5, ac: 1, hp: 10}
  size: large
  type: dragon
  ac: 19
  hp: 50
  initiative: 2
  speed: 30
  fly: 60
  swim: 30
  abilities: [19, 14, 17, 10, 14, 14]
  senses: {blindsight: 30, darkvision: 60}
  resistances: [acid, cold, fire, lightning, poison]
  condition_immunities: [charmed, frightened, poisoned]
  options: [fire, acid, cold, lightning, poison]
  multiattack: [[rend], [rend], [breath-weapon]]
  or_multiattack:
    - {when: {level: 6}, slots: [[rend], [rend], [rend], [breath-weapon]]}
    - {when: {level: 8}, slots: [[rend], [rend], [rend], [rend], [breath-weapon]]}
  attacks:
    - {id: rend, reach: 10, damage: [{dice: 1d6+4, plus_level: true, type: piercing}]}
  actions:
    breath-weapon:
      name: Breath Weapon
      target: {shape: cone, size: 30}
      do: [{save: {ability: dex, half: true, damage: [{dice: 2d6, chosen_type: true}]}}]

giant-insect:
  name: Giant Insect
  spirit: {level: 4, ac: 1, hp: 10}
  size: large
  type: beast
  ac: 15
  hp: 30
  initiative: 1
  speed: 40
  climb: 40
  abilities: [17, 13, 15, 4, 14, 3]
  senses: {darkvision: 60}
  options: [spider, centipede, wasp]
  fly_by_option: {wasp: 40}
  multiattack: [&either [poison-jab, web-bolt], *either]
  or_multiattack:
    - {when: {level: 6}, slots: [*either, *either, *either]}
    - {when: {level: 8}, slots: [*either, *either, *either, *either]}
  attacks:
    - {id: poison-jab, reach: 10, damage: [{dice: 1d6+3, plus_level: true, type: piercing}, {dice: 1d4, type: poison}]}
    - id: web-bolt
      range: [60, 60]
      requires: {self: {option: spider}}
      damage: [{dice: 1d10+3, plus_level: true, type: bludgeoning}]
      hit: [{apply: {forbids: [movement], lasts: start of source's next turn}}]
  actions:
    venomous-spew:
      name: Venomous Spew
      time: bonus-action
      requires: {option: centipede}
      range: 10
      target: {count: 1, seen: true}
      do: [{save: {ability: con, fail: [{apply: {conditions: [poisoned], lasts: start of source's next turn}}]}}]
  narrative: [Spider Climb]

# An attack is weighed by its `dice`, and rolled `by_level`.
animated-object:
  name: Animated Object
  spirit: {level: 5}
  size: medium
  type: construct
  ac: 15
  hp: 10
  speed: 30
  abilities: [16, 10, 10, 3, 3, 1]
  senses: {blindsight: 30}
  immunities: [poison, psychic]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  attacks:
    - {id: slam, reach: 5, damage: [{dice: 1d4+3, by_level: {5: 1d4+3, 6: 2d4+3, 7: 3d4+3, 8: 4d4+3, 9: 5d4+3}, type: force}]}

large-animated-object:
  name: Large Animated Object
  spirit: {level: 5}
  size: large
  type: construct
  ac: 15
  hp: 20
  speed: 30
  abilities: [16, 10, 10, 3, 3, 1]
  senses: {blindsight: 30}
  immunities: [poison, psychic]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  attacks:
    - {id: slam, reach: 5, damage: [{dice: 2d6+3, by_level: {5: 2d6+3, 6: 3d6+3, 7: 4d6+3, 8: 5d6+3, 9: 6d6+3}, plus_modifier: true, type: force}]}

huge-animated-object:
  name: Huge Animated Object
  spirit: {level: 5}
  size: huge
  type: construct
  ac: 15
  hp: 40
  speed: 30
  abilities: [16, 10, 10, 3, 3, 1]
  senses: {blindsight: 30}
  immunities: [poison, psychic]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  attacks:
    - {id: slam, reach: 5, damage: [{dice: 2d12+3, by_level: {5: 2d12+3, 6: 3d12+3, 7: 4d12+3, 8: 5d12+3, 9: 6d12+3}, plus_modifier: true, type: force}]}
