- name: a Shambling Mound pulls, engulfs in place of an attack, carries and shocks
  start:
    grid_scene: {width: 20, height: 10}
    party:
      - {id: ann, zone_id: "3,0", initiative: 5, srd: {hp_max: 100}}
      - {id: big, zone_id: "0,3", initiative: 4, orders: {reactions: [{reaction_id: opportunity-attack, mode: never}]}, srd: {hp_max: 100, size: large}}
    encounter: [{id: it, template: shambling-mound, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: engulf, target_id: ann}, refused: out_of_range}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: charged-tendril, target_id: big}
      dice: &lash {d20: [3], d6: [1], d4: [1, 1]}
      expect: {big: {hp: 93, zone_id: "0,3"}}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: charged-tendril, target_id: ann}, dice: *lash, expect: {ann: {hp: 93, zone_id: "2,0"}}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: engulf, target_id: ann}, dice: {d20: [15]}, expect: {ann: {conditions: []}}}
    - {rewind: 3}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: engulf, target_id: ann}
      dice: {d20: [14]}
      expect: {ann: {zone_id: "0,0", conditions: [blinded, grappled, restrained]}}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: charged-tendril, target_id: big}, refused: no_action_left}
    - actor_id: it
      intent: {intent_type: move, target_zone_id: "6,0", end_turn: true}
      dice: {d6: [1, 2, 3]}
      expect: {ann: {hp: 87, zone_id: "6,0"}}
    - {actor_id: ann, intent: &escape {intent_type: escape_grapple}, dice: {d20: [13]}, expect: {ann: {zone_id: "6,0"}}}
    - {rewind: 8}
    - {actor_id: ann, intent: *escape, dice: {d20: [14]}, expect: {ann: {conditions: []}}, events: [{moved: {actor_id: ann}}]}

- name: lightning heals a Shambling Mound
  start:
    party: [{id: ann, initiative: 20}]
    encounter: [{id: it, template: shambling-mound, initiative: 5, hp: 90}]
  steps:
    - {gm: [{damage: {target_id: it, amount: 13, damage_type: lightning}}], expect: {it: {hp: 103}}}
    - {gm: [{damage: {target_id: it, amount: 13, damage_type: lightning}}], expect: {it: {hp: 110}}}

- name: a Shrieker Fungus shrieks when an enemy has come within 30 feet, and does not start again
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "8,0", initiative: 20}]
    encounter: [{id: it, template: shrieker-fungus, zone_id: "0,0", initiative: 5}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "7,0", end_turn: true}, no_events: [{type: reacted}]}
    - {actor_id: it, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "6,0", end_turn: true}, view: {effects: [{effect_id: shrieker-fungus-shriek}]}}
    - {actor_id: it, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,0", end_turn: true}, no_events: [{type: reacted}]}

- name: a Treant animates two trees, which follow it in the order and animate none
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "19,9", initiative: 5}]
    encounter: [{id: it, template: treant, zone_id: "5,3", initiative: 20}]
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: animate-trees, option: one}, view: {combatants: [{}, {}, {}]}}
    - {rewind: 0}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: animate-trees, end_turn: true}
      events: [{ruling_requested: {ruling: {kind: unenforced}}}]
      expect: {it.1: {hp: 138}, it.2: {hp: 138}}
      view: {current_actor_id: it.1}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: animate-trees}, refused: no_resource_left}

- name: a Treant's tree is still again beyond 120 feet, or when the treant dies
  start:
    grid_scene: {width: 40, height: 10}
    party: [{id: ann, zone_id: "39,9", initiative: 5}]
    encounter: [{id: it, template: treant, zone_id: "5,3", initiative: 20}, {id: ogre, template: ogre, zone_id: "20,8", initiative: 1}]
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: animate-trees, option: one}}
    - {gm: [{move: {target_id: it, zone_id: "25,0"}}], no_events: &still [{type: departed}]}
    - {gm: [{move: {target_id: it, zone_id: "36,0"}}], events: *still}
    - {rewind: 1}
    - {gm: [{damage: {target_id: it, amount: 200, damage_type: force}}], events: *still}
