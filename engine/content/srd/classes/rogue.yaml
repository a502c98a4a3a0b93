rogue:
  hit_die: 8
  saves: [dex, int]
  martial_with: [finesse, light]
  armor: [light]
  features: {sneak-attack: 1, cunning-action: 2, evasion: 7}
