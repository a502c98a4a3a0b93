- name: a Protector is trained in Martial weapons and Heavy armor
  proves: [divine-order, protector]
  start:
    party: [{id: cleric, initiative: 20, srd: {class: cleric, abilities: {str: 14}, features: [protector], equipment: [chain-mail, longsword]}}]
    encounter: [&foe {id: foe, initiative: 10, srd: {hp_max: 100, equipment: [mace]}}]
  steps:
    - {actor_id: cleric, intent: {intent_type: attack, target_id: foe}, dice: {d20: [5]}, events: [{attack_rolled: {roll: {total: 9}}}]}

- name: a Thaumaturge adds Wisdom to Arcana and Religion
  proves: [thaumaturge]
  start:
    party: [{id: cleric, initiative: 20, srd: {class: cleric, abilities: &wis {wis: 16}, features: [thaumaturge]}}]
    encounter: [*foe]
  steps:
    - {gm: [{call_check: {target_id: cleric, check: {skill: religion}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 13}}}]}
    - {gm: [{call_check: {target_id: cleric, check: {skill: nature}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 10}}}]}

- name: Divine Spark heals an ally or harms an enemy, and a Short Rest restores one use
  proves: [cleric-channel-divinity, divine-spark]
  start:
    party:
      - {id: cleric, initiative: 20, srd: {class: cleric, level: 7, abilities: *wis}}
      - &ann {id: ann, initiative: 5, hp: 5, srd: {hp_max: 60}}
    encounter: [*foe]
  steps:
    - {actor_id: cleric, intent: {intent_type: use_feature, feature_id: divine-spark, target_id: ann}, dice: {d8: [2, 4]}, expect: {ann: {hp: 14}}}
    - {rewind: 0}
    - {actor_id: cleric, intent: &spark {intent_type: use_feature, feature_id: divine-spark, target_id: foe, damage_type: necrotic}, dice: {d20: [14], d8: [2, 4]}, expect: {foe: {hp: 96}}}
    - {rewind: 0}
    - {actor_id: cleric, intent: *spark, dice: {d20: [13], d8: [2, 4]}, events: [{damaged: {amount: 9, parts: [{damage_type: necrotic}]}}], expect: {cleric: {resources: {cleric-channel-divinity: 2}}}}
    - {gm: [{set_resource: {target_id: cleric, resource_id: cleric-channel-divinity, value: 0}}]}
    - end: true
    - {short_rest: {hit_dice: {ann: 0}}, party: {cleric: {resources: {cleric-channel-divinity: 1}}}}

- name: Turn Undead drives off those that fail, until they are hurt
  proves: [turn-undead]
  start:
    grid_scene: {width: 20, height: 1}
    party: [{id: cleric, zone_id: "1,0", initiative: 20, srd: {class: cleric, level: 2, abilities: *wis}}]
    encounter: &undead
      - {id: a, template: zombie, zone_id: "5,0", initiative: 15}
      - {id: b, template: zombie, zone_id: "0,0", initiative: 12}
      - {<<: *foe, zone_id: "2,0"}
  steps:
    - {actor_id: cleric, intent: &turn {intent_type: use_feature, feature_id: turn-undead}, dice: {d20: [12, 13]}, expect: {a: {hp: 15, conditions: [frightened, incapacitated]}, b: {conditions: []}}}
    - {actor_id: cleric, intent: {intent_type: pass}, expect: {a: {zone_id: "9,0"}}}
    - {gm: [{damage: {target_id: a, amount: 1}}], expect: {a: {conditions: []}}}
    - {rewind: 1}
    - {gm: [{add_condition: {target_id: cleric, condition: stunned}}], expect: {a: {conditions: []}}}

- name: Sear Undead deals a d8 for each point of Wisdom modifier, and leaves them turned
  proves: [sear-undead]
  start:
    grid_scene: {width: 20, height: 1}
    party: [{id: cleric, zone_id: "1,0", initiative: 20, srd: {class: cleric, level: 5, abilities: *wis}}]
    encounter: *undead
  steps:
    - {actor_id: cleric, intent: *turn, dice: {d20: [13, 14], d8: [1, 2, 3]}, expect: {a: {hp: 9, conditions: [frightened, incapacitated]}, b: {hp: 15}}}

- name: Divine Strike adds a d8 on its owner's turn
  proves: [blessed-strikes, divine-strike]
  start:
    party: [{id: cleric, initiative: 20, srd: {class: cleric, level: 7, features: [divine-strike], equipment: [mace]}}]
    encounter: [*foe]
  steps:
    - {actor_id: cleric, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [15]}, expect: {foe: {hp: 99}}}
    - {rewind: 0}
    - actor_id: cleric
      intent: {intent_type: attack, target_id: foe, damage_type: necrotic}
      dice: {d20: [15], d6: [2], d8: [5]}
      events: [{damaged: {parts: [{damage_type: bludgeoning, amount: 2}, {damage_type: necrotic, amount: 5}]}}]

- name: Potent Spellcasting adds Wisdom to a cantrip; at level 14 it gives Temporary HP, and Divine Strike has two dice
  proves: [cleric-potent-spellcasting, improved-blessed-strikes]
  start:
    party:
      - {id: cleric, initiative: 20, srd: {class: cleric, level: 14, abilities: *wis, features: [cleric-potent-spellcasting], spells: [sacred-flame, guiding-bolt]}}
      - {id: ann, initiative: 15, srd: {class: cleric, level: 14, features: [divine-strike], equipment: [mace]}}
    encounter: [*foe]
  steps:
    - {actor_id: cleric, intent: {intent_type: cast_spell, spell_id: guiding-bolt, target_id: foe}, dice: {d20: [15, 15], d6: [1, 1, 1, 1]}, expect: {foe: {hp: 96}, cleric: {temp_hp: 0}}}
    - {rewind: 0}
    - {actor_id: cleric, intent: &flame {intent_type: cast_spell, spell_id: sacred-flame, target_id: foe, end_turn: true}, dice: {d20: [2], d8: [1, 1, 1]}, expect: {foe: {hp: 94}, cleric: {temp_hp: 6}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, dice: {d20: [15], d6: [1], d8: [2, 3]}, expect: {foe: {hp: 88}}}
    - {rewind: 0}
    - {actor_id: cleric, orders: {reactions: [{reaction_id: improved-blessed-strikes, option: ally}]}}
    - {actor_id: cleric, intent: *flame, dice: {d20: [2], d8: [1, 1, 1]}, expect: {ann: {temp_hp: 6}, cleric: {temp_hp: 0}}}

- name: Divine Intervention casts a Cleric spell up to level 5 with no slot, and at level 20 Wish
  proves: [divine-intervention, greater-divine-intervention]
  start:
    party: [{id: cleric, initiative: 20, srd: {class: cleric, level: 20, abilities: *wis}}, *ann]
    encounter: [*foe]
  steps:
    - {actor_id: cleric, intent: {intent_type: use_feature, feature_id: divine-intervention, spell_id: heal, target_id: ann}, refused: unknown_content}
    - actor_id: cleric
      intent: {intent_type: use_feature, feature_id: divine-intervention, spell_id: cure-wounds, target_id: ann}
      dice: {d8: [2, 3]}
      expect: {ann: {hp: 13}, cleric: {resources: {divine-intervention: 0, slot-1: 4}}}
    - {rewind: 0}
    - actor_id: cleric
      intent: {intent_type: use_feature, feature_id: greater-divine-intervention}
      events: [{spell_cast: {id: wish, level: 9}}]
      expect: {cleric: {resources: {divine-intervention: 0, slot-9: 1}}}

- name: Disciple of Life and Blessed Healer each add 2 and the slot's level
  proves: [life-domain-spells, disciple-of-life, blessed-healer]
  start:
    party: [{id: cleric, initiative: 20, hp: 10, srd: {class: cleric, level: 6, subclass: life-domain, abilities: *wis}}, *ann]
    encounter: [*foe]
  steps:
    - {actor_id: cleric, intent: {intent_type: cast_spell, spell_id: death-ward, target_id: ann}, refused: unknown_content}
    - {actor_id: cleric, intent: {intent_type: cast_spell, spell_id: cure-wounds, slot_level: 2, target_id: ann}, dice: {d8: [1, 1, 1, 1]}, expect: {ann: {hp: 16}, cleric: {hp: 14}}}
    - {rewind: 0}
    - {actor_id: cleric, intent: {intent_type: cast_spell, spell_id: cure-wounds, target_id: cleric}, dice: {d8: [1, 1]}, expect: {cleric: {hp: 18}}}

- name: Preserve Life shares five HP a level among the Bloodied, up to half their maximum
  proves: [preserve-life]
  start:
    party:
      - {id: cleric, initiative: 20, hp: 6, srd: {class: cleric, level: 3, subclass: life-domain, hp_max: 20}}
      - *ann
      - {id: bob, initiative: 4, hp: 11, srd: {hp_max: 20}}
    encounter: [{<<: *foe, hp: 1}]
  steps:
    - {actor_id: cleric, intent: {intent_type: use_feature, feature_id: preserve-life}, expect: {cleric: {hp: 10, resources: {cleric-channel-divinity: 1}}, ann: {hp: 16}, bob: {hp: 11}, foe: {hp: 1}}}
    - {rewind: 0}
    - {actor_id: cleric, intent: {intent_type: use_feature, feature_id: preserve-life, target_ids: [ann]}, expect: {cleric: {hp: 6}, ann: {hp: 20}}}

- name: Supreme Healing takes the highest face of each die
  proves: [supreme-healing]
  start:
    party: [{id: cleric, initiative: 20, srd: {class: cleric, level: 17, subclass: life-domain, abilities: *wis}}, *ann]
    encounter: [*foe]
  steps:
    - {actor_id: cleric, intent: {intent_type: cast_spell, spell_id: cure-wounds, target_id: ann}, expect: {ann: {hp: 27}}}
    - {rewind: 0}
    - {actor_id: cleric, intent: {intent_type: use_feature, feature_id: divine-spark, target_id: ann}, expect: {ann: {hp: 32}}}
