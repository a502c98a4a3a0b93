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
