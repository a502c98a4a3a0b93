- name: each side makes Opportunity Attacks, one to a Reaction
  start:
    grid_scene: &field {width: 20, height: 3}
    party: [{id: ann, zone_id: "5,1", initiative: 20, srd: &soldier {hp_max: 30, equipment: [mace, dagger], held: [mace, dagger]}}]
    encounter: &bandit [{id: foe, template: bandit, zone_id: "6,1", initiative: 10}]
  steps:
    - {actor_id: ann, intent: &to4 {intent_type: move, target_zone_id: "4,1"}, dice: {d20: [15], d6: [1]}, expect: {ann: {hp: 28}}}
    - {actor_id: ann, intent: &to5 {intent_type: move, target_zone_id: "5,1"}}
    - {actor_id: ann, intent: *to4}
    - {actor_id: ann, intent: *to5}
    - &annWaits {actor_id: ann, intent: &pass {intent_type: pass}}
    - {actor_id: foe, intent: &to9 {intent_type: move, target_zone_id: "9,1"}, dice: {d20: [15], d6: [3]}}
  expect: {foe: {hp: 8, zone_id: "9,1", reaction_used: false}}

- name: orders choose the weapon of an Opportunity Attack, or hold it back
  start: &leaving
    grid_scene: *field
    party: [{id: ann, zone_id: "5,1", initiative: 5, srd: *soldier}, {id: bob, zone_id: "0,0", initiative: 1}]
    encounter: [{id: foe, template: bandit, zone_id: "6,1", initiative: 10, hp: 3}, {id: other, template: bandit, zone_id: "19,1", initiative: 9}]
  steps:
    - {actor_id: ann, orders: {reactions: [{reaction_id: shield}]}, refused: unknown_content}
    - {actor_id: ann, orders: {reactions: [{reaction_id: opportunity-attack, mode: never}]}}
    - {actor_id: foe, intent: *to9}
    - {rewind: 0}
    - {actor_id: ann, orders: {reactions: [{reaction_id: opportunity-attack, weapon_id: dagger}]}}
    - {actor_id: foe, intent: *to9, dice: {d20: [15], d4: [4]}}
  expect: {foe: {dead: true, zone_id: "6,1"}}

- name: a prompt pauses the move, refuses other commands, and takes a default, a choice or a refusal
  start: *leaving
  steps:
    - {actor_id: ann, orders: {reactions: [{reaction_id: opportunity-attack, mode: ask}]}}
    - actor_id: foe
      intent: *to9
      expect: {foe: {zone_id: "6,1"}}
      view: {prompt: {actor_id: ann, trigger: leaves_reach, subject_id: foe, default_option_id: "opportunity-attack:mace"}}
    - {actor_id: foe, intent: *pass, refused: prompt_open}
    - {advance: true, refused: prompt_open}
    - {actor_id: ann, answer: fireball, refused: true}
    - {actor_id: ann, answer: "", dice: {d20: [15], d6: [1]}, expect: {foe: {hp: 2, zone_id: "9,1"}}}
    - {rewind: 1}
    - {actor_id: foe, intent: *to9}
    - {actor_id: ann, answer: decline}
    - {actor_id: ann, answer: decline, refused: stale_prompt}
  expect: {foe: {zone_id: "9,1"}, ann: {reaction_used: false}}
  view: {prompt: null}

- name: armed Shield is cast only when it turns the hit, and never unless ordered
  start: &shield
    party: [{id: mage, initiative: 5, srd: {class: wizard, level: 3, hp_max: 30, spells: [shield]}}]
    encounter: [{id: foe, initiative: 10, srd: {class: wizard, features: [three-extra-attacks], spells: [magic-missile]}}]
  steps:
    - {actor_id: foe, intent: &punch {intent_type: attack, target_id: mage}, dice: {d20: [8]}}
    - &arm {actor_id: mage, orders: {reactions: [{reaction_id: shield, slot_level: 2}]}}
    - {actor_id: foe, intent: *punch, dice: {d20: [13]}, expect: {mage: {hp: 28, reaction_used: false}}}
    - {actor_id: foe, intent: *punch, dice: {d20: [12]}}
  expect: {mage: {hp: 28, ac: 15, resources: {slot-1: 4, slot-2: 1}}}

- name: Shield on every hit does not turn a natural 20
  start: *shield
  steps:
    - {actor_id: mage, orders: {reactions: [{reaction_id: shield, mode: always}]}}
    - {actor_id: foe, intent: *punch, dice: {d20: [20]}}
  expect: {mage: {hp: 29, ac: 15}}

- name: Shield stops Magic Missile
  start: *shield
  steps: [*arm, {actor_id: foe, intent: {intent_type: cast_spell, spell_id: magic-missile, target_id: mage}}]
  expect: {mage: {hp: 30, reaction_used: true}}

- name: a prompt inside the AI's turn keeps the roll, and the turn then goes on
  start:
    party: [{id: mage, initiative: 5, orders: {prompts: true}, srd: {class: wizard, hp_max: 30, spells: [shield]}}]
    encounter: [{id: foe, template: ghoul, initiative: 10}]
  steps:
    - {advance: true, dice: {d20: [8]}, view: {current_actor_id: foe, prompt: {trigger: is_hit, options: [{id: shield}, {id: decline}]}}}
    - {actor_id: mage, answer: shield, dice: {d20: [9]}, events: [{type: attack_averted}, {attack_rolled: {hit: false}}]}
  expect: {mage: {hp: 30}}
  view: {current_actor_id: mage}

- name: Counterspell needs sight within 60 ft
  start:
    grid_scene: *field
    party: [{id: mage, zone_id: "0,1", initiative: 5, orders: &counter {reactions: [{reaction_id: counterspell}]}, srd: &wizard {class: wizard, level: 5, spells: [counterspell, mage-armor]}}]
    encounter: [{id: foe, zone_id: "13,1", initiative: 10, srd: *wizard}]
  steps:
    - {actor_id: foe, intent: &ward {intent_type: cast_spell, spell_id: mage-armor, target_id: foe}}
    - {rewind: 0}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "12,1"}}
    - {actor_id: foe, intent: *ward, dice: {d20: [2]}, expect: {foe: {ac: 10}}}
    - {rewind: 3}
    - {gm: [{add_condition: {target_id: foe, condition: invisible}}]}
    - {actor_id: foe, intent: *ward}

- name: a Counterspell on a Counterspell nests, and the caster who spent a slot is not asked
  start:
    party: [{id: mage, initiative: 5, orders: &ask {prompts: true}, srd: *wizard}]
    encounter: [{id: foe, initiative: 10, orders: *ask, srd: *wizard}, {id: other, initiative: 9, orders: *ask, srd: *wizard}]
  steps:
    - {actor_id: foe, intent: *ward, view: {prompt: {actor_id: mage, trigger: spell_cast, subject_id: foe}}}
    - {actor_id: mage, answer: counterspell, view: {prompt: {actor_id: other, subject_id: mage}}}
    - {actor_id: other, answer: counterspell, dice: {d20: [2]}, events: [{spell_countered: {actor_id: mage}}]}
  expect:
    foe: {ac: 13, resources: {slot-1: 3}}
    mage: {reaction_used: true, resources: {slot-3: 2}}
    other: {reaction_used: true, resources: {slot-3: 1}}
  view: {prompt: null}

- name: a Ready for one who comes within reach strikes once, and the move goes on
  start: &waiting
    grid_scene: *field
    party: [{id: ann, zone_id: "2,1", initiative: 20, srd: {class: wizard, hp_max: 30, features: [extra-attack], equipment: [mace], spells: [fire-bolt, burning-hands, bless]}}]
    encounter: [{id: foe, zone_id: "6,1", initiative: 10, srd: {class: wizard, hp_max: 30, equipment: [dart], spells: [mage-armor]}}]
  steps:
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: comes_within}, readied: {intent_type: attack}, end_turn: true}}
    - {actor_id: foe, intent: *to4}
    - {actor_id: foe, intent: {intent_type: move, path: ["3,1", "3,0"]}, dice: {d20: [15], d6: [4]}}
  expect: {foe: {hp: 26, zone_id: "3,0"}, ann: {reaction_used: true}}
  view: {effects: []}

- name: a readied area spell goes off at one who enters a square
  start: *waiting
  steps:
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: enters, zone_id: "4,1"}, readied: {intent_type: cast_spell, spell_id: burning-hands}, end_turn: true}}
    - {actor_id: foe, intent: *to5}
    - {actor_id: foe, intent: *to4, dice: {d20: [2], d6: [1, 1, 1]}}
  expect: {foe: {hp: 27}, ann: {resources: {slot-1: 1}}}

- name: a Large creature already in a square does not enter it again
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {equipment: [shortbow]}}]
    encounter: [{id: foe, template: ogre, zone_id: "5,1", initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: enters, zone_id: "5,1"}, readied: {intent_type: attack}, end_turn: true}}
    - {actor_id: foe, intent: *to4}

- name: a readied move goes its own Speed when an enemy moves
  start: *waiting
  steps:
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: moves, creature_id: foe}, readied: {intent_type: move, target_zone_id: "0,1"}, end_turn: true}}
    - {actor_id: foe, intent: *to5}
  expect: {ann: {zone_id: "0,1"}}
  view: {budget: {movement: 25}}

- name: a Ready follows the attack that sets it off, and damage can break a held spell
  start: *waiting
  steps:
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: attacks}, readied: &bolt {intent_type: cast_spell, spell_id: fire-bolt}, end_turn: true}}
    - {actor_id: foe, intent: &dart {intent_type: attack, weapon_id: dart, target_id: ann}, dice: {d20: [2, 15], d10: [5]}, expect: {foe: {hp: 25}}}
    - {rewind: 1}
    - {actor_id: foe, intent: *dart, dice: {d20: [15, 9], d4: [1]}}
  expect: {ann: {reaction_used: false}}
  view: {effects: []}

- name: a Ready follows a casting, and a released spell keeps its own Concentration
  start: *waiting
  steps:
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: casts}, readied: {intent_type: cast_spell, spell_id: bless, target_id: ann}, end_turn: true}}
    - {actor_id: foe, intent: *ward}
    - {actor_id: foe, intent: *pass}
  view: {effects: [{effect_id: mage-armor}, {effect_id: concentration}, {effect_id: bless}]}

- name: a declined trigger leaves the Ready for the next
  start: *waiting
  steps:
    - {actor_id: ann, orders: *ask}
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: moves}, readied: *bolt, end_turn: true}}
    - {actor_id: foe, intent: *to4, view: {prompt: {trigger: ready}}}
    - {actor_id: ann, answer: decline, expect: {foe: {zone_id: "4,1"}}, view: {prompt: {trigger: ready}}}
    - {actor_id: ann, answer: "", dice: {d20: [2]}}
  view: {prompt: null}

- name: the GM sets off a custom trigger
  start: *waiting
  steps:
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: custom, text: the bell rings}, readied: *bolt, end_turn: true}, view: {rulings: [{kind: ready, text: the bell rings}]}}
    - {actor_id: foe, intent: *to5}
    - {gm: [{trigger_ready: {actor_id: ann, subject_id: foe}}], dice: {d20: [15], d10: [5]}}
  expect: {foe: {hp: 25}}
  view: {rulings: []}

- name: a Ready that could never go off is refused
  start: *waiting
  steps:
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: moves}, readied: {intent_type: attack, weapon_id: maul}}, refused: unknown_weapon}
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: moves}, readied: {intent_type: cast_spell, spell_id: bless, target_id: nobody}}, refused: unknown_creature}
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: moves}, readied: {intent_type: cast_spell, spell_id: bless, option: loud}}, refused: invalid_field}
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: moves}, readied: {intent_type: move}}, refused: missing_field}

- name: a readied breath with no aim takes the creature that sets it off
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "3,1", initiative: 5, srd: *soldier}]
    encounter: [{id: foe, template: red-dragon-wyrmling, zone_id: "7,1", initiative: 10}]
  steps:
    - {actor_id: foe, intent: {intent_type: ready, trigger: {type: comes_within, distance: 10}, readied: {intent_type: use_feature, feature_id: fire-breath}, end_turn: true}}
    - {actor_id: ann, intent: *to5, dice: {d20: [2], d6: [1, 1, 1, 1, 1, 1, 1]}}
  expect: {ann: {hp: 23}}

- name: an Opportunity Attack may grapple, which stops the mover
  start:
    grid_scene: {width: 9, height: 1}
    party: [{id: ann, zone_id: "0,0", initiative: 5, srd: {abilities: {str: 16}}, orders: {reactions: [{reaction_id: opportunity-attack, option: grapple}]}}]
    encounter: [{id: foe, template: bandit, zone_id: "1,0", initiative: 20}]
  steps:
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "4,0"}, dice: {d20: [11]}, events: [{save_rolled: {ability: dex, target_number: 13, success: false}}]}
  expect: {foe: {zone_id: "1,0", conditions: [grappled]}, ann: {reaction_used: true}}

- name: a prompted Opportunity Attack may shove
  start:
    grid_scene: {width: 9, height: 1}
    party: [{id: ann, zone_id: "0,0", initiative: 5, orders: {prompts: true}}]
    encounter: [{id: foe, template: bandit, zone_id: "1,0", initiative: 20}]
  steps:
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "4,0"}, view: {prompt: {default_option_id: "opportunity-attack:unarmed-strike"}}}
    - {actor_id: ann, answer: "opportunity-attack:prone", dice: {d20: [2]}}
  expect: {foe: {zone_id: "1,0", conditions: [prone]}}
