bard:
  name: Bard
  hit_die: 8
  primary: [[cha]]
  saves: [dex, cha]
  armor: [light]
  skills: 3
  multiclass: {armor: [light], skills: 1}
  casting:
    ability: cha
    slots: full
    cantrips: {1: 2, 4: 3, 10: 4}
    prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 15: 18, 17: 19, 18: 20, 19: 21, 20: 22}
  feats: [4, 8, 12, 16]
  boon: 19
  features:
    1: [bardic-inspiration]
    2: [bard-expertise, jack-of-all-trades]
    5: [font-of-inspiration]
    7: [countercharm]
    10: [magical-secrets]
    18: [superior-inspiration]
    20: [words-of-creation]
  subclasses:
    college-of-lore:
      name: College of Lore
      features:
        3: [bonus-proficiencies, cutting-words]
        6: [magical-discoveries]
        14: [peerless-skill]
