barbarian:
  name: Barbarian
  hit_die: 12
  primary: [[str]]
  saves: [str, con]
  martial: true
  armor: [light, medium, shield]
  skills: 2
  among: [animal-handling, athletics, intimidation, nature, perception, survival]
  multiclass: {martial: true, armor: [shield]}
  masteries: {1: 2, 4: 3, 10: 4}
  masters: [melee]
  feats: [4, 8, 12, 16]
  boon: 19
  features:
    1: [rage, barbarian-unarmored-defense]
    2: [danger-sense, reckless-attack]
    3: [primal-knowledge]
    5: [extra-attack, fast-movement]
    7: [feral-instinct, instinctive-pounce]
    9: [brutal-strike]
    11: [relentless-rage]
    13: [improved-brutal-strike]
    15: [persistent-rage]
    18: [indomitable-might]
    20: [primal-champion]
  subclasses:
    path-of-the-berserker:
      name: Path of the Berserker
      features:
        3: [frenzy]
        6: [mindless-rage]
        10: [retaliation]
        14: [intimidating-presence]
