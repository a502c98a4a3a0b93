barbarian:
  hit_die: 12
  saves: [str, con]
  martial: true
  armor: [light, medium, shield]
  features: {rage: 1, barbarian-unarmored-defense: 1, extra-attack: 5}
