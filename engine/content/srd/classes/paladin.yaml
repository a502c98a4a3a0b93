paladin:
  hit_die: 10
  saves: [wis, cha]
  martial: true
  armor: [light, medium, heavy, shield]
  casting: {ability: cha, slots: half}
  features: {extra-attack: 5}
