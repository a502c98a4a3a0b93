- name: Animal Shapes gives the Temporary Hit Points of the first form only, until a Bonus Action ends it
  proves: [animal-shapes]
  defs:
    # The save DC is 19, the attack bonus +11 and the modifier +5. The others have AC 10 and no modifiers.
    - &caster
      level: 17
      hp_max: 200
      abilities: {int: 20}
      spellcasting_ability: int
      spell_slots: [2, 2, 2, 2, 2, 2, 2, 2, 2]
      spells: [animal-shapes, antimagic-field, antipathy-sympathy, befuddlement, darkness, demiplane, dominate-monster, earthquake, fire-bolt,
        glibness, heal, holy-aura, incendiary-cloud, magic-missile, maze, mind-blank, misty-step, power-word-stun, sacred-flame, sunburst,
        tsunami]
    - &dummy {hp_max: 200, equipment: [mace]}
    - &mage {id: mage, zone_id: "0,4", initiative: 20, srd: *caster}
    - &ann {id: ann, zone_id: "0,5", initiative: 15, hp: 10, srd: *dummy}
    - &foe {id: foe, zone_id: "3,4", initiative: 10, srd: *dummy}
    - &far {id: far, zone_id: "20,4", initiative: 5, srd: *dummy}
    - &duel {grid_scene: {width: 40, height: 9}, house_rules: {waive_casting_times: true}, party: [*mage], encounter: [*foe]}
    - &pass {intent_type: pass}
  start:
    <<: *duel
    party: [*mage, *ann]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: animal-shapes, target_ids: [ann], template: elephant}, refused: not_allowed}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: animal-shapes, target_ids: [ann], template: wolf, end_turn: true}
      expect: {ann: {form: wolf, hp: 10, temp_hp: 11, ac: 12, speed: 40}}
    - {actor_id: ann, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - actor_id: mage
      intent: {intent_type: use_feature, feature_id: animal-shapes-change, target_ids: [ann], template: brown-bear, end_turn: true}
      expect: {ann: {form: brown-bear, temp_hp: 11}}
    - actor_id: ann
      intent: {intent_type: use_feature, feature_id: animal-shapes-revert}
      expect: {ann: {form: "", temp_hp: 0}}
      view: {budget: {bonus_actions: 0}}

- name: Antimagic Field stops casting, keeps spells out and suppresses those within
  proves: [antimagic-field]
  start:
    <<: *duel
    party: [*mage, *ann]
    encounter: [{<<: *mage, id: foe, zone_id: "5,4", initiative: 10}]
    active_effects: [{effect_id: mage-armor, target_id: ann}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: antimagic-field, end_turn: true}, expect: {ann: {ac: 10}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "0,8"}, expect: {ann: {ac: 13}}}
    - {actor_id: ann, intent: *pass}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "2,4"}, refused: true}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: magic-missile, target_id: mage, end_turn: true}, expect: {mage: {hp: 200}}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, refused: not_allowed}

- name: Antipathy frightens enemies within 120 feet, and Sympathy draws them
  proves: [antipathy-sympathy]
  start: *duel
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: antipathy-sympathy, end_turn: true}
      dice: {d20: [18]}
      expect: {foe: {conditions: [frightened]}}
      view: {budget: {movement: 0}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: antipathy-sympathy, option: sympathy, end_turn: true}
      dice: {d20: [18]}
      expect: {foe: {conditions: [charmed], zone_id: "1,4"}}

- name: Befuddlement stops spells until Heal ends it
  proves: [befuddlement]
  start:
    <<: *duel
    encounter: [{<<: *mage, id: foe, zone_id: "3,4", initiative: 10}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: befuddlement, target_id: foe}
      dice: {d20: [14], d12: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]}
      expect: {foe: {hp: 180}}
      view: {effects: []}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: befuddlement, target_id: foe, end_turn: true}
      dice: {d20: [13], d12: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]}
      expect: {foe: {hp: 160}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: mage}, refused: not_allowed}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: heal, target_id: foe}, view: {effects: []}}

- name: whoever is at the door of a Demiplane can leave through it
  proves: [demiplane]
  start:
    <<: *duel
    party: [*mage, *ann]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: demiplane, target_zone_id: "1,5", end_turn: true}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: enter-demiplane}, expect: {ann: {departure: fled}}}

- name: Dominate Monster is saved against with Advantage, and again on damage
  proves: [dominate-monster]
  start:
    <<: *duel
    encounter: [*foe, {<<: *far, zone_id: "4,3"}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dominate-monster, target_id: foe}, dice: {d20: [1, 19]}, expect: {foe: {conditions: []}}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: dominate-monster, target_id: foe, end_turn: true}
      dice: {d20: [18, 18]}
      expect: {foe: {conditions: [charmed]}}
    - {advance: true, dice: {d20: [1]}, events: [{attack_rolled: {actor_id: foe, target_id: far}}]}
    - {actor_id: far, intent: *pass}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}
      dice: {d20: [10, 19], d10: [1, 1, 1, 1]}
      expect: {foe: {conditions: []}}
      view: {effects: []}

- name: Earthquake knocks Prone when cast and as each of the caster's turns ends
  proves: [earthquake]
  start:
    <<: *duel
    encounter: [*far]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: earthquake, target_zone_id: "25,4"}, dice: {d20: [19]}, expect: {far: {conditions: []}}}
    - {actor_id: mage, intent: *pass, dice: {d20: [18]}, expect: {far: {conditions: [prone]}}}

- name: Glibness makes the d20 of a Charisma check at least 15
  proves: [glibness]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: glibness, end_turn: true}}
    - {actor_id: foe, intent: *pass}
    - actor_id: mage
      intent: {intent_type: influence, target_id: foe, skill: persuasion}
      dice: {d20: [2, 2]}
      events: [{check_rolled: {roll: {total: 15}}}]

- name: Holy Aura guards allies, and blinds a Fiend that hits one
  proves: [holy-aura]
  start:
    <<: *duel
    party: [*mage, *ann]
    encounter: [{<<: *foe, zone_id: "1,5", srd: {hp_max: 200, creature_type: fiend, equipment: [mace], spells: [sacred-flame], spell_save_dc: 15}}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: holy-aura, end_turn: true}}
    - {actor_id: ann, intent: *pass}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: ann}, dice: {d20: [1, 15]}, expect: {ann: {hp: 10}}}
    - {rewind: 2}
    - actor_id: foe
      intent: {intent_type: attack, target_id: ann}
      dice: {d20: [20, 10, 18], d6: [2]}
      expect: {ann: {hp: 8}, foe: {conditions: [blinded]}}
    - {actor_id: foe, intent: *pass, expect: {foe: {conditions: [blinded]}}}
    - {actor_id: mage, intent: *pass}
    - {actor_id: ann, intent: *pass}
    - {actor_id: foe, intent: *pass, expect: {foe: {conditions: []}}}

- name: Incendiary Cloud burns those in it, and drifts 10 feet onto others
  proves: [incendiary-cloud]
  start:
    <<: *duel
    encounter: [*foe, {<<: *far, zone_id: "12,4"}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: incendiary-cloud, target_zone_id: "6,4", end_turn: true}
      dice: {d20: [18], d8: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
      expect: {foe: {hp: 180}}
    - {actor_id: foe, intent: *pass, dice: {d20: [19], d8: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 170}}}
    - {actor_id: far, intent: *pass, dice: {d20: [18], d8: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, expect: {far: {hp: 190}, foe: {hp: 170}}}

- name: Maze keeps a creature away until it makes a DC 20 Investigation check
  proves: [maze]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: maze, target_id: foe, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: escape, end_turn: true}, dice: {d20: [19]}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, refused: true}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: {intent_type: escape}, dice: {d20: [20]}, expect: {foe: {zone_id: "3,4"}}, view: {effects: []}}

- name: Mind Blank keeps off Psychic damage and charms
  proves: [mind-blank]
  start:
    <<: *duel
    encounter: [{<<: *mage, id: foe, zone_id: "3,4", initiative: 10}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mind-blank, end_turn: true}}
    - actor_id: foe
      intent: {intent_type: cast_spell, spell_id: befuddlement, target_id: mage}
      dice: {d20: [19], d12: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]}
      expect: {mage: {hp: 200}}
    - {rewind: 1}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: dominate-monster, target_id: mage}, dice: {d20: [1, 1]}, expect: {mage: {conditions: []}}}

- name: Power Word Stun stuns at 150 Hit Points, and only stops one with more
  proves: [power-word-stun]
  start:
    <<: *duel
    encounter: [{<<: *foe, hp: 150}, {<<: *far, zone_id: "5,0", hp: 151}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: power-word-stun, target_id: far}, expect: {far: {speed: 0, conditions: []}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: power-word-stun, target_id: foe, end_turn: true}, expect: {foe: {conditions: [stunned]}}}
    - {actor_id: foe, intent: *pass, dice: {d20: [19]}, expect: {foe: {conditions: []}}}

- name: Sunburst blinds until a save
  proves: [sunburst]
  start:
    <<: *duel
    encounter: [*foe, *far]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: sunburst, target_zone_id: "15,4", end_turn: true}
      dice: {d20: [18, 19], d6: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
      expect: {foe: {hp: 164, conditions: [blinded]}, far: {hp: 182, conditions: []}}
    - {actor_id: foe, intent: *pass, dice: {d20: [19]}, expect: {foe: {conditions: []}}}

- name: Sunburst dispels Darkness
  proves: [sunburst]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: darkness, target_zone_id: "10,4", end_turn: true}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: sunburst, target_zone_id: "20,4"}, view: {effects: []}}

- name: Tsunami batters those in it as it appears
  proves: [tsunami]
  start: *duel
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: tsunami, target_zone_id: "3,4"}
      dice: {d20: [18], d10: [5, 5, 5, 5, 5, 5]}
      expect: {foe: {hp: 170}}
      events: [{type: ruling_requested}]

- name: Sunburst is over at once, so Dispel Magic does not lift its blindness
  proves: [sunburst]
  start:
    grid_scene: {width: 40, height: 9}
    house_rules: {waive_casting_times: true}
    party:
      - {id: mage, zone_id: "0,4", initiative: 20, srd: {class: wizard, level: 17, abilities: {int: 20}, hp_max: 200, spells: [sunburst]}}
    encounter:
      - {id: foe, zone_id: "20,4", initiative: 10, srd: {class: wizard, level: 17, abilities: {int: 20}, hp_max: 200, spells: [dispel-magic]}}
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: sunburst, target_zone_id: "20,4", end_turn: true}
      dice: {d20: [1], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    - actor_id: foe
      intent: {intent_type: cast_spell, spell_id: dispel-magic, target_id: foe, slot_level: 9}
      expect: {foe: {conditions: [blinded]}}

- name: one under Dominate Monster takes no Reaction of its own, and no save for damage that it is immune to
  proves: [dominate-monster]
  start:
    grid_scene: {width: 40, height: 9}
    house_rules: {waive_casting_times: true}
    party:
      - {id: mage, zone_id: "0,4", initiative: 20, srd: {class: wizard, level: 17, abilities: {int: 20}, hp_max: 200, spells: [dominate-monster]}}
      - {id: ann, zone_id: "0,6", initiative: 15, srd: {class: wizard, level: 17, abilities: {int: 20}, hp_max: 200, spells: [fire-bolt]}}
    encounter:
      - {id: it, template: fire-elemental, zone_id: "4,4", initiative: 10}
      - {id: foe, zone_id: "6,4", initiative: 12, srd: {hp_max: 200}}
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: dominate-monster, target_id: it, end_turn: true}
      dice: {d20: [1, 1]}
    - actor_id: ann
      intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: it, end_turn: true}
      dice: {d20: [10], d10: [1, 1, 1, 1]}
      expect: {it: {conditions: [charmed]}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "9,4"}, no_events: [{type: attack_rolled}]}
