# The hero has AC 10, 100 HP and +0 to every save.
- name: an ettin's morningstar spoils one attack
  defs:
    - &hero {id: hero, initiative: 10, srd: {class: fighter, hp_max: 100, equipment: [longbow]}}
    - &attack {intent_type: attack, target_id: hero, end_turn: true}
    - &end {intent_type: pass}
    - &row {width: 20, height: 4}
  start: {party: [*hero], encounter: [{id: it, template: ettin, initiative: 20}]}
  steps:
    - {actor_id: it, intent: {<<: *attack, weapon_id: morningstar}, dice: {d20: [5], d8: [1, 1]}, expect: {hero: {hp: 93}}}
    - {actor_id: hero, intent: {intent_type: attack, weapon_id: unarmed-strike, target_id: it}, dice: {d20: [20, 1]}, view: {effects: []}}

- name: a fire giant's hammer pushes 15 feet
  start: {grid_scene: *row, party: [{<<: *hero, zone_id: "6,1"}], encounter: [{id: it, template: fire-giant, initiative: 20, zone_id: "0,0"}]}
  steps:
    - {actor_id: it, intent: {<<: *attack, weapon_id: hammer-throw}, dice: {d20: [5], d10: [1, 1, 1], d8: [1]}, expect: {hero: {hp: 89, zone_id: "9,1"}}}

- name: a frost giant cries war, and its arrow slows
  start: {grid_scene: *row, party: [{<<: *hero, zone_id: "6,1"}], encounter: [{id: it, template: frost-giant, initiative: 20, zone_id: "0,0"}]}
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: war-cry}, dice: {d10: [1, 2]}, expect: {it: {temp_hp: 8}}}
    - {actor_id: it, intent: {<<: *attack, weapon_id: great-bow}, dice: {d20: [1, 5], d10: [1, 1], d6: [1, 1]}, expect: {hero: {hp: 90, speed: 20}}}
    - {actor_id: hero, intent: *end, dice: {d6: [1]}, expect: {hero: {speed: 30}}}

- name: a stone giant lessens an arrow, and throws back one that it stops
  start:
    grid_scene: *row
    party: [{<<: *hero, zone_id: "9,1", initiative: 30, srd: {class: fighter, hp_max: 100, abilities: {dex: 14}, equipment: [longbow]}}]
    encounter: [{id: it, template: stone-giant, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: hero, intent: &arrow {intent_type: attack, weapon_id: longbow, target_id: it}, dice: {d20: [15], d8: [8], d10: [1]}, expect: {it: {hp: 123}}}
    - {actor_id: hero, intent: *end, dice: {d6: [5]}}
    - {actor_id: it, intent: *end}
    - {actor_id: hero, intent: *arrow, dice: {d20: [15, 14], d8: [5], d10: [1, 4]}, expect: {it: {hp: 123}, hero: {hp: 90}}}

- name: a storm giant's bolt blinds and deafens, and its storm fills a cylinder
  start:
    grid_scene: *row
    party: [{<<: *hero, zone_id: "15,1"}, {<<: *hero, id: far, zone_id: "19,1", initiative: 5}]
    encounter: [{id: it, template: storm-giant, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: it, intent: {<<: *attack, weapon_id: thunderbolt}, dice: {d20: [5], d12: [1, 1]}, expect: {hero: {hp: 89, conditions: [blinded, deafened]}}}
    - {actor_id: hero, intent: *end}
    - {actor_id: far, intent: *end, expect: {hero: {conditions: []}}}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: lightning-storm, target_id: hero}
      dice: {d20: [18], d10: [1, 1, 1, 1, 1, 1, 1, 1, 1, 2]}
      expect: {hero: {hp: 84}, far: {hp: 100}}

- name: a troll at 0 HP is not beaten, and gets up again
  start: {party: [{<<: *hero, initiative: 30}], encounter: [{id: it, template: troll, initiative: 20}]}
  steps:
    - {gm: [{damage: {target_id: it, amount: 500, damage_type: cold}}], expect: {it: {hp: 0, dead: false}}, view: {ended: false}}
    - {actor_id: hero, intent: *end, expect: {it: {hp: 15, conditions: [prone]}}}

- name: fire stops a troll's regeneration for one turn, and one that starts that turn at 0 HP dies
  start:
    party: [{<<: *hero, initiative: 30}]
    encounter: [{id: it, template: troll, initiative: 20, hp: 60}, {id: limb, template: troll-limb, initiative: 15}]
  steps:
    - {gm: [{damage: {target_id: it, amount: 1, damage_type: fire}}, {damage: {target_id: limb, amount: 14, damage_type: acid}}]}
    - {actor_id: hero, intent: *end, expect: {it: {hp: 59}}}
    - {actor_id: it, intent: *end, expect: {limb: {dead: true}}}
    - {actor_id: hero, intent: *end, expect: {it: {hp: 74}}}

- name: a bloodied troll loses a limb to 15 slashing in a turn, and grows another as it heals
  start:
    party: [{<<: *hero, initiative: 30}, {<<: *hero, id: second, initiative: 25}, {<<: *hero, id: third, initiative: 22}]
    encounter: [{id: it, template: troll, initiative: 20, hp: 47}]
  steps:
    - {gm: [&cut {damage: {target_id: it, amount: 8, damage_type: slashing}}]}
    - {actor_id: hero, intent: *end, no_events: [{type: creature_added}]}
    - {gm: [*cut, *cut]}
    - {actor_id: second, intent: *end, expect: {it: {exhaustion: 1, resources: {loathsome-limbs: 3}}, it.1: {hp: 14}}, view: {order: [hero, second, third, it, it.1]}}
    - {actor_id: third, intent: *end, expect: {it: {hp: 38, exhaustion: 0}}}

- name: a troll charges half its Speed, only toward an enemy
  start: {grid_scene: *row, party: [{<<: *hero, zone_id: "15,0"}], encounter: [{id: it, template: troll, initiative: 20, zone_id: "3,0"}]}
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: charge, target_id: hero, target_zone_id: "1,0"}, refused: invalid_target}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: charge, target_id: hero}, expect: {it: {zone_id: "6,0"}}, view: {budget: {movement: 30}}}
