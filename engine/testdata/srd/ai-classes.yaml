# The AI with spells and class features. A 1 on the d20 misses, and so draws no damage.

- name: a cleric strikes again with its Spiritual Weapon, which follows the foe
  defs:
    - &hall {width: 20, height: 7}
    - &foe {id: foe, initiative: 1, srd: {hp_max: 300}}
    - &far {<<: *foe, zone_id: "10,3"}
    - &me {id: me, initiative: 20}
    - &west {<<: *me, zone_id: "0,3"}
    - &pal {id: pal, initiative: 2, template: ogre}
    - &pass {actor_id: foe, intent: {intent_type: pass}}
    - &sidestep {actor_id: foe, intent: {intent_type: move, path: ["11,3", "12,3", "13,3"], end_turn: true}}
  start:
    grid_scene: *hall
    party: [{<<: *west, srd: {class: cleric, level: 3, abilities: {wis: 16}, spells: [spiritual-weapon]}}]
    encounter: [*far]
  steps:
    - {actor_id: me, intent: {intent_type: cast_spell, spell_id: spiritual-weapon, target_id: foe, end_turn: true}, dice: {d20: [1]}}
    - *sidestep
    - {advance: true, dice: {d20: [1]}, events: [{feature_used: {id: spiritual-weapon-attack}}, {attack_rolled: {target_id: foe}}]}

- name: a wizard casts Flaming Sphere, and rams a foe with it
  start:
    grid_scene: *hall
    party: [{<<: *west, srd: {class: wizard, level: 3, abilities: {int: 16}, spells: [flaming-sphere]}}]
    encounter: [*far]
  steps:
    - {advance: true, dice: {d20: [1], d6: [3, 4]}, events: [{spell_cast: {id: flaming-sphere}}, {feature_used: {id: flaming-sphere-roll}}]}
  expect: {foe: {hp: 293}}

- name: a druid moves its Moonbeam after a foe who has left it
  start:
    grid_scene: *hall
    party: [{<<: *west, srd: {class: druid, level: 3, abilities: {wis: 16}, spells: [moonbeam]}}]
    encounter: [*far]
  steps:
    - {actor_id: me, intent: {intent_type: cast_spell, spell_id: moonbeam, target_id: foe, end_turn: true}, dice: {d20: [1], d10: [1, 1]}}
    - *sidestep
    - {advance: true, dice: {d20: [1], d10: [5, 5]}, events: [{feature_used: {id: moonbeam-move}}]}
  expect: {foe: {hp: 288}}

- name: a druid calls lightning, and then calls it again for no slot
  start:
    grid_scene: *hall
    party: [{<<: *west, srd: {class: druid, level: 5, abilities: {wis: 16}, spells: [call-lightning]}}]
    encounter: [*far]
  steps:
    - {advance: true, dice: &bolt {d20: [1], d10: [1, 2, 3]}, events: [{spell_cast: {id: call-lightning}}]}
    - *pass
    - {advance: true, dice: *bolt, events: [{feature_used: {id: call-lightning-bolt}}], no_events: [{type: spell_cast}]}
  expect: {foe: {hp: 288}}

- name: a warlock fires both beams, and moves its Hex when the first foe dies
  start:
    grid_scene: *hall
    party: [{<<: *west, srd: {class: warlock, level: 5, abilities: {cha: 18}, spells: [eldritch-blast, hex]}}]
    encounter: [{id: weak, template: bandit, hp: 1, initiative: 0, zone_id: "8,3"}, *far]
  steps:
    - {actor_id: me, intent: {intent_type: cast_spell, spell_id: hex, target_id: weak}}
    - {advance: true, dice: {d20: [15], d10: [5], d6: [1]}, events: [{spell_cast: {id: eldritch-blast}}, {type: died}]}
    - *pass
    - advance: true
      dice: {d20: [1, 1]}
      events: [{feature_used: {id: move-hex}}, {attack_rolled: {target_id: foe}}, {attack_rolled: {target_id: foe}}]

- name: a ranger marks its quarry before it shoots
  start:
    grid_scene: *hall
    party: [{<<: *west, srd: {class: ranger, level: 1, abilities: {dex: 16}, equipment: [longbow]}}]
    encounter: [*far]
  steps:
    - {advance: true, dice: {d20: [1]}, events: [{spell_cast: {id: hunters-mark}}, {attack_rolled: {weapon_id: longbow}}]}

- name: a monk of level 1 strikes with its Bonus Action too
  start:
    party: [{<<: *me, srd: {class: monk, level: 1, abilities: {dex: 16}}}]
    encounter: [*foe]
  steps:
    - {advance: true, dice: {d20: [1, 1]}, events: [{intent_declared: {intent: {feature_id: martial-arts}}}]}

- name: a monk of level 5 makes a Flurry of Blows, and stuns on a hit
  start:
    party: [{<<: *me, srd: {class: monk, level: 5, abilities: {dex: 18, wis: 16}}}]
    encounter: [*foe]
  steps:
    - advance: true # a hit, the save, and three misses with Advantage
      dice: {d20: [15, 1, 1, 1, 1, 1, 1, 1], d8: [1]}
      events: [{feature_used: {id: flurry-of-blows}}, {feature_used: {id: stunning-strike}}, {condition_added: {condition: stunned}}]
  expect: {foe: {hp: 295}}

- name: a wizard hastes an ally, who then attacks once more
  start:
    party: [{<<: *me, srd: {class: wizard, level: 5, abilities: {int: 16}, spells: [haste]}}, *pal]
    encounter: [*foe]
  steps:
    - {advance: true, events: [{spell_cast: {id: haste, target_ids: [pal]}}]}
    - {advance: true, dice: {d20: [1, 1]}, events: [{feature_used: {id: haste-action}}]}

- name: a hunter with Horde Breaker turns on a second foe
  start:
    grid_scene: *hall
    party: [{<<: *west, srd: {class: ranger, level: 3, subclass: hunter, features: [horde-breaker], abilities: {dex: 16}, equipment: [longbow]}}]
    encounter: [*far, {<<: *foe, id: other, zone_id: "11,3"}]
  steps:
    - {advance: true, dice: {d20: [1, 1]}, events: [{attack_rolled: {target_id: foe}}, {feature_used: {id: horde-breaker}}, {attack_rolled: {target_id: other}}]}

- name: a fighter surges once its action is spent
  start:
    party: [{<<: *me, srd: &fighter {class: fighter, level: 2, abilities: {str: 16}, equipment: [mace]}}]
    encounter: [*foe]
  steps:
    - {advance: true, dice: {d20: [1, 1]}, events: [{type: attack_rolled}, {feature_used: {id: action-surge}}, {type: attack_rolled}]}

- name: it keeps its Action Surge while nobody is in reach
  start:
    grid_scene: {width: 40, height: 1}
    party: [{<<: *me, zone_id: "0,0", srd: *fighter}]
    encounter: [{<<: *foe, zone_id: "39,0"}]
  steps: [{advance: true, no_events: [{type: feature_used}]}]

- name: an aggressive barbarian is reckless
  start:
    party: [{<<: *me, srd: &barbarian {class: barbarian, level: 2, abilities: {str: 16}, equipment: [mace]}}]
    encounter: [*foe]
  steps: [{advance: true, dice: {d20: [1, 1]}, events: [{feature_used: {id: reckless-attack}}]}]

- name: but not against its standing orders
  start:
    party: [{<<: *me, srd: *barbarian}]
    encounter: [*foe]
  steps:
    - {actor_id: me, orders: {reactions: [{reaction_id: reckless-attack, mode: never}]}}
    - {advance: true, dice: {d20: [1]}, no_events: [{feature_used: {id: reckless-attack}}]}

- name: a rogue takes Steady Aim, and gives up a die to poison a strong foe
  start:
    grid_scene: *hall
    party: [{<<: *west, srd: {class: rogue, level: 5, abilities: {dex: 18}, equipment: [light-crossbow, poisoners-kit]}}, {<<: *pal, zone_id: "0,0"}, {<<: *pal, id: pal2, zone_id: "0,5"}]
    encounter: [*far]
  steps:
    - advance: true
      dice: {d20: [15, 1, 1], d8: [1], d6: [1, 1]}
      events: [{feature_used: {id: steady-aim}}, {feature_used: {id: cunning-strike-poison}}]
  expect: {foe: {hp: 293, conditions: [poisoned]}}

- name: a paladin makes its weapon sacred, and smites
  start:
    party: [{<<: *me, srd: {class: paladin, level: 3, subclass: oath-of-devotion, abilities: {str: 16, cha: 16}, equipment: [mace]}}]
    encounter: [*foe]
  steps:
    - {advance: true, dice: {d20: [15], d6: [1], d8: [1, 1]}, events: [{feature_used: {id: sacred-weapon}}, {spell_cast: {id: divine-smite}}]}
  expect: {foe: {hp: 294}}

- name: a paladin lays its hands on an ally who is down
  start:
    party: [{<<: *me, srd: {class: paladin, level: 1, abilities: {str: 16}, equipment: [mace]}}, {id: pal, initiative: 2, hp: 0, srd: {hp_max: 30}}]
    encounter: [*foe]
  steps: [{advance: true, dice: {d20: [1]}, events: [{feature_used: {id: lay-on-hands}}]}]
  expect: {pal: {hp: 5}}

- name: a cleric shares Preserve Life between two allies who are down
  start:
    party:
      - {<<: *me, srd: {class: cleric, level: 3, subclass: life-domain, abilities: {wis: 16}}}
      - {id: ann, initiative: 3, hp: 0, srd: {hp_max: 14}}
      - {id: bob, initiative: 2, hp: 0, srd: {hp_max: 14}}
    encounter: [*foe]
  steps: [{advance: true, events: [{feature_used: {id: preserve-life}}]}]
  expect: {ann: {hp: 7}, bob: {hp: 7}}

- name: a cleric walks to a dead ally, and revives it
  start:
    grid_scene: *hall
    party: [{<<: *west, srd: {class: cleric, level: 5, abilities: {wis: 16}, spells: [revivify]}}, {<<: *pal, zone_id: "4,0", hp: 1, at_zero_hp: dies}]
    encounter: [{<<: *far, initiative: 30, srd: {hp_max: 300, equipment: [light-crossbow]}}]
  steps:
    - {actor_id: foe, intent: {intent_type: attack, target_id: pal, end_turn: true}, dice: {d20: [19], d8: [1]}, expect: {pal: {dead: true}}}
    - {advance: true, events: [{type: moved}, {spell_cast: {id: revivify}}]}
  expect: {pal: {hp: 1}}

- name: a bard cures a paralyzed ally
  start:
    party: [{<<: *me, srd: {class: bard, level: 3, abilities: {cha: 16}, spells: [lesser-restoration]}}, {<<: *pal, conditions: [paralyzed]}]
    encounter: [*foe]
  steps: [{advance: true, dice: {d20: [1]}, events: [{spell_cast: {id: lesser-restoration}}, {condition_removed: {condition: paralyzed}}]}]

- name: a bard inspires an ally
  start:
    party: [{<<: *me, srd: {class: bard, level: 1, abilities: {cha: 16}}}, *pal]
    encounter: [*foe]
  steps: [{advance: true, dice: {d20: [1]}, events: [{feature_used: {id: bardic-inspiration, target_ids: [pal]}}]}]

- name: a cleric turns the Undead, and only them
  start:
    party: [{<<: *me, srd: {class: cleric, level: 2, abilities: {str: 16, wis: 16}, equipment: [mace]}}, *pal]
    encounter: [*foe, {id: a, template: skeleton, initiative: 0}, {id: b, template: skeleton, initiative: 0}, {id: c, template: skeleton, initiative: 0}]
  steps: [{advance: true, dice: {d20: [1, 1, 1]}, events: [{feature_used: {id: turn-undead}}]}]
  expect: {a: {conditions: [frightened, incapacitated]}}

- name: a druid keeps its own shape while it has slots, and takes a beast's when they are gone
  start:
    party: [{<<: *me, srd: {class: druid, level: 2, abilities: {wis: 16}, spells: [cure-wounds]}}]
    encounter: [*foe]
  steps:
    - {advance: true, dice: {d20: [1]}, no_events: [{type: feature_used}]}
    - *pass
    - &cure {actor_id: me, intent: {intent_type: cast_spell, spell_id: cure-wounds, target_id: me, end_turn: true}, dice: {d8: [1, 1]}}
    - *pass
    - *cure
    - *pass
    - *cure
    - *pass
    - {advance: true, dice: {d20: [1]}, events: [{feature_used: {id: wild-shape}}, {type: attack_rolled}]}

- name: a druid casts Shillelagh on the staff that it fights with
  start:
    party: [{<<: *me, srd: {class: druid, level: 1, abilities: {wis: 16}, equipment: [quarterstaff], spells: [shillelagh]}}]
    encounter: [*foe]
  steps: [{advance: true, dice: {d20: [1]}, events: [{spell_cast: {id: shillelagh}}, {attack_rolled: {weapon_id: quarterstaff, roll: {total: 6}}}]}]

- name: a sorcerer quickens a spell, and casts a cantrip after it
  start:
    grid_scene: *hall
    party: [{<<: *west, srd: {class: sorcerer, level: 2, abilities: {cha: 16}, features: [quickened-spell, careful-spell], spells: [fire-bolt, magic-missile]}}]
    encounter: [*far]
  steps:
    - {actor_id: me, intent: {intent_type: use_feature, feature_id: innate-sorcery, end_turn: true}}
    - *pass
    - advance: true
      dice: {d4: [1, 1, 1], d20: [1, 1]}
      events: [{spell_cast: {id: magic-missile}}, {feature_used: {id: quickened-spell}}, {spell_cast: {id: fire-bolt}}]

- name: a sorcerer is careful with a Fireball that must take in an ally
  start:
    scene_zones: {zones: [{id: west}, {id: east}], edges: [{from: west, to: east, distance: 60}]}
    party:
      - {<<: *me, zone_id: west, srd: {class: sorcerer, level: 5, abilities: {cha: 16}, features: [careful-spell, subtle-spell], spells: [fireball]}}
      - {<<: *pal, zone_id: east}
    encounter: [{<<: *foe, zone_id: east}]
  steps: [{advance: true, dice: {d20: [1], d6: [1, 1, 1, 1, 1, 1, 1, 1]}, events: [{feature_used: {id: careful-spell}}]}]
  expect: {foe: {hp: 292}, pal: {hp: 68}}

- name: Sleep is cast on the foes in its area, and not on an ally among them
  start:
    party: [{<<: *me, srd: {class: wizard, level: 1, abilities: {int: 16}, spells: [sleep]}}, *pal]
    encounter: [*foe, {<<: *foe, id: other}]
  steps: [{advance: true, dice: {d20: [1, 1]}, events: [{spell_cast: {id: sleep}}], no_events: [{save_rolled: {actor_id: pal}}]}]

- name: a wall of fire is laid through a foe
  start:
    grid_scene: *hall
    party: [{<<: *west, srd: {class: wizard, level: 7, abilities: {int: 16}, spells: [wall-of-fire]}}]
    encounter: [*far]
  steps: [{advance: true, dice: {d20: [1], d8: [1, 1, 1, 1, 1]}, events: [{spell_cast: {id: wall-of-fire}}]}]
  expect: {foe: {hp: 295}}

- name: a druid summons an insect beside the foe, and it fights
  start:
    grid_scene: *hall
    party: [{<<: *west, srd: {class: druid, level: 7, abilities: {wis: 16}, spells: [giant-insect]}}]
    encounter: [{<<: *far, srd: {hp_max: 300, ac: 18}}]
  steps:
    - {advance: true, events: [{spell_cast: {id: giant-insect}}]}
    - {advance: true, dice: {d20: [1, 1]}, events: [{attack_rolled: {target_id: foe}}, {attack_rolled: {target_id: foe}}]}

- name: no slot goes on what it cannot value
  start:
    party: [{<<: *me, srd: {class: cleric, level: 1, abilities: {wis: 16}, spells: [detect-magic, sanctuary]}}, {id: pal, initiative: 2, hp: 1, srd: {hp_max: 30}}]
    encounter: [*foe]
  steps: [{advance: true, dice: {d20: [1]}, no_events: [{type: spell_cast}]}]

- name: it does not begin a Prayer of Healing
  start:
    party: [{<<: *me, srd: {class: cleric, level: 3, abilities: {wis: 16}, spells: [prayer-of-healing]}}, {id: pal, initiative: 2, hp: 0, srd: {hp_max: 30}}]
    encounter: [*foe]
  steps: [{advance: true, dice: {d8: [1]}, events: [{feature_used: {id: divine-spark}}], no_events: [{intent_declared: {intent: {intent_type: cast_spell}}}]}]
