# R44 to R50.

- name: R44 R45 an injury needs a total of 20, is serious from 25, and is averted by Durability against the total
  defs:
    # Every modifier is 0, so a total is its die and whatever the scenario adds.
    - &plain {abilities: &sevens {str: 7, agi: 7, end: 7, cog: 7, int: 7, cha: 7}, hp_max: 40}
    - &foe {id: foe, initiative: 10, razor: *plain, orders: &reflex {reactions: [{reaction_id: defense, option: reflex}]}}
    - &attack {intent_type: attack, target_id: foe}
    - &pass {intent_type: pass}
    # The surgeon attacks at +10 and deals 1 damage, so a die of 10 is a minor injury and 15 a serious one.
    - &cut {overflow_bonus: -5, properties: [natural, injury]}
    - &surgeon
      id: doc
      initiative: 20
      razor:
        abilities: {agi: 30, cog: 7}
        own_weapons:
          - {<<: *cut, id: bludgeoning, damage: [{dice: "1", type: bludgeoning}]}
          - {<<: *cut, id: piercing, damage: [{dice: "1", type: piercing}]}
          - {<<: *cut, id: slashing, damage: [{dice: "1", type: slashing}]}
          - {<<: *cut, id: cryo, damage: [{dice: "1", type: cryo}]}
          - {<<: *cut, id: electric, damage: [{dice: "1", type: electric}]}
          - {<<: *cut, id: entropy, damage: [{dice: "1", type: entropy}]}
          - {<<: *cut, id: force, damage: [{dice: "1", type: force}]}
          - {<<: *cut, id: gravitational, damage: [{dice: "1", type: gravitational}]}
          - {<<: *cut, id: holy, damage: [{dice: "1", type: holy}]}
          - {<<: *cut, id: hydro, damage: [{dice: "1", type: hydro}]}
          - {<<: *cut, id: miasmic, damage: [{dice: "1", type: miasmic}]}
          - {<<: *cut, id: radiation, damage: [{dice: "1", type: radiation}]}
          - {<<: *cut, id: sonic, damage: [{dice: "1", type: sonic}]}
          - {<<: *cut, id: thermal, damage: [{dice: "1", type: thermal}]}
          - {<<: *cut, id: psychic, damage: [{dice: "1", type: psychic}]}
          - {<<: *cut, id: acid, damage: [{dice: "1", type: acid}]}
          - {<<: *cut, id: bleeding, damage: [{dice: "1", type: bleeding}]}
          - {<<: *cut, id: poison, damage: [{dice: "1", type: poison}]}
          - {<<: *cut, id: mixed, damage: [{dice: "1", type: piercing}, {dice: "1", type: bludgeoning}]}
    - &again {rewind: 0}
  start: {ruleset: razor, party: [*surgeon], encounter: [{<<: *foe, razor: {<<: *plain, skills: {durability: 10}}}]}
  steps:
    - {actor_id: doc, intent: &piercing {<<: *attack, weapon_id: piercing}, dice: {d20: [9, 2]}}
    - {actor_id: doc, intent: *piercing, dice: {d20: [14, 2, 14]}, view: &unhurt {effects: []}}
    - *again
    - {actor_id: doc, intent: *piercing, dice: {d20: [14, 2, 13], d3: [2]}}
    - {actor_id: doc, intent: *piercing, dice: {d20: [15, 2, 14], d2: [2]}}
  view: {effects: [{effect_id: twisted-ankles, level: 1}, {effect_id: neural-overload, level: 2}]}

- name: R44 it takes a hit that deals damage, if only to THP, and goes by the first type
  start: {ruleset: razor, party: [*surgeon], encounter: [{<<: *foe, temp_hp: 5, razor: {<<: *plain, resistances: [slashing]}}]}
  steps:
    - {actor_id: doc, intent: *piercing, dice: {d20: [15, 20]}}
    - {actor_id: doc, intent: &slashing {<<: *attack, weapon_id: slashing}, dice: {d20: [15, 2]}, view: *unhurt}
    - *again
    - {actor_id: doc, intent: {<<: *attack, weapon_id: mixed}, dice: {d20: [10, 2, 2], d3: [3]}, view: {effects: [{effect_id: wrist-sprains}]}}

- name: R46 the Bludgeoning pools
  start: {ruleset: razor, party: [*surgeon], encounter: [*foe]}
  steps:
    - {actor_id: doc, intent: &bludgeoning {<<: *attack, weapon_id: bludgeoning}, dice: {d20: [10, 2, 2], d6: [1]}, view: {effects: [{effect_id: bruised-muscle}]}}
    - *again
    - {actor_id: doc, intent: *bludgeoning, dice: {d20: [10, 2, 2], d6: [2]}, view: {effects: [{effect_id: concussion}]}}
    - *again
    - {actor_id: doc, intent: *bludgeoning, dice: {d20: [10, 2, 2], d6: [3]}, view: {effects: [{effect_id: contusion}]}}
    - *again
    - {actor_id: doc, intent: *bludgeoning, dice: {d20: [10, 2, 2], d6: [4], d2: [1]}, view: {effects: [{effect_id: minor-fractures, option: arm}]}}
    - *again
    - {actor_id: doc, intent: *bludgeoning, dice: {d20: [10, 2, 2], d6: [4], d2: [2]}, view: {effects: [{effect_id: minor-fractures, option: leg}]}}
    - *again
    - {actor_id: doc, intent: *bludgeoning, dice: {d20: [10, 2, 2], d6: [5]}, view: {effects: [{effect_id: twisted-ankles}]}}
    - *again
    - {actor_id: doc, intent: *bludgeoning, dice: {d20: [10, 2, 2], d6: [6]}, view: {effects: [{effect_id: wrist-sprains}]}}
    - *again
    - {actor_id: doc, intent: *bludgeoning, dice: {d20: [15, 2, 2], d7: [1]}, view: {effects: [{effect_id: broken-arm}]}}
    - *again
    - {actor_id: doc, intent: *bludgeoning, dice: {d20: [15, 2, 2], d7: [2]}, view: {effects: [{effect_id: broken-leg}]}}
    - *again
    - {actor_id: doc, intent: *bludgeoning, dice: {d20: [15, 2, 2], d7: [3]}, view: {effects: [{effect_id: broken-torso}]}}
    - *again
    - {actor_id: doc, intent: *bludgeoning, dice: {d20: [15, 2, 2], d7: [4], d2: [1]}, view: {effects: [{effect_id: crushed-limb, option: arm}]}}
    - *again
    - {actor_id: doc, intent: *bludgeoning, dice: {d20: [15, 2, 2], d7: [4], d2: [2]}, view: {effects: [{effect_id: crushed-limb, option: leg}]}}
    - *again
    - {actor_id: doc, intent: *bludgeoning, dice: {d20: [15, 2, 2], d7: [5]}, view: {effects: [{effect_id: neural-overload}]}}
    - *again
    - {actor_id: doc, intent: *bludgeoning, dice: {d20: [15, 2, 2], d7: [6]}, view: {effects: [{effect_id: skull-fracture}]}}
    - *again
    - {actor_id: doc, intent: *bludgeoning, dice: {d20: [15, 2, 2], d7: [7]}, view: {effects: [{effect_id: spinal-injury}]}}

- name: R46 the Piercing pools, which are the same for the cybernetic
  start: {ruleset: razor, party: [*surgeon], encounter: [{<<: *foe, razor: {<<: *plain, cybernetic: true}}]}
  steps:
    - {actor_id: doc, intent: *piercing, dice: {d20: [10, 2, 2], d3: [1]}, view: {effects: [{effect_id: minor-open-wound}]}}
    - *again
    - {actor_id: doc, intent: *piercing, dice: {d20: [10, 2, 2], d3: [2]}, view: {effects: [{effect_id: twisted-ankles}]}}
    - *again
    - {actor_id: doc, intent: *piercing, dice: {d20: [10, 2, 2], d3: [3]}, view: {effects: [{effect_id: wrist-sprains}]}}
    - *again
    - {actor_id: doc, intent: *piercing, dice: {d20: [15, 2, 2], d2: [1]}, view: {effects: [{effect_id: deep-puncture-wound}]}}
    - *again
    - {actor_id: doc, intent: *piercing, dice: {d20: [15, 2, 2], d2: [2]}, view: {effects: [{effect_id: neural-overload}]}}

- name: R46 the Slashing pools
  start: {ruleset: razor, party: [*surgeon], encounter: [*foe]}
  steps:
    - {actor_id: doc, intent: *slashing, dice: {d20: [10, 2, 2], d4: [1], d2: [1]}, view: {effects: [{effect_id: minor-fractures, option: arm}]}}
    - *again
    - {actor_id: doc, intent: *slashing, dice: {d20: [10, 2, 2], d4: [1], d2: [2]}, view: {effects: [{effect_id: minor-fractures, option: leg}]}}
    - *again
    - {actor_id: doc, intent: *slashing, dice: {d20: [10, 2, 2], d4: [2]}, view: {effects: [{effect_id: minor-open-wound}]}}
    - *again
    - {actor_id: doc, intent: *slashing, dice: {d20: [10, 2, 2], d4: [3]}, view: {effects: [{effect_id: twisted-ankles}]}}
    - *again
    - {actor_id: doc, intent: *slashing, dice: {d20: [10, 2, 2], d4: [4]}, view: {effects: [{effect_id: wrist-sprains}]}}
    - *again
    - {actor_id: doc, intent: *slashing, dice: {d20: [15, 2, 2], d3: [1]}, view: {effects: [{effect_id: neural-overload}]}}
    - *again
    - {actor_id: doc, intent: *slashing, dice: {d20: [15, 2, 2], d3: [2]}, view: {effects: [{effect_id: ruptured-organ}]}}
    - *again
    - {actor_id: doc, intent: *slashing, dice: {d20: [15, 2, 2], d3: [3]}, view: {effects: [{effect_id: severed-tendon}]}}

- name: R46 the Thermal and Cryo pools
  start: {ruleset: razor, party: [*surgeon], encounter: [*foe]}
  steps:
    - {actor_id: doc, intent: &thermal {<<: *attack, weapon_id: thermal}, dice: {d20: [10, 2, 2], d4: [1]}, view: {effects: [{effect_id: eye-strain}]}}
    - *again
    - {actor_id: doc, intent: *thermal, dice: {d20: [10, 2, 2], d4: [2]}, view: {effects: [{effect_id: mild-shock}]}}
    - *again
    - {actor_id: doc, intent: *thermal, dice: {d20: [10, 2, 2], d4: [3]}, view: {effects: [{effect_id: minor-burns}]}}
    - *again
    - {actor_id: doc, intent: *thermal, dice: {d20: [10, 2, 2], d4: [4]}, view: {effects: [{effect_id: static-feedback}]}}
    - *again
    - {actor_id: doc, intent: *thermal, dice: {d20: [15, 2, 2], d2: [1]}, view: {effects: [{effect_id: magic-feedback-loop}]}}
    - *again
    - {actor_id: doc, intent: *thermal, dice: {d20: [15, 2, 2], d2: [2]}, view: {effects: [{effect_id: third-degree-burn}]}}
    - *again
    - {actor_id: doc, intent: &cryo {<<: *attack, weapon_id: cryo}, dice: {d20: [10, 2, 2], d4: [3]}, view: {effects: [{effect_id: minor-burns}]}}
    - *again
    - {actor_id: doc, intent: *cryo, dice: {d20: [15, 2, 2], d2: [2]}, view: {effects: [{effect_id: third-degree-burn}]}}

- name: R46 the pools of other energy, where one entry needs no die
  start: {ruleset: razor, party: [*surgeon], encounter: [*foe]}
  steps:
    - {actor_id: doc, intent: &electric {<<: *attack, weapon_id: electric}, dice: {d20: [10, 2, 2], d3: [1]}, view: {effects: [{effect_id: eye-strain}]}}
    - *again
    - {actor_id: doc, intent: *electric, dice: {d20: [10, 2, 2], d3: [2]}, view: {effects: [{effect_id: mild-shock}]}}
    - *again
    - {actor_id: doc, intent: *electric, dice: {d20: [10, 2, 2], d3: [3]}, view: {effects: [{effect_id: static-feedback}]}}
    - *again
    - {actor_id: doc, intent: *electric, dice: {d20: [15, 2, 2]}, view: {effects: [{effect_id: magic-feedback-loop}]}}
    - *again
    - {actor_id: doc, intent: &entropy {<<: *attack, weapon_id: entropy}, dice: {d20: [15, 2, 2]}, view: {effects: [{effect_id: magic-feedback-loop}]}}
    - *again
    - {actor_id: doc, intent: &force {<<: *attack, weapon_id: force}, dice: {d20: [15, 2, 2]}, view: {effects: [{effect_id: magic-feedback-loop}]}}
    - *again
    - {actor_id: doc, intent: &gravitational {<<: *attack, weapon_id: gravitational}, dice: {d20: [15, 2, 2]}, view: {effects: [{effect_id: magic-feedback-loop}]}}
    - *again
    - {actor_id: doc, intent: &holy {<<: *attack, weapon_id: holy}, dice: {d20: [15, 2, 2]}, view: {effects: [{effect_id: magic-feedback-loop}]}}
    - *again
    - {actor_id: doc, intent: &hydro {<<: *attack, weapon_id: hydro}, dice: {d20: [15, 2, 2]}, view: {effects: [{effect_id: magic-feedback-loop}]}}
    - *again
    - {actor_id: doc, intent: &miasmic {<<: *attack, weapon_id: miasmic}, dice: {d20: [15, 2, 2]}, view: {effects: [{effect_id: magic-feedback-loop}]}}
    - *again
    - {actor_id: doc, intent: &radiation {<<: *attack, weapon_id: radiation}, dice: {d20: [15, 2, 2]}, view: {effects: [{effect_id: magic-feedback-loop}]}}
    - *again
    - {actor_id: doc, intent: &sonic {<<: *attack, weapon_id: sonic}, dice: {d20: [15, 2, 2]}, view: {effects: [{effect_id: magic-feedback-loop}]}}

- name: R46 a cybernetic target has one more entry in each pool of energy
  start: {ruleset: razor, party: [*surgeon], encounter: [{<<: *foe, razor: {<<: *plain, cybernetic: true}}]}
  steps:
    - {actor_id: doc, intent: *cryo, dice: {d20: [10, 2, 2], d5: [5]}, view: {effects: [{effect_id: sensor-malfunction}]}}
    - *again
    - {actor_id: doc, intent: *thermal, dice: {d20: [15, 2, 2], d3: [3]}, view: {effects: [{effect_id: cybernetic-overheating}]}}
    - *again
    - {actor_id: doc, intent: *sonic, dice: {d20: [10, 2, 2], d4: [3]}, view: {effects: [{effect_id: static-feedback}]}}
    - *again
    - {actor_id: doc, intent: *sonic, dice: {d20: [10, 2, 2], d4: [4]}, view: {effects: [{effect_id: sensor-malfunction}]}}
    - *again
    - {actor_id: doc, intent: *sonic, dice: {d20: [15, 2, 2], d2: [1]}, view: {effects: [{effect_id: magic-feedback-loop}]}}
    - *again
    - {actor_id: doc, intent: *sonic, dice: {d20: [15, 2, 2], d2: [2]}, view: {effects: [{effect_id: cybernetic-overheating}]}}

- name: R46 Psychic and persistent types have no pool, and so no Durability check
  start: {ruleset: razor, party: [*surgeon], encounter: [{<<: *foe, razor: {<<: *plain, cybernetic: true}}]}
  steps:
    - {actor_id: doc, intent: {<<: *attack, weapon_id: psychic}, dice: &grave {d20: [15, 2]}}
    - {actor_id: doc, intent: {<<: *attack, weapon_id: acid}, dice: *grave}
    - *again
    - {actor_id: doc, intent: {<<: *attack, weapon_id: bleeding}, dice: *grave}
    - {actor_id: doc, intent: {<<: *attack, weapon_id: poison}, dice: *grave}

- name: R46 an injury that is held only restarts its recovery, whichever the limb
  start: {ruleset: razor, party: [*surgeon], encounter: [{<<: *foe, razor_state: {injuries: [{id: crushed-limb, limb: arm, rests_left: 1}]}}]}
  steps: [{actor_id: doc, intent: *bludgeoning, dice: {d20: [15, 2, 2], d7: [4], d2: [2]}}]
  view: {effects: [{effect_id: crushed-limb, option: arm, level: 2}]}

- name: R49 an injury takes effect after its own hit, and max HP is at least 1
  start: {ruleset: razor, party: [*surgeon], encounter: [{<<: *foe, hp: 1, razor: {<<: *plain, hp_max: 12}}]}
  steps: [{actor_id: doc, intent: *piercing, dice: {d20: [15, 2, 2], d2: [1]}}]
  expect: {foe: {hp_max: 1, conditions: [bleeding-to-death, prone]}}

- name: R49 injuries come off max HP before Exhaustion halves it, and HP does not rebound
  start: {ruleset: razor, party: [*surgeon], encounter: [{<<: *foe, exhaustion: 3, razor_state: {injuries: [{id: minor-open-wound}, {id: deep-puncture-wound}]}}]}
  steps:
    - {gm: [{remove_effect: {target_id: foe, effect_id: deep-puncture-wound}}], expect: {foe: {hp: 10, hp_max: 17}}}

- name: R47 with no injury, each roll that the scenarios below make is 10
  defs:
    - &ann
      id: ann
      initiative: 20
      orders: *reflex
      razor:
        <<: *plain
        arc: 9
        equipment: [boarding-axe, belt-knife, breaching-maul]
        spells: [cinder-dart, thought-needle, rime-shackles]
        own_weapons: [{id: horns, damage: [{dice: 1d4, type: piercing}], properties: [natural]}, {id: quills, damage: [{dice: 1d4, type: piercing}], normal_range: 5, properties: [natural]}]
    - &abilities
      gm:
        - {call_check: {target_id: ann, check: {ability: str}}}
        - {call_check: {target_id: ann, check: {ability: agi}}}
        - {call_check: {target_id: ann, check: {ability: end}}}
        - {call_check: {target_id: ann, check: {ability: cog}}}
        - {call_check: {target_id: ann, check: {ability: int}}}
        - {call_check: {target_id: ann, check: {ability: cha}}}
      dice: {d20: [10, 10, 10, 10, 10, 10]}
    - &skills
      gm:
        - {call_check: {target_id: ann, check: {skill: durability}}}
        - {call_check: {target_id: ann, check: {skill: parkour}}}
        - {call_check: {target_id: ann, check: {skill: stunts}}}
        - {call_check: {target_id: ann, check: {skill: awareness}}}
        - {call_check: {target_id: ann, check: {skill: critical-thinking}}}
        - {call_check: {target_id: ann, check: {skill: first-aid}}}
      dice: {d20: [10, 10, 10, 10, 10, 10]}
    - &defenses
      gm:
        - {call_check: {target_id: ann, check: {defense: fortitude}}}
        - {call_check: {target_id: ann, check: {defense: reflex}}}
        - {call_check: {target_id: ann, check: {defense: will}}}
      dice: {d20: [10, 10, 10]}
    - &axe {actor_id: ann, intent: {<<: *attack, weapon_id: boarding-axe}, dice: &miss {d20: [10, 19]}}
    - &offHand {actor_id: ann, intent: {<<: *attack, off_hand: true, weapon_id: belt-knife}, dice: *miss}
    - &fist {actor_id: ann, intent: {<<: *attack, weapon_id: physical-strike}, dice: *miss}
    - &horns {actor_id: ann, intent: {<<: *attack, weapon_id: horns}, dice: *miss}
    - &quills {actor_id: ann, intent: {<<: *attack, weapon_id: quills}, dice: *miss}
    - &dart {actor_id: ann, intent: {intent_type: cast_spell, spell_id: cinder-dart, target_id: foe}, dice: *miss}
    - &weave {actor_id: ann, intent: {intent_type: cast_spell, spell_id: thought-needle, target_id: foe}, dice: {d20: [10]}}
    - &shackle {actor_id: ann, intent: {intent_type: cast_spell, spell_id: rime-shackles, target_id: foe}, dice: {d20: [15, 15, 5], d6: [1]}}
    - &field {width: 20, height: 1}
    - &stout {reactions: [{reaction_id: defense, option: fortitude}, {reaction_id: counter, mode: always}]}
    - &atAnn {intent_type: attack, target_id: ann}
    # The total of a check, a Defense Roll and an attack.
    - &c6 {check_rolled: {roll: {total: 6}}}
    - &c8 {check_rolled: {roll: {total: 8}}}
    - &c9 {check_rolled: {roll: {total: 9}}}
    - &c10 {check_rolled: {roll: {total: 10}}}
    - &d6 {save_rolled: {roll: {total: 6}}}
    - &d7 {save_rolled: {roll: {total: 7}}}
    - &d8 {save_rolled: {roll: {total: 8}}}
    - &d9 {save_rolled: {roll: {total: 9}}}
    - &d10 {save_rolled: {roll: {total: 10}}}
    - &a8 {attack_rolled: {roll: {total: 8}}}
    - &a9 {attack_rolled: {roll: {total: 9}}}
    - &a10 {attack_rolled: {roll: {total: 10}}}
  start: {ruleset: razor, party: [*ann], encounter: [*foe]}
  steps:
    - {<<: *abilities, events: [*c10, *c10, *c10, *c10, *c10, *c10]}
    - {<<: *skills, events: [*c10, *c10, *c10, *c10, *c10, *c10]}
    - {<<: *defenses, events: [*d10, *d10, *d10]}
    - {<<: *axe, events: [*a10]}
    - {<<: *offHand, events: [*a10]}
    - *again
    - {<<: *fist, events: [*a10]}
    - {<<: *horns, events: [*a10]}
    - *again
    - {<<: *quills, events: [*a10]}
    - {<<: *dart, events: [*a10]}
    - *again
    - {<<: *weave, events: [*c10]}

- name: R47 M1 Bruised Muscle
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: bruised-muscle}]}}], encounter: [*foe]}
  steps:
    - {<<: *abilities, events: [*c9, *c10, *c9, *c10, *c10, *c10]}
    - {<<: *skills, events: [*c9, *c10, *c10, *c10, *c10, *c10]}
    - {<<: *defenses, events: [*d10, *d10, *d10]}

- name: R47 M2 Concussion
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: concussion}]}}], encounter: [*foe]}
  steps:
    - {<<: *abilities, events: [*c10, *c10, *c10, *c9, *c10, *c10]}
    - {<<: *skills, events: [*c10, *c10, *c10, *c10, *c9, *c9]}
    - {<<: *axe, events: [*a10]}

- name: R47 M3 Contusion
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: contusion}]}}], encounter: [*foe]}
  steps:
    - {<<: *defenses, events: [*d9, *d9, *d9]}
    - {<<: *axe, events: [*a10]}

- name: R47 M4 Eye Strain
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: eye-strain}]}}], encounter: [*foe]}
  steps:
    - {<<: *quills, events: [*a9]}
    - {<<: *dart, events: [*a9]}
    - *again
    - {<<: *axe, events: [*a10]}

- name: R47 M5 Mild Shock
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: mild-shock}]}}], encounter: [*foe]}
  steps:
    - {<<: *defenses, events: [*d10, *d9, *d10]}
    - {<<: *axe, events: [*a10]}

- name: R47 M6 Minor Fractures of the arm
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: minor-fractures, limb: arm}]}}], encounter: [*foe]}
  steps:
    - {<<: *axe, events: [*a9]}
    - {<<: *quills, events: [*a10]}
    - {<<: *defenses, events: [*d10, *d10, *d10]}
  expect: {ann: {speed: 12}}

- name: R47 M6 Minor Fractures of the leg
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: minor-fractures, limb: leg}]}}], encounter: [*foe]}
  steps:
    - {<<: *axe, events: [*a10]}
    - {<<: *defenses, events: [*d10, *d9, *d10]}
  expect: {ann: {speed: 9}}

- name: R47 M7 Minor Burns add a die to Thermal and Cryo attacks alone, before vulnerability
  start: {ruleset: razor, party: [*surgeon], encounter: [{<<: *foe, razor: {<<: *plain, vulnerabilities: [cryo]}, razor_state: {injuries: [{id: minor-burns}]}}]}
  steps:
    - {actor_id: doc, intent: *thermal, dice: &burn {d20: [5, 2], d4: [3]}, expect: {foe: {hp: 36}}}
    - {actor_id: doc, intent: *cryo, dice: *burn, expect: {foe: {hp: 28}}}
    - *again
    - {actor_id: doc, intent: *electric, dice: {d20: [5, 2]}}
    - {gm: [{add_effect: {effect_id: burning, target_id: foe}}]}
    - {actor_id: doc, intent: *pass, dice: {d4: [2]}, expect: {foe: {hp: 37}}}

- name: R47 M8 Minor Open Wound
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: minor-open-wound}]}}], encounter: [*foe]}
  steps:
    - {gm: [{damage: {target_id: ann, amount: 3, damage_type: poison}}], events: [{damaged: {amount: 6}}]}
    - {gm: [{damage: {target_id: ann, amount: 3, damage_type: acid}}], events: [{damaged: {amount: 3}}]}
  expect: {ann: {hp: 26, hp_max: 35}}

- name: R47 M9 Sensor Malfunction
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: sensor-malfunction}]}}], encounter: [*foe]}
  steps:
    - {<<: *skills, events: [*c10, *c10, *c10, *c9, *c10, *c10]}
    - {<<: *abilities, events: [*c10, *c10, *c10, *c10, *c10, *c10]}

- name: R47 M10 Static Feedback
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: static-feedback}]}}], encounter: [*foe]}
  steps:
    - *shackle
    - {gm: [{damage: {target_id: ann, amount: 20}}], dice: {d20: [10]}, events: [{check_rolled: {target_number: 11, success: false}}]}

- name: R47 M11 Twisted Ankles
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: twisted-ankles}]}}], encounter: [*foe]}
  steps:
    - {<<: *defenses, events: [*d10, *d9, *d10]}
    - {<<: *axe, events: [*a10]}
  expect: {ann: {speed: 10}}

- name: R47 M12 Wrist Sprains
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: wrist-sprains}]}}], encounter: [*foe]}
  steps:
    - {<<: *axe, events: [*a9]}
    - {<<: *dart, events: [*a9]}
    - {<<: *skills, events: [*c10, *c9, *c10, *c10, *c10, *c10]}

- name: R48 S1 Broken Bone (Arm) spares the off hand, natural weapons and spells
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: broken-arm}]}}], encounter: [*foe]}
  steps:
    - {<<: *defenses, events: [*d8, *d10, *d10]}
    - {<<: *axe, events: [*a8]}
    - {<<: *offHand, events: [*a10]}
    - *again
    - {<<: *fist, events: [*a8]}
    - {<<: *horns, events: [*a10]}
    - *again
    - {<<: *dart, events: [*a10]}

- name: R48 S2 Broken Bone (Leg) halves Speed before flat penalties
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: broken-leg}]}}], encounter: [*foe]}
  steps:
    - {<<: *defenses, events: [*d10, *d8, *d10]}
    - {<<: *axe, events: [*a10], expect: {ann: {speed: 6}}}
    - {gm: [{add_effect: {effect_id: twisted-ankles, target_id: ann}}]}
  expect: {ann: {speed: 4}}

- name: R48 S3 Broken Bone (Torso)
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: broken-torso}]}}], encounter: [*foe]}
  steps:
    - {<<: *defenses, events: [*d7, *d10, *d10]}
    - {<<: *abilities, events: [*c10, *c10, *c8, *c10, *c10, *c10]}

- name: R48 S4 a Crushed arm rules out the off hand and Two-Handed weapons
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: crushed-limb, limb: arm}]}}], encounter: [*foe]}
  steps:
    - {<<: *abilities, events: [*c6, *c6, *c6, *c10, *c10, *c10]}
    - {<<: *defenses, events: [*d6, *d6, *d6]}
    - {<<: *axe, events: [*a10]}
    - {<<: *offHand, dice: {}, refused: not_allowed}
    - *again
    - {actor_id: ann, intent: {intent_type: drop, item_id: boarding-axe}}
    - {actor_id: ann, intent: {intent_type: drop, item_id: belt-knife}}
    - {actor_id: ann, intent: {intent_type: draw, item_id: breaching-maul}}
    - {actor_id: ann, intent: {<<: *attack, weapon_id: breaching-maul}, refused: not_allowed}
    - {actor_id: ann, intent: *attack, dice: *miss, no_events: [{attack_rolled: {weapon_id: breaching-maul}}]}
  expect: {ann: {speed: 12}}

- name: R48 S4 a Crushed leg halves Speed, and rules out Run and Jump
  start:
    ruleset: razor
    grid_scene: *field
    party: [{<<: *ann, zone_id: "0,0", razor_state: {injuries: [{id: crushed-limb, limb: leg}]}}]
    encounter: [{<<: *foe, zone_id: "1,0"}]
  steps:
    - {<<: *abilities, events: [*c6, *c6, *c6, *c10, *c10, *c10]}
    - {<<: *defenses, events: [*d6, *d6, *d6]}
    - {actor_id: ann, intent: {intent_type: run}, refused: incapacitated}
    - {actor_id: ann, intent: {intent_type: jump, target_zone_id: "2,0"}, refused: incapacitated}
    - *axe
    - *offHand
  expect: {ann: {speed: 6}}

- name: R48 S5 Deep Puncture Wound
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: deep-puncture-wound}]}}], encounter: [*foe]}
  steps:
    - {gm: [{damage: {target_id: ann, amount: 3, damage_type: poison}}], events: [{damaged: {amount: 6}}]}
  expect: {ann: {hp: 19, hp_max: 25}}

- name: R48 S6 Magic Feedback Loop
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: magic-feedback-loop}]}}], encounter: [*foe]}
  steps:
    - {<<: *weave, events: [*c8]}
    - {<<: *dart, events: [*a10]}

- name: R48 S7 Cybernetic Overheating
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: cybernetic-overheating}]}}], encounter: [*foe]}
  steps:
    - {gm: [{damage: {target_id: ann, amount: 3, damage_type: electric}}], events: [{damaged: {amount: 6}}]}
    - {gm: [{damage: {target_id: ann, amount: 3, damage_type: thermal}}], events: [{damaged: {amount: 3}}]}

- name: R48 S8 Neural Overload
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: neural-overload}]}}], encounter: [*foe]}
  steps:
    - {<<: *skills, events: [*c10, *c10, *c10, *c8, *c8, *c10]}

- name: R48 S9 Ruptured Organ
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: ruptured-organ}]}}], encounter: [*foe]}
  steps:
    - {gm: [{damage: {target_id: ann, amount: 3, damage_type: bleeding}}], events: [{damaged: {amount: 6}}]}
    - {gm: [{damage: {target_id: ann, amount: 3, damage_type: poison}}], events: [{damaged: {amount: 3}}]}
  expect: {ann: {hp: 11, hp_max: 20}}

- name: R48 S10 Severed Tendon allows no Opportunity Attack, and so no counter
  start:
    ruleset: razor
    grid_scene: *field
    party: [{<<: *ann, zone_id: "0,0", razor_state: {injuries: [{id: severed-tendon}]}}]
    encounter: [{<<: *foe, zone_id: "1,0"}]
  steps:
    - {<<: *defenses, events: [*d10, *d7, *d10]}
    - {actor_id: ann, orders: *stout}
    - &annWaits {actor_id: ann, intent: *pass}
    - &parried {actor_id: foe, intent: *atAnn, dice: {d20: [5, 15]}}
    - &leave {actor_id: foe, intent: {intent_type: move, target_zone_id: "5,0"}}
  expect: {ann: {resources: {ap: 4}}}

- name: R48 S11 Skull Fracture
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: skull-fracture}]}}], encounter: [*foe]}
  steps:
    - {<<: *abilities, events: [*c10, *c10, *c10, *c8, *c10, *c10]}
    - {<<: *shackle, dice: {}, refused: incapacitated}
    - {gm: [{remove_effect: {target_id: ann, effect_id: skull-fracture}}]}
    - *shackle
    - {gm: [{add_effect: {target_id: ann, effect_id: skull-fracture}}], expect: {foe: {conditions: []}}}

- name: R48 S12 Spinal Injury
  start:
    ruleset: razor
    grid_scene: *field
    party: [{<<: *ann, zone_id: "0,0", razor_state: {injuries: [{id: spinal-injury}]}}]
    encounter: [{<<: *foe, zone_id: "1,0"}]
  steps:
    - {actor_id: ann, orders: *stout}
    - *annWaits
    - *parried
    - *leave
  expect: {ann: {speed: 6, resources: {ap: 4}}}

- name: R48 S13 Third-Degree Burn
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: third-degree-burn}]}}], encounter: [*foe]}
  steps:
    - {gm: [{damage: {target_id: ann, amount: 3, damage_type: thermal}}], events: [{damaged: {amount: 6}}]}
    - {gm: [{damage: {target_id: ann, amount: 3, damage_type: cryo}}], events: [{damaged: {amount: 6}}]}
    - {gm: [{damage: {target_id: ann, amount: 3, damage_type: electric}}], events: [{damaged: {amount: 3}}]}

- name: R50 pushing through is free, costs a level of Exhaustion, and suspends one injury for 24 or 12 hours
  start: {ruleset: razor, party: [{<<: *ann, razor_state: {injuries: [{id: contusion}, {id: ruptured-organ}]}}], encounter: [*foe]}
  steps:
    - {actor_id: ann, intent: {intent_type: push_through, effect: 2}, expect: {ann: {hp: 20, hp_max: 40, exhaustion: 1, figures: {will: -1}, resources: {ap: 4}}}}
    - {actor_id: ann, intent: {intent_type: push_through, effect: 2}, refused: not_allowed}
    - {gm: [{damage: {target_id: ann, amount: 3, damage_type: bleeding}}], events: [{damaged: {amount: 3}}]}
    - {actor_id: ann, intent: &push {intent_type: push_through}, expect: {ann: {exhaustion: 2, figures: {will: -2}}}}
    - {actor_id: ann, intent: *push, refused: not_allowed}
    - *annWaits
    - {actor_id: ann, intent: *push, refused: not_your_turn}
    - end: true
  view: {outcome: {party: [{razor_state: {injuries: [{rests_left: 1, pushed_minutes_left: 1440}, {rests_left: 2, pushed_minutes_left: 720}]}}]}}
