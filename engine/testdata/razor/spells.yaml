# R35, R36 and R43, and each built-in spell and drink.

- name: R35 cinder-dart needs no weaving, has no overflow, can injure, and burns for a turn
  defs:
    # Every modifier is 0, so a total is its die and whatever the scenario adds.
    - &plain {abilities: &sevens {str: 7, agi: 7, end: 7, cog: 7, int: 7, cha: 7}, hp_max: 40}
    - &ann {id: ann, initiative: 20, razor: *plain, orders: &reflex {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {id: foe, initiative: 10, razor: *plain, orders: *reflex}
    - &spellbook {<<: *plain, arc: 10, spells: [cinder-dart, thought-needle, rime-shackles, dread-whisper, knit-flesh, hardlight-ward]}
    - &mage {<<: *ann, razor: *spellbook}
    - &field {width: 20, height: 1}
    - &west {<<: *mage, zone_id: "0,0"}
    - &cast {intent_type: cast_spell, target_id: foe}
    - &pass {intent_type: pass}
    - &shackle {actor_id: ann, intent: &rime {<<: *cast, spell_id: rime-shackles}, dice: {d20: [11, 15, 5], d6: [2]}}
    - &whisper {actor_id: ann, intent: &dread {<<: *cast, spell_id: dread-whisper}, dice: {d20: [15, 5]}}
    - &held {foe: {conditions: [restrained]}}
    - &free {foe: {conditions: []}}
  start: {ruleset: razor, grid_scene: *field, party: [*west], encounter: [{<<: *foe, zone_id: "16,0"}]}
  steps:
    - {actor_id: ann, intent: &dart {<<: *cast, spell_id: cinder-dart}, refused: out_of_range}
    - {gm: [{move: {target_id: foe, zone_id: "15,0"}}]}
    - {actor_id: ann, intent: *dart, dice: {d20: [20, 2, 20], d10: [7]}, events: [{damaged: {parts: [{damage_type: thermal, amount: 7}]}}], expect: {ann: {resources: {arc: 9, ap: 2}}}}
    - {actor_id: ann, intent: *pass, dice: {d4: [3]}}
    - {actor_id: foe, intent: *pass}
  expect: {foe: {hp: 30}}
  view: {effects: []}

- name: R35 thought-needle is woven with INT, and a failure wastes both costs
  start: {ruleset: razor, party: [{<<: *ann, razor: {<<: *spellbook, arc: 4, abilities: {<<: *sevens, int: 14}}}], encounter: [*foe]}
  steps:
    - {actor_id: ann, intent: &needle {<<: *cast, spell_id: thought-needle}, dice: {d20: [8]}, expect: {ann: {resources: {arc: 2, ap: 2}}}}
    - {actor_id: ann, intent: *needle, dice: {d20: [9, 20, 2], d6: [3, 4]}, events: [{damaged: {parts: [{damage_type: psychic, amount: 7}]}}]}
    - {actor_id: ann, intent: *pass}
    - {actor_id: foe, intent: *pass}
    - {actor_id: ann, intent: *dart, refused: no_resource_left}

- name: R35 a sheet may weave with another ability, and weaving is no skill check
  start: {ruleset: razor, party: [{<<: *ann, conditions: [poisoned], razor: {<<: *spellbook, weaving_ability: cha, abilities: {<<: *sevens, cha: 19}}}], encounter: [*foe]}
  steps: [{actor_id: ann, intent: *needle, dice: {d20: [6]}, events: [{check_rolled: {ability: cha, roll: {total: 11}}}]}]

- name: R35 the Silenced cast all but what needs speech
  start: {ruleset: razor, party: [{<<: *mage, conditions: [silenced]}], encounter: [*foe]}
  steps:
    - {actor_id: ann, intent: *dread, refused: incapacitated}
    - {actor_id: ann, intent: *dart, dice: {d20: [5, 15]}}

- name: R35 a spell must be known, and an attack needs another as its target
  start: &duel {ruleset: razor, party: [*mage], encounter: [*foe]}
  steps:
    - {actor_id: ann, intent: *cast, refused: missing_field}
    - {actor_id: ann, intent: {<<: *cast, spell_id: fireball}, refused: unknown_content}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: cinder-dart}, refused: missing_field}
    - {actor_id: ann, intent: {<<: *dart, target_id: ann}, refused: invalid_target}
  expect: {ann: {resources: {arc: 10, ap: 4}}}

- name: R35 a range of 1 m is melee, and of 0 is the caster alone
  start:
    ruleset: razor
    grid_scene: *field
    party: [{<<: *west, razor: {<<: *plain, own_spells: [{id: jolt, range: 1, damage: [{dice: 1d4, type: electric}]}, {id: brace, temp_hp: "3"}]}}]
    encounter: [{<<: *foe, zone_id: "1,0"}]
  steps:
    - {actor_id: ann, intent: {<<: *cast, spell_id: jolt}, dice: {d20: [10, 19]}, events: [{attack_rolled: {ranged: false, roll: {total: 10}}}]}
    - {actor_id: ann, intent: {<<: *cast, spell_id: brace}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: brace}, expect: {ann: {temp_hp: 3}}}

- name: R35 rime-shackles restrains for three turns, and its Concentration ends with it
  start: *duel
  steps:
    - {<<: *shackle, expect: {ann: {resources: {arc: 7}}, foe: {hp: 38}}, view: {effects: [{effect_id: concentration}, {effect_id: restrained, dc: 13, defense: fortitude}]}}
    - &annWaits {actor_id: ann, intent: *pass}
    - &foeWaits {actor_id: foe, intent: *pass}
    - *annWaits
    - *foeWaits
    - {<<: *annWaits, expect: *held}
    - *foeWaits
  view: {effects: []}

- name: R35 dread-whisper frightens, and deals no damage
  start: *duel
  steps: [*whisper]
  no_events: [{type: damaged}]
  expect: {ann: {resources: {arc: 8}}}
  view: {effects: [{effect_id: concentration}, {effect_id: frightened, source_id: ann, dc: 13, defense: will, ends: {round: 2}}]}

- name: R35 knit-flesh heals by touch, and hardlight-ward gives THP at 6 m
  start: {ruleset: razor, grid_scene: *field, party: [{<<: *west, hp: 10}, {<<: *foe, id: bob, zone_id: "6,0"}], encounter: [{<<: *foe, zone_id: "7,0"}]}
  steps:
    - {actor_id: ann, intent: {<<: *cast, spell_id: knit-flesh, target_id: bob}, refused: out_of_range}
    - {actor_id: ann, intent: {<<: *cast, spell_id: hardlight-ward}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: knit-flesh}, dice: {d6: [3, 4]}}
    - {actor_id: ann, intent: {<<: *cast, spell_id: hardlight-ward, target_id: bob}, dice: {d6: [2]}}
  expect: {ann: {hp: 19, resources: {arc: 7, ap: 0}}, bob: {temp_hp: 5}}

- name: R18 mending-draught and ironskin-tonic cost 1 AP, and are used up
  start: {ruleset: razor, party: [{<<: *ann, hp: 10, razor: {<<: *plain, equipment: [mending-draught, ironskin-tonic]}}], encounter: [*foe]}
  steps:
    - {actor_id: ann, intent: &drink {intent_type: use_item, item_id: mending-draught}, dice: {d4: [1, 4]}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: ironskin-tonic}, dice: {d4: [2, 4]}}
    - {actor_id: ann, intent: *drink, refused: no_resource_left}
  expect: {ann: {hp: 17, temp_hp: 6, resources: {ap: 2}}}

- name: R36 the dice of a spell that burns, injures and tests Concentration come in order
  start:
    ruleset: razor
    party: [*mage]
    encounter: [{<<: *foe, razor: {<<: *plain, abilities: {<<: *sevens, agi: 19}, own_spells: [{id: scald, range: 5, weaving_dc: 5, injury: true, damage: [{dice: 1d4, type: thermal}]}]}}]
    active_effects: [{effect_id: minor-burns, target_id: ann}]
  steps:
    - *shackle
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: scald, target_id: ann}, dice: {d20: [6, 17, 7, 8, 9], d4: [1, 3, 2]}}
  events:
    - {check_rolled: {reason: scald, roll: {total: 6}}}
    - {attack_rolled: {roll: {total: 20}, defense_roll: {total: 7}}}
    - {check_rolled: {skill: durability, roll: {total: 8}}}
    - {damaged: {parts: [{roll: {dice: [{faces: [1]}, {faces: [3], source: minor-burns}]}}]}}
    - {check_rolled: {reason: concentration, target_number: 2, roll: {total: 9}}}
    - {effect_started: {effect: {effect_id: mild-shock}}}

- name: R43 the DC is half the damage, THP included, with no minimum
  start: {ruleset: razor, party: [{<<: *ann, temp_hp: 30, razor: {<<: *spellbook, immunities: [holy], abilities: {<<: *sevens, cha: 11}}}], encounter: [*foe]}
  steps:
    - *shackle
    - {gm: [{damage: {target_id: ann, amount: 9, damage_type: holy}}]}
    - {gm: &graze [{damage: {target_id: ann, amount: 1}}], dice: {d20: [2]}, events: [{check_rolled: {target_number: 0, success: true}}]}
    - {gm: &blow [{damage: {target_id: ann, amount: 21}}], dice: {d20: [8]}, expect: *held}
    - {gm: *blow, dice: {d20: [7]}, expect: *free, view: {effects: []}}
    - {rewind: 1}
    - {gm: *graze, dice: {d20: [1]}, expect: *free}

- name: R43 it is no Defense Roll, so defense penalties and paralysis do not touch it
  start: *duel
  steps:
    - *shackle
    - {gm: [{add_condition: {target_id: ann, condition: prone}}, {add_condition: {target_id: ann, condition: paralyzed}}]}
    - {gm: *blow, dice: {d20: [10]}, expect: *held}

- name: R43 it is lost with no roll at 0 HP, and when Incapacitated
  start: {ruleset: razor, party: [{<<: *mage, hp: 5}], encounter: [*foe]}
  steps:
    - *shackle
    - {gm: [{damage: {target_id: ann, amount: 5}}], expect: *free}
    - {rewind: 1}
    - {gm: [{add_condition: {target_id: ann, condition: incapacitated}}], expect: *free}

- name: R43 a second spell ends the first, but only if it has an effect to hold
  start: {ruleset: razor, party: [*mage], encounter: [*foe, {<<: *foe, id: bold, razor: {condition_immunities: [frightened]}}, {<<: *foe, id: timid, conditions: [frightened]}]}
  steps:
    - *shackle
    - {<<: *whisper, expect: {foe: {conditions: [frightened]}}}
    - {rewind: 1}
    - {<<: *whisper, dice: {d20: [5, 15]}, expect: *held}
    - {rewind: 1}
    - {<<: *whisper, intent: {<<: *dread, target_id: bold}, expect: *held}
    - {rewind: 1}
    - {<<: *whisper, intent: {<<: *dread, target_id: timid}, expect: *held, no_events: [{type: effect_started}]}
    - {rewind: 1}
    - {<<: *shackle, expect: *held, view: {effects: [{target_id: timid}, {effect_id: concentration}, {effect_id: restrained}]}}
