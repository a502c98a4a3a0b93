# The caster has +3 in Intelligence, +5 to hit and DC 15. The others have AC 10 and +0 in everything, unless they are given more.

- name: Fireball deals 8d6 and 1d6 a level within 20 feet
  proves: [fireball]
  start: &room
    grid_scene: &hall {width: 30, height: 12}
    party:
      - &mage
        id: mage
        zone_id: "1,5"
        initiative: 20
        hp: 50
        srd: &caster
          hp_max: 100
          abilities: {int: 16}
          spellcasting_ability: int
          spell_save_dc: 15
          spell_slots: [4, 4, 4, 4, 4, 4, 4, 4, 4]
          spells: [
            animate-dead, barkskin, beacon-of-hope, bestow-curse, blink, call-lightning, conjure-animals, counterspell, cure-wounds, daylight,
            dispel-magic, fear, fire-bolt, fireball, fly, gaseous-form, glyph-of-warding, haste, hold-person, hypnotic-pattern, lightning-bolt,
            magic-circle, major-image, mass-healing-word, meld-into-stone, nondetection, phantom-steed, plant-growth, protection-from-energy,
            remove-curse, revivify, sacred-flame, sleet-storm, slow, speak-with-plants, spirit-guardians, stinking-cloud, tiny-hut, vampiric-touch,
            wind-wall]
      - &ann {id: ann, zone_id: "1,6", initiative: 15, hp: 50, srd: {hp_max: 100, equipment: [mace, dagger]}}
    encounter:
      - &foe {id: foe, zone_id: "7,5", initiative: 10, srd: &rival {hp_max: 100, equipment: [mace, shortbow], spell_slots: [4, 4, 4], spell_save_dc: 15, spells: [darkness, fear, fire-bolt, fireball, gust-of-wind, hold-person, invisibility, mind-spike, misty-step]}}
  defs:
    - &mageWaits {actor_id: mage, intent: {intent_type: pass}}
    - &annWaits {actor_id: ann, intent: {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
    - &letGo {actor_id: mage, intent: {intent_type: dismiss}}
    - &melee {grid_scene: *hall, party: [*mage, *ann], encounter: [&near {id: foe, zone_id: "2,5", initiative: 10, srd: *rival}]}
    - &pair {grid_scene: *hall, party: [*mage, *ann], encounter: [*foe, {id: far, zone_id: "11,5", initiative: 5, srd: *rival}]}
    - &quick {waive_casting_times: true}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fireball, slot_level: 4, target_zone_id: "11,5"}, dice: {d20: [14], d6: [1, 1, 1, 2, 2, 2, 3, 3, 4]}, expect: {foe: {hp: 81}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fireball, target_id: foe}, dice: {d20: [15], d6: [1, 1, 1, 2, 2, 2, 3, 3]}, expect: {foe: {hp: 93}}}

- name: Animate Dead raises each corpse once, and two more a level
  proves: [animate-dead]
  start:
    house_rules: *quick
    party: [{id: mage, initiative: 20, srd: *caster}]
    encounter: [{id: foe, template: ogre, initiative: 10}, {id: one, template: bandit, initiative: 9}, {id: two, template: bandit, initiative: 8}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: animate-dead, target_id: one}, refused: invalid_target}
    - gm: [{damage: {target_id: one, amount: 11}}, {damage: {target_id: two, amount: 11}}]
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: animate-dead, target_ids: [one, two]}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: animate-dead, slot_level: 4, target_ids: [one, two]}, expect: {mage.1: {template: zombie, hp: 15}, mage.2: {template: zombie}}}
    - {rewind: 2}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: animate-dead, target_id: one, option: skeleton, end_turn: true}, expect: {mage.1: {template: skeleton, hp: 13}}}
    - {actor_id: mage, intent: {intent_type: attack, target_id: foe, weapon_id: shortsword, end_turn: true}, dice: {d20: [15], d6: [1]}, expect: {foe: {hp: 64}}}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: animate-dead, target_id: one}, refused: invalid_target}

- name: Beacon of Hope makes healing the most, and helps Wisdom and death saves
  proves: [beacon-of-hope]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: beacon-of-hope, end_turn: true}}
    - {gm: [{call_check: {target_id: mage, check: {ability: wis, save: true}}}], dice: {d20: [2, 12]}, events: [{save_rolled: {roll: {total: 12}}}]}
    - {gm: [{call_check: {target_id: foe, check: {ability: wis, save: true}}}], dice: {d20: [2]}}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: cure-wounds, target_id: ann}, expect: {ann: {hp: 69}}}
    - {gm: [{damage: {target_id: ann, amount: 69, damage_type: fire}}]}
    - {actor_id: mage, intent: {intent_type: pass}, dice: {d20: [2, 12]}, events: [{death_save_rolled: {success: true}}]}

- name: Bestow Curse forces a Dodge, hampers attacks or an ability, and Remove Curse ends it
  proves: [bestow-curse, remove-curse]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: bestow-curse, target_id: foe, end_turn: true}, dice: {d20: [14]}}
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d20: [14]}, events: [{effect_started: {effect: {effect_id: dodge}}}], view: {budget: {actions: 0}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: bestow-curse, target_id: foe, option: attacks, end_turn: true}, dice: {d20: [14]}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage, weapon_id: mace}, dice: {d20: [19, 2]}, events: [{attack_rolled: {hit: false}}]}
    - {rewind: 5}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, dice: {d20: [2]}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: bestow-curse, slot_level: 9, target_id: foe, option: con, end_turn: true}, dice: {d20: [14]}, view: {effects: [{effect_id: curse-of-ability}]}}
    - {gm: [{call_check: {target_id: foe, check: {ability: con, save: true}}}], dice: {d20: [19, 2]}, events: [{save_rolled: {roll: {total: 2}}}]}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: remove-curse, target_id: foe}, view: {effects: []}}

- name: Bestow Curse adds 1d8 to its caster's attacks alone
  proves: [bestow-curse]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: bestow-curse, target_id: foe, option: necrotic, end_turn: true}, dice: {d20: [14]}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace, end_turn: true}, dice: {d20: [10], d6: [1]}}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: attack, target_id: foe}, dice: {d20: [10], d8: [5]}, expect: {foe: {hp: 93}}}

- name: Bestow Curse adds 1d8 to its caster's spells
  proves: [bestow-curse]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: bestow-curse, target_id: foe, option: necrotic, end_turn: true}, dice: {d20: [14]}}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: foe}, dice: {d20: [1], d8: [2, 5]}, expect: {foe: {hp: 93}}}

- name: Blink takes its caster away on a 4, until its next turn
  proves: [blink]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: blink, end_turn: true}, dice: {d6: [4]}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: mage}, refused: invalid_target}
    - {actor_id: foe, intent: {intent_type: pass}, view: {budget: {movement: 40}}}
    - {actor_id: mage, intent: {intent_type: pass}, dice: {d6: [3]}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: mage}, dice: {d20: [1]}}

- name: Call Lightning strikes each turn, under its cloud
  proves: [call-lightning]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: call-lightning, slot_level: 4, target_id: foe, end_turn: true}, dice: {d20: [14], d10: [1, 2, 3, 4]}, expect: {foe: {hp: 90}}}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: call-lightning-bolt, target_id: foe}, dice: {d20: [15], d10: [1, 2, 3, 4]}, expect: {foe: {hp: 85}}}
    - {rewind: 3}
    - {gm: [{move: {target_id: foe, zone_id: "21,5"}}]}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: call-lightning-bolt, target_id: foe}, no_events: [{type: save_rolled}]}

- name: Conjure Animals mauls enemies within 10 feet, and moves when its caster does
  proves: [conjure-animals]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: conjure-animals, slot_level: 4, target_zone_id: "2,4"}}
    - {gm: [{call_check: {target_id: mage, check: {ability: str, save: true}}}], dice: {d20: [2, 12]}, events: [{save_rolled: {roll: {total: 12}}}]}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: conjure-animals-move, target_zone_id: "5,4"}, refused: not_allowed}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "0,5"}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: conjure-animals-move, target_zone_id: "5,4", end_turn: true}, dice: {d20: [14], d10: [1, 2, 3, 4]}, expect: {foe: {hp: 90}}}
    - {gm: [{call_check: {target_id: mage, check: {ability: str, save: true}}}], dice: {d20: [2]}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: pass}, dice: {d20: [15]}, expect: {foe: {hp: 90}}}

- name: Counterspell foils a spell on a failed Constitution save, and leaves its slot
  proves: [counterspell]
  start: *room
  steps:
    - {actor_id: mage, orders: {reactions: [{reaction_id: counterspell, mode: always}]}}
    - *mageWaits
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: invisibility}, dice: {d20: [14]}, expect: {foe: {conditions: [], resources: {slot-2: 4}}, mage: {resources: {slot-3: 3}}}}
    - {rewind: 3}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: invisibility}, dice: {d20: [15]}, expect: {foe: {conditions: [invisible]}}}

- name: Daylight dispels Darkness, lights the night and is sunlight
  proves: [daylight]
  start:
    grid_scene: {width: 30, height: 12, light: dark}
    party: [*mage]
    encounter: [*foe, {id: spawn, template: vampire-spawn, zone_id: "18,5", initiative: 15}]
    active_effects: [{effect_id: darkness, source_id: foe, area: {origin_zone_id: "7,5"}}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: daylight, target_zone_id: "7,5", end_turn: true}, events: [{effect_ended: {effect_id: darkness}}], expect: {spawn: {hp: 70}}}
    - {actor_id: spawn, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: mage}, dice: {d20: [20]}}

- name: Daylight dispels a Darkness that is cast into it
  proves: [daylight]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: daylight, target_id: foe, end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: darkness, target_id: foe}, events: [{effect_ended: {effect_id: darkness, reason: dispelled}}]}

- name: Dispel Magic ends spells up to its slot, and higher ones on a check
  proves: [dispel-magic]
  start:
    <<: *room
    active_effects:
      - {effect_id: barkskin, target_id: foe}
      - {effect_id: aid, target_id: foe, level: 5}
      - {effect_id: web, source_id: foe, area: {origin_zone_id: "15,5"}}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dispel-magic, target_id: foe}, dice: {d20: [11]}, expect: {foe: {ac: 10, hp_max: 120}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dispel-magic, target_id: foe}, dice: {d20: [12]}, expect: {foe: {hp_max: 100}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dispel-magic, slot_level: 5, target_id: foe}, expect: {foe: {hp_max: 100}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dispel-magic, effect: 4}, events: [{effect_ended: {effect_id: web, reason: dispelled}}], expect: {foe: {ac: 17}}}

- name: Fear makes a creature drop its weapon and Dash away, with a save only out of sight
  proves: [fear]
  start: {<<: *room, encounter: [{<<: *foe, zone_id: "5,5"}], grid_scene: {width: 30, height: 12, blocked_cells: ["25,0:25,10"]}}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fear, target_id: foe, end_turn: true}, dice: {d20: [14]}, expect: {foe: {conditions: [frightened], held: []}}}
    - {actor_id: ann, intent: {intent_type: pass}, view: {budget: {actions: 0, movement: 0}}}
    - *foeWaits
    - {gm: [{move: {target_id: foe, zone_id: "27,1"}}]}
    - *mageWaits
    - *annWaits
    - {actor_id: foe, intent: {intent_type: pass}, dice: {d20: [15]}, expect: {foe: {conditions: []}}}

- name: Fly gives 60 feet in the air, and a fall when it ends
  proves: [fly]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fly, slot_level: 4, target_ids: [mage, ann]}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "13,1,20"}, expect: {mage: {altitude: 20}}, view: {budget: {movement: 0}}}
    - {<<: *letGo, dice: {d6: [1, 2]}, expect: {mage: {altitude: 0, hp: 47, conditions: [prone]}}}

- name: Gaseous Form drifts, resists and cannot fight, until an action ends it
  proves: [gaseous-form]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: gaseous-form, target_id: ann, end_turn: true}, view: {budget: {movement: 10}}}
    - {gm: [{damage: {target_id: ann, amount: 9, damage_type: slashing}}], expect: {ann: {hp: 46}}}
    - {gm: [{call_check: {target_id: ann, check: {ability: con, save: true}}}], dice: {d20: [2, 12]}, events: [{save_rolled: {roll: {total: 12}}}]}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: grapple, target_id: foe}, refused: true}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,5"}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: gaseous-form-end}, expect: {ann: {speed: 30}}}
    - {rewind: 1}
    - {gm: [{damage: {target_id: ann, amount: 50, damage_type: fire}}], view: {effects: []}}

- name: an explosive rune goes off once, under an enemy
  proves: [glyph-of-warding]
  start: {<<: *room, active_effects: [{effect_id: glyph-of-warding, source_id: mage, level: 4, option: thunder, area: {origin_zone_id: "10,5"}}]}
  steps:
    - *mageWaits
    - *annWaits
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "10,5"}, dice: {d20: [14], d8: [1, 2, 3, 4, 5, 6]}, events: [{damaged: {parts: [{damage_type: thunder, amount: 21}]}}], view: {effects: []}}

- name: a spell glyph takes a second slot, and its spell needs no Concentration
  proves: [glyph-of-warding]
  start: {<<: *room, house_rules: *quick}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: glyph-of-warding, target_zone_id: "2,4", option: hold-person, end_turn: true}, expect: {mage: {resources: {slot-2: 3, slot-3: 3}}}}
    - {gm: [{move: {target_id: foe, zone_id: "2,4"}}], dice: {d20: [14]}, expect: {foe: {conditions: [paralyzed]}}, view: {effects: [{effect_id: hold-person}]}}

- name: Haste doubles Speed, adds 2 to AC and one attack, and costs a turn when it ends
  proves: [haste]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: haste, target_id: ann, end_turn: true}, expect: {ann: {ac: 12, speed: 60}}}
    - {gm: [{call_check: {target_id: ann, check: {ability: dex, save: true}}}], dice: {d20: [2, 12]}, events: [{save_rolled: {roll: {total: 12}}}]}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace}, dice: {d20: [2]}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace, feature_id: haste-action}, dice: {d20: [2]}, view: {budget: {bonus_actions: 1}}}
    - {actor_id: ann, intent: {intent_type: dash, feature_id: haste-action}, refused: true}
    - *annWaits
    - {<<: *letGo, expect: {ann: {ac: 10, speed: 0, conditions: [incapacitated]}}}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: pass}, expect: {ann: {speed: 30, conditions: []}}, events: [{turn_started: {actor_id: foe}}]}

- name: Hypnotic Pattern holds a creature until it is hurt or shaken
  proves: [hypnotic-pattern]
  start: {<<: *room, encounter: [*foe, {id: far, zone_id: "8,5", initiative: 5, srd: *rival}, {id: blind, zone_id: "9,5", initiative: 4, conditions: [blinded], srd: *rival}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: hypnotic-pattern, target_id: foe, end_turn: true}, dice: {d20: [14, 15]}, expect: {foe: {conditions: [charmed, incapacitated], speed: 0}, far: {conditions: []}}}
    - {gm: [{damage: {target_id: foe, amount: 1, damage_type: fire}}], expect: {foe: {conditions: []}}}
    - {rewind: 1}
    - *annWaits
    - {actor_id: far, intent: {intent_type: escape, target_id: foe}, expect: {foe: {conditions: []}}}

- name: Lightning Bolt strikes all in a line of 100 feet
  proves: [lightning-bolt]
  start: *pair
  steps:
    # The nearer one gives the farther Half Cover.
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: lightning-bolt, target_id: foe}, dice: {d20: [14, 13], d6: [1, 1, 1, 2, 2, 2, 3, 3]}, expect: {foe: {hp: 85}, far: {hp: 93}}}

- name: Magic Circle keeps a Fiend out, hampers its attacks and turns its fear
  proves: [magic-circle]
  start: &besieged
    <<: *room
    house_rules: *quick
    encounter: [{<<: *foe, zone_id: "4,5", srd: {<<: *rival, creature_type: fiend}}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: magic-circle, target_zone_id: "1,5", option: fiend, end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: move, path: ["3,5"]}, refused: true}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: mage}, dice: {d20: [19, 2]}, events: [{attack_rolled: {hit: false}}]}
    - {rewind: 2}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fear, target_id: mage}, dice: {d20: [1, 1]}, expect: {mage: {conditions: []}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: magic-circle, target_zone_id: "1,5", option: undead, end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: move, path: ["3,5"]}}

- name: a reversed Magic Circle keeps a Fiend in, and guards those outside
  proves: [magic-circle]
  start: {<<: *besieged, encounter: [{<<: *foe, zone_id: "5,5", srd: {<<: *rival, creature_type: fiend}}], party: [*mage, {<<: *ann, zone_id: "0,5"}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: magic-circle, target_zone_id: "3,5", option: reversed, end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: move, path: ["6,5"]}, refused: true}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: ann}, dice: {d20: [19, 2]}, events: [{attack_rolled: {hit: false}}]}
    - {rewind: 2}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fear, target_id: ann}, dice: {d20: [20, 1]}, expect: {ann: {conditions: []}}}

- name: to teleport into a Magic Circle takes a Charisma save
  proves: [magic-circle]
  start: *besieged
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: magic-circle, target_zone_id: "1,5", end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "1,4"}, dice: {d20: [14]}, expect: {foe: {zone_id: "4,5"}}}
    - {rewind: 2}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "1,4"}, dice: {d20: [15]}, expect: {foe: {zone_id: "1,4"}}}

- name: Major Image blocks the sight of an enemy until it is examined or touched
  proves: [major-image]
  start: {<<: *room, encounter: [{<<: *foe, zone_id: "9,5"}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: major-image, target_zone_id: "5,5", end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: mage}, refused: invalid_target}
    - {actor_id: foe, intent: {intent_type: study, skill: investigation, end_turn: true}, dice: {d20: [15]}}
    - *mageWaits
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: mage}, dice: {d20: [20]}}
    - {rewind: 2}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "5,5"}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: mage}, dice: {d20: [20]}}

- name: Mass Healing Word heals up to six for a Bonus Action
  proves: [mass-healing-word]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mass-healing-word, slot_level: 4, target_ids: [mage, ann]}, dice: {d4: [1, 2, 3, 1, 2, 3]}, expect: {mage: {hp: 59}, ann: {hp: 59}}, view: {budget: {actions: 1}}}

- name: Meld into Stone takes its caster out of reach until it steps out
  proves: [meld-into-stone]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: meld-into-stone, end_turn: true}, expect: {mage: {speed: 0}}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: mage}, refused: invalid_target}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: barkskin}, expect: {mage: {ac: 17}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: meld-into-stone-leave}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [1]}}

- name: Nondetection keeps off Divination spells
  proves: [nondetection]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: nondetection, end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: mind-spike, target_id: mage}, refused: invalid_target}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: mage}, dice: {d20: [1]}}

- name: Phantom Steed carries its caster 100 feet, and fades once it is hurt
  proves: [phantom-steed]
  start: {<<: *room, house_rules: *quick}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: phantom-steed, target_zone_id: "1,3"}, expect: {mage.1: {hp: 13, ac: 11, speed: 100}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: mount-phantom-steed, target_id: mage.1, end_turn: true}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "21,1"}, expect: {mage: {zone_id: "21,1"}}}
    - {gm: [{damage: {target_id: mage.1, amount: 1, damage_type: fire}}], events: [{effect_started: {effect: {effect_id: fading-steed}}}]}

- name: Plant Growth makes each foot cost 4
  proves: [plant-growth]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: plant-growth, target_zone_id: "25,5", end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: move, path: ["8,5"]}, view: {budget: {movement: 10}}}

- name: Plant Growth leaves out the squares that are listed
  proves: [plant-growth]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: plant-growth, target_zone_id: "1,5", path: ["2,5"]}}
    - {actor_id: mage, intent: {intent_type: move, path: ["2,5", "3,5"]}, view: {budget: {movement: 5}}}

- name: Protection from Energy halves one type
  proves: [protection-from-energy]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: protection-from-energy, target_id: ann, option: cold}}
    - {gm: [{damage: {target_id: ann, amount: 9, damage_type: cold}}], expect: {ann: {hp: 46}}}
    - {gm: [{damage: {target_id: ann, amount: 9, damage_type: fire}}], expect: {ann: {hp: 37}}}

- name: Revivify brings back with 1 Hit Point one who died within the minute
  proves: [revivify]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: revivify, target_id: ann}, refused: invalid_target}
    - {gm: [{damage: {target_id: ann, amount: 200, damage_type: fire}}]}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: revivify, target_id: ann}, expect: {ann: {hp: 1, dead: false}}}
    - {rewind: 2}
    - *mageWaits
    - *foeWaits
    - *mageWaits
    - *foeWaits
    - *mageWaits
    - *foeWaits
    - *mageWaits
    - *foeWaits
    - *mageWaits
    - *foeWaits
    - *mageWaits
    - *foeWaits
    - *mageWaits
    - *foeWaits
    - *mageWaits
    - *foeWaits
    - *mageWaits
    - *foeWaits
    - *mageWaits
    - *foeWaits
    - *mageWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: revivify, target_id: ann}, refused: invalid_target}

- name: Sleet Storm hides, slows, trips and breaks Concentration
  proves: [sleet-storm]
  start: {<<: *room, active_effects: [{effect_id: blur, source_id: foe, target_id: foe}, {effect_id: burning, target_id: foe}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: sleet-storm, target_id: foe, end_turn: true}, events: [{effect_ended: {effect_id: burning}}]}
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d20: [14]}, expect: {foe: {conditions: [prone]}}, events: [{effect_ended: {effect_id: blur}}]}
    - {rewind: 1}
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d20: [15]}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: mage}, refused: invalid_target}
    - {actor_id: foe, intent: {intent_type: move, path: ["8,5"]}, view: {budget: {movement: 20}}}

- name: Slow halves Speed, takes 2 from AC and Dexterity saves, and can spoil a spell
  proves: [slow]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: slow, target_zone_id: "4,5", end_turn: true}, dice: {d20: [14]}, expect: {foe: {speed: 15, ac: 8}, ann: {speed: 30}}}
    - {gm: [{call_check: {target_id: foe, check: {ability: dex, save: true}}}], dice: {d20: [12]}, events: [{save_rolled: {roll: {total: 10}}}]}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: invisibility}, dice: {d4: [1]}, expect: {foe: {conditions: []}}, view: {budget: {bonus_actions: 0}}}
    - {rewind: 3}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: invisibility}, dice: {d4: [2]}, expect: {foe: {conditions: [invisible]}}}
    - {actor_id: foe, intent: {intent_type: pass}, dice: {d20: [15]}, expect: {foe: {speed: 30, ac: 10}}}

- name: Speak with Plants makes the ground difficult, or clears it
  proves: [speak-with-plants]
  start: {<<: *room, grid_scene: {width: 30, height: 12, difficult_cells: ["2,5"]}}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: speak-with-plants}}
    - {actor_id: mage, intent: {intent_type: move, path: ["1,4"]}, view: {budget: {movement: 20}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: speak-with-plants, option: clear}}
    - {actor_id: mage, intent: {intent_type: move, path: ["2,5"]}, view: {budget: {movement: 25}}}

- name: Spirit Guardians slows and burns enemies, and spares allies
  proves: [spirit-guardians]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: spirit-guardians, slot_level: 4, end_turn: true}, dice: {d20: [14], d8: [1, 2, 3, 4]}, expect: {foe: {hp: 90, speed: 15}, ann: {speed: 30}}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: pass}, dice: {d20: [15], d8: [1, 2, 3, 4]}, expect: {foe: {hp: 85}}}

- name: Stinking Cloud costs the turn's actions, even outside it, and wind disperses it
  proves: [stinking-cloud, gust-of-wind]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: stinking-cloud, target_id: foe, end_turn: true}}
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d20: [14]}, expect: {foe: {conditions: [poisoned]}}, view: {budget: {actions: 0, bonus_actions: 0}}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "13,5"}, view: {budget: {actions: 0}}}
    - {actor_id: foe, intent: {intent_type: pass}, expect: {foe: {conditions: []}}}
    - {rewind: 1}
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d20: [15]}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: gust-of-wind, target_zone_id: "12,5"}, events: [{effect_ended: {effect_id: stinking-cloud}}]}

- name: Tiny Hut keeps out enemies and their lesser spells, until its caster leaves
  proves: [tiny-hut]
  start: &camp {<<: *room, house_rules: *quick, encounter: [{<<: *foe, zone_id: "4,5"}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: tiny-hut, end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: move, path: ["3,5"]}, refused: true}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fireball, target_zone_id: "1,9", end_turn: true}, expect: {mage: {hp: 50}, ann: {hp: 50}}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "1,2"}, view: {effects: []}}

- name: Tiny Hut stops arrows from outside, and spells from inside
  proves: [tiny-hut]
  start: *camp
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: tiny-hut, end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: shortbow}, refused: invalid_target}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: foe, end_turn: true}, expect: {foe: {hp: 100}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dagger}, dice: {d20: [1, 15], d4: [3]}, expect: {foe: {hp: 97}}}

- name: Vampiric Touch heals half of what it deals, each turn
  proves: [vampiric-touch]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: vampiric-touch, slot_level: 4, target_id: foe, end_turn: true}, dice: {d20: [5], d6: [1, 2, 3, 5]}, expect: {foe: {hp: 89}, mage: {hp: 55}}}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: vampiric-touch-attack, target_id: foe}, dice: {d20: [5], d6: [1, 1, 1, 1]}, expect: {foe: {hp: 85}, mage: {hp: 57}}}

- name: Wind Wall batters those in it, and turns arrows and small fliers
  proves: [wind-wall]
  start: {<<: *pair, encounter: [*foe, {id: far, zone_id: "11,5", initiative: 12, srd: *rival}, {id: bat, template: bat, zone_id: "8,3,5", initiative: 11}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: wind-wall, target_id: foe, end_turn: true}, dice: {d20: [14], d8: [1, 2, 3, 4]}, expect: {foe: {hp: 90}}}
    - *annWaits
    - {actor_id: far, intent: {intent_type: attack, target_id: ann, weapon_id: shortbow, end_turn: true}, dice: {d20: [19]}, events: [{attack_rolled: {hit: false}}]}
    - {actor_id: bat, intent: {intent_type: move, path: ["7,3,5"]}, refused: true}
