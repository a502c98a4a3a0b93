- name: a Boar's charge needs 20 feet straight at a target that is small enough
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "5,1", initiative: 5, srd: {hp_max: 100}}, {id: big, zone_id: "5,4", initiative: 4, srd: {hp_max: 100, size: large}}]
    encounter: [{id: boar, template: boar, zone_id: "0,1", initiative: 20}]
  steps:
    - {actor_id: boar, intent: {intent_type: move, target_zone_id: "4,1"}}
    - actor_id: boar
      intent: {intent_type: attack, weapon_id: gore, target_id: ann}
      dice: {d20: [7], d6: [2, 3]}
      expect: {ann: {hp: 94, conditions: [prone]}}
    - {rewind: 0}
    - {gm: [{move: {target_id: boar, zone_id: "1,1"}}]}
    - {actor_id: boar, intent: {intent_type: move, target_zone_id: "4,1"}}
    - actor_id: boar
      intent: {intent_type: attack, weapon_id: gore, target_id: ann}
      dice: {d20: [7], d6: [2]}
      expect: {ann: {hp: 97, conditions: []}}
    - {rewind: 0}
    - {actor_id: boar, intent: {intent_type: move, target_zone_id: "4,4"}}
    - actor_id: boar
      intent: {intent_type: attack, weapon_id: gore, target_id: big}
      dice: {d20: [7], d6: [2]}
      expect: {big: {hp: 97, conditions: []}}
    - {rewind: 0}
    # A step aside breaks the run, and so does the end of the turn.
    - {actor_id: boar, intent: {intent_type: move, path: ["1,1", "2,1", "2,0", "3,0", "4,0"]}}
    - actor_id: boar
      intent: {intent_type: attack, weapon_id: gore, target_id: ann}
      dice: {d20: [7], d6: [2]}
      expect: {ann: {hp: 97, conditions: []}}
    - {rewind: 0}
    - {actor_id: boar, intent: {intent_type: move, target_zone_id: "4,1", end_turn: true}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: big, intent: {intent_type: pass}}
    - actor_id: boar
      intent: {intent_type: attack, weapon_id: gore, target_id: ann}
      dice: {d20: [7], d6: [2]}
      expect: {ann: {hp: 97, conditions: []}}

- name: a charge counts for the first attack only, and its dice double on a Critical Hit
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "7,1", initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: horns, template: triceratops, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: horns, intent: {intent_type: move, target_zone_id: "4,0"}}
    - actor_id: horns
      intent: {intent_type: attack, weapon_id: gore, target_id: ann}
      dice: {d20: [20], d12: [1, 2, 3, 4], d8: [1, 1, 2, 2]}
      expect: {ann: {hp: 78, conditions: [prone]}}
    - {actor_id: horns, intent: {intent_type: attack, weapon_id: gore, target_id: ann}, dice: {d20: [1, 2], d12: [1, 1]}, expect: {ann: {hp: 70}}}

- name: on zones, crossing 20 feet to the target's zone is a charge
  start:
    scene_zones:
      zones: [{id: far}, {id: near}, {id: camp}]
      edges: [{from: far, to: camp, distance: 20}, {from: near, to: camp, distance: 15}]
    party: [{id: ann, zone_id: camp, initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: g1, template: goat, zone_id: far, initiative: 20}, {id: g2, template: goat, zone_id: near, initiative: 19}]
  steps:
    - {actor_id: g1, intent: {intent_type: move, target_zone_id: "camp"}}
    - actor_id: g1
      intent: {intent_type: attack, weapon_id: ram, target_id: ann, end_turn: true}
      dice: {d20: [8], d4: [4]}
      expect: {ann: {hp: 96}}
    - {actor_id: g2, intent: {intent_type: move, target_zone_id: "camp"}}
    - {actor_id: g2, intent: {intent_type: attack, weapon_id: ram, target_id: ann}, dice: {d20: [8]}, expect: {ann: {hp: 95}}}

- name: an Allosaurus that has run 30 feet fells its prey and bites it
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "8,1", initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: saur, template: allosaurus, zone_id: "0,1", initiative: 20}]
  steps:
    - {actor_id: saur, intent: {intent_type: move, target_zone_id: "6,1"}}
    - actor_id: saur
      intent: {intent_type: attack, weapon_id: claws, target_id: ann}
      dice: {d20: [4, 1, 4], d8: [3], d10: [5, 6]}
      expect: {ann: {hp: 78, conditions: [prone]}}
    - {actor_id: saur, intent: {intent_type: attack, weapon_id: bite, target_id: ann}, refused: no_action_left}
    - {rewind: 0}
    - {gm: [{move: {target_id: saur, zone_id: "1,1"}}]}
    - {actor_id: saur, intent: {intent_type: move, target_zone_id: "6,1"}}
    - actor_id: saur
      intent: {intent_type: attack, weapon_id: claws, target_id: ann}
      dice: {d20: [4], d8: [3]}
      expect: {ann: {hp: 93, conditions: []}}

- name: an Elephant tramples only the Prone, as a Bonus Action
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "7,1", initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: bull, template: elephant, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: bull, intent: {intent_type: move, target_zone_id: "4,0"}}
    - {actor_id: bull, intent: {intent_type: use_feature, feature_id: trample, target_id: ann}, refused: invalid_target}
    - actor_id: bull
      intent: {intent_type: attack, weapon_id: gore, target_id: ann}
      dice: {d20: [2], d8: [1, 1]}
      expect: {ann: {hp: 92, conditions: [prone]}}
    - actor_id: bull
      intent: {intent_type: use_feature, feature_id: trample, target_id: ann}
      dice: {d20: [15], d10: [4, 5]}
      expect: {ann: {hp: 77}}
    - {actor_id: bull, intent: {intent_type: use_feature, feature_id: trample, target_id: ann}, refused: no_action_left}
    - {rewind: 3}
    - actor_id: bull
      intent: {intent_type: use_feature, feature_id: trample, target_id: ann}
      dice: {d20: [16], d10: [4, 5]}
      expect: {ann: {hp: 85}}

- name: a Boar has Advantage once it is Bloodied
  start:
    party: [{id: ann, initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: b1, template: boar, initiative: 20, hp: 7}, {id: b2, template: boar, initiative: 19, hp: 6}]
  steps:
    - {actor_id: b1, intent: {intent_type: attack, weapon_id: gore, target_id: ann, end_turn: true}, dice: {d20: [6]}}
    - {actor_id: b2, intent: {intent_type: attack, weapon_id: gore, target_id: ann}, dice: {d20: [6, 7], d6: [1]}, expect: {ann: {hp: 98}}}

- name: a Blood Hawk's die grows against the Bloodied
  start:
    party: [{id: ann, initiative: 5, hp: 51, srd: {hp_max: 100}}]
    encounter: [{id: hawk, template: blood-hawk, initiative: 20}]
  steps:
    - actor_id: hawk
      intent: {intent_type: attack, weapon_id: beak, target_id: ann, end_turn: true}
      dice: {d20: [6], d4: [1]}
      expect: {ann: {hp: 48}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: hawk, intent: {intent_type: attack, weapon_id: beak, target_id: ann}, dice: {d20: [6], d8: [8]}, expect: {ann: {hp: 38}}}

- name: a Giant Centipede's poison ends as its next turn starts
  start:
    party: [{id: ann, initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: bug, template: giant-centipede, initiative: 20}]
  steps:
    - actor_id: bug
      intent: {intent_type: attack, weapon_id: bite, target_id: ann, end_turn: true}
      dice: {d20: [6], d4: [1]}
      expect: {ann: {hp: 97, conditions: [poisoned]}}
    - {actor_id: ann, intent: {intent_type: pass}, expect: {ann: {conditions: []}}}

- name: a Giant Constrictor Snake bites and constricts in one action, and holds at 10 feet but no farther
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "4,1", initiative: 5, srd: {hp_max: 100}}, {id: huge, zone_id: "0,3", initiative: 4, srd: {hp_max: 100, size: huge}}]
    encounter: [{id: snake, template: giant-constrictor-snake, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: snake, intent: {intent_type: use_feature, feature_id: constrict, target_id: huge}, refused: invalid_target}
    - actor_id: snake
      intent: {intent_type: use_feature, feature_id: constrict, target_id: ann}
      dice: {d20: [14]}
      expect: {ann: {hp: 100, conditions: []}}
    - {rewind: 0}
    - actor_id: snake
      intent: {intent_type: use_feature, feature_id: constrict, target_id: ann}
      dice: {d20: [13], d8: [2, 3]}
      expect: {ann: {hp: 91, conditions: [grappled], zone_id: "4,1"}}
    - {actor_id: snake, intent: {intent_type: use_feature, feature_id: constrict, target_id: ann}, refused: no_action_left}
    - actor_id: snake
      intent: {intent_type: attack, weapon_id: bite, target_id: ann, end_turn: true}
      dice: {d20: [4], d6: [1, 1]}
      expect: {ann: {hp: 85}}
    - {actor_id: ann, intent: &escape {intent_type: escape_grapple}, dice: {d20: [13]}, expect: {ann: {conditions: [grappled]}}}
    - {rewind: 6}
    - {actor_id: ann, intent: *escape, dice: {d20: [14]}, expect: {ann: {conditions: []}}}
    - {rewind: 6}
    - {gm: [{move: {target_id: ann, zone_id: "4,2"}}], expect: {ann: {conditions: [grappled]}}}
    - {gm: [{move: {target_id: ann, zone_id: "5,2"}}], expect: {ann: {conditions: []}}}

- name: a Giant Scorpion holds one in each claw, and lets the first go to claw a third
  start:
    party: [{id: ann, initiative: 5, srd: {hp_max: 100}}, {id: bob, initiative: 4, srd: {hp_max: 100}}, {id: cat, initiative: 3, srd: {hp_max: 100}}]
    encounter: [{id: it, template: giant-scorpion, initiative: 20}]
  steps:
    - {actor_id: it, intent: {intent_type: attack, weapon_id: claw, target_id: ann}, dice: {d20: [5], d6: [1]}}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: claw, target_id: bob}, dice: {d20: [5], d6: [1]}}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: claw, target_id: cat}, refused: no_action_left}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: sting, target_id: cat, end_turn: true}
      dice: {d20: [5], d8: [1], d10: [1, 1]}
      expect: {ann: &held {conditions: [grappled]}, bob: *held, cat: {hp: 94}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: bob, intent: {intent_type: pass}}
    - {actor_id: cat, intent: {intent_type: pass}}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: claw, target_id: bob}, dice: {d20: [5], d6: [1]}, expect: {ann: *held, bob: *held}}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: claw, target_id: cat}
      dice: {d20: [5], d6: [1]}
      expect: {ann: {conditions: []}, bob: *held, cat: *held}

- name: a Giant Crocodile's jaws restrain, its tail spares whom they hold, and it keeps them shut as another leaves
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "3,0", initiative: 5, srd: {hp_max: 100}}, {id: bob, zone_id: "3,2", initiative: 6, srd: {hp_max: 100}}]
    encounter: [{id: croc, template: giant-crocodile, zone_id: "0,0", initiative: 20}]
  steps:
    - actor_id: croc
      intent: {intent_type: attack, weapon_id: bite, target_id: ann}
      dice: {d20: [2], d10: [1, 1, 1]}
      expect: {ann: {hp: 92, conditions: [grappled, restrained]}}
    - {actor_id: croc, intent: {intent_type: attack, weapon_id: tail, target_id: ann}, refused: not_allowed}
    - {actor_id: croc, intent: {intent_type: pass}}
    - actor_id: bob
      intent: {intent_type: move, target_zone_id: "5,2"}
      dice: {d20: [2], d8: [1, 1, 1]}
      events: [{attack_rolled: {weapon_id: tail}}]
      expect: {bob: {hp: 92, conditions: [prone]}, ann: {conditions: [grappled, restrained]}}
    - {gm: [{add_condition: {target_id: croc, condition: stunned}}], expect: {ann: {conditions: []}}}

- name: a Crocodile drags its catch at half speed, and cannot hold a Large creature
  start:
    grid_scene: {width: 20, height: 10}
    party:
      - {id: ann, zone_id: "7,1", initiative: 5, srd: {hp_max: 100}}
      - {id: big, zone_id: "5,3", initiative: 4, orders: {reactions: [{reaction_id: opportunity-attack, mode: never}]}, srd: {hp_max: 100, size: large}}
    encounter: [{id: croc, template: crocodile, zone_id: "5,1", initiative: 20}]
  steps:
    - actor_id: croc
      intent: {intent_type: attack, weapon_id: bite, target_id: big}
      dice: {d20: [6], d8: [1]}
      expect: {big: {hp: 97, conditions: []}}
    - {rewind: 0}
    - {actor_id: croc, intent: {intent_type: attack, weapon_id: bite, target_id: ann}, dice: {d20: [6], d8: [1]}}
    - {actor_id: croc, intent: {intent_type: move, target_zone_id: "2,1"}, refused: not_enough_movement}
    - actor_id: croc
      intent: {intent_type: move, target_zone_id: "3,1"}
      events: [{moved: {actor_id: ann, manner: dragged}}]
      expect: {ann: {conditions: [grappled, restrained]}}

- name: a Giant Frog swallows only a Small creature that it holds, and brings it up after its next turn
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: imp, zone_id: "2,1", initiative: 5, srd: {hp_max: 100, size: small}}, {id: ann, zone_id: "1,2", initiative: 4, srd: {hp_max: 100}}]
    encounter: [{id: frog, template: giant-frog, zone_id: "1,1", initiative: 20}]
  steps:
    - {actor_id: frog, intent: {intent_type: use_feature, feature_id: swallow, target_id: imp}, refused: invalid_target}
    - {actor_id: frog, intent: {intent_type: attack, weapon_id: bite, target_id: ann, end_turn: true}, dice: {d20: [7], d6: [1]}}
    - {actor_id: imp, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: frog, intent: {intent_type: use_feature, feature_id: swallow, target_id: ann}, refused: invalid_target}
    - actor_id: frog
      intent: {intent_type: attack, weapon_id: bite, target_id: imp, end_turn: true}
      dice: {d20: [7], d6: [1]}
      expect: {imp: {hp: 97, conditions: [grappled]}, ann: {conditions: []}}
    - {actor_id: imp, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - actor_id: frog
      intent: {intent_type: use_feature, feature_id: swallow, target_id: imp, end_turn: true}
      expect: {imp: {hp: 97, zone_id: "1,1", conditions: [blinded, restrained]}}
    - {actor_id: imp, intent: {intent_type: attack, target_id: ann}, refused: invalid_target}
    - {actor_id: imp, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: imp}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: frog, intent: {intent_type: attack, weapon_id: bite, target_id: ann}, refused: not_allowed}
    - actor_id: frog
      intent: {intent_type: pass}
      dice: {d4: [2, 3]}
      expect: {imp: {hp: 92, conditions: [prone]}}
      events: [{moved: {actor_id: imp}}]
      view: {current_actor_id: imp}

- name: a Giant Toad digests at the end of each of its turns, carries its meal, and gives it up in death
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "2,0", initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: toad, template: giant-toad, zone_id: "0,0", initiative: 20}, {id: rat, template: rat, zone_id: "19,9", initiative: 1}]
  steps:
    - actor_id: toad
      intent: {intent_type: attack, weapon_id: bite, target_id: ann, end_turn: true}
      dice: {d20: [6], d6: [1], d4: [1, 1]}
      expect: {ann: {hp: 95}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: rat, intent: {intent_type: pass}}
    - {actor_id: toad, intent: {intent_type: use_feature, feature_id: swallow, target_id: ann}}
    - actor_id: toad
      intent: {intent_type: move, target_zone_id: "6,0", end_turn: true}
      dice: {d6: [1, 2, 3]}
      expect: {ann: {hp: 89, zone_id: "6,0", conditions: [blinded, restrained]}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: toad, end_turn: true}, dice: {d20: [9, 19]}, expect: {toad: {hp: 38}}}
    - {actor_id: rat, intent: {intent_type: pass}}
    - {actor_id: toad, intent: {intent_type: pass}, dice: {d6: [1, 1, 1]}, expect: {ann: {hp: 86}}}
    - {gm: [{damage: {target_id: toad, amount: 38}}], expect: {toad: {dead: true}, ann: {conditions: [blinded]}}}

- name: a Giant Ape's boulder fells those who fail, and recharges on a 6
  start:
    grid_scene: {width: 24, height: 10, dark_cells: ["9,9"]}
    party:
      - {id: ann, zone_id: "10,1", initiative: 5, srd: {hp_max: 100}}
      - {id: bob, zone_id: "11,1", initiative: 4, srd: {hp_max: 100}}
      - {id: huge, zone_id: "10,2", initiative: 3, srd: {hp_max: 100, size: huge}}
      - {id: far, zone_id: "12,1", initiative: 2, srd: {hp_max: 100}}
    encounter: [{id: ape, template: giant-ape, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: ape, intent: {intent_type: use_feature, feature_id: boulder-toss, target_zone_id: "21,1"}, refused: out_of_range}
    - {actor_id: ape, intent: {intent_type: use_feature, feature_id: boulder-toss, target_zone_id: "9,9"}, refused: invalid_target}
    - actor_id: ape
      intent: {intent_type: use_feature, feature_id: boulder-toss, target_zone_id: "10,1", end_turn: true}
      dice: {d20: [16, 17, 1], d6: [3, 3, 3, 3, 3, 3, 3]}
      expect: {ann: {hp: 79, conditions: [prone]}, bob: {hp: 90, conditions: []}, huge: {hp: 79, conditions: []}, far: {hp: 100}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: bob, intent: {intent_type: pass}}
    - {actor_id: huge, intent: {intent_type: pass}}
    - {actor_id: far, intent: {intent_type: pass}, dice: {d6: [5]}}
    - {actor_id: ape, intent: {intent_type: use_feature, feature_id: boulder-toss, target_zone_id: "10,1"}, refused: no_resource_left}

- name: a Giant Ape leaps 30 feet for 10 of its movement
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "19,9", initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: ape, template: giant-ape, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: ape, intent: {intent_type: use_feature, feature_id: leap, target_zone_id: "7,0"}, refused: not_enough_movement}
    - {actor_id: ape, intent: {intent_type: use_feature, feature_id: leap, target_zone_id: "6,0"}, expect: {ape: {zone_id: "6,0"}}}
    - {actor_id: ape, intent: {intent_type: move, target_zone_id: "13,0"}, refused: not_enough_movement}
    - {actor_id: ape, intent: {intent_type: move, target_zone_id: "12,0"}}

- name: an Ape's rock must recharge, and is no part of its Multiattack
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "5,0", initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: ape, template: ape, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: ape, intent: {intent_type: attack, weapon_id: rock, target_id: ann}, dice: {d20: [5], d6: [1, 2]}, expect: {ann: {hp: 94}}}
    - {actor_id: ape, intent: {intent_type: move, target_zone_id: "4,0"}}
    - {actor_id: ape, intent: {intent_type: attack, weapon_id: fist, target_id: ann}, refused: no_action_left}
    - {actor_id: ape, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d6: [5]}}
    - {actor_id: ape, intent: {intent_type: attack, weapon_id: rock, target_id: ann}, refused: no_resource_left}
    - {actor_id: ape, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d6: [6]}, expect: {ape: {resources: {rock: 1}}}}

- name: a Giant Fire Beetle lights the dark for 20 feet
  start:
    grid_scene: {width: 20, height: 10, light: dark}
    party: [{id: ann, zone_id: "10,0", initiative: 20, srd: {equipment: [shortbow], features: [extra-attack]}}]
    encounter:
      - {id: beetle, template: giant-fire-beetle, zone_id: "0,5", initiative: 5}
      - {id: lit, template: wolf, zone_id: "4,5", initiative: 4}
      - {id: unlit, template: wolf, zone_id: "5,8", initiative: 3}
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: shortbow, target_id: lit}, dice: {d20: [2]}}
    - actor_id: ann
      intent: {intent_type: attack, weapon_id: shortbow, target_id: unlit}
      dice: {d20: [2, 3]}
      events: [{attack_rolled: {roll: {disadvantage: [unseen_target]}}}]

- name: a Giant Hyena rampages once a day, after it hurts one who was already Bloodied
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "2,0", initiative: 5, hp: 51, srd: {hp_max: 100}}]
    encounter: [{id: it, template: giant-hyena, zone_id: "0,0", initiative: 20}]
  steps:
    - actor_id: it
      intent: {intent_type: attack, weapon_id: bite, target_id: ann, end_turn: true}
      dice: {d20: [5], d6: [1, 1]}
      expect: {ann: {hp: 46}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: bite, target_id: ann, end_turn: true}
      dice: {d20: [5, 5], d6: [1, 1, 2, 2]}
      expect: {ann: {hp: 34}, it: {resources: {rampage: 0}}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: bite, target_id: ann}, dice: {d20: [5], d6: [1, 1]}, expect: {ann: {hp: 29}}}

- name: a Giant Hyena that has felled its prey runs half its Speed to bite the next
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "2,3", initiative: 5, hp: 5, srd: {hp_max: 100}}, {id: bob, zone_id: "7,0", initiative: 4, srd: {hp_max: 100}}]
    encounter: [{id: it, template: giant-hyena, zone_id: "0,1", initiative: 20}]
  steps:
    - actor_id: it
      intent: {intent_type: attack, weapon_id: bite, target_id: ann}
      dice: {d20: [5, 5], d6: [1, 1, 2, 2]}
      expect: {ann: {hp: 0}, bob: {hp: 93}}
      events: [{moved: {actor_id: it}}]

- name: a Giant Spider's web holds until it is destroyed, and does not hold a spider
  start:
    grid_scene: {width: 20, height: 10}
    party:
      - {id: ann, zone_id: "12,0", initiative: 5, srd: {hp_max: 100, equipment: [dagger], features: [extra-attack]}}
      - {id: pet, template: spider, zone_id: "12,1", initiative: 4}
    encounter: [{id: it, template: giant-spider, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: web, target_id: ann}, dice: {d20: [13]}, expect: {ann: {conditions: []}}}
    - {rewind: 0}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: web, target_id: pet}, dice: {d20: [1]}, expect: {pet: {conditions: []}}}
    - {rewind: 0}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: web, target_id: ann, end_turn: true}
      dice: {d20: [12]}
      expect: {ann: {conditions: [restrained]}}
      view: {effects: [{id: 1}]}
    - {actor_id: ann, intent: {intent_type: escape}, refused: not_allowed}
    - actor_id: ann
      intent: &cut {intent_type: attack, weapon_id: dagger, effect: 1}
      dice: {d20: [8, 9], d4: [4]}
      expect: {ann: {conditions: [restrained]}}
    - {actor_id: ann, intent: *cut, dice: {d20: [8, 9], d4: [1]}, expect: {ann: {hp: 100, conditions: []}}}

- name: a spider crosses a Web freely, and finds one who hides in it
  start:
    grid_scene: {width: 20, height: 10, heavily_obscured_cells: ["6,6"]}
    party: [{id: ann, zone_id: "6,6", initiative: 5, srd: {hp_max: 100}}, {id: mage, zone_id: "19,9", initiative: 4, srd: {hp_max: 100}}]
    encounter: [{id: it, template: spider, zone_id: "0,4", initiative: 20}]
    active_effects:
      - {effect_id: hidden, target_id: ann, dc: 30}
      - {effect_id: web, source_id: mage, dc: 1, area: {origin_zone_id: "4,4"}}
  steps:
    - {actor_id: it, intent: {intent_type: pass}, dice: {d20: [10]}, expect: {ann: {hidden: true}}}
    - {rewind: 0}
    - actor_id: it
      intent: {intent_type: move, target_zone_id: "4,4", end_turn: true}
      dice: {d20: [10, 10]}
      expect: {ann: {hidden: false}, it: {conditions: []}}

- name: a Lion roars in place of one attack
  start:
    party: [{id: ann, initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: lion, template: lion, initiative: 20}]
  steps:
    - {actor_id: lion, intent: {intent_type: use_feature, feature_id: roar, target_id: ann}, dice: {d20: [11]}, expect: {ann: {conditions: []}}}
    - {actor_id: lion, intent: {intent_type: use_feature, feature_id: roar, target_id: ann}, refused: no_action_left}
    - {rewind: 0}
    - {actor_id: lion, intent: {intent_type: attack, weapon_id: rend, target_id: ann}, dice: {d20: [5], d8: [2]}}
    - actor_id: lion
      intent: {intent_type: use_feature, feature_id: roar, target_id: ann}
      dice: {d20: [10]}
      expect: {ann: {hp: 95, conditions: [frightened]}}
    - {actor_id: lion, intent: {intent_type: attack, weapon_id: rend, target_id: ann}, refused: no_action_left}
    - {actor_id: lion, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: pass}, expect: {ann: {conditions: []}}}

- name: Flyby and Agile provoke nothing, but a crawling Owl and an Eagle do
  proves: [flyby, agile]
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "5,5", initiative: 1, srd: {hp_max: 100}}]
    encounter:
      - {id: owl, template: owl, zone_id: "4,5", initiative: 20}
      - {id: deer, template: deer, zone_id: "6,5", initiative: 19}
      - {id: eagle, template: eagle, zone_id: "5,4", initiative: 18}
      - {id: wasp, template: giant-wasp, zone_id: "5,6", initiative: 17, conditions: [prone]}
  steps:
    - {actor_id: owl, intent: {intent_type: move, target_zone_id: "0,5,10", end_turn: true}, no_events: [{type: reacted}]}
    - {actor_id: deer, intent: {intent_type: move, target_zone_id: "9,5", end_turn: true}, no_events: [{type: reacted}]}
    - {actor_id: eagle, intent: {intent_type: move, target_zone_id: "5,0"}, dice: {d20: [10]}, expect: {eagle: {hp: 3}}}
    - {rewind: 2}
    - {actor_id: eagle, intent: {intent_type: pass}}
    - {actor_id: wasp, intent: {intent_type: move, target_zone_id: "5,7"}, dice: {d20: [2, 11]}, expect: {wasp: {hp: 21}}}

- name: a swarm shares spaces, cannot be healed or held, and bites for less when Bloodied
  proves: [swarm]
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "3,0", initiative: 5, srd: {hp_max: 100}}, {id: bob, zone_id: "4,0", initiative: 4, srd: {hp_max: 100}}]
    encounter: [{id: rats, template: swarm-of-rats, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: rats, intent: {intent_type: move, target_zone_id: "3,0"}}
    - actor_id: rats
      intent: {intent_type: attack, weapon_id: bites, target_id: ann, end_turn: true}
      dice: {d20: [8], d4: [2, 3]}
      expect: {ann: {hp: 95}, rats: {zone_id: "3,0", conditions: []}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,0", end_turn: true}, expect: {ann: {conditions: []}}}
    - {actor_id: bob, intent: {intent_type: move, target_zone_id: "3,0"}}
    - {actor_id: bob, intent: {intent_type: grapple, target_id: rats}, dice: {d20: [1]}, expect: {rats: {conditions: []}}}
    - {gm: [{damage: {target_id: rats, amount: 14, damage_type: slashing}}], expect: {rats: {hp: 7}}}
    - {gm: [{heal: {target_id: rats, amount: 5}}, {heal: {target_id: rats, amount: 5, temporary: true}}], expect: {rats: {hp: 7, temp_hp: 0}}}
    - {actor_id: bob, intent: {intent_type: pass}, expect: {bob: {conditions: []}}}
    - {actor_id: rats, intent: {intent_type: attack, weapon_id: bites, target_id: bob}, dice: {d20: [8], d4: [2]}, expect: {bob: {hp: 98}}}

- name: a Bloodied Swarm of Venomous Snakes keeps all its poison
  start:
    party: [{id: ann, initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: it, template: swarm-of-venomous-snakes, initiative: 20, hp: 18}]
  steps:
    - actor_id: it
      intent: {intent_type: attack, weapon_id: bites, target_id: ann}
      dice: {d20: [4], d4: [2], d6: [1, 2, 3]}
      events: [{damaged: {parts: [{damage_type: piercing, amount: 6}, {damage_type: poison, amount: 6}]}}]

- name: a Swarm of Ravens deafens and distracts one in its space
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "1,0", initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: it, template: swarm-of-ravens, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: cacophony, target_id: ann}, refused: out_of_range}
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "1,0"}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: cacophony, target_id: ann}, dice: {d20: [10]}, expect: {ann: {conditions: []}}}
    - {rewind: 2}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: cacophony, target_id: ann, end_turn: true}
      dice: {d20: [9]}
      expect: {ann: {conditions: [deafened]}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: it}, dice: {d20: [19, 2]}, events: [{attack_rolled: {hit: false}}]}
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d6: [6]}, expect: {ann: {conditions: []}, it: {resources: {cacophony: 1}}}}

- name: a Swarm of Insects flies only if that is its option
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "19,9", initiative: 5, srd: {hp_max: 100}}]
    encounter:
      - {id: ants, template: swarm-of-insects, zone_id: "0,0", initiative: 20}
      - {id: wasps, template: swarm-of-insects, option: fly, zone_id: "0,5", initiative: 19}
  steps:
    - {actor_id: ants, intent: {intent_type: move, target_zone_id: "0,0,10"}, refused: not_allowed}
    - {actor_id: ants, intent: {intent_type: pass}}
    - {actor_id: wasps, intent: {intent_type: move, target_zone_id: "0,5,25"}, refused: not_enough_movement}
    - {actor_id: wasps, intent: {intent_type: move, target_zone_id: "0,5,20"}, expect: {wasps: {altitude: 20}}}
