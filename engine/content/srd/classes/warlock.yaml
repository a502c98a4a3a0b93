warlock:
  name: Warlock
  hit_die: 8
  primary: [[cha]]
  saves: [wis, cha]
  armor: [light]
  skills: 2
  among: [arcana, deception, history, intimidation, investigation, nature, religion]
  multiclass: {armor: [light]}
  casting:
    ability: cha
    slots: pact
    cantrips: {1: 2, 4: 3, 10: 4}
    prepared: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 11: 11, 13: 12, 15: 13, 17: 14, 19: 15}
  feats: [4, 8, 12, 16]
  boon: 19
  features:
    1: [eldritch-invocations]
    2: [magical-cunning]
    9: [contact-patron]
    11: [mystic-arcanum]
    20: [eldritch-master]
  subclasses:
    fiend-patron:
      name: Fiend Patron
      features:
        3: [dark-ones-blessing, fiend-spells]
        6: [dark-ones-own-luck]
        10: [fiendish-resilience]
        14: [hurl-through-hell]
