- name: it closes with the nearest enemy, attacks, and ends its turn
  start:
    grid_scene: {width: 20, height: 3}
    party: [{id: near, zone_id: "6,1", initiative: 5, srd: {hp_max: 20}}, {id: far, zone_id: "12,1", initiative: 4}]
    encounter: [{id: wolf, template: wolf, zone_id: "0,1", initiative: 20}]
  steps:
    - {advance: true, actor_id: near, refused: not_your_turn}
    - {advance: true, dice: {d20: [2]}, events: [{moved: {cost: 25}}, {attack_rolled: {target_id: near, weapon_id: bite}}]}
  view: {current_actor_id: near}

- name: with a bow as good as its sword, it shoots from where it stands
  start:
    grid_scene: {width: 20, height: 3}
    party: [{id: ann, zone_id: "5,1", initiative: 5}]
    encounter: [{id: bones, template: skeleton, zone_id: "0,1", initiative: 20}]
  steps:
    - {advance: true, dice: {d20: [2]}, events: [{attack_rolled: {weapon_id: shortbow}}], no_events: [{type: moved}]}

- name: it stands up first, and spares the dying
  start:
    party: [{id: dying, initiative: 1, hp: 0}, {id: ann, initiative: 5}]
    encounter: [{id: foe, template: bandit, initiative: 20, conditions: [prone]}]
  steps:
    - {advance: true, dice: {d20: [2]}, events: [{condition_removed: {condition: prone}}, {attack_rolled: {target_id: ann, weapon_id: scimitar}}]}

- name: with nobody in reach, it dashes
  start:
    grid_scene: {width: 30, height: 1}
    party: [{id: ann, zone_id: "29,0", initiative: 5}]
    encounter: [{id: wolf, template: wolf, zone_id: "0,0", initiative: 20}]
  steps: [{advance: true}]
  expect: {wolf: {zone_id: "16,0"}}

- name: it walks to a closed door, opens it, and goes through
  start:
    grid_scene: {width: 7, height: 1, doors: [{id: gate, from: "4,0", to: "4,1"}]}
    party: [{id: ann, zone_id: "6,0", initiative: 5}]
    encounter: [{id: wolf, template: wolf, zone_id: "0,0", initiative: 20}]
  steps:
    - {advance: true, dice: {d20: [2]}, events: [{door_changed: {open: true}}, {attack_rolled: {target_id: ann}}]}

- name: it makes every attack of its Multiattack
  start:
    party: [{id: ann, initiative: 5}]
    encounter: [{id: ghoul, template: ghoul, initiative: 20}]
  steps:
    - {advance: true, dice: {d20: [2, 3]}, events: [{attack_rolled: {weapon_id: bite}}, {attack_rolled: {weapon_id: bite}}]}

- name: it searches for a hidden enemy, and does not attack one
  start:
    grid_scene: {width: 7, height: 1}
    party: [{id: ann, zone_id: "1,0", initiative: 5}]
    encounter: [{id: foe, template: bandit, zone_id: "0,0", initiative: 20}]
    active_effects: [{effect_id: hidden, target_id: ann, dc: 20}]
  steps:
    - {advance: true, dice: {d20: [2]}, events: [{check_rolled: {skill: perception}}], no_events: [{type: attack_rolled}]}

- name: it stops hiding to search, so that two hiders meet
  start:
    grid_scene: {width: 7, height: 1, light: dark}
    party: [{id: ann, zone_id: "6,0", initiative: 5}]
    encounter: [{id: foe, template: bandit, zone_id: "0,0", initiative: 20}]
    active_effects: [{effect_id: hidden, target_id: ann, dc: 30}, {effect_id: hidden, target_id: foe, dc: 30}]
  steps: [{advance: true, dice: {d20: [20, 20]}}]
  expect: {foe: {hidden: false}, ann: {hidden: true}}

- name: the host names a target for one turn, over the standing one
  start:
    party: [{id: ann, initiative: 5}, {id: bob, initiative: 4}, {id: cat, initiative: 3}, {id: gone, initiative: 2, hp: 0, at_zero_hp: dies}]
    encounter: [{id: wolf, template: wolf, initiative: 20, tactics: {target_id: bob}}, {id: dull, template: bandit, initiative: 19, tactics: {profile: simple}}]
  steps:
    - {advance: true, target_id: nobody, refused: unknown_creature}
    - {advance: true, target_id: dull, refused: invalid_target}
    - {advance: true, target_id: gone, refused: invalid_target}
    - {advance: true, target_id: cat, dice: {d20: [1, 1]}, events: [{attack_rolled: {target_id: cat}}]}
    - {advance: true, target_id: cat, dice: {d20: [1]}, events: [{attack_rolled: {actor_id: dull, target_id: cat}}]}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: bob, intent: {intent_type: pass}}
    - {actor_id: cat, intent: {intent_type: pass}}
    - {advance: true, dice: {d20: [1, 1]}, events: [{attack_rolled: {target_id: bob}}]}

- name: a hidden enemy cannot be named, and draws no area
  start:
    grid_scene: {width: 9, height: 1}
    party: [{id: ann, zone_id: "1,0", initiative: 5}]
    encounter: [{id: hound, template: hell-hound, zone_id: "0,0", initiative: 20, tactics: {target_id: ann}}]
    active_effects: [{effect_id: hidden, target_id: ann, dc: 30}]
  steps:
    - {advance: true, target_id: ann, refused: invalid_target}
    - {advance: true, dice: {d20: [2]}, events: [{check_rolled: {skill: perception}}], no_events: [{type: feature_used}]}

- name: it finishes a turn that the host has begun
  start:
    party: [{id: ann, initiative: 5}]
    encounter: [{id: troll, template: troll, initiative: 20}]
  steps:
    - {actor_id: troll, intent: {intent_type: attack, target_id: ann}, dice: {d20: [1]}}
    - {advance: true, dice: {d20: [1, 1]}}
  view: {current_actor_id: ann}

- name: it learns an Immunity by trying
  start:
    party: [{id: ann, initiative: 20, srd: {class: wizard, level: 5, abilities: {int: 16}, equipment: [mace], spells: [fire-bolt]}}]
    encounter: [{id: hound, template: hell-hound, initiative: 5}]
  steps:
    - {advance: true, dice: {d20: [19, 19], d10: [5, 5]}, events: [{spell_cast: {id: fire-bolt}}, {damaged: {amount: 0}}]}
    - {actor_id: hound, intent: {intent_type: pass}}
    - {advance: true, dice: {d20: [1]}, events: [{attack_rolled: {weapon_id: mace}}]}

- name: it burns a troll that is down
  start:
    party:
      - {id: ann, initiative: 20, srd: {equipment: [mace]}}
      - {id: wiz, initiative: 15, srd: {class: wizard, equipment: [mace], spells: [fire-bolt, magic-missile]}}
    encounter: [{id: troll, template: troll, hp: 1, initiative: 5}, {id: wolf, template: wolf, initiative: 4}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: troll, end_turn: true}, dice: {d20: [19], d6: [3]}}
    - {advance: true, dice: {d20: [19], d10: [1, 1]}, events: [{spell_cast: {id: fire-bolt, target_ids: [troll]}}]}
  expect: {troll: {dead: true}}

- name: a profile and morale outlast the fight, and a target does not
  start:
    party: [{id: ann, initiative: 20, tactics: {profile: defensive, morale: timid, when_broken: surrender, target_id: foe}}]
    encounter: [{id: foe, template: bandit, initiative: 5}]
  steps: [{end: true}]
  party: {ann: {tactics: {profile: defensive, morale: timid, when_broken: surrender, target_id: ""}}}

- name: what is spawned has the tactics of its source
  start:
    party: [{id: ann, initiative: 20, srd: {equipment: [scimitar]}}]
    encounter: [{id: jelly, template: ochre-jelly, hp: 20, initiative: 5, tactics: {morale: timid, when_broken: surrender}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: jelly, end_turn: true}, dice: {d20: [19], d6: [3]}}
    - {advance: true, events: [{departed: {actor_id: jelly.1, departure: surrendered}}]}

- name: engulfed, it struggles out where its blows would do little
  start:
    party: [{id: ann, initiative: 25, srd: {hp_max: 60, abilities: {str: 12}}}]
    encounter: [{id: cube, template: gelatinous-cube, initiative: 20}]
    active_effects: [{effect_id: gelatinous-cube-engulf, source_id: cube, target_id: ann, dc: 12}]
  steps:
    - {advance: true, dice: {d20: [19]}, events: [{check_rolled: {reason: escape, success: true}}]}
  expect: {ann: {conditions: []}}

- name: after round 10 it lets go of a wall of its own that keeps it from its enemies
  start:
    grid_scene: {width: 24, height: 3}
    party: [{id: mage, zone_id: "0,1", initiative: 20, srd: {class: wizard, level: 11, spells: [wall-of-ice]}}]
    encounter: [{id: foe, zone_id: "23,1", initiative: 10, template: bandit}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: wall-of-ice, target_zone_id: "3,1", end_turn: true}}
    - &foeIdles {actor_id: foe, intent: {intent_type: pass}}
    - &mageIdles {actor_id: mage, intent: {intent_type: pass}}
    - *foeIdles
    - *mageIdles
    - *foeIdles
    - *mageIdles
    - *foeIdles
    - *mageIdles
    - *foeIdles
    - *mageIdles
    - *foeIdles
    - *mageIdles
    - *foeIdles
    - *mageIdles
    - *foeIdles
    - *mageIdles
    - *foeIdles
    - *mageIdles
    - *foeIdles
    - {advance: true, events: [{effect_ended: {effect_id: wall-of-ice}}]}
