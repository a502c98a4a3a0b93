wizard:
  name: Wizard
  hit_die: 6
  primary: [[int]]
  saves: [int, wis]
  skills: 2
  among: [arcana, history, insight, investigation, medicine, nature, religion]
  casting:
    ability: int
    slots: full
    cantrips: {1: 3, 4: 4, 10: 5}
    prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 14: 18, 15: 19, 16: 21, 17: 22, 18: 23, 19: 24, 20: 25}
  feats: [4, 8, 12, 16]
  boon: 19
  features:
    1: [ritual-adept, arcane-recovery]
    2: [scholar]
    5: [memorize-spell]
    18: [spell-mastery]
    20: [signature-spells]
  subclasses:
    evoker:
      name: Evoker
      features:
        3: [evocation-savant, potent-cantrip]
        6: [sculpt-spells]
        10: [empowered-evocation]
        14: [overchannel]
