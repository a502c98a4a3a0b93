- name: a Werewolf's form sets its size, its Speed and its attacks
  defs:
    - &ann {id: ann, zone_id: "2,1", initiative: 10, srd: {hp_max: 30}}
    - &bob {id: bob, zone_id: "9,5", initiative: 5, srd: {hp_max: 30}}
    - &map {width: 12, height: 6}
    - &pass {intent_type: pass}
    - &shift {intent_type: use_feature, feature_id: shape-shift}
    - &bite {intent_type: attack, weapon_id: bite, target_id: ann}
    - &bow {intent_type: attack, weapon_id: longbow, target_id: bob}
  start: &werewolf
    grid_scene: *map
    party: [*ann, *bob]
    encounter: [{id: it, template: werewolf, zone_id: "1,1", initiative: 20}]
  steps:
    - {actor_id: it, intent: *bite, refused: not_allowed}
    - {actor_id: it, intent: {<<: *shift, option: bat}, refused: invalid_field}
    - {actor_id: it, intent: {<<: *shift, option: wolf}, expect: {it: {squares: 1, speed: 40}}}
    - {actor_id: it, intent: *bow, refused: not_allowed}
    - {actor_id: it, intent: *pass}
    - &ann-waits {actor_id: ann, intent: *pass}
    - &bob-waits {actor_id: bob, intent: *pass}
    - &hybrid {actor_id: it, intent: *shift, expect: {it: {squares: 2, speed: 30, zone_id: "0,1"}}}
    - {actor_id: it, intent: *bite, dice: {d20: [1]}}
    - {actor_id: it, intent: *bite, refused: no_action_left}
    - {actor_id: it, intent: {<<: *bow, end_turn: true}, dice: {d20: [1, 1]}}
    - *ann-waits
    - *bob-waits
    - {actor_id: it, intent: {<<: *shift, option: humanoid}, expect: {it: {squares: 1}}, view: {effects: []}}

- name: a form for which there is no room is refused
  start:
    grid_scene: {width: 12, height: 1}
    party: [{<<: *ann, zone_id: "2,0"}]
    encounter: [{id: it, template: werewolf, zone_id: "1,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: *shift, refused: cell_occupied}
    - {gm: [{add_effect: {effect_id: werewolf-hybrid, target_id: it}}], refused: invalid_target}
    - {actor_id: it, intent: {<<: *shift, option: wolf}}

- name: the dead go back to their true form
  start: *werewolf
  steps:
    - *hybrid
    - {gm: [{damage: {target_id: it, amount: 71}}], expect: {it: {dead: true, squares: 1}}}

- name: a Werebear keeps its grip as it goes from one Large form to the other
  start:
    <<: *werewolf
    encounter: [{id: it, template: werebear, zone_id: "0,0", initiative: 20}]
    active_effects: [{effect_id: werebear-hybrid, target_id: it}, {effect_id: grappled, source_id: it, target_id: ann}]
  steps:
    - {actor_id: it, intent: {<<: *shift, option: bear}}
  expect: {it: {squares: 2, speed: 40, zone_id: "0,0"}, ann: {conditions: [grappled]}}

- name: the cursed become Werewolves with 10 HP in place of dropping
  start: *werewolf
  steps:
    - *hybrid
    - {actor_id: it, intent: *bite, dice: {d20: [5, 11], d8: [8, 8]}, expect: {ann: {hp: 11}}}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: scratch, target_id: ann}
      dice: {d20: [5], d6: [4, 4]}
      no_events: [{type: died}, {type: condition_added}]
  expect: {ann: {departure: removed}, it.1: {template: werewolf, hp: 10, side: encounter, zone_id: "2,1"}}

- name: a curse from an earlier fight turns its bearer against the party
  start:
    party: [{id: ann, initiative: 10, srd: {hp_max: 30}}, {id: bob, initiative: 5}]
    encounter: [{id: foe, template: bandit, initiative: 20}]
    active_effects: [{effect_id: wererat-curse, target_id: ann}]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 100}}]}
  expect: {ann: {departure: removed}, foe.1: {template: wererat, hp: 10, side: encounter}}

- name: one who passes is safe from that Werewolf's curse, and only a Humanoid need save
  start:
    <<: *werewolf
    party: [*ann, {<<: *bob, zone_id: "2,2", srd: {hp_max: 30, creature_type: fey}}]
  steps:
    - *hybrid
    - {actor_id: it, intent: {<<: *bite, end_turn: true}, dice: {d20: [5, 12], d8: [1, 1]}}
    - *ann-waits
    - *bob-waits
    - {actor_id: it, intent: {<<: *bite, end_turn: true}, dice: {d20: [5], d8: [1, 1]}}
    - *ann-waits
    - *bob-waits
    - {actor_id: it, intent: {<<: *bite, target_id: bob}, dice: {d20: [5], d8: [1, 1]}}
    - {gm: [{damage: {target_id: ann, amount: 20}}], no_events: [{type: creature_added}]}
  expect: {ann: {conditions: [prone, unconscious]}, bob: {hp: 25}}

- name: a Wereboar's tusks fell a target after a charge of 20 ft
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "6,1"}]
    encounter: [{id: it, template: wereboar, zone_id: "1,1", initiative: 20}]
  steps:
    - {actor_id: it, intent: {<<: *shift, option: boar}, expect: {it: {speed: 40}}}
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "5,1"}}
    - {actor_id: it, intent: &tusk {<<: *bite, weapon_id: tusk}, dice: {d20: [5], d6: [1, 1, 2, 2]}, expect: {ann: {hp: 21, conditions: [prone]}}}
    - {actor_id: it, intent: *tusk, dice: {d20: [5, 5], d6: [1, 1]}, expect: {ann: {hp: 16}}}

- name: a Weretiger prowls off unharmed and hides, but not as a humanoid
  start:
    grid_scene: {<<: *map, heavily_obscured_cells: ["0,4", "1,4", "0,5", "1,5"]}
    party: [*ann]
    encounter: [{id: it, template: weretiger, zone_id: "1,1", initiative: 20}]
  steps:
    - {actor_id: it, intent: &prowl {intent_type: use_feature, feature_id: prowl, target_zone_id: "0,4"}, refused: not_allowed}
    - {gm: [{add_effect: {effect_id: weretiger-tiger, target_id: it}}]}
    - {actor_id: it, intent: *prowl, dice: {d20: [11]}}
  expect: {it: {zone_id: "0,4", hidden: true}, ann: {reaction_used: false}}
