# Features of the Rogue.

rogue-expertise: {name: Expertise, trains: {expertise: {1: 2, 6: 4}}}

sneak-attack:
  name: Sneak Attack
  passive:
    extra_damage:
      - by_level: {1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6}
        once_per_turn: true
        when:
          weapon: [finesse, ranged]
          any: [{advantage: true}, {ally_beside: true, not: {disadvantage: true}}]

thieves-cant: {name: Thieves' Cant, narrative: true, ai: never}

cunning-action: {name: Cunning Action, bonus_actions: [dash, disengage, hide]}

steady-aim:
  name: Steady Aim
  time: bonus-action
  requires: {unmoved: true}
  do:
    - apply: {lasts: end of this turn, rolls: [{to: [attack], advantage: true, once: true}]}
    - apply: {id: steady-aim-still, lasts: end of this turn, forbids: [movement]}

# Each effect is a feature of its own, since a hit may later have two.
cunning-strike: {name: Cunning Strike, includes: [cunning-strike-poison, cunning-strike-trip, cunning-strike-withdraw]}

cunning-strike-poison:
  name: Cunning Strike (Poison)
  <<: &cunning
    time: free
    dc_ability: dex
    once_per_turn: cunning-strike
    per_turn: {1: 1, 11: 2}
  forgoes: {sneak-attack: 1}
  requires: {left: {poisoners-kit: 1}}
  triggers: [{on: hits, when: {adds: sneak-attack}, helps: {not: {any: [{conditions: [poisoned]}, {immune_to: [poisoned]}]}}}]
  do: [{save: {ability: con, fail: [{apply: {conditions: [poisoned], lasts: 1 minute, save_ends: con}}]}}]

cunning-strike-trip:
  name: Cunning Strike (Trip)
  <<: *cunning
  forgoes: {sneak-attack: 1}
  triggers: [{on: hits, when: {adds: sneak-attack, largest: large}, helps: {not: {any: [{conditions: [prone]}, {immune_to: [prone]}]}}}]
  do: [{save: {ability: dex, ignores_cover: true, fail: [{condition: prone}]}}]

cunning-strike-withdraw:
  name: Cunning Strike (Withdraw)
  <<: *cunning
  forgoes: {sneak-attack: 1}
  triggers: [{on: hits, when: {adds: sneak-attack, own_turn: true}}]
  do: [{to: source, extra_move: {no_provoke: true}}]

uncanny-dodge:
  name: Uncanny Dodge
  time: reaction
  armed: true
  triggers: [{on: to_be_damaged, when: {attack: true, seen: true}}]
  do: [{halve: true}]

reliable-talent:
  name: Reliable Talent
  passive: {rolls: [{to: [check], floor: 10, when: {proficient: true}}]}

# The second effect of a Cunning Strike.
improved-cunning-strike: {name: Improved Cunning Strike}

devious-strikes: {name: Devious Strikes, includes: [cunning-strike-daze, cunning-strike-knock-out, cunning-strike-obscure]}

cunning-strike-daze:
  name: Cunning Strike (Daze)
  <<: *cunning
  forgoes: {sneak-attack: 2}
  triggers: &on-sneak-attack [{on: hits, when: {adds: sneak-attack}}]
  do:
    - save:
        ability: con
        fail: [{apply: {lasts: end of target's next turn, forbids: [action-and-bonus-action, move-and-action, move-and-bonus-action]}}]

cunning-strike-knock-out:
  name: Cunning Strike (Knock Out)
  <<: *cunning
  forgoes: {sneak-attack: 6}
  triggers: *on-sneak-attack
  do: [{save: {ability: con, fail: [{apply: {conditions: [unconscious], lasts: 1 minute, ends_if: [damaged], save_ends: con}}]}}]

cunning-strike-obscure:
  name: Cunning Strike (Obscure)
  <<: *cunning
  forgoes: {sneak-attack: 3}
  triggers: *on-sneak-attack
  do: [{save: {ability: dex, ignores_cover: true, fail: [{apply: {conditions: [blinded], lasts: end of target's next turn}}]}}]

slippery-mind: {name: Slippery Mind, trains: {saves: [wis, cha]}}

elusive: {name: Elusive, passive: {grants: [elusive]}}

stroke-of-luck:
  name: Stroke of Luck
  time: free
  uses: 1
  recovery: short-rest
  triggers: [{on: test_fails, when: {is_self: true}, helps: {severe: true, failed_by_at_most: 10}}]
  armed: true
  do: [{reroll: {face: 20}}]

# Thief

fast-hands: {name: Fast Hands, bonus_actions: [use_item]}

second-story-work: {name: Second-Story Work, narrative: true, ai: never}

supreme-sneak:
  name: Supreme Sneak
  <<: *cunning
  forgoes: {sneak-attack: 1}
  triggers: [{on: hits, when: {adds: sneak-attack, from_hiding: true, own_turn: true}}]
  do: [{to: source, stay_hidden: true}]

use-magic-device:
  name: Use Magic Device
  ai: never
  unenforced: [a fourth attuned item, saving charges on a 6, reading any scroll]

thiefs-reflexes:
  name: Thief's Reflexes
  time: free
  ai: never
  unenforced: [a second turn in the first round]
