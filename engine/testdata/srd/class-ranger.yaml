# The foe has AC 10, +2 to hit and no bonus to saves.

- name: a ranger has free castings of Hunter's Mark, and its style
  proves: [favored-enemy, ranger-fighting-style, druidic-warrior]
  defs:
    - &foe {id: foe, initiative: 10, srd: {hp_max: 100, equipment: [mace]}}
    - &wait {actor_id: ann, intent: {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
    - &punch {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}
    - &mace {intent_type: attack, target_id: ann, weapon_id: mace}
    - &field {width: 16, height: 4}
  start:
    party: [{id: ann, initiative: 20, srd: {class: ranger, level: 9, features: ["druidic-warrior:guidance,starry-wisp"]}}]
    encounter: [*foe]
  steps:
    - {<<: &mark {actor_id: ann, intent: {intent_type: cast_spell, spell_id: hunters-mark, target_id: foe}}, expect: {ann: {spell_ids: [hunters-mark, guidance, starry-wisp], resources: {hunters-mark: 3, slot-1: 4}}}}

- name: Roving adds 10 feet out of Heavy armor, and swims
  proves: [roving, roving-swimmer]
  start:
    grid_scene: *field
    environment: [underwater]
    party:
      - {id: ann, zone_id: "0,0", initiative: 20, srd: {class: ranger, level: 6}}
      - {id: bob, zone_id: "0,1", initiative: 5, srd: {class: ranger, level: 6, equipment: [ring-mail]}}
    encounter: [{<<: *foe, zone_id: "15,3"}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "8,0"}, expect: {ann: {zone_id: "8,0", speed: 40}, bob: {speed: 30}}}

- name: Tireless gives Temporary HP, and a Short Rest eases Exhaustion
  proves: [tireless]
  start:
    party: [{id: ann, initiative: 20, exhaustion: 2, srd: {class: ranger, level: 10, abilities: {wis: 16}}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: tireless}, dice: {d8: [4]}, expect: {ann: {temp_hp: 7, resources: {tireless: 2}}}}
    - {end: true}
    - {short_rest: {}, party: {ann: {exhaustion: 1}}}

- name: Nature's Veil lasts through the next turn, and Feral Senses see the Invisible
  proves: [natures-veil, feral-senses]
  start:
    party: [{id: ann, initiative: 20, srd: {class: ranger, level: 18}}]
    encounter: [{<<: *foe, conditions: [invisible]}]
  steps:
    - {actor_id: ann, intent: *punch, dice: {d20: [2]}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: natures-veil, end_turn: true}, expect: {ann: {resources: {natures-veil: 0}}}}
    - {<<: *foeWaits, expect: {ann: {conditions: [invisible]}}}
    - {<<: *wait, expect: {ann: {conditions: []}}}

- name: Colossus Slayer adds 1d8 against the wounded, once a turn; Escape the Horde hampers Opportunity Attacks
  proves: [hunters-prey, colossus-slayer, defensive-tactics, escape-the-horde]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "1,0", initiative: 20, srd: {class: ranger, level: 7, subclass: hunter, features: [colossus-slayer, escape-the-horde], equipment: [shortsword, scimitar], held: [shortsword, scimitar]}}]
    encounter: [{<<: *foe, zone_id: "0,0"}]
  steps:
    - {actor_id: ann, intent: &sword {intent_type: attack, target_id: foe, weapon_id: shortsword}, dice: {d20: [15], d6: [1]}}
    - {actor_id: ann, intent: *sword, dice: {d20: [15], d6: [1], d8: [5]}, expect: {foe: {hp: 93}}}
    - {actor_id: ann, intent: {<<: *sword, weapon_id: scimitar}, dice: {d20: [15], d6: [1]}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,0"}, dice: {d20: [15, 2]}, events: [{attack_rolled: {hit: false}}]}

- name: Horde Breaker attacks a fresh creature beside the first, with the same weapon
  proves: [horde-breaker]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {class: ranger, level: 3, subclass: hunter, features: [horde-breaker], equipment: [shortbow, dart]}}]
    encounter: [{<<: *foe, zone_id: "3,0"}, {<<: *foe, id: near, zone_id: "3,1", initiative: 5}, {<<: *foe, id: far, zone_id: "3,3", initiative: 3}]
  steps:
    - {actor_id: ann, intent: &again {intent_type: attack, target_id: near, weapon_id: shortbow, feature_id: horde-breaker}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow}, dice: {d20: [2]}}
    - {actor_id: ann, intent: {<<: *again, target_id: far}, refused: invalid_target}
    - {actor_id: ann, intent: {<<: *again, target_id: foe}, refused: invalid_target}
    - {actor_id: ann, intent: {<<: *again, weapon_id: dart}, refused: invalid_target}
    - {actor_id: ann, intent: *again, dice: {d20: [15], d6: [4]}, expect: {near: {hp: 96}}, view: {budget: {bonus_actions: 1}}}
    - {actor_id: ann, intent: *again, refused: no_resource_left}

- name: Multiattack Defense hampers the rest of the turn, and Superior Hunter's Defense resists the type for it
  proves: [multiattack-defense, superior-hunters-defense]
  start:
    party: [{id: ann, initiative: 5, srd: {class: ranger, level: 15, hp_max: 50, subclass: hunter, features: [multiattack-defense]}}]
    encounter: [{<<: *foe, srd: {equipment: [mace], features: [extra-attack]}}]
  steps:
    - {actor_id: foe, intent: *mace, dice: {d20: [15], d6: [6]}, expect: {ann: {hp: 47}}}
    - {actor_id: foe, intent: {<<: *mace, end_turn: true}, dice: {d20: [15, 15], d6: [4]}, expect: {ann: {hp: 45}}, view: {effects: []}}

- name: the marked quarry is easier to hit, takes a d10, and passes it on; damage never breaks the mark
  proves: [relentless-hunter, precise-hunter, foe-slayer, superior-hunters-prey]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {class: ranger, level: 20, subclass: hunter}}]
    encounter: [{<<: *foe, zone_id: "1,0"}, {<<: *foe, id: far, zone_id: "8,0", initiative: 5}, {<<: *foe, id: near, zone_id: "7,0", initiative: 3}]
  steps:
    - *mark
    - {actor_id: ann, intent: *punch, dice: {d20: [2, 15], d10: [7, 4]}, expect: {foe: {hp: 92}, near: {hp: 96}, far: {hp: 100}}}
    - {gm: [{damage: {target_id: ann, amount: 40}}], dice: {d20: [1]}}
    - {actor_id: ann, intent: *punch, dice: {d20: [2, 15], d10: [7]}, expect: {foe: {hp: 84}, near: {hp: 96}}}
