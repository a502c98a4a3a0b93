# Features of the Druid.

druidic: {name: Druidic, narrative: true, ai: never, spells: [{ids: [speak-with-animals]}]}

primal-order: {name: Primal Order, picks: {from: [magician, warden]}}

magician:
  name: Magician
  trains: {cantrips: 1}
  passive: {rolls: [{to: [check], plus: {plus: wis, least: 1}, when: {ability: [int], skill: [arcana, nature]}}]}

warden: {name: Warden, trains: {martial: true, armor: [medium]}}

wild-shape:
  name: Wild Shape
  time: bonus-action
  uses: {1: 2, 6: 3, 17: 4}
  recovery: one-per-short-rest
  template: {types: [beast], cr: {1: "1/4", 4: "1/2", 8: "1"}, flies_from: 8}
  choice: {forms: {1: 4, 4: 6, 8: 8}}
  lasts: 1 hour
  lasts_by_level: {4: 2 hours, 6: 3 hours, 8: 4 hours, 10: 5 hours, 12: 6 hours, 14: 7 hours, 16: 8 hours, 18: 9 hours, 20: 10 hours}
  do:
    - when: {not: {feature: beast-spells}}
      apply:
        id: wild-shape
        shape: {keeps_features: true}
        forbids: [spells]
        ends_if: [incapacitated]
        gives: &leave {leave-wild-shape: {name: Leave Wild Shape, time: bonus-action, ai: never, do: [{end: true}]}}
      else: [{apply: {id: wild-shape-with-spells, shape: {keeps_features: true, keeps_spells: true}, ends_if: [incapacitated], gives: *leave}}]
    - temp_hp: {plus_level: true}

wild-companion:
  name: Wild Companion
  magical: true
  spends: &shape {wild-shape: 1}
  casts: [{spell: find-familiar}]
  omits: [m]
  ai: never
  includes: [wild-companion-by-slot]

wild-companion-by-slot:
  name: Wild Companion (by a spell slot)
  magical: true
  spends_slot: true
  casts: [{spell: find-familiar}]
  omits: [m]
  ai: never

wild-resurgence:
  name: Wild Resurgence
  time: free
  spends_slot: true
  once_per_turn: wild-resurgence
  requires: {own_turn: true, not: {left: *shape}}
  ai: never
  do: [{count: {id: wild-shape, add: 1}}]
  includes: [wild-resurgence-slot]

wild-resurgence-slot:
  name: Wild Resurgence (a level 1 slot)
  time: free
  uses: 1
  spends: *shape
  ai: never
  do: [{count: {id: slot-1, add: 1}}]

elemental-fury: {name: Elemental Fury, picks: {from: [druid-potent-spellcasting, primal-strike]}}

druid-potent-spellcasting:
  name: Potent Spellcasting
  passive: {alters: [{damage: {plus: wis}, when: {cantrip: true, list: druid}}]}

primal-strike:
  name: Primal Strike
  passive:
    extra_damage:
      - by_level: {1: 1d8, 15: 2d8}
        types: [thunder, cold, fire, lightning]
        once_per_turn: true
        when: {own_turn: true, any: [{wielded: true}, {not: {spell: true}, self: {has: [wild-shape, wild-shape-with-spells]}}]}

# Primal Strike has its own second die.
improved-elemental-fury:
  name: Improved Elemental Fury
  passive: {alters: [{range: {dice: "300"}, when: {cantrip: true, list: druid, least_range: 10, feature: druid-potent-spellcasting}}]}

# Wild Shape looks for it.
beast-spells: {name: Beast Spells}

archdruid:
  name: Archdruid
  time: free
  armed: true
  triggers: [{on: initiative, when: {not: {left: *shape}}}]
  do: [{count: {id: wild-shape, add: 1}}]
  includes: [nature-magician]

nature-magician:
  name: Nature Magician
  uses: 1
  includes: [nature-magician-slot-2, nature-magician-slot-4, nature-magician-slot-6, nature-magician-slot-8]

nature-magician-slot-2: {name: Nature Magician (level 2), time: free, spends: {nature-magician: 1, wild-shape: 1}, ai: never, do: [{count: {id: slot-2, add: 1}}]}
nature-magician-slot-4: {name: Nature Magician (level 4), time: free, spends: {nature-magician: 1, wild-shape: 2}, ai: never, do: [{count: {id: slot-4, add: 1}}]}
nature-magician-slot-6: {name: Nature Magician (level 6), time: free, spends: {nature-magician: 1, wild-shape: 3}, ai: never, do: [{count: {id: slot-6, add: 1}}]}
nature-magician-slot-8: {name: Nature Magician (level 8), time: free, spends: {nature-magician: 1, wild-shape: 4}, ai: never, do: [{count: {id: slot-8, add: 1}}]}

# Circle of the Land

circle-of-the-land-spells: {name: Circle of the Land Spells, picks: {from: [arid-land, polar-land, temperate-land, tropical-land]}}

arid-land:
  name: Arid Land
  includes: {10: ["natures-ward:fire"], 14: ["natures-sanctuary:fire"]}
  spells:
    - {from: 3, ids: [blur, burning-hands, fire-bolt]}
    - {from: 5, ids: [fireball]}
    - {from: 6, ids: [blur, burning-hands, fireball], pool: natural-recovery-spell}
    - {from: 7, ids: [blight], pool: natural-recovery-spell}
    - {from: 9, ids: [wall-of-stone], pool: natural-recovery-spell}

polar-land:
  name: Polar Land
  includes: {10: ["natures-ward:cold"], 14: ["natures-sanctuary:cold"]}
  spells:
    - {from: 3, ids: [fog-cloud, hold-person, ray-of-frost]}
    - {from: 5, ids: [sleet-storm]}
    - {from: 6, ids: [fog-cloud, hold-person, sleet-storm], pool: natural-recovery-spell}
    - {from: 7, ids: [ice-storm], pool: natural-recovery-spell}
    - {from: 9, ids: [cone-of-cold], pool: natural-recovery-spell}

temperate-land:
  name: Temperate Land
  includes: {10: ["natures-ward:lightning"], 14: ["natures-sanctuary:lightning"]}
  spells:
    - {from: 3, ids: [misty-step, shocking-grasp, sleep]}
    - {from: 5, ids: [lightning-bolt]}
    - {from: 6, ids: [misty-step, sleep, lightning-bolt], pool: natural-recovery-spell}
    - {from: 7, ids: [freedom-of-movement], pool: natural-recovery-spell}
    - {from: 9, ids: [tree-stride], pool: natural-recovery-spell}

tropical-land:
  name: Tropical Land
  includes: {10: ["natures-ward:poison"], 14: ["natures-sanctuary:poison"]}
  spells:
    - {from: 3, ids: [acid-splash, ray-of-sickness, web]}
    - {from: 5, ids: [stinking-cloud]}
    - {from: 6, ids: [ray-of-sickness, web, stinking-cloud], pool: natural-recovery-spell}
    - {from: 7, ids: [polymorph], pool: natural-recovery-spell}
    - {from: 9, ids: [insect-plague], pool: natural-recovery-spell}

lands-aid:
  name: Land's Aid
  magical: true
  spends: *shape
  range: 60
  target: {shape: sphere, size: 10}
  do:
    - when: {enemy: true}
      save: {ability: con, half: true, damage: [{by_level: &aid {1: 2d6, 10: 3d6, 14: 4d6}, type: necrotic}]}
    - {when: {ally: true, wounded: true}, neediest: true, first: 1, heal: {by_level: *aid}}

natural-recovery:
  name: Natural Recovery
  time: free
  uses: 1
  armed: true
  triggers: [{on: short_rest, when: {spent: slots}}]
  do: [{recover_slots: {dice: "1", plus_level: true, halved: true}}]
  includes: [natural-recovery-spell]

# The lands' spells draw on it.
natural-recovery-spell: {name: Natural Recovery (a Circle spell), uses: 1}

natures-ward:
  name: Nature's Ward
  choice: {of: &wards [fire, cold, lightning, poison]}
  passive: {immune_to: [poisoned], resist_chosen: true}

natures-sanctuary:
  name: Nature's Sanctuary
  magical: true
  spends: *shape
  choice: {of: *wards}
  options: *wards
  range: 120
  lasts: 1 minute
  target: {shape: cube, size: 15}
  do:
    - apply:
        ends_if: [source-incapacitated]
        area: {only: {ally: true}, inside: {grants: [half-cover], resist_chosen: true}}
        gives: {move-natures-sanctuary: {time: bonus-action, shifts: {feet: 60, within: 120}}}
