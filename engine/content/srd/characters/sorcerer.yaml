sorcerer-1: &sorcerer
  class: sorcerer
  level: 1
  species: dragonborn
  background: acolyte
  abilities: {str: 8, dex: 14, con: 13, int: 10, wis: 13, cha: 17}
  skills: [arcana, persuasion]
  features: ["draconic-ancestry:fire"]
  feats: ["magic-initiate-cleric:cha,sacred-flame,guidance,healing-word"]
  spells: [fire-bolt, sorcerous-burst, shocking-grasp, light, burning-hands, shield]
  equipment: [dagger, spear, potion-of-healing]

sorcerer-5:
  <<: *sorcerer
  level: 5
  subclass: draconic-sorcery
  abilities: {str: 8, dex: 14, con: 14, int: 10, wis: 13, cha: 18}
  features: ["draconic-ancestry:fire", careful-spell, quickened-spell]
  spells: [fire-bolt, sorcerous-burst, shocking-grasp, light, ray-of-frost, burning-hands, shield, magic-missile, scorching-ray, misty-step, hold-person, fireball, counterspell, haste]
  equipment: &kit [dagger, spear, potion-of-healing, potion-of-healing]

sorcerer-10:
  <<: *sorcerer
  level: 10
  subclass: draconic-sorcery
  abilities: {str: 8, dex: 14, con: 14, int: 10, wis: 13, cha: 20}
  features: ["draconic-ancestry:fire", "elemental-affinity:fire", careful-spell, quickened-spell, empowered-spell, heightened-spell]
  spells: [fire-bolt, sorcerous-burst, shocking-grasp, light, ray-of-frost, acid-splash, burning-hands, shield, magic-missile, scorching-ray, misty-step, hold-person,
    fireball, counterspell, haste, lightning-bolt, banishment, greater-invisibility, wall-of-fire, cone-of-cold, hold-monster]
  equipment: *kit
