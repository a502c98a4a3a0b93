# Effects that the core rules apply. Each condition is also an effect of its own name.

concentration: {internal: true, ends_if: [incapacitated]}
ready: {internal: true, lasts: start of source's next turn, ends_if: [incapacitated]}
disengage: {lasts: end of this turn, no_provoke: true}
hidden: {conditions: [invisible], ends_if: [unconscious]}
grappled: {conditions: [grappled], escape: [athletics, acrobatics]}

dodge:
  lasts: start of source's next turn
  ends_if: [incapacitated, immobile]
  rolls:
    - {to: [attacked], disadvantage: true, when: {seen: true}}
    - {to: [save], advantage: true, when: {ability: [dex]}}

help-attack:
  lasts: start of source's next turn
  rolls: [{to: [attacked], advantage: true, once: true, when: {source_ally: true}}]

help-check:
  lasts: start of source's next turn
  rolls: [{to: [check], advantage: true, once: true, when: {chosen_skill: true}}]

sap:
  lasts: start of source's next turn
  rolls: [{to: [attack], disadvantage: true, once: true}]

slow-mastery: {lasts: start of source's next turn, speed: -10}

vex:
  lasts: end of source's next turn
  rolls: [{to: [attack], advantage: true, once: true, when: {bound: true}}]

# What steps build up, in the effect's amount.
hp-drain: {}
strength-drain: {}
corroded-armor: {}
corroded-weapon: {}

# Its option is the source's activity that it is spared.
immune: {lasts: 24 hours}

burning:
  on: {turn_start: [{when: {has: [underwater]}, end: true, else: [{damage: [{dice: 1d4, type: fire}]}]}]}
  rescue: {only_self: true, do: [{condition: prone}]}

ethereal: {away: true}

# Environments.
underwater: {resist: [fire]}
running-water: {}
sunlight: {}

# Where a creature, such as a vampire, goes to recover. A host puts it on the creature.
resting-place: {}

# A casting of a minute or more, with the turns put in as its amount.
long-casting: {internal: true, lasts: end of source's next turn}

# A part of a wall, with its damage as its amount.
damaged-panel: {internal: true, area: {}}

# On a summoned creature, with the activity that called it as its option. It goes when `summoned` ends.
serves: {internal: true, serves: true, controls: 1000}
summoned: {internal: true, serves: true, controls: 1000, ends_if: [source-gone]}
