- name: Bardic Inspiration adds its die to one failed test of another creature
  proves: [bardic-inspiration]
  start:
    party:
      - {id: bard, initiative: 20, srd: {class: bard, abilities: &cha {cha: 16}}}
      - &ann {id: ann, initiative: 15, srd: {hp_max: 40, equipment: [mace]}}
    encounter: [&foe {id: foe, initiative: 10, srd: {hp_max: 100, equipment: [mace], spell_save_dc: 15, spell_slots: [2, 2, 2], spells: [fireball, charm-person, sacred-flame]}}]
  steps:
    - {actor_id: bard, intent: {intent_type: use_feature, feature_id: bardic-inspiration, target_id: bard}, refused: invalid_target}
    - &inspire {actor_id: bard, intent: {intent_type: use_feature, feature_id: bardic-inspiration, target_id: ann, end_turn: true}}
    - {actor_id: ann, intent: &swing {intent_type: attack, target_id: foe, weapon_id: mace}, dice: {d20: [8], d6: [1]}, view: {effects: [{effect_id: bardic-inspiration}]}}
    - {rewind: 2}
    - {actor_id: ann, intent: *swing, dice: {d20: [5], d6: [3, 4]}, expect: {foe: {hp: 96}, bard: {resources: {bardic-inspiration: 2}}}, view: {effects: []}}
    - end: true
    - {short_rest: {}, party: {bard: {resources: {bardic-inspiration: 2}}}}

- name: the die is a d8 at level 5, when a slot or a Short Rest restores its uses
  proves: [bardic-inspiration, font-of-inspiration]
  start:
    party: [{id: bard, initiative: 20, srd: {class: bard, level: 5, abilities: *cha}}, *ann]
    encounter: [*foe]
  steps:
    - {actor_id: bard, intent: &font {intent_type: use_feature, feature_id: font-of-inspiration}, refused: not_allowed}
    - {gm: [{set_resource: {target_id: bard, resource_id: bardic-inspiration, value: 0}}]}
    - {actor_id: bard, intent: *font, expect: {bard: {resources: {bardic-inspiration: 1, slot-1: 3}}}}
    - *inspire
    - {gm: [{call_check: {target_id: ann, check: {skill: athletics, dc: 15}}}], dice: {d20: [10], d8: [5]}, events: [{check_rolled: {success: true, roll: {total: 15}}}]}
    - end: true
    - short_rest: {}
    - {next_fight: {encounter: [*foe]}, dice: {d20: [1, 1]}, expect: {bard: {resources: {bardic-inspiration: 3}}}}

- name: Bardic Inspiration mends a death save
  proves: [bardic-inspiration]
  start:
    party: [{id: bard, initiative: 20, srd: {class: bard}}, {<<: *ann, hp: 0}]
    encounter: [*foe]
  steps:
    - {<<: *inspire, dice: {d20: [8], d6: [2]}, expect: {ann: {death_saves: {successes: 1}}}}

- name: Expertise doubles the bonus, and Jack of All Trades gives half to other skills
  proves: [bard-expertise, jack-of-all-trades, bonus-proficiencies]
  start:
    party: [{id: bard, initiative: 20, srd: {class: bard, level: 5, subclass: college-of-lore, skills: [stealth, arcana, history, insight, nature, perception], expertise: [stealth, arcana]}}]
    encounter: [*foe]
  steps:
    - {gm: [{call_check: {target_id: bard, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 16}}}]}
    - {gm: [{call_check: {target_id: bard, check: {skill: perception}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 13}}}]}
    - {gm: [{call_check: {target_id: bard, check: {skill: athletics}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 11}}}]}
    - {gm: [{call_check: {target_id: bard, check: {ability: str}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 10}}}]}

- name: Countercharm has a save against a charm thrown again with Advantage, and no other
  proves: [countercharm]
  start:
    party: [{id: bard, initiative: 5, srd: {class: bard, level: 7}}, {<<: *ann, initiative: 4}]
    encounter: [*foe]
  steps:
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: ann}, dice: {d20: [3], d8: [2]}}
    - {rewind: 0}
    - actor_id: foe
      intent: {intent_type: cast_spell, spell_id: charm-person, target_id: ann}
      dice: {d20: [3, 4, 2, 15]}
      events: [{reacted: {reaction_id: countercharm}}, {save_rolled: {success: true}}]
      expect: {ann: {conditions: []}}

- name: Cutting Words turns a hit into a miss, or lessens a damage roll for all whom it strikes
  proves: [cutting-words]
  start:
    party: [{id: bard, initiative: 5, srd: {class: bard, level: 3, subclass: college-of-lore, hp_max: 40, abilities: *cha}}, {<<: *ann, initiative: 4}]
    encounter: [*foe]
  steps:
    - {actor_id: bard, orders: {reactions: [{reaction_id: cutting-words, mode: always}]}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann}, dice: {d20: [10], d6: [3]}, expect: {ann: {hp: 40}, bard: {resources: {bardic-inspiration: 2}}}}
    - {rewind: 1}
    - actor_id: foe
      intent: {intent_type: cast_spell, spell_id: fireball, target_id: ann}
      dice: {d20: [2, 2, 2], d6: [2, 2, 2, 2, 2, 2, 2, 2, 5]}
      expect: {bard: {hp: 29}, ann: {hp: 29}}

- name: Magical Discoveries and Magical Secrets cast other classes' spells with Charisma
  proves: [magical-discoveries, magical-secrets]
  start:
    party: [{id: bard, initiative: 20, srd: {class: bard, level: 10, subclass: college-of-lore, abilities: *cha, features: ["magical-discoveries:fire-bolt,bless"], spells: [guiding-bolt]}}]
    encounter: [*foe]
  steps:
    - {actor_id: bard, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [3, 3], d10: [4, 4]}, events: [{attack_rolled: {roll: {total: 10}}}]}
    - {rewind: 0}
    - {actor_id: bard, intent: {intent_type: cast_spell, spell_id: guiding-bolt, target_id: foe}, dice: {d20: [2, 2]}, events: [{attack_rolled: {roll: {total: 9}}}]}

- name: Peerless Skill costs a use only if the test then succeeds
  proves: [peerless-skill]
  start:
    party: [{id: bard, initiative: 20, srd: {class: bard, level: 14, subclass: college-of-lore, abilities: *cha, equipment: [mace]}}]
    encounter: [*foe]
  steps:
    - {actor_id: bard, intent: &try {<<: *swing, with: [peerless-skill]}, dice: {d20: [2], d10: [2]}, expect: {foe: {hp: 100}, bard: {resources: {bardic-inspiration: 3}}}}
    - {rewind: 0}
    - {actor_id: bard, intent: *try, dice: {d20: [2], d10: [3], d6: [4]}, expect: {foe: {hp: 96}, bard: {resources: {bardic-inspiration: 2}}}}

- name: Superior Inspiration restores two uses, and Words of Creation takes a second creature within 10 feet
  proves: [superior-inspiration, words-of-creation]
  start:
    grid_scene: {width: 12, height: 1}
    party: [{id: bard, zone_id: "0,0", initiative: 20, resources: {bardic-inspiration: 0}, srd: {class: bard, level: 20, abilities: *cha}}]
    encounter: [{id: a, template: ogre, size: medium, zone_id: "4,0", initiative: 3}, {id: b, template: wolf, zone_id: "6,0", initiative: 2}, {id: c, template: wolf, zone_id: "7,0", initiative: 1}]
  steps:
    - {actor_id: bard, intent: {intent_type: cast_spell, spell_id: power-word-kill, target_ids: [a, c]}, refused: out_of_range}
    - {actor_id: bard, intent: {intent_type: cast_spell, spell_id: power-word-kill, target_ids: [a, b]}}
  expect: {bard: {resources: {bardic-inspiration: 2}}, a: {dead: true}, b: {dead: true}, c: {hp: 11}}
