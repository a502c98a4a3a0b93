ranger-1: &ranger
  class: ranger
  level: 1
  species: dwarf
  background: soldier
  abilities: {str: 12, dex: 17, con: 14, int: 10, wis: 14, cha: 8}
  skills: [perception, stealth, survival]
  masteries: [longbow, shortsword]
  spells: [cure-wounds, ensnaring-strike]
  equipment: [longbow, arrows, shortsword, scimitar, studded-leather-armor]

ranger-5: &hunter
  <<: *ranger
  level: 5
  subclass: hunter
  abilities: {str: 12, dex: 18, con: 14, int: 10, wis: 15, cha: 8}
  expertise: [perception]
  feats: [archery]
  features: [colossus-slayer]
  spells: [cure-wounds, ensnaring-strike, entangle, fog-cloud, spike-growth, lesser-restoration]
  equipment: [longbow, arrows, arrows, shortsword, scimitar, studded-leather-armor, potion-of-healing]

ranger-10:
  <<: *hunter
  level: 10
  abilities: {str: 12, dex: 20, con: 14, int: 10, wis: 15, cha: 8}
  expertise: [perception, stealth, survival]
  features: [colossus-slayer, multiattack-defense]
  spells: [cure-wounds, ensnaring-strike, entangle, fog-cloud, spike-growth, lesser-restoration, silence, conjure-animals, revivify]
  equipment: [longbow, arrows, arrows, shortsword, scimitar, studded-leather-armor, potion-of-healing, potion-of-healing]
