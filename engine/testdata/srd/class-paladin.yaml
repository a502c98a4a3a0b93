# The foe has AC 10, +2 to hit and no bonus to saves.

- name: Lay On Hands heals from a pool, and 5 points cure poison
  proves: [lay-on-hands, lay-on-hands-cure]
  defs:
    - &foe {id: foe, initiative: 10, srd: {hp_max: 100, equipment: [mace]}}
    - &wait {actor_id: ann, intent: {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
    - &punch {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}
    - &mace {intent_type: attack, target_id: ann, weapon_id: mace}
    - &field {width: 16, height: 4}
  start:
    party: [{id: ann, initiative: 20, srd: {class: paladin, level: 4}}, {id: bob, initiative: 5, hp: 2, conditions: [poisoned, blinded], srd: {hp_max: 10}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: &touch {intent_type: use_feature, feature_id: lay-on-hands, target_id: bob}, expect: {bob: {hp: 10}, ann: {resources: {lay-on-hands: 12}}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {<<: *touch, amount: 21}, refused: invalid_field}
    - {actor_id: ann, intent: {<<: *touch, amount: 3, option: heal-and-cure}, expect: {bob: {hp: 5, conditions: [blinded]}, ann: {resources: {lay-on-hands: 12}}}}
    - {rewind: 0}
    - {actor_id: ann, intent: &cure {<<: *touch, feature_id: lay-on-hands-cure}, expect: {bob: {hp: 2, conditions: [blinded]}, ann: {resources: {lay-on-hands: 15}}}}

- name: Restoring Touch ends more conditions, and Radiant Strikes adds 1d8
  proves: [restoring-touch, radiant-strikes]
  start:
    party: [{id: ann, initiative: 20, srd: {class: paladin, level: 14}}, {id: bob, initiative: 5, conditions: [stunned, blinded], srd: {}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: *cure, expect: {bob: {conditions: []}, ann: {resources: {lay-on-hands: 60}}}}
    - {actor_id: ann, intent: *punch, dice: {d20: [15], d8: [6]}, events: [{damaged: {parts: [{amount: 1}, {damage_type: radiant, amount: 6}]}}]}

- name: a paladin smites once with no slot, and has its style, steed and oath's spells
  proves: [paladins-smite, faithful-steed, oath-of-devotion-spells, paladin-fighting-style, blessed-warrior]
  start:
    party: [{id: ann, initiative: 20, srd: {class: paladin, level: 5, subclass: oath-of-devotion, abilities: {wis: 18, cha: 14}, features: ["blessed-warrior:sacred-flame,guidance"]}}]
    encounter: [*foe]
  steps:
    - actor_id: ann
      intent: &smite {<<: *punch, spell_id: divine-smite}
      dice: {d20: [15], d8: [3, 4]}
      expect: {foe: {hp: 92}, ann: {resources: {divine-smite: 0, slot-1: 4, find-steed: 1}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: foe}, dice: {d20: [13]}, events: [{save_rolled: {target_number: 13}}]}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: shield-of-faith, target_id: ann}, expect: {ann: {ac: 12, resources: {slot-1: 3}}}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: dispel-magic, target_id: ann}, refused: unknown_content}

- name: Divine Sense finds the hidden Undead, and no other
  proves: [divine-sense, paladin-channel-divinity]
  start:
    grid_scene: {width: 14, height: 2, heavily_obscured_cells: ["12,0", "12,1"]}
    party: [{id: ann, zone_id: "0,0", initiative: 5, srd: {class: paladin, level: 3}}]
    encounter: [{<<: *foe, zone_id: "12,0"}, {id: bones, template: skeleton, zone_id: "12,1", initiative: 8}]
  steps:
    - {actor_id: foe, intent: &hide {intent_type: hide, end_turn: true}, dice: {d20: [20]}}
    - {actor_id: bones, intent: *hide, dice: {d20: [20]}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: divine-sense}, expect: {foe: {hidden: true}, bones: {hidden: false}, ann: {resources: {paladin-channel-divinity: 1}}}}

- name: the auras cover allies within 10 feet, while the paladin can act
  proves: [aura-of-protection, aura-of-courage, aura-of-devotion]
  start:
    grid_scene: *field
    party:
      - {id: ann, zone_id: "0,0", initiative: 5, srd: {class: paladin, level: 10, subclass: oath-of-devotion, abilities: {cha: 16}}}
      - {id: bob, zone_id: "3,0", initiative: 20, conditions: [frightened, charmed], srd: {}}
    encounter: [{<<: *foe, zone_id: "0,1"}]
  steps:
    - &bare {gm: &save [{call_check: {target_id: bob, check: {ability: int, save: true}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 10}}}]}
    - {actor_id: bob, intent: {intent_type: move, target_zone_id: "2,0"}, expect: {bob: {conditions: []}}}
    - &blessed {gm: *save, dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 13}}}]}
    - {<<: *blessed, gm: [{call_check: {target_id: ann, check: {ability: int, save: true}}}]}
    - {<<: *bare, gm: [{call_check: {target_id: foe, check: {ability: int, save: true}}}]}
    - {gm: [{add_condition: {target_id: ann, condition: stunned}}], expect: {bob: {conditions: [charmed, frightened]}}}
    - *bare
    - {rewind: 2}
    - {gm: [{damage: {target_id: ann, amount: 200}}, {revive: {target_id: ann}}]}
    - *blessed
    - {end: true}
    - {next_fight: {party: [{id: ann, initiative: 5}, {id: bob, initiative: 20}], encounter: [*foe]}}
    - *blessed

- name: a paladin that is turned into a Beast has no auras until it turns back
  proves: [aura-of-protection, aura-of-courage, aura-of-devotion]
  start:
    party:
      - {id: ann, initiative: 5, srd: {class: paladin, level: 10, subclass: oath-of-devotion, abilities: {cha: 16}}}
      - {id: bob, initiative: 3, conditions: [frightened, charmed], srd: {}}
    encounter: [{<<: *foe, srd: {spell_save_dc: 20, spells: [polymorph], spell_slots: [0, 0, 0, 1]}}]
  steps:
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: polymorph, target_id: ann, template: rat}, dice: {d20: [1]}, expect: {bob: {conditions: [charmed, frightened]}}}
    - *bare
    - {actor_id: foe, intent: {intent_type: dismiss}, expect: {bob: {conditions: []}}}
    - *blessed

- name: of two Auras of Protection the stronger counts
  proves: [aura-of-protection]
  start:
    party:
      - {id: ann, initiative: 5, srd: {class: paladin, level: 6, abilities: {cha: 16}}}
      - {id: bob, initiative: 20, srd: {class: paladin, level: 6, abilities: {cha: 8}}}
    encounter: [*foe]
  steps: [*blessed]

- name: Abjure Foes frightens, leaves one thing to do, and ends with damage
  proves: [abjure-foes]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {class: paladin, level: 9, abilities: {cha: 14}}}]
    encounter:
      - {id: foe, zone_id: "5,0", initiative: 10, srd: {class: rogue, level: 2}}
      - {<<: *foe, id: two, zone_id: "5,1", initiative: 5}
      - {<<: *foe, id: three, zone_id: "5,2", initiative: 3}
  steps:
    - {actor_id: ann, intent: &abjure {intent_type: use_feature, feature_id: abjure-foes, target_ids: [foe, two, three], end_turn: true}, refused: invalid_target}
    - {actor_id: ann, intent: {<<: *abjure, target_ids: [foe, two]}, dice: {d20: [13, 14]}, expect: {foe: {conditions: [frightened]}, two: {conditions: []}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "6,0"}, view: {budget: {actions: 0, bonus_actions: 0}}}
    - {rewind: 2}
    - {actor_id: foe, intent: {intent_type: dash, feature_id: cunning-action}, view: {budget: {actions: 0, movement: 0}}}
    - {gm: [{damage: {target_id: foe, amount: 1}}], expect: {foe: {conditions: []}}}

- name: Sacred Weapon adds Charisma to one weapon, which may deal Radiant
  proves: [sacred-weapon]
  start:
    party: [{id: ann, initiative: 20, srd: {class: paladin, level: 5, subclass: oath-of-devotion, abilities: {cha: 16}, equipment: [longsword]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: sacred-weapon}, expect: {ann: {resources: {paladin-channel-divinity: 1}}}}
    - actor_id: ann
      intent: {intent_type: attack, target_id: foe, weapon_id: longsword, damage_type: radiant}
      dice: {d20: [4], d8: [5]}
      events: [{attack_rolled: {roll: {total: 10}}}, {damaged: {parts: [{damage_type: radiant, amount: 5}]}}]
    - {actor_id: ann, intent: *punch, dice: {d20: [4]}, events: [{attack_rolled: {roll: {total: 7}}}]}
    - {rewind: 1}
    - {actor_id: ann, intent: {intent_type: stow, item_id: longsword}, view: {effects: [{effect_id: sacred-weapon}]}}
    - {rewind: 1}
    - {actor_id: ann, intent: {intent_type: drop, item_id: longsword}, view: {effects: []}}

- name: at level 20 the aura reaches 30 feet, a smite gives cover, and Holy Nimbus burns
  proves: [aura-expansion, smite-of-protection, holy-nimbus, restore-holy-nimbus]
  start:
    grid_scene: *field
    party:
      - {id: ann, zone_id: "0,0", initiative: 20, srd: {class: paladin, level: 20, subclass: oath-of-devotion, abilities: {cha: 16}}}
      - {id: bob, zone_id: "6,0", initiative: 15, srd: {}}
    encounter: [{<<: *foe, zone_id: "1,0", srd: {hp_max: 100, creature_type: fiend, features: [sunlight-sensitivity]}}]
  steps:
    - *blessed
    - {actor_id: ann, intent: {<<: *smite, end_turn: true}, dice: {d20: [15], d8: [1, 1, 1, 1]}}
    - &bobWaits {actor_id: bob, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, end_turn: true}, dice: {d20: [9]}, events: [{attack_rolled: {target_number: 12, cover: half, hit: false}}, {effect_ended: {effect_id: smite-of-protection}}]}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: holy-nimbus}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: restore-holy-nimbus, end_turn: true}, expect: {ann: {resources: {slot-5: 1, holy-nimbus: 1}}}}
    - {<<: *bobWaits, expect: {foe: {hp: 91}, bob: {hp: 8}}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann}, dice: {d20: [2, 15]}, events: [{attack_rolled: {hit: false}}]}
    - {rewind: 8}
    - {actor_id: foe, intent: {intent_type: shove, target_id: ann}, dice: {d20: [2, 15]}, expect: {ann: {conditions: []}}}

- name: Smite of Protection is Half Cover, which adds nothing to other cover
  proves: [smite-of-protection]
  start:
    grid_scene: {width: 16, height: 4, half_cover_cells: ["0,3"]}
    party:
      - {id: ann, zone_id: "0,0", initiative: 20, srd: {class: paladin, level: 15, subclass: oath-of-devotion}}
      - {id: bob, zone_id: "0,2", initiative: 3, srd: {}}
    encounter: [{<<: *foe, zone_id: "1,0", initiative: 1}, {id: archer, zone_id: "9,3", initiative: 10, srd: {equipment: [shortbow]}}]
  steps:
    - {actor_id: ann, intent: {<<: *smite, end_turn: true}, dice: {d20: [15], d8: [1, 1, 1]}}
    - &covered {actor_id: archer, intent: {intent_type: attack, target_id: bob}, dice: {d20: [2]}, events: [{attack_rolled: {target_number: 12}}]}
    - {rewind: 1}
    - {gm: [{move: {target_id: ann, zone_id: "0,1"}}, {move: {target_id: bob, zone_id: "0,3"}}]}
    - *covered
