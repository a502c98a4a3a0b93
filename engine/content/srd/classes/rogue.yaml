rogue:
  name: Rogue
  hit_die: 8
  primary: [[dex]]
  saves: [dex, int]
  martial_with: [finesse, light]
  armor: [light]
  skills: 4
  among: &skills [acrobatics, athletics, deception, insight, intimidation, investigation, perception, persuasion, sleight-of-hand, stealth]
  multiclass: {armor: [light], skills: 1, among: *skills}
  masteries: 2
  feats: [4, 8, 10, 12, 16]
  boon: 19
  features:
    1: [rogue-expertise, sneak-attack, thieves-cant]
    2: [cunning-action]
    3: [steady-aim]
    5: [cunning-strike, uncanny-dodge]
    7: [evasion, reliable-talent]
    11: [improved-cunning-strike]
    14: [devious-strikes]
    15: [slippery-mind]
    18: [elusive]
    20: [stroke-of-luck]
  subclasses:
    thief:
      name: Thief
      features:
        3: [fast-hands, second-story-work]
        9: [supreme-sneak]
        13: [use-magic-device]
        17: [thiefs-reflexes]
