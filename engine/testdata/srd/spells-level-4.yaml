# The mage has a save DC of 18, +10 to hit with spells and a modifier of +4. The others have 10 in every score.

- name: Aura of Life wards allies within 30 feet, and wakes one at 0 HP before any death save
  proves: [aura-of-life]
  defs:
    - &mage
      id: mage
      initiative: 20
      zone_id: "1,5"
      srd:
        class: wizard
        level: 17
        hp_max: 100
        abilities: {int: 18}
        spells: [arcane-eye, aura-of-life, banishment, black-tentacles, blight, charm-monster, compulsion, confusion,
          conjure-minor-elementals, conjure-woodland-beings, control-water, death-ward, dimension-door, divination, dominate-beast, fabricate,
          faithful-hound, fire-shield, freedom-of-movement, giant-insect, greater-invisibility, guardian-of-faith, hallucinatory-terrain, ice-storm,
          locate-creature, phantasmal-killer, polymorph, private-sanctum, resilient-sphere, secret-chest, stone-shape, stoneskin,
          vitriolic-sphere, wall-of-fire, fire-bolt]
    - &ann {id: ann, initiative: 5, zone_id: "1,6", srd: {level: 5, hp_max: 50, equipment: [mace]}}
    - &foe {id: foe, initiative: 10, zone_id: "6,5", srd: &tough {level: 1, hp_max: 200, equipment: [mace]}}
    - &imp {id: imp, initiative: 1, zone_id: "6,9", srd: {hp_max: 200, creature_type: fiend}}
    - &map {width: 24, height: 16}
    - &waived {waive_casting_times: true}
    - &duel {grid_scene: *map, house_rules: *waived, party: [*mage], encounter: [*foe]}
    - &four {grid_scene: *map, house_rules: *waived, party: [*mage, *ann], encounter: [*foe, *imp]}
    - &mageWaits {actor_id: mage, intent: &pass {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: *pass}
    - &annWaits {actor_id: ann, intent: *pass}
    - &impWaits {actor_id: imp, intent: *pass}
    - &letGo {actor_id: mage, intent: {intent_type: dismiss}}
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: aura-of-life}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: necrotic}}, {damage: {target_id: foe, amount: 10, damage_type: necrotic}}], expect: {ann: {hp: 45}, foe: {hp: 190}}}
    - {gm: [{damage: {target_id: mage, amount: 10, damage_type: necrotic}}], dice: {d20: [10]}, expect: {mage: {hp: 95}}}
    - {gm: [{damage: {target_id: ann, amount: 45}}], expect: {ann: {hp: 0}}}
    - *mageWaits
    - {actor_id: foe, intent: *pass, expect: {ann: {hp: 1, conditions: [prone]}}}
    - {gm: [{heal: {target_id: ann, amount: 19}}, {move: {target_id: ann, zone_id: "1,12"}}, {damage: {target_id: ann, amount: 10, damage_type: necrotic}}], expect: {ann: {hp: 10}}}

- name: Aura of Life keeps a specter from draining
  proves: [aura-of-life]
  start: {party: [{id: mage, initiative: 20, srd: {class: cleric, level: 7, hp_max: 50, spells: [aura-of-life]}}], encounter: [{id: foe, template: specter, initiative: 10}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: aura-of-life, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage}, dice: {d20: [15, 15], d6: [4, 4]}, expect: {mage: {hp: 46, hp_max: 50}}}

- name: Banishment takes one more for each level out of reach, until it ends
  proves: [banishment]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: banishment, target_ids: [foe, imp]}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: banishment, slot_level: 5, target_ids: [foe, imp]}, dice: {d20: [18, 17]}, expect: {foe: {conditions: []}, imp: {conditions: [incapacitated]}}}
    - *mageWaits
    - *foeWaits
    - {gm: [{move: {target_id: ann, zone_id: "6,8"}}]}
    - {actor_id: ann, intent: {intent_type: attack, target_id: imp}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "6,9"}}
    - {actor_id: mage, intent: {intent_type: dismiss}, events: [{moved: {actor_id: imp}}]}
  expect: {imp: {conditions: [], departure: ""}, ann: {zone_id: "6,9"}}

- name: A Fiend that is banished for the whole minute stays away, and a Humanoid comes back
  proves: [banishment]
  start:
    grid_scene: *map
    party: [*mage]
    encounter: [*foe, *imp]
    active_effects:
      - {effect_id: banishment, source_id: mage, target_id: foe, rounds_left: 1}
      - {effect_id: banishment, source_id: mage, target_id: imp, rounds_left: 1}
  steps: [*mageWaits]
  expect: {foe: {conditions: [], departure: ""}, imp: {departure: fled}}

- name: Black Tentacles crush and restrain once a turn, on difficult ground
  proves: [black-tentacles]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: black-tentacles, target_zone_id: "6,5", end_turn: true}, dice: {d20: [17], d6: [1, 2, 3]}, expect: {foe: {hp: 194, conditions: [restrained]}}}
    - {actor_id: foe, intent: {intent_type: escape}, dice: {d20: [18]}, expect: {foe: {conditions: []}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "7,5"}, view: {budget: {movement: 20}}}
    - {actor_id: foe, intent: *pass, dice: {d20: [18]}, expect: {foe: {hp: 194, conditions: []}}}

- name: Blight grows with the slot, and a Plant gets no save
  proves: [blight]
  start: {grid_scene: *map, party: [*mage], encounter: [*foe, {id: tree, initiative: 1, zone_id: "4,8", srd: {hp_max: 200, creature_type: plant}}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: blight, target_id: foe}, dice: {d20: [18], d8: [3, 3, 3, 3, 3, 3, 3, 3]}, expect: {foe: {hp: 188}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: blight, slot_level: 5, target_id: tree}, dice: {d8: [3, 3, 3, 3, 3, 3, 3, 3, 3]}, expect: {tree: {hp: 173}}}

- name: Charm Monster is saved against with Advantage, and ends when the caster's side does harm
  proves: [charm-monster]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: charm-monster, slot_level: 5, target_ids: [foe, imp], end_turn: true}, dice: {d20: [2, 17, 2, 18]}, expect: {foe: {conditions: [charmed]}, imp: {conditions: []}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "2,5"}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage}, refused: invalid_target}
    - *foeWaits
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, dice: {d20: [15], d6: [3]}, expect: {foe: {hp: 197, conditions: []}}}

- name: Compulsion marches the Charmed in the named direction, and then they save again
  proves: [compulsion]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: compulsion}, dice: {d20: [17, 18]}, expect: {foe: {conditions: [charmed]}, imp: {conditions: []}, ann: {conditions: []}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: compel, option: east}}
    - {actor_id: mage, intent: *pass, dice: {d20: [18]}, expect: {foe: {zone_id: "12,5", conditions: []}}, view: {budget: {actions: 1, movement: 0}}}

- name: Confusion takes the turn by a d10, and widens with the slot
  proves: [confusion]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: confusion, slot_level: 6, target_zone_id: "7,5"}, dice: {d20: [17]}}
    - {actor_id: mage, intent: *pass, dice: {d10: [9]}, view: {budget: {actions: 1, bonus_actions: 0, movement: 30}}}
    - {actor_id: foe, intent: *pass, dice: {d20: [18]}, view: {effects: []}}
    - {rewind: 1}
    - {actor_id: mage, intent: *pass, dice: {d10: [6]}, view: {budget: {actions: 0, movement: 0}}}
    - {rewind: 1}
    - {actor_id: mage, intent: *pass, dice: {d10: [1], d8: [3]}, expect: {foe: {zone_id: "12,5"}}}
    - {rewind: 1}
    - {gm: [{move: {target_id: imp, zone_id: "6,6"}}]}
    - {actor_id: mage, intent: *pass, dice: {d10: [7], d20: [15], d6: [4]}, expect: {imp: {hp: 196}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: confusion, slot_level: 6, target_zone_id: "6,5"}, dice: {d20: [18, 18]}}

- name: Conjure Minor Elementals adds to hits within 15 feet, and slows only enemies
  proves: [conjure-minor-elementals]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: conjure-minor-elementals, slot_level: 5, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "4,5"}, view: {budget: {movement: 15}}}
    - *foeWaits
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,7"}, view: {budget: {movement: 25}}}
    - *annWaits
    - *impWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: imp}, dice: {d20: [15], d10: [1, 1, 1, 1]}, expect: {imp: {hp: 196}}}
    - {rewind: 6}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe, damage_type: cold}
      dice: {d20: [15], d10: [1, 1, 1, 1], d8: [2, 2, 2]}
      events: [{damaged: {parts: [{damage_type: fire, amount: 4}, {damage_type: cold, amount: 6}]}}]

- name: Conjure Woodland Beings strikes enemies that it reaches, and gives Disengage as a Bonus Action
  proves: [conjure-woodland-beings]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: conjure-woodland-beings, slot_level: 5}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "5,5"}, dice: {d20: [17], d8: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 188}, ann: {hp: 50}}}
    - {actor_id: mage, intent: {intent_type: disengage, feature_id: woodland-disengage}, view: {budget: {bonus_actions: 0}}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "4,5"}, no_events: [{type: attack_rolled}]}
    - *mageWaits
    - {actor_id: foe, intent: *pass, dice: {d20: [18], d8: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 182}}}

- name: Control Water's whirlpool batters one in the water
  proves: [control-water]
  start: {grid_scene: *map, party: [*mage], encounter: [*foe], active_effects: [{effect_id: underwater, target_id: foe}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: control-water, target_zone_id: "8,5", end_turn: true}, events: [{type: ruling_requested}]}
    - {actor_id: foe, intent: *pass, dice: {d20: [17], d8: [4, 5]}, expect: {foe: {hp: 191}}}

- name: Death Ward leaves 1 HP, once, however great the blow
  proves: [death-ward]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: death-ward, target_id: ann}}
    - {gm: [{damage: {target_id: ann, amount: 150}}], expect: {ann: {hp: 1, conditions: []}}, view: {effects: []}}
    - {gm: [{damage: {target_id: ann, amount: 1}}], expect: {ann: {hp: 0}}}

- name: Death Ward is spent in place of a death that no damage deals
  proves: [death-ward]
  start:
    party: [{id: mage, initiative: 20, srd: {class: cleric, level: 7, abilities: {str: 3}, hp_max: 50, spells: [death-ward]}}]
    encounter: [{id: foe, template: shadow, initiative: 10}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: death-ward, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage}, dice: {d20: [15], d6: [1], d4: [4]}, events: [{effect_ended: {effect_id: death-ward}}], expect: {mage: {dead: false}}}

- name: Dimension Door takes an ally along, to a place out of sight
  proves: [dimension-door]
  start: {grid_scene: {width: 24, height: 16, walls: [{from: "10,0", to: "10,16"}]}, party: [*mage, *ann], encounter: [*foe]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dimension-door, target_zone_id: "20,5", target_id: foe}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dimension-door, target_zone_id: "20,5", target_id: ann}, expect: {mage: {zone_id: "20,5"}, ann: {zone_id: "20,4"}}}

- name: Dominate Beast turns a Beast on its side, until damage lets it save
  proves: [dominate-beast]
  start: {grid_scene: *map, party: [*mage], encounter: [*foe, {id: cub, initiative: 15, zone_id: "6,6", srd: {hp_max: 30, creature_type: beast}}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dominate-beast, target_id: foe}, view: {effects: []}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: dominate-beast, slot_level: 5, target_id: cub, end_turn: true}
      dice: {d20: [17, 2]}
      expect: {cub: {conditions: [charmed]}}
      view: {effects: [{ends: {round: 101}}, {effect_id: dominate-beast, ends: {round: 101}}]}
    - {advance: true, dice: {d20: [15]}, expect: {foe: {hp: 199}}}
    - {gm: [{damage: {target_id: cub, amount: 1}}], dice: {d20: [17]}, expect: {cub: {conditions: [charmed]}}}
    - {gm: [{damage: {target_id: cub, amount: 1}}], dice: {d20: [18]}, expect: {cub: {conditions: []}}}

- name: Faithful Hound bites one enemy beside it as the caster's turn starts, and can be moved
  proves: [faithful-hound]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: faithful-hound, target_zone_id: "5,5", end_turn: true}}
    - {actor_id: foe, intent: *pass, dice: {d20: [17], d8: [3, 3, 3, 3]}, expect: {foe: {hp: 188}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: move-faithful-hound, target_zone_id: "12,5"}, refused: out_of_range}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: move-faithful-hound, target_zone_id: "11,5", end_turn: true}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "10,5"}}
    - {actor_id: foe, intent: *pass, dice: {d20: [18]}, expect: {foe: {hp: 188}}}

- name: Fire Shield resists one element, and burns a melee attacker with the other
  proves: [fire-shield]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-shield, option: warm, end_turn: true}}
    - {gm: &elements [{damage: {target_id: mage, amount: 10, damage_type: cold}}, {damage: {target_id: mage, amount: 20, damage_type: fire}}, {move: {target_id: foe, zone_id: "2,5"}}], expect: {mage: {hp: 75}}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage}, dice: &burnt {d20: [15], d6: [1], d8: [3, 4]}, events: [{damaged: {target_id: foe, parts: [{damage_type: fire, amount: 7}]}}]}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-shield, option: chill, end_turn: true}}
    - {gm: *elements, expect: {mage: {hp: 80}}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage}, dice: *burnt, events: [{damaged: {target_id: foe, parts: [{damage_type: cold, amount: 7}]}}]}

- name: Freedom of Movement ignores tentacles, and slips a grapple for 5 feet
  proves: [freedom-of-movement]
  start: {grid_scene: *map, party: [*mage], encounter: [*foe]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: freedom-of-movement, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "2,5"}}
    - {actor_id: foe, intent: {intent_type: grapple, target_id: mage, end_turn: true}, dice: {d20: [1]}, expect: {mage: {conditions: [grappled]}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: slip-free}, expect: {mage: {conditions: []}}, view: {budget: {actions: 1, movement: 25}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: slip-free}, refused: not_allowed}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: black-tentacles, target_zone_id: "1,5"}, dice: {d20: [1, 15, 18], d6: [1, 1, 1]}, expect: {mage: {hp: 97, conditions: []}}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "1,6"}, view: {budget: {movement: 20}}}

- name: A Giant Insect takes its figures from the slot, acts next, and goes with the spell
  proves: [giant-insect]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: giant-insect, slot_level: 6, target_zone_id: "3,5", end_turn: true}, expect: {mage.1: {ac: 17, hp: 50}}}
    - {actor_id: mage, intent: {intent_type: attack, target_id: foe, weapon_id: poison-jab}, dice: {d20: [2], d6: [1], d4: [2]}, events: [{attack_rolled: {roll: {total: 12}}}], expect: {foe: {hp: 188}}}
    - &bolt {actor_id: mage, intent: {intent_type: attack, target_id: foe, weapon_id: web-bolt}, dice: {d20: [2], d10: [1]}, expect: {foe: {speed: 0}}}
    - *bolt
    - {actor_id: mage, intent: {intent_type: attack, target_id: foe}, refused: no_action_left}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: venomous-spew, target_id: foe}, refused: not_allowed}
    - *letGo
  expect: {foe: {hp: 168}, mage.1: {departure: removed}}

- name: A centipede spews and has no web, and only a wasp flies
  proves: [giant-insect]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: giant-insect, option: centipede, target_zone_id: "3,5", end_turn: true}, expect: {mage.1: {ac: 15, hp: 30}}}
    - {actor_id: mage, intent: {intent_type: attack, target_id: foe, weapon_id: web-bolt}, refused: not_allowed}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "3,5,20"}, refused: not_allowed}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: venomous-spew, target_id: foe}, dice: {d20: [17]}, expect: {foe: {conditions: [poisoned]}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: giant-insect, option: wasp, target_zone_id: "3,5", end_turn: true}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "3,5,40"}, expect: {mage.1: {altitude: 40}}}

- name: Greater Invisibility outlasts an attack
  proves: [greater-invisibility]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: greater-invisibility, end_turn: true}}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [1, 15], d10: [1, 1, 1, 1]}, expect: {mage: {conditions: [invisible]}, foe: {hp: 196}}}
    - *letGo
  expect: {mage: {conditions: []}}

- name: Guardian of Faith fills its space, strikes enemies within 10 feet, and goes after 60 damage
  proves: [guardian-of-faith]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: guardian-of-faith, target_zone_id: "3,5"}}
    - {actor_id: mage, intent: *pass, dice: {d20: [17]}, expect: {foe: {hp: 180}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "4,5"}, refused: no_path}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "7,5"}}
    - *foeWaits
    - *mageWaits
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "6,5"}, dice: {d20: [18]}, expect: {foe: {hp: 170}}}
    - *foeWaits
    - {actor_id: mage, intent: *pass, dice: {d20: [1]}, expect: {foe: {hp: 150}}}
    - *foeWaits
    - {actor_id: mage, intent: *pass, dice: {d20: [18]}, expect: {foe: {hp: 140}, mage: {hp: 100}}}
  view: {effects: []}

- name: Ice Storm adds Bludgeoning for the slot, and leaves difficult ground for a round
  proves: [ice-storm]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: ice-storm, slot_level: 5, target_zone_id: "7,7", end_turn: true}, dice: {d20: [17, 18], d10: [2, 2, 2], d6: [3, 3, 3, 3]}, expect: {foe: {hp: 182}, imp: {hp: 191}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "7,5"}, view: {budget: {movement: 20}}}
    - *foeWaits
    - *annWaits
    - *impWaits
    - *mageWaits
  view: {effects: []}

- name: Phantasmal Killer hampers, and hurts again until a save
  proves: [phantasmal-killer]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: phantasmal-killer, target_id: foe}, dice: {d20: [18], d10: [2, 2, 2, 2]}, expect: {foe: {hp: 196}}, view: {effects: []}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: phantasmal-killer, slot_level: 5, target_id: foe, end_turn: true}, dice: {d20: [17], d10: [2, 2, 2, 2, 2]}, expect: {foe: {hp: 190}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "2,5"}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage}, dice: {d20: [19, 2]}, expect: {mage: {hp: 100}}}
    - {actor_id: foe, intent: *pass, dice: {d20: [17], d10: [2, 2, 2, 2, 2]}, expect: {foe: {hp: 180}}}
    - *mageWaits
    - {actor_id: foe, intent: *pass, dice: {d20: [18]}, expect: {foe: {hp: 180}}, view: {effects: []}}

- name: Polymorph gives a Beast's figures and its HP as Temporary HP, and ends with them
  proves: [polymorph]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: polymorph, target_id: ann, template: giant-ape}, refused: not_allowed}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: polymorph, target_id: ann, template: ogre}, refused: not_allowed}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: polymorph, target_id: ann, template: wolf, end_turn: true}, expect: {ann: {form: wolf, hp: 50, temp_hp: 11, ac: 12, speed: 40}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "2,6"}}
    - *foeWaits
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace}, refused: unknown_weapon}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: bite}, dice: {d20: [15, 15], d6: [3]}, expect: {foe: {hp: 195, conditions: [prone]}}}
    - {gm: [{damage: {target_id: ann, amount: 14}}], expect: {ann: {form: "", hp: 47, ac: 10, speed: 30}}, view: {effects: []}}

- name: An enemy saves against Polymorph, and the Temporary HP go with the spell
  proves: [polymorph]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: polymorph, target_id: foe, template: rat}, dice: {d20: [18]}, expect: {foe: {form: ""}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: polymorph, target_id: foe, template: rat}, dice: {d20: [17]}, expect: {foe: {form: rat, hp: 200, temp_hp: 1}}}
    - *letGo
  expect: {foe: {form: "", temp_hp: 0}}

- name: Nobody teleports out of a Private Sanctum
  proves: [private-sanctum]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: private-sanctum, target_zone_id: "5,5", end_turn: true}, events: [{type: ruling_requested}]}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dimension-door, target_zone_id: "22,5"}, refused: not_allowed}

- name: Resilient Sphere lets no attack in or out, and rolls at half Speed for the action
  proves: [resilient-sphere]
  start: *four
  steps:
    - {gm: [{move: {target_id: ann, zone_id: "6,6"}}]}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: resilient-sphere, target_id: foe}, dice: {d20: [18]}, view: {effects: []}}
    - {rewind: 1}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: resilient-sphere, target_id: foe, end_turn: true}, dice: {d20: [17]}, expect: {foe: {speed: 15}}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann}, refused: invalid_target}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "7,6"}}
    - {actor_id: foe, intent: {intent_type: dodge}, refused: no_action_left}
    - *foeWaits
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, refused: invalid_target}
    - *letGo
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, dice: {d20: [15], d6: [2]}, expect: {foe: {hp: 198}}}

- name: Stoneskin halves weapon damage only
  proves: [stoneskin]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: stoneskin, target_id: ann}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: bludgeoning}}, {damage: {target_id: ann, amount: 10, damage_type: piercing}}, {damage: {target_id: ann, amount: 10, damage_type: slashing}}], expect: {ann: {hp: 35}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: fire}}], expect: {ann: {hp: 25}}}

- name: Vitriolic Sphere burns again after a failed save, by dice that do not grow
  proves: [vitriolic-sphere]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: vitriolic-sphere, slot_level: 5, target_zone_id: "7,7", end_turn: true}, dice: {d20: [17, 18], d4: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 176}, imp: {hp: 188}}}
    - {actor_id: foe, intent: *pass, dice: {d4: [2, 2, 2, 2, 2]}, expect: {foe: {hp: 166}}, view: {effects: []}}

- name: Wall of Fire burns as it appears, on one side, and whoever enters, and hides what is behind it
  proves: [wall-of-fire]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: wall-of-fire, slot_level: 5, target_zone_id: "6,5", end_turn: true}, dice: {d20: [17, 18], d8: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 188}, imp: {hp: 194}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "8,5"}}
    - {actor_id: foe, intent: *pass, dice: {d8: [1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 182}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,6"}}
    - *annWaits
    - {actor_id: imp, intent: {intent_type: move, target_zone_id: "9,9"}}
    - *impWaits
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "4,4"}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: blight, target_id: foe}, refused: invalid_target}
    - *mageWaits
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "6,5"}, dice: {d8: [1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 176}, ann: {hp: 50}, imp: {hp: 194}}}

- name: A ring of fire burns inward, or outward
  proves: [wall-of-fire]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: wall-of-fire, option: ring-inward, target_zone_id: "6,5", end_turn: true}}
    - {actor_id: foe, intent: *pass, dice: {d8: [1, 1, 1, 1, 1]}, expect: {foe: {hp: 195}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: wall-of-fire, option: ring-outward, target_zone_id: "6,5", end_turn: true}}
    - {actor_id: foe, intent: *pass, expect: {foe: {hp: 200}}}

- name: A spell with no bearing on a fight takes its slot and asks the GM
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: locate-creature}, events: [{type: ruling_requested}], expect: {mage: {resources: {slot-4: 2}}}}

- name: those in a Wall of Fire give each other no cover from it
  proves: [wall-of-fire]
  start:
    grid_scene: {width: 40, height: 9}
    house_rules: {waive_casting_times: true}
    party:
      - {id: mage, zone_id: "0,4", initiative: 20, srd: {class: wizard, level: 17, abilities: {int: 20}, hp_max: 200, spells: [wall-of-fire]}}
    encounter:
      - {id: near, zone_id: "3,4", initiative: 10, srd: {hp_max: 200}}
      - {id: far, zone_id: "4,4", initiative: 5, srd: {hp_max: 200}}
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: wall-of-fire, path: ["2,4", "3,4", "4,4"]}
      dice: {d20: [18, 18], d8: [2, 2, 2, 2, 2]}
      expect: {near: {hp: 190}, far: {hp: 190}}

- name: nobody teleports with a Resilient Sphere, or into a Private Sanctum
  proves: [resilient-sphere, private-sanctum]
  start:
    grid_scene: {width: 40, height: 9}
    house_rules: {waive_casting_times: true}
    party:
      - {id: mage, zone_id: "0,4", initiative: 20, srd: {class: wizard, level: 17, abilities: {int: 20}, hp_max: 200, spells: [resilient-sphere, private-sanctum]}}
    encounter:
      - {id: foe, zone_id: "5,4", initiative: 10, srd: {class: wizard, level: 17, abilities: {int: 20}, hp_max: 200, spells: [misty-step, dimension-door]}}
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: resilient-sphere, target_id: foe, end_turn: true}
      dice: {d20: [1]}
    - actor_id: foe
      intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "8,4"}
      refused: true
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: private-sanctum, target_zone_id: "22,4", end_turn: true}
    - actor_id: foe
      intent: {intent_type: cast_spell, spell_id: dimension-door, target_zone_id: "22,4"}
      refused: true
    - actor_id: foe
      intent: {intent_type: cast_spell, spell_id: dimension-door, target_zone_id: "8,4"}
      expect: {foe: {zone_id: "8,4"}}
