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

- name: "spell-scroll-of-hold-person: has its own DC, and is used up"
  proves: [spell-scroll]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [spell-scroll-of-hold-person], class: wizard, level: 3}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: spell-scroll-of-hold-person, target_id: foe}, dice: {d20: [12]}, expect: {foe: {conditions: [paralyzed]}}, events: [{save_rolled: {target_number: 13}}]}

- name: "spell-scroll-of-fireball: above the slots it takes a DC 13 check"
  proves: [spell-scroll]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [spell-scroll-of-fireball], class: wizard}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: spell-scroll-of-fireball, target_zone_id: "6,2"}, dice: {d20: [12]}, expect: {foe: {hp: 100}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: spell-scroll-of-fireball, target_zone_id: "6,2"}, dice: {d20: [13, 14], d6: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 92}}, events: [{save_rolled: {target_number: 15}}]}

- name: "spell-scroll-of-fireball: is unreadable off the class list"
  proves: [spell-scroll]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [spell-scroll-of-fireball], class: cleric}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: spell-scroll-of-fireball, target_zone_id: "6,2"}, refused: not_allowed}

- name: "spell-scroll-of-shield: a Reaction is read by standing order, once"
  proves: [spell-scroll]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [spell-scroll-of-shield], class: wizard}, orders: {reactions: [{reaction_id: spell-scroll-of-shield, mode: always}]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: ann}, dice: {d20: [10, 10]}, expect: {ann: {hp: 50, ac: 15}}, events: [{resource_changed: {resource_id: spell-scroll-of-shield, left: 0}}]}

- name: "potion-of-greater-healing: 4d4 + 4"
  proves: [potion-of-greater-healing]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-greater-healing]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-greater-healing}, dice: {d4: [2, 2, 2, 2]}, expect: {ann: {hp: 62}}}

- name: "potion-of-superior-healing: 8d4 + 8"
  proves: [potion-of-superior-healing]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-superior-healing]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-superior-healing}, dice: {d4: [2, 2, 2, 2, 2, 2, 2, 2]}, expect: {ann: {hp: 74}}}

- name: "potion-of-supreme-healing: 10d4 + 20"
  proves: [potion-of-supreme-healing]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-supreme-healing]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-supreme-healing}, dice: {d4: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}, expect: {ann: {hp: 90}}}

- name: "potion-of-hill-giant-strength: Strength 21"
  proves: [potion-of-hill-giant-strength]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-hill-giant-strength]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-hill-giant-strength}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [3]}, expect: {foe: {hp: 94}}}

- name: "potion-of-frost-giant-strength: Strength 23"
  proves: [potion-of-frost-giant-strength]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-frost-giant-strength]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-frost-giant-strength}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [2]}, expect: {foe: {hp: 93}}}

- name: "potion-of-stone-giant-strength: Strength 23"
  proves: [potion-of-stone-giant-strength]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-stone-giant-strength]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-stone-giant-strength}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [2]}, expect: {foe: {hp: 93}}}

- name: "potion-of-fire-giant-strength: Strength 25"
  proves: [potion-of-fire-giant-strength]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-fire-giant-strength]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-fire-giant-strength}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [2]}, expect: {foe: {hp: 92}}}

- name: "potion-of-cloud-giant-strength: Strength 27"
  proves: [potion-of-cloud-giant-strength]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-cloud-giant-strength]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-cloud-giant-strength}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [2]}, expect: {foe: {hp: 91}}}

- name: "potion-of-storm-giant-strength: Strength 29"
  proves: [potion-of-storm-giant-strength]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-storm-giant-strength]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-storm-giant-strength}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [2]}, expect: {foe: {hp: 90}}}

- name: "potion-of-acid-resistance: halves it"
  proves: [potion-of-acid-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-acid-resistance]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-acid-resistance}}
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: acid}}], expect: {ann: {hp: 45}}}

- name: "potion-of-cold-resistance: halves it"
  proves: [potion-of-cold-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-cold-resistance]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-cold-resistance}}
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: cold}}], expect: {ann: {hp: 45}}}

- name: "potion-of-fire-resistance: halves it"
  proves: [potion-of-fire-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-fire-resistance]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-fire-resistance}}
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: fire}}], expect: {ann: {hp: 45}}}

- name: "potion-of-force-resistance: halves it"
  proves: [potion-of-force-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-force-resistance]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-force-resistance}}
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: force}}], expect: {ann: {hp: 45}}}

- name: "potion-of-lightning-resistance: halves it"
  proves: [potion-of-lightning-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-lightning-resistance]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-lightning-resistance}}
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: lightning}}], expect: {ann: {hp: 45}}}

- name: "potion-of-necrotic-resistance: halves it"
  proves: [potion-of-necrotic-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-necrotic-resistance]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-necrotic-resistance}}
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: necrotic}}], expect: {ann: {hp: 45}}}

- name: "potion-of-poison-resistance: halves it"
  proves: [potion-of-poison-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-poison-resistance]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-poison-resistance}}
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: poison}}], expect: {ann: {hp: 45}}}

- name: "potion-of-psychic-resistance: halves it"
  proves: [potion-of-psychic-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-psychic-resistance]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-psychic-resistance}}
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: psychic}}], expect: {ann: {hp: 45}}}

- name: "potion-of-radiant-resistance: halves it"
  proves: [potion-of-radiant-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-radiant-resistance]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-radiant-resistance}}
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: radiant}}], expect: {ann: {hp: 45}}}

- name: "potion-of-thunder-resistance: halves it"
  proves: [potion-of-thunder-resistance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-thunder-resistance]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-thunder-resistance}}
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: thunder}}], expect: {ann: {hp: 45}}}

- name: "elixir-of-health: cures"
  proves: [elixir-of-health]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [elixir-of-health]}, conditions: [blinded, deafened, poisoned]}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: elixir-of-health}, expect: {ann: {conditions: []}}}

- name: "potion-of-animal-friendship: DC 13"
  proves: [potion-of-animal-friendship]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-animal-friendship]}}]
    encounter: [{<<: *foe, zone_id: "2,2", srd: {<<: *rival, creature_type: beast}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-animal-friendship, target_id: foe}, dice: {d20: [12]}, expect: {foe: {conditions: [charmed]}}}

- name: "potion-of-diminution: takes 1d4 from a hit"
  proves: [potion-of-diminution]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-diminution, mace]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-diminution}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace}, dice: {d20: [8], d6: [5], d4: [2]}, expect: {foe: {hp: 97}}}

- name: "potion-of-growth: adds 1d4 to a hit"
  proves: [potion-of-growth]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-growth, mace]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-growth}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace}, dice: {d20: [8], d6: [5], d4: [2]}, expect: {foe: {hp: 93}}}

- name: "potion-of-flying: flies at its Speed"
  proves: [potion-of-flying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-flying]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2,10"}, refused: true}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-flying}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2,35"}, refused: true}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2,30"}, expect: {ann: {altitude: 30}}}

- name: "potion-of-gaseous-form: resists weapons, and cannot attack"
  proves: [potion-of-gaseous-form]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-gaseous-form]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-gaseous-form}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: slashing}}], expect: {ann: {hp: 45}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, refused: true}

- name: "potion-of-heroism: 10 Temporary HP and Bless"
  proves: [potion-of-heroism]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-heroism]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-heroism}, expect: {ann: {temp_hp: 10}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [5], d4: [3]}, expect: {foe: {hp: 99}}}

- name: "potion-of-invisibility: ends with an attack"
  proves: [potion-of-invisibility]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-invisibility]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-invisibility}, expect: {ann: {conditions: [invisible]}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [2, 8]}, expect: {foe: {hp: 99}, ann: {conditions: []}}}

- name: "potion-of-invulnerability: resists all"
  proves: [potion-of-invulnerability]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-invulnerability]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-invulnerability}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: force}}], expect: {ann: {hp: 45}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: slashing}}], expect: {ann: {hp: 40}}}

- name: "potion-of-poison: 4d6 and DC 13"
  proves: [potion-of-poison]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-poison]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-poison}, dice: {d6: [1, 2, 3, 4], d20: [12]}, expect: {ann: {hp: 40, conditions: [poisoned]}}}

- name: "potion-of-speed: Haste"
  proves: [potion-of-speed]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-speed]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-speed}, expect: {ann: {ac: 12, speed: 60}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [8]}, expect: {foe: {hp: 99}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike, feature_id: potion-of-speed-action}, dice: {d20: [8]}, expect: {foe: {hp: 98}}}

- name: "potion-of-vitality: ends Exhaustion"
  proves: [potion-of-vitality]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [potion-of-vitality]}, exhaustion: 5, conditions: [poisoned]}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: potion-of-vitality}, expect: {ann: {exhaustion: 0, conditions: []}}}

- name: "oil-of-etherealness: out of reach"
  proves: [oil-of-etherealness]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [oil-of-etherealness]}}]
    encounter: [*foe]
    house_rules: {waive_casting_times: true}
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: oil-of-etherealness, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, refused: true}

- name: "oil-of-sharpness: +3"
  proves: [oil-of-sharpness]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [oil-of-sharpness, dagger]}}]
    encounter: [*foe]
    house_rules: {waive_casting_times: true}
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: oil-of-sharpness, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dagger}, dice: {d20: [5], d4: [1]}, expect: {foe: {hp: 96}}}

- name: "oil-of-slipperiness: Freedom of Movement, or Grease"
  proves: [oil-of-slipperiness]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [oil-of-slipperiness]}}]
    encounter: [{<<: *foe, zone_id: "3,2", srd: {<<: *rival}}]
    house_rules: {waive_casting_times: true}
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: oil-of-slipperiness, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: ann}, dice: {d20: [1]}, expect: {ann: {conditions: []}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: pour-oil-of-slipperiness, target_zone_id: "3,2"}, dice: {d20: [9]}, expect: {foe: {conditions: [prone]}}}
