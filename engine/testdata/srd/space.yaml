- name: a wall stops steps and shots, and a route goes round its end
  start:
    grid_scene: {width: 6, height: 4, walls: [{from: "1,0", to: "1,3"}]}
    party: [&ann {id: ann, zone_id: "0,0", initiative: 20, srd: {equipment: [shortbow, arrows]}}]
    encounter: [{id: foe, template: bandit, zone_id: "1,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: &shoot {intent_type: attack, weapon_id: shortbow, target_id: foe}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: shove, target_id: foe}, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: move, path: ["0,1", "0,2", "1,3"]}, refused: no_path}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,2"}, events: [{moved: {path: ["0,1", "0,2", "0,3", "1,3", "1,2"], cost: 25}}], no_events: [{type: reacted}]}

- name: a door is a wall until it is opened, and the second interaction takes the action
  start:
    grid_scene:
      width: 8
      height: 1
      doors: [{id: oak, from: "2,0", to: "2,1"}, {id: iron, from: "4,0", to: "4,1", locked: true}]
    party: [*ann]
    encounter: [&foe {id: foe, template: bandit, zone_id: "6,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,0"}, refused: no_path}
    - {actor_id: ann, intent: &open {intent_type: open_door, door_id: oak}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: open_door, door_id: elm}, refused: invalid_field}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,0"}}
    - {actor_id: ann, intent: *open, events: [{door_changed: {door_id: oak, open: true}}], view: {budget: {actions: 1, interactions: 0}}}
    - {actor_id: ann, intent: *open, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,0"}}
    - {actor_id: ann, intent: {intent_type: open_door, door_id: iron}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,0"}}
    - {actor_id: ann, intent: {intent_type: close_door, door_id: oak}, view: {budget: {actions: 0}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,0"}, refused: no_path}

- name: blocked cells that meet at a corner let nothing through
  start:
    grid_scene: {width: 2, height: 2, blocked_cells: ["1,0", "0,1"]}
    party: [*ann]
    encounter: [{id: foe, template: bandit, zone_id: "1,1", initiative: 10}]
  steps:
    - {actor_id: ann, intent: *shoot, refused: invalid_target}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,0"}, refused: no_path}

- name: a route goes round Difficult Terrain where that is cheaper, and crawling through it costs triple
  start:
    grid_scene: {width: 8, height: 2, difficult_cells: ["1,0:3,0"]}
    party: [*ann]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,0"}, preview: {path: ["1,1", "2,1", "3,1", "4,0"], movement_cost: 20}}
    - {actor_id: ann, intent: {intent_type: drop_prone}}
    - {actor_id: ann, intent: {intent_type: move, path: ["1,0"]}, events: [{moved: {cost: 15}}]}

- name: marked cover gives +2 or +5, and a creature in the way does not add to it
  start:
    grid_scene: {width: 8, height: 8, half_cover_cells: ["5,0"], three_quarters_cover_cells: ["0,5"]}
    party: [*ann, {id: bob, zone_id: "0,3", initiative: 5}, {id: cat, zone_id: "3,3", initiative: 4}]
    encounter:
      - *foe
      - {id: slit, template: bandit, zone_id: "0,6", initiative: 9}
      - {id: screened, template: bandit, zone_id: "4,4", initiative: 8}
      - {id: bare, template: bandit, zone_id: "6,2", initiative: 7}
  steps:
    - {actor_id: ann, intent: *shoot, preview: {targets: [{cover: half, hit_chance: 0.45}]}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: shortbow, target_id: screened}, preview: {targets: [{cover: half}]}}
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: shortbow, target_id: bare}, preview: {targets: [{cover: "", hit_chance: 0.55}]}}
    - actor_id: ann
      intent: {intent_type: attack, weapon_id: shortbow, target_id: slit}
      dice: {d20: [14]}
      events: [{attack_rolled: {cover: three_quarters, target_number: 17, hit: false}}]

# From the corner 0,1, the wall's end at 4,2 hides what lies above the line y = 1 + x/4.
- name: a wall's end blocks none, two, three or all four lines
  start:
    grid_scene: {width: 12, height: 6, walls: [{from: "4,0", to: "4,2"}]}
    party: [*ann]
    encounter: [{id: foe, template: bandit, zone_id: "5,4", initiative: 10}]
  steps:
    - {actor_id: ann, intent: *shoot, preview: {targets: [{cover: ""}]}}
    - gm: [{move: {target_id: foe, zone_id: "6,2"}}]
    - {actor_id: ann, intent: *shoot, preview: {targets: [{cover: half}]}}
    - gm: [{move: {target_id: foe, zone_id: "6,1"}}]
    - {actor_id: ann, intent: *shoot, refused: invalid_target}
    # From the corner 1,1 the line is y = 1 + (x-1)/3; from 0,1 it passes 7,2.75 and 8,3.
    - gm: [{move: {target_id: foe, zone_id: "7,2"}}]
    - {actor_id: ann, intent: *shoot, preview: {targets: [{cover: three_quarters}]}}

- name: in Darkness, Darkvision and Truesight see as far as they reach, and anyone sees into light
  start:
    grid_scene: {width: 20, height: 3, light: dark, bright_cells: ["0,0:0,2"], dim_cells: ["9,1"]}
    party: &watchers
      - {id: ann, zone_id: "0,0", initiative: 20, srd: {spells: [fire-bolt], senses: {darkvision: 30}}}
      - {id: bat, zone_id: "0,1", initiative: 19, srd: {spells: [fire-bolt], senses: {blindsight: 30}}}
      - {id: seer, zone_id: "0,2", initiative: 18, srd: {spells: [fire-bolt], senses: {truesight: 30}}}
    encounter: [&near {id: foe, template: bandit, zone_id: "6,1", initiative: 10}]
  steps:
    - &ann-sees {actor_id: ann, intent: &bolt {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, preview: &seen {targets: [{advantage: [], disadvantage: []}]}}
    - gm: [{move: {target_id: foe, zone_id: "7,1"}}]
    - {actor_id: ann, intent: *bolt, preview: &unseen {targets: [{advantage: [], hit_chance: 0.3025}]}}
    - gm: [{move: {target_id: foe, zone_id: "9,1"}}]
    - *ann-sees
    - gm: [{move: {target_id: foe, zone_id: "6,1"}}]
    - {actor_id: ann, intent: &pass {intent_type: pass}}
    - {actor_id: bat, intent: *bolt, preview: *seen}
    - {actor_id: bat, intent: *pass}
    - {actor_id: seer, intent: *bolt, preview: *seen}

- name: fog between two creatures blinds both, to all but Blindsight
  start:
    grid_scene: {width: 20, height: 3, heavily_obscured_cells: ["3,0:3,2"]}
    party: *watchers
    encounter: [*near]
  steps:
    - {actor_id: ann, intent: *bolt, preview: &cancelled {targets: [{hit_chance: 0.55, advantage: [unseen_attacker], disadvantage: [unseen_target]}]}}
    - {actor_id: ann, intent: *pass}
    - {actor_id: bat, intent: *bolt, preview: {targets: [{hit_chance: 0.7975, disadvantage: []}]}}
    - {actor_id: bat, intent: *pass}
    - {actor_id: seer, intent: *bolt, preview: *cancelled}

- name: Blindsight and Truesight see the Invisible, and Darkvision does not
  start:
    grid_scene: {width: 20, height: 3, lightly_obscured_cells: ["0,0:19,2"]}
    party: *watchers
    encounter: [{id: foe, template: bandit, zone_id: "6,1", initiative: 10, conditions: [invisible]}]
  steps:
    - {actor_id: ann, intent: *bolt, preview: *unseen}
    - {actor_id: ann, intent: {intent_type: search}, dice: {d20: [15, 4]}, events: [{check_rolled: {roll: {total: 4}}}]}
    - {actor_id: ann, intent: *pass}
    - {actor_id: bat, intent: *bolt, preview: *seen}
    - {actor_id: bat, intent: *pass}
    - {actor_id: seer, intent: *bolt, preview: *seen}

- name: a creature two sizes larger is Difficult Terrain, and a Huge one does not fit a narrow gap
  start:
    grid_scene: {width: 10, height: 3, blocked_cells: ["6,0"]}
    party: [*ann]
    encounter: [{id: foe, zone_id: "1,0", initiative: 10, srd: {size: huge}}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,0"}, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: dash}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,0"}, preview: {movement_cost: 35}}
    - {actor_id: ann, intent: *pass}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "7,0"}, refused: no_path}
  expect: {foe: {squares: 3}}

- name: a push stops at a wall or a creature, and provokes nothing
  start:
    grid_scene: {width: 8, height: 5, blocked_cells: ["3,0"]}
    party: [&mage {id: ann, zone_id: "0,2", initiative: 20, srd: &caster {hp_max: 90, spell_save_dc: 15, spell_slots: [4, 4, 4], spells: [thunderwave, fireball, burning-hands, lightning-bolt, moonbeam, spirit-guardians, web]}}]
    encounter:
      - {id: free, template: bandit, zone_id: "1,2", initiative: 10}
      - {id: walled, template: bandit, zone_id: "1,1", initiative: 9}
      - {id: crowded, template: bandit, zone_id: "1,3", initiative: 8}
      - {id: post, template: bandit, zone_id: "2,4", initiative: 7}
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: thunderwave, target_zone_id: "1,2"}, dice: {d20: [1, 1, 1], d8: [1, 1]}, no_events: [{type: reacted}]}
  expect: {free: {zone_id: "3,2"}, walled: {zone_id: "2,0"}, crowded: {zone_id: "1,3"}, post: {hp: 11}}

- name: a flier climbs out of reach, and falls when it is knocked Prone
  start: &sky
    grid_scene: {width: 10, height: 3, difficult_cells: ["1,0:5,2"]}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {hp_max: 200, fly_speed: 60}}]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "6,0,25"}, events: [{moved: {cost: 30}}], expect: {ann: {altitude: 25}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "6,0,60"}, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "6,0,7"}, refused: invalid_field}
    - {actor_id: ann, intent: *pass}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: scimitar, target_id: ann}, refused: out_of_range}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "7,0,5"}, refused: not_allowed}
    - {gm: [{add_condition: {target_id: ann, condition: prone}}], dice: {d6: [3, 4]}, events: [{moved: {manner: fell}}]}
  expect: {ann: {altitude: 0, hp: 193, conditions: [prone]}, foe: {zone_id: "6,0"}}

- name: a fall of 5 feet is harmless, and none deals more than 20d6
  start: *sky
  steps:
    - {gm: [{move: {target_id: foe, zone_id: "7,0,5"}}], expect: {foe: {altitude: 0, conditions: []}}}
    - gm: [{move: {target_id: ann, zone_id: "0,0,500"}}, {add_condition: {target_id: ann, condition: restrained}}]
      dice: {d6: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
  expect: {ann: {hp: 180, altitude: 0, conditions: [prone, restrained]}}

- name: a creature that hovers stays up until it dies
  start:
    grid_scene: {width: 10, height: 3}
    party: [*ann]
    encounter: [*near, {id: wisp, zone_id: "3,0,20", initiative: 5, srd: {fly_speed: 30, hover: true}}]
  steps:
    - {gm: [{add_condition: {target_id: wisp, condition: paralyzed}}], expect: {wisp: {altitude: 20}}}
    - {gm: [{damage: {target_id: wisp, amount: 99}}], expect: {wisp: {altitude: 0, dead: true}}}

- name: a Cone, a Cube, a Line and a Cylinder take the squares whose centres are inside
  start:
    grid_scene: {width: 7, height: 5, blocked_cells: ["5,2"]}
    party: [*mage]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: burning-hands, target_zone_id: "3,2"}, preview: {area_zone_ids: ["2,1", "3,1", "1,2", "2,2", "3,2", "2,3", "3,3"]}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: burning-hands, target_zone_id: "0,2"}, refused: invalid_field}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: thunderwave, target_zone_id: "1,2"}, preview: {area_zone_ids: ["1,1", "2,1", "3,1", "1,2", "2,2", "3,2", "1,3", "2,3", "3,3"]}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: lightning-bolt, target_zone_id: "1,2"}, preview: {area_zone_ids: ["1,2", "2,2", "3,2", "4,2"]}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: moonbeam, target_zone_id: "2,2"}, preview: {area_zone_ids: ["2,1", "1,2", "2,2", "3,2", "2,3"]}}

- name: a Sphere is round and stops at walls; a Cylinder has a height; an Emanation stops at walls
  start:
    grid_scene: {width: 16, height: 8, walls: [{from: "9,0", to: "12,0"}, {from: "10,1", to: "11,1"}, {from: "0,4", to: "3,4"}]}
    party: [*mage]
    encounter:
      - {id: edge, template: bandit, zone_id: "14,2", initiative: 10}
      - {id: corner, template: bandit, zone_id: "13,5", initiative: 9}
      - {id: walled, template: bandit, zone_id: "10,0", initiative: 8}
      - {id: low, zone_id: "10,2,20", initiative: 7, srd: {fly_speed: 30}}
      - {id: mid, zone_id: "10,2,35", initiative: 6, srd: {fly_speed: 30}}
      - {id: high, zone_id: "10,2,40", initiative: 5, srd: {fly_speed: 30}}
      - {id: next-door, template: bandit, zone_id: "0,4", initiative: 4}
      - {id: close, template: bandit, zone_id: "3,0", initiative: 3}
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fireball, target_zone_id: "10,2"}, preview: {targets: [{target_id: edge}, {target_id: low}]}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: moonbeam, target_zone_id: "10,2"}, preview: {targets: [{target_id: low}, {target_id: mid}]}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: spirit-guardians}, preview: {targets: [{target_id: close}]}}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: fireball, target_zone_id: "0,6"}, refused: invalid_target}

- name: alternate diagonals cost 5 and 10 feet, across a split move
  start:
    house_rules: {alternate_diagonals: true}
    grid_scene: {width: 10, height: 10}
    party: [*ann]
    encounter: [*foe]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,5"}, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,1"}, events: [{moved: {cost: 5}}]}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,2"}, events: [{moved: {cost: 10}}]}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,4"}, events: [{moved: {cost: 15}}], view: {budget: {movement: 0}}}

- name: flanking needs an able ally on the opposite side
  start:
    house_rules: {flanking: true}
    grid_scene: {width: 5, height: 5}
    party: &pincer [{id: ann, zone_id: "0,1", initiative: 20}, {id: bob, zone_id: "2,1", initiative: 15}]
    encounter: &pinched [{id: foe, template: bandit, zone_id: "1,1", initiative: 10}]
  steps:
    - {actor_id: ann, intent: &punch {intent_type: attack, target_id: foe}, preview: {targets: [{advantage: [flanking]}]}}
    - gm: [{move: {target_id: bob, zone_id: "2,2"}}]
    - &plain {actor_id: ann, intent: *punch, preview: *seen}
    - gm: [{move: {target_id: bob, zone_id: "2,1"}}, {add_condition: {target_id: bob, condition: stunned}}]
    - *plain

- name: flanking is off by default
  start: {grid_scene: {width: 5, height: 5}, party: *pincer, encounter: *pinched}
  steps: [*plain]

- name: a route avoids an Opportunity Attack where that is free, and not where it costs more
  start:
    grid_scene: {width: 8, height: 4}
    party: [{id: ann, zone_id: "0,1", initiative: 20}]
    encounter: [{id: foe, template: bandit, zone_id: "3,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: &cross {intent_type: move, target_zone_id: "6,1"}, preview: {movement_cost: 30, opportunity_attacker_ids: []}}
    - gm: [{set_scene: {grid_scene: {width: 8, height: 4, difficult_cells: ["3,2:3,3"]}}}]
    - {actor_id: ann, intent: *cross, preview: {movement_cost: 30, opportunity_attacker_ids: [foe]}}

- name: a walker that is felled on the way does not find who hides in its next square
  start:
    grid_scene: {width: 8, height: 1}
    party: [{id: ann, zone_id: "0,0", initiative: 20, hp: 1}, {id: bob, zone_id: "7,0", initiative: 1}]
    encounter: [{id: foe, template: bandit, zone_id: "6,0", initiative: 10}, {id: lurker, template: bandit, zone_id: "3,0", initiative: 9}]
    active_effects:
      - {effect_id: hidden, target_id: lurker, dc: 25}
      - {effect_id: moonbeam, source_id: foe, dc: 15, area: {origin_zone_id: "3,0", except_zone_ids: ["3,0"]}}
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,0"}, dice: {d20: [1], d10: [1, 1]}}
  expect: {ann: {zone_id: "2,0", hp: 0}, lurker: {hidden: true}}

- name: a grid that has no width is refused
  start: {grid_scene: {height: 3}, party: [*ann], encounter: [*foe]}
  refused: invalid_field

- name: a grid that is too large is refused
  start: {grid_scene: {width: 257, height: 3}, party: [*ann], encounter: [*foe]}
  refused: invalid_field

- name: a grid that lists a cell off the map is refused
  start: {grid_scene: {width: 8, height: 3, difficult_cells: ["2,1:8,1"]}, party: [*ann], encounter: [*foe]}
  refused: invalid_field

- name: a grid that has a slanted wall is refused
  start: {grid_scene: {width: 8, height: 3, walls: [{from: "1,1", to: "2,2"}]}, party: [*ann], encounter: [*foe]}
  refused: invalid_field

- name: a grid that has an unknown light is refused
  start: {grid_scene: {width: 8, height: 3, light: gloomy}, party: [*ann], encounter: [*foe]}
  refused: invalid_field

- name: a grid that names two doors alike is refused
  start: {grid_scene: {width: 8, height: 3, doors: [{id: a, from: "1,0", to: "1,1"}, {id: a, from: "2,0", to: "2,1"}]}, party: [*ann], encounter: [*foe]}
  refused: duplicate_id

- name: a grid that has two doors in one place is refused
  start: {grid_scene: {width: 8, height: 3, doors: [{id: a, from: "1,0", to: "1,2"}, {id: b, from: "1,1", to: "1,3", open: true}]}, party: [*ann], encounter: [*foe]}
  refused: invalid_field

- name: a grid that blocks a creature's square is refused
  start: {grid_scene: {width: 8, height: 3, blocked_cells: ["0,0"]}, party: [*ann], encounter: [*foe]}
  refused: no_path

- name: a grid that leaves a creature outside is refused
  start: {grid_scene: {width: 3, height: 3}, party: [*ann], encounter: [*foe]}
  refused: invalid_field

- name: a flier's route stays up over enemies and rough ground until it must come down
  start:
    grid_scene: {width: 9, height: 1, difficult_cells: ["1,0:5,0"]}
    party: [{id: ann, zone_id: "0,0,10", initiative: 20, srd: {fly_speed: 40}}]
    encounter: [{id: foe, template: bandit, zone_id: "3,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "8,0,0"}, events: [{moved: {cost: 40, altitudes: [10, 10, 10, 10, 10, 10, 5, 0]}}]}

- name: a flier carries its captive up, and the captive falls when let go
  start:
    grid_scene: {width: 9, height: 3}
    party: [{id: ann, zone_id: "5,1", initiative: 20, srd: {fly_speed: 60}}]
    encounter: [{id: foe, template: bandit, zone_id: "6,1", initiative: 10, conditions: [incapacitated]}]
  steps:
    - {actor_id: ann, intent: {intent_type: grapple, target_id: foe}, dice: {d20: [1]}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,1,30"}, view: {budget: {movement: 0}}, expect: {foe: {altitude: 25}}}
    - {actor_id: ann, intent: {intent_type: dismiss, effect: 1}, dice: {d6: [1, 2]}}
  expect: {foe: {altitude: 0, hp: 8, conditions: [incapacitated, prone]}}

- name: a walker stopped in an ally's square falls Prone if it ends its turn there
  start:
    grid_scene: {width: 8, height: 1}
    party: [*ann, {id: bob, zone_id: "1,0", initiative: 1}]
    encounter: [*foe, {id: lurker, template: bandit, zone_id: "2,0", initiative: 9}]
    active_effects: [{effect_id: hidden, target_id: lurker}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,0", end_turn: true}}
  expect: {ann: {zone_id: "1,0", conditions: [prone]}}

- name: Tremorsense finds who hides on the ground
  start:
    grid_scene: {width: 8, height: 1, light: dark}
    party: [*ann]
    encounter: [{id: foe, zone_id: "6,0", initiative: 10, srd: {senses: {tremorsense: 30}}}]
  steps:
    - {actor_id: ann, intent: {intent_type: hide, end_turn: true}, dice: {d20: [20]}, events: [{effect_ended: {reason: found}}]}
