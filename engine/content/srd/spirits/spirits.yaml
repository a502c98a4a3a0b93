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
