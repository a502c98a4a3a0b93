# Every class is proficient with simple weapons. `martial` is true for all
# martial weapons, and `martial_with` lists properties that admit some.
barbarian: {hit_die: 12, martial: true}
bard: {hit_die: 8}
cleric: {hit_die: 8}
druid: {hit_die: 8}
fighter: {hit_die: 10, martial: true}
monk: {hit_die: 8, martial_with: [light]}
paladin: {hit_die: 10, martial: true}
ranger: {hit_die: 10, martial: true}
rogue: {hit_die: 8, martial_with: [finesse, light]}
sorcerer: {hit_die: 6}
warlock: {hit_die: 8}
wizard: {hit_die: 6}
