# The mage has a save DC of 18, +10 to hit with spells and a modifier of +4. The others have 10 in every score.

- name: Animate Objects brings as many as the modifier, which act only when commanded
  proves: [animate-objects]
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
        spells: [animate-objects, antilife-shell, arcane-hand, awaken, cloudkill, commune, commune-with-nature, cone-of-cold,
          conjure-elemental, contact-other-plane, contagion, creation, dispel-evil-and-good, dominate-person, dream, flame-strike,
          geas, greater-restoration, hallow, hold-monster, insect-plague, legend-lore, mass-cure-wounds, mislead,
          modify-memory, passwall, planar-binding, raise-dead, reincarnate, scrying, seeming, summon-dragon,
          telekinesis, telepathic-bond, teleportation-circle, tree-stride, wall-of-force, wall-of-stone, fire-bolt]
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
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: animate-objects, slot_level: 6, target_zone_id: "5,5"}, expect: {mage.1: {ac: 15, hp: 10}, mage.4: {hp: 10}}, view: {order: [mage, mage.1, mage.2, mage.3, mage.4, foe]}}
    - {actor_id: mage, intent: *pass, view: {budget: {actions: 0}}, events: [{effect_started: {effect: {effect_id: dodge}}}]}
    - {rewind: 1}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: command-objects, end_turn: true}}
    - {actor_id: mage, intent: {intent_type: attack, target_id: foe}, dice: {d20: [2], d4: [1, 2]}, events: [{attack_rolled: {roll: {total: 12}}}], expect: {foe: {hp: 194}}}
    - *letGo
  expect: {mage.1: {departure: removed}, mage.4: {departure: removed}}

- name: A Large object counts as two and a Huge one as three, and they add the caster's modifier
  proves: [animate-objects]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: animate-objects, option: large, target_zone_id: "7,5"}, expect: {mage.2: {hp: 20}}, view: {order: [mage, mage.1, mage.2, foe]}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: command-objects, end_turn: true}}
    - {actor_id: mage, intent: {intent_type: attack, target_id: foe}, dice: {d20: [2], d6: [1, 2]}, expect: {foe: {hp: 190}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: animate-objects, slot_level: 7, option: huge, target_zone_id: "7,5"}, expect: {mage.1: {hp: 40}}, view: {order: [mage, mage.1, foe]}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: command-objects, end_turn: true}}
    - {actor_id: mage, intent: {intent_type: attack, target_id: foe}, dice: {d20: [2], d12: [1, 1, 1, 1]}, expect: {foe: {hp: 189}}}

- name: Antilife Shell keeps the living from passing or reaching through, and ends if it is pushed onto one
  proves: [antilife-shell]
  start:
    grid_scene: *map
    party: [*mage, {id: ann, initiative: 5, zone_id: "3,5"}]
    encounter: [*foe, {id: imp, initiative: 8, zone_id: "6,7", srd: {creature_type: undead}}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: antilife-shell, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "3,4"}, refused: no_path}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "4,5"}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann}, refused: invalid_target}
    - *foeWaits
    - {actor_id: imp, intent: {intent_type: move, target_zone_id: "3,7"}}
    - *impWaits
    - *annWaits
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "2,5"}, view: {effects: []}}

- name: Arcane Hand strikes, moves, pushes, grasps and crushes
  proves: [arcane-hand]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: arcane-hand, slot_level: 6, target_id: foe, end_turn: true}, dice: {d20: [2], d8: [2, 2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 186}}}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: move-arcane-hand, option: forceful-hand, target_id: foe, end_turn: true}, dice: {d20: [17]}, expect: {foe: {zone_id: "11,5"}}}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: move-arcane-hand, option: grasping-hand, target_id: foe, end_turn: true}, dice: {d20: [17]}, expect: {foe: {speed: 0}}}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: crush-with-hand, end_turn: true}, dice: {d6: [1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 176}}}
    - {actor_id: foe, intent: {intent_type: escape}, dice: {d20: [18]}, expect: {foe: {speed: 30}}}

- name: Awaken charms a Beast
  proves: [awaken]
  start: {house_rules: *waived, grid_scene: *map, party: [*mage], encounter: [*foe, {id: wolf, template: wolf, initiative: 1, zone_id: "2,5"}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: awaken, target_id: wolf}, expect: {wolf: {conditions: [charmed]}}, events: [{type: ruling_requested}]}

- name: Cloudkill poisons once a turn, hides those in it, and drifts away from its caster
  proves: [cloudkill]
  start: {grid_scene: *map, party: [*mage], encounter: [*foe, {id: imp, initiative: 1, zone_id: "14,5", srd: *tough}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: cloudkill, slot_level: 6, target_zone_id: "8,5", end_turn: true}, dice: {d20: [17], d8: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 188}}}
    - {actor_id: foe, intent: *pass, dice: {d20: [18], d8: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 182}}}
    - {actor_id: imp, intent: *pass, dice: {d20: [17], d8: [1, 1, 1, 1, 1, 1]}, expect: {imp: {hp: 194}, foe: {hp: 182}}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: hold-monster, target_id: foe}, refused: invalid_target}

- name: Cone of Cold reaches 60 feet, and grows with the slot
  proves: [cone-of-cold]
  start: {grid_scene: *map, party: [*mage], encounter: [*foe, {id: imp, initiative: 2, zone_id: "12,7", srd: *tough}, {id: far, initiative: 1, zone_id: "15,5", srd: *tough}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: cone-of-cold, slot_level: 6, target_id: foe}, dice: {d20: [17, 18], d8: [2, 2, 2, 2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 182}, imp: {hp: 191}, far: {hp: 200}}}

- name: Conjure Elemental seizes one creature at a time, and hurts it until it saves
  proves: [conjure-elemental]
  start: *four
  steps:
    - {gm: [{move: {target_id: imp, zone_id: "9,7"}}]}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: conjure-elemental, slot_level: 6, option: cold, target_zone_id: "7,5"}}
    - actor_id: mage
      intent: *pass
      dice: {d20: [17], d8: [2, 2, 2, 2, 2, 2, 2, 2, 2]}
      events: [{damaged: {parts: [{damage_type: cold, amount: 18}]}}]
      expect: {foe: {conditions: [restrained]}}
    - *foeWaits
    - *annWaits
    - *impWaits
    - {actor_id: mage, intent: *pass, dice: {d20: [17, 19], d8: [2, 2, 2, 2, 2]}, expect: {foe: {hp: 172}}}
    - {rewind: 6}
    - {actor_id: mage, intent: *pass, dice: {d20: [18, 19]}, expect: {foe: {hp: 182, conditions: []}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "7,5"}, dice: {d20: [18]}, expect: {foe: {hp: 182}}}

- name: Contact Other Plane breaks the mind on a failed DC 15 save
  proves: [contact-other-plane]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: contact-other-plane}, dice: {d20: [5]}, events: [{type: ruling_requested}], expect: {mage: {hp: 100}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: contact-other-plane}, dice: {d20: [4], d6: [2, 2, 2, 2, 2, 2]}, expect: {mage: {hp: 88, conditions: [incapacitated]}}}

- name: Contagion hampers the chosen saves, and ends on three successes or stays on three failures
  proves: [contagion]
  start: &touching {grid_scene: *map, party: [*mage], encounter: [{id: foe, initiative: 10, zone_id: "2,5", srd: *tough}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: contagion, option: con, target_id: foe, end_turn: true}, dice: {d20: [17], d8: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 178, conditions: [poisoned]}}}
    - &better {actor_id: foe, intent: *pass, dice: {d20: [18, 19]}}
    - *mageWaits
    - &worse {actor_id: foe, intent: *pass, dice: {d20: [17, 19]}}
    - *mageWaits
    - *better
    - *mageWaits
    - *worse
    - *mageWaits
    - {actor_id: foe, intent: *pass, dice: {d20: [18, 19]}, expect: {foe: {conditions: []}}, view: {effects: []}}
    - {rewind: 9}
    - *worse
    - *mageWaits
    - *foeWaits
  expect: {foe: {conditions: [poisoned]}}

- name: A cure ends Contagion only with a Constitution save
  proves: [contagion]
  start: {grid_scene: *map, party: [*mage], encounter: [{id: foe, initiative: 10, zone_id: "2,5", srd: {class: cleric, level: 3, hp_max: 200, spells: [lesser-restoration]}}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: contagion, option: wis, target_id: foe, end_turn: true}, dice: {d20: [17], d8: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}}
    - {actor_id: foe, intent: &cure {intent_type: cast_spell, spell_id: lesser-restoration, target_id: foe}, dice: {d20: [17]}, expect: {foe: {conditions: [poisoned]}}}
    - {rewind: 1}
    - {actor_id: foe, intent: *cure, dice: {d20: [18]}, expect: {foe: {conditions: []}}, view: {effects: []}}

- name: Dispel Evil and Good hampers a Fiend, and is spent to dismiss it or to break its charm
  proves: [dispel-evil-and-good]
  start:
    grid_scene: *map
    party: [*mage, *ann]
    encounter: [*foe, {id: imp, initiative: 1, zone_id: "2,5", srd: {creature_type: fiend}}]
    active_effects: [{effect_id: charmed, source_id: imp, target_id: ann}, {effect_id: frightened, source_id: foe, target_id: ann}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dispel-evil-and-good, end_turn: true}}
    - *foeWaits
    - *annWaits
    - {actor_id: imp, intent: {intent_type: attack, target_id: mage, end_turn: true}, dice: {d20: [19, 2]}, expect: {mage: {hp: 100}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: break-enchantment, target_id: ann}, expect: {ann: {conditions: [frightened]}}, view: {effects: [{effect_id: frightened}]}}
    - {rewind: 4}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: dismissal, target_id: imp}, dice: {d20: [17]}, expect: {imp: {departure: fled}}, events: [{effect_ended: {effect_id: dispel-evil-and-good}}]}

- name: Dominate Person turns a Humanoid on its side, until damage lets it save
  proves: [dominate-person]
  start: {grid_scene: *map, party: [*mage], encounter: [*foe, {id: imp, initiative: 1, zone_id: "6,6", srd: {hp_max: 200, creature_type: fiend}}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dominate-person, target_id: imp}, view: {effects: []}}
    - {rewind: 0}
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: dominate-person, slot_level: 7, target_id: foe, end_turn: true}
      dice: {d20: [17, 2]}
      view: {effects: [{ends: {round: 601}}, {effect_id: dominate-person, ends: {round: 601}}]}
    - {advance: true, dice: {d20: [15], d6: [4]}, expect: {imp: {hp: 196}}}
    - {actor_id: imp, intent: {intent_type: attack, target_id: foe}, dice: {d20: [15, 18]}, expect: {foe: {conditions: []}}, view: {effects: []}}

- name: Flame Strike adds a die of each type for the slot
  proves: [flame-strike]
  start: *four
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: flame-strike, slot_level: 6, target_zone_id: "6,7"}
      dice: {d20: [17, 18], d6: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2]}
      events: [{damaged: {target_id: foe, parts: [{damage_type: fire, amount: 6}, {damage_type: radiant, amount: 12}]}}]
      expect: {imp: {hp: 191}}

- name: Geas charms for 30 days
  proves: [geas]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: geas, target_id: foe}, dice: {d20: [17]}, expect: {foe: {conditions: [charmed]}}, view: {effects: [{ends: {round: 432001}}]}}

- name: Greater Restoration removes one thing, the named or else the worst
  proves: [greater-restoration]
  start:
    grid_scene: *map
    party: [*mage, {id: ann, initiative: 5, zone_id: "1,6", exhaustion: 2, hp: 10, conditions: [petrified], srd: {hp_max: 50}}]
    encounter: [*foe]
    active_effects:
      - {effect_id: hp-drain, target_id: ann, amount: 20}
      - {effect_id: strength-drain, target_id: ann, amount: 2}
      - {effect_id: rakshasa-curse, source_id: foe, target_id: ann}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: greater-restoration, target_id: ann}, expect: {ann: {conditions: [exhaustion], exhaustion: 2, hp_max: 30}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: greater-restoration, target_id: ann, option: exhaustion}, expect: {ann: {conditions: [exhaustion, petrified], exhaustion: 1}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: greater-restoration, target_id: ann, option: hp-maximum}, expect: {ann: {hp: 10, hp_max: 50}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: greater-restoration, target_id: ann, option: ability-score}, view: {effects: [{effect_id: hp-drain}, {effect_id: rakshasa-curse}]}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: greater-restoration, target_id: ann, option: curse}, view: {effects: [{effect_id: hp-drain}, {effect_id: strength-drain}]}}

- name: Hallow keeps a Fiend out, and can frighten enemies within
  proves: [hallow]
  start: {grid_scene: *map, house_rules: *waived, party: [*mage], encounter: [*foe, {id: imp, initiative: 15, zone_id: "16,5", srd: {creature_type: fiend}}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: hallow, option: fear, target_zone_id: "1,5", end_turn: true}, expect: {foe: {conditions: [frightened]}, mage: {conditions: []}}}
    - {actor_id: imp, intent: {intent_type: move, target_zone_id: "13,5"}, refused: no_path}
    - {actor_id: imp, intent: {intent_type: move, target_zone_id: "14,5"}}

- name: Hold Monster paralyzes any creature, and one more for each level, until a save
  proves: [hold-monster]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: hold-monster, target_ids: [foe, imp]}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: hold-monster, slot_level: 6, target_ids: [foe, imp], end_turn: true}, dice: {d20: [18, 17]}, expect: {foe: {conditions: []}, imp: {conditions: [paralyzed]}}}
    - *foeWaits
    - {actor_id: ann, intent: *pass, dice: {d20: [18]}, expect: {imp: {conditions: []}}}

- name: Insect Plague bites as it appears and as a turn ends, on difficult ground
  proves: [insect-plague]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: insect-plague, slot_level: 6, target_zone_id: "8,5", end_turn: true}, dice: {d20: [17], d10: [2, 2, 2, 2, 2]}, expect: {foe: {hp: 190}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "7,5"}, view: {budget: {movement: 20}}}
    - {actor_id: foe, intent: *pass, dice: {d20: [18], d10: [2, 2, 2, 2, 2]}, expect: {foe: {hp: 185}}}

- name: Mass Cure Wounds heals the allies in its Sphere
  proves: [mass-cure-wounds]
  start: *four
  steps:
    - {gm: [{damage: {target_id: mage, amount: 40}}, {damage: {target_id: ann, amount: 40}}, {damage: {target_id: foe, amount: 40}}]}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mass-cure-wounds, slot_level: 6, target_zone_id: "3,5"}, dice: {d8: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}, expect: {mage: {hp: 76}, ann: {hp: 26}, foe: {hp: 160}}}

- name: Mislead's invisibility ends with an attack, and its double stays
  proves: [mislead]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mislead, end_turn: true}, expect: {mage: {conditions: [invisible]}}}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [1, 15], d10: [1, 1, 1, 1]}, expect: {mage: {conditions: []}}}
  view: {effects: [{effect_id: concentration}, {effect_id: mislead-double}]}

- name: Modify Memory incapacitates until damage or another spell
  proves: [modify-memory]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: modify-memory, target_id: foe, end_turn: true}, dice: {d20: [2, 17]}, expect: {foe: {conditions: [charmed, incapacitated]}}}
    - {gm: [{damage: {target_id: foe, amount: 1}}], expect: {foe: {conditions: []}}}
    - {rewind: 1}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [1]}, expect: {foe: {conditions: []}}}

- name: Planar Binding makes a Fiend serve, for longer with a higher slot
  proves: [planar-binding]
  start: {grid_scene: *map, house_rules: *waived, party: [*mage], encounter: [*foe, {id: imp, initiative: 15, zone_id: "6,6", srd: {creature_type: fiend}}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: planar-binding, target_id: foe}, view: {effects: []}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: planar-binding, slot_level: 6, target_id: imp, end_turn: true}, dice: {d20: [17]}, view: {effects: [{ends: {round: 144001}}]}}
    - {advance: true, dice: {d20: [15]}, expect: {foe: {hp: 199}}}

- name: Raise Dead brings back 1 HP, and 4 less on D20 Tests
  proves: [raise-dead]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: raise-dead, target_id: ann}, refused: invalid_target}
    - {gm: [{damage: {target_id: ann, amount: 100}}, {move: {target_id: foe, zone_id: "2,6"}}], expect: {ann: {dead: true}}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: raise-dead, target_id: ann, end_turn: true}, expect: {ann: {dead: false, hp: 1}}}
    - *foeWaits
    - {actor_id: ann, intent: {intent_type: stand_up}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [10]}, events: [{attack_rolled: {hit: false, roll: {total: 9}}}]}

- name: Reincarnate brings a Humanoid back unhurt
  proves: [reincarnate]
  start: *four
  steps:
    - {gm: [{damage: {target_id: ann, amount: 100}}]}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: reincarnate, target_id: ann}, expect: {ann: {dead: false, hp: 50}}, events: [{type: ruling_requested}]}

- name: Summon Dragon's spirit rends and breathes by the slot, and shares a Resistance
  proves: [summon-dragon]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: summon-dragon, slot_level: 6, option: cold, target_zone_id: "3,5", end_turn: true}, expect: {mage.1: {ac: 20, hp: 60}}}
    - &rend {actor_id: mage, intent: {intent_type: attack, target_id: foe, weapon_id: rend}, dice: {d20: [2], d6: [1]}, events: [{attack_rolled: {roll: {total: 12}}}, {damaged: {amount: 11}}]}
    - *rend
    - *rend
    - {actor_id: mage, intent: {intent_type: attack, target_id: foe}, refused: no_action_left}
    - actor_id: mage
      intent: {intent_type: use_feature, feature_id: breath-weapon, target_id: foe}
      dice: {d20: [17], d6: [3, 4]}
      events: [{damaged: {parts: [{damage_type: cold, amount: 7}]}}]
    - {gm: [{damage: {target_id: mage, amount: 10, damage_type: cold}}], dice: {d20: [10]}, expect: {mage: {hp: 95}}}
    - {gm: [{damage: {target_id: mage, amount: 10, damage_type: fire}}], dice: {d20: [9]}, expect: {mage: {hp: 85}, mage.1: {departure: removed}}, view: {effects: []}}

- name: Telekinesis holds a creature aloft, and drops it when that is not renewed
  proves: [telekinesis]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: telekinesis, option: lift, target_id: foe}, dice: {d20: [17]}, expect: {foe: {altitude: 30, conditions: [restrained]}}}
    - *mageWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: exert-telekinesis, target_id: foe}, dice: {d20: [17]}}
    - {actor_id: mage, intent: *pass, expect: {foe: {altitude: 30}}}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: exert-telekinesis, target_id: foe}, dice: {d20: [18]}}
    - {actor_id: mage, intent: *pass, dice: {d6: [2, 2, 2]}, expect: {foe: {hp: 194, conditions: [prone]}}}

- name: Telekinesis lets go of one creature to take another, or a weapon
  proves: [telekinesis]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: telekinesis, option: push, target_id: foe, end_turn: true}, dice: {d20: [17]}, expect: {foe: {zone_id: "12,5", conditions: [restrained]}}}
    - *foeWaits
    - *annWaits
    - *impWaits
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: exert-telekinesis, target_id: imp}, dice: {d20: [17]}, expect: {foe: {conditions: []}, imp: {conditions: [restrained]}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: telekinesis, option: disarm, target_id: foe}, dice: {d20: [17]}, expect: {foe: {held: [], conditions: []}}}

- name: Whoever enters a Teleportation Circle leaves the fight, until the caster's next turn ends
  proves: [teleportation-circle]
  start: *four
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: teleportation-circle, target_zone_id: "1,3", end_turn: true}}
    - *foeWaits
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "0,3"}, expect: {ann: {departure: fled}}}
    - *impWaits
    - *mageWaits
  view: {effects: []}

- name: Tree Stride teleports once a turn, for 10 feet of movement
  proves: [tree-stride]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: tree-stride}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: stride-between-trees, target_zone_id: "22,5"}, expect: {mage: {zone_id: "22,5"}}, view: {budget: {movement: 20}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: stride-between-trees, target_zone_id: "1,5"}, refused: no_resource_left}

- name: Wall of Force shuts a creature in, and cannot be attacked
  proves: [wall-of-force]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: wall-of-force, option: ring, target_zone_id: "6,5", end_turn: true}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "10,5"}, refused: no_path}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "4,5"}}
    - {actor_id: foe, intent: {intent_type: attack, effect: 2}, refused: invalid_target}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, refused: invalid_target}
    - *letGo
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [15], d10: [1, 1, 1, 1]}, expect: {foe: {hp: 196}}}

- name: Wall of Stone pushes aside whoever is in it, and a panel has AC 15 and 180 HP
  proves: [wall-of-stone]
  start: {grid_scene: {width: 24, height: 12}, party: [*mage], encounter: [{id: foe, template: stone-giant, initiative: 10, zone_id: "6,5"}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: wall-of-stone, target_zone_id: "6,5", end_turn: true}, expect: {foe: {zone_id: "7,5"}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "3,5"}, refused: no_path}
    - {actor_id: foe, intent: &smash {intent_type: attack, weapon_id: stone-club, effect: 2}, dice: {d20: [5]}, events: [{attack_rolled: {hit: false, target_number: 15}}]}
    - &crit {actor_id: foe, intent: *smash, dice: {d20: [20], d10: [10, 10, 10, 10, 10, 10]}}
    - *foeWaits
    - *mageWaits
    - *crit
    - {actor_id: foe, intent: *smash, dice: {d20: [20], d10: [6, 7, 7, 7, 7, 7]}, no_events: [{type: effect_ended}]} # 66, 66 and 47
    - *foeWaits
    - *mageWaits
    - {actor_id: foe, intent: *smash, dice: {d20: [6], d10: [1, 1, 1]}, events: [{effect_ended: {effect_id: damaged-panel, reason: destroyed}}]}

- name: One that a ring of stone would shut in may save, and run with its Reaction
  proves: [wall-of-stone]
  start: *duel
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: wall-of-stone, option: ring, target_zone_id: "6,5"}, dice: {d20: [18]}, expect: {foe: {reaction_used: true}}, events: [{moved: {actor_id: foe}}]}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: wall-of-stone, option: ring, target_zone_id: "6,5", end_turn: true}, dice: {d20: [17]}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "10,5"}, refused: no_path}
