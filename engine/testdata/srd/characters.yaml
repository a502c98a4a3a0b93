# Builds in play: ready-made characters, multiclassing, and spells that are had in two ways.

- name: a ready-made character makes death saves, and carries on to the next fight
  start:
    house_rules: {roll_monster_hp: true}
    party: [{id: ann, template: fighter-1, initiative: 10}, {id: bo, template: fighter-5, initiative: 5}]
    encounter: [{id: foe, srd: {hp_max: 1, abilities: {str: 30}, equipment: [mace]}, initiative: 20}]
  steps:
    - actor_id: foe
      intent: {intent_type: attack, weapon_id: mace, target_id: ann, end_turn: true}
      dice: {d20: [10, 12], d6: [2]}
      expect:
        ann: {hp: 0, hp_max: 12, ac: 17, dead: false, death_saves: {successes: 1}}
        bo: {hp_max: 49, ac: 18}
    - actor_id: bo
      intent: {intent_type: use_feature, feature_id: second-wind}
      dice: {d10: [1]}
    - end: true
    - next_fight:
        party: [{id: ann, initiative: 1}, {id: bo, initiative: 5}]
        encounter: [{id: wolf, template: wolf, initiative: 0}]
      expect: {bo: {hp: 49, resources: {second-wind: 2}}}

- name: a ready-made character takes no size
  start:
    party: [{id: ann, template: fighter-1, size: large}]
    encounter: &foes [{id: foe, initiative: 0, srd: {hp_max: 100}}]
  refused: invalid_field

- name: each class casts with its own ability, on either kind of slot
  start:
    party:
      - id: ann
        initiative: 20
        srd: {class: wizard, level: 3, abilities: {int: 18, cha: 14}, spells: [burning-hands], multiclass: [{class: warlock, level: 2, spells: [bane]}]}
    encounter: *foes
  steps:
    - actor_id: ann
      intent: {intent_type: cast_spell, spell_id: bane, target_id: foe, slot_level: 2}
      dice: {d20: [13]}
      events: [{save_rolled: {target_number: 13, success: true}}]
      expect: {ann: {resources: {slot-1: 4, slot-2: 1, pact-slots: 2}}}
    - rewind: 0
    - actor_id: ann
      intent: {intent_type: cast_spell, spell_id: burning-hands, target_id: foe}
      dice: {d20: [14], d6: [1, 2, 3]}
      events: [{save_rolled: {target_number: 15, success: false}}]
      expect: {ann: {resources: {slot-1: 4, slot-2: 2, pact-slots: 1}}, foe: {hp: 94}}

- name: a spell that is free on its caster alone can be prepared for others too
  start:
    party:
      - {id: ann, initiative: 20, srd: {class: wizard, spells: [mage-armor], features: [armor-of-shadows], multiclass: [{class: warlock}]}}
      - {id: bo, initiative: 10, srd: {}}
    encounter: *foes
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: armor-of-shadows, target_id: bo}, refused: true}
    - actor_id: ann
      intent: {intent_type: use_feature, feature_id: armor-of-shadows}
      expect: {ann: {ac: 13, resources: {slot-1: 2, pact-slots: 1}}}
    - rewind: 0
    - actor_id: ann
      intent: {intent_type: cast_spell, spell_id: mage-armor, target_id: bo}
      expect: {ann: {ac: 10, resources: {slot-1: 2, pact-slots: 0}}, bo: {ac: 13}}

# Using features in a fight, and the rulings on them, as docs/characters.md gives them.

- name: a rider goes by `with` or by an order, and is unspent on a miss
  defs:
    - &foe {id: foe, initiative: 10, srd: {hp_max: 100, equipment: [mace], spell_save_dc: 15, spell_slots: [2, 2], spells: [sacred-flame, hold-person]}}
    - &bo {id: bo, initiative: 15, srd: {hp_max: 40, equipment: [mace]}}
    - &attack {intent_type: attack, target_id: foe}
  start:
    party: [{id: ann, initiative: 20, srd: {class: monk, level: 5}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: &stun {<<: *attack, with: [stunning-strike]}, dice: {d20: [2]}}
    - {actor_id: ann, intent: *attack, dice: {d20: [15], d8: [1]}, expect: {ann: {resources: {monks-focus: 5}}}}
    - {rewind: 0}
    - {actor_id: ann, orders: {reactions: [{reaction_id: stunning-strike}]}}
    - {actor_id: ann, intent: *attack, dice: {d20: [15, 2], d8: [1]}, expect: {foe: {conditions: [stunned]}, ann: {resources: {monks-focus: 4}}}}
    - {rewind: 0}
    - {actor_id: ann, orders: {reactions: [{reaction_id: stunning-strike, mode: never}]}}
    - {actor_id: ann, intent: *stun, dice: {d20: [15, 2], d8: [1]}, expect: {foe: {conditions: [stunned]}}}
    - {rewind: 0}
    - {actor_id: ann, orders: {reactions: [{reaction_id: stunning-strike, mode: ask}]}}
    - {actor_id: ann, intent: *attack, dice: {d20: [15]}, view: {prompt: {trigger: hits}}}
    - {actor_id: ann, answer: stunning-strike, dice: {d20: [2], d8: [1]}, expect: {foe: {conditions: [stunned]}}}
    - {rewind: 0}
    - {gm: [{set_resource: {target_id: ann, resource_id: monks-focus, value: 0}}]}
    - {actor_id: ann, intent: *stun, refused: no_resource_left}

- name: an order turns off a feature that is armed, or gives its option
  start:
    party:
      - id: ann
        initiative: 20
        orders: {reactions: [{reaction_id: deflect-attacks, mode: never}, {reaction_id: open-hand-technique, option: addle}]}
        srd: {class: monk, level: 3, subclass: warrior-of-the-open-hand}
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {<<: *attack, feature_id: flurry-of-blows, end_turn: true}, dice: {d20: [15], d6: [1]}, events: [{effect_started: {effect: {effect_id: addled}}}]}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann}, dice: {d20: [15], d6: [3]}, expect: {ann: {hp: 15}}}

- name: Heroic Inspiration goes by itself only on a save against more than damage
  start:
    party: [{id: ann, initiative: 20, srd: {class: cleric, hp_max: 40, species: human, equipment: [mace], spells: [shield-of-faith]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {<<: *attack, with: [heroic-inspiration]}, dice: {d20: [15], d6: [1]}, expect: {foe: {hp: 99}}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: shield-of-faith, target_id: ann, end_turn: true}}
    - actor_id: foe
      intent: &flame {intent_type: cast_spell, spell_id: sacred-flame, target_id: ann}
      dice: {d20: [2, 2], d8: [1]}
      expect: {ann: {hp: 39, ac: 10, resources: {heroic-inspiration: 1}}}
    - {rewind: 2}
    - {actor_id: foe, intent: {<<: *flame, spell_id: hold-person}, dice: {d20: [2, 13]}, expect: {ann: {conditions: [], resources: {heroic-inspiration: 0}}}}
    - {rewind: 2}
    - {actor_id: ann, orders: {reactions: [{reaction_id: heroic-inspiration, mode: always}]}}
    - {actor_id: foe, intent: *flame, dice: {d20: [2, 15]}, expect: {ann: {hp: 40}}}

- name: an inspiration die is kept on a failure by 7, unless it is named
  start:
    party: [{id: ann, initiative: 20, srd: {class: bard, level: 5}}, *bo]
    encounter: [{<<: *foe, srd: {hp_max: 100, ac: 15}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: bardic-inspiration, target_id: bo, end_turn: true}}
    - {actor_id: bo, intent: *attack, dice: {d20: [6]}, view: {effects: [{effect_id: bardic-inspiration}]}}
    - {rewind: 1}
    - {actor_id: bo, intent: *attack, dice: {d20: [7], d8: [6], d6: [1]}, expect: {foe: {hp: 99}}}
    - {rewind: 1}
    - {actor_id: bo, intent: {<<: *attack, with: [bardic-inspiration-die]}, dice: {d20: [6], d8: [7], d6: [1]}, expect: {foe: {hp: 99}}}

- name: Alert swaps places, and each keeps its number
  start:
    party: [{id: ann, initiative: 20, srd: {feats: [alert]}}, {<<: *bo, initiative: 5}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: swap_initiative, target_id: bo}, view: {order: [bo, foe, ann]}, expect: {ann: {initiative: 20}, bo: {initiative: 5}}}

- name: a free casting goes before a slot, and is not the turn's slot
  start:
    party: [{id: ann, initiative: 20, hp: 5, template: sorcerer-5}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: &word {intent_type: cast_spell, spell_id: healing-word, target_id: ann}, dice: {d4: [1, 1]}, expect: {ann: {resources: {healing-word: 0, slot-1: 4}}}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: magic-missile, target_id: foe}, dice: {d4: [1, 1, 1]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {<<: *word, slot_level: 1}, dice: {d4: [1, 1]}, expect: {ann: {resources: {healing-word: 1, slot-1: 3}}}}

- name: slots are recovered from the highest that fits
  start:
    party: [{id: ann, initiative: 20, resources: {slot-1: 0, slot-2: 0, slot-3: 0, slot-4: 0}, srd: {class: wizard, level: 9}}]
    encounter: [*foe]
  steps:
    - end: true
    - {short_rest: {}, party: {ann: {resources: {slot-1: 1, slot-2: 0, slot-3: 0, slot-4: 1}}}}

- name: Great Weapon Fighting and Savage Attacker are for the weapon's dice, and a Critical Hit leaves Fire's Burn alone
  start:
    party: [{id: ann, initiative: 20, srd: {class: paladin, level: 2, species: goliath, abilities: {str: 14}, feats: [great-weapon-fighting, savage-attacker, fires-burn], equipment: [greataxe]}}]
    encounter: [*foe]
  steps:
    - actor_id: ann
      intent: {<<: *attack, spell_id: divine-smite}
      dice: {d20: [20], d12: [1, 1, 1, 2], d8: [1, 1, 1, 1], d10: [5]}
      events: [{damaged: {amount: 12}}, {damaged: {amount: 5}}]

- name: standing up is moving, for Steady Aim
  start:
    party: [{id: ann, initiative: 20, conditions: [prone], template: rogue-5}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: stand_up}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: steady-aim}, refused: not_allowed}

- name: a Finesse weapon goes by Dexterity if that is the better, and so has nothing from Rage
  start:
    party: [{id: ann, initiative: 20, srd: {class: barbarian, abilities: {str: 14, dex: 16}, equipment: [rapier]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: rage}}
    - {actor_id: ann, intent: *attack, dice: {d20: [15], d8: [1]}, expect: {foe: {hp: 96}}}

- name: Wild Shape takes the form with the most HP, melds gear, drops the species' traits and leaves its Temporary HP
  start:
    party: [{id: ann, initiative: 20, srd: {class: druid, level: 4, species: dwarf, hp_max: 30, features: ["wild-shape:rat,wolf,spider"], equipment: [leather-armor, shield, potion-of-healing]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: wild-shape, end_turn: true}, expect: {ann: {form: wolf, ac: 12, temp_hp: 4}}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-healing}, refused: not_allowed}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: poison}}], expect: {ann: {hp: 24, form: wolf}}}
    - {rewind: 2}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: leave-wild-shape}, expect: {ann: {form: "", ac: 13, temp_hp: 4}}}

- name: Careful Spell covers only the casting, Heightened Spell follows its target, and a readied spell takes neither
  start:
    grid_scene: {width: 20, height: 3}
    party:
      - {id: ann, zone_id: "0,0", initiative: 20, srd: {class: sorcerer, level: 5, spells: [stinking-cloud, shatter], features: [careful-spell, heightened-spell]}}
      - {<<: *bo, zone_id: "10,0"}
    encounter: [{<<: *foe, zone_id: "10,1"}, {<<: *foe, id: two, zone_id: "10,2", initiative: 1}]
  steps:
    - actor_id: ann
      intent: {intent_type: cast_spell, spell_id: stinking-cloud, target_id: foe, with: [careful-spell], end_turn: true}
      dice: {d20: [2]}
      expect: {bo: {conditions: [poisoned]}}
    - {rewind: 0}
    - actor_id: ann
      intent: &shatter {intent_type: cast_spell, spell_id: shatter, target_id: two, with: [heightened-spell]}
      dice: {d20: [20, 20, 20, 2], d8: [2, 2, 2]}
      expect: {foe: {hp: 97}, two: {hp: 94}}
    - {rewind: 0}
    - actor_id: ann
      intent: {intent_type: cast_spell, spell_id: shatter, target_zone_id: "10,1", with: [heightened-spell]}
      dice: {d20: [20, 20, 2, 20], d8: [2, 2, 2]}
      expect: {foe: {hp: 94}, two: {hp: 97}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: moves}, readied: *shatter}, refused: not_allowed}

- name: a conjured pact weapon is carried to the next fight, and its bond is not
  start:
    party: [{id: ann, initiative: 20, srd: {class: warlock, abilities: {cha: 16}, features: [pact-of-the-blade]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: pact-of-the-blade, option: rapier}}
    - end: true
    - next_fight: {party: [{id: ann, initiative: 20}], encounter: [*foe]}
    - {actor_id: ann, intent: &lunge {<<: *attack, weapon_id: rapier}, dice: {d20: [2]}, events: [{attack_rolled: {roll: {total: 2}}}]}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: pact-of-the-blade, option: bond, weapon_id: rapier}}
    - {actor_id: ann, intent: *lunge, dice: {d20: [2]}, events: [{attack_rolled: {roll: {total: 7}}}]}

- name: Indomitable is kept on a save for Concentration, and a feature spends the lowest slot
  start:
    party:
      - id: ann
        initiative: 20
        resources: {sorcery-points: 0}
        srd: {class: fighter, level: 9, multiclass: [{class: sorcerer, level: 3, spells: [blur]}]}
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: font-of-magic}, expect: {ann: {resources: {sorcery-points: 1, slot-1: 3}}}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: blur}}
    - {gm: [{damage: {target_id: ann, amount: 1}}], dice: {d20: [2]}, view: {effects: []}, expect: {ann: {resources: {indomitable: 1}}}}

- name: a view lists each use of a feature
  start:
    party: [{id: ann, initiative: 20, srd: {species: dragonborn}}]
    encounter: [*foe]
  expect: {ann: {feature_ids: [draconic-ancestry, breath-weapon, breath-weapon-line]}}
