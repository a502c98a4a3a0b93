warlock: {hit_die: 8, saves: [wis, cha], armor: [light], casting: {ability: cha, slots: pact}}
