barbarian-1: &barbarian
  class: barbarian
  level: 1
  species: orc
  background: soldier
  abilities: {str: 17, dex: 13, con: 15, int: 8, wis: 12, cha: 10}
  skills: [perception, survival]
  masteries: [greataxe, handaxe]
  equipment: [greataxe, handaxe, handaxe, handaxe, handaxe]

barbarian-5: &berserker
  <<: *barbarian
  level: 5
  subclass: path-of-the-berserker
  abilities: {str: 18, dex: 14, con: 15, int: 8, wis: 12, cha: 10}
  skills: [perception, survival, animal-handling]
  masteries: [greataxe, handaxe, javelin]
  equipment: [greataxe, handaxe, handaxe, javelin, javelin, javelin, breastplate, potion-of-healing]

barbarian-10:
  <<: *berserker
  level: 10
  abilities: {str: 20, dex: 14, con: 15, int: 8, wis: 12, cha: 10}
  masteries: [greataxe, maul, handaxe, javelin]
  equipment: [greataxe, maul, handaxe, handaxe, javelin, javelin, javelin, half-plate-armor, potion-of-healing, potion-of-healing]
