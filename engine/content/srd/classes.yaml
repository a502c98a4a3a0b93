# Every class is proficient with simple weapons. `martial` is true for all
# martial weapons, and `martial_with` lists properties that admit some.
# `features` gives the level of each one that is enforced.

barbarian:
  hit_die: 12
  saves: [str, con]
  martial: true
  armor: [light, medium, shield]
  features: {rage: 1, barbarian-unarmored-defense: 1, extra-attack: 5}
bard: {hit_die: 8, saves: [dex, cha], armor: [light], casting: {ability: cha, slots: full}}
cleric: {hit_die: 8, saves: [wis, cha], armor: [light, medium, shield], casting: {ability: wis, slots: full}}
druid: {hit_die: 8, saves: [int, wis], armor: [light, shield], casting: {ability: wis, slots: full}}
fighter:
  hit_die: 10
  saves: [str, con]
  martial: true
  armor: [light, medium, heavy, shield]
  features: {second-wind: 1, extra-attack: 5, two-extra-attacks: 11, three-extra-attacks: 20}
monk:
  hit_die: 8
  saves: [str, dex]
  martial_with: [light]
  features: {monk-unarmored-defense: 1, extra-attack: 5, evasion: 7}
paladin:
  hit_die: 10
  saves: [wis, cha]
  martial: true
  armor: [light, medium, heavy, shield]
  casting: {ability: cha, slots: half}
  features: {extra-attack: 5}
ranger:
  hit_die: 10
  saves: [str, dex]
  martial: true
  armor: [light, medium, shield]
  casting: {ability: wis, slots: half}
  features: {extra-attack: 5}
rogue:
  hit_die: 8
  saves: [dex, int]
  martial_with: [finesse, light]
  armor: [light]
  features: {sneak-attack: 1, cunning-action: 2, evasion: 7}
sorcerer: {hit_die: 6, saves: [con, cha], casting: {ability: cha, slots: full}}
warlock: {hit_die: 8, saves: [wis, cha], armor: [light], casting: {ability: cha, slots: pact}}
wizard: {hit_die: 6, saves: [int, wis], casting: {ability: int, slots: full}}
