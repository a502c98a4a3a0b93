# Sheets and members: their defaults, their limits, and the fields of the other ruleset.

- name: R9 an empty sheet has scores of 10, a d8 HP Die and 12 m of Speed
  defs:
    - &fight {ruleset: razor, encounter: [&foe {id: foe, template: dock-thug, initiative: 1}]}
    - &cut [{dice: 1d6, type: slashing}]
  start: {<<: *fight, party: [&ann {id: ann, initiative: 20}]}
  expect: {ann: {hp: 9, speed: 12, weapon_ids: [physical-strike], figures: {fortitude: 2, reflex: 2, will: 2}, resources: {ap: 4, hp-dice: 1}}}

- name: every figure may be at its limit
  start:
    <<: *fight
    party:
      - <<: *ann
        razor:
          {level: 30, abilities: {str: 30, end: 30, int: 1, cha: 1}, hp_max: 100000, armor_thp: 100000, speed: 200, arc: 1000, own_weapons: [{
            id: doom, normal_range: 1000, grade: exotic, overflow_bonus: 100,
            damage: [{dice: 20d100, type: holy}, {dice: 20d100, type: sonic}, {dice: 20d100, type: cryo}, {dice: 20d100, type: force}]}]}
  expect: {ann: {hp: 100000, temp_hp: 100000, speed: 200, figures: {fortitude: 20, will: -6}}}
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: doom, target_id: foe}, preview: {cost: core}}

- name: R33 it holds its first weapon, and a second only if both are Light
  start:
    <<: *fight
    party:
      - {id: ann, razor: {equipment: [mending-draught, belt-knife, arming-sword, boarding-axe]}}
      - {id: bob, razor: {equipment: [arming-sword, belt-knife]}}
      - {id: cat, razor: {equipment: [arming-sword, slug-pistol], held: [slug-pistol, arming-sword]}}
  expect: {ann: {held: [belt-knife, boarding-axe]}, bob: {held: [arming-sword]}, cat: {held: [slug-pistol, arming-sword]}}

# Sheets.
- {name: R1 a score of 0, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {abilities: {agi: 0}}}]}}
- {name: R1 a score of 31, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {abilities: {cha: 31}}}]}}
- {name: level 0, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {level: 0}}]}}
- {name: level 31, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {level: 31}}]}}
- {name: no HP, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {hp_max: 0}}]}}
- {name: too many HP, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {hp_max: 100001}}]}}
- {name: negative armor, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {armor_thp: -1}}]}}
- {name: too much Speed, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {speed: 201}}]}}
- {name: an HP Die with no sides, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {hp_die: 0}}]}}
- {name: too great a skill, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {skills: {stealth: 101}}}]}}
- {name: a size of the other game, refused: unknown_content, start: {<<: *fight, party: [{id: ann, razor: {size: gargantuan}}]}}
- {name: a damage type of the other game, refused: unknown_content, start: {<<: *fight, party: [{id: ann, razor: {resistances: [fire]}}]}}
- {name: immunity to an injury, refused: unknown_content, start: {<<: *fight, party: [{id: ann, razor: {condition_immunities: [concussion]}}]}}
- {name: an unknown item, refused: unknown_weapon, start: {<<: *fight, party: [{id: ann, razor: {equipment: [longsword]}}]}}
- {name: an unknown spell, refused: unknown_content, start: {<<: *fight, party: [{id: ann, razor: {spells: [fire-bolt]}}]}}
- {name: a spell twice, refused: duplicate_id, start: {<<: *fight, party: [{id: ann, razor: {spells: [knit-flesh, knit-flesh]}}]}}
- {name: charges named as a resource, refused: duplicate_id, start: {<<: *fight, party: [{id: ann, razor: {charges: {arc: 1}}}]}}
- {name: holding what it lacks, refused: no_resource_left, start: {<<: *fight, party: [{id: ann, razor: {held: [belt-knife]}}]}}
- {name: R33 holding a maul and a knife, refused: not_allowed, start: {<<: *fight, party: [{id: ann, razor: {equipment: [breaching-maul, belt-knife], held: [breaching-maul, belt-knife]}}]}}
- name: 65 items
  refused: too_large
  start:
    <<: *fight
    party:
      - id: ann
        razor:
          equipment: [&k belt-knife,
            *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k,
            *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k, *k]

# Weapons and spells of its own.
- {name: a weapon with no damage, refused: missing_field, start: {<<: *fight, party: [{id: ann, razor: {own_weapons: [{id: own, grade: rare}]}}]}}
- {name: damage with no type, refused: unknown_content, start: {<<: *fight, party: [{id: ann, razor: {own_weapons: [{id: own, damage: [{dice: 1d6}]}]}}]}}
- {name: 21 dice, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {own_weapons: [{id: own, damage: [{dice: 21d6, type: holy}]}]}}]}}
- {name: a d101, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {own_weapons: [{id: own, damage: [{dice: 1d101, type: holy}]}]}}]}}
- {name: a thrown weapon with no range, refused: missing_field, start: {<<: *fight, party: [{id: ann, razor: {own_weapons: [{id: own, damage: *cut, properties: [throw]}]}}]}}
- {name: a long range short of the normal, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {own_weapons: [{id: own, damage: *cut, normal_range: 9, long_range: 8}]}}]}}
- {name: a natural weapon for two hands, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {own_weapons: [{id: own, damage: *cut, properties: [natural, two-handed]}]}}]}}
- {name: an injury as a rider, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {own_weapons: [{id: own, damage: *cut, rider: {effect_id: concussion}}]}}]}}
- {name: surprise as a rider, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {own_weapons: [{id: own, damage: *cut, rider: {effect_id: surprised}}]}}]}}
- {name: a built-in id, refused: duplicate_id, start: {<<: *fight, party: [{id: ann, razor: {own_weapons: [{id: belt-knife, damage: *cut}]}}]}}
- {name: a spell that does nothing, refused: missing_field, start: {<<: *fight, party: [{id: ann, razor: {own_spells: [{id: own, range: 5}]}}]}}
- {name: an attack with no range, refused: missing_field, start: {<<: *fight, party: [{id: ann, razor: {own_spells: [{id: own, damage: *cut}]}}]}}
- {name: an attack that heals, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor: {own_spells: [{id: own, range: 5, damage: *cut, healing: 1d4}]}}]}}

# Members.
- {name: a sheet and a template, refused: invalid_field, start: {<<: *fight, party: [{id: ann, template: dock-thug, razor: {level: 2}}]}}
- {name: a template of the other game, refused: unknown_content, start: {<<: *fight, party: [{id: ann, template: bandit}]}}
- {name: more HP than its most, refused: invalid_field, start: {<<: *fight, party: [{id: ann, hp: 10}]}}
- {name: R53 Exhaustion 5, refused: invalid_field, start: {<<: *fight, party: [{id: ann, exhaustion: 5}]}}
- {name: Stable with HP, refused: invalid_field, start: {<<: *fight, party: [{id: ann, stable: true}]}}
- {name: Charmed by nobody, refused: invalid_field, start: {<<: *fight, party: [{id: ann, conditions: [charmed]}]}}
- {name: more ARC than its most, refused: invalid_field, start: {<<: *fight, party: [{id: ann, resources: {arc: 1}}]}}
- {name: AP brought along, refused: unknown_content, start: {<<: *fight, party: [{id: ann, resources: {ap: 4}}]}}
- {name: R54 radiation 6, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor_state: {radiation: 6}}]}}
- {name: a crushed limb that is neither, refused: invalid_field, start: {<<: *fight, party: [{id: ann, razor_state: {injuries: [{id: crushed-limb}]}}]}}
- {name: an injury twice, refused: duplicate_id, start: {<<: *fight, party: [{id: ann, razor_state: {injuries: [{id: concussion}, {id: concussion}]}}]}}

# Fields of srd, under razor.
- name: razor refuses the fields of srd in commands
  start: {<<: *fight, party: [*ann]}
  steps:
    - {gm: [{trigger_ready: {actor_id: ann}}], refused: invalid_field}
    - {gm: [{call_check: {target_id: ann, check: {ability: str, advantage: true}}}], refused: invalid_field}
    - {gm: [{add_creature: {encounter: {id: late, srd: {}}}}], refused: invalid_field}
    - {gm: [{add_effect: {effect_id: blessed, target_id: ann, other_id: foe}}], refused: invalid_field}
    - {actor_id: ann, orders: {reactions: [{reaction_id: counter, slot_level: 1}]}, refused: invalid_field}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, knock_out: true}, refused: invalid_field}
    - {actor_id: ann, intent: {intent_type: dodge}, refused: invalid_field}
- {name: an srd sheet, refused: invalid_field, start: {<<: *fight, party: [{id: ann, srd: {}}]}}
- {name: at_zero_hp, refused: invalid_field, start: {<<: *fight, party: [{id: ann, at_zero_hp: unconscious}]}}
- {name: house rules, refused: invalid_field, start: {<<: *fight, party: [*ann], house_rules: {flanking: true}}}
- {name: a turn default of dodge, refused: invalid_field, start: {<<: *fight, party: [*ann], options: {turn_timer_ms: 1, turn_default: dodge}}}
- name: light on a zone
  refused: invalid_field
  start: {ruleset: razor, scene_zones: {zones: [{id: a, light: dark}]}, party: [{id: ann, zone_id: a}], encounter: [{id: foe, zone_id: a}]}

# Fields of razor, under srd.
- name: srd refuses the fields of razor in commands
  start: &other {ruleset: srd, party: [*ann], encounter: [{id: foe, template: bandit, initiative: 1}]}
  steps:
    - {gm: [{call_check: {target_id: ann, check: {ability: str, edges: 1}}}], refused: invalid_field}
    - {gm: [{add_creature: {party: {id: late, razor: {}}}}], refused: invalid_field}
    - {gm: [{add_effect: {effect_id: bless, target_id: ann, dice: 1d4}}], refused: invalid_field}
    - {gm: [{set_scene: {grid_scene: {width: 2, height: 1}, positions: &places {ann: "0,0", foe: "1,0"}}}]}
    - {gm: [{set_scene: {grid_scene: {width: 2, height: 1, water_cells: ["0,0"]}, positions: *places}}], refused: invalid_field}
    - {gm: [{set_scene: {grid_scene: {width: 2, height: 1, terraces: [{cells: ["0,0"], height: 5}]}, positions: *places}}], refused: invalid_field}
    - {gm: [{set_scene: {scene_zones: {zones: [{id: a, height: 5}]}, positions: {ann: a, foe: a}}}], refused: invalid_field}
- {name: a razor sheet, refused: invalid_field, start: {<<: *other, party: [{id: ann, razor: {}}]}}
- {name: a razor state on a foe, refused: invalid_field, start: {<<: *other, encounter: [{id: foe, template: bandit, razor_state: {radiation: 1}}]}}
- {name: an ambush, refused: invalid_field, start: {<<: *other, razor: {ambushers: party}}}
