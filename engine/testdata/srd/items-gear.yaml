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

- name: "padded-armor: AC, Speed and Stealth with Dexterity 16"
  proves: [padded-armor]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [padded-armor], abilities: {dex: 16}}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [15, 15]}, expect: {ann: {ac: 14, speed: 30}}}

- name: "leather-armor: AC, Speed and Stealth with Dexterity 16"
  proves: [leather-armor]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [leather-armor], abilities: {dex: 16}}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [15]}, expect: {ann: {ac: 14, speed: 30}}}

- name: "studded-leather-armor: AC, Speed and Stealth with Dexterity 16"
  proves: [studded-leather-armor]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [studded-leather-armor], abilities: {dex: 16}}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [15]}, expect: {ann: {ac: 15, speed: 30}}}

- name: "hide-armor: AC, Speed and Stealth with Dexterity 16"
  proves: [hide-armor]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [hide-armor], abilities: {dex: 16}}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [15]}, expect: {ann: {ac: 14, speed: 30}}}

- name: "chain-shirt: AC, Speed and Stealth with Dexterity 16"
  proves: [chain-shirt]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [chain-shirt], abilities: {dex: 16}}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [15]}, expect: {ann: {ac: 15, speed: 30}}}

- name: "scale-mail: AC, Speed and Stealth with Dexterity 16"
  proves: [scale-mail]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [scale-mail], abilities: {dex: 16}}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [15, 15]}, expect: {ann: {ac: 16, speed: 30}}}

- name: "breastplate: AC, Speed and Stealth with Dexterity 16"
  proves: [breastplate]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [breastplate], abilities: {dex: 16}}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [15]}, expect: {ann: {ac: 16, speed: 30}}}

- name: "half-plate-armor: AC, Speed and Stealth with Dexterity 16"
  proves: [half-plate-armor]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [half-plate-armor], abilities: {dex: 16}}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [15, 15]}, expect: {ann: {ac: 17, speed: 30}}}

- name: "ring-mail: AC, Speed and Stealth with Dexterity 16"
  proves: [ring-mail]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-mail], abilities: {dex: 16}}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [15, 15]}, expect: {ann: {ac: 14, speed: 30}}}

- name: "chain-mail: AC, Speed and Stealth with Dexterity 16"
  proves: [chain-mail]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [chain-mail], abilities: {dex: 16}}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [15, 15]}, expect: {ann: {ac: 16, speed: 20}}}

- name: "splint-armor: AC, Speed and Stealth with Dexterity 16"
  proves: [splint-armor]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [splint-armor], abilities: {dex: 16}}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [15, 15]}, expect: {ann: {ac: 17, speed: 20}}}

- name: "plate-armor: AC, Speed and Stealth with Dexterity 16"
  proves: [plate-armor]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [plate-armor], abilities: {dex: 16}}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [15, 15]}, expect: {ann: {ac: 18, speed: 20}}}

- name: "shield: AC, Speed and Stealth with Dexterity 16"
  proves: [shield]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [shield], abilities: {dex: 16}}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [15]}, expect: {ann: {ac: 15, speed: 30}}}

- name: "arrows: a shot spends one"
  proves: [arrows]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrows, shortbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow}, dice: {d20: [2]}, expect: {ann: {items: {arrows: 19}}}}

- name: "bolts: a shot spends one"
  proves: [bolts]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [bolts, light-crossbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: light-crossbow}, dice: {d20: [2]}, expect: {ann: {items: {bolts: 19}}}}

- name: "firearm-bullets: a shot spends one"
  proves: [firearm-bullets]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [firearm-bullets, pistol]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: pistol}, dice: {d20: [2]}, expect: {ann: {items: {firearm-bullets: 9}}}}

- name: "needles: a shot spends one"
  proves: [needles]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [needles, blowgun]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: blowgun}, dice: {d20: [2]}, expect: {ann: {items: {needles: 49}}}}

- name: "sling-bullets: a shot spends one"
  proves: [sling-bullets]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [sling-bullets, sling]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: sling}, dice: {d20: [2]}, expect: {ann: {items: {sling-bullets: 19}}}}

- name: "healers-kit: stabilizes with no check"
  proves: [healers-kit]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [healers-kit]}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival}, hp: 0, at_zero_hp: death_saves}, {id: far, zone_id: "9,7", initiative: 1, srd: {}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: healers-kit, target_id: foe}, expect: {foe: {death_saves: {stable: true}}, ann: {items: {healers-kit: 9}}}}

- name: "potion-of-healing: 2d4 + 2 for a Bonus Action"
  proves: [potion-of-healing]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-healing]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-healing}, dice: {d4: [1, 4]}, expect: {ann: {hp: 57}}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-healing}, refused: true}

- name: "goodberry: 1 HP"
  proves: [goodberry]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [goodberry]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: goodberry}, expect: {ann: {hp: 51}}}

- name: "acid: replaces one attack, at a DC by Dexterity"
  proves: [acid]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [acid], class: fighter, level: 5, abilities: {dex: 14}}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: acid, target_id: foe}, dice: {d20: [12], d6: [2, 3]}, expect: {foe: {hp: 95}}, events: [{save_rolled: {target_number: 13}}]}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [2]}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, refused: true}

- name: "alchemists-fire: burns on"
  proves: [alchemists-fire]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [alchemists-fire]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: alchemists-fire, target_id: foe, end_turn: true}, dice: {d20: [9], d4: [3, 2]}, expect: {foe: {hp: 95}}}

- name: "holy-water: harms the Undead"
  proves: [holy-water]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [holy-water]}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival, creature_type: undead}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: holy-water, target_id: foe}, dice: {d20: [9], d8: [2, 3]}, expect: {foe: {hp: 95}}}

- name: "net: restrains until a DC 10 check"
  proves: [net]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [net]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: net, target_id: foe, end_turn: true}, dice: {d20: [9]}, expect: {foe: {conditions: [restrained]}}}
    - {actor_id: foe, intent: {intent_type: escape}, dice: {d20: [10]}, expect: {foe: {conditions: []}}}

- name: "oil: adds 5 to the next Fire damage"
  proves: [oil]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [oil]}}]
    encounter: [{<<: *foe, zone_id: "4,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: oil, target_id: foe, end_turn: true}, dice: {d20: [9]}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [8], d10: [3]}, expect: {foe: {hp: 92}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: pour-oil, target_zone_id: "2,3"}, events: [{resource_changed: {resource_id: oil, left: 0}}]}

- name: "antitoxin: Advantage against being Poisoned"
  proves: [antitoxin]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [antitoxin, potion-of-poison]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: antitoxin, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-poison}, dice: {d6: [1, 1, 1, 1], d20: [1, 13]}, expect: {ann: {conditions: []}}}

- name: "basic-poison: 1d4 on one hit"
  proves: [basic-poison]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [basic-poison, dagger]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: basic-poison}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dagger, end_turn: true}, dice: {d20: [8], d4: [2, 3]}, expect: {foe: {hp: 95}}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dagger}, dice: {d20: [8], d4: [2]}, expect: {foe: {hp: 93}}}

- name: "ball-bearings: DC 10 or Prone"
  proves: [ball-bearings]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ball-bearings]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: ball-bearings, target_zone_id: "3,2", end_turn: true}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "3,2"}, dice: {d20: [9]}, expect: {foe: {conditions: [prone]}}}

- name: "caltrops: DC 15 or 1 damage and no Speed"
  proves: [caltrops]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [caltrops]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: caltrops, target_zone_id: "2,2", end_turn: true}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "2,2"}, dice: {d20: [14]}, expect: {foe: {hp: 99, speed: 0}}}

- name: "hunting-trap: DC 13 or held fast"
  proves: [hunting-trap]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [hunting-trap]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: hunting-trap, target_zone_id: "2,2", end_turn: true}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "2,2"}, dice: {d20: [12], d4: [2]}, expect: {foe: {hp: 98, speed: 0}}}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: pry-trap}, dice: {d20: [12]}, expect: {foe: {hp: 97}}}

- name: "chain: binds on DC 13, and is slipped on DC 18"
  proves: [chain]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [chain]}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival}, conditions: [grappled]}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: chain, target_id: foe}, dice: {d20: [12]}, expect: {foe: {conditions: [grappled]}, ann: {items: {chain: 1}}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: chain, target_id: foe, end_turn: true}, dice: {d20: [13]}, expect: {foe: {conditions: [grappled, restrained]}}}
    - {actor_id: foe, intent: {intent_type: escape, effect: 2}, dice: {d20: [18]}, expect: {foe: {conditions: [grappled]}}}
    - {rewind: 3}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: burst-chain}, dice: {d20: [20]}, expect: {foe: {conditions: [grappled]}}}

- name: "rope: binds on DC 10, and is slipped on DC 15"
  proves: [rope]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [rope]}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival}, conditions: [grappled]}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: rope, target_id: foe}, dice: {d20: [9]}, expect: {foe: {conditions: [grappled]}, ann: {items: {rope: 1}}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: rope, target_id: foe, end_turn: true}, dice: {d20: [10]}, expect: {foe: {conditions: [grappled, restrained]}}}
    - {actor_id: foe, intent: {intent_type: escape, effect: 2}, dice: {d20: [15]}, expect: {foe: {conditions: [grappled]}}}
    - {rewind: 3}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: burst-rope}, dice: {d20: [20]}, expect: {foe: {conditions: [grappled]}}}

- name: "manacles: Disadvantage on attacks"
  proves: [manacles]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [manacles]}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival}, conditions: [grappled]}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: manacles, target_id: foe, end_turn: true}, dice: {d20: [13]}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, dice: {d20: [20, 2]}, expect: {ann: {hp: 50}}}

- name: "torch: sheds light for 40 feet"
  proves: [torch]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [torch], held: [torch]}}]
    encounter: [{<<: *foe, zone_id: "9,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [8], d10: [3]}, expect: {foe: {hp: 97}}}

- name: "candle: sheds light for 10 feet"
  proves: [candle]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [candle], held: [candle]}}]
    encounter: [{<<: *foe, zone_id: "3,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [8], d10: [3]}, expect: {foe: {hp: 97}}}

- name: "lamp: sheds light for 45 feet"
  proves: [lamp]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [lamp], held: [lamp]}}]
    encounter: [{<<: *foe, zone_id: "10,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [8], d10: [3]}, expect: {foe: {hp: 97}}}

- name: "hooded-lantern: sheds light for 60 feet"
  proves: [hooded-lantern]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [hooded-lantern], held: [hooded-lantern]}}]
    encounter: [{<<: *foe, zone_id: "13,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [8], d10: [3]}, expect: {foe: {hp: 97}}}

- name: "torch: deals 1 Fire damage"
  proves: [torch]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [torch], abilities: {str: 16}}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: torch}, dice: {d20: [8]}, expect: {foe: {hp: 99}}}

- name: "hooded-lantern: hooded, it lights nothing far"
  proves: [hooded-lantern]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [hooded-lantern], held: [hooded-lantern]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: hooded-lantern}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [2, 20]}, expect: {foe: {hp: 100}}}

- name: "poisoners-kit: lets Cunning Strike poison"
  proves: [poisoners-kit]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [poisoners-kit, dagger], class: rogue, level: 5}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival}, conditions: [prone]}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dagger, with: [cunning-strike-poison]}, dice: {d20: [15, 15, 2], d4: [1], d6: [2, 3]}, expect: {foe: {conditions: [poisoned, prone]}}}
