# Features of the Wizard.

ritual-adept: {name: Ritual Adept, narrative: true, ai: never}

arcane-recovery:
  name: Arcane Recovery
  time: free
  uses: 1
  armed: true
  triggers: [{on: short_rest, when: {spent: slots}}]
  do: [{recover_slots: {dice: "1", plus_level: true, halved: true}}]

scholar: {name: Scholar, trains: {expertise: 1, among: [arcana, history, investigation, medicine, nature, religion]}}

# A sheet lists what is prepared, and has no spellbook.
memorize-spell: {name: Memorize Spell, narrative: true, ai: never}

spell-mastery:
  name: Spell Mastery
  spells:
    - {choose: 1, lists: [wizard], level: 1, action: true, at_will: true}
    - {choose: 1, lists: [wizard], level: 2, action: true, at_will: true}

signature-spells:
  name: Signature Spells
  spells: [{choose: 2, lists: [wizard], level: 3, uses: 1, recovery: short-rest}]

# Evoker

evocation-savant: {name: Evocation Savant, narrative: true, ai: never}

potent-cantrip:
  name: Potent Cantrip
  passive: {alters: [{half_anyway: true, when: {cantrip: true}}]}

sculpt-spells:
  name: Sculpt Spells
  passive: {alters: [{shields: {dice: "1", per_point: "1"}, when: {school: evocation}}]}

empowered-evocation:
  name: Empowered Evocation
  passive: {alters: [{damage: {plus: int}, once: true, when: {school: evocation, list: wizard}}]}

# Its uses only count the castings since a Long Rest, and are more than a wizard has slots.
overchannel:
  name: Overchannel
  uses: 30
  alters: {most_damage: true, when: {list: wizard, slot: true, damaging: true, not: {slot_level: 6}}}
  do:
    - to: source
      when: {not: {left: {overchannel: 29}}}
      apply:
        lasts: end of this turn
        on: {has_cast: [{end: true}, {lose: {per_point: 1d12, times_spent: overchannel}}]}
