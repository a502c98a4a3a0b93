- name: a Couatl's Bite poisons to the end of its next turn
  start: &couatl
    party: [{id: ann, initiative: 9, srd: &tough {hp_max: 100}}]
    encounter: [{id: foe, template: couatl, initiative: 10}]
  steps:
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: bite, target_id: ann, end_turn: true}, dice: {d20: [3], d12: [5]}}
    - {actor_id: ann, intent: &pass {intent_type: pass}, expect: {ann: {hp: 90, conditions: [poisoned]}}}
    - &foeWaits {actor_id: foe, intent: *pass}
  expect: {ann: {conditions: []}}

- name: Constrict is saved against at 15 and escaped at 13
  start: *couatl
  steps:
    - {actor_id: foe, intent: &constrict {intent_type: use_feature, feature_id: constrict, target_id: ann, end_turn: true}, dice: {d20: [15]}, expect: {ann: {hp: 100, conditions: []}}}
    - {rewind: 0}
    - {actor_id: foe, intent: *constrict, dice: {d20: [14], d6: [3]}, expect: {ann: {hp: 92, conditions: [grappled, restrained]}}}
    - {actor_id: ann, intent: &escape {intent_type: escape}, dice: {d20: [12]}, expect: {ann: {conditions: [grappled, restrained]}}}
    - {rewind: 3}
    - {actor_id: ann, intent: *escape, dice: {d20: [13]}}
  expect: {ann: {conditions: []}}

- name: Constrict takes no Large target
  start:
    party: [{id: ann, initiative: 9, srd: {size: large}}]
    encounter: [{id: foe, template: couatl, initiative: 10}]
  steps: [{actor_id: foe, intent: *constrict, refused: invalid_target}]

- name: Divine Aid is a Bonus Action whose spells share its uses
  start:
    party: [{id: ann, initiative: 9}]
    encounter: [{id: foe, template: deva, initiative: 10, hp: 100, resources: {divine-aid: 1}}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: divine-aid, spell_id: bless, target_id: foe}, refused: unknown_content}
    - {actor_id: foe, intent: &cure {intent_type: use_feature, feature_id: divine-aid, spell_id: cure-wounds, target_id: foe}, dice: {d8: [3, 4]},
       view: {budget: {actions: 1, bonus_actions: 0}}}
    - *foeWaits
    - &annWaits {actor_id: ann, intent: *pass}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: divine-aid, spell_id: remove-curse, target_id: foe}, refused: no_resource_left}
  expect: {foe: {hp: 112}}

- name: a Solar's Divine Aid cures at level 2
  start:
    party: [{id: ann, initiative: 9}]
    encounter: [{id: foe, template: solar, initiative: 10, hp: 100}]
  steps: [{actor_id: foe, intent: *cure, dice: {d8: [1, 2, 3, 4]}}]
  expect: {foe: {hp: 120, resources: {divine-aid: 2}}}

- name: a Giant Elk's Ram does more after a run of 20 ft
  start:
    grid_scene: &field {width: 30, height: 6}
    party: [{id: ann, zone_id: "8,1", initiative: 9, srd: *tough}]
    encounter: [{id: foe, template: giant-elk, zone_id: "0,0", initiative: 10}]
  steps:
    - {actor_id: foe, intent: &run {intent_type: move, path: ["1,0", "2,0", "3,0", "4,0"]}}
    - {actor_id: foe, intent: &ram {intent_type: attack, weapon_id: ram, target_id: ann}, dice: {d20: [4], d6: [1, 1], d4: [1, 1, 2, 2]},
       expect: {ann: {hp: 88, conditions: [prone]}}}
    - {rewind: 0}
    - {gm: [{move: {target_id: foe, zone_id: "1,0"}}]}
    - {actor_id: foe, intent: {intent_type: move, path: ["2,0", "3,0", "4,0"]}}
    - {actor_id: foe, intent: *ram, dice: {d20: [4], d6: [1, 1], d4: [1, 1]}}
  expect: {ann: {hp: 92, conditions: []}}

- name: a Giant Owl flies out of reach unharmed
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 9}]
    encounter: [{id: foe, template: giant-owl, zone_id: "1,0", initiative: 10}]
  steps: [{actor_id: foe, intent: {intent_type: move, target_zone_id: "8,0"}, no_events: [{type: attack_rolled}]}]
  expect: {foe: {zone_id: "8,0"}}

- name: a Guardian Naga spits twice in a Multiattack, and blinds until its next turn only on a failure
  start:
    party: &pair [{id: ann, initiative: 9, srd: *tough}, {id: bob, initiative: 8, srd: *tough}]
    encounter: [{id: foe, template: guardian-naga, initiative: 10}]
  steps:
    - {actor_id: foe, intent: &spit {intent_type: use_feature, feature_id: poisonous-spittle, target_id: ann}, dice: {d20: [15], d8: &threes [3, 3, 3, 3, 3, 3, 3]}}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: poisonous-spittle, target_id: bob}, dice: {d20: [16], d8: *threes}}
    - {actor_id: foe, intent: *spit, refused: no_action_left}
    - *foeWaits
    - {actor_id: ann, intent: *pass, expect: {ann: {hp: 79, conditions: [blinded]}, bob: {hp: 90, conditions: []}}}
    - &bobWaits {actor_id: bob, intent: *pass}
  expect: {ann: {conditions: []}}

- name: a Planetar uses Holy Burst twice, on enemies only, and not with its sword
  start:
    party: [{id: ann, initiative: 9, srd: *tough}]
    encounter: [{id: foe, template: planetar, initiative: 10}, {id: pal, template: pegasus, initiative: 1}]
  steps:
    - {actor_id: foe, intent: &burst {intent_type: use_feature, feature_id: holy-burst, target_id: ann}, dice: {d20: [19], d6: *threes}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: radiant-sword, target_id: ann}, refused: no_action_left}
    - {actor_id: foe, intent: *burst, dice: {d20: [20], d6: *threes}}
    - {actor_id: foe, intent: *burst, refused: no_action_left}
  expect: {ann: {hp: 69}, pal: {hp: 59}, foe: {hp: 262}}

- name: Slaying Bow kills at 100 HP, wounds at 101, and is one of a Solar's two attacks
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "20,0", initiative: 9, srd: *tough}, {id: bob, zone_id: "20,5", initiative: 8, srd: {hp_max: 101, abilities: {dex: 12}}}]
    encounter: [{id: foe, template: solar, zone_id: "0,2", initiative: 10}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: slaying-bow, target_id: ann}, dice: {d20: [20]}, expect: {ann: {dead: true}}}
    - {actor_id: foe, intent: &bow {intent_type: use_feature, feature_id: slaying-bow, target_id: bob}, refused: no_action_left}
    - {rewind: 0}
    - {actor_id: foe, intent: *bow, dice: {d20: [20]}, expect: {bob: {hp: 101}}}
    - {rewind: 0}
    - {actor_id: foe, intent: *bow, dice: {d20: [19], d8: [1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2]},
       events: [{damaged: {parts: [{damage_type: piercing, amount: 10}, {damage_type: radiant, amount: 16}]}}]}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: flying-sword, target_id: ann}, dice: {d20: [2], d6: [1, 1, 1, 1], d8: [1, 1, 1, 1, 1, 1, 1, 1]},
       events: [{attack_rolled: {ranged: true}}]}
  expect: {ann: {hp: 80}, bob: {hp: 75}}

- name: Blinding Gaze blinds for a minute, and Radiant Teleport burns those within 10 ft of where it ends
  start:
    grid_scene: *field
    party:
      - {id: ann, zone_id: "15,0", initiative: 20, srd: *tough}
      - {id: bob, zone_id: "16,0", initiative: 19, srd: *tough}
      - {id: cy, zone_id: "2,0", initiative: 18, srd: *tough}
    encounter: [{id: foe, template: solar, zone_id: "0,0", initiative: 10, orders: &byIntent {reactions: [{reaction_id: legendary-action, mode: never}]}}]
  steps:
    - *annWaits
    - {actor_id: foe, intent: {intent_type: legendary_action, feature_id: blinding-gaze, target_id: bob}, dice: {d20: [20]},
       events: [{save_rolled: {ability: con, target_number: 25}}, {effect_started: {effect: {effect_id: solar-blinding-gaze}}}]}
    - *bobWaits
    - {actor_id: foe, intent: {intent_type: legendary_action, feature_id: radiant-teleport, target_zone_id: "13,0"}, refused: out_of_range}
    - {actor_id: foe, intent: {intent_type: legendary_action, feature_id: radiant-teleport, target_zone_id: "12,0"}, dice: {d20: [20], d10: [5, 6]}}
  expect: {foe: {zone_id: "12,0"}, ann: {hp: 89}, bob: {hp: 100, conditions: [blinded]}, cy: {hp: 100}}

- name: Mind-Rending Roar harms only enemies who fail, and incapacitates until the sphinx's next turn
  start:
    party: [{id: ann, initiative: 8, srd: *tough}, {id: bob, initiative: 9, srd: *tough}]
    encounter: [{id: foe, template: sphinx-of-lore, initiative: 10, orders: *byIntent}, {id: pal, template: pegasus, initiative: 1}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: mind-rending-roar, end_turn: true}, dice: {d20: [15, 16], d6: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}}
    - {actor_id: bob, intent: *pass, expect: {ann: {hp: 80, conditions: [incapacitated]}, bob: {hp: 100, conditions: []}, pal: {hp: 59}}}
    - {actor_id: pal, intent: *pass, dice: {d6: [1]}}
  expect: {ann: {conditions: []}}

- name: Arcane Prowl teleports 30 ft and claws, and Weight of Years exhausts
  start:
    grid_scene: *field
    party:
      - {id: ann, zone_id: "8,0", initiative: 20, srd: *tough}
      - {id: bob, zone_id: "12,0", initiative: 19, srd: *tough}
      - {id: cy, zone_id: "0,2", initiative: 18, srd: *tough}
    encounter: [{id: foe, template: sphinx-of-lore, zone_id: "0,0", initiative: 10, orders: *byIntent}]
  steps:
    - *annWaits
    - {actor_id: foe, intent: {intent_type: legendary_action, feature_id: arcane-prowl, target_id: bob}, refused: out_of_range}
    - {actor_id: foe, intent: {intent_type: legendary_action, feature_id: arcane-prowl, target_id: ann}, dice: {d20: [2], d6: [1, 2, 3]},
       events: [{moved: {manner: teleported}}], expect: {ann: {hp: 90}, cy: {reaction_used: false}}}
    - *bobWaits
    - {actor_id: foe, intent: &years {intent_type: legendary_action, feature_id: weight-of-years, target_id: ann}, dice: {d20: [16]}, expect: {ann: {exhaustion: 0}}}
    - {rewind: 4}
    - {actor_id: foe, intent: *years, dice: {d20: [15]}}
  expect: {ann: {exhaustion: 1, speed: 25}}

- name: a Sphinx of Valor's three roars frighten, paralyze and fell, and are magical
  start:
    party: [{id: ann, initiative: 9, srd: *tough}, {id: bob, template: pseudodragon, initiative: 8}]
    encounter: [{id: foe, template: sphinx-of-valor, initiative: 10, orders: *byIntent}]
  steps:
    - &claws {actor_id: foe, intent: {intent_type: attack, weapon_id: claw, target_id: ann}, dice: {d20: [1]}}
    - *claws
    - {actor_id: foe, intent: &roar {intent_type: use_feature, feature_id: roar, end_turn: true}, dice: {d20: [19, 1, 19]},
       expect: {ann: {conditions: [frightened]}, bob: {conditions: []}}}
    - *annWaits
    - *bobWaits
    - {actor_id: foe, intent: *roar, dice: {d20: [19, 1, 19, 19]}, expect: {ann: {conditions: [frightened, paralyzed]}}}
    - *bobWaits
    - {actor_id: foe, intent: *pass, dice: {d20: [20]}, expect: {ann: {conditions: [frightened]}}}
    - *bobWaits
    - {actor_id: foe, intent: *roar, dice: {d20: [19, 1, 19], d10: [1, 1, 1, 1, 1, 1, 1, 2]}, events: [{save_rolled: {ability: con}}]}
    - *annWaits
    - *bobWaits
    - {actor_id: foe, intent: *roar, refused: no_resource_left}
  expect: {ann: {hp: 91, conditions: [frightened, prone]}, bob: {hp: 6, conditions: []}}

- name: Burst of Ingenuity adds 2 for an ally within 30 ft, when that is enough
  start:
    grid_scene: *field
    party:
      - {id: ann, zone_id: "6,0", initiative: 9, srd: *tough}
      - {id: bob, zone_id: "7,2", initiative: 8, srd: *tough}
      - {id: pet, template: sphinx-of-wonder, zone_id: "0,0", initiative: 7}
    encounter: [{id: foe, initiative: 10, zone_id: "12,0", srd: {class: wizard, abilities: {int: 16}, spells: [sacred-flame]}}]
  steps:
    - {actor_id: foe, intent: &flame {intent_type: cast_spell, spell_id: sacred-flame, target_id: ann}, dice: {d20: [10], d8: [5]}, expect: {ann: {hp: 95}, pet: {reaction_used: false}}}
    - {rewind: 0}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: bob}, dice: {d20: [11], d8: [5]}, expect: {bob: {hp: 95}}}
    - {rewind: 0}
    - {actor_id: foe, intent: *flame, dice: {d20: [11]}}
  expect: {ann: {hp: 100}, pet: {reaction_used: true, resources: {burst-of-ingenuity: 1}}}

- name: Unicorn's Blessing cures another creature, and not the unicorn
  start:
    party: [{id: ann, initiative: 9}]
    encounter: [{id: foe, template: unicorn, initiative: 10, hp: 50}, {id: pal, template: pegasus, initiative: 1, hp: 10}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: unicorns-blessing, target_id: foe}, refused: invalid_target}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: unicorns-blessing, target_id: pal}, dice: {d8: [3, 4]}}
  expect: {pal: {hp: 20}, foe: {resources: {unicorns-blessing: 2}}}

- name: Charging Horn goes 25 ft without provoking, and Shimmering Shield lasts to the end of the unicorn's next turn
  start:
    grid_scene: *field
    party:
      - {id: ann, zone_id: "7,0", initiative: 20, srd: *tough}
      - {id: bob, zone_id: "8,0", initiative: 19, srd: *tough}
      - {id: cy, zone_id: "0,2", initiative: 18, srd: *tough}
    encounter: [{id: foe, template: unicorn, zone_id: "0,0", initiative: 10, orders: *byIntent}]
  steps:
    - *annWaits
    - {actor_id: foe, intent: {intent_type: legendary_action, feature_id: charging-horn, target_id: bob}, refused: out_of_range}
    - {actor_id: foe, intent: {intent_type: legendary_action, feature_id: charging-horn, target_id: ann}, dice: {d20: [3], d10: [6]}, expect: {ann: {hp: 90}}}
    - *bobWaits
    - {actor_id: foe, intent: {intent_type: legendary_action, feature_id: shimmering-shield}, dice: {d6: [1, 2, 3]}}
    - {actor_id: cy, intent: *pass, expect: {foe: {ac: 14, temp_hp: 6}}}
    - *foeWaits
  expect: {foe: {ac: 12, temp_hp: 6}}
