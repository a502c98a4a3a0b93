ranger:
  name: Ranger
  hit_die: 10
  primary: [[dex], [wis]]
  saves: [str, dex]
  martial: true
  armor: [light, medium, shield]
  skills: 3
  among: &skills [animal-handling, athletics, insight, investigation, nature, perception, stealth, survival]
  multiclass: {martial: true, armor: [light, medium, shield], skills: 1, among: *skills}
  masteries: 2
  casting:
    ability: wis
    slots: half
    prepared: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 7: 7, 9: 9, 11: 10, 13: 11, 15: 12, 17: 14, 19: 15}
  feats: [4, 8, 12, 16]
  boon: 19
  features:
    1: [favored-enemy]
    2: [deft-explorer, ranger-fighting-style]
    5: [extra-attack]
    6: [roving]
    9: [ranger-expertise]
    10: [tireless]
    13: [relentless-hunter]
    14: [natures-veil]
    17: [precise-hunter]
    18: [feral-senses]
    20: [foe-slayer]
  subclasses:
    hunter:
      name: Hunter
      features:
        3: [hunters-lore, hunters-prey]
        7: [defensive-tactics]
        11: [superior-hunters-prey]
        15: [superior-hunters-defense]
