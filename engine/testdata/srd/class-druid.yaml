- name: a Warden is trained in Martial weapons and Medium armor, and a Magician adds Wisdom to Nature
  proves: [primal-order, warden, magician]
  start:
    party:
      - {id: druid, initiative: 20, srd: {class: druid, features: [warden], equipment: [chain-shirt, longsword]}}
      - {id: ann, initiative: 15, srd: {class: druid, abilities: &wis {wis: 16}, features: [magician]}}
    encounter: [&foe {id: foe, initiative: 10, srd: {hp_max: 100, equipment: [mace], spells: [fire-bolt]}}]
  steps:
    - {actor_id: druid, intent: &attack {intent_type: attack, target_id: foe}, dice: {d20: [5]}, events: [{attack_rolled: {roll: {total: 7}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: nature}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 13}}}]}

- name: Wild Shape takes a Beast's figures and keeps HP, mind and Concentration, but casts no spell
  proves: [wild-shape]
  start:
    party: [{id: druid, initiative: 20, srd: {class: druid, level: 2, abilities: *wis, features: ["wild-shape:wolf,rat,owl,black-bear"], spells: [bless, fire-bolt]}}]
    encounter: [*foe]
  steps:
    - {actor_id: druid, intent: {intent_type: use_feature, feature_id: wild-shape, template: black-bear}, refused: not_allowed}
    - {actor_id: druid, intent: {intent_type: use_feature, feature_id: wild-shape, template: owl}, refused: not_allowed}
    - {actor_id: druid, intent: {intent_type: use_feature, feature_id: wild-shape, template: boar}, refused: not_allowed}
    - {actor_id: druid, intent: {intent_type: cast_spell, spell_id: bless, target_id: druid}}
    - actor_id: druid
      intent: &wolf {intent_type: use_feature, feature_id: wild-shape, template: wolf}
      expect: {druid: {form: wolf, hp: 13, temp_hp: 2, ac: 12, speed: 40, resources: {wild-shape: 1}}}
    - &waits {actor_id: druid, intent: {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: druid, intent: &bolt {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, refused: true}
    - {actor_id: druid, intent: *attack, dice: {d20: [5], d4: [1], d6: [3]}, expect: {foe: {hp: 95, conditions: [prone]}}}
    - {gm: [{call_check: {target_id: druid, check: {ability: wis}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 13}}}]}
    - {actor_id: druid, intent: {intent_type: use_feature, feature_id: leave-wild-shape}, expect: {druid: {form: "", ac: 10, speed: 30}}}
    - {rewind: 5}
    - {gm: [{add_condition: {target_id: druid, condition: stunned}}], expect: {druid: {form: ""}}}

- name: at level 8 a form may fly or be of CR 1, and Primal Strike goes with its attacks
  proves: [wild-shape, elemental-fury, primal-strike]
  start:
    party: [{id: druid, initiative: 20, srd: {class: druid, level: 8, features: [primal-strike], equipment: [mace]}}]
    encounter: [*foe]
  steps:
    - {actor_id: druid, intent: {<<: *attack, damage_type: cold}, dice: {d20: [15], d6: [1], d8: [4]}, events: [{damaged: {parts: [{amount: 1}, {damage_type: cold, amount: 4}]}}]}
    - {actor_id: druid, intent: {<<: *wolf, template: owl}, expect: {druid: {form: owl, temp_hp: 8}}}
    - {rewind: 0}
    - {actor_id: druid, intent: {<<: *wolf, template: brown-bear}, expect: {druid: {resources: {wild-shape: 2}}}}
    - {actor_id: druid, intent: {<<: *attack, weapon_id: bite}, dice: {d20: [15], d8: [1, 4]}, expect: {foe: {hp: 92}}}
    - {actor_id: druid, intent: {<<: *attack, weapon_id: claw}, dice: {d20: [15], d4: [1]}, expect: {foe: {hp: 88}}}

- name: Wild Companion calls a familiar in one action, for a use of Wild Shape or a slot
  proves: [wild-companion, wild-companion-by-slot]
  start:
    grid_scene: {width: 12, height: 3}
    party: [{id: druid, zone_id: "0,0", initiative: 20, srd: {class: druid, level: 2}}]
    encounter: [{<<: *foe, zone_id: "9,0"}]
  steps:
    - actor_id: druid
      intent: &call {intent_type: use_feature, feature_id: wild-companion, template: owl, target_zone_id: "1,0"}
      dice: {d20: [5]}
      expect: {druid: {resources: {wild-shape: 1, slot-1: 3}}, druid.1: {hp: 1}}
    - {rewind: 0}
    - {actor_id: druid, intent: {<<: *call, feature_id: wild-companion-by-slot}, dice: {d20: [5]}, expect: {druid: {resources: {wild-shape: 2, slot-1: 2}}, druid.1: {hp: 1}}}

- name: Wild Resurgence trades a slot for a last use of Wild Shape, or one use for a slot
  proves: [wild-resurgence, wild-resurgence-slot]
  start:
    party: [{id: druid, initiative: 20, resources: {wild-shape: 1}, srd: {class: druid, level: 5}}]
    encounter: [*foe]
  steps:
    - {actor_id: druid, intent: &surge {intent_type: use_feature, feature_id: wild-resurgence, slot_level: 2}, refused: not_allowed}
    - {actor_id: druid, intent: &slot {intent_type: use_feature, feature_id: wild-resurgence-slot}, expect: {druid: {resources: {wild-shape: 0, slot-1: 5}}}}
    - {actor_id: druid, intent: *surge, expect: {druid: {resources: {wild-shape: 1, slot-2: 2}}}}
    - {actor_id: druid, intent: *slot, refused: no_resource_left}

- name: Potent Spellcasting adds Wisdom to a cantrip, and at level 15 300 feet; Primal Strike then has two dice
  proves: [druid-potent-spellcasting, improved-elemental-fury]
  start:
    grid_scene: {width: 90, height: 2}
    party:
      - {id: druid, zone_id: "0,0", initiative: 20, srd: {class: druid, level: 15, abilities: *wis, features: [druid-potent-spellcasting], spells: [fire-bolt]}}
      - {id: ann, zone_id: "85,1", initiative: 15, srd: {class: druid, level: 15, features: [primal-strike], equipment: [mace]}}
    encounter: [{<<: *foe, zone_id: "84,0"}]
  steps:
    - {actor_id: druid, intent: {<<: *bolt, end_turn: true}, dice: {d20: [15], d10: [1, 1, 1]}, expect: {foe: {hp: 94}}}
    - {actor_id: ann, intent: *attack, dice: {d20: [15], d6: [1], d8: [2, 2]}, expect: {foe: {hp: 89}}}
    - {rewind: 0}
    - {gm: [{move: {target_id: foe, zone_id: "85,0"}}]}
    - {actor_id: druid, intent: *bolt, refused: out_of_range}

- name: Beast Spells casts in a form, and an Archdruid regains a use and turns uses into one slot
  proves: [beast-spells, archdruid, nature-magician, nature-magician-slot-2, nature-magician-slot-4, nature-magician-slot-6, nature-magician-slot-8]
  start:
    party: [{id: druid, initiative: 20, resources: {wild-shape: 0}, srd: {class: druid, level: 20, abilities: *wis, spells: [fire-bolt]}}]
    encounter: [*foe]
  steps:
    - {actor_id: druid, intent: *wolf, expect: {druid: {form: wolf, resources: {wild-shape: 0}}}}
    - {actor_id: druid, intent: *bolt, dice: {d20: [2, 2], d10: [1, 1, 1, 1]}, events: [{attack_rolled: {roll: {total: 11}}}]}
    - {gm: [{set_resource: {target_id: druid, resource_id: wild-shape, value: 4}}]}
    - {actor_id: druid, intent: &two {intent_type: use_feature, feature_id: nature-magician-slot-2}, expect: {druid: {resources: {wild-shape: 3, slot-2: 4}}}}
    - {actor_id: druid, intent: *two, refused: no_resource_left}
    - {rewind: 3}
    - {actor_id: druid, intent: {<<: *two, feature_id: nature-magician-slot-4}, expect: {druid: {resources: {wild-shape: 2, slot-4: 4}}}}
    - {rewind: 3}
    - {actor_id: druid, intent: {<<: *two, feature_id: nature-magician-slot-6}, expect: {druid: {resources: {wild-shape: 1, slot-6: 3}}}}
    - {rewind: 3}
    - {actor_id: druid, intent: {<<: *two, feature_id: nature-magician-slot-8}, expect: {druid: {resources: {wild-shape: 0, slot-8: 2}}}}

- name: each land has its spells, and at level 10 its Resistance
  proves: [circle-of-the-land-spells, arid-land, polar-land, temperate-land, tropical-land, natures-ward]
  start:
    party:
      - {id: a, initiative: 20, srd: {<<: &land {class: druid, level: 10, subclass: circle-of-the-land, abilities: *wis, hp_max: 50}, features: [arid-land]}}
      - {id: b, initiative: 19, srd: {<<: *land, features: [polar-land]}}
      - {id: c, initiative: 18, srd: {<<: *land, features: [temperate-land]}}
      - {id: d, initiative: 17, srd: {<<: *land, features: [tropical-land]}}
    encounter: [*foe]
  steps:
    - {actor_id: a, intent: {<<: *bolt, end_turn: true}, dice: {d20: [15, 15], d10: [1, 1]}}
    - {actor_id: b, intent: *bolt, refused: unknown_content}
    - {actor_id: b, intent: {<<: *bolt, spell_id: ray-of-frost, end_turn: true}, dice: {d20: [15, 15], d8: [1, 1]}}
    - {actor_id: c, intent: {<<: *bolt, spell_id: shocking-grasp, end_turn: true}, dice: {d20: [15], d8: [1, 1]}}
    - {actor_id: d, intent: {<<: *bolt, spell_id: ray-of-sickness}, dice: {d20: [15, 15], d8: [1, 1]}, expect: {foe: {hp: 92}}}
    - gm:
        - damage: {target_id: a, amount: 10, damage_type: fire}
        - damage: {target_id: a, amount: 10, damage_type: cold}
        - damage: {target_id: b, amount: 10, damage_type: cold}
        - damage: {target_id: c, amount: 10, damage_type: lightning}
        - damage: {target_id: d, amount: 10, damage_type: poison}
    - {gm: [{add_condition: {target_id: a, condition: poisoned}}], refused: true}
  expect: {a: {hp: 35, conditions: []}, b: {hp: 45}, c: {hp: 45}, d: {hp: 45}}

- name: Land's Aid harms the enemies in its Sphere, and heals the ally who needs it most
  proves: [lands-aid]
  start:
    party:
      - {id: druid, initiative: 20, hp: 20, srd: {<<: *land, level: 3}}
      - {id: ann, initiative: 5, hp: 5, srd: {hp_max: 40}}
    encounter: [*foe, {<<: *foe, id: other}]
  steps:
    - actor_id: druid
      intent: {intent_type: use_feature, feature_id: lands-aid, target_id: foe}
      dice: {d20: [12, 13], d6: [3, 4, 1, 2]}
      expect: {foe: {hp: 93}, other: {hp: 97}, ann: {hp: 8}, druid: {hp: 20, resources: {wild-shape: 1}}}

- name: Natural Recovery casts one Circle spell with no slot, and restores slots on a Short Rest
  proves: [natural-recovery, natural-recovery-spell]
  start:
    party: [{id: druid, initiative: 20, resources: {slot-1: 0, slot-2: 2}, srd: {<<: *land, level: 6, features: [polar-land]}}]
    encounter: [*foe]
  steps:
    - {actor_id: druid, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: foe}, dice: {d20: [20]}, expect: {druid: {resources: {natural-recovery-spell: 0, slot-2: 2}}}}
    - end: true
    - {short_rest: {}, party: {druid: {resources: {slot-1: 1, slot-2: 3, natural-recovery: 0}}}}

- name: Nature's Sanctuary gives allies Half Cover and the druid's Resistance, and can be moved
  proves: [natures-sanctuary]
  start:
    grid_scene: {width: 40, height: 5}
    party:
      - {id: druid, zone_id: "0,0", initiative: 20, srd: {<<: *land, level: 14, features: [arid-land]}}
      - {id: ann, zone_id: "5,2", initiative: 5, srd: {hp_max: 40}}
    encounter: [{<<: *foe, zone_id: "12,2"}]
  steps:
    - {actor_id: druid, intent: {intent_type: use_feature, feature_id: natures-sanctuary, target_zone_id: "5,2"}}
    - *waits
    - {actor_id: foe, intent: &shot {<<: *bolt, target_id: ann}, dice: {d20: [10], d10: [8]}, events: [{attack_rolled: {target_number: 12}}], expect: {ann: {hp: 36}}}
    - {rewind: 1}
    - {actor_id: druid, intent: {intent_type: use_feature, feature_id: move-natures-sanctuary, target_zone_id: "12,2", end_turn: true}}
    - {actor_id: foe, intent: *shot, dice: {d20: [8], d10: [8]}, expect: {ann: {hp: 32}}}
    - {rewind: 1}
    - {gm: [{move: {target_id: druid, zone_id: "39,0"}}]}
    - {actor_id: druid, intent: {intent_type: use_feature, feature_id: move-natures-sanctuary, target_zone_id: "12,2"}, refused: out_of_range}
