warlock-1: &warlock
  class: warlock
  level: 1
  species: tiefling
  background: acolyte
  abilities: {str: 8, dex: 14, con: 13, int: 10, wis: 13, cha: 17}
  skills: [arcana, intimidation]
  features: ["infernal-legacy:cha", eldritch-mind]
  feats: ["magic-initiate-cleric:cha,sacred-flame,guidance,healing-word"]
  spells: [eldritch-blast, chill-touch, hex, hellish-rebuke]
  equipment: [leather-armor, dagger, sickle, potion-of-healing]

warlock-5:
  <<: *warlock
  level: 5
  subclass: fiend-patron
  abilities: {str: 8, dex: 14, con: 14, int: 10, wis: 13, cha: 18}
  features: ["infernal-legacy:cha", eldritch-mind, "agonizing-blast:eldritch-blast", "repelling-blast:eldritch-blast", warlock-devils-sight, fiendish-vigor]
  spells: [eldritch-blast, chill-touch, poison-spray, hex, hold-person, misty-step, mirror-image, hypnotic-pattern, counterspell]
  equipment: &kit [studded-leather-armor, dagger, sickle, potion-of-healing, potion-of-healing]

warlock-10:
  <<: *warlock
  level: 10
  subclass: fiend-patron
  abilities: {str: 8, dex: 14, con: 14, int: 10, wis: 13, cha: 20}
  features: ["infernal-legacy:cha", eldritch-mind, "agonizing-blast:eldritch-blast", "repelling-blast:eldritch-blast", warlock-devils-sight, fiendish-vigor,
    "eldritch-spear:eldritch-blast", one-with-shadows, "fiendish-resilience:slashing"]
  spells: [eldritch-blast, chill-touch, poison-spray, true-strike, hex, hold-person, misty-step, mirror-image, hypnotic-pattern, counterspell, banishment, blight, dimension-door, hold-monster]
  equipment: *kit
