# Features of the Warlock.

eldritch-invocations:
  name: Eldritch Invocations
  picks: {from: [invocation], count: {1: 1, 2: 3, 5: 5, 7: 6, 9: 7, 12: 8, 15: 9, 18: 10}}

magical-cunning:
  name: Magical Cunning
  takes: 1 minute
  uses: 1
  requires: {spent: pact-slots}
  ai: never
  do:
    - when: {feature: eldritch-master}
      count: {id: pact-slots, add: 4}
      else: [{count: {id: pact-slots, by: {by_level: {1: "1", 11: "2"}}}}]

# Its use is the casting with no slot, whose save cannot fail.
contact-patron: {name: Contact Patron, takes: 1 minute, uses: 1, narrative: true, ai: never, spells: [{ids: [contact-other-plane]}]}

mystic-arcanum:
  name: Mystic Arcanum
  spells:
    - {from: 11, choose: 1, lists: [warlock], level: 6, uses: 1, no_slots: true}
    - {from: 13, choose: 1, lists: [warlock], level: 7, uses: 1, no_slots: true}
    - {from: 15, choose: 1, lists: [warlock], level: 8, uses: 1, no_slots: true}
    - {from: 17, choose: 1, lists: [warlock], level: 9, uses: 1, no_slots: true}

# Magical Cunning looks for it.
eldritch-master: {name: Eldritch Master}

# Invocations that change a cantrip

agonizing-blast:
  name: Agonizing Blast
  group: invocation
  needs: {level: 2}
  repeatable: true
  choice: {cantrip: true}
  passive: {alters: [{damage: {plus: cha}, when: &chosen {cantrip: true, matches_option: true}}]}

eldritch-spear:
  name: Eldritch Spear
  group: invocation
  needs: {level: 2}
  repeatable: true
  choice: {cantrip: true, least_range: 10}
  passive: {alters: [{range: {per_level: "30"}, when: *chosen}]}

repelling-blast:
  name: Repelling Blast
  group: invocation
  needs: {level: 2}
  repeatable: true
  choice: {cantrip: true, attack: true}
  time: free
  armed: true
  triggers: [{on: hits, when: {cantrip: true, matches_option: true, largest: large}}]
  do: [{push: 10}]

# Pact of the Blade

# Its option is the weapon to conjure, or `bond` for one that the warlock has.
pact-of-the-blade:
  name: Pact of the Blade
  group: invocation
  time: bonus-action
  options: [longsword, club, dagger, greatclub, handaxe, javelin, light-hammer, mace, quarterstaff, sickle, spear, battleaxe, flail, glaive, greataxe,
    greatsword, halberd, lance, maul, morningstar, pike, rapier, scimitar, shortsword, trident, warhammer, war-pick, whip, bond]
  do:
    - when: {not: {chosen: bond}}
      do:
        - give: {count: 1, hold: true}
        - apply: {id: conjured-pact-weapon, ends_if: [recast], on: {ends: [{give: {count: -1}}]}}
    - apply:
        id: pact-weapon
        on_weapon: true
        ends_if: [recast]
        wields:
          - {when: {matches_option: true}, ability: cha, proficient: true, types: [necrotic, psychic, radiant]}
          - {when: {matches_option: true, feature: thirsting-blade}, attacks: 2}
          - {when: {matches_option: true, feature: devouring-blade}, attacks: 3}

# The pact weapon's effect looks for these two.
thirsting-blade: {name: Thirsting Blade, group: invocation, needs: {level: 5, features: [pact-of-the-blade]}}
devouring-blade: {name: Devouring Blade, group: invocation, needs: {level: 12, features: [thirsting-blade]}}

eldritch-smite:
  name: Eldritch Smite
  group: invocation
  needs: {level: 5, features: [pact-of-the-blade]}
  time: free
  once_per_turn: eldritch-smite
  spends_pact_slot: true
  options: [prone, damage-only]
  triggers: [{on: hits, when: &pact {weapon_of: pact-weapon}}]
  extra_damage: [{dice: 1d8, per_point: 1d8, type: force}]
  do: [{when: {chosen: prone, largest: huge}, condition: prone}]

# The damage always applies. Its use is the healing, for a d8: those are `hit-dice` unless the first class has another size.
lifedrinker:
  name: Lifedrinker
  group: invocation
  needs: {level: 9, features: [pact-of-the-blade]}
  passive: {extra_damage: [{dice: 1d6, types: [necrotic, psychic, radiant], once_per_turn: true, when: *pact}]}
  time: free
  requires: {any: [&own-d8 {left: {hit-dice-d8: 1}}, {left: {hit-dice: 1}, not: {spent: hit-dice-d8}}]}
  triggers: [{on: hits, when: {adds: lifedrinker}, helps: {self: {wounded: true}}}]
  do:
    - {to: source, when: *own-d8, count: {id: hit-dice-d8, add: -1}, else: [{count: {id: hit-dice, add: -1}}]}
    - {to: source, heal: {dice: 1d8, plus: con, least: 1}}

# Pact of the Chain

pact-of-the-chain:
  name: Pact of the Chain
  group: invocation
  magical: true
  spells: [{ids: [find-familiar]}]
  casts: [{spell: find-familiar}]
  template: {types: [beast], cr: "0", also: [imp, pseudodragon, quasit, skeleton, sphinx-of-wonder, sprite, venomous-snake]}
  ai: never
  includes: [familiar-attack]

familiar-attack:
  name: Pact of the Chain (the familiar's attack)
  replaces_attack: true
  target: {count: 1}
  orders: {of: find-familiar, reaction: true}

# Its use is Quick Attack.
investment-of-the-chain-master:
  name: Investment of the Chain Master
  group: invocation
  needs: {level: 5, features: [pact-of-the-chain]}
  time: bonus-action
  target: {count: 1}
  options: &bites [usual, necrotic, radiant]
  orders: {of: find-familiar}
  includes: [invested-familiar-attack, shield-familiar]
  do: &invest
    - to: servants
      when: {has_own: [find-familiar], not: {has: [invested-familiar]}}
      apply: {id: invested-familiar, internal: true, fly: 40, grants: [borrows-dc], wields: [{types: [necrotic, radiant]}]}
  # A new familiar has it before its first turn.
  passive: {on: {any_turn_end: *invest}}

invested-familiar-attack:
  name: Investment of the Chain Master (the familiar's attack)
  replaces_attack: true
  target: {count: 1}
  options: *bites
  orders: {of: find-familiar, reaction: true}
  do: [{to: servants, when: {has_own: [find-familiar], not: {has: [invested-familiar]}}, effect: invested-familiar}]

shield-familiar:
  name: Investment of the Chain Master (Resistance)
  time: reaction
  armed: true
  triggers: [{on: other_to_be_damaged, when: {has_own: [find-familiar]}}]
  do: [{halve: true}]

# Pact of the Tome

pact-of-the-tome:
  name: Pact of the Tome
  group: invocation
  spells: [{choose: 3, level: 0}, {choose: 2, level: 1, ritual: true}]

# The names on the page are the first members of the warlock's side.
gift-of-the-protectors:
  name: Gift of the Protectors
  group: invocation
  needs: {level: 9, features: [pact-of-the-tome]}
  uses: 1
  passive:
    on:
      start:
        - around: 1000
          when: {ally: true}
          first_by: {plus: cha, least: 1}
          apply:
            id: name-on-the-page
            internal: true
            ends_if: [source-gone]
            on:
              drops:
                - when: {self: {left: {gift-of-the-protectors: 1}}, not: {outright: true}}
                  do: [{set_hp: 1}, {to: source, count: {id: gift-of-the-protectors, add: -1}}]

# Invocations that cast a spell at will

armor-of-shadows:
  name: Armor of Shadows
  group: invocation
  spells: [{ids: [mage-armor], at_will: true, no_slots: true, self: true}]

ascendant-step:
  name: Ascendant Step
  group: invocation
  needs: {level: 5}
  spells: [{ids: [levitate], at_will: true, no_slots: true, self: true}]

fiendish-vigor:
  name: Fiendish Vigor
  group: invocation
  needs: {level: 2}
  spells: [{ids: [false-life], at_will: true, no_slots: true, self: true}]
  passive: {alters: [{most_healing: true, when: {activity: false-life, not: {slot: true}}}]}

mask-of-many-faces:
  name: Mask of Many Faces
  group: invocation
  needs: {level: 2}
  spells: [{ids: [disguise-self], at_will: true, no_slots: true}]
  narrative: true
  ai: never

master-of-myriad-forms:
  name: Master of Myriad Forms
  group: invocation
  needs: {level: 5}
  spells: [{ids: [alter-self], at_will: true, no_slots: true}]

misty-visions:
  name: Misty Visions
  group: invocation
  needs: {level: 2}
  spells: [{ids: [silent-image], at_will: true, no_slots: true}]

one-with-shadows:
  name: One with Shadows
  group: invocation
  needs: {level: 5}
  spells: [{ids: [invisibility], at_will: true, no_slots: true, self: true, requires: {light: [dim, dark]}}]

otherworldly-leap:
  name: Otherworldly Leap
  group: invocation
  needs: {level: 2}
  spells: [{ids: [jump], at_will: true, no_slots: true, self: true}]

visions-of-distant-realms:
  name: Visions of Distant Realms
  group: invocation
  needs: {level: 9}
  spells: [{ids: [arcane-eye], at_will: true, no_slots: true}]
  narrative: true
  ai: never

whispers-of-the-grave:
  name: Whispers of the Grave
  group: invocation
  needs: {level: 7}
  spells: [{ids: [speak-with-dead], at_will: true, no_slots: true}]
  narrative: true
  ai: never

# Other invocations

warlock-devils-sight:
  name: Devil's Sight
  group: invocation
  needs: {level: 2}
  passive: {grants: [devils-sight], senses: {darkvision: 120}}

eldritch-mind:
  name: Eldritch Mind
  group: invocation
  passive: {rolls: [{to: [save], advantage: true, when: {reason: concentration}}]}

gaze-of-two-minds:
  name: Gaze of Two Minds
  group: invocation
  needs: {level: 5}
  time: bonus-action
  range: 5
  target: {count: 1, only: {ally: true, not: {is_self: true}}}
  ai: never
  unenforced: [areas that extend from the other creature's space]
  do:
    - apply:
        lasts: end of source's next turn
        ends_if: [recast]
        to_source: true
        grants: [lends-sight, proxy]
        gives: {maintain-gaze-of-two-minds: {time: bonus-action, later: true, ai: never, do: [{extend: true}]}}

gift-of-the-depths:
  name: Gift of the Depths
  group: invocation
  needs: {level: 5}
  passive: {swim: true}
  spells: [{ids: [water-breathing], uses: 1, no_slots: true}]

lessons-of-the-first-ones:
  name: Lessons of the First Ones
  group: invocation
  needs: {level: 2}
  repeatable: true
  picks: {from: [origin-feat]}

witch-sight: {name: Witch Sight, group: invocation, needs: {level: 15}, passive: {senses: {truesight: 30}}}

# Fiend Patron

dark-ones-blessing:
  name: Dark One's Blessing
  time: free
  armed: true
  triggers: [{on: other_drops, when: {enemy: true, any: [{dealer: {is_self: true}}, {within: 10}]}}]
  do: [{temp_hp: {plus: cha, plus_level: true, least: 1}}]

fiend-spells:
  name: Fiend Spells
  spells:
    - {from: 3, ids: [burning-hands, command, scorching-ray, suggestion]}
    - {from: 5, ids: [fireball, stinking-cloud]}
    - {from: 7, ids: [fire-shield, wall-of-fire]}
    - {from: 9, ids: [geas, insect-plague]}

dark-ones-own-luck:
  name: Dark One's Own Luck
  time: free
  uses_by: {plus: cha, least: 1}
  armed: true
  triggers: [{on: test_fails, when: {is_self: true, test: [save, check]}, helps: {failed_by_at_most: 7}}]
  do: [{add_to_roll: {dice: 1d10}}]

fiendish-resilience:
  name: Fiendish Resilience
  choice: {of: [fire, acid, bludgeoning, cold, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]}
  passive: {resist_chosen: true}

hurl-through-hell:
  name: Hurl Through Hell
  time: free
  uses: 1
  once_per_turn: hurl-through-hell
  triggers: [{on: hits}]
  includes: [restore-hurl-through-hell]
  do:
    - save:
        ability: cha
        fail:
          - {when: {not: {type: [fiend]}}, damage: [{dice: 8d10, type: psychic}]}
          - apply: {away: true, conditions: [incapacitated], lasts: end of source's next turn}

restore-hurl-through-hell:
  name: Restore Hurl Through Hell
  time: free
  spends_pact_slot: true
  requires: {spent: hurl-through-hell}
  ai: never
  do: [{count: {id: hurl-through-hell, add: 1}}]
