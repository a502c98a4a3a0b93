# The usual sheet gives +1 in each ability, +2 in each defense, 30 HP and Speed 12.

- name: R18 an Attack costs 2 AP and repeats with no penalty, and the turn outlasts its AP
  defs:
    - &ann {id: ann, initiative: 20, razor: {hp_max: 30}, orders: {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {<<: *ann, id: foe, initiative: 10}
    - &pal {<<: *ann, id: pal, initiative: 5}
    - &duel {ruleset: razor, party: [*ann], encounter: [*foe]}
    - &field {ruleset: razor, grid_scene: {width: 30, height: 8}, party: [{<<: *ann, zone_id: "0,0"}], encounter: [{<<: *foe, zone_id: "29,7"}]}
    - &melee {ruleset: razor, grid_scene: {width: 30, height: 8}, party: [{<<: *ann, zone_id: "1,0"}], encounter: [{<<: *foe, zone_id: "0,0"}]}
    - &ann-passes {actor_id: ann, intent: {intent_type: pass}}
    - &foe-passes {actor_id: foe, intent: {intent_type: pass}}
    - &ann-strikes {actor_id: ann, intent: {intent_type: attack, weapon_id: physical-strike, target_id: foe}}
  start: *duel
  steps:
    - {<<: *ann-strikes, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 12}, defense_roll: {total: 12}}}]}
    - {<<: *ann-strikes, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 12}, defense_roll: {total: 12}}}], view: {current_actor_id: ann, budget: {action_points: 0}}}

- name: R18 a spell costs 2 AP
  start: {<<: *duel, party: [{<<: *ann, hp: 1, razor: {hp_max: 30, arc: 2, spells: [knit-flesh]}}]}
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: knit-flesh}, dice: {d6: [1, 2]}, expect: {ann: {hp: 6, resources: {ap: 2, arc: 0}}}}

- name: R18 the off-hand attack costs 1 AP, once a Turn, after a Light weapon's
  start: {<<: *duel, party: [{<<: *ann, razor: {equipment: [boarding-axe, belt-knife]}}]}
  steps:
    - &off-hand {actor_id: ann, intent: {intent_type: attack, weapon_id: belt-knife, target_id: foe, off_hand: true}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: boarding-axe, target_id: foe}, dice: {d20: [5, 10]}}
    - {<<: *off-hand, refused: false, dice: {d20: [5, 10]}, expect: {ann: {resources: {ap: 1}}}}
    - *off-hand

- name: R18 a Move's budget is spent around other actions, and lapses with the Turn
  start: {<<: *melee, party: [{<<: *ann, zone_id: "4,0"}]}
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,0"}}
    - {<<: *ann-strikes, dice: {d20: [5, 10]}}
    - {actor_id: ann, intent: {intent_type: disengage}, expect: {ann: {resources: {ap: 0}}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "6,0"}, view: {budget: {movement: 4}}}
    - *ann-passes
    - {<<: *foe-passes, view: {budget: {movement: 0}}}

- name: R18 Disengage lasts for the Turn
  start: *melee
  steps:
    - {actor_id: ann, intent: {intent_type: disengage}, expect: {ann: {resources: {ap: 3}}}}
    - {actor_id: ann, intent: {intent_type: disengage}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: move, path: ["2,0", "1,0"]}}
    - *ann-passes
    - *foe-passes
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,0"}, dice: {d20: [5, 10]}}

- name: R18 standing takes a Move and half of Speed, rounded down, and is impossible at Speed 0
  start: {<<: *field, party: [{<<: *ann, zone_id: "0,0", conditions: [prone, grappled], razor: {speed: 9}}]}
  steps:
    - {actor_id: ann, intent: {intent_type: stand_up}, refused: not_enough_movement}
    - gm: [{remove_condition: {target_id: ann, condition: grappled}}]
    - {actor_id: ann, intent: {intent_type: stand_up}, view: {budget: {movement: 5}}, expect: {ann: {conditions: [], resources: {ap: 3}}}}
    - {actor_id: ann, intent: {intent_type: stand_up}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: drop_prone}}
    - {actor_id: ann, intent: {intent_type: stand_up}, view: {budget: {movement: 1}}, expect: {ann: {resources: {ap: 3}}}}
    - {actor_id: ann, intent: {intent_type: drop_prone}}
    - {actor_id: ann, intent: {intent_type: stand_up}, refused: not_enough_movement}

- name: R18 a Grapple is Fortitude against the better of Fortitude and Reflex, and loses a tie
  start: {<<: *melee, encounter: [{<<: *foe, zone_id: "0,0", razor: {abilities: {agi: 14}}}, {<<: *foe, id: far, zone_id: "3,0"}]}
  steps:
    - {actor_id: ann, intent: {intent_type: grapple, target_id: far}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: grapple, target_id: ann}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: grapple, target_id: foe}, dice: {d20: [12, 10]}, expect: {foe: {conditions: []}, ann: {resources: {ap: 2}}}}
    - {actor_id: ann, intent: {intent_type: grapple, target_id: foe}, dice: {d20: [13, 10]}, expect: {foe: {conditions: [grappled], speed: 0}}}
    - *ann-passes
    - {actor_id: foe, intent: {intent_type: escape}, dice: {d20: [10, 12]}, expect: {foe: {conditions: [grappled], resources: {ap: 2}}}}
    - {actor_id: foe, intent: {intent_type: escape}, dice: {d20: [11, 12]}, expect: {foe: {conditions: []}}}

- name: R18 a target that fails its defenses loses a Grapple
  start: {<<: *duel, encounter: [{<<: *foe, conditions: [paralyzed]}]}
  steps:
    - {actor_id: ann, intent: {intent_type: grapple, target_id: foe}, expect: {foe: {conditions: [grappled, paralyzed]}}}

- name: R18 a hold ends when the holder lets go, is over 1 m away, or cannot act
  start: {<<: *melee, party: [{<<: *ann, zone_id: "1,0"}, {<<: *pal, zone_id: "9,0"}], active_effects: [{effect_id: grappled, target_id: foe, source_id: ann}]}
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,1"}, expect: {foe: {conditions: [grappled]}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,1"}, dice: {d20: [5, 10]}, expect: &free {foe: {conditions: []}}}
    - rewind: 0
    - {gm: [{add_condition: {target_id: ann, condition: paralyzed}}], expect: *free}
    - rewind: 0
    - *ann-passes
    - {actor_id: ann, intent: {intent_type: dismiss, effect: 1}, expect: *free}

- name: R18 an Escape from an effect is against its DC, with only the penalties to all rolls
  start: {<<: *duel, party: [{<<: *ann, conditions: [confused]}], active_effects: [{effect_id: restrained, target_id: ann, dc: 15}]}
  steps:
    - {actor_id: ann, intent: {intent_type: escape}, dice: {d20: [13]}, expect: {ann: {conditions: [confused, restrained]}}}
    - {actor_id: ann, intent: {intent_type: escape}, dice: {d20: [14]}, expect: {ann: {conditions: [confused]}}}

- name: R18 Overcome is against the effect's defense and DC, or else Fortitude and 12
  start:
    <<: *duel
    party: [{<<: *ann, razor: {abilities: {int: 19}}}]
    active_effects: [{effect_id: blinded, target_id: ann}, {effect_id: stunned, target_id: ann, defense: will, dc: 17}]
  steps:
    - {actor_id: ann, intent: {intent_type: overcome, effect: 2}, dice: {d20: [10]}, expect: {ann: {conditions: [blinded, stunned], resources: {ap: 2}}}}
    - {actor_id: ann, intent: {intent_type: overcome, effect: 2}, dice: {d20: [11]}, expect: {ann: {conditions: [blinded]}}}
    - *ann-passes
    - *foe-passes
    - {actor_id: ann, intent: {intent_type: overcome}, dice: {d20: [9]}, expect: {ann: {conditions: [blinded]}}}
    - {actor_id: ann, intent: {intent_type: overcome}, dice: {d20: [10]}, expect: {ann: {conditions: []}}}

- name: R18 Overcome is useless against injuries, Exhaustion, radiation and lasting conditions
  start:
    <<: *duel
    party: [{<<: *ann, exhaustion: 1, conditions: [cursed, grappled, prone], razor_state: {radiation: 1, injuries: [{id: concussion}]}}]
  steps:
    - {actor_id: ann, intent: {intent_type: overcome}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: overcome, effect: 1}, refused: not_allowed}

- name: R18 First-Aid is a DC 16 check within 1 m
  start:
    <<: *field
    party:
      - {<<: *ann, zone_id: "0,0", razor: {skills: {first-aid: 3}}}
      - {<<: *pal, zone_id: "1,1", conditions: [bleeding]}
      - {<<: *pal, id: far, zone_id: "2,0", conditions: [bleeding]}
  steps:
    - {actor_id: ann, intent: {intent_type: first_aid}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: first_aid, target_id: far}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: first_aid, target_id: pal}, dice: {d20: [11]}, expect: {pal: {conditions: [bleeding]}, ann: {resources: {ap: 2}}}}
    - {actor_id: ann, intent: {intent_type: first_aid, target_id: pal}, dice: {d20: [12]}, expect: {pal: {conditions: []}}}

- name: R18 Hide needs cover, contests each enemy, and ends on leaving cover
  start: &crates
    ruleset: razor
    grid_scene: {width: 12, height: 8, half_cover_cells: ["0,0"]}
    party: [{<<: *ann, zone_id: "0,0", razor: {arc: 1, spells: [hardlight-ward], equipment: [slug-pistol]}}]
    encounter: [{<<: *foe, zone_id: "8,0", razor: {equipment: [slug-pistol]}}, {<<: *foe, id: keen, zone_id: "8,1", initiative: 9, razor: {equipment: [slug-pistol]}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [10, 9, 10]}, expect: {ann: {conditions: [hidden], hidden: false, resources: {ap: 3}}}}
    - *ann-passes
    - {actor_id: foe, intent: {intent_type: hide}, refused: not_allowed}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: slug-pistol, target_id: ann}, refused: invalid_target}
    - *foe-passes
    - {actor_id: keen, intent: {intent_type: attack, weapon_id: slug-pistol, target_id: ann, end_turn: true}, dice: {d20: [5, 10]}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "0,1"}, expect: {ann: {conditions: []}}}

- name: R18 hiding ends with an attack or a spell
  start: *crates
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [10, 9, 9]}, expect: {ann: {hidden: true}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, dice: {d20: [5, 10]}, expect: &seen {ann: {hidden: false, conditions: []}}}
    - rewind: 1
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: hardlight-ward}, dice: {d6: [1]}, expect: *seen}

- name: R18 hiding ends when the GM's cover does
  start: {<<: *duel, active_effects: [{effect_id: partial-cover, target_id: ann}]}
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [10, 9]}, expect: {ann: {hidden: true}}}
    - {gm: [{remove_effect: {target_id: ann, effect_id: partial-cover}}], expect: *seen}

- name: R18 a door costs 1 AP, and opening it exposes one who hid behind it
  start: &door
    ruleset: razor
    grid_scene: {width: 6, height: 1, doors: [{id: hatch, from: "2,0", to: "2,1"}]}
    party: [{<<: *ann, zone_id: "0,0"}]
    encounter: [{<<: *foe, zone_id: "2,0"}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide, end_turn: true}, dice: {d20: [10, 9]}, expect: {ann: {hidden: true}}}
    - {actor_id: foe, intent: {intent_type: open_door, door_id: hatch}, expect: {<<: *seen, foe: {resources: {ap: 3}}}}

- name: R18 an enemy that wakes finds one who has no cover from it
  start:
    <<: *door
    party: [{<<: *ann, zone_id: "1,0"}]
    encounter: [{<<: *foe, zone_id: "2,0"}, {<<: *foe, id: sleeper, zone_id: "0,0", conditions: [unconscious]}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [10, 9]}, expect: {ann: {hidden: true}}}
    - {gm: [{remove_condition: {target_id: sleeper, condition: unconscious}}], expect: {ann: {hidden: false, conditions: [hidden]}}}

- name: R18 drawing, stowing, drinking and handing over cost 1 AP each, and dropping is free
  start:
    <<: *field
    party:
      - {<<: *ann, zone_id: "0,0", hp: 10, razor: {hp_max: 30, equipment: [arming-sword, hunting-rifle, mending-draught, mending-draught]}}
      - {<<: *pal, zone_id: "1,0"}
  steps:
    - {actor_id: ann, intent: {intent_type: draw, item_id: hunting-rifle}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: stow, item_id: arming-sword}, expect: {ann: {held: [], resources: {ap: 3}}}}
    - {actor_id: ann, intent: {intent_type: draw, item_id: hunting-rifle}, expect: {ann: {held: [hunting-rifle], resources: {ap: 2}}}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: mending-draught}, dice: {d4: [1, 3]}, expect: {ann: {hp: 16, items: {mending-draught: 1}, resources: {ap: 1}}}}
    - {actor_id: ann, intent: {intent_type: give, item_id: mending-draught, target_id: foe}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: give, item_id: mending-draught, target_id: pal}, expect: {ann: {resources: {ap: 0}}, pal: {items: {mending-draught: 1}}}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: mending-draught}, refused: no_resource_left}
    - {actor_id: ann, intent: {intent_type: drop, item_id: hunting-rifle, end_turn: true}, view: {ground_items: [{item_id: hunting-rifle, zone_id: "0,0"}]}}
    - *foe-passes
    - {actor_id: pal, intent: {intent_type: pick_up, item_id: hunting-rifle}, expect: {pal: {held: [hunting-rifle], resources: {ap: 3}}}, view: {ground_items: []}}

- name: R18 what lies at the foot of a cliff is out of reach from its top
  start:
    <<: *field
    grid_scene: {width: 30, height: 8, terraces: [{cells: ["1,0"], height: 4}]}
    party: [{<<: *ann, zone_id: "0,0", razor: {equipment: [arming-sword]}}]
  steps:
    - {actor_id: ann, intent: {intent_type: drop, item_id: arming-sword}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,0"}}
    - {actor_id: ann, intent: {intent_type: pick_up, item_id: arming-sword}, refused: out_of_range}
    - {end: true, party: {ann: {items: {arming-sword: 1}}}}

- name: R17 an improvised action costs what its kind does, and asks the GM
  start: *duel
  steps:
    - {actor_id: ann, intent: {intent_type: improvise, text: topples a shelf}, expect: {ann: {resources: {ap: 2}}}, events: [{type: ruling_requested}]}
    - {actor_id: ann, intent: {intent_type: improvise, text: kicks a stool, option: quick}, expect: {ann: {resources: {ap: 1}}}}
    - {actor_id: ann, intent: {intent_type: improvise, text: shouts, option: free}, expect: {ann: {resources: {ap: 1}}}}

- name: R18 fleeing is a Run that provokes, and so cannot follow a Move
  start: *melee
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,1"}}
    - {actor_id: ann, intent: {intent_type: flee}, refused: not_enough_movement}
    - rewind: 0
    - {actor_id: ann, intent: {intent_type: flee}, dice: {d20: [5, 10]}, expect: {ann: {departure: fled, resources: {ap: 2}}}, view: {outcome: {ended_reason: flee}}}

- name: R15 a surrender is free, and can end the fight
  start: *duel
  steps:
    - *ann-passes
    - {actor_id: foe, intent: {intent_type: surrender}, view: {outcome: {ended_reason: victory}}}
