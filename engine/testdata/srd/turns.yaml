- name: initiative is d20 plus Dexterity, and ties go to the party and then to the listed order
  start:
    party: [{id: ann, srd: {abilities: {dex: 8}}}, {id: bob, srd: {abilities: {dex: 18}}}, {id: cat, initiative: 0}]
    encounter: [{id: goblin, template: goblin-warrior}, {id: ogre, template: ogre}]
  dice: {d20: [13, 8, 10, 20]}
  expect: {ann: {initiative: 12}, bob: {initiative: 12}, cat: {initiative: 0}, goblin: {initiative: 12}, ogre: {initiative: 19}}
  view: {order: [ogre, ann, bob, goblin, cat], current_actor_id: ogre, round: 1}

- name: a death skips and repeats nobody
  start:
    party: [{id: b, initiative: 15, srd: {equipment: [mace]}}, {id: d, initiative: 5}]
    encounter: [{id: a, template: bandit, initiative: 20, hp: 1}, {id: c, template: bandit, initiative: 10}]
  steps:
    - {actor_id: a, intent: &pass {intent_type: pass}}
    - {actor_id: b, intent: {intent_type: attack, weapon_id: mace, target_id: a}, dice: {d20: [15], d6: [1]}, view: {current_actor_id: b}}
    - {actor_id: b, intent: *pass}
    - {actor_id: c, intent: *pass}
    - {actor_id: d, intent: *pass, events: [{turn_ended: {actor_id: d}}, {round_started: {round: 2}}, {turn_started: {actor_id: b}}]}

- name: an intent's metadata is echoed, and is the cause of what follows
  start:
    party: [{id: ann, initiative: 20, metadata: {prefab: knight, scale: 1.5}}]
    encounter: [{id: foe, template: bandit, initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: pass, metadata: {words: I wait.}},
       events: [{seq: 7, cause_seq: 0, intent_declared: {intent: {metadata: {words: I wait.}}}}, {cause_seq: 7, type: turn_ended}]}
  expect: {ann: {metadata: {prefab: knight, scale: 1.5}}}
