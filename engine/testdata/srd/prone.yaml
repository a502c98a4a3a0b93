- name: against a Prone target, distance decides and not the weapon
  start:
    grid_scene: {width: 10, height: 10}
    party:
      - {id: sword, zone_id: "4,5", initiative: 20, srd: {abilities: {str: 16}, equipment: [longsword]}}
      - {id: glaive, zone_id: "7,5", initiative: 19, srd: {abilities: {str: 16}, equipment: [glaive]}}
      - {id: bow, zone_id: "5,4", initiative: 18, srd: {abilities: {dex: 16}, equipment: [light-crossbow]}}
    encounter: [{id: foe, zone_id: "5,5", initiative: 10, conditions: [prone], srd: {ac: 15, hp_max: 30}}]
  steps:
    - {actor_id: sword, intent: {intent_type: attack, weapon_id: longsword, target_id: foe, end_turn: true}, dice: {d20: [6, 17], d8: [1]}}
    - {actor_id: glaive, intent: {intent_type: attack, weapon_id: glaive, target_id: foe, end_turn: true}, dice: {d20: [6, 17]}}
    - {actor_id: bow, intent: {intent_type: attack, weapon_id: light-crossbow, target_id: foe, end_turn: true}, dice: {d20: [6]},
       events: [{attack_rolled: {roll: {advantage: [target_prone], disadvantage: [close_combat]}}}]}
  expect: {foe: {hp: 26}}

- name: standing costs half of Speed
  start: &floored
    grid_scene: {width: 10, height: 10}
    party: [{id: ann, zone_id: "0,0", initiative: 20, conditions: [prone]}]
    encounter: [{id: foe, template: bandit, zone_id: "9,9", initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: stand_up}, expect: {ann: {conditions: []}}, view: {budget: {movement: 15}}}
    - {actor_id: ann, intent: {intent_type: stand_up}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: drop_prone}, expect: {ann: {conditions: [prone]}}, view: {budget: {movement: 15}}}

- name: crawling costs double, and may leave too little to stand
  start: *floored
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,0"}, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,0"}, events: [{moved: {cost: 20}}]}
    - {actor_id: ann, intent: {intent_type: stand_up}, refused: not_enough_movement}
