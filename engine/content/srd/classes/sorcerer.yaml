sorcerer: {hit_die: 6, saves: [con, cha], casting: {ability: cha, slots: full}}
