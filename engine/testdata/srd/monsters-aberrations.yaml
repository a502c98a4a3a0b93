# Unless a sheet says otherwise, a hero has AC 10 and +0 to every roll but attacks.

- name: the aboleth's mucus curses only underwater, and the cursed heal only there
  defs:
    - &tough {hp_max: 200}
    - &pass {intent_type: pass}
    - &foeWaits {actor_id: foe, intent: *pass}
    - &annWaits {actor_id: ann, intent: *pass}
    - &bobWaits {actor_id: bob, intent: *pass}
    - &ann {id: ann, initiative: 10, srd: *tough}
    - &bob {id: bob, initiative: 5, srd: *tough}
    - &field {width: 20, height: 10}
    - &aboleth {id: foe, template: aboleth, initiative: 20, hp: 100, orders: {reactions: [{reaction_id: legendary-action, mode: never}]}}
    - &heal [{heal: {target_id: ann, amount: 5}}]
  start: {party: [{id: ann, initiative: 10, hp: 100, srd: *tough}, *bob], encounter: [*aboleth]}
  steps:
    - {actor_id: foe, intent: *pass, view: {effects: []}}
    - {rewind: 0}
    - gm: [{add_effect: {effect_id: underwater, target_id: foe}}]
    - actor_id: foe
      intent: *pass
      dice: {d20: [13, 14]}
      view: {effects: [{effect_id: underwater}, {effect_id: aboleth-curse, target_id: ann}]}
    - {gm: *heal, expect: {ann: {hp: 100}}}
    - gm: [{add_effect: {effect_id: underwater, target_id: ann}}]
    - {gm: *heal, expect: {ann: {hp: 105}}}

- name: Consume Memories and Psychic Drain need a captive, and the second heals the aboleth
  start: {party: [*ann, *bob], encounter: [*aboleth]}
  steps:
    - {actor_id: foe, intent: &consume {intent_type: use_feature, feature_id: consume-memories, target_id: ann}, refused: invalid_target}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: tentacle, target_id: ann}, dice: {d20: [10], d6: [2, 3]}}
    - {actor_id: foe, intent: *consume, dice: {d20: [16], d6: [2, 2, 3]}, expect: {ann: {hp: 187}}}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: dominate-mind, target_id: bob}, refused: no_action_left}
    - *foeWaits
    - *annWaits
    - {actor_id: foe, intent: {intent_type: legendary_action, feature_id: psychic-drain, target_id: bob}, refused: invalid_target}
    - {actor_id: foe, intent: {intent_type: legendary_action, feature_id: psychic-drain, target_id: ann}, dice: {d20: [15], d6: [2, 2, 3], d10: [8]}}
  expect: {ann: {hp: 180}, foe: {hp: 108, resources: {legendary-actions: 2}}}

- name: Dominate Mind turns a creature on its friends, until it saves on damage or the aboleth dies
  start: {party: [*ann, *bob], encounter: [*aboleth, {id: pal, template: lemure, initiative: 1}]}
  steps:
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: dominate-mind, target_id: ann, end_turn: true}
      dice: {d20: [15]}
      expect: {ann: {conditions: [charmed]}, foe: {resources: {dominate-mind: 1}}}
    - {advance: true, dice: {d20: [10]}, events: [{attack_rolled: {actor_id: ann, target_id: bob}}]}
    - {gm: &hurt [{damage: {target_id: ann, amount: 1}}], dice: {d20: [15]}, expect: {ann: {conditions: [charmed]}}}
    - {gm: *hurt, dice: {d20: [16]}, expect: {ann: {conditions: []}}}
    - {rewind: 1}
    - {gm: [{damage: {target_id: foe, amount: 100}}], expect: {ann: {conditions: []}}}

- name: one whom the aboleth dominates is its allies' ally
  start: {party: [*ann, *bob], encounter: [*aboleth, {id: pal, template: hell-hound, initiative: 15}]}
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: dominate-mind, target_id: ann}, dice: {d20: [15]}}
    - gm: [{add_condition: {target_id: foe, condition: incapacitated}}]
    # Pack Tactics, by her alone.
    - {actor_id: pal, intent: {intent_type: attack, target_id: bob}, dice: {d20: [1, 2]}, events: [{attack_rolled: {roll: {total: 7}}}]}

- name: a party that is wholly dominated has lost
  start: {party: [*ann], encounter: [*aboleth]}
  steps: [{actor_id: foe, intent: {intent_type: use_feature, feature_id: dominate-mind, target_id: ann}, dice: {d20: [15]}}]
  view: {outcome: {ended_reason: defeat}}

- name: the chuul paralyzes whom it holds until a save, but not one who cannot be Poisoned
  start:
    party: [*ann, {id: bob, initiative: 15, template: lemure}]
    encounter: [{id: foe, template: chuul, initiative: 20}]
  steps:
    - {actor_id: foe, intent: &numb {intent_type: use_feature, feature_id: paralyzing-tentacles, target_id: ann}, refused: invalid_target}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: pincer, target_id: ann}, dice: {d20: [10], d10: [1]}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: pincer, target_id: bob}, dice: {d20: [10], d10: [1]}}
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: paralyzing-tentacles, target_id: bob}
      dice: {d20: [1]}
      expect: {bob: {conditions: [grappled]}}
    - {rewind: 3}
    - {actor_id: foe, intent: *numb, dice: {d20: [12]}, expect: {ann: {conditions: [grappled, paralyzed, poisoned]}}}
    - *foeWaits
    - {actor_id: bob, intent: *pass, dice: {d20: [13]}, expect: {ann: {conditions: [grappled]}}}

- name: an attached cloaker blinds, shares its damage, takes no other, and can be pried off
  start:
    grid_scene: {width: 20, height: 10, light: dim}
    party: [{id: ann, initiative: 10, zone_id: "2,0", srd: *tough}, {id: bob, initiative: 5, zone_id: "2,2", srd: *tough}]
    encounter: [{id: foe, template: cloaker, initiative: 20, zone_id: "0,1"}]
  steps:
    - actor_id: foe
      intent: &attach {intent_type: attack, weapon_id: attach, target_id: ann, end_turn: true}
      dice: {d20: [10], d6: [2, 2, 3]}
      expect: {ann: {hp: 190, conditions: [blinded]}}
    - {gm: [{damage: {target_id: foe, amount: 11}}], expect: {foe: {hp: 86}, ann: {hp: 185}}}
    - {actor_id: ann, intent: {intent_type: escape, end_turn: true}, dice: {d20: [13]}}
    - {actor_id: bob, intent: *pass}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: attach, target_id: bob}, refused: not_allowed}
    - {actor_id: foe, intent: {intent_type: dismiss, effect: 1}, expect: {ann: {conditions: []}}, view: {budget: {movement: 35}}}
    - {rewind: 1}
    - {actor_id: ann, intent: {intent_type: escape}, dice: {d20: [14]}, expect: {ann: {conditions: []}}}

- name: a friend can pry a cloaker off, and Bright Light hampers it
  start: &cloaker {party: [*ann, *bob], encounter: [{id: foe, template: cloaker, initiative: 20}]}
  steps:
    - {actor_id: foe, intent: *attach, dice: {d20: [20, 10], d6: [1, 1, 1]}, expect: {ann: {hp: 194}}}
    - *annWaits
    - {actor_id: bob, intent: {intent_type: escape, target_id: ann}, dice: {d20: [14]}, view: {effects: []}}

- name: Moan frightens through the cloaker's next turn, and a success is immunity
  start: *cloaker
  steps:
    - {actor_id: foe, intent: &moan {intent_type: use_feature, feature_id: moan, end_turn: true}, dice: {d20: [12, 13]}}
    - *annWaits
    - {actor_id: bob, intent: *pass, expect: {ann: {conditions: [frightened]}, bob: {conditions: []}}}
    - {actor_id: foe, intent: *moan, dice: {d20: [13]}, expect: {ann: {conditions: []}}}

- name: Phantasms is cast once between rests, and ends with a turn in Bright Light
  start: *cloaker
  steps:
    - actor_id: foe
      intent: &phantasms {intent_type: use_feature, feature_id: phantasms, end_turn: true}
      events: [{spell_cast: {id: mirror-image}}]
      view: {effects: []}
    - *annWaits
    - *bobWaits
    - {actor_id: foe, intent: *phantasms, refused: no_resource_left}

- name: Phantasms lasts in Dim Light
  start:
    grid_scene: {width: 9, height: 9, light: dim}
    party: [{id: ann, zone_id: "0,0", initiative: 10}]
    encounter: [{id: foe, template: cloaker, zone_id: "4,4", initiative: 20}]
  steps:
    - {actor_id: foe, intent: *phantasms}
    - {actor_id: ann, intent: {intent_type: pass}, view: {effects: [{effect_id: mirror-image}]}}

- name: a darkmantle clings, goes along, covers with Advantage, and is pried off only by its victim
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 10, zone_id: "1,0", srd: *tough}, {id: bob, initiative: 5, zone_id: "4,1", srd: *tough}]
    encounter: [{id: foe, template: darkmantle, initiative: 20, zone_id: "0,0"}]
  steps:
    - actor_id: foe
      intent: &crush {intent_type: attack, weapon_id: crush, target_id: ann, end_turn: true}
      dice: {d20: [10], d6: [2]}
      expect: {ann: {hp: 195, conditions: []}, foe: {zone_id: "1,0", speed: 0}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,0", end_turn: true}, expect: {foe: {zone_id: "3,0"}, ann: {conditions: []}}}
    - {actor_id: bob, intent: {intent_type: escape, target_id: ann}, refused: not_allowed}
    - *bobWaits
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: crush, target_id: bob}, refused: not_allowed}
    - {actor_id: foe, intent: *crush, dice: {d20: [1, 10], d6: [2]}, expect: {ann: {hp: 190, conditions: [blinded]}, foe: {zone_id: "3,0", conditions: []}}}
    - {actor_id: ann, intent: {intent_type: escape}, dice: {d20: [13]}, expect: {ann: {conditions: []}, foe: {speed: 10}}, view: {effects: []}}

- name: Darkness Aura defeats Darkvision while the darkmantle concentrates
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 10, zone_id: "8,0", template: gnoll-warrior}]
    encounter: [{id: foe, template: darkmantle, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: darkness-aura, end_turn: true}}
    - {actor_id: ann, intent: &shoot {intent_type: attack, weapon_id: bone-bow, target_id: foe}, dice: {d20: [20, 1]}, expect: {foe: {hp: 22}}}
    - {rewind: 1}
    - {gm: [{damage: {target_id: foe, amount: 1}}], dice: {d20: [8]}, view: {effects: []}}
    - {actor_id: ann, intent: *shoot, dice: {d20: [1]}}

- name: Gibbering costs a turn, sends wandering or turns a blow, and the mouther's ground is difficult
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 10, zone_id: "3,0", srd: *tough}, {id: bob, initiative: 5, zone_id: "5,0", srd: *tough}]
    encounter: [{id: foe, template: gibbering-mouther, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: foe, intent: *pass, dice: {d20: [9], d8: [4]}, view: {budget: {actions: 0, bonus_actions: 0, movement: 0}}}
    - {actor_id: ann, intent: *pass, no_events: [{type: save_rolled}]}
    - {rewind: 0}
    # The second d8 is the heading: 5 is south.
    - {actor_id: foe, intent: *pass, dice: {d20: [9], d8: [5, 5]}, expect: {ann: {zone_id: "3,6"}}, view: {budget: {actions: 0}}}
    - {rewind: 0}
    - gm: [{move: {target_id: bob, zone_id: "4,0"}}]
    - {actor_id: foe, intent: *pass, dice: {d20: [9, 10], d8: [7]}, expect: {bob: {hp: 199}}}
    - {rewind: 0}
    - {actor_id: foe, intent: *pass, dice: {d20: [10]}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,0"}, view: {budget: {actions: 1, movement: 20}}}
    - {rewind: 0}
    - gm: [{add_condition: {target_id: foe, condition: incapacitated}}]
    - {actor_id: foe, intent: *pass, no_events: [{type: save_rolled}]}

- name: the mouther's bite fells, and kills whom it takes to 0 HP
  start:
    party: [{id: ann, initiative: 10, hp: 5, srd: *tough}, *bob, {id: cy, initiative: 1, hp: 0, stable: true, srd: *tough}]
    encounter: [{id: foe, template: gibbering-mouther, initiative: 20}]
  steps:
    - {actor_id: foe, intent: &bite {intent_type: attack, weapon_id: bite, target_id: ann}, dice: {d20: [10], d6: [2, 2]}, expect: {ann: {hp: 1, conditions: [prone]}}}
    - {rewind: 0}
    - {actor_id: foe, intent: *bite, dice: {d20: [10], d6: [2, 3]}, expect: {ann: {dead: true}}}
    - {rewind: 0}
    - actor_id: foe
      intent: {intent_type: attack, weapon_id: bite, target_id: cy}
      dice: {d20: [10, 10], d6: [1, 1, 1, 1]}
      expect: {cy: {dead: false, death_saves: {failures: 2}}}

- name: Blinding Spittle blinds through the mouther's next turn
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 10, zone_id: "6,0", srd: *tough}, {id: bob, initiative: 5, zone_id: "8,0", srd: *tough}]
    encounter: [{id: foe, template: gibbering-mouther, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: blinding-spittle, target_zone_id: "7,0"}, refused: out_of_range}
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: blinding-spittle, target_zone_id: "6,1", end_turn: true}
      dice: {d20: [9], d6: [3, 4]}
      expect: {ann: {hp: 193, conditions: [blinded]}, bob: {hp: 200}}
    - *annWaits
    - {actor_id: bob, intent: *pass, dice: {d6: [1]}, expect: {ann: {conditions: [blinded]}}}
    - {actor_id: foe, intent: *pass, expect: {ann: {conditions: []}}}

- name: the otyugh's bite poisons for good, and it slams all whom it holds
  start:
    party: [*ann, *bob, {id: cy, initiative: 1, srd: *tough}]
    encounter: [{id: foe, template: otyugh, initiative: 20}]
  steps:
    - {actor_id: foe, intent: &slam {intent_type: use_feature, feature_id: tentacle-slam, end_turn: true}, refused: not_allowed}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: bite, target_id: cy}, dice: &hit {d20: [10], d8: [1, 1]}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: tentacle, target_id: ann}, dice: *hit}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: tentacle, target_id: bob, end_turn: true}, dice: *hit}
    - *annWaits
    - *bobWaits
    - &cyWaits {actor_id: cy, intent: *pass}
    - actor_id: foe
      intent: *slam
      dice: {d20: [13, 14], d8: [2, 3, 3]}
      expect: {ann: {hp: 184, conditions: [grappled, stunned]}, bob: {hp: 190, conditions: [grappled]}, cy: {hp: 195}}
    - *bobWaits
    - *cyWaits
  expect: {ann: {conditions: [grappled]}, cy: {conditions: [poisoned]}}

- name: a roper's tentacle poisons and reels in from 60 feet, until it is cut
  start:
    grid_scene: *field
    party: [{id: ann, initiative: 10, zone_id: "13,0", srd: {hp_max: 200, abilities: {str: 18}, equipment: [mace]}}]
    encounter: [{id: foe, template: roper, initiative: 20, zone_id: "0,0"}]
  steps:
    - actor_id: foe
      intent: {intent_type: attack, weapon_id: tentacle, target_id: ann}
      dice: {d20: [10]}
      expect: {ann: {hp: 200, conditions: [grappled, poisoned]}}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: reel}, expect: {ann: {zone_id: "7,0"}}, view: {budget: {attacks: 3}}}
    - *foeWaits
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, effect: 1}, dice: {d20: [14, 14], d6: [6]}}
  expect: {ann: {conditions: []}, foe: {hp: 93}}

- name: the GM takes the map away while the aboleth dominates a creature
  start:
    grid_scene: {width: 9, height: 9}
    party: [{<<: *ann, zone_id: "6,0"}, {<<: *bob, zone_id: "8,8"}]
    encounter: [{<<: *aboleth, zone_id: "3,0"}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: dominate-mind, target_id: ann}, dice: {d20: [15]}}
    - {gm: [{set_scene: {}}], expect: {ann: {conditions: [charmed]}}}
