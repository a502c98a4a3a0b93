# Every chance here is worked out by hand, from the 400 ways that two d20s can fall.
#
# By R7, 37 pairs hit whatever the bonuses: a 20 against 1 to 19, and 2 to 19 against a 1. Two 20s or
# two 1s hit only with a lead. Of the 324 pairs from 2 to 19, 18 - k differ by k each way. So:
#
#   lead   -20   -4       -2        0         +2            +4            +20
#   hits   37    37 + 91  37 + 120  37 + 153  37 + 2 + 188  37 + 2 + 219  37 + 2 + 324

- name: R23 R38 an even attack hits 190 times in 400, and overflow stops at the grade
  defs:
    - &sevens {str: 7, agi: 7, end: 7, cog: 7, int: 7, cha: 7}
    - &armed {abilities: *sevens, hp_max: 40, arc: 9, equipment: [slug-pistol, mending-draught], spells: [cinder-dart, thought-needle, knit-flesh]}
    # Its Will is too poor to be picked, and its other defenses are 0.
    - &dull {abilities: {<<: *sevens, int: 1, cha: 1}, hp_max: 40}
    - &ann {id: ann, initiative: 20, razor: *armed}
    - &foe {id: foe, initiative: 10, razor: *dull}
    - &punch {intent_type: attack, weapon_id: physical-strike, target_id: foe}
    - &shoot {intent_type: attack, weapon_id: slug-pistol, target_id: foe}
    - &dart {intent_type: cast_spell, spell_id: cinder-dart, target_id: foe}
  start: {ruleset: razor, party: [*ann], encounter: [*foe]}
  steps:
    # 20 - k pairs win by k. Up to 5: 19 + 36 + 51 + 64 + 5 * 120 = 770, and (190 * 2.5 + 770) / 400.
    - {actor_id: ann, intent: *punch, preview: {cost: core, targets: [{target_id: foe, hit_chance: 0.475, expected_damage: 3.1125}]}}
    # Up to 10: 615 + 10 * 55 = 1165, and (190 * 3.5 + 1165) / 400.
    - {actor_id: ann, intent: *shoot, preview: {targets: [{hit_chance: 0.475, expected_damage: 4.575}]}}
    # A spell has none: 0.475 * 5.5.
    - {actor_id: ann, intent: *dart, preview: {targets: [{hit_chance: 0.475, expected_damage: 2.6125}]}, expect: {ann: {resources: {ap: 4, arc: 9}}}}

- name: R7 no lead is certain, and none is hopeless
  start:
    ruleset: razor
    party: [{<<: *ann, razor: {abilities: {agi: 30, cog: 30}}}, {id: bob, initiative: 15, razor: *dull}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: *punch, preview: {targets: [{hit_chance: 0.9075}]}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: bob, intent: {<<: *punch, target_id: ann}, preview: {targets: [{hit_chance: 0.0925}]}}

- name: R22 R25 the target is taken to make no pick, whatever its orders
  start:
    ruleset: razor
    party: [*ann]
    encounter: [{<<: *foe, razor: {abilities: *sevens}, orders: {reactions: [{reaction_id: defense, option: reflex}]}}]
  steps:
    - {actor_id: ann, intent: *punch, preview: {targets: [{hit_chance: 0.3925}]}}

- name: R35 a Spell Weaving Check comes first
  start: {ruleset: razor, party: [*ann], encounter: [*foe]}
  steps:
    # 9 faces meet DC 12: 0.45 * 0.475, and that times 7.
    - {actor_id: ann, intent: {<<: *dart, spell_id: thought-needle}, preview: {targets: [{hit_chance: 0.21375, expected_damage: 1.49625}]}}

- name: R39 resistance rounds each roll down, and Minor Burns add a die
  start:
    ruleset: razor
    party: [*ann]
    encounter:
      - {<<: *foe, razor: {<<: *dull, resistances: [thermal], immunities: [bludgeoning]}}
      - {<<: *foe, id: burnt, razor_state: {injuries: [{id: minor-burns}]}}
  steps:
    # The halves of 1 to 10 add up to 25: 0.475 * 2.5.
    - {actor_id: ann, intent: *dart, preview: {targets: [{expected_damage: 1.1875}]}}
    - {actor_id: ann, intent: *punch, preview: {targets: [{hit_chance: 0.475, expected_damage: 0}]}}
    - {actor_id: ann, intent: {<<: *dart, target_id: burnt}, preview: {targets: [{expected_damage: 3.8}]}}

- name: R27 the helpless are always hit, and the whole die overflows
  start: {ruleset: razor, party: [*ann], encounter: [{<<: *foe, conditions: [paralyzed]}]}
  steps:
    # 2.5 + (1 + 2 + 3 + 4 + 16 * 5) / 20.
    - {actor_id: ann, intent: *punch, preview: {targets: [{hit_chance: 1, expected_damage: 7}]}}

- name: C2 C6 a Blessed 1 gains the 19 hits of a 20, and a Cursed 20 loses them
  start: {ruleset: razor, party: [{<<: *ann, conditions: [blessed]}], encounter: [*foe]}
  steps:
    - {actor_id: ann, intent: *punch, preview: {targets: [{hit_chance: 0.5225}]}}
    - {gm: [{add_condition: {target_id: ann, condition: cursed}}]}
    - {actor_id: ann, intent: *punch, preview: {targets: [{hit_chance: 0.475}]}}
    - {gm: [{remove_condition: {target_id: ann, condition: blessed}}]}
    - {actor_id: ann, intent: *punch, preview: {targets: [{hit_chance: 0.4275}]}}

- name: R30 range, height and cover are counted and named
  start:
    ruleset: razor
    grid_scene: {width: 40, height: 1, terraces: [{cells: ["39,0"], height: 2}]}
    party: [{<<: *ann, zone_id: "0,0"}]
    encounter: [{<<: *foe, zone_id: "31,0"}]
  steps:
    - {actor_id: ann, intent: *shoot, preview: {}, refused: out_of_range}
    - {gm: [{move: {target_id: ann, zone_id: "1,0"}}]}
    - {actor_id: ann, intent: *shoot, preview: {targets: [{hit_chance: 0.3925, disadvantage: [long-range]}]}}
    - {gm: [{move: {target_id: ann, zone_id: "39,0"}}]}
    - {actor_id: ann, intent: *shoot, preview: {targets: [{hit_chance: 0.5675, advantage: [high-ground], disadvantage: []}]}}
    - {gm: [{move: {target_id: ann, zone_id: "30,0"}}, {add_effect: {effect_id: partial-cover, target_id: foe}}]}
    - {actor_id: ann, intent: *shoot, preview: {targets: [{hit_chance: 0.32, cover: half, disadvantage: [point-blank]}]}}

- name: R30 R32 surprise adds 4, and a weightless shot is sure to fail
  start: {ruleset: razor, party: [*ann], encounter: [{<<: *foe, surprised: true}]}
  steps:
    - {actor_id: ann, intent: *shoot, preview: {targets: [{hit_chance: 0.645, advantage: [surprise]}]}}
    - {gm: [{add_effect: {effect_id: weightless}}]}
    - {actor_id: ann, intent: *shoot, preview: {targets: [{hit_chance: 0, expected_damage: 0}]}}

- name: R55 C2 C6 healing counts only what the target would gain
  start:
    ruleset: razor
    party:
      - {<<: *ann, hp: 35}
      - {<<: *foe, id: hurt, hp: 1}
      - {<<: *foe, id: lucky, hp: 1, conditions: [blessed]}
      - {<<: *foe, id: hexed, hp: 1, conditions: [cursed]}
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: &knit {intent_type: cast_spell, spell_id: knit-flesh, target_id: hurt}, preview: {targets: [{expected_healing: 9, hit_chance: null}]}}
    - {actor_id: ann, intent: {<<: *knit, target_id: lucky}, preview: {targets: [{expected_healing: 14}]}}
    # 2d4+2 is 4 once in 16, and otherwise 5 or more: (4 + 15 * 5) / 16.
    - {actor_id: ann, intent: &drink {intent_type: use_item, item_id: mending-draught}, preview: {cost: quick, targets: [{expected_healing: 4.9375}]}}
    # The halves of 4 to 10, by their chances: (2 + 4 + 9 + 12 + 12 + 8 + 5) / 16.
    - {actor_id: ann, intent: {<<: *drink, target_id: hexed}, preview: {targets: [{expected_healing: 3.25}]}}

- name: R12 R19 a move gives its path, its cost and who may strike
  start:
    ruleset: razor
    grid_scene: {width: 20, height: 1, water_cells: ["3,0"]}
    party: [{<<: *ann, zone_id: "1,0"}]
    encounter: [{<<: *foe, zone_id: "0,0"}]
  steps:
    - actor_id: ann
      intent: &wade {intent_type: move, target_zone_id: "4,0"}
      preview: {cost: quick, path: ["2,0", "3,0", "4,0"], movement_cost: 4, opportunity_attacker_ids: [foe]}
    - {actor_id: ann, intent: {intent_type: run, target_zone_id: "19,0"}, preview: {cost: core, movement_cost: 19}}
    - {actor_id: ann, intent: {intent_type: disengage}}
    - {actor_id: ann, intent: *wade, preview: {opportunity_attacker_ids: []}}
    - {actor_id: ann, intent: *wade}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,0"}, preview: {cost: movement, movement_cost: 1}}
