# Features of classes, and traits that stat blocks share.

barbarian-unarmored-defense:
  name: Unarmored Defense
  passive: {base_ac: {base: 10, plus: [dex, con]}}

monk-unarmored-defense:
  name: Unarmored Defense
  passive: {base_ac: {base: 10, plus: [dex, wis], no_shield: true}}

cunning-action: {name: Cunning Action, bonus_actions: [dash, disengage, hide]}
nimble-escape: {name: Nimble Escape, bonus_actions: [disengage, hide]}

evasion: {name: Evasion, passive: {evasion: true}}

extra-attack: {name: Extra Attack, attacks: 2}
two-extra-attacks: {name: Two Extra Attacks, attacks: 3}
three-extra-attacks: {name: Three Extra Attacks, attacks: 4}

pack-tactics:
  name: Pack Tactics
  passive:
    rolls: [{to: [attack], advantage: true, when: {ally_beside: true}}]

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

second-wind:
  name: Second Wind
  time: bonus-action
  uses: {1: 2, 4: 3, 10: 4}
  recovery: one-per-short-rest
  do: [{heal: {dice: 1d10, plus_level: true}}]

sneak-attack:
  name: Sneak Attack
  passive:
    extra_damage:
      - by_level: {1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6}
        once_per_turn: true
        when:
          weapon: [finesse, ranged]
          any: [{advantage: true}, {ally_beside: true, not: {disadvantage: true}}]

legendary-resistance:
  name: Legendary Resistance
  time: free
  uses: 3
  triggers: [{on: test_fails, when: {is_self: true, test: [save]}, helps: {severe: true}}]
  do: [{succeed: true}]

abduct: {name: Abduct, passive: {grants: [free-drag]}}
agile: {name: Agile, passive: {no_provoke: true}}
deathless-agility: {name: Deathless Agility, bonus_actions: [dash, disengage]}
devils-sight: {name: Devil's Sight, passive: {grants: [devils-sight]}}
flyby: {name: Flyby, passive: {grants: [flyby]}}
swarm: {name: Swarm, passive: {grants: [enters-spaces, yields-space], forbids: [healing, temp-hp]}}
web-walker: {name: Web Walker, passive: {grants: [web-walker]}}

magic-resistance:
  name: Magic Resistance
  passive: {rolls: [{to: [save], advantage: true, when: {magical: true}}]}

sunlight-sensitivity:
  name: Sunlight Sensitivity
  passive: {rolls: [{to: [attack, check], disadvantage: true, when: {self: {has: [sunlight]}}}]}

undead-fortitude:
  name: Undead Fortitude
  passive:
    on:
      drops:
        - when: {not: {any: [{taken: [radiant]}, {critical: true}]}}
          save: {ability: con, dc: 5, plus_damage: true, pass: [{set_hp: 1}]}
