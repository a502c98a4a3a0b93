# The foe has AC 10, +2 to hit and no bonus to saves.

- name: Second Wind heals, and Tactical Shift slips away with it
  proves: [second-wind, tactical-shift]
  defs:
    - &foe {id: foe, initiative: 10, srd: {hp_max: 100, equipment: [mace]}}
    - &wait {actor_id: ann, intent: {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
    - &punch {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}
    - &mace {intent_type: attack, target_id: ann, weapon_id: mace}
    - &field {width: 16, height: 4}
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "1,0", initiative: 20, hp: 1, srd: {class: fighter, level: 5}}]
    encounter: [{<<: *foe, zone_id: "0,0"}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: second-wind}, dice: {d10: [4]}, expect: {ann: {hp: 10, resources: {second-wind: 2}}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,0"}, no_events: [{type: reacted}], view: {budget: {movement: 30}}}

- name: Action Surge gives an action that is not Magic, once a turn
  proves: [action-surge, two-extra-attacks]
  start:
    party: [{id: ann, initiative: 20, srd: {class: fighter, level: 17, spells: [sacred-flame]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: &flame {intent_type: cast_spell, spell_id: sacred-flame, target_id: foe}, dice: {d20: [20]}}
    - {actor_id: ann, intent: &surge {intent_type: use_feature, feature_id: action-surge}, view: {budget: {actions: 1}}, expect: {ann: {resources: {action-surge: 1}}}}
    - {actor_id: ann, intent: *flame, refused: not_allowed}
    - {actor_id: ann, intent: *punch, dice: {d20: [15]}, view: {budget: {actions: 0, attacks: 2}}}
    - {actor_id: ann, intent: *surge, refused: true}

- name: at level 20 an Attack action has four attacks; Studied Attacks follows a miss
  proves: [three-extra-attacks, studied-attacks]
  start:
    party: [{id: ann, initiative: 20, srd: {class: fighter, level: 20}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: *punch, dice: {d20: [2]}, view: {budget: {attacks: 3}}}
    - {actor_id: ann, intent: *punch, dice: {d20: [2, 15]}, expect: {foe: {hp: 99}}}
    - {actor_id: ann, intent: *punch, dice: {d20: [15]}}

- name: Tactical Mind adds 1d10 to a failed check, and is kept if that fails too
  proves: [tactical-mind]
  start:
    party: [{id: ann, initiative: 20, srd: {class: fighter, level: 2}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, orders: {reactions: [{reaction_id: tactical-mind}]}}
    - {gm: &check [{call_check: {target_id: ann, check: {ability: int, dc: 15}}}], dice: {d20: [10], d10: [4]}, expect: {ann: {resources: {second-wind: 2}}}}
    - {gm: *check, dice: {d20: [10], d10: [5]}, events: [{check_rolled: {success: true, roll: {total: 15}}}], expect: {ann: {resources: {second-wind: 1}}}}

- name: Indomitable throws a save again, with the level added
  proves: [indomitable]
  start:
    party: [{id: ann, initiative: 5, srd: {class: fighter, level: 9}}]
    encounter: [{<<: *foe, srd: {spells: [hold-person], spell_slots: [0, 1], spell_save_dc: 15}}]
  steps:
    - actor_id: foe
      intent: {intent_type: cast_spell, spell_id: hold-person, target_id: ann}
      dice: {d20: [3, 6]}
      events: [{save_rolled: {success: false}}, {save_rolled: {success: true, roll: {total: 15}}}]
      expect: {ann: {conditions: [], resources: {indomitable: 0}}}

- name: Tactical Master swaps the mastery of a weapon that it has mastered
  proves: [tactical-master]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {class: fighter, level: 9, equipment: [rapier, mace], masteries: [rapier]}}]
    encounter: [{<<: *foe, zone_id: "1,0"}]
  steps:
    - {actor_id: ann, intent: &rapier {intent_type: attack, target_id: foe, weapon_id: rapier, with: ["tactical-master:slow"]}, dice: {d20: [15], d8: [1]}, expect: {foe: {speed: 20}}}
    - {actor_id: ann, intent: {<<: *rapier, with: ["tactical-master:push"]}, dice: {d20: [15], d8: [1]}, expect: {foe: {zone_id: "3,0"}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {<<: *rapier, weapon_id: mace}, dice: {d20: [15], d6: [1]}, expect: {foe: {speed: 30}}}

- name: a Champion crits on 19, and then moves freely
  proves: [improved-critical, remarkable-athlete]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "1,0", srd: {class: fighter, level: 3, subclass: champion, equipment: [mace]}}]
    encounter: [{<<: *foe, zone_id: "0,0"}]
  dice: {d20: [2, 18]}
  steps:
    - {actor_id: ann, intent: &swing {<<: *mace, target_id: foe}, dice: {d20: [19], d6: [2, 3]}, expect: {foe: {hp: 95}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,0"}, no_events: [{type: reacted}], view: {budget: {movement: 30}}}
    - {rewind: 0}
    - {actor_id: ann, intent: *swing, dice: {d20: [18], d6: [2]}, view: {budget: {movement: 30}}}
    - {gm: [{call_check: {target_id: ann, check: {skill: athletics}}}], dice: {d20: [2, 15]}, events: [{check_rolled: {roll: {total: 15}}}]}

- name: a Champion has two Fighting Styles, and Heroic Inspiration on each turn
  proves: [fighter-fighting-style, additional-fighting-style, heroic-warrior]
  start:
    party: [{id: ann, initiative: 20, srd: {class: fighter, level: 10, subclass: champion, feats: [defense, great-weapon-fighting], equipment: [chain-mail, greatclub]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, with: [heroic-inspiration], end_turn: true}, dice: {d20: [2, 15], d8: [1]}, expect: {foe: {hp: 97}, ann: {ac: 17, resources: {heroic-inspiration: 0}}}}
    - {<<: *foeWaits, expect: {ann: {resources: {heroic-inspiration: 1}}}}

- name: a Survivor rallies while Bloodied, and wakes on an 18
  proves: [survivor, superior-critical]
  start:
    party: [{id: ann, initiative: 20, hp: 48, srd: {class: fighter, level: 18, subclass: champion, hp_max: 100, abilities: {con: 14}}}, {id: bob, initiative: 15, srd: {}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {<<: *punch, end_turn: true}, dice: {d20: [18]}, events: [{attack_rolled: {critical: true}}], expect: {ann: {hp: 55}}}
    - {actor_id: bob, intent: {intent_type: pass}}
    - {<<: *foeWaits, expect: {ann: {hp: 55}}}
    - {rewind: 2}
    - {gm: [{damage: {target_id: ann, amount: 55}}]}
    - {<<: *foeWaits, dice: {d20: [2, 18]}, expect: {ann: {hp: 8}}}
