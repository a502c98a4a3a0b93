# Unless a sheet says otherwise, a hero has AC 10 and +0 to every roll but attacks.

- name: the balor's whip pulls 25 feet and fells, but not a Gargantuan creature
  defs:
    - &tough {hp_max: 200}
    - &pass {intent_type: pass}
    - &foeWaits {actor_id: foe, intent: *pass}
    - &annWaits {actor_id: ann, intent: *pass}
    - &bobWaits {actor_id: bob, intent: *pass}
    - &ann {id: ann, initiative: 10, srd: *tough}
    - &bob {id: bob, initiative: 5, srd: *tough}
    - &priest {id: bob, initiative: 5, srd: {class: cleric, level: 3, hp_max: 200, spells: [healing-word, bless], equipment: [potion-of-healing]}}
    - &field {width: 40, height: 12}
    - &noSave [{type: save_rolled}]
    - &mend {intent_type: cast_spell, spell_id: healing-word, target_id: ann}
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 10, zone_id: "8,1", srd: *tough}, {id: bob, initiative: 5, zone_id: "0,6", srd: {hp_max: 200, size: gargantuan}}]
    encounter: [{id: foe, template: balor, initiative: 20, zone_id: "0,0"}]
  steps:
    - actor_id: foe
      intent: {intent_type: attack, weapon_id: flame-whip, target_id: ann}
      dice: &whip {d20: [10], d6: [1, 1, 1, 2, 2, 2, 2, 2]}
      expect: {ann: {hp: 179, zone_id: "3,1", conditions: [prone]}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: flame-whip, target_id: bob}, refused: no_action_left}
    - {rewind: 0}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: flame-whip, target_id: bob}, dice: *whip}
  expect: {bob: {hp: 179, zone_id: "0,6", conditions: []}}

- name: the balor's blade stops Reactions until its next turn, and its aura burns those beside it
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 10, zone_id: "3,1", srd: *tough}, {id: bob, initiative: 5, zone_id: "1,4", srd: *tough}]
    encounter: [{id: foe, template: balor, initiative: 20, zone_id: "0,0"}]
  steps:
    - actor_id: foe
      intent: {intent_type: attack, weapon_id: lightning-blade, target_id: ann, end_turn: true}
      dice: {d20: [10], d8: [1, 1, 1, 2, 3, 4], d10: [1, 1, 1, 1]}
      expect: {ann: {hp: 176}, bob: {hp: 200}}
    - *annWaits
    - {actor_id: bob, intent: *pass, events: [{effect_ended: {effect_id: balor-lightning-blade}}]}
    - {rewind: 0}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: lightning-blade, target_id: ann}, dice: {d20: [10], d8: [1, 1, 1], d10: [1, 1, 1, 1]}}
    - {actor_id: foe, intent: &rise {intent_type: move, target_zone_id: "0,0,20"}, no_events: [{reacted: {actor_id: ann}}]}
    - {rewind: 0}
    - {actor_id: foe, intent: *rise, dice: {d20: [1]}, events: [{reacted: {actor_id: ann}}]}

- name: a dying balor explodes for 30 feet
  start:
    grid_scene: *field
    party:
      - {id: ann, initiative: 20, zone_id: "8,1", srd: *tough}
      - {id: bob, initiative: 5, zone_id: "1,8", srd: *tough}
      - {id: cy, initiative: 4, zone_id: "9,4", srd: *tough}
    encounter: [{id: foe, template: balor, initiative: 10, zone_id: "0,0", hp: 1}]
  steps:
    - gm: [{damage: {target_id: foe, amount: 1}}]
      dice: {d20: [19, 20], d6: [2, 2, 2, 2, 2, 2, 2, 2, 2, 4, 4, 4, 4, 4, 4, 4, 4, 4]}
  expect: {ann: {hp: 146}, bob: {hp: 173}, cy: {hp: 200}}

- name: the balor teleports itself, or a demon within 10 feet, up to 60 feet
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 10, zone_id: "30,1", srd: *tough}]
    encounter:
      - {id: foe, template: balor, initiative: 20, zone_id: "0,0"}
      - {id: near, template: dretch, initiative: 3, zone_id: "4,0"}
      - {id: far, template: dretch, initiative: 2, zone_id: "5,1"}
      - {id: devil, template: lemure, initiative: 1, zone_id: "3,2"}
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: teleport, target_zone_id: "13,5"}, refused: out_of_range}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: teleport, target_zone_id: "12,5"}, expect: {foe: {zone_id: "12,5"}}}
    - {rewind: 0}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: teleport-demon, target_id: far, target_zone_id: "9,9"}, refused: invalid_target}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: teleport-demon, target_id: devil, target_zone_id: "9,9"}, refused: invalid_target}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: teleport-demon, target_id: near, target_zone_id: "17,0"}, refused: out_of_range}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: teleport-demon, target_id: near, target_zone_id: "16,0"}}
  expect: {near: {zone_id: "16,0"}, foe: {zone_id: "0,0"}}
  view: {budget: {actions: 1, bonus_actions: 0}}

- name: Barbed Hide pricks whom the devil holds and who holds it, once each
  start: {party: [*ann, *bob], encounter: [{id: foe, template: barbed-devil, initiative: 20}]}
  steps:
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: claws, target_id: ann}, dice: {d20: [10], d6: [1, 1]}, expect: {ann: {hp: 195}}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: hurl-flame, target_id: ann}, refused: no_action_left}
    - *foeWaits
    - {actor_id: ann, intent: &seize {intent_type: grapple, target_id: foe, end_turn: true}, dice: {d20: [1]}}
    - {actor_id: bob, intent: *seize, dice: {d20: [1], d10: [4, 7]}}
  expect: {ann: {hp: 191}, bob: {hp: 193}}

- name: a bearded devil's poison stops healing until its next turn
  start: &bearded {party: [*ann, *priest], encounter: [{id: foe, template: bearded-devil, initiative: 20}]}
  steps:
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: beard, target_id: ann, end_turn: true}, dice: {d20: [10], d8: [7]}}
    - *annWaits
    - {actor_id: bob, intent: *mend, dice: {d4: [2, 2]}, expect: {ann: {hp: 190, conditions: [poisoned]}}}
    - *bobWaits
    - gm: [{heal: {target_id: ann, amount: 4}}]
  expect: {ann: {hp: 194, conditions: []}}

- name: an infernal wound bleeds until it is stanched or a spell heals, and does not stack
  start: *bearded
  steps:
    - actor_id: foe
      intent: &glaive {intent_type: attack, weapon_id: infernal-glaive, target_id: ann, end_turn: true}
      dice: {d20: [10, 11], d10: [7, 6]}
      expect: {ann: {hp: 184}}
    - {actor_id: ann, intent: {intent_type: escape, end_turn: true}, dice: {d20: [11]}, events: [{check_rolled: {skill: medicine, success: false}}]}
    - actor_id: bob
      intent: {intent_type: use_item, item_id: potion-of-healing, target_id: ann, end_turn: true}
      dice: {d4: [1, 1]}
      expect: {ann: {hp: 188}}
    - {actor_id: foe, intent: *glaive, dice: {d20: [10], d10: [1, 2]}, no_events: *noSave, expect: {ann: {hp: 182}}}
    - {rewind: 2}
    - {actor_id: bob, intent: *mend, dice: {d4: [1, 1]}, view: {effects: []}}
    - {rewind: 2}
    - {actor_id: bob, intent: {intent_type: escape, target_id: ann}, dice: {d20: [12]}, view: {effects: []}}
    - {rewind: 0}
    - {actor_id: foe, intent: *glaive, dice: {d20: [10, 12], d10: [7]}, view: {effects: []}}

- name: the horned devil's tail replaces one attack, and its wound bleeds 3d6
  start: {party: [*ann], encounter: [{id: foe, template: horned-devil, initiative: 20}]}
  steps:
    - {actor_id: foe, intent: &tail {intent_type: use_feature, feature_id: infernal-tail, target_id: ann}, dice: {d20: [16], d8: [4]}, view: {budget: {attacks: 2}}}
    - {actor_id: foe, intent: *tail, refused: no_action_left}
    - {actor_id: foe, intent: *pass, dice: {d6: [1, 2, 3]}, expect: {ann: {hp: 184}}}
    - {actor_id: ann, intent: {intent_type: escape}, dice: {d20: [17]}, events: [{check_rolled: {target_number: 17, success: true}}], view: {effects: []}}

- name: an infernal chain drags 30 feet, and binds until the devil's next turn ends
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 10, zone_id: "10,0", srd: *tough}]
    encounter: [{id: foe, template: chain-devil, initiative: 20, zone_id: "0,0", orders: {reactions: [{reaction_id: unnerving-gaze, mode: never}]}}]
  steps:
    - actor_id: foe
      intent: &chain {intent_type: use_feature, feature_id: conjure-infernal-chain, target_id: ann, end_turn: true}
      dice: {d20: [14], d4: [2, 3]}
      expect: {ann: {hp: 191, zone_id: "4,0", conditions: [restrained]}}
    - {actor_id: ann, intent: *pass, expect: {ann: {conditions: [restrained]}}}
    - {actor_id: foe, intent: *pass, expect: {ann: {conditions: []}}}
    - {rewind: 0}
    - {actor_id: foe, intent: *chain, dice: {d20: [15]}, expect: {ann: {hp: 200, zone_id: "10,0", conditions: []}}}

- name: Unnerving Gaze frightens for one turn, and a success is immunity
  start: {party: [*ann, *bob], encounter: [{id: foe, template: chain-devil, initiative: 20}]}
  steps:
    - {actor_id: foe, intent: *pass, dice: {d20: [14]}, expect: {ann: {conditions: [frightened]}, foe: {reaction_used: true}}}
    - {actor_id: ann, intent: *pass, expect: {ann: {conditions: []}}}
    - *bobWaits
    - {actor_id: foe, intent: *pass, dice: {d20: [15]}, expect: {ann: {conditions: []}}}
    - *annWaits
    - *bobWaits
    - {actor_id: foe, intent: *pass, expect: {foe: {reaction_used: false}}}
    - {actor_id: ann, intent: *pass, dice: {d20: [1]}, expect: {bob: {conditions: [frightened]}}}

- name: Fetid Cloud allows an action or a Bonus Action, once a day
  start: {party: [*ann, *priest], encounter: [{id: foe, template: dretch, initiative: 20}]}
  steps:
    - actor_id: foe
      intent: &cloud {intent_type: use_feature, feature_id: fetid-cloud, end_turn: true}
      dice: {d20: [11, 10]}
      expect: {ann: {conditions: []}, bob: {conditions: [poisoned]}}
    - *annWaits
    - {actor_id: bob, intent: {intent_type: dodge}}
    - {actor_id: bob, intent: *mend, refused: no_action_left}
    - {actor_id: bob, intent: *pass, expect: {bob: {conditions: []}}}
    - {actor_id: foe, intent: *cloud, refused: no_resource_left}

- name: the erinyes's rope holds one creature until it is released, thrown again or cut, and keeps its damage
  start:
    party: [*ann, {id: bob, initiative: 5, srd: {hp_max: 200, equipment: [mace]}}]
    encounter: [{id: foe, template: erinyes, initiative: 20}]
  steps:
    - actor_id: foe
      intent: &rope {intent_type: use_feature, feature_id: entangling-rope, target_id: ann, end_turn: true}
      dice: &roped {d20: [15], d6: [1, 2, 3, 4]}
      expect: {ann: {hp: 190, conditions: [restrained]}}
    - *annWaits
    - {actor_id: bob, intent: &cut {intent_type: attack, weapon_id: mace, effect: 1, end_turn: true}, dice: {d20: [18], d6: [6]}, expect: {foe: {resources: {magic-rope: 84}}}}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: release-rope}, expect: {ann: {conditions: []}}, view: {budget: {bonus_actions: 0}}}
    - {rewind: 3}
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: entangling-rope, target_id: bob}
      dice: {d20: [16]}
      expect: {ann: {conditions: []}, bob: {hp: 200, conditions: []}}
    - {rewind: 2}
    - gm: [{set_resource: {target_id: foe, resource_id: magic-rope, value: 5}}]
    - {actor_id: bob, intent: *cut, dice: {d20: [18], d6: [6]}, expect: {ann: {conditions: []}, foe: {resources: {magic-rope: 0}}}}
    - {actor_id: foe, intent: *rope, refused: not_allowed}
    - {rewind: 1}
    - {gm: [{damage: {target_id: foe, amount: 178}}], expect: {ann: {conditions: []}}}

- name: the glabrezu pummels only whom it holds
  start: {party: [*ann], encounter: [{id: foe, template: glabrezu, initiative: 20}]}
  steps:
    - {actor_id: foe, intent: &pummel {intent_type: use_feature, feature_id: pummel, target_id: ann}, refused: invalid_target}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: pincer, target_id: ann}, dice: {d20: [10], d10: [2, 3]}}
    - {actor_id: foe, intent: *pummel, dice: {d20: [17], d6: [2, 2, 2]}, expect: {ann: {hp: 185}}, view: {budget: {attacks: 1}}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: darkness}, refused: no_action_left}

- name: a gnoll that hurts the already Bloodied moves 15 feet and rends, once a day
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 10, zone_id: "4,0", hp: 101, srd: *tough}]
    encounter: [{id: foe, template: gnoll-warrior, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: foe, intent: &bow {intent_type: attack, weapon_id: bone-bow, target_id: ann, end_turn: true}, dice: {d20: [10], d10: [1]}}
    - *annWaits
    - actor_id: foe
      intent: *bow
      dice: {d20: [10, 10], d10: [1], d6: [5]}
      expect: {ann: {hp: 90}, foe: {zone_id: "3,0", resources: {rampage: 0}}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: rend, target_id: ann}, dice: {d20: [10], d6: [1]}, expect: {ann: {hp: 87}}}

- name: Stench poisons those who start within 10 feet, until their next turn
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 10, zone_id: "3,0", srd: *tough}, {id: bob, initiative: 5, zone_id: "0,4", srd: *tough}]
    encounter: [{id: foe, template: hezrou, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: foe, intent: *pass, dice: {d20: [15]}}
    - *annWaits
    - {actor_id: bob, intent: *pass, expect: {ann: {conditions: [poisoned]}, bob: {conditions: []}}}
    - {actor_id: foe, intent: *pass, dice: {d20: [16]}, expect: {ann: {conditions: []}}}

- name: a Leap is 30 feet for 10 of movement
  start:
    grid_scene: {width: 12, height: 2, difficult_cells: ["3,0", "3,1", "4,0", "4,1"]}
    party: [{id: ann, initiative: 10, zone_id: "11,0"}]
    encounter: [{id: foe, template: lamia, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: leap, target_zone_id: "7,0"}, refused: not_enough_movement}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: leap, target_zone_id: "6,0"}}
  expect: {foe: {zone_id: "6,0"}}
  view: {budget: {movement: 30, bonus_actions: 0}}

- name: an ice spear leaves a move or an action, 10 feet slower
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 10, zone_id: "5,0", srd: *tough}]
    encounter: [{id: foe, template: ice-devil, initiative: 20, zone_id: "0,0"}]
  steps:
    - actor_id: foe
      intent: {intent_type: attack, weapon_id: ice-spear, target_id: ann, end_turn: true}
      dice: {d20: [10], d8: [1, 1], d6: [1, 1, 1]}
      expect: {ann: {hp: 190, speed: 20}}
      view: {budget: {movement: 20, actions: 1, bonus_actions: 0}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "6,0"}}
    - {actor_id: ann, intent: {intent_type: dodge}, refused: no_action_left}
    - {rewind: 1}
    - {actor_id: ann, intent: {intent_type: dodge}, view: {budget: {movement: 0}}}
    - {actor_id: ann, intent: *pass, expect: {ann: {speed: 30}}}

- name: Ice Wall is a level 8 casting that recharges on a 6
  start: {party: [*ann], encounter: [{id: foe, template: ice-devil, initiative: 20}]}
  steps:
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: ice-wall, end_turn: true}
      dice: {d20: [1], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
      events: [{spell_cast: {id: wall-of-ice, level: 8}}, {damaged: {target_id: ann, amount: 14}}]
    - {actor_id: ann, intent: *pass, dice: {d6: [5]}}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: ice-wall}, refused: no_resource_left}

- name: an imp's shapes change its speeds, and it turns only itself invisible
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 10, zone_id: "30,0"}]
    encounter: [{id: foe, template: imp, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: invisibility, target_id: ann}, refused: invalid_field}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: shape-shift, option: raven}, view: {budget: {movement: 60, actions: 0}}}
    - *foeWaits
    - *annWaits
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: shape-shift, option: rat}, view: {budget: {movement: 20}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "0,0,5"}, refused: not_allowed}
    - *foeWaits
    - *annWaits
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: shape-shift, option: true-form}, view: {budget: {movement: 40}, effects: []}}

- name: the incubus's Nightmare hurts the hale, and puts to sleep at 20 HP until hurt or woken
  start:
    party: [{id: ann, initiative: 10, hp: 20, srd: *tough}, {id: bob, initiative: 15, hp: 21, srd: *tough}]
    encounter: [{id: foe, template: incubus, initiative: 20}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: nightmare, target_id: bob}, dice: {d20: [14], d8: [1, 2, 3, 4]}, expect: {bob: {hp: 11, conditions: []}}}
    - {rewind: 0}
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: nightmare, target_id: ann, end_turn: true}
      dice: {d20: [14]}
      expect: {ann: {hp: 20, conditions: [unconscious, prone]}}
    - {actor_id: bob, intent: {intent_type: escape, target_id: ann}, expect: {ann: {conditions: [prone]}}, view: {budget: {actions: 0}}}
    - {rewind: 3}
    - {gm: [{damage: {target_id: ann, amount: 1}}], expect: {ann: {conditions: [prone]}}}

- name: the incubus's curse ends with it
  start: {party: [*ann], encounter: [{id: foe, template: incubus, initiative: 20}, {id: other, template: lemure, initiative: 1}]}
  steps:
    - actor_id: foe
      intent: {intent_type: attack, target_id: ann}
      dice: {d20: [10], d6: [1, 1, 1]}
      view: {effects: [{effect_id: incubus-curse, target_id: ann}]}
    - {gm: [{damage: {target_id: foe, amount: 66}}], view: {effects: []}}

- name: Corrupting Touch charms and poisons
  start: {party: [*ann], encounter: [{id: foe, template: lamia, initiative: 20}]}
  steps:
    - {actor_id: foe, intent: &touch {intent_type: use_feature, feature_id: corrupting-touch, target_id: ann, end_turn: true}, dice: {d20: [13]}, view: {effects: []}}
    - {rewind: 0}
    - {actor_id: foe, intent: *touch, dice: {d20: [12], d8: [1, 2, 3]}, expect: {ann: {hp: 194, conditions: [charmed, poisoned]}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, refused: invalid_target}

- name: the marilith constricts at DC 17, is escaped at DC 14, and parries on every turn
  start:
    party: [*ann, *bob, {id: cy, initiative: 1, srd: {size: large}}]
    encounter: [{id: foe, template: marilith, initiative: 20}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: constrict, target_id: cy}, refused: invalid_target}
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: constrict, target_id: ann}
      dice: {d20: [16], d10: [3, 3]}
      expect: {ann: {hp: 190, conditions: [grappled, restrained]}}
      view: {budget: {attacks: 6}}
    - *foeWaits
    - {actor_id: ann, intent: {intent_type: escape_grapple, end_turn: true}, dice: {d20: [14]}, expect: {ann: {conditions: []}}}
    - {actor_id: bob, intent: &punch {intent_type: attack, target_id: foe, end_turn: true}, dice: {d20: [18]}, events: [{attack_averted: {target_number: 21}}]}
    - {actor_id: cy, intent: *punch, dice: {d20: [14]}, events: [{attack_averted: {target_number: 21}}]}
  expect: {foe: {hp: 220, ac: 16}}

- name: Horror Nimbus frightens until damage or a turn ended out of sight, and a success is immunity
  start:
    grid_scene: {width: 12, height: 12, heavily_obscured_cells: ["6,0"]}
    party: [{id: ann, initiative: 10, zone_id: "4,0", srd: *tough}, {id: bob, initiative: 5, zone_id: "0,4", srd: *tough}]
    encounter: [{id: foe, template: nalfeshnee, initiative: 20, zone_id: "0,0", orders: {reactions: [{reaction_id: pursuit, mode: never}]}}]
  steps:
    - actor_id: foe
      intent: &nimbus {intent_type: use_feature, feature_id: horror-nimbus, end_turn: true}
      dice: {d20: [14, 15], d6: &eight [1, 1, 1, 1, 1, 1, 1, 1]}
      expect: {ann: {hp: 192, conditions: [frightened]}, bob: {hp: 200, conditions: []}}
    - {gm: [{damage: {target_id: ann, amount: 1}}], expect: {ann: {conditions: []}}}
    - {rewind: 1}
    - {actor_id: ann, intent: *pass, expect: {ann: {conditions: [frightened]}}}
    - {rewind: 1}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "7,0"}}
    - {gm: [{add_condition: {target_id: ann, condition: blinded}}]}
    - {actor_id: ann, intent: *pass, expect: {ann: {conditions: [blinded]}}}
    - {actor_id: bob, intent: *pass, dice: {d6: [5]}}
    - {actor_id: foe, intent: *nimbus, no_events: *noSave}

- name: the nalfeshnee pursues an enemy that ends its move within 120 feet
  start:
    grid_scene: {width: 40, height: 2}
    party: [{id: ann, initiative: 20, zone_id: "22,0"}]
    encounter: [{id: foe, template: nalfeshnee, initiative: 10, zone_id: "0,0"}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "26,0"}, expect: {foe: {zone_id: "0,0", reaction_used: false}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "25,0"}, expect: {foe: {zone_id: "23,0", reaction_used: true}}}

- name: the nalfeshnee stays if there is no room within 10 feet of its quarry
  start:
    grid_scene: {width: 12, height: 2, blocked_cells: ["6,1", "7,1", "8,1", "9,1", "10,1", "11,1"]}
    party: [{id: ann, initiative: 20, zone_id: "10,0"}]
    encounter: [{id: foe, template: nalfeshnee, initiative: 10, zone_id: "0,0"}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "8,0"}, expect: {foe: {zone_id: "0,0"}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "7,0"}, expect: {foe: {zone_id: "4,0"}}}

- name: the nightmare lights 10 feet brightly, and asks about its rider
  start:
    grid_scene: {width: 20, height: 4, light: dark}
    party: [{id: ann, initiative: 20, zone_id: "12,0", srd: {equipment: [shortbow]}}]
    encounter:
      - {id: foe, template: nightmare, initiative: 10, zone_id: "0,0"}
      - {id: lit, template: lemure, initiative: 2, zone_id: "5,3"}
      - {id: unlit, template: lemure, initiative: 1, zone_id: "6,3"}
  steps:
    # Both see her by Darkvision, so only her own sight counts.
    - {actor_id: ann, intent: {intent_type: attack, target_id: unlit}, dice: {d20: [1, 1]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: attack, target_id: lit, end_turn: true}, dice: {d20: [1]}, events: [{type: ruling_requested}]}

- name: Ethereal Stride takes the willing out of reach, and back
  start:
    party: [*ann]
    encounter: [{id: foe, template: nightmare, initiative: 20}, {id: pal, template: lemure, initiative: 15}, {id: rest, template: lemure, initiative: 14}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: ethereal-stride, target_id: ann}, refused: invalid_target}
    - actor_id: foe
      intent: &stride {intent_type: use_feature, feature_id: ethereal-stride, target_id: pal, end_turn: true}
      view: {effects: [{effect_id: ethereal, target_id: foe}, {effect_id: ethereal, target_id: pal}]}
    - {actor_id: pal, intent: *pass}
    - {actor_id: rest, intent: *pass}
    - {actor_id: ann, intent: {intent_type: attack, target_id: pal}, refused: invalid_target}
    - *annWaits
    - {actor_id: foe, intent: *stride, view: {effects: []}}

- name: the oni regenerates 10, frightens by its ray, and shrinks
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 20, zone_id: "6,0", srd: *tough}]
    encounter: [{id: foe, template: oni, initiative: 10, zone_id: "0,0", hp: 100}]
  steps:
    - {actor_id: ann, intent: *pass, expect: {foe: {hp: 110}}}
    - actor_id: foe
      intent: {intent_type: attack, weapon_id: nightmare-ray, target_id: ann, end_turn: true}
      dice: {d20: [10], d6: [1, 1]}
      expect: {ann: {hp: 196, conditions: [frightened]}}
    - {actor_id: ann, intent: *pass, expect: {foe: {hp: 119, squares: 2}, ann: {conditions: []}}}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: shape-shift, option: small}, expect: {foe: {squares: 1}}}

- name: Fear Aura takes enemies, spares who has passed, and stops with the pit fiend
  start:
    party: [*ann, *bob]
    encounter: [{id: foe, template: pit-fiend, initiative: 20}, {id: pal, template: imp, initiative: 15}]
    active_effects: [{effect_id: bless, target_id: bob}]
  steps:
    - {actor_id: foe, intent: *pass, no_events: *noSave}
    - {actor_id: pal, intent: *pass, dice: {d20: [20]}, expect: {ann: {conditions: [frightened]}}}
    - {actor_id: ann, intent: *pass, dice: {d20: [20], d4: [1]}, expect: {bob: {conditions: []}}}
    - *bobWaits
    - *foeWaits
    - {actor_id: pal, intent: *pass, dice: {d20: [1]}}
    - {actor_id: ann, intent: *pass, no_events: *noSave}
    - {rewind: 5}
    - gm: [{add_condition: {target_id: foe, condition: incapacitated}}]
    - {actor_id: pal, intent: *pass, expect: {ann: {conditions: []}}}

- name: the pit fiend's bite poisons for 6d6 a turn and stops healing, until a save
  start:
    party: [{id: ann, initiative: 10, srd: {hp_max: 200, abilities: {con: 12}}}]
    encounter: [{id: foe, template: pit-fiend, initiative: 20}]
  steps:
    - actor_id: foe
      intent: {intent_type: attack, weapon_id: bite, target_id: ann, end_turn: true}
      dice: {d20: [10, 19, 1], d6: [1, 1, 1, 2, 2, 2, 2, 2, 2]}
    - {gm: [{heal: {target_id: ann, amount: 5}}], expect: {ann: {hp: 177, conditions: [frightened, poisoned]}}}
    - {actor_id: ann, intent: *pass, dice: {d20: [20]}, expect: {ann: {conditions: [frightened]}}}

- name: Hellfire is two level 5 Fireballs, each with its own aim
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 10, zone_id: "12,0", srd: *tough}, {id: bob, initiative: 5, zone_id: "25,0", srd: *tough}]
    encounter: [{id: foe, template: pit-fiend, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: foe, intent: &second {intent_type: use_feature, feature_id: hellfire-second-spell, target_id: bob}, refused: not_allowed}
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: hellfire-spellcasting, target_id: ann}
      dice: &hellfire {d20: [20], d6: [1, 1, 1, 1, 1, 2, 2, 2, 2, 2]}
      expect: {ann: {hp: 185}, bob: {hp: 200}}
    - {actor_id: foe, intent: *second, dice: *hellfire, expect: {ann: {hp: 185}, bob: {hp: 185}}}
    - {actor_id: foe, intent: *second, refused: not_allowed}
    - {rewind: 2}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: hellfire-second-spell, spell_id: fire-bolt, target_id: bob}, refused: unknown_content}

- name: the quasit's Scare lasts until a save
  start: {party: [*ann], encounter: [{id: foe, template: quasit, initiative: 20}]}
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: scare, target_id: ann, end_turn: true}, dice: {d20: [9]}}
    - {actor_id: ann, intent: *pass, dice: {d20: [9]}, expect: {ann: {conditions: [frightened]}}}
    - *foeWaits
    - {actor_id: ann, intent: *pass, dice: {d20: [10]}, expect: {ann: {conditions: []}}}

- name: the rakshasa is Vulnerable to the piercing weapons of the blessed alone
  start:
    party:
      - {id: ann, initiative: 20, srd: {equipment: [spear, mace]}}
      - {id: bob, initiative: 15, srd: {equipment: [spear]}}
    encounter: [{id: foe, template: rakshasa, initiative: 10}]
    active_effects: [{effect_id: bless, target_id: ann}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: foe}, dice: {d20: [15], d4: [1], d6: [5]}, expect: {foe: {hp: 216}}}
    - {rewind: 0}
    - {actor_id: ann, intent: &stab {intent_type: attack, weapon_id: spear, target_id: foe, end_turn: true}, dice: {d20: [15], d4: [1], d6: [5]}, expect: {foe: {hp: 211}}}
    - {actor_id: bob, intent: *stab, dice: {d20: [15], d6: [5]}, expect: {foe: {hp: 206}}}

- name: spell attacks miss the rakshasa, and it passes saves against spells unrolled
  start:
    party: [{id: ann, initiative: 20, srd: {class: wizard, spells: [fire-bolt, burning-hands]}}]
    encounter: [{id: foe, template: rakshasa, initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [20, 20]}, expect: {foe: {hp: 221}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: burning-hands, target_id: foe}, dice: {d6: [2, 2, 2]}, expect: {foe: {hp: 218}}}

- name: Baleful Command takes only enemies, until the rakshasa's next turn
  start: {party: [*ann, *bob], encounter: [{id: foe, template: rakshasa, initiative: 20}, {id: pal, template: lemure, initiative: 15}]}
  steps:
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: baleful-command, end_turn: true}
      dice: {d20: [17, 18], d6: *eight}
      expect: {ann: {hp: 192, conditions: [frightened, incapacitated]}, bob: {hp: 200}, pal: {hp: 9}}
    - {actor_id: pal, intent: *pass}
    - {actor_id: bob, intent: *pass, dice: {d6: [1]}, expect: {ann: {conditions: []}}}

- name: Blood Frenzy is Advantage against the wounded, and Aquatic Charge needs water
  start: {party: [*ann], encounter: [{id: foe, template: sahuagin-warrior, initiative: 20}]}
  steps:
    - {actor_id: foe, intent: &charge {intent_type: use_feature, feature_id: aquatic-charge, target_id: ann}, refused: not_allowed}
    - {actor_id: foe, intent: &claw {intent_type: attack, weapon_id: claw, target_id: ann}, dice: {d20: [10], d6: [1]}}
    - {actor_id: foe, intent: *claw, dice: {d20: [1, 10], d6: [1]}, expect: {ann: {hp: 196}}}

- name: Aquatic Charge swims 40 feet toward an enemy
  start:
    grid_scene: {width: 20, height: 1}
    environment: [underwater]
    party: [{id: ann, initiative: 10, zone_id: "15,0"}]
    encounter: [{id: foe, template: sahuagin-warrior, initiative: 20, zone_id: "2,0"}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: aquatic-charge, target_id: ann, target_zone_id: "0,0"}, refused: invalid_target}
    - {actor_id: foe, intent: *charge, expect: {foe: {zone_id: "10,0"}}, view: {budget: {movement: 40, bonus_actions: 0}}}

- name: Draining Kiss needs the Charmed, and lowers the maximum by the damage taken
  start: {party: [*ann], encounter: [{id: foe, template: succubus, initiative: 20}]}
  steps:
    - {actor_id: foe, intent: &kiss {intent_type: use_feature, feature_id: draining-kiss, target_id: ann}, refused: invalid_target}
    - gm: [{add_condition: {target_id: ann, condition: charmed, source_id: foe}}]
    - {actor_id: foe, intent: *kiss, dice: {d20: [14], d8: [3, 4, 4]}, expect: {ann: {hp: 189, hp_max: 189}}}
    - {rewind: 2}
    - {actor_id: foe, intent: *kiss, dice: {d20: [15], d8: [3, 4, 4]}, expect: {ann: {hp: 195, hp_max: 195}}}

- name: the vrock's spores hurt each turn, until a save or Holy Water
  start:
    party: [*ann, {id: bob, initiative: 5, srd: {hp_max: 200, equipment: [holy-water]}}]
    encounter: [{id: foe, template: vrock, initiative: 20}]
  steps:
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: spores, end_turn: true}
      dice: {d20: [14, 15], d10: [7]}
      expect: {ann: {hp: 193, conditions: [poisoned]}, bob: {conditions: []}}
    - {actor_id: ann, intent: {intent_type: escape}, refused: no_resource_left}
    - {actor_id: ann, intent: *pass, dice: {d20: [14]}}
    - actor_id: bob
      intent: {intent_type: escape, target_id: ann}
      events: [{resource_changed: {resource_id: holy-water, left: 0}}]
      expect: {ann: {conditions: []}}
    - {rewind: 1}
    - {actor_id: ann, intent: *pass, dice: {d20: [15]}, expect: {ann: {conditions: []}}}

- name: Stunning Screech spares demons, and lasts through the vrock's next turn
  start: {party: [*ann, *bob], encounter: [{id: foe, template: vrock, initiative: 20}, {id: pal, template: dretch, initiative: 1}]}
  steps:
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: stunning-screech, end_turn: true}
      dice: {d20: [14, 15], d6: [1, 2, 3]}
      expect: {ann: {hp: 194, conditions: [stunned]}, bob: {hp: 200}, pal: {hp: 18, conditions: []}}
    - *bobWaits
    - {actor_id: pal, intent: *pass, expect: {ann: {conditions: [stunned]}}}
    - {actor_id: foe, intent: *pass, expect: {ann: {conditions: []}}}

- name: a Succubus dominates a Humanoid at DC 15, turns it on its friend, and may lose it by its own kiss
  start:
    party: [{id: ann, initiative: 10, srd: {hp_max: 100, equipment: [mace]}}, {id: bob, initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: it, template: succubus, initiative: 20}]
  steps:
    - {actor_id: it, intent: &dominate {intent_type: use_feature, feature_id: charm, target_id: ann}, dice: {d20: [1, 15]}, expect: {ann: {conditions: []}}}
    - {rewind: 0}
    - {actor_id: it, intent: *dominate, dice: {d20: [14, 14]}, events: [{spell_cast: {id: dominate-person, level: 8}}], expect: {ann: {conditions: [charmed]}}}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: fiendish-touch, target_id: bob, end_turn: true}, dice: {d20: [3], d10: [1, 1]}, expect: {bob: {hp: 93}}}
    - {actor_id: ann, intent: {intent_type: pass}, refused: not_your_turn}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: mace, target_id: bob, end_turn: true}, dice: {d20: [8], d6: [3]}, expect: {bob: {hp: 90}}}
    - {actor_id: bob, intent: {intent_type: pass}}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: draining-kiss, target_id: ann}
      dice: {d20: [14, 15], d8: [2, 2, 2]}
      expect: {ann: {hp: 94, hp_max: 94, conditions: []}}
