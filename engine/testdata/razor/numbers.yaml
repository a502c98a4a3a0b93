# R1 to R9.

- name: R1 R2 each score has its modifier, and each defense sums two
  defs:
    # Every modifier is 0, so a total is its die and whatever the scenario adds.
    - &plain {abilities: &sevens {str: 7, agi: 7, end: 7, cog: 7, int: 7, cha: 7}, hp_max: 40}
    - &ann {id: ann, initiative: 20, razor: *plain, orders: &reflex {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {id: foe, initiative: 10, razor: *plain, orders: *reflex}
    - &attack {intent_type: attack, target_id: foe}
  start:
    ruleset: razor
    party:
      - {id: a, initiative: 9, razor: {abilities: {str: 1, end: 7, agi: 2, cog: 7, int: 3, cha: 7}}}
      - {id: b, initiative: 9, razor: {abilities: {str: 7, end: 4, agi: 7, cog: 5, int: 7, cha: 6}}}
      - {id: c, initiative: 9, razor: {abilities: {str: 8, end: 7, agi: 10, cog: 7, int: 11, cha: 7}}}
      - {id: d, initiative: 9, razor: {abilities: {str: 7, end: 13, agi: 7, cog: 14, int: 7, cha: 16}}}
      - {id: e, initiative: 9, razor: {abilities: {str: 17, end: 7, agi: 18, cog: 7, int: 19, cha: 7}}}
      - {id: f, initiative: 9, razor: {abilities: {str: 20, end: 7, agi: 21, cog: 7, int: 22, cha: 7}}}
      - {id: g, initiative: 9, razor: {abilities: {str: 23, end: 7, agi: 24, cog: 7, int: 25, cha: 7}}}
      - {id: h, initiative: 9, razor: {abilities: {str: 26, end: 7, agi: 27, cog: 7, int: 28, cha: 7}}}
    encounter: [{id: i, initiative: 9, razor: {abilities: {str: 29, end: 7, agi: 30, cog: 7, int: 30, cha: 1}}}]
  expect:
    a: {figures: {fortitude: -3, reflex: -2, will: -2}}
    b: {figures: {fortitude: -1, reflex: -1, will: 0}}
    c: {figures: {fortitude: 1, reflex: 1, will: 2}}
    d: {figures: {fortitude: 2, reflex: 3, will: 3}}
    e: {figures: {fortitude: 4, reflex: 4, will: 5}}
    f: {figures: {fortitude: 5, reflex: 6, will: 6}}
    g: {figures: {fortitude: 7, reflex: 7, will: 8}}
    h: {figures: {fortitude: 8, reflex: 9, will: 9}}
    i: {figures: {fortitude: 10, reflex: 10, will: 7}}

- name: R1 a score of 0 is refused
  start: {ruleset: razor, party: [{id: ann, razor: {abilities: {cha: 0}}}], encounter: [*foe]}
  refused: invalid_field

- name: R1 a score of 31 is refused
  start: {ruleset: razor, party: [{id: ann, razor: {abilities: {str: 31}}}], encounter: [*foe]}
  refused: invalid_field

- name: R3 Edges, Hindrances and other penalties add up without limit
  start: {ruleset: razor, party: [{<<: *ann, conditions: [poisoned, confused]}], encounter: [*foe]}
  steps:
    - {gm: [{call_check: {target_id: foe, check: {ability: str, edges: 5, hindrances: 1}}}], dice: &ten {d20: [10]}, events: [{check_rolled: {roll: {total: 18}}}]}
    - {gm: [{call_check: {target_id: foe, check: {defense: will, hindrances: 3}}}], dice: *ten, events: [{save_rolled: {roll: {total: 4}}}]}
    - {gm: [{call_check: {target_id: ann, check: {ability: str, hindrances: 1}}}], dice: *ten, events: [{check_rolled: {roll: {total: 5}}}]}

- name: R4 each halving rounds down
  start: {ruleset: razor, party: [{<<: *ann, exhaustion: 3, razor: {hp_max: 21}}], encounter: [{<<: *foe, conditions: [stunned], razor: {hp_max: 40, speed: 7, resistances: [force]}}]}
  steps: [{gm: [{damage: {target_id: foe, amount: 7, damage_type: force}}]}]
  expect: {ann: {hp_max: 10}, foe: {hp: 37, speed: 3}}

- name: R5 R7 a DC is met by an equal total or a natural 20, and never by a natural 1
  start: &duel {ruleset: razor, party: [*ann], encounter: [*foe]}
  steps:
    - {gm: &dc12 [{call_check: {target_id: ann, check: {ability: str, dc: 12}}}], dice: {d20: [12]}, events: &passed [{check_rolled: {success: true}}]}
    - {gm: *dc12, dice: {d20: [11]}, events: &failed [{check_rolled: {success: false}}]}
    - {gm: [{call_check: {target_id: ann, check: {ability: str, dc: 50}}}], dice: {d20: [20]}, events: *passed}
    - {gm: [{call_check: {target_id: ann, check: {ability: str, dc: 2, bonus: 30}}}], dice: {d20: [1]}, events: *failed}

- name: R5 R7 the initiator of a contest needs the greater total, or the better rank
  start: {ruleset: razor, party: [*ann], encounter: [{<<: *foe, razor: {abilities: {<<: *sevens, str: 14}}}]}
  steps:
    - {actor_id: ann, intent: &grapple {intent_type: grapple, target_id: foe}, dice: {d20: [13, 10]}, expect: {foe: {conditions: []}}}
    - {actor_id: ann, intent: *grapple, dice: {d20: [14, 10]}, expect: &held {foe: {conditions: [grappled]}}}
    - {rewind: 0}
    - {actor_id: ann, intent: *grapple, dice: {d20: [20, 19]}, expect: *held}
    - {rewind: 0}
    - {actor_id: ann, intent: *grapple, dice: {d20: [2, 1]}, expect: *held}

- name: R6 each skill has its ability, and adds the sheet's bonus
  start:
    ruleset: razor
    party: [{<<: *ann, razor: {abilities: {str: 1, agi: 8, end: 11, cog: 14, int: 17, cha: 19}, skills: {stunts: 5, barter: -2}}}]
    encounter: [*foe]
  steps:
    - gm:
        - {call_check: {target_id: ann, check: {skill: durability}}}
        - {call_check: {target_id: ann, check: {skill: stealth}}}
        - {call_check: {target_id: ann, check: {skill: parkour}}}
        - {call_check: {target_id: ann, check: {skill: stunts}}}
        - {call_check: {target_id: ann, check: {skill: awareness}}}
        - {call_check: {target_id: ann, check: {skill: critical-thinking}}}
        - {call_check: {target_id: ann, check: {skill: first-aid}}}
        - {call_check: {target_id: ann, check: {skill: barter, ability: cha}}}
      dice: {d20: [10, 10, 10, 10, 10, 10, 10, 10]}
      events:
        - {check_rolled: {ability: end, roll: {total: 12}}}
        - {check_rolled: {ability: agi, roll: {total: 11}}}
        - {check_rolled: {ability: agi, roll: {total: 11}}}
        - {check_rolled: {ability: agi, roll: {total: 16}}}
        - {check_rolled: {ability: int, roll: {total: 14}}}
        - {check_rolled: {ability: cog, roll: {total: 13}}}
        - {check_rolled: {ability: cog, roll: {total: 13}}}
        - {check_rolled: {ability: cha, roll: {total: 13}}}
    - {gm: [{call_check: {target_id: ann, check: {skill: barter}}}], refused: missing_field}

- name: R7 in an attack the better rank wins, and totals decide between equal ranks
  start: {ruleset: razor, party: [{<<: *ann, razor: {abilities: {<<: *sevens, agi: 14}}}], encounter: [*foe]}
  steps:
    - {actor_id: ann, intent: *attack, dice: {d20: [19, 20]}, events: &defended [{attack_rolled: {hit: false, tied: false}}]}
    - {actor_id: ann, intent: *attack, dice: {d20: [1, 2]}, events: *defended}
    - {rewind: 0}
    - {actor_id: ann, intent: *attack, dice: {d20: [20, 20], d4: [1]}, events: [{attack_rolled: {hit: true, critical: false}}, {damaged: {amount: 4}}]}
    - {actor_id: ann, intent: *attack, dice: {d20: [1, 1], d4: [1]}, events: [{damaged: {amount: 4}}]}

- name: R7 a defender's natural 1 loses to a lower total
  start: {ruleset: razor, party: [*ann], encounter: [{<<: *foe, razor: {hp_max: 40, abilities: {agi: 30}}}]}
  steps: [{actor_id: ann, intent: *attack, dice: {d20: [2, 1], d4: [3]}}]
  expect: {foe: {hp: 37}}

- name: R7 R8 initiative ignores naturals, and takes a penalty to all rolls
  start: {ruleset: razor, party: [{id: ann, razor: *plain, conditions: [confused]}], encounter: [{id: foe, razor: {abilities: {agi: 30, cog: 30}}}]}
  dice: {d20: [20, 1]}
  expect: {ann: {initiative: 19}, foe: {initiative: 21}}
  events: [{order_set: {order: [foe, ann]}}]

- name: R8 a penalty to all rolls hits weaving, attacks, Concentration, defenses and Grapple, and spares damage and healing
  start:
    ruleset: razor
    party: [{<<: *ann, conditions: [confused], razor: {<<: *plain, arc: 9, spells: [rime-shackles], equipment: [mending-draught]}}]
    encounter: [*foe]
  steps:
    - actor_id: ann
      intent: {intent_type: cast_spell, spell_id: rime-shackles, target_id: foe}
      dice: {d20: [12, 10, 5], d6: [4]}
      events: [{check_rolled: {roll: {total: 11}}}, {attack_rolled: {roll: {total: 9}}}, {damaged: {amount: 4}}]
    - {gm: [{damage: {target_id: ann, amount: 10}}], dice: *ten, events: &nine [{check_rolled: {roll: {total: 9}}}]}
    - {gm: [{call_check: {target_id: ann, check: {defense: will}}}], dice: *ten, events: [{save_rolled: {roll: {total: 9}}}]}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: mending-draught}, dice: {d4: [1, 1]}, expect: {ann: {hp: 34}}}
    - {rewind: 0}
    - {actor_id: ann, intent: *grapple, dice: {d20: [10, 15]}, events: *nine}

- name: R8 it hits Escape and Overcome
  start:
    ruleset: razor
    party: [{<<: *ann, conditions: [confused]}]
    encounter: [*foe]
    active_effects: [{effect_id: restrained, target_id: ann, dc: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: escape}, dice: *ten, events: *nine}
    - {actor_id: ann, intent: {intent_type: overcome}, dice: *ten, events: *nine}

- name: R9 what a sheet leaves out has a default
  start: {ruleset: razor, party: [{id: ann, initiative: 20}], encounter: [{id: foe, initiative: 10, razor: {level: 3, hp_die: 10, abilities: {end: 14}, subclass_points: 2}}]}
  expect:
    ann: {hp_max: 9, speed: 12, temp_hp: 0, squares: 1, weapon_ids: [physical-strike], figures: {fortitude: 2, reflex: 2, will: 2}, resources: {hp-dice: 1, arc: 0}}
    foe: {hp_max: 39, resources: {hp-dice: 3, subclass-points: 2}}
