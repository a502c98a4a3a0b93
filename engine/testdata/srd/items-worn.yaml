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

- name: "ring-of-acid-resistance: halves it"
  proves: [ring-of-acid-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-acid-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: acid}}], expect: {ann: {hp: 45}}}

- name: "ring-of-cold-resistance: halves it"
  proves: [ring-of-cold-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-cold-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: cold}}], expect: {ann: {hp: 45}}}

- name: "ring-of-fire-resistance: halves it"
  proves: [ring-of-fire-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-fire-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: fire}}], expect: {ann: {hp: 45}}}

- name: "ring-of-force-resistance: halves it"
  proves: [ring-of-force-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-force-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: force}}], expect: {ann: {hp: 45}}}

- name: "ring-of-lightning-resistance: halves it"
  proves: [ring-of-lightning-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-lightning-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: lightning}}], expect: {ann: {hp: 45}}}

- name: "ring-of-necrotic-resistance: halves it"
  proves: [ring-of-necrotic-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-necrotic-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: necrotic}}], expect: {ann: {hp: 45}}}

- name: "ring-of-poison-resistance: halves it"
  proves: [ring-of-poison-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-poison-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: poison}}], expect: {ann: {hp: 45}}}

- name: "ring-of-psychic-resistance: halves it"
  proves: [ring-of-psychic-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-psychic-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: psychic}}], expect: {ann: {hp: 45}}}

- name: "ring-of-radiant-resistance: halves it"
  proves: [ring-of-radiant-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-radiant-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: radiant}}], expect: {ann: {hp: 45}}}

- name: "ring-of-thunder-resistance: halves it"
  proves: [ring-of-thunder-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-thunder-resistance]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: thunder}}], expect: {ann: {hp: 45}}}

- name: "belt-of-hill-giant-strength: Strength 21"
  proves: [belt-of-hill-giant-strength]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [belt-of-hill-giant-strength]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [4]}, expect: {foe: {hp: 94}}}

- name: "belt-of-frost-giant-strength: Strength 23"
  proves: [belt-of-frost-giant-strength]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [belt-of-frost-giant-strength]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [4]}, expect: {foe: {hp: 93}}}

- name: "belt-of-stone-giant-strength: Strength 23"
  proves: [belt-of-stone-giant-strength]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [belt-of-stone-giant-strength]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [4]}, expect: {foe: {hp: 93}}}

- name: "belt-of-fire-giant-strength: Strength 25"
  proves: [belt-of-fire-giant-strength]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [belt-of-fire-giant-strength]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [4]}, expect: {foe: {hp: 92}}}

- name: "belt-of-cloud-giant-strength: Strength 27"
  proves: [belt-of-cloud-giant-strength]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [belt-of-cloud-giant-strength]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [4]}, expect: {foe: {hp: 91}}}

- name: "belt-of-storm-giant-strength: Strength 29"
  proves: [belt-of-storm-giant-strength]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [belt-of-storm-giant-strength]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [4]}, expect: {foe: {hp: 90}}}

- name: "gauntlets-of-ogre-power: Strength 19"
  proves: [gauntlets-of-ogre-power]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [gauntlets-of-ogre-power]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [4]}, expect: {foe: {hp: 95}}}

- name: "ring-of-animal-influence: DC 13"
  proves: [ring-of-animal-influence]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-animal-influence]}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival, creature_type: beast}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: ring-of-animal-influence, target_id: foe}, dice: {d20: [12]}, expect: {foe: {conditions: [charmed]}, ann: {resources: {ring-of-animal-influence-charges: 2}}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: ring-of-animal-influence-fear, target_zone_id: "6,2"}, dice: {d20: [12]}, expect: {foe: {conditions: [frightened]}}}

- name: "ring-of-evasion: mends a Dexterity save"
  proves: [ring-of-evasion]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-evasion]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: ann}, dice: {d20: [1]}, expect: {ann: {hp: 50, resources: {ring-of-evasion-charges: 2}}}}

- name: "ring-of-feather-falling: no damage from a fall"
  proves: [ring-of-feather-falling]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-feather-falling, potion-of-flying]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-flying}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2,30"}}
    - {gm: [{remove_effect: {target_id: ann, effect_id: potion-of-flying}}], expect: {ann: {hp: 50, altitude: 0}}}

- name: "ring-of-free-action: no magic paralyzes"
  proves: [ring-of-free-action]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-free-action]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: ann}, dice: {d20: [1]}, expect: {ann: {conditions: []}}}

- name: "ring-of-invisibility: until it is ended"
  proves: [ring-of-invisibility]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-invisibility]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: ring-of-invisibility}, expect: {ann: {conditions: [invisible]}}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: ring-of-invisibility-end}, expect: {ann: {conditions: []}}}

- name: "cloak-of-invisibility: for a charge"
  proves: [cloak-of-invisibility]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [cloak-of-invisibility]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: cloak-of-invisibility}, expect: {ann: {conditions: [invisible], resources: {cloak-of-invisibility-charges: 2}}}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: cloak-of-invisibility-end}, expect: {ann: {conditions: []}}}

- name: "ring-of-jumping: 30 feet for 10"
  proves: [ring-of-jumping]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-jumping]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: ring-of-jumping}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: long-jump, target_zone_id: "7,2"}, expect: {ann: {zone_id: "7,2"}}}

- name: "ring-of-protection: +1 to AC and saves"
  proves: [ring-of-protection]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-protection]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 11}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: ann}, dice: {d20: [11]}, expect: {ann: {hp: 50}}}

- name: "cloak-of-protection: +1 to AC and saves"
  proves: [cloak-of-protection]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [cloak-of-protection]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 11}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: ann}, dice: {d20: [11]}, expect: {ann: {hp: 50}}}

- name: "mace: does nothing unattuned"
  proves: [ring-of-protection]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [mace]}, items: {ring-of-protection: 1, ring-of-invisibility: 1}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 10}}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: ring-of-invisibility}, refused: not_allowed}

- name: "ring-of-swimming: swims 40 feet"
  proves: [ring-of-swimming]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-swimming]}}]
    encounter: [{<<: *foe, zone_id: "19,7", srd: {<<: *rival}}]
    environment: [underwater]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "10,2"}, refused: true}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "9,2"}, expect: {ann: {zone_id: "9,2"}}}

- name: "cloak-of-the-manta-ray: swims 60 feet"
  proves: [cloak-of-the-manta-ray]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [cloak-of-the-manta-ray]}}]
    encounter: [{<<: *foe, zone_id: "19,7", srd: {<<: *rival}}]
    environment: [underwater]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "14,2"}, refused: true}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "13,2"}, expect: {ann: {zone_id: "13,2"}}}

- name: "gloves-of-swimming-and-climbing: swims 30 feet"
  proves: [gloves-of-swimming-and-climbing]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [gloves-of-swimming-and-climbing]}}]
    encounter: [{<<: *foe, zone_id: "19,7", srd: {<<: *rival}}]
    environment: [underwater]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "8,2"}, refused: true}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "7,2"}, expect: {ann: {zone_id: "7,2"}}}

- name: "ring-of-telekinesis: casts it"
  proves: [ring-of-telekinesis]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-telekinesis]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: ring-of-telekinesis, target_id: foe}, dice: {d20: [11]}, expect: {foe: {conditions: [restrained]}}}

- name: "ring-of-the-ram: +7, with 2d10 and 5 feet a charge"
  proves: [ring-of-the-ram]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-the-ram]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: ring-of-the-ram, target_id: foe, amount: 2}, dice: {d20: [3], d10: [1, 2, 3, 4]}, expect: {foe: {hp: 90, zone_id: "8,2"}, ann: {resources: {ring-of-the-ram-charges: 1}}}}

- name: "ring-of-warmth: 2d8 less Cold"
  proves: [ring-of-warmth]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-warmth]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: cold}}], dice: {d8: [2, 3]}, expect: {ann: {hp: 45}}}

- name: "ioun-stone-of-protection: +1"
  proves: [ioun-stone-of-protection]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ioun-stone-of-protection]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 11}}}

- name: "amulet-of-health: Constitution 19"
  proves: [amulet-of-health]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [amulet-of-health], level: 5}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {hp_max: 120}}}

- name: "amulet-of-proof-against-detection-and-location: no Divination names it"
  proves: [amulet-of-proof-against-detection-and-location]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [amulet-of-proof-against-detection-and-location]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: hunters-mark, target_id: ann}, refused: true}

- name: "boots-of-elvenkind: Advantage on Stealth"
  proves: [boots-of-elvenkind]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [boots-of-elvenkind]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide}, dice: {d20: [1, 15]}, expect: {ann: {hidden: true}}}

- name: "boots-of-levitation: rises"
  proves: [boots-of-levitation]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [boots-of-levitation]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: boots-of-levitation}, expect: {ann: {altitude: 20}}}

- name: "boots-of-speed: doubles Speed"
  proves: [boots-of-speed]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [boots-of-speed]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: boots-of-speed}, expect: {ann: {speed: 60}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,6"}, dice: {d20: [20, 2]}, expect: {ann: {hp: 50}}}

- name: "boots-of-speed: its rounds add up over uses, and run out"
  proves: [boots-of-speed]
  start:
    grid_scene: *hall
    party: [{<<: *ann, resources: {boots-of-speed-charges: 3}, srd: {<<: *hero, equipment: [boots-of-speed]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: boots-of-speed, end_turn: true}, expect: {ann: {speed: 60, resources: {boots-of-speed-charges: 2}}}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: boots-of-speed, end_turn: true}, expect: {ann: {speed: 30, resources: {boots-of-speed-charges: 1}}}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: boots-of-speed, end_turn: true}, expect: {ann: {speed: 60}}}
    - {actor_id: foe, intent: {intent_type: pass}, expect: {ann: {speed: 30}}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: boots-of-speed}, refused: true}

- name: "wings-of-flying: an action puts them away"
  proves: [wings-of-flying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [wings-of-flying]}}]
    encounter: [{<<: *foe, zone_id: "9,2"}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: wings-of-flying, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: wings-of-flying-end}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2,10"}, refused: true}

- name: "bracers-of-archery: proficiency and +2"
  proves: [bracers-of-archery]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [bracers-of-archery, longbow], class: wizard, abilities: {dex: 13}}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longbow}, dice: {d20: [7], d8: [1]}, expect: {foe: {hp: 96}}}

- name: "bracers-of-defense: +2 with no Shield"
  proves: [bracers-of-defense]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [bracers-of-defense, shield, mace], held: [mace]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 12}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: draw, item_id: shield}, expect: {ann: {ac: 12}}}

- name: "brooch-of-shielding: against Force"
  proves: [brooch-of-shielding]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [brooch-of-shielding]}}]
    encounter: [*foe]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: force}}], expect: {ann: {hp: 45}}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: magic-missile, target_id: ann}, dice: {d4: [1, 1, 1]}, expect: {ann: {hp: 45}}}

- name: "circlet-of-blasting: three rays at +5"
  proves: [circlet-of-blasting]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [circlet-of-blasting]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: circlet-of-blasting, target_id: foe}, dice: {d20: [5, 4, 4], d6: [1, 2]}, expect: {foe: {hp: 97}, ann: {resources: {circlet-of-blasting-charges: 0}}}}

- name: "cloak-of-displacement: until it is damaged"
  proves: [cloak-of-displacement]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [cloak-of-displacement]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, dice: {d20: [20, 2]}, expect: {ann: {hp: 50}}}
    - {rewind: 1}
    - {gm: [{damage: {target_id: ann, amount: 1, damage_type: fire}}], expect: {ann: {hp: 49}}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, dice: {d20: [8], d6: [1]}, expect: {ann: {hp: 48}}}

- name: "eyes-of-charming: DC 13"
  proves: [eyes-of-charming]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [eyes-of-charming]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: eyes-of-charming, target_id: foe}, dice: {d20: [12, 12]}, expect: {foe: {conditions: [charmed]}, ann: {resources: {eyes-of-charming-charges: 2}}}}

- name: "eyes-of-the-eagle: Advantage on Perception"
  proves: [eyes-of-the-eagle]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [eyes-of-the-eagle]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: search}, dice: {d20: [1, 15]}, events: [{check_rolled: {roll: {total: 15}}}]}

- name: "gloves-of-missile-snaring: 1d10 less"
  proves: [gloves-of-missile-snaring]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [gloves-of-missile-snaring]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: shortbow}, dice: {d20: [8], d6: [6], d10: [4]}, expect: {ann: {hp: 48}}}

- name: "gloves-of-thievery: +5"
  proves: [gloves-of-thievery]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [gloves-of-thievery, manacles]}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival}, conditions: [grappled]}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: manacles, target_id: foe}, dice: {d20: [8]}, events: [{check_rolled: {roll: {total: 13}}}]}

- name: "headband-of-intellect: Intelligence 19"
  proves: [headband-of-intellect]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [headband-of-intellect]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: study, skill: arcana, text: runes}, dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 14}}}]}

- name: "helm-of-telepathy: Suggestion at DC 13"
  proves: [helm-of-telepathy]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [helm-of-telepathy]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: helm-of-telepathy, target_id: foe}, dice: {d20: [12]}, expect: {foe: {conditions: [charmed]}, ann: {resources: {helm-of-telepathy-charges: 0}}}}

- name: "helm-of-teleportation: casts it"
  proves: [helm-of-teleportation]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [helm-of-teleportation]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: helm-of-teleportation}, expect: {ann: {resources: {helm-of-teleportation-charges: 2}}}, events: [{spell_cast: {id: teleport}}]}

- name: "horseshoes-of-speed: 30 feet more"
  proves: [horseshoes-of-speed]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [horseshoes-of-speed], creature_type: beast}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {speed: 60}}}

- name: "mantle-of-spell-resistance: Advantage"
  proves: [mantle-of-spell-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [mantle-of-spell-resistance]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: ann}, dice: {d20: [1, 12]}, expect: {ann: {hp: 50}}}

- name: "necklace-of-adaptation: Advantage against being Poisoned"
  proves: [necklace-of-adaptation]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [necklace-of-adaptation, potion-of-poison]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-poison}, dice: {d6: [1, 1, 1, 1], d20: [1, 13]}, expect: {ann: {conditions: []}}}

- name: "periapt-of-health: heals, and guards against poison"
  proves: [periapt-of-health]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [periapt-of-health, potion-of-poison]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: periapt-of-health}, dice: {d4: [1, 2]}, expect: {ann: {hp: 55}}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-poison}, dice: {d6: [1, 1, 1, 1], d20: [1, 13]}, expect: {ann: {conditions: []}}}

- name: "periapt-of-proof-against-poison: Immunity"
  proves: [periapt-of-proof-against-poison]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [periapt-of-proof-against-poison, potion-of-poison]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-poison}, dice: {d6: [1, 1, 1, 1], d20: [1]}, expect: {ann: {hp: 50, conditions: []}}}

- name: "robe-of-scintillating-colors: stuns, and dazzles"
  proves: [robe-of-scintillating-colors]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [robe-of-scintillating-colors]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: robe-of-scintillating-colors}, dice: {d20: [14]}, expect: {foe: {conditions: [stunned]}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: robe-of-scintillating-colors, end_turn: true}, dice: {d20: [15]}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, dice: {d20: [20, 2]}, expect: {ann: {hp: 50}}}

- name: "robe-of-stars: seven darts, +1 to saves, and the Astral Plane"
  proves: [robe-of-stars]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [robe-of-stars]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: robe-of-stars, target_id: foe}, dice: {d4: [1, 1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 86}, ann: {resources: {robe-of-stars-charges: 5}}}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: ann}, dice: {d20: [11]}, expect: {ann: {hp: 50}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: robe-of-stars-astral, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, refused: true}

- name: "robe-of-the-archmagi: AC 15, and 2 on spells"
  proves: [robe-of-the-archmagi]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [robe-of-the-archmagi]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [6], d10: [1]}, expect: {foe: {hp: 99}, ann: {ac: 15}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: foe}, dice: {d20: [13], d8: [1]}, expect: {foe: {hp: 99}}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: ann}, dice: {d20: [1, 12]}, expect: {ann: {hp: 50}}}

- name: "winged-boots: flies 30 feet"
  proves: [winged-boots]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [winged-boots]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2,10"}, refused: true}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: winged-boots}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2,35"}, refused: true}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2,30"}, expect: {ann: {altitude: 30}}}

- name: "wings-of-flying: flies 60 feet"
  proves: [wings-of-flying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [wings-of-flying]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2,10"}, refused: true}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: wings-of-flying}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2,65"}, refused: true}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2,60"}, expect: {ann: {altitude: 60}}}
