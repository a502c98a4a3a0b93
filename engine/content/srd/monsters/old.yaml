# Stat blocks of SRD 5.2.1. Abilities run str, dex, con, int, wis, cha. `saves`
# and `skills` give the bonuses that differ from the ability's modifier.

bandit:
  name: Bandit
  size: medium
  type: humanoid
  ac: 12
  armor: light
  hp: 11
  hit_dice: 2d8+2
  initiative: 1
  speed: 30
  abilities: [11, 12, 12, 10, 10, 10]
  proficiency: 2
  xp: 25
  attacks:
    - {id: scimitar, bonus: 3, reach: 5, damage: [{dice: 1d6+1, type: slashing}]}
    - {id: light-crossbow, bonus: 3, range: [80, 320], damage: [{dice: 1d8+1, type: piercing}]}

ghoul:
  name: Ghoul
  size: medium
  type: undead
  ac: 12
  hp: 22
  hit_dice: 5d8
  initiative: 2
  speed: 30
  abilities: [13, 15, 10, 7, 10, 6]
  immunities: [poison]
  condition_immunities: [charmed, exhaustion, poisoned]
  senses: {darkvision: 60}
  proficiency: 2
  xp: 200
  multiattack: [[bite], [bite]]
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: piercing}, {dice: 1d6, type: necrotic}]}
    - id: claw
      bonus: 4
      reach: 5
      damage: [{dice: 1d4+2, type: slashing}]
      hit:
        - when: {not: {any: [{type: [undead]}, {tag: elf}]}}
          save: {ability: con, dc: 10, fail: [{apply: {conditions: [paralyzed], lasts: end of target's next turn}}]}

goblin-warrior:
  name: Goblin Warrior
  size: small
  type: fey
  tags: [goblinoid]
  ac: 15
  armor: light
  hp: 10
  hit_dice: 3d6
  initiative: 2
  speed: 30
  abilities: [8, 15, 10, 10, 8, 8]
  skills: {stealth: 6}
  senses: {darkvision: 60}
  proficiency: 2
  xp: 50
  features: [nimble-escape]
  attacks:
    - {id: scimitar, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: slashing}, {dice: 1d4, when: {advantage: true}}]}
    - {id: shortbow, bonus: 4, range: [80, 320], damage: [{dice: 1d6+2, type: piercing}, {dice: 1d4, when: {advantage: true}}]}

ogre:
  name: Ogre
  size: large
  type: giant
  ac: 11
  hp: 68
  hit_dice: 8d10+24
  initiative: -1
  speed: 40
  abilities: [19, 8, 16, 5, 7, 7]
  senses: {darkvision: 60}
  proficiency: 2
  xp: 450
  attacks:
    - {id: greatclub, bonus: 6, reach: 5, damage: [{dice: 2d8+4, type: bludgeoning}]}
    - {id: javelin, bonus: 6, reach: 5, range: [30, 120], supply: 3, damage: [{dice: 2d6+4, type: piercing}]}

red-dragon-wyrmling:
  name: Red Dragon Wyrmling
  size: medium
  type: dragon
  tags: [chromatic]
  ac: 17
  hp: 75
  hit_dice: 10d8+30
  initiative: 2
  speed: 30
  fly: 60
  abilities: [19, 10, 17, 12, 11, 15]
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: [fire]
  senses: {blindsight: 10, darkvision: 60}
  proficiency: 2
  xp: 1100
  unenforced: [climb-speed]
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 6, reach: 5, damage: [{dice: 1d10+4, type: slashing}, {dice: 1d6, type: fire}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: cone, size: 15}
      do: [{save: {ability: dex, dc: 13, half: true, damage: [{dice: 7d6, type: fire}]}}]

skeleton:
  name: Skeleton
  size: medium
  type: undead
  ac: 14
  hp: 13
  hit_dice: 2d8+4
  initiative: 3
  speed: 30
  abilities: [10, 16, 15, 6, 8, 5]
  vulnerabilities: [bludgeoning]
  immunities: [poison]
  condition_immunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  proficiency: 2
  xp: 50
  attacks:
    - {id: shortsword, bonus: 5, reach: 5, damage: [{dice: 1d6+3, type: piercing}]}
    - {id: shortbow, bonus: 5, range: [80, 320], damage: [{dice: 1d6+3, type: piercing}]}

wolf:
  name: Wolf
  size: medium
  type: beast
  ac: 12
  hp: 11
  hit_dice: 2d8+2
  initiative: 2
  speed: 40
  abilities: [14, 15, 12, 3, 12, 6]
  skills: {perception: 5, stealth: 4}
  senses: {darkvision: 60}
  proficiency: 2
  xp: 50
  features: [pack-tactics]
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: piercing}], hit: [{condition: prone, when: {largest: medium}}]}
