- name: a ranged attack uses Dexterity, and is plain up to normal range
  start:
    grid_scene: {width: 70, height: 3}
    party: &archer [{id: ann, zone_id: "0,0", initiative: 20, srd: {abilities: {str: 18, dex: 14}, equipment: [shortbow]}}]
    encounter: [{id: foe, template: bandit, zone_id: "16,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: &shoot {intent_type: attack, weapon_id: shortbow, target_id: foe}, dice: {d20: [8], d6: [3]},
       events: [{attack_rolled: {ranged: true, roll: {total: 12}}}]}
  expect: {foe: {hp: 6}}

- name: up to long range it has Disadvantage
  start:
    grid_scene: {width: 70, height: 3}
    party: *archer
    encounter: [{id: foe, template: bandit, zone_id: "64,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: *shoot, dice: {d20: [18, 3]},
       events: [{attack_rolled: {hit: false, roll: {disadvantage: [long_range], dice: [{faces: [3], dropped: [18]}]}}}]}

- name: beyond long range it is refused
  start:
    grid_scene: {width: 70, height: 3}
    party: *archer
    encounter: [{id: foe, template: bandit, zone_id: "65,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: *shoot, refused: out_of_range}

- name: any enemy within 5 feet gives Disadvantage
  start:
    grid_scene: {width: 10, height: 3}
    party: *archer
    encounter: [{id: foe, template: bandit, zone_id: "6,0", initiative: 10}, {id: pest, template: bandit, zone_id: "0,1", initiative: 5}]
  steps:
    - {actor_id: ann, intent: *shoot, dice: {d20: [3, 18]}, events: [{attack_rolled: {hit: false, roll: {disadvantage: [close_combat]}}}]}

- name: an Incapacitated enemy within 5 feet does not
  start:
    grid_scene: {width: 10, height: 3}
    party: *archer
    encounter: [{id: foe, template: bandit, zone_id: "6,0", initiative: 10}, {id: pest, template: bandit, zone_id: "0,1", initiative: 5, conditions: [unconscious]}]
  steps:
    - {actor_id: ann, intent: *shoot, dice: {d20: [3]}}

- name: a thrown melee weapon keeps Strength
  start:
    grid_scene: {width: 10, height: 3}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {abilities: {str: 16, dex: 18}, equipment: [javelin]}}]
    encounter: [{id: foe, template: ogre, zone_id: "6,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: javelin, target_id: foe}, dice: {d20: [6], d6: [2]},
       events: [{attack_rolled: {ranged: true, roll: {total: 11}}}]}
  expect: {foe: {hp: 63}}

- name: a Blowgun's fixed damage takes no modifier
  start:
    grid_scene: {width: 10, height: 3}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {abilities: {dex: 18}, equipment: [blowgun]}}]
    encounter: [{id: foe, template: ogre, zone_id: "3,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: blowgun, target_id: foe}, dice: {d20: [15]}}
  expect: {foe: {hp: 67}}
