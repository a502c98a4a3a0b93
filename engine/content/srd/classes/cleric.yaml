cleric:
  name: Cleric
  hit_die: 8
  primary: [[wis]]
  saves: [wis, cha]
  armor: [light, medium, shield]
  skills: 2
  among: [history, insight, medicine, persuasion, religion]
  multiclass: {armor: [light, medium, shield]}
  casting:
    ability: wis
    slots: full
    cantrips: {1: 3, 4: 4, 10: 5}
    prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 15: 18, 17: 19, 18: 20, 19: 21, 20: 22}
  feats: [4, 8, 12, 16]
  boon: 19
  features:
    1: [divine-order]
    2: [cleric-channel-divinity]
    5: [sear-undead]
    7: [blessed-strikes]
    10: [divine-intervention]
    14: [improved-blessed-strikes]
    20: [greater-divine-intervention]
  subclasses:
    life-domain:
      name: Life Domain
      features:
        3: [disciple-of-life, life-domain-spells, preserve-life]
        6: [blessed-healer]
        17: [supreme-healing]
