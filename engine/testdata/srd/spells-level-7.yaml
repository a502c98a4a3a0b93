- name: Arcane Sword strikes as it appears, and moves 30 feet to strike again
  proves: [arcane-sword]
  defs:
    # The save DC is 19, the attack bonus +11 and the modifier +5. The others have AC 10 and no modifiers.
    - &caster
      level: 17
      hp_max: 200
      abilities: {int: 20}
      spellcasting_ability: int
      spell_slots: [2, 2, 2, 2, 2, 2, 2, 2, 2]
      spells: [arcane-sword, burning-hands, conjure-celestial, delayed-blast-fireball, divine-word, etherealness, finger-of-death, fire-bolt,
        fire-storm, forcecage, magnificent-mansion, mirage-arcane, misty-step, plane-shift, power-word-kill, prismatic-spray, regenerate,
        resurrection, reverse-gravity, sequester, symbol, teleport]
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
      intent: {intent_type: cast_spell, spell_id: arcane-sword, target_zone_id: "4,4", end_turn: true}
      dice: {d20: [5], d12: [5, 5, 5, 5]}
      expect: {foe: {hp: 175}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "9,4"}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: arcane-sword-strike, target_zone_id: "11,4"}, refused: out_of_range}
    - actor_id: mage
      intent: {intent_type: use_feature, feature_id: arcane-sword-strike, target_id: foe}
      dice: {d20: [5], d12: [1, 1, 1, 1]}
      expect: {foe: {hp: 166}}
      view: {budget: {actions: 1, bonus_actions: 0}}

- name: Conjure Celestial heals allies and sears enemies, once a turn
  proves: [conjure-celestial]
  start:
    <<: *duel
    party: [*mage, {<<: *ann, zone_id: "8,4"}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: conjure-celestial, slot_level: 8, target_zone_id: "3,3"}
      dice: {d20: [18], d12: [2, 2, 2, 2, 2, 2, 2]}
      expect: {foe: {hp: 186}}
    - actor_id: mage
      intent: {intent_type: use_feature, feature_id: conjure-celestial-move, target_zone_id: "8,3"}
      dice: {d12: [2, 2, 2, 2, 2]}
      expect: {ann: {hp: 25}, foe: {hp: 186}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: conjure-celestial-move, target_zone_id: "9,3"}, refused: true}
    - {actor_id: mage, intent: *pass}
    - {actor_id: ann, intent: *pass, dice: {d12: [1, 1, 1, 1, 1]}, expect: {ann: {hp: 35}}}

- name: Delayed Blast Fireball gains 1d6 as each of the caster's turns ends
  proves: [delayed-blast-fireball]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: delayed-blast-fireball, slot_level: 8, target_zone_id: "6,4", end_turn: true}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass}
    - {actor_id: mage, intent: {intent_type: dismiss}, dice: {d20: [18], d6: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 170}}}

- name: Divine Word goes by Hit Points, and sends a Fiend home
  proves: [divine-word]
  start:
    <<: *duel
    encounter: [{<<: *foe, hp: 20}, {<<: *foe, id: b, zone_id: "3,0", hp: 30}, {<<: *foe, id: c, zone_id: "3,1", hp: 40}, {<<: *foe, id: d, zone_id: "3,2", hp: 50},
        {<<: *foe, id: e, zone_id: "3,3", hp: 51}, {<<: *foe, id: f, zone_id: "3,5", hp: 1}, {<<: *foe, id: g, zone_id: "3,6", srd: {hp_max: 200, creature_type: fiend}}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: divine-word}
      dice: {d20: [18, 18, 18, 18, 18, 19, 18]}
      view: {budget: {actions: 1, bonus_actions: 0}}
      expect: {foe: {dead: true}, b: {conditions: [blinded, deafened, stunned]}, c: {conditions: [blinded, deafened]},
        d: {conditions: [deafened]}, e: {conditions: []}, f: {hp: 1}, g: {departure: fled}}

- name: Etherealness puts its caster out of reach, and with a higher slot others too
  proves: [etherealness]
  start:
    <<: *duel
    party: [*mage, *ann]
    encounter: [{<<: *foe, zone_id: "1,4"}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: etherealness, target_ids: [mage, ann]}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: etherealness, slot_level: 8, target_ids: [mage, ann], end_turn: true}}
    - {actor_id: ann, intent: *pass}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann}, refused: true}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: etherealness}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "1,4"}}
    - {actor_id: mage, intent: {intent_type: dismiss, effect: 1}, view: {effects: []}, expect: {mage: {hp: 190}}}

- name: Finger of Death raises a Humanoid that it kills, at the start of the caster's next turn
  proves: [finger-of-death]
  start:
    <<: *duel
    encounter: [{<<: *foe, hp: 40}, *far]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: finger-of-death, target_id: foe}
      dice: {d20: [19], d8: [2, 2, 2, 2, 2, 2, 2]}
      expect: {foe: {hp: 18}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: finger-of-death, target_id: foe, end_turn: true}
      dice: {d20: [18], d8: [2, 2, 2, 2, 2, 2, 2]}
      expect: {foe: {dead: true}, mage.1: {hp: 15, conditions: [incapacitated]}}
    - {actor_id: far, intent: *pass, expect: {mage.1: {conditions: []}}}

- name: Fire Storm burns a creature once, however many cubes it is in
  proves: [fire-storm]
  start:
    <<: *duel
    encounter: [*foe, {<<: *far, zone_id: "6,4"}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-storm, path: ["3,4", "12,4"]}, refused: true}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: fire-storm, path: ["3,4", "3,3", "5,4"]}
      dice: {d20: [18, 19], d10: [4, 4, 4, 4, 4, 4, 4]}
      expect: {foe: {hp: 172}, far: {hp: 186}}

- name: Forcecage cannot be walked out of, and takes a Charisma save to teleport from
  proves: [forcecage]
  start:
    <<: *duel
    encounter: [{<<: *mage, id: foe, zone_id: "5,4", initiative: 10}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: forcecage, target_zone_id: "5,4", end_turn: true}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "8,4"}, refused: true}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "7,4"}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "10,4"}, dice: {d20: [18]}, expect: {foe: {zone_id: "7,4"}}}
    - {rewind: 2}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "10,4"}, dice: {d20: [19]}, expect: {foe: {zone_id: "10,4"}}}
    - {rewind: 2}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: plane-shift}, dice: {d20: [18]}, expect: {foe: {departure: ""}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: forcecage, target_zone_id: "5,4", option: box, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "7,4"}, refused: true}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: mage}, refused: invalid_target}

- name: only allies can leave by the door of the mansion
  proves: [magnificent-mansion]
  start:
    <<: *duel
    party: [*mage, *ann]
    encounter: [{<<: *foe, zone_id: "2,5"}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: magnificent-mansion, target_zone_id: "1,5", end_turn: true}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: enter-mansion}, expect: {ann: {departure: fled}}}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: enter-mansion}, refused: unknown_content}

- name: Mirage Arcane makes the ground difficult
  proves: [mirage-arcane]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mirage-arcane, target_zone_id: "3,4", end_turn: true}, events: [{type: ruling_requested}]}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "5,4"}, view: {budget: {movement: 10}}}

- name: Plane Shift takes allies in touch out of the fight, and Teleport those within 10 feet
  proves: [plane-shift, teleport]
  start:
    <<: *duel
    party: [*mage, *ann, {<<: *ann, id: bob, zone_id: "0,6"}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: plane-shift, target_ids: [ann, bob]}, refused: out_of_range}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: plane-shift, target_ids: [ann]}
      expect: {mage: {departure: fled}, ann: {departure: fled}, bob: {departure: ""}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: teleport, target_ids: [ann, bob]}
      expect: {mage: {departure: fled}, bob: {departure: fled}}
      view: {outcome: {ended_reason: flee}}

- name: Prismatic Spray strikes with one ray, or on an 8 with two
  proves: [prismatic-spray]
  start: *duel
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: prismatic-spray, target_id: foe}
      dice: {d8: [2], d20: [19], d6: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
      events: [{damaged: {amount: 12, parts: [{damage_type: acid}]}}]
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: prismatic-spray, target_id: foe}
      dice: {d8: [8], d7: [1, 5], d20: [18, 18], d6: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
      events: [{damaged: {amount: 24, parts: [{damage_type: fire}]}}, {damaged: {amount: 24, parts: [{damage_type: cold}]}}]
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: prismatic-spray, target_id: foe, end_turn: true}
      dice: {d8: [7], d20: [18]}
      expect: {foe: {conditions: [blinded]}}
    - {actor_id: foe, intent: *pass, dice: {d20: [18]}, expect: {foe: {departure: fled}}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: prismatic-spray, target_id: foe, end_turn: true}
      dice: {d8: [6], d20: [18]}
      expect: {foe: {conditions: [restrained]}}
    - {actor_id: foe, intent: *pass, dice: {d20: [1]}}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass, dice: {d20: [1]}}
    - {actor_id: mage, intent: *pass}
    - {actor_id: foe, intent: *pass, dice: {d20: [1]}, expect: {foe: {conditions: [petrified]}}}

- name: Regenerate heals 4d8 + 15, and then 1 a turn, even from 0
  proves: [regenerate]
  start:
    <<: *duel
    party: [*mage, *ann]
    encounter: [{<<: *mage, id: foe, zone_id: "3,4", initiative: 10}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: regenerate, target_id: ann, end_turn: true}
      dice: {d8: [2, 2, 2, 2]}
      expect: {ann: {hp: 34}}
    - {actor_id: ann, intent: *pass}
    - actor_id: foe
      intent: {intent_type: cast_spell, spell_id: finger-of-death, target_id: ann, end_turn: true}
      dice: {d20: [1], d8: [1, 1, 1, 1, 1, 1, 1]}
      expect: {ann: {hp: 0}}
    - {actor_id: mage, intent: *pass, expect: {ann: {hp: 1}}}

- name: Resurrection gives back all Hit Points, with a penalty of 4
  proves: [resurrection]
  start:
    <<: *duel
    party: [*mage, *ann]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: power-word-kill, target_id: ann, end_turn: true}, expect: {ann: {dead: true}}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: resurrection, target_id: ann, end_turn: true}, expect: {ann: {dead: false, hp: 200}}}
    - {actor_id: ann, intent: {intent_type: search}, dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 6}}}]}

- name: Reverse Gravity lifts 100 feet, and drops when it ends
  proves: [reverse-gravity]
  start:
    <<: *duel
    encounter: [{<<: *foe, zone_id: "15,4"}, *far]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: reverse-gravity, target_zone_id: "15,4"}
      dice: {d20: [18, 19]}
      expect: {foe: {altitude: 100}, far: {altitude: 0}}
    - actor_id: mage
      intent: {intent_type: dismiss}
      dice: {d6: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
      expect: {foe: {hp: 170, altitude: 0, conditions: [prone]}}

- name: Sequester leaves a creature Invisible and Unconscious until it takes damage
  proves: [sequester]
  start:
    <<: *duel
    party: [*mage, {<<: *ann, hp: 100}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: sequester, target_id: ann, end_turn: true}
      expect: {ann: {conditions: [invisible, unconscious, prone]}}
    - {actor_id: foe, intent: *pass}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: burning-hands, target_zone_id: "0,7"}
      dice: {d6: [1, 1, 1]}
      expect: {ann: {hp: 97, conditions: [prone]}}

- name: a Symbol of death waits for an enemy, and then strikes all within 60 feet once a turn
  proves: [symbol]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: symbol, target_zone_id: "1,4", end_turn: true}}
    - actor_id: foe
      intent: {intent_type: move, target_zone_id: "2,4"}
      dice: {d20: [19, 18], d10: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
      expect: {mage: {hp: 190}, foe: {hp: 180}}
    - {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: *pass, dice: {d20: [1], d10: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, expect: {mage: {hp: 180}}}

- name: the other Symbols leave conditions
  proves: [symbol]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: symbol, target_zone_id: "1,4", option: fear, end_turn: true}}
    - actor_id: foe
      intent: {intent_type: move, target_zone_id: "2,4"}
      dice: {d20: [19, 18]}
      expect: {mage: {conditions: []}, foe: {conditions: [frightened]}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: symbol, target_zone_id: "1,4", option: pain, end_turn: true}}
    - actor_id: foe
      intent: {intent_type: move, target_zone_id: "2,4"}
      dice: {d20: [19, 18]}
      expect: {mage: {conditions: []}, foe: {conditions: [incapacitated]}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: symbol, target_zone_id: "1,4", option: sleep, end_turn: true}}
    - actor_id: foe
      intent: {intent_type: move, target_zone_id: "2,4"}
      dice: {d20: [19, 18]}
      expect: {mage: {conditions: []}, foe: {conditions: [unconscious, prone]}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: symbol, target_zone_id: "1,4", option: stunning, end_turn: true}}
    - actor_id: foe
      intent: {intent_type: move, target_zone_id: "2,4"}
      dice: {d20: [19, 18]}
      expect: {mage: {conditions: []}, foe: {conditions: [stunned]}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: symbol, target_zone_id: "1,4", option: discord, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "1,4"}, dice: {d20: [19, 18]}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage}, dice: {d20: [19, 2]}, events: [{attack_rolled: {hit: false}}]}

- name: Divine Word is over at once, so Dispel Magic lifts nothing of it
  proves: [divine-word]
  start:
    grid_scene: {width: 40, height: 9}
    house_rules: {waive_casting_times: true}
    party:
      - {id: mage, zone_id: "0,4", initiative: 20, srd: {class: wizard, level: 17, abilities: {int: 20}, hp_max: 200, spells: [divine-word, dispel-magic]}}
    encounter:
      - {id: foe, zone_id: "3,4", initiative: 10, hp: 35, srd: {hp_max: 200}}
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: divine-word, end_turn: true}
      dice: {d20: [1]}
    - {actor_id: foe, intent: {intent_type: pass}}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: dispel-magic, target_id: foe, slot_level: 8}
      expect: {foe: {conditions: [blinded, deafened]}}
