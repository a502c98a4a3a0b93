# Playing the Game, Damage and Healing.

- name: each of the 13 damage types meets Resistance
  defs:
    - &types [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
    - &foe {id: foe, template: bandit, initiative: 10}
    - &bob {id: bob, initiative: 30}
    - &pass {intent_type: pass}
  start:
    party: [{id: ann, initiative: 20, srd: {hp_max: 200, resistances: *types}}]
    encounter: [*foe]
  steps: &everything
    - gm:
        - {damage: {target_id: ann, amount: 5, damage_type: acid}}
        - {damage: {target_id: ann, amount: 5, damage_type: bludgeoning}}
        - {damage: {target_id: ann, amount: 5, damage_type: cold}}
        - {damage: {target_id: ann, amount: 5, damage_type: fire}}
        - {damage: {target_id: ann, amount: 5, damage_type: force}}
        - {damage: {target_id: ann, amount: 5, damage_type: lightning}}
        - {damage: {target_id: ann, amount: 5, damage_type: necrotic}}
        - {damage: {target_id: ann, amount: 5, damage_type: piercing}}
        - {damage: {target_id: ann, amount: 5, damage_type: poison}}
        - {damage: {target_id: ann, amount: 5, damage_type: psychic}}
        - {damage: {target_id: ann, amount: 5, damage_type: radiant}}
        - {damage: {target_id: ann, amount: 5, damage_type: slashing}}
        - {damage: {target_id: ann, amount: 5, damage_type: thunder}}
  expect: {ann: {hp: 174}}

- name: each damage type meets Vulnerability
  start:
    party: [{id: ann, initiative: 20, srd: {hp_max: 200, vulnerabilities: *types}}]
    encounter: [*foe]
  steps: *everything
  expect: {ann: {hp: 70}}

- name: each damage type meets Immunity, which outweighs Vulnerability
  start:
    party: [{id: ann, initiative: 20, srd: {hp_max: 200, immunities: *types, vulnerabilities: [fire]}}]
    encounter: [*foe]
  steps: *everything
  expect: {ann: {hp: 200}}

- name: a defence covers its own type alone
  start:
    party: [{id: ann, initiative: 20, srd: {hp_max: 200, immunities: [acid], resistances: [thunder], vulnerabilities: [force]}}]
    encounter: [*foe]
  steps: *everything
  expect: {ann: {hp: 138}}

- name: a penalty takes damage to 0 and no lower
  start:
    party: [{id: ann, initiative: 20, srd: {abilities: {str: 4}, equipment: [club]}}]
    encounter: [{id: foe, template: bandit, initiative: 10, hp: 5}]
  steps: [{actor_id: ann, intent: {intent_type: attack, weapon_id: club, target_id: foe}, dice: {d20: [19], d4: [1]}}]
  expect: {foe: {hp: 5}}

- name: damage of 0 costs no death save and tests no Concentration
  start:
    party: [{id: bob, initiative: 30, srd: {immunities: [fire]}}, {id: ann, initiative: 5, hp: 0, srd: {immunities: [fire]}}]
    encounter: [*foe]
    active_effects: [{effect_id: bless, source_id: bob, target_id: bob}]
  steps: [{gm: [{damage: {target_id: ann, amount: 50, damage_type: fire}}, {damage: {target_id: bob, amount: 50, damage_type: fire}}]}]
  expect: {ann: {dead: false, death_saves: {failures: 0}}}

- name: Temporary HP go first, keep the larger pool, and are not healed
  start: &hurt
    party: [{id: ann, initiative: 20, hp: 11, temp_hp: 5, srd: {hp_max: 20}}]
    encounter: [*foe]
  steps:
    - {gm: [{heal: {target_id: ann, amount: 3, temporary: true}}], expect: {ann: {hp: 11, temp_hp: 5}}}
    - {gm: [{damage: {target_id: ann, amount: 4}}], expect: {ann: {hp: 11, temp_hp: 1, health: healthy}}}
    - {gm: [{damage: {target_id: ann, amount: 2}}], expect: {ann: {hp: 10, temp_hp: 0, health: bloodied}}}
    - {gm: [{heal: {target_id: ann, amount: 50}}], expect: {ann: {hp: 20, temp_hp: 0}}, events: [{healed: {amount: 10}}]}

- name: damage that Temporary HP absorb at 0 HP is a failure
  start: &dying
    party:
      - {id: bob, initiative: 30, items: {potion-of-healing: 1}, srd: {class: cleric, level: 3, abilities: {wis: 14}, skills: [medicine], equipment: [healers-kit], spells: [aid, bless]}}
      - {id: ann, initiative: 5, hp: 0, srd: {hp_max: 20, abilities: {con: 20}}}
    encounter: [*foe]
  steps: [{gm: [{heal: {target_id: ann, amount: 8, temporary: true}}, {damage: {target_id: ann, amount: 3}}]}]
  expect: {ann: {temp_hp: 5, death_saves: {failures: 1}}}

- name: a death save takes Bless, and no ability modifier
  start: *dying
  steps:
    - {actor_id: bob, intent: {intent_type: cast_spell, spell_id: bless, target_id: ann}}
    - &wait {actor_id: bob, intent: *pass}
    - {actor_id: foe, intent: *pass, dice: {d20: [8], d4: [2]}, events: [{death_save_rolled: {success: true, roll: {total: 10}}}]}

- name: a potion wakes the dying
  start: *dying
  steps: [{actor_id: bob, intent: {intent_type: use_item, item_id: potion-of-healing, target_id: ann}, dice: {d4: [1, 2]}}]
  expect: {ann: {hp: 5, conditions: [prone]}, bob: {items: {potion-of-healing: 0}}}

- name: Aid wakes the dying
  start: *dying
  steps: [{actor_id: bob, intent: {intent_type: cast_spell, spell_id: aid, target_id: ann}}]
  expect: {ann: {hp: 5, hp_max: 25, conditions: [prone], death_saves: null}}

- name: the dead cannot be healed
  start: *dying
  steps:
    - gm: [{damage: {target_id: ann, amount: 20}}]
    - {gm: [{heal: {target_id: ann, amount: 5}}], refused: true}
    - {actor_id: bob, intent: {intent_type: use_item, item_id: potion-of-healing, target_id: ann}, refused: true}

- name: first aid at DC 10 stabilizes, until damage undoes it
  start: *dying
  steps:
    - gm: [&scratch {damage: {target_id: ann, amount: 1}}]
    - {actor_id: bob, intent: &aid {intent_type: help, option: stabilize, target_id: ann}, dice: {d20: [6]}, expect: {ann: {hp: 0, death_saves: {stable: true, failures: 0}}}}
    - *wait
    - {actor_id: foe, intent: *pass}
    - {actor_id: bob, intent: *aid, refused: invalid_target}
    - gm: [*scratch]
  expect: {ann: {death_saves: {stable: false, failures: 1}}}

- name: failed first aid costs the action
  start: *dying
  steps: [{actor_id: bob, intent: *aid, dice: {d20: [5]}}]
  expect: {ann: {death_saves: {stable: false}}}
  view: {budget: {actions: 0}}

- name: a Healer's Kit stabilizes with no check
  start: *dying
  steps: [{actor_id: bob, intent: {intent_type: use_item, item_id: healers-kit, target_id: ann}}]
  expect: {ann: {death_saves: {stable: true}}, bob: {items: {healers-kit: 9}}}

- name: knocking out spares a character from massive damage, and first aid wakes it
  start: &ogre
    party: [{id: ann, initiative: 5, temp_hp: 2}, {id: bob, initiative: 15}]
    encounter: [{id: ogre, template: ogre, initiative: 20}]
  steps:
    - &knock
      actor_id: ogre
      intent: &club {intent_type: attack, weapon_id: greatclub, target_id: ann, knock_out: true}
      dice: {d20: [15], d8: [8, 8]}
      expect: {ann: {hp: 1, temp_hp: 0, conditions: [prone, unconscious], death_saves: null}}
    - {actor_id: ogre, intent: *pass}
    - {actor_id: bob, intent: *aid, dice: {d20: [10]}}
  expect: {ann: {hp: 1, conditions: [prone]}}

- name: healing wakes one who is knocked out
  start: *ogre
  steps: [*knock, {gm: [{heal: {target_id: ann, amount: 1}}]}]
  expect: {ann: {hp: 2, conditions: [prone]}}

- name: one who is knocked out can still drop to 0 HP
  start: *ogre
  steps: [*knock, {gm: [*scratch]}]
  expect: {ann: {hp: 0, death_saves: {stable: false, failures: 0}}}

- name: a blow that leaves HP knocks nobody out
  start: *ogre
  steps: [{actor_id: ogre, intent: *club, dice: {d20: [15], d8: [2, 3]}}]
  expect: {ann: {hp: 1, conditions: []}}

- name: by house rule monsters fall Unconscious and stable, which wins the fight
  start:
    house_rules: {monsters_at_zero_hp: unconscious}
    party: [*bob]
    encounter: [*foe]
  steps: [&fell {gm: [{damage: {target_id: foe, amount: 11}}]}]
  expect: {foe: {dead: false, conditions: [prone, unconscious], death_saves: {stable: true}}}
  view: {outcome: {ended_reason: victory, xp: 25, deaths: []}}

- name: by house rule monsters make death saves, unless one has its own rule
  start:
    house_rules: {monsters_at_zero_hp: death_saves}
    party: [*bob]
    encounter: [*foe, {id: minion, template: bandit, initiative: 5, at_zero_hp: dies}, {id: boss, template: bandit, initiative: 1}]
  steps:
    - *fell
    - {gm: [{damage: {target_id: minion, amount: 11}}], expect: {minion: {dead: true}}}
    - {actor_id: bob, intent: *pass, dice: {d20: [9]}, expect: {foe: {death_saves: {failures: 1}}}}
    - {gm: [{damage: {target_id: boss, amount: 22}}], events: [{died: {target_id: boss, reason: massive_damage}}]}

- name: a creature that cannot fall Unconscious is dead at 0 HP
  start:
    party: [*bob, {id: ann, initiative: 5, hp: 0, srd: {condition_immunities: [unconscious]}}, {id: cat, initiative: 4, srd: {condition_immunities: [unconscious]}}]
    encounter: [*foe]
  steps: [{gm: [{damage: {target_id: cat, amount: 8}}]}]
  expect: {ann: {dead: true}, cat: {dead: true}}

- name: an unknown rule for 0 HP is refused
  start: {house_rules: {monsters_at_zero_hp: naps}, party: [*bob], encounter: [*foe]}
  refused: unknown_content
