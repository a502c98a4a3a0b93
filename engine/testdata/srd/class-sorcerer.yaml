- name: Innate Sorcery raises the DC and gives Advantage
  proves: [innate-sorcery]
  start:
    party: [{id: sor, initiative: 20, srd: {class: sorcerer, abilities: &cha {cha: 16}, spells: [shocking-grasp, burning-hands], equipment: [dagger]}}]
    encounter: [&foe {id: foe, initiative: 10, srd: {hp_max: 100, equipment: [mace], spell_slots: [0, 0, 2], spells: [counterspell]}}]
  steps:
    - &unleash {actor_id: sor, intent: {intent_type: use_feature, feature_id: innate-sorcery}}
    - {actor_id: sor, intent: {intent_type: cast_spell, spell_id: shocking-grasp, target_id: foe}, dice: {d20: [2, 15], d8: [4]}, expect: {foe: {hp: 96}, sor: {resources: {innate-sorcery: 1}}}}
    - {rewind: 1}
    - {actor_id: sor, intent: {intent_type: attack, target_id: foe}, dice: {d20: [2]}}
    - {rewind: 1}
    - {actor_id: sor, intent: &hands {intent_type: cast_spell, spell_id: burning-hands, target_id: foe}, dice: {d20: [13], d6: [2, 2, 2]}, events: [{save_rolled: {target_number: 14, success: false}}]}

- name: Font of Magic trades slots and points, and a made slot is gone after a Long Rest
  proves: [font-of-magic, sorcery-points, create-slot-1, create-slot-2, create-slot-3, create-slot-4, create-slot-5]
  start:
    party: [{id: sor, initiative: 20, srd: {class: sorcerer, level: 9}}]
    encounter: [*foe]
  steps:
    - {actor_id: sor, intent: &burn {intent_type: use_feature, feature_id: font-of-magic, slot_level: 3}, refused: not_allowed}
    - {actor_id: sor, intent: &make {intent_type: use_feature, feature_id: create-slot-1}, expect: {sor: {resources: {sorcery-points: 7, slot-1: 5}}}}
    - {actor_id: sor, intent: *burn, expect: {sor: {resources: {sorcery-points: 9, slot-3: 2}}}}
    - {rewind: 0}
    - {actor_id: sor, intent: {<<: *make, feature_id: create-slot-2}, expect: {sor: {resources: {sorcery-points: 6, slot-2: 4}}}}
    - {rewind: 0}
    - {actor_id: sor, intent: {<<: *make, feature_id: create-slot-3}, expect: {sor: {resources: {sorcery-points: 4, slot-3: 4}}}}
    - {rewind: 0}
    - {actor_id: sor, intent: {<<: *make, feature_id: create-slot-4}, expect: {sor: {resources: {sorcery-points: 3, slot-4: 4}}}}
    - {rewind: 0}
    - {actor_id: sor, intent: {<<: *make, feature_id: create-slot-5}, expect: {sor: {resources: {sorcery-points: 2, slot-5: 2}}}}
    - {actor_id: sor, intent: *burn, expect: {sor: {resources: {sorcery-points: 5}}}}
    - end: true
    - {next_fight: &again {party: [{id: sor, initiative: 20}], encounter: [*foe]}, expect: {sor: {resources: {slot-5: 2}}}}
    - end: true
    - long_rest: {}
    - {next_fight: *again, expect: {sor: {resources: {sorcery-points: 9, slot-5: 1}}}}

- name: Sorcerous Restoration gives back half its level in points, once a day
  proves: [sorcerous-restoration]
  start:
    party: [{id: sor, initiative: 20, resources: {sorcery-points: 0}, srd: {class: sorcerer, level: 5}}]
    encounter: [*foe]
  steps:
    - end: true
    - &rest {short_rest: {}, party: {sor: {resources: {sorcery-points: 2}}}}
    - *rest

- name: Careful, Empowered, Transmuted and Quickened Spell
  proves: [metamagic, careful-spell, empowered-spell, transmuted-spell, quickened-spell]
  start: &field
    grid_scene: {width: 50, height: 3}
    party:
      - id: sor
        zone_id: "0,1"
        initiative: 20
        srd: &adept
          class: sorcerer
          level: 7
          hp_max: 50
          abilities: *cha
          spells: [fire-bolt, burning-hands, hold-person, mage-armor, scorching-ray, blindness-deafness]
          features: [careful-spell, distant-spell, empowered-spell, extended-spell, heightened-spell, quickened-spell, seeking-spell, subtle-spell, transmuted-spell, twinned-spell]
      - {id: ann, zone_id: "3,1", initiative: 5, srd: {hp_max: 40}}
    encounter: [{<<: *foe, zone_id: "2,1"}, {<<: *foe, id: far, zone_id: "48,2", initiative: 1}]
  steps:
    - {actor_id: sor, intent: {<<: *hands, with: [careful-spell]}, dice: {d20: [2], d6: [2, 2, 2]}, expect: {foe: {hp: 94}, ann: {hp: 40}, sor: {resources: {sorcery-points: 6}}}}
    - {rewind: 0}
    - {actor_id: sor, intent: {<<: &bolt {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, with: [careful-spell]}, refused: not_allowed}
    - {actor_id: sor, intent: {<<: *hands, with: [careful-spell, quickened-spell]}, refused: not_allowed}
    - actor_id: sor
      intent: {<<: *hands, with: [transmuted-spell, empowered-spell], damage_type: cold}
      dice: {d20: [2, 2], d6: [1, 6, 2, 5, 1]}
      events: [{damaged: {amount: 12, parts: [{damage_type: cold}]}}]
      expect: {sor: {resources: {sorcery-points: 5}}}
    - {rewind: 0}
    - {actor_id: sor, intent: &quick {<<: *bolt, with: [quickened-spell]}, dice: {d20: [2]}, view: {budget: {actions: 1, bonus_actions: 0}}, expect: {sor: {resources: {sorcery-points: 5}}}}
    - {actor_id: sor, intent: *hands, refused: not_allowed}
    - {actor_id: sor, intent: *bolt, dice: {d20: [2]}}
    - {rewind: 0}
    - {actor_id: sor, intent: *hands, dice: {d20: [2, 2], d6: [1, 1, 1]}}
    - {actor_id: sor, intent: *quick, refused: not_allowed}

- name: Distant, Seeking, Subtle and Twinned Spell
  proves: [distant-spell, seeking-spell, subtle-spell, twinned-spell]
  start: *field
  steps:
    - {actor_id: sor, intent: {<<: *bolt, target_id: far}, refused: out_of_range}
    - {actor_id: sor, intent: {<<: *bolt, target_id: far, with: [distant-spell, seeking-spell]}, dice: {d20: [2, 15], d10: [2, 3]}, expect: {far: {hp: 95}, sor: {resources: {sorcery-points: 5}}}}
    - {rewind: 0}
    - {actor_id: sor, intent: {intent_type: cast_spell, spell_id: mage-armor, target_id: ann, with: [distant-spell]}, expect: {ann: {ac: 13}}}
    - {rewind: 0}
    - {actor_id: foe, orders: {reactions: [{reaction_id: counterspell, mode: always}]}}
    - {actor_id: sor, intent: {<<: *bolt, with: [subtle-spell]}, dice: {d20: [2]}, no_events: [{type: reacted}]}
    - {rewind: 0}
    - {actor_id: sor, intent: &both {intent_type: cast_spell, spell_id: hold-person, target_ids: [foe, ann]}, refused: invalid_target}
    - {actor_id: sor, intent: {<<: *hands, with: [twinned-spell]}, refused: not_allowed}
    - {actor_id: sor, intent: {<<: *both, with: [twinned-spell]}, dice: {d20: [2, 2]}, expect: {ann: {conditions: [paralyzed]}, sor: {resources: {sorcery-points: 6, slot-2: 2}}}}

- name: Heightened Spell hampers every save against the spell, and Extended Spell doubles it and steadies Concentration
  proves: [heightened-spell, extended-spell]
  start: *field
  steps:
    - {actor_id: sor, intent: {<<: &hold {intent_type: cast_spell, spell_id: hold-person, target_id: foe}, with: [heightened-spell]}, dice: {d20: [20, 2]}, expect: {sor: {resources: {sorcery-points: 5}}}}
    - {actor_id: sor, intent: {intent_type: pass}, dice: {d20: [20, 14]}, view: {effects: []}}
    - {rewind: 0}
    - {actor_id: sor, intent: {<<: *hold, with: [extended-spell]}, dice: {d20: [2]}, events: [{effect_started: {effect: {effect_id: hold-person, ends: {round: 21}}}}]}
    - {gm: [{damage: {target_id: sor, amount: 1}}], dice: {d20: [1, 15]}, events: [{save_rolled: {success: true}}]}

- name: Sorcery Incarnate pays for Innate Sorcery with points, and allows two Metamagic options in it
  proves: [sorcery-incarnate]
  start: *field
  steps:
    - {actor_id: sor, intent: &incarnate {intent_type: use_feature, feature_id: sorcery-incarnate}, refused: not_allowed}
    - {gm: [{set_resource: {target_id: sor, resource_id: innate-sorcery, value: 0}}]}
    - {actor_id: sor, intent: &twice {<<: *hands, with: [careful-spell, heightened-spell]}, refused: not_allowed}
    - {actor_id: sor, intent: *incarnate, expect: {sor: {resources: {sorcery-points: 5}}}}
    - {actor_id: sor, intent: *twice, dice: {d20: [20, 14], d6: [1, 1, 1]}, events: [{save_rolled: {target_number: 15, success: false}}], expect: {sor: {resources: {sorcery-points: 2}}}}

- name: Arcane Apotheosis makes one Metamagic option a turn free
  proves: [arcane-apotheosis]
  start:
    party: [{id: sor, initiative: 20, srd: {<<: *adept, level: 20}}]
    encounter: [*foe]
  steps:
    - *unleash
    - {actor_id: sor, intent: {<<: *hands, with: [heightened-spell, careful-spell]}, dice: {d20: [2, 2], d6: [1, 1, 1]}, expect: {sor: {resources: {sorcery-points: 19}}}}

- name: a Draconic sorcerer has more HP, scales, spells, and Charisma on one roll of its element
  proves: [draconic-resilience, draconic-spells, elemental-affinity]
  start:
    party: [{id: sor, initiative: 20, srd: {class: sorcerer, level: 6, subclass: draconic-sorcery, abilities: {dex: 14, cha: 16}, features: ["elemental-affinity:fire"], spells: [scorching-ray]}}]
    encounter: [*foe]
  steps:
    - {actor_id: sor, intent: {<<: *bolt, spell_id: scorching-ray}, dice: {d20: [15, 15, 15, 15, 15, 15], d6: [1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 91}, sor: {hp: 32, hp_max: 32, ac: 15}}}
    - {rewind: 0}
    - {actor_id: sor, intent: {<<: *bolt, spell_id: chromatic-orb, damage_type: cold}, dice: {d20: [15, 15], d8: [1, 2, 3]}, expect: {foe: {hp: 94}}}
    - {rewind: 0}
    - {actor_id: sor, intent: {<<: *bolt, spell_id: chromatic-orb, damage_type: fire}, dice: {d20: [15, 15], d8: [1, 2, 3]}, expect: {foe: {hp: 91}}}
    - {gm: [{damage: {target_id: sor, amount: 10, damage_type: fire}}], expect: {sor: {hp: 27}}}

- name: Dragon Wings fly 60 feet and come back for 3 points, and Dragon Companion casts once with no slot
  proves: [dragon-wings, restore-dragon-wings, dragon-companion]
  start:
    grid_scene: {width: 20, height: 4}
    party: [{id: sor, zone_id: "0,0", initiative: 20, srd: {class: sorcerer, level: 18, subclass: draconic-sorcery}}]
    encounter: [{<<: *foe, zone_id: "19,3"}]
  steps:
    - {actor_id: sor, intent: {intent_type: use_feature, feature_id: dragon-wings}}
    - {actor_id: sor, intent: {intent_type: move, target_zone_id: "12,0,10"}, view: {budget: {movement: 0}}}
    - {actor_id: sor, intent: {intent_type: use_feature, feature_id: restore-dragon-wings}, expect: {sor: {resources: {dragon-wings: 1, sorcery-points: 15}}}}
    - {actor_id: sor, intent: {intent_type: cast_spell, spell_id: summon-dragon, target_zone_id: "5,0"}, expect: {sor: {resources: {summon-dragon: 0, slot-5: 3}}, sor.1: {hp: 50}}}
