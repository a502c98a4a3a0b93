# How the AI budgets its AP. Every attack here misses, so the d20s count the attacks.

- name: within reach it attacks twice
  defs:
    - &plain {abilities: {str: 7, agi: 7, end: 7, cog: 7, int: 1, cha: 1}, hp_max: 40}
    - &ann {id: ann, initiative: 10, zone_id: "0,0", razor: *plain}
    - &foe {id: foe, initiative: 20, zone_id: "1,0", razor: {<<: *plain, equipment: [arming-sword]}}
    - &lane {ruleset: razor, grid_scene: {width: 40, height: 1}, party: [*ann]}
    - &once {d20: [2, 19]}
    - &twice {d20: [2, 19, 2, 19]}
  start: {<<: *lane, encounter: [*foe]}
  steps:
    - {advance: true, dice: *twice, events: [{attack_rolled: {weapon_id: arming-sword}}], expect: {foe: {resources: {ap: 0}}}}

- name: after a Move and an attack it keeps the odd point for an Opportunity Attack
  start: {<<: *lane, party: [{<<: *ann, zone_id: "5,0"}], encounter: [{<<: *foe, zone_id: "18,0"}]}
  steps:
    - {advance: true, dice: *once, expect: {foe: {zone_id: "6,0", resources: {ap: 1}}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,0"}, dice: *once, expect: {foe: {resources: {ap: 0}}}}

- name: the odd point goes on the off hand
  start: {<<: *lane, encounter: [{<<: *foe, zone_id: "13,0", razor: {<<: *plain, equipment: [belt-knife, belt-knife]}}]}
  steps:
    - {advance: true, dice: *twice, events: [{intent_declared: {intent: {off_hand: true}}}], expect: {foe: {zone_id: "1,0", resources: {ap: 0}}}}

- name: it runs when a Move falls short, and attacks with the rest
  start: {<<: *lane, encounter: [{<<: *foe, zone_id: "14,0"}]}
  steps:
    - {advance: true, dice: *once, events: [{intent_declared: {intent: {intent_type: run}}}], expect: {foe: {zone_id: "1,0", resources: {ap: 0}}}}

- name: from farther than a Run it only closes in
  start: {<<: *lane, encounter: [{<<: *foe, zone_id: "39,0"}]}
  steps:
    - {advance: true, expect: {foe: {zone_id: "15,0", resources: {ap: 2}}}}

- name: two shots at long range are worth more than a Move and one
  start: {<<: *lane, encounter: [{<<: *foe, zone_id: "20,0", razor: {<<: *plain, equipment: [slug-pistol]}}]}
  steps:
    - {advance: true, dice: *twice, expect: {foe: {zone_id: "20,0"}}}

- name: with 3 AP a Move costs no attack, so it shortens the range
  start: {<<: *lane, encounter: [{<<: *foe, zone_id: "15,0", exhaustion: 2, razor: {<<: *plain, equipment: [slug-pistol]}}]}
  steps:
    - {advance: true, dice: *once, events: [{type: moved}, {type: attack_rolled}], expect: {foe: {zone_id: "9,0", resources: {ap: 0}}}}

- name: it stands, which takes its Move
  start: {<<: *lane, encounter: [{<<: *foe, conditions: [prone]}]}
  steps:
    - {advance: true, dice: *once, events: [{condition_removed: {condition: prone}}, {type: attack_rolled}], expect: {foe: {resources: {ap: 1}}}}

- name: it drinks at a quarter of its HP, and not before
  start: {<<: *lane, encounter: [{<<: *foe, hp: 11, razor: {<<: *plain, equipment: [mending-draught]}}]}
  steps:
    - {advance: true, dice: *twice}
    - {gm: [{damage: {target_id: foe, amount: 1}}]}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {advance: true, dice: {<<: *once, d4: [1, 2]}, expect: {foe: {hp: 15, resources: {ap: 1}}}}

- name: it overcomes what stops it acting, and attacks with the rest
  start: {<<: *lane, encounter: [{<<: *foe, conditions: [paralyzed]}]}
  steps:
    - {advance: true, dice: {d20: [12, 2, 19]}, expect: {foe: {conditions: [], resources: {ap: 0}}}}

- name: it casts while its Arcane Points last
  start: {<<: *lane, encounter: [{<<: *foe, razor: {<<: *plain, arc: 1, own_spells: [{id: jolt, arc: 1, range: 1, damage: [{dice: 4d6, type: electric}]}]}}]}
  steps:
    - {advance: true, dice: *twice, events: [{attack_rolled: {weapon_id: jolt}}, {attack_rolled: {weapon_id: physical-strike}}]}

- name: weightless, it wastes no shot
  start: {<<: *lane, active_effects: [{effect_id: weightless}], encounter: [{<<: *foe, zone_id: "5,0", razor: {<<: *plain, equipment: [slug-pistol]}}]}
  steps:
    - {advance: true, dice: *once, events: [{attack_rolled: {weapon_id: physical-strike}}]}

- name: it flees once radiation leaves it unable to fight
  start: {<<: *lane, encounter: [{<<: *foe, zone_id: "5,0", razor_state: {radiation: 4}}]}
  steps:
    - {advance: true, view: {outcome: {ended_reason: victory}}, expect: {foe: {departure: fled}}}

- name: if it can neither fight nor flee, it stops hiding
  start:
    <<: *lane
    encounter: [{<<: *foe, zone_id: "30,0", exhaustion: 2, razor_state: {radiation: 4}}]
    active_effects: [{effect_id: hidden, target_id: foe}]
  steps:
    - {advance: true, expect: {foe: {conditions: []}}}

- name: it changes weapons for an enemy that it cannot reach
  start:
    <<: *lane
    party: [{<<: *ann, zone_id: "1,0,9", razor: {<<: *plain, flies: true}}]
    encounter: [{<<: *foe, razor: {<<: *plain, equipment: [arming-sword, hunting-rifle]}}]
  steps:
    - {advance: true, dice: *once, events: [{attack_rolled: {weapon_id: hunting-rifle}}], expect: {foe: {held: [hunting-rifle], resources: {ap: 0}}}}

- name: it changes weapons for an enemy that it cannot hurt
  start:
    <<: *lane
    party: [{<<: *ann, razor: {<<: *plain, immunities: [slashing, bludgeoning]}}]
    encounter: [{<<: *foe, razor: {<<: *plain, equipment: [arming-sword, belt-knife]}}]
  steps:
    - {advance: true, dice: *once, events: [{attack_rolled: {weapon_id: belt-knife}}], expect: {foe: {resources: {ap: 1}}}}

- name: R11 from a cliff it strikes a flyer at its own level, though one on the ground is fewer squares away
  start:
    ruleset: razor
    grid_scene: {width: 40, height: 1, terraces: [{cells: ["1,0:39,0"], height: 40}]}
    party: [{<<: *ann, zone_id: "35,0"}, {id: bat, initiative: 5, zone_id: "0,0,40", razor: {<<: *plain, flies: true}}]
    encounter: [*foe]
  steps:
    - {advance: true, dice: *twice, events: [{attack_rolled: {target_id: bat}}], expect: {foe: {zone_id: "1,0"}}}

- name: it passes by an enemy on a pillar for one that it can get at
  defs:
    - &pillar
      ruleset: razor
      grid_scene: {width: 60, height: 1, terraces: [{cells: ["0,0"], height: 10}]}
      party: [*ann, {<<: *ann, id: bob, zone_id: "59,0"}]
  start: {<<: *pillar, encounter: [{<<: *foe, zone_id: "5,0", razor: {<<: *plain, speed: 5, equipment: [arming-sword]}}]}
  steps:
    - {advance: true, no_events: [{intent_declared: {intent: {path: ["4,0", "3,0", "2,0", "1,0"]}}}]}

- name: it closes in to shoot an enemy on a pillar
  start:
    <<: *pillar
    party: [*ann]
    encounter: [{<<: *foe, zone_id: "33,0", razor: {<<: *plain, speed: 5, equipment: [slug-pistol]}}]
  steps:
    - {advance: true, dice: *once, events: [{attack_rolled: {target_id: ann}}]}
