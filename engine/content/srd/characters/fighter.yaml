fighter-1: &fighter
  class: fighter
  level: 1
  species: human
  background: soldier
  abilities: {str: 17, dex: 13, con: 15, int: 8, wis: 12, cha: 10}
  skills: [perception, survival, insight]
  masteries: [greatsword, flail, javelin]
  feats: [alert, defense]
  equipment: [greatsword, flail, javelin, javelin, javelin, javelin, chain-mail]

fighter-5: &champion
  <<: *fighter
  level: 5
  subclass: champion
  abilities: {str: 18, dex: 13, con: 16, int: 8, wis: 12, cha: 10}
  masteries: [greatsword, flail, javelin, longbow]
  equipment: [greatsword, flail, javelin, javelin, longbow, arrows, splint-armor, potion-of-healing]

fighter-10:
  <<: *champion
  level: 10
  abilities: {str: 20, dex: 13, con: 18, int: 8, wis: 12, cha: 10}
  masteries: [greatsword, maul, flail, javelin, longbow]
  feats: [alert, defense, great-weapon-fighting]
  equipment: [greatsword, maul, javelin, javelin, longbow, arrows, plate-armor, potion-of-healing, potion-of-healing]
