- name: a Goblin Warrior adds 1d4 only with Advantage
  start:
    party: [{id: down, initiative: 5, conditions: [prone], srd: {hp_max: 20}}, {id: up, initiative: 4, srd: {hp_max: 20}}]
    encounter: [{id: g1, template: goblin-warrior, initiative: 20}, {id: g2, template: goblin-warrior, initiative: 19}]
  steps:
    - {actor_id: g1, intent: {intent_type: attack, weapon_id: scimitar, target_id: down, end_turn: true}, dice: {d20: [2, 6], d6: [3], d4: [4]}}
    - {actor_id: g2, intent: {intent_type: attack, weapon_id: scimitar, target_id: up}, dice: {d20: [6], d6: [3]}}
  expect: {down: {hp: 11}, up: {hp: 15}, g1: {hp: 10, ac: 15, name: Goblin Warrior}}

- name: a Skeleton takes double from Bludgeoning
  start:
    party: [{id: ann, initiative: 20, srd: {abilities: {str: 14}, equipment: [mace]}}]
    encounter: [{id: bones, template: skeleton, initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: bones}, dice: {d20: [10], d6: [3]},
       events: [{damaged: {parts: [{roll: {total: 5}, adjustments: [vulnerability], amount: 10}]}}]}
  expect: {bones: {hp: 3, ac: 14}}

- name: a Wolf has Advantage beside an ally, and fells a Medium target but not a Large one
  start:
    grid_scene: {width: 10, height: 10}
    party: [{id: ann, zone_id: "1,1", initiative: 5, srd: {hp_max: 20}}, {id: big, zone_id: "7,7", initiative: 4, srd: {size: large, hp_max: 20}}]
    encounter:
      - {id: w1, template: wolf, zone_id: "0,1", initiative: 20}
      - {id: lone, template: wolf, zone_id: "6,7", initiative: 19}
      - {id: w2, template: wolf, zone_id: "2,1", initiative: 18}
  steps:
    - {actor_id: w1, intent: {intent_type: attack, weapon_id: bite, target_id: ann, end_turn: true}, dice: {d20: [2, 6], d6: [1]},
       events: [{attack_rolled: {roll: {advantage: [pack-tactics]}}}]}
    - {actor_id: lone, intent: {intent_type: attack, weapon_id: bite, target_id: big}, dice: {d20: [6], d6: [1]}}
  expect: {ann: {hp: 17, conditions: [prone]}, big: {hp: 17, conditions: []}}
