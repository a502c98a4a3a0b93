fighter:
  hit_die: 10
  saves: [str, con]
  martial: true
  armor: [light, medium, heavy, shield]
  features: {second-wind: 1, extra-attack: 5, two-extra-attacks: 11, three-extra-attacks: 20}
