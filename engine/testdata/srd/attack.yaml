- name: a total equal to AC hits, and one below misses
  start: &duel
    grid_scene: {width: 10, height: 10}
    party: [{id: ann, zone_id: "1,1", initiative: 20, srd: {class: fighter, abilities: {str: 16}, ac: 16, equipment: [longsword]}}]
    encounter: [{id: ogre, template: ogre, zone_id: "2,1", initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: longsword, target_id: ogre, end_turn: true}, dice: {d20: [6], d8: [5]},
       events: [{attack_rolled: {hit: true, critical: false, ranged: false, target_number: 11,
                                 roll: {total: 11, modifiers: [{source: str, value: 3}, {source: proficiency, value: 2}]}}},
                {damaged: {amount: 8, hp_after: 60, parts: [{damage_type: slashing}]}}]}
    - {actor_id: ogre, intent: {intent_type: attack, weapon_id: greatclub, target_id: ann}, dice: {d20: [9]}}
  expect: {ogre: {hp: 60}, ann: {hp: 10}}

- name: a natural 20 hits any AC and doubles the dice, not the modifier
  start:
    party: [{id: ann, initiative: 20, srd: {abilities: {str: 16}, equipment: [greatsword]}}]
    encounter: [{id: wall, initiative: 10, srd: {ac: 40, hp_max: 50}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: greatsword, target_id: wall}, dice: {d20: [20], d6: [1, 2, 3, 4]},
       events: [{attack_rolled: {hit: true, critical: true}}]}
  expect: {wall: {hp: 37}}

- name: a natural 1 misses any AC
  start:
    party: [{id: ann, initiative: 20, srd: {abilities: {str: 30}, equipment: [mace]}}]
    encounter: [{id: barn, initiative: 10, srd: {ac: 1, hp_max: 50}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: barn}, dice: {d20: [1]}}
  expect: {barn: {hp: 50}}

- name: a turn has one action
  start: *duel
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: longsword, target_id: ogre}, dice: {d20: [2]}, view: {budget: {actions: 0, movement: 30}}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: longsword, target_id: ogre}, refused: no_action_left}

- name: with no weapon named, the best one is used
  start: *duel
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: ogre}, dice: {d20: [2]}, events: [{attack_rolled: {weapon_id: longsword}}]}

- name: an Unarmed Strike deals 1 plus Strength, even on a Critical Hit
  start: *duel
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: unarmed-strike, target_id: ogre}, dice: {d20: [20]}}
  expect: {ogre: {hp: 64}}

- name: damage is never negative
  start:
    party: [{id: ann, initiative: 20, srd: {abilities: {str: 3}, equipment: [club]}}]
    encounter: [{id: ogre, template: ogre, initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: club, target_id: ogre}, dice: {d20: [19], d4: [1]}, events: [{damaged: {amount: 0}}]}
  expect: {ogre: {hp: 68}}

- name: attacks that are refused
  start:
    grid_scene: {width: 10, height: 10}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {equipment: [longsword, mace]}}]
    encounter:
      - {id: far, template: bandit, zone_id: "2,0", initiative: 10}
      - {id: near, template: bandit, zone_id: "1,1", initiative: 9}
      - {id: corpse, template: bandit, zone_id: "0,1", initiative: 8, hp: 0}
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: longsword, target_id: far}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: longsword, target_id: corpse}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: longsword, target_id: ann}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: longsword, target_id: nobody}, refused: unknown_creature}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: longsword}, refused: missing_field}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: greataxe, target_id: near}, refused: unknown_weapon}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: near, two_handed: true}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: attack, target_id: near, path: ["1,0"]}, refused: invalid_field}
    - {actor_id: near, intent: {intent_type: attack, target_id: ann}, refused: not_your_turn}
  view: {budget: {actions: 1}}
