# Features that several classes or stat blocks share.

nimble-escape: {name: Nimble Escape, bonus_actions: [disengage, hide]}

evasion: {name: Evasion, passive: {evasion: true}}

extra-attack: {name: Extra Attack, attacks: 2}
pack-tactics:
  name: Pack Tactics
  passive:
    rolls: [{to: [attack], advantage: true, when: {ally_beside: true}}]

legendary-resistance:
  name: Legendary Resistance
  time: free
  uses: 3
  triggers: [{on: test_fails, when: {is_self: true, test: [save]}, helps: {severe: true}}]
  do: [{succeed: true}]

abduct: {name: Abduct, passive: {grants: [free-drag]}}
agile: {name: Agile, passive: {no_provoke: true}}
deathless-agility: {name: Deathless Agility, bonus_actions: [dash, disengage]}
devils-sight: {name: Devil's Sight, passive: {grants: [devils-sight]}}
flyby: {name: Flyby, passive: {grants: [flyby]}}
swarm: {name: Swarm, passive: {grants: [enters-spaces, yields-space], forbids: [healing, temp-hp]}}
web-walker: {name: Web Walker, passive: {grants: [web-walker]}}

magic-resistance:
  name: Magic Resistance
  passive: {rolls: [{to: [save], advantage: true, when: {magical: true}}]}

sunlight-sensitivity:
  name: Sunlight Sensitivity
  passive: {rolls: [{to: [attack, check], disadvantage: true, when: {self: {has: [sunlight]}}}]}

undead-fortitude:
  name: Undead Fortitude
  passive:
    on:
      drops:
        - when: {not: {any: [{taken: [radiant]}, {critical: true}]}}
          save: {ability: con, dc: 5, plus_damage: true, pass: [{set_hp: 1}]}

# The spell as dragons and celestials cast it, with no Temporary HP and no Concentration.
innate-shapechange:
  name: Shapechange
  magical: true
  ai: never
  lasts: 1 hour
  template: {types: [beast, humanoid]}
  do: [{apply: {tags: [dismissable], shape: {keeps_mind: true, keeps_spells: true, keeps_proficiencies: true}}}]
