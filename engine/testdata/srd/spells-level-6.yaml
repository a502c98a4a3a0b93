- name: Blade Barrier cuts once a turn, is Difficult Terrain and gives Three-Quarters Cover
  proves: [blade-barrier]
  defs:
    # The save DC is 19, the attack bonus +11 and the modifier +5. The others have AC 10 and no modifiers.
    - &caster
      level: 17
      hp_max: 200
      abilities: {int: 20}
      spellcasting_ability: int
      spell_slots: [2, 2, 2, 2, 2, 2, 2, 2, 2]
      spells: [blade-barrier, chain-lightning, circle-of-death, conjure-fey, create-undead, disintegrate, eyebite, fire-bolt, flesh-to-stone,
        forbiddance, forcecage, freezing-sphere, globe-of-invulnerability, harm, heal, heroes-feast, irresistible-dance, magic-missile,
        mass-suggestion, misty-step, programmed-illusion, sunbeam, transport-via-plants, true-seeing, wall-of-ice, wall-of-thorns,
        wind-walk, word-of-recall]
    - &dummy {hp_max: 200, equipment: [mace]}
    - &mage {id: mage, zone_id: "0,4", initiative: 20, srd: *caster}
    - &ann {id: ann, zone_id: "0,5", initiative: 15, hp: 10, srd: *dummy}
    - &foe {id: foe, zone_id: "3,4", initiative: 10, srd: *dummy}
    - &far {id: far, zone_id: "20,4", initiative: 5, srd: *dummy}
    - &duel {grid_scene: {width: 40, height: 9}, house_rules: {waive_casting_times: true}, party: [*mage], encounter: [*foe]}
    - &pass {intent_type: pass}
  start: *duel
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: blade-barrier, target_zone_id: "3,4", end_turn: true}
      dice: {d20: [18], d10: [5, 5, 5, 5, 5, 5]}
      expect: {foe: {hp: 170}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "3,5"}, view: {budget: {movement: 20}}}
    - {actor_id: foe, intent: *pass, dice: {d20: [19], d10: [5, 5, 5, 5, 5, 5]}, expect: {foe: {hp: 155}}}
    - {rewind: 1}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "5,4"}}
    - {actor_id: foe, intent: *pass}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}
      dice: {d20: [3]}
      events: [{attack_rolled: {hit: false, target_number: 15}}]

- name: Chain Lightning leaps 30 feet from its first target, to one more for each level
  proves: [chain-lightning]
  start:
    <<: *duel
    encounter: [*foe, *far, {<<: *foe, id: b, zone_id: "3,0"}, {<<: *foe, id: c, zone_id: "4,8"}, {<<: *foe, id: d, zone_id: "9,1"}, {<<: *foe, id: e, zone_id: "9,7"}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: chain-lightning, target_ids: [foe, far]}, refused: out_of_range}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: chain-lightning, target_ids: [foe, b, c, d, e]}, refused: invalid_target}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: chain-lightning, slot_level: 7, target_ids: [foe, b, c, d, e]}
      dice: {d20: [18, 19, 1, 1, 1], d8: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]}
      expect: {foe: {hp: 160}, b: {hp: 180}, e: {hp: 160}}

- name: Circle of Death reaches 60 feet, and adds 2d8 for each level
  proves: [circle-of-death]
  start:
    <<: *duel
    encounter: [*foe, *far]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: circle-of-death, slot_level: 7, target_zone_id: "15,4"}
      dice: {d20: [18, 19], d8: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
      expect: {mage: {hp: 200}, foe: {hp: 170}, far: {hp: 185}}

- name: Conjure Fey frightens on a hit, and strikes again as a Bonus Action on later turns
  proves: [conjure-fey]
  start: *duel
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: conjure-fey, slot_level: 7, target_zone_id: "4,4"}
      dice: {d20: [5], d12: [5, 5, 5, 5]}
      expect: {foe: {hp: 175, conditions: [frightened]}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: conjure-fey-strike, target_id: foe}, refused: not_allowed}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "8,4"}}
    - {actor_id: foe, intent: *pass, expect: {foe: {conditions: []}}}
    - actor_id: mage
      intent: {intent_type: use_feature, feature_id: conjure-fey-strike, target_id: foe}
      dice: {d20: [5], d12: [1, 1, 1, 1]}
      expect: {foe: {hp: 166}}
      view: {budget: {actions: 1, bonus_actions: 0}}

- name: Create Undead makes a ghoul of a corpse, or with a level 8 slot a wight
  proves: [create-undead]
  start:
    <<: *duel
    encounter: [*far, {id: foe, template: commoner, zone_id: "2,4", initiative: 10}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: create-undead, target_id: foe}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe, end_turn: true}, dice: {d20: [10], d10: [5, 5, 5, 5]}}
    - {actor_id: far, intent: *pass}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: create-undead, target_id: foe, option: wight}, refused: true}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: create-undead, target_id: foe}
      dice: {d20: [1]}
      events: [{creature_added: {combatant: {template: ghoul, hp: 22}}}]
    - {rewind: 3}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: create-undead, slot_level: 8, target_id: foe, option: wight}
      dice: {d20: [1]}
      events: [{creature_added: {combatant: {template: wight, hp: 82}}}]

- name: Disintegrate does nothing on a save, and leaves no corpse of one that it brings to 0
  proves: [disintegrate]
  start:
    <<: *duel
    party: [*mage, *ann]
    encounter: [*foe]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: disintegrate, target_id: foe}, dice: {d20: [19]}, expect: {foe: {hp: 200}}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: disintegrate, slot_level: 7, target_id: foe}
      dice: {d20: [18], d6: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
      expect: {foe: {hp: 134}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: disintegrate, target_id: ann, end_turn: true}
      dice: {d20: [1], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
      expect: {ann: {dead: true}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: create-undead, target_id: ann}, refused: invalid_target}

- name: Disintegrate destroys a creation of force
  proves: [disintegrate]
  start:
    <<: *duel
    party: [*mage, {<<: *mage, id: bob, zone_id: "0,5", initiative: 15}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: forcecage, target_zone_id: "8,4", end_turn: true}
      events: [{effect_started: {effect: {id: 2, effect_id: forcecage}}}]
    - {actor_id: bob, intent: {intent_type: cast_spell, spell_id: disintegrate, effect: 2}, view: {effects: []}}

- name: Eyebite sickens, puts to sleep or panics, and cannot take again one that has saved
  proves: [eyebite]
  start: *duel
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: eyebite, target_id: foe, option: sickened, end_turn: true}
      dice: {d20: [18]}
      expect: {foe: {conditions: [poisoned]}}
    - {actor_id: foe, intent: *pass}
    - actor_id: mage
      intent: {intent_type: use_feature, feature_id: eyebite-gaze, target_id: foe, option: asleep}
      dice: {d20: [18]}
      expect: {foe: {conditions: [poisoned, unconscious, prone]}}
    - {actor_id: mage, intent: {intent_type: dismiss}, expect: {foe: {conditions: [prone]}}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: eyebite, target_id: foe, option: panicked, end_turn: true}
      dice: {d20: [18]}
      expect: {foe: {conditions: [frightened]}}
      view: {budget: {actions: 0, movement: 0}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: eyebite, target_id: foe, end_turn: true}, dice: {d20: [19]}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: eyebite-gaze, target_id: foe}, refused: invalid_target}

- name: Flesh to Stone stops one that saves, and ends at three successes
  proves: [flesh-to-stone]
  start: *duel
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: flesh-to-stone, target_id: foe}
      dice: {d20: [19]}
      expect: {foe: {speed: 0, conditions: []}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: flesh-to-stone, target_id: foe, end_turn: true}
      dice: {d20: [18]}
      expect: {foe: {conditions: [restrained]}}
    - {actor_id: foe, intent: *pass, dice: {d20: [19]}}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass, dice: {d20: [18]}}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass, dice: {d20: [19]}, expect: {foe: {conditions: [restrained]}}}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass, dice: {d20: [19]}, expect: {foe: {conditions: []}}, view: {effects: []}}

- name: Flesh to Stone petrifies at three failures, and for good after the whole minute
  proves: [flesh-to-stone]
  start:
    <<: *duel
    encounter: [*foe, *far]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: flesh-to-stone, target_id: foe, end_turn: true}, dice: {d20: [1]}}
    - {actor_id: foe, intent: *pass, dice: {d20: [1]}}
    - {actor_id: far, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass, dice: {d20: [1]}}
    - {actor_id: far, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass, dice: {d20: [1]}, expect: {foe: {conditions: [petrified]}}}
    - {actor_id: mage, intent: {intent_type: dismiss}, expect: {foe: {conditions: []}}}
    - {rewind: 8}
    - {actor_id: far, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: far, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: far, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: far, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: far, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: far, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: far, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: far, intent: *pass, events: [{effect_ended: {effect_id: concentration}}], expect: {foe: {conditions: [petrified]}}}

- name: Forbiddance harms a Fiend that ends its turn there, and no Humanoid
  proves: [forbiddance]
  start:
    <<: *duel
    encounter: [{<<: *foe, srd: {hp_max: 200, creature_type: fiend}}, *far, {<<: *mage, id: out, zone_id: "23,4", initiative: 1}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: forbiddance, target_zone_id: "0,4", option: necrotic, end_turn: true}}
    - {actor_id: foe, intent: *pass, dice: {d10: [4, 4, 4, 4, 4]}, events: [{damaged: {target_id: foe, amount: 20, parts: [{damage_type: necrotic}]}}]}
    - {actor_id: far, intent: *pass, expect: {far: {hp: 200}}}
    - {actor_id: out, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "19,4"}, refused: true}

- name: Freezing Sphere bursts at once, or is held and thrown 40 feet
  proves: [freezing-sphere]
  start:
    <<: *duel
    encounter: [*foe, *far]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: freezing-sphere, slot_level: 7, target_zone_id: "15,4"}
      dice: {d20: [18, 19], d6: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
      expect: {foe: {hp: 178}, far: {hp: 189}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: freezing-sphere, target_zone_id: "0,4", option: hold, end_turn: true}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: far, intent: *pass}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: freezing-sphere-throw, target_zone_id: "9,4"}, refused: out_of_range}
    - actor_id: mage
      intent: {intent_type: use_feature, feature_id: freezing-sphere-throw, target_zone_id: "8,4"}
      dice: {d20: [19, 1, 1], d6: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
      expect: {mage: {hp: 190}, far: {hp: 180}}
      view: {effects: []}

- name: a held Freezing Sphere bursts after a minute
  proves: [freezing-sphere]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: freezing-sphere, target_zone_id: "0,4", option: hold, end_turn: true}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass, dice: {d20: [1, 1], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, expect: {mage: {hp: 190}, foe: {hp: 190}}}

- name: Globe of Invulnerability keeps out spells up to level 5, and one more for each level
  proves: [globe-of-invulnerability]
  start:
    <<: *duel
    encounter: [{<<: *mage, id: foe, zone_id: "5,4", initiative: 10}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: globe-of-invulnerability, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: magic-missile, slot_level: 5, target_id: mage}, expect: {mage: {hp: 200}}}
    - {rewind: 1}
    - actor_id: foe
      intent: {intent_type: cast_spell, spell_id: harm, target_id: mage}
      dice: {d20: [19, 19], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
      expect: {mage: {hp: 193}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: globe-of-invulnerability, slot_level: 7, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: harm, target_id: mage}, expect: {mage: {hp: 200}}}

- name: Harm lowers the maximum only on a failure, and not below 1
  proves: [harm]
  start:
    <<: *duel
    party: [*mage, {<<: *ann, srd: {hp_max: 40}, hp: 40}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: harm, target_id: foe}
      dice: {d20: [18], d6: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
      expect: {foe: {hp: 158, hp_max: 158}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: harm, target_id: foe}
      dice: {d20: [19], d6: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
      expect: {foe: {hp: 179, hp_max: 200}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: harm, target_id: ann}
      dice: {d20: [1], d6: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
      expect: {ann: {hp: 0, hp_max: 1, dead: false}}

- name: Harm takes nothing from the maximum of one that is immune
  proves: [harm]
  start:
    <<: *duel
    encounter: [{<<: *foe, srd: {hp_max: 200, immunities: [necrotic]}}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: harm, target_id: foe}
      dice: {d20: [1], d6: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
      expect: {foe: {hp: 200, hp_max: 200}}

- name: Heal restores 70 and 10 for each level, and ends three conditions
  proves: [heal]
  start:
    <<: *duel
    party: [*mage, {<<: *ann, conditions: [blinded, deafened, poisoned, prone]}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: heal, slot_level: 8, target_id: ann}, expect: {ann: {hp: 100, conditions: [prone]}}}

- name: the feast adds 2d10 Hit Points, and guards against fear and poison
  proves: [heroes-feast]
  start:
    <<: *duel
    party: [*mage, {<<: *ann, conditions: [poisoned]}]
    encounter: [{<<: *mage, id: foe, zone_id: "3,4", initiative: 10}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: heroes-feast, target_ids: [ann], end_turn: true}
      dice: {d10: [3, 4]}
      expect: {ann: {hp: 17, hp_max: 207, conditions: []}}
    - {actor_id: ann, intent: *pass}
    - actor_id: foe
      intent: {intent_type: cast_spell, spell_id: eyebite, target_id: ann, option: panicked}
      dice: {d20: [1]}
      expect: {ann: {conditions: []}}

- name: Irresistible Dance holds one that saves for a turn, and one that fails until it collects itself
  proves: [irresistible-dance]
  start: *duel
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: irresistible-dance, target_id: foe, end_turn: true}
      dice: {d20: [19]}
      expect: {foe: {speed: 0, conditions: []}}
    - {actor_id: foe, intent: *pass, expect: {foe: {speed: 30}}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: irresistible-dance, target_id: foe, end_turn: true}
      dice: {d20: [18]}
      expect: {foe: {speed: 0, conditions: [charmed]}}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: stop-dancing, end_turn: true}, dice: {d20: [18]}}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe, end_turn: true}
      dice: {d20: [1, 10], d10: [1, 1, 1, 1]}
      expect: {foe: {hp: 196}}
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: stop-dancing}
      dice: {d20: [19]}
      expect: {foe: {speed: 30, conditions: []}}
      view: {effects: []}

- name: Mass Suggestion has its targets stand aside until the caster deals damage
  proves: [mass-suggestion]
  start: *duel
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: mass-suggestion, target_id: foe, end_turn: true}
      dice: {d20: [18]}
      expect: {foe: {conditions: [charmed]}}
      view: {budget: {actions: 0, movement: 0}}
    - {actor_id: foe, intent: *pass}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}
      dice: {d20: [10], d10: [1, 1, 1, 1]}
      expect: {foe: {conditions: []}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: mass-suggestion, target_id: foe, option: other}
      dice: {d20: [18]}
      events: [{type: ruling_requested}]
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mass-suggestion, target_id: foe}, dice: {d20: [19]}, view: {effects: []}}

- name: Programmed Illusion appears when an enemy comes within 30 feet, and blocks its sight
  proves: [programmed-illusion]
  start:
    <<: *duel
    encounter: [{<<: *mage, id: foe, zone_id: "14,4", initiative: 10}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: programmed-illusion, target_zone_id: "4,4", end_turn: true}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "12,4"}, events: [{effect_started: {effect: {effect_id: programmed-illusion-shown}}}]}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: harm, target_id: mage}, refused: invalid_target}

- name: Sunbeam blinds until the caster's next turn, and can be made again
  proves: [sunbeam]
  start: *duel
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: sunbeam, target_id: foe, end_turn: true}
      dice: {d20: [18], d8: [4, 4, 4, 4, 4, 4]}
      expect: {foe: {hp: 176, conditions: [blinded]}}
    - {actor_id: foe, intent: *pass, expect: {foe: {conditions: []}}}
    - actor_id: mage
      intent: {intent_type: use_feature, feature_id: sunbeam-line, target_id: foe}
      dice: {d20: [19], d8: [4, 4, 4, 4, 4, 4]}
      expect: {foe: {hp: 164, conditions: []}}

- name: the light of Sunbeam is sunlight
  proves: [sunbeam]
  start:
    <<: *duel
    encounter: [{id: foe, template: vampire-spawn, zone_id: "10,4", initiative: 10}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: sunbeam, target_zone_id: "0,0", end_turn: true}, expect: {foe: {hp: 70}}}

- name: whoever is beside the plant can leave through it
  proves: [transport-via-plants]
  start:
    <<: *duel
    party: [*mage, *ann]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: transport-via-plants, target_zone_id: "2,6", end_turn: true}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: step-through-plant}, refused: unknown_content}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,6"}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: step-through-plant}, expect: {ann: {departure: fled}}}

- name: True Seeing shows the Invisible
  proves: [true-seeing]
  start:
    <<: *duel
    encounter: [{<<: *foe, conditions: [invisible]}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: harm, target_id: foe}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: true-seeing, end_turn: true}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: harm, target_id: foe}, dice: {d20: [19], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}

- name: Wall of Ice pushes aside, blocks the way, and leaves frigid air where it is broken
  proves: [wall-of-ice]
  start:
    <<: *duel
    encounter: [{<<: *foe, srd: {hp_max: 200, equipment: [maul], abilities: {str: 30}}}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: wall-of-ice, slot_level: 7, target_zone_id: "3,4", end_turn: true}
      dice: {d20: [18], d6: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
      expect: {foe: {hp: 176, zone_id: "4,4"}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "2,4"}, refused: true}
    - {actor_id: foe, intent: {intent_type: attack, effect: 2, end_turn: true}, dice: {d20: [10], d6: [6, 6]}}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: {intent_type: attack, effect: 2}, dice: {d20: [10], d6: [1, 1]}, events: [{effect_started: {effect: {effect_id: frigid-air}}}]}
    - actor_id: foe
      intent: {intent_type: move, target_zone_id: "2,4"}
      dice: {d20: [19], d6: [2, 2, 2, 2, 2, 2]}
      expect: {foe: {hp: 170, zone_id: "2,4"}}

- name: Wall of Thorns pierces as it appears, slashes afterwards, and costs 4 feet for 1
  proves: [wall-of-thorns]
  start: *duel
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: wall-of-thorns, slot_level: 7, target_zone_id: "3,4", end_turn: true}
      dice: {d20: [18], d8: [2, 2, 2, 2, 2, 2, 2, 2]}
      expect: {foe: {hp: 184}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "3,5"}, view: {budget: {movement: 10}}}
    - {actor_id: foe, intent: *pass, dice: {d20: [19], d8: [2, 2, 2, 2, 2, 2, 2, 2]}, events: [{damaged: {amount: 8, parts: [{damage_type: slashing}]}}]}

- name: a cloud flies 300 feet, resists weapons, and can only Dash or take a minute to revert
  proves: [wind-walk]
  start:
    <<: *duel
    encounter: [{<<: *foe, zone_id: "1,4"}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: wind-walk, end_turn: true}}
    - actor_id: foe
      intent: {intent_type: attack, target_id: mage, end_turn: true}
      dice: {d20: [15], d6: [6]}
      expect: {mage: {hp: 197}}
      view: {budget: {movement: 300}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, refused: no_action_left}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: wind-walk-dash}, view: {budget: {movement: 600}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: wind-walk-revert}, refused: true}
    - {rewind: 2}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: wind-walk-revert, end_turn: true}, expect: {mage: {conditions: [stunned]}}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass, expect: {mage: {conditions: []}}, view: {budget: {movement: 30}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: wind-walk-disperse}, expect: {mage: {conditions: [stunned]}}}

- name: Word of Recall takes the caster and allies within 5 feet out of the fight
  proves: [word-of-recall]
  start:
    <<: *duel
    party: [*mage, *ann, {<<: *ann, id: bob, zone_id: "0,6"}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: word-of-recall, target_ids: [ann, bob]}, refused: out_of_range}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: word-of-recall, target_ids: [ann]}
      expect: {mage: {departure: fled}, ann: {departure: fled}, bob: {departure: ""}}
