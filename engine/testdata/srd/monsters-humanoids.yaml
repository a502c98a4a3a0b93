- name: Parry is used on a melee hit that it can turn, and lasts for that attack
  start:
    party: [{id: ann, initiative: 20, srd: {equipment: [dagger], features: [three-extra-attacks]}}]
    encounter: [{id: foe, template: knight, initiative: 10}]
  steps:
    - actor_id: ann
      intent: {intent_type: attack, weapon_id: dagger, target_id: foe}
      dice: {d20: [18], d4: [1]}
      expect: {foe: {hp: 51, reaction_used: false}}
    - actor_id: ann
      intent: {intent_type: attack, weapon_id: dagger, target_id: foe}
      dice: {d20: [17]}
      events: [{attack_averted: {target_number: 20}}]
      expect: {foe: {hp: 51, ac: 18, reaction_used: true}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: dagger, target_id: foe}, dice: {d20: [16], d4: [1]}, expect: {foe: {hp: 50}}}

- name: Parry is no use against an arrow
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {equipment: [shortbow]}}]
    encounter: [{id: foe, template: knight, zone_id: "5,0", initiative: 10}]
  steps:
    - actor_id: ann
      intent: {intent_type: attack, weapon_id: shortbow, target_id: foe}
      dice: {d20: [16], d6: [1]}
      expect: {foe: {hp: 51, reaction_used: false}}

- name: a Pirate Captain's Riposte strikes back, if the attacker is in reach
  start:
    grid_scene: {width: 20, height: 10}
    party:
      - {id: ann, zone_id: "1,0", initiative: 20, srd: {hp_max: 100, equipment: [dagger]}}
      - {id: bob, zone_id: "0,2", initiative: 19, srd: {equipment: [glaive]}}
    encounter: [{id: foe, template: pirate-captain, zone_id: "0,0", initiative: 10}]
  steps:
    - actor_id: ann
      intent: {intent_type: attack, weapon_id: dagger, target_id: foe}
      dice: {d20: [17, 3], d8: [1, 2]}
      expect: {foe: {hp: 84, ac: 17}, ann: {hp: 93}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: pass}}
    - actor_id: bob
      intent: {intent_type: attack, weapon_id: glaive, target_id: foe}
      dice: {d20: [17, 17]}
      events: [{type: attack_averted}]
      expect: {foe: {hp: 84}}

- name: a Pirate Captain's rapier gives Advantage on its next attack of the turn, and it charms as a Bonus Action
  start:
    party: [{id: ann, initiative: 5, srd: {hp_max: 100}}]
    encounter: [{id: foe, template: pirate-captain, initiative: 10}]
  steps:
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: rapier, target_id: ann}, dice: {d20: [3], d8: [1, 1]}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: rapier, target_id: ann}, dice: {d20: [1, 2]}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: rapier, target_id: ann}, dice: {d20: [3], d8: [1, 1]}, expect: {ann: {hp: 88}}}
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: captains-charm, target_id: ann, end_turn: true}
      dice: {d20: [13]}
      expect: {ann: {conditions: [charmed]}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: pass}, expect: {ann: {conditions: []}}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: rapier, target_id: ann}, dice: {d20: [2]}}
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: captains-charm, target_id: ann}
      dice: {d20: [14]}
      expect: {ann: {conditions: []}}

- name: a Gladiator bashes in place of one attack, and fells none but the Medium and smaller
  start:
    party: [{id: ann, initiative: 5, srd: {hp_max: 100}}, {id: big, initiative: 4, srd: {hp_max: 100, size: large}}]
    encounter: [{id: foe, template: gladiator, initiative: 10}]
  steps:
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: shield-bash, target_id: big}
      dice: {d20: [14], d4: [1, 2]}
      expect: {big: {hp: 93, conditions: []}}
    - {rewind: 0}
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: shield-bash, target_id: ann}
      dice: {d20: [15]}
      expect: {ann: {hp: 100, conditions: []}}
    - {rewind: 0}
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: shield-bash, target_id: ann}
      dice: {d20: [14], d4: [1, 2]}
      expect: {ann: {hp: 93, conditions: [prone]}}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: shield-bash, target_id: big}, refused: no_action_left}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: spear, target_id: big}, dice: {d20: [2]}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: spear, target_id: big}, dice: {d20: [2]}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: spear, target_id: big}, refused: no_action_left}

- name: a Bloodied Berserker has Advantage on attacks and saves
  start:
    party: [{id: ann, initiative: 20, srd: {hp_max: 100, features: [extra-attack]}}]
    encounter: [{id: foe, template: berserker, initiative: 10, hp: 34}]
  steps:
    - {actor_id: ann, intent: &shove {intent_type: shove, target_id: foe}, dice: {d20: [7]}}
    - {gm: [{damage: {target_id: foe, amount: 1}}]}
    - {actor_id: ann, intent: *shove, dice: {d20: [1, 7]}, expect: {foe: {conditions: []}}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: greataxe, target_id: ann}, dice: {d20: [1, 5], d12: [4]}, expect: {ann: {hp: 93}}}

- name: a Commoner is trained in the skill that is its option
  start:
    party: [{id: ann, initiative: 1}]
    encounter:
      - {id: smith, template: commoner, option: athletics, initiative: 10, conditions: [grappled]}
      - {id: clerk, template: commoner, option: history, initiative: 9, conditions: [grappled]}
  steps:
    - actor_id: smith
      intent: &wrench {intent_type: escape_grapple, skill: athletics, end_turn: true}
      dice: {d20: [1, 8]}
      expect: {smith: {conditions: []}}
    - {actor_id: clerk, intent: *wrench, dice: {d20: [8]}, expect: {clerk: {conditions: [grappled]}}}

- name: a Tough Boss's hammer pushes a Large creature 10 feet, and not a Huge one
  start:
    grid_scene: {width: 20, height: 10}
    party:
      - {id: big, zone_id: "6,6", initiative: 5, srd: {hp_max: 100, size: large}}
      - {id: huge, zone_id: "2,3", initiative: 4, srd: {hp_max: 100, size: huge}}
    encounter: [{id: foe, template: tough-boss, zone_id: "5,5", initiative: 10}]
  steps:
    - actor_id: foe
      intent: {intent_type: attack, weapon_id: warhammer, target_id: big}
      dice: {d20: [5], d8: [1, 1]}
      expect: {big: {hp: 95, zone_id: "8,8"}}
    - actor_id: foe
      intent: {intent_type: attack, weapon_id: warhammer, target_id: huge}
      dice: {d20: [5], d8: [1, 1]}
      expect: {huge: {hp: 95, zone_id: "2,3"}}

- name: an Umbral Dagger leaves the one that it drops Stable, Poisoned and Paralyzed
  start:
    party: [{id: ann, initiative: 5, hp: 8, srd: {hp_max: 100}}, {id: bob, initiative: 6, srd: {hp_max: 100}}]
    encounter: [{id: foe, template: vampire-familiar, initiative: 10}]
  steps:
    - actor_id: foe
      intent: {intent_type: attack, weapon_id: umbral-dagger, target_id: ann}
      dice: &stab {d20: [5], d4: [1, 1, 1, 1]}
      expect: {ann: {hp: 1, conditions: []}}
    - actor_id: foe
      intent: {intent_type: attack, weapon_id: umbral-dagger, target_id: ann}
      dice: *stab
      expect: {ann: {hp: 0, death_saves: {stable: true}, conditions: [paralyzed, poisoned, prone, unconscious]}}
    - {gm: [{heal: {target_id: ann, amount: 5}}], expect: {ann: {conditions: [paralyzed, poisoned, prone]}}}
    - {gm: [{remove_condition: {target_id: ann, condition: poisoned}}], expect: {ann: {conditions: [prone]}}}

- name: an Umbral Dagger does not steady one who was already down
  start:
    party: [{id: ann, initiative: 5, hp: 0, srd: {hp_max: 100}}, {id: bob, initiative: 6, srd: {hp_max: 100}}]
    encounter: [{id: foe, template: vampire-familiar, initiative: 10}]
  steps:
    - actor_id: foe
      intent: {intent_type: attack, weapon_id: umbral-dagger, target_id: ann}
      dice: {d20: [5, 5], d4: [1, 1, 1, 1, 1, 1, 1, 1]}
      expect: {ann: {death_saves: {failures: 2, stable: false}, conditions: [prone, unconscious]}}

- name: an Assassin evades half of a Fireball, or all of it
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: mage, template: mage, zone_id: "0,0", initiative: 20}]
    encounter: [{id: a, template: assassin, zone_id: "10,0", initiative: 10}, {id: b, template: assassin, zone_id: "10,2", initiative: 9}]
  steps:
    - actor_id: mage
      intent: {intent_type: cast_spell, spell_id: fireball, target_zone_id: "10,1"}
      dice: {d20: [6, 7], d6: [2, 2, 2, 2, 2, 2, 2, 2, 2]}
      expect: {a: {hp: 88}, b: {hp: 97}}

- name: a Mage's Shield and Counterspell share three uses, and Misty Step has its own
  start:
    grid_scene: {width: 20, height: 10}
    party: [{id: ann, zone_id: "1,0", initiative: 20, srd: {class: wizard, hp_max: 100, spells: [fire-bolt]}}]
    encounter: [{id: foe, template: mage, zone_id: "0,0", initiative: 10}]
  steps:
    - actor_id: ann
      intent: {intent_type: attack, target_id: foe, end_turn: true}
      dice: {d20: [17]}
      events: [{spell_cast: {id: shield}}, {type: attack_averted}]
      expect: {foe: {hp: 81, resources: {protective-magic: 2}}}
    - actor_id: foe
      intent: {intent_type: use_feature, feature_id: misty-step, target_zone_id: "6,0", end_turn: true}
      expect: {foe: {zone_id: "6,0", resources: {misty-step: 2}}}
    - actor_id: ann
      intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}
      dice: {d20: [13]}
      events: [{type: spell_countered}]
      expect: {foe: {resources: {protective-magic: 1}}}

- name: a Priest Acolyte's Divine Aid casts one of its spells, once a day
  start:
    party: [{id: ann, initiative: 1}]
    encounter: [{id: priest, template: priest-acolyte, initiative: 10}, {id: thug, template: tough, initiative: 9, hp: 1}]
  steps:
    - {actor_id: priest, intent: {intent_type: use_feature, feature_id: divine-aid, spell_id: fireball}, refused: unknown_content}
    - actor_id: priest
      intent: &aid {intent_type: use_feature, feature_id: divine-aid, spell_id: healing-word, target_id: thug, end_turn: true}
      dice: {d4: [1, 2]}
      expect: {thug: {hp: 6}}
    - {actor_id: thug, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: priest, intent: *aid, refused: no_resource_left}
