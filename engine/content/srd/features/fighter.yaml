# Features of the Fighter.

second-wind:
  name: Second Wind
  time: bonus-action
  uses: {1: 2, 4: 3, 10: 4}
  recovery: one-per-short-rest
  do: [{heal: {dice: 1d10, plus_level: true}}]

two-extra-attacks: {name: Two Extra Attacks, attacks: 3}

three-extra-attacks: {name: Three Extra Attacks, attacks: 4}
