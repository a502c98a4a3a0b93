- name: an air elemental stops in a creature's space and flings it out
  defs:
    - &hero {id: hero, initiative: 10, srd: {hp_max: 100, equipment: [dagger]}}
    - &end {intent_type: pass}
  start:
    grid_scene: {width: 12, height: 12}
    party: [{<<: *hero, zone_id: "3,3"}]
    encounter: [{id: it, template: air-elemental, initiative: 20, zone_id: "1,1"}]
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: whirlwind, target_id: hero}, refused: out_of_range}
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "2,2"}}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: whirlwind, target_id: hero}
      dice: {d20: [12], d10: [1, 2, 3, 4]}
      expect: {hero: {hp: 88, zone_id: "7,7", conditions: [prone]}}

- name: one who passes against the Whirlwind takes half and stands
  start: {party: [*hero], encounter: [{id: it, template: air-elemental, initiative: 20}]}
  steps:
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: whirlwind, target_id: hero}
      dice: {d20: [13], d10: [1, 2, 3, 4]}
      expect: {hero: {hp: 94, conditions: []}}

- name: an azer's aura burns its enemies only, and not while it is Incapacitated
  start: {party: [*hero], encounter: [{id: it, template: azer-sentinel, initiative: 20}, {id: pet, template: wolf, initiative: 1}]}
  steps:
    - {actor_id: it, intent: *end, dice: {d10: [6]}, expect: {hero: {hp: 94}, pet: {hp: 11}}}
    - {gm: [{add_effect: {effect_id: incapacitated, target_id: it}}]}
    - {actor_id: hero, intent: *end}
    - {actor_id: pet, intent: *end, expect: {hero: {hp: 94}}, view: {round: 2}}

- name: a djinni's whirlwind catches, batters and carries, and meets others as it moves
  start:
    grid_scene: {width: 24, height: 3}
    party: [{<<: *hero, zone_id: "8,1"}, {<<: *hero, id: friend, initiative: 5, zone_id: "15,1"}]
    encounter: [{id: it, template: djinni, initiative: 20, zone_id: "5,0"}]
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: move-whirlwind, target_zone_id: "9,1"}, refused: not_allowed}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: create-whirlwind, target_zone_id: "8,1"}
      dice: {d20: [16]}
      expect: {hero: {conditions: [restrained]}, it: {conditions: []}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: move-whirlwind, target_zone_id: "9,1"}, refused: not_allowed}
    - {actor_id: it, intent: *end, dice: {d6: [1, 1, 1, 1, 1, 1]}, expect: {hero: {hp: 94}}}
    - {actor_id: hero, intent: *end, dice: {d20: [16]}}
    - {actor_id: friend, intent: *end}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: move-whirlwind, target_zone_id: "13,1"}, refused: out_of_range}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: move-whirlwind, target_zone_id: "12,1"}
      dice: {d20: [17]}
      expect: {hero: {zone_id: "12,1", conditions: [restrained]}, friend: {conditions: []}}
      view: {budget: {actions: 1, bonus_actions: 1}}
    - {actor_id: it, intent: *end, dice: {d6: [1, 1, 1, 1, 1, 1]}}
    - {actor_id: hero, intent: *end, dice: {d20: [17]}, expect: {hero: {hp: 88, conditions: []}}}

- name: a djinni's bolt knocks down
  start:
    grid_scene: {width: 9, height: 2}
    party: [{<<: *hero, zone_id: "8,0"}]
    encounter: [{id: it, template: djinni, initiative: 20, zone_id: "0,0"}]
  steps:
    - actor_id: it
      intent: {intent_type: attack, weapon_id: storm-bolt, target_id: hero}
      dice: {d20: [2], d8: [1, 2, 3]}
      expect: {hero: {hp: 94, conditions: [prone]}}

- name: a dust mephit blinds until the end of its next turn
  start: {party: [*hero], encounter: [{id: it, template: dust-mephit, initiative: 20}]}
  steps:
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: blinding-breath, end_turn: true}
      dice: {d20: [9]}
      expect: {hero: {conditions: [blinded]}}
    - {actor_id: hero, intent: *end, dice: {d6: [5]}, expect: {hero: {conditions: [blinded]}}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: blinding-breath}, refused: no_resource_left}
    - {actor_id: it, intent: *end, expect: {hero: {conditions: []}}}

- name: one mephit's death sets off another's
  start:
    grid_scene: {width: 4, height: 2}
    party: [{<<: *hero, zone_id: "0,0"}, {<<: *hero, id: friend, initiative: 5, zone_id: "3,0"}]
    encounter: [{id: it, template: dust-mephit, initiative: 20, zone_id: "1,0"}, {id: ice, template: ice-mephit, initiative: 1, hp: 1, zone_id: "2,0"}]
  steps:
    - gm: [{damage: {target_id: it, amount: 9, damage_type: fire}}]
      dice: {d20: [9, 20, 10], d4: [2, 3, 4, 4]}
      expect: {hero: {hp: 95}, ice: {dead: true}, friend: {hp: 96}}

- name: an ice mephit casts Fog Cloud once a day
  start: {party: [*hero], encounter: [{id: it, template: ice-mephit, initiative: 20}]}
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: fog-cloud, end_turn: true}, events: [{spell_cast: {id: fog-cloud}}]}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: fog-cloud}, refused: no_resource_left}

- name: a fire elemental burns those it enters once a turn, and sets alight all within 10 feet
  start:
    grid_scene: {width: 9, height: 2}
    party: [{<<: *hero, zone_id: "2,0"}, {<<: *hero, id: friend, initiative: 5, zone_id: "8,0"}]
    encounter: [{id: it, template: fire-elemental, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "2,0"}, dice: {d10: [3]}, expect: {hero: {hp: 97}}}
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "3,0"}}
    - {actor_id: it, intent: *end, dice: {d10: [5], d4: [2]}, expect: {hero: {hp: 90}, friend: {hp: 100}}}
    - {actor_id: hero, intent: {intent_type: escape}, expect: {hero: {conditions: [prone]}}, view: {effects: []}}

- name: water hurts a fire elemental at each step, and puts out what it lights
  start:
    environment: [underwater]
    grid_scene: {width: 9, height: 2}
    party: [{<<: *hero, zone_id: "4,0"}]
    encounter: [{id: it, template: fire-elemental, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "2,0"}, dice: {d6: [2, 3]}, expect: {it: {hp: 88}}}
    - {actor_id: it, intent: *end, dice: {d10: [6]}, expect: {hero: {hp: 97}}, events: [{effect_ended: {effect_id: burning}}]}

- name: a magmin's touch sets alight, and its flames light the dark
  start:
    grid_scene: {width: 4, height: 1, light: dark}
    party: [{<<: *hero, zone_id: "0,0"}]
    encounter: [{id: it, template: magmin, initiative: 20, zone_id: "1,0"}]
  steps:
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: ignited-illumination}}
    - actor_id: it
      intent: {intent_type: attack, weapon_id: touch, target_id: hero, end_turn: true}
      dice: {d20: [10], d4: [1, 1, 3]}
      expect: {hero: {hp: 93}}
    - {actor_id: hero, intent: {intent_type: attack, weapon_id: dagger, target_id: it, end_turn: true}, dice: {d20: [2]}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: ignited-illumination, end_turn: true}, dice: {d4: [1]}}
    - {actor_id: hero, intent: {intent_type: attack, weapon_id: dagger, target_id: it}, dice: {d20: [20, 2]}}

- name: a gargoyle flies out of reach unharmed
  start:
    grid_scene: {width: 6, height: 1}
    party: [{<<: *hero, zone_id: "0,0"}]
    encounter: [{id: it, template: gargoyle, initiative: 20, zone_id: "1,0"}]
  steps:
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "4,0,10"}, no_events: [{type: attack_rolled}]}

- name: an invisible stalker's Vortex holds, silences and batters
  start:
    party: [{id: hero, initiative: 10, srd: {class: wizard, hp_max: 100, spells: [fire-bolt]}}]
    encounter: [{id: it, template: invisible-stalker, initiative: 20}]
  steps:
    - actor_id: it
      intent: {intent_type: attack, weapon_id: wind-swipe, target_id: hero}
      dice: {d20: [1, 10], d6: [1, 1]}
      expect: {it: {conditions: [invisible]}, hero: {hp: 94}}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: vortex, target_id: hero, end_turn: true}
      dice: {d20: [13], d8: [1]}
      expect: {hero: {hp: 90, conditions: [grappled]}}
    - {actor_id: hero, intent: {intent_type: cast_spell, spell_id: fire-bolt, target_id: it}, refused: not_allowed}
    - actor_id: hero
      intent: {intent_type: escape_grapple, skill: athletics, end_turn: true}
      dice: {d20: [12], d6: [3, 4]}
      expect: {hero: {hp: 83}}
    - {actor_id: it, intent: *end}
    - actor_id: hero
      intent: {intent_type: escape_grapple, skill: athletics, end_turn: true}
      dice: {d20: [13]}
      expect: {hero: {hp: 83, conditions: []}}

- name: a merfolk's spear slows for a turn
  start: {party: [*hero], encounter: [{id: it, template: merfolk-skirmisher, initiative: 20}]}
  steps:
    - actor_id: it
      intent: {intent_type: attack, weapon_id: ocean-spear, target_id: hero, end_turn: true}
      dice: {d20: [8], d6: [1], d4: [1]}
      expect: {hero: {hp: 98, speed: 20}}
    - {actor_id: hero, intent: *end, expect: {hero: {speed: 30}}}

- name: a salamander constricts from 10 feet, which is beyond its aura
  start:
    grid_scene: {width: 6, height: 2}
    party: [{<<: *hero, zone_id: "3,0"}]
    encounter: [{id: it, template: salamander, initiative: 20, zone_id: "0,0"}]
  steps:
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: constrict, target_id: hero, end_turn: true}
      dice: {d20: [14], d6: [1, 1, 1, 1]}
      expect: {hero: {hp: 92, conditions: [grappled, restrained]}}
    - {actor_id: hero, intent: {intent_type: escape_grapple, skill: athletics}, dice: {d20: [14]}, expect: {hero: {conditions: []}}}

- name: steam scalds in full underwater and slows, and its mephit is hard to hit
  start:
    environment: [underwater]
    party: [*hero, {<<: *hero, id: friend, initiative: 5}]
    encounter: [{id: it, template: steam-mephit, initiative: 20}]
  steps:
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: steam-breath, end_turn: true}
      dice: {d20: [9, 10], d4: [4, 4]}
      expect: {hero: {hp: 92, speed: 20}, friend: {hp: 96, speed: 30}}
    - {actor_id: hero, intent: {intent_type: attack, weapon_id: dagger, target_id: it, end_turn: true}, dice: {d20: [20, 2]}}
    - {gm: [{add_effect: {effect_id: incapacitated, target_id: it}}]}
    - {actor_id: friend, intent: {intent_type: attack, weapon_id: dagger, target_id: it}, dice: {d20: [2]}}

- name: cold slows a water elemental until the end of its next turn
  start: {party: [{<<: *hero, initiative: 30}], encounter: [{id: it, template: water-elemental, initiative: 20}]}
  steps:
    - {gm: [{damage: {target_id: it, amount: 1, damage_type: cold}}], expect: {it: {speed: 10}}}
    - {actor_id: hero, intent: *end, expect: {it: {speed: 10}}}
    - {actor_id: it, intent: *end, expect: {it: {speed: 30}}}

- name: Whelm holds two of three, and a friend beside the elemental pulls one out
  start:
    grid_scene: {width: 8, height: 2}
    party: [{<<: *hero, zone_id: "2,0"}, {<<: *hero, id: second, initiative: 5, zone_id: "2,1"}, {<<: *hero, id: third, initiative: 5, zone_id: "3,0"}, {<<: *hero, id: friend, initiative: 15, zone_id: "4,1"}]
    encounter: [{id: it, template: water-elemental, initiative: 20, zone_id: "0,0"}]
  steps:
    - {actor_id: it, intent: {intent_type: move, target_zone_id: "2,0"}}
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: whelm, end_turn: true}
      dice: {d20: [14, 14, 14], d8: [1, 1, 1, 1]}
      expect: {hero: {hp: 92, conditions: [grappled, restrained]}, second: {conditions: [grappled, restrained]}, third: {hp: 92, conditions: []}, friend: {hp: 100}}
    - actor_id: friend
      intent: {intent_type: escape, target_id: hero, end_turn: true}
      dice: {d20: [14]}
      expect: {hero: {conditions: []}}
    - {actor_id: hero, intent: *end}
    - {actor_id: second, intent: *end}
    - {actor_id: third, intent: *end, dice: {d8: [2, 3], d6: [1]}, expect: {second: {hp: 87}, hero: {hp: 92}}}

- name: Whelm holds only one Large creature
  start:
    party: [{id: a, template: ogre, initiative: 5}, {id: b, template: ogre, initiative: 4}]
    encounter: [{id: it, template: water-elemental, initiative: 20}]
  steps:
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: whelm}
      dice: {d20: [10, 10], d8: [1, 1, 1, 1]}
      expect: {a: {conditions: [grappled, restrained]}, b: {conditions: []}}

- name: a xorn charges 20 feet as a Bonus Action
  start:
    grid_scene: {width: 9, height: 1}
    party: [{<<: *hero, zone_id: "8,0"}]
    encounter: [{id: it, template: xorn, initiative: 20, zone_id: "0,0"}]
  steps:
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: charge, target_id: hero}
      expect: {it: {zone_id: "4,0"}}
      view: {budget: {movement: 20, actions: 1}}
