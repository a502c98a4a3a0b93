# The foe has AC 10, +2 to hit and no bonus to saves.

- name: Steady Aim gives Advantage, and so a Sneak Attack, to one who stands still
  proves: [steady-aim, sneak-attack, cunning-action]
  defs:
    - &foe {id: foe, initiative: 10, srd: {hp_max: 100, equipment: [mace]}}
    - &wait {actor_id: ann, intent: {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
    - &punch {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}
    - &mace {intent_type: attack, target_id: ann, weapon_id: mace}
    - &field {width: 16, height: 4}
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {class: rogue, level: 3, equipment: [shortbow]}}]
    encounter: [{<<: *foe, zone_id: "5,0"}]
  steps:
    - {actor_id: ann, intent: &aim {intent_type: use_feature, feature_id: steady-aim}}
    - {actor_id: ann, intent: &shoot {intent_type: attack, target_id: foe, weapon_id: shortbow}, dice: {d20: [2, 15], d6: [1, 2, 3]}, expect: {foe: {hp: 94}}, view: {budget: {movement: 0}}}
    - {<<: *wait, expect: {ann: {speed: 30}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,0"}}
    - {actor_id: ann, intent: *aim, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: dash, feature_id: cunning-action}, view: {budget: {movement: 55, actions: 1}}}

- name: Cunning Strike trades a die for one effect
  proves: [cunning-strike, cunning-strike-poison, cunning-strike-trip, cunning-strike-withdraw]
  start:
    grid_scene: *field
    party:
      - {id: ann, zone_id: "1,0", initiative: 20, srd: {class: rogue, level: 5, abilities: {dex: 16}, equipment: [dagger, poisoners-kit]}}
      - {id: bob, zone_id: "0,1", initiative: 5, srd: {}}
    encounter: [{<<: *foe, zone_id: "0,0"}]
  steps:
    - actor_id: ann
      intent: &stab {intent_type: attack, target_id: foe, weapon_id: dagger, with: [cunning-strike-poison, cunning-strike-trip]}
      dice: {d20: [15, 13], d4: [1], d6: [2, 3]}
      expect: {foe: {hp: 91, conditions: [poisoned]}}
    - *wait
    - {<<: *foeWaits, dice: {d20: [14]}, expect: {foe: {conditions: []}}}
    - {rewind: 0}
    - {gm: [{set_resource: {target_id: ann, resource_id: poisoners-kit, value: 0}}]}
    - {actor_id: ann, intent: *stab, dice: {d20: [15, 13], d4: [1], d6: [2, 3]}, expect: {foe: {conditions: [prone]}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {<<: *stab, with: [cunning-strike-withdraw]}, dice: {d20: [15], d4: [1], d6: [2, 3]}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,0"}, no_events: [{type: reacted}], view: {budget: {movement: 30}}}

- name: at level 14 a Sneak Attack may have two effects, and devious ones
  proves: [improved-cunning-strike, devious-strikes, cunning-strike-daze, cunning-strike-knock-out, cunning-strike-obscure]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "1,0", initiative: 20, srd: {class: rogue, level: 14, equipment: [dagger]}}, {id: bob, zone_id: "0,1", initiative: 5, srd: {}}]
    encounter: [{<<: *foe, zone_id: "0,0"}, {<<: *foe, id: other, zone_id: "9,0", initiative: 1}]
  steps:
    - {actor_id: ann, intent: {<<: *stab, with: [cunning-strike-daze, cunning-strike-obscure], end_turn: true}, dice: {d20: [15, 12, 12], d4: [1], d6: [1, 1]}, expect: {foe: {hp: 97, conditions: [blinded]}}}
    - {actor_id: foe, intent: {intent_type: dodge}, view: {budget: {movement: 0, bonus_actions: 0}}}
    - {<<: *foeWaits, expect: {foe: {conditions: []}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {<<: *stab, with: [cunning-strike-knock-out, cunning-strike-obscure]}, dice: {d20: [15, 12], d4: [1], d6: [1]}, expect: {foe: {conditions: [prone, unconscious]}}}
    - {gm: [{damage: {target_id: foe, amount: 1}}], expect: {foe: {conditions: [prone]}}}

- name: Uncanny Dodge halves a hit from one that it sees
  proves: [uncanny-dodge]
  start:
    party: [{id: ann, initiative: 5, srd: {class: rogue, level: 5, hp_max: 30}}]
    encounter: [*foe]
  steps:
    - {actor_id: foe, intent: *mace, dice: {d20: [15], d6: [5]}, expect: {ann: {hp: 28, reaction_used: true}}}
    - {rewind: 0}
    - {gm: [{add_condition: {target_id: foe, condition: invisible}}]}
    - {actor_id: foe, intent: *mace, dice: {d20: [15, 15], d6: [5]}, expect: {ann: {hp: 25}}}

- name: Reliable Talent, Slippery Mind, Elusive and Stroke of Luck
  proves: [reliable-talent, slippery-mind, elusive, stroke-of-luck]
  start:
    party: [{id: ann, initiative: 20, srd: {class: rogue, level: 20, skills: [stealth], expertise: [stealth], equipment: [mace]}}]
    encounter: [*foe]
  steps:
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [2]}, events: [{check_rolled: {roll: {total: 22}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: arcana}}}], dice: {d20: [2]}, events: [{check_rolled: {roll: {total: 2}}}]}
    - {gm: [{call_check: {target_id: ann, check: {ability: cha, save: true}}}], dice: {d20: [2]}, events: [{save_rolled: {roll: {total: 8}}}]}
    - {actor_id: ann, intent: {<<: *mace, target_id: foe, with: [stroke-of-luck]}, dice: {d20: [1], d6: [2, 3]}, expect: {foe: {hp: 95}, ann: {resources: {stroke-of-luck: 0}}}}
    - {actor_id: ann, intent: {intent_type: drop_prone, end_turn: true}}
    - {actor_id: foe, intent: *mace, dice: {d20: [2]}}

- name: Fast Hands uses an item as a Bonus Action
  proves: [fast-hands]
  start:
    party: [{id: ann, initiative: 20, srd: {class: rogue, level: 3, subclass: thief, equipment: [healers-kit]}}, {id: bob, initiative: 5, hp: 0, srd: {}}]
    encounter: [*foe]
  steps:
    - actor_id: ann
      intent: {intent_type: use_item, item_id: healers-kit, target_id: bob, feature_id: fast-hands}
      expect: {bob: {death_saves: {stable: true}}}
      view: {budget: {actions: 1, bonus_actions: 0}}

- name: Supreme Sneak stays hidden, if the turn ends behind cover
  proves: [supreme-sneak]
  start:
    grid_scene: {width: 8, height: 3, three_quarters_cover_cells: ["0,0"]}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {class: rogue, level: 9, subclass: thief, equipment: [shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,0"}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide, feature_id: cunning-action}, dice: {d20: [18]}}
    - {actor_id: ann, intent: {<<: *shoot, with: [supreme-sneak]}, dice: {d20: [2, 18], d6: [1, 1, 1, 1, 1]}, expect: {foe: {hp: 95}}}
    - {<<: *wait, expect: {ann: {hidden: true}}}
    - {rewind: 2}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,2", end_turn: true}, expect: {ann: {hidden: false}}}
