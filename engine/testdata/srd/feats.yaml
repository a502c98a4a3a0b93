# The foe has AC 10, +2 to hit and no bonus to saves.

- name: Alert adds Proficiency to Initiative, and swaps with an ally
  proves: [alert]
  defs:
    - &wait {actor_id: ann, intent: {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
    - &punch {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}
  start:
    party: [{id: ann, srd: {level: 5, feats: [alert]}}, {id: bob, initiative: 5, srd: {}}, {id: cat, initiative: 3, srd: {}}]
    encounter: &foes [&foe {id: foe, initiative: 10, srd: {hp_max: 100, equipment: [mace]}}]
  dice: {d20: [9]}
  steps:
    - {actor_id: bob, intent: {intent_type: swap_initiative, target_id: cat}, refused: true, expect: {ann: {initiative: 12}}}
    - {actor_id: ann, intent: {intent_type: swap_initiative, target_id: bob}}
    - {actor_id: bob, intent: {intent_type: pass}}
    - *foeWaits
    - *wait

- name: Magic Initiate gives two cantrips and a free casting, with the chosen ability
  proves: [magic-initiate-cleric, magic-initiate-druid, magic-initiate-wizard]
  start:
    party:
      - id: ann
        initiative: 20
        hp: 1
        srd:
          hp_max: 20
          abilities: {int: 18, wis: 14}
          feats: ["magic-initiate-cleric:wis,sacred-flame,guidance,bless", "magic-initiate-druid:wis,druidcraft,mending,cure-wounds", "magic-initiate-wizard:int,fire-bolt,light,shield"]
    encounter: *foes
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: foe}, dice: {d20: [12]}, events: [{save_rolled: {target_number: 12}}]}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [2, 2]}, events: [{attack_rolled: {roll: {total: 8}}}]}
    - {rewind: 0}
    - {actor_id: ann, intent: &cure {intent_type: cast_spell, spell_id: cure-wounds, target_id: ann, end_turn: true}, dice: {d8: [1, 2]}, expect: {ann: {hp: 6}}}
    - *foeWaits
    - {actor_id: ann, intent: *cure, refused: no_resource_left}

- name: Savage Attacker takes the better of two throws, once a turn
  proves: [savage-attacker]
  start:
    party: [{id: ann, initiative: 20, srd: {feats: [savage-attacker], features: [extra-attack], equipment: [greatsword], abilities: {str: 14}}}]
    encounter: *foes
  steps:
    - {actor_id: ann, intent: &sword {intent_type: attack, target_id: foe, weapon_id: greatsword}, dice: {d20: [15], d6: [1, 2, 4, 5]}, expect: {foe: {hp: 89}}}
    - {actor_id: ann, intent: *sword, dice: {d20: [15], d6: [1, 2]}, expect: {foe: {hp: 84}}}

- name: a Grappler grabs as it punches, has Advantage, and drags freely
  proves: [grappler]
  start:
    grid_scene: &field {width: 12, height: 3}
    party: [{id: ann, zone_id: "2,0", initiative: 20, srd: {level: 5, abilities: {str: 14}, feats: [grappler], features: [extra-attack]}}]
    encounter: [{<<: *foe, zone_id: "1,0"}]
  steps:
    - {actor_id: ann, intent: *punch, dice: {d20: [15, 12]}, events: [{save_rolled: {target_number: 13}}], expect: {foe: {hp: 97, conditions: [grappled]}}}
    - {actor_id: ann, intent: *punch, dice: {d20: [2, 15]}, expect: {foe: {hp: 94}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "8,0"}, expect: {foe: {conditions: [grappled]}}, view: {budget: {movement: 0}}}
    - {rewind: 0}
    - {actor_id: ann, intent: *punch, dice: {d20: [15, 13]}, expect: {foe: {conditions: []}}}
    - {actor_id: ann, intent: *punch, dice: {d20: [15]}}

- name: Archery is for Ranged weapons, and Defense for armor
  proves: [archery, defense]
  start:
    grid_scene: *field
    party:
      - {id: ann, zone_id: "0,0", initiative: 20, srd: {feats: [archery, defense], equipment: [shortbow, dagger, leather-armor]}}
      - {id: bob, zone_id: "0,2", initiative: 5, srd: {feats: [defense]}}
    encounter: [{<<: *foe, zone_id: "3,0"}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow}, dice: {d20: [5]}, events: [{attack_rolled: {roll: {total: 9}}}]}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dagger}, dice: {d20: [5]}, events: [{attack_rolled: {roll: {total: 7}}}]}
  expect: {ann: {ac: 12}, bob: {ac: 10}}

- name: Great Weapon Fighting counts a 1 or 2 as 3, in two hands
  proves: [great-weapon-fighting]
  start:
    party: [{id: ann, initiative: 20, srd: {feats: [great-weapon-fighting], equipment: [longsword]}}]
    encounter: *foes
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword, two_handed: true}, dice: {d20: [15], d10: [1]}, expect: {foe: {hp: 97}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword}, dice: {d20: [15], d8: [1]}, expect: {foe: {hp: 99}}}

- name: Two-Weapon Fighting adds the modifier to the extra attack
  proves: [two-weapon-fighting]
  start:
    party: [{id: ann, initiative: 20, srd: {abilities: {dex: 16}, feats: [two-weapon-fighting], equipment: [shortsword, dagger], held: [shortsword, dagger]}}]
    encounter: *foes
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortsword}, dice: {d20: [2]}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dagger}, dice: {d20: [15], d4: [2]}, expect: {foe: {hp: 95}}}

- name: Boon of Combat Prowess turns one miss a round into a hit
  proves: [boon-of-combat-prowess]
  start:
    party: [{id: ann, initiative: 20, srd: {feats: [boon-of-combat-prowess], features: [extra-attack]}}]
    encounter: *foes
  steps:
    - {actor_id: ann, intent: *punch, dice: {d20: [1]}, expect: {foe: {hp: 99}}}
    - {actor_id: ann, intent: *punch, dice: {d20: [2]}, expect: {foe: {hp: 99}}}
    - *wait
    - *foeWaits
    - {actor_id: ann, intent: *punch, dice: {d20: [2]}, expect: {foe: {hp: 98}}}

- name: Boon of Dimensional Travel teleports after an attack or a spell
  proves: [boon-of-dimensional-travel]
  start:
    grid_scene: *field
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {feats: [boon-of-dimensional-travel], spells: [sacred-flame]}}]
    encounter: [{<<: *foe, zone_id: "1,0"}]
  steps:
    - {actor_id: ann, intent: &blink {intent_type: use_feature, feature_id: blink-steps, target_zone_id: "6,0"}, refused: true}
    - {actor_id: ann, intent: *punch, dice: {d20: [2]}}
    - {actor_id: ann, intent: *blink, expect: {ann: {zone_id: "6,0"}}}
    - {actor_id: ann, intent: {<<: *blink, target_zone_id: "7,0"}, refused: true}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: foe}, dice: {d20: [20]}}
    - {actor_id: ann, intent: *blink, expect: {ann: {zone_id: "6,0"}}}

- name: Boon of Fate adds or takes 2d4, and comes back with Initiative
  proves: [boon-of-fate]
  start:
    party: [{id: ann, initiative: 20, resources: {boon-of-fate: 0}, srd: {feats: [boon-of-fate]}}]
    encounter: *foes
  steps:
    - {actor_id: ann, orders: {reactions: [{reaction_id: boon-of-fate}]}}
    - {actor_id: ann, intent: *punch, dice: {d20: [4], d4: [2, 2]}, expect: {foe: {hp: 99}, ann: {resources: {boon-of-fate: 0}}}}
    - {rewind: 1}
    - *wait
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann}, dice: {d20: [10], d4: [1, 2]}, events: [{attack_rolled: {hit: true}}, {attack_rolled: {hit: false, roll: {total: 9}}}]}

- name: Boon of Irresistible Offense ignores Resistance, and adds the score on a 20
  proves: [boon-of-irresistible-offense]
  start:
    party: [{id: ann, initiative: 20, srd: {abilities: {str: 16, dex: 21}, feats: ["boon-of-irresistible-offense:dex"], features: [extra-attack]}}]
    encounter: [{<<: *foe, srd: {hp_max: 100, resistances: [bludgeoning]}}]
  steps:
    - {actor_id: ann, intent: *punch, dice: {d20: [19]}, expect: {foe: {hp: 96}}}
    - {actor_id: ann, intent: *punch, dice: {d20: [20]}, expect: {foe: {hp: 71}}}

- name: Boon of Spell Recall keeps a slot whose level the d4 shows
  proves: [boon-of-spell-recall]
  start:
    party: [{id: ann, initiative: 20, srd: {feats: [boon-of-spell-recall], spells: [bless], spell_slots: [1, 1, 1, 1, 1]}}]
    encounter: *foes
  steps:
    - {actor_id: ann, intent: &bless {intent_type: cast_spell, spell_id: bless, target_id: ann, slot_level: 2}, dice: {d4: [2]}, expect: {ann: {resources: {slot-2: 1}}}}
    - {rewind: 0}
    - {actor_id: ann, intent: *bless, dice: {d4: [3]}, expect: {ann: {resources: {slot-2: 0}}}}
    - {rewind: 0}
    - {actor_id: ann, intent: *bless, dice: {d4: [1]}, expect: {ann: {resources: {slot-2: 0}}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {<<: *bless, slot_level: 5}, expect: {ann: {resources: {slot-5: 0}}}}

- name: Boon of the Night Spirit works in Dim Light
  proves: [boon-of-the-night-spirit]
  start:
    grid_scene: {width: 8, height: 2, dim_cells: ["0,0"]}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {hp_max: 40, feats: [boon-of-the-night-spirit]}}]
    encounter: [{<<: *foe, zone_id: "6,0"}]
  steps:
    - &burn {gm: [{damage: {target_id: ann, amount: 10, damage_type: fire}}], expect: {ann: {hp: 35}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: radiant}}], expect: {ann: {hp: 25}}}
    - {actor_id: ann, intent: &merge {intent_type: use_feature, feature_id: boon-of-the-night-spirit}, expect: {ann: {conditions: [invisible]}}}
    - {actor_id: ann, intent: {intent_type: dash}, expect: {ann: {conditions: []}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,0"}}
    - {actor_id: ann, intent: *merge, refused: not_allowed}
    - {<<: *burn, expect: {ann: {hp: 30}}}

- name: Boon of Truesight sees the Invisible
  proves: [boon-of-truesight]
  start:
    party: [{id: ann, initiative: 20, srd: {feats: [boon-of-truesight]}}]
    encounter: [{<<: *foe, conditions: [invisible]}]
  steps:
    - {actor_id: ann, intent: *punch, dice: {d20: [15]}, expect: {foe: {hp: 99}}}

- name: Boon of the Night Spirit resists nothing once another's spell lights the place
  start:
    grid_scene: {width: 8, height: 2, light: dim}
    party: [{id: ann, zone_id: "0,0", initiative: 10, srd: {hp_max: 40, feats: [boon-of-the-night-spirit]}}]
    encounter: [{id: foe, zone_id: "3,0", initiative: 20, srd: {class: wizard, level: 3, spells: [flaming-sphere]}}]
  steps:
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: flaming-sphere, target_zone_id: "1,0", end_turn: true}}
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d20: [1], d6: [4, 4]}, expect: {ann: {hp: 32}}}
