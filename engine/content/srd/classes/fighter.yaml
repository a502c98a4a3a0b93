fighter:
  name: Fighter
  hit_die: 10
  primary: [[str, dex]]
  saves: [str, con]
  martial: true
  armor: [light, medium, heavy, shield]
  skills: 2
  among: [acrobatics, animal-handling, athletics, history, insight, intimidation, persuasion, perception, survival]
  multiclass: {martial: true, armor: [light, medium, shield]}
  masteries: {1: 3, 4: 4, 10: 5, 16: 6}
  feats: [4, 6, 8, 12, 14, 16]
  boon: 19
  features:
    1: [fighter-fighting-style, second-wind]
    2: [action-surge, tactical-mind]
    5: [extra-attack, tactical-shift]
    9: [indomitable, tactical-master]
    11: [two-extra-attacks]
    13: [studied-attacks]
    20: [three-extra-attacks]
  subclasses:
    champion:
      name: Champion
      features:
        3: [improved-critical, remarkable-athlete]
        7: [additional-fighting-style]
        10: [heroic-warrior]
        15: [superior-critical]
        18: [survivor]
