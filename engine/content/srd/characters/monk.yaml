monk-1: &monk
  class: monk
  level: 1
  species: elf
  background: criminal
  abilities: {str: 10, dex: 17, con: 14, int: 8, wis: 14, cha: 12}
  skills: [acrobatics, insight, perception]
  features: ["wood-elf:wis"]
  equipment: [spear, dagger, dagger, dagger, dagger, dagger]

monk-5: &open-hand
  <<: *monk
  level: 5
  subclass: warrior-of-the-open-hand
  abilities: {str: 10, dex: 18, con: 14, int: 8, wis: 15, cha: 12}
  equipment: [spear, dagger, dagger, dagger, dagger, dagger, potion-of-healing]

monk-10:
  <<: *open-hand
  level: 10
  abilities: {str: 10, dex: 20, con: 14, int: 8, wis: 15, cha: 12}
  equipment: [spear, dagger, dagger, dagger, dagger, dagger, potion-of-healing, potion-of-healing]
