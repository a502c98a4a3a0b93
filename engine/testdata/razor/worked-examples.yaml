# The worked examples of docs/razor-rules.md, with their dice. X20 is a rest, and is tested with the others.

- name: X1 initiative, and a tie that goes to the higher Reflex
  defs:
    - &karaSheet
      level: 3
      abilities: {str: 14, agi: 12, end: 12, cog: 9, int: 7, cha: 8}
      hp_max: 30
      hp_die: 10
      armor_thp: 6
      speed: 10
      own_weapons: [{id: sword, damage: [{dice: 1d8, type: slashing}], properties: [injury]}]
    - &vexSheet
      abilities: {str: 7, agi: 17, end: 9, cog: 11, int: 14, cha: 10}
      hp_max: 20
      arc: 10
      own_weapons: [{id: pistol, damage: [{dice: 1d6, type: piercing}], grade: high-quality, normal_range: 10, long_range: 30, properties: [mundane, injury]}]
      own_spells: [{id: mind-spike, arc: 2, range: 10, weaving_dc: 12, damage: [{dice: 2d6, type: psychic}]}]
    - &bruteSheet
      abilities: {str: 19, agi: 6, end: 16, cog: 4, int: 6, cha: 3}
      hp_max: 40
      armor_thp: 10
      speed: 8
      resistances: [piercing]
      vulnerabilities: [psychic]
      own_weapons: [{id: maul, damage: [{dice: 2d6, type: bludgeoning}], properties: [heavy, two-handed, injury]}]
    - &reflex {reactions: [{reaction_id: defense, option: reflex}]}
    - &field {width: 30, height: 3}
    - &kara {id: kara, zone_id: "1,1", initiative: 20, razor: *karaSheet}
    - &vex {id: vex, zone_id: "2,1", initiative: 10, razor: *vexSheet, orders: *reflex}
    - &brute {id: brute, zone_id: "2,1", initiative: 10, razor: *bruteSheet}
    - &bystander {id: pal, zone_id: "29,0", initiative: 1}
    - &karaWaits {actor_id: kara, intent: &pass {intent_type: pass}}
    - &vexWaits {actor_id: vex, intent: *pass}
    - &bruteWaits {actor_id: brute, intent: *pass}
    - &palWaits {actor_id: pal, intent: *pass}
    - &atKara {intent_type: attack, target_id: kara}
    - &atVex {intent_type: attack, target_id: vex}
    - &atBrute {intent_type: attack, target_id: brute}
  start:
    ruleset: razor
    party: [{id: kara, razor: *karaSheet}, {id: vex, razor: *vexSheet}]
    encounter: [{id: brute, razor: *bruteSheet}]
  dice: {d20: [14, 11, 19]}
  expect:
    kara: {initiative: 17, figures: {fortitude: 5, reflex: 3, will: 1}}
    vex: {initiative: 17, figures: {fortitude: 1, reflex: 6, will: 4}}
    brute: {initiative: 18, figures: {fortitude: 8, reflex: -1, will: -2}}
  events: [{order_set: {order: [brute, vex, kara]}}]

- name: X2 a plain hit
  start: &karaAndVex {ruleset: razor, grid_scene: *field, party: [*kara], encounter: [*vex]}
  steps: [{actor_id: kara, intent: *atVex, dice: {d20: [14, 8], d8: [5]}}]
  events: [{attack_rolled: {hit: true, roll: {total: 17}, defense: reflex, defense_roll: {total: 14}}}, {damaged: {amount: 8}}]
  expect: {vex: {hp: 12}, kara: {resources: {ap: 2}}}

- name: X3 the cap on overflow, and THP
  start: {ruleset: razor, grid_scene: *field, party: [*kara], encounter: [{<<: *brute, orders: *reflex}]}
  steps: [{actor_id: kara, intent: *atBrute, dice: {d20: [16, 4], d8: [7]}}]
  events: [{attack_rolled: {roll: {total: 19}, defense_roll: {total: 3}}}, {damaged: {amount: 12}}]
  expect: {brute: {hp: 38, temp_hp: 0, resources: {armor-thp: 0}}}

- name: X4 a tie gives no damage and no step
  start: {ruleset: razor, grid_scene: *field, party: [*kara], encounter: [{<<: *vex, orders: &nimble {reactions: [{reaction_id: defense, option: reflex}, {reaction_id: reflex-step, mode: ask}]}}]}
  steps: [{actor_id: kara, intent: *atVex, dice: {d20: [12, 9]}}]
  events: [{attack_rolled: {hit: false, tied: true, roll: {total: 15}, defense_roll: {total: 15}}}]
  no_events: [{type: damaged}, {type: prompt_opened}]

- name: X5 long range and cover
  start:
    ruleset: razor
    grid_scene: {<<: *field, half_cover_cells: ["1,1"]}
    party: [{<<: *kara, initiative: 5, orders: *nimble}]
    encounter: [{<<: *vex, zone_id: "21,1"}]
  steps:
    - {actor_id: vex, intent: *atKara, dice: {d20: [12, 12]}, events: [{attack_rolled: {hit: false, cover: half, roll: {total: 16}, defense_roll: {total: 17}}}]}
    - {actor_id: kara, answer: "reflex-step:0,1"}
  expect: {kara: {zone_id: "0,1", hp: 30, temp_hp: 6, resources: {ap: 4}}}

- name: X6 Will lowers the attack, and so averts the Durability check
  start: {ruleset: razor, grid_scene: *field, party: [*kara], encounter: [{<<: *vex, orders: {reactions: [{reaction_id: defense, option: will}]}}]}
  steps: [{actor_id: kara, intent: *atVex, dice: {d20: [18, 12], d8: [4]}}]
  events: [{attack_rolled: {roll: {total: 19}, defense: will, defense_roll: {total: 16}}}]
  expect: {vex: {hp: 13}}

- name: X7 Fortitude won, and a counter
  start: &bruteFirst
    ruleset: razor
    grid_scene: *field
    party: [{<<: *kara, initiative: 5, orders: {reactions: [{reaction_id: defense, option: fortitude}, {reaction_id: counter, mode: ask}]}}]
    encounter: [*brute]
  steps:
    - {actor_id: brute, intent: *atKara, dice: {d20: [13, 10]}, events: [{attack_rolled: {roll: {total: 12}, defense_roll: {total: 15}}}]}
    - actor_id: kara
      answer: "counter:sword"
      dice: {d6: [4, 5], d20: [15, 6], d8: [3]}
      events: [{damaged: {amount: 4}}, {attack_rolled: {roll: {total: 18}, defense: fortitude, defense_roll: {total: 14}}}, {damaged: {amount: 7}}]
  expect: {kara: {temp_hp: 2, hp: 30, resources: {ap: 4}}, brute: {temp_hp: 3, hp: 40}}

- name: X8 Fortitude lost
  start: *bruteFirst
  steps: [{actor_id: brute, intent: *atKara, dice: {d20: [18, 9], d6: [3, 4]}}]
  expect: {kara: {temp_hp: 0, hp: 26}}
  no_events: [{type: prompt_opened}]

- name: X9a a natural 20 hits a higher total, with no overflow
  start: {ruleset: razor, grid_scene: *field, party: [*vex], encounter: [&quickBrute {<<: *brute, zone_id: "1,1", initiative: 20}]}
  steps: [{actor_id: brute, intent: *atVex, dice: {d20: [20, 17], d6: [2, 3]}}]
  events: &natural [{attack_rolled: {hit: true, roll: {total: 19}, defense_roll: {total: 23}}}]
  expect: {vex: {hp: 15}}

- name: X9b so does the natural 1 of the Blessed
  start: {ruleset: razor, grid_scene: *field, party: [*vex], encounter: [{<<: *quickBrute, conditions: [blessed]}]}
  steps: [{actor_id: brute, intent: *atVex, dice: {d20: [1, 17], d6: [2, 3]}}]
  events: *natural
  expect: {vex: {hp: 15}}

- name: X9c the natural 20 of the Cursed is defended
  start: {ruleset: razor, grid_scene: *field, party: [*vex], encounter: [{<<: *quickBrute, conditions: [cursed]}]}
  steps: [{actor_id: brute, intent: *atVex, dice: {d20: [20, 2]}}]
  events: [{attack_rolled: {hit: false, roll: {total: 0}, defense_roll: {total: 8}}}]

- name: X10a a Psychic spell
  start: &spike {ruleset: razor, grid_scene: *field, party: [{<<: *vex, zone_id: "7,1", initiative: 20}], encounter: [*brute]}
  steps: [{actor_id: vex, intent: &cast {intent_type: cast_spell, spell_id: mind-spike, target_id: brute}, dice: {d20: [9, 10, 5], d6: [3, 4]}}]
  events: [{check_rolled: {success: true, roll: {total: 12}}}, {attack_rolled: {roll: {total: 16}, defense: fortitude, defense_roll: {total: 13}}}]
  expect: {brute: {temp_hp: 10, hp: 26}, vex: {resources: {arc: 8, ap: 2}}}

- name: X10b the weaving fails
  start: *spike
  steps: [{actor_id: vex, intent: *cast, dice: {d20: [8]}}]
  no_events: [{type: attack_rolled}]
  expect: {vex: {resources: {arc: 8, ap: 2}}}

- name: X11 surprise
  start:
    ruleset: razor
    grid_scene: *field
    razor: {ambushers: party}
    party: [{id: kara, zone_id: "1,1", razor: *karaSheet}]
    encounter: [{id: vex, zone_id: "2,1", razor: *vexSheet, orders: *reflex}]
  dice: {d20: [13, 10, 10, 5]}
  steps: [{actor_id: kara, intent: *atVex, dice: {d20: [11, 14], d8: [6]}}]
  events:
    - {check_rolled: {skill: stealth, roll: {total: 15}}}
    - {check_rolled: {skill: awareness, roll: {total: 13}}}
    - {attack_rolled: {roll: {total: 18}, defense: fortitude, defense_roll: {total: 15}}}
  expect: {kara: {initiative: 13}, vex: {initiative: 11, hp: 11, resources: {ap: 0}}}

- name: X12 weightless
  start: {<<: *karaAndVex, active_effects: [{effect_id: weightless}]}
  steps:
    - {actor_id: kara, intent: *atVex, dice: {d20: [13, 7], d8: [2]}, events: [{attack_rolled: {roll: {total: 14}, defense_roll: {total: 13}}}]}
    - *karaWaits
    - {actor_id: vex, intent: {<<: *atKara, weapon_id: pistol}, events: [{attack_rolled: {hit: false, failure: weightless}}]}
  expect: {vex: {hp: 17, resources: {ap: 2}}}

- name: X13a a minor injury
  start: *karaAndVex
  steps: [{actor_id: kara, intent: *atVex, dice: {d20: [18, 13, 12], d8: [1], d4: [2]}}]
  events: [{check_rolled: {skill: durability, target_number: 21, success: false, roll: {total: 13}}}, {damaged: {amount: 3, hp_after: 17}}]
  expect: {vex: {hp: 15, hp_max: 15}}
  view: {effects: [{effect_id: minor-open-wound, target_id: vex}]}

- name: X13b Durability averts it
  start: *karaAndVex
  steps: [{actor_id: kara, intent: *atVex, dice: {d20: [18, 13, 20], d8: [1]}}]
  expect: {vex: {hp: 17, hp_max: 20}}
  view: {effects: []}

- name: X14 Bleeding, with a Ruptured Organ
  start:
    ruleset: razor
    grid_scene: *field
    party: [{<<: *kara, initiative: 5, conditions: [bleeding], resources: {armor-thp: 0}, razor_state: {injuries: [{id: ruptured-organ}]}}]
    encounter: [*vex]
  steps:
    - {<<: *vexWaits, dice: {d20: [8], d4: [3]}, events: [{save_rolled: {success: false, roll: {total: 13}}}], expect: {kara: {hp: 4, hp_max: 10}}}
    - *karaWaits
    - {<<: *vexWaits, dice: {d20: [9]}}
  expect: {kara: {hp: 4, conditions: [bleeding]}}

- name: X15a Exhaustion 2
  start: {ruleset: razor, grid_scene: *field, party: [{<<: *kara, exhaustion: 2}], encounter: [*vex]}
  steps:
    - gm: [{call_check: {target_id: kara, check: {skill: durability}}}]
      dice: {d20: [10]}
      events: [{check_rolled: {roll: {total: 8}}}]
      expect: {kara: {speed: 5, resources: {ap: 3}}}
    - {actor_id: kara, intent: *atVex, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 11}}}]}

- name: X15b Exhaustion 3
  start: {ruleset: razor, grid_scene: *field, party: [{<<: *kara, exhaustion: 3}], encounter: [*vex]}
  expect: {kara: {speed: 1, hp: 15, hp_max: 15, resources: {ap: 2}}}

- name: X15c radiation
  start:
    ruleset: razor
    grid_scene: *field
    party: [{<<: *kara, razor_state: {radiation: 1}}]
    encounter: [{<<: *vex, zone_id: "2,1"}]
    active_effects: [{effect_id: radiation-source, area: {origin_zone_id: "0,1"}}]
  steps:
    - *karaWaits
    - *vexWaits
    - {<<: *karaWaits, dice: {d20: [6]}, events: &eleven [{save_rolled: {success: false, roll: {total: 11}}}], expect: {kara: {resources: {radiation: 2}}}}
    - *vexWaits
    - {<<: *karaWaits, dice: {d20: [8]}, events: *eleven, expect: {kara: {resources: {radiation: 3}}}}
    - *vexWaits
    - {actor_id: kara, intent: *atVex, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 9}}}]}

- name: X16 an Opportunity Attack
  start: {ruleset: razor, grid_scene: *field, party: [{<<: *kara, initiative: 5}], encounter: [*vex]}
  steps: [{actor_id: vex, intent: {intent_type: move, target_zone_id: "6,1"}, dice: {d20: [13, 6], d8: [2]}}]
  expect: {vex: {hp: 14, zone_id: "6,1", resources: {ap: 3}}, kara: {resources: {ap: 3}}}

- name: X17 Bleeding to Death, then Stable
  start: {ruleset: razor, grid_scene: *field, party: [{<<: *vex, initiative: 30, hp: 6}, *bystander], encounter: [*kara]}
  steps:
    - {gm: [{damage: {target_id: vex, amount: 10}}], expect: {vex: {hp: 0, conditions: [bleeding-to-death, prone], resources: {ap: 1}}}}
    - {<<: *vexWaits, dice: {d20: [9]}, expect: {vex: {conditions: [bleeding-to-death, prone]}}}
    - *karaWaits
    - *palWaits
    - {<<: *vexWaits, dice: {d20: [10]}, expect: {vex: {conditions: [dying, prone, unconscious]}}}
    - *karaWaits
    - *palWaits
    - *karaWaits
    - {<<: *palWaits, dice: {d20: [11]}, expect: {vex: {death_saves: {successes: 1, failures: 0}}}}
    - *karaWaits
    - {<<: *palWaits, dice: {d20: [10]}, expect: {vex: {death_saves: {successes: 1, failures: 1}}}}
    - *karaWaits
    - {<<: *palWaits, dice: {d20: [15]}}
    - *karaWaits
    - {<<: *palWaits, dice: {d20: [4]}, expect: {vex: {death_saves: {successes: 2, failures: 2}}}}
    - *karaWaits
    - {<<: *palWaits, dice: {d20: [18]}}
  expect: {vex: {hp: 0, conditions: [stable, prone, unconscious], death_saves: {stable: true, successes: 0, failures: 0}}}

- name: X18a HP damage of half the maximum
  start: &wounded {ruleset: razor, grid_scene: *field, party: [{<<: *kara, hp: 5}, *bystander], encounter: [*brute]}
  steps: [{gm: [{damage: {target_id: kara, amount: 21}}]}]
  expect: {kara: {conditions: [bleeding-to-death, prone]}}

- name: X18b just over half
  start: *wounded
  steps: [{gm: [{damage: {target_id: kara, amount: 22}}]}]
  expect: &dying {kara: {dead: false, conditions: [dying, prone, unconscious], death_saves: {failures: 0}}}

- name: X18c the whole maximum
  start: *wounded
  steps: [{gm: [{damage: {target_id: kara, amount: 36}}]}]
  expect: *dying

- name: X18d just over the maximum
  start: *wounded
  steps: [{gm: [{damage: {target_id: kara, amount: 37}}]}]
  expect: {kara: {dead: true}}

- name: X19 a Final Stand
  start:
    ruleset: razor
    grid_scene: *field
    party: [{<<: *kara, initiative: 5, hp: 5, resources: {armor-thp: 0}, orders: {reactions: [{reaction_id: final-stand}]}}, *bystander]
    encounter: [*brute]
  steps:
    - {gm: [{damage: {target_id: kara, amount: 16}}], expect: {kara: {conditions: [final-stand], death_saves: {failures: 2}, resources: {ap: 0}}}}
    - {<<: *bruteWaits, expect: {kara: {resources: {ap: 6}}}}
    - {actor_id: kara, intent: *atBrute, dice: {d20: [15, 7], d8: [5]}, expect: {brute: {temp_hp: 0, hp: 34}}}
    - {actor_id: kara, intent: *atBrute, dice: {d20: [9, 4]}, events: [{attack_rolled: {tied: true}}]}
    - {actor_id: kara, intent: *atBrute, dice: {d20: [16, 2], d8: [8]}}
    - *karaWaits
  expect: {brute: {hp: 8}, kara: {conditions: [dying, prone, unconscious], death_saves: {successes: 0, failures: 2}}}
