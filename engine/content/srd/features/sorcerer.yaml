# Features of the Sorcerer.

innate-sorcery:
  name: Innate Sorcery
  time: bonus-action
  uses: 2
  requires: {not: {has: [innate-sorcery]}}
  ai: opening
  do:
    - apply:
        lasts: 1 minute
        alters: [{dc: 1, when: &own {spell: true, list: sorcerer}}]
        rolls: [{to: [attack], advantage: true, when: *own}]

# Its own use turns a slot into points.
font-of-magic:
  name: Font of Magic
  time: free
  spends_slot: true
  requires: {spent: sorcery-points}
  ai: never
  do: [{count: {id: sorcery-points, by: {per_point: "1"}}}]
  includes: {2: [sorcery-points, create-slot-1], 3: [create-slot-2], 5: [create-slot-3], 7: [create-slot-4], 9: [create-slot-5]}

sorcery-points: {name: Sorcery Points, uses_by: {plus_level: true}}

create-slot-1: {name: Create a Level 1 Slot, time: bonus-action, spends: {sorcery-points: 2}, ai: never, do: [{count: {id: slot-1, add: 1}}]}
create-slot-2: {name: Create a Level 2 Slot, time: bonus-action, spends: {sorcery-points: 3}, ai: never, do: [{count: {id: slot-2, add: 1}}]}
create-slot-3: {name: Create a Level 3 Slot, time: bonus-action, spends: {sorcery-points: 5}, ai: never, do: [{count: {id: slot-3, add: 1}}]}
create-slot-4: {name: Create a Level 4 Slot, time: bonus-action, spends: {sorcery-points: 6}, ai: never, do: [{count: {id: slot-4, add: 1}}]}
create-slot-5: {name: Create a Level 5 Slot, time: bonus-action, spends: {sorcery-points: 7}, ai: never, do: [{count: {id: slot-5, add: 1}}]}

metamagic: {name: Metamagic, picks: {from: [metamagic], count: {2: 2, 10: 4, 17: 6}}}

sorcerous-restoration:
  name: Sorcerous Restoration
  time: free
  uses: 1
  armed: true
  triggers: [{on: short_rest, when: {spent: sorcery-points}}]
  do: [{count: {id: sorcery-points, by: {plus_level: true, halved: true}}}]

sorcery-incarnate:
  name: Sorcery Incarnate
  time: bonus-action
  spends: {sorcery-points: 2}
  requires: {not: {any: [{left: {innate-sorcery: 1}}, {has: [innate-sorcery]}]}}
  do: [{effect: innate-sorcery}]
  passive: {when: {has: [innate-sorcery]}, grants: [two-alterations]}

# The first Metamagic of a turn gives its points back.
arcane-apotheosis:
  name: Arcane Apotheosis
  once_per_round: true
  ai: never
  unenforced: [using the free Metamagic without the points in hand]

# Metamagic

careful-spell:
  name: Careful Spell
  group: metamagic
  spends: &one {sorcery-points: 1}
  alters: {shields: &charisma {plus: cha, least: 1}, when: {spell: true, forces_save: true}}
  do:
    - &one-back
      to: source
      when: &free {has: [innate-sorcery], left: {arcane-apotheosis: 1}, own_turn: true}
      do: [{count: {id: sorcery-points, add: 1}}, &taken {count: {id: arcane-apotheosis, add: -1}}]

distant-spell:
  name: Distant Spell
  group: metamagic
  spends: *one
  alters: {distant: true, when: {spell: true, least_range: 5}}
  do: [*one-back]

empowered-spell:
  name: Empowered Spell
  group: metamagic
  spends: *one
  alters: {stacks: true, rerolls: *charisma, when: {spell: true, damaging: true}}
  do: [*one-back]

extended-spell:
  name: Extended Spell
  group: metamagic
  spends: *one
  alters: {extends: true, when: {spell: true, lasting: true}}
  do:
    - {to: source, when: {concentrates: true}, apply: {rolls: [{to: [save], advantage: true, when: {reason: concentration}}]}}
    - *one-back

heightened-spell:
  name: Heightened Spell
  group: metamagic
  spends: &two {sorcery-points: 2}
  alters: {when: {spell: true, forces_save: true}}
  do:
    - {when: {not: {is_self: true}}, apply: {rolls: [{to: [save], disadvantage: true, when: {matches_option: true}}]}}
    - &two-back {to: source, when: *free, do: [{count: {id: sorcery-points, add: 2}}, *taken]}

quickened-spell:
  name: Quickened Spell
  group: metamagic
  spends: *two
  alters: {quickens: true, when: {spell: true, takes_action: true}}
  do: [*two-back]

seeking-spell:
  name: Seeking Spell
  group: metamagic
  time: free
  spends: *one
  triggers: [{on: test_fails, when: {is_self: true, test: [attack], spell: true}}]
  do: [{reroll: {}}, *one-back]

subtle-spell:
  name: Subtle Spell
  group: metamagic
  spends: *one
  alters: {subtle: true, when: {spell: true}}
  do: [*one-back]

transmuted-spell:
  name: Transmuted Spell
  group: metamagic
  spends: *one
  alters: {transmutes: &elements [acid, cold, fire, lightning, poison, thunder], when: {spell: true, deals: *elements}}
  do: [*one-back]

twinned-spell:
  name: Twinned Spell
  group: metamagic
  spends: *one
  alters: {upcast: 1, when: {spell: true, more_targets: true}}
  do: [*one-back]

# Draconic Sorcery

draconic-resilience:
  name: Draconic Resilience
  hp_per_level: 1
  passive: {base_ac: {base: 10, plus: [dex, cha]}}

draconic-spells:
  name: Draconic Spells
  spells:
    - {from: 3, ids: [alter-self, chromatic-orb, command, dragons-breath]}
    - {from: 5, ids: [fear, fly]}
    - {from: 7, ids: [arcane-eye, charm-monster]}
    - {from: 9, ids: [legend-lore, summon-dragon]}

elemental-affinity:
  name: Elemental Affinity
  choice: {of: [fire, acid, cold, lightning, poison]}
  passive:
    resist_chosen: true
    alters: [{damage: {plus: cha}, once: true, typed: true, when: {spell: true}}]

dragon-wings:
  name: Dragon Wings
  time: bonus-action
  uses: 1
  do: [{apply: {lasts: 1 hour, fly: 60, tags: [dismissable]}}]
  includes: [restore-dragon-wings]

restore-dragon-wings:
  name: Restore Dragon Wings
  time: free
  spends: {sorcery-points: 3}
  requires: {spent: dragon-wings}
  ai: never
  do: [{count: {id: dragon-wings, add: 1}}]

dragon-companion:
  name: Dragon Companion
  spells: [{ids: [summon-dragon], uses: 1}]
  ai: never
  unenforced: [casting it for 1 minute with no Concentration]
