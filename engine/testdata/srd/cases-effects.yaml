- name: "C24: a Glaive strikes only as the enemy leaves its 10 ft reach"
  defs:
    - &pass {intent_type: pass}
  start:
    grid_scene: &row {width: 12, height: 1}
    party: [{id: ann, zone_id: "0,0", initiative: 5, srd: &glaive {class: fighter, abilities: {str: 16}, equipment: [glaive]}}]
    encounter: &walker [{id: foe, template: bandit, zone_id: "3,0", initiative: 20}]
  steps:
    - {actor_id: foe, intent: &to2 {intent_type: move, target_zone_id: "2,0"}}
    - {actor_id: foe, intent: &to1 {intent_type: move, target_zone_id: "1,0"}}
    - {actor_id: foe, intent: *to2}
    - actor_id: foe
      intent: {intent_type: move, target_zone_id: "3,0"}
      dice: {d20: [15], d10: [2]}
      events: [{attack_rolled: {weapon_id: glaive, hit: true}}, {moved: {from_zone_id: "2,0"}}]
  expect: {foe: {hp: 6, zone_id: "3,0"}, ann: {reaction_used: true}}

- name: "C24: the step from 5 ft to 10 ft allows an Unarmed Strike"
  start:
    grid_scene: *row
    party: [{id: ann, zone_id: "0,0", initiative: 5, srd: *glaive, orders: {prompts: true}}]
    encounter: *walker
  steps:
    - {actor_id: foe, intent: *to1}
    - {actor_id: foe, intent: *to2, view: {prompt: {options: [{option: grapple}, {option: prone}, {option: push}, {weapon_id: unarmed-strike}, {id: decline}], default_option_id: decline}}}
    - {actor_id: ann, answer: "opportunity-attack:unarmed-strike", dice: {d20: [15]}}
  expect: {foe: {hp: 7, zone_id: "2,0"}}

- name: "C25: (a) a push does not provoke"
  start: &beside
    grid_scene: {width: 12, height: 3}
    party:
      - {id: mage, zone_id: "0,1", initiative: 20, srd: {class: wizard, spells: [thunderwave, dissonant-whispers]}}
      - {id: ann, zone_id: "2,2", initiative: 5, srd: {equipment: [mace], hp_max: 30}}
    encounter: [{id: foe, template: bandit, zone_id: "3,1", initiative: 10}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: thunderwave, target_id: foe}, dice: {d20: [20, 2], d8: [1, 1]}}
  expect: {foe: {zone_id: "5,1"}, ann: {reaction_used: false}}

- name: "C25: (b) Misty Step does not provoke"
  start:
    grid_scene: *row
    party: &guard [{id: ann, zone_id: "0,0", initiative: 5, srd: {equipment: [mace]}}]
    encounter: [{id: foe, zone_id: "1,0", initiative: 20, srd: {class: wizard, level: 3, spells: [misty-step]}}]
  steps:
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "7,0"}}
  expect: {foe: {zone_id: "7,0"}, ann: {reaction_used: false}}

- name: "C25: (c) an Invisible walker does not provoke"
  start:
    grid_scene: *row
    party: *guard
    encounter: [{id: foe, template: bandit, zone_id: "1,0", initiative: 20, conditions: [invisible]}]
  steps: [{actor_id: foe, intent: *to2}]
  expect: {foe: {zone_id: "2,0"}, ann: {reaction_used: false}}

- name: "C25: (d) fleeing Dissonant Whispers provokes"
  start: *beside
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dissonant-whispers, target_id: foe}, dice: {d20: [2, 15], d6: [1, 1, 1, 2]}}
  expect: {foe: {hp: 6, reaction_used: true}, ann: {reaction_used: true}}

- name: "C28: Spirit Guardians forces one save a turn"
  start:
    grid_scene: {width: 12, height: 2}
    party: [{id: cleric, zone_id: "0,0", initiative: 20, srd: {class: cleric, level: 5, spells: [spirit-guardians]}}]
    encounter: [{id: ogre, template: ogre, zone_id: "4,0", initiative: 10}]
  steps:
    - {actor_id: cleric, intent: {intent_type: cast_spell, spell_id: spirit-guardians}}
    - {actor_id: cleric, intent: *to2, dice: &thirteen {d20: [2], d8: [4, 4, 5]}}
    - {actor_id: cleric, intent: {intent_type: move, target_zone_id: "0,0"}}
    - {actor_id: cleric, intent: *to1}
    - {actor_id: cleric, intent: *pass, expect: {ogre: {hp: 55, speed: 20}}}
    - {actor_id: ogre, intent: *pass, dice: *thirteen}
  expect: {ogre: {hp: 42}}

- name: "C33: Shield lasts until the start of the caster's next turn"
  start:
    party: [{id: mage, initiative: 5, orders: {reactions: [{reaction_id: shield, mode: always}]}, srd: {class: wizard, hp_max: 20, abilities: {dex: 16}, spells: [shield]}}]
    encounter: [{id: a, template: bandit, initiative: 20}, {id: b, template: bandit, initiative: 19}, {id: c, template: bandit, initiative: 18}]
  steps:
    - {actor_id: a, intent: &cut {intent_type: attack, weapon_id: scimitar, target_id: mage, end_turn: true}, dice: {d20: [14]}, events: [{type: attack_averted}]}
    - {actor_id: b, intent: *cut, dice: {d20: [13]}, expect: {mage: {ac: 18, hp: 20}}}
    - {actor_id: c, intent: *cut, dice: {d20: [15], d6: [2]}}
  expect: {mage: {ac: 13, hp: 17, resources: {slot-1: 1}}}
  view: {current_actor_id: mage}

- name: "C34: (a) Guiding Bolt helps one roll in the caster's next turn"
  start: &bolt
    party:
      - {id: cleric, initiative: 20, srd: {class: cleric, features: [extra-attack], equipment: [mace], spells: [guiding-bolt]}}
      - {id: ann, initiative: 15, srd: {equipment: [mace]}}
    encounter: &ogre [{id: ogre, template: ogre, initiative: 10}]
  steps:
    - &guide {actor_id: cleric, intent: {intent_type: cast_spell, spell_id: guiding-bolt, target_id: ogre, end_turn: true}, dice: {d20: [15, 15], d6: [1, 1, 1, 1]}}
    - &annWaits {actor_id: ann, intent: *pass}
    - &ogreWaits {actor_id: ogre, intent: *pass}
    - {actor_id: cleric, intent: &hit {intent_type: attack, target_id: ogre}, dice: {d20: [2, 3]}}
    - {actor_id: cleric, intent: *hit, dice: {d20: [2]}}

- name: "C34: (b) Guiding Bolt is gone just after that turn"
  start: *bolt
  steps: [*guide, *annWaits, *ogreWaits, {actor_id: cleric, intent: *pass}, {actor_id: ann, intent: *hit, dice: {d20: [2]}}]

- name: "C35: two Blesses give one die, and a death ends only what needs Concentration"
  start:
    party:
      - {id: a, initiative: 20, srd: &priest {class: cleric, level: 3, spells: [aid, bless]}}
      - {id: b, initiative: 19, srd: *priest}
      - {id: ann, initiative: 18, srd: {hp_max: 20, abilities: {str: 16}, features: [extra-attack], equipment: [mace]}}
    encounter: [{id: ogre, initiative: 10, srd: {ac: 20}}]
  steps:
    - {actor_id: a, intent: {intent_type: cast_spell, spell_id: aid, target_id: ann, end_turn: true}}
    - {actor_id: b, intent: &bless {intent_type: cast_spell, spell_id: bless, target_id: ann, end_turn: true}}
    - *annWaits
    - *ogreWaits
    - {actor_id: a, intent: *bless}
    - {actor_id: b, intent: *pass}
    - {actor_id: ann, intent: *hit, dice: {d20: [8], d4: [3]}, events: [{attack_rolled: {roll: {total: 16}}}]}
    - {gm: [{damage: {target_id: a, amount: 100}}], events: [{effect_ended: {effect_id: bless}}], expect: {a: {dead: true}}}
    - {actor_id: ann, intent: *hit, dice: {d20: [8], d4: [4]}, events: [{attack_rolled: {roll: {total: 17}}}]}
  expect: {ann: {hp: 25, hp_max: 25}}

- name: "C36: (a) a held Bandit loses its whole turn"
  start: &hold
    party: [{id: cleric, initiative: 20, srd: {class: cleric, level: 3, spell_save_dc: 13, spells: [hold-person]}}]
    encounter: [{id: foe, template: bandit, initiative: 10}, {id: goblin, template: goblin-warrior, initiative: 5}]
  steps:
    - {actor_id: cleric, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: foe}, dice: {d20: [9]}, expect: {foe: {conditions: [paralyzed]}}}
    - {actor_id: cleric, intent: *pass, dice: {d20: [13]}}
  expect: {foe: {conditions: []}}
  view: {current_actor_id: goblin, effects: []}

- name: "C36: (b) Hold Person spends its slot on a Fey, to no effect"
  start: *hold
  steps: [{actor_id: cleric, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: goblin}}]
  expect: {goblin: {conditions: []}, cleric: {resources: {slot-2: 1}}}

- name: "C37: (a) a second slot in a turn is refused, in either order"
  start: &slots
    party: [{id: cleric, initiative: 20, hp: 1, srd: {class: cleric, spells: [healing-word, guiding-bolt, sacred-flame], innate_spells: {bless: 1}}}]
    encounter: *ogre
  steps:
    - &word {actor_id: cleric, intent: &heal {intent_type: cast_spell, spell_id: healing-word, target_id: cleric}, dice: {d4: [1, 1]}}
    - {actor_id: cleric, intent: &slotted {intent_type: cast_spell, spell_id: guiding-bolt, target_id: ogre}, refused: not_allowed}
    - {rewind: 0}
    - {actor_id: cleric, intent: *slotted, dice: {d20: [2, 2]}}
    - {actor_id: cleric, intent: *heal, refused: not_allowed}

- name: "C37: (b) a cantrip may follow a slot"
  start: *slots
  steps: [*word, {actor_id: cleric, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: ogre}, dice: {d20: [20]}}]

- name: "C37: (c) a spell that needs no slot may follow a slot"
  start: *slots
  steps: [*word, {actor_id: cleric, intent: {intent_type: cast_spell, spell_id: bless, target_id: cleric}}]
  expect: {cleric: {resources: {slot-1: 1, bless: 0}}}

- name: "C38: (a) a countered spell costs the action and not the slot"
  start: &duel
    party: [{id: mage, initiative: 5, orders: {reactions: [{reaction_id: counterspell, mode: always}]}, srd: {class: wizard, level: 5, spell_save_dc: 15, spells: [counterspell]}}]
    encounter: [{id: foe, initiative: 20, hp: 1, srd: {class: wizard, level: 9, abilities: {con: 14}, spells: [aid]}}]
  steps:
    - {actor_id: foe, intent: &fifth {intent_type: cast_spell, spell_id: aid, slot_level: 5, target_id: foe}, dice: {d20: [12]}, events: [{type: spell_countered}]}
  expect: {foe: {hp: 1, resources: {slot-5: 1}}, mage: &spent {reaction_used: true, resources: {slot-3: 1}}}
  view: {budget: {actions: 0}}

- name: "C38: (b) the spell resolves on a successful save"
  start: *duel
  steps: [{actor_id: foe, intent: *fifth, dice: {d20: [13]}}]
  expect: {foe: {hp: 21, resources: {slot-5: 0}}, mage: *spent}

- name: "C39: a readied spell ends Concentration, and lapses with no refund"
  start:
    party: [{id: cleric, initiative: 20, srd: {class: cleric, level: 2, spells: [guiding-bolt], innate_spells: {bless: 1}}}]
    encounter: *ogre
  steps:
    - {actor_id: cleric, intent: {intent_type: cast_spell, spell_id: bless, target_id: cleric, end_turn: true}, expect: {cleric: {resources: {slot-1: 3}}}}
    - *ogreWaits
    - actor_id: cleric
      intent: {intent_type: ready, trigger: {type: attacks}, readied: *slotted, end_turn: true}
      events: [{effect_ended: {effect_id: bless}}]
      expect: {cleric: {resources: {slot-1: 2}}}
    - *ogreWaits
  expect: {cleric: {resources: {slot-1: 2}}}
  view: {effects: []}

- name: "C40: Nick makes the one Light attack free, and never follows an Opportunity Attack"
  start:
    grid_scene: {width: 8, height: 2}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {class: fighter, abilities: {dex: 16}, equipment: [shortsword, scimitar], masteries: [scimitar]}}]
    encounter: [{id: ogre, template: ogre, zone_id: "1,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: shortsword, target_id: ogre}, dice: &four {d20: [15], d6: [4]}, expect: {ogre: {hp: 61}}}
    - {actor_id: ann, intent: &nick {intent_type: attack, weapon_id: scimitar, target_id: ogre}, dice: *four, expect: {ogre: {hp: 57}}, view: {budget: {bonus_actions: 1}}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: scimitar, target_id: ogre, skip_mastery: true}, refused: no_action_left}
    - *annWaits
    - {actor_id: ogre, intent: *to2, dice: *four}
    - {actor_id: ann, intent: *nick, refused: not_your_turn}
  expect: {ogre: {hp: 50}}

- name: "C41: Cleave adds no modifier, once a turn"
  start:
    party: [{id: ann, initiative: 20, srd: {class: fighter, level: 5, abilities: {str: 18}, equipment: [greataxe], masteries: [greataxe]}}]
    encounter: [{id: a, template: ogre, initiative: 10}, {id: b, template: ogre, initiative: 9}]
  steps:
    - {actor_id: ann, intent: &cleave {intent_type: attack, target_id: a, weapon_id: greataxe, target_ids: [b]}, dice: {d20: [15, 15], d12: [7, 9]}, expect: {a: {hp: 57}}}
    - {actor_id: ann, intent: *cleave, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: attack, target_id: a}, dice: {d20: [15], d12: [1]}}
  expect: {a: {hp: 52}, b: {hp: 59}}

- name: "C42: (a) Vex lasts until the end of the attacker's next turn"
  start:
    party: &rapier [{id: ann, initiative: 20, srd: {features: [extra-attack], equipment: [rapier], masteries: [rapier]}}]
    encounter: *ogre
  steps:
    - {actor_id: ann, intent: *hit, dice: {d20: [15], d8: [6]}}
    - *annWaits
    - *ogreWaits
    - {actor_id: ann, intent: *hit, dice: {d20: [2, 2]}}
    - {actor_id: ann, intent: *hit, dice: {d20: [2]}}
    - {rewind: 3}
    - *annWaits
  view: {effects: []}

- name: "C42: (b) Vex needs damage"
  start:
    party: *rapier
    encounter: &immune [{id: ogre, initiative: 10, srd: {features: [extra-attack], immunities: [piercing, slashing]}}]
  steps:
    - {actor_id: ann, intent: *hit, dice: {d20: [15], d8: [6]}}
    - {actor_id: ann, intent: *hit, dice: {d20: [2]}}

- name: "C42: (c) Sap needs only a hit, and spoils one attack"
  start:
    party: [{id: ann, initiative: 20, srd: {equipment: [longsword], masteries: [longsword]}}]
    encounter: *immune
  steps:
    - {actor_id: ann, intent: *hit, dice: {d20: [15], d8: [6]}}
    - *annWaits
    - {actor_id: ogre, intent: &back {intent_type: attack, target_id: ann}, dice: {d20: [19, 2]}}
    - {actor_id: ogre, intent: *back, dice: {d20: [2]}}

- name: "C43: (a) Topple fells an Ogre"
  start: &maul
    party: [{id: ann, initiative: 20, srd: {class: fighter, level: 5, abilities: {str: 18}, equipment: [maul], masteries: [maul]}}]
    encounter: *ogre
  steps:
    - {actor_id: ann, intent: *hit, dice: {d20: [15, 11], d6: [1, 1]}, events: [{save_rolled: {target_number: 15}}], expect: {ogre: {conditions: [prone]}}}
    - {actor_id: ann, intent: *hit, dice: {d20: [2, 2]}, events: [{attack_rolled: {roll: {advantage: [target_prone]}}}]}

- name: "C43: (b) a save that meets Topple's DC succeeds"
  start: *maul
  steps: [{actor_id: ann, intent: *hit, dice: {d20: [15, 12], d6: [1, 1]}}]
  expect: {ogre: {conditions: []}}

- name: "C44: Sneak Attack applies once in anyone's turn"
  start:
    grid_scene: {width: 8, height: 2}
    party:
      - {id: rogue, zone_id: "0,0", initiative: 20, srd: {class: rogue, level: 3, abilities: {dex: 16}, equipment: [dagger, dagger]}}
      - {id: ann, zone_id: "0,1", initiative: 5, orders: {reactions: [{reaction_id: opportunity-attack, mode: never}]}}
    encounter: [{id: ogre, template: ogre, zone_id: "1,0", initiative: 10}]
  steps:
    - {actor_id: rogue, intent: *hit, dice: &sneak {d20: [15], d4: [1], d6: [3, 3]}, expect: {ogre: {hp: 58}}}
    - {actor_id: rogue, intent: *hit, dice: {d20: [15], d4: [1]}}
    - {actor_id: rogue, intent: *pass}
    - {actor_id: ogre, intent: *to2, dice: *sneak}
  expect: {ogre: {hp: 47}}

- name: "C45: Fire Breath recharges at the start of a turn, and never stores a second use"
  start:
    party: [{id: ann, initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: dragon, template: red-dragon-wyrmling, initiative: 20}]
  steps:
    - &breathe {actor_id: dragon, intent: &breath {intent_type: use_feature, feature_id: fire-breath, target_id: ann, end_turn: true}, dice: {d20: [2], d6: [1, 1, 1, 1, 1, 1, 1]}}
    - {actor_id: ann, intent: *pass, dice: {d6: [4]}}
    - {actor_id: dragon, intent: *breath, refused: no_resource_left}
    - {actor_id: dragon, intent: *pass}
    - {actor_id: ann, intent: *pass, dice: {d6: [5]}}
    - *breathe
    - {rewind: 5}
    - {actor_id: dragon, intent: *pass}
    - *annWaits
  expect: {dragon: {resources: {fire-breath: 1}}}
