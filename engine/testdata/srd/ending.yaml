- name: the last foe's death is victory, with its drops
  start: &last
    party: [{id: ann, initiative: 20, hp: 3, srd: {equipment: [mace]}}]
    encounter: [{id: foe, template: bandit, initiative: 10, hp: 2, drops: [{item_id: gold, quantity: 12}, {item_id: key}]}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: foe}, dice: {d20: [15], d6: [2]}, events: [{type: died}, {type: combat_ended}]}
    - {actor_id: ann, intent: {intent_type: pass}, refused: combat_ended}
    - {advance: true, refused: combat_ended}
    - {end: true, no_events: [{}]}
  view:
    ended: true
    current_actor_id: ""
    outcome:
      ended_reason: victory
      residual_hp: {ann: 3, foe: 0}
      deaths: [{id: foe, killer_id: ann}]
      loot_drops: [{source_id: foe, item_id: gold, quantity: 12}, {source_id: foe, item_id: key, quantity: 1}]

- name: a party wholly at 0 HP is defeated, though alive
  start: *last
  steps:
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: scimitar, target_id: ann}, dice: {d20: [15], d6: [2]}}
  view: {outcome: {ended_reason: defeat, residual_hp: {ann: 0, foe: 2}, deaths: [], loot_drops: []}}

- name: ending a fight that is still on is forced
  start: *last
  steps:
    - {end: true, events: [{combat_ended: {outcome: {ended_reason: forced, loot_drops: []}}}]}

- name: a side that starts beaten ends the fight at once
  start:
    party: [{id: ann, initiative: 20}]
    encounter: [{id: foe, template: bandit, initiative: 10, hp: 0}]
  view: {outcome: {ended_reason: victory}}
