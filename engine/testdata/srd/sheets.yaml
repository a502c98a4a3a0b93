# What follows from a sheet, and initiative.

- name: each armor gives its AC, and the heaviest slow the weak
  start:
    encounter: &foes [{id: foe, template: bandit, initiative: 0}]
    party:
      - {id: padded, srd: {abilities: {str: 13, dex: 18}, equipment: [padded-armor]}}
      - {id: leather, srd: {abilities: {str: 13, dex: 18}, equipment: [leather-armor]}}
      - {id: studded-leather, srd: {abilities: {str: 13, dex: 18}, equipment: [studded-leather-armor]}}
      - {id: hide, srd: {abilities: {str: 13, dex: 18}, equipment: [hide-armor]}}
      - {id: chain-shirt, srd: {abilities: {str: 13, dex: 18}, equipment: [chain-shirt]}}
      - {id: scale-mail, srd: {abilities: {str: 13, dex: 18}, equipment: [scale-mail]}}
      - {id: breastplate, srd: {abilities: {str: 13, dex: 18}, equipment: [breastplate]}}
      - {id: half-plate, srd: {abilities: {str: 13, dex: 18}, equipment: [half-plate-armor]}}
      - {id: ring-mail, srd: {abilities: {str: 13, dex: 18}, equipment: [ring-mail]}}
      - {id: chain-mail, srd: {abilities: {str: 13, dex: 18}, equipment: [chain-mail]}}
      - {id: splint, srd: {abilities: {str: 13, dex: 18}, equipment: [splint-armor]}}
      - {id: plate, srd: {abilities: {str: 13, dex: 18}, equipment: [plate-armor]}}
  expect:
    padded: {ac: 15, speed: 30}
    leather: {ac: 15, speed: 30}
    studded-leather: {ac: 16, speed: 30}
    hide: {ac: 14, speed: 30}
    chain-shirt: {ac: 15, speed: 30}
    scale-mail: {ac: 16, speed: 30}
    breastplate: {ac: 16, speed: 30}
    half-plate: {ac: 17, speed: 30}
    ring-mail: {ac: 14, speed: 30}
    chain-mail: {ac: 16, speed: 30}
    splint: {ac: 17, speed: 20}
    plate: {ac: 18, speed: 20}

- name: Dexterity, Shields and Unarmored Defense
  start:
    encounter: *foes
    party:
      - {id: clumsy, srd: {abilities: {dex: 6}, equipment: [breastplate]}}
      - {id: heavy, srd: {abilities: {dex: 6, str: 12}, equipment: [chain-mail, shield]}}
      - {id: untrained, srd: {class: wizard, equipment: [shield]}}
      - {id: stowed, srd: {equipment: [mace, shield], held: [mace]}}
      - {id: two, srd: {equipment: [shield, shield], held: [shield, shield]}}
      - {id: barbarian, srd: {class: barbarian, abilities: {dex: 14, con: 16}, equipment: [shield]}}
      - {id: armored, srd: {class: barbarian, abilities: {dex: 14, con: 18}, equipment: [leather-armor]}}
      - {id: monk, srd: {class: monk, abilities: {dex: 14, wis: 16}}}
      - {id: shielded, srd: {class: monk, abilities: {dex: 14, wis: 16}, equipment: [shield]}}
      - {id: fixed, srd: {ac: 19, equipment: [leather-armor, shield]}}
  expect:
    clumsy: {ac: 12}
    heavy: {ac: 18, speed: 20}
    untrained: {ac: 10}
    stowed: {ac: 10}
    two: {ac: 12}
    barbarian: {ac: 17}
    armored: {ac: 13}
    monk: {ac: 15}
    shielded: {ac: 12}
    fixed: {ac: 19}

- name: Hit Points and slots follow class and level
  start:
    encounter: *foes
    party:
      - {id: barbarian, srd: {class: barbarian, level: 5, abilities: {con: 14}}}
      - {id: bard, srd: {class: bard, level: 1, abilities: {con: 14}}}
      - {id: cleric, srd: {class: cleric, level: 3, abilities: {con: 14}}}
      - {id: druid, srd: {class: druid, level: 9, abilities: {con: 14}}}
      - {id: fighter, srd: {class: fighter, level: 20, abilities: {con: 14}}}
      - {id: monk, srd: {class: monk, level: 2, abilities: {con: 14}}}
      - {id: paladin, srd: {class: paladin, level: 1, abilities: {con: 14}}}
      - {id: ranger, srd: {class: ranger, level: 9, abilities: {con: 14}}}
      - {id: rogue, srd: {class: rogue, level: 4, abilities: {con: 14}}}
      - {id: sorcerer, srd: {class: sorcerer, level: 12, abilities: {con: 14}}}
      - {id: warlock, srd: {class: warlock, level: 11, abilities: {con: 14}}}
      - {id: wizard, srd: {class: wizard, level: 20, abilities: {con: 14}}}
  expect:
    barbarian: {hp: 50, resources: {slot-1: null}}
    bard: {hp: 10, resources: {slot-1: 2, slot-2: null}}
    cleric: {hp: 24, resources: {slot-1: 4, slot-2: 2, slot-3: null}}
    druid: {hp: 66, resources: {slot-1: 4, slot-2: 3, slot-3: 3, slot-4: 3, slot-5: 1, slot-6: null}}
    fighter: {hp: 164, resources: {slot-1: null}}
    monk: {hp: 17, resources: {slot-1: null}}
    paladin: {hp: 12, resources: {slot-1: 2, slot-2: null}}
    ranger: {hp: 76, resources: {slot-1: 4, slot-2: 3, slot-3: 2, slot-4: null}}
    rogue: {hp: 31, resources: {slot-1: null}}
    sorcerer: {hp: 74, resources: {slot-1: 4, slot-2: 3, slot-3: 3, slot-4: 3, slot-5: 2, slot-6: 1, slot-7: null}}
    warlock: {hp: 80, resources: {slot-1: null, slot-2: null, slot-3: null, slot-4: null, slot-5: null, pact-slots: 3, slot-6: null}}
    wizard: {hp: 122, resources: {slot-1: 4, slot-2: 3, slot-3: 3, slot-4: 3, slot-5: 3, slot-6: 2, slot-7: 2, slot-8: 1, slot-9: 1}}

- name: saves, skills and Expertise take the Proficiency Bonus
  start:
    encounter: *foes
    party:
      - id: ann
        initiative: 20
        srd: {class: rogue, level: 9, abilities: {dex: 17, wis: 9}, saves: [wis], skills: [perception], expertise: [stealth]}
  steps:
    - {gm: [{call_check: {target_id: ann, check: {ability: dex, save: true}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 17}}}]}
    - {gm: [{call_check: {target_id: ann, check: {ability: wis, save: true}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 13}}}]}
    - {gm: [{call_check: {target_id: ann, check: {ability: con, save: true}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 10}}}]}
    - {gm: [{call_check: {target_id: ann, check: {ability: dex}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 13}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: acrobatics}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 13}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: perception}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 13}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 21}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth, ability: wis}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 17}}}]}

- name: armor without training hampers Strength and Dexterity, and stops spells
  start:
    encounter: *foes
    party: [{id: ann, srd: {class: wizard, equipment: [leather-armor, dagger], spells: [fire-bolt]}}]
  dice: {d20: [18, 2]}
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, refused: true}
    - {gm: [{call_check: {target_id: ann, check: {ability: str, save: true}}}], dice: {d20: [18, 2]}, events: [{save_rolled: {roll: {total: 2}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: arcana}}}], dice: {d20: [18]}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: dagger, target_id: foe}, dice: {d20: [18, 2]}}
  expect: {ann: {initiative: 2, ac: 11}}

- name: noisy armor hampers Stealth alone
  start:
    encounter: *foes
    party: [{id: ann, initiative: 20, srd: {equipment: [scale-mail]}}]
  steps:
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [18, 2]}, events: [{check_rolled: {roll: {total: 2}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: acrobatics}}}], dice: {d20: [18]}}

- name: a class is proficient only with its own weapons
  start:
    encounter: *foes
    party:
      - {id: rogue, initiative: 20, srd: {class: rogue, equipment: [rapier]}}
      - {id: monk, initiative: 19, srd: {class: monk, equipment: [rapier]}}
  steps:
    - {actor_id: rogue, intent: &lunge {intent_type: attack, weapon_id: rapier, target_id: foe}, dice: {d20: [5]}, events: [{attack_rolled: {roll: {total: 7}}}]}
    - {actor_id: rogue, intent: &pass {intent_type: pass}}
    - {actor_id: monk, intent: *lunge, dice: {d20: [5]}, events: [{attack_rolled: {roll: {total: 5}}}]}

- name: two suits of armor are refused
  start: {encounter: *foes, party: [{id: ann, srd: {equipment: [plate-armor, leather-armor]}}]}
  refused: true

- name: a level above 20 is refused
  start: {encounter: *foes, party: [{id: ann, srd: {level: 21}}]}
  refused: true

- name: HP above the maximum are refused
  start: {encounter: *foes, party: [{id: ann, hp: 9}]}
  refused: true

- name: slots beyond the class are refused
  start: {encounter: *foes, party: [{id: ann, resources: {slot-1: 3}, srd: {class: wizard}}]}
  refused: true

- name: a stable creature with HP is refused
  start: {encounter: *foes, party: [{id: ann, stable: true}]}
  refused: true

- name: the party wins a tie, and each side keeps its listed order
  start:
    party: &tied [{id: ann, initiative: 10, srd: {abilities: {dex: 8}}}, {id: bob, initiative: 10, srd: {abilities: {dex: 18}}}, {id: cat, initiative: 5}]
    encounter: &rival [{id: foe, template: bandit, initiative: 10}]
  view: {order: [ann, bob, foe, cat]}

- name: by house rule Dexterity wins a side its places in a tie
  start: {house_rules: {initiative_ties: dexterity}, party: *tied, encounter: *rival}
  view: {order: [ann, foe, bob, cat]}

- name: a character who arrives wins a tie with a monster
  start: &tie {party: *tied, encounter: *rival}
  steps: [{gm: [{add_creature: {party: {id: dan, initiative: 10}}}, {add_creature: {encounter: {id: wolf, template: wolf, initiative: 10}}}]}]
  view: {order: [ann, bob, dan, foe, wolf, cat], current_actor_id: ann}

- name: by house rule Dexterity settles an arrival's tie
  start: {house_rules: {initiative_ties: dexterity}, party: *tied, encounter: *rival}
  steps: [{gm: [{add_creature: {encounter: {id: wolf, template: wolf, initiative: 5}}}]}]
  view: {order: [ann, foe, bob, wolf, cat]}

- name: tied players swap places before their first turn, and not after
  start: *tie
  steps:
    - {actor_id: ann, intent: {intent_type: swap_initiative, target_id: cat}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: swap_initiative, target_id: foe}, refused: not_allowed}
    - {actor_id: ann, intent: &swap {intent_type: swap_initiative, target_id: bob}, view: {order: [bob, ann, foe, cat], current_actor_id: bob}}
    - {actor_id: bob, intent: {intent_type: dodge}}
    - {actor_id: ann, intent: *swap, refused: not_allowed}
    - {actor_id: bob, intent: *pass, view: {current_actor_id: ann, budget: {actions: 1}}}
    - {actor_id: ann, intent: *pass, view: {current_actor_id: foe}}

- name: a swap brings no second death save
  start:
    party: [{id: ann, initiative: 10, hp: 0}, {id: bob, initiative: 10}]
    encounter: *foes
  dice: {d20: [20]}
  steps:
    - {actor_id: ann, intent: *swap}
    - gm: [{damage: {target_id: ann, amount: 1}}]
    - {actor_id: bob, intent: *pass, view: {current_actor_id: foe}}

- name: monsters roll initiative each, with their stat block's bonus
  start:
    party: &ann [{id: ann, initiative: 30}]
    encounter: [{id: a, template: ogre}, {id: b, template: ogre}]
  dice: {d20: [5, 15]}
  expect: {a: {initiative: 4, hp: 68}, b: {initiative: 14}}

- name: a group shares initiative only among those who would roll alike
  start:
    house_rules: {group_initiative: true}
    party: *ann
    encounter:
      - {id: a, template: bandit}
      - {id: b, template: bandit, conditions: [prone]}
      - {id: c, template: bandit, conditions: [invisible]}
      - {id: d, template: bandit, surprised: true}
      - {id: e, template: wolf}
  dice: {d20: [5, 2, 15, 12, 1, 7]}
  expect: {a: {initiative: 6}, b: {initiative: 6}, c: {initiative: 16}, d: {initiative: 2}, e: {initiative: 9}}

- name: by house rule monsters roll their Hit Points, unless given them
  start:
    house_rules: {roll_monster_hp: true}
    party: *ann
    encounter: [{id: a, template: bandit, initiative: 2}, {id: b, template: bandit, initiative: 1, hp: 5}]
  dice: {d8: [8, 7]}
  steps: [{gm: [{damage: {target_id: a, amount: 3}}, {heal: {target_id: a, amount: 9}}]}]
  expect: {a: {hp: 17, hp_max: 17}, b: {hp: 5, hp_max: 11}}
