- name: a Cone of breath is rolled once, halved by a save, and recharges on a 5 or 6
  start:
    grid_scene: {width: 10, height: 5}
    party:
      - {id: ann, zone_id: "1,2", initiative: 9, srd: &tough {hp_max: 100}}
      - {id: bob, zone_id: "3,2", initiative: 8, srd: *tough}
      - {id: far, zone_id: "4,2", initiative: 7, srd: *tough}
    encounter: [{id: wyrm, template: green-dragon-wyrmling, zone_id: "0,2", initiative: 10}]
  steps:
    - actor_id: wyrm
      intent: &breath {intent_type: use_feature, feature_id: poison-breath, target_id: bob, end_turn: true}
      dice: {d20: [10, 11], d6: [1, 2, 3, 4, 5, 6]}
      events: [{save_rolled: {actor_id: ann, ability: con, target_number: 11}}]
    - &annWaits {actor_id: ann, intent: &pass {intent_type: pass}}
    - &bobWaits {actor_id: bob, intent: *pass}
    - {actor_id: far, intent: *pass, dice: {d6: [4]}}
    - {actor_id: wyrm, intent: *breath, refused: no_resource_left}
    - &wyrmWaits {actor_id: wyrm, intent: *pass}
    - *annWaits
    - *bobWaits
    - {actor_id: far, intent: *pass, dice: {d6: [5]}}
  expect: {ann: {hp: 79}, bob: {hp: 90}, far: {hp: 100}, wyrm: {resources: {poison-breath: 1}}}

- name: a Line of breath passes by those beside it, and a Rend adds its element
  start:
    grid_scene: {width: 10, height: 5}
    party:
      - {id: ann, zone_id: "1,3", initiative: 9, srd: *tough}
      - {id: bob, zone_id: "6,2", initiative: 8, srd: *tough}
    encounter: [{id: wyrm, template: blue-dragon-wyrmling, zone_id: "0,2", initiative: 10}]
  steps:
    - {actor_id: wyrm, intent: {intent_type: use_feature, feature_id: lightning-breath, target_id: bob}, dice: {d20: [11], d6: [1, 2, 3, 4, 5, 6]},
       expect: {ann: {hp: 100}, bob: {hp: 79}}}
    - {rewind: 0}
    - {actor_id: wyrm, intent: {intent_type: attack, weapon_id: rend, target_id: ann}, dice: {d20: [5], d10: [4], d6: [2]},
       events: [{damaged: {parts: [{damage_type: slashing, amount: 7}, {damage_type: lightning, amount: 2}]}}]}

- name: Cloud of Insects gives Disadvantage on Concentration saves, and on no others, to the end of the target's next turn
  start:
    party:
      - {id: ann, initiative: 20, srd: {class: wizard, hp_max: 100, spells: [bless]}}
      - {id: bob, initiative: 19, srd: *tough}
    encounter: [{id: wyrm, template: adult-black-dragon, initiative: 10, orders: &byIntent {reactions: [{reaction_id: legendary-action, mode: never}]}}]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: bless, target_id: bob, end_turn: true}}
    - {actor_id: wyrm, intent: &insects {intent_type: legendary_action, feature_id: cloud-of-insects, target_id: ann}, dice: {d20: [17]}, no_events: [{type: damaged}]}
    - {rewind: 1}
    - {actor_id: wyrm, intent: *insects, dice: {d20: [16, 10], d10: [1, 2, 3, 4]}, expect: {ann: {hp: 90}}}
    - {gm: [{call_check: {target_id: ann, check: {ability: con, save: true, dc: 10}}}], dice: {d20: [10]}}
    - *bobWaits
    - *wyrmWaits
    - {gm: &prick [{damage: {target_id: ann, amount: 1}}], dice: {d20: [10, 15]},
       events: [{save_rolled: {reason: concentration, roll: {total: 10, disadvantage: [adult-black-dragon-cloud-of-insects]}}}]}
    - *annWaits
    - {gm: *prick, dice: {d20: [10]}}

- name: Frightful Presence casts Fear, for a dragon with a spell list or with none
  start:
    party: &pair [{id: ann, initiative: 20, srd: *tough}, {id: bob, initiative: 19, srd: *tough}]
    encounter: [{id: wyrm, template: adult-white-dragon, initiative: 10, orders: *byIntent}]
  steps:
    - *annWaits
    - {actor_id: wyrm, intent: {intent_type: legendary_action, feature_id: frightful-presence, spell_id: web, target_id: ann}, refused: unknown_content}
    - {actor_id: wyrm, intent: {intent_type: legendary_action, feature_id: frightful-presence, target_id: ann}, dice: {d20: [20, 20]}, events: [{spell_cast: {id: fear}}]}
    - *bobWaits
    - {actor_id: wyrm, intent: {intent_type: cast_spell, spell_id: fear, target_id: ann}, refused: unknown_content}

- name: Cloaked Flight casts Invisibility on the dragon and then flies 40 ft, and Tail Swipe does not move
  start:
    grid_scene: &field {width: 30, height: 12}
    party: [{id: ann, zone_id: "13,1", initiative: 20, srd: *tough}, {id: bob, zone_id: "29,11", initiative: 19}, {id: cy, zone_id: "29,10", initiative: 18}]
    encounter: [{id: wyrm, template: adult-blue-dragon, zone_id: "1,0", initiative: 10, orders: *byIntent}]
  steps:
    - *annWaits
    - {actor_id: wyrm, intent: &swipe {intent_type: legendary_action, feature_id: tail-swipe, target_id: ann}, refused: out_of_range}
    - {actor_id: wyrm, intent: {intent_type: legendary_action, feature_id: cloaked-flight, target_id: ann}, refused: invalid_field}
    - {actor_id: wyrm, intent: {intent_type: legendary_action, feature_id: cloaked-flight, target_zone_id: "10,0"}, refused: not_enough_movement}
    - {actor_id: wyrm, intent: {intent_type: legendary_action, feature_id: cloaked-flight, target_zone_id: "9,0"},
       events: [{spell_cast: {id: invisibility, target_ids: [wyrm]}}, {type: moved}], expect: {wyrm: {zone_id: "9,0"}}}
    - {rewind: 1}
    - {gm: [{move: {target_id: wyrm, zone_id: "9,0"}}]}
    - {actor_id: wyrm, intent: *swipe, dice: {d20: [2], d8: [1, 2], d10: [3]}}
  expect: {ann: {hp: 87}}

- name: Noxious Miasma takes 2 from AC to the end of each target's next turn, and needs a point that the dragon sees
  start:
    grid_scene: *field
    party:
      - {id: ann, zone_id: "18,1", initiative: 20, srd: *tough}
      - {id: bob, zone_id: "18,2", initiative: 19, srd: *tough}
      - {id: cy, zone_id: "18,5", initiative: 18, srd: *tough}
      - {id: far, zone_id: "18,6", initiative: 17, srd: *tough}
    encounter: [{id: wyrm, template: adult-green-dragon, zone_id: "0,0", initiative: 10, orders: *byIntent}]
  steps:
    - *annWaits
    - {actor_id: wyrm, intent: {intent_type: legendary_action, feature_id: noxious-miasma, target_zone_id: "21,1"}, refused: out_of_range}
    - {gm: [{add_condition: {target_id: wyrm, condition: blinded}}]}
    - {actor_id: wyrm, intent: &miasma {intent_type: legendary_action, feature_id: noxious-miasma, target_zone_id: "18,1"}, refused: invalid_target}
    - {rewind: 1}
    - {actor_id: wyrm, intent: *miasma, dice: {d20: [16, 16, 17], d6: [3, 4]}, expect: {ann: {hp: 93, ac: 8}, bob: {hp: 93, ac: 8}, cy: {hp: 100, ac: 10}}}
    # The action came before Bob's turn, so this is his next.
    - {actor_id: bob, intent: *pass, expect: {ann: {ac: 8}, bob: {ac: 10}}}
    - {actor_id: cy, intent: *pass}
    - {actor_id: far, intent: *pass}
    - {actor_id: wyrm, intent: *pass, expect: {ann: {ac: 8}}}
    - *annWaits
  expect: {ann: {ac: 10}, far: {hp: 100}}

- name: Freezing Burst leaves no Speed to the end of the target's next turn
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "18,1", initiative: 20, srd: *tough}, {id: bob, zone_id: "18,7", initiative: 19, srd: *tough}]
    encounter: [{id: wyrm, template: adult-white-dragon, zone_id: "0,0", initiative: 10, orders: *byIntent}]
  steps:
    - *annWaits
    - {actor_id: wyrm, intent: {intent_type: legendary_action, feature_id: freezing-burst, target_id: ann}, dice: {d20: [14, 13], d6: [3, 4]},
       expect: {ann: {hp: 100, speed: 30}, bob: {hp: 93, speed: 0}}}
    - {actor_id: bob, intent: {intent_type: move, target_zone_id: "18,8"}, refused: true, view: {budget: {movement: 0, actions: 1}}}
    - *bobWaits
  expect: {bob: {speed: 30}}
