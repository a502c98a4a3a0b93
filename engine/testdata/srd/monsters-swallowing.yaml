- name: a Behir constricts, swallows and digests, and carries its prey along under Total Cover
  defs:
    - &ann {id: ann, zone_id: "3,0", initiative: 10, srd: {hp_max: 200, equipment: [dagger]}}
    - &bob {id: bob, zone_id: "3,2", initiative: 5, srd: {class: wizard, level: 5, hp_max: 200, spells: [cure-wounds, fireball, misty-step]}}
    - &map {width: 16, height: 8}
    - &pass {intent_type: pass}
    - &swallow {intent_type: use_feature, feature_id: swallow, target_id: ann}
    - &out {intent_type: escape}
  start: &behir
    grid_scene: *map
    party: [*ann, *bob]
    encounter: [{id: it, template: behir, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: *swallow, refused: invalid_target}
    - &constrict
      actor_id: it
      intent: {intent_type: use_feature, feature_id: constrict, target_id: ann}
      dice: {d20: [17], d8: [1, 1, 1, 1, 1]}
      expect: {ann: {hp: 189, conditions: [grappled, restrained]}}
      events: [{effect_started: {effect: {dc: 16}}}]
    - &gulp {actor_id: it, intent: *swallow, dice: {d20: [20, 17]}, expect: {ann: {zone_id: "0,0", conditions: [blinded, restrained]}}}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: bite, target_id: ann}, refused: invalid_target}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: bite, target_id: bob}, dice: {d20: [1]}}
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "0,1", end_turn: true}, expect: {ann: {zone_id: "0,1"}}}
    - {actor_id: ann, intent: *out, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: attack, target_id: bob}, refused: true}
    - actor_id: ann
      intent: {intent_type: attack, weapon_id: dagger, target_id: it, end_turn: true}
      dice: {d20: [19, 15], d4: [4]}
      expect: {it: {hp: 164}}
    - actor_id: bob
      intent: {intent_type: cast_spell, spell_id: fireball, target_zone_id: "0,0"}
      dice: {d20: [1, 1], d6: [1, 1, 1, 1, 1, 1, 1, 1]}
      expect: {it: {hp: 156}, ann: {hp: 189}}
    - {actor_id: bob, intent: *pass, dice: {d6: [1, 2, 3, 4, 5, 6]}, expect: {ann: {hp: 168}}}
    - {gm: [{add_effect: {effect_id: behir-constrict, source_id: it, target_id: bob}}]}
    - {actor_id: it, intent: {<<: *swallow, target_id: bob}, refused: not_allowed}

- name: one who passes the save is not swallowed, and stays Grappled
  start: *behir
  steps:
    - *constrict
    - {actor_id: it, intent: *swallow, dice: {d20: [20, 18]}}
  expect: {ann: {zone_id: "3,0", conditions: [grappled, restrained]}}

- name: only 30 damage from inside, in one turn, can make a Behir regurgitate
  start: *behir
  steps:
    - *constrict
    - *gulp
    - {gm: [{damage: {target_id: it, source_id: ann, amount: 29}}, {damage: {target_id: it, source_id: bob, amount: 10}}]}
    - {actor_id: it, intent: *pass}
    - {gm: [{damage: {target_id: it, source_id: ann, amount: 15}}, {damage: {target_id: it, source_id: ann, amount: 15}}]}
    - {actor_id: ann, intent: *pass, dice: {d20: [10]}, expect: {ann: {conditions: [blinded, restrained]}}}
    - {gm: [{damage: {target_id: it, source_id: ann, amount: 30}}]}
    - {actor_id: bob, intent: *pass, dice: {d20: [9]}, events: [{save_rolled: {actor_id: it, target_number: 14, success: false}}]}
  expect: {ann: {hp: 189, zone_id: "3,0", conditions: [prone]}}

- name: a corpse neither restrains nor digests, and takes 15 ft to climb out of
  start:
    <<: *behir
    encounter: [{id: it, template: behir, zone_id: "0,0", initiative: 20}, {id: foe, template: bandit, zone_id: "9,0", initiative: 1}]
  steps:
    - *constrict
    - *gulp
    - {actor_id: it, intent: *pass}
    - {gm: [{damage: {target_id: it, source_id: ann, amount: 168}}], expect: {ann: {conditions: [blinded]}}}
    - {actor_id: ann, intent: *pass}
    - {actor_id: bob, intent: {intent_type: escape, target_id: ann}, refused: true}
    - {actor_id: bob, intent: *pass}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: light-crossbow, target_id: ann}, refused: invalid_target}
    - {actor_id: foe, intent: *pass}
    - {actor_id: ann, intent: *out, events: [{budget_changed: {budget: {movement: 15, actions: 1}}}]}
  expect: {ann: {hp: 189, conditions: [prone]}}

- name: one who is too slow for a worm's corpse must Dash
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "4,0", srd: {hp_max: 200, speed: 15}}]
    encounter: [{id: it, template: purple-worm, zone_id: "0,0", initiative: 1}, {id: foe, template: bandit, zone_id: "9,0", initiative: 2}]
    active_effects: [{effect_id: purple-worm-swallow, source_id: it, target_id: ann}]
  steps:
    - {gm: [{damage: {target_id: it, amount: 247}}]}
    - {actor_id: ann, intent: *out, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: dash}}
    - {actor_id: ann, intent: *out, events: [{budget_changed: {budget: {movement: 10}}}]}

- name: a Remorhaz holds two, burns only those outside with its aura, and brings up both
  start:
    grid_scene: *map
    party: [*ann, *bob, {id: cy, zone_id: "3,1", initiative: 4, srd: {hp_max: 200}}, {id: far, zone_id: "4,3", initiative: 3, srd: {hp_max: 200}}]
    encounter: [{id: it, template: remorhaz, zone_id: "0,0", initiative: 20}]
  steps:
    - {gm: [{add_effect: {effect_id: remorhaz-swallow, source_id: it, target_id: bob}}]}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: bite, target_id: ann}
      dice: {d20: [2], d10: [1, 1], d6: [1, 1, 1, 1]}
      expect: {ann: {hp: 187, conditions: [grappled, restrained]}}
    - {actor_id: it, intent: *swallow, dice: {d20: [18]}}
    - {actor_id: it, intent: *pass, dice: {d10: [1, 2, 3]}, expect: {ann: {hp: 187}, bob: {hp: 200}, cy: {hp: 194}, far: {hp: 200}}}
    - {actor_id: ann, intent: *pass}
    - {actor_id: bob, intent: *pass}
    - {actor_id: cy, intent: *pass}
    - {actor_id: far, intent: *pass, dice: {d6: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]}, expect: {bob: {hp: 191}, ann: {hp: 166}}}
    - {gm: [{add_effect: {effect_id: remorhaz-bite, source_id: it, target_id: cy}}]}
    - {actor_id: it, intent: {<<: *swallow, target_id: cy}, refused: not_allowed}
    - {gm: [{damage: {target_id: it, source_id: bob, amount: 30}}]}
    - {actor_id: it, intent: *pass, dice: {d10: [1, 1, 1], d20: [9]}}
  expect: {ann: {conditions: [prone]}, bob: {conditions: [prone]}, cy: {conditions: [grappled, restrained]}}

- name: a Kraken's prey can see, is digested on its own turn, and cannot teleport to what it does not see
  start:
    grid_scene: *map
    party: [{<<: *bob, zone_id: "9,0"}]
    encounter: [{id: it, template: kraken, zone_id: "0,0", initiative: 20, orders: &tame {reactions: [{reaction_id: legendary-action, mode: never}]}}]
  steps:
    - {actor_id: it, intent: {intent_type: attack, weapon_id: tentacle, target_id: bob}, dice: {d20: [2], d6: [1, 1, 1, 1]}, expect: {bob: {hp: 186}}}
    - {actor_id: it, intent: {<<: *swallow, target_id: bob}, dice: {d20: [20, 20], d8: [1, 1, 1]}, expect: {bob: {hp: 173, conditions: [restrained]}}}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: tentacle, target_id: bob}, refused: invalid_target}
    - {actor_id: it, intent: *pass, dice: {d6: [1, 1, 1, 1, 1, 1, 1]}, expect: {bob: {hp: 166}}}
    - {actor_id: bob, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "5,0"}, refused: invalid_target}

- name: a Kraken bites a Huge captive, and does not swallow it
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "6,0", srd: {hp_max: 200, size: huge}}]
    encounter: [{id: it, template: kraken, zone_id: "0,0", initiative: 20, orders: *tame}]
    active_effects: [{effect_id: kraken-tentacle, source_id: it, target_id: ann}]
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: fling, target_id: ann}, refused: invalid_target}
    - {actor_id: it, intent: *swallow, dice: {d20: [1, 1], d8: [1, 1, 1]}}
  expect: {ann: {hp: 187, zone_id: "6,0", conditions: [grappled, restrained]}}

- name: a Tarrasque's jaws stop a teleport
  start:
    grid_scene: *map
    party: [{<<: *bob, zone_id: "6,0"}]
    encounter: [{id: it, template: tarrasque, zone_id: "0,0", initiative: 20, orders: *tame}]
  steps:
    - {actor_id: it, intent: {intent_type: attack, weapon_id: bite, target_id: bob, end_turn: true}, dice: {d20: [2], d12: [1, 1, 1, 1]}}
    - {actor_id: bob, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "9,0"}, refused: not_allowed}
  expect: {bob: {hp: 186, conditions: [grappled, restrained]}}

- name: swallowing needs no map
  start:
    party: [{id: ann, initiative: 10, srd: {hp_max: 200}}, {id: bob, initiative: 5, srd: {class: cleric, spells: [cure-wounds]}}]
    encounter: [{id: it, template: purple-worm, initiative: 20}]
  steps:
    - {actor_id: it, intent: {intent_type: attack, weapon_id: bite, target_id: ann}, dice: {d20: [2], d8: [1, 1, 1]}}
    - {actor_id: it, intent: {<<: *swallow, end_turn: true}, dice: {d20: [18]}}
    - {actor_id: ann, intent: *pass}
    - {actor_id: bob, intent: {intent_type: cast_spell, spell_id: cure-wounds, target_id: ann}, refused: invalid_target}
    - {actor_id: bob, intent: *pass, dice: {d6: [1, 1, 1, 1, 1]}}
  expect: {ann: {hp: 183, conditions: [blinded, restrained]}}

- name: the AI climbs out of a corpse
  start:
    grid_scene: {width: 40, height: 4}
    party: [{<<: *ann, zone_id: "4,0", srd: {hp_max: 200}}]
    encounter: [{id: it, template: purple-worm, zone_id: "0,0", initiative: 1}, {id: foe, template: zombie, zone_id: "39,0", initiative: 2}]
    active_effects: [{effect_id: purple-worm-swallow, source_id: it, target_id: ann}]
  steps:
    - {gm: [{damage: {target_id: it, amount: 247}}]}
    - {advance: true, events: [{effect_ended: {target_id: ann, reason: escaped}}]}
