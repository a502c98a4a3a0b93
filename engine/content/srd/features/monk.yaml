# Features of the Monk.

martial-arts:
  name: Martial Arts
  bonus_actions: [attack, grapple, shove]
  strike: [unarmed-strike]
  requires: &unburdened
    armor: [none]
    not: {any: [{shield: true}, {holding: [ranged]}, {holding_other: [simple, light]}]}
  passive:
    when: *unburdened
    wields:
      - when: &monk-weapon {weapon: [melee], any: [{weapon: [unarmed, simple, light]}]}
        ability: dex
        die: &die {1: 1d6, 5: 1d8, 11: 1d10, 17: 1d12}

monk-unarmored-defense:
  name: Unarmored Defense
  passive: {base_ac: {base: 10, plus: [dex, wis], no_shield: true}}

monks-focus:
  name: Monk's Focus
  includes: [flurry-of-blows, patient-defense, focused-patient-defense, step-of-the-wind, focused-step-of-the-wind]
  uses_by: {per_level: "1"}
  recovery: short-rest

flurry-of-blows:
  name: Flurry of Blows
  spends: {monks-focus: 1}
  bonus_actions: [attack, grapple, shove]
  strike: [unarmed-strike]
  strikes: {1: 2, 10: 3}

patient-defense: {name: Patient Defense, bonus_actions: [disengage]}

focused-patient-defense:
  name: Patient Defense (with Focus)
  time: bonus-action
  spends: {monks-focus: 1}
  do:
    - take: [disengage, dodge]
    - {when: {feature: heightened-focus}, temp_hp: {by_level: &two-dice {1: 2d6, 5: 2d8, 11: 2d10, 17: 2d12}}}

step-of-the-wind: {name: Step of the Wind, bonus_actions: [dash], once_per_turn: step-of-the-wind}

focused-step-of-the-wind:
  name: Step of the Wind (with Focus)
  time: bonus-action
  <<: &focused-step
    once_per_turn: step-of-the-wind
    spends: {monks-focus: 1}
    range: 5
    target: {count: 1, or_self: true, only: {any: [{is_self: true}, {ally: true, largest: large, self: {feature: heightened-focus}}]}}
    do:
      - {to: source, take: [disengage, dash]}
      - {when: {not: {is_self: true}}, apply: {lasts: end of this turn, tie: carried}}

unarmored-movement:
  name: Unarmored Movement
  passive:
    when: {armor: [none], not: {shield: true}}
    speed_by: {by_level: {1: "10", 6: "15", 10: "20", 14: "25", 18: "30"}}

uncanny-metabolism:
  name: Uncanny Metabolism
  time: free
  uses: 1
  armed: true
  triggers: [{on: initiative, helps: {any: [{bloodied: true}, {not: {left: {monks-focus: 1}}}]}}]
  requires: {not: {conditions: [unconscious]}}
  do:
    - count: {id: monks-focus, set: 20}
    - heal: {by_level: *die, plus_level: true}

deflect-attacks:
  name: Deflect Attacks
  includes: [redirect-attack]
  time: reaction
  armed: true
  triggers:
    - on: to_be_damaged
      when: {attack: true, any: [{damage: [bludgeoning, piercing, slashing]}, {self: {feature: deflect-energy}}]}
  do: [{reduce: {dice: 1d10, plus: dex, plus_level: true}}]

redirect-attack:
  name: Deflect Attacks (redirect)
  time: free
  spends: {monks-focus: 1}
  dc_ability: wis
  triggers:
    - on: damaged
      when: {attack: true, stopped: true}
      or_other: true
      picks: {enemy: true, seen: true, any: [{melee: true, within: 5}, {ranged: true, within: 60}]}
  do: [{save: {ability: dex, damage: [{by_level: *two-dice, plus: dex, same_type: true}]}}]

slow-fall:
  name: Slow Fall
  time: reaction
  armed: true
  triggers: [{on: to_be_damaged, when: {by: falling}}]
  do: [{reduce: {per_level: "5"}}]

stunning-strike:
  name: Stunning Strike
  time: free
  spends: {monks-focus: 1}
  once_per_turn: stunning-strike
  dc_ability: wis
  triggers: [{on: hits, when: *monk-weapon, helps: {not: {any: [{conditions: [incapacitated]}, {immune_to: [stunned]}]}}}]
  do:
    - save:
        ability: con
        fail: [{apply: {conditions: [stunned], lasts: start of source's next turn}}]
        pass:
          - apply: {id: stunning-strike-slowed, lasts: start of source's next turn, halve_speed: true}
          - apply: {id: stunning-strike-opening, lasts: start of source's next turn, rolls: [{to: [attacked], advantage: true, once: true}]}

empowered-strikes:
  name: Empowered Strikes
  passive: {wields: [{when: {weapon: [unarmed]}, types: [force]}]}

acrobatic-movement: {name: Acrobatic Movement, narrative: true, ai: never}

# Steps of Patient Defense and Step of the Wind, and the third strike of Flurry of Blows.
heightened-focus: {name: Heightened Focus}

self-restoration:
  name: Self-Restoration
  passive: {on: {turn_end: [{cure_one: [charmed, frightened, poisoned]}]}}

# Widens the trigger of Deflect Attacks.
deflect-energy: {name: Deflect Energy}

disciplined-survivor:
  name: Disciplined Survivor
  trains: {saves: [str, dex, con, int, wis, cha]}
  time: free
  spends: {monks-focus: 1}
  armed: true
  triggers: [{on: test_fails, when: {is_self: true, test: [save]}, helps: {severe: true, failed_by_at_most: 15}}]
  do: [{reroll: {}}]

perfect-focus:
  name: Perfect Focus
  time: free
  armed: true
  triggers: [{on: initiative, when: {not: {left: {monks-focus: 4}}}}]
  do: [{count: {id: monks-focus, at_least: 4}}]

superior-defense:
  name: Superior Defense
  time: free
  spends: {monks-focus: 3}
  requires: {yet_to_act: true}
  do:
    - apply:
        lasts: 1 minute
        ends_if: [incapacitated]
        resist: [acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]

body-and-mind: {name: Body and Mind, raises: {scores: [dex, wis], by: 4, most: 25}}

# Warrior of the Open Hand

open-hand-technique:
  name: Open Hand Technique
  time: free
  armed: true
  dc_ability: wis
  options: [topple, push, addle]
  triggers: [{on: hits, when: {through: flurry-of-blows}, helps: {not: {conditions: [prone]}}}]
  do:
    - {when: {chosen: topple}, save: {ability: dex, ignores_cover: true, fail: [{condition: prone}]}}
    - {when: {chosen: push}, save: {ability: str, fail: [{push: 15}]}}
    - {when: {chosen: addle}, apply: {id: addled, lasts: start of target's next turn, forbids: [opportunity-attacks]}}

wholeness-of-body:
  name: Wholeness of Body
  time: bonus-action
  uses_by: {plus: wis, least: 1}
  do: [{heal: {by_level: *die, plus: wis, least: 1}}]

fleet-step:
  name: Fleet Step
  includes: [focused-fleet-step]
  time: free
  bonus_actions: [dash]
  once_per_turn: step-of-the-wind
  requires: {bonus_spent: true}

focused-fleet-step:
  name: Fleet Step (with Focus)
  time: free
  requires: {bonus_spent: true}
  <<: *focused-step

quivering-palm:
  name: Quivering Palm
  time: free
  spends: {monks-focus: 4}
  dc_ability: wis
  triggers: [{on: hits, when: {weapon: [unarmed]}, helps: {not: {self: {keeps: [quivering-palm]}}}}]
  do:
    - apply:
        lasts: 17 days
        ends_if: [recast]
        tags: [dismissable]
        to_source: true
        gives:
          end-quivering-palm:
            replaces_attack: true
            do:
              - {to: bearer, save: {ability: con, half: true, damage: [{dice: 10d12, type: force}]}}
              - end: true
