# The usual sheet gives +1 in each ability, +2 in each defense, 30 HP and Speed 12.

- name: R10 on zones, one zone is within reach and point-blank, and other distances are the edges'
  defs:
    - &ann {id: ann, initiative: 20, razor: {hp_max: 30}, orders: {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {<<: *ann, id: foe, initiative: 10}
    - &duel {ruleset: razor, party: [*ann], encounter: [*foe]}
    - &ann-passes {actor_id: ann, intent: {intent_type: pass}}
    - &foe-passes {actor_id: foe, intent: {intent_type: pass}}
    - &ann-strikes {actor_id: ann, intent: {intent_type: attack, weapon_id: physical-strike, target_id: foe}}
  start: &dock
    ruleset: razor
    scene_zones:
      zones: [{id: quay}, {id: shed, cover: half}, {id: crane, height: 4}, {id: basin, water: true}, {id: gate}, {id: isle}]
      edges:
        - {from: quay, to: shed, distance: 8}
        - {from: quay, to: crane, distance: 4}
        - {from: quay, to: basin, distance: 5}
        - {from: shed, to: gate, distance: 13}
    party: [{<<: *ann, zone_id: quay, razor: &gunner {hp_max: 30, equipment: [slug-pistol]}}]
    encounter:
      - {<<: *foe, zone_id: quay}
      - {<<: *foe, id: mid, zone_id: shed, initiative: 9}
      - {<<: *foe, id: far, zone_id: gate, initiative: 8}
      - {<<: *foe, id: cut-off, zone_id: isle, initiative: 7}
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: physical-strike, target_id: mid}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: slug-pistol, target_id: cut-off}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: slug-pistol, target_id: foe}, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 10}, defense_roll: {total: 12}}}]}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: slug-pistol, target_id: mid}, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 12}, defense_roll: {total: 14}}}]}
    - rewind: 0
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: slug-pistol, target_id: far}, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 10}, defense_roll: {total: 12}}}]}

- name: R19 on zones, leaving a zone provokes, and an edge is crossed whole or not at all
  start: *dock
  steps:
    - {actor_id: ann, intent: {intent_type: jump, target_zone_id: crane}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: isle}, refused: no_path}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: shed}, dice: {d20: [5, 10]}, view: {budget: {movement: 4}}, expect: {foe: {resources: {ap: 3}}, mid: {resources: {ap: 4}}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: gate}, refused: not_enough_movement}

- name: R12 on zones, a climb and water cost double, and height gives its Edge
  start: *dock
  steps:
    - {actor_id: ann, intent: {intent_type: disengage}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: basin}, view: {budget: {movement: 2}}}
    - rewind: 1
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: crane}, view: {budget: {movement: 4}}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: slug-pistol, target_id: foe}, dice: {d20: [8, 10]}, events: [{attack_rolled: {roll: {total: 12}, defense_roll: {total: 12}}}]}

- name: R18 on zones, cover hides from other zones, until an enemy comes in
  start: {<<: *dock, party: [{<<: *ann, zone_id: shed}], encounter: [{<<: *foe, zone_id: quay}]}
  steps:
    - {actor_id: ann, intent: {intent_type: hide, end_turn: true}, dice: {d20: [10, 9]}, expect: {ann: {hidden: true}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: shed}, expect: {ann: {hidden: false}}}

- name: R51 C9 on zones, a retreat is to another zone
  start:
    <<: *dock
    encounter: [{<<: *foe, zone_id: quay}]
    active_effects: &fear [{effect_id: frightened, target_id: ann, source_id: foe}]
  steps:
    - {<<: *ann-strikes, refused: not_allowed}
    - {<<: *ann-passes, dice: {d20: [5, 10]}, expect: {ann: {zone_id: shed}}}

- name: R54 on zones, a source of radiation fills its zone
  start:
    <<: *dock
    encounter: [{<<: *foe, zone_id: crane}]
    active_effects: [{effect_id: radiation-source, area: {origin_zone_id: quay}}]
  steps: [*ann-passes, *foe-passes, {<<: *ann-passes, dice: {d20: [10]}}, *foe-passes]

- name: R12 R24 on zones, there is no Reflex step or weightless turning
  start:
    <<: *dock
    encounter: [{<<: *foe, zone_id: quay, orders: {reactions: [{reaction_id: defense, option: reflex}, {reaction_id: reflex-step}]}}]
    active_effects: [{effect_id: weightless}]
  steps:
    - {<<: *ann-strikes, dice: {d20: [5, 10]}, expect: {foe: {zone_id: quay}}}
    - {actor_id: ann, intent: {intent_type: disengage}}
    - {actor_id: ann, intent: {intent_type: move, path: [crane, quay]}, view: {budget: {movement: 4}}}

- name: R10 with no map, all are within reach, a shot has no range penalty, and only fleeing provokes
  start: {<<: *duel, party: [{<<: *ann, razor: *gunner}]}
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,1"}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: hide}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: slug-pistol, target_id: foe}, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 12}, defense_roll: {total: 12}}}]}
    - {actor_id: ann, intent: {intent_type: flee}, dice: {d20: [5, 10]}, view: {outcome: {ended_reason: flee}}}

- name: R51 C9 C18 with no map, nobody retreats, and standing still takes the Move
  start: {<<: *duel, party: [{<<: *ann, conditions: [prone]}], active_effects: *fear}
  steps:
    - {actor_id: ann, intent: {intent_type: stand_up}, expect: {ann: {resources: {ap: 3}}}}
    - {<<: *ann-strikes, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 10}, defense_roll: {total: 12}}}]}

- name: R54 with no map, a source of radiation is near everyone
  start: {<<: *duel, active_effects: [{effect_id: radiation-source}]}
  steps: [*ann-passes, *foe-passes, {<<: *ann-passes, dice: {d20: [10]}}, {<<: *foe-passes, dice: {d20: [9]}}]
  expect: {ann: {resources: {radiation: 0}}, foe: {resources: {radiation: 1}}}
