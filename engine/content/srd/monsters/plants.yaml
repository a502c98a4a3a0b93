awakened-shrub:
  name: Awakened Shrub
  size: small
  type: plant
  ac: 9
  hp: 10
  hit_dice: 3d6
  initiative: -1
  speed: 20
  abilities: [3, 8, 11, 10, 10, 6]
  vulnerabilities: [fire]
  resistances: [piercing]
  cr: "0"
  proficiency: 2
  xp: 10
  attacks:
    - {id: rake, bonus: 1, reach: 5, damage: [{dice: "1", type: slashing}]}

awakened-tree:
  name: Awakened Tree
  size: huge
  type: plant
  ac: 13
  hp: 59
  hit_dice: 7d12+14
  initiative: -2
  speed: 20
  abilities: [19, 6, 15, 10, 10, 7]
  vulnerabilities: [fire]
  resistances: [bludgeoning, piercing]
  cr: "2"
  proficiency: 2
  xp: 450
  attacks:
    - {id: slam, bonus: 6, reach: 10, damage: [{dice: 3d6+4, type: bludgeoning}]}

shambling-mound:
  name: Shambling Mound
  size: large
  type: plant
  ac: 15
  hp: 110
  hit_dice: 13d10+39
  initiative: -1
  speed: 30
  swim: 20
  abilities: [18, 8, 16, 5, 10, 5]
  skills: {stealth: 3}
  resistances: [cold, fire]
  immunities: [lightning]
  condition_immunities: [deafened, exhaustion]
  senses: {blindsight: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  multiattack: [[charged-tendril], [charged-tendril], [charged-tendril, engulf]]
  attacks:
    - id: charged-tendril
      bonus: 7
      reach: 10
      damage: [{dice: 1d6+4, type: bludgeoning}, {dice: 2d4, type: lightning}]
      hit: [{when: {largest: medium}, pull: 5}]
  traits:
    lightning-absorption:
      name: Lightning Absorption
      passive: {absorbs: [lightning]}
  actions:
    engulf:
      name: Engulf
      range: 5
      target: {count: 1, only: {largest: medium}}
      do:
        - save:
            ability: str
            dc: 15
            fail:
              - grapple:
                  dc: 14
                  tie: carried
                  conditions: [blinded, restrained]
                  on: {turn_start: [{damage: [{dice: 3d6, type: lightning}]}]}

shrieker-fungus:
  name: Shrieker Fungus
  size: medium
  type: plant
  ac: 5
  hp: 13
  hit_dice: 3d8
  initiative: -5
  speed: 5
  abilities: [1, 1, 10, 1, 3, 1]
  condition_immunities: [blinded, charmed, deafened, frightened]
  senses: {blindsight: 30}
  cr: "0"
  proficiency: 2
  xp: 0
  actions:
    shriek:
      name: Shriek
      time: reaction
      requires: {not: {has: [shrieker-fungus-shriek]}}
      triggers: [{on: other_turn_end, when: {within: 30}, helps: {enemy: true}}]
      # The effect only tells the host of the noise.
      do: [{apply: {lasts: 1 minute}}]

treant:
  name: Treant
  size: huge
  type: plant
  ac: 16
  hp: 138
  hit_dice: 12d12+60
  initiative: 3
  speed: 30
  abilities: [23, 8, 21, 12, 16, 12]
  vulnerabilities: [fire]
  resistances: [bludgeoning, piercing]
  cr: "9"
  proficiency: 4
  xp: 5000
  narrative: [Siege Monster]
  multiattack: [[slam], [slam]]
  attacks:
    - {id: slam, bonus: 10, reach: 5, damage: [{dice: 3d6+6, type: bludgeoning}]}
    - {id: hail-of-bark, bonus: 10, range: [180, 180], damage: [{dice: 4d10+6, type: piercing}]}
  actions:
    animate-trees:
      name: Animate Trees
      uses: 1
      magical: true
      ai: never
      options: [two, one]
      do:
        - spawn: &tree
            template: treant
            spent: [animate-trees]
            serves: true
            vanishes: true
            with: {id: animated-tree, ends_beyond: 120, on: {ends: [{depart: true}]}}
        - {when: {chosen: two}, spawn: *tree}
      unenforced: [where the trees stand, their Intelligence and Charisma of 1]

violet-fungus:
  name: Violet Fungus
  size: medium
  type: plant
  ac: 5
  hp: 18
  hit_dice: 4d8
  initiative: -5
  speed: 5
  abilities: [3, 1, 10, 1, 3, 1]
  condition_immunities: [blinded, charmed, deafened, frightened]
  senses: {blindsight: 30}
  cr: "1/4"
  proficiency: 2
  xp: 50
  multiattack: [[rotting-touch], [rotting-touch]]
  attacks:
    - {id: rotting-touch, bonus: 2, reach: 10, damage: [{dice: 1d8, type: necrotic}]}
