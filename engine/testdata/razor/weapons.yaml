# R33, R34 and R38, and each built-in weapon.

- name: R34 a Physical Strike is 1d4 Bludgeoning of Standard grade, with no Injury and no ability modifier
  defs:
    # Every modifier is 0, so a total is its die and whatever the scenario adds.
    - &plain {abilities: &sevens {str: 7, agi: 7, end: 7, cog: 7, int: 7, cha: 7}, hp_max: 40}
    - &ann {id: ann, initiative: 20, razor: *plain, orders: &reflex {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {id: foe, initiative: 10, razor: *plain, orders: *reflex}
    - &attack {intent_type: attack, target_id: foe}
    - &field {width: 100, height: 1}
    - &west {<<: *ann, zone_id: "0,0"}
    - &miss {actor_id: ann, intent: *attack, dice: {d20: [10, 19]}}
    - &tooFar {actor_id: ann, intent: *attack, refused: out_of_range}
    - &eight [{attack_rolled: {roll: {total: 8}}}]
    - &ten [{attack_rolled: {roll: {total: 10}}}]
    - &float {gm: [{add_effect: {effect_id: weightless}}]}
    - &futile {actor_id: ann, intent: *attack, events: [{attack_rolled: {failure: weightless}}]}
  start: {ruleset: razor, party: [{<<: *ann, razor: {abilities: {<<: *sevens, str: 30}}}], encounter: [*foe]}
  steps: [{actor_id: ann, intent: *attack, dice: {d20: [20, 2], d4: [3]}}]
  events: [{damaged: {parts: [{damage_type: bludgeoning, amount: 8}]}}]

- name: R33 Heavy is a Hindrance below STR 12
  start:
    ruleset: razor
    party: [{<<: *ann, razor: {abilities: {<<: *sevens, str: 11}, equipment: [breaching-maul]}}, {id: bob, initiative: 15, razor: {abilities: {<<: *sevens, str: 12}, equipment: [breaching-maul]}}]
    encounter: [*foe]
  steps:
    - {<<: *miss, events: *eight}
    - {actor_id: ann, intent: &pass {intent_type: pass}}
    - {<<: *miss, actor_id: bob, events: *ten}

- name: R33 Two-Handed leaves no hand for another weapon, and what is not in hand cannot be used
  start: {ruleset: razor, party: [{<<: *ann, razor: {<<: *plain, equipment: [breaching-maul, belt-knife]}}], encounter: [*foe]}
  steps:
    - {actor_id: ann, intent: &drawKnife {intent_type: draw, item_id: belt-knife}, refused: not_allowed}
    - {actor_id: ann, intent: &knife {<<: *attack, weapon_id: belt-knife}, refused: unknown_weapon}
    - {actor_id: ann, intent: {intent_type: stow, item_id: breaching-maul}}
    - {actor_id: ann, intent: *drawKnife}
    - {actor_id: ann, intent: {intent_type: draw, item_id: breaching-maul}, refused: not_allowed}
  expect: {ann: {held: [belt-knife]}}

- name: R33 Light allows one attack with the other hand's Light weapon, for 1 AP
  start: &paired {ruleset: razor, party: [{<<: *ann, razor: {<<: *plain, equipment: [boarding-axe, belt-knife]}}], encounter: [*foe]}
  steps:
    - &noOffHand {actor_id: ann, intent: &offKnife {<<: *knife, off_hand: true}, refused: not_allowed}
    - {<<: *miss, intent: &axe {<<: *attack, weapon_id: boarding-axe}}
    - {actor_id: ann, intent: {<<: *axe, off_hand: true}, refused: not_allowed}
    - {<<: *miss, intent: {<<: *attack, off_hand: true}, events: [{attack_rolled: {weapon_id: belt-knife, roll: {total: 10}}}], expect: {ann: {resources: {ap: 1}}}}
    - *noOffHand

- name: R33 both weapons must be Light
  start: {ruleset: razor, party: [{<<: *ann, razor: {<<: *plain, equipment: [arming-sword, belt-knife], held: [arming-sword, belt-knife]}}], encounter: [*foe]}
  steps:
    - {<<: *miss, intent: &sword {<<: *attack, weapon_id: arming-sword}}
    - *noOffHand
    - {rewind: 0}
    - {<<: *miss, intent: *knife}
    - {actor_id: ann, intent: {<<: *sword, off_hand: true}, refused: not_allowed}

- name: R33 the belt-knife is melee at 1 m, and is thrown 5 or 12 m with the penalties of melee
  start:
    ruleset: razor
    grid_scene: *field
    party: [{<<: *west, razor: {<<: *plain, equipment: [belt-knife]}, razor_state: {injuries: [{id: minor-fractures, limb: arm}]}}]
    encounter: [{<<: *foe, zone_id: "1,0"}]
  steps:
    - {<<: *miss, events: [{attack_rolled: {ranged: false, roll: {total: 9}}}], expect: {ann: {held: [belt-knife]}}}
    - {gm: [{move: {target_id: foe, zone_id: "5,0"}}]}
    - actor_id: ann
      intent: *knife
      dice: {d20: [20, 2], d4: [4]}
      events: [{attack_rolled: {ranged: true, roll: {total: 19}}}, {damaged: {parts: [{damage_type: piercing, amount: 9}]}}]
      expect: {ann: {held: []}}
      view: {ground_items: [{item_id: belt-knife, zone_id: "5,0"}]}
    - {rewind: 0}
    - {gm: [{move: {target_id: foe, zone_id: "13,0"}}]}
    - *tooFar
    - {gm: [{move: {target_id: foe, zone_id: "12,0"}}]}
    - *float
    - *futile
    - {gm: [{remove_effect: {effect_id: weightless}}]}
    - {<<: *miss, events: [{attack_rolled: {roll: {total: 7}}}]}

- name: R33 the boarding-axe is thrown 6 or 15 m
  start: {ruleset: razor, grid_scene: *field, party: [{<<: *west, razor: {<<: *plain, equipment: [boarding-axe, boarding-axe]}}], encounter: [{<<: *foe, zone_id: "6,0"}]}
  steps:
    - {actor_id: ann, intent: *axe, dice: {d20: [20, 2], d6: [6]}, events: [{attack_rolled: {roll: {total: 20}}}, {damaged: {parts: [{damage_type: slashing, amount: 11}]}}]}
    - {gm: [{move: {target_id: foe, zone_id: "16,0"}}]}
    - *tooFar
    - {gm: [{move: {target_id: foe, zone_id: "15,0"}}]}
    - {<<: *miss, intent: {<<: *axe, off_hand: true}, events: *eight}
  expect: {ann: {held: [], resources: {ap: 1}}}

- name: R34 the arming-sword
  start: {ruleset: razor, party: [{<<: *ann, razor: {<<: *plain, equipment: [arming-sword]}}], encounter: [*foe]}
  steps: [{actor_id: ann, intent: *attack, dice: {d20: [20, 2, 20], d8: [8]}}]
  events: [{damaged: {parts: [{damage_type: slashing, amount: 13}]}}]

- name: R34 the breaching-maul
  start: {ruleset: razor, party: [{<<: *ann, razor: {abilities: {<<: *sevens, str: 12}, equipment: [breaching-maul]}}], encounter: [*foe]}
  steps: [{actor_id: ann, intent: *attack, dice: {d20: [20, 2, 20], d6: [6, 5]}}]
  events: [{damaged: {parts: [{damage_type: bludgeoning, amount: 16}]}}]

- name: R34 the shock-baton deals two types, and stuns through its target's next turn
  start: {ruleset: razor, party: [{<<: *ann, razor: {<<: *plain, equipment: [shock-baton]}}], encounter: [*foe]}
  steps:
    - {actor_id: ann, intent: *attack, dice: {d20: [20, 2], d4: [1, 2]}}
    - {actor_id: ann, intent: *pass, expect: {foe: {conditions: [stunned]}}}
    - {actor_id: foe, intent: *pass, expect: {foe: {conditions: []}}}
  events: [{damaged: {parts: [{damage_type: bludgeoning, amount: 6}, {damage_type: electric, amount: 2}]}}]

- name: R38 the monofilament-sabre is Rare, and has a flat bonus
  start: {ruleset: razor, party: [{<<: *ann, razor: {<<: *plain, equipment: [monofilament-sabre]}}], encounter: [*foe]}
  steps: [{actor_id: ann, intent: *attack, dice: {d20: [20, 2, 20], d8: [3]}}]
  events: [{damaged: {parts: [{damage_type: slashing, amount: 19}]}}]

- name: R38 the slug-pistol is High Quality
  start: {ruleset: razor, party: [{<<: *ann, razor: {<<: *plain, equipment: [slug-pistol]}}], encounter: [*foe]}
  steps: [{actor_id: ann, intent: *attack, dice: {d20: [20, 2, 20], d6: [3]}}]
  events: [{damaged: {parts: [{damage_type: piercing, amount: 13}]}}]

- name: R34 the hunting-rifle
  start: {ruleset: razor, grid_scene: *field, party: [{<<: *west, razor: {<<: *plain, equipment: [hunting-rifle]}}], encounter: [{<<: *foe, zone_id: "30,0"}]}
  steps:
    - {actor_id: ann, intent: *attack, dice: {d20: [20, 2, 20], d10: [10]}, events: [{damaged: {parts: [{damage_type: piercing, amount: 15}]}}]}
    - {gm: [{move: {target_id: foe, zone_id: "91,0"}}]}
    - *tooFar
    - {gm: [{move: {target_id: foe, zone_id: "90,0"}}]}
    - {<<: *miss, events: *eight}
    - {rewind: 0}
    - *float
    - *futile

- name: R30 the gyrojet-carbine works when weightless
  start: {ruleset: razor, grid_scene: *field, party: [{<<: *west, razor: {<<: *plain, equipment: [gyrojet-carbine]}}], encounter: [{<<: *foe, zone_id: "15,0"}]}
  steps:
    - *float
    - {actor_id: ann, intent: *attack, dice: {d20: [20, 2, 20], d8: [8]}, events: [{damaged: {parts: [{damage_type: piercing, amount: 13}]}}]}
    - {gm: [{move: {target_id: foe, zone_id: "46,0"}}]}
    - *tooFar
    - {gm: [{move: {target_id: foe, zone_id: "45,0"}}]}
    - {<<: *miss, events: *eight}

- name: R38 the plasma-lance is Exotic and not mundane, and burns for two turns
  start: {ruleset: razor, grid_scene: *field, party: [{<<: *west, razor: {abilities: {<<: *sevens, agi: 19}, equipment: [plasma-lance]}}], encounter: [{<<: *foe, zone_id: "17,0"}]}
  steps:
    - *tooFar
    - {gm: [{move: {target_id: foe, zone_id: "8,0"}}]}
    - *float
    - {actor_id: ann, intent: *attack, dice: {d20: [20, 2, 20], d10: [1]}, events: [{attack_rolled: {roll: {total: 23}}}, {damaged: {parts: [{damage_type: thermal, amount: 21}]}}]}
    - {actor_id: ann, intent: *pass, dice: {d4: [1]}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: ann, intent: *pass, dice: {d4: [2]}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: ann, intent: *pass}
  expect: {foe: {hp: 16}}

- name: R38 a trait adjusts the cap, which is never below 0
  start:
    ruleset: razor
    party:
      - <<: *ann
        razor:
          <<: *plain
          own_weapons:
            - {id: keen, damage: [{dice: 1d4, type: slashing}], overflow_bonus: 2, properties: [natural]}
            - {id: dull, damage: [{dice: 1d4, type: slashing}], overflow_bonus: -9, properties: [natural]}
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {<<: *attack, weapon_id: keen}, dice: &wide {d20: [19, 2], d4: [1]}, expect: {foe: {hp: 32}}}
    - {actor_id: ann, intent: {<<: *attack, weapon_id: dull}, dice: *wide, expect: {foe: {hp: 31}}}

- name: R34 a weapon needs damage
  start: {ruleset: razor, party: [{id: ann, razor: {own_weapons: [{id: stick}]}}], encounter: [*foe]}
  refused: missing_field

- name: R34 a thrown weapon needs a range
  start: {ruleset: razor, party: [{id: ann, razor: {own_weapons: [{id: stick, damage: &stick [{dice: 1d4, type: bludgeoning}], properties: [throw]}]}}], encounter: [*foe]}
  refused: missing_field

- name: R34 Long Range is no less than Normal
  start: {ruleset: razor, party: [{id: ann, razor: {own_weapons: [{id: stick, damage: *stick, normal_range: 5, long_range: 4}]}}], encounter: [*foe]}
  refused: invalid_field
