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

- name: "black-dragon-scale-mail: +1 and a Resistance"
  proves: [black-dragon-scale-mail]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [black-dragon-scale-mail]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 15}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: acid}}], expect: {ann: {hp: 45}}}

- name: "blue-dragon-scale-mail: +1 and a Resistance"
  proves: [blue-dragon-scale-mail]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [blue-dragon-scale-mail]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 15}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: lightning}}], expect: {ann: {hp: 45}}}

- name: "brass-dragon-scale-mail: +1 and a Resistance"
  proves: [brass-dragon-scale-mail]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [brass-dragon-scale-mail]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 15}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: fire}}], expect: {ann: {hp: 45}}}

- name: "bronze-dragon-scale-mail: +1 and a Resistance"
  proves: [bronze-dragon-scale-mail]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [bronze-dragon-scale-mail]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 15}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: lightning}}], expect: {ann: {hp: 45}}}

- name: "copper-dragon-scale-mail: +1 and a Resistance"
  proves: [copper-dragon-scale-mail]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [copper-dragon-scale-mail]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 15}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: acid}}], expect: {ann: {hp: 45}}}

- name: "gold-dragon-scale-mail: +1 and a Resistance"
  proves: [gold-dragon-scale-mail]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [gold-dragon-scale-mail]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 15}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: fire}}], expect: {ann: {hp: 45}}}

- name: "green-dragon-scale-mail: +1 and a Resistance"
  proves: [green-dragon-scale-mail]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [green-dragon-scale-mail]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 15}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: poison}}], expect: {ann: {hp: 45}}}

- name: "silver-dragon-scale-mail: +1 and a Resistance"
  proves: [silver-dragon-scale-mail]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [silver-dragon-scale-mail]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 15}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: cold}}], expect: {ann: {hp: 45}}}

- name: "white-dragon-scale-mail: +1 and a Resistance"
  proves: [white-dragon-scale-mail]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [white-dragon-scale-mail]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 15}}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: cold}}], expect: {ann: {hp: 45}}}

- name: "longsword-defender: +3, and the GM is asked for the rest"
  proves: [defender]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-defender]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-defender}, dice: {d20: [5], d8: [1]}, expect: {foe: {hp: 96}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: longsword-defender}, events: [{type: ruling_requested}]}

- name: "warhammer-hammer-of-thunderbolts: +1"
  proves: [hammer-of-thunderbolts]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [warhammer-hammer-of-thunderbolts]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: warhammer-hammer-of-thunderbolts}, dice: {d20: [7], d8: [1]}, expect: {foe: {hp: 98}}}

- name: "longsword-luck-blade: throws a miss again"
  proves: [luck-blade]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-luck-blade]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-luck-blade, with: [luck-blade-luck]}, dice: {d20: [2, 7], d8: [1]}, expect: {foe: {hp: 98}}}

- name: "longsword-nine-lives-stealer: slays on a 20"
  proves: [nine-lives-stealer]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-nine-lives-stealer]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-nine-lives-stealer}, dice: {d20: [20, 14], d8: [1, 1]}, expect: {foe: {dead: true}}}

- name: "shortbow-oathbow: a sworn enemy"
  proves: [oathbow]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [shortbow-oathbow]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: shortbow-oathbow, target_id: foe}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: shortbow-oathbow}, dice: {d20: [2, 8], d6: [1, 1, 2, 3]}, expect: {foe: {hp: 93}}}

- name: "thunderous-greatclub: Strength 20 and 1d8"
  proves: [thunderous-greatclub]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [thunderous-greatclub]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: thunderous-greatclub}, dice: {d20: [3], d8: [1, 2]}, expect: {foe: {hp: 92}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: thunderous-greatclub, target_zone_id: "6,2"}, dice: {d20: [14]}, expect: {foe: {conditions: [prone]}}}

- name: "longsword-vorpal: asks the GM on a 20"
  proves: [vorpal]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [longsword-vorpal]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: longsword-vorpal}, dice: {d20: [20], d8: [1, 1]}, expect: {foe: {hp: 95}}, events: [{type: ruling_requested}]}

- name: "plate-armor-dwarven-plate: +2"
  proves: [dwarven-plate]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [plate-armor-dwarven-plate]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 20}}}

- name: "shield-of-the-cavalier: +2"
  proves: [shield-of-the-cavalier]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [shield-of-the-cavalier]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: dodge}, expect: {ann: {ac: 14}}}

- name: "arrow-catching-shield: 2 against ranged attacks"
  proves: [arrow-catching-shield]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [arrow-catching-shield]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: shortbow}, dice: {d20: [11]}, expect: {ann: {hp: 50}}}

- name: "shield-of-missile-attraction: halves a shot"
  proves: [shield-of-missile-attraction]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [shield-of-missile-attraction]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: shortbow}, dice: {d20: [15], d6: [6]}, expect: {ann: {hp: 47}}}

- name: "wand-of-fear: a Cone of 60 feet"
  proves: [wand-of-fear]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [wand-of-fear], held: [wand-of-fear]}}]
    encounter: [{<<: *foe, zone_id: "12,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: wand-of-fear-cone, target_zone_id: "6,2"}, dice: {d20: [14]}, expect: {foe: {conditions: [frightened]}, ann: {resources: {wand-of-fear-charges: 4}}}}

- name: "wand-of-the-war-mage-plus-1: helps spell attacks"
  proves: [wand-of-the-war-mage-plus-1]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [wand-of-the-war-mage-plus-1], held: [wand-of-the-war-mage-plus-1]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [7], d10: [1]}, expect: {foe: {hp: 99}}}

- name: "wand-of-the-war-mage-plus-2: helps spell attacks"
  proves: [wand-of-the-war-mage-plus-2]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [wand-of-the-war-mage-plus-2], held: [wand-of-the-war-mage-plus-2]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [6], d10: [1]}, expect: {foe: {hp: 99}}}

- name: "wand-of-the-war-mage-plus-3: helps spell attacks"
  proves: [wand-of-the-war-mage-plus-3]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [wand-of-the-war-mage-plus-3], held: [wand-of-the-war-mage-plus-3]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [5], d10: [1]}, expect: {foe: {hp: 99}}}

- name: "rod-of-lordly-might: drains life"
  proves: [rod-of-lordly-might]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [rod-of-lordly-might]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: rod-of-lordly-might, with: [rod-of-lordly-might-drain]}, dice: {d20: [5, 16], d6: [1, 2, 2, 2, 2]}, expect: {foe: {hp: 88}, ann: {hp: 54}}}

- name: "staff-of-the-magi: Fireball at level 7"
  proves: [staff-of-the-magi]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [staff-of-the-magi], held: [staff-of-the-magi]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: staff-of-the-magi, target_zone_id: "7,2"}, dice: {d20: [11], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 88}, ann: {resources: {staff-of-the-magi-charges: 43}}}}

- name: "ring-of-fire-elemental-command: Immunity and Fireball"
  proves: [ring-of-fire-elemental-command]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-fire-elemental-command]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: fire}}], expect: {ann: {hp: 50}}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: ring-of-fire-elemental-command, target_zone_id: "7,2", spell_id: fireball}, dice: {d20: [17], d6: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 92}, ann: {resources: {ring-of-fire-elemental-command-charges: 3}}}}

- name: "necklace-of-fireballs: 1d6 for a second bead"
  proves: [necklace-of-fireballs]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [necklace-of-fireballs]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: necklace-of-fireballs, target_zone_id: "7,2", amount: 2}, dice: {d20: [14], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 91}, ann: {resources: {necklace-of-fireballs-charges: 4}}}}

- name: "bead-of-force: 5d4"
  proves: [bead-of-force]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [bead-of-force]}}]
    encounter: [{<<: *foe, zone_id: "7,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: bead-of-force, target_zone_id: "7,2"}, dice: {d20: [14], d4: [1, 1, 1, 1, 1]}, expect: {foe: {hp: 95}}}

- name: "iron-bands: restrain on a hit"
  proves: [iron-bands]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [iron-bands]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: iron-bands, target_id: foe}, dice: {d20: [8]}, expect: {foe: {conditions: [restrained]}}}

- name: "rope-of-entanglement: DC 15"
  proves: [rope-of-entanglement]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [rope-of-entanglement], held: [rope-of-entanglement]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: rope-of-entanglement, target_id: foe}, dice: {d20: [14]}, expect: {foe: {conditions: [restrained]}}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: rope-of-entanglement-release}, expect: {foe: {conditions: []}}}

- name: "cube-of-force: Shield"
  proves: [cube-of-force]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [cube-of-force]}, orders: {reactions: [{reaction_id: cube-of-force-shield, mode: always}]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, dice: {d20: [10]}, expect: {ann: {hp: 50, ac: 15}}}

- name: "pearl-of-power: gives back a slot"
  proves: [pearl-of-power]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [pearl-of-power], spell_slots: [2, 2]}, resources: {slot-2: 0}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: pearl-of-power}, expect: {ann: {resources: {slot-2: 1}}}}
