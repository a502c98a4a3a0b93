druid-1: &druid
  class: druid
  level: 1
  species: orc
  background: sage
  abilities: {str: 8, dex: 14, con: 14, int: 12, wis: 17, cha: 10}
  skills: [nature, perception]
  features: [warden]
  feats: ["magic-initiate-wizard:wis,ray-of-frost,shocking-grasp,shield"]
  spells: [starry-wisp, shillelagh, cure-wounds, healing-word, entangle, thunderwave]
  equipment: [scale-mail, shield, quarterstaff, potion-of-healing]

druid-5:
  <<: *druid
  level: 5
  subclass: circle-of-the-land
  abilities: {str: 8, dex: 14, con: 14, int: 12, wis: 19, cha: 10}
  features: [warden, arid-land]
  spells: [starry-wisp, shillelagh, guidance, cure-wounds, healing-word, entangle, thunderwave, faerie-fire, moonbeam, hold-person, call-lightning, conjure-animals]
  equipment: [breastplate, shield, quarterstaff, potion-of-healing, potion-of-healing]

druid-10:
  <<: *druid
  level: 10
  subclass: circle-of-the-land
  abilities: {str: 8, dex: 14, con: 15, int: 12, wis: 20, cha: 10}
  features: [warden, arid-land, druid-potent-spellcasting]
  spells: [starry-wisp, shillelagh, guidance, poison-spray, cure-wounds, healing-word, entangle, thunderwave, faerie-fire, moonbeam, hold-person, call-lightning, conjure-animals,
    dispel-magic, ice-storm, polymorph, wall-of-fire, cone-of-cold, mass-cure-wounds]
  equipment: [half-plate-armor, shield, quarterstaff, potion-of-healing, potion-of-healing]
