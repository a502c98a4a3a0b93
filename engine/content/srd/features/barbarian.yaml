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
    - {when: {feature: mindless-rage}, cure: [charmed, frightened]}
    - when: {not: {feature: persistent-rage}}
      apply:
        id: rage
        lasts: end of source's next turn
        limit: 10 minutes
        ends_if: [incapacitated]
        <<: &rage
          resist: [bludgeoning, piercing, slashing]
          no_spells: true
          rolls: [{to: [check, save], advantage: true, when: {ability: [str]}}]
          extra_damage: [{by_level: {1: "2", 9: "3", 16: "4"}, when: {ability: [str]}}]
        on:
          attack_roll: &keep-raging [{extend: true, when: {enemy: true, own_turn: true}}]
          force_save: *keep-raging
      else: [{apply: {id: persistent-rage, lasts: 10 minutes, limit: 10 minutes, ends_if: [unconscious], <<: *rage}}]
    - {when: {feature: instinctive-pounce}, extra_move: {}}

danger-sense:
  name: Danger Sense
  passive: {rolls: [{to: [save], advantage: true, when: {ability: [dex], not: {self: {conditions: [incapacitated]}}}}]}

reckless-attack:
  name: Reckless Attack
  time: free
  triggers: [{on: attacks, when: {own_turn: true, self: {first_attack: true}}, helps: {ability: [str], not: {advantage: true}}}]
  do:
    - apply:
        lasts: start of source's next turn
        rolls:
          - {to: [attack], advantage: true, when: {ability: [str]}}
          - {to: [attacked], advantage: true}

primal-knowledge:
  name: Primal Knowledge
  trains: {skills: 1, among: [animal-handling, athletics, intimidation, nature, perception, survival]}
  passive:
    when: &raging {has: [rage, persistent-rage]}
    checks_with: {ability: str, skills: [acrobatics, intimidation, perception, stealth, survival]}

fast-movement:
  name: Fast Movement
  passive: {when: {not: {armor: [heavy]}}, speed: 10}

feral-instinct:
  name: Feral Instinct
  passive: {rolls: [{to: [check], advantage: true, when: {reason: initiative}}]}

# A step of Rage.
instinctive-pounce: {name: Instinctive Pounce}

brutal-strike:
  name: Brutal Strike
  includes: [forceful-blow, hamstring-blow]
  time: free
  once_per_turn: brutal-strike
  triggers: [{on: attacks, when: {own_turn: true, ability: [str], self: {has: [reckless-attack]}, not: {hindered: true}}}]
  do:
    - forgo_advantage: true
    - apply:
        lasts: end of this turn
        ends_if: [attacks]
        extra_damage: [{by_level: {1: 1d10, 17: 2d10}}]
        on: {hits: [{end: true}]} # or a Cleave would have it too

forceful-blow:
  name: Forceful Blow
  <<: &blow
    time: free
    once_per_turn: brutal-blow
    per_turn: {1: 1, 17: 2}
    triggers: [{on: hits, when: {self: {has: [brutal-strike]}}}]
  do:
    - push: 15
    - to: source
      apply:
        lasts: end of this turn
        ends_if: [attacks]
        gives:
          forceful-pursuit: {name: Forceful Blow, time: free, move: {half: true, toward: true, no_provoke: true}, do: [{end: true}]}

hamstring-blow:
  name: Hamstring Blow
  <<: *blow
  do: [{remove: [hamstring-blow]}, {apply: {lasts: start of source's next turn, speed: -15}}]

# Each use leaves one fewer, which sets the DC.
relentless-rage:
  name: Relentless Rage
  time: free
  uses: 7
  recovery: short-rest
  armed: true
  triggers: [{on: drops, when: {self: *raging}}]
  do:
    - when: {left: {relentless-rage: 6}}
      save: {ability: con, dc: 10, pass: &rally [{set_hp: 1}, {heal: {dice: "-1", per_level: "2"}}]}
    - {when: {left: {relentless-rage: 5}, not: {left: {relentless-rage: 6}}}, save: {ability: con, dc: 15, pass: *rally}}
    - {when: {left: {relentless-rage: 4}, not: {left: {relentless-rage: 5}}}, save: {ability: con, dc: 20, pass: *rally}}
    - {when: {left: {relentless-rage: 3}, not: {left: {relentless-rage: 4}}}, save: {ability: con, dc: 25, pass: *rally}}
    - {when: {left: {relentless-rage: 2}, not: {left: {relentless-rage: 3}}}, save: {ability: con, dc: 30, pass: *rally}}
    - {when: {left: {relentless-rage: 1}, not: {left: {relentless-rage: 2}}}, save: {ability: con, dc: 35, pass: *rally}}
    - {when: {not: {left: {relentless-rage: 1}}}, save: {ability: con, dc: 40, pass: *rally}}

improved-brutal-strike: {name: Improved Brutal Strike, includes: [staggering-blow, sundering-blow]}

staggering-blow:
  name: Staggering Blow
  <<: *blow
  do:
    - apply: {lasts: start of source's next turn, forbids: [opportunity-attacks]}
    - apply: {id: staggered, rolls: [{to: [save], disadvantage: true, once: true}]}

sundering-blow:
  name: Sundering Blow
  <<: *blow
  do: [{apply: {lasts: start of source's next turn, rolls: [{to: [attacked], add: "5", once: true, when: {not: {is_source: true}}}]}}]

persistent-rage:
  name: Persistent Rage
  time: free
  uses: 1
  armed: true
  triggers: [{on: initiative, helps: {not: {left: {rage: 1}}}}]
  do: [{count: {id: rage, set: 6}}]

indomitable-might:
  name: Indomitable Might
  passive: {rolls: [{to: [check, save], at_least_score: true, when: {ability: [str]}}]}

primal-champion: {name: Primal Champion, raises: {scores: [str, con], by: 4, most: 25}}

# Path of the Berserker

frenzy:
  name: Frenzy
  passive:
    when: *raging
    extra_damage:
      - by_level: {1: 2d6, 9: 3d6, 16: 4d6}
        once_per_turn: true
        when: {own_turn: true, ability: [str], self: {has: [reckless-attack]}}

mindless-rage:
  name: Mindless Rage
  passive: {when: *raging, immune_to: [charmed, frightened]}

retaliation:
  name: Retaliation
  time: reaction
  armed: true
  triggers: [{on: damaged, when: {hurt: true, within: 5, not: {any: [{is_self: true}, {by: falling}]}}, helps: {enemy: true}}]
  strike: [melee]

intimidating-presence:
  name: Intimidating Presence
  includes: [restore-intimidating-presence]
  time: bonus-action
  uses: 1
  dc_ability: str
  target: {shape: emanation, size: 30, count: 99}
  do: [{save: {ability: wis, fail: [{apply: {conditions: [frightened], lasts: 1 minute, save_ends: wis}}]}}]

restore-intimidating-presence:
  name: Intimidating Presence (restore)
  time: free
  spends: {rage: 1}
  requires: {not: {left: {intimidating-presence: 1}}}
  ai: never
  do: [{count: {id: intimidating-presence, set: 1}}]
