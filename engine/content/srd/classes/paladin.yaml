paladin:
  name: Paladin
  hit_die: 10
  primary: [[str], [cha]]
  saves: [wis, cha]
  martial: true
  armor: [light, medium, heavy, shield]
  skills: 2
  among: [athletics, insight, intimidation, medicine, persuasion, religion]
  multiclass: {martial: true, armor: [light, medium, shield]}
  masteries: 2
  casting:
    ability: cha
    slots: half
    prepared: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 7: 7, 9: 9, 11: 10, 13: 11, 15: 12, 17: 14, 19: 15}
  feats: [4, 8, 12, 16]
  boon: 19
  features:
    1: [lay-on-hands]
    2: [paladin-fighting-style, paladins-smite]
    3: [paladin-channel-divinity]
    5: [extra-attack, faithful-steed]
    6: [aura-of-protection]
    9: [abjure-foes]
    10: [aura-of-courage]
    11: [radiant-strikes]
    14: [restoring-touch]
    18: [aura-expansion]
  subclasses:
    oath-of-devotion:
      name: Oath of Devotion
      features:
        3: [oath-of-devotion-spells, sacred-weapon]
        7: [aura-of-devotion]
        15: [smite-of-protection]
        20: [holy-nimbus]
