- name: an aura that is running at the start spares allies
  start:
    grid_scene: {width: 20, height: 20}
    party: [{id: w, zone_id: "0,0", initiative: 20, srd: {class: cleric, level: 5}}, {id: a, zone_id: "0,1", initiative: 15}]
    encounter: [{id: d, template: ogre, zone_id: "9,9", initiative: 10}]
    active_effects: [{effect_id: spirit-guardians, source_id: w}]
  expect: {a: {speed: 30}}

- name: an aura that the GM adds spares allies
  start: &s
    grid_scene: {width: 20, height: 20}
    party: [{id: w, zone_id: "0,0", initiative: 20, srd: {class: cleric, level: 5, spell_save_dc: 19, spells: [spirit-guardians, hold-person, aid]}}, {id: a, zone_id: "0,1", initiative: 15}]
    encounter: [{id: d, template: ogre, zone_id: "9,9", initiative: 10}]
  steps: [{gm: [{add_effect: {effect_id: spirit-guardians, source_id: w}}], no_events: [{type: save_rolled}]}]

- name: a preview gives no chance to a spell that cannot affect its target
  start: *s
  steps: [{actor_id: w, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: d}, preview: {targets: [{target_id: d, fail_chance: 0}]}}]

- name: a preview takes in the target of a Cleave
  start:
    party: [{id: b, initiative: 20, srd: {equipment: [greataxe], masteries: [greataxe], abilities: {str: 16}}}]
    encounter: [{id: d, template: ogre, initiative: 10}, {id: e, template: ogre, initiative: 9}]
  steps: [{actor_id: b, intent: {intent_type: attack, target_id: d, target_ids: [e]}, preview: {targets: [{target_id: d}, {target_id: e}]}}]

- name: Hit Points above the maximum are carried on
  start: *s
  steps: [{actor_id: w, intent: {intent_type: cast_spell, spell_id: aid, target_id: a}, expect: {a: {hp: 13}}}, {end: true}]
  view: {outcome: {party: [{id: w}, {id: a, hp: 8, hp_above_max: 5}]}}

- name: an order to make opportunity attacks with a bow is refused
  start:
    party: [{id: f, initiative: 20, srd: {equipment: [longbow]}}]
    encounter: [{id: d, template: ogre, initiative: 10}]
  steps: [{actor_id: f, orders: {reactions: [{reaction_id: opportunity-attack, weapon_id: longbow}]}, refused: invalid_field}]

- name: Hit Points above the maximum count only with the effect that allows them
  start:
    party: [{id: aided, initiative: 20, hp: 8, hp_above_max: 3}, {id: unaided, initiative: 15, hp: 8, hp_above_max: 3}]
    encounter: [{id: d, template: ogre, initiative: 10}]
    active_effects: [{effect_id: aid, target_id: aided}]
  expect: {aided: {hp: 11, hp_max: 13}, unaided: {hp: 8, hp_max: 8}}
