sorcerer:
  name: Sorcerer
  hit_die: 6
  primary: [[cha]]
  saves: [con, cha]
  skills: 2
  among: [arcana, deception, insight, intimidation, persuasion, religion]
  casting:
    ability: cha
    slots: full
    cantrips: {1: 4, 4: 5, 10: 6}
    prepared: {1: 2, 2: 4, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 15: 18, 17: 19, 18: 20, 19: 21, 20: 22}
  feats: [4, 8, 12, 16]
  boon: 19
  features:
    1: [innate-sorcery]
    2: [font-of-magic, metamagic]
    5: [sorcerous-restoration]
    7: [sorcery-incarnate]
    20: [arcane-apotheosis]
  subclasses:
    draconic-sorcery:
      name: Draconic Sorcery
      features:
        3: [draconic-resilience, draconic-spells]
        6: [elemental-affinity]
        14: [dragon-wings]
        18: [dragon-companion]
