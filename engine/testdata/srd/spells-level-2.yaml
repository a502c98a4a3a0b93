# The caster has +3 in Intelligence, +5 to hit and DC 15. The others have AC 10 and +0 in everything, unless they are given more.

- name: Acid Arrow burns again as its target's next turn ends, and splashes on a miss
  proves: [acid-arrow]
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
            acid-arrow, aid, alter-self, animal-messenger, animate-dead, arcane-lock, arcanists-magic-aura, barkskin, blindness-deafness, blur,
            calm-emotions, continual-flame, cure-wounds, darkvision, dragons-breath, enhance-ability, enlarge-reduce, enthrall, find-steed, fire-bolt,
            flame-blade, flaming-sphere, gentle-repose, gust-of-wind, heat-metal, hold-person, invisibility, knock, lesser-restoration, levitate,
            magic-weapon, mind-spike, mirror-image, misty-step, moonbeam, pass-without-trace, phantasmal-force, prayer-of-healing,
            protection-from-poison, ray-of-enfeeblement, revivify, rope-trick, scorching-ray, see-invisibility, shatter, shining-smite, silence,
            spike-growth, spiritual-weapon, suggestion, thunderwave, warding-bond, web]
      - &ann {id: ann, zone_id: "1,6", initiative: 15, hp: 50, srd: {hp_max: 100, equipment: [mace, dagger]}}
    encounter:
      - &foe {id: foe, zone_id: "7,5", initiative: 10, srd: &rival {hp_max: 100, equipment: [mace, shortbow], spell_slots: [4, 4, 4], spell_save_dc: 15, spells: [darkness, fire-bolt, hold-person, invisibility, knock, stinking-cloud]}}
  defs:
    - &mageWaits {actor_id: mage, intent: {intent_type: pass}}
    - &annWaits {actor_id: ann, intent: {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
    - &letGo {actor_id: mage, intent: {intent_type: dismiss}}
    - &melee {grid_scene: *hall, party: [*mage, *ann], encounter: [&near {id: foe, zone_id: "2,5", initiative: 10, srd: *rival}]}
    - &night {grid_scene: {width: 30, height: 12, light: dark}, party: [*mage, *ann], encounter: [*foe]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: acid-arrow, slot_level: 3, target_id: foe, end_turn: true}, dice: {d20: [5], d4: [1, 2, 3, 4, 4]}, expect: {foe: {hp: 86}}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: pass}, dice: {d4: [1, 2, 3]}, expect: {foe: {hp: 80}}, view: {effects: []}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: acid-arrow, target_id: foe}, dice: {d20: [4], d4: [1, 2, 4, 4]}, expect: {foe: {hp: 95}}, view: {effects: []}}

- name: Aid raises the maximum and the current Hit Points by 5 a level
  proves: [aid]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: aid, slot_level: 3, target_ids: [mage, ann]}, expect: {mage: {hp: 60, hp_max: 110}, ann: {hp: 60, hp_max: 110}}}

- name: Alter Self gives claws that go by the spellcasting ability, until it is changed
  proves: [alter-self]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: alter-self, end_turn: true}}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike, damage_type: slashing}, dice: {d20: [5], d6: [4]}, events: [{damaged: {parts: [{damage_type: slashing, amount: 7}]}}]}
    - {rewind: 3}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: alter-self-again, option: aquatic-adaptation, end_turn: true}}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: attack, target_id: foe, weapon_id: unarmed-strike}, dice: {d20: [8]}, expect: {foe: {hp: 99}}}

- name: Alter Self's gills let it swim at full Speed
  proves: [alter-self]
  start: {<<: *room, environment: [underwater]}
  steps:
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "5,1"}, refused: not_enough_movement}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: alter-self, option: aquatic-adaptation}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "7,1"}}

- name: Animal Messenger sends off a Tiny Beast of CR 0, and no other
  proves: [animal-messenger]
  start:
    party: [{id: mage, initiative: 20, srd: *caster}]
    encounter: [{id: cat, template: cat, initiative: 10}, {id: snake, template: venomous-snake, initiative: 9}, {id: wolf, template: wolf, initiative: 8}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: animal-messenger, target_id: wolf}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: animal-messenger, target_id: snake}, events: [{save_rolled: {success: true}}]}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: animal-messenger, target_id: cat}, dice: {d20: [10]}, expect: {cat: {departure: fled}}}

- name: Arcane Lock shuts a door to the enemy alone, until a Knock
  proves: [arcane-lock, knock]
  start:
    grid_scene: {width: 4, height: 1, doors: [{id: gate, from: "2,0", to: "2,1"}]}
    party: [{<<: *mage, zone_id: "1,0"}]
    encounter: [{<<: *foe, zone_id: "2,0"}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: arcane-lock, target_zone_id: "1,0"}}
    - {actor_id: mage, intent: {intent_type: open_door, door_id: gate}}
    - {rewind: 1}
    - *mageWaits
    - {actor_id: foe, intent: {intent_type: open_door, door_id: gate}, refused: not_allowed}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: knock, target_zone_id: "2,0"}}
    - {actor_id: foe, intent: {intent_type: open_door, door_id: gate}, events: [{door_changed: {open: true}}]}

- name: Knock opens an ordinary lock
  proves: [knock]
  start:
    grid_scene: {width: 4, height: 1, doors: [{id: gate, from: "2,0", to: "2,1", locked: true}]}
    party: [{<<: *mage, zone_id: "1,0"}]
    encounter: [{<<: *foe, zone_id: "3,0"}]
  steps:
    - {actor_id: mage, intent: {intent_type: open_door, door_id: gate}, refused: not_allowed}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: knock, target_zone_id: "1,0"}}
    - {actor_id: mage, intent: {intent_type: open_door, door_id: gate}, events: [{door_changed: {open: true}}]}

- name: Arcanist's Magic Aura makes a Humanoid no target for Hold Person
  proves: [arcanists-magic-aura]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: arcanists-magic-aura, option: fey, end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: mage}, events: [{save_rolled: {success: true}}], expect: {mage: {conditions: []}}}

- name: Barkskin makes AC 17, and lowers none
  proves: [barkskin]
  start: {<<: *room, party: [*mage, {<<: *ann, srd: {hp_max: 100, ac: 18}}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: barkskin}, expect: {mage: {ac: 17}}, view: {budget: {actions: 1, bonus_actions: 0}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: barkskin, target_id: ann}, expect: {ann: {ac: 18}}}

- name: Blindness/Deafness lasts until a Constitution save
  proves: [blindness-deafness]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: blindness-deafness, target_ids: [foe, ann]}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: blindness-deafness, slot_level: 3, target_ids: [foe, ann], end_turn: true}, dice: {d20: [14, 15]}, expect: {foe: {conditions: [blinded]}, ann: {conditions: []}}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: pass}, dice: {d20: [15]}, expect: {foe: {conditions: []}}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: blindness-deafness, target_id: foe, option: deafened}, dice: {d20: [1]}, expect: {foe: {conditions: [deafened]}}}

- name: Blur gives Disadvantage to attackers without Blindsight
  proves: [blur]
  start: &batty {grid_scene: *hall, party: [*mage], encounter: [*near, {id: bat, template: bat, zone_id: "0,5", initiative: 5}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: blur, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage, weapon_id: mace, end_turn: true}, dice: {d20: [19, 2]}, events: [{attack_rolled: {hit: false}}]}
    - {actor_id: bat, intent: {intent_type: attack, target_id: mage}, dice: {d20: [2]}}

- name: Calm Emotions suppresses an ally's fear, and stills an enemy until it is hurt
  proves: [calm-emotions]
  start: {<<: *melee, party: [*mage, {<<: *ann, conditions: [frightened]}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: calm-emotions, target_id: foe, end_turn: true}, dice: {d20: [14]}, expect: {ann: {conditions: []}}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage, weapon_id: mace}, refused: true}
    - {rewind: 1}
    - {gm: [{damage: {target_id: foe, amount: 1, damage_type: fire}}]}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage, weapon_id: mace}, dice: {d20: [2]}}
    - {<<: *letGo, expect: {ann: {conditions: [frightened]}}}

- name: Calm Emotions ends for one who sees its ally hurt
  proves: [calm-emotions]
  start: {<<: *room, encounter: [*foe, {id: far, zone_id: "20,5", initiative: 5, srd: *rival}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: calm-emotions, target_id: foe}, dice: {d20: [14]}}
    - {gm: [{damage: {target_id: far, amount: 1, damage_type: fire}}], events: [{effect_ended: {effect_id: indifferent}}]}

- name: Continual Flame lights 40 feet, and Darkness puts it out
  proves: [continual-flame, darkness]
  start: *night
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: foe}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: continual-flame, target_id: ann, end_turn: true}}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: foe}, dice: {d20: [20]}}
    - {rewind: 3}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: darkness, target_id: ann}, events: [{effect_ended: {effect_id: continual-flame, reason: dispelled}}]}

- name: Darkvision sees in the dark, but not in Darkness
  proves: [darkvision, darkness]
  start: {<<: *night, encounter: [{<<: *foe, zone_id: "25,5"}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: darkvision, end_turn: true}}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mind-spike, target_id: foe}, dice: {d20: [20], d8: [1, 1, 1]}}
    - {rewind: 2}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: darkness, target_zone_id: "22,5", end_turn: true}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mind-spike, target_id: foe}, refused: invalid_target}
    - {actor_id: foe, intent: {intent_type: dismiss}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mind-spike, target_id: foe}, dice: {d20: [20], d8: [1, 1, 1]}}

- name: Darkness puts out a light that is carried into it
  proves: [darkness]
  start: *night
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: continual-flame, end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: darkness, target_id: foe, end_turn: true}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "5,5"}, events: [{effect_ended: {effect_id: continual-flame}}]}

- name: Dragon's Breath gives an ally a cone, at the caster's DC and slot
  proves: [dragons-breath]
  start: {<<: *room, encounter: [{<<: *foe, zone_id: "3,6"}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dragons-breath, slot_level: 3, target_id: ann, option: cold, end_turn: true}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: dragons-breath-exhale, target_id: foe}, dice: {d20: [14], d6: [1, 2, 3, 4]}, events: [{damaged: {parts: [{damage_type: cold, amount: 10}]}}]}
    - {rewind: 1}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: dragons-breath-exhale, target_id: foe}, dice: {d20: [15], d6: [1, 2, 3, 4]}, expect: {foe: {hp: 95}}}
    - {rewind: 1}
    - *letGo
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: dragons-breath-exhale, target_id: foe}, refused: unknown_content}

- name: Enhance Ability gives Advantage on one ability's checks
  proves: [enhance-ability]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: enhance-ability, slot_level: 3, target_ids: [mage, ann], option: dex}}
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [3, 17]}, events: [{check_rolled: {roll: {total: 17}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: athletics}}}], dice: {d20: [3]}}
    - {gm: [{call_check: {target_id: ann, check: {ability: dex, save: true}}}], dice: {d20: [3]}}

- name: Enlarge adds a size, Advantage on Strength and 1d4
  proves: [enlarge-reduce]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: enlarge-reduce, target_id: ann, end_turn: true}, expect: {ann: {squares: 2}}}
    - {gm: [{call_check: {target_id: ann, check: {ability: str, save: true}}}], dice: {d20: [3, 17]}, events: [{save_rolled: {roll: {total: 17}}}]}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace}, dice: {d20: [10], d6: [3], d4: [2]}, expect: {foe: {hp: 95}}}
    - {<<: *letGo, expect: {ann: {squares: 1}}}

- name: Reduce takes 1d4 off a hit, but leaves 1
  proves: [enlarge-reduce]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: enlarge-reduce, target_id: foe, option: reduce}, dice: {d20: [15]}, view: {effects: []}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: enlarge-reduce, target_id: foe, option: reduce, end_turn: true}, dice: {d20: [14]}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, dice: {d20: [10], d6: [6], d4: [2]}, expect: {ann: {hp: 46}}}
    - {rewind: 4}
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, dice: {d20: [10], d6: [1], d4: [4]}, expect: {ann: {hp: 49}}}
    - {gm: [{call_check: {target_id: foe, check: {skill: athletics}}}], dice: {d20: [3, 17]}, events: [{check_rolled: {roll: {total: 3}}}]}

- name: Enthrall takes 10 from Perception, but not from one who is being fought
  proves: [enthrall]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: enthrall, target_ids: [foe, ann]}, dice: {d20: [14]}, events: [{save_rolled: {actor_id: foe, success: true}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: perception}}}], dice: {d20: [15]}, events: [{check_rolled: {roll: {total: 5}}}]}

- name: Find Steed brings a steed that grows with the slot, shares healing and is replaced
  proves: [find-steed]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: find-steed, slot_level: 3, target_zone_id: "1,3", end_turn: true}, expect: {mage.1: {ac: 13, hp: 35, speed: 60, squares: 2}}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "1,3,5"}, refused: not_allowed}
    - {actor_id: mage, intent: {intent_type: attack, target_id: foe, weapon_id: otherworldly-slam}, dice: {d20: [5], d8: [4]}, events: [{damaged: {parts: [{damage_type: radiant, amount: 7}]}}]}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: healing-touch, target_id: mage, end_turn: true}, dice: {d8: [1, 2]}, expect: {mage: {hp: 56}}}
    - {gm: [{damage: {target_id: mage.1, amount: 20, damage_type: fire}}]}
    - {gm: [{heal: {target_id: mage, amount: 1}}], expect: {mage.1: {hp: 15}}}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: cure-wounds, target_id: mage, end_turn: true}, dice: {d8: [1, 2]}, expect: {mage: {hp: 63}, mage.1: {hp: 21}}}
    - {actor_id: mage, intent: {intent_type: pass}}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: find-steed, option: fiend, target_zone_id: "3,3", end_turn: true}, expect: {mage.1: {departure: removed}, mage.2: {ac: 12, hp: 25}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: fell-glare, target_id: foe}, dice: {d20: [14]}, expect: {foe: {conditions: [frightened]}}}

- name: a steed carries its rider, by Fey Step and from level 4 through the air
  proves: [find-steed]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: find-steed, slot_level: 4, option: fey, target_zone_id: "1,3"}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: mount-steed, target_id: mage.1, end_turn: true}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: fey-step, target_zone_id: "13,1"}, expect: {mage: {zone_id: "13,1"}}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "20,1,20"}, expect: {mage: {zone_id: "20,1", altitude: 20}}}

- name: Flame Blade strikes for 3d6 and the modifier, in the turn that it is cast
  proves: [flame-blade]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: flame-blade, slot_level: 3}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: flame-blade-attack, target_id: foe}, dice: {d20: [5], d6: [1, 2, 3, 4]}, expect: {foe: {hp: 87}}, view: {budget: {actions: 0, bonus_actions: 0}}}

- name: Flaming Sphere burns who ends a turn beside it, and whom it is rolled into
  proves: [flaming-sphere]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: flaming-sphere, slot_level: 3, target_zone_id: "8,6", end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: pass}, dice: {d20: [15], d6: [2, 3, 4]}, expect: {foe: {hp: 96}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: flaming-sphere-roll, target_id: foe}, dice: {d20: [14], d6: [2, 3, 4]}, expect: {foe: {hp: 87}}}
    - {rewind: 3}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: flaming-sphere-roll, target_zone_id: "15,6"}, refused: out_of_range}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: flaming-sphere-roll, target_zone_id: "14,6", end_turn: true}}
    - *annWaits
    - *foeWaits

- name: Gentle Repose keeps a corpse from Animate Dead, and for Revivify
  proves: [gentle-repose]
  start: {<<: *room, house_rules: {waive_casting_times: true}}
  steps:
    - {gm: [{damage: {target_id: ann, amount: 200, damage_type: fire}}]}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: gentle-repose, target_id: ann, end_turn: true}}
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
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: animate-dead, target_id: ann}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: revivify, target_id: ann}, expect: {ann: {hp: 1}}}

- name: Gust of Wind pushes 15 feet, again at the end of a turn, and can be turned
  proves: [gust-of-wind]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: gust-of-wind, target_id: foe}, dice: {d20: [14]}, expect: {foe: {zone_id: "10,5"}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: gust-of-wind-turn, target_zone_id: "1,0"}, refused: not_allowed}
    - *mageWaits
    - *annWaits
    - {actor_id: foe, intent: {intent_type: pass}, dice: {d20: [15]}, expect: {foe: {zone_id: "10,5"}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: gust-of-wind-turn, target_zone_id: "1,0", end_turn: true}}
    - *annWaits
    - *foeWaits

- name: Gust of Wind doubles the cost of coming nearer, and goes with its caster
  proves: [gust-of-wind]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: gust-of-wind, target_id: foe, end_turn: true}, dice: {d20: [15]}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: move, path: ["6,5"]}, view: {budget: {movement: 20}}}
    - {actor_id: foe, intent: {intent_type: move, path: ["7,5"]}, view: {budget: {movement: 15}}}
    - {actor_id: foe, intent: {intent_type: pass}, dice: {d20: [15]}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "1,1", end_turn: true}}
    - *annWaits
    - *foeWaits

- name: Heat Metal burns one in armor each turn, with Disadvantage
  proves: [heat-metal]
  start: {<<: *room, encounter: [{<<: *near, srd: {hp_max: 100, equipment: [chain-shirt, mace]}}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: heat-metal, slot_level: 3, target_id: foe}, dice: {d8: [1, 2, 3]}, expect: {foe: {hp: 94}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: heat-metal-again, target_id: foe}, refused: not_allowed}
    - *mageWaits
    - *annWaits
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, end_turn: true}, dice: {d20: [19, 2]}, events: [{attack_rolled: {hit: false}}]}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: heat-metal-again, target_id: foe}, dice: {d8: [4, 4, 4]}, expect: {foe: {hp: 82}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: heat-metal, target_id: foe, option: weapon}, dice: {d8: [1, 2], d20: [14]}, expect: {foe: {held: []}}, view: {effects: []}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: heat-metal, target_id: foe, option: weapon}, dice: {d8: [1, 2], d20: [15]}, expect: {foe: {held: [mace]}}}
    - {gm: [{call_check: {target_id: foe, check: {skill: athletics}}}], dice: {d20: [19, 2]}, events: [{check_rolled: {roll: {total: 2}}}]}

- name: Hold Person paralyzes until a Wisdom save
  proves: [hold-person]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: foe, end_turn: true}, dice: {d20: [14]}, expect: {foe: {conditions: [paralyzed]}}}
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d20: [15]}, expect: {foe: {conditions: []}}}

- name: Invisibility ends for each target as it attacks or casts
  proves: [invisibility]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: invisibility, slot_level: 3, target_ids: [mage, ann], end_turn: true}, expect: {mage: {conditions: [invisible]}, ann: {conditions: [invisible]}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace, end_turn: true}, dice: {d20: [1, 2]}, expect: {mage: {conditions: [invisible]}, ann: {conditions: []}}}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: barkskin}, expect: {mage: {conditions: []}}}

- name: Lesser Restoration ends one condition
  proves: [lesser-restoration]
  start: {<<: *room, party: [*mage, {<<: *ann, conditions: [blinded, poisoned]}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: lesser-restoration, target_id: ann}, expect: {ann: {conditions: [poisoned]}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: lesser-restoration, target_id: ann, option: poisoned}, expect: {ann: {conditions: [blinded]}}}

- name: Levitate holds a creature 20 feet up, moves it, and sets it down gently
  proves: [levitate]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: levitate, target_id: foe, end_turn: true}, dice: {d20: [14]}, expect: {foe: {altitude: 20, speed: 0}}}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: levitate-up, target_id: foe}, expect: {foe: {altitude: 40}}}
    - {<<: *letGo, expect: {foe: {altitude: 0, hp: 100, conditions: []}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: levitate, end_turn: true}, expect: {mage: {altitude: 20}}}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: levitate-self}, expect: {mage: {altitude: 40}}, view: {budget: {actions: 1}}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: levitate-self, option: down}, refused: true}

- name: Magic Weapon gives one weapon +1, +2 or +3
  proves: [magic-weapon]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: magic-weapon, target_id: ann, end_turn: true}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace}, dice: {d20: [7], d6: [3]}, expect: {foe: {hp: 96}}}
    - {rewind: 1}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dagger}, dice: {d20: [7]}, events: [{attack_rolled: {hit: false}}]}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: magic-weapon, slot_level: 6, target_id: ann, weapon_id: dagger, end_turn: true}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dagger, end_turn: true}, dice: {d20: [5], d4: [3]}, expect: {foe: {hp: 94}}}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: magic-weapon, slot_level: 5, target_id: ann, weapon_id: mace, end_turn: true}, view: {effects: [{option: mace}]}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace}, dice: {d20: [6], d6: [3]}, expect: {foe: {hp: 89}}}

- name: Mind Spike hurts, and on a failure undoes invisibility for its caster
  proves: [mind-spike]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mind-spike, slot_level: 3, target_id: foe, end_turn: true}, dice: {d20: [14], d8: [1, 2, 3, 4]}, expect: {foe: {hp: 90}}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: invisibility, end_turn: true}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [2]}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mind-spike, target_id: foe}, dice: {d20: [15], d8: [1, 2, 4]}, expect: {foe: {hp: 97}}, view: {effects: []}}

- name: Mirror Image loses a duplicate on a 3, and does not fool Blindsight
  proves: [mirror-image]
  start: *batty
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mirror-image, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage, weapon_id: mace, end_turn: true}, dice: {d20: [15], d6: [1, 2, 3]}, expect: {mage: {hp: 50}}}
    - {actor_id: bat, intent: {intent_type: attack, target_id: mage, end_turn: true}, dice: {d20: [15]}, expect: {mage: {hp: 49}}}
    - *mageWaits
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage, weapon_id: mace}, dice: {d20: [15], d6: [2, 2, 5]}, expect: {mage: {hp: 44}}}

- name: Misty Step goes 30 feet for a Bonus Action, and provokes nothing
  proves: [misty-step]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "8,5"}, refused: out_of_range}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "7,5"}, expect: {mage: {zone_id: "7,5"}}, view: {budget: {movement: 30, actions: 1, bonus_actions: 0}}}

- name: Moonbeam burns as it appears, as a turn ends in it and as it is moved
  proves: [moonbeam]
  start: {<<: *room, encounter: [*foe, {id: far, zone_id: "17,5", initiative: 5, srd: *rival}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: moonbeam, target_id: foe, end_turn: true}, dice: {d20: [14], d10: [4, 5]}, expect: {foe: {hp: 91}}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: pass}, dice: {d20: [15], d10: [4, 5]}, expect: {foe: {hp: 87}}}
    - {actor_id: far, intent: {intent_type: pass}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: moonbeam-move, target_zone_id: "20,5"}, refused: out_of_range}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: moonbeam-move, target_zone_id: "17,5"}, dice: {d20: [14], d10: [1, 2]}, expect: {far: {hp: 97}}}

- name: Moonbeam puts a shape-shifter in its true form
  proves: [moonbeam]
  start: {<<: *room, active_effects: [{effect_id: gaseous-form, target_id: foe}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: moonbeam, target_id: foe}, dice: {d20: [1, 1], d10: [4, 5]}, events: [{effect_ended: {effect_id: gaseous-form}}], expect: {foe: {speed: 30}}}

- name: Pass without Trace adds 10 to the Stealth of allies within 30 feet
  proves: [pass-without-trace]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: pass-without-trace}}
    - {gm: [{call_check: {target_id: mage, check: {skill: stealth}}}], dice: {d20: [5]}, events: [{check_rolled: {roll: {total: 15}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [5]}, events: [{check_rolled: {roll: {total: 15}}}]}
    - {gm: [{call_check: {target_id: foe, check: {skill: stealth}}}], dice: {d20: [5]}, events: [{check_rolled: {roll: {total: 5}}}]}
    - {gm: [{move: {target_id: ann, zone_id: "8,8"}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [5]}, events: [{check_rolled: {roll: {total: 5}}}]}

- name: Phantasmal Force deals 2d8 on its caster's turns until it is seen through
  proves: [phantasmal-force]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: phantasmal-force, target_id: foe, end_turn: true}, dice: {d20: [14], d8: [3, 4]}, expect: {foe: {hp: 93}}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: escape}, dice: {d20: [15]}, events: [{check_rolled: {skill: investigation}}], view: {effects: []}}

- name: Prayer of Healing heals and gives a Short Rest, once
  proves: [prayer-of-healing]
  start: {<<: *room, house_rules: {waive_casting_times: true}}
  steps:
    # The d8 of 6 is Ann's one Hit Point Die.
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: prayer-of-healing, slot_level: 3, target_id: ann, end_turn: true}, dice: {d8: [1, 2, 3, 6]}, expect: {ann: {hp: 62}}}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: prayer-of-healing, target_id: ann}, refused: invalid_target}

- name: Protection from Poison cures, halves and guards
  proves: [protection-from-poison]
  start: {<<: *room, party: [*mage, {<<: *ann, conditions: [poisoned]}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: protection-from-poison, target_id: ann, end_turn: true}, expect: {ann: {conditions: []}}}
    - {gm: [{damage: {target_id: ann, amount: 9, damage_type: poison}}], expect: {ann: {hp: 46}}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: stinking-cloud, target_zone_id: "1,10", end_turn: true}}
    - {actor_id: mage, intent: {intent_type: pass}, dice: {d20: [2, 15]}, expect: {ann: {conditions: []}}}

- name: Ray of Enfeeblement saps Strength and damage, or on a success one attack
  proves: [ray-of-enfeeblement]
  start: *melee
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: ray-of-enfeeblement, target_id: foe, end_turn: true}, dice: {d20: [14]}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, dice: {d20: [20, 10], d6: [6], d8: [4]}, expect: {ann: {hp: 48}}}
    - {actor_id: foe, intent: {intent_type: pass}, dice: {d20: [15]}, view: {effects: []}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: ray-of-enfeeblement, target_id: foe, end_turn: true}, dice: {d20: [15]}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann, weapon_id: mace}, dice: {d20: [20, 10], d6: [6]}, expect: {ann: {hp: 42}}, view: {effects: []}}

- name: Rope Trick puts whoever climbs it out of reach
  proves: [rope-trick]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: rope-trick, target_zone_id: "0,5", end_turn: true}}
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: rope-trick-climb, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: ann}, refused: invalid_target}
    - *foeWaits
    - *mageWaits
    - {actor_id: ann, intent: {intent_type: use_feature, feature_id: rope-trick-descend, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: ann}, dice: {d20: [1]}}

- name: Scorching Ray throws three rays, and one more a level
  proves: [scorching-ray]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: scorching-ray, slot_level: 3, target_id: foe}, dice: {d20: [5, 4, 5, 5], d6: [1, 2, 3, 4, 5, 6]}, expect: {foe: {hp: 79}}}

- name: See Invisibility lets its caster aim at the Invisible
  proves: [see-invisibility]
  start: {<<: *room, encounter: [{<<: *foe, conditions: [invisible]}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: foe}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: see-invisibility, end_turn: true}}
    - *annWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: hold-person, target_id: foe}, dice: {d20: [20]}}

- name: Shatter gives a Construct Disadvantage
  proves: [shatter]
  start: {<<: *room, encounter: [*foe, {id: robot, zone_id: "9,5", initiative: 5, srd: {hp_max: 100, creature_type: construct}}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: shatter, slot_level: 3, target_id: foe}, dice: {d20: [15, 15, 14], d8: [1, 2, 3, 5]}, expect: {foe: {hp: 95}, robot: {hp: 89}}}

- name: Shining Smite adds 2d6, gives Advantage and undoes invisibility
  proves: [shining-smite]
  start: {<<: *room, encounter: [{<<: *near, conditions: [invisible]}]}
  steps:
    - {actor_id: mage, intent: {intent_type: attack, target_id: foe, spell_id: shining-smite, slot_level: 3, end_turn: true}, dice: {d20: [10, 10], d6: [1, 2, 3]}, expect: {foe: {hp: 93}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace}, dice: {d20: [1, 10], d6: [3]}, expect: {foe: {hp: 90}}}

- name: Silence deafens, stops thunder and forbids verbal spells
  proves: [silence]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: silence, target_id: foe, end_turn: true}, expect: {foe: {conditions: [deafened]}}}
    - {gm: [{damage: {target_id: foe, amount: 9, damage_type: thunder}}], expect: {foe: {hp: 100}}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: ann}, refused: not_allowed}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "12,5"}, expect: {foe: {conditions: []}}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: ann}, dice: {d20: [1]}}

- name: Spike Growth is difficult, and deals 2d4 for each 5 feet
  proves: [spike-growth]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: spike-growth, target_zone_id: "12,5", end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: move, path: ["8,5", "9,5"]}, dice: {d4: [1, 2, 3, 4]}, expect: {foe: {hp: 90}}, view: {budget: {movement: 10}}}

- name: Spike Growth tears one who is pushed through it
  proves: [spike-growth]
  start: {<<: *melee, active_effects: [{effect_id: spike-growth, source_id: ann, area: {origin_zone_id: "7,5"}}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: thunderwave, target_id: foe}, dice: {d20: [1], d8: [1, 1], d4: [1, 2, 3, 4]}, expect: {foe: {hp: 88}}}

- name: Spiritual Weapon strikes as it appears, and moves 20 feet to strike again
  proves: [spiritual-weapon]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: spiritual-weapon, slot_level: 3, target_id: foe, end_turn: true}, dice: {d20: [5], d8: [1, 2]}, expect: {foe: {hp: 94}}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "13,5", end_turn: true}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: spiritual-weapon-attack, target_id: foe}, refused: out_of_range}
    - {gm: [{move: {target_id: foe, zone_id: "12,5"}}]}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: spiritual-weapon-attack, target_id: foe}, dice: {d20: [5], d8: [3, 4]}, expect: {foe: {hp: 84}}, view: {budget: {actions: 1, bonus_actions: 0}}}

- name: Suggestion keeps a creature from fighting until the caster's side hurts it
  proves: [suggestion]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: suggestion, target_id: foe, end_turn: true}, dice: {d20: [14]}, expect: {foe: {conditions: [charmed]}}}
    - *annWaits
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: ann}, refused: true}
    - {gm: [{damage: {target_id: foe, source_id: ann, amount: 1}}], view: {effects: []}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: suggestion, target_id: foe, option: leave, end_turn: true}, dice: {d20: [14]}}
    - {actor_id: ann, intent: {intent_type: pass}, events: [{moved: {actor_id: foe}}]}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: suggestion, target_id: foe, option: other}, dice: {d20: [14]}, events: [{type: ruling_requested}]}

- name: Warding Bond guards its target and shares what that takes, within 60 feet
  proves: [warding-bond]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: warding-bond, target_id: ann}, expect: {ann: {ac: 11}}}
    - {gm: [{call_check: {target_id: ann, check: {ability: wis, save: true}}}], dice: {d20: [5]}, events: [{save_rolled: {roll: {total: 6}}}]}
    - {gm: [{damage: {target_id: ann, amount: 11, damage_type: force}}], expect: {ann: {hp: 45}, mage: {hp: 45}}}
    - {gm: [{move: {target_id: ann, zone_id: "14,6"}}], expect: {ann: {ac: 10}}}
    - {rewind: 1}
    - {gm: [{damage: {target_id: mage, amount: 50, damage_type: force}}], expect: {ann: {ac: 10}}}

- name: Web restrains one who starts its turn in it, until it breaks free
  proves: [web]
  start: *room
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: web, target_id: foe, end_turn: true}}
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d20: [14]}, expect: {foe: {conditions: [restrained]}}}
    - {actor_id: foe, intent: {intent_type: escape}, dice: {d20: [15]}, expect: {foe: {conditions: []}}}

- name: an enthralled guard's Passive Perception is 10 lower
  proves: [enthrall]
  start:
    <<: *room
    encounter: [{<<: *foe, srd: {abilities: {wis: 20}}}]
    active_effects: [{effect_id: hidden, target_id: ann, dc: 15}, {effect_id: enthrall, source_id: mage, target_id: foe}]
  steps:
    - {<<: *mageWaits, expect: {ann: {hidden: true}}}
    - *letGo
    - {<<: *annWaits, expect: {ann: {hidden: false}}}

- name: Heat Metal takes a stat block's sword, which cannot be dropped, but nothing of a Beast's
  proves: [heat-metal]
  start:
    party: [{id: mage, initiative: 20, srd: *caster}]
    encounter: [{id: foe, template: bandit, initiative: 10}, {id: wolf, template: wolf, initiative: 5}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: heat-metal, target_id: wolf}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: heat-metal, target_id: foe, end_turn: true}, dice: {d8: [1, 2]}, expect: {foe: {hp: 8}}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage, weapon_id: scimitar}, dice: {d20: [19, 2]}, events: [{attack_rolled: {hit: false}}]}
