bard: {hit_die: 8, saves: [dex, cha], armor: [light], casting: {ability: cha, slots: full}}
