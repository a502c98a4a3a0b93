bard-1: &bard
  class: bard
  level: 1
  species: halfling
  background: acolyte
  abilities: {str: 8, dex: 14, con: 13, int: 10, wis: 13, cha: 17}
  skills: [acrobatics, perception, persuasion]
  feats: ["magic-initiate-cleric:cha,sacred-flame,guidance,guiding-bolt"]
  spells: [vicious-mockery, starry-wisp, healing-word, dissonant-whispers, faerie-fire, thunderwave]
  equipment: [leather-armor, dagger, light-crossbow, potion-of-healing]

bard-5:
  <<: *bard
  level: 5
  subclass: college-of-lore
  abilities: {str: 8, dex: 14, con: 14, int: 10, wis: 13, cha: 18}
  skills: &lore [acrobatics, perception, persuasion, deception, performance, stealth]
  expertise: [acrobatics, perception]
  spells: [vicious-mockery, starry-wisp, true-strike, healing-word, dissonant-whispers, faerie-fire, thunderwave, hold-person, shatter, lesser-restoration,
    hypnotic-pattern, mass-healing-word]
  equipment: &kit [studded-leather-armor, dagger, light-crossbow, potion-of-healing, potion-of-healing]

bard-10:
  <<: *bard
  level: 10
  subclass: college-of-lore
  abilities: {str: 8, dex: 14, con: 14, int: 10, wis: 13, cha: 20}
  skills: *lore
  expertise: [acrobatics, perception, persuasion, stealth]
  features: ["magical-discoveries:fireball,counterspell"]
  spells: [vicious-mockery, starry-wisp, true-strike, light, healing-word, dissonant-whispers, faerie-fire, thunderwave, hold-person, shatter, lesser-restoration,
    hypnotic-pattern, mass-healing-word, dispel-magic, greater-invisibility, polymorph, hold-monster, mass-cure-wounds, cone-of-cold]
  equipment: *kit
