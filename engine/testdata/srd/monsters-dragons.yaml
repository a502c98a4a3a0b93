- name: being underwater does not lessen a Dragon Turtle's Fire damage, though another Resistance does
  start:
    environment: [underwater]
    party: [{id: ann, initiative: 9, srd: &tough {hp_max: 100}}, {id: bob, initiative: 8, srd: {hp_max: 100, resistances: [fire]}}]
    encounter: [{id: foe, template: dragon-turtle, initiative: 10}]
  steps:
    - {actor_id: foe, intent: &bite {intent_type: attack, weapon_id: bite, target_id: ann}, dice: {d20: [2], d10: [1, 1, 1], d6: [4, 4]}, expect: {ann: {hp: 82}}}
    - {gm: [{damage: {target_id: ann, amount: 8, damage_type: fire}}], expect: {ann: {hp: 78}}}
    - {rewind: 0}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: steam-breath, target_id: ann},
       dice: {d20: [19, 18], d6: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}}
  expect: {ann: {hp: 84}, bob: {hp: 84}}

- name: a Dragon Turtle's Tail, once in a Multiattack, fells a Huge target but not a Gargantuan one
  start:
    party: [{id: ann, initiative: 9, srd: {hp_max: 100, size: huge}}, {id: bob, initiative: 8, srd: {hp_max: 100, size: gargantuan}}]
    encounter: [{id: foe, template: dragon-turtle, initiative: 10}]
  steps:
    - {actor_id: foe, intent: &tail {intent_type: attack, weapon_id: tail, target_id: ann}, dice: &lash {d20: [2], d10: [1, 2]}, expect: {ann: {hp: 90, conditions: [prone]}}}
    - {actor_id: foe, intent: *tail, refused: no_action_left}
    - {rewind: 0}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: tail, target_id: bob}, dice: *lash}
  expect: {bob: {hp: 90, conditions: []}}

- name: a Half-Dragon's origin sets its Resistance, its Claw and its breath
  start:
    party: [{id: ann, initiative: 9, srd: *tough}]
    encounter: [{id: foe, template: half-dragon, option: cold, initiative: 10}]
  steps:
    - {gm: [{damage: {target_id: foe, amount: 10, damage_type: cold}}, {damage: {target_id: foe, amount: 10, damage_type: acid}}], expect: {foe: {hp: 90}}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: claw, target_id: ann}, dice: {d20: [3], d4: [1], d6: [2, 4]},
       events: [{damaged: {parts: [{damage_type: slashing, amount: 5}, {damage_type: cold, amount: 6}]}}]}
    - {rewind: 0}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: dragons-breath, target_id: ann}, dice: {d20: [14], d6: [3, 3, 3, 3, 3, 3, 3, 3]},
       events: [{damaged: {parts: [{damage_type: cold, amount: 12}]}}]}

- name: a Half-Dragon has no origin but the five
  start:
    party: [{id: ann}]
    encounter: [{id: foe, template: half-dragon, option: thunder}]
  refused: true

- name: a Half-Dragon leaps 30 ft, over an ally, for 10 ft of movement and its Bonus Action
  start:
    grid_scene: {width: 20, height: 1}
    party: [{id: ann, zone_id: "19,0", initiative: 9}]
    encounter: [{id: foe, template: half-dragon, zone_id: "0,0", initiative: 10}, {id: pal, template: ogre, size: medium, zone_id: "2,0", initiative: 1}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: leap, target_zone_id: "7,0"}, refused: not_enough_movement}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: leap, target_zone_id: "6,0"}}
  expect: {foe: {zone_id: "6,0"}}
  view: {budget: {movement: 30, actions: 1, bonus_actions: 0}}

- name: a Kobold Warrior has Disadvantage in sunlight, which cancels its Pack Tactics
  proves: [pack-tactics, sunlight-sensitivity]
  start:
    environment: [sunlight]
    party: [{id: ann, initiative: 9, srd: *tough}]
    encounter: [{id: foe, template: kobold-warrior, initiative: 10}, {id: pal, template: kobold-warrior, initiative: 1}]
  steps:
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: dagger, target_id: ann}, dice: {d20: [6], d4: [1]},
       events: [{attack_rolled: {roll: {advantage: [pack-tactics], disadvantage: [sunlight-sensitivity]}}}]}
  expect: {ann: {hp: 97}}

- name: a Pseudodragon's Sting poisons and, failed by 5, brings sleep until damage, a shake or the poison's end
  start:
    party: [{id: ann, initiative: 8, srd: *tough}, {id: bob, initiative: 9}]
    encounter: [{id: foe, template: pseudodragon, initiative: 10}]
  steps:
    - {actor_id: foe, intent: &sting {intent_type: use_feature, feature_id: sting, target_id: ann, end_turn: true}, dice: {d20: [12]}, expect: {ann: {hp: 100, conditions: []}}}
    - {rewind: 0}
    - {actor_id: foe, intent: *sting, dice: {d20: [8], d4: [2, 3]}, expect: {ann: {hp: 95, conditions: [poisoned]}}}
    - {rewind: 0}
    - {actor_id: foe, intent: *sting, dice: {d20: [7], d4: [2, 3]}, expect: {ann: {hp: 95, conditions: [poisoned, prone, unconscious]}}}
    - {gm: [{damage: {target_id: ann, amount: 1}}], expect: {ann: {conditions: [poisoned, prone]}}}
    - {rewind: 5}
    - {actor_id: bob, intent: {intent_type: escape, target_id: ann}, expect: {ann: {conditions: [poisoned, prone]}}}
    - {rewind: 5}
    - {gm: [{remove_condition: {target_id: ann, condition: poisoned}}]}
  expect: {ann: {conditions: [prone]}}

- name: a Sting does not put to sleep one who cannot be Poisoned
  start:
    party: [{id: ann, template: green-dragon-wyrmling, initiative: 9}]
    encounter: [{id: foe, template: pseudodragon, initiative: 10}]
  steps: [{actor_id: foe, intent: *sting, dice: {d20: [1], d4: [2, 3]}}]
  expect: {ann: {hp: 38, conditions: []}}

- name: a Wyvern's Sting poisons until its next turn starts
  start:
    party: [{id: ann, initiative: 9, srd: *tough}]
    encounter: [{id: foe, template: wyvern, initiative: 10}]
  steps:
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: sting, target_id: ann, end_turn: true}, dice: {d20: [3], d6: [1, 1, 2, 2, 2, 2, 2, 2, 2]},
       expect: {ann: {hp: 80, conditions: [poisoned]}}}
    - {actor_id: ann, intent: {intent_type: pass}}
  expect: {ann: {conditions: []}}
