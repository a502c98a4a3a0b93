# The foe has AC 10, +2 to hit and no bonus to saves.

- name: a dragonborn breathes a cone or a line in place of an attack, and resists its type
  proves: [draconic-ancestry, breath-weapon, breath-weapon-line]
  defs:
    - &foe {id: foe, zone_id: "1,0", initiative: 10, srd: {hp_max: 100, equipment: [mace]}}
    - &wait {actor_id: ann, intent: {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
    - &punch {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}
    - &mace {intent_type: attack, target_id: ann, weapon_id: mace}
  start:
    grid_scene: &field {width: 12, height: 4}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {class: fighter, level: 5, hp_max: 40, species: dragonborn, abilities: {con: 14}, features: ["draconic-ancestry:cold"]}}]
    encounter: [*foe, {id: far, zone_id: "6,0", initiative: 5, srd: {hp_max: 100, resistances: [fire]}}]
  steps:
    - actor_id: ann
      intent: {intent_type: use_feature, feature_id: breath-weapon, target_id: foe}
      dice: {d20: [12], d10: [4, 6]}
      events: [{save_rolled: {ability: dex, target_number: 13}}, {damaged: {parts: [{damage_type: cold}]}}]
      expect: {foe: {hp: 90}, far: {hp: 100}, ann: {resources: {breath-weapon: 2}}}
    - actor_id: ann
      intent: &line {intent_type: use_feature, feature_id: breath-weapon-line, target_id: far}
      dice: {d20: [13, 1], d10: [4, 5]}
      expect: {foe: {hp: 86}, far: {hp: 91}, ann: {resources: {breath-weapon: 1}}}
    - {actor_id: ann, intent: *line, refused: no_action_left}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: cold}}, {damage: {target_id: ann, amount: 10, damage_type: fire}}], expect: {ann: {hp: 25}}}

- name: Draconic Flight flies at its Speed, until it is Incapacitated
  proves: [draconic-flight]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "5,0", initiative: 20, srd: {level: 5, species: dragonborn}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: &up {intent_type: move, target_zone_id: "5,0,10"}, refused: true}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: draconic-flight}, expect: {ann: {resources: {draconic-flight: 0}}}}
    - {actor_id: ann, intent: *up, view: {budget: {movement: 20, bonus_actions: 0}}}
    - {gm: [{add_condition: {target_id: ann, condition: incapacitated}}], dice: {d6: [3]}, expect: {ann: {altitude: 0}}, view: {effects: []}}

- name: a dwarf is tougher, and shrugs off poison
  proves: [dwarven-resilience, dwarven-toughness]
  start:
    party: [{id: ann, initiative: 20, srd: {class: fighter, level: 3, species: dwarf}}]
    encounter: [{id: foe, initiative: 10, srd: {class: rogue, level: 5, equipment: [dagger, poisoners-kit]}}, {id: pal, initiative: 5, srd: {}}]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 9, damage_type: poison}}], expect: {ann: {hp_max: 25, hp: 21}}}
    - *wait
    - actor_id: foe
      intent: {intent_type: attack, target_id: ann, weapon_id: dagger, with: [cunning-strike-poison], end_turn: true}
      dice: {d20: [15, 2, 3], d4: [1], d6: [1, 1]}
      expect: {ann: {conditions: [poisoned]}}
    - {actor_id: pal, intent: {intent_type: pass}}
    - {<<: *wait, dice: {d20: [2, 18]}, expect: {ann: {conditions: []}}}

- name: Stonecunning feels a hidden creature within 60 feet
  proves: [stonecunning]
  start:
    grid_scene: {width: 14, height: 2, heavily_obscured_cells: ["12,0"]}
    party: [{id: ann, zone_id: "0,0", initiative: 5, srd: {species: dwarf}}]
    encounter: [{<<: *foe, zone_id: "12,0"}]
  steps:
    - {actor_id: foe, intent: {intent_type: hide, end_turn: true}, dice: {d20: [20]}, expect: {foe: {hidden: true}}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: stonecunning, end_turn: true}, expect: {foe: {hidden: false}, ann: {resources: {stonecunning: 1}}}}

- name: an elf has Advantage against a charm, and no magic puts it to sleep
  proves: [fey-ancestry, trance]
  start:
    party: [{id: ann, initiative: 5, srd: {species: elf}}, {id: bob, initiative: 1, srd: {}}]
    encounter: [{id: foe, template: pirate, initiative: 10}, {id: mage, initiative: 8, srd: {spell_slots: [1], spells: [sleep]}}]
  steps:
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: enthralling-panache, target_id: ann, end_turn: true}, dice: {d20: [2, 18]}, expect: {ann: {conditions: []}}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: sleep, target_ids: [ann, bob]}, dice: {d20: [2]}, expect: {ann: {conditions: []}, bob: {conditions: [incapacitated]}}}

- name: the elven lineages give their spells by level, free once
  proves: [elven-lineage, drow, high-elf, wood-elf]
  start:
    grid_scene: {width: 30, height: 4, light: dark}
    party:
      - {id: ann, zone_id: "0,0", initiative: 20, srd: {level: 3, species: elf, abilities: {dex: 14}, features: ["drow:cha"], equipment: [longbow]}}
      - {id: bob, zone_id: "0,1", initiative: 15, srd: {level: 5, species: elf, abilities: {dex: 14}, features: ["high-elf:int,light"], equipment: [longbow]}}
      - {id: cat, zone_id: "0,2", initiative: 12, srd: {level: 5, species: elf, features: [wood-elf]}}
    encounter: [{<<: *foe, zone_id: "24,0", srd: {senses: {darkvision: 150}}}]
  steps:
    - actor_id: ann
      intent: &shoot {intent_type: attack, target_id: foe, end_turn: true}
      dice: {d20: [2]}
      expect:
        ann: {spell_ids: [dancing-lights, faerie-fire], resources: {faerie-fire: 1}}
        cat: {speed: 35, spell_ids: [druidcraft, longstrider, pass-without-trace], resources: {longstrider: 1, pass-without-trace: 1}}
    - {actor_id: bob, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "2,1"}, expect: {bob: {zone_id: "2,1", resources: {misty-step: 0, detect-magic: 1}}}}
    - {actor_id: bob, intent: *shoot, dice: {d20: [2, 2]}}

- name: a gnome has Advantage on mental saves, and its lineage's spells
  proves: [gnomish-cunning, gnomish-lineage, forest-gnome, rock-gnome]
  start:
    party:
      - {id: ann, initiative: 20, srd: {level: 5, species: gnome, features: [forest-gnome]}}
      - {id: bob, initiative: 15, srd: {species: gnome, features: [rock-gnome]}}
    encounter: &foes [{id: foe, initiative: 10, srd: {hp_max: 100, equipment: [mace]}}]
  steps:
    - {gm: [{call_check: {target_id: ann, check: {ability: wis, save: true}}}], dice: {d20: [2, 15]}, events: [{save_rolled: {roll: {total: 15}}}]}
    - {gm: [{call_check: {target_id: ann, check: {ability: con, save: true}}}], dice: {d20: [2]}}
  expect:
    ann: {spell_ids: [minor-illusion, speak-with-animals], resources: {speak-with-animals: 3}}
    bob: {spell_ids: [mending, prestidigitation]}

- name: Cloud's Jaunt teleports 30 feet, and Large Form grows and hastens
  proves: [giant-ancestry, clouds-jaunt, large-form]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {level: 5, species: goliath, features: [clouds-jaunt]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: clouds-jaunt, target_zone_id: "7,0"}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: clouds-jaunt, target_zone_id: "6,0", end_turn: true}, expect: {ann: {zone_id: "6,0", resources: {clouds-jaunt: 2}}}}
    - *foeWaits
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: large-form}, expect: {ann: {squares: 2, speed: 45}}}
    - {gm: [{call_check: {target_id: ann, check: {skill: athletics}}}], dice: {d20: [2, 15]}, events: [{check_rolled: {roll: {total: 15}}}]}
    - {actor_id: ann, intent: {intent_type: dismiss, effect: 1}, expect: {ann: {speed: 35}}}

- name: the fire, frost and hill ancestries add to a hit
  proves: [fires-burn, frosts-chill, hills-tumble]
  start:
    party:
      - {id: ann, initiative: 20, srd: {species: goliath, features: [fires-burn]}}
      - {id: bob, initiative: 18, srd: {species: goliath, features: [frosts-chill]}}
      - {id: cat, initiative: 15, srd: {species: goliath, features: [hills-tumble]}}
    encounter: *foes
  steps:
    - {actor_id: ann, intent: &last {<<: *punch, end_turn: true}, dice: {d20: [15], d10: [7]}, expect: {foe: {hp: 92}, ann: {resources: {fires-burn: 1}}}}
    - {actor_id: bob, intent: *last, dice: {d20: [15], d6: [4]}, expect: {foe: {hp: 87, speed: 20}}}
    - {actor_id: cat, intent: *last, dice: {d20: [15]}, expect: {foe: {conditions: [prone]}}}
    - *foeWaits
    - {actor_id: ann, intent: *last, dice: {d20: [2, 2]}, expect: {foe: {speed: 30}, ann: {resources: {fires-burn: 1}}}}

- name: the stone and storm ancestries answer damage
  proves: [stones-endurance, storms-thunder]
  start:
    party:
      - {id: ann, initiative: 5, srd: {hp_max: 20, abilities: {con: 14}, species: goliath, features: [stones-endurance]}}
      - {id: bob, initiative: 3, srd: {hp_max: 20, species: goliath, features: [storms-thunder]}}
    encounter: *foes
  steps:
    - {actor_id: foe, intent: *mace, dice: {d20: [15], d6: [6], d12: [3]}, expect: {ann: {hp: 19, reaction_used: true}}}
    - {rewind: 0}
    - {actor_id: foe, intent: {<<: *mace, target_id: bob}, dice: {d20: [15], d6: [6], d8: [5]}, expect: {bob: {hp: 14, resources: {storms-thunder: 1}}, foe: {hp: 95}}}

- name: Powerful Build has Advantage to escape a grapple
  proves: [powerful-build]
  start:
    party: [{id: ann, initiative: 5, srd: {species: goliath}}]
    encounter: *foes
  steps:
    - {actor_id: foe, intent: {intent_type: grapple, target_id: ann, end_turn: true}, dice: {d20: [2]}, expect: {ann: {conditions: [grappled]}}}
    - {actor_id: ann, intent: {intent_type: escape_grapple}, dice: {d20: [2, 10]}, expect: {ann: {conditions: []}}}

- name: a halfling throws a 1 again, and has Advantage against fear
  proves: [luck, brave]
  start:
    party: [{id: ann, initiative: 20, srd: {species: halfling}}]
    encounter: [{id: foe, initiative: 10, srd: {hp_max: 100, features: [intimidating-presence]}}]
  steps:
    - {actor_id: ann, intent: *last, dice: {d20: [1, 15]}, expect: {foe: {hp: 99}}}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: intimidating-presence}, dice: {d20: [2, 15]}, expect: {ann: {conditions: []}}}

- name: a halfling slips through a larger enemy, and hides behind a larger ally
  proves: [halfling-nimbleness, naturally-stealthy]
  start:
    grid_scene: {width: 8, height: 1}
    party:
      - {id: ann, zone_id: "0,0", initiative: 20, srd: {species: halfling}}
      - {id: bob, zone_id: "1,0", initiative: 5, srd: {}}
    encounter: [{<<: *foe, zone_id: "3,0"}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [18]}, expect: {ann: {hidden: true}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,0"}, refused: true}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,0"}, expect: {ann: {zone_id: "4,0"}}}
    - {actor_id: ann, intent: {intent_type: hide}, refused: not_allowed}

- name: Heroic Inspiration throws one d20 again, and a human regains it with a Long Rest
  proves: [resourceful, heroic-inspiration]
  start:
    party: [{id: ann, initiative: 20, srd: {species: human}}]
    encounter: *foes
  steps:
    - {actor_id: ann, intent: *punch, dice: {d20: [2]}, expect: {ann: {resources: {heroic-inspiration: 1}}}}
    - {rewind: 0}
    - {gm: [{add_condition: {target_id: ann, condition: poisoned}}]}
    - actor_id: ann
      intent: {<<: *punch, with: [heroic-inspiration]}
      dice: {d20: [2, 12, 19]}
      events: [{attack_rolled: {hit: false}}, {attack_rolled: {hit: true, roll: {total: 14}}}]
      expect: {ann: {resources: {heroic-inspiration: 0}}}
    - {end: true}
    - {short_rest: {}, party: {ann: {resources: {heroic-inspiration: 0}}}}
    - {long_rest: {}, party: {ann: {resources: {heroic-inspiration: 1}}}}

- name: an orc rushes for Temporary HP, and stays up once
  proves: [adrenaline-rush, relentless-endurance]
  start:
    party: [{id: ann, initiative: 20, srd: {level: 5, hp_max: 20, species: orc}}, {id: bob, initiative: 5, srd: {}}]
    encounter: *foes
  steps:
    - {actor_id: ann, intent: {intent_type: dash, feature_id: adrenaline-rush}, view: {budget: {movement: 60, actions: 1, bonus_actions: 0}}, expect: {ann: {temp_hp: 3, resources: {adrenaline-rush: 2}}}}
    - {gm: [{damage: {target_id: ann, amount: 25}}], expect: {ann: {hp: 1, conditions: []}}}
    - {gm: [{damage: {target_id: ann, amount: 5}}], expect: {ann: {hp: 0}}}
    - {rewind: 0}
    - {gm: [{damage: {target_id: ann, amount: 40}}], expect: {ann: {dead: true}}}

- name: each fiendish legacy resists a type and gives its spells
  proves: [fiendish-legacy, abyssal-legacy, chthonic-legacy, infernal-legacy, otherworldly-presence]
  start:
    party:
      - {id: ann, initiative: 20, srd: {level: 5, hp_max: 20, abilities: {int: 18, cha: 14}, species: tiefling, features: ["infernal-legacy:cha"]}}
      - {id: bob, initiative: 5, srd: {level: 3, hp_max: 20, species: tiefling, features: [abyssal-legacy]}}
      - {id: cat, initiative: 3, srd: {level: 5, hp_max: 20, species: tiefling, features: [chthonic-legacy]}}
    encounter: *foes
  steps:
    - gm:
        - damage: {target_id: ann, amount: 8, damage_type: fire}
        - damage: {target_id: bob, amount: 8, damage_type: poison}
        - damage: {target_id: cat, amount: 8, damage_type: necrotic}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [2, 2]}, events: [{attack_rolled: {roll: {total: 7}}}]}
  expect:
    ann: {hp: 16, spell_ids: [fire-bolt, hellish-rebuke, darkness, thaumaturgy], resources: {hellish-rebuke: 1, darkness: 1}}
    bob: {hp: 16, spell_ids: [poison-spray, ray-of-sickness, thaumaturgy]}
    cat: {hp: 16, spell_ids: [chill-touch, false-life, ray-of-enfeeblement, thaumaturgy]}
