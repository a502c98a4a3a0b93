# Features of the Bard.

bardic-inspiration:
  name: Bardic Inspiration
  time: bonus-action
  uses_by: {plus: cha, least: 1}
  short_rest_from: 5
  range: 60
  lasts: 1 hour
  target:
    count: 1
    only:
      not: {any: [{is_self: true}, {has: [bardic-inspiration]}]}
      any: [{sees_self: true}, {not: {conditions: [deafened]}}]
  do:
    - apply:
        gives:
          bardic-inspiration-die:
            time: free
            armed: true
            triggers: [{on: test_fails, when: {is_self: true}, helps: {failed_by_at_most: 6}}]
            do:
              - add_to_roll: &die {by_level: {1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12}}
              - end: true

bard-expertise: {name: Expertise, trains: {expertise: {2: 2, 9: 4}}}

jack-of-all-trades:
  name: Jack of All Trades
  passive:
    rolls:
      - to: [check]
        plus: {plus_proficiency: true, halved: true}
        when:
          not: {proficient: true}
          skill: [acrobatics, animal-handling, arcana, athletics, deception, history, insight, intimidation, investigation,
            medicine, nature, perception, performance, persuasion, religion, sleight-of-hand, stealth, survival]

font-of-inspiration:
  name: Font of Inspiration
  time: free
  spends_slot: true
  requires: {spent: bardic-inspiration}
  ai: never
  do: [{count: {id: bardic-inspiration, add: 1}}]

countercharm:
  name: Countercharm
  time: reaction
  armed: true
  triggers: [{on: test_fails, when: {test: [save], against: [charmed, frightened], within: 30}, helps: {ally: true}}]
  do: [{reroll: {advantage: true}}]

magical-secrets: {name: Magical Secrets, trains: {lists: [cleric, druid, wizard]}}

superior-inspiration:
  name: Superior Inspiration
  time: free
  armed: true
  triggers: [{on: initiative, when: {not: {left: {bardic-inspiration: 2}}, spent: bardic-inspiration}}]
  do: [{count: {id: bardic-inspiration, at_least: 2}}]

words-of-creation:
  name: Words of Creation
  spells: [{ids: [power-word-heal, power-word-kill]}]
  passive: {alters: [{second: 10, when: {any: [{activity: power-word-heal}, {activity: power-word-kill}]}}]}

# College of Lore

bonus-proficiencies: {name: Bonus Proficiencies, trains: {skills: 3}}

cutting-words:
  name: Cutting Words
  time: reaction
  spends: {bardic-inspiration: 1}
  triggers:
    - {on: test_passes, when: {test: [attack, check], seen: true, within: 60}, helps: {enemy: true, passed_by_below: 4}}
    - {on: to_be_damaged, when: &dealt {dealer: {seen: true, within: 60}}, helps: {dealer: {enemy: true}, self: {bloodied: true}}}
    - {on: other_to_be_damaged, when: *dealt, helps: {dealer: {enemy: true}, ally: true, bloodied: true}}
  do: [{take_from_roll: *die}]

magical-discoveries: {name: Magical Discoveries, spells: [{choose: 2, lists: [cleric, druid, wizard]}]}

peerless-skill:
  name: Peerless Skill
  time: free
  spends: {bardic-inspiration: 1}
  triggers: [{on: test_fails, when: {is_self: true, test: [attack, check]}, helps: {failed_by_at_most: 12}}]
  do: [{add_to_roll: *die}, {refund: true}]
