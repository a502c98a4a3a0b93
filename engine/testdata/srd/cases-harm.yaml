# Edge cases of rolls, damage, dying, conditions and initiative.

- name: "C01a: Resistance and Vulnerability apply in turn, and do not cancel"
  defs:
    - &foe {id: foe, template: bandit, initiative: 10}
    - &bob {id: bob, initiative: 30}
    - &pass {intent_type: pass}
  start:
    party: [{id: ann, initiative: 20, srd: {hp_max: 40, resistances: [fire], vulnerabilities: [fire]}}]
    encounter: [*foe]
  steps:
    - &burn {gm: [{damage: {target_id: ann, amount: 23, damage_type: fire}}]}
  expect: {ann: {hp: 18}}

- name: "C01b: two Resistances halve once"
  start:
    party: [*bob, {id: ann, initiative: 20, conditions: [petrified], srd: {hp_max: 40, resistances: [fire]}}]
    encounter: [*foe]
  steps: [*burn]
  expect: {ann: {hp: 29}}

- name: "C02: one damage roll serves every target"
  start:
    grid_scene: &field {width: 20, height: 20}
    party: [&mage {id: mage, zone_id: "0,0", initiative: 30, srd: {class: wizard, level: 5, spell_save_dc: 15, spells: [fireball, lightning-bolt, sacred-flame, scorching-ray]}}]
    encounter:
      - {id: a, zone_id: "10,10", initiative: 4, srd: {hp_max: 40}}
      - {id: b, zone_id: "12,10", initiative: 3, srd: {hp_max: 40}}
      - {id: c, zone_id: "10,12", initiative: 2, srd: {hp_max: 40, resistances: [fire]}}
      - {id: d, zone_id: "12,12", initiative: 1, srd: {hp_max: 40, immunities: [fire]}}
  steps:
    - actor_id: mage
      intent: &fireball {intent_type: cast_spell, spell_id: fireball, target_zone_id: "11,11"}
      dice: {d20: [14, 15, 18, 5], d6: &blast [6, 5, 4, 4, 3, 2, 2, 1]}
  expect: {a: {hp: 13}, b: {hp: 27}, c: {hp: 34}, d: {hp: 40}}

- name: "C03: each damage type meets Resistance by itself"
  start:
    party: [{id: ann, initiative: 20, srd: {class: barbarian, hp_max: 30}}]
    encounter: [&ghoul {id: ghoul, template: ghoul, initiative: 15}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: rage}}
    - &ann {actor_id: ann, intent: *pass}
    - {actor_id: ghoul, intent: {intent_type: attack, weapon_id: bite, target_id: ann}, dice: {d20: [15], d6: [5, 3]}}
  expect: {ann: {hp: 24}}

- name: "C04: Temporary HP do not stack, and Resistance comes before them"
  start:
    party: [{id: ann, initiative: 20, temp_hp: 5, srd: {class: wizard, hp_max: 20, resistances: [fire], spells: [false-life]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: false-life}, dice: {d4: [1, 2]}, expect: {ann: {temp_hp: 7}}}
    - gm: [{damage: {target_id: ann, amount: 19, damage_type: fire}}]
  expect: {ann: {hp: 18, temp_hp: 0}}

- name: "C05a: Evasion takes nothing on a success"
  start: &rogue
    grid_scene: *field
    party: [*mage]
    encounter: [{id: rogue, zone_id: "11,11", initiative: 5, srd: {class: rogue, level: 7, hp_max: 40}}, {id: far, zone_id: "0,19", initiative: 1}]
  steps: [{actor_id: mage, intent: *fireball, dice: {d20: [12]}}]
  expect: {rogue: {hp: 40}}

- name: "C05b: Evasion takes half on a failure"
  start: *rogue
  steps: [{actor_id: mage, intent: *fireball, dice: {d20: [11], d6: *blast}}]
  expect: {rogue: {hp: 27}}

- name: "C05c: a Paralyzed Rogue fails with no roll, and has no Evasion"
  start: *rogue
  steps:
    - gm: [{add_condition: {target_id: rogue, condition: paralyzed}}]
    - {actor_id: mage, intent: *fireball, dice: {d6: *blast}}
  expect: {rogue: {hp: 13}}

- name: "C06: a Critical Hit doubles Sneak Attack's dice, and no modifier"
  start:
    party: [{id: ann, initiative: 20, srd: {class: rogue, level: 3, abilities: {dex: 16}, equipment: [shortsword]}}]
    encounter: [{id: ogre, template: ogre, initiative: 10, conditions: [restrained]}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: shortsword, target_id: ogre}, dice: {d20: [20, 4], d6: [4, 2, 6, 1, 3, 5]}}
  events: [{damaged: {parts: [{damage_type: piercing, amount: 24}]}}]

- name: "C07: a Critical Hit doubles Divine Smite's dice"
  start:
    party: [{id: ann, initiative: 20, srd: {class: paladin, level: 2, abilities: {str: 16}, equipment: [longsword], spells: [divine-smite]}}]
    encounter: [{id: ogre, template: ogre, initiative: 10}]
  steps:
    - actor_id: ann
      intent: {intent_type: attack, weapon_id: longsword, target_id: ogre, spell_id: divine-smite, slot_level: 1}
      dice: {d20: [20], d8: [5, 3, 8, 2, 4, 6]}
  events: [{damaged: {parts: [{damage_type: slashing, amount: 11}, {damage_type: radiant, amount: 20}]}}]
  expect: {ogre: {hp: 37}, ann: {resources: {slot-1: 1}}}
  view: {current_actor_id: ann, budget: {bonus_actions: 0}}

- name: "C08a: the Concentration DC is at least 10"
  start: &blessing
    party: [{id: ann, initiative: 20, srd: {class: cleric, hp_max: 100, abilities: {con: 14}}}, {id: bob, initiative: 5}]
    encounter: [*foe]
    active_effects: &bless [{effect_id: bless, source_id: ann, target_id: bob}]
  steps: [{gm: [{damage: {target_id: ann, amount: 21}}], dice: {d20: [8]}}]
  events: [{save_rolled: {reason: concentration, ability: con, target_number: 10, success: true}}]

- name: "C08b: the Concentration DC is half the damage, rounded down"
  start: *blessing
  steps: [{gm: [{damage: {target_id: ann, amount: 23}}], dice: {d20: [8]}}]
  events: [{save_rolled: {target_number: 11, success: false}}]

- name: "C08c: the Concentration DC is at most 30"
  start: *blessing
  steps: [{gm: [{damage: {target_id: ann, amount: 70}}], dice: {d20: [20]}}]
  events: [{save_rolled: {target_number: 30, success: false}}]

- name: "C09: damage that Temporary HP absorb tests Concentration"
  start: *blessing
  steps:
    - gm: [{heal: {target_id: ann, amount: 30, temporary: true}}]
    - {gm: [{damage: {target_id: ann, amount: 24}}], dice: {d20: [9]}}
  events: [{save_rolled: {target_number: 12, success: false}}]
  expect: {ann: {hp: 100, temp_hp: 6}}
  view: {effects: []}

- name: "C10: each ray tests Concentration by itself"
  start:
    party: [{id: ann, initiative: 20, srd: {class: cleric, hp_max: 40, abilities: {con: 14}}}, {id: bob, initiative: 5}]
    encounter: [{id: mage, initiative: 30, srd: {class: wizard, level: 3, spells: [scorching-ray]}}]
    active_effects: *bless
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: scorching-ray, target_ids: [ann, ann, ann]}
      dice: {d20: [15, 15, 8, 15, 15, 15, 15, 15, 7], d6: [3, 4, 6, 6, 2, 2]}
  events:
    - {save_rolled: {target_number: 10, success: true}}
    - {save_rolled: {target_number: 10, success: true}}
    - {save_rolled: {target_number: 10, success: false}}
  expect: {ann: {hp: 17}}
  view: {effects: []}

- name: "C11: being Paralyzed ends Concentration whatever the save"
  start:
    party: [{id: ann, initiative: 12, srd: {class: cleric, hp_max: 20}}, {id: bob, initiative: 5}]
    encounter: [*ghoul, *foe]
    active_effects: [{effect_id: hold-person, source_id: ann, target_id: foe}]
  steps:
    - {actor_id: ghoul, intent: {intent_type: attack, weapon_id: claw, target_id: ann}, dice: {d20: [15, 15, 8], d4: [2]}}
  events: [{save_rolled: {reason: concentration, success: true}}, {condition_removed: {target_id: foe, condition: paralyzed}}]
  expect: {ann: {hp: 16, conditions: [paralyzed]}, foe: {conditions: []}}

- name: "C12a: damage left over below the maximum does not kill"
  start: &hurt
    party: [*bob, {id: ann, initiative: 5, hp: 7, srd: {hp_max: 20}}]
    encounter: [*foe]
  steps: [{gm: [{damage: {target_id: ann, amount: 26}}]}]
  expect: &down {ann: {hp: 0, dead: false, conditions: [prone, unconscious], death_saves: {failures: 0}}}

- name: "C12b: damage left over that equals the maximum kills"
  start: *hurt
  steps: [{gm: [{damage: {target_id: ann, amount: 27}}]}]
  expect: {ann: {dead: true}}

- name: "C12c: Temporary HP lessen what is left over"
  start: *hurt
  steps: [{gm: [{heal: {target_id: ann, amount: 5, temporary: true}}, {damage: {target_id: ann, amount: 27}}]}]
  expect: *down

- name: "C13a: the third success makes a creature stable"
  start: &dying
    party:
      - {id: bob, initiative: 30, srd: {class: cleric, abilities: {wis: 16}, spells: [healing-word]}}
      - {id: ann, initiative: 5, srd: {hp_max: 20, equipment: [mace]}, hp: 0}
    encounter: [*foe]
  steps:
    - &wait {actor_id: bob, intent: *pass}
    - &succeed {actor_id: foe, intent: *pass, dice: {d20: [10]}}
    - *wait
    - &fail {actor_id: foe, intent: *pass, dice: {d20: [9]}}
    - *wait
    - {actor_id: foe, intent: *pass, dice: {d20: [15]}}
    - *wait
    - {actor_id: foe, intent: *pass, dice: {d20: [12]}}
    - *wait
    - {actor_id: foe, intent: *pass}
  expect: {ann: {hp: 0, conditions: [prone, unconscious], death_saves: {stable: true, successes: 0, failures: 0}}}

- name: "C13b: a 1 on top of two failures kills"
  start: *dying
  steps:
    - *wait
    - {actor_id: foe, intent: *pass, dice: {d20: [4]}}
    - *wait
    - {actor_id: foe, intent: *pass, dice: {d20: [7]}}
    - *wait
    - {actor_id: foe, intent: *pass, dice: {d20: [1]}}
  expect: {ann: {dead: true}}

- name: "C14: a 20 wakes a creature Prone and empty-handed, with its turn ahead"
  start: *dying
  steps:
    - *wait
    - {actor_id: foe, intent: *pass, dice: {d20: [1]}, expect: {ann: {death_saves: {failures: 2}}}}
    - *wait
    - {actor_id: foe, intent: *pass, dice: {d20: [20]}, expect: {ann: {hp: 1, conditions: [prone], held: [], death_saves: null}}}
    - {actor_id: ann, intent: &stand {intent_type: stand_up}, view: {current_actor_id: ann, budget: {actions: 1, movement: 15}}}
    - gm: [{damage: {target_id: ann, amount: 1}}]
  expect: *down

- name: "C15a: a hit from beside a dying creature is two failures"
  start:
    party: [{id: ann, initiative: 5, hp: 0, srd: {hp_max: 20, ac: 16}}, {id: bob, initiative: 15}]
    encounter: [&goblin {id: goblin, template: goblin-warrior, initiative: 20}]
  steps:
    - &stab
      actor_id: goblin
      intent: {intent_type: attack, weapon_id: scimitar, target_id: ann}
      dice: {d20: [3, 14], d6: [2, 3], d4: [1, 2]}
      events: [{attack_rolled: {critical: true, roll: {total: 18}}}, {damaged: {amount: 10}}]
  expect: {ann: {dead: false, death_saves: {failures: 2}}}

- name: "C15b: at 0 HP, damage that reaches the maximum kills"
  start:
    party: [{id: ann, initiative: 5, hp: 0, srd: {hp_max: 10, ac: 16}}, {id: bob, initiative: 15}]
    encounter: [*goblin]
  steps: [*stab]
  expect: {ann: {dead: true}}

- name: "C16a: healing wakes a creature and clears its tally"
  start: *dying
  steps:
    - *wait
    - *succeed
    - *wait
    - *fail
    - *wait
    - *fail
    - actor_id: bob
      intent: {intent_type: cast_spell, spell_id: healing-word, target_id: ann}
      dice: {d4: [2, 3]}
      expect: {ann: {hp: 8, conditions: [prone], death_saves: null}}
    - gm: [{damage: {target_id: ann, amount: 8}}]
  expect: {ann: {death_saves: {successes: 0, failures: 0}}}

- name: "C16b: Temporary HP do not wake a creature"
  start: *dying
  steps: [*wait, *succeed, *wait, *fail, *wait, *fail, {gm: [{heal: {target_id: ann, amount: 8, temporary: true}}]}]
  expect: {ann: {hp: 0, temp_hp: 8, conditions: [prone, unconscious], death_saves: {successes: 1, failures: 2}}}

- name: "C17a: an arrow kills a monster, and cannot knock it out"
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {abilities: {dex: 16}, equipment: [shortbow, arrows]}}]
    encounter: [{id: foe, template: bandit, zone_id: "4,0", initiative: 10, hp: 4}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: shortbow, target_id: foe, knock_out: true}, refused: true}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: shortbow, target_id: foe}, dice: {d20: [15], d6: [6]}}
  expect: {foe: {dead: true, death_saves: null}}

- name: "C17b: knocking out leaves 1 HP"
  start:
    party: [{id: ann, initiative: 20, srd: {abilities: {str: 16}, equipment: [longsword]}}]
    encounter: [{id: foe, template: bandit, initiative: 10, hp: 4}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: longsword, target_id: foe, knock_out: true}, dice: {d20: [15], d8: [6]}}
  expect: {foe: {hp: 1, dead: false, conditions: [prone, unconscious]}}

- name: "C18: two Advantages and one Disadvantage give a plain roll"
  start:
    party: [*bob, {id: ann, initiative: 20, conditions: [poisoned], srd: {abilities: {str: 16}, equipment: [longsword]}}]
    encounter: [{id: foe, initiative: 10, conditions: [restrained], srd: {ac: 15}}]
  steps:
    - {actor_id: bob, intent: {intent_type: help, target_id: foe}}
    - *wait
    - {actor_id: ann, intent: &sword {intent_type: attack, weapon_id: longsword, target_id: foe}, dice: {d20: [8]}}
  events: [{attack_rolled: {hit: false, roll: {total: 13, advantage: [target_restrained, help-attack], disadvantage: [poisoned]}}}]

- name: "C19a: a Prone target gives Advantage from 5 feet"
  start: &prone
    grid_scene: *field
    party:
      - {id: ann, zone_id: "4,5", initiative: 20, srd: {abilities: {str: 16}, equipment: [longsword]}}
      - {id: bob, zone_id: "7,5", initiative: 19, srd: {abilities: {str: 16}, equipment: [glaive]}}
      - {id: cat, zone_id: "5,7", initiative: 18, srd: {abilities: {str: 16}, equipment: [dagger]}}
      - {id: dan, zone_id: "5,4", initiative: 17, srd: {abilities: {dex: 16}, equipment: [light-crossbow, bolts]}}
    encounter: [{id: foe, zone_id: "5,5", initiative: 10, conditions: [prone], srd: {ac: 15, hp_max: 50}}]
  steps: [{actor_id: ann, intent: *sword, dice: {d20: [6, 17], d8: [1]}}]
  events: [{attack_rolled: {hit: true, roll: {total: 22}}}]

- name: "C19b: a Prone target gives Disadvantage from 10 feet, in melee or not"
  start: *prone
  steps:
    - *ann
    - {actor_id: bob, intent: {intent_type: attack, weapon_id: glaive, target_id: foe}, dice: {d20: [6, 17]}, events: &miss [{attack_rolled: {hit: false, roll: {total: 11}}}]}
    - *wait
    - {actor_id: cat, intent: {intent_type: attack, weapon_id: dagger, target_id: foe}, dice: {d20: [6, 17]}, events: *miss}

- name: "C19c: a Prone target cancels the penalty for shooting in close combat"
  start: *prone
  steps:
    - *ann
    - *wait
    - {actor_id: cat, intent: *pass}
    - {actor_id: dan, intent: {intent_type: attack, weapon_id: light-crossbow, target_id: foe}, dice: {d20: [6]}, events: *miss}

- name: "C20a: only the best cover counts"
  start: &covered
    grid_scene: {width: 20, height: 3, three_quarters_cover_cells: ["5,1"]}
    party:
      - id: ann
        zone_id: "0,1"
        initiative: 20
        srd: {class: fighter, level: 5, equipment: [shortbow, arrows], spell_slots: [0, 0, 1], spell_save_dc: 15, spells: [lightning-bolt, sacred-flame]}
    encounter:
      - {id: foe, zone_id: "6,1", initiative: 10, srd: {ac: 15, hp_max: 50, abilities: {dex: 14}}}
      - {id: screen, zone_id: "4,1", initiative: 5, srd: {hp_max: 50}}
  steps:
    - {actor_id: ann, intent: &shoot {intent_type: attack, weapon_id: shortbow, target_id: foe}, dice: {d20: [16]}, events: [{attack_rolled: {hit: false, target_number: 20}}]}
    - {actor_id: ann, intent: *shoot, dice: {d20: [17], d6: [1]}, events: [{attack_rolled: {hit: true, roll: {total: 20}}}]}

- name: "C20b: cover adds to a Dexterity save"
  start: *covered
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: lightning-bolt, target_zone_id: "6,1"}, dice: {d20: [8, 8], d6: *blast}}
  events: [{save_rolled: {actor_id: foe, success: true, roll: {total: 15}}}]

- name: "C20c: Sacred Flame ignores cover"
  start: *covered
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: foe}, dice: {d20: [8], d8: [1, 1]}}
  events: [{save_rolled: {success: false, roll: {total: 10}}}]

- name: "C21a: Exhaustion lowers attack rolls and Speed, but no DC"
  start: &weary
    party:
      - {id: ann, initiative: 20, exhaustion: 2, srd: {abilities: {str: 16, wis: 16}, hp_max: 20, equipment: [longsword], spells: [sacred-flame]}}
      - {id: bob, initiative: 15}
    encounter: [{id: foe, initiative: 10, srd: {ac: 15}}]
  steps:
    - {actor_id: ann, intent: *sword, dice: {d20: [13]}, events: [{attack_rolled: {hit: false, roll: {total: 14}}}]}
    - rewind: 0
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: foe}, dice: {d20: [1], d8: [1]}, events: [{save_rolled: {target_number: 13}}]}
  expect: {ann: {speed: 20}}

- name: "C21b: Exhaustion lowers death saves"
  start: *weary
  steps:
    - *ann
    - gm: [{damage: {target_id: ann, amount: 20}}]
    - *wait
    - {actor_id: foe, intent: *pass, dice: {d20: [13]}}
  events: [{death_save_rolled: {success: false, roll: {total: 9}}}]

- name: "C21c: the sixth level of Exhaustion kills"
  start: *weary
  steps:
    - {gm: [&tire {add_condition: {target_id: ann, condition: exhaustion}}, *tire, *tire], expect: {ann: {dead: false, exhaustion: 5}}}
    - {gm: [*tire], events: [{died: {target_id: ann, reason: exhaustion}}]}

- name: "C22: a Stunned creature can move, and do nothing else"
  start:
    grid_scene: *field
    party:
      - {id: ann, zone_id: "0,0", initiative: 20, conditions: [stunned], hp: 19, srd: {class: fighter, hp_max: 20}}
      - {id: bob, zone_id: "19,19", initiative: 5}
    encounter: [{id: foe, template: bandit, zone_id: "7,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, refused: incapacitated}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: second-wind}, refused: incapacitated}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "6,0"}}
    - *ann
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: scimitar, target_id: ann}, dice: {d20: [5, 15], d6: [1]}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "10,0"}, no_events: [{type: attack_rolled}]}
  events: [{attack_rolled: {hit: true, critical: false}}]

- name: "C23: a grapple pins a Prone creature, drags it, and ends when the grappler is Stunned"
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "1,0", initiative: 20, srd: {class: fighter, abilities: {str: 16}}}, {id: bob, zone_id: "19,19", initiative: 5}]
    encounter: [{id: foe, template: bandit, zone_id: "0,0", initiative: 10, conditions: [prone]}]
  steps:
    - {actor_id: ann, intent: {intent_type: grapple, target_id: foe}, dice: {d20: [11]}, events: [{save_rolled: {target_number: 13, roll: {total: 12}}}]}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,0"}, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: move, path: ["2,0", "3,0", "4,0"]}, expect: {foe: {zone_id: "3,0", speed: 0}}}
    - *ann
    - {actor_id: foe, intent: *stand, refused: true}
    - gm: [{add_condition: {target_id: ann, condition: stunned}}]
  expect: {foe: {conditions: [prone], speed: 30}}

- name: "C30a: surprise hampers initiative, and costs no turn or Reaction"
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", surprised: true, srd: {abilities: {dex: 14}}}]
    encounter: [{id: foe, template: bandit, zone_id: "1,0", initiative: 10}]
  dice: {d20: [18, 5]}
  steps:
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "3,0"}, dice: {d20: [2]}, events: [{attack_rolled: {actor_id: ann}}]}
    - {actor_id: foe, intent: *pass, view: {round: 1, current_actor_id: ann, budget: {actions: 1}}}
  expect: {ann: {initiative: 7}}

- name: "C30b: being Invisible cancels surprise"
  start:
    party: [{id: ann, surprised: true, conditions: [invisible], srd: {abilities: {dex: 14}}}]
    encounter: [*foe]
  dice: {d20: [18]}
  expect: {ann: {initiative: 20}}

- name: "C31: identical monsters share a roll, and the GM orders the tie"
  start:
    house_rules: {group_initiative: true}
    party: [{id: ann, srd: {class: fighter, abilities: {dex: 12}}}]
    encounter: [{id: g1, template: goblin-warrior}, {id: g2, template: goblin-warrior}, {id: g3, template: goblin-warrior}]
  dice: {d20: [13, 12]}
  steps:
    - gm: [{reorder: {order: [ann, g3, g1, g2]}}]
    - *ann
    - {actor_id: g3, intent: *pass}
    - {actor_id: g1, intent: *pass}
    - {actor_id: g2, intent: *pass}
    - {actor_id: ann, intent: *pass, view: {round: 2, current_actor_id: g3}}
  expect: {ann: {initiative: 14}, g1: {initiative: 14}, g2: {initiative: 14}, g3: {initiative: 14}}

- name: "C32: a death skips and repeats nobody"
  start:
    party: [{id: b, initiative: 15}, {id: d, initiative: 5}]
    encounter: [{id: a, template: bandit, initiative: 20, hp: 1}, {id: c, template: bandit, initiative: 10}]
  steps:
    - {actor_id: a, intent: *pass}
    - {actor_id: b, intent: {intent_type: attack, weapon_id: unarmed-strike, target_id: a}, dice: {d20: [15]}, expect: {a: {dead: true}}}
    - {actor_id: b, intent: *pass}
    - {actor_id: c, intent: *pass}
    - {actor_id: d, intent: *pass}
  view: {round: 2, current_actor_id: b}
