# Rules Glossary: each condition, clause by clause.

- name: Blinded fails checks that need sight, and no others
  defs:
    - &pass {intent_type: pass}
    - &next {actor_id: ann, intent: *pass}
    - &swing {intent_type: attack, weapon_id: mace, target_id: foe}
    - &punch {intent_type: attack, weapon_id: unarmed-strike, target_id: ann}
    - &look {call_check: {target_id: ann, check: {skill: perception, sense: sight, dc: 5}}}
    - &listen {call_check: {target_id: ann, check: {skill: perception, sense: hearing, dc: 5}}}
    - &str {call_check: {target_id: ann, check: {ability: str, save: true, dc: 5}}}
    - &dex {call_check: {target_id: ann, check: {ability: dex, save: true, dc: 5}}}
    - &con {call_check: {target_id: ann, check: {ability: con, save: true, dc: 5}}}
    - &senseless [{check_rolled: {success: false, roll: null}}]
    - &worse [{attack_rolled: {hit: false}}]
    - &hampered {actor_id: ann, intent: *swing, dice: {d20: [18, 2]}, events: *worse}
    - &plain {actor_id: ann, intent: *swing, dice: {d20: [2]}}
    - &exposed {actor_id: foe, intent: *punch, dice: {d20: [2, 18]}, events: [{attack_rolled: {hit: true, critical: false}}]}
    - &critical {actor_id: foe, intent: *punch, dice: {d20: [2, 18]}, events: [{attack_rolled: {hit: true, critical: true}}]}
    - &helpless
      gm: [*str, *dex, *con]
      dice: {d20: [10]}
      events: [{save_rolled: {ability: str, success: false}}, {save_rolled: {ability: dex, success: false}}, {save_rolled: {success: true}}]
    - &rooted {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,5"}, refused: true, expect: {ann: {speed: 0}}}
  start: &duel
    grid_scene: {width: 12, height: 12, blocked_cells: ["8,8", "8,9", "8,10", "8,11", "9,8", "10,8", "11,8"]}
    party:
      - id: ann
        zone_id: "5,5"
        initiative: 20
        srd: {class: cleric, level: 5, hp_max: 40, equipment: [mace], spells: [bless, fireball, healing-word, hold-person, magic-missile, sacred-flame]}
      - {id: bob, zone_id: "0,0", initiative: 1}
    encounter:
      - {id: foe, zone_id: "6,5", initiative: 10, srd: {hp_max: 40}}
      - {id: archer, template: bandit, zone_id: "5,0", initiative: 5}
  steps:
    - {gm: [&blind {add_condition: {target_id: ann, condition: blinded}}, *look], events: *senseless}
    - {gm: [*listen], dice: {d20: [10]}}

- name: Blinded hampers its attacks, favours its attackers, and cannot target by sight
  start: *duel
  steps:
    - gm: [*blind]
    - {actor_id: ann, intent: &flame {intent_type: cast_spell, spell_id: sacred-flame, target_id: foe}, refused: true}
    - *hampered
    - *next
    - *exposed
    - &unwatched {actor_id: foe, intent: {intent_type: move, target_zone_id: "8,5"}, no_events: [{type: attack_rolled}]}

- name: Charmed cannot harm the charmer, and may harm others
  start: *duel
  steps:
    - gm: [&charm {add_condition: {target_id: ann, condition: charmed, source_id: foe}}]
    - {actor_id: ann, intent: *swing, refused: true}
    - {actor_id: ann, intent: *flame, refused: true}
    - {actor_id: ann, intent: {intent_type: grapple, target_id: foe}, refused: true}
    - {actor_id: ann, intent: {intent_type: shove, target_id: foe}, refused: true}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: magic-missile, target_ids: [archer, archer, foe]}, refused: true}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: archer}, dice: {d20: [1], d8: [1, 1]}}
    - *next
    - *unwatched

- name: Charmed cannot catch the charmer in a damaging area
  start: *duel
  steps:
    - gm: [*charm]
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fireball, target_zone_id: "10,5"}, refused: true}

- name: a charmer has Advantage to influence the Charmed
  start: *duel
  steps:
    - gm: [*charm]
    - *next
    - {actor_id: foe, intent: {intent_type: influence, skill: persuasion, target_id: ann, text: Stand aside.}, dice: {d20: [2, 18]}}
  events: [{check_rolled: {roll: {total: 18}}}]

- name: Deafened fails checks that need hearing, and no others
  start: *duel
  steps:
    - {gm: [{add_condition: {target_id: ann, condition: deafened}}, *listen], events: *senseless}
    - {gm: [*look], dice: {d20: [10]}}
    - *plain

- name: Exhaustion adds up, lowers every D20 Test and Speed, and ends at level 0
  start: *duel
  steps:
    - {gm: [&tire {add_condition: {target_id: ann, condition: exhaustion}}, *tire], expect: {ann: {exhaustion: 2, speed: 20, conditions: [exhaustion]}}}
    - {gm: [*look, *con], dice: {d20: [10, 10]}, events: [{check_rolled: {roll: {total: 6}}}, {save_rolled: {roll: {total: 6}}}]}
    - {actor_id: ann, intent: *swing, dice: {d20: [10]}, events: [{attack_rolled: {roll: {total: 9}}}]}
    - gm: [&rest {remove_condition: {target_id: ann, condition: exhaustion}}, *rest]
  expect: {ann: {exhaustion: 0, speed: 30, conditions: []}}

- name: one who died of Exhaustion returns with a level fewer
  start: *duel
  steps:
    - {gm: [{set_resource: {target_id: ann, resource_id: exhaustion, value: 6}}], expect: {ann: {dead: true}}}
    - gm: [{revive: {target_id: ann}}]
  expect: {ann: {dead: false, hp: 1, exhaustion: 5, speed: 5}}

- name: Frightened hampers checks and attacks, but not saves, while the source is in sight
  start: *duel
  steps:
    - {gm: [&scare {add_condition: {target_id: ann, condition: frightened, source_id: archer}}, *look], dice: {d20: [18, 2]}, events: [{check_rolled: {success: false}}]}
    - {gm: [*con], dice: {d20: [10]}}
    - *hampered

- name: Frightened does not hamper while a wall hides the source
  start: *duel
  steps:
    - {gm: [*scare, {move: {target_id: archer, zone_id: "10,10"}}, *look], dice: {d20: [10]}}
    - *plain

- name: Frightened cannot move closer to the source
  start: *duel
  steps:
    - gm: [*scare]
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,4"}, refused: true}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,6"}}
    - {actor_id: ann, intent: {intent_type: move, path: ["5,5"]}, refused: true}

- name: Grappled has Speed 0, even with Dash
  start: *duel
  steps:
    - gm: [&grab {add_condition: {target_id: ann, condition: grappled, source_id: foe, dc: 12}}]
    - *rooted
    - {actor_id: ann, intent: {intent_type: dash}, view: {budget: {movement: 0}}}

- name: Grappled attacks the grappler freely, and others at Disadvantage
  start: *duel
  steps:
    - gm: [*grab, {move: {target_id: archer, zone_id: "5,4"}}]
    - *plain
    - rewind: 1
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: archer}, dice: {d20: [18, 2]}, events: *worse}

- name: dragging costs nothing extra for a creature two sizes smaller
  start:
    grid_scene: {width: 12, height: 12}
    party: [{id: ann, zone_id: "0,0", initiative: 10, srd: {size: small}}]
    encounter: [{id: foe, template: ogre, zone_id: "1,0", initiative: 20}]
  steps:
    - gm: [*grab]
    - {actor_id: foe, intent: {intent_type: move, path: ["2,0", "3,0"]}, view: {budget: {movement: 30}}}
  expect: {ann: {conditions: [grappled]}}

- name: Incapacitated breaks Concentration, and allows movement alone
  start: *duel
  steps:
    - gm: [{add_effect: {effect_id: bless, source_id: ann, target_id: bob}}]
    - {gm: [{add_condition: {target_id: ann, condition: incapacitated}}], view: {effects: []}}
    - {actor_id: ann, intent: *swing, refused: incapacitated}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: healing-word, target_id: ann}, refused: incapacitated}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,6"}}
    - {gm: [*dex], dice: {d20: [10]}}
    - *next
    - {actor_id: foe, intent: *punch, dice: {d20: [2]}}
    - *unwatched

- name: Incapacitated hampers initiative, and Invisible favours it
  start:
    party: [{id: ann, conditions: [incapacitated]}, {id: bob, conditions: [invisible]}, {id: cat, conditions: [poisoned]}, {id: dan, exhaustion: 1}]
    encounter: [{id: foe, initiative: 30}]
  dice: {d20: [18, 2, 3, 17, 16, 4, 10]}
  expect: {ann: {initiative: 2}, bob: {initiative: 17}, cat: {initiative: 4}, dan: {initiative: 8}}

- name: Invisible cannot be targeted by sight, is hard to hit, and hits easily
  start: *duel
  steps:
    - gm: [{add_condition: {target_id: foe, condition: invisible}}]
    - {actor_id: ann, intent: *flame, refused: true}
    - *hampered
    - *next
    - *exposed
    - *unwatched
  expect: {foe: {conditions: [invisible]}}

- name: Invisible gains nothing against one who can see it
  start:
    party: [{id: ann, initiative: 20, srd: {equipment: [mace], senses: {blindsight: 10}}}]
    encounter: [{id: foe, initiative: 10, conditions: [invisible]}]
  steps: [*plain, *next, {actor_id: foe, intent: *punch, dice: {d20: [2]}}]

- name: Paralyzed loses its turn, fails saves, and takes Critical Hits from 5 feet only
  start: *duel
  steps:
    - *next
    - {gm: [{add_condition: {target_id: ann, condition: paralyzed}}], expect: {ann: {speed: 0, held: [mace], conditions: [paralyzed]}}}
    - *helpless
    - *critical
    - *unwatched
    - &foe {actor_id: foe, intent: *pass}
    - actor_id: archer
      intent: &shoot {intent_type: attack, weapon_id: light-crossbow, target_id: ann}
      dice: {d20: [2, 18], d8: [1]}
      events: [{attack_rolled: {hit: true, critical: false}}]
    - {actor_id: archer, intent: *pass}
    - {actor_id: bob, intent: *pass, view: {current_actor_id: foe}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "6,5"}}
    - {actor_id: foe, intent: *punch, dice: {d20: [2, 3]}, events: [{attack_rolled: {hit: false, critical: false}}]}

- name: Petrified fails saves, resists all damage, and suspends Poisoned
  start: *duel
  steps:
    - *next
    - gm: [&poison {add_condition: {target_id: ann, condition: poisoned}}, {add_condition: {target_id: ann, condition: petrified}}]
      expect: {ann: {speed: 0, conditions: [petrified]}}
    - *helpless
    - gm: [{damage: {target_id: ann, amount: 9, damage_type: acid}}, {damage: {target_id: ann, amount: 9, damage_type: thunder}}, {damage: {target_id: ann, amount: 9, damage_type: poison}}]
      expect: {ann: {hp: 28}}
    - *exposed
    - *unwatched
    - {gm: [*poison], refused: invalid_target}
    - gm: [{remove_condition: {target_id: ann, condition: petrified}}]
  expect: {ann: {speed: 30, conditions: [poisoned]}}

- name: Poisoned hampers attacks and checks, but not saves
  start: *duel
  steps:
    - {gm: [*poison, *look], dice: {d20: [18, 2]}, events: [{check_rolled: {success: false}}]}
    - {gm: [*con], dice: {d20: [10]}}
    - *hampered

- name: Prone crawls, attacks at Disadvantage, and stands for half its Speed
  start: *duel
  steps:
    - {gm: [&trip {add_condition: {target_id: ann, condition: prone}}, *tire]}
    - *hampered
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,6"}, view: {budget: {movement: 15}}}
    - {actor_id: ann, intent: &stand {intent_type: stand_up}, view: {budget: {movement: 3}}}
  expect: {ann: {conditions: [exhaustion]}}

- name: Prone is easy to hit from 5 feet, and hard from afar
  start: *duel
  steps: [{gm: [*trip]}, *next, *exposed, *foe, {actor_id: archer, intent: *shoot, dice: {d20: [18, 2]}, events: *worse}]

- name: Restrained cannot move or stand, and is hampered in attacks and Dexterity saves
  start: *duel
  steps:
    - gm: [{add_condition: {target_id: ann, condition: restrained}}]
    - *rooted
    - {gm: [*dex, *str], dice: {d20: [18, 2, 10]}, events: [{save_rolled: {success: false}}, {save_rolled: {success: true}}]}
    - *hampered
    - gm: [*trip]
    - {actor_id: ann, intent: *stand, refused: true}
    - gm: [{remove_condition: {target_id: ann, condition: prone}}]
    - *next
    - *exposed

- name: Stunned cannot act, fails saves and is exposed, but keeps its Speed
  start: *duel
  steps:
    - {gm: [{add_condition: {target_id: ann, condition: stunned}}], expect: {ann: {speed: 30}}}
    - {actor_id: ann, intent: *swing, refused: incapacitated}
    - *helpless
    - *next
    - *exposed
    - *unwatched

- name: Unconscious drops what it holds, notices nothing, and stays Prone afterwards
  start: *duel
  steps:
    - *next
    - {gm: [{add_condition: {target_id: ann, condition: unconscious}}], expect: {ann: {speed: 0, held: [], conditions: [prone, unconscious]}}}
    - *helpless
    - {gm: [*look], events: *senseless}
    - {gm: [*listen], events: *senseless}
    - *critical
    - *unwatched
    - gm: [{remove_condition: {target_id: ann, condition: unconscious}}]
  expect: {ann: {speed: 30, conditions: [prone]}}

- name: a condition from two sources lasts until both have ended
  start: *duel
  steps:
    - gm: [{add_condition: {target_id: foe, condition: poisoned, rounds: 1}}, {add_condition: {target_id: foe, condition: poisoned, rounds: 2}}]
    - *next
    - {actor_id: foe, intent: *pass, expect: {foe: {conditions: [poisoned]}}}
    - {actor_id: archer, intent: *pass}
    - {actor_id: bob, intent: *pass}
    - *next
    - *foe
  expect: {foe: {conditions: []}}

- name: Immunity to a condition holds from the start
  start:
    party: [{id: ann, hp: 0, initiative: 1, srd: {condition_immunities: [prone]}}, {id: bob, initiative: 20}]
    encounter: [{id: foe, template: skeleton, initiative: 10}]
  steps:
    - {gm: [{add_condition: {target_id: foe, condition: poisoned}}], refused: invalid_target}
    - {gm: [{add_condition: {target_id: foe, condition: exhaustion}}], refused: invalid_target}
  expect: {ann: {conditions: [unconscious]}}
