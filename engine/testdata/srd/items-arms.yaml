# Ann has 50 of 100 HP and the foe 100. Both have AC 10, +0 in everything, +2 to hit and a spell save DC of 12, unless they are given more.

- name: the two with no item
  start:
    grid_scene: &hall {width: 20, height: 8}
    party: [&ann {id: ann, zone_id: "1,2", initiative: 20, hp: 50, srd: &hero {hp_max: 100, spell_save_dc: 12, spells: [fire-bolt, sacred-flame]}}]
    encounter:
      - &foe
        id: foe
        zone_id: "2,2"
        initiative: 10
        srd: &rival {hp_max: 100, spell_save_dc: 12, equipment: [mace, shortbow], spell_slots: [4, 4], spells: [fire-bolt, sacred-flame, hold-person, magic-missile, ray-of-sickness, hunters-mark, blindness-deafness, invisibility]}
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, dice: {d20: [8]}, expect: {foe: {hp: 99}, ann: {ac: 10, speed: 30}}}

- name: "longsword-plus-1: helps its own attacks alone"
  proves: [plus-1]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-plus-1]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-plus-1}, dice: {d20: [7], d8: [4]}, expect: {foe: {hp: 95}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [7]}, expect: {foe: {hp: 100}}}

- name: "longsword-plus-2: helps its own attacks alone"
  proves: [plus-2]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-plus-2]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-plus-2}, dice: {d20: [6], d8: [4]}, expect: {foe: {hp: 94}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [7]}, expect: {foe: {hp: 100}}}

- name: "longsword-plus-3: helps its own attacks alone"
  proves: [plus-3]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-plus-3]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-plus-3}, dice: {d20: [5], d8: [4]}, expect: {foe: {hp: 93}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [7]}, expect: {foe: {hp: 100}}}

- name: "dagger-plus-1: counts when thrown"
  proves: [plus-1]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [dagger-plus-1]}}]
    encounter: [{<<: *foe, zone_id: "4,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dagger-plus-1}, dice: {d20: [7], d4: [2]}, expect: {foe: {hp: 97}}}

- name: "arrows-plus-2: the last piece counts, and is spent"
  proves: [plus-2]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-plus-2, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-plus-2, end_turn: true}, dice: {d20: [6], d6: [2]}, expect: {foe: {hp: 96}}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-plus-2}, refused: true}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow}, dice: {d20: [7]}, expect: {foe: {hp: 96}}}

- name: "arrows-aberration-slaying: 6d10 more, DC 17"
  proves: [aberration-slaying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-aberration-slaying, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival, creature_type: aberration}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-aberration-slaying}, dice: {d20: [8, 16], d6: [2], d10: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 86}}}

- name: "arrows-beast-slaying: 6d10 more, DC 17"
  proves: [beast-slaying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-beast-slaying, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival, creature_type: beast}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-beast-slaying}, dice: {d20: [8, 16], d6: [2], d10: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 86}}}

- name: "arrows-celestial-slaying: 6d10 more, DC 17"
  proves: [celestial-slaying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-celestial-slaying, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival, creature_type: celestial}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-celestial-slaying}, dice: {d20: [8, 16], d6: [2], d10: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 86}}}

- name: "arrows-construct-slaying: 6d10 more, DC 17"
  proves: [construct-slaying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-construct-slaying, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival, creature_type: construct}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-construct-slaying}, dice: {d20: [8, 16], d6: [2], d10: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 86}}}

- name: "arrows-dragon-slaying: 6d10 more, DC 17"
  proves: [dragon-slaying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-dragon-slaying, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival, creature_type: dragon}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-dragon-slaying}, dice: {d20: [8, 16], d6: [2], d10: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 86}}}

- name: "arrows-elemental-slaying: 6d10 more, DC 17"
  proves: [elemental-slaying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-elemental-slaying, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival, creature_type: elemental}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-elemental-slaying}, dice: {d20: [8, 16], d6: [2], d10: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 86}}}

- name: "arrows-humanoid-slaying: 6d10 more, DC 17"
  proves: [humanoid-slaying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-humanoid-slaying, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival, creature_type: humanoid}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-humanoid-slaying}, dice: {d20: [8, 16], d6: [2], d10: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 86}}}

- name: "arrows-fey-slaying: 6d10 more, DC 17"
  proves: [fey-slaying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-fey-slaying, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival, creature_type: fey}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-fey-slaying}, dice: {d20: [8, 16], d6: [2], d10: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 86}}}

- name: "arrows-fiend-slaying: 6d10 more, DC 17"
  proves: [fiend-slaying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-fiend-slaying, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival, creature_type: fiend}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-fiend-slaying}, dice: {d20: [8, 16], d6: [2], d10: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 86}}}

- name: "arrows-giant-slaying: 6d10 more, DC 17"
  proves: [giant-slaying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-giant-slaying, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival, creature_type: giant}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-giant-slaying}, dice: {d20: [8, 16], d6: [2], d10: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 86}}}

- name: "arrows-monstrosity-slaying: 6d10 more, DC 17"
  proves: [monstrosity-slaying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-monstrosity-slaying, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival, creature_type: monstrosity}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-monstrosity-slaying}, dice: {d20: [8, 16], d6: [2], d10: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 86}}}

- name: "arrows-ooze-slaying: 6d10 more, DC 17"
  proves: [ooze-slaying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-ooze-slaying, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival, creature_type: ooze}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-ooze-slaying}, dice: {d20: [8, 16], d6: [2], d10: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 86}}}

- name: "arrows-plant-slaying: 6d10 more, DC 17"
  proves: [plant-slaying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-plant-slaying, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival, creature_type: plant}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-plant-slaying}, dice: {d20: [8, 16], d6: [2], d10: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 86}}}

- name: "arrows-undead-slaying: 6d10 more, DC 17"
  proves: [undead-slaying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows-undead-slaying, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival, creature_type: undead}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow, item_id: arrows-undead-slaying}, dice: {d20: [8, 16], d6: [2], d10: [2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 86}}}

- name: "dagger-of-venom: one poisoned hit"
  proves: [dagger-of-venom]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [dagger-of-venom]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: dagger-of-venom}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dagger-of-venom, end_turn: true}, dice: {d20: [7, 14], d4: [2], d10: [3, 4]}, expect: {foe: {hp: 90, conditions: [poisoned]}}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: dagger-of-venom}, refused: true}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dagger-of-venom}, dice: {d20: [7], d4: [2]}, expect: {foe: {hp: 87}}}

- name: "longsword-dragon-slayer: 3d6 on a Dragon"
  proves: [dragon-slayer]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-dragon-slayer]}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival, creature_type: dragon}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-dragon-slayer}, dice: {d20: [7], d8: [4], d6: [1, 2, 3]}, expect: {foe: {hp: 89}}}

- name: "dwarven-thrower: thrown at a Giant, and back"
  proves: [dwarven-thrower]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [dwarven-thrower]}}]
    encounter: [{<<: *foe, zone_id: "4,2", srd: {<<: *rival, creature_type: giant}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dwarven-thrower}, dice: {d20: [5], d8: [1, 2, 3]}, expect: {foe: {hp: 91}, ann: {held: [dwarven-thrower]}}}

- name: "longsword-flame-tongue: 2d6 while ablaze"
  proves: [flame-tongue]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-flame-tongue]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-flame-tongue}, dice: {d20: [8], d8: [4]}, expect: {foe: {hp: 96}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: longsword-flame-tongue}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-flame-tongue}, dice: {d20: [8], d8: [4], d6: [1, 2]}, expect: {foe: {hp: 93}}}

- name: "longsword-frost-brand: 1d6 Cold, and resists Fire"
  proves: [frost-brand]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-frost-brand]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-frost-brand}, dice: {d20: [8], d8: [4], d6: [2]}, expect: {foe: {hp: 94}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: fire}}], expect: {ann: {hp: 45}}}

- name: "longsword-giant-slayer: 2d6 and Prone"
  proves: [giant-slayer]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-giant-slayer]}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival, creature_type: giant}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-giant-slayer}, dice: {d20: [7, 14], d8: [4], d6: [1, 2]}, expect: {foe: {hp: 92, conditions: [prone]}}}

- name: "longsword-holy-avenger: 2d10 on a Fiend, and guards against magic"
  proves: [holy-avenger]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-holy-avenger]}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival, creature_type: fiend}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-holy-avenger}, dice: {d20: [5], d8: [4], d10: [1, 2]}, expect: {foe: {hp: 90}}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: ann}, dice: {d20: [1, 12]}, expect: {ann: {hp: 50}}}

- name: "javelin-of-lightning: a Line of 4d6"
  proves: [javelin-of-lightning]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [javelin-of-lightning]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: javelin-of-lightning, target_zone_id: "6,2"}, dice: {d20: [13], d6: [2, 2, 2, 2]}, expect: {foe: {hp: 96}, ann: {resources: {javelin-of-lightning-charges: 0}}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: javelin-of-lightning, damage_type: lightning}, dice: {d20: [8], d6: [3]}, events: [{damaged: {parts: [{damage_type: lightning, amount: 3}]}}]}

- name: "mace-of-disruption: destroys or frightens at 25 HP"
  proves: [mace-of-disruption]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [mace-of-disruption]}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival, creature_type: undead}, hp: 31}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace-of-disruption}, dice: {d20: [8, 14], d6: [1, 2, 3]}, expect: {foe: {dead: true}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace-of-disruption}, dice: {d20: [8, 15], d6: [1, 2, 3]}, expect: {foe: {hp: 25, conditions: [frightened]}}}

- name: "mace-of-smiting: +3 on a Construct, and 14 on a 20"
  proves: [mace-of-smiting]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [mace-of-smiting]}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival, creature_type: construct}, hp: 40}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace-of-smiting}, dice: {d20: [5], d6: [1]}, expect: {foe: {hp: 36}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace-of-smiting}, dice: {d20: [20], d6: [1, 1]}, expect: {foe: {dead: true}}}

- name: "mace-of-terror: DC 15 or Frightened"
  proves: [mace-of-terror]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [mace-of-terror]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: mace-of-terror}, dice: {d20: [14]}, expect: {foe: {conditions: [frightened]}, ann: {resources: {mace-of-terror-charges: 2}}}}

- name: "quarterstaff-of-the-acrobat: +2, returns, and deflects"
  proves: [quarterstaff-of-the-acrobat]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [quarterstaff-of-the-acrobat]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: quarterstaff-of-the-acrobat, end_turn: true}, dice: {d20: [6], d6: [1]}, expect: {foe: {hp: 97}, ann: {held: [quarterstaff-of-the-acrobat]}}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: shortbow}, dice: {d20: [12]}, expect: {ann: {hp: 50, ac: 10}}}

- name: "scimitar-of-speed: a Bonus Action attack"
  proves: [scimitar-of-speed]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [scimitar-of-speed]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: scimitar-of-speed}, dice: {d20: [6], d6: [1]}, expect: {foe: {hp: 97}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: scimitar-of-speed, feature_id: scimitar-of-speed-attack}, dice: {d20: [6], d6: [1]}, expect: {foe: {hp: 94}}}

- name: "longsword-sword-of-life-stealing: 15 on a 20"
  proves: [sword-of-life-stealing]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-sword-of-life-stealing]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-sword-of-life-stealing}, dice: {d20: [20], d8: [1, 1]}, expect: {foe: {hp: 83}, ann: {temp_hp: 15}}}

- name: "longsword-sword-of-sharpness: 14 and Exhaustion on a 20"
  proves: [sword-of-sharpness]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-sword-of-sharpness]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-sword-of-sharpness}, dice: {d20: [20], d8: [1, 1]}, expect: {foe: {hp: 84, exhaustion: 1}}}

- name: "longsword-sword-of-wounding: 2d6, and no healing"
  proves: [sword-of-wounding]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-sword-of-wounding]}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival, equipment: [goodberry]}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-sword-of-wounding, end_turn: true}, dice: {d20: [8, 14], d8: [1], d6: [1, 2]}, expect: {foe: {hp: 96}}}
    - {actor_id: foe, intent: {intent_type: use_item, item_id: goodberry}, expect: {foe: {hp: 96}}}

- name: "longsword-vicious: 2d6 more"
  proves: [vicious]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-vicious]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-vicious}, dice: {d20: [8], d8: [4], d6: [1, 2]}, expect: {foe: {hp: 93}}}

- name: "sun-blade: Radiant, with Finesse"
  proves: [sun-blade]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [sun-blade], abilities: {dex: 16}}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: sun-blade}, dice: {d20: [3], d8: [4]}, expect: {foe: {hp: 91}}, events: [{damaged: {parts: [{damage_type: radiant}]}}]}

- name: "shortbow-energy-bow: +1, with no arrow"
  proves: [energy-bow]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [shortbow-energy-bow, arrows]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow-energy-bow}, dice: {d20: [7], d6: [4]}, expect: {foe: {hp: 95}, ann: {items: {arrows: 20}}}}

- name: "battleaxe-berserker-axe: more HP, and no other weapon"
  proves: [berserker-axe]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [battleaxe-berserker-axe, dagger]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: battleaxe-berserker-axe}, dice: {d20: [7], d8: [4]}, expect: {foe: {hp: 95}, ann: {hp_max: 101}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dagger}, dice: {d20: [2, 20]}, expect: {foe: {hp: 100}}}

- name: "longsword-warning: Advantage on Initiative"
  proves: [warning]
  start:
    grid_scene: *hall
    party: [{id: ann, zone_id: "1,2", srd: {<<: *hero, equipment: [longsword-warning]}}]
    encounter: [*foe]
  dice: {d20: [3, 17]}
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {initiative: 17}}}

- name: "sentinel-shield: Advantage on Initiative"
  proves: [sentinel-shield]
  start:
    grid_scene: *hall
    party: [{id: ann, zone_id: "1,2", srd: {<<: *hero, equipment: [sentinel-shield]}}]
    encounter: [*foe]
  dice: {d20: [3, 17]}
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {initiative: 17}}}

- name: "ioun-stone-of-awareness: Advantage on Initiative"
  proves: [ioun-stone-of-awareness]
  start:
    grid_scene: *hall
    party: [{id: ann, zone_id: "1,2", srd: {<<: *hero, equipment: [ioun-stone-of-awareness]}}]
    encounter: [*foe]
  dice: {d20: [3, 17]}
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {initiative: 17}}}

- name: "leather-armor-ac-plus-1: adds to armor"
  proves: [ac-plus-1]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-ac-plus-1]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 12}}}

- name: "leather-armor-ac-plus-2: adds to armor"
  proves: [ac-plus-2]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-ac-plus-2]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 13}}}

- name: "leather-armor-ac-plus-3: adds to armor"
  proves: [ac-plus-3]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-ac-plus-3]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 14}}}

- name: "shield-ac-plus-1: a Shield counts in hand"
  proves: [ac-plus-1]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [shield-ac-plus-1]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 13}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: stow, item_id: shield-ac-plus-1}, expect: {ann: {ac: 10}}}

- name: "leather-armor-acid-resistance: halves it"
  proves: [acid-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-acid-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: acid}}], expect: {ann: {hp: 45}}}

- name: "leather-armor-cold-resistance: halves it"
  proves: [cold-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-cold-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: cold}}], expect: {ann: {hp: 45}}}

- name: "leather-armor-fire-resistance: halves it"
  proves: [fire-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-fire-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: fire}}], expect: {ann: {hp: 45}}}

- name: "leather-armor-force-resistance: halves it"
  proves: [force-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-force-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: force}}], expect: {ann: {hp: 45}}}

- name: "leather-armor-lightning-resistance: halves it"
  proves: [lightning-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-lightning-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: lightning}}], expect: {ann: {hp: 45}}}

- name: "leather-armor-necrotic-resistance: halves it"
  proves: [necrotic-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-necrotic-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: necrotic}}], expect: {ann: {hp: 45}}}

- name: "leather-armor-poison-resistance: halves it"
  proves: [poison-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-poison-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: poison}}], expect: {ann: {hp: 45}}}

- name: "leather-armor-psychic-resistance: halves it"
  proves: [psychic-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-psychic-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: psychic}}], expect: {ann: {hp: 45}}}

- name: "leather-armor-radiant-resistance: halves it"
  proves: [radiant-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-radiant-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: radiant}}], expect: {ann: {hp: 45}}}

- name: "leather-armor-thunder-resistance: halves it"
  proves: [thunder-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-thunder-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: thunder}}], expect: {ann: {hp: 45}}}

- name: "leather-armor-bludgeoning-warding-and-vulnerability: halves one, doubles another"
  proves: [bludgeoning-warding-and-vulnerability]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-bludgeoning-warding-and-vulnerability]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: bludgeoning}}], expect: {ann: {hp: 45}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: piercing}}], expect: {ann: {hp: 25}}}

- name: "leather-armor-piercing-warding-and-vulnerability: halves one, doubles another"
  proves: [piercing-warding-and-vulnerability]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-piercing-warding-and-vulnerability]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: piercing}}], expect: {ann: {hp: 45}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: slashing}}], expect: {ann: {hp: 25}}}

- name: "leather-armor-slashing-warding-and-vulnerability: halves one, doubles another"
  proves: [slashing-warding-and-vulnerability]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-slashing-warding-and-vulnerability]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: slashing}}], expect: {ann: {hp: 45}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: bludgeoning}}], expect: {ann: {hp: 25}}}

- name: "red-dragon-scale-mail: +1, and resists Fire"
  proves: [red-dragon-scale-mail]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [red-dragon-scale-mail]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 15}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: fire}}], expect: {ann: {hp: 45}}}

- name: "breastplate-adamantine: no Critical Hit"
  proves: [adamantine]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [breastplate-adamantine]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, dice: {d20: [20], d6: [3]}, expect: {ann: {hp: 47}}}

- name: "plate-armor-mithral: no burden"
  proves: [mithral]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [plate-armor-mithral]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [15]}, expect: {ann: {ac: 18, speed: 30}}}

- name: "armor-of-invulnerability: Resistance, then Immunity"
  proves: [armor-of-invulnerability]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [armor-of-invulnerability]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: slashing}}], expect: {ann: {hp: 45}}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: armor-of-invulnerability}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: slashing}}], expect: {ann: {hp: 45}}}

- name: "leather-armor-demon-armor: +1 and claws"
  proves: [demon-armor]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor-demon-armor]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [7], d8: [4]}, expect: {foe: {hp: 95}, ann: {ac: 12}}}

- name: "chain-shirt-elven-chain: +1 with no training"
  proves: [elven-chain]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [chain-shirt-elven-chain], class: wizard}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [8]}, expect: {foe: {hp: 99}, ann: {ac: 14}}}

- name: "glamoured-studded-leather: +1"
  proves: [glamoured-studded-leather]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [glamoured-studded-leather]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 13}}}

- name: "plate-armor-ethereal-plate: out of reach, and back"
  proves: [ethereal-plate]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [plate-armor-ethereal-plate]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: plate-armor-ethereal-plate, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, refused: true}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: ethereal-armor-end, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, dice: {d20: [16], d6: [1]}, expect: {ann: {hp: 49}}}

- name: "spellguard-shield: against spells"
  proves: [spellguard-shield]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [spellguard-shield]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: ann}, dice: {d20: [1, 12]}, expect: {ann: {hp: 50}}}
    - {rewind: 1}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: ann}, dice: {d20: [20, 2]}, expect: {ann: {hp: 50}}}
