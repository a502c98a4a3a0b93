black-pudding:
  name: Black Pudding
  size: large
  type: ooze
  ac: 7
  hp: 68
  hit_dice: 8d10+24
  initiative: -3
  speed: 20
  climb: 20
  abilities: [16, 5, 16, 1, 6, 1]
  immunities: [acid, cold, lightning, slashing]
  condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  senses: {blindsight: 60}
  cr: "4"
  proficiency: 2
  xp: 1100
  narrative: [Amorphous, Spider Climb]
  attacks:
    - id: dissolving-pseudopod
      bonus: 5
      reach: 10
      damage: [{dice: 4d6+3, type: acid}]
      hit: [{corrode: armor}]
  traits:
    corrosive-form:
      name: Corrosive Form
      passive:
        on:
          is_hit:
            - {when: {melee: true}, damage: [{dice: 1d8, type: acid}]}
            - {when: {melee: true, taken: [bludgeoning, piercing, slashing]}, corrode: weapon}
  actions:
    split:
      name: Split
      time: reaction
      requires: {smallest: medium, not: {hp_at_most: 9}}
      triggers:
        - on: damaged
          when: {any: [{damage: [lightning, slashing]}, {self: {bloodied: true}, not: {was_bloodied: true}}]}
      do: [{spawn: {template: black-pudding, count: 2, splits: true, replaces: true}}]

gelatinous-cube:
  name: Gelatinous Cube
  size: large
  type: ooze
  ac: 6
  hp: 63
  hit_dice: 6d10+30
  initiative: -4
  speed: 15
  abilities: [14, 3, 20, 1, 6, 1]
  immunities: [acid]
  condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
  senses: {blindsight: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  attacks:
    - {id: pseudopod, bonus: 4, reach: 5, damage: [{dice: 3d6+2, type: acid}]}
  actions:
    engulf:
      name: Engulf
      move:
        no_provoke: true
        through: large
        lands: true
        enter:
          - save:
              ability: dex
              dc: 12
              half: true
              damage: [{dice: 3d6, type: acid}]
              fail:
                - apply:
                    tie: swallowed
                    capacity: 4
                    conditions: [restrained]
                    forbids: [verbal-spells]
                    escape: [athletics]
                    rescue: {skills: [athletics], do: [{damage: [{dice: 3d6, type: acid}]}]}
                    on: {source_turn_start: [{damage: [{dice: 3d6, type: acid}]}]}
  unenforced: [going unnoticed until it acts, engulfing one who walks into it, a Large creature filling it]

gray-ooze:
  name: Gray Ooze
  size: medium
  type: ooze
  ac: 9
  hp: 22
  hit_dice: 3d8+9
  initiative: -2
  speed: 10
  climb: 10
  abilities: [12, 6, 16, 1, 6, 2]
  skills: {stealth: 2}
  resistances: [acid, cold, fire]
  condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  senses: {blindsight: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  narrative: [Amorphous]
  attacks:
    - id: pseudopod
      bonus: 3
      reach: 5
      damage: [{dice: 2d8+1, type: acid}]
      hit: [{corrode: armor}]
  traits:
    corrosive-form:
      name: Corrosive Form
      passive: {on: {is_hit: [{when: {melee: true, taken: [bludgeoning, piercing, slashing]}, corrode: weapon}]}}

ochre-jelly:
  name: Ochre Jelly
  size: large
  type: ooze
  ac: 8
  hp: 52
  hit_dice: 7d10+14
  initiative: -2
  speed: 20
  climb: 20
  abilities: [15, 6, 14, 2, 6, 1]
  resistances: [acid]
  immunities: [lightning, slashing]
  condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  senses: {blindsight: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  narrative: [Amorphous, Spider Climb]
  attacks:
    - {id: pseudopod, bonus: 4, reach: 5, damage: [{dice: 3d6+2, type: acid}]}
  actions:
    split:
      name: Split
      time: reaction
      requires: {smallest: medium, not: {hp_at_most: 9}}
      triggers:
        - on: damaged
          when: {any: [{damage: [lightning, slashing]}, {self: {bloodied: true}, not: {was_bloodied: true}}]}
      do: [{spawn: {template: ochre-jelly, count: 2, splits: true, replaces: true}}]
