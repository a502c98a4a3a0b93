monk:
  name: Monk
  hit_die: 8
  primary: [[dex], [wis]]
  saves: [str, dex]
  martial_with: [light]
  skills: 2
  among: [acrobatics, athletics, history, insight, religion, stealth]
  feats: [4, 8, 12, 16]
  boon: 19
  features:
    1: [martial-arts, monk-unarmored-defense]
    2: [monks-focus, unarmored-movement, uncanny-metabolism]
    3: [deflect-attacks]
    4: [slow-fall]
    5: [extra-attack, stunning-strike]
    6: [empowered-strikes]
    7: [evasion]
    9: [acrobatic-movement]
    10: [heightened-focus, self-restoration]
    13: [deflect-energy]
    14: [disciplined-survivor]
    15: [perfect-focus]
    18: [superior-defense]
    20: [body-and-mind]
  subclasses:
    warrior-of-the-open-hand:
      name: Warrior of the Open Hand
      features:
        3: [open-hand-technique]
        6: [wholeness-of-body]
        11: [fleet-step]
        17: [quivering-palm]
