- name: Cunning Action makes Dash or Disengage a Bonus Action, and not Dodge
  start:
    grid_scene: {width: 20, height: 2}
    party: [{id: ann, zone_id: "2,0", initiative: 20, srd: {class: rogue, level: 2}}]
    encounter: [{id: foe, template: ogre, zone_id: "0,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge, feature_id: cunning-action}, refused: true}
    - {actor_id: ann, intent: &dash {intent_type: use_feature, feature_id: cunning-action, option: dash}, view: {budget: {movement: 60, actions: 1, bonus_actions: 0}}}
    - {actor_id: ann, intent: &slip {intent_type: disengage, feature_id: cunning-action}, refused: no_action_left}
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: moves}, readied: *dash}, refused: not_allowed}
    - {rewind: 0}
    - {actor_id: ann, intent: *slip}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,0"}}

- name: Sneak Attack needs a Finesse or Ranged weapon, and an ally or Advantage
  start:
    party:
      - {id: ann, initiative: 20, srd: {class: rogue, level: 5, equipment: [mace, rapier]}}
      - {id: bob, initiative: 5}
    encounter: &ogre [{id: foe, template: ogre, initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace}, dice: {d20: [15], d6: [1]}}
    - {rewind: 0}
    - {actor_id: ann, intent: &stab {intent_type: attack, target_id: foe, weapon_id: rapier}, dice: {d20: [15], d8: [1], d6: [1, 2, 3]}, expect: {foe: {hp: 61}}}
    - {rewind: 0}
    - {gm: [{add_condition: {target_id: ann, condition: poisoned}}]}
    - {actor_id: ann, intent: *stab, dice: {d20: [15, 15], d8: [1]}}
    - {rewind: 0}
    - &stun {gm: [{add_condition: {target_id: bob, condition: stunned}}]}
    - {actor_id: ann, intent: *stab, dice: {d20: [15], d8: [1]}}
    - {rewind: 0}
    - *stun
    - {gm: [{add_condition: {target_id: foe, condition: prone}}]}
    - {actor_id: ann, intent: *stab, dice: {d20: [15, 2], d8: [1], d6: [1, 1, 1]}}

- name: Rage adds to Strength attacks, resists weapons, and ends unless extended
  start: &barbarian
    party: [{id: ann, initiative: 20, srd: {class: barbarian, hp_max: 40, abilities: {str: 16}, equipment: [mace, dart], innate_spells: {bless: 2}}}]
    encounter: *ogre
  steps:
    - &rage {actor_id: ann, intent: &fury {intent_type: use_feature, feature_id: rage}}
    - {actor_id: ann, intent: &mace {intent_type: attack, target_id: foe, weapon_id: mace}, dice: {d20: [15], d6: [1]}, expect: {foe: {hp: 62}}}
    - &annWaits {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: greatclub, end_turn: true}, dice: {d20: [15], d8: [2, 3]}, expect: {ann: {hp: 36}}, view: &raging {effects: [{effect_id: rage}]}}
    - *annWaits
  view: {effects: []}

- name: an attack roll, a forced save or a Bonus Action extends Rage
  start: *barbarian
  steps:
    - *rage
    - *annWaits
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: *mace, dice: {d20: [2]}}
    - *annWaits
    - *foeWaits
    - {actor_id: ann, intent: {intent_type: shove, target_id: foe}, dice: {d20: [20]}}
    - *annWaits
    - *foeWaits
    - *rage
    - *annWaits
    - {actor_id: foe, intent: {intent_type: pass}, view: *raging}
    - *annWaits
  expect: {ann: {resources: {rage: 1}}}
  view: {effects: []}

- name: Rage ends Concentration, bars spells, cannot be readied, and ends with Incapacitation
  start: *barbarian
  steps:
    - {actor_id: ann, intent: &bless {intent_type: cast_spell, spell_id: bless, target_id: ann}}
    - {actor_id: ann, intent: *fury, view: *raging}
    - *annWaits
    - *foeWaits
    - {actor_id: ann, intent: *bless, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: ready, trigger: {type: attacks}, readied: *fury}, refused: not_allowed}
    - {gm: [{add_condition: {target_id: ann, condition: stunned}}]}
  view: {effects: []}

- name: Heavy armor bars Rage
  start:
    party: [{id: ann, initiative: 20, srd: {class: barbarian, equipment: [ring-mail]}}]
    encounter: *ogre
  steps: [{actor_id: ann, intent: *fury, refused: not_allowed}]

- name: Second Wind heals 1d10 and the level, while uses last
  start:
    party: [{id: ann, initiative: 20, hp: 1, resources: {second-wind: 1}, srd: {class: fighter, level: 3}}]
    encounter: *ogre
  steps:
    - {actor_id: ann, intent: &wind {intent_type: use_feature, feature_id: second-wind}, dice: {d10: [6]}, view: {budget: {actions: 1, bonus_actions: 0}}}
    - *annWaits
    - *foeWaits
    - {actor_id: ann, intent: *wind, refused: no_resource_left}
  expect: {ann: {hp: 10}}

- name: a potion is drunk, or given within 5 ft, as a Bonus Action
  start: &medic
    grid_scene: {width: 10, height: 2}
    party:
      - {id: ann, zone_id: "0,0", initiative: 20, hp: 1, srd: {equipment: [potion-of-healing, healers-kit]}}
      - {id: bob, zone_id: "1,0", initiative: 5, hp: 0}
      - {id: far, zone_id: "2,0", initiative: 4, hp: 0}
    encounter: [{id: foe, template: bandit, zone_id: "9,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-healing, target_id: far}, refused: out_of_range}
    - {actor_id: ann, intent: &drink {intent_type: use_item, item_id: potion-of-healing}, dice: {d4: [1, 2]}, expect: {ann: {hp: 6}}, view: {budget: {actions: 1, bonus_actions: 0}}}
    - *annWaits
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-healing, target_id: bob}, dice: {d4: [1, 2]}}
    - {actor_id: ann, intent: *drink, refused: true}
  expect: {bob: {hp: 5, conditions: [prone]}}

- name: a Healer's Kit stabilizes with an action and no check
  start: *medic
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: healers-kit, target_id: ann}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: healers-kit, target_id: bob}}
  expect: {bob: {hp: 0, death_saves: {stable: true}}, ann: {items: {healers-kit: 9}}}
  view: {budget: {actions: 0}}

- name: free uses of Shield and Goodberry are not shields and berries
  start:
    party: [{id: ann, initiative: 20, srd: {equipment: [shield], class: cleric, innate_spells: {shield: 2, goodberry: 1}}}]
    encounter: *ogre
  steps:
    - actor_id: ann
      intent: &berries {intent_type: cast_spell, spell_id: goodberry, end_turn: true}
      expect: {ann: {items: {goodberry: 10, shield: 1}, resources: {goodberry-uses: 0, shield-uses: 2}}}
    - {gm: [{set_resource: {target_id: ann, resource_id: shield, value: 3}}], expect: {ann: {items: {shield: 3}, resources: {shield-uses: 2}}}}
    - {gm: [{set_resource: {target_id: ann, resource_id: shield-uses, value: 3}}], refused: true}
