# The foe has AC 10, +2 to hit and no bonus to saves.

- name: Rage resists and adds damage; Unarmored Defense and Fast Movement go by armor
  proves: [rage, barbarian-unarmored-defense, fast-movement, extra-attack]
  defs:
    - &foe {id: foe, initiative: 10, srd: {hp_max: 100, equipment: [mace]}}
    - &wait {actor_id: ann, intent: {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
    - &punch {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}
    - &mace {intent_type: attack, target_id: ann, weapon_id: mace}
    - &field {width: 16, height: 4}
  start:
    party:
      - {id: ann, initiative: 20, srd: {class: barbarian, level: 9, hp_max: 50, abilities: {str: 16, dex: 14, con: 16}, equipment: [shield]}}
      - {id: bob, initiative: 5, srd: {class: barbarian, level: 5, abilities: {str: 16}, equipment: [chain-mail]}}
    encounter: [*foe]
  steps:
    - {<<: &rage {actor_id: ann, intent: {intent_type: use_feature, feature_id: rage}}, expect: {ann: {ac: 17, speed: 40, resources: {rage: 3}}, bob: {ac: 16, speed: 30}}}
    - {actor_id: ann, intent: *punch, dice: {d20: [15]}, expect: {foe: {hp: 93}}}
    - {actor_id: ann, intent: *punch, dice: {d20: [15]}, expect: {foe: {hp: 86}}}
    - {actor_id: ann, intent: *punch, refused: no_action_left}
    - {gm: [{damage: {target_id: ann, amount: 9, damage_type: slashing}}], expect: {ann: {hp: 46}}}

- name: Danger Sense, Feral Instinct and Instinctive Pounce
  proves: [danger-sense, feral-instinct, instinctive-pounce]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "3,0", srd: {class: barbarian, level: 7}}]
    encounter: [{<<: *foe, zone_id: "0,0"}]
  dice: {d20: [2, 18]}
  steps:
    - {<<: *rage, view: {budget: {movement: 60}}, expect: {ann: {initiative: 18}}}
    - {gm: [&dodge {call_check: {target_id: ann, check: {ability: dex, save: true}}}], dice: {d20: [2, 15]}, events: [{save_rolled: {roll: {total: 15}}}]}
    - {gm: [{add_condition: {target_id: ann, condition: incapacitated}}, *dodge], dice: {d20: [2]}}

- name: Reckless Attack is chosen on the first attack, and cuts both ways; Frenzy adds to one hit
  proves: [reckless-attack, frenzy]
  start:
    party: [{id: ann, initiative: 20, srd: {class: barbarian, level: 5, subclass: path-of-the-berserker}}]
    encounter: [*foe]
  steps:
    - *rage
    - {actor_id: ann, intent: &reckless {<<: *punch, with: [reckless-attack]}, dice: {d20: [2, 15], d6: [3, 4]}, expect: {foe: {hp: 90}}}
    - {actor_id: ann, intent: {<<: *punch, end_turn: true}, dice: {d20: [2, 15]}, expect: {foe: {hp: 87}}}
    - {actor_id: foe, intent: {<<: *mace, end_turn: true}, dice: {d20: [2, 3]}}
    - {actor_id: ann, intent: *punch, dice: {d20: [15]}, expect: {foe: {hp: 84}}}
    - {actor_id: ann, intent: *reckless, dice: {d20: [2]}}
    - {rewind: 0}
    - {actor_id: ann, intent: *reckless, dice: {d20: [2, 15]}, expect: {foe: {hp: 99}}}

- name: Primal Knowledge makes Stealth a Strength check in a Rage
  proves: [primal-knowledge]
  start:
    party: [{id: ann, initiative: 20, srd: {class: barbarian, level: 3, abilities: {str: 18}}}]
    encounter: [*foe]
  steps:
    - {gm: &sneak [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 10}}}]}
    - *rage
    - {gm: *sneak, dice: {d20: [10, 2]}, events: [{check_rolled: {ability: str, roll: {total: 14}}}]}

- name: Brutal Strike trades Advantage for 1d10 and one effect
  proves: [brutal-strike, forceful-blow, hamstring-blow]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {class: barbarian, level: 9}}]
    encounter: [{<<: *foe, zone_id: "1,0"}]
  steps:
    - {actor_id: ann, intent: {<<: *punch, with: [reckless-attack, brutal-strike, forceful-blow, hamstring-blow]}, dice: {d20: [15], d10: [6]}, expect: {foe: {hp: 93, zone_id: "4,0", speed: 30}}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: forceful-pursuit, target_id: foe}, expect: {ann: {zone_id: "3,0"}}, view: {budget: {movement: 40}}}
    - {actor_id: ann, intent: *punch, dice: {d20: [2, 15]}, expect: {foe: {hp: 92}}}
    - {rewind: 0}
    - {actor_id: ann, intent: &hamstring {<<: *punch, with: [reckless-attack, brutal-strike, hamstring-blow]}, dice: {d20: [15], d10: [6]}, expect: {foe: {speed: 15}}}
    - *wait
    - {<<: *foeWaits, expect: {foe: {speed: 30}}}
    - {rewind: 0}
    - {gm: [{add_condition: {target_id: ann, condition: poisoned}}]}
    - {actor_id: ann, intent: *hamstring, dice: {d20: [15]}, expect: {foe: {hp: 99, speed: 30}}}

- name: at level 17 Brutal Strike has 2d10 and two effects
  proves: [improved-brutal-strike, staggering-blow, sundering-blow]
  start:
    party: [{id: ann, initiative: 20, srd: {class: barbarian, level: 17}}, {id: bob, initiative: 15, srd: {}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {<<: *punch, with: [reckless-attack, brutal-strike, staggering-blow, sundering-blow]}, dice: {d20: [15], d10: [6, 3]}, expect: {foe: {hp: 90}}}
    - {actor_id: ann, intent: {<<: *punch, end_turn: true}, dice: {d20: [2, 3]}, events: [{attack_rolled: {roll: {total: 9}}}]}
    - {actor_id: bob, intent: *punch, dice: {d20: [3]}, events: [{attack_rolled: {roll: {total: 10}}}]}
    - {gm: &save [{call_check: {target_id: foe, check: {ability: wis, save: true}}}], dice: {d20: [2, 15]}, events: [{save_rolled: {roll: {total: 2}}}]}
    - {gm: *save, dice: {d20: [2]}}

- name: Relentless Rage saves at a DC that rises by 5
  proves: [relentless-rage]
  start:
    party: [{id: ann, initiative: 20, hp: 5, srd: {class: barbarian, level: 11}}, {id: bob, initiative: 5, srd: {}}]
    encounter: [*foe]
  steps:
    - *rage
    - {gm: &fell [{damage: {target_id: ann, amount: 30}}], dice: {d20: [6]}, events: [{save_rolled: {target_number: 10}}], expect: {ann: {hp: 22, conditions: []}}}
    - {gm: *fell, dice: {d20: [10]}, events: [{save_rolled: {target_number: 15}}], expect: {ann: {hp: 0}}}
    - {rewind: 0}
    - {gm: *fell, expect: {ann: {hp: 0}}}

- name: Persistent Rage refills at Initiative, and outlasts idleness and being Incapacitated
  proves: [persistent-rage]
  start:
    party: [{id: ann, initiative: 20, resources: {rage: 0}, srd: {class: barbarian, level: 15}}, {id: bob, initiative: 5, srd: {}}]
    encounter: [*foe]
  steps:
    - {<<: *rage, expect: {ann: {resources: {rage: 4, persistent-rage: 0}}}}
    - *wait
    - *foeWaits
    - {actor_id: bob, intent: {intent_type: pass}}
    - *wait
    - {gm: [{add_condition: {target_id: ann, condition: incapacitated}}, {damage: {target_id: ann, amount: 8, damage_type: piercing}}], events: [{damaged: {amount: 4}}]}
    - {gm: [{add_condition: {target_id: ann, condition: unconscious}}], events: [{effect_ended: {effect_id: persistent-rage}}]}

- name: Primal Champion raises scores to at most 25, and Indomitable Might makes Strength the least total
  proves: [primal-champion, indomitable-might]
  start:
    party: [{id: ann, initiative: 20, srd: {class: barbarian, level: 20, abilities: {str: 22, con: 14}}}]
    encounter: [*foe]
  steps:
    - {gm: [{call_check: {target_id: ann, check: {ability: str}}}], dice: {d20: [2]}, events: [{check_rolled: {roll: {total: 25}}}], expect: {ann: {ac: 14, hp_max: 225}}}

- name: Mindless Rage ends fear and keeps it off; Retaliation strikes back
  proves: [mindless-rage, retaliation]
  start:
    party: [{id: ann, initiative: 20, conditions: [frightened], srd: {class: barbarian, level: 10, subclass: path-of-the-berserker, equipment: [battleaxe]}}]
    encounter: [*foe]
  steps:
    - {<<: *rage, expect: {ann: {conditions: []}}}
    - {gm: [{add_condition: {target_id: ann, condition: charmed}}], refused: invalid_target}
    - *wait
    - {actor_id: foe, intent: {<<: *mace, end_turn: true}, dice: {d20: [15, 15], d6: [4], d8: [5]}, expect: {foe: {hp: 92}}}
    - {<<: *wait, view: {effects: []}, expect: {ann: {conditions: []}}}

- name: Intimidating Presence frightens enemies, and a Rage restores it
  proves: [intimidating-presence, restore-intimidating-presence]
  start:
    party: [{id: ann, initiative: 20, srd: {class: barbarian, level: 14, subclass: path-of-the-berserker, abilities: {str: 18}}}, {id: bob, initiative: 1, srd: {}}]
    encounter: [*foe, {<<: *foe, id: brave, initiative: 5}]
  steps:
    - {actor_id: ann, intent: &restore {intent_type: use_feature, feature_id: restore-intimidating-presence}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: intimidating-presence}, dice: {d20: [16, 17]}, expect: {foe: {conditions: [frightened]}, brave: {conditions: []}}}
    - {actor_id: ann, intent: *restore, expect: {ann: {resources: {rage: 4, intimidating-presence: 1}}}}
    - *wait
    - {<<: *foeWaits, dice: {d20: [17]}, expect: {foe: {conditions: []}}}
