allosaurus:
  name: Allosaurus
  size: large
  type: beast
  tags: [dinosaur]
  ac: 13
  hp: 51
  hit_dice: 6d10+18
  initiative: 1
  speed: 60
  abilities: [19, 13, 17, 2, 12, 5]
  skills: {perception: 5}
  cr: "2"
  proficiency: 2
  xp: 450
  attacks:
    - {id: bite, bonus: 6, reach: 5, damage: [{dice: 2d10+4, type: piercing}]}
    - id: claws
      bonus: 6
      reach: 5
      damage: [{dice: 1d8+4, type: slashing}]
      hit: [{when: {largest: large, charged: 30}, do: [{condition: prone}, {strike: [bite]}]}]

ankylosaurus:
  name: Ankylosaurus
  size: huge
  type: beast
  tags: [dinosaur]
  ac: 15
  hp: 68
  hit_dice: 8d12+16
  initiative: 0
  speed: 30
  abilities: [19, 11, 15, 2, 12, 5]
  saves: {str: 6}
  cr: "3"
  proficiency: 2
  xp: 700
  multiattack: [[tail], [tail]]
  attacks:
    - {id: tail, bonus: 6, reach: 10, damage: [{dice: 1d10+4, type: bludgeoning}], hit: [{when: {largest: huge}, condition: prone}]}

ape:
  name: Ape
  size: medium
  type: beast
  ac: 12
  hp: 19
  hit_dice: 3d8+6
  initiative: 2
  speed: 30
  climb: 30
  abilities: [16, 14, 14, 6, 12, 7]
  skills: {athletics: 5, perception: 3}
  cr: "1/2"
  proficiency: 2
  xp: 100
  multiattack: [[fist], [fist]]
  attacks:
    - {id: fist, bonus: 5, reach: 5, damage: [{dice: 1d4+3, type: bludgeoning}]}
    - {id: rock, bonus: 5, range: [25, 50], recharge: 6, damage: [{dice: 2d6+3, type: bludgeoning}]}

archelon:
  name: Archelon
  size: huge
  type: beast
  tags: [dinosaur]
  ac: 17
  hp: 90
  hit_dice: 12d12+12
  initiative: 3
  speed: 20
  swim: 80
  abilities: [18, 16, 13, 4, 14, 6]
  skills: {stealth: 5}
  cr: "4"
  proficiency: 2
  xp: 1100
  narrative: [Amphibious]
  multiattack: [[bite], [bite]]
  attacks:
    - {id: bite, bonus: 6, reach: 5, damage: [{dice: 3d6+4, type: piercing}]}

baboon:
  name: Baboon
  size: small
  type: beast
  ac: 12
  hp: 3
  hit_dice: 1d6
  initiative: 2
  speed: 30
  climb: 30
  abilities: [8, 14, 11, 4, 12, 6]
  cr: "0"
  proficiency: 2
  xp: 10
  features: [pack-tactics]
  attacks:
    - {id: bite, bonus: 1, reach: 5, damage: [{dice: 1d4-1, type: piercing}]}

badger:
  name: Badger
  size: tiny
  type: beast
  ac: 11
  hp: 5
  hit_dice: 1d4+3
  initiative: 0
  speed: 20
  burrow: 5
  abilities: [10, 11, 16, 2, 12, 5]
  skills: {perception: 3}
  resistances: [poison]
  senses: {darkvision: 30}
  cr: "0"
  proficiency: 2
  xp: 10
  attacks:
    - {id: bite, bonus: 2, reach: 5, damage: [{dice: "1", type: piercing}]}

bat:
  name: Bat
  size: tiny
  type: beast
  ac: 12
  hp: 1
  hit_dice: 1d4-1
  initiative: 2
  speed: 5
  fly: 30
  abilities: [2, 15, 8, 2, 12, 4]
  senses: {blindsight: 60}
  cr: "0"
  proficiency: 2
  xp: 10
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: [{dice: "1", type: piercing}]}

black-bear:
  name: Black Bear
  size: medium
  type: beast
  ac: 11
  hp: 19
  hit_dice: 3d8+6
  initiative: 1
  speed: 30
  swim: 30
  climb: 30
  abilities: [15, 12, 14, 2, 12, 7]
  skills: {perception: 5}
  senses: {darkvision: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: slashing}]}

blood-hawk:
  name: Blood Hawk
  size: small
  type: beast
  ac: 12
  hp: 7
  hit_dice: 2d6
  initiative: 2
  speed: 10
  fly: 60
  abilities: [6, 14, 10, 3, 14, 5]
  skills: {perception: 6}
  cr: "1/8"
  proficiency: 2
  xp: 25
  features: [pack-tactics]
  attacks:
    - id: beak
      bonus: 4
      reach: 5
      damage:
        - {dice: 1d4+2, type: piercing, when: {not: {bloodied: true}}}
        - {dice: 1d8+2, type: piercing, when: {bloodied: true}}

boar:
  name: Boar
  size: medium
  type: beast
  ac: 11
  hp: 13
  hit_dice: 2d8+4
  initiative: 0
  speed: 40
  abilities: [13, 11, 14, 2, 9, 5]
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - id: gore
      bonus: 3
      reach: 5
      damage: [{dice: 1d6+1, type: piercing}, {dice: 1d6, type: piercing, when: {largest: medium, charged: 20}}]
      hit: [{when: {largest: medium, charged: 20}, condition: prone}]
  traits:
    bloodied-fury:
      name: Bloodied Fury
      passive: {rolls: [{to: [attack], advantage: true, when: {self: {bloodied: true}}}]}

brown-bear:
  name: Brown Bear
  size: large
  type: beast
  ac: 11
  hp: 22
  hit_dice: 3d10+6
  initiative: 1
  speed: 40
  climb: 30
  abilities: [17, 12, 15, 2, 13, 7]
  skills: {perception: 3}
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  multiattack: [[bite], [claw]]
  attacks:
    - {id: bite, bonus: 5, reach: 5, damage: [{dice: 1d8+3, type: piercing}]}
    - {id: claw, bonus: 5, reach: 5, damage: [{dice: 1d4+3, type: slashing}], hit: [{when: {largest: large}, condition: prone}]}

camel:
  name: Camel
  size: large
  type: beast
  ac: 10
  hp: 17
  hit_dice: 2d10+6
  initiative: -1
  speed: 50
  abilities: [15, 8, 17, 2, 11, 5]
  saves: {con: 5}
  senses: {darkvision: 60}
  cr: "1/8"
  proficiency: 2
  xp: 25
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: [{dice: 1d4+2, type: bludgeoning}]}

cat:
  name: Cat
  size: tiny
  type: beast
  ac: 12
  hp: 2
  hit_dice: 1d4
  initiative: 2
  speed: 40
  climb: 40
  abilities: [3, 15, 10, 3, 12, 7]
  saves: {dex: 4}
  skills: {perception: 3, stealth: 4}
  senses: {darkvision: 60}
  cr: "0"
  proficiency: 2
  xp: 10
  narrative: [Jumper]
  attacks:
    - {id: scratch, bonus: 4, reach: 5, damage: [{dice: "1", type: slashing}]}

constrictor-snake:
  name: Constrictor Snake
  size: large
  type: beast
  ac: 13
  hp: 13
  hit_dice: 2d10+2
  initiative: 2
  speed: 30
  swim: 30
  abilities: [15, 14, 12, 1, 10, 3]
  skills: {perception: 2, stealth: 4}
  senses: {blindsight: 10}
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: [{dice: 1d8+2, type: piercing}]}
  actions:
    constrict:
      name: Constrict
      range: 5
      target: {count: 1, seen: true, only: {largest: medium}}
      do: [{save: {ability: str, dc: 12, damage: [{dice: 3d4, type: bludgeoning}], fail: [{grapple: {dc: 12}}]}}]

crab:
  name: Crab
  size: tiny
  type: beast
  ac: 11
  hp: 3
  hit_dice: 1d4+1
  initiative: 0
  speed: 20
  swim: 20
  abilities: [6, 11, 12, 1, 8, 2]
  skills: {stealth: 2}
  senses: {blindsight: 30}
  cr: "0"
  proficiency: 2
  xp: 10
  narrative: [Amphibious]
  attacks:
    - {id: claw, bonus: 2, reach: 5, damage: [{dice: "1", type: bludgeoning}]}

crocodile:
  name: Crocodile
  size: large
  type: beast
  ac: 12
  hp: 13
  hit_dice: 2d10+2
  initiative: 0
  speed: 20
  swim: 30
  abilities: [15, 10, 13, 2, 10, 5]
  saves: {con: 3}
  skills: {stealth: 2}
  cr: "1/2"
  proficiency: 2
  xp: 100
  narrative: [Hold Breath]
  attacks:
    - id: bite
      bonus: 4
      reach: 5
      damage: [{dice: 1d8+2, type: piercing}]
      hit: [{when: {largest: medium}, grapple: {dc: 12, conditions: [restrained]}}]

deer:
  name: Deer
  size: medium
  type: beast
  ac: 13
  hp: 4
  hit_dice: 1d8
  initiative: 3
  speed: 50
  abilities: [11, 16, 11, 2, 14, 5]
  skills: {perception: 4}
  senses: {darkvision: 60}
  cr: "0"
  proficiency: 2
  xp: 10
  features: [agile]
  attacks:
    - {id: ram, bonus: 2, reach: 5, damage: [{dice: 1d4, type: bludgeoning}]}

dire-wolf:
  name: Dire Wolf
  size: large
  type: beast
  ac: 14
  hp: 22
  hit_dice: 3d10+6
  initiative: 2
  speed: 50
  abilities: [17, 15, 15, 3, 12, 7]
  skills: {perception: 5, stealth: 4}
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [pack-tactics]
  attacks:
    - {id: bite, bonus: 5, reach: 5, damage: [{dice: 1d10+3, type: piercing}], hit: [{when: {largest: large}, condition: prone}]}

draft-horse:
  name: Draft Horse
  size: large
  type: beast
  ac: 10
  hp: 15
  hit_dice: 2d10+4
  initiative: 0
  speed: 40
  abilities: [18, 10, 15, 2, 11, 7]
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - {id: hooves, bonus: 6, reach: 5, damage: [{dice: 1d4+4, type: bludgeoning}]}

eagle:
  name: Eagle
  size: small
  type: beast
  ac: 12
  hp: 4
  hit_dice: 1d6+1
  initiative: 2
  speed: 10
  fly: 60
  abilities: [6, 15, 12, 2, 14, 7]
  skills: {perception: 6}
  cr: "0"
  proficiency: 2
  xp: 10
  attacks:
    - {id: talons, bonus: 4, reach: 5, damage: [{dice: 1d4+2, type: slashing}]}

elephant:
  name: Elephant
  size: huge
  type: beast
  ac: 12
  hp: 76
  hit_dice: 8d12+24
  initiative: -1
  speed: 40
  abilities: [22, 9, 17, 3, 11, 6]
  cr: "4"
  proficiency: 2
  xp: 1100
  multiattack: [[gore], [gore]]
  attacks:
    - {id: gore, bonus: 8, reach: 5, damage: [{dice: 2d8+6, type: piercing}], hit: [{when: {largest: huge, charged: 20}, condition: prone}]}
  actions:
    trample:
      name: Trample
      time: bonus-action
      range: 5
      target: {count: 1, only: {conditions: [prone]}}
      do: [{save: {ability: dex, dc: 16, damage: [{dice: 2d10+6, type: bludgeoning}], half: true}}]

elk:
  name: Elk
  size: large
  type: beast
  ac: 10
  hp: 11
  hit_dice: 2d10
  initiative: 0
  speed: 50
  abilities: [16, 10, 11, 2, 10, 6]
  skills: {perception: 2}
  senses: {darkvision: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - id: ram
      bonus: 5
      reach: 5
      damage: [{dice: 1d6+3, type: bludgeoning}, {dice: 1d6, type: bludgeoning, when: {largest: large, charged: 20}}]
      hit: [{when: {largest: large, charged: 20}, condition: prone}]

frog:
  name: Frog
  size: tiny
  type: beast
  ac: 11
  hp: 1
  hit_dice: 1d4-1
  initiative: 1
  speed: 20
  swim: 20
  abilities: [1, 13, 8, 1, 8, 3]
  skills: {perception: 1, stealth: 3}
  senses: {darkvision: 30}
  cr: "0"
  proficiency: 2
  xp: 10
  narrative: [Amphibious, Standing Leap]
  attacks:
    - {id: bite, bonus: 3, reach: 5, damage: [{dice: "1", type: piercing}]}

giant-ape:
  name: Giant Ape
  size: huge
  type: beast
  ac: 12
  hp: 168
  hit_dice: 16d12+64
  initiative: 5
  speed: 40
  climb: 40
  abilities: [23, 14, 18, 5, 12, 7]
  skills: {athletics: 9, perception: 4, survival: 4}
  cr: "7"
  proficiency: 3
  xp: 2900
  multiattack: [[fist], [fist]]
  attacks:
    - {id: fist, bonus: 9, reach: 10, damage: [{dice: 3d10+6, type: bludgeoning}]}
  actions:
    leap:
      name: Leap
      time: bonus-action
      move: {feet: 30, costs: 10, jump: true}
    boulder-toss:
      name: Boulder Toss
      recharge: 6
      range: 90
      target: {shape: sphere, size: 5, seen: true}
      do:
        - save:
            ability: dex
            dc: 17
            damage: [{dice: 7d6, type: bludgeoning}]
            half: true
            fail: [{when: {largest: large}, condition: prone}]

giant-badger:
  name: Giant Badger
  size: medium
  type: beast
  ac: 13
  hp: 15
  hit_dice: 2d8+6
  initiative: 0
  speed: 30
  burrow: 10
  abilities: [13, 10, 17, 2, 12, 5]
  skills: {perception: 3}
  resistances: [poison]
  senses: {darkvision: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - {id: bite, bonus: 3, reach: 5, damage: [{dice: 2d4+1, type: piercing}]}

giant-bat:
  name: Giant Bat
  size: large
  type: beast
  ac: 13
  hp: 22
  hit_dice: 4d10
  initiative: 3
  speed: 10
  fly: 60
  abilities: [15, 16, 11, 2, 12, 6]
  senses: {blindsight: 120}
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - {id: bite, bonus: 5, reach: 5, damage: [{dice: 1d6+3, type: piercing}]}

giant-boar:
  name: Giant Boar
  size: large
  type: beast
  ac: 13
  hp: 42
  hit_dice: 5d10+15
  initiative: 0
  speed: 40
  abilities: [17, 10, 16, 2, 7, 5]
  saves: {str: 5}
  cr: "2"
  proficiency: 2
  xp: 450
  attacks:
    - id: gore
      bonus: 5
      reach: 5
      damage: [{dice: 2d6+3, type: piercing}, {dice: 2d6, type: piercing, when: {largest: large, charged: 20}}]
      hit: [{when: {largest: large, charged: 20}, condition: prone}]
  traits:
    bloodied-fury:
      name: Bloodied Fury
      passive: {rolls: [{to: [attack], advantage: true, when: {melee: true, self: {bloodied: true}}}]}

giant-centipede:
  name: Giant Centipede
  size: small
  type: beast
  ac: 14
  hp: 9
  hit_dice: 2d6+2
  initiative: 2
  speed: 30
  climb: 30
  abilities: [5, 14, 12, 1, 7, 3]
  senses: {blindsight: 30}
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - id: bite
      bonus: 4
      reach: 5
      damage: [{dice: 1d4+2, type: piercing}]
      hit: [{apply: {conditions: [poisoned], lasts: start of source's next turn}}]

giant-constrictor-snake:
  name: Giant Constrictor Snake
  size: huge
  type: beast
  ac: 12
  hp: 60
  hit_dice: 8d12+8
  initiative: 2
  speed: 30
  swim: 30
  abilities: [19, 14, 12, 1, 10, 3]
  skills: {perception: 2}
  senses: {blindsight: 10}
  cr: "2"
  proficiency: 2
  xp: 450
  multiattack: [[bite], [constrict]]
  attacks:
    - {id: bite, bonus: 6, reach: 10, damage: [{dice: 2d6+4, type: piercing}]}
  actions:
    constrict:
      name: Constrict
      range: 10
      target: {count: 1, seen: true, only: {largest: large}}
      do: [{save: {ability: str, dc: 14, damage: [{dice: 2d8+4, type: bludgeoning}], fail: [{grapple: {dc: 14}}]}}]

giant-crab:
  name: Giant Crab
  size: medium
  type: beast
  ac: 15
  hp: 13
  hit_dice: 3d8
  initiative: 1
  speed: 30
  swim: 30
  abilities: [13, 13, 11, 1, 9, 3]
  skills: {stealth: 3}
  senses: {blindsight: 30}
  cr: "1/8"
  proficiency: 2
  xp: 25
  narrative: [Amphibious]
  attacks:
    - id: claw
      bonus: 3
      reach: 5
      damage: [{dice: 1d6+1, type: bludgeoning}]
      hit: [{when: {largest: medium}, grapple: {dc: 11, capacity: 2}}]

giant-crocodile:
  name: Giant Crocodile
  size: huge
  type: beast
  ac: 14
  hp: 85
  hit_dice: 9d12+27
  initiative: -1
  speed: 30
  swim: 50
  abilities: [21, 9, 17, 2, 10, 7]
  skills: {stealth: 5}
  cr: "5"
  proficiency: 3
  xp: 1800
  narrative: [Hold Breath]
  multiattack: [[bite], [tail]]
  attacks:
    - id: bite
      bonus: 8
      reach: 5
      damage: [{dice: 3d10+5, type: piercing}]
      hit: [{when: {largest: large}, grapple: {dc: 15, conditions: [restrained]}}]
    - id: tail
      bonus: 8
      reach: 10
      requires: {not: {has_own: [giant-crocodile-bite]}}
      damage: [{dice: 3d8+5, type: bludgeoning}]
      hit: [{when: {largest: large}, condition: prone}]

giant-fire-beetle:
  name: Giant Fire Beetle
  size: small
  type: beast
  ac: 13
  hp: 4
  hit_dice: 1d6+1
  initiative: 0
  speed: 30
  climb: 30
  abilities: [8, 10, 12, 1, 7, 3]
  resistances: [fire]
  senses: {blindsight: 30}
  cr: "0"
  proficiency: 2
  xp: 10
  attacks:
    - {id: bite, bonus: 1, reach: 5, damage: [{dice: "1", type: fire}]}
  traits:
    illumination:
      name: Illumination
      passive: {aura: {size: 10, light: true}}

giant-frog:
  name: Giant Frog
  size: medium
  type: beast
  ac: 11
  hp: 18
  hit_dice: 4d8
  initiative: 1
  speed: 30
  swim: 30
  abilities: [12, 13, 11, 2, 10, 3]
  skills: {perception: 2, stealth: 4}
  senses: {darkvision: 30}
  cr: "1/4"
  proficiency: 2
  xp: 50
  narrative: [Amphibious, Standing Leap]
  attacks:
    - id: bite
      bonus: 3
      reach: 5
      requires: {self: {not: {keeps: [giant-frog-swallow]}}}
      damage: [{dice: 1d6+2, type: piercing}]
      hit: [{when: {largest: medium}, grapple: {dc: 11}}]
  actions:
    swallow:
      name: Swallow
      requires: {not: {keeps: [giant-frog-swallow]}}
      range: 5
      target: {count: 1, only: {largest: small, from_self: [grappled]}}
      do:
        - apply:
            tie: swallowed
            corpse: 5
            conditions: [blinded, restrained]
            on:
              source_turn_end:
                - when: {not: {has_own: [giant-frog-gulp]}}
                  do: [{damage: [{dice: 2d4, type: acid}]}, {remove: [giant-frog-swallow]}]
              ends: [{condition: prone}]
        # The acid waits for the frog's next turn.
        - apply: {id: giant-frog-gulp, internal: true, lasts: start of source's next turn}

giant-goat:
  name: Giant Goat
  size: large
  type: beast
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  initiative: 1
  speed: 40
  climb: 30
  abilities: [17, 13, 12, 3, 12, 6]
  saves: {str: 5}
  skills: {perception: 3}
  senses: {darkvision: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  attacks:
    - id: ram
      bonus: 5
      reach: 5
      damage: [{dice: 1d6+3, type: bludgeoning}, {dice: 2d4, type: bludgeoning, when: {largest: large, charged: 20}}]
      hit: [{when: {largest: large, charged: 20}, condition: prone}]

giant-hyena:
  name: Giant Hyena
  size: large
  type: beast
  ac: 12
  hp: 45
  hit_dice: 6d10+12
  initiative: 2
  speed: 50
  abilities: [16, 14, 14, 2, 12, 7]
  skills: {perception: 3}
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  attacks:
    - {id: bite, bonus: 5, reach: 5, damage: [{dice: 2d6+3, type: piercing}]}
  actions:
    rampage:
      name: Rampage
      time: bonus-action
      uses: 1
      triggers: [{on: deals_damage, when: {was_bloodied: true}}]
      move: {half: true}
      strike: [bite]

giant-lizard:
  name: Giant Lizard
  size: large
  type: beast
  ac: 12
  hp: 19
  hit_dice: 3d10+3
  initiative: 1
  speed: 40
  climb: 40
  abilities: [15, 12, 13, 2, 10, 5]
  saves: {dex: 3}
  senses: {darkvision: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  narrative: [Spider Climb]
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: [{dice: 1d8+2, type: piercing}]}

giant-octopus:
  name: Giant Octopus
  size: large
  type: beast
  ac: 11
  hp: 45
  hit_dice: 7d10+7
  initiative: 1
  speed: 10
  swim: 60
  abilities: [17, 13, 13, 5, 10, 4]
  skills: {perception: 4, stealth: 5}
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  narrative: [Water Breathing]
  attacks:
    - id: tentacles
      bonus: 5
      reach: 10
      damage: [{dice: 2d6+3, type: bludgeoning}]
      hit: [{when: {largest: medium}, grapple: {dc: 13, conditions: [restrained]}}]
  actions:
    ink-cloud:
      name: Ink Cloud
      time: reaction
      uses: 1
      requires: {has: [underwater]}
      triggers: [{on: damaged, when: {hurt: true}}]
      target: {shape: cube, size: 10, breadth: 10}
      do: [{apply: {lasts: 1 minute, area: {obscures: heavily}}}]
      move: {after: true}

giant-rat:
  name: Giant Rat
  size: small
  type: beast
  ac: 13
  hp: 7
  hit_dice: 2d6
  initiative: 3
  speed: 30
  climb: 30
  abilities: [7, 16, 11, 2, 10, 4]
  saves: {dex: 5}
  skills: {perception: 2}
  senses: {darkvision: 60}
  cr: "1/8"
  proficiency: 2
  xp: 25
  features: [pack-tactics]
  attacks:
    - {id: bite, bonus: 5, reach: 5, damage: [{dice: 1d4+3, type: piercing}]}

giant-scorpion:
  name: Giant Scorpion
  size: large
  type: beast
  ac: 15
  hp: 52
  hit_dice: 7d10+14
  initiative: 1
  speed: 40
  abilities: [16, 13, 15, 1, 9, 3]
  senses: {blindsight: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  multiattack: [[claw], [claw], [sting]]
  attacks:
    - id: claw
      bonus: 5
      reach: 5
      damage: [{dice: 1d6+3, type: bludgeoning}]
      hit: [{when: {largest: large}, grapple: {dc: 13, capacity: 2}}]
    - {id: sting, bonus: 5, reach: 5, damage: [{dice: 1d8+3, type: piercing}, {dice: 2d10, type: poison}]}

giant-seahorse:
  name: Giant Seahorse
  size: large
  type: beast
  ac: 14
  hp: 16
  hit_dice: 3d10
  initiative: 1
  speed: 5
  swim: 40
  abilities: [15, 12, 11, 2, 12, 5]
  cr: "1/2"
  proficiency: 2
  xp: 100
  narrative: [Water Breathing]
  attacks:
    - id: ram
      bonus: 4
      reach: 5
      damage:
        - {dice: 2d6+2, type: bludgeoning, when: {not: {charged: 20}}}
        - {dice: 2d8+2, type: bludgeoning, when: {charged: 20}}
  actions:
    bubble-dash:
      name: Bubble Dash
      time: bonus-action
      requires: {has: [underwater]}
      move: {half: true, no_provoke: true}

giant-shark:
  name: Giant Shark
  size: huge
  type: beast
  ac: 13
  hp: 92
  hit_dice: 8d12+40
  initiative: 3
  speed: 5
  swim: 60
  abilities: [23, 11, 21, 1, 10, 5]
  skills: {perception: 3}
  senses: {blindsight: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  narrative: [Water Breathing]
  multiattack: [[bite], [bite]]
  attacks:
    - {id: bite, bonus: 9, reach: 5, advantage: {wounded: true}, damage: [{dice: 3d10+6, type: piercing}]}

giant-spider:
  name: Giant Spider
  size: large
  type: beast
  ac: 14
  hp: 26
  hit_dice: 4d10+4
  initiative: 3
  speed: 30
  climb: 30
  abilities: [14, 16, 12, 2, 11, 4]
  skills: {perception: 4, stealth: 7}
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [web-walker]
  narrative: [Spider Climb]
  attacks:
    - {id: bite, bonus: 5, reach: 5, damage: [{dice: 1d8+3, type: piercing}, {dice: 2d6, type: poison}]}
  actions:
    web:
      name: Web
      recharge: 5
      range: 60
      target: {count: 1, seen: true}
      do:
        - save:
            ability: dex
            dc: 13
            fail:
              - apply:
                  web: true
                  conditions: [restrained]
                  bond: {ac: 10, hp: 5, vulnerabilities: [fire], immunities: [poison, psychic]}

giant-toad:
  name: Giant Toad
  size: large
  type: beast
  ac: 11
  hp: 39
  hit_dice: 6d10+6
  initiative: 1
  speed: 30
  swim: 30
  abilities: [15, 13, 13, 2, 10, 3]
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  narrative: [Amphibious, Standing Leap]
  attacks:
    - id: bite
      bonus: 4
      reach: 5
      requires: {self: {not: {keeps: [giant-toad-swallow]}}}
      damage: [{dice: 1d6+2, type: piercing}, {dice: 2d4, type: poison}]
      hit: [{when: {largest: medium}, grapple: {dc: 12}}]
  actions:
    swallow:
      name: Swallow
      requires: {not: {keeps: [giant-toad-swallow]}}
      range: 5
      target: {count: 1, only: {largest: medium, from_self: [grappled]}}
      do:
        - apply:
            tie: swallowed
            corpse: 5
            conditions: [blinded, restrained]
            on:
              source_turn_end: [{damage: [{dice: 3d6, type: acid}]}]
              ends: [{condition: prone}]

giant-venomous-snake:
  name: Giant Venomous Snake
  size: medium
  type: beast
  ac: 14
  hp: 11
  hit_dice: 2d8+2
  initiative: 4
  speed: 40
  swim: 40
  abilities: [10, 18, 13, 2, 10, 3]
  skills: {perception: 2}
  senses: {blindsight: 10}
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - {id: bite, bonus: 6, reach: 10, damage: [{dice: 1d4+4, type: piercing}, {dice: 1d8, type: poison}]}

giant-wasp:
  name: Giant Wasp
  size: medium
  type: beast
  ac: 13
  hp: 22
  hit_dice: 5d8
  initiative: 2
  speed: 10
  fly: 50
  abilities: [10, 14, 10, 1, 10, 3]
  cr: "1/2"
  proficiency: 2
  xp: 100
  features: [flyby]
  attacks:
    - {id: sting, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: piercing}, {dice: 2d4, type: poison}]}

giant-weasel:
  name: Giant Weasel
  size: medium
  type: beast
  ac: 13
  hp: 9
  hit_dice: 2d8
  initiative: 3
  speed: 40
  climb: 30
  abilities: [11, 17, 10, 4, 12, 5]
  skills: {acrobatics: 5, perception: 3, stealth: 5}
  senses: {darkvision: 60}
  cr: "1/8"
  proficiency: 2
  xp: 25
  attacks:
    - {id: bite, bonus: 5, reach: 5, damage: [{dice: 1d4+3, type: piercing}]}

giant-wolf-spider:
  name: Giant Wolf Spider
  size: medium
  type: beast
  ac: 13
  hp: 11
  hit_dice: 2d8+2
  initiative: 3
  speed: 40
  climb: 40
  abilities: [12, 16, 13, 3, 12, 4]
  skills: {perception: 3, stealth: 7}
  senses: {blindsight: 10, darkvision: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  narrative: [Spider Climb]
  attacks:
    - {id: bite, bonus: 5, reach: 5, damage: [{dice: 1d4+3, type: piercing}, {dice: 2d4, type: poison}]}

goat:
  name: Goat
  size: medium
  type: beast
  ac: 10
  hp: 4
  hit_dice: 1d8
  initiative: 0
  speed: 40
  climb: 30
  abilities: [11, 10, 11, 2, 10, 5]
  saves: {str: 2}
  skills: {perception: 2}
  senses: {darkvision: 60}
  cr: "0"
  proficiency: 2
  xp: 10
  attacks:
    - id: ram
      bonus: 2
      reach: 5
      damage:
        - {dice: "1", type: bludgeoning, when: {not: {charged: 20}}}
        - {dice: 1d4, type: bludgeoning, when: {charged: 20}}

hawk:
  name: Hawk
  size: tiny
  type: beast
  ac: 13
  hp: 1
  hit_dice: 1d4-1
  initiative: 3
  speed: 10
  fly: 60
  abilities: [5, 16, 8, 2, 14, 6]
  skills: {perception: 6}
  cr: "0"
  proficiency: 2
  xp: 10
  attacks:
    - {id: talons, bonus: 5, reach: 5, damage: [{dice: "1", type: slashing}]}

hippopotamus:
  name: Hippopotamus
  size: large
  type: beast
  ac: 14
  hp: 82
  hit_dice: 11d10+22
  initiative: -2
  speed: 30
  swim: 30
  abilities: [21, 7, 15, 2, 12, 4]
  saves: {str: 7}
  skills: {perception: 3}
  cr: "4"
  proficiency: 2
  xp: 1100
  narrative: [Hold Breath]
  multiattack: [[bite], [bite]]
  attacks:
    - {id: bite, bonus: 7, reach: 5, damage: [{dice: 2d10+5, type: piercing}]}

hunter-shark:
  name: Hunter Shark
  size: large
  type: beast
  ac: 12
  hp: 45
  hit_dice: 6d10+12
  initiative: 2
  speed: 5
  swim: 40
  abilities: [18, 14, 15, 1, 10, 4]
  skills: {perception: 2}
  senses: {blindsight: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  narrative: [Water Breathing]
  attacks:
    - {id: bite, bonus: 6, reach: 5, advantage: {wounded: true}, damage: [{dice: 3d6+4, type: piercing}]}

hyena:
  name: Hyena
  size: medium
  type: beast
  ac: 11
  hp: 5
  hit_dice: 1d8+1
  initiative: 1
  speed: 50
  abilities: [11, 13, 12, 2, 12, 5]
  skills: {perception: 3}
  senses: {darkvision: 60}
  cr: "0"
  proficiency: 2
  xp: 10
  features: [pack-tactics]
  attacks:
    - {id: bite, bonus: 2, reach: 5, damage: [{dice: 1d6, type: piercing}]}

jackal:
  name: Jackal
  size: small
  type: beast
  ac: 12
  hp: 3
  hit_dice: 1d6
  initiative: 2
  speed: 40
  abilities: [8, 15, 11, 3, 12, 6]
  skills: {perception: 5, stealth: 4}
  senses: {darkvision: 90}
  cr: "0"
  proficiency: 2
  xp: 10
  attacks:
    - {id: bite, bonus: 1, reach: 5, damage: [{dice: 1d4-1, type: piercing}]}

killer-whale:
  name: Killer Whale
  size: huge
  type: beast
  ac: 12
  hp: 90
  hit_dice: 12d12+12
  initiative: 2
  speed: 5
  swim: 60
  abilities: [19, 14, 13, 3, 12, 7]
  skills: {perception: 3, stealth: 4}
  senses: {blindsight: 120}
  cr: "3"
  proficiency: 2
  xp: 700
  narrative: [Hold Breath]
  attacks:
    - {id: bite, bonus: 6, reach: 5, damage: [{dice: 5d6+4, type: piercing}]}

lion:
  name: Lion
  size: large
  type: beast
  ac: 12
  hp: 22
  hit_dice: 4d10
  initiative: 2
  speed: 50
  abilities: [17, 15, 11, 3, 12, 8]
  skills: {perception: 3, stealth: 4}
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [pack-tactics]
  narrative: [Running Leap]
  multiattack: [[rend], [rend, roar]]
  attacks:
    - {id: rend, bonus: 5, reach: 5, damage: [{dice: 1d8+3, type: slashing}]}
  actions:
    roar:
      name: Roar
      range: 15
      target: {count: 1}
      do: [{save: {ability: wis, dc: 11, fail: [{apply: {conditions: [frightened], lasts: start of source's next turn}}]}}]

lizard:
  name: Lizard
  size: tiny
  type: beast
  ac: 10
  hp: 2
  hit_dice: 1d4
  initiative: 0
  speed: 20
  climb: 20
  abilities: [2, 11, 10, 1, 8, 3]
  senses: {darkvision: 30}
  cr: "0"
  proficiency: 2
  xp: 10
  narrative: [Spider Climb]
  attacks:
    - {id: bite, bonus: 2, reach: 5, damage: [{dice: "1", type: piercing}]}

mammoth:
  name: Mammoth
  size: huge
  type: beast
  ac: 13
  hp: 126
  hit_dice: 11d12+55
  initiative: 2
  speed: 50
  abilities: [24, 9, 21, 3, 11, 6]
  saves: {str: 10, con: 8}
  cr: "6"
  proficiency: 3
  xp: 2300
  multiattack: [[gore], [gore]]
  attacks:
    - id: gore
      bonus: 10
      reach: 10
      damage: [{dice: 2d10+7, type: piercing}]
      hit: [{when: {largest: huge, charged: 20}, condition: prone}]
  actions:
    trample:
      name: Trample
      time: bonus-action
      range: 5
      target: {count: 1, only: {conditions: [prone]}}
      do: [{save: {ability: dex, dc: 18, damage: [{dice: 4d10+7, type: bludgeoning}], half: true}}]

mastiff:
  name: Mastiff
  size: medium
  type: beast
  ac: 12
  hp: 5
  hit_dice: 1d8+1
  initiative: 2
  speed: 40
  abilities: [13, 14, 12, 3, 12, 7]
  saves: {wis: 3}
  skills: {perception: 5}
  senses: {darkvision: 60}
  cr: "1/8"
  proficiency: 2
  xp: 25
  attacks:
    - {id: bite, bonus: 3, reach: 5, damage: [{dice: 1d6+1, type: piercing}], hit: [{when: {largest: medium}, condition: prone}]}

mule:
  name: Mule
  size: medium
  type: beast
  ac: 10
  hp: 11
  hit_dice: 2d8+2
  initiative: 0
  speed: 40
  abilities: [14, 10, 13, 2, 10, 5]
  saves: {str: 4}
  cr: "1/8"
  proficiency: 2
  xp: 25
  narrative: [Beast of Burden]
  attacks:
    - {id: hooves, bonus: 4, reach: 5, damage: [{dice: 1d4+2, type: bludgeoning}]}

octopus:
  name: Octopus
  size: small
  type: beast
  ac: 12
  hp: 3
  hit_dice: 1d6
  initiative: 2
  speed: 5
  swim: 30
  abilities: [4, 15, 11, 3, 10, 4]
  skills: {perception: 2, stealth: 6}
  senses: {darkvision: 30}
  cr: "0"
  proficiency: 2
  xp: 10
  narrative: [Compression, Water Breathing]
  attacks:
    - {id: tentacles, bonus: 4, reach: 5, damage: [{dice: "1", type: bludgeoning}]}
  actions:
    ink-cloud:
      name: Ink Cloud
      time: reaction
      uses: 1
      requires: {has: [underwater]}
      triggers: [{on: other_turn_end, when: {within: 5}, helps: {enemy: true}}]
      target: {shape: cube, size: 5, breadth: 5}
      do: [{apply: {lasts: 1 minute, area: {obscures: heavily}}}]
      move: {after: true}

owl:
  name: Owl
  size: tiny
  type: beast
  ac: 11
  hp: 1
  hit_dice: 1d4-1
  initiative: 1
  speed: 5
  fly: 60
  abilities: [3, 13, 8, 2, 12, 7]
  skills: {perception: 5, stealth: 5}
  senses: {darkvision: 120}
  cr: "0"
  proficiency: 2
  xp: 10
  features: [flyby]
  attacks:
    - {id: talons, bonus: 3, reach: 5, damage: [{dice: "1", type: slashing}]}

panther:
  name: Panther
  size: medium
  type: beast
  ac: 13
  hp: 13
  hit_dice: 3d8
  initiative: 3
  speed: 50
  climb: 40
  abilities: [14, 16, 10, 3, 14, 7]
  skills: {perception: 4, stealth: 7}
  senses: {darkvision: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  features: [nimble-escape]
  attacks:
    - {id: rend, bonus: 5, reach: 5, damage: [{dice: 1d6+3, type: slashing}]}

piranha:
  name: Piranha
  size: tiny
  type: beast
  ac: 13
  hp: 1
  hit_dice: 1d4-1
  initiative: 3
  speed: 5
  swim: 40
  abilities: [2, 16, 9, 1, 7, 2]
  senses: {darkvision: 60}
  cr: "0"
  proficiency: 2
  xp: 10
  narrative: [Water Breathing]
  attacks:
    - {id: bite, bonus: 5, reach: 5, advantage: {wounded: true}, damage: [{dice: "1", type: piercing}]}

plesiosaurus:
  name: Plesiosaurus
  size: large
  type: beast
  tags: [dinosaur]
  ac: 13
  hp: 68
  hit_dice: 8d10+24
  initiative: 2
  speed: 20
  swim: 40
  abilities: [18, 15, 16, 2, 12, 5]
  skills: {perception: 3, stealth: 4}
  cr: "2"
  proficiency: 2
  xp: 450
  narrative: [Hold Breath]
  attacks:
    - {id: bite, bonus: 6, reach: 10, damage: [{dice: 2d6+4, type: piercing}]}

polar-bear:
  name: Polar Bear
  size: large
  type: beast
  ac: 12
  hp: 42
  hit_dice: 5d10+15
  initiative: 2
  speed: 40
  swim: 40
  abilities: [20, 14, 16, 2, 13, 7]
  skills: {perception: 5, stealth: 4}
  resistances: [cold]
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 7, reach: 5, damage: [{dice: 1d8+5, type: slashing}]}

pony:
  name: Pony
  size: medium
  type: beast
  ac: 10
  hp: 11
  hit_dice: 2d8+2
  initiative: 0
  speed: 40
  abilities: [15, 10, 13, 2, 11, 7]
  saves: {str: 4}
  cr: "1/8"
  proficiency: 2
  xp: 25
  attacks:
    - {id: hooves, bonus: 4, reach: 5, damage: [{dice: 1d4+2, type: bludgeoning}]}

pteranodon:
  name: Pteranodon
  size: medium
  type: beast
  tags: [dinosaur]
  ac: 13
  hp: 13
  hit_dice: 3d8
  initiative: 2
  speed: 10
  fly: 60
  abilities: [12, 15, 10, 2, 9, 5]
  skills: {perception: 1}
  cr: "1/4"
  proficiency: 2
  xp: 50
  features: [flyby]
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: [{dice: 1d8+2, type: piercing}]}

rat:
  name: Rat
  size: tiny
  type: beast
  ac: 10
  hp: 1
  hit_dice: 1d4-1
  initiative: 0
  speed: 20
  climb: 20
  abilities: [2, 11, 9, 2, 10, 4]
  skills: {perception: 2}
  senses: {darkvision: 30}
  cr: "0"
  proficiency: 2
  xp: 10
  features: [agile]
  attacks:
    - {id: bite, bonus: 2, reach: 5, damage: [{dice: "1", type: piercing}]}

raven:
  name: Raven
  size: tiny
  type: beast
  ac: 12
  hp: 2
  hit_dice: 1d4
  initiative: 2
  speed: 10
  fly: 50
  abilities: [2, 14, 10, 5, 13, 6]
  skills: {perception: 3}
  cr: "0"
  proficiency: 2
  xp: 10
  narrative: [Mimicry]
  attacks:
    - {id: beak, bonus: 4, reach: 5, damage: [{dice: "1", type: piercing}]}

reef-shark:
  name: Reef Shark
  size: medium
  type: beast
  ac: 12
  hp: 22
  hit_dice: 4d8+4
  initiative: 2
  speed: 5
  swim: 30
  abilities: [14, 15, 13, 1, 10, 4]
  skills: {perception: 2}
  senses: {blindsight: 30}
  cr: "1/2"
  proficiency: 2
  xp: 100
  features: [pack-tactics]
  narrative: [Water Breathing]
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: [{dice: 2d4+2, type: piercing}]}

rhinoceros:
  name: Rhinoceros
  size: large
  type: beast
  ac: 13
  hp: 45
  hit_dice: 6d10+12
  initiative: -1
  speed: 40
  abilities: [21, 8, 15, 2, 12, 6]
  cr: "2"
  proficiency: 2
  xp: 450
  attacks:
    - id: gore
      bonus: 7
      reach: 5
      damage: [{dice: 2d8+5, type: piercing}, {dice: 2d8, type: piercing, when: {largest: large, charged: 20}}]
      hit: [{when: {largest: large, charged: 20}, condition: prone}]

riding-horse:
  name: Riding Horse
  size: large
  type: beast
  ac: 11
  hp: 13
  hit_dice: 2d10+2
  initiative: 1
  speed: 60
  abilities: [16, 13, 12, 2, 11, 7]
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - {id: hooves, bonus: 5, reach: 5, damage: [{dice: 1d8+3, type: bludgeoning}]}

saber-toothed-tiger:
  name: Saber-Toothed Tiger
  size: large
  type: beast
  ac: 13
  hp: 52
  hit_dice: 7d10+14
  initiative: 3
  speed: 40
  abilities: [18, 17, 15, 3, 12, 8]
  saves: {str: 6, dex: 5}
  skills: {perception: 5, stealth: 7}
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  features: [nimble-escape]
  narrative: [Running Leap]
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 6, reach: 5, damage: [{dice: 2d6+4, type: slashing}]}

scorpion:
  name: Scorpion
  size: tiny
  type: beast
  ac: 11
  hp: 1
  hit_dice: 1d4-1
  initiative: 0
  speed: 10
  abilities: [2, 11, 8, 1, 8, 2]
  senses: {blindsight: 10}
  cr: "0"
  proficiency: 2
  xp: 10
  attacks:
    - {id: sting, bonus: 2, reach: 5, damage: [{dice: "1", type: piercing}, {dice: 1d6, type: poison}]}

seahorse:
  name: Seahorse
  size: tiny
  type: beast
  ac: 12
  hp: 1
  hit_dice: 1d4-1
  initiative: 1
  speed: 5
  swim: 20
  abilities: [1, 12, 8, 1, 10, 2]
  skills: {perception: 2, stealth: 5}
  cr: "0"
  proficiency: 2
  xp: 0
  narrative: [Water Breathing]
  actions:
    bubble-dash:
      name: Bubble Dash
      requires: {has: [underwater]}
      move: {no_provoke: true}

spider:
  name: Spider
  size: tiny
  type: beast
  ac: 12
  hp: 1
  hit_dice: 1d4-1
  initiative: 2
  speed: 20
  climb: 20
  abilities: [2, 14, 8, 1, 10, 2]
  skills: {stealth: 4}
  senses: {darkvision: 30}
  cr: "0"
  proficiency: 2
  xp: 10
  features: [web-walker]
  narrative: [Spider Climb]
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: [{dice: "1", type: piercing}, {dice: 1d4, type: poison}]}

swarm-of-bats:
  name: Swarm of Bats
  size: large
  type: beast
  tags: [swarm]
  ac: 12
  hp: 11
  hit_dice: 2d10
  initiative: 2
  speed: 5
  fly: 30
  abilities: [5, 15, 10, 2, 12, 4]
  resistances: [bludgeoning, piercing, slashing]
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  features: [swarm]
  attacks:
    - id: bites
      bonus: 4
      reach: 5
      damage:
        - {dice: 2d4, type: piercing, when: {not: {self: {bloodied: true}}}}
        - {dice: 1d4, type: piercing, when: {self: {bloodied: true}}}

swarm-of-insects:
  name: Swarm of Insects
  size: medium
  type: beast
  tags: [swarm]
  ac: 11
  hp: 19
  hit_dice: 3d8+6
  initiative: 1
  speed: 20
  climb: 20
  abilities: [3, 13, 14, 1, 7, 1]
  resistances: [bludgeoning, piercing, slashing]
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 30}
  cr: "1/2"
  proficiency: 2
  xp: 100
  options: [climb, fly]
  fly_by_option: {fly: 20}
  features: [swarm]
  narrative: [Spider Climb]
  attacks:
    - id: bites
      bonus: 3
      reach: 5
      damage:
        - {dice: 2d4+1, type: poison, when: {not: {self: {bloodied: true}}}}
        - {dice: 1d4+1, type: poison, when: {self: {bloodied: true}}}

swarm-of-piranhas:
  name: Swarm of Piranhas
  size: medium
  type: beast
  tags: [swarm]
  ac: 13
  hp: 28
  hit_dice: 8d8-8
  initiative: 3
  speed: 5
  swim: 40
  abilities: [13, 16, 9, 1, 7, 2]
  resistances: [bludgeoning, piercing, slashing]
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [swarm]
  narrative: [Water Breathing]
  attacks:
    - id: bites
      bonus: 5
      reach: 5
      advantage: {wounded: true}
      damage:
        - {dice: 2d4+3, type: piercing, when: {not: {self: {bloodied: true}}}}
        - {dice: 1d4+3, type: piercing, when: {self: {bloodied: true}}}

swarm-of-rats:
  name: Swarm of Rats
  size: medium
  type: beast
  tags: [swarm]
  ac: 10
  hp: 14
  hit_dice: 4d8-4
  initiative: 0
  speed: 30
  climb: 30
  abilities: [9, 11, 9, 2, 10, 3]
  saves: {dex: 2}
  resistances: [bludgeoning, piercing, slashing]
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {darkvision: 30}
  cr: "1/4"
  proficiency: 2
  xp: 50
  features: [swarm]
  attacks:
    - id: bites
      bonus: 2
      reach: 5
      damage:
        - {dice: 2d4, type: piercing, when: {not: {self: {bloodied: true}}}}
        - {dice: 1d4, type: piercing, when: {self: {bloodied: true}}}

swarm-of-ravens:
  name: Swarm of Ravens
  size: medium
  type: beast
  tags: [swarm]
  ac: 12
  hp: 11
  hit_dice: 2d8+2
  initiative: 2
  speed: 10
  fly: 50
  abilities: [6, 14, 12, 5, 12, 6]
  skills: {perception: 5}
  resistances: [bludgeoning, piercing, slashing]
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  cr: "1/4"
  proficiency: 2
  xp: 50
  features: [swarm]
  attacks:
    - id: beaks
      bonus: 4
      reach: 5
      damage:
        - {dice: 1d6+2, type: piercing, when: {not: {self: {bloodied: true}}}}
        - {dice: 1d4, type: piercing, when: {self: {bloodied: true}}}
  actions:
    cacophony:
      name: Cacophony
      recharge: 6
      target: {count: 1, only: {not: {is_self: true}}}
      do:
        - save:
            ability: wis
            dc: 10
            fail:
              - apply:
                  lasts: start of source's next turn
                  conditions: [deafened]
                  rolls: [{to: [attack, check], disadvantage: true}]

swarm-of-venomous-snakes:
  name: Swarm of Venomous Snakes
  size: medium
  type: beast
  tags: [swarm]
  ac: 14
  hp: 36
  hit_dice: 8d8
  initiative: 4
  speed: 30
  swim: 30
  abilities: [8, 18, 11, 1, 10, 3]
  resistances: [bludgeoning, piercing, slashing]
  condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  senses: {blindsight: 10}
  cr: "2"
  proficiency: 2
  xp: 450
  features: [swarm]
  attacks:
    - id: bites
      bonus: 6
      reach: 5
      damage:
        - {dice: 1d8+4, type: piercing, when: {not: {self: {bloodied: true}}}}
        - {dice: 1d4+4, type: piercing, when: {self: {bloodied: true}}}
        - {dice: 3d6, type: poison}

tiger:
  name: Tiger
  size: large
  type: beast
  ac: 13
  hp: 30
  hit_dice: 4d10+8
  initiative: 3
  speed: 40
  abilities: [17, 16, 14, 3, 12, 8]
  skills: {perception: 3, stealth: 7}
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [nimble-escape]
  attacks:
    - {id: rend, bonus: 5, reach: 5, damage: [{dice: 2d6+3, type: slashing}], hit: [{when: {largest: large}, condition: prone}]}

triceratops:
  name: Triceratops
  size: huge
  type: beast
  tags: [dinosaur]
  ac: 14
  hp: 114
  hit_dice: 12d12+36
  initiative: -1
  speed: 50
  abilities: [22, 9, 17, 2, 11, 5]
  cr: "5"
  proficiency: 3
  xp: 1800
  multiattack: [[gore], [gore]]
  attacks:
    - id: gore
      bonus: 9
      reach: 5
      damage: [{dice: 2d12+6, type: piercing}, {dice: 2d8, type: piercing, when: {largest: huge, charged: 20}}]
      hit: [{when: {largest: huge, charged: 20}, condition: prone}]

tyrannosaurus-rex:
  name: Tyrannosaurus Rex
  size: huge
  type: beast
  tags: [dinosaur]
  ac: 13
  hp: 136
  hit_dice: 13d12+52
  initiative: 3
  speed: 50
  abilities: [25, 10, 19, 2, 12, 9]
  saves: {str: 10, wis: 4}
  skills: {perception: 4}
  cr: "8"
  proficiency: 3
  xp: 3900
  multiattack: [[bite], [tail]]
  attacks:
    - id: bite
      bonus: 10
      reach: 10
      damage: [{dice: 4d12+7, type: piercing}]
      hit: [{when: {largest: large}, grapple: {dc: 17, conditions: [restrained]}}]
    - id: tail
      bonus: 10
      reach: 15
      requires: {not: {has_own: [tyrannosaurus-rex-bite]}}
      damage: [{dice: 4d8+7, type: bludgeoning}]
      hit: [{when: {largest: huge}, condition: prone}]

venomous-snake:
  name: Venomous Snake
  size: tiny
  type: beast
  ac: 12
  hp: 5
  hit_dice: 2d4
  initiative: 2
  speed: 30
  swim: 30
  abilities: [2, 15, 11, 1, 10, 3]
  senses: {blindsight: 10}
  cr: "1/8"
  proficiency: 2
  xp: 25
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: [{dice: 1d4+2, type: piercing}, {dice: 1d6, type: poison}]}

vulture:
  name: Vulture
  size: medium
  type: beast
  ac: 10
  hp: 5
  hit_dice: 1d8+1
  initiative: 0
  speed: 10
  fly: 50
  abilities: [7, 10, 13, 2, 12, 4]
  skills: {perception: 3}
  cr: "0"
  proficiency: 2
  xp: 10
  features: [pack-tactics]
  attacks:
    - {id: beak, bonus: 2, reach: 5, damage: [{dice: 1d4, type: piercing}]}

warhorse:
  name: Warhorse
  size: large
  type: beast
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  initiative: 1
  speed: 60
  abilities: [18, 12, 13, 2, 12, 7]
  saves: {wis: 3}
  cr: "1/2"
  proficiency: 2
  xp: 100
  attacks:
    - id: hooves
      bonus: 6
      reach: 5
      damage: [{dice: 2d4+4, type: bludgeoning}, {dice: 2d4, type: bludgeoning, when: {largest: large, charged: 20}}]
      hit: [{when: {largest: large, charged: 20}, condition: prone}]

weasel:
  name: Weasel
  size: tiny
  type: beast
  ac: 13
  hp: 1
  hit_dice: 1d4-1
  initiative: 3
  speed: 30
  climb: 30
  abilities: [3, 16, 8, 2, 12, 3]
  skills: {acrobatics: 5, perception: 3, stealth: 5}
  senses: {darkvision: 60}
  cr: "0"
  proficiency: 2
  xp: 10
  attacks:
    - {id: bite, bonus: 5, reach: 5, damage: [{dice: "1", type: piercing}]}

wolf:
  name: Wolf
  size: medium
  type: beast
  ac: 12
  hp: 11
  hit_dice: 2d8+2
  initiative: 2
  speed: 40
  abilities: [14, 15, 12, 3, 12, 6]
  skills: {perception: 5, stealth: 4}
  senses: {darkvision: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  features: [pack-tactics]
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: piercing}], hit: [{when: {largest: medium}, condition: prone}]}
