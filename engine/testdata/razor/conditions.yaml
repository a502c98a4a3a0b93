# The usual sheet gives +1 in each ability, +2 in each defense, 30 HP and Speed 12.

- name: R51 C1 Bleeding deals 1d4 each Round unless a DC 14 Fortitude roll passes, until First-Aid
  defs:
    - &ann {id: ann, initiative: 20, razor: {hp_max: 30}, orders: {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {<<: *ann, id: foe, initiative: 10}
    - &pal {<<: *ann, id: pal, initiative: 5}
    - &duel {ruleset: razor, party: [*ann], encounter: [*foe]}
    - &field {ruleset: razor, grid_scene: {width: 30, height: 8}, party: [{<<: *ann, zone_id: "0,0"}], encounter: [{<<: *foe, zone_id: "29,7"}]}
    - &melee {ruleset: razor, grid_scene: {width: 30, height: 8}, party: [{<<: *ann, zone_id: "1,0"}], encounter: [{<<: *foe, zone_id: "0,0"}]}
    - &ann-passes {actor_id: ann, intent: {intent_type: pass}}
    - &foe-passes {actor_id: foe, intent: {intent_type: pass}}
    - &pal-passes {actor_id: pal, intent: {intent_type: pass}}
    - &ann-strikes {actor_id: ann, intent: {intent_type: attack, weapon_id: physical-strike, target_id: foe}}
    - &foe-strikes {actor_id: foe, intent: {intent_type: attack, weapon_id: physical-strike, target_id: ann}}
  start: {<<: *duel, party: [{<<: *ann, initiative: 1, conditions: [bleeding]}]}
  steps:
    - {<<: *foe-passes, dice: {d20: [11], d4: [3]}, events: [{save_rolled: {target_number: 14, success: false}}], expect: {ann: {hp: 27}}}
    - *ann-passes
    - {<<: *foe-passes, dice: {d20: [12]}, expect: {ann: {hp: 27, conditions: [bleeding]}}}
    - {actor_id: ann, intent: {intent_type: first_aid, end_turn: true}, dice: {d20: [15]}, expect: {ann: {conditions: []}}}
    - *foe-passes

- name: R51 C2 Blessed turns a 1 into a 20, but for the Consciousness Check, and is healed the most
  start: {<<: *duel, party: [{<<: *ann, hp: 5, conditions: [blessed]}]}
  steps:
    - {<<: *ann-strikes, dice: {d20: [1, 19], d4: [2]}, events: [{attack_rolled: {roll: {total: 22}, defense_roll: {total: 21}}}], expect: {foe: {hp: 27}}}
    - {gm: [{call_check: {target_id: ann, check: {ability: str, dc: 30}}}], dice: {d20: [1]}, events: [{check_rolled: {roll: {total: 21}, success: true}}]}
    - {gm: [{heal: {target_id: ann, dice: 2d4+1}}], expect: {ann: {hp: 14}}}
    - gm: [{damage: {target_id: ann, amount: 14}}]
    - {<<: *ann-passes, dice: {d20: [1]}, events: [{check_rolled: {reason: consciousness, roll: {total: 1}, success: true}}]}

- name: R51 C3 Blinded fails sight, cannot shoot or target a spell, and strikes with Hindrance
  start: {<<: *duel, party: [{<<: *ann, conditions: [blinded], razor: &armed {hp_max: 30, arc: 9, equipment: [slug-pistol], spells: [cinder-dart, dread-whisper]}}]}
  steps:
    - {gm: [{call_check: {target_id: ann, check: {skill: awareness, sense: sight, dc: 1}}}], events: &doomed [{check_rolled: {roll: null, success: false}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: awareness, sense: hearing}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 11}}}]}
    - &no-shot {actor_id: ann, intent: {intent_type: attack, weapon_id: slug-pistol, target_id: foe}, refused: invalid_target}
    - &no-dart {actor_id: ann, intent: {intent_type: cast_spell, spell_id: cinder-dart, target_id: foe}, refused: invalid_target}
    - &hindered {<<: *ann-strikes, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 10}, defense_roll: {total: 12}}}]}

- name: R51 C4 Charmed aims nothing harmful at its charmer, and still fights others
  start:
    <<: *melee
    party: [{<<: *ann, zone_id: "1,0", razor: *armed}]
    encounter: [{<<: *foe, zone_id: "0,0"}, {<<: *foe, id: other, zone_id: "2,0", initiative: 1}]
    active_effects: [{effect_id: charmed, target_id: ann, source_id: foe}]
  steps:
    - {<<: *ann-strikes, refused: invalid_target}
    - *no-shot
    - *no-dart
    - {actor_id: ann, intent: {intent_type: grapple, target_id: foe}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: physical-strike, target_id: other, end_turn: true}, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 12}, defense_roll: {total: 12}}}]}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "0,4"}, no_events: [{type: reacted}]}

- name: R51 C5 Confused takes 1 from all rolls, and none from damage or healing
  start: {<<: *duel, party: [{<<: *ann, hp: 10, conditions: [confused]}]}
  steps:
    - {<<: *ann-strikes, dice: {d20: [12, 10], d4: [2]}, events: [{attack_rolled: {roll: {total: 13}, defense_roll: {total: 12}}}], expect: {foe: {hp: 27}}}
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 10}}}]}
    - {gm: [{call_check: {target_id: ann, check: {defense: will}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 11}}}]}
    - {actor_id: ann, intent: {intent_type: grapple, target_id: foe}, dice: {d20: [10, 10]}, events: [{check_rolled: {actor_id: ann, roll: {total: 11}}}]}
    - {gm: [{heal: {target_id: ann, dice: 1d4}}], dice: {d4: [3]}, expect: {ann: {hp: 13}}}

- name: R51 C6 Cursed turns a 20 into a 1 and halves healing, and with Blessed neither applies
  start: {<<: *duel, party: [{<<: *ann, hp: 5, conditions: [cursed]}]}
  steps:
    - {<<: *ann-strikes, dice: {d20: [20, 2]}, events: [{attack_rolled: {roll: {total: 3}, defense_roll: {total: 4}}}]}
    - {gm: [{call_check: {target_id: ann, check: {ability: str, dc: 1}}}], dice: {d20: [20]}, events: [{check_rolled: {roll: {total: 2}, success: false}}]}
    - {gm: [{heal: {target_id: ann, amount: 7}}], expect: {ann: {hp: 8}}}
    - gm: [{add_condition: {target_id: ann, condition: blessed}}]
    - {gm: [{call_check: {target_id: ann, check: {ability: str}}}], dice: {d20: [20]}, events: [{check_rolled: {roll: {total: 21}}}]}
    - {gm: [{call_check: {target_id: ann, check: {ability: str}}}], dice: {d20: [1]}, events: [{check_rolled: {roll: {total: 2}}}]}
    - {gm: [{heal: {target_id: ann, dice: 1d4}}], dice: {d4: [3]}, expect: {ann: {hp: 11}}}

- name: R51 C7 Deafened fails hearing
  start: {<<: *duel, party: [{<<: *ann, conditions: [deafened]}]}
  steps:
    - {gm: [{call_check: {target_id: ann, check: {skill: awareness, sense: hearing, dc: 1}}}], events: *doomed}
    - {gm: [{call_check: {target_id: ann, check: {skill: awareness, sense: sight}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 11}}}]}

- name: R51 C8 Dominated is played by its master, while the master is conscious
  start:
    <<: *duel
    party: [*ann, *pal]
    encounter: [*foe, {<<: *foe, id: other, initiative: 1}]
    active_effects: [{effect_id: dominated, target_id: ann, source_id: foe}]
  steps:
    - {<<: *ann-passes, refused: not_your_turn}
    - {actor_id: foe, intent: {intent_type: attack, target_id: pal}, dice: {d20: [11, 10], d4: [2]}, expect: {ann: {resources: {ap: 2}}, foe: {resources: {ap: 4}}, pal: {hp: 27}}}
    - gm: [{add_condition: {target_id: foe, condition: unconscious}}]
    - {<<: *ann-passes, view: {current_actor_id: pal}}

- name: R51 C9 Frightened retreats first, and takes 2 from attacks and checks while it sees the source
  start:
    <<: *field
    grid_scene: {width: 30, height: 8, walls: [{from: "20,0", to: "20,8"}]}
    party: [{<<: *ann, zone_id: "3,0", razor: *armed}]
    encounter: [{<<: *foe, zone_id: "0,0"}]
    active_effects: &fear [{effect_id: frightened, target_id: ann, source_id: foe}]
  steps:
    - {<<: *no-shot, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,0"}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,1"}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,0"}}
    - {<<: *no-shot, refused: false, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 10}, defense_roll: {total: 12}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 9}}}]}
    - {gm: [{call_check: {target_id: ann, check: {defense: will}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 12}}}]}
    - *ann-passes
    - *foe-passes
    - {<<: *ann-passes, events: [{moved: {actor_id: ann}}], expect: {ann: {resources: {ap: 3}}}}
    - gm: [{move: {target_id: foe, zone_id: "25,0"}}]
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 11}}}]}

- name: R51 C9 one that cannot retreat may act
  start: {<<: *melee, grid_scene: {width: 2, height: 1}, active_effects: *fear}
  steps: [*hindered]

- name: R51 C10 Grappled has Speed 0 until it escapes, and no penalty
  start: {<<: *melee, active_effects: [{effect_id: grappled, target_id: ann, source_id: foe}]}
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,1"}, refused: not_enough_movement, expect: {ann: {speed: 0, figures: &sound {attack: 2, fortitude: 2, reflex: 2, will: 2}}}}
    - {actor_id: ann, intent: {intent_type: flee}, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: escape}, dice: {d20: [11, 10]}, expect: {ann: {speed: 12}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,1"}, view: {budget: {movement: 11}}}

- name: R51 C11 Hacked is a marker
  start: {<<: *duel, party: [{<<: *ann, conditions: [hacked]}]}
  steps:
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 11}}}]}
  expect: {ann: {conditions: [hacked], speed: 12, resources: {ap: 4}, figures: *sound}}

- name: R51 C12 Hidden is no target for a shot or a spell, but for those who see it
  start:
    <<: *duel
    party: [{<<: *ann, razor: *armed}, {<<: *pal, initiative: 15, razor: *armed}]
    active_effects: [{effect_id: hidden, target_id: foe, spared_ids: [pal]}]
  steps:
    - *no-shot
    - *no-dart
    - *hindered
    - *ann-passes
    - {actor_id: pal, intent: {intent_type: attack, weapon_id: slug-pistol, target_id: foe}, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 12}, defense_roll: {total: 12}}}]}

- name: R51 C13 Incapacitated cannot move or speak, fails defenses, and can only Overcome
  start: {<<: *melee, party: [{<<: *ann, zone_id: "1,0", conditions: [incapacitated]}]}
  steps: &helpless
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,1"}, refused: incapacitated, expect: {ann: {speed: 0}}}
    - {<<: *ann-strikes, refused: incapacitated}
    - {actor_id: ann, intent: {intent_type: drop_prone}, refused: incapacitated}
    - {gm: [{call_check: {target_id: ann, check: {ability: cha, sense: speech, dc: 1}}}], events: *doomed}
    - {gm: [{call_check: {target_id: ann, check: {skill: awareness, sense: sight}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 11}}}]}
    - {gm: [{call_check: {target_id: ann, check: {defense: will, dc: 1}}}], events: [{save_rolled: {roll: null, success: false}}]}
    - {actor_id: ann, intent: {intent_type: overcome, end_turn: true}, dice: {d20: [9]}}
    - {<<: *foe-strikes, dice: {d20: [1], d4: [2]}, events: [{attack_rolled: {hit: true, defense: none}}], expect: {ann: {hp: 25}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "0,4", end_turn: true}, no_events: [{type: reacted}]}
    - {actor_id: ann, intent: {intent_type: overcome}, dice: {d20: [10]}, expect: {ann: {conditions: [], speed: 12, resources: {ap: 2}}}}

- name: R51 C14 Invisible cannot be shot or targeted, is struck with Hindrance, and leaves reach freely
  start: {<<: *melee, party: [{<<: *ann, zone_id: "1,0", razor: *armed}], encounter: [{<<: *foe, zone_id: "0,0", conditions: [invisible]}]}
  steps:
    - *no-shot
    - *no-dart
    - *hindered
    - *ann-passes
    - {<<: *foe-strikes, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 12}, defense_roll: {total: 12}}}], expect: {foe: {conditions: [invisible]}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "0,4"}, no_events: [{type: reacted}]}

- name: R51 C15 Paralyzed cannot move or speak, fails defenses, and can only Overcome
  start: {<<: *melee, party: [{<<: *ann, zone_id: "1,0", conditions: [paralyzed]}]}
  steps: *helpless

- name: R51 C16 Petrified has no actions, fails defenses, takes no persistent damage, and does not count as fighting
  start:
    <<: *duel
    party: [{<<: *ann, conditions: [petrified, bleeding]}, *pal]
    active_effects: [{effect_id: burning, target_id: ann}]
  dice: {}
  steps:
    - {<<: *foe-strikes, dice: {d20: [2], d4: [2]}, expect: {ann: {hp: 24, speed: 0, conditions: [bleeding, petrified]}}}
    - *foe-passes
    - {<<: *pal-passes, view: {current_actor_id: foe}}
    - gm: [{remove_condition: {target_id: ann, condition: petrified}}]
    - *foe-passes
    - {<<: *pal-passes, dice: {d20: [12], d4: [1]}, expect: {ann: {hp: 23}}}
    - {gm: [{add_condition: {target_id: foe, condition: petrified}}], view: {outcome: {ended_reason: victory}}}

- name: R51 C17 Poisoned takes 2 from attacks and checks, and deals no damage
  start: {<<: *duel, party: [{<<: *ann, conditions: [poisoned]}]}
  steps:
    - *hindered
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 9}}}]}
    - {gm: [{call_check: {target_id: ann, check: {defense: fortitude}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 12}}}]}
    - *ann-passes
    - {<<: *foe-passes, expect: {ann: {hp: 30}}}

- name: R51 C18 Prone crawls, rises for half its Speed, and takes 2 from attacks and defenses
  start: {<<: *melee, party: [{<<: *ann, zone_id: "1,0", conditions: [prone]}]}
  steps:
    - *hindered
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 11}}}], expect: {ann: {figures: &down {attack: 0, fortitude: 0, reflex: 0, will: 0}}}}
    - *ann-passes
    - &off-guard {<<: *foe-strikes, dice: {d20: [8, 10]}, events: [{attack_rolled: {roll: {total: 10}, defense_roll: {total: 10}}}]}
    - *foe-passes
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,1"}, view: {budget: {movement: 10}}}
    - {actor_id: ann, intent: {intent_type: stand_up}, view: {budget: {movement: 4}}, expect: {ann: {figures: *sound}}}

- name: R51 C19 Restrained has Speed 0 and no Reactions, and takes 2 from attacks and defenses
  start: {<<: *melee, party: [{<<: *ann, zone_id: "1,0", conditions: [restrained]}]}
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,1"}, refused: not_enough_movement, expect: {ann: {speed: 0, figures: *down}}}
    - *hindered
    - *ann-passes
    - *off-guard
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "0,4"}, no_events: [{type: reacted}]}

- name: R51 C20 Silenced fails speech, and casts only what needs none
  start: {<<: *duel, party: [{<<: *ann, conditions: [silenced], razor: *armed}]}
  steps:
    - {gm: [{call_check: {target_id: ann, check: {ability: cha, sense: speech, dc: 1}}}], events: *doomed}
    - {gm: [{call_check: {target_id: ann, check: {ability: cha}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 11}}}]}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: dread-whisper, target_id: foe}, refused: incapacitated}
    - {<<: *no-dart, refused: false, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 12}, defense_roll: {total: 12}}}]}

- name: R51 C21 Stunned has half its Speed, takes 1 from attacks and defenses, and still acts
  start: {<<: *duel, party: [{<<: *ann, conditions: [stunned]}]}
  steps:
    - {<<: *ann-strikes, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 11}, defense_roll: {total: 12}}}], expect: {ann: {speed: 6, resources: {ap: 2}, figures: {fortitude: 1, reflex: 1, will: 1}}}}
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 11}}}]}
    - *ann-passes
    - {<<: *foe-strikes, dice: {d20: [9, 10]}, events: [{attack_rolled: {roll: {total: 11}, defense_roll: {total: 11}}}]}

- name: R51 C22 Unconscious falls Prone, is oblivious, fails defenses and has no actions
  start: {<<: *duel, party: [*ann, *pal]}
  steps:
    - {gm: [{add_condition: {target_id: ann, condition: unconscious}}], expect: {ann: {conditions: [prone, unconscious], speed: 0}}, view: {current_actor_id: foe}}
    - {gm: [{call_check: {target_id: ann, check: {skill: awareness, sense: sight, dc: 1}}}], events: *doomed}
    - {gm: [{call_check: {target_id: ann, check: {skill: awareness, sense: hearing, dc: 1}}}], events: *doomed}
    - {gm: [{call_check: {target_id: ann, check: {ability: cha, sense: speech, dc: 1}}}], events: *doomed}
    - {<<: *foe-strikes, dice: {d20: [2], d4: [2]}, expect: {ann: {hp: 24}}}
    - *foe-passes
    - {<<: *pal-passes, view: {current_actor_id: foe}}
    - {gm: [{remove_condition: {target_id: ann, condition: prone}}], refused: not_allowed}
    - {gm: [{remove_condition: {target_id: ann, condition: unconscious}}], expect: {ann: {conditions: [prone]}}}

- name: R52 a condition applied again keeps the longer duration, and does not stack
  start: {<<: *duel, party: [{<<: *ann, initiative: 1}]}
  steps:
    - gm: [{add_condition: {target_id: ann, condition: stunned, rounds: 1}}, {add_condition: {target_id: ann, condition: stunned, rounds: 2}}, {add_condition: {target_id: ann, condition: stunned, rounds: 1}}]
      expect: {ann: {speed: 6, figures: {attack: 1}}}
    - gm: [{add_condition: {target_id: ann, condition: deafened}}, {add_condition: {target_id: ann, condition: deafened, rounds: 1}}]
    - *foe-passes
    - {<<: *ann-passes, expect: {ann: {conditions: [deafened, stunned]}}}
    - {<<: *foe-passes, expect: {ann: {conditions: [deafened, stunned]}}}
    - {<<: *ann-passes, expect: {ann: {conditions: [deafened]}}}

- name: R52 fear, a charm and domination end with their source
  start:
    <<: *duel
    encounter: [*foe, {<<: *foe, id: other}]
    active_effects:
      - {effect_id: frightened, target_id: ann, source_id: foe}
      - {effect_id: charmed, target_id: ann, source_id: foe}
      - {effect_id: dominated, target_id: ann, source_id: foe}
  steps:
    - {gm: [{damage: {target_id: foe, amount: 31}}], expect: {ann: {conditions: []}}}
