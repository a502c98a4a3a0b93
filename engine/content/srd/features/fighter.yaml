# Features of the Fighter.

fighter-fighting-style: {name: Fighting Style, picks: {from: [fighting-style-feat]}}

second-wind:
  name: Second Wind
  time: bonus-action
  uses: {1: 2, 4: 3, 10: 4}
  recovery: one-per-short-rest
  do:
    - heal: {dice: 1d10, plus_level: true}
    - {when: {feature: tactical-shift}, extra_move: {no_provoke: true}}

action-surge:
  name: Action Surge
  time: free
  uses: {1: 1, 17: 2}
  recovery: short-rest
  once_per_turn: action-surge
  do: [{extra_action: true}]

tactical-mind:
  name: Tactical Mind
  time: free
  spends: {second-wind: 1}
  triggers: [{on: test_fails, when: {is_self: true, test: [check]}, helps: {failed_by_at_most: 10}}]
  do: [{add_to_roll: {dice: 1d10}}, {refund: true}]

# A step of Second Wind.
tactical-shift: {name: Tactical Shift}

indomitable:
  name: Indomitable
  time: free
  uses: {1: 1, 13: 2, 17: 3}
  armed: true
  triggers: [{on: test_fails, when: {is_self: true, test: [save]}, helps: {severe: true, failed_by_at_most: 30}}]
  do: [{reroll: {plus: {plus_level: true}}}]

tactical-master:
  name: Tactical Master
  time: free
  options: [sap, push, slow]
  triggers: [{on: attacks, when: {mastered: true}}]
  do:
    - {when: {chosen: sap}, mastery: sap}
    - {when: {chosen: push}, mastery: push}
    - {when: {chosen: slow}, mastery: slow}

two-extra-attacks: {name: Two Extra Attacks, attacks: 3}

studied-attacks:
  name: Studied Attacks
  passive:
    on:
      misses:
        - apply:
            id: studied
            lasts: end of source's next turn
            rolls: [{to: [attacked], advantage: true, once: true, when: {is_source: true}}]

three-extra-attacks: {name: Three Extra Attacks, attacks: 4}

# Champion

improved-critical:
  name: Improved Critical
  passive: {rolls: [{to: [attack], critical: 19, when: {weapon: [melee, ranged]}}]}

# On its own turn it chooses where to go. On another's, an order has it step away.
remarkable-athlete:
  name: Remarkable Athlete
  time: free
  triggers: [{on: hits, when: {critical_hit: true, not: {own_turn: true}}}]
  move: {half: true, no_provoke: true}
  passive:
    rolls: [{to: [check], advantage: true, when: {any: [{reason: initiative}, {ability: [str], skill: [athletics]}]}}]
    on: {hits: [{when: {critical_hit: true}, to: source, extra_move: {no_provoke: true}}]}

additional-fighting-style: {name: Additional Fighting Style, picks: {from: [fighting-style-feat]}}

heroic-warrior:
  name: Heroic Warrior
  includes: [heroic-inspiration]
  passive: {on: {turn_start: [{count: {id: heroic-inspiration, set: 1}}]}}

superior-critical:
  name: Superior Critical
  passive: {rolls: [{to: [attack], critical: 18, when: {weapon: [melee, ranged]}}]}

survivor:
  name: Survivor
  passive:
    rolls: [{to: [save], advantage: true, critical: 18, when: {reason: death-save}}]
    on: {turn_start: [{when: {bloodied: true, not: {hp_at_most: 0}}, heal: {dice: "5", plus: con}}]}
