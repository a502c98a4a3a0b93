- name: Sleep Breath incapacitates, and a second failure brings sleep that damage or a shake ends
  start:
    party: &pair [{id: ann, initiative: 9, srd: &tough {hp_max: 100}}, {id: bob, initiative: 8, srd: *tough}]
    encounter: [{id: wyrm, template: brass-dragon-wyrmling, initiative: 10}]
  steps:
    - {actor_id: wyrm, intent: &sleep {intent_type: use_feature, feature_id: sleep-breath, target_id: ann}, dice: {d20: [10, 11]},
       expect: {ann: {conditions: [incapacitated]}, bob: {conditions: []}}}
    - {actor_id: wyrm, intent: &pass {intent_type: pass}, dice: {d20: [10]}, expect: {ann: {conditions: [prone, unconscious]}}}
    - {gm: [{damage: {target_id: ann, amount: 1}}], expect: {ann: {conditions: [prone]}}}
    - {rewind: 2}
    - {actor_id: bob, intent: {intent_type: escape, target_id: ann}, expect: {ann: {conditions: [prone]}}, view: {budget: {actions: 0}}}
    - {rewind: 1}
    - {actor_id: wyrm, intent: *pass, dice: {d20: [11]}, events: [{save_rolled: {actor_id: ann, ability: con, target_number: 11}}]}
  expect: {ann: {conditions: []}}
  view: {effects: []}

- name: a wyrmling's sleep lasts a minute, and does not end the fight
  start:
    party: [{id: ann, initiative: 9, srd: *tough}]
    encounter: [{id: wyrm, template: brass-dragon-wyrmling, initiative: 10}]
  steps: [
    {actor_id: wyrm, intent: *sleep, dice: {d20: [1]}}, {actor_id: wyrm, intent: *pass, dice: {d20: [1]}},
    &wyrmWaits {actor_id: wyrm, intent: *pass}, *wyrmWaits, *wyrmWaits, *wyrmWaits, *wyrmWaits, *wyrmWaits, *wyrmWaits,
    {actor_id: wyrm, intent: *pass, expect: {ann: {conditions: [prone, unconscious]}}}, *wyrmWaits]
  expect: {ann: {conditions: [prone]}}
  view: {round: 11, ended: false}

- name: Paralyzing Breath incapacitates, then paralyzes, and the save is repeated until it passes
  start:
    party: *pair
    encounter: [{id: wyrm, template: silver-dragon-wyrmling, initiative: 10}]
  steps:
    - {actor_id: wyrm, intent: {intent_type: use_feature, feature_id: paralyzing-breath, target_id: ann}, dice: {d20: [12, 13]},
       expect: {ann: {conditions: [incapacitated]}, bob: {conditions: []}}}
    - {actor_id: wyrm, intent: *pass, dice: {d20: [12]}, expect: {ann: {conditions: [paralyzed]}}}
    - &bobWaits {actor_id: bob, intent: *pass}
    - {actor_id: wyrm, intent: *pass, dice: {d20: [12]}, expect: {ann: {conditions: [paralyzed]}}}
    - *bobWaits
    - {actor_id: wyrm, intent: *pass, dice: {d20: [13]}, expect: {ann: {conditions: []}}}
    - {rewind: 1}
    - {actor_id: wyrm, intent: *pass, dice: {d20: [13]}}
  expect: {ann: {conditions: []}}

- name: Repulsion Breath pushes a whole file of creatures and fells them, as far as the wall
  start:
    grid_scene: {width: 9, height: 3}
    party:
      - {id: ann, zone_id: "1,1", initiative: 9}
      - {id: bob, zone_id: "3,1", initiative: 8}
      - {id: cy, zone_id: "5,0", initiative: 7}
    encounter: [{id: wyrm, template: bronze-dragon-wyrmling, zone_id: "0,1", initiative: 10}]
  steps:
    - {actor_id: wyrm, intent: {intent_type: use_feature, feature_id: repulsion-breath, target_id: bob}, dice: {d20: [11, 11, 12]}}
  expect: {ann: {zone_id: "7,1", conditions: [prone]}, bob: {zone_id: "8,1", conditions: [prone]}, cy: {zone_id: "5,0", conditions: []}}

- name: Slowing Breath halves Speed, bars Reactions, and allows an action or a Bonus Action, for one turn
  start:
    grid_scene: {width: 9, height: 3}
    party: [{id: ann, zone_id: "2,1", initiative: 9, srd: {class: rogue, level: 2}}]
    encounter: [{id: wyrm, template: copper-dragon-wyrmling, zone_id: "1,1", initiative: 10}]
  steps:
    - {actor_id: wyrm, intent: &slow {intent_type: use_feature, feature_id: slowing-breath, target_id: ann}, dice: {d20: [11]}, expect: {ann: {speed: 30}}}
    - {rewind: 0}
    - {actor_id: wyrm, intent: *slow, dice: {d20: [10]}, expect: {ann: {speed: 15}}}
    - {actor_id: wyrm, intent: {intent_type: move, target_zone_id: "0,1", end_turn: true}, no_events: [{type: attack_rolled}]}
    - {actor_id: ann, intent: {intent_type: dodge}}
    - {actor_id: ann, intent: &dart {intent_type: dash, feature_id: cunning-action}, refused: no_action_left}
    - {rewind: 4}
    - {actor_id: ann, intent: *dart, view: {budget: {movement: 30}}}
    - {actor_id: ann, intent: {intent_type: dodge}, refused: no_action_left}
    - &annWaits {actor_id: ann, intent: *pass}
  expect: {ann: {speed: 30}}

- name: Weakening Breath hampers tests of Strength and all damage, passes over those whom it has, and ends on a save
  start:
    party: [{id: ann, initiative: 9, srd: {abilities: {str: 14, dex: 16}, equipment: [mace, dagger], held: [mace, dagger], features: [extra-attack]}}]
    encounter: [{id: wyrm, template: gold-dragon-wyrmling, initiative: 10}]
  steps:
    - {actor_id: wyrm, intent: &weaken {intent_type: use_feature, feature_id: weakening-breath, target_id: ann, end_turn: true}, dice: {d20: [10]}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: wyrm}, dice: {d20: [19, 13], d6: [5], d4: [3]}, expect: {wyrm: {hp: 56}}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: dagger, target_id: wyrm}, dice: {d20: [12], d4: [2, 4]}, expect: {wyrm: {hp: 55}}}
    - {actor_id: ann, intent: *pass, dice: {d20: [20, 10]}}
    - {actor_id: wyrm, intent: *weaken, no_events: [{type: save_rolled}]}
    - {actor_id: ann, intent: *pass, dice: {d20: [20, 11]}}
  view: {effects: []}

- name: Weakening Breath hampers a monster's attack that is made with Strength
  start:
    party: [{id: ann, template: ogre, initiative: 9}]
    encounter: [{id: wyrm, template: gold-dragon-wyrmling, initiative: 10}]
  steps:
    - {actor_id: wyrm, intent: *weaken, dice: {d20: [8]}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: greatclub, target_id: wyrm}, dice: {d20: [19, 10]}, events: [{attack_rolled: {hit: false}}]}

- name: Scorching Sands halves Speed to the end of the target's next turn
  start:
    party: &before [{id: ann, initiative: 20, srd: *tough}, {id: bob, initiative: 19, srd: *tough}]
    encounter: [{id: wyrm, template: adult-brass-dragon, initiative: 10, orders: &byIntent {reactions: [{reaction_id: legendary-action, mode: never}]}}]
  steps:
    - *annWaits
    - {actor_id: wyrm, intent: &sands {intent_type: legendary_action, feature_id: scorching-sands, target_id: bob}, dice: {d20: [16]}, expect: {bob: {hp: 100, speed: 30}}}
    - {rewind: 1}
    - {actor_id: wyrm, intent: *sands, dice: {d20: [15], d8: [1, 2, 3, 4, 5, 6]}, expect: {bob: {hp: 79, speed: 15}}}
    - *bobWaits
  expect: {bob: {speed: 30}}

- name: Thunderclap deafens, and may be taken again in the same round
  start:
    grid_scene: &field {width: 30, height: 6}
    party:
      - {id: ann, zone_id: "15,1", initiative: 20, srd: *tough}
      - {id: bob, zone_id: "15,2", initiative: 19, srd: *tough}
      - {id: cy, zone_id: "29,5", initiative: 18}
    encounter: [{id: wyrm, template: adult-bronze-dragon, zone_id: "0,0", initiative: 10, orders: *byIntent}]
  steps:
    - *annWaits
    - {actor_id: wyrm, intent: &clap {intent_type: legendary_action, feature_id: thunderclap, target_id: ann}, dice: {d20: [16, 17], d6: [1, 2, 3]}}
    - *bobWaits
    - {actor_id: wyrm, intent: *clap, dice: {d20: [17, 17]}}
    - {actor_id: cy, intent: *pass}
    - {actor_id: wyrm, intent: *pass, expect: {ann: {hp: 94, conditions: [deafened]}, bob: {hp: 100, conditions: []}}}
    - *annWaits
  expect: {ann: {conditions: []}}

- name: Giggling Magic takes 1d6 from attack rolls and checks, and nothing from saves
  start:
    party: *before
    encounter: [{id: wyrm, template: adult-copper-dragon, initiative: 10, orders: *byIntent}]
  steps:
    - *annWaits
    - {actor_id: wyrm, intent: {intent_type: legendary_action, feature_id: giggling-magic, target_id: bob}, dice: {d20: [16], d6: [1, 1, 1, 1, 1, 1, 2]},
       events: [{save_rolled: {ability: cha, target_number: 17}}], expect: {bob: {hp: 92}}}
    - {actor_id: bob, intent: {intent_type: attack, target_id: wyrm}, dice: {d20: [19], d6: [4]}, events: [{attack_rolled: {hit: false, roll: {total: 17}}}]}
    - {gm: &check [{call_check: {target_id: bob, check: {ability: int}}}], dice: {d20: [10], d6: [3]}, events: [{check_rolled: {roll: {total: 7}}}]}
    - {gm: [{call_check: {target_id: bob, check: {ability: int, save: true}}}], dice: {d20: [10]}}
    - *bobWaits
    - {gm: *check, dice: {d20: [10]}}

- name: Banish puts its target out of reach until the dragon's turn, and it comes back beside its space if that is taken
  start:
    grid_scene: *field
    party:
      - {id: ann, zone_id: "5,1", initiative: 20, srd: *tough}
      - {id: bob, zone_id: "6,1", initiative: 19, srd: {class: wizard, spells: [cure-wounds]}}
    encounter: [{id: wyrm, template: adult-gold-dragon, zone_id: "20,0", initiative: 10, orders: *byIntent}]
  steps:
    - *annWaits
    - {actor_id: wyrm, intent: &banish {intent_type: legendary_action, feature_id: banish, target_id: ann}, dice: {d20: [20], d6: [1, 2, 3]},
       expect: {ann: {hp: 94, conditions: [incapacitated]}}}
    - {actor_id: bob, intent: {intent_type: cast_spell, spell_id: cure-wounds, target_id: ann}, refused: true}
    - {actor_id: bob, intent: *pass, expect: {ann: {zone_id: "5,1", conditions: [], speed: 30}}}
    - {rewind: 2}
    - {actor_id: bob, intent: {intent_type: move, target_zone_id: "5,1", end_turn: true}, events: [{type: effect_ended}, {moved: {actor_id: ann, manner: placed}}]}
  expect: {bob: {zone_id: "5,1", conditions: []}}

- name: one who is banished as its turn opens loses that turn
  start:
    party: *before
    encounter: [{id: wyrm, template: adult-gold-dragon, initiative: 10, orders: *byIntent}]
  steps:
    - *annWaits
    - {actor_id: wyrm, intent: {intent_type: legendary_action, feature_id: banish, target_id: bob}, dice: {d20: [2], d6: [1, 2, 3]}}
  expect: {bob: {conditions: []}}
  view: {current_actor_id: wyrm}

- name: Cold Gale pushes those who fail, and deals half to those who pass
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "9,1", initiative: 20, srd: *tough}, {id: bob, zone_id: "4,1", initiative: 19, srd: *tough}]
    encounter: [{id: wyrm, template: adult-silver-dragon, zone_id: "0,0", initiative: 10, orders: *byIntent}]
  steps:
    - *annWaits
    - {actor_id: wyrm, intent: {intent_type: legendary_action, feature_id: cold-gale, target_zone_id: "12,1"}, dice: {d20: [2, 19], d6: [1, 2, 3, 5]}}
  expect: {ann: {hp: 89, zone_id: "15,1"}, bob: {hp: 95, zone_id: "4,1"}}
