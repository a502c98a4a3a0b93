# Features of the Rogue.

sneak-attack:
  name: Sneak Attack
  passive:
    extra_damage:
      - by_level: {1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6}
        once_per_turn: true
        when:
          weapon: [finesse, ranged]
          any: [{advantage: true}, {ally_beside: true, not: {disadvantage: true}}]

cunning-action: {name: Cunning Action, bonus_actions: [dash, disengage, hide]}
