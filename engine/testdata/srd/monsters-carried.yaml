# What a stat block has beyond its usual figures, in the view and between fights.

- name: a dragon of the party leaves its lair's extra uses behind
  start:
    environment: [lair]
    party: [{id: red, template: adult-red-dragon, initiative: 20}]
    encounter: [{id: foe, template: bandit, initiative: 10}]
  steps:
    - end: true
      expect: {red: {resources: {legendary-resistance: 4}}}
      party: {red: {resources: {legendary-actions: 3, legendary-resistance: 3}}}
    - long_rest: {}

- name: a member keeps its size and its option after a fight
  start:
    party: [{id: kin, template: half-dragon, size: small, option: cold, initiative: 20}]
    encounter: [{id: foe, template: bandit, initiative: 10}]
  steps:
    - {end: true, party: {kin: {size: small, option: cold}}}

- name: a counter can stand above where it began, and the GM can set it there
  start:
    party: [{id: ann, initiative: 20}]
    encounter: [{id: hydra, template: hydra, initiative: 10}]
  steps:
    - gm: [{set_resource: {target_id: hydra, resource_id: heads, value: 7}}]
      expect: {hydra: {resources: {heads: 7}, resource_maximums: {heads: 16}}}

- name: a party whose last member is an enemy's thrall has lost
  start:
    party: [{id: ann, initiative: 10}]
    encounter: [{id: deep, template: aboleth, initiative: 20}]
  steps:
    - actor_id: deep
      intent: {intent_type: use_feature, feature_id: dominate-mind, target_id: ann}
      dice: {d20: [2]}
  view: {outcome: {ended_reason: defeat}}

- name: the GM revives a swarm, which nothing can heal, and it is underwater again
  start:
    environment: [underwater]
    party: [{id: ann, initiative: 20}]
    encounter: [{id: rats, template: swarm-of-rats, initiative: 10}, {id: foe, template: bandit, initiative: 5}]
  steps:
    - {gm: [{damage: {target_id: rats, amount: 99}}], expect: {rats: {dead: true}}}
    - gm: [{revive: {target_id: rats, hp: 3}}]
      events: [{healed: {target_id: rats, amount: 3}}, {effect_started: {effect: {effect_id: underwater, target_id: rats}}}]
      expect: {rats: {dead: false, hp: 3}}
    - {gm: [{heal: {target_id: rats, amount: 5}}], expect: {rats: {hp: 3}}}
