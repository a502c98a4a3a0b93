animated-armor:
  name: Animated Armor
  size: medium
  type: construct
  ac: 18
  hp: 33
  hit_dice: 6d8+6
  initiative: 2
  speed: 25
  abilities: [14, 11, 13, 1, 3, 1]
  immunities: [poison, psychic]
  condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  multiattack: [[slam], [slam]]
  attacks:
    - {id: slam, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: bludgeoning}]}

animated-flying-sword:
  name: Animated Flying Sword
  size: small
  type: construct
  ac: 17
  hp: 14
  hit_dice: 4d6
  initiative: 4
  speed: 5
  fly: 50
  hover: true
  abilities: [12, 15, 11, 1, 5, 1]
  saves: {dex: 4}
  immunities: [poison, psychic]
  condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - {id: slash, bonus: 4, reach: 5, damage: [{dice: 1d8+2, type: slashing}]}

animated-rug-of-smothering:
  name: Animated Rug of Smothering
  size: large
  type: construct
  ac: 12
  hp: 27
  hit_dice: 5d10
  initiative: 4
  speed: 10
  abilities: [17, 14, 10, 1, 3, 1]
  immunities: [poison, psychic]
  condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  attacks:
    - id: smother
      bonus: 5
      reach: 5
      requires: &free {self: {not: {keeps: [animated-rug-of-smothering-smother]}}}
      damage: [{dice: 2d6+3, type: bludgeoning, when: {smallest: large}}]
      hit:
        - when: {largest: medium}
          grapple:
            dc: 13
            conditions: [blinded, restrained]
            shares_damage: true
            on: {turn_start: [{damage: [{dice: 2d6+3, type: bludgeoning}]}]}
    # The same attack, for its damage whatever the target's size.
    - {id: smother-to-crush, bonus: 5, reach: 5, requires: *free, damage: [{dice: 2d6+3, type: bludgeoning}]}

clay-golem:
  name: Clay Golem
  size: large
  type: construct
  ac: 14
  hp: 123
  hit_dice: 13d10+52
  initiative: 3
  speed: 30
  abilities: [20, 9, 18, 3, 8, 1]
  resistances: [bludgeoning, piercing, slashing]
  immunities: [acid, poison, psychic]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 60}
  cr: "9"
  proficiency: 4
  xp: 5000
  features: [berserk, magic-resistance]
  attacks:
    - id: slam
      bonus: 9
      reach: 5
      damage: [{dice: 1d10+5, type: bludgeoning}, {dice: 1d12, type: acid}]
      hit: [{drain: {dealt: true, of: [acid]}}]
  multiattack: [[slam], [slam]]
  or_multiattack: [{slots: [[slam], [slam], [slam]], when: {has: [clay-golem-hasten]}}]
  traits:
    immutable-form: {name: Immutable Form, passive: {forbids: [shape-shifting]}}
    acid-absorption: {name: Acid Absorption, passive: {absorbs: [acid]}}
  actions:
    hasten:
      name: Hasten
      time: bonus-action
      recharge: 5
      ai: opening
      do: [{take: [dash, disengage]}, {apply: {lasts: end of this turn}}]

flesh-golem:
  name: Flesh Golem
  size: medium
  type: construct
  ac: 9
  hp: 127
  hit_dice: 15d8+60
  initiative: -1
  speed: 30
  abilities: [19, 9, 18, 6, 10, 5]
  immunities: [lightning, poison]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  features: [berserk, magic-resistance]
  multiattack: [[slam], [slam]]
  attacks:
    - {id: slam, bonus: 7, reach: 5, damage: [{dice: 2d8+4, type: bludgeoning}, {dice: 1d8, type: lightning}]}
  traits:
    immutable-form: {name: Immutable Form, passive: {forbids: [shape-shifting]}}
    lightning-absorption: {name: Lightning Absorption, passive: {absorbs: [lightning]}}
    aversion-to-fire:
      name: Aversion to Fire
      passive:
        on:
          damaged:
            - when: {taken: [fire]}
              apply: {id: flesh-golem-averse, lasts: end of target's next turn, rolls: [{to: [attack, check], disadvantage: true}]}
  unenforced: [its creator's attempt to calm it]

gorgon:
  name: Gorgon
  size: large
  type: construct
  ac: 19
  hp: 114
  hit_dice: 12d10+48
  initiative: 0
  speed: 40
  abilities: [20, 11, 18, 2, 12, 7]
  skills: {perception: 7}
  condition_immunities: [exhaustion, petrified]
  senses: {darkvision: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  attacks:
    - id: gore
      bonus: 8
      reach: 5
      damage: [{dice: 2d12+5, type: piercing}]
      hit: [{when: {largest: large, charged: 20}, condition: prone}]
  actions:
    petrifying-breath:
      name: Petrifying Breath
      recharge: 5
      target: {shape: cone, size: 30}
      do:
        - save:
            ability: con
            dc: 15
            fail:
              - apply:
                  conditions: [restrained]
                  on: {turn_end: [{save: {ability: con, pass: [{end: true}], fail: [{become: {conditions: [petrified]}}]}}]}
    trample:
      name: Trample
      time: bonus-action
      range: 5
      target: {count: 1, only: {conditions: [prone]}}
      do: [{save: {ability: dex, dc: 16, half: true, damage: [{dice: 2d10+5, type: bludgeoning}]}}]

homunculus:
  name: Homunculus
  size: tiny
  type: construct
  ac: 13
  hp: 4
  hit_dice: 1d4+2
  initiative: 2
  speed: 20
  fly: 40
  abilities: [4, 15, 14, 10, 10, 7]
  saves: {wis: 2, cha: 0}
  immunities: [poison]
  condition_immunities: [charmed, poisoned]
  senses: {darkvision: 60}
  cr: "0"
  proficiency: 2
  xp: 10
  narrative: [Telepathic Bond]
  attacks:
    - id: bite
      bonus: 4
      reach: 5
      damage: [{dice: "1", type: piercing}]
      hit:
        - save:
            ability: con
            dc: 12
            fail:
              - when: {failed_by: 5}
                do:
                  - apply: {id: homunculus-venom, conditions: [poisoned], lasts: 1 minute}
                  - when: {conditions: [poisoned]}
                    apply: {id: homunculus-stupor, conditions: [unconscious], lasts: 1 minute, ends_if: [damaged]}
                else: [{apply: {conditions: [poisoned], lasts: end of source's next turn}}]

iron-golem:
  name: Iron Golem
  size: large
  type: construct
  ac: 20
  hp: 252
  hit_dice: 24d10+120
  initiative: 9
  speed: 30
  abilities: [24, 9, 20, 3, 11, 1]
  immunities: [fire, poison, psychic]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 120}
  cr: "16"
  proficiency: 5
  xp: 15000
  features: [magic-resistance]
  multiattack: [[bladed-arm, fiery-bolt], [bladed-arm, fiery-bolt]]
  attacks:
    - {id: bladed-arm, bonus: 12, reach: 10, damage: [{dice: 3d8+7, type: slashing}, {dice: 3d6, type: fire}]}
    - {id: fiery-bolt, bonus: 10, range: [120, 120], damage: [{dice: 8d8, type: fire}]}
  actions:
    poison-breath:
      name: Poison Breath
      recharge: 6
      target: {shape: cone, size: 60}
      do: [{save: {ability: con, dc: 18, half: true, damage: [{dice: 10d10, type: poison}]}}]
  traits:
    immutable-form: {name: Immutable Form, passive: {forbids: [shape-shifting]}}
    fire-absorption: {name: Fire Absorption, passive: {absorbs: [fire]}}

shield-guardian:
  name: Shield Guardian
  size: large
  type: construct
  ac: 17
  hp: 142
  hit_dice: 15d10+60
  initiative: -1
  speed: 30
  abilities: [18, 8, 18, 7, 10, 3]
  immunities: [poison]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {blindsight: 10, darkvision: 60}
  cr: "7"
  proficiency: 3
  xp: 2900
  multiattack: [[fist], [fist]]
  attacks:
    - {id: fist, bonus: 7, reach: 10, damage: [{dice: 2d6+4, type: bludgeoning}, {dice: 2d6, type: force}]}
  traits:
    regeneration: {name: Regeneration, passive: {regenerates: 10}}
  unenforced: [sharing the damage of its amulet's wearer, Protection of that wearer, a stored spell]

stone-golem:
  name: Stone Golem
  size: large
  type: construct
  ac: 18
  hp: 220
  hit_dice: 21d10+105
  initiative: 3
  speed: 30
  abilities: [22, 9, 20, 3, 11, 1]
  immunities: [poison, psychic]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  senses: {darkvision: 120}
  cr: "10"
  proficiency: 4
  xp: 5900
  features: [magic-resistance]
  traits:
    immutable-form: {name: Immutable Form, passive: {forbids: [shape-shifting]}}
  multiattack: [[slam, force-bolt], [slam, force-bolt]]
  attacks:
    - {id: slam, bonus: 10, reach: 5, damage: [{dice: 2d8+6, type: bludgeoning}, {dice: 2d8, type: force}]}
    - {id: force-bolt, bonus: 9, range: [120, 120], damage: [{dice: 4d10, type: force}]}
  actions:
    slow: {name: Slow, time: bonus-action, recharge: 5, omits: [v, s, m], casts: [{spell: slow, dc: 17}]}
