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

- name: "broom-of-flying: flies 50 feet"
  proves: [broom-of-flying]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [broom-of-flying]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2,10"}, refused: true}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: broom-of-flying}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2,55"}, refused: true}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2,50"}, expect: {ann: {altitude: 50}}}

- name: "gray-bag-of-tricks: a d8 picks the beast"
  proves: [gray-bag-of-tricks]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [gray-bag-of-tricks]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: gray-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [1]}, view: {combatants: [{id: ann}, {id: foe}, {template: weasel, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: gray-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [2]}, view: {combatants: [{id: ann}, {id: foe}, {template: giant-rat, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: gray-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [3]}, view: {combatants: [{id: ann}, {id: foe}, {template: badger, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: gray-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [4]}, view: {combatants: [{id: ann}, {id: foe}, {template: boar, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: gray-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [5]}, view: {combatants: [{id: ann}, {id: foe}, {template: panther, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: gray-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [6]}, view: {combatants: [{id: ann}, {id: foe}, {template: giant-badger, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: gray-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [7]}, view: {combatants: [{id: ann}, {id: foe}, {template: dire-wolf, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: gray-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [8]}, view: {combatants: [{id: ann}, {id: foe}, {template: giant-elk, side: party}]}}

- name: "rust-bag-of-tricks: a d8 picks the beast"
  proves: [rust-bag-of-tricks]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [rust-bag-of-tricks]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: rust-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [1]}, view: {combatants: [{id: ann}, {id: foe}, {template: rat, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: rust-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [2]}, view: {combatants: [{id: ann}, {id: foe}, {template: owl, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: rust-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [3]}, view: {combatants: [{id: ann}, {id: foe}, {template: mastiff, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: rust-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [4]}, view: {combatants: [{id: ann}, {id: foe}, {template: goat, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: rust-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [5]}, view: {combatants: [{id: ann}, {id: foe}, {template: giant-goat, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: rust-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [6]}, view: {combatants: [{id: ann}, {id: foe}, {template: giant-boar, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: rust-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [7]}, view: {combatants: [{id: ann}, {id: foe}, {template: lion, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: rust-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [8]}, view: {combatants: [{id: ann}, {id: foe}, {template: brown-bear, side: party}]}}

- name: "tan-bag-of-tricks: a d8 picks the beast"
  proves: [tan-bag-of-tricks]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [tan-bag-of-tricks]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: tan-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [1]}, view: {combatants: [{id: ann}, {id: foe}, {template: jackal, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: tan-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [2]}, view: {combatants: [{id: ann}, {id: foe}, {template: ape, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: tan-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [3]}, view: {combatants: [{id: ann}, {id: foe}, {template: baboon, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: tan-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [4]}, view: {combatants: [{id: ann}, {id: foe}, {template: axe-beak, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: tan-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [5]}, view: {combatants: [{id: ann}, {id: foe}, {template: black-bear, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: tan-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [6]}, view: {combatants: [{id: ann}, {id: foe}, {template: giant-weasel, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: tan-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [7]}, view: {combatants: [{id: ann}, {id: foe}, {template: giant-hyena, side: party}]}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: tan-bag-of-tricks, target_zone_id: "1,4"}, dice: {d8: [8]}, view: {combatants: [{id: ann}, {id: foe}, {template: tiger, side: party}]}}

- name: "air-elemental-gem: calls air-elemental"
  proves: [air-elemental-gem]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [air-elemental-gem]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: air-elemental-gem, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: air-elemental, side: party}]}}

- name: "earth-elemental-gem: calls earth-elemental"
  proves: [earth-elemental-gem]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [earth-elemental-gem]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: earth-elemental-gem, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: earth-elemental, side: party}]}}

- name: "fire-elemental-gem: calls fire-elemental"
  proves: [fire-elemental-gem]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [fire-elemental-gem]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: fire-elemental-gem, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: fire-elemental, side: party}]}}

- name: "water-elemental-gem: calls water-elemental"
  proves: [water-elemental-gem]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [water-elemental-gem]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: water-elemental-gem, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: water-elemental, side: party}]}}

- name: "bowl-of-commanding-water-elementals: calls water-elemental"
  proves: [bowl-of-commanding-water-elementals]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [bowl-of-commanding-water-elementals]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: bowl-of-commanding-water-elementals, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: water-elemental, side: party}]}}

- name: "brazier-of-commanding-fire-elementals: calls fire-elemental"
  proves: [brazier-of-commanding-fire-elementals]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [brazier-of-commanding-fire-elementals]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: brazier-of-commanding-fire-elementals, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: fire-elemental, side: party}]}}

- name: "censer-of-controlling-air-elementals: calls air-elemental"
  proves: [censer-of-controlling-air-elementals]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [censer-of-controlling-air-elementals]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: censer-of-controlling-air-elementals, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: air-elemental, side: party}]}}

- name: "stone-of-controlling-earth-elementals: calls earth-elemental"
  proves: [stone-of-controlling-earth-elementals]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [stone-of-controlling-earth-elementals]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: stone-of-controlling-earth-elementals, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: earth-elemental, side: party}]}}

- name: "bronze-griffon-figurine: calls griffon"
  proves: [bronze-griffon-figurine]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [bronze-griffon-figurine]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: bronze-griffon-figurine, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: griffon, side: party}]}}

- name: "golden-lion-figurine: calls lion"
  proves: [golden-lion-figurine]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [golden-lion-figurine]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: golden-lion-figurine, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: lion, side: party}]}}

- name: "goat-of-travail-figurine: calls giant-goat"
  proves: [goat-of-travail-figurine]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [goat-of-travail-figurine]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: goat-of-travail-figurine, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: giant-goat, side: party}]}}

- name: "goat-of-traveling-figurine: calls riding-horse"
  proves: [goat-of-traveling-figurine]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [goat-of-traveling-figurine]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: goat-of-traveling-figurine, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: riding-horse, side: party}]}}

- name: "marble-elephant-figurine: calls elephant"
  proves: [marble-elephant-figurine]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [marble-elephant-figurine]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: marble-elephant-figurine, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: elephant, side: party}]}}

- name: "serpentine-owl-figurine: calls giant-owl"
  proves: [serpentine-owl-figurine]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [serpentine-owl-figurine]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: serpentine-owl-figurine, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: giant-owl, side: party}]}}

- name: "silver-raven-figurine: calls raven"
  proves: [silver-raven-figurine]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [silver-raven-figurine]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: silver-raven-figurine, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: raven, side: party}]}}

- name: "onyx-dog-figurine: calls mastiff"
  proves: [onyx-dog-figurine]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [onyx-dog-figurine]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: onyx-dog-figurine, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: mastiff, side: party}]}}

- name: "silver-horn-of-valhalla: calls berserker"
  proves: [silver-horn-of-valhalla]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [silver-horn-of-valhalla]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: silver-horn-of-valhalla, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: berserker, side: party}, {template: berserker, side: party}]}}

- name: "ring-of-djinni-summoning: calls djinni"
  proves: [ring-of-djinni-summoning]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [ring-of-djinni-summoning]}}]
    encounter: [{<<: *foe, zone_id: "15,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: ring-of-djinni-summoning, target_zone_id: "1,4"}, view: {combatants: [{id: ann}, {id: foe}, {template: djinni, side: party}]}}

- name: "chime-of-opening: casts Knock"
  proves: [chime-of-opening]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [chime-of-opening]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: chime-of-opening, target_zone_id: "3,2"}, expect: {ann: {resources: {chime-of-opening-charges: 9}}}, events: [{spell_cast: {id: knock}}]}

- name: "decanter-of-endless-water: a geyser"
  proves: [decanter-of-endless-water]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [decanter-of-endless-water]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: decanter-of-endless-water, target_id: foe}, dice: {d20: [12], d4: [3]}, expect: {foe: {hp: 97, conditions: [prone]}}}

- name: "dust-of-disappearance: all within 10 feet"
  proves: [dust-of-disappearance]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [dust-of-disappearance]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: dust-of-disappearance}, expect: {foe: {conditions: [invisible]}, ann: {conditions: [invisible]}}}

- name: "gem-of-brightness: a beam, or a flare"
  proves: [gem-of-brightness]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [gem-of-brightness], held: [gem-of-brightness]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: gem-of-brightness, target_id: foe}, dice: {d20: [14]}, expect: {foe: {conditions: [blinded]}, ann: {resources: {gem-of-brightness-charges: 49}}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: gem-of-brightness-flare, target_zone_id: "6,2"}, dice: {d20: [14]}, expect: {foe: {conditions: [blinded]}, ann: {resources: {gem-of-brightness-charges: 45}}}}

- name: "gem-of-seeing: sees in the dark"
  proves: [gem-of-seeing]
  start:
    grid_scene: {width: 20, height: 8, light: dark}
    party: [{<<: *ann, srd: {<<: *hero, equipment: [gem-of-seeing]}}]
    encounter: [{<<: *foe, zone_id: "6,2", srd: {<<: *rival}}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: gem-of-seeing, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [2, 8], d10: [3]}, expect: {foe: {hp: 97}}}

- name: "horn-of-blasting: 5d8, and may explode"
  proves: [horn-of-blasting]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [horn-of-blasting]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: horn-of-blasting, target_zone_id: "6,2"}, dice: {d20: [14], d8: [1, 1, 1, 1, 1], d100: [21]}, expect: {foe: {hp: 95, conditions: [deafened]}, ann: {hp: 50}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: horn-of-blasting, target_zone_id: "6,2"}, dice: {d20: [15], d8: [1, 1, 1, 1, 1], d100: [20], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 98}, ann: {hp: 40}}}

- name: "pipes-of-haunting: DC 15"
  proves: [pipes-of-haunting]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [pipes-of-haunting]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: pipes-of-haunting}, dice: {d20: [14]}, expect: {foe: {conditions: [frightened]}, ann: {resources: {pipes-of-haunting-charges: 2}}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: pipes-of-haunting, end_turn: true}, dice: {d20: [15]}}
    - {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: pipes-of-haunting}, expect: {foe: {conditions: []}}}

- name: "stone-of-good-luck: +1 to checks and saves"
  proves: [stone-of-good-luck]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [stone-of-good-luck]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: search}, dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 11}}}]}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: ann}, dice: {d20: [11]}, expect: {ann: {hp: 50}}}

- name: "talisman-of-pure-good: destroys, or 4d6"
  proves: [talisman-of-pure-good]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [talisman-of-pure-good]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: talisman-of-pure-good, target_id: foe}, dice: {d20: [19]}, expect: {foe: {dead: true}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: talisman-of-pure-good, target_id: foe}, dice: {d20: [20], d6: [1, 2, 3, 4]}, expect: {foe: {hp: 90}, ann: {resources: {talisman-of-pure-good-charges: 6}}}}

- name: "talisman-of-ultimate-evil: destroys, and burns the living"
  proves: [talisman-of-ultimate-evil]
  start:
    grid_scene: *hall
    party: [{<<: *ann, srd: {<<: *hero, equipment: [talisman-of-ultimate-evil]}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: talisman-of-ultimate-evil, target_id: foe}, dice: {d20: [19]}, expect: {foe: {dead: true}}}
    - {rewind: 0}
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d6: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {ann: {hp: 42}}}
