- name: Astral Projection leaves the bodies Unconscious
  proves: [astral-projection]
  defs:
    # The save DC is 19, the attack bonus +11 and the modifier +5. The others have AC 10 and no modifiers.
    - &caster
      level: 17
      hp_max: 200
      abilities: {int: 20}
      spellcasting_ability: int
      spell_slots: [2, 2, 2, 2, 2, 2, 2, 2, 2]
      spells: [astral-projection, disintegrate, dispel-magic, fire-bolt, foresight, gate, imprisonment, mass-heal, meteor-swarm, power-word-heal,
        power-word-kill, prismatic-wall, shapechange, storm-of-vengeance, thunderwave, true-polymorph, true-resurrection, weird, wish]
    - &dummy {hp_max: 200, equipment: [mace]}
    - &mage {id: mage, zone_id: "0,4", initiative: 20, srd: *caster}
    - &ann {id: ann, zone_id: "0,5", initiative: 15, hp: 10, srd: *dummy}
    - &foe {id: foe, zone_id: "3,4", initiative: 10, srd: *dummy}
    - &far {id: far, zone_id: "20,4", initiative: 5, srd: *dummy}
    - &duel {grid_scene: {width: 40, height: 9}, house_rules: {waive_casting_times: true}, party: [*mage], encounter: [*foe]}
    - &pass {intent_type: pass}
  start:
    <<: *duel
    party: [*mage, *ann, {<<: *ann, id: bob, zone_id: "0,6"}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: astral-projection, target_ids: [ann]}
      expect: {mage: {conditions: [unconscious, prone]}, ann: {conditions: [unconscious, prone]}, bob: {conditions: []}}

- name: Foresight gives Advantage and imposes Disadvantage, until it is cast again
  proves: [foresight]
  start:
    <<: *duel
    party: [*mage, *ann]
    encounter: [{<<: *foe, zone_id: "1,5"}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: foresight, target_id: ann, end_turn: true}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, end_turn: true}, dice: {d20: [1, 10], d6: [3]}, expect: {foe: {hp: 197}}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, end_turn: true}, dice: {d20: [20, 2]}, expect: {ann: {hp: 10}}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: foresight}, view: {effects: [{effect_id: foresight, target_id: mage}]}}

- name: whoever is at a Gate can leave through it
  proves: [gate]
  start:
    <<: *duel
    party: [*mage, *ann]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: gate, target_zone_id: "1,5", end_turn: true}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: enter-gate}, expect: {ann: {departure: fled}}}

- name: Imprisonment buries, chains or puts to sleep, and one that saves is immune
  proves: [imprisonment]
  start:
    <<: *duel
    encounter: [*foe, *far]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: imprisonment, target_id: foe}, dice: {d20: [18]}, expect: {foe: {departure: fled}}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: imprisonment, target_id: foe, option: slumber}
      dice: {d20: [18]}
      expect: {foe: {conditions: [unconscious, prone]}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: imprisonment, target_id: foe, option: chaining, end_turn: true}
      dice: {d20: [18]}
      expect: {foe: {conditions: [restrained]}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: far, intent: *pass}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: thunderwave, target_id: foe}
      dice: {d20: [1], d8: [1, 1]}
      expect: {foe: {hp: 198, zone_id: "3,4"}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: imprisonment, target_id: foe, end_turn: true}, dice: {d20: [19]}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: far, intent: *pass}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: imprisonment, target_id: foe}, expect: {foe: {departure: ""}}}

- name: only a level 9 Dispel Magic ends Imprisonment
  proves: [imprisonment]
  start:
    <<: *duel
    encounter: [*foe, {<<: *mage, id: far, zone_id: "5,0", initiative: 15}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: imprisonment, target_id: foe, option: chaining, end_turn: true}, dice: {d20: [1]}}
    - {actor_id: far, intent: {intent_type: cast_spell, spell_id: dispel-magic, slot_level: 8, target_id: foe}, expect: {foe: {conditions: [restrained]}}}
    - {rewind: 1}
    - {actor_id: far, intent: {intent_type: cast_spell, spell_id: dispel-magic, slot_level: 9, target_id: foe}, expect: {foe: {conditions: []}}}

- name: Mass Heal shares out 700 Hit Points, and ends three conditions
  proves: [mass-heal]
  start:
    <<: *duel
    party: [*mage, {<<: *ann, srd: {hp_max: 500}, conditions: [poisoned]}, {<<: *ann, id: bob, zone_id: "0,6", srd: {hp_max: 500}}]
    encounter: [{<<: *foe, hp: 1}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mass-heal}, expect: {ann: {hp: 500, conditions: []}, bob: {hp: 220}, foe: {hp: 1}}}

- name: Meteor Swarm strikes a creature once, however many spheres it is in
  proves: [meteor-swarm]
  start:
    <<: *duel
    encounter: [*foe, *far]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: meteor-swarm, path: ["9,4", "10,4", "20,4", "25,4"]}
      dice: {d20: [18, 19], d6: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
      expect: {mage: {hp: 200}, foe: {hp: 100}, far: {hp: 150}}

- name: Power Word Heal restores all, ends five conditions, and lets its target stand
  proves: [power-word-heal]
  start:
    <<: *duel
    party: [*mage, {<<: *ann, conditions: [frightened, paralyzed, poisoned, stunned, blinded, prone]}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: power-word-heal, target_id: ann}
      expect: {ann: {hp: 200, conditions: [blinded], reaction_used: true}}

- name: Power Word Kill slays at 100 Hit Points, and deals 12d12 to one with more
  proves: [power-word-kill]
  start:
    <<: *duel
    encounter: [{<<: *foe, hp: 100}, {<<: *far, zone_id: "5,0", hp: 101}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: power-word-kill, target_id: foe}, expect: {foe: {dead: true}}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: power-word-kill, target_id: far}
      dice: {d12: [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5]}
      expect: {far: {hp: 41}}

- name: Prismatic Wall blinds those near it, and each layer calls for a save
  proves: [prismatic-wall]
  start:
    <<: *duel
    encounter: [{<<: *foe, zone_id: "7,4"}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: prismatic-wall, target_zone_id: "6,4", end_turn: true}, dice: {d20: [19]}}
    - actor_id: foe
      intent: {intent_type: move, target_zone_id: "6,4"}
      dice: {d20: [18, 19, 19, 19, 19, 18, 18, 18], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
      expect: {foe: {hp: 164, conditions: [restrained, blinded]}}

- name: Shapechange keeps the caster's spells, and the Temporary Hit Points of the first form
  proves: [shapechange]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: shapechange, template: zombie}, refused: not_allowed}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: shapechange, template: ancient-red-dragon}, refused: not_allowed}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: shapechange, template: ogre, end_turn: true}
      expect: {mage: {form: ogre, hp: 200, temp_hp: 68, ac: 11}}
    - {actor_id: foe, intent: *pass}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe, end_turn: true}
      dice: {d20: [2], d10: [1, 1, 1, 1]}
      events: [{attack_rolled: {roll: {total: 13}}}]
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: shapechange-again, template: wolf}, expect: {mage: {form: wolf, temp_hp: 68}}}
    - {actor_id: mage, intent: {intent_type: dismiss}, expect: {mage: {form: "", temp_hp: 0}}}

- name: Storm of Vengeance brings thunder, acid, lightning, hail and then freezing rain
  proves: [storm-of-vengeance]
  start:
    <<: *duel
    grid_scene: {width: 80, height: 9}
    encounter: [{<<: *foe, zone_id: "30,4"}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: storm-of-vengeance, target_zone_id: "70,4", end_turn: true}
      dice: {d20: [18], d6: [3, 3]}
      expect: {foe: {hp: 194, conditions: [deafened]}}
    - {actor_id: foe, intent: *pass, dice: {d6: [3, 3, 3, 3]}, expect: {foe: {hp: 182}}}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass, dice: {d20: [19], d6: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 172}}}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass, dice: {d6: [1, 1]}, expect: {foe: {hp: 170}}}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass, dice: {d6: [5]}, expect: {foe: {hp: 165}}}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "32,4"}, view: {budget: {movement: 10}}}
    - {actor_id: foe, intent: *pass, dice: {d6: [5]}, expect: {foe: {hp: 160}}}

- name: True Polymorph gives any form of no higher CR, or makes an object
  proves: [true-polymorph]
  start:
    <<: *duel
    encounter: [{id: foe, template: ogre, zone_id: "3,4", initiative: 10}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: true-polymorph, target_id: foe, template: troll}, refused: not_allowed}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: true-polymorph, target_id: foe, template: zombie}
      dice: {d20: [18]}
      expect: {foe: {form: zombie, hp: 68, temp_hp: 15}}
    - {actor_id: mage, intent: {intent_type: dismiss}, expect: {foe: {form: "", temp_hp: 0}}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: true-polymorph, target_id: foe, option: object}
      dice: {d20: [18]}
      expect: {foe: {conditions: [incapacitated]}}

- name: True Resurrection brings back even dust, with all its Hit Points
  proves: [true-resurrection]
  start:
    <<: *duel
    party: [*mage, *ann]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: disintegrate, target_id: ann, end_turn: true}
      dice: {d20: [1], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
      expect: {ann: {dead: true}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: true-resurrection, target_id: ann}, expect: {ann: {dead: false, hp: 200}}}

- name: Weird frightens enemies, and harms them each turn until they save
  proves: [weird]
  start:
    <<: *duel
    encounter: [*foe, {<<: *far, zone_id: "5,0"}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: weird, target_zone_id: "3,4", end_turn: true}
      dice: {d20: [18, 19], d10: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]}
      expect: {mage: {hp: 200}, foe: {hp: 160, conditions: [frightened]}, far: {hp: 180, conditions: []}}
    - {actor_id: foe, intent: *pass, dice: {d20: [18], d10: [2, 2, 2, 2, 2]}, expect: {foe: {hp: 150}}}
    - {actor_id: far, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass, dice: {d20: [19]}, expect: {foe: {hp: 150, conditions: []}}, view: {effects: []}}

- name: Wish duplicates one spell of level 8 or lower
  proves: [wish]
  start:
    <<: *duel
    party: [*mage, *ann]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: wish}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: wish-duplicate, spell_id: power-word-kill, target_id: foe}, refused: unknown_content}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: wish-duplicate, spell_id: heal, target_id: ann}, expect: {ann: {hp: 80}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: wish-duplicate, spell_id: heal, target_id: ann}, refused: true}
