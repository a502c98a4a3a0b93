# What many stat blocks share: Legendary Actions and Resistance, lairs, Magic Resistance, spell lists and mixed Multiattacks.

- name: by its standing orders a dragon takes one Legendary Action after each other turn, three in all, and its turn restores them
  start:
    party:
      - {id: ann, initiative: 20, srd: &tough {hp_max: 200}}
    encounter:
      # With these two spent, Pounce is all that it has.
      - {id: red, template: adult-red-dragon, initiative: 10, resources: &onlyPounce {fiery-rays: 0, commanding-presence: 0}}
      - {id: k1, template: kobold-warrior, initiative: 19}
      - {id: k2, template: kobold-warrior, initiative: 18}
      - {id: k3, template: kobold-warrior, initiative: 17}
  steps:
    - actor_id: ann
      intent: &pass {intent_type: pass}
      dice: &rend {d20: [2], d10: [1], d4: [1, 1]}
      events: [{feature_used: {actor_id: red, id: pounce}}, {attack_rolled: {weapon_id: rend, roll: {total: 16}}}, {turn_ended: {actor_id: ann}}]
      expect: {ann: {hp: 189}, red: {resources: {legendary-actions: 2}}}
    - {actor_id: red, intent: &pounce {intent_type: legendary_action, feature_id: pounce, target_id: ann}, refused: not_allowed}
    - {actor_id: k1, intent: *pass, dice: *rend}
    - {actor_id: k2, intent: *pass, dice: *rend, expect: {red: {resources: {legendary-actions: 0}}}}
    - {actor_id: k3, intent: *pass, expect: {red: {resources: {legendary-actions: 3, fiery-rays: 1}}}}
    - &redWaits {actor_id: red, intent: *pass, no_events: [{type: feature_used}]}
  expect: {ann: {hp: 167}}

- name: a prompt for a Legendary Action takes a choice, the default or a refusal
  start:
    party: [{id: ann, initiative: 20, srd: *tough}]
    encounter: [{id: red, template: adult-red-dragon, initiative: 10, resources: *onlyPounce, orders: {reactions: [{reaction_id: legendary-action, mode: ask}]}}]
  steps:
    - actor_id: ann
      intent: *pass
      view: {current_actor_id: ann, prompt: {actor_id: red, trigger: legendary_action, subject_id: ann, default_option_id: "pounce:ann"}}
    - {actor_id: red, answer: "fiery-rays:ann", refused: true}
    - {actor_id: red, answer: "pounce:ann", dice: *rend, expect: {ann: {hp: 189}}, view: {current_actor_id: red, prompt: null}}
    - {rewind: 0}
    - {actor_id: ann, intent: *pass}
    - {actor_id: red, answer: "", dice: *rend, expect: {ann: {hp: 189}}}
    - {rewind: 0}
    - {actor_id: ann, intent: *pass}
    - {actor_id: red, answer: decline}
  expect: {ann: {hp: 200}}
  view: {current_actor_id: red}

- name: a Legendary Action by intent comes just after another's turn, one at a time, and costs the next creature nothing
  start: &sent
    party:
      - {id: ann, initiative: 20, srd: *tough}
      - {id: bob, initiative: 19, srd: *tough}
      - {id: cy, initiative: 18}
      - {id: di, initiative: 17}
      - {id: ed, initiative: 16}
    encounter: [{id: red, template: adult-red-dragon, initiative: 10, orders: &byIntent {reactions: [{reaction_id: legendary-action, mode: never}]}}]
  steps:
    - &tooSoon {actor_id: red, intent: *pounce, refused: not_allowed}
    - &annWaits {actor_id: ann, intent: *pass}
    - {actor_id: red, intent: {intent_type: legendary_action, feature_id: fire-breath, target_id: ann}, refused: not_allowed}
    - {actor_id: red, intent: {intent_type: legendary_action, feature_id: tail-swipe, target_id: ann}, refused: unknown_content}
    - &redPounces {actor_id: red, intent: *pounce, dice: *rend}
    - *tooSoon
    - {actor_id: bob, intent: {intent_type: dodge}, view: {current_actor_id: bob}}
    - &bobWaits {actor_id: bob, intent: *pass}
    - {actor_id: cy, intent: {intent_type: dodge}}
    - *tooSoon
    - &cyWaits {actor_id: cy, intent: *pass}
    - *redPounces
    - &diWaits {actor_id: di, intent: *pass}
    - *redPounces
    - &edWaits {actor_id: ed, intent: *pass}
    - *tooSoon
    - {actor_id: red, intent: {intent_type: use_feature, feature_id: pounce, target_id: ann}, refused: not_allowed}
    - *redWaits
    - *tooSoon
  expect: {ann: {hp: 167}, red: {resources: {legendary-actions: 3}}}

- name: a fourth Legendary Action is refused
  start: *sent
  steps: [*annWaits, *redPounces, *bobWaits, *redPounces, *cyWaits, *redPounces, *diWaits, {actor_id: red, intent: *pounce, refused: no_resource_left}]

- name: a change of orders gives no second Legendary Action after one turn
  start:
    party: [{id: ann, initiative: 20, srd: *tough}]
    encounter: [{id: red, template: adult-red-dragon, initiative: 10, resources: *onlyPounce}, {id: k1, template: kobold-warrior, initiative: 19}]
  steps: [{actor_id: ann, intent: *pass, dice: *rend}, {actor_id: red, orders: *byIntent}, *tooSoon]

- name: a Legendary Action that is once a round comes back as the dragon's turn starts
  start: *sent
  steps:
    - *annWaits
    - &rays
      actor_id: red
      intent: &fieryRays {intent_type: legendary_action, feature_id: fiery-rays, target_id: ann}
      # An enemy within 5 feet gives the rays Disadvantage.
      dice: {d20: [2, 9, 1, 1, 1, 1], d6: [3, 4]}
      events: [{feature_used: {id: fiery-rays}}, {spell_cast: {id: scorching-ray, level: 2}}, {attack_rolled: {roll: {total: 14}}}]
    - *bobWaits
    - {actor_id: red, intent: *fieryRays, refused: no_resource_left, expect: {red: {resources: {legendary-actions: 2}}}}
    - *cyWaits
    - *diWaits
    - *edWaits
    - *redWaits
    - *annWaits
    - *rays
  expect: {ann: {hp: 186}}

- name: an Incapacitated dragon takes no Legendary Action, by orders or by intent
  start:
    party: [{id: ann, initiative: 20}, {id: bob, initiative: 19}, {id: cy, initiative: 18}]
    encounter: [{id: red, template: adult-red-dragon, initiative: 10, conditions: [stunned]}]
  steps:
    - {actor_id: ann, intent: *pass, no_events: [{type: feature_used}]}
    - {actor_id: red, orders: *byIntent}
    - *bobWaits
    - {actor_id: red, intent: *pounce, refused: incapacitated}
  expect: {red: {resources: {legendary-actions: 3}}}

- name: Pounce moves half of the dragon's best speed, provokes, and needs a target that it can then reach
  start:
    grid_scene: {width: 20, height: 5}
    party:
      - {id: ann, zone_id: "12,2", initiative: 20, srd: *tough}
      - {id: bob, zone_id: "13,2", initiative: 19, srd: *tough}
      - {id: cy, zone_id: "0,0", initiative: 18}
    encounter: [{id: red, template: adult-red-dragon, zone_id: "0,1", initiative: 10, orders: *byIntent}]
  steps:
    - *annWaits
    - {actor_id: red, intent: {intent_type: legendary_action, feature_id: pounce, target_id: bob}, refused: out_of_range}
    - {actor_id: red, intent: {intent_type: legendary_action, feature_id: pounce, target_id: ann, target_zone_id: "9,1"}, refused: not_enough_movement}
    - actor_id: red
      intent: {intent_type: legendary_action, feature_id: pounce, target_id: ann, target_zone_id: "8,1"}
      dice: {d20: [3, 2], d10: [1], d4: [1, 1]}
      events: [{attack_rolled: {actor_id: cy}}, {attack_rolled: {actor_id: red}}]
  expect: {red: {zone_id: "8,1"}, ann: {hp: 189}}
  view: {current_actor_id: bob, budget: {movement: 30, actions: 1}}

- name: Legendary Resistance is kept for saves that do more than damage, and runs out
  proves: [legendary-resistance]
  start: &resisting
    party: [{id: mage, initiative: 20, srd: &mage {class: wizard, level: 5, hp_max: 200, abilities: {int: 16}, spells: [sacred-flame, thunderwave, web, counterspell]}}]
    encounter: [{id: red, template: adult-red-dragon, initiative: 10, orders: *byIntent, resources: {legendary-resistance: 1}}]
  steps:
    - {actor_id: mage, intent: &flame {intent_type: cast_spell, spell_id: sacred-flame, target_id: red, end_turn: true}, dice: {d20: [7], d8: [4, 4]},
       expect: {red: {hp: 248, resources: {legendary-resistance: 1}}}}
    - *redWaits
    - actor_id: mage
      intent: &wave {intent_type: cast_spell, spell_id: thunderwave, target_id: red, end_turn: true}
      dice: &waveFails {d20: [6], d8: [5, 5]}
      events: [{save_rolled: {roll: {total: 13}, target_number: 14}}, {feature_used: {id: legendary-resistance}}, {damaged: {amount: 5}}]
      expect: {red: {reaction_used: false, resources: {legendary-resistance: 0}}}
    - *redWaits
    - {actor_id: mage, intent: *wave, dice: *waveFails}
  expect: {red: {hp: 233}}

- name: orders spend Legendary Resistance on every failed save, on none, or as asked
  start: *resisting
  steps:
    - {actor_id: red, orders: {reactions: [{reaction_id: legendary-action, mode: never}, {reaction_id: legendary-resistance, mode: always}]}}
    - {actor_id: mage, intent: *flame, dice: {d20: [7]}, expect: {red: {hp: 256, resources: {legendary-resistance: 0}}}}
    - {rewind: 0}
    - {actor_id: red, orders: {reactions: [{reaction_id: legendary-action, mode: never}, {reaction_id: legendary-resistance, mode: never}]}}
    - {actor_id: mage, intent: *wave, dice: *waveFails, expect: {red: {hp: 246, resources: {legendary-resistance: 1}}}}
    - {rewind: 0}
    - {actor_id: red, orders: {reactions: [{reaction_id: legendary-action, mode: never}, {reaction_id: legendary-resistance, mode: ask}]}}
    - {actor_id: mage, intent: *wave, dice: {d20: [6]}, view: {prompt: {actor_id: red, trigger: test_fails}}}
    - {actor_id: red, answer: legendary-resistance, dice: {d8: [5, 5]}}
  expect: {red: {hp: 251, resources: {legendary-resistance: 0}}}

- name: Legendary Resistance passes a repeated save, even for one who is Paralyzed
  start:
    party: [{id: ann, initiative: 5}]
    encounter: [{id: red, template: adult-red-dragon, initiative: 10, orders: *byIntent}]
  steps:
    - {gm: [{add_effect: {effect_id: silver-dragon-wyrmling-paralyzing-breath-2, target_id: red, dc: 13}}], dice: {d20: [1]},
       events: [{condition_added: {condition: paralyzed}}, {save_rolled: {roll: {total: 8}}}, {feature_used: {id: legendary-resistance}}]}
  expect: {red: {conditions: [], resources: {legendary-resistance: 2}}}

- name: a lair adds one of each legendary use and raises the XP, for those who have a lair
  start:
    environment: [lair]
    party: [{id: ann, initiative: 20}]
    encounter: [{id: red, template: adult-red-dragon, initiative: 10}, {id: horse, template: unicorn, initiative: 9}]
  steps:
    - gm: [{damage: {target_id: red, amount: 1}}]
      expect:
        red: {resources: {legendary-actions: 4, legendary-resistance: 4}, resource_maximums: {legendary-actions: 4}}
        horse: {resources: {legendary-actions: 3, legendary-resistance: 3}}
    - gm: [{damage: {target_id: red, amount: 255}}, {damage: {target_id: horse, amount: 97}}]
  view: {outcome: {xp: 21800}}

- name: outside its lair a dragon has its usual XP
  start:
    party: [{id: ann, initiative: 20}]
    encounter: [{id: red, template: adult-red-dragon, initiative: 10}]
  steps: [{gm: [{damage: {target_id: red, amount: 256}}]}]
  view: {outcome: {xp: 18000}}

- name: Magic Resistance gives Advantage against a spell, and not against a breath
  proves: [magic-resistance]
  start:
    party: [{id: mage, initiative: 20, srd: *mage}, {id: pup, template: red-dragon-wyrmling, initiative: 15}]
    encounter: [{id: red, template: deva, initiative: 10}]
  steps:
    - {actor_id: mage, intent: *flame, dice: {d20: [2, 10]}, events: [{save_rolled: {success: true, roll: {total: 14, advantage: [magic-resistance]}}}]}
    - {actor_id: pup, intent: {intent_type: use_feature, feature_id: fire-breath, target_id: red}, dice: {d20: [8, 8], d6: [2, 2, 2, 2, 2, 2, 2]},
       events: [{save_rolled: {actor_id: red, success: false, roll: {total: 12, advantage: []}}}]}
  expect: {red: {hp: 215}}

- name: a spell list has spells at will and by the day, at their listed levels, with the listed DC and attack bonus
  start:
    grid_scene: {width: 30, height: 5}
    party: [{id: ann, zone_id: "20,2", initiative: 5, srd: *tough}]
    encounter: [{id: red, template: ancient-red-dragon, zone_id: "0,0", initiative: 10, orders: *byIntent}]
  steps:
    - {actor_id: red, intent: {intent_type: cast_spell, spell_id: fireball, slot_level: 7, target_id: ann}, refused: no_resource_left}
    - {actor_id: red, intent: {intent_type: cast_spell, spell_id: shield}, refused: unknown_content}
    - actor_id: red
      intent: &fireball {intent_type: cast_spell, spell_id: fireball, target_id: ann, end_turn: true}
      dice: {d20: [20], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
      events: [{spell_cast: {id: fireball, level: 6}}, {save_rolled: {target_number: 23, success: false}}]
      expect: {ann: {hp: 189}, red: {resources: {fireball: 0, scrying: 1}}}
    - *annWaits
    - {actor_id: red, intent: *fireball, refused: no_resource_left}
    - &fourRays
      actor_id: red
      intent: {intent_type: cast_spell, spell_id: scorching-ray, target_id: ann, end_turn: true}
      dice: {d20: [2, 1, 1, 1], d6: [1, 2]}
      events: [{spell_cast: {level: 3}}, {attack_rolled: {roll: {total: 17}}}]
    - *annWaits
    - *fourRays
  expect: {ann: {hp: 183}}

- name: a narrative spell spends its action and its use, and asks the GM
  start:
    house_rules: {waive_casting_times: true}
    party: [{id: ann, initiative: 5}]
    encounter: [{id: angel, template: deva, initiative: 10}]
  steps:
    - actor_id: angel
      intent: {intent_type: cast_spell, spell_id: commune}
      events: [{spell_cast: {id: commune}}, {ruling_requested: {ruling: {actor_id: angel, kind: narrative, text: Commune}}}]
  expect: {angel: {resources: {commune: 0}, unenforced: []}}
  view: {budget: {actions: 0, attacks: 0}}

- name: Counterspell stops a monster's spell, in a Legendary Action too, but not one that is cast with no components
  start:
    house_rules: {waive_casting_times: true}
    party: [{id: mage, initiative: 20, orders: {reactions: [{reaction_id: counterspell}]}, srd: *mage}]
    encounter:
      - {id: snake, template: couatl, initiative: 15}
      - {id: angel, template: deva, initiative: 14}
      - {id: red, template: adult-red-dragon, initiative: 10, orders: {reactions: [{reaction_id: legendary-action, mode: never}]}, resources: {legendary-resistance: 0}}
  steps:
    - {actor_id: mage, intent: *pass}
    - {actor_id: snake, intent: {intent_type: use_feature, feature_id: divine-aid, spell_id: bless, target_id: snake}, events: [{effect_started: {effect: {effect_id: bless}}}]}
    - {actor_id: snake, intent: {intent_type: cast_spell, spell_id: dream, end_turn: true}, expect: {mage: {reaction_used: false}}}
    - {actor_id: angel, intent: {intent_type: cast_spell, spell_id: commune}, dice: {d20: [2, 9]},
       events: [{spell_countered: {spell_id: commune}}], no_events: [{type: ruling_requested}], expect: {angel: {resources: {commune: 0}}}}
    - {rewind: 1}
    - {actor_id: red, intent: {intent_type: legendary_action, feature_id: fiery-rays, target_id: mage}, dice: {d20: [6]}, events: [{spell_countered: {spell_id: scorching-ray}}]}
  expect: {mage: {hp: 200}, red: {resources: {legendary-actions: 2}}}

- name: a Multiattack gives one attack's place to its spell, first or later, and to no other
  start:
    party: [{id: ann, initiative: 5, srd: *tough}]
    encounter: [{id: red, template: adult-red-dragon, initiative: 10}]
  steps:
    - &claws {actor_id: red, intent: &atAnn {intent_type: attack, weapon_id: rend, target_id: ann}, dice: {d20: [1]}}
    - {actor_id: red, intent: *fireball, refused: no_action_left}
    - {actor_id: red, intent: {intent_type: use_feature, feature_id: fire-breath, target_id: ann}, refused: no_action_left}
    - &casts {actor_id: red, intent: &ray {intent_type: cast_spell, spell_id: scorching-ray, target_id: ann}, dice: {d20: [1, 1, 1, 1, 1, 1]}}
    - {actor_id: red, intent: *ray, refused: no_action_left, view: {budget: {attacks: 1}}}
    - *claws
    - &spent {actor_id: red, intent: *atAnn, refused: no_action_left}
    - {rewind: 0}
    - *casts
    - *claws
    - *claws
    - *spent

- name: a Multiattack holds its breath or its spell, and not both
  start:
    party: [{id: ann, initiative: 5, srd: {hp_max: 200, abilities: {con: 20}}}]
    encounter: [{id: red, template: adult-brass-dragon, initiative: 10}]
  steps:
    - &breathes {actor_id: red, intent: &sleep {intent_type: use_feature, feature_id: sleep-breath, target_id: ann}, dice: {d20: [13]}}
    - {actor_id: red, intent: *ray, refused: no_action_left}
    - {actor_id: red, intent: *sleep, refused: no_action_left}
    - *claws
    - *claws
    - *spent

- name: a Young Brass Dragon gives two attacks for its Sleep Breath
  start:
    party: [{id: ann, initiative: 5, srd: {hp_max: 200, abilities: {con: 20}}}]
    encounter: [{id: red, template: young-brass-dragon, initiative: 10}]
  steps: [*claws, *breathes, *spent, {rewind: 0}, *claws, *claws, {actor_id: red, intent: *sleep, refused: no_action_left}, *claws, *spent]

- name: a wyrmling's breath is its whole action
  start:
    party: [{id: ann, initiative: 5, srd: *tough}]
    encounter: [{id: red, template: bronze-dragon-wyrmling, initiative: 10}]
  steps:
    - {actor_id: red, intent: &repel {intent_type: use_feature, feature_id: repulsion-breath, target_id: ann}, dice: {d20: [12]}}
    - *spent
    - {rewind: 0}
    - *claws
    - {actor_id: red, intent: *repel, refused: no_action_left}
