# Stat blocks of SRD 5.2.1. Abilities run str, dex, con, int, wis, cha.
# `unenforced` names what the engine does not apply; views repeat it.

bandit:
  name: Bandit
  size: medium
  ac: 12
  hp: 11
  initiative: 1
  speed: 30
  abilities: [11, 12, 12, 10, 10, 10]
  proficiency: 2
  attacks:
    - {id: scimitar, bonus: 3, reach: 5, damage: 1d6+1, type: slashing}
    - {id: light-crossbow, bonus: 3, range: [80, 320], damage: 1d8+1, type: piercing}

goblin-warrior:
  name: Goblin Warrior
  size: small
  ac: 15
  hp: 10
  initiative: 2
  speed: 30
  abilities: [8, 15, 10, 10, 8, 8]
  proficiency: 2
  attacks:
    - {id: scimitar, bonus: 4, reach: 5, damage: 1d6+2, type: slashing, with_advantage: 1d4}
    - {id: shortbow, bonus: 4, range: [80, 320], damage: 1d6+2, type: piercing, with_advantage: 1d4}
  unenforced: [nimble-escape]

ogre:
  name: Ogre
  size: large
  ac: 11
  hp: 68
  initiative: -1
  speed: 40
  abilities: [19, 8, 16, 5, 7, 7]
  proficiency: 2
  attacks:
    - {id: greatclub, bonus: 6, reach: 5, damage: 2d8+4, type: bludgeoning}
    - {id: javelin, bonus: 6, reach: 5, range: [30, 120], damage: 2d6+4, type: piercing}
  unenforced: [javelin-supply]

skeleton:
  name: Skeleton
  size: medium
  ac: 14
  hp: 13
  initiative: 3
  speed: 30
  abilities: [10, 16, 15, 6, 8, 5]
  proficiency: 2
  vulnerabilities: [bludgeoning]
  immunities: [poison]
  attacks:
    - {id: shortsword, bonus: 5, reach: 5, damage: 1d6+3, type: piercing}
    - {id: shortbow, bonus: 5, range: [80, 320], damage: 1d6+3, type: piercing}

wolf:
  name: Wolf
  size: medium
  ac: 12
  hp: 11
  initiative: 2
  speed: 40
  abilities: [14, 15, 12, 3, 12, 6]
  proficiency: 2
  advantage_with_ally: pack-tactics
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: 1d6+2, type: piercing, inflicts: {condition: prone, largest: medium}}
