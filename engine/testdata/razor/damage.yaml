# R37 and R39 to R42.

- name: R37 immunity, resistance and vulnerability come after overflow, and before THP
  defs:
    # Every modifier is 0, so a total is its die and whatever the scenario adds.
    - &plain {abilities: &sevens {str: 7, agi: 7, end: 7, cog: 7, int: 7, cha: 7}, hp_max: 40}
    - &ann {id: ann, initiative: 20, razor: *plain, orders: &reflex {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {id: foe, initiative: 10, razor: *plain, orders: *reflex}
    - &attack {intent_type: attack, target_id: foe}
    - &punch {actor_id: ann, intent: *attack, dice: {d20: [14, 10], d4: [3]}}
    - &annWaits {actor_id: ann, intent: &pass {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: *pass}
  start:
    ruleset: razor
    party: [*ann]
    encounter:
      - {<<: *foe, temp_hp: 2, razor: {<<: *plain, resistances: [bludgeoning]}}
      - {<<: *foe, id: frail, temp_hp: 2, razor: {<<: *plain, vulnerabilities: [bludgeoning]}}
  steps: [*punch, {<<: *punch, intent: {<<: *attack, target_id: frail}}]
  expect: {foe: {hp: 39, temp_hp: 0}, frail: {hp: 28, temp_hp: 0}}

- name: R39 immunity overrides, resistance and vulnerability cancel, and duplicates count once
  start:
    ruleset: razor
    party: [*ann]
    encounter:
      - <<: *foe
        razor: {hp_max: 90, armor_thp: 50, immunities: [holy], resistances: [sonic, hydro], armor_resistances: [hydro], vulnerabilities: [holy, sonic, cryo]}
        razor_state: {injuries: [{id: third-degree-burn}]}
  steps:
    - {gm: [{damage: {target_id: foe, amount: 9, damage_type: holy}}], events: [{damaged: {amount: 0}}]}
    - {gm: [{damage: {target_id: foe, amount: 9, damage_type: sonic}}], events: [{damaged: {amount: 9}}]}
    - {gm: [{damage: {target_id: foe, amount: 9, damage_type: hydro}}], events: [{damaged: {amount: 4}}]}
    - {gm: [{damage: {target_id: foe, amount: 9, damage_type: cryo}}], events: [{damaged: {amount: 18}}]}

- name: R39 the sum is at least 0, after overflow
  start: {ruleset: razor, party: [{<<: *ann, razor: {<<: *plain, own_weapons: [{id: reed, damage: [{dice: 1d4-5, type: slashing}]}]}}], encounter: [*foe]}
  steps:
    - {<<: *punch, intent: &reed {<<: *attack, weapon_id: reed}, expect: {foe: {hp: 38}}}
    - {<<: *punch, intent: *reed, dice: {d20: [11, 10], d4: [1]}, expect: {foe: {hp: 38}}}

- name: R39 R40 mixed damage goes by type, overflow joins the first, and the Psychic part skips THP
  start:
    ruleset: razor
    party: [{<<: *ann, razor: {<<: *plain, own_weapons: [{id: thorn, damage: [{dice: 1d4, type: piercing}, {dice: 1d6, type: psychic}, {dice: 1d8, type: force}]}]}}]
    encounter: [{<<: *foe, razor: {<<: *plain, armor_thp: 10, resistances: [piercing, force]}}]
  steps: [{<<: *punch, dice: {d20: [14, 10], d4: [3], d6: [5], d8: [3]}}]
  events: [{damaged: {amount: 9, parts: [{amount: 3}, {amount: 5}, {amount: 1}]}}]
  expect: {foe: {hp: 35, temp_hp: 6}}

- name: R39 a Final Stand doubles before resistance, and a counter halves last
  start:
    ruleset: razor
    party: [{<<: *ann, initiative: 5, hp: 1, orders: {reactions: [{reaction_id: final-stand}]}}]
    encounter: [{<<: *foe, razor: {<<: *plain, resistances: [bludgeoning]}}]
  steps:
    - {gm: [{damage: {target_id: ann, amount: 21}}]}
    - *foeWaits
    - {<<: *punch, events: [{damaged: {amount: 7}}]}
    - {actor_id: foe, orders: {reactions: [{reaction_id: defense, option: fortitude}, {reaction_id: counter}]}}
    - {<<: *punch, dice: {d20: [5, 15, 5, 15], d4: [3]}, events: [{damaged: {parts: [{amount: 1, adjustments: [final-stand, resistance, counter]}]}}]}

- name: R41 persistent damage opens the turn, oldest first, with its own dice and type, and meets THP
  start:
    ruleset: razor
    party: [*ann]
    encounter: [{<<: *foe, temp_hp: 4, razor: {<<: *plain, resistances: [acid], vulnerabilities: [thermal]}}]
    active_effects:
      - {effect_id: poison, target_id: foe, rounds_left: 1}
      - {effect_id: acid, target_id: foe, dice: 2d6, rounds_left: 1}
      - {effect_id: burning, target_id: foe}
  steps:
    - <<: *annWaits
      dice: {d4: [3, 2], d6: [4, 5]}
      events: [{damaged: {parts: [{damage_type: poison, amount: 3}]}}, {damaged: {parts: [{damage_type: acid, amount: 4}]}}, {damaged: {parts: [{damage_type: thermal, amount: 4}]}}]
      expect: {foe: {hp: 33, temp_hp: 0}}
    - *foeWaits
    - {<<: *annWaits, dice: {d4: [1]}, expect: {foe: {hp: 31}}}

- name: R41 Poisoned deals no damage, and Radiation damage adds no level
  start: {ruleset: razor, party: [*ann], encounter: [{<<: *foe, conditions: [poisoned]}]}
  steps: [*annWaits, {gm: [{damage: {target_id: foe, amount: 5, damage_type: radiation}}]}]
  expect: {foe: {hp: 35, resources: {radiation: 0}}}

- name: R42 other THP goes before armor's, and does not stack
  start: {ruleset: razor, party: [*ann], encounter: [{<<: *foe, temp_hp: 4, razor: {<<: *plain, armor_thp: 6}}]}
  steps:
    - {gm: [{heal: {target_id: foe, amount: 3, temporary: true}}], expect: {foe: {temp_hp: 10}}}
    - {gm: [{heal: {target_id: foe, amount: 5, temporary: true}}], expect: {foe: {temp_hp: 11}}}
    - {gm: [{damage: {target_id: foe, amount: 4}}], expect: {foe: {temp_hp: 7, resources: {armor-thp: 6}}}}
    - {gm: [{damage: {target_id: foe, amount: 3}}], expect: {foe: {hp: 40, temp_hp: 4, resources: {armor-thp: 4}}}}

- name: R42 armor's abilities last through the blow that breaks it, and return with its first THP
  start: {ruleset: razor, party: [*ann], encounter: [{<<: *foe, razor: {<<: *plain, armor_thp: 2, armor_resistances: [slashing]}}]}
  steps:
    - {gm: &cut [{damage: {target_id: foe, amount: 10, damage_type: slashing}}], expect: {foe: {hp: 37}}}
    - {gm: [{heal: {target_id: foe, amount: 1, temporary: true}}]}
    - {gm: *cut, expect: {foe: {hp: 28}}}
    - {gm: [{set_resource: {target_id: foe, resource_id: armor-thp, value: 1}}]}
    - {gm: *cut, expect: {foe: {hp: 24}}}
