# Level 1 with Strength 16 is +5 to hit. A Bandit has AC 12, Dexterity +1 and Constitution +1.
- name: an attack's chances and mean damage
  start: &range
    grid_scene: {width: 14, height: 6}
    party:
      - id: ann
        zone_id: "1,1"
        initiative: 20
        hp: 25
        srd:
          hp_max: 30
          abilities: {str: 16, int: 16}
          equipment: [mace, greatsword]
          masteries: [greatsword]
          spellcasting_ability: int
          spell_slots: [2, 2, 2]
          spells: [sacred-flame, burning-hands, magic-missile, scorching-ray, cure-wounds, moonbeam, hold-person]
    encounter:
      - {id: foe, template: bandit, zone_id: "2,1", initiative: 10}
      - {id: far, template: bandit, zone_id: "1,5", initiative: 9}
      - {id: tough, zone_id: "0,0", initiative: 8, srd: {ac: 30, resistances: [bludgeoning]}}
  steps:
    # 0.65 × 6.5 + 0.05 × 10
    - {actor_id: ann, intent: &mace {intent_type: attack, weapon_id: mace, target_id: foe}, preview: {cost: action, targets: [{target_id: foe, hit_chance: 0.7, critical_chance: 0.05, expected_damage: 4.725}]}}
    # Only a 20 hits. Half of 2d6 + 3, rounded down, is 4.75 on average.
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: tough}, preview: {targets: [{hit_chance: 0.05, expected_damage: 0.2375}]}}
    # Graze: 0.65 × 10 + 0.05 × 17 + 0.3 × 3
    - gm: [{set_resource: {target_id: ann, resource_id: mace, value: 0}}]
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: greatsword, target_id: foe}, preview: {targets: [{expected_damage: 8.25}]}}
  view: {budget: {actions: 1}}

- name: Advantage, Disadvantage, Bless and a sure Critical Hit
  start: *range
  steps:
    # 0.91 × 6.5 + 0.0975 × 3.5
    - gm: [{add_condition: {target_id: foe, condition: prone}}]
    - {actor_id: ann, intent: *mace, preview: {targets: [{hit_chance: 0.91, critical_chance: 0.0975, expected_damage: 6.25625}]}}
    - gm: [{add_condition: {target_id: foe, condition: paralyzed}}]
    - {actor_id: ann, intent: *mace, preview: {targets: [{critical_chance: 0.91, expected_damage: 9.1}]}}
    - rewind: 0
    - gm: [{add_condition: {target_id: ann, condition: poisoned}}]
    - {actor_id: ann, intent: *mace, preview: {targets: [{hit_chance: 0.49, critical_chance: 0.0025}]}}
    - rewind: 0
    - gm: [{add_effect: {effect_id: bless, target_id: ann}}]
    - {actor_id: ann, intent: *mace, preview: {targets: [{hit_chance: 0.825}]}}

- name: saves against DC 13
  start: *range
  steps:
    - {actor_id: ann, intent: &flame {intent_type: cast_spell, spell_id: sacred-flame, target_id: foe}, preview: {targets: [{fail_chance: 0.55, expected_damage: 2.475, hit_chance: null}]}}
    # 0.55 × 10.5 + 0.45 × 5
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: burning-hands, target_id: foe}, preview: {targets: [{target_id: foe, expected_damage: 8.025}]}}
    # 0.55 × 11 + 0.45 × 5.25, dealt as the beam appears
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: moonbeam, target_id: far}, preview: {targets: [{fail_chance: 0.55, expected_damage: 8.4125}]}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: far}, preview: {targets: [{fail_chance: 0.6, expected_damage: null}]}}
    - {actor_id: ann, intent: {intent_type: grapple, target_id: foe}, preview: {targets: [{fail_chance: 0.55}]}}
    - gm: [{add_condition: {target_id: foe, condition: stunned}}]
    - {actor_id: ann, intent: *flame, preview: {targets: [{fail_chance: 1, expected_damage: 4.5}]}}

- name: darts and rays add up, and healing stops at the maximum
  start: *range
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: magic-missile, target_ids: [foe, far, foe]}, preview: {targets: [{expected_damage: 7}, {expected_damage: 3.5}]}}
    # With enemies adjacent: 3 × (0.49 × 7 + 0.0025 × 7)
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: scorching-ray, target_id: far}, preview: {targets: [{hit_chance: 0.49, expected_damage: 10.3425}]}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: cure-wounds, target_id: ann}, preview: {targets: [{expected_healing: 5}]}}

- name: a path, its cost and who could strike on the way
  start: *range
  steps:
    - {actor_id: ann, intent: &away {intent_type: move, path: ["1,2", "1,3"]}, preview: {cost: movement, path: ["1,2", "1,3"], movement_cost: 10, opportunity_attacker_ids: [tough, foe]}}
    - {actor_id: ann, intent: {intent_type: flee}, preview: {opportunity_attacker_ids: [foe, tough]}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "13,1"}, preview: {}, refused: not_enough_movement}
    - gm: [{add_condition: {target_id: foe, condition: blinded}}]
    - {actor_id: ann, intent: *away, preview: {opportunity_attacker_ids: [tough]}}
    - {actor_id: ann, intent: {intent_type: disengage}}
    - {actor_id: ann, intent: *away, preview: {opportunity_attacker_ids: []}}
  expect: {ann: {zone_id: "1,1"}}

- name: an area's preview leaves out who hides in it
  start: *range
  steps:
    - gm: [{add_effect: {effect_id: hidden, target_id: far}}]
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: moonbeam, target_zone_id: "1,5"}, preview: {area_zone_ids: ["1,4", "0,5", "1,5", "2,5"], targets: []}}

- name: a preview shows the ground under a cone that is breathed from the air
  start:
    grid_scene: {width: 5, height: 1}
    party: [{id: ann, zone_id: "3,0", initiative: 10}]
    encounter: [{id: foe, template: red-dragon-wyrmling, zone_id: "3,0,10", initiative: 20}]
  steps:
    # Two squares down, the Cone is 10 ft wide, so it takes in the square on each side too.
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: fire-breath, target_zone_id: "3,0"}, preview: {area_zone_ids: ["2,0", "3,0", "4,0"]}}
