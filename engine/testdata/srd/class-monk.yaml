# The foe has AC 10, +2 to hit and no bonus to saves.

- name: Martial Arts gives a die, Dexterity and a bonus strike, with Monk weapons only
  proves: [martial-arts, monk-unarmored-defense]
  defs:
    - &foe {id: foe, initiative: 10, srd: {hp_max: 100, equipment: [mace]}}
    - &wait {actor_id: ann, intent: {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
    - &punch {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}
    - &mace {intent_type: attack, target_id: ann, weapon_id: mace}
    - &field {width: 16, height: 4}
  start:
    party:
      - {id: ann, initiative: 20, srd: {class: monk, abilities: &monk {dex: 16, wis: 14}, equipment: [shortbow, club, longsword]}}
      - {id: bob, initiative: 15, srd: {class: monk, level: 2, abilities: *monk, equipment: [leather-armor]}}
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: &bonus {intent_type: attack, target_id: foe, feature_id: martial-arts}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: stow, item_id: shortbow}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: club}, dice: {d20: [5], d6: [6]}, expect: {foe: {hp: 91}, ann: {ac: 15}}}
    - {actor_id: ann, intent: *bonus, dice: {d20: [5], d6: [2]}, expect: {foe: {hp: 86}}, view: {budget: {bonus_actions: 0}}}
    - {rewind: 3}
    - {actor_id: ann, intent: {intent_type: shove, target_id: foe, feature_id: martial-arts, end_turn: true}, dice: {d20: [13]}, events: [{save_rolled: {target_number: 13}}]}
    - {actor_id: bob, intent: *punch, dice: {d20: [15, 15]}, expect: {foe: {hp: 90}, bob: {ac: 14, speed: 30}}}

- name: Flurry of Blows makes two strikes for a point, each with an Open Hand effect
  proves: [monks-focus, flurry-of-blows, open-hand-technique, unarmored-movement]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {class: monk, level: 3, subclass: warrior-of-the-open-hand, abilities: *monk, equipment: [quarterstaff]}}]
    encounter: [{<<: *foe, zone_id: "1,0"}]
  steps:
    - {actor_id: ann, intent: &flurry {intent_type: attack, target_id: foe, feature_id: flurry-of-blows}, dice: {d20: [15, 11], d6: [1]}, expect: {foe: {hp: 96, conditions: [prone]}, ann: {speed: 40}}}
    - {actor_id: ann, intent: {<<: *flurry, with: ["open-hand-technique:push"]}, dice: {d20: [15, 2, 11], d6: [1]}, expect: {foe: {zone_id: "4,0"}, ann: {resources: {monks-focus: 2}}}}
    - {actor_id: ann, intent: *flurry, refused: no_action_left}
    - {rewind: 0}
    - {actor_id: ann, intent: *flurry, dice: {d20: [15, 12], d6: [1]}, expect: {foe: {conditions: []}}}
    - {actor_id: ann, intent: {<<: *flurry, with: ["open-hand-technique:addle"]}, dice: {d20: [15], d6: [1]}}
    - {actor_id: ann, intent: &away {intent_type: move, target_zone_id: "0,3"}, no_events: [{type: reacted}]}
    - {end: true}
    - {short_rest: {}, party: {ann: {resources: {monks-focus: 3}}}}

- name: Patient Defense and Step of the Wind do more for a point
  proves: [patient-defense, focused-patient-defense, step-of-the-wind, focused-step-of-the-wind]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {class: monk, level: 2}}, {id: bob, zone_id: "0,1", initiative: 5, srd: {}}]
    encounter: [{<<: *foe, zone_id: "1,0"}]
  steps:
    - {actor_id: ann, intent: {intent_type: disengage, feature_id: patient-defense}, view: {budget: {actions: 1, bonus_actions: 0}}}
    - {actor_id: ann, intent: *away, no_events: [{type: reacted}], expect: {ann: {resources: {monks-focus: 2}}}}
    - {rewind: 0}
    - {actor_id: ann, intent: &patience {intent_type: use_feature, feature_id: focused-patient-defense}, view: {effects: [{effect_id: disengage}, {effect_id: dodge}]}}
    - *wait
    - {actor_id: foe, intent: *mace, dice: {d20: [15, 2]}, expect: {ann: {temp_hp: 0, resources: {monks-focus: 1}}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: dash, feature_id: step-of-the-wind}, view: {budget: {movement: 80, actions: 1}, effects: []}}
    - {rewind: 0}
    - {actor_id: ann, intent: &carry {intent_type: use_feature, feature_id: focused-step-of-the-wind, target_id: bob}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: focused-step-of-the-wind}, view: {budget: {movement: 80}}}
    - {actor_id: ann, intent: *away, no_events: [{type: reacted}], expect: {ann: {resources: {monks-focus: 1}}}}

- name: Heightened Focus adds a strike, Temporary HP and a companion
  proves: [heightened-focus]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {class: monk, level: 10}}, {id: bob, zone_id: "0,1", initiative: 5, srd: {}}]
    encounter: [{<<: *foe, zone_id: "1,0"}]
  steps:
    - &miss {actor_id: ann, intent: *flurry, dice: {d20: [2]}}
    - *miss
    - *miss
    - {actor_id: ann, intent: *flurry, refused: no_action_left}
    - {rewind: 0}
    - {actor_id: ann, intent: *patience, dice: {d8: [3, 4]}, expect: {ann: {temp_hp: 7, speed: 50}}}
    - {rewind: 0}
    - {actor_id: ann, intent: *carry}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "15,0"}, no_events: [{type: reacted}], expect: {bob: {zone_id: "15,0"}}}
    - {<<: *wait, view: {effects: []}, expect: {ann: {conditions: []}, bob: {conditions: []}}}

- name: Uncanny Metabolism restores at Initiative, and else Perfect Focus does
  proves: [uncanny-metabolism, perfect-focus]
  start:
    party:
      - {id: ann, initiative: 20, hp: 1, resources: {monks-focus: 1}, srd: {class: monk, level: 5}}
      - {id: bob, initiative: 5, resources: {monks-focus: 1}, srd: {class: monk, level: 15}}
    encounter: [*foe]
  dice: {d8: [4]}
  expect: {ann: {hp: 10, resources: {monks-focus: 5, uncanny-metabolism: 0}}, bob: {resources: {monks-focus: 4, uncanny-metabolism: 1}}}

- name: Deflect Attacks lessens a blow, and a point turns one that it stops
  proves: [deflect-attacks, redirect-attack]
  start:
    party: [{id: ann, initiative: 5, srd: {class: monk, level: 3, hp_max: 30, abilities: *monk}}]
    encounter: [{<<: *foe, srd: {hp_max: 100, abilities: {str: 18}, equipment: [mace], spells: [fire-bolt]}}]
  steps:
    - {actor_id: ann, orders: {reactions: [{reaction_id: redirect-attack}]}}
    - {actor_id: foe, intent: *mace, dice: {d20: [15], d6: [6], d10: [1]}, expect: {ann: {hp: 27, resources: {monks-focus: 3}}}}
    - {rewind: 1}
    - actor_id: foe
      intent: *mace
      dice: {d20: [15, 11], d6: [6, 2, 3], d10: [4]}
      events: [{damaged: {target_id: foe, parts: [{damage_type: bludgeoning}]}}]
      expect: {ann: {hp: 30, resources: {monks-focus: 2}}, foe: {hp: 92}}
    - {rewind: 1}
    - {actor_id: foe, intent: *mace, dice: {d20: [15, 12], d6: [6], d10: [4]}, expect: {foe: {hp: 100}}}
    - {rewind: 1}
    - {actor_id: foe, intent: &bolt {intent_type: cast_spell, spell_id: fire-bolt, target_id: ann}, dice: {d20: [15, 15], d10: [5]}, expect: {ann: {hp: 25}}}

- name: Deflect Energy takes any type, and Disciplined Survivor throws any save again
  proves: [deflect-energy, disciplined-survivor]
  start:
    party: [{id: ann, initiative: 5, srd: {class: monk, level: 14, hp_max: 30}}]
    encounter: [{<<: *foe, srd: {spells: [fire-bolt, hold-person], spell_slots: [0, 1], spell_save_dc: 15}}]
  steps:
    - {actor_id: foe, intent: *bolt, dice: {d20: [15, 15], d10: [9, 1]}, expect: {ann: {hp: 30}}}
    - {rewind: 0}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: ann}, dice: {d20: [9, 10]}, expect: {ann: {conditions: [], resources: {monks-focus: 13}}}}

- name: Slow Fall takes off five times the level
  proves: [slow-fall]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0,40", initiative: 20, srd: {class: monk, level: 4, hp_max: 30, fly_speed: 30}}]
    encounter: [{<<: *foe, zone_id: "9,0"}]
  steps:
    - {gm: [{add_condition: {target_id: ann, condition: prone}}], dice: {d6: [6, 6, 6, 5]}, expect: {ann: {hp: 27, reaction_used: true}}}

- name: Stunning Strike stuns, or else slows and opens, once a turn
  proves: [stunning-strike]
  start:
    party: [{id: ann, initiative: 20, srd: {class: monk, level: 5, abilities: *monk}}]
    encounter: [*foe, {<<: *foe, id: other, initiative: 5}]
  steps:
    - {actor_id: ann, intent: &stun {<<: *punch, with: [stunning-strike]}, dice: {d20: [15, 12], d8: [1]}, expect: {foe: {conditions: [stunned]}, ann: {resources: {monks-focus: 4}}}}
    - {actor_id: ann, intent: *stun, refused: no_resource_left}
    - *wait
    - {actor_id: other, intent: {intent_type: pass}, expect: {foe: {conditions: []}}}
    - {rewind: 0}
    - {actor_id: ann, intent: *stun, dice: {d20: [15, 13], d8: [1]}, expect: {foe: {speed: 15}}}
    - {actor_id: ann, intent: *punch, dice: {d20: [2, 2]}}
    - {actor_id: ann, intent: *bonus, dice: {d20: [2]}, expect: {foe: {speed: 15}}}

- name: Empowered Strikes deal Force, and Wholeness of Body heals
  proves: [empowered-strikes, wholeness-of-body]
  start:
    party: [{id: ann, initiative: 20, hp: 1, resources: {uncanny-metabolism: 0}, srd: {class: monk, level: 6, subclass: warrior-of-the-open-hand, abilities: *monk}}]
    encounter: [{<<: *foe, srd: {hp_max: 100, immunities: [bludgeoning]}}]
  steps:
    - {actor_id: ann, intent: {<<: *punch, damage_type: force}, dice: {d20: [15], d8: [4]}, expect: {foe: {hp: 93}}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: wholeness-of-body}, dice: {d8: [5]}, expect: {ann: {hp: 8, resources: {wholeness-of-body: 1}}}}

- name: Evasion takes half or nothing
  proves: [evasion]
  start:
    party: [{id: ann, initiative: 5, srd: {class: monk, level: 7, hp_max: 30}}]
    encounter: [{<<: *foe, srd: {species: dragonborn}}]
  steps:
    - {actor_id: foe, intent: &breath {intent_type: use_feature, feature_id: breath-weapon, target_id: ann}, dice: {d20: [7]}, expect: {ann: {hp: 30}}}
    - {rewind: 0}
    - {actor_id: foe, intent: *breath, dice: {d20: [6], d10: [9]}, expect: {ann: {hp: 26}}}

- name: Self-Restoration ends one condition a turn
  proves: [self-restoration]
  start:
    party: [{id: ann, initiative: 20, conditions: [poisoned, frightened], srd: {class: monk, level: 10}}]
    encounter: [*foe]
  steps:
    - {<<: *wait, expect: {ann: {conditions: [poisoned]}}}
    - *foeWaits
    - {<<: *wait, expect: {ann: {conditions: []}}}

- name: Fleet Step follows another Bonus Action
  proves: [fleet-step, focused-fleet-step]
  start:
    party: [{id: ann, initiative: 20, srd: {class: monk, level: 11, subclass: warrior-of-the-open-hand}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: &fleet {intent_type: dash, feature_id: fleet-step}, refused: not_allowed}
    - {actor_id: ann, intent: *bonus, dice: {d20: [2]}}
    - {actor_id: ann, intent: *fleet, view: {budget: {movement: 100, actions: 1}}}
    - {rewind: 2}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: focused-fleet-step}, view: {budget: {movement: 100}, effects: [{effect_id: disengage}]}, expect: {ann: {resources: {monks-focus: 10}}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: dash, feature_id: step-of-the-wind}}
    - {actor_id: ann, intent: *fleet, refused: true}

- name: Superior Defense, Quivering Palm, and Body and Mind
  proves: [superior-defense, quivering-palm, body-and-mind]
  start:
    party: [{id: ann, initiative: 20, srd: {class: monk, level: 20, hp_max: 100, subclass: warrior-of-the-open-hand}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: &defend {intent_type: use_feature, feature_id: superior-defense}, expect: {ann: {ac: 14, speed: 60, resources: {monks-focus: 17}}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: psychic}}, {damage: {target_id: ann, amount: 10, damage_type: force}}], expect: {ann: {hp: 85}}}
    - {actor_id: ann, intent: {<<: *punch, with: [quivering-palm]}, dice: {d20: [15], d12: [8]}, expect: {foe: {hp: 90}, ann: {resources: {monks-focus: 13}}}}
    - {actor_id: ann, intent: *defend, refused: not_allowed}
    - {actor_id: ann, intent: &palm {intent_type: use_feature, feature_id: end-quivering-palm}, dice: {d20: [15], d12: &fives [5, 5, 5, 5, 5, 5, 5, 5, 5, 5]}, expect: {foe: {hp: 40}}}
    - {actor_id: ann, intent: *palm, refused: unknown_content}
    - {rewind: 3}
    - {actor_id: ann, intent: *palm, dice: {d20: [16], d12: *fives}, expect: {foe: {hp: 65}}}
