wizard: {hit_die: 6, saves: [int, wis], casting: {ability: int, slots: full}}
