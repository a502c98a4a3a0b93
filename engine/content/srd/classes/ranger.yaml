ranger:
  hit_die: 10
  saves: [str, dex]
  martial: true
  armor: [light, medium, shield]
  casting: {ability: wis, slots: half}
  features: {extra-attack: 5}
