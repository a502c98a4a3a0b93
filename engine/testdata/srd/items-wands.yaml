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

- name: "wand-of-binding: DC 17 for 2 charges"
  proves: [wand-of-binding]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [wand-of-binding], held: [wand-of-binding]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: wand-of-binding, target_id: foe}, dice: {d20: [16]}, expect: {foe: {conditions: [paralyzed]}, ann: {resources: {wand-of-binding-charges: 5}}}}

- name: "wand-of-fireballs: a level for each charge"
  proves: [wand-of-fireballs]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [wand-of-fireballs], held: [wand-of-fireballs]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: wand-of-fireballs, target_zone_id: "7,2", slot_level: 5}, dice: {d20: [14], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 90}, ann: {resources: {wand-of-fireballs-charges: 4}}}}

- name: "wand-of-lightning-bolts: DC 15"
  proves: [wand-of-lightning-bolts]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [wand-of-lightning-bolts], held: [wand-of-lightning-bolts]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: wand-of-lightning-bolts, target_zone_id: "7,2"}, dice: {d20: [15], d6: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 96}, ann: {resources: {wand-of-lightning-bolts-charges: 6}}}}

- name: "wand-of-magic-missiles: may crumble at its last charge"
  proves: [wand-of-magic-missiles]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [wand-of-magic-missiles], held: [wand-of-magic-missiles]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: wand-of-magic-missiles, target_id: foe}, dice: {d4: [1, 1, 1]}, expect: {foe: {hp: 94}, ann: {resources: {wand-of-magic-missiles-charges: 6}}}}
    - {rewind: 0}
    - {gm: [{set_resource: {target_id: ann, resource_id: wand-of-magic-missiles-charges, value: 2}}]}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: wand-of-magic-missiles, target_id: foe, slot_level: 3}, refused: true}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: wand-of-magic-missiles, target_id: foe, slot_level: 2}, dice: {d4: [1, 1, 1, 1], d20: [1]}, expect: {foe: {hp: 92}, ann: {held: []}}}
    - {rewind: 3}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: wand-of-magic-missiles, target_id: foe, slot_level: 2, end_turn: true}, dice: {d4: [1, 1, 1, 1], d20: [2]}, expect: {foe: {hp: 92}, ann: {held: [wand-of-magic-missiles]}}}
    - {end: true}
    - {long_rest: {}, dice: {d6: [3]}, party: {ann: {resources: {wand-of-magic-missiles-charges: 4}}}}

- name: "wand-of-magic-missiles: must be in hand"
  proves: [wand-of-magic-missiles]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [wand-of-magic-missiles]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: wand-of-magic-missiles, target_id: foe}, refused: not_allowed}

- name: "wand-of-paralysis: DC 15, repeated"
  proves: [wand-of-paralysis]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [wand-of-paralysis], held: [wand-of-paralysis]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: wand-of-paralysis, target_id: foe, end_turn: true}, dice: {d20: [14, 15]}, expect: {foe: {conditions: []}, ann: {resources: {wand-of-paralysis-charges: 6}}}, events: [{save_rolled: {success: false}}, {save_rolled: {success: true}}]}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: wand-of-paralysis, target_id: foe}, dice: {d20: [14]}, expect: {foe: {conditions: [paralyzed]}}}

- name: "wand-of-polymorph: DC 15"
  proves: [wand-of-polymorph]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [wand-of-polymorph], held: [wand-of-polymorph]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: wand-of-polymorph, target_id: foe, template: rat}, dice: {d20: [14]}, expect: {foe: {form: rat}}}

- name: "wand-of-web: DC 13"
  proves: [wand-of-web]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [wand-of-web], held: [wand-of-web]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: wand-of-web, target_zone_id: "7,2", end_turn: true}, dice: {d20: [12]}, expect: {foe: {conditions: [restrained]}}}

- name: "rod-of-resurrection: Heal"
  proves: [rod-of-resurrection]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [rod-of-resurrection], held: [rod-of-resurrection]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: rod-of-resurrection, target_id: ann}, expect: {ann: {hp: 100, resources: {rod-of-resurrection-charges: 4}}}}

- name: "rod-of-rulership: DC 15, until harmed"
  proves: [rod-of-rulership]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [rod-of-rulership]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: rod-of-rulership, end_turn: true}, dice: {d20: [14]}, expect: {foe: {conditions: [charmed]}}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [8]}, expect: {foe: {conditions: []}}}

- name: "staff-of-fire: Fireball at its own DC"
  proves: [staff-of-fire]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [staff-of-fire], held: [staff-of-fire]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: staff-of-fire, target_zone_id: "7,2", spell_id: fireball}, dice: {d20: [11], d6: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 92}, ann: {resources: {staff-of-fire-charges: 7}}}, events: [{save_rolled: {target_number: 12}}]}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: fire}}], expect: {ann: {hp: 45}}}

- name: "staff-of-frost: Cone of Cold"
  proves: [staff-of-frost]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [staff-of-frost], held: [staff-of-frost]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: staff-of-frost, target_zone_id: "7,2"}, dice: {d20: [11], d8: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 92}, ann: {resources: {staff-of-frost-charges: 5}}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: cold}}], expect: {ann: {hp: 45}}}

- name: "staff-of-healing: Cure Wounds and Lesser Restoration"
  proves: [staff-of-healing]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [staff-of-healing]}, conditions: [poisoned]}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: staff-of-healing, target_id: ann, slot_level: 2}, dice: {d8: [1, 2, 3, 4]}, expect: {ann: {hp: 60}}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: staff-of-healing-restoration}, expect: {ann: {conditions: [], resources: {staff-of-healing-charges: 6}}}}

- name: "staff-of-striking: 1d6 for each charge"
  proves: [staff-of-striking]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [staff-of-striking]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: staff-of-striking, with: [staff-of-striking-1, staff-of-striking-2]}, dice: {d20: [5], d6: [1, 2, 3]}, expect: {foe: {hp: 91}, ann: {resources: {staff-of-striking-charges: 8}}}}

- name: "staff-of-the-woodlands: +2 and Barkskin"
  proves: [staff-of-the-woodlands]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [staff-of-the-woodlands]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: staff-of-the-woodlands-barkskin, target_id: ann}, expect: {ann: {ac: 17, resources: {staff-of-the-woodlands-charges: 4}}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: staff-of-the-woodlands}, dice: {d20: [6], d6: [1]}, expect: {foe: {hp: 97}}}

- name: "staff-of-thunder-and-lightning: each property"
  proves: [staff-of-thunder-and-lightning]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [staff-of-thunder-and-lightning]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: staff-of-thunder-and-lightning, with: [staff-lightning, staff-thunder]}, dice: {d20: [6, 16], d6: [1, 2, 3]}, expect: {foe: {hp: 92, conditions: [stunned]}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: staff-of-thunder-and-lightning, with: [staff-thunder-and-lightning]}, dice: {d20: [6, 17], d6: [1, 2, 3]}, expect: {foe: {hp: 92}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: staff-lightning-strike, target_zone_id: "7,2"}, dice: {d20: [16], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 91}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: staff-thunderclap}, dice: {d20: [16], d6: [1, 2]}, expect: {foe: {hp: 97, conditions: [deafened]}}}

- name: "staff-of-withering: 2d10 and DC 15"
  proves: [staff-of-withering]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [staff-of-withering]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: staff-of-withering, with: [wither], end_turn: true}, dice: {d20: [8, 14], d6: [1], d10: [2, 3]}, expect: {foe: {hp: 94}, ann: {resources: {staff-of-withering-charges: 2}}}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: shove, target_id: foe}, dice: {d20: [20]}, expect: {foe: {conditions: []}}}

- name: "staff-of-power: +2, and Fireball at level 5"
  proves: [staff-of-power]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [staff-of-power], held: [staff-of-power]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: staff-of-power, target_zone_id: "7,2", spell_id: fireball}, dice: {d20: [11], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 90}, ann: {ac: 12, resources: {staff-of-power-charges: 15}}}}

- name: a class that cannot attune an item is refused
  start: {party: [{id: ann, srd: {class: fighter, equipment: [wand-of-fireballs]}}], encounter: [{id: foe, template: bandit}]}
  refused: true

- name: a fourth attuned item is refused
  start: {party: [{id: ann, srd: {equipment: [ring-of-protection, cloak-of-protection, amulet-of-health, winged-boots]}}], encounter: [{id: foe, template: bandit}]}
  refused: true
