druid: {hit_die: 8, saves: [int, wis], armor: [light, shield], casting: {ability: wis, slots: full}}
