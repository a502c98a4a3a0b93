# The caster is of level 5 with a modifier of +3: its spell attacks are at +6, its DC is 14, and its cantrips have two dice.
# A dummy has AC 10 and +0 to everything.

- name: Acid Splash takes in those beside its point, and a success takes nothing
  proves: [acid-splash]
  defs:
    - &caster
      class: druid
      level: 5
      hp_max: 50
      abilities: {wis: 16}
      equipment: [quarterstaff, dagger, light-crossbow]
      spells: &cantrips [acid-splash, chill-touch, dancing-lights, eldritch-blast, fire-bolt, guidance, light, mage-hand, minor-illusion, poison-spray, produce-flame,
        ray-of-frost, resistance, sacred-flame, shillelagh, shocking-grasp, sorcerous-burst, spare-the-dying, starry-wisp, thaumaturgy, true-strike, vicious-mockery]
    - &dummy {hp_max: 100, equipment: [mace]}
    - &mage {id: mage, zone_id: "0,2", initiative: 20, srd: *caster}
    - &foe {id: foe, zone_id: "3,2", initiative: 10, srd: *dummy}
    - &mageWaits {actor_id: mage, intent: &pass {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: *pass}
    - &cast {intent_type: cast_spell, target_id: foe}
  start:
    grid_scene: &grid {width: 30, height: 5}
    party: [*mage]
    encounter: [*foe, {id: next, zone_id: "3,3", initiative: 5, srd: *dummy}, {id: far, zone_id: "5,2", initiative: 4, srd: *dummy}]
  steps: [{actor_id: mage, intent: {<<: *cast, spell_id: acid-splash}, dice: {d20: [13, 14], d6: [2, 5]}}]
  expect: {foe: {hp: 93}, next: {hp: 100}, far: {hp: 100}}

- name: Chill Touch stops healing until the end of the caster's next turn
  proves: [chill-touch]
  start: &close
    grid_scene: *grid
    party: [*mage]
    encounter: [{<<: *foe, zone_id: "1,2"}]
  steps:
    - {actor_id: mage, intent: {<<: *cast, spell_id: chill-touch, end_turn: true}, dice: {d20: [4], d10: [3, 7]}}
    - *foeWaits
    - {gm: &mend [{heal: {target_id: foe, amount: 4}}], expect: {foe: {hp: 90}}}
    - *mageWaits
    - {gm: *mend, expect: {foe: {hp: 94}}}

- name: Dancing Lights show what is within 10 feet of them, and move 60 feet for a Bonus Action
  proves: [dancing-lights]
  start:
    grid_scene: &night {width: 30, height: 5, light: dark}
    party: [*mage]
    encounter: [*foe]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dancing-lights, target_zone_id: "18,2", end_turn: true}}
    - *foeWaits
    - &unseen {actor_id: mage, intent: &flame {<<: *cast, spell_id: sacred-flame}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: move-dancing-lights, target_zone_id: "5,2"}, refused: out_of_range}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: move-dancing-lights, target_zone_id: "6,2"}, view: {budget: {bonus_actions: 0}}}
    - *unseen
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dancing-lights, target_zone_id: "17,2", end_turn: true}}
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: move-dancing-lights, target_zone_id: "5,2"}}
    - &seen {actor_id: mage, intent: *flame, dice: {d20: [14]}}

- name: Dancing Lights stay within 120 feet of their caster
  proves: [dancing-lights]
  start: {grid_scene: *night, party: [{<<: *mage, zone_id: "1,2"}], encounter: [{<<: *foe, zone_id: "9,0"}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: dancing-lights, target_zone_id: "25,2"}}
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: move-dancing-lights, target_zone_id: "26,2"}, refused: out_of_range}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "0,2"}, view: {effects: []}}

- name: Eldritch Blast has a beam more at levels 5, 11 and 17, each with its own roll
  proves: [eldritch-blast]
  start:
    party:
      - {id: a, initiative: 22, srd: {class: bard, level: 4, spells: *cantrips}}
      - {id: b, initiative: 21, srd: {class: bard, level: 17, spells: *cantrips}}
      - {id: mage, initiative: 20, srd: *caster}
    encounter: [{id: foe, initiative: 10, conditions: [incapacitated], srd: *dummy}, {id: next, initiative: 5, conditions: [incapacitated], srd: *dummy}]
  steps:
    - {actor_id: a, intent: &twoBeams {intent_type: cast_spell, spell_id: eldritch-blast, target_ids: [foe, next]}, refused: invalid_target}
    - {actor_id: a, intent: &blast {<<: *cast, spell_id: eldritch-blast, end_turn: true}, dice: {d20: [10], d10: [5]}, expect: {foe: {hp: 95}}}
    - {actor_id: b, intent: *blast, dice: {d20: [10, 10, 10, 10], d10: [1, 2, 3, 4]}, expect: {foe: {hp: 85}}}
    - {actor_id: mage, intent: *twoBeams, dice: {d20: [3, 4], d10: [6]}, events: [{damaged: {parts: [{damage_type: force}]}}]}
  expect: {foe: {hp: 85}, next: {hp: 94}}

- name: Fire Bolt, Poison Spray and Sacred Flame deal two of their dice
  proves: [fire-bolt, poison-spray, sacred-flame]
  start: &field
    grid_scene: *grid
    party: [*mage]
    encounter: [*foe]
  steps:
    - {actor_id: mage, intent: {<<: *cast, spell_id: fire-bolt}, dice: {d20: [4], d10: [9, 2]}, events: [{damaged: {parts: [{damage_type: fire, amount: 11}]}}]}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *cast, spell_id: poison-spray}, dice: {d20: [4], d12: [12, 2]}, events: [{damaged: {parts: [{damage_type: poison, amount: 14}]}}]}
    - {rewind: 0}
    - {actor_id: mage, intent: *flame, dice: {d20: [13], d8: [8, 2]}, events: [{damaged: {parts: [{damage_type: radiant, amount: 10}]}}]}
    - {rewind: 0}
    - {<<: *seen, expect: {foe: {hp: 100}}}

- name: Guidance adds 1d4 to every check of its skill, and to no other
  proves: [guidance]
  start: *field
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: guidance, option: athletics}}
    - &guided {gm: [{call_check: {target_id: mage, check: {skill: athletics}}}], dice: {d20: [10], d4: [3]}, events: [{check_rolled: {roll: {total: 13}}}]}
    - *guided
    - {gm: [{call_check: {target_id: mage, check: {skill: stealth}}}], dice: {d20: [10]}}

- name: Light reaches 40 feet in all, and a second casting ends the first
  proves: [light]
  start:
    grid_scene: *night
    party: [*mage]
    encounter: [{<<: *foe, zone_id: "8,2"}, {id: far, zone_id: "9,3", initiative: 30, srd: *dummy}]
  steps:
    - &farWaits {actor_id: far, intent: *pass}
    - *unseen
    - {actor_id: mage, intent: &light {intent_type: cast_spell, spell_id: light, end_turn: true}}
    - *foeWaits
    - *farWaits
    - {actor_id: mage, intent: {<<: *flame, target_id: far}, refused: invalid_target}
    - {actor_id: mage, intent: {<<: *flame, end_turn: true}, dice: {d20: [14]}}
    - *foeWaits
    - *farWaits
    - {actor_id: mage, intent: *light, events: [{effect_ended: {effect_id: light, reason: recast}}]}

- name: a Minor Illusion blocks an enemy's sight until it is studied, and never its caster's
  proves: [minor-illusion]
  start: {grid_scene: *grid, party: [*mage], encounter: [{<<: *foe, srd: *caster}]}
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: minor-illusion, target_zone_id: "1,2", end_turn: true}}
    - &fooled {actor_id: foe, intent: &flameBack {<<: *flame, target_id: mage}, refused: invalid_target}
    - {actor_id: foe, intent: &study {intent_type: study, skill: investigation, end_turn: true}, dice: {d20: [13]}}
    - *seen
    - *mageWaits
    - *fooled
    - {actor_id: foe, intent: *study, dice: {d20: [14]}}
    - *mageWaits
    - {actor_id: foe, intent: *flameBack, dice: {d20: [20]}}

- name: Produce Flame lights the dark, and is hurled for an action again and again
  proves: [produce-flame]
  start: {grid_scene: *night, party: [*mage], encounter: [*foe]}
  steps:
    - {actor_id: mage, intent: &hurl {intent_type: use_feature, feature_id: hurl-produced-flame, target_id: foe, end_turn: true}, refused: unknown_content}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: produce-flame}, view: {budget: {actions: 1, bonus_actions: 0}}}
    - {actor_id: mage, intent: *hurl, dice: {d20: [4], d8: [3, 4]}, expect: {foe: {hp: 93}}}
    - *foeWaits
    - {actor_id: mage, intent: *hurl, dice: {d20: [3]}, expect: {foe: {hp: 93}}}

- name: Ray of Frost takes 10 feet of Speed until the caster's next turn
  proves: [ray-of-frost]
  start: *field
  steps:
    - {actor_id: mage, intent: {<<: *cast, spell_id: ray-of-frost, end_turn: true}, dice: {d20: [4], d8: [1, 2]}, expect: {foe: {hp: 97, speed: 20}}}
    - {<<: *foeWaits, expect: {foe: {speed: 30}}}

- name: Resistance takes 1d4 from damage of its type, once a turn
  proves: [resistance]
  start:
    party: [{id: mage, initiative: 20, srd: *caster}, {id: ann, initiative: 15, srd: *dummy}]
    encounter: [{id: foe, initiative: 10, srd: *dummy}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: resistance, target_id: ann, option: fire}}
    - {gm: [{damage: {target_id: ann, amount: 10, damage_type: cold}}], expect: {ann: {hp: 90}}}
    - {gm: &burn [{damage: {target_id: ann, amount: 10, damage_type: fire}}], dice: {d4: [3]}, expect: {ann: {hp: 83}}}
    - {gm: *burn, expect: {ann: {hp: 73}}}
    - *mageWaits
    - {gm: *burn, dice: {d4: [1]}, expect: {ann: {hp: 64}}}

- name: Shillelagh swings a staff with Wisdom and a d10, until it is let go
  proves: [shillelagh]
  start: *close
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: shillelagh, weapon_id: dagger}, refused: not_allowed}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: shillelagh}}
    - actor_id: mage
      intent: {intent_type: attack, weapon_id: quarterstaff, target_id: foe, damage_type: force}
      dice: {d20: [4], d10: [7]}
      events: [{attack_rolled: {roll: {total: 10}}}, {damaged: {parts: [{damage_type: force, amount: 10}]}}]
    - {actor_id: mage, intent: {intent_type: drop, item_id: quarterstaff}, events: [{effect_ended: {effect_id: shillelagh}}]}

- name: Shocking Grasp stops Opportunity Attacks until the target's turn
  proves: [shocking-grasp]
  start: *close
  steps:
    - {actor_id: mage, intent: {<<: *cast, spell_id: shocking-grasp}, dice: {d20: [4], d8: [4, 4]}, expect: {foe: {hp: 92}}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "0,0"}, no_events: [{type: attack_rolled}]}
    - {<<: *mageWaits, events: [{effect_ended: {effect_id: shocking-grasp}}]}

- name: Sorcerous Burst adds a die for each 8, up to the modifier
  proves: [sorcerous-burst]
  start: *field
  steps:
    - {actor_id: mage, intent: {<<: *cast, spell_id: sorcerous-burst, damage_type: radiant}, refused: not_allowed}
    - actor_id: mage
      intent: {<<: *cast, spell_id: sorcerous-burst, damage_type: psychic}
      dice: {d20: [4], d8: [8, 1, 8, 8, 8]}
      events: [{damaged: {parts: [{damage_type: psychic, amount: 33}]}}]

- name: Spare the Dying reaches 30 feet at level 5
  proves: [spare-the-dying]
  start:
    grid_scene: *grid
    party: [*mage, {id: ann, zone_id: "6,0", initiative: 2, hp: 0}, {id: bob, zone_id: "7,0", initiative: 1, hp: 0}]
    encounter: [*foe]
  steps:
    - {actor_id: mage, intent: {<<: *cast, spell_id: spare-the-dying}, refused: invalid_target}
    - {actor_id: mage, intent: {<<: *cast, spell_id: spare-the-dying, target_id: bob}, refused: out_of_range}
    - {actor_id: mage, intent: {<<: *cast, spell_id: spare-the-dying, target_id: ann}}
  expect: {ann: {hp: 0, death_saves: {stable: true}}}

- name: Starry Wisp shows an Invisible creature in the dark, until the end of the caster's next turn
  proves: [starry-wisp]
  start: {grid_scene: *night, party: [*mage], encounter: [{<<: *foe, conditions: [invisible]}]}
  steps:
    # Neither sees the other, so the roll is a plain one.
    - {actor_id: mage, intent: {<<: *cast, spell_id: starry-wisp, end_turn: true}, dice: {d20: [4], d8: [2, 3]}, expect: {foe: {hp: 95}}}
    - *foeWaits
    - *seen
    - {<<: *mageWaits, events: [{effect_ended: {effect_id: starry-wisp}}]}

- name: Thaumaturgy's voice gives Advantage on Intimidation
  proves: [thaumaturgy]
  start: *field
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: thaumaturgy}, no_events: [{type: ruling_requested}]}
    - {gm: [{call_check: {target_id: mage, check: {skill: intimidation}}}], dice: {d20: [3, 12]}, events: [{check_rolled: {roll: {total: 12}}}]}
    - {gm: [{call_check: {target_id: mage, check: {skill: persuasion}}}], dice: {d20: [3]}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: thaumaturgy, option: other}, events: [{type: ruling_requested}], view: {effects: []}}

- name: True Strike is one weapon attack with the spellcasting ability, and 1d6 more from level 5
  proves: [true-strike]
  start:
    party: [{id: mage, initiative: 20, srd: *caster}, {id: ann, initiative: 15, srd: {<<: *caster, level: 4}}]
    encounter: [{id: foe, initiative: 10, srd: *dummy}]
  steps:
    - actor_id: mage
      intent: {<<: *cast, spell_id: true-strike}
      dice: {d20: [4], d6: [2, 6]}
      events: [{attack_rolled: {weapon_id: quarterstaff, roll: {total: 10}}}, {damaged: {parts: [{damage_type: bludgeoning, amount: 5}, {damage_type: radiant, amount: 6}]}}]
      view: {effects: [], budget: {actions: 0}}
    - *mageWaits
    - {actor_id: ann, intent: {<<: *cast, spell_id: true-strike, damage_type: radiant}, dice: {d20: [5], d6: [2]}, events: [{damaged: {parts: [{damage_type: radiant, amount: 5}]}}]}

- name: Vicious Mockery spoils one attack
  proves: [vicious-mockery]
  start: *close
  steps:
    - {actor_id: mage, intent: &mock {<<: *cast, spell_id: vicious-mockery, end_turn: true}, dice: {d20: [14]}, expect: {foe: {hp: 100}}, view: {effects: []}}
    - {rewind: 0}
    - {actor_id: mage, intent: *mock, dice: {d20: [13], d6: [3, 3]}, expect: {foe: {hp: 94}}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage}, dice: {d20: [19, 2]}, events: [{attack_rolled: {hit: false}}], view: {effects: []}}

- name: a narrative cantrip takes its action and asks the GM
  start: *field
  steps: [{actor_id: mage, intent: {intent_type: cast_spell, spell_id: mage-hand}, events: [{type: ruling_requested}], view: {budget: {actions: 0}}}]
