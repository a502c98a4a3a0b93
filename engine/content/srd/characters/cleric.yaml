cleric-1: &cleric
  class: cleric
  level: 1
  species: dwarf
  background: sage
  abilities: {str: 14, dex: 12, con: 14, int: 8, wis: 17, cha: 10}
  skills: [medicine, religion]
  features: [protector]
  feats: ["magic-initiate-wizard:wis,fire-bolt,shocking-grasp,shield"]
  spells: [sacred-flame, guidance, spare-the-dying, bless, cure-wounds, guiding-bolt, healing-word]
  equipment: [chain-shirt, shield, mace, potion-of-healing]

cleric-5:
  <<: *cleric
  level: 5
  subclass: life-domain
  abilities: {str: 15, dex: 12, con: 14, int: 8, wis: 18, cha: 10}
  spells: [sacred-flame, guidance, spare-the-dying, light, guiding-bolt, healing-word, inflict-wounds, shield-of-faith, command, hold-person, spiritual-weapon,
    spirit-guardians, dispel-magic]
  equipment: [splint-armor, shield, warhammer, potion-of-healing, potion-of-healing]

cleric-10:
  <<: *cleric
  level: 10
  subclass: life-domain
  abilities: {str: 15, dex: 12, con: 14, int: 8, wis: 20, cha: 10}
  features: [protector, cleric-potent-spellcasting]
  spells: [sacred-flame, guidance, spare-the-dying, light, resistance, guiding-bolt, healing-word, inflict-wounds, shield-of-faith, command, hold-person, spiritual-weapon,
    blindness-deafness, spirit-guardians, dispel-magic, banishment, guardian-of-faith, freedom-of-movement, flame-strike, insect-plague]
  equipment: [plate-armor, shield, warhammer, potion-of-healing, potion-of-healing]
