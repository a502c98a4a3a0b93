# The hero has AC 10, 100 HP and +0 to every save.
- name: a rug smothers in place of damage, and its captive shares what it takes
  defs:
    - &hero {id: hero, initiative: 10, srd: {hp_max: 100, equipment: [mace]}}
    - &attack {intent_type: attack, target_id: hero}
    - &end {intent_type: pass}
  start: {party: [*hero], encounter: [{id: it, template: animated-rug-of-smothering, initiative: 20}]}
  steps:
    - {actor_id: it, intent: {<<: *attack, weapon_id: smother}, dice: {d20: [5]}, expect: {hero: {hp: 100, conditions: [blinded, grappled, restrained]}}}
    - {actor_id: it, intent: *end, dice: {d6: [1, 2]}, expect: {hero: {hp: 94}}}
    - {gm: [{damage: {target_id: it, amount: 9, damage_type: slashing}}], expect: {it: {hp: 23}, hero: {hp: 90}}}
    - {actor_id: hero, intent: *end}
    - {actor_id: it, intent: {<<: *attack, weapon_id: smother-to-crush}, refused: not_allowed}

- name: a clay golem drains by the acid taken, absorbs acid, and slams three times once hastened
  start: {party: [*hero], encounter: [{id: it, template: clay-golem, initiative: 20, hp: 100}]}
  steps:
    - {gm: [{damage: {target_id: it, amount: 7, damage_type: acid}}], expect: {it: {hp: 107}}}
    - {actor_id: it, intent: {intent_type: use_feature, feature_id: hasten}, view: {budget: {movement: 60}}}
    - {actor_id: it, intent: *attack, dice: {d20: [5], d10: [1], d12: [4]}, expect: {hero: {hp: 90, hp_max: 96}}, view: {budget: {attacks: 2}}}
    - {actor_id: it, intent: *attack, dice: {d20: [5], d10: [1], d12: [3]}, expect: {hero: {hp: 81, hp_max: 93}}}
    - {actor_id: it, intent: *attack, dice: {d20: [1]}}
    - {actor_id: it, intent: *attack, refused: no_action_left}

- name: a bloodied golem goes berserk on a 6, and attacks the nearest until it is healed
  proves: [berserk]
  start:
    grid_scene: {width: 9, height: 3}
    party: [{<<: *hero, zone_id: "8,0", initiative: 30}]
    encounter: [{id: it, template: flesh-golem, initiative: 20, hp: 60, zone_id: "0,0"}, {id: friend, template: ogre, initiative: 1, zone_id: "2,0"}]
  steps:
    - actor_id: hero
      intent: *end
      dice: {d6: [6], d20: [10, 1], d8: [1, 1, 1]}
      expect: {friend: {hp: 61}, it: {zone_id: "1,0"}}
      view: {budget: {actions: 0, movement: 0}}
    - {gm: [{damage: {target_id: it, amount: 10, damage_type: lightning}}], expect: {it: {hp: 70}}, view: {effects: []}}

- name: fire gives a flesh golem Disadvantage
  start: {party: [*hero], encounter: [{id: it, template: flesh-golem, initiative: 20}]}
  steps:
    - {gm: [{damage: {target_id: it, amount: 1, damage_type: fire}}]}
    - {actor_id: it, intent: *attack, dice: {d20: [20, 2]}, events: [{attack_rolled: {hit: false}}]}

- name: a gorgon's breath restrains, and petrifies on a second failure
  start:
    party: [*hero, {<<: *hero, id: other, initiative: 5}]
    encounter: [{id: it, template: gorgon, initiative: 20}]
  steps:
    - actor_id: it
      intent: {intent_type: use_feature, feature_id: petrifying-breath, target_id: hero, end_turn: true}
      dice: {d20: [14, 14]}
      expect: {hero: {conditions: [restrained]}, other: {conditions: [restrained]}}
    - {actor_id: hero, intent: *end, dice: {d20: [14]}, expect: {hero: {conditions: [petrified]}}}
    - {actor_id: other, intent: *end, dice: {d20: [15], d6: [1]}, expect: {other: {conditions: []}}}

- name: a gorgon tramples only the prone
  start: {party: [*hero], encounter: [{id: it, template: gorgon, initiative: 20}]}
  steps:
    - {actor_id: it, intent: &trample {intent_type: use_feature, feature_id: trample, target_id: hero}, refused: invalid_target}
    - {gm: [{add_condition: {target_id: hero, condition: prone}}]}
    - {actor_id: it, intent: *trample, dice: {d20: [16], d10: [3, 3]}, expect: {hero: {hp: 95}}}

- name: a homunculus's bite knocks out one who fails by 5, until it is hurt
  start: {party: [*hero, {<<: *hero, id: other, initiative: 15}], encounter: [{id: it, template: homunculus, initiative: 20}]}
  steps:
    - {actor_id: it, intent: *attack, dice: {d20: [10, 7]}, expect: {hero: {hp: 99, conditions: [poisoned, prone, unconscious]}}}
    - {gm: [{damage: {target_id: hero, amount: 1}}], expect: {hero: {conditions: [poisoned, prone]}}}

- name: one who fails that save by less is only poisoned
  start: {party: [*hero], encounter: [{id: it, template: homunculus, initiative: 20}]}
  steps:
    - {actor_id: it, intent: *attack, dice: {d20: [10, 8]}, expect: {hero: {conditions: [poisoned]}}}

- name: a shield guardian regenerates, and asks the GM about its amulet
  start: {party: [{<<: *hero, initiative: 30}], encounter: [{id: it, template: shield-guardian, initiative: 20, hp: 5}]}
  steps:
    - {actor_id: hero, intent: *end, expect: {it: {hp: 15}}, events: [{ruling_requested: {ruling: {actor_id: it, kind: unenforced}}}]}

- name: a berserk golem that sees nobody loses its turn, and an event says so
  start:
    party: [{id: ann, initiative: 20, conditions: [invisible]}]
    encounter: [{id: golem, template: flesh-golem, initiative: 10, hp: 20}]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}, dice: {d6: [6]}}
    - {actor_id: golem, intent: {intent_type: pass}}
    - actor_id: ann
      intent: {intent_type: pass}
      events: [{turn_started: {actor_id: golem, budget: {actions: 1}}}, {budget_changed: {actor_id: golem, budget: {actions: 0}}}]

- name: no golem can be given another shape
  start:
    party: [{id: mage, initiative: 20, srd: {class: wizard, level: 9, spells: [polymorph]}}]
    encounter:
      - {id: clay, template: clay-golem, initiative: 4}
      - {id: flesh, template: flesh-golem, initiative: 3}
      - {id: iron, template: iron-golem, initiative: 2}
      - {id: stone, template: stone-golem, initiative: 1}
  steps:
    - {actor_id: mage, intent: {<<: &rat {intent_type: cast_spell, spell_id: polymorph, template: rat}, target_id: clay}, dice: {d20: [1, 1]}, expect: {clay: {form: "", temp_hp: 0}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *rat, target_id: flesh}, dice: {d20: [1, 1]}, expect: {flesh: {form: "", temp_hp: 0}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *rat, target_id: iron}, dice: {d20: [1, 1]}, expect: {iron: {form: "", temp_hp: 0}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *rat, target_id: stone}, dice: {d20: [1, 1]}, expect: {stone: {form: "", temp_hp: 0}}}
