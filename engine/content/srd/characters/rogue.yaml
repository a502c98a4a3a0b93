rogue-1: &rogue
  class: rogue
  level: 1
  species: halfling
  background: criminal
  abilities: {str: 8, dex: 17, con: 15, int: 12, wis: 13, cha: 10}
  skills: [acrobatics, deception, investigation, perception]
  expertise: [stealth, sleight-of-hand]
  masteries: [shortsword, dagger]
  equipment: [shortsword, dagger, dagger, shortbow, arrows, leather-armor]
  held: [shortsword, dagger]

rogue-5: &thief
  <<: *rogue
  level: 5
  subclass: thief
  abilities: {str: 8, dex: 18, con: 16, int: 12, wis: 13, cha: 10}
  equipment: [shortsword, dagger, dagger, shortbow, arrows, studded-leather-armor, poisoners-kit, healers-kit, potion-of-healing]

rogue-10:
  <<: *thief
  level: 10
  abilities: {str: 8, dex: 20, con: 18, int: 12, wis: 13, cha: 10}
  expertise: [stealth, sleight-of-hand, acrobatics, perception]
  equipment: [shortsword, dagger, dagger, shortbow, arrows, studded-leather-armor, poisoners-kit, healers-kit, potion-of-healing, potion-of-healing]
