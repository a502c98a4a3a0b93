- name: a turn that runs out is passed
  start: &duel
    grid_scene: {width: 9, height: 9}
    party: [{id: hero, zone_id: "0,0", initiative: 20, orders: {prompts: true}, srd: &sheet {hp_max: 30, ac: 10, equipment: [mace]}}]
    encounter: [{id: foe, zone_id: "1,0", initiative: 10, orders: {prompts: true}, srd: *sheet}]
    options: {turn_timer_ms: 60000, prompt_timer_ms: 10000}
  steps:
    - time_out: turn
      events: [{timed_out: {timer: turn, actor_id: hero}}, {intent_declared: {intent: {intent_type: pass}}}, {turn_started: {actor_id: foe}}]

- name: a turn that runs out is spent on Dodge
  start: &dodging {<<: *duel, options: {turn_timer_ms: 1, turn_default: dodge}}
  steps:
    - {time_out: turn, view: {current_actor_id: foe}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: hero}, dice: {d20: [18, 2]}, expect: {hero: {hp: 30}}}

- name: with no action left, Dodge gives way to passing
  start: *dodging
  steps:
    - {actor_id: hero, intent: {intent_type: dash}}
    - {time_out: turn, events: [{intent_declared: {intent: {intent_type: pass}}}], view: {current_actor_id: foe, effects: []}}

- name: the AI plays a turn that runs out
  start: {<<: *duel, options: {turn_timer_ms: 1, turn_default: ai}}
  steps: [{time_out: turn, dice: {d20: [15], d6: [4]}, expect: {foe: {hp: 26}}, view: {current_actor_id: foe}}]

- name: a monster's timer runs only on its turn, and it does not run out of time
  start: {<<: *duel, options: {auto_monsters: true, turn_timer_ms: 1}}
  steps:
    - {time_out: monster, refused: stale_timer}
    - {actor_id: hero, intent: {intent_type: pass}}
    - {time_out: turn, refused: stale_timer}
    - {time_out: monster, dice: {d20: [15], d6: [4]}, expect: {hero: {hp: 26}}, no_events: [{type: timed_out}], view: {current_actor_id: hero}}

- name: a prompt that runs out takes its default, and holds the turn's timer until then
  start: *duel
  steps:
    - &retreat {actor_id: hero, intent: {intent_type: move, target_zone_id: "0,3"}, view: {prompt: {actor_id: foe}}}
    - {time_out: turn, refused: stale_timer}
    - time_out: prompt
      dice: {d20: [15], d6: [4]}
      events: [{timed_out: {timer: prompt, actor_id: foe}}, {type: prompt_answered}, {type: attack_rolled}]
      expect: {hero: {hp: 26, zone_id: "0,3"}}
    - {time_out: prompt, refused: stale_timer}

- name: a prompt that runs out is declined
  start: {<<: *duel, options: {prompt_timer_ms: 1, prompt_default: pass}}
  steps: [*retreat, {time_out: prompt, expect: {hero: {hp: 30, zone_id: "0,3"}, foe: {reaction_used: false}}}]

- name: a pause holds up play and timers, but not the GM or standing orders
  start: *duel
  steps:
    - {resume: true, refused: not_allowed}
    - {pause: true, view: {paused: true}}
    - {pause: true, refused: combat_paused}
    - {actor_id: hero, intent: {intent_type: pass}, refused: combat_paused}
    - {advance: true, refused: combat_paused}
    - {time_out: turn, refused: combat_paused}
    - {gm: [{damage: {target_id: hero, amount: 5}}], expect: {hero: {hp: 25}}}
    - {actor_id: hero, orders: {}}
    - {resume: true, view: {paused: false}}
    - {actor_id: hero, intent: {intent_type: pass}}

- name: a prompt outlasts a pause
  start: *duel
  steps:
    - *retreat
    - {pause: true}
    - {actor_id: foe, answer: "", refused: combat_paused}
    - {resume: true}
    - {actor_id: foe, answer: "", dice: {d20: [15], d6: [4]}, expect: {hero: {hp: 26, zone_id: "0,3"}}, no_events: [{type: rewound}]}

- name: a rewind neither starts a pause nor ends one
  start: *duel
  steps:
    - {pause: true}
    - {rewind: 0, view: {paused: true}}
    - {resume: true}
    - {rewind: 1, view: {paused: false}}

- name: the GM changes the options
  start: *duel
  steps:
    - {gm: [{set_options: {turn_default: ai}}], refused: invalid_field}
    - {gm: [{set_options: {}}], events: [{type: options_set}], view: {options: {turn_timer_ms: 0}}}
    - {time_out: turn, refused: stale_timer}

- name: an abandoned fight ends as forced, even at a prompt
  start: *duel
  steps: [*retreat, {time_out: idle, view: {ended: true, prompt: null, outcome: {ended_reason: forced}}}, {time_out: idle, refused: combat_ended}]

- {name: a timer is at most 30 days long, start: {<<: *duel, options: {turn_timer_ms: 2592000001}}, refused: invalid_field}
- {name: a default must be known, start: {<<: *duel, options: {prompt_timer_ms: 1, prompt_default: dodge}}, refused: invalid_field}
