paladin-1: &paladin
  class: paladin
  level: 1
  species: dragonborn
  background: soldier
  abilities: {str: 17, dex: 10, con: 14, int: 8, wis: 12, cha: 14}
  skills: [insight, persuasion]
  masteries: [longsword, javelin]
  features: ["draconic-ancestry:fire"]
  spells: [bless, heroism]
  equipment: [longsword, shield, javelin, javelin, javelin, javelin, chain-mail]

paladin-5: &devoted
  <<: *paladin
  level: 5
  subclass: oath-of-devotion
  abilities: {str: 18, dex: 10, con: 14, int: 8, wis: 12, cha: 15}
  feats: [defense]
  spells: [bless, heroism, command, cure-wounds, searing-smite, lesser-restoration]
  equipment: [longsword, shield, javelin, javelin, javelin, javelin, splint-armor, potion-of-healing]

paladin-10:
  <<: *devoted
  level: 10
  abilities: {str: 18, dex: 10, con: 14, int: 8, wis: 12, cha: 17}
  spells: [bless, heroism, command, cure-wounds, searing-smite, lesser-restoration, shining-smite, remove-curse, revivify]
  equipment: [longsword, shield, javelin, javelin, javelin, javelin, plate-armor, potion-of-healing, potion-of-healing]
