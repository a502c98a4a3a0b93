- name: Finesse takes the better ability
  start:
    party: [{id: ann, initiative: 20, srd: {abilities: {str: 8, dex: 18}, equipment: [rapier]}}]
    encounter: &ogre [{id: ogre, template: ogre, initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: rapier, target_id: ogre}, dice: {d20: [5], d8: [1]}}
  expect: {ogre: {hp: 63}}

- name: Versatile deals the larger die in both hands
  start:
    party: [{id: ann, initiative: 20, srd: {equipment: [longsword]}}]
    encounter: *ogre
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: longsword, target_id: ogre, two_handed: true}, dice: {d20: [15], d10: [10]}}
  expect: {ogre: {hp: 58}}

- name: Heavy gives Disadvantage below Strength 13
  start:
    party:
      - {id: weak, initiative: 20, srd: {abilities: {str: 12}, equipment: [maul]}}
      - {id: strong, initiative: 19, srd: {abilities: {str: 13}, equipment: [maul]}}
    encounter: *ogre
  steps:
    - {actor_id: weak, intent: &maul {intent_type: attack, weapon_id: maul, target_id: ogre, end_turn: true}, dice: {d20: [19, 2]}}
    - {actor_id: strong, intent: *maul, dice: {d20: [2]}}

- name: Reach adds 5 feet, measured to the nearest square of a Large creature
  start:
    grid_scene: {width: 10, height: 10}
    party: [{id: ann, zone_id: "3,3", initiative: 20, srd: {abilities: {str: 13}, equipment: [glaive]}}]
    encounter: [{id: ogre, template: ogre, zone_id: "0,0", initiative: 10}, {id: far, template: wolf, zone_id: "6,3", initiative: 5}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: glaive, target_id: far}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: glaive, target_id: ogre}, dice: {d20: [2]}, events: [{attack_rolled: {ranged: false}}]}

- name: the Proficiency Bonus grows with level, and needs proficiency
  start:
    party:
      - {id: wizard, initiative: 20, srd: {class: wizard, level: 5, equipment: [longsword]}}
      - {id: rogue, initiative: 19, srd: {class: rogue, level: 5, equipment: [rapier]}}
      - {id: cleric, initiative: 18, srd: {class: cleric, level: 17, equipment: [mace]}}
    encounter: *ogre
  steps:
    - {actor_id: wizard, intent: {intent_type: attack, weapon_id: longsword, target_id: ogre, end_turn: true}, dice: {d20: [2]}, events: [{attack_rolled: {roll: {total: 2}}}]}
    - {actor_id: rogue, intent: {intent_type: attack, weapon_id: rapier, target_id: ogre, end_turn: true}, dice: {d20: [2]}, events: [{attack_rolled: {roll: {total: 5}}}]}
    - {actor_id: cleric, intent: {intent_type: attack, weapon_id: mace, target_id: ogre, end_turn: true}, dice: {d20: [2]}, events: [{attack_rolled: {roll: {total: 8}}}]}

- name: a sheet derives HP and AC unless it overrides them
  start:
    party:
      - {id: blank, initiative: 20}
      - {id: fighter, initiative: 19, srd: {class: fighter, level: 3, abilities: {dex: 9, con: 14}}}
      - {id: given, initiative: 18, hp: 5, srd: {class: wizard, hp_max: 40, ac: 0}}
    encounter: *ogre
  expect:
    blank: {hp: 8, hp_max: 8, ac: 10, name: blank}
    fighter: {hp: 28, ac: 9}
    given: {hp: 5, hp_max: 40, ac: 0, health: bloodied}
