- name: an Ankheg has Advantage against the one that it holds
  defs:
    - &ann {id: ann, initiative: 10, srd: {hp_max: 200}}
    - &bob {id: bob, initiative: 5, srd: {hp_max: 200}}
    - &mage {id: mage, initiative: 30, srd: {class: wizard, level: 5, hp_max: 200, spells: [magic-missile, fire-bolt, sacred-flame, fog-cloud]}}
    - &map {width: 24, height: 8}
    - &pass {intent_type: pass}
    - &bite {intent_type: attack, weapon_id: bite, target_id: ann}
    - &it-waits {actor_id: it, intent: *pass}
    - &ann-waits {actor_id: ann, intent: *pass}
    - &bob-waits {actor_id: bob, intent: *pass}
    - &tame {reactions: [{reaction_id: legendary-action, mode: never}]}
  start: {party: [*ann], encounter: [{id: it, template: ankheg, initiative: 20}]}
  steps:
    - {actor_id: it, intent: {<<: *bite, end_turn: true}, dice: {d20: [5], d6: [1, 1, 1]}, expect: {ann: {hp: 194, conditions: [grappled]}}}
    - *ann-waits
    - {actor_id: it, intent: *bite, dice: {d20: [1, 5], d6: [1, 1, 1]}, expect: {ann: {hp: 188}}}

- name: a Basilisk's gaze restrains, and a second failure petrifies
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "3,3"}, {<<: *bob, zone_id: "5,3"}, {id: cy, zone_id: "6,3", initiative: 1}]
    encounter: [{id: it, template: basilisk, zone_id: "0,3", initiative: 20}]
  steps:
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: petrifying-gaze, target_id: bob}
      dice: {d20: [11, 11, 12]}
      expect: {ann: {conditions: [restrained]}, bob: {conditions: [restrained]}, cy: {conditions: []}}
      events: [{budget_changed: {budget: {actions: 1}}}]
    - *it-waits
    - {<<: *ann-waits, dice: {d20: [11]}}
    - {<<: *bob-waits, dice: {d20: [12]}}
  expect: {ann: {conditions: [petrified]}, bob: {conditions: []}}

- name: a Cockatrice's victim saves again on its next turn, not the one that it is bitten in
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "1,0", initiative: 30}, {<<: *bob, zone_id: "9,0"}]
    encounter: [{id: it, template: cockatrice, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,0"}, dice: {d20: [7, 10], d4: [1]}, expect: {ann: {zone_id: "1,0"}}}
    - {<<: *ann-waits, expect: {ann: {conditions: [restrained]}}}
    - *it-waits
    - *bob-waits
    - {<<: *ann-waits, dice: {d20: [10]}, view: {effects: [{effect_id: cockatrice-petrified, ends: {round: 14401}}]}}
    - {rewind: 4}
    - {gm: [{remove_condition: {target_id: ann, condition: restrained}}]}
    - {<<: *ann-waits, expect: {ann: {conditions: []}}}

- name: a Bulette comes down on those in its new space
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "4,2"}, {<<: *bob, zone_id: "4,3"}, {id: big, zone_id: "0,5", initiative: 1, srd: {size: huge}}]
    encounter: [{id: it, template: bulette, zone_id: "0,2", initiative: 20}]
  steps:
    - {actor_id: it, intent: &leap {intent_type: use_feature, feature_id: deadly-leap, target_zone_id: "1,2"}, refused: invalid_target}
    - {actor_id: it, intent: {<<: *leap, target_zone_id: "4,2"}, refused: not_enough_movement}
    - {actor_id: it, intent: {<<: *leap, target_zone_id: "0,4"}, refused: true}
    - actor_id: it
      intent: {<<: *leap, target_zone_id: "3,2"}
      dice: {d20: [14, 15], d12: [4, 5, 6]}
      events: [{moved: {actor_id: bob, manner: pushed}}, {moved: {actor_id: ann, manner: placed}}, {budget_changed: {budget: {movement: 35}}}]
  expect: {it: {zone_id: "3,2"}, ann: {hp: 185, conditions: [prone]}, bob: {hp: 193, conditions: [], zone_id: "5,4"}}

- name: with no map, a Bulette comes down on the one that it names
  start: {party: [*ann, *bob], encounter: [{id: it, template: bulette, initiative: 20}]}
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: deadly-leap, target_id: bob}, dice: {d20: [14], d12: [1, 1, 1]}}
  expect: {ann: {hp: 200}, bob: {hp: 197, conditions: [prone]}}

- name: a Bulette leaps 30 ft for 10 ft of its movement
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "9,0"}]
    encounter: [{id: it, template: bulette, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: leap, target_zone_id: "7,0"}, refused: not_enough_movement}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: leap, target_zone_id: "6,0"}, events: [{budget_changed: {budget: {movement: 30, actions: 1}}}]}

- name: a Chimera bites harder with Advantage, and breathes in place of its claw
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "2,0"}]
    encounter: [{id: it, template: chimera, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: *bite, dice: {d20: [3], d6: [1, 1]}, expect: {ann: {hp: 194}}}
    - {rewind: 0}
    - {actor_id: it, intent: {<<: *bite, weapon_id: ram}, dice: {d20: [3], d12: [1]}, expect: {ann: {hp: 195, conditions: [prone]}}}
    - {actor_id: it, intent: *bite, dice: {d20: [1, 3], d6: [1, 1, 1, 1]}, expect: {ann: {hp: 187}}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: fire-breath, target_id: ann}, dice: {d20: [14], d8: [1, 1, 1, 1, 1, 1, 1]}}
    - {actor_id: it, intent: {<<: *bite, weapon_id: claw}, refused: no_action_left}
  expect: {ann: {hp: 180}}

- name: a Death Dog poisons, and a later failure lowers the HP maximum
  start: {party: [*ann], encounter: [{id: it, template: death-dog, initiative: 20}]}
  steps:
    - {actor_id: it, intent: *bite, dice: {d20: [6, 11], d4: [1]}, expect: {ann: {hp_max: 200, conditions: [poisoned]}}}
    - {actor_id: it, intent: *bite, dice: {d20: [6, 11], d4: [1], d10: [9]}, expect: {ann: {hp: 191, hp_max: 191}}}

- name: a Doppelganger has Advantage in the first round, and frightens only those who see it
  start: {party: [*ann, {<<: *bob, conditions: [blinded]}], encounter: [{id: it, template: doppelganger, initiative: 20}]}
  steps:
    - {actor_id: it, intent: &slam {<<: *bite, weapon_id: slam}, dice: {d20: [1, 1]}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: unsettling-visage}, dice: {d20: [11]}, expect: {ann: {conditions: [frightened]}}}
    - {actor_id: it, intent: *slam, dice: {d20: [1, 1]}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: shape-shift, option: small-humanoid, end_turn: true}}
    - {<<: *ann-waits, dice: {d20: [12]}, expect: {ann: {conditions: []}}}
    - {<<: *bob-waits, dice: {d6: [5]}}
    - {actor_id: it, intent: *slam, dice: {d20: [1]}}

- name: a Drider casts Web as a Bonus Action at DC 14
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "8,2"}]
    encounter: [{id: it, template: drider, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: magic-of-the-spider-queen, spell_id: web, target_zone_id: "8,2"}}
    - {<<: *it-waits, dice: {d20: [13]}}
  expect: {ann: {conditions: [restrained]}, it: {resources: {magic-of-the-spider-queen: 0}}}

- name: an Ettercap reels in what it has webbed, until the web is cut
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "6,0", srd: {hp_max: 200, abilities: {str: 12}, equipment: [dagger]}}]
    encounter: [{id: it, template: ettercap, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: &reel {intent_type: use_feature, feature_id: reel, target_id: ann}, refused: invalid_target}
    - {actor_id: it, intent: {<<: *reel, feature_id: web-strand}, dice: {d20: [11]}}
    - {actor_id: it, intent: {<<: *reel, end_turn: true}, expect: {ann: {zone_id: "1,0", conditions: [restrained]}}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: unarmed-strike, effect: 1}, dice: {d20: [7, 7]}, view: {effects: [{amount: 0}]}}
    - {rewind: 3}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: dagger, effect: 1}, dice: {d20: [7, 7], d4: [4]}}
  expect: {ann: {conditions: []}}

- name: a Harpy's song draws Humanoids to it, until another's blow shakes them free
  start: &harpies
    grid_scene: *map
    party: [{<<: *ann, zone_id: "10,0"}, {<<: *bob, zone_id: "10,5"}, {id: pet, template: wolf, zone_id: "20,5", initiative: 1}]
    encounter: [{id: it, template: harpy, zone_id: "0,0", initiative: 20}, {id: other, template: harpy, zone_id: "0,5", initiative: 7}]
  steps:
    - &song
      actor_id: it
      intent: {intent_type: use_feature, feature_id: luring-song}
      dice: {d20: [10, 11]}
      expect: {ann: {conditions: [charmed, incapacitated]}, bob: {conditions: []}}
    - {<<: *it-waits, events: [{moved: {actor_id: ann, cost: 30}}]}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "6,0"}, refused: not_enough_movement}
    - {<<: *ann-waits, dice: {d20: [10]}}
    - {actor_id: other, intent: {intent_type: use_feature, feature_id: luring-song}, dice: {d20: [11]}, events: [{save_rolled: {actor_id: bob}}]}
    - {gm: [{damage: {target_id: ann, source_id: it, amount: 1}}]}
    - {gm: [{damage: {target_id: ann, source_id: other, amount: 1}}], dice: {d20: [11]}, expect: {ann: {conditions: []}}}
    - {actor_id: other, intent: *pass}
    - *bob-waits
    - {actor_id: pet, intent: *pass}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: luring-song}, no_events: [{type: save_rolled}]}

- name: a Harpy's song ends with its Concentration
  start: *harpies
  steps:
    - *song
    - {gm: [{damage: {target_id: it, amount: 1}}], dice: {d20: [8]}, expect: {ann: {conditions: []}}}

- name: a Hydra loses one head a turn to 25 damage, and grows two for each
  start: &hydra {party: [{<<: *ann, initiative: 30}, {<<: *bob, initiative: 25}], encounter: [{id: it, template: hydra, initiative: 20}]}
  steps:
    - {gm: [{damage: {target_id: it, amount: 24}}], expect: {it: {resources: {heads: 5}}}}
    - {gm: [{damage: {target_id: it, amount: 1}}], expect: {it: {resources: {heads: 4}}}}
    - {gm: [{damage: {target_id: it, amount: 25}}], expect: {it: {resources: {heads: 4}}}}
    - *ann-waits
    - &behead {gm: [{damage: {target_id: it, amount: 25}}]}
    - *bob-waits
    - &snap {actor_id: it, intent: *bite, dice: {d20: [1]}}
    - *snap
    - *snap
    - {actor_id: it, intent: *bite, refused: no_action_left}
    - {<<: *it-waits, expect: {it: {hp: 129, resources: {heads: 7, spare-opportunity-attacks: 6}}}}
    - *ann-waits
    - *bob-waits
    - {<<: *snap, events: [{budget_changed: {budget: {attacks: 6}}}]}
    - {<<: *it-waits, expect: {it: {hp: 129, resources: {heads: 7}}}}

- name: fire stops a Hydra's heads from growing, for that round only
  start: *hydra
  steps:
    - *behead
    - {gm: [{damage: {target_id: it, amount: 1, damage_type: fire}}]}
    - *ann-waits
    - *bob-waits
    - {<<: *it-waits, expect: {it: {hp: 158, resources: {heads: 4}}}}
    - *behead
    - *ann-waits
    - *bob-waits
    - {<<: *it-waits, expect: {it: {hp: 153, resources: {heads: 5}}}}

- name: a Hydra dies with its last head
  start: {party: [*ann], encounter: [{id: it, template: hydra, initiative: 1, resources: {heads: 1}}]}
  steps: [*behead]
  expect: {it: {dead: true}}

- name: a Hydra with two heads makes two Opportunity Attacks in a round
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "4,0"}, {<<: *bob, zone_id: "4,1"}, {id: cy, zone_id: "4,2", initiative: 1}]
    encounter: [{id: it, template: hydra, zone_id: "0,0", initiative: 20, resources: {heads: 2}}]
  steps:
    - *it-waits
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,0", end_turn: true}, dice: {d20: [1]}}
    - {actor_id: bob, intent: {intent_type: move, target_zone_id: "5,1", end_turn: true}, dice: {d20: [1]}}
    - {actor_id: cy, intent: {intent_type: move, target_zone_id: "5,2", end_turn: true}, expect: {it: {resources: {spare-opportunity-attacks: 1}}}}

- name: a Kraken holds two, and flings one at a third
  start: &kraken
    grid_scene: *map
    party: [{<<: *ann, zone_id: "9,0"}, {<<: *bob, zone_id: "6,3"}, {id: cy, zone_id: "15,6", initiative: 1, srd: {hp_max: 200, abilities: {dex: 20}}}]
    encounter: [{id: it, template: kraken, zone_id: "0,0", initiative: 20, orders: *tame}]
  steps:
    - &seize {actor_id: it, intent: {<<: *bite, weapon_id: tentacle}, dice: {d20: [2], d6: [1, 1, 1, 1]}}
    - {<<: *seize, intent: {<<: *bite, weapon_id: tentacle, target_id: bob}}
    - {actor_id: it, intent: &fling {intent_type: use_feature, feature_id: fling, target_id: ann, target_zone_id: "16,6"}, refused: out_of_range}
    - {actor_id: it, intent: {<<: *fling, target_zone_id: "9,6,10"}, refused: invalid_target}
    - {actor_id: it, intent: {<<: *fling, target_zone_id: "15,6"}, dice: {d20: [20, 20], d8: [1, 2, 3, 4]}, events: [{moved: {path: ["15,6"]}}, {moved: {manner: placed}}]}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: lightning-strike, target_id: cy}, refused: no_action_left}
  expect: {ann: {hp: 176, conditions: [prone]}, bob: {conditions: [grappled, restrained]}, cy: {hp: 195, zone_id: "15,6", conditions: []}}

- name: with no place named, a Kraken flings at the nearest other enemy
  start: *kraken
  steps:
    - *seize
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: fling, target_id: ann}, dice: {d20: [1, 1], d8: [1, 1, 1, 1]}}
  expect: {ann: {hp: 182}, bob: {hp: 196, conditions: [prone]}}

- name: a Kraken's bolt is its Lightning Strike, and its ink needs water
  start: *kraken
  steps:
    - *it-waits
    - *ann-waits
    - {actor_id: it, intent: &ink {intent_type: legendary_action, feature_id: toxic-ink, target_zone_id: "0,1"}, refused: not_allowed}
    - {actor_id: it, intent: {intent_type: legendary_action, feature_id: storm-bolt, target_id: ann}, dice: {d20: [1], d10: [1, 1, 1, 1, 1, 1]}}
  expect: {ann: {hp: 194}}

- name: a Kraken's ink blinds and poisons within 15 ft, once a round, and then it moves
  start: {<<: *kraken, environment: [underwater]}
  steps:
    - *it-waits
    - *ann-waits
    - {actor_id: it, intent: *ink, dice: {d20: [20]}, expect: {it: {zone_id: "0,1"}, ann: {conditions: []}, bob: {conditions: [blinded, poisoned]}}}
    - *bob-waits
    - {actor_id: it, intent: {<<: *ink, target_zone_id: "0,0"}, refused: no_resource_left}
    - {actor_id: cy, intent: *pass, expect: {bob: {conditions: [blinded, poisoned]}}}
    - {<<: *it-waits, expect: {bob: {conditions: []}}}

- name: a Medusa's rays do not mix with its claws
  start: {party: [*ann], encounter: [{id: it, template: medusa, initiative: 20}]}
  steps:
    - &ray {actor_id: it, intent: {<<: *bite, weapon_id: poison-ray}, dice: {d20: [1, 1]}}
    - {actor_id: it, intent: {<<: *bite, weapon_id: claw}, refused: no_action_left}
    - *ray
    - *ray

- name: a Merrow's harpoon pulls 15 ft, and its bite poisons until the end of its next turn
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "5,0"}]
    encounter: [{id: it, template: merrow, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: {<<: *bite, weapon_id: harpoon}, dice: {d20: [4], d6: [1, 1]}, expect: {ann: {hp: 194, zone_id: "2,0"}}}
    - {actor_id: it, intent: {<<: *bite, end_turn: true}, dice: {d20: [4], d4: [1]}}
    - {<<: *ann-waits, expect: {ann: {conditions: [poisoned]}}}
    - {<<: *it-waits, expect: {ann: {conditions: []}}}

- name: a Mimic's grip is escaped with Disadvantage, and it bites harder what it holds
  start: &mimic {party: [*ann, {<<: *bob, srd: {equipment: [mace]}}], encounter: [{id: it, template: mimic, initiative: 20}]}
  steps:
    - {actor_id: it, intent: {<<: *bite, weapon_id: pseudopod, end_turn: true}, dice: {d20: [5], d8: [1, 1]}, expect: {ann: {hp: 195}}}
    - {actor_id: ann, intent: {intent_type: escape_grapple, end_turn: true}, dice: {d20: [20, 12]}, expect: {ann: {conditions: [grappled]}}}
    - *bob-waits
    - {actor_id: it, intent: *bite, dice: {d20: [1, 5], d8: [1, 2, 4]}, events: [{damaged: {parts: [{amount: 6}, {damage_type: acid, amount: 4}]}}]}

- name: a fist sticks to a Mimic in object form
  start: *mimic
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: shape-shift, end_turn: true}}
    - {actor_id: ann, intent: &punch {intent_type: attack, target_id: it, end_turn: true}, dice: {d20: [10]}, expect: {ann: {conditions: [grappled]}}}
    - {actor_id: bob, intent: *punch, dice: {d20: [10], d6: [1]}, expect: {bob: {conditions: []}}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: shape-shift, option: true-form, end_turn: true}}
    - {actor_id: ann, intent: *punch, dice: {d20: [10]}, expect: {ann: {conditions: []}}}

- name: a Minotaur's gore adds 3d6 and fells after 10 ft, and must recharge
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "4,0"}]
    encounter: [{id: it, template: minotaur-of-baphomet, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "2,0"}}
    - {actor_id: it, intent: &gore {<<: *bite, weapon_id: gore, end_turn: true}, dice: {d20: [4], d6: [1, 1, 1, 1, 2, 2, 2]}}
    - {<<: *ann-waits, dice: {d6: [4]}}
    - {actor_id: it, intent: *gore, refused: no_resource_left}
  expect: {ann: {hp: 186, conditions: [prone]}}

- name: a Phase Spider's bite leaves the one that it drops Stable and Paralyzed, but a second does not
  start: {party: [{<<: *ann, hp: 6}, *bob], encounter: [{id: it, template: phase-spider, initiative: 20}]}
  steps:
    - actor_id: it
      intent: *bite
      dice: {d20: [5], d10: [1], d8: [1, 1]}
      expect: {ann: {death_saves: {stable: true}, conditions: [paralyzed, poisoned, prone, unconscious]}}
    - {actor_id: it, intent: *bite, dice: {d20: [5, 5], d10: [1, 1], d8: [1, 1, 1, 1]}, expect: {ann: {death_saves: {stable: false, failures: 2}}}}

- name: a Phase Spider is out of reach until it comes back
  start: {party: [*ann], encounter: [{id: it, template: phase-spider, initiative: 20}]}
  steps:
    - &jaunt {actor_id: it, intent: {intent_type: use_feature, feature_id: ethereal-jaunt}}
    - {actor_id: it, intent: *bite, refused: invalid_target}
    - *it-waits
    - {actor_id: ann, intent: *punch, refused: invalid_target}
    - *ann-waits
    - *jaunt
    - {actor_id: it, intent: *bite, dice: {d20: [5], d10: [1], d8: [1, 1]}, expect: {ann: {hp: 194, conditions: []}}}

- name: a Roc swoops up with its prey, and drops it
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "4,0"}, {<<: *bob, zone_id: "4,3"}]
    encounter: [{id: it, template: roc, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: &swoop {intent_type: use_feature, feature_id: swoop, target_zone_id: "0,0,60"}, refused: not_allowed}
    - {actor_id: it, intent: {<<: *bite, weapon_id: talons}, dice: {d20: [2], d6: [1, 1, 1, 1]}, expect: {ann: {hp: 187, conditions: [grappled, restrained]}}}
    - {actor_id: it, intent: {<<: *swoop, target_zone_id: "0,0,65"}, refused: not_enough_movement}
    - {actor_id: it, intent: *swoop, dice: {d6: [1, 1, 1, 1, 1]}} # the prey hangs 5 ft below
  expect: {it: {altitude: 60}, ann: {hp: 182, altitude: 0, conditions: [prone]}, bob: {reaction_used: false}}

- name: a Rust Monster corrodes metal only, twice in its turn and again when it is hit
  start:
    party:
      - {<<: *ann, srd: {class: fighter, equipment: [mace, chain-mail]}}
      - {<<: *bob, srd: {class: fighter, equipment: [club, hide-armor]}}
    encounter: [{id: it, template: rust-monster, initiative: 20}]
  steps:
    - {actor_id: it, intent: &feel {intent_type: use_feature, feature_id: antennae, target_id: bob}, refused: invalid_target}
    - {actor_id: it, intent: {<<: *feel, target_id: ann}, dice: {d20: [10]}, expect: {ann: {ac: 15}}}
    - {actor_id: it, intent: {<<: *feel, target_id: ann, option: weapon}, dice: {d20: [10]}, expect: {ann: {ac: 15}}}
    - {actor_id: it, intent: {<<: *feel, target_id: ann}, refused: no_action_left}
    - {actor_id: it, intent: {<<: *bite, end_turn: true}, dice: {d20: [1]}}
    - {actor_id: ann, intent: *punch, dice: {d20: [13, 10], d6: [1]}, events: [{attack_rolled: {roll: {total: 14}}}, {type: reacted}]}
  expect: {ann: {ac: 14}, it: {hp: 32}}

- name: a Stirge clings, drains and rides along, until it is pulled off or lets go
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "1,0"}, {<<: *bob, zone_id: "5,1"}]
    encounter: [{id: it, template: stirge, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: &sting {<<: *bite, weapon_id: proboscis, end_turn: true}, dice: {d20: [5], d6: [1]}, expect: {ann: {hp: 196}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,0", end_turn: true}, expect: {it: {zone_id: "5,0"}}}
    - {<<: *bob-waits, dice: {d4: [2, 3]}, expect: {ann: {hp: 191}}}
    - {actor_id: it, intent: *sting, refused: not_allowed}
    - {actor_id: it, intent: {intent_type: dismiss, effect: 1}, view: {effects: []}, events: [{budget_changed: {budget: {movement: 35}}}]}
    - {rewind: 3}
    - *it-waits
    - *ann-waits
    - {actor_id: bob, intent: {intent_type: escape, target_id: ann}, view: {effects: []}}

- name: a Tarrasque's carapace turns darts and bolts aside, and on a 6 back
  start: &tarrasque
    grid_scene: *map
    party: [{<<: *mage, zone_id: "15,0"}, {<<: *ann, zone_id: "6,5", srd: {size: large, hp_max: 200}}, {<<: *bob, zone_id: "23,0"}]
    encounter: [{id: it, template: tarrasque, zone_id: "0,0", initiative: 1, orders: *tame}]
  steps:
    - {actor_id: mage, intent: &darts {intent_type: cast_spell, spell_id: magic-missile, target_id: it}, dice: {d6: [5]}, no_events: [{type: damaged}]}
    - {rewind: 0}
    - {actor_id: mage, intent: *darts, dice: {d6: [6], d4: [1, 2, 3]}, expect: {mage: {hp: 191}, it: {hp: 697}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *darts, spell_id: fire-bolt}, dice: {d6: [6], d20: [7], d10: [4, 4]}, expect: {mage: {hp: 192}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *darts, spell_id: sacred-flame}, dice: {d20: [1, 1], d8: [1, 1]}, expect: {it: {hp: 695}}}

- name: a Tarrasque's tread breaks Concentration within 60 ft, and fells those of Medium size
  start: *tarrasque
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fog-cloud, target_zone_id: "23,7", end_turn: true}}
    - {actor_id: it, intent: {intent_type: legendary_action, feature_id: world-shaking-movement, target_zone_id: "1,0"}, view: {effects: []}}
    - *ann-waits
    - {actor_id: it, intent: {intent_type: legendary_action, feature_id: onslaught, weapon_id: tail, target_id: mage}, dice: {d20: [1, 1]}}
  expect: {mage: {conditions: [prone]}, ann: {conditions: []}, bob: {conditions: []}}

- name: a Tarrasque's bellow deafens and frightens until the end of the target's next turn
  start:
    grid_scene: *map
    party: [{<<: *ann, zone_id: "20,2"}]
    encounter: [{id: it, template: tarrasque, zone_id: "0,0", initiative: 20, orders: *tame}]
  steps:
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: thunderous-bellow, target_id: ann, end_turn: true}
      dice: {d20: [20], d12: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
      expect: {ann: {hp: 188, conditions: [deafened, frightened]}}
    - {<<: *ann-waits, dice: {d6: [1]}, expect: {ann: {conditions: []}}}

- name: one that cannot be Poisoned is not Paralyzed by a Phase Spider
  start:
    party: [{id: ann, template: skeleton, initiative: 10, hp: 4, at_zero_hp: death_saves}, *bob]
    encounter: [{id: it, template: phase-spider, initiative: 20}]
  steps:
    - {actor_id: it, intent: *bite, dice: {d20: [9], d10: [1], d8: [1, 1]}}
  expect: {ann: {death_saves: {stable: true}, conditions: [prone, unconscious]}}
