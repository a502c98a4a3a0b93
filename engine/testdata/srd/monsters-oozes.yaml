- name: a pudding burns and corrodes what hits it, and eats armor
  defs:
    - &hero {id: hero, initiative: 30, srd: {class: fighter, hp_max: 100, abilities: {str: 14}, equipment: [mace, chain-mail]}}
    - &mace {intent_type: attack, weapon_id: mace, target_id: it, end_turn: true}
    - &end {intent_type: pass}
  start: {party: [*hero], encounter: [{id: it, template: black-pudding, initiative: 20}]}
  steps:
    - {actor_id: hero, intent: *mace, dice: {d20: [10], d6: [1], d8: [5]}, expect: {it: {hp: 65}, hero: {hp: 95, ac: 16}}}
    - {actor_id: it, intent: {intent_type: attack, target_id: hero, end_turn: true}, dice: {d20: [11], d6: [1, 1, 1, 1]}, expect: {hero: {hp: 88, ac: 15}}}
    - {actor_id: hero, intent: *mace, dice: {d20: [3]}, events: [{attack_rolled: {hit: false, roll: {total: 6}}}]}

- name: a weapon is destroyed at a penalty of 5
  start:
    party: [*hero]
    encounter: [{id: it, template: gray-ooze, initiative: 20}]
    active_effects: [{effect_id: corroded-weapon, target_id: hero, option: mace, amount: 4}]
  steps:
    - {actor_id: hero, intent: *mace, dice: {d20: [15], d6: [1]}, expect: {hero: {held: [], items: {mace: 0}}}, view: {effects: []}}

- name: slashing splits a jelly, to which it does no harm, and Small ones split no more
  start:
    grid_scene: {width: 6, height: 6}
    party: [{<<: *hero, zone_id: "0,0"}]
    encounter: [{id: it, template: ochre-jelly, initiative: 20, zone_id: "2,2", hp: 45}]
  steps:
    - gm: [{damage: {target_id: it, amount: 3, damage_type: slashing}}]
      expect: {it.1: {hp: 22, squares: 1, initiative: 20}, it.2: {hp: 22, squares: 1}}
      events: [{departed: {actor_id: it}}]
    - {gm: [{damage: {target_id: it.1, amount: 3, damage_type: lightning}}], expect: {it.1.1: {hp: 11}, it.1.2: {hp: 11}}}
    - {gm: [{damage: {target_id: it.1.1, amount: 3, damage_type: lightning}}], no_events: [{type: creature_added}]}

- name: a pudding splits as it becomes Bloodied
  start: {party: [*hero], encounter: [{id: it, template: black-pudding, initiative: 20}]}
  steps:
    - {gm: [{damage: {target_id: it, amount: 33, damage_type: fire}}], no_events: [{type: creature_added}]}
    - {gm: [{damage: {target_id: it, amount: 1, damage_type: fire}}], expect: {it.1: {hp: 17}, it.2: {hp: 17}}}

- name: a cube engulfs, carries and digests, and a friend can pull the captive out
  start:
    grid_scene: {width: 8, height: 4}
    party: [{<<: *hero, zone_id: "2,1", initiative: 10}, {<<: *hero, id: friend, zone_id: "4,3", initiative: 5}]
    encounter: [{id: it, template: gelatinous-cube, initiative: 20, zone_id: "0,1"}]
  steps:
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: engulf, target_zone_id: "3,1", end_turn: true}
      dice: {d20: [11], d6: [1, 1, 1]}
      expect: {hero: {hp: 97, conditions: [restrained], zone_id: "3,1"}}
    - {actor_id: hero, intent: {intent_type: attack, target_id: friend}, refused: true}
    - {actor_id: hero, intent: *end}
    - {actor_id: friend, intent: {intent_type: escape, target_id: hero}, dice: {d20: [9]}, expect: {hero: {conditions: [restrained]}}}
    - {actor_id: friend, intent: *end, dice: {d6: [2, 2, 2]}, expect: {hero: {hp: 91}}}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: friend, intent: {intent_type: escape, target_id: hero}, dice: {d20: [10], d6: [1, 1, 2]}, expect: {hero: {conditions: []}, friend: {hp: 96}}}
