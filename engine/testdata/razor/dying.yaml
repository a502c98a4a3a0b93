# R61 to R70.

- name: R61 R62 the half-HP test is only for a blow that leaves 0 HP, and half rounds down
  defs:
    # Every modifier is 0, so a total is its die and whatever the scenario adds.
    - &plain {abilities: &sevens {str: 7, agi: 7, end: 7, cog: 7, int: 7, cha: 7}, hp_max: 40}
    - &ann {id: ann, initiative: 20, razor: *plain, orders: &reflex {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {id: foe, initiative: 10, razor: *plain, orders: *reflex}
    - &pal {id: pal, initiative: 1}
    - &frail {<<: *ann, hp: 1}
    - &bold {<<: *frail, orders: &stand {reactions: [{reaction_id: final-stand}]}}
    - &annWaits {actor_id: ann, intent: &pass {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: *pass}
    - &palWaits {actor_id: pal, intent: *pass}
    - &nick {gm: [{damage: {target_id: ann, amount: 1}}]}
    - &fell {gm: [{damage: {target_id: ann, amount: 21}}]}
    - &slay {gm: [{damage: {target_id: ann, amount: 41}}], expect: {ann: {dead: true}}}
    - &mend {gm: [{heal: {target_id: ann, amount: 3}}]}
    - &attack {intent_type: attack, target_id: foe}
    - &bleedingOut {ann: {hp: 0, conditions: [bleeding-to-death, prone]}}
    - &dying {ann: {hp: 0, conditions: &out [dying, prone, unconscious], death_saves: {successes: 0, failures: 0}}}
  start: {ruleset: razor, party: [{<<: *ann, razor: {hp_max: 21}}, *pal], encounter: [*foe]}
  steps:
    - {gm: [{damage: {target_id: ann, amount: 20}}], expect: {ann: {hp: 1, conditions: []}}}
    - {gm: [{damage: {target_id: ann, amount: 10}}], expect: *bleedingOut}
    - {rewind: 1}
    - {gm: [{damage: {target_id: ann, amount: 11}}], expect: *dying}

- name: R62 instant death applies at 0 HP, and what THP absorbs triggers nothing
  start: &fight {ruleset: razor, party: [*frail, *pal], encounter: [*foe]}
  steps:
    - *nick
    - &ward {gm: [{heal: {target_id: ann, amount: 1, temporary: true}}]}
    - {<<: *nick, expect: *bleedingOut}
    - *slay
    - {rewind: 0}
    - *fell
    - *ward
    - {<<: *nick, expect: *dying}
    - {gm: [{damage: {target_id: ann, amount: 40}}], expect: {ann: {dead: false, death_saves: {failures: 1}}}}
    - *slay

- name: R61 one who is not conscious as it reaches 0 HP is Dying, with no Final Stand
  start: {ruleset: razor, party: [{<<: *bold, conditions: [unconscious]}, *pal], encounter: [*foe]}
  steps: [{<<: *nick, expect: *dying}]

- name: R63 its 1 AP buys a 1 m crawl or an item, and nothing else
  start:
    ruleset: razor
    grid_scene: {width: 9, height: 2}
    party: [{<<: *frail, zone_id: "0,0", razor: {<<: *plain, arc: 5, spells: [knit-flesh], equipment: [mending-draught]}}]
    encounter: [{<<: *foe, zone_id: "8,0"}]
  steps:
    - {<<: *nick, expect: {ann: {resources: {ap: 1}}}}
    - {actor_id: ann, intent: *attack, refused: incapacitated}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: knit-flesh}, refused: incapacitated}
    - {actor_id: ann, intent: {intent_type: stand_up}, refused: incapacitated}
    - {actor_id: ann, intent: &crawlTwo {intent_type: move, target_zone_id: "2,0"}, refused: true}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,0"}, expect: {ann: {zone_id: "1,0", resources: {ap: 0}}}}
    - {actor_id: ann, intent: *crawlTwo, refused: true}
    - {actor_id: ann, intent: {intent_type: improvise, option: free, text: Help!}}
    - {actor_id: ann, intent: &drink {intent_type: use_item, item_id: mending-draught}, refused: no_action_left}
    - {<<: *annWaits, dice: &awake {d20: [7]}}
    - {<<: *foeWaits, expect: {ann: {resources: {ap: 1}}}}
    - {actor_id: ann, intent: *drink, dice: {d4: [1, 1]}, expect: {ann: {hp: 4, conditions: [prone], resources: {ap: 0}}}}
    - *annWaits
    - {<<: *foeWaits, expect: {ann: {resources: {ap: 4}}}}

- name: R63 it defends while Prone, has no Reactions, and is Dying after more damage
  start:
    ruleset: razor
    grid_scene: {width: 9, height: 2}
    party: [{<<: *ann, initiative: 5, hp: 0, zone_id: "0,0"}, {<<: *pal, zone_id: "8,1"}]
    encounter: [{<<: *foe, zone_id: "1,0"}]
  steps:
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "3,0"}}
    - {rewind: 0}
    - {actor_id: foe, intent: &atAnn {intent_type: attack, target_id: ann}, dice: {d20: [8, 10]}, events: [{attack_rolled: {tied: true}}]}
    - {actor_id: foe, intent: *atAnn, dice: {d20: [9, 10], d4: [1]}, expect: *dying}

- name: R64 nothing modifies the Consciousness Check, which closes its own turns alone
  start: {ruleset: razor, party: [{<<: *frail, conditions: [blessed, confused]}, *pal], encounter: [*foe]}
  steps:
    - *nick
    - {<<: *annWaits, dice: {d20: [1]}, expect: {ann: {conditions: [bleeding-to-death, blessed, confused, prone]}}}
    - *foeWaits
    - *palWaits
    - {<<: *annWaits, dice: {d20: [8]}, expect: {ann: {conditions: [dying, blessed, confused, prone, unconscious]}}}

- name: R7 R64 a natural 20 is within an END score of 20
  start: {ruleset: razor, party: [{<<: *ann, hp: 0, razor: {abilities: {end: 20}}}], encounter: [*foe]}
  steps: [{<<: *annWaits, dice: {d20: [20]}, expect: *bleedingOut}]

- name: R65 R66 the first turn after the fall has no roll, no roll is modified, and the third failure kills
  start: {ruleset: razor, party: [{<<: *frail, initiative: 5, conditions: [confused]}, *pal], encounter: [*foe]}
  steps:
    - *fell
    - *foeWaits
    - {<<: *palWaits, expect: {ann: {resources: {ap: 1}}}}
    - {<<: *foeWaits, dice: {d20: [11]}, expect: {ann: {death_saves: {successes: 1, failures: 0}, resources: {ap: 0}}}}
    - *palWaits
    - {<<: *foeWaits, dice: {d20: [20]}, expect: {ann: {hp: 0, death_saves: {successes: 2, failures: 0}}}}
    - *palWaits
    - {<<: *foeWaits, dice: {d20: [1]}, expect: {ann: {death_saves: {successes: 2, failures: 1}}}}
    - *nick
    - *palWaits
    - {<<: *foeWaits, dice: {d20: [10]}, expect: {ann: {dead: true}}}

- name: R65 a fall as its turn opens spares that turn and the next, and each instance of damage is one failure
  start:
    ruleset: razor
    party: [{<<: *frail, initiative: 5}, *pal]
    encounter: [*foe]
    active_effects: [{effect_id: acid, target_id: ann, dice: "21", rounds_left: 1}]
  steps:
    - {<<: *foeWaits, expect: *dying}
    - *palWaits
    - *foeWaits
    - *palWaits
    - {<<: *foeWaits, dice: {d20: [15]}}
    - *nick
    - {<<: *nick, expect: {ann: {death_saves: {successes: 1, failures: 2}}}}
    - {<<: *nick, expect: {ann: {dead: true}}}

- name: R67 the Stable make no rolls, and damage makes them Dying with one failure and no wait
  start: &stable {ruleset: razor, party: [{<<: *ann, initiative: 5, hp: 0, stable: true}, *pal], encounter: [*foe]}
  steps:
    - *foeWaits
    - *palWaits
    - {<<: *nick, expect: {ann: {conditions: *out, death_saves: {failures: 1, stable: false}}}}
    - {<<: *foeWaits, dice: {d20: [11]}}

- name: R68 healing wakes the Dying, who defend as usual, stay Prone and lose their next turn
  start: {ruleset: razor, party: [{<<: *frail, initiative: 5}, *pal], encounter: [*foe]}
  steps:
    - *fell
    - *nick
    - {<<: *mend, expect: &woken {ann: {hp: 3, conditions: [prone], death_saves: null}}}
    - {actor_id: foe, intent: *atAnn, dice: {d20: [5, 15]}, events: [{attack_rolled: {defense_roll: {total: 13}}}]}
    - *foeWaits
    - *palWaits
    - *foeWaits
    - {actor_id: ann, intent: {intent_type: stand_up}}
    - {<<: *fell, expect: *dying}

- name: R68 and the Stable
  start: *stable
  steps: [{<<: *mend, expect: *woken}, *foeWaits, *palWaits, *foeWaits, *annWaits]

- name: R68 healing leaves alone an Unconscious that has another cause
  start: {ruleset: razor, party: [{<<: *frail, conditions: [unconscious]}, *pal], encounter: [*foe]}
  steps: [*nick, {<<: *mend, expect: {ann: {hp: 3, conditions: [prone, unconscious]}}}]

- name: R70 a Final Stand is declined by default, and is offered after a failed Consciousness Check
  start: {ruleset: razor, party: [{<<: *frail, orders: {reactions: [{reaction_id: final-stand, mode: ask}]}}, *pal], encounter: [*foe]}
  steps:
    - {<<: *fell, view: {prompt: {actor_id: ann, trigger: falling, default_option_id: decline}}}
    - {actor_id: ann, answer: "", expect: *dying}
    - {rewind: 0}
    - *nick
    - {<<: *annWaits, dice: {d20: [8]}}
    - {actor_id: ann, answer: final-stand, expect: &rallying {ann: {hp: 0, conditions: [final-stand], reaction_used: false, death_saves: {failures: 2}, resources: {ap: 0}}}}
    - *foeWaits
    - {<<: *palWaits, expect: {ann: {resources: {ap: 6}}}}

- name: R69 R70 it cannot be healed, damage adds no failures, and instant death applies
  start: &last {ruleset: razor, party: [*bold, *pal], encounter: [*foe]}
  steps:
    - *nick
    - {<<: *nick, expect: *rallying}
    - {<<: *mend, expect: *rallying}
    - {<<: *fell, expect: *rallying}
    - *foeWaits
    - *palWaits
    - *mend
    - {<<: *fell, expect: {ann: {hp: 0, death_saves: {failures: 2}, resources: {ap: 6}}}}
    - *slay

- name: R69 R70 it has its magic, ends Dying with two failures, and comes once
  start: {ruleset: razor, party: [{<<: *bold, razor: {<<: *plain, arc: 5, spells: [rime-shackles]}}, *pal], encounter: [*foe]}
  steps:
    - *fell
    - *foeWaits
    - *palWaits
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: rime-shackles, target_id: foe}, dice: {d20: [11, 15, 5], d6: [3]}, expect: {foe: {hp: 34, conditions: [restrained]}}}
    - {<<: *annWaits, expect: {ann: {conditions: *out, death_saves: {failures: 2}}, foe: {conditions: []}}}
    - *foeWaits
    - *palWaits
    - *mend
    - {<<: *fell, expect: *dying}

- name: R70 it gives 5 AP at Exhaustion 2, and 2 at Exhaustion 3
  start: {ruleset: razor, party: [{<<: *bold, initiative: 5, exhaustion: 2}, {<<: *bold, id: bob, initiative: 4, exhaustion: 3}], encounter: [*foe]}
  steps:
    - {gm: [{damage: {target_id: ann, amount: 21}}, {damage: {target_id: bob, amount: 11}}]}
    - {<<: *foeWaits, expect: {ann: {resources: {ap: 5}}}}
    - {<<: *annWaits, expect: {bob: {resources: {ap: 2}}}}

- name: R70 it ends with the fight, and the Death Rolls are played out
  start: *last
  steps:
    - *fell
    - {gm: [{damage: {target_id: foe, amount: 41}}], dice: {d20: [11, 10]}}
  expect: {ann: {dead: true}}
  view: {outcome: {ended_reason: victory}}

- name: one that is immune to Unconscious comes to a fight dying, as an outcome leaves it
  start:
    ruleset: razor
    party: [{id: ann, initiative: 20, razor: {}}, {id: pal, initiative: 5, hp: 0, conditions: [unconscious], razor: {condition_immunities: [unconscious]}}]
    encounter: [{id: foe, initiative: 10, razor: {}}]
  steps:
    - {actor_id: ann, intent: {intent_type: pass}, expect: {pal: {hp: 0, death_saves: {successes: 0, failures: 0}}}}
