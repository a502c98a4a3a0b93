cleric: {hit_die: 8, saves: [wis, cha], armor: [light, medium, shield], casting: {ability: wis, slots: full}}
