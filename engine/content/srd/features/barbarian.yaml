# Features of the Barbarian.

barbarian-unarmored-defense:
  name: Unarmored Defense
  passive: {base_ac: {base: 10, plus: [dex, con]}}

rage:
  name: Rage
  time: bonus-action
  uses: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}
  recovery: one-per-short-rest
  requires: {not: {armor: [heavy]}}
  renews: true
  do:
    - apply:
        lasts: end of source's next turn
        limit: 10 minutes
        ends_if: [incapacitated]
        resist: [bludgeoning, piercing, slashing]
        no_spells: true
        rolls: [{to: [check, save], advantage: true, when: {ability: [str]}}]
        extra_damage: [{by_level: {1: "2", 9: "3", 16: "4"}, when: {ability: [str]}}]
        on:
          attack_roll: &keep-raging [{extend: true, when: {enemy: true, own_turn: true}}]
          force_save: *keep-raging
