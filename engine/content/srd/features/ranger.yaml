# Features of the Ranger.

favored-enemy:
  name: Favored Enemy
  spells: [{ids: [hunters-mark], uses: {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}}]

deft-explorer: {name: Deft Explorer, trains: {expertise: 1}}

ranger-fighting-style: {name: Fighting Style, picks: {from: [fighting-style-feat, druidic-warrior]}}

druidic-warrior: {name: Druidic Warrior, spells: [{choose: 2, lists: [druid], level: 0}]}

roving:
  name: Roving
  includes: [roving-swimmer]
  passive: {when: {not: {armor: [heavy]}}, speed: 10}

roving-swimmer: {name: Roving (Swim Speed), passive: {swim: true}}

ranger-expertise: {name: Expertise, trains: {expertise: 2}}

tireless:
  name: Tireless
  uses_by: {plus: wis, least: 1}
  magical: true
  do: [{temp_hp: {dice: 1d8, plus: wis, least: 1}}]
  passive: {on: {short_rest: [{exhaust: -1}]}}

relentless-hunter:
  name: Relentless Hunter
  time: free
  armed: true
  triggers: [{on: test_fails, when: {is_self: true, reason: concentration, keeps: [hunters-mark]}}]
  do: [{succeed: true}]

natures-veil:
  name: Nature's Veil
  time: bonus-action
  uses_by: {plus: wis, least: 1}
  magical: true
  do: [{apply: {conditions: [invisible], lasts: end of source's next turn}}]

precise-hunter:
  name: Precise Hunter
  passive: {rolls: [{to: [attack], advantage: true, when: {has_own: [hunters-mark]}}]}

feral-senses: {name: Feral Senses, passive: {senses: {blindsight: 30}}}

# Hunter's Mark has the larger die.
foe-slayer: {name: Foe Slayer}

# Hunter

hunters-lore: {name: Hunter's Lore, narrative: true, time: free, ai: never}

hunters-prey: {name: Hunter's Prey, picks: {from: [colossus-slayer, horde-breaker]}}

colossus-slayer:
  name: Colossus Slayer
  passive: {extra_damage: [{dice: 1d8, once_per_turn: true, when: {wielded: true, wounded: true}}]}

horde-breaker:
  name: Horde Breaker
  time: free
  once_per_turn: horde-breaker
  bonus_actions: [attack]
  target: {only: {wielded: true, same_weapon: true, beside: {attacked: true}, not: {attacked: true}}}

defensive-tactics: {name: Defensive Tactics, picks: {from: [escape-the-horde, multiattack-defense]}}

escape-the-horde:
  name: Escape the Horde
  passive: {rolls: [{to: [attacked], disadvantage: true, when: {opportunity: true}}]}

multiattack-defense:
  name: Multiattack Defense
  passive:
    on:
      is_hit:
        - apply: {id: multiattack-foiled, lasts: end of this turn, rolls: [{to: [attack], disadvantage: true, when: {is_source: true}}]}

superior-hunters-prey:
  name: Superior Hunter's Prey
  time: free
  armed: true
  once_per_turn: superior-hunters-prey
  triggers: [{on: deals_damage, when: {has_own: [hunters-mark]}, near: 30, picks: {enemy: true, seen: true, not: {hp_at_most: 0}}}]
  do: [{damage: [{by_level: {1: 1d6, 20: 1d10}, type: force}]}]

superior-hunters-defense:
  name: Superior Hunter's Defense
  time: reaction
  armed: true
  triggers: [{on: to_be_damaged}]
  do:
    - {when: {damage: [acid]}, apply: {id: hunters-defense-acid, lasts: end of this turn, resist: [acid]}}
    - {when: {damage: [bludgeoning]}, apply: {id: hunters-defense-bludgeoning, lasts: end of this turn, resist: [bludgeoning]}}
    - {when: {damage: [cold]}, apply: {id: hunters-defense-cold, lasts: end of this turn, resist: [cold]}}
    - {when: {damage: [fire]}, apply: {id: hunters-defense-fire, lasts: end of this turn, resist: [fire]}}
    - {when: {damage: [force]}, apply: {id: hunters-defense-force, lasts: end of this turn, resist: [force]}}
    - {when: {damage: [lightning]}, apply: {id: hunters-defense-lightning, lasts: end of this turn, resist: [lightning]}}
    - {when: {damage: [necrotic]}, apply: {id: hunters-defense-necrotic, lasts: end of this turn, resist: [necrotic]}}
    - {when: {damage: [piercing]}, apply: {id: hunters-defense-piercing, lasts: end of this turn, resist: [piercing]}}
    - {when: {damage: [poison]}, apply: {id: hunters-defense-poison, lasts: end of this turn, resist: [poison]}}
    - {when: {damage: [psychic]}, apply: {id: hunters-defense-psychic, lasts: end of this turn, resist: [psychic]}}
    - {when: {damage: [radiant]}, apply: {id: hunters-defense-radiant, lasts: end of this turn, resist: [radiant]}}
    - {when: {damage: [slashing]}, apply: {id: hunters-defense-slashing, lasts: end of this turn, resist: [slashing]}}
    - {when: {damage: [thunder]}, apply: {id: hunters-defense-thunder, lasts: end of this turn, resist: [thunder]}}
