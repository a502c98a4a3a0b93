- name: a Goblin Boss swaps places with an ally, who takes the attack against its own AC
  start: &camp
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "4,5", initiative: 20, srd: {equipment: [mace], features: [extra-attack]}}]
    encounter:
      - {id: boss, template: goblin-boss, zone_id: "5,5", initiative: 10}
      - {id: worg, template: worg, zone_id: "5,3", initiative: 9}
      - {id: runt, template: goblin-minion, zone_id: "6,5", initiative: 8}
      - {id: other, template: goblin-warrior, zone_id: "6,6", initiative: 7}
  steps:
    - actor_id: ann
      intent: {intent_type: attack, weapon_id: mace, target_id: boss}
      dice: {d20: [10], d6: [3]}
      events: [{reacted: {actor_id: boss, reaction_id: redirect-attack}}, {attack_rolled: {target_id: runt, target_number: 12, hit: true}}]
      expect: {boss: {hp: 21, zone_id: "6,5"}, runt: {hp: 4, zone_id: "5,5"}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: boss}, refused: out_of_range}
    - {gm: [{move: {target_id: ann, zone_id: "7,5"}}]}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: boss}, dice: {d20: [15], d6: [3]}, expect: {boss: {hp: 18}}}

- name: a Goblin Boss that is asked chooses among its Small and Medium allies, or declines
  start: *camp
  steps:
    - {actor_id: boss, orders: {reactions: [{reaction_id: redirect-attack, mode: ask}]}}
    - actor_id: ann
      intent: {intent_type: attack, weapon_id: mace, target_id: boss}
      view: {prompt: {actor_id: boss, trigger: attacked, default_option_id: "redirect-attack:runt"}}
    - {actor_id: boss, answer: "redirect-attack:worg", refused: true}
    - {actor_id: boss, answer: "redirect-attack:other", dice: {d20: [13], d6: [3]}, expect: {other: {hp: 7, zone_id: "5,5"}, boss: {zone_id: "6,6"}}}
    - {rewind: 1}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: boss}}
    - {actor_id: boss, answer: decline, dice: {d20: [15], d6: [3]}, expect: {boss: {hp: 18, reaction_used: false}}}

- name: a Goblin Boss keeps its Reaction with no fit ally beside it, or against one whom it cannot see
  start: *camp
  steps:
    - {gm: [{move: {target_id: runt, zone_id: "7,5"}}, {move: {target_id: other, zone_id: "7,6"}}]}
    - actor_id: ann
      intent: {intent_type: attack, weapon_id: mace, target_id: boss}
      dice: {d20: [15], d6: [3]}
      expect: &struck {boss: {hp: 18, zone_id: "5,5", reaction_used: false}}
    - {rewind: 0}
    - {gm: [{add_condition: {target_id: ann, condition: invisible}}]}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: boss}, dice: {d20: [1, 15], d6: [3]}, expect: *struck}

- name: a Goblin Boss redirects a spell attack with its rider, and on no map too
  start:
    party: [{id: ann, initiative: 20, srd: {class: cleric, spells: [guiding-bolt]}}]
    encounter: [{id: boss, template: goblin-boss, initiative: 10}, {id: thug, template: tough, initiative: 8}]
  steps:
    - actor_id: ann
      intent: {intent_type: cast_spell, spell_id: guiding-bolt, target_id: boss}
      dice: {d20: [10, 10], d6: [1, 1, 1, 1]}
      events: [{effect_started: {effect: {effect_id: guiding-bolt, target_id: thug}}}]
      expect: {boss: {hp: 21}, thug: {hp: 28}}

- name: a Goblin Boss redirects an Opportunity Attack, and its move ends where it has swapped to
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "4,5", initiative: 1, srd: {equipment: [mace]}}]
    encounter: [{id: boss, template: goblin-boss, zone_id: "5,5", initiative: 10}, {id: runt, template: goblin-minion, zone_id: "6,6", initiative: 8}]
  steps:
    - actor_id: boss
      intent: {intent_type: move, target_zone_id: "9,5"}
      dice: {d20: [10], d6: [3]}
      expect: {boss: {hp: 21, zone_id: "6,6"}, runt: {hp: 4, zone_id: "5,5"}}

- name: a Blink Dog teleports 40 feet as a Bonus Action, and recharges on a 4
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "1,0", initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: dog, template: blink-dog, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: dog, intent: {intent_type: use_feature, feature_id: teleport, target_zone_id: "9,0"}, refused: out_of_range}
    - {actor_id: dog, intent: {intent_type: use_feature, feature_id: teleport, target_zone_id: "1,0"}, refused: cell_occupied}
    - {actor_id: dog, intent: {intent_type: attack, weapon_id: bite, target_id: ann}, dice: {d20: [2]}}
    - actor_id: dog
      intent: {intent_type: use_feature, feature_id: teleport, target_zone_id: "8,0", end_turn: true}
      expect: {dog: {zone_id: "8,0", resources: {teleport: 0}}}
      no_events: [{type: reacted}]
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d6: [4]}, expect: {dog: {resources: {teleport: 1}}}}

- name: a Bugbear Stalker grabs from 10 feet, has Advantage on its catch, and drags it at full speed
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "12,0", initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: bug, template: bugbear-stalker, zone_id: "10,0", initiative: 20}]
  steps:
    - {actor_id: bug, intent: {intent_type: attack, weapon_id: morningstar, target_id: ann}, dice: {d20: [4]}}
    - actor_id: bug
      intent: {intent_type: use_feature, feature_id: quick-grapple, target_id: ann}
      dice: {d20: [13]}
      expect: {ann: {conditions: []}}
    - {rewind: 1}
    - actor_id: bug
      intent: {intent_type: use_feature, feature_id: quick-grapple, target_id: ann}
      dice: {d20: [12]}
      expect: {ann: {conditions: [grappled]}}
    - {actor_id: bug, intent: {intent_type: attack, weapon_id: morningstar, target_id: ann}, dice: {d20: [4, 5], d8: [1, 1]}, expect: {ann: {hp: 95}}}
    - actor_id: bug
      intent: {intent_type: move, target_zone_id: "4,0"}
      events: [{moved: {actor_id: ann, manner: dragged}}]
      expect: {ann: {conditions: [grappled]}}
    - {actor_id: bug, intent: {intent_type: dismiss, effect: 1}, expect: {ann: {conditions: []}}}

- name: a Centaur Trooper tramples each Medium creature in its way once, and provokes nothing
  start:
    grid_scene: {width: 20, height: 2}
    party:
      - {id: ann, zone_id: "3,0", initiative: 5, srd: {hp_max: 100}}
      - {id: bob, zone_id: "5,1", initiative: 4, srd: {hp_max: 100}}
      - {id: big, zone_id: "10,0", initiative: 3, srd: {hp_max: 100, size: large}}
    encounter: [{id: it, template: centaur-trooper, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: trampling-charge, target_zone_id: "4,0"}, refused: cell_occupied}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: trampling-charge, target_zone_id: "12,0"}, refused: no_path}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: trampling-charge, target_zone_id: "7,0"}
      dice: {d20: [13, 14], d6: [2]}
      no_events: [{type: reacted}]
      expect: {ann: {hp: 94, conditions: [prone]}, bob: {hp: 100, conditions: []}, it: {zone_id: "7,0"}}

- name: a Hobgoblin Captain's aura favours itself and allies within 10 feet, until it is Incapacitated
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "2,1", initiative: 1, srd: {hp_max: 100}}]
    encounter:
      - {id: chief, template: hobgoblin-captain, zone_id: "1,1", initiative: 20}
      - {id: near, template: bandit, zone_id: "3,1", initiative: 19}
      - {id: far, template: bandit, zone_id: "4,5", initiative: 18}
  steps:
    - {actor_id: chief, intent: {intent_type: attack, weapon_id: greatsword, target_id: ann, end_turn: true}, dice: {d20: [2, 3]}}
    - actor_id: near
      intent: {intent_type: attack, weapon_id: scimitar, target_id: ann, end_turn: true}
      dice: {d20: [2, 3]}
      events: [{attack_rolled: {roll: {advantage: [hobgoblin-captain-aura-of-authority]}}}]
    - {actor_id: far, intent: {intent_type: attack, weapon_id: light-crossbow, target_id: ann, end_turn: true}, dice: {d20: [2]}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: near}, dice: {d20: [2]}}
    - {rewind: 3}
    - {actor_id: ann, intent: &shove {intent_type: shove, target_id: near}, dice: {d20: [2, 9]}, expect: {near: {conditions: []}}}
    - {rewind: 3}
    - {gm: [{add_condition: {target_id: chief, condition: stunned}}]}
    - {actor_id: ann, intent: *shove, dice: {d20: [2]}, expect: {near: {conditions: [prone]}}}

- name: a Satyr's hooves push, and its mockery hurts only on a failure
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "1,0", initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: it, template: satyr, zone_id: "0,0", initiative: 20}]
  steps:
    - actor_id: it
      intent: {intent_type: attack, weapon_id: hooves, target_id: ann}
      dice: {d20: [5], d4: [1]}
      expect: {ann: {hp: 96, zone_id: "3,0"}}
    - {rewind: 0}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: mockery, target_id: ann}, dice: {d20: [12]}, expect: {ann: {hp: 100}}}
    - {rewind: 0}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: mockery, target_id: ann}, dice: {d20: [11], d6: [3]}, expect: {ann: {hp: 95}}}

- name: a Sea Hag frightens Humanoids within 30 feet until one passes, and not in disguise
  start: &cove
    grid_scene: {width: 20, height: 10}
    party:
      - {id: ann, zone_id: "6,0", initiative: 9, hp: 21, srd: {hp_max: 100}}
      - {id: far, zone_id: "7,3", initiative: 8, srd: {hp_max: 100}}
      - {id: elf, zone_id: "1,1", initiative: 7, srd: {creature_type: fey}}
    encounter: [{id: hag, template: sea-hag, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: hag, intent: {intent_type: pass}, dice: {d20: [10]}, expect: {ann: {conditions: [frightened]}}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: far, intent: {intent_type: pass}}
    - {actor_id: elf, intent: {intent_type: pass}, expect: {ann: {conditions: [frightened]}}}
    - {actor_id: hag, intent: {intent_type: pass}, dice: {d20: [11]}, expect: {ann: {conditions: []}}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: far, intent: {intent_type: pass}}
    - {actor_id: elf, intent: {intent_type: pass}}
    - {actor_id: hag, intent: {intent_type: pass}, expect: {ann: {conditions: []}}}
    - {rewind: 0}
    - actor_id: hag
      intent: {intent_type: use_feature, feature_id: illusory-appearance, end_turn: true}
      events: [{spell_cast: {id: disguise-self}}]
      expect: {ann: {conditions: []}}

- name: a Death Glare drops the Frightened who have 20 HP or fewer, and hurts the rest
  start: *cove
  steps:
    - {actor_id: hag, intent: {intent_type: use_feature, feature_id: death-glare, target_id: ann}, refused: invalid_target}
    - {gm: [{add_condition: {target_id: ann, condition: frightened}}]}
    - {actor_id: hag, intent: {intent_type: use_feature, feature_id: death-glare, target_id: ann}, dice: {d20: [11]}, expect: {ann: {hp: 21}}}
    - {rewind: 2}
    - actor_id: hag
      intent: {intent_type: use_feature, feature_id: death-glare, target_id: ann}
      dice: {d20: [10], d8: [1, 2, 3]}
      expect: {ann: {hp: 15}}
    - {rewind: 2}
    - {gm: [{damage: {target_id: ann, amount: 1}}]}
    - actor_id: hag
      intent: {intent_type: use_feature, feature_id: death-glare, target_id: ann}
      dice: {d20: [10]}
      expect: {ann: {hp: 0, dead: false, conditions: [frightened, prone, unconscious]}}

- name: a Sprite's arrow charms, and Heart Sight needs no roll against the Undead
  start:
    party: [{id: ann, initiative: 5, srd: {hp_max: 100}}, {id: bones, template: skeleton, initiative: 4}]
    encounter: [{id: it, template: sprite, initiative: 20}]
  steps:
    - actor_id: it
      intent: {intent_type: attack, weapon_id: enchanting-bow, target_id: ann}
      dice: {d20: [4, 4]}
      expect: {ann: {hp: 99, conditions: [charmed]}}
    - {rewind: 0}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: heart-sight, target_id: bones}
      events: &read [{type: ruling_requested}]
    - {rewind: 0}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: heart-sight, target_id: ann}, dice: {d20: [9]}, events: *read}
    - {rewind: 0}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: heart-sight, target_id: ann}, dice: {d20: [10]}, no_events: *read}

- name: a Worg's bite gives Advantage to the next attack on its target, and to no more
  start:
    party: [{id: ann, initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: worg, template: worg, initiative: 20}, {id: foe, template: scout, initiative: 19}]
  steps:
    - actor_id: worg
      intent: {intent_type: attack, weapon_id: bite, target_id: ann, end_turn: true}
      dice: {d20: [5], d8: [1]}
      expect: {ann: {hp: 96}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: shortsword, target_id: ann}, dice: {d20: [2, 3]}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: shortsword, target_id: ann}, dice: {d20: [2]}}
    - {rewind: 1}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: pass}, view: {effects: []}}

- name: a Dryad attacks once and casts Charm Monster, and its Tree Stride asks the GM
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "2,0", initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: it, template: dryad, zone_id: "0,0", initiative: 20}]
  steps:
    - {actor_id: it, intent: {intent_type: attack, weapon_id: vine-lash, target_id: ann}, dice: {d20: [4], d8: [1]}, expect: {ann: {hp: 95}}}
    - {actor_id: it, intent: {intent_type: attack, weapon_id: thorn-burst, target_id: ann}, refused: no_action_left}
    - {actor_id: it, intent: {intent_type: cast_spell, spell_id: entangle, target_id: ann}, refused: no_action_left}
    - {actor_id: it, intent: {intent_type: cast_spell, spell_id: charm-monster, target_id: ann}, preview: {}}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: tree-stride, target_zone_id: "12,5"}
      expect: {it: {zone_id: "12,5"}}
      events: [{ruling_requested: {ruling: {kind: unenforced}}}]

- name: a Dryad's Charm Monster ends when it casts the spell again
  start:
    party: [{id: ann, initiative: 5}, {id: bob, initiative: 4}]
    encounter: [{id: it, template: dryad, initiative: 20}]
  steps:
    - {actor_id: it, intent: &charm {intent_type: cast_spell, spell_id: charm-monster, target_id: ann, end_turn: true}, dice: {d20: [13, 13]}, expect: {ann: {conditions: [charmed]}}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: bob, intent: {intent_type: pass}}
    - {actor_id: it, intent: {<<: *charm, target_id: bob}, dice: {d20: [13, 13]}, expect: {ann: {conditions: []}, bob: {conditions: [charmed]}}}
