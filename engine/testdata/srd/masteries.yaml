- name: Cleave needs a hit, and a second creature within reach and beside the first
  start:
    grid_scene: &field {width: 12, height: 4}
    party: [{id: ann, zone_id: "1,1", initiative: 20, srd: {abilities: {str: 16}, equipment: [greataxe], masteries: [greataxe]}}]
    encounter:
      - {id: foe, template: bandit, zone_id: "2,1", initiative: 10}
      - {id: behind, template: bandit, zone_id: "0,1", initiative: 9}
      - {id: far, template: bandit, zone_id: "3,1", initiative: 8}
      - {id: beside, template: bandit, zone_id: "2,2", initiative: 7}
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, target_ids: [behind]}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, target_ids: [far]}, refused: invalid_target}
    - {actor_id: ann, intent: &cleave {intent_type: attack, target_id: foe, target_ids: [beside]}, dice: {d20: [2]}}
    - {rewind: 0}
    - {actor_id: ann, intent: *cleave, dice: {d20: [15, 15], d12: [12, 4]}}
  expect: {foe: {dead: true}, beside: {hp: 7}}

- name: Graze deals the ability modifier on a miss, and Rage adds nothing
  start:
    party: [{id: ann, initiative: 20, srd: {class: barbarian, level: 5, abilities: {str: 16}, equipment: [greatsword], masteries: [greatsword]}}]
    encounter: &ogre [{id: foe, template: ogre, initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: rage}}
    - {actor_id: ann, intent: &hit {intent_type: attack, target_id: foe}, dice: {d20: [1]}}
    - {actor_id: ann, intent: &plain {intent_type: attack, target_id: foe, skip_mastery: true}, dice: {d20: [1]}}
  expect: {foe: {hp: 65}}

- name: a mastery applies only where the sheet lists it
  start:
    party: [{id: ann, initiative: 20, srd: {abilities: {str: 16}, equipment: [greatsword]}}]
    encounter: *ogre
  steps: [{actor_id: ann, intent: *hit, dice: {d20: [1]}}]
  expect: {foe: {hp: 68}}

- name: Nick needs no Bonus Action, and may come between the attacks of Extra Attack
  start:
    party: [{id: ann, initiative: 20, hp: 1, srd: {class: fighter, level: 5, abilities: {dex: 16}, equipment: [dagger, dagger], masteries: [dagger]}}]
    encounter: *ogre
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: second-wind}, dice: {d10: [1]}}
    - {actor_id: ann, intent: &off {intent_type: attack, target_id: foe, weapon_id: dagger, off_hand: true}, refused: no_action_left}
    - {actor_id: ann, intent: *hit, dice: &two {d20: [15], d4: [2]}}
    - {actor_id: ann, intent: *off, dice: *two}
    - {actor_id: ann, intent: *hit, dice: *two}
    - {actor_id: ann, intent: *hit, refused: no_action_left}
  expect: {foe: {hp: 56}}

- name: Push moves a Large creature 10 ft, and no Huge one
  start:
    grid_scene: {width: 12, height: 6}
    party: [{id: ann, zone_id: "3,1", initiative: 20, srd: {size: large, features: [extra-attack], equipment: [warhammer], masteries: [warhammer]}}]
    encounter: [{id: foe, template: ogre, zone_id: "5,1", initiative: 10}, {id: huge, zone_id: "0,0", initiative: 5, srd: {size: huge}}]
  steps:
    - {actor_id: ann, intent: *hit, dice: &one {d20: [15], d8: [1]}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: huge}, dice: *one, no_events: [{type: moved}]}
  expect: {foe: {zone_id: "7,1"}}

- name: Sap ends at the start of the attacker's next turn
  start:
    party: [{id: ann, initiative: 20, srd: {equipment: [flail], masteries: [flail]}}]
    encounter: *ogre
  steps:
    - {actor_id: ann, intent: *hit, dice: *one}
    - &annWaits {actor_id: ann, intent: {intent_type: pass}, view: {effects: [{effect_id: sap}]}}
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
  view: {effects: []}

- name: Slow takes 10 ft at most, until the start of the attacker's next turn
  start:
    party:
      - {id: ann, initiative: 20, srd: &club {equipment: [club], masteries: [club]}}
      - {id: bob, initiative: 19, srd: *club}
    encounter: *ogre
  steps:
    - {actor_id: ann, intent: &last {intent_type: attack, target_id: foe, end_turn: true}, dice: *two}
    - {actor_id: bob, intent: *last, dice: *two, view: {budget: {movement: 30}}}
    - *foeWaits
    - {actor_id: ann, intent: {intent_type: pass}}
  expect: {foe: {speed: 40}}

- name: Topple may be forgone
  start:
    party: [{id: ann, initiative: 20, srd: {features: [extra-attack], equipment: [battleaxe], masteries: [battleaxe]}}]
    encounter: *ogre
  steps:
    - {actor_id: ann, intent: *plain, dice: *one}
    - {actor_id: ann, intent: *hit, dice: {d20: [15, 6], d8: [1]}}
  expect: {foe: {conditions: [prone]}}

- name: Vex is kept for each creature, and helps only its owner
  start:
    party: [{id: ann, initiative: 20, srd: {features: [three-extra-attacks], equipment: [rapier], masteries: [rapier]}}, {id: bob, initiative: 19}]
    encounter: [{id: foe, template: ogre, initiative: 10}, {id: other, template: ogre, initiative: 9}]
  steps:
    - {actor_id: ann, intent: *hit, dice: *one}
    - {actor_id: ann, intent: &other {intent_type: attack, target_id: other}, dice: *one}
    - {actor_id: ann, intent: *hit, dice: {d20: [2, 15], d8: [1]}}
    - {actor_id: ann, intent: *other, dice: {d20: [2, 2]}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: bob, intent: *hit, dice: {d20: [2]}}

- name: Light gives a Bonus Action attack with another Light weapon, and keeps a negative modifier
  start:
    party: [{id: ann, initiative: 20, srd: {abilities: {str: 8}, equipment: [club, sickle, mace]}}]
    encounter: *ogre
  steps:
    - {actor_id: ann, intent: &club1 {intent_type: attack, target_id: foe, weapon_id: club}, dice: *two}
    - {actor_id: ann, intent: *club1, refused: true}
    - {actor_id: ann, intent: &mace {intent_type: attack, target_id: foe, weapon_id: mace}, refused: no_action_left}
    - {actor_id: ann, intent: &sickle {intent_type: attack, target_id: foe, weapon_id: sickle}, dice: *two, view: {budget: {bonus_actions: 0}}, expect: {foe: {hp: 66}}}
    - {rewind: 0}
    - {actor_id: ann, intent: *mace, dice: &miss {d20: [2]}}
    - {actor_id: ann, intent: *sickle, refused: no_action_left}

- name: Loading fires once in an action, and Ammunition is spent on a miss
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {features: [extra-attack], equipment: [light-crossbow, bolts]}}]
    encounter: &distant [{id: foe, template: ogre, zone_id: "4,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: &shoot {intent_type: attack, target_id: foe, weapon_id: light-crossbow}, dice: *miss}
    - {actor_id: ann, intent: *shoot, refused: not_allowed}
  expect: {ann: {items: {bolts: 19}}}

- name: Ammunition runs out
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, items: {arrows: 1}, srd: {features: [extra-attack], equipment: [shortbow, arrows]}}]
    encounter: *distant
  steps:
    - {actor_id: ann, intent: &bow {intent_type: attack, target_id: foe, weapon_id: shortbow}, dice: *miss}
    - {actor_id: ann, intent: *bow, refused: no_resource_left}

- name: a bow's attack is ranged even in the target's own square
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {equipment: [shortbow, arrows]}}]
    encounter: [{id: foe, zone_id: "1,0", initiative: 10, srd: {size: tiny}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_zone_id: "0,0", weapon_id: shortbow}, dice: {d20: [2, 2]}, events: [{attack_rolled: {ranged: true}}]}
  expect: {ann: {items: {arrows: 19}}}

- name: a Shield leaves no hand to load with, or for a Two-Handed weapon
  start:
    party: [{id: ann, initiative: 20, srd: {equipment: [shield, sling, greatsword, longsword]}}]
    encounter: *ogre
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: sling}, refused: not_allowed}
    - {actor_id: ann, intent: &great {intent_type: attack, target_id: foe, weapon_id: greatsword}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword, two_handed: true}, refused: not_allowed}

- name: a Thrown weapon is drawn with its attack, uses Strength, and lies by the target
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {abilities: {str: 16}, features: [two-extra-attacks], equipment: [mace, javelin, javelin], held: [mace]}}]
    encounter: *distant
  steps:
    - {actor_id: ann, intent: &throw {intent_type: attack, target_id: foe, weapon_id: javelin}, dice: {d20: [6], d6: [1]}}
    - {actor_id: ann, intent: *throw, dice: *miss}
    - {actor_id: ann, intent: *throw, refused: true}
  expect: {foe: {hp: 64}, ann: {held: [mace]}}
  view: {ground_items: [{item_id: javelin, quantity: 2}], budget: {interactions: 1}}

- name: an attack draws or stows one weapon, and the free interaction one more
  start:
    party: [{id: ann, initiative: 20, srd: {abilities: {str: 13}, features: [extra-attack], equipment: [mace, greatsword, maul], held: [mace]}}]
    encounter: *ogre
  steps:
    - {actor_id: ann, intent: *great, dice: *miss, expect: {ann: {held: [greatsword]}}, view: {budget: {interactions: 0}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: maul}, refused: not_allowed}
    - {actor_id: ann, intent: *mace, dice: *miss}

- name: Extra Attack allows moving between attacks, and no other action
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "3,0", initiative: 20, srd: {class: fighter, level: 11, equipment: [mace]}}]
    encounter: *distant
  steps:
    - {actor_id: ann, intent: *hit, dice: *miss, view: {budget: {actions: 0, attacks: 2}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,1"}}
    - {actor_id: ann, intent: {intent_type: dodge}, refused: no_action_left}
    - {actor_id: ann, intent: *hit, dice: *miss}
    - {actor_id: ann, intent: *hit, dice: *miss}
    - {actor_id: ann, intent: *hit, refused: no_action_left}

- name: Multiattack allows only the attacks that it lists
  start:
    party: [{id: ann, initiative: 5}]
    encounter: [{id: foe, template: ghoul, initiative: 10}]
  steps:
    - &bite {actor_id: foe, intent: &jaws {intent_type: attack, target_id: ann, weapon_id: bite}, dice: *miss}
    - {actor_id: foe, intent: &claw {intent_type: attack, target_id: ann, weapon_id: claw}, refused: no_action_left}
    - *bite
    - {actor_id: foe, intent: *jaws, refused: no_action_left}
    - {rewind: 0}
    - {actor_id: foe, intent: *claw, dice: *miss}
    - {actor_id: foe, intent: *jaws, refused: no_action_left}

- name: throwing a Javelin does not let one Dagger make both Light attacks
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {features: [extra-attack], equipment: [dagger, javelin]}}]
    encounter: *distant
  steps:
    - {actor_id: ann, intent: *throw, dice: *miss}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,0"}}
    - {actor_id: ann, intent: &dagger {intent_type: attack, target_id: foe, weapon_id: dagger}, dice: *miss}
    - {actor_id: ann, intent: *dagger, refused: not_allowed}

- name: an attack's change of weapon may come after it, once
  start:
    party: [{id: ann, initiative: 20, srd: {equipment: [mace, dagger, club]}}]
    encounter: [{id: foe, template: ogre, initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: foe}, dice: {d20: [2]}}
    - {actor_id: ann, intent: {intent_type: stow, item_id: mace}, view: {budget: {interactions: 1}}}
    - {actor_id: ann, intent: {intent_type: draw, item_id: dagger}, view: {budget: {interactions: 0}}}
    - {actor_id: ann, intent: {intent_type: draw, item_id: club}, refused: no_action_left}
  expect: {ann: {held: [dagger]}}

- name: by house rule, half of the ammunition that was shot comes back
  start:
    house_rules: {recover_ammunition: true}
    grid_scene: {width: 9, height: 1}
    party: [{id: ann, zone_id: "0,0", initiative: 20, items: {arrows: 10}, srd: {features: [two-extra-attacks], equipment: [shortbow]}}]
    encounter: [{id: foe, template: bandit, zone_id: "8,0", initiative: 10, hp: 1}]
  steps:
    - &miss-with-an-arrow {actor_id: ann, intent: {intent_type: attack, target_id: foe}, dice: {d20: [2]}}
    - *miss-with-an-arrow
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, dice: {d20: [15], d6: [1]}}
  expect: {ann: {items: {arrows: 7}}}
  view: {outcome: {party: [{items: {arrows: 8}}]}}
