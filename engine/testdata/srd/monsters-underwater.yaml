- name: under water, a melee weapon is hampered unless it pierces or its wielder swims
  start:
    environment: [underwater]
    party: [{id: ann, initiative: 20, srd: {hp_max: 100, equipment: [mace, dagger], held: [mace, dagger], features: [two-extra-attacks]}}]
    encounter: [{id: foe, template: bandit, initiative: 10}, {id: merrow, template: merrow, initiative: 9}, {id: mule, template: mule, initiative: 8}]
  steps:
    - actor_id: ann
      intent: {intent_type: attack, weapon_id: mace, target_id: foe}
      dice: {d20: [19, 2]}
      events: [{attack_rolled: {hit: false, roll: {disadvantage: [underwater]}}}]
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: dagger, target_id: foe}, dice: {d20: [2]}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: unarmed-strike, target_id: foe, end_turn: true}, dice: {d20: [2]}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: scimitar, target_id: ann, end_turn: true}, dice: {d20: [19, 2]}}
    - {actor_id: merrow, intent: {intent_type: attack, weapon_id: harpoon, target_id: ann, end_turn: true}, dice: {d20: [2]}}
    # Hooves are no weapon.
    - {actor_id: mule, intent: {intent_type: attack, weapon_id: hooves, target_id: ann}, dice: {d20: [2]}}

- name: under water, a shot has Disadvantage and misses beyond normal range, a spell does not, and fire is halved
  start:
    environment: [underwater]
    grid_scene: {width: 20, height: 10}
    party:
      - {id: ann, zone_id: "0,0", initiative: 20, srd: {equipment: [sling], features: [extra-attack]}}
      - {id: mage, zone_id: "0,9", initiative: 19, srd: {class: wizard, spells: [fire-bolt]}}
    encounter: [{id: near, template: tough, zone_id: "6,0", initiative: 10}, {id: far, template: tough, zone_id: "7,6", initiative: 9}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: sling, target_id: near}, dice: {d20: [19, 10], d4: [3]}, expect: {near: {hp: 29}}}
    - actor_id: ann
      intent: {intent_type: attack, weapon_id: sling, target_id: far, end_turn: true}
      dice: {d20: [19, 19]}
      events: [{attack_rolled: {hit: false}}]
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: far}, dice: {d20: [10], d10: [7]}, expect: {far: {hp: 29}}}

- name: swimming costs double without a Swim Speed, and a shark on land has only its Speed
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {hp_max: 100}}]
    encounter: [{id: wet, template: hunter-shark, zone_id: "0,4", initiative: 10}, {id: dry, template: hunter-shark, zone_id: "0,8", initiative: 9}]
    active_effects: [{effect_id: underwater, target_id: ann}, {effect_id: underwater, target_id: wet}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,0"}, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,0", end_turn: true}}
    - {actor_id: wet, intent: {intent_type: move, target_zone_id: "9,4"}, refused: not_enough_movement}
    - {actor_id: wet, intent: {intent_type: move, target_zone_id: "8,4", end_turn: true}}
    - {actor_id: dry, intent: {intent_type: move, target_zone_id: "2,8"}, refused: not_enough_movement}
    - {actor_id: dry, intent: {intent_type: move, target_zone_id: "1,8"}}

- name: a Giant Shark has Advantage against the wounded
  start:
    environment: [underwater]
    party: [{id: ann, initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: shark, template: giant-shark, initiative: 20}]
  steps:
    - {actor_id: shark, intent: {intent_type: attack, weapon_id: bite, target_id: ann}, dice: {d20: [2], d10: [1, 1, 1]}, expect: {ann: {hp: 91}}}
    - {actor_id: shark, intent: {intent_type: attack, weapon_id: bite, target_id: ann}, dice: {d20: [1, 2], d10: [1, 1, 1]}, expect: {ann: {hp: 82}}}

- name: a Giant Seahorse rams harder after a run, and darts off unprovoking for half its Swim Speed
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "6,0", initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: it, template: giant-seahorse, zone_id: "0,0", initiative: 20}, {id: dry, template: seahorse, zone_id: "19,9", initiative: 19}]
    active_effects: [{effect_id: underwater, target_id: it}]
  steps:
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "4,0"}}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: ram, target_id: ann}, dice: {d20: [6], d8: [7, 8]}, expect: {ann: {hp: 83}}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: bubble-dash, target_zone_id: "4,5"}, refused: not_enough_movement}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: bubble-dash, target_zone_id: "4,4", end_turn: true}
      expect: {it: {zone_id: "4,4"}}
      no_events: [{type: reacted}]
    - {actor_id: dry, intent: {intent_type: use_feature, feature_id: bubble-dash, target_zone_id: "18,9"}, refused: not_allowed}

- name: a Giant Octopus that is hurt under water inks and swims off, once a day
  start:
    grid_scene: {width: 20, height: 2}
    environment: [underwater]
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {hp_max: 100, equipment: [dagger]}}]
    encounter: [{id: it, template: giant-octopus, zone_id: "1,0", initiative: 5}]
  steps:
    - {gm: [{damage: {target_id: it, amount: 1, damage_type: fire}}], no_events: [{type: reacted}]}
    - actor_id: ann
      intent: {intent_type: attack, weapon_id: dagger, target_id: it}
      dice: {d20: [9], d4: [2]}
      expect: {it: {hp: 43, zone_id: "13,0", resources: {ink-cloud: 0}}, ann: {reaction_used: false}}
      events: [{effect_started: {effect: {effect_id: giant-octopus-ink-cloud}}}]
    - {actor_id: ann, intent: {intent_type: pass}}
    - {gm: [{damage: {target_id: it, amount: 1}}], no_events: [{type: reacted}]}

- name: an Octopus inks when an enemy ends its turn beside it, and not on land
  start:
    grid_scene: {width: 20, height: 1}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {hp_max: 100}}]
    encounter: [{id: it, template: octopus, zone_id: "1,0", initiative: 5}]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}, no_events: [{type: reacted}]}
    - {rewind: 0}
    - {gm: [{add_effect: {effect_id: underwater, target_id: it}}]}
    - {actor_id: ann, intent: {intent_type: pass}, expect: {it: {zone_id: "7,0"}}, events: [{reacted: {reaction_id: ink-cloud}}]}
