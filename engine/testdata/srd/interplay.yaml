- name: a Fireball aimed at a Large creature lands in its zone
  start:
    scene_zones: &zones
      zones: [{id: den}, {id: hall}, {id: gate}]
      edges: [{from: den, to: hall, distance: 40}, {from: hall, to: gate, distance: 40}]
    party:
      - {id: wiz, zone_id: gate, initiative: 20, srd: {class: wizard, level: 5, spells: [fireball, fire-bolt]}}
      - {id: bob, zone_id: hall, initiative: 15, srd: {hp_max: 30}}
    encounter: [{id: ogre, template: ogre, zone_id: den, initiative: 5}]
  steps:
    - actor_id: wiz
      intent: {intent_type: cast_spell, spell_id: fireball, target_id: ogre}
      dice: {d20: [1], d6: [1,1,1,1,1,1,1,1]}
  expect: {bob: {hp: 30}, ogre: {hp: 60}}
- name: fire on a Large creature does not light a Web in another zone
  start:
    scene_zones: *zones
    party: [{id: wiz, zone_id: gate, initiative: 20, srd: {}}]
    encounter: [{id: ogre, template: ogre, zone_id: den, initiative: 5}]
    active_effects: [{effect_id: web, source_id: wiz, area: {origin_zone_id: hall}}]
  steps:
    - gm: [{damage: {target_id: ogre, amount: 1, damage_type: fire}}]
      no_events: [{type: effect_started}]
- name: a Large creature in a dark zone is unseen
  start:
    scene_zones:
      zones: [{id: den, light: dark}, {id: hall}]
      edges: [{from: den, to: hall, distance: 30}]
    party: [{id: wiz, zone_id: hall, initiative: 20, srd: {class: wizard, spells: [magic-missile]}}]
    encounter: [{id: ogre, template: ogre, zone_id: den, initiative: 5}]
  steps:
    - {actor_id: wiz, intent: {intent_type: cast_spell, spell_id: magic-missile, target_id: ogre}, refused: invalid_target}

- name: Mage Armor outlasts running away
  start:
    party: [{id: wiz, initiative: 20, srd: {}}]
    encounter: [{id: foe, template: bandit, initiative: 5, orders: {reactions: [{reaction_id: opportunity-attack, mode: never}]}}]
    active_effects: [{effect_id: mage-armor, source_id: wiz, target_id: wiz}]
  steps: [{actor_id: wiz, intent: {intent_type: flee}}]
  view: {outcome: {ended_reason: flee, active_effects: [{effect_id: mage-armor}]}}

- name: a member that starts Grappled can try to escape
  start:
    party: [{id: ann, initiative: 20, conditions: [grappled], srd: {}}]
    encounter: [{id: foe, template: bandit, initiative: 5}]
  steps: [{actor_id: ann, intent: {intent_type: escape_grapple}, dice: {d20: [20]}}]
  expect: {ann: {conditions: []}}

- name: Petrified with a source and no end is out of the fight
  start:
    party: [{id: ann, initiative: 20, srd: {}}]
    encounter: [{id: foe, template: bandit, initiative: 5}]
  steps: [{gm: [{add_condition: {target_id: foe, condition: petrified, source_id: ann}}]}]
  view: {ended: true}

- name: two Searing Smites burn once, and each has its own save
  start:
    party: [{id: ann, initiative: 20, srd: {}}, {id: bob, initiative: 1, srd: {}}]
    encounter: [{id: ogre, template: ogre, initiative: 5}]
    active_effects:
      - {effect_id: searing-smite, source_id: ann, target_id: ogre}
      - {effect_id: searing-smite, source_id: bob, target_id: ogre}
  steps: [{actor_id: ann, intent: {intent_type: pass}, dice: {d6: [3], d20: [1, 1]}}]
  expect: {ogre: {hp: 65}}

- name: a Ready that can never go off is refused
  start:
    party: [{id: pal, initiative: 20, srd: {class: paladin, level: 2, equipment: [mace], spells: [divine-smite]}}]
    encounter: [{id: foe, template: bandit, initiative: 5}]
  steps:
    - actor_id: pal
      intent: {intent_type: ready, end_turn: true, trigger: {type: attacks}, readied: {intent_type: attack, weapon_id: mace, target_id: foe, spell_id: divine-smite}}
      refused: true

- name: Dodge ends at the start of the next turn, even after a reorder
  start:
    party: [{id: ann, initiative: 20, srd: {}}]
    encounter: [{id: foe, template: bandit, initiative: 5}]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge, end_turn: true}}
    - gm: [{reorder: {order: [foe, ann]}}]
    - {actor_id: foe, intent: {intent_type: pass}, view: {current_actor_id: ann}, events: [{effect_ended: {effect_id: dodge}}]}

- name: the first target's death does not free the second
  start:
    grid_scene: {width: 6, height: 6}
    party: [{id: wiz, zone_id: "0,0", initiative: 20, srd: {class: wizard, level: 5, spells: [hold-person]}}]
    encounter:
      - {id: flier, zone_id: "3,0,20", initiative: 6, hp: 1, at_zero_hp: dies, srd: {fly_speed: 30}}
      - {id: foe, template: bandit, zone_id: "3,3", initiative: 5}
  steps:
    - {actor_id: wiz, intent: {intent_type: cast_spell, spell_id: hold-person, slot_level: 3, target_ids: [flier, foe]}, dice: {d20: [1, 1], d6: [1, 1]}}
  expect: {foe: {conditions: [paralyzed]}}

- name: later rays do not hit a target that has moved behind Total Cover
  start:
    grid_scene: {width: 8, height: 8, walls: [{from: "4,1", to: "4,8"}]}
    party: [{id: wiz, zone_id: "0,0", initiative: 5, srd: {class: wizard, level: 5, spells: [scorching-ray]}}]
    encounter: [{id: foe, template: bandit, zone_id: "4,0", initiative: 20}]
  steps:
    - {actor_id: foe, intent: {intent_type: ready, end_turn: true, trigger: {type: attacks}, readied: {intent_type: move, target_zone_id: "4,6"}}}
    - {actor_id: wiz, intent: {intent_type: cast_spell, spell_id: scorching-ray, target_id: foe}, dice: {d20: [1]}}

- name: a door shut during an opportunity attack stops the step
  start:
    grid_scene: {width: 6, height: 3, walls: [{from: "3,0", to: "3,3"}], doors: [{id: gate, from: "3,1", to: "3,2", open: true}]}
    party:
      - {id: ann, zone_id: "2,1", initiative: 10, srd: {}}
      - {id: bob, zone_id: "3,1", initiative: 20, srd: {}}
    encounter: [{id: foe, template: bandit, zone_id: "1,1", initiative: 5}]
  steps:
    - {actor_id: bob, intent: {intent_type: ready, end_turn: true, trigger: {type: attacks, creature_id: foe}, readied: {intent_type: close_door, door_id: gate}}}
    - {actor_id: ann, intent: {intent_type: move, path: ["3,1", "4,1"]}, dice: {d20: [1]}, events: [{type: door_changed}]}
  expect: {ann: {zone_id: "2,1"}}

- name: an effect that spares nobody takes no list of the spared
  start:
    party: [{id: ann, initiative: 20}]
    encounter: [{id: foe, template: bandit, initiative: 1}]
  steps: [{gm: [{add_effect: {effect_id: bless, target_id: ann, spared_ids: [foe]}}], refused: invalid_field}]

- name: a passive blocks a spell's damage, as an applied effect does
  start:
    homebrew: {features: {ward: {passive: {blocks: [zap]}}}, spells: {zap: {range: 30, target: {count: 1}, do: [{damage: [{dice: 5, type: force}]}]}}}
    party: [{id: ann, initiative: 20, srd: {spells: [zap]}}]
    encounter: [{id: foe, initiative: 10, srd: {hp_max: 20, features: [ward]}}]
  steps: [{actor_id: ann, intent: {intent_type: cast_spell, spell_id: zap, target_id: foe}, expect: {foe: {hp: 20}}}]

- name: Wild Shape keeps Extra Attack
  start:
    party: [{id: ann, initiative: 20, srd: {class: druid, level: 2, multiclass: [{class: fighter, level: 5}]}}]
    encounter: &dummy [{id: foe, initiative: 10, srd: {hp_max: 100}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: wild-shape, template: wolf}}
    - &bite {actor_id: ann, intent: {intent_type: attack, target_id: foe}, dice: {d20: [2]}}
    - *bite

- name: Wild Shape keeps Unarmored Defense, with the Beast's scores
  start:
    party: [{id: ann, initiative: 20, srd: {class: barbarian, multiclass: [{class: druid, level: 4}]}}]
    encounter: *dummy
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: wild-shape, template: black-bear}, expect: {ann: {ac: 13}}}

- name: Breath Weapon is part of the Attack action, so Action Surge allows it again
  start:
    party: [{id: ann, initiative: 20, srd: {class: fighter, level: 2, species: dragonborn}}]
    encounter: *dummy
  steps:
    - &breathe {actor_id: ann, intent: {intent_type: use_feature, feature_id: breath-weapon, target_id: foe}, dice: {d20: [2], d10: [5]}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: action-surge}}
    - *breathe

- name: movement that a feature gives rules out Steady Aim
  start:
    grid_scene: {width: 8, height: 3}
    party: [{id: ann, zone_id: "1,0", initiative: 20, srd: {class: rogue, level: 5, equipment: [dagger]}}, {id: bo, zone_id: "0,1", initiative: 5, srd: {}}]
    encounter: [{id: foe, zone_id: "0,0", initiative: 10, srd: {hp_max: 100}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, with: [cunning-strike-withdraw]}, dice: {d20: [15], d4: [1], d6: [1, 1]}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,0"}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: steady-aim}, refused: not_allowed}

- name: with equal modifiers a Finesse weapon goes by Strength, and has Rage's damage
  start:
    party: [{id: ann, initiative: 20, srd: {class: barbarian, abilities: {str: 14, dex: 15}, equipment: [rapier]}}]
    encounter: *dummy
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: rage}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, dice: {d20: [15], d8: [1]}, expect: {foe: {hp: 95}}}

- name: growing into Silence deafens
  start:
    grid_scene: &map {width: 40, height: 12}
    party: [{id: ann, zone_id: "0,4", initiative: 20, srd: &wiz {class: wizard, level: 17, abilities: {int: 20}, hp_max: 200,
      spells: [shapechange, silence, banishment, insect-plague, maze, spirit-guardians, globe-of-invulnerability, lightning-bolt, private-sanctum, teleport]}}]
    encounter: [{id: foe, zone_id: "12,4", initiative: 30, srd: *wiz}]
  steps:
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: silence, target_zone_id: "6,4", end_turn: true}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: shapechange, template: adult-red-dragon}, expect: {ann: {conditions: [deafened]}}}

- name: the banished are out of an Insect Plague
  start:
    grid_scene: *map
    party: [{id: ann, zone_id: "0,4", initiative: 20, srd: *wiz}, {id: bob, zone_id: "0,6", initiative: 15, srd: *wiz}]
    encounter: [{id: foe, zone_id: "5,4", initiative: 10, srd: {hp_max: 100}}]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: insect-plague, target_zone_id: "9,4", end_turn: true}, dice: {d20: [1], d10: [1, 1, 1, 1]}}
    - {actor_id: bob, intent: {intent_type: cast_spell, spell_id: banishment, target_id: foe, end_turn: true}, dice: {d20: [1]}, expect: {foe: {hp: 96}}}

- name: Spirit Guardians go into the Maze with their caster
  start: &near
    grid_scene: *map
    house_rules: {waive_casting_times: true}
    party: [{id: ann, zone_id: "0,4", initiative: 20, srd: *wiz}]
    encounter: [{id: foe, zone_id: "3,4", initiative: 30, srd: *wiz}]
  steps:
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: spirit-guardians, end_turn: true}, dice: {d20: [1], d8: [1, 1, 1]}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: maze, target_id: foe}, expect: {ann: {speed: 30}}}

- name: a level 7 Lightning Bolt passes a level 6 Globe
  start: *near
  steps:
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: globe-of-invulnerability, end_turn: true}}
    - actor_id: ann
      intent: {intent_type: cast_spell, spell_id: lightning-bolt, slot_level: 7, target_zone_id: "3,4"}
      dice: {d20: [1, 20], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
      expect: {foe: {hp: 188}}

- name: nobody leaves a Private Sanctum by Teleport
  start: *near
  steps:
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: private-sanctum, target_zone_id: "3,4", end_turn: true}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: teleport}, no_events: [{type: departed}]}

- name: Tireless gives at least 1 Temporary Hit Point
  start:
    party: [{id: ann, initiative: 20, srd: {class: ranger, level: 10, abilities: {wis: 6}}}]
    encounter: *dummy
  steps: [{actor_id: ann, intent: {intent_type: use_feature, feature_id: tireless}, dice: {d8: [1]}, expect: {ann: {temp_hp: 1}}}]
