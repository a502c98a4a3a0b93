wizard-1: &wizard
  class: wizard
  level: 1
  species: gnome
  background: sage
  abilities: {str: 8, dex: 14, con: 14, int: 17, wis: 12, cha: 10}
  skills: [insight, investigation]
  features: ["rock-gnome:int"]
  feats: ["magic-initiate-wizard:int,light,acid-splash,mage-armor"]
  spells: [fire-bolt, ray-of-frost, shocking-grasp, magic-missile, shield, sleep, burning-hands]
  equipment: [quarterstaff, dagger, potion-of-healing]

wizard-5:
  <<: *wizard
  level: 5
  subclass: evoker
  abilities: {str: 8, dex: 14, con: 14, int: 19, wis: 12, cha: 10}
  expertise: [arcana]
  spells: [fire-bolt, ray-of-frost, shocking-grasp, chill-touch, magic-missile, shield, sleep, burning-hands, scorching-ray, misty-step, web, fireball, counterspell]
  equipment: &kit [quarterstaff, dagger, potion-of-healing, potion-of-healing]

wizard-10:
  <<: *wizard
  level: 10
  subclass: evoker
  abilities: {str: 8, dex: 14, con: 15, int: 20, wis: 12, cha: 10}
  expertise: [arcana]
  spells: [fire-bolt, ray-of-frost, shocking-grasp, chill-touch, poison-spray, magic-missile, shield, sleep, burning-hands, scorching-ray, misty-step, web, fireball, counterspell,
    lightning-bolt, banishment, ice-storm, greater-invisibility, cone-of-cold, hold-monster]
  equipment: *kit
