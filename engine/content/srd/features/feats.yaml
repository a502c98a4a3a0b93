# Feats.

# Origin

alert:
  name: Alert
  group: origin-feat
  passive:
    grants: [swaps-initiative]
    rolls: [{to: [check], plus: {plus_proficiency: true}, when: {reason: initiative}}]

magic-initiate-cleric:
  name: Magic Initiate (Cleric)
  group: origin-feat
  chooses_ability: true
  spells: [{choose: 2, lists: [cleric], level: 0}, {choose: 1, lists: [cleric], level: 1, uses: 1}]

magic-initiate-druid:
  name: Magic Initiate (Druid)
  group: origin-feat
  chooses_ability: true
  spells: [{choose: 2, lists: [druid], level: 0}, {choose: 1, lists: [druid], level: 1, uses: 1}]

magic-initiate-wizard:
  name: Magic Initiate (Wizard)
  group: origin-feat
  chooses_ability: true
  spells: [{choose: 2, lists: [wizard], level: 0}, {choose: 1, lists: [wizard], level: 1, uses: 1}]

savage-attacker:
  name: Savage Attacker
  group: origin-feat
  passive: {damage_dice: [{twice: true, when: {wielded: true}}]}

skilled:
  name: Skilled
  group: origin-feat
  repeatable: true
  trains: {skills: 3, or_tools: true}

# General

# The increases of this and other feats are already in a sheet's abilities.
ability-score-improvement:
  name: Ability Score Improvement
  group: general-feat
  needs: {level: 4}
  repeatable: true

grappler:
  name: Grappler
  group: general-feat
  needs: {level: 4, scores: [str, dex]}
  time: free
  once_per_turn: grappler
  armed: true
  triggers:
    - on: hits
      when:
        weapon: [unarmed]
        own_turn: true
        self: {free_hand: true}
        not: {any: [{opportunity: true}, {through: martial-arts}, {through: flurry-of-blows}]}
      helps: {not: {from_self: [grappled]}}
  do: [{wrestle: true}]
  passive:
    grants: [wrestler]
    rolls: [{to: [attack], advantage: true, when: {from_self: [grappled]}}]

# Fighting Style

archery:
  name: Archery
  group: fighting-style-feat
  passive: {rolls: [{to: [attack], add: "2", when: {weapon: [ranged]}}]}

defense:
  name: Defense
  group: fighting-style-feat
  passive: {when: {armor: [light, medium, heavy]}, ac: 1}

great-weapon-fighting:
  name: Great Weapon Fighting
  group: fighting-style-feat
  passive: {damage_dice: [{floor: 3, when: {weapon: [melee], two_hands: true}}]}

two-weapon-fighting:
  name: Two-Weapon Fighting
  group: fighting-style-feat
  passive: {grants: [ambidextrous]}

# Epic Boon

boon-of-combat-prowess:
  name: Boon of Combat Prowess
  group: epic-boon-feat
  needs: {level: 19}
  time: free
  once_per_round: true
  armed: true
  triggers: [{on: test_fails, when: {is_self: true, test: [attack]}}]
  do: [{succeed: true}]

boon-of-dimensional-travel:
  name: Boon of Dimensional Travel
  group: epic-boon-feat
  needs: {level: 19}
  passive:
    on:
      attack_roll:
        - when: {own_turn: true, weapon: [melee, ranged], not: {any: [{opportunity: true}, {through: martial-arts}, {through: flurry-of-blows}]}}
          to: source
          apply: &blink-steps
            id: blink-steps-ready
            lasts: end of this turn
            gives:
              blink-steps:
                name: Blink Steps
                time: free
                once_per_turn: blink-steps
                range: 30
                target: {space: true, seen: true}
                do: [{teleport: true}, {end: true}]
      has_cast: [{when: {own_turn: true, takes_action: true}, apply: *blink-steps}]

boon-of-fate:
  name: Boon of Fate
  group: epic-boon-feat
  needs: {level: 19}
  time: free
  uses: 1
  recovery: short-rest
  triggers:
    - {on: test_fails, when: {within: 60}, helps: {ally: true, failed_by_at_most: 5}}
    - {on: test_passes, when: {within: 60}, helps: {enemy: true, passed_by_below: 5}}
  do: [{when: {failed_by: 1}, add_to_roll: {dice: 2d4}, else: [{take_from_roll: {dice: 2d4}}]}]
  passive: {on: {start: [{count: {id: boon-of-fate, set: 1}}]}}

boon-of-irresistible-offense:
  name: Boon of Irresistible Offense
  choice: {of: [str, dex]}
  group: epic-boon-feat
  needs: {level: 19}
  passive:
    overcomes: [bludgeoning, piercing, slashing]
    extra_damage:
      - {score: str, when: {natural: 20, chosen: str}}
      - {score: dex, when: {natural: 20, chosen: dex}}

boon-of-spell-recall:
  name: Boon of Spell Recall
  group: epic-boon-feat
  needs: {level: 19, spellcasting: true}
  passive:
    on:
      has_cast:
        - when: {slot: true, slot_level: 1, not: {slot_level: 2}}
          roll: {die: 4, rows: {1: [{count: {id: slot-1, add: 1}}], 2: []}}
        - when: {slot: true, slot_level: 2, not: {slot_level: 3}}
          roll: {die: 4, rows: {2: [{count: {id: slot-2, add: 1}}], 3: []}}
        - when: {slot: true, slot_level: 3, not: {slot_level: 4}}
          roll: {die: 4, rows: {3: [{count: {id: slot-3, add: 1}}], 4: []}}
        - when: {slot: true, slot_level: 4, not: {slot_level: 5}}
          roll: {die: 4, rows: {4: [{count: {id: slot-4, add: 1}}]}}

boon-of-the-night-spirit:
  name: Boon of the Night Spirit
  group: epic-boon-feat
  needs: {level: 19}
  time: bonus-action
  requires: {light: [dim, dark]}
  do: [{apply: {id: merge-with-shadows, conditions: [invisible], ends_if: [acts]}}]
  passive:
    when: {light: [dim, dark]}
    resist: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, slashing, thunder]

boon-of-truesight:
  name: Boon of Truesight
  group: epic-boon-feat
  needs: {level: 19}
  passive: {senses: {truesight: 60}}
