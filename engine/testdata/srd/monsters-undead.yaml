- name: a ghast's Stench poisons until the next turn, and one who passes is safe from it
  defs:
    - &hero {id: hero, initiative: 10, srd: {hp_max: 100, equipment: [dagger]}}
    - &end {intent_type: pass}
  start: {party: [*hero], encounter: [{id: it, template: ghast, initiative: 20}]}
  steps:
    - {actor_id: it, intent: *end, dice: {d20: [9]}, expect: {hero: {conditions: [poisoned]}}}
    - {actor_id: hero, intent: *end, expect: {hero: {conditions: [poisoned]}}}
    - {actor_id: it, intent: *end, dice: {d20: [10]}, expect: {hero: {conditions: []}}}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: *end, no_events: [{type: save_rolled}]}

- name: a ghast's claw paralyzes until the end of the target's turn
  start:
    grid_scene: {width: 6, height: 1}
    party: [{<<: *hero, zone_id: "0,0"}, {<<: *hero, id: friend, initiative: 5, zone_id: "5,0"}]
    encounter: [{id: it, template: ghast, initiative: 20, zone_id: "1,0"}]
  steps:
    - actor_id: it
      intent: {intent_type: attack, weapon_id: claw, target_id: hero}
      dice: {d20: [10, 9], d6: [1, 2]}
      expect: {hero: {hp: 94, conditions: [paralyzed]}}
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "2,0"}}
    - {actor_id: it, intent: *end, expect: {hero: {conditions: []}}, events: [{condition_removed: {condition: paralyzed}}]}

- name: a ghoul's claw spares the Undead, and one who passes
  start: {party: [*hero, {id: bones, template: skeleton, initiative: 5}], encounter: [{id: it, template: ghoul, initiative: 20}]}
  steps:
    - actor_id: it
      intent: {intent_type: attack, weapon_id: claw, target_id: bones, end_turn: true}
      dice: {d20: [10], d4: [1]}
      expect: {bones: {hp: 10, conditions: []}}
    - {actor_id: hero, intent: *end}
    - {actor_id: bones, intent: *end}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: claw, target_id: hero}
      dice: {d20: [10, 10], d4: [1]}
      expect: {hero: {hp: 97, conditions: []}}

- name: a specter goes through a wall and an enemy as through Difficult Terrain, which a zombie cannot
  start:
    grid_scene: {width: 12, height: 1, walls: [{from: "2,0", to: "2,1"}]}
    party: [{<<: *hero, zone_id: "3,0"}]
    encounter: [{id: it, template: specter, initiative: 20, zone_id: "1,0"}, {id: zed, template: zombie, initiative: 15, zone_id: "0,0"}]
  steps:
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "3,0"}, refused: cell_occupied}
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "4,0"}, view: {budget: {movement: 25}}}
    - {actor_id: it, intent: *end, expect: {it: {hp: 22}}}
    - {actor_id: zed, intent: {intent_type: move, target_zone_id: "2,0"}, refused: no_path}

- name: a specter that ends its turn in rock is hurt, and no attack passes in or out
  start:
    grid_scene: {width: 12, height: 1, blocked_cells: ["1,0:2,0"]}
    party: [{<<: *hero, zone_id: "3,0"}]
    encounter: [{id: it, template: specter, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "2,0"}, view: {budget: {movement: 30}}}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: life-drain, target_id: hero}, refused: invalid_target}
    - {actor_id: it, intent: *end, dice: {d10: [7]}, expect: {it: {hp: 15}}}
    - {actor_id: hero, intent: {intent_type: attack, weapon_id: dagger, target_id: it}, refused: invalid_target}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: {intent_type: move, path: ["1,0", "0,0"], end_turn: true}, expect: {it: {hp: 15, zone_id: "0,0"}}}

- name: a specter drains the Hit Point maximum, and has Disadvantage in sunlight
  start: {environment: [sunlight], party: [*hero], encounter: [{id: it, template: specter, initiative: 20}]}
  steps:
    - actor_id: it
      intent: {intent_type: attack, weapon_id: life-drain, target_id: hero}
      dice: {d20: [20, 6], d6: [3, 4]}
      expect: {hero: {hp: 93, hp_max: 93}}

- name: Horrific Visage hurts and frightens the living, and one who passes is safe from it
  start:
    party: [*hero, {<<: *hero, id: friend, initiative: 5}, {id: bones, template: skeleton, initiative: 1}]
    encounter: [{id: it, template: ghost, initiative: 20}]
  steps:
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: horrific-visage, end_turn: true}
      dice: {d20: [12, 13], d6: [1, 2]}
      expect: {hero: {hp: 94, conditions: [frightened]}, friend: {hp: 100, conditions: []}, bones: {hp: 13}}
    - {actor_id: hero, intent: *end}
    - {actor_id: friend, intent: *end}
    - {actor_id: bones, intent: *end, expect: {hero: {conditions: []}}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: horrific-visage}, dice: {d20: [13]}}

- name: a ghost in the Border Ethereal neither touches nor is touched
  start: {party: [*hero], encounter: [{id: it, template: ghost, initiative: 20}]}
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: etherealness, end_turn: true}}
    - {actor_id: hero, intent: {intent_type: attack, weapon_id: dagger, target_id: it}, refused: invalid_target}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: withering-touch, target_id: hero}, refused: invalid_target}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: etherealness, end_turn: true}}
    - {actor_id: hero, intent: {intent_type: attack, weapon_id: dagger, target_id: it}, dice: {d20: [9], d4: [4]}, expect: {it: {hp: 43}}}

- name: a ghost possesses a body, walks it and leaves it, and cannot take it again
  start:
    grid_scene: {width: 9, height: 1}
    party: [{<<: *hero, zone_id: "1,0"}, {<<: *hero, id: friend, initiative: 5, zone_id: "8,0"}]
    encounter: [{id: it, template: ghost, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: leave-host}, refused: not_allowed}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: possession, target_id: hero, end_turn: true}
      dice: {d20: [12]}
      expect: {hero: {conditions: [incapacitated]}, it: {zone_id: "1,0"}}
      events: [{type: ruling_requested}]
    - {actor_id: hero, intent: {intent_type: move, target_zone_id: "4,0"}, refused: true}
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "4,0"}, expect: {hero: {zone_id: "4,0"}, it: {zone_id: "4,0"}}}
    - {actor_id: it, intent: *end}
    - {actor_id: friend, intent: *end, dice: {d6: [6]}}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: leave-host}
      expect: {hero: {conditions: [], zone_id: "4,0"}, it: {zone_id: "3,0"}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: possession, target_id: hero}, expect: {hero: {conditions: []}}}

- name: possession ends when the body drops
  start: {party: [*hero, {<<: *hero, id: friend, initiative: 5}], encounter: [{id: it, template: ghost, initiative: 20}]}
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: possession, target_id: hero}, dice: {d20: [12]}}
    - gm: [{damage: {target_id: hero, amount: 100, damage_type: fire}}]
      events: [{effect_ended: {effect_id: ghost-possession}}]
      expect: {it: {speed: 5}}

- name: a lich paralyzes with no save, withers those it teleports away from, and disrupts life once a round
  start:
    grid_scene: {width: 20, height: 1}
    party: [{<<: *hero, zone_id: "1,0"}, {<<: *hero, id: friend, initiative: 5, zone_id: "5,0"}, {id: bones, template: skeleton, initiative: 1, zone_id: "7,0"}]
    encounter: [{id: it, template: lich, initiative: 20, zone_id: "0,0", orders: &sent {reactions: [{reaction_id: legendary-action, mode: never}]}}]
  steps:
    - actor_id: it
      intent: {intent_type: attack, weapon_id: paralyzing-touch, target_id: hero, end_turn: true}
      dice: {d20: [2], d6: [1, 1, 1]}
      expect: {hero: {hp: 92, conditions: [paralyzed]}}
    - {actor_id: it, intent: {intent_type: legendary_action, feature_id: deathly-teleport, target_zone_id: "13,0"}, refused: out_of_range}
    - actor_id: it
      intent: {intent_type: legendary_action, feature_id: deathly-teleport, target_zone_id: "4,0"}
      dice: {d10: [5, 6]}
      expect: {hero: {hp: 81}, friend: {hp: 100}, it: {zone_id: "4,0"}}
    - {actor_id: friend, intent: *end}
    - actor_id: it
      intent: {intent_type: legendary_action, feature_id: disrupt-life}
      dice: {d20: [19, 20], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
      expect: {hero: {hp: 72}, friend: {hp: 96}, bones: {hp: 13}}
    - {actor_id: bones, intent: *end, expect: {hero: {conditions: []}}}

- name: a minotaur skeleton's charge gores harder and knocks down
  start:
    grid_scene: {width: 9, height: 2}
    party: [{<<: *hero, zone_id: "6,0"}]
    encounter: [{id: it, template: minotaur-skeleton, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "4,0"}}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: gore, target_id: hero, end_turn: true}
      dice: {d20: [10], d6: [1, 1], d8: [2, 2]}
      expect: {hero: {hp: 90, conditions: [prone]}}
    - {actor_id: hero, intent: {intent_type: stand_up, end_turn: true}}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: gore, target_id: hero}
      dice: {d20: [10], d6: [1, 1]}
      expect: {hero: {hp: 84, conditions: []}}

- name: a mummy's fist stops healing and kills at 0 HP, and its glare frightens
  start: {party: [*hero, {<<: *hero, id: friend, initiative: 5, hp: 7}], encounter: [{id: it, template: mummy, initiative: 20}]}
  steps:
    - actor_id: it
      intent: {intent_type: attack, weapon_id: rotting-fist, target_id: hero}
      dice: {d20: [10], d10: [1], d6: [1, 1, 1]}
      expect: {hero: {hp: 93}}
    - {gm: [{heal: {target_id: hero, amount: 5}}], expect: {hero: {hp: 93}}}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: dreadful-glare, target_id: hero}
      dice: {d20: [10]}
      expect: {hero: {conditions: [frightened]}}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: rotting-fist, target_id: friend, end_turn: true}
      dice: {d20: [10], d10: [1], d6: [1, 1, 1]}
      expect: {friend: {dead: true}}
    - {actor_id: hero, intent: *end, expect: {hero: {conditions: [frightened]}}}
    - {actor_id: it, intent: *end, expect: {hero: {conditions: []}}}

- name: a mummy's fist does not turn to dust one who was already at 0 HP
  start: {party: [*hero, {<<: *hero, id: friend, initiative: 5}], encounter: [{id: it, template: mummy, initiative: 20}]}
  steps:
    - {gm: [{damage: {target_id: friend, amount: 100, damage_type: fire}}]}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: rotting-fist, target_id: friend}
      dice: {d20: [10, 10], d10: [1, 1], d6: [1, 1, 1, 1, 1, 1]}
      expect: {friend: {dead: false, death_saves: {failures: 2}}}

- name: a mummy lord turns a hit aside in a whirl of sand that blinds, and glares
  start:
    grid_scene: {width: 9, height: 3}
    party: [{<<: *hero, zone_id: "1,1"}, {<<: *hero, id: friend, initiative: 5, zone_id: "3,1"}]
    encounter: [{id: it, template: mummy-lord, initiative: 1, zone_id: "0,1", orders: *sent}]
  steps:
    - actor_id: hero
      intent: {intent_type: attack, weapon_id: dagger, target_id: it, end_turn: true}
      dice: {d20: [16]}
      events: [{attack_averted: {target_number: 19}}]
      expect: {it: {hp: 187, ac: 17, zone_id: "2,0"}, hero: {conditions: [blinded]}, friend: {conditions: [blinded]}}
    - actor_id: it
      intent: {intent_type: legendary_action, feature_id: glare, target_id: hero}
      dice: {d20: [16], d6: [1, 1, 1, 1, 1, 1]}
      expect: {hero: {hp: 90, conditions: [blinded, paralyzed]}}
    - {actor_id: friend, intent: *end}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: rotting-fist, target_id: friend}, dice: {d20: [1, 1]}}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: rotting-fist, target_id: friend}, refused: no_action_left}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: dreadful-glare, target_id: friend, end_turn: true}
      dice: {d20: [17]}
      expect: {hero: {conditions: []}, friend: {hp: 100, conditions: []}}

- name: a shadow saps Strength, and kills when none is left
  start:
    party: [{id: hero, initiative: 10, srd: {hp_max: 100, abilities: {str: 6}}}]
    encounter: [{id: it, template: shadow, initiative: 20}]
  steps:
    - {actor_id: it, intent: {intent_type: hide, feature_id: shadow-stealth}, refused: not_allowed}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: draining-swipe, target_id: hero, end_turn: true}
      dice: {d20: [10], d6: [1], d4: [4]}
      expect: {hero: {hp: 97}}
    - actor_id: hero
      intent: {intent_type: attack, target_id: it, end_turn: true}
      dice: {d20: [10]}
      events: [{attack_rolled: {roll: {total: 8}}}]
    - actor_id: it
      intent: {intent_type: attack, weapon_id: draining-swipe, target_id: hero}
      dice: {d20: [10], d6: [1], d4: [2]}
      expect: {hero: {dead: true}}

- name: a shadow hides in the dark as a Bonus Action
  start:
    grid_scene: {width: 9, height: 1, light: dark}
    party: [{<<: *hero, zone_id: "0,0"}]
    encounter: [{id: it, template: shadow, initiative: 20, zone_id: "4,0"}]
  steps:
    - actor_id: it
      intent: {intent_type: hide, feature_id: shadow-stealth}
      dice: {d20: [9]}
      expect: {it: {conditions: [invisible]}}
      view: {budget: {actions: 1}}

- name: a shadow has Disadvantage even on saves in sunlight
  start:
    environment: [sunlight]
    party: [{id: hero, initiative: 30, srd: {class: cleric, spells: [sacred-flame]}}]
    encounter: [{id: it, template: shadow, initiative: 20}]
  steps:
    - actor_id: hero
      intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: it}
      dice: {d20: [20, 1], d8: [4]}
      expect: {it: {hp: 19}}

- name: crawling claws knock down, and do less once Bloodied
  start: {party: [*hero], encounter: [{id: it, template: swarm-of-crawling-claws, initiative: 20}]}
  steps:
    - actor_id: it
      intent: {intent_type: attack, weapon_id: swarm-of-grasping-hands, target_id: hero, end_turn: true}
      dice: {d20: [10], d8: [1, 1, 1, 1]}
      expect: {hero: {hp: 94, conditions: [prone]}}
    - {gm: [{damage: {target_id: it, amount: 25, damage_type: fire}}]}
    - {actor_id: hero, intent: {intent_type: stand_up, end_turn: true}}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: swarm-of-grasping-hands, target_id: hero}
      dice: {d20: [10], d8: [1, 1]}
      expect: {hero: {hp: 90}}

- name: a vampire spawn bites only one that it holds, and feeds on the Necrotic damage
  start: {party: [*hero], encounter: [{id: it, template: vampire-spawn, initiative: 20, hp: 50}]}
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: bite, target_id: hero}, refused: invalid_target}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: claw, target_id: hero}
      dice: {d20: [10], d4: [1, 1]}
      expect: {hero: {hp: 95, conditions: [grappled]}}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: bite, target_id: hero}
      dice: {d20: [13], d4: [1], d6: [2, 3, 4]}
      expect: {hero: {hp: 82, hp_max: 91}, it: {hp: 59}}

- name: sunlight and running water burn a vampire spawn
  proves: [sunlight-burns, vampire-weakness]
  start:
    environment: [sunlight, running-water]
    party: [{<<: *hero, initiative: 30}]
    encounter: [{id: it, template: vampire-spawn, initiative: 20}]
  steps:
    - {actor_id: hero, intent: *end, expect: {it: {hp: 70}}}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: claw, target_id: hero, end_turn: true}
      dice: {d20: [20, 1]}
      expect: {it: {hp: 50}}

- name: a stake destroys a vampire spawn only while it is Incapacitated
  start: {party: [{<<: *hero, initiative: 30}], encounter: [{id: it, template: vampire-spawn, initiative: 20}]}
  steps:
    - actor_id: hero
      intent: {intent_type: attack, weapon_id: dagger, target_id: it, end_turn: true}
      dice: {d20: [14], d4: [1]}
      expect: {it: {hp: 89}}
    - {actor_id: it, intent: *end}
    - {gm: [{add_effect: {effect_id: incapacitated, target_id: it}}]}
    - actor_id: hero
      intent: {intent_type: attack, weapon_id: dagger, target_id: it}
      dice: {d20: [14], d4: [1]}
      expect: {it: {dead: true}}

- name: a stake pins a vampire in its resting place until it is pulled out
  start:
    party: [{<<: *hero, initiative: 30}]
    encounter: [{id: it, template: vampire, initiative: 20}, {id: zed, template: zombie, initiative: 25}]
    active_effects: [{effect_id: resting-place, target_id: it}, {effect_id: incapacitated, target_id: it}]
  steps:
    - actor_id: hero
      intent: {intent_type: attack, weapon_id: dagger, target_id: it, end_turn: true}
      dice: {d20: [14], d4: [1]}
      expect: {it: {hp: 194, conditions: [incapacitated, paralyzed]}}
    - {actor_id: zed, intent: {intent_type: escape, target_id: it}, expect: {it: {conditions: [incapacitated]}}}
    - {gm: [{damage: {target_id: it, amount: 194, damage_type: fire}}], expect: {it: {dead: true}}}

- name: a vampire's Charm outlasts its Bite, but no other harm from it
  start: {party: [*hero], encounter: [{id: it, template: vampire, initiative: 20, hp: 100, orders: *sent}]}
  steps:
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: charm, target_id: hero}
      dice: {d20: [16, 3]}
      expect: {hero: {conditions: [charmed]}}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: bite, target_id: hero}
      dice: {d20: [16], d4: [1], d8: [1, 2, 3]}
      expect: {hero: {hp: 89, hp_max: 94, conditions: [charmed]}, it: {hp: 106}}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: grave-strike, target_id: hero}
      dice: {d20: [10], d8: [1], d6: [1, 1]}
      expect: {hero: {hp: 82, conditions: [grappled]}}

- name: a vampire cannot strike as a bat or act as mist, which resists all but sunlight
  start: {party: [*hero], encounter: [{id: it, template: vampire, initiative: 20, orders: *sent}]}
  steps:
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: shape-shift, option: bat}
      expect: {it: {speed: 5}}
      view: {budget: {movement: 30}}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: grave-strike, target_id: hero}, refused: not_allowed}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: shape-shift, option: mist}, view: {budget: {movement: 20, actions: 0}}}
    - {gm: [{damage: {target_id: it, amount: 10, damage_type: radiant}}], expect: {it: {hp: 190}}}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: shape-shift, option: vampire}, expect: {it: {speed: 40}}}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: shape-shift, option: mist, end_turn: true}}
    - {gm: [{add_effect: {effect_id: sunlight, target_id: it}}]}
    - {actor_id: hero, intent: *end, expect: {it: {hp: 170}}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: shape-shift, option: vampire}, refused: not_allowed}

- name: a vampire at 0 HP lives on as mist, beaten
  start:
    party: [*hero]
    encounter: [{id: it, template: vampire, initiative: 20, orders: *sent}, {id: zed, template: zombie, initiative: 1}]
  steps:
    - {gm: [{damage: {target_id: it, amount: 400, damage_type: fire}}], expect: {it: {hp: 0, dead: false, conditions: [], speed: 5}}}
    - {gm: [{damage: {target_id: it, amount: 400, damage_type: fire}}], expect: {it: {dead: false}}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: shape-shift, option: vampire}, refused: not_allowed}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: zed, intent: *end, no_events: [{type: death_save_rolled}]}
    - {gm: [{damage: {target_id: zed, amount: 15, damage_type: radiant}}], view: {outcome: {ended_reason: victory}}}

- name: a vampire whose Speed is already 0 is still reported to make no death saves as mist
  start: {party: [*hero], encounter: [{id: it, template: vampire, initiative: 20, conditions: [restrained]}, {id: zed, template: zombie, initiative: 1}]}
  steps:
    - gm: [{damage: {target_id: it, amount: 400, damage_type: fire}}]
      events: [{stats_changed: {target_id: it, changed: [death_saves], death_saves: null}}]

- name: a vampire that drops in running water is destroyed
  start: {environment: [running-water], party: [*hero], encounter: [{id: it, template: vampire, initiative: 20, hp: 20}]}
  steps:
    - {actor_id: it, intent: *end, expect: {it: {dead: true}}}

- name: a wight drains life in place of one attack
  start: {party: [*hero], encounter: [{id: it, template: wight, initiative: 20}]}
  steps:
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: life-drain, target_id: hero}
      dice: {d20: [12], d8: [4]}
      expect: {hero: {hp: 94, hp_max: 94}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: life-drain, target_id: hero}, refused: no_action_left}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: necrotic-sword, target_id: hero}
      dice: {d20: [10], d8: [1, 1]}
      expect: {hero: {hp: 90, hp_max: 94}}

- name: a wisp lights the dark, and vanishes with its light until it attacks
  start:
    grid_scene: {width: 4, height: 1, light: dark}
    party: [{<<: *hero, initiative: 30, zone_id: "0,0"}]
    encounter: [{id: it, template: will-o-wisp, initiative: 20, zone_id: "1,0"}]
  steps:
    - {actor_id: hero, intent: {intent_type: attack, weapon_id: dagger, target_id: it, end_turn: true}, dice: {d20: [2]}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: vanish, end_turn: true}, expect: {it: {conditions: [invisible]}}}
    - {actor_id: hero, intent: {intent_type: attack, weapon_id: dagger, target_id: it, end_turn: true}, dice: {d20: [20, 2]}}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: shock, target_id: hero}
      dice: {d20: [1, 1]}
      expect: {it: {conditions: []}}
      view: {effects: []}

- name: a wisp consumes the life of one at 0 HP
  start: {party: [*hero, {<<: *hero, id: friend, initiative: 5}], encounter: [{id: it, template: will-o-wisp, initiative: 20, hp: 10}]}
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: consume-life, target_id: friend}, refused: invalid_target}
    - {gm: [{damage: {target_id: friend, amount: 100, damage_type: fire}}]}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: consume-life, target_id: friend}
      dice: {d20: [9], d6: [1, 2, 3]}
      expect: {friend: {dead: true}, it: {hp: 16}}

- name: a wraith raises one specter from a fresh Humanoid corpse
  start:
    party: [*hero]
    encounter: [{id: it, template: wraith, initiative: 20}, {id: thug, template: bandit, initiative: 1}, {id: pet, template: wolf, initiative: 1}]
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: create-specter, target_id: thug}, refused: invalid_target}
    - {gm: [{damage: {target_id: thug, amount: 20, damage_type: fire}}]}
    - {gm: [{damage: {target_id: pet, amount: 20, damage_type: fire}}]}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: create-specter, target_id: pet}, refused: invalid_target}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: create-specter, target_id: thug, end_turn: true}
      expect: {it.1: {hp: 22}}
    - {actor_id: it.1, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: create-specter, target_id: thug}, refused: invalid_target}

- name: Undead Fortitude keeps a zombie up, but not against Radiant damage
  proves: [undead-fortitude]
  start: {party: [*hero], encounter: [{id: it, template: zombie, initiative: 20, hp: 4}]}
  steps:
    - {gm: [{damage: {target_id: it, amount: 6, damage_type: fire}}], dice: {d20: [8]}, expect: {it: {hp: 1, conditions: []}}}
    - {gm: [{damage: {target_id: it, amount: 1, damage_type: radiant}}], expect: {it: {dead: true}}}

- name: a zombie that fails its Undead Fortitude dies
  start: {party: [*hero], encounter: [{id: it, template: zombie, initiative: 20, hp: 4}]}
  steps:
    - {gm: [{damage: {target_id: it, amount: 6, damage_type: fire}}], dice: {d20: [7]}, expect: {it: {dead: true}}}

- name: a Critical Hit allows no Undead Fortitude
  start: {party: [{<<: *hero, initiative: 30}], encounter: [{id: it, template: ogre-zombie, initiative: 20, hp: 2}]}
  steps:
    - actor_id: hero
      intent: {intent_type: attack, weapon_id: dagger, target_id: it}
      dice: {d20: [20], d4: [1, 1]}
      expect: {it: {dead: true}}

- name: a wraith cannot raise one who died over a minute ago
  start:
    party: [*hero]
    encounter: [{id: it, template: wraith, initiative: 20}, {id: a, template: bandit, initiative: 1}, {id: b, template: bandit, initiative: 1}]
  steps:
    - {gm: [{damage: {target_id: a, amount: 20, damage_type: fire}}]}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: b, intent: *end}
    - {gm: [{damage: {target_id: b, amount: 20, damage_type: fire}}]}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: create-specter, target_id: a}, refused: invalid_target}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: create-specter, target_id: b}, expect: {it.1: {hp: 22}}}

- name: a wraith keeps no more than seven specters
  start:
    party: [*hero]
    encounter:
      - {id: it, template: wraith, initiative: 20}
      - {id: thug, template: bandit, initiative: 1}
      - {id: it.1, template: specter, initiative: 1}
      - {id: it.2, template: specter, initiative: 1}
      - {id: it.3, template: specter, initiative: 1}
      - {id: it.4, template: specter, initiative: 1}
      - {id: it.5, template: specter, initiative: 1}
      - {id: it.6, template: specter, initiative: 1}
      - {id: it.7, template: specter, initiative: 1}
  steps:
    - {gm: [{damage: {target_id: thug, amount: 20, damage_type: fire}}]}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: create-specter, target_id: thug}, refused: not_allowed}
    - {gm: [{damage: {target_id: it.7, amount: 30, damage_type: force}}]}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: create-specter, target_id: thug}, events: [{type: creature_added}]}

- name: the AI takes a specter through a wall to its prey
  start:
    grid_scene: {width: 9, height: 1, blocked_cells: ["2,0:3,0"]}
    party: [{<<: *hero, zone_id: "6,0"}]
    encounter: [{id: it, template: specter, initiative: 20, zone_id: "0,0"}]
  steps:
    - {advance: true, dice: {d20: [1]}, expect: {it: {zone_id: "5,0", hp: 22}}}
