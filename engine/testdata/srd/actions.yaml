- name: Dash doubles movement, and Cunning Action adds a third Speed
  start: &brawl
    grid_scene: {width: 20, height: 4}
    party:
      - {id: ann, zone_id: "1,1", initiative: 20, srd: {hp_max: 30, abilities: {str: 16}, skills: [athletics, arcana], features: [cunning-action], equipment: [mace, dagger, shield, healers-kit], held: [mace]}}
      - {id: bob, zone_id: "2,2", initiative: 15, srd: {hp_max: 30}}
    encounter:
      - {id: foe, template: bandit, zone_id: "2,1", initiative: 10}
      - {id: far, template: bandit, zone_id: "19,3", initiative: 5}
  steps:
    - {actor_id: ann, intent: {intent_type: dash}, view: {budget: {movement: 60, actions: 0}}}
    - {actor_id: ann, intent: {intent_type: dash}, refused: no_action_left}
    - {actor_id: ann, intent: {intent_type: dodge, feature_id: cunning-action}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: dash, feature_id: cunning-action}, view: {budget: {movement: 90, bonus_actions: 0}}}

- name: Disengage spares Opportunity Attacks for one turn
  start: *brawl
  steps:
    - {actor_id: ann, intent: {intent_type: disengage}}
    - {actor_id: ann, intent: {intent_type: move, path: ["0,1", "1,1"], end_turn: true}, no_events: [{type: reacted}], view: {effects: []}}

- name: Dodge hampers seen attackers and helps Dexterity saves until the next turn
  start: *brawl
  steps:
    - {actor_id: ann, intent: {intent_type: dodge, end_turn: true}}
    - &bob {actor_id: bob, intent: &pass {intent_type: pass}}
    - {actor_id: foe, intent: &slash {intent_type: attack, weapon_id: scimitar, target_id: ann}, dice: {d20: [19, 2]}, events: [{attack_rolled: {hit: false}}]}
    - {gm: [{call_check: {target_id: ann, check: {ability: dex, save: true}}}], dice: {d20: [3, 12]}, events: [{save_rolled: {roll: {total: 12}}}]}
    - {gm: [{call_check: {target_id: ann, check: {ability: con, save: true}}}], dice: {d20: [3]}}
    - &foe {actor_id: foe, intent: *pass}
    - {actor_id: far, intent: *pass, view: {effects: []}}

- name: Dodge is lost at Speed 0
  start: *brawl
  steps:
    - {actor_id: ann, intent: {intent_type: dodge, end_turn: true}}
    - *bob
    - {gm: [{add_condition: {target_id: ann, condition: grappled, source_id: foe}}]}
    - {actor_id: foe, intent: *slash, dice: {d20: [2]}}

- name: Help gives Advantage to an ally's next attack on an adjacent enemy
  start: *brawl
  steps:
    - {actor_id: ann, intent: {intent_type: help, target_id: far}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: help, option: attack, target_id: bob}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: help, target_id: foe, end_turn: true}}
    - {actor_id: bob, intent: {intent_type: attack, target_id: foe}, dice: {d20: [2, 3]}, view: {effects: []}}

- name: Help gives Advantage to one check with a skill that the helper has
  start: *brawl
  steps:
    - {actor_id: ann, intent: {intent_type: help, target_id: bob, skill: history}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: help, target_id: bob, option: check}, refused: true}
    - {actor_id: ann, intent: {intent_type: help, target_id: bob, skill: arcana, end_turn: true}}
    - {gm: [{call_check: {target_id: bob, check: {skill: history}}}], dice: {d20: [5]}}
    - actor_id: bob
      intent: {intent_type: study, skill: arcana, target_id: foe}
      dice: {d20: [5, 14]}
      events: [{check_rolled: {ability: int, skill: arcana, roll: {total: 14}}}, {ruling_requested: {ruling: {kind: study, target_id: foe}}}]
    - {gm: [{call_check: {target_id: bob, check: {skill: arcana}}}], dice: {d20: [5]}}

- name: Help stabilizes with a DC 10 Medicine check, and a Healer's Kit with none
  start: *brawl
  steps:
    - {actor_id: ann, intent: &aid {intent_type: help, target_id: bob}, refused: invalid_target}
    - gm: [{damage: {target_id: bob, amount: 30}}]
    - {actor_id: ann, intent: *aid, dice: {d20: [9]}, no_events: [{type: stabilized}]}
    - rewind: 2
    - {actor_id: ann, intent: *aid, dice: {d20: [10]}, expect: {bob: {hp: 0, death_saves: {stable: true}}}}
    - rewind: 2
    - {actor_id: ann, intent: {intent_type: use_item, item_id: healers-kit, target_id: bob}, events: [{type: stabilized}], expect: {ann: {items: {healers-kit: 9}}}}

- name: first aid wakes a creature that was knocked out
  start: *brawl
  steps:
    - gm: [{set_resource: {target_id: foe, resource_id: hp, value: 2}}]
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: foe, knock_out: true, end_turn: true}, dice: {d20: [15], d6: [3]}}
    - {actor_id: bob, intent: {intent_type: help, option: stabilize, target_id: foe}, dice: {d20: [10]}}
  expect: {foe: {hp: 1, conditions: [prone]}}

- name: hiding needs cover and DC 15, and ends with an attack roll
  start: &ambush
    grid_scene: {width: 10, height: 5, three_quarters_cover_cells: ["1,0"], half_cover_cells: ["0,4"]}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {hp_max: 30, features: [cunning-action], equipment: [shortbow, arrows]}}]
    encounter: [{id: foe, template: bandit, zone_id: "6,0", initiative: 10}]
  steps:
    - gm: [{move: {target_id: ann, zone_id: "0,4"}}]
    - {actor_id: ann, intent: &hide {intent_type: hide, feature_id: cunning-action}, refused: not_allowed}
    - gm: [{move: {target_id: ann, zone_id: "0,0"}}]
    - {actor_id: ann, intent: *hide, dice: {d20: [14]}, expect: {ann: {hidden: false}}}
    - rewind: 3
    - {actor_id: ann, intent: *hide, dice: {d20: [15]}, expect: {ann: {hidden: true, conditions: [invisible]}}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: shortbow, target_id: foe}, dice: {d20: [2, 3]}, expect: {ann: {hidden: false, conditions: []}}}

- name: a hidden creature cannot be named, and a miss on its square is like an empty square
  start: *ambush
  steps:
    - &hidden {actor_id: ann, intent: {intent_type: hide, end_turn: true}, dice: {d20: [17]}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: light-crossbow, target_id: ann}, refused: unknown_creature}
    - {actor_id: foe, intent: &guess {intent_type: attack, weapon_id: light-crossbow, target_zone_id: "0,0"}, preview: {targets: []}}
    - {actor_id: foe, intent: *guess, dice: {d20: [18, 2]}, events: [{attack_rolled: {hit: false, target_id: "", target_number: null, cover: ""}}]}
    - rewind: 1
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: light-crossbow, target_zone_id: "0,1"}, dice: {d20: [18, 2]}, events: [{attack_rolled: {hit: false, target_id: "", target_number: null, cover: ""}}]}
    - rewind: 1
    - {actor_id: foe, intent: *guess, dice: {d20: [18, 12], d8: [4]}, expect: {ann: {hp: 25}}}

- name: Search finds a hidden creature by meeting its Stealth total
  start: *ambush
  steps:
    - *hidden
    - {actor_id: foe, intent: {intent_type: search, skill: arcana}, refused: invalid_field}
    - {actor_id: foe, intent: {intent_type: search}, dice: {d20: [16]}, expect: {ann: {hidden: true}}}
    - rewind: 1
    - {actor_id: foe, intent: {intent_type: search, skill: insight}, dice: {d20: [20]}, expect: {ann: {hidden: true}}, events: [{type: ruling_requested}]}
    - rewind: 1
    - {actor_id: foe, intent: {intent_type: search}, dice: {d20: [17]}, expect: {ann: {hidden: false}}}

- name: walking into a hidden creature finds it and stops the move
  start: *ambush
  steps:
    - *hidden
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "0,0"}, expect: {foe: {zone_id: "1,0"}, ann: {hidden: false}}}

- name: Influence on a Hostile creature has Disadvantage, and asks the GM
  start: *brawl
  steps:
    - actor_id: ann
      intent: {intent_type: influence, target_id: foe, skill: intimidation, text: Run.}
      dice: {d20: [18, 14]}
      events: [{check_rolled: {ability: cha, target_number: 15, success: false}}]
      view: {rulings: [{actor_id: ann, kind: influence, text: Run., target_id: foe}], budget: {actions: 0}}

- name: improvising and Utilize pay their cost and ask the GM
  start: *brawl
  steps:
    - {actor_id: ann, intent: {intent_type: improvise}, refused: missing_field}
    - {actor_id: ann, intent: {intent_type: improvise, text: Kick sand., option: bonus_action}, view: {budget: {actions: 1, bonus_actions: 0}}}
    - {actor_id: ann, intent: {intent_type: use_item, text: Pull the lever.}, view: {budget: {actions: 0}, rulings: [{kind: improvise}, {text: Pull the lever.}]}}
    - {actor_id: ann, intent: *pass, view: {current_actor_id: bob}}

- name: a grapple is a save against 8 + Strength + Proficiency, and an escape a check against the same
  start: *brawl
  steps:
    - {actor_id: ann, intent: {intent_type: grapple, target_id: far}, refused: out_of_range}
    - {actor_id: ann, intent: &grab {intent_type: grapple, target_id: foe}, dice: {d20: [12]}, events: [{save_rolled: {ability: dex, target_number: 13, success: true}}]}
    - rewind: 1
    - {actor_id: ann, intent: *grab, dice: {d20: [11]}, expect: {foe: {conditions: [grappled], speed: 0}}}
    - {actor_id: ann, intent: {intent_type: draw, item_id: dagger}, refused: not_allowed}
    - {actor_id: ann, intent: *pass}
    - *bob
    - {actor_id: foe, intent: {intent_type: flee}, refused: not_allowed}
    - {actor_id: foe, intent: {intent_type: escape_grapple, skill: athletics}, dice: {d20: [12]}, expect: {foe: {conditions: [grappled]}}}
    - rewind: 7
    - {actor_id: foe, intent: {intent_type: escape}, dice: {d20: [12]}, expect: {foe: {conditions: [], speed: 30}}}

- name: a grapple needs a free hand, and ends when the captive is pushed away
  start: *brawl
  steps:
    - {actor_id: ann, intent: {intent_type: draw, item_id: dagger}}
    - {actor_id: ann, intent: *grab, refused: not_allowed}
    - rewind: 0
    - {actor_id: ann, intent: *grab, dice: {d20: [1]}}
    - gm: [{move: {target_id: bob, zone_id: "1,2"}}]
    - {actor_id: ann, intent: *pass}
    - {actor_id: bob, intent: {intent_type: shove, option: push, target_id: foe}, dice: {d20: [1]}}
  expect: {foe: {zone_id: "3,0", conditions: []}}

- name: a shove knocks Prone, but not a creature two sizes larger
  start: *brawl
  steps:
    - gm: [{add_creature: {encounter: {id: giant, zone_id: "2,0", initiative: 1, srd: {size: huge}}}}]
      refused: cell_occupied
    - gm: [{add_creature: {encounter: {id: giant, zone_id: "3,0", initiative: 1, srd: {size: huge}}}}]
    - {actor_id: ann, intent: {intent_type: shove, target_id: foe, end_turn: true}, dice: {d20: [11]}, expect: {foe: {conditions: [prone]}}}
    - {actor_id: bob, intent: {intent_type: shove, target_id: giant}, refused: invalid_target}

- name: one handling a turn is free, and a second takes the action
  start: *brawl
  steps:
    - {actor_id: ann, intent: {intent_type: stow, item_id: dagger}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: draw, item_id: club}, refused: no_resource_left}
    - {actor_id: ann, intent: {intent_type: stow, item_id: mace}, expect: {ann: {held: []}}, view: {budget: {actions: 1, interactions: 0}}}
    - {actor_id: ann, intent: {intent_type: draw, item_id: dagger}, expect: {ann: {held: [dagger]}}, view: {budget: {actions: 0}}}
    - {actor_id: ann, intent: {intent_type: draw, item_id: mace}, refused: no_action_left}

- name: a Shield takes the action to don
  start: *brawl
  steps:
    - {actor_id: ann, intent: {intent_type: draw, item_id: shield}, expect: {ann: {ac: 12}}, view: {budget: {actions: 0, interactions: 1}}}

- name: what one drops another may pick up and use
  start: *brawl
  steps:
    - {actor_id: ann, intent: {intent_type: pick_up, item_id: mace}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: drop, item_id: mace, end_turn: true}, view: {ground_items: [{item_id: mace, zone_id: "1,1", quantity: 1}]}}
    - {actor_id: bob, intent: {intent_type: pick_up, item_id: mace}, expect: {bob: {held: [mace]}}, view: {ground_items: []}}
    - {actor_id: bob, intent: {intent_type: attack, weapon_id: mace, target_id: foe}, dice: {d20: [10], d6: [4]}, expect: {foe: {hp: 7}}}

- name: Concentration and a grapple may be let go out of turn, but only by their owner
  start: *brawl
  steps:
    - {actor_id: ann, intent: {intent_type: dismiss}, refused: not_allowed}
    - gm: [{add_condition: {target_id: foe, condition: grappled, source_id: bob}}, {add_effect: {effect_id: bless, source_id: bob, target_id: ann}}]
    - {actor_id: foe, intent: {intent_type: dismiss, effect: 1}, refused: not_allowed}
    - {actor_id: bob, intent: {intent_type: dismiss, effect: 1}, expect: {foe: {conditions: []}}}
    - {actor_id: bob, intent: {intent_type: dismiss}, view: {effects: [], current_actor_id: ann, budget: {actions: 1}}}

- name: fleeing provokes, and surrender does not
  start: *brawl
  steps:
    - {actor_id: ann, intent: {intent_type: flee}, dice: {d20: [2]}, events: [{type: attack_rolled}, {departed: {departure: fled}}], view: {current_actor_id: bob}}
    - *bob
    - {actor_id: foe, intent: {intent_type: surrender}, expect: {foe: {departure: surrendered}}, view: {current_actor_id: far}}

- name: a creature felled as it flees does not get away
  start: *brawl
  steps:
    - gm: [{set_resource: {target_id: ann, resource_id: hp, value: 1}}]
    - {actor_id: ann, intent: {intent_type: flee}, dice: {d20: [15], d6: [1]}, expect: {ann: {hp: 0, departure: ""}}}

- name: a captive that is dragged along makes no Opportunity Attack on its grappler
  start:
    grid_scene: {width: 10, height: 10}
    party: [{id: ann, zone_id: "1,0", initiative: 20}]
    encounter: [{id: foe, template: bandit, zone_id: "0,0", initiative: 10}]
  steps:
    - gm: [{add_condition: {target_id: foe, condition: grappled, source_id: ann, dc: 13}}]
    - {actor_id: ann, intent: {intent_type: move, path: ["2,0"]}, no_events: [{type: attack_rolled}]}
  expect: {foe: {zone_id: "1,0"}}

- name: dropping an item ends hiding, since everyone sees where it lies
  start:
    grid_scene: {width: 10, height: 10}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {equipment: [mace]}}]
    encounter: [{id: foe, template: bandit, zone_id: "9,9", initiative: 10}]
    active_effects: [{effect_id: hidden, target_id: ann, dc: 25}]
  steps:
    - actor_id: ann
      intent: {intent_type: drop, item_id: mace}
      events: [{hiding_changed: {actor_id: ann, hidden: false}}, {type: ground_changed}]
