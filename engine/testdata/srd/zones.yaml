- name: one zone is within 5 feet, and the distance to another is the shortest path
  start: &inn
    scene_zones:
      zones: [{id: bar}, {id: hall}, {id: yard, cover: half}, {id: bog, difficult: true}, {id: loft, light: dark}, {id: isle}]
      edges:
        - {from: bar, to: hall, distance: 15}
        - {from: hall, to: yard, distance: 10}
        - {from: bar, to: yard, distance: 40}
        - {from: bar, to: bog, distance: 20}
        - {from: bar, to: loft, distance: 30}
    party: [{id: ann, zone_id: bar, initiative: 20, srd: {hp_max: 50, equipment: [mace], spell_slots: [2, 2, 2], spell_save_dc: 15, spells: [fire-bolt, fireball, burning-hands, misty-step]}}]
    encounter:
      - {id: near, template: bandit, zone_id: bar, initiative: 10}
      - {id: mid, template: bandit, zone_id: hall, initiative: 9}
      - {id: far, template: bandit, zone_id: yard, initiative: 8}
      - {id: up, template: bandit, zone_id: loft, initiative: 7}
      - {id: cut-off, template: bandit, zone_id: isle, initiative: 6}
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: near}, preview: {targets: [{hit_chance: 0.55}]}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: mid}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: yard}, preview: {path: [hall, yard], movement_cost: 25, opportunity_attacker_ids: [near, mid]}}
    - {actor_id: ann, intent: {intent_type: move, path: [yard]}, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: bog}, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: isle}, refused: no_path}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: moon}, refused: invalid_field}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: cut-off}, refused: true}

- name: leaving a zone leaves reach, and entering one does not
  start: *inn
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: hall}, dice: {d20: [2]}, events: [{attack_rolled: {actor_id: near}}, {moved: {path: [hall], cost: 15}}]}

- name: a teleport leaves a zone freely, and zones give cover and darkness
  start: *inn
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: bog}, expect: {ann: {zone_id: bog}}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: far}, preview: {targets: [{cover: half, hit_chance: 0.45}]}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: up}, preview: {targets: [{hit_chance: 0.3025}]}}

- name: an area takes in every zone within its size of its origin
  start: *inn
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fireball, target_zone_id: yard}, preview: {area_zone_ids: [hall, yard], targets: [{target_id: mid}, {target_id: far}]}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fireball, target_zone_id: hall}, preview: {targets: [{target_id: ann}, {target_id: near}, {target_id: mid}, {target_id: far}]}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: burning-hands, target_zone_id: hall}, preview: {area_zone_ids: [bar, hall], targets: [{target_id: near}, {target_id: mid}]}}

- name: a captive is dragged to the next zone at double cost, and a short push leaves nobody's zone
  start:
    scene_zones: {zones: [{id: a}, {id: b}], edges: [{from: a, to: b, distance: 15}]}
    party: &ann [{id: ann, zone_id: a, initiative: 20, srd: {features: [extra-attack]}}]
    encounter: &foe [{id: foe, template: bandit, zone_id: a, initiative: 10, conditions: [incapacitated]}]
  steps:
    - {actor_id: ann, intent: {intent_type: shove, option: push, target_id: foe}, dice: {d20: [1]}, expect: {foe: {zone_id: a}}}
    - {actor_id: ann, intent: {intent_type: grapple, target_id: foe}, dice: {d20: [1]}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: b}, view: {budget: {movement: 0}}}
  expect: {foe: {zone_id: b, conditions: [grappled, incapacitated]}}

- name: two zones with one id are refused
  start: {scene_zones: {zones: [{id: a}, {id: a}]}, party: *ann, encounter: *foe}
  refused: duplicate_id

- name: an edge to no zone is refused
  start: {scene_zones: {zones: [{id: a}], edges: [{from: a, to: b, distance: 10}]}, party: *ann, encounter: *foe}
  refused: invalid_field

- name: an edge with no length is refused
  start: {scene_zones: {zones: [{id: a}, {id: b}], edges: [{from: a, to: b}]}, party: *ann, encounter: *foe}
  refused: invalid_field

- name: zones and a grid together are refused
  start: {scene_zones: {zones: [{id: a}]}, grid_scene: {width: 2, height: 2}, party: *ann, encounter: *foe}
  refused: invalid_field
