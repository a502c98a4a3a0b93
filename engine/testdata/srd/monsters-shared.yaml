- name: Nimble Escape and Deathless Agility give their own actions as a Bonus Action, and no other
  proves: [nimble-escape, deathless-agility]
  start:
    grid_scene: &field {width: 20, height: 10}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {features: [nimble-escape, deathless-agility]}}]
    encounter: [&foe {id: foe, template: bandit, zone_id: "1,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: dash, feature_id: nimble-escape}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: dash, feature_id: deathless-agility}, view: {budget: {movement: 60, actions: 1, bonus_actions: 0}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: disengage, feature_id: nimble-escape}, view: {budget: {actions: 1, bonus_actions: 0}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "0,5"}, no_events: [{type: attack_rolled}]}

- name: Abduct drags a captive at full Speed
  proves: [abduct]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {features: [abduct]}}]
    encounter: [*foe]
    active_effects: [{effect_id: grappled, source_id: ann, target_id: foe}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "0,6"}, view: {budget: {movement: 0}}, expect: {ann: {zone_id: "0,6"}}}

- name: Devil's Sight sees through magical Darkness
  proves: [devils-sight]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {features: [devils-sight], senses: {darkvision: 120}, equipment: [mace]}}]
    encounter: [*foe]
    active_effects: [{effect_id: darkness, source_id: foe, area: {origin_zone_id: "1,0"}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, preview: {targets: [{advantage: [unseen_attacker], disadvantage: []}]}}

- name: a Web Walker is neither slowed nor caught by a Web
  proves: [web-walker]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,5", initiative: 20, srd: {features: [web-walker]}}]
    encounter: [*foe]
    active_effects: [{effect_id: web, source_id: foe, dc: 30, area: {origin_zone_id: "3,5"}}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, path: ["1,5", "2,5", "3,5", "4,5", "5,5", "6,5"]}, dice: {d20: [1]}, expect: {ann: {zone_id: "6,5", conditions: []}}}

- name: Incorporeal Movement crosses a blocked square at double cost, and a turn that ends in it hurts
  proves: [incorporeal-movement]
  start:
    grid_scene: {width: 20, height: 10, blocked_cells: ["1,5"]}
    party: [{id: ann, zone_id: "0,5", initiative: 20, srd: {hp_max: 30, features: [incorporeal-movement]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: move, path: ["1,5"]}, view: {budget: {movement: 20}}}
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d10: [7]}, expect: {ann: {hp: 23}}}

- name: a dragon's Shapechange takes a Beast or Humanoid, with no Temporary HP and no Concentration
  proves: [innate-shapechange]
  start:
    party: [{id: ann, initiative: 5}]
    encounter: [{id: wyrm, template: adult-brass-dragon, initiative: 20}]
  steps:
    - {actor_id: wyrm, intent: {intent_type: use_feature, feature_id: innate-shapechange, template: troll}, refused: not_allowed}
    - actor_id: wyrm
      intent: {intent_type: use_feature, feature_id: innate-shapechange, template: wolf}
      expect: {wyrm: {form: wolf, ac: 12, hp: 172, temp_hp: 0, weapon_ids: [unarmed-strike, bite]}}
      view: {effects: [{effect_id: innate-shapechange}]}
