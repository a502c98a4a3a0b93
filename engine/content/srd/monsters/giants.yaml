cloud-giant:
  name: Cloud Giant
  size: huge
  type: giant
  ac: 14
  hp: 200
  hit_dice: 16d12+96
  initiative: 4
  speed: 40
  fly: 20
  hover: true
  abilities: [27, 10, 22, 12, 16, 16]
  saves: {con: 10, wis: 7}
  skills: {insight: 7, perception: 11}
  cr: "9"
  proficiency: 4
  xp: 5000
  spellcasting:
    ability: cha
    dc: 15
    spells:
      - {spell: detect-magic}
      - {spell: fog-cloud}
      - {spell: light}
      - {spell: control-weather, uses: 1}
      - {spell: gaseous-form, uses: 1}
      - {spell: telekinesis, uses: 1}
  multiattack: [[thunderous-mace, thundercloud], [thunderous-mace, thundercloud, "cast:fog-cloud"]]
  attacks:
    - {id: thunderous-mace, bonus: 12, reach: 10, damage: [{dice: 3d8+8, type: bludgeoning}, {dice: 2d6, type: thunder}]}
    - id: thundercloud
      bonus: 12
      range: [240, 240]
      damage: [{dice: 3d6+8, type: thunder}]
      hit: [{apply: {conditions: [incapacitated], lasts: end of target's next turn}}]
  actions:
    misty-step:
      name: Misty Step
      time: bonus-action
      casts: [{spell: misty-step}]

ettin:
  name: Ettin
  size: large
  type: giant
  ac: 12
  hp: 85
  hit_dice: 10d10+30
  initiative: -1
  speed: 40
  abilities: [21, 8, 17, 6, 10, 8]
  skills: {perception: 4}
  condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
  senses: {darkvision: 60}
  cr: "4"
  proficiency: 2
  xp: 1100
  multiattack: [[battleaxe], [morningstar]]
  attacks:
    - {id: battleaxe, bonus: 7, reach: 5, damage: [{dice: 2d8+5, type: slashing}], hit: [{when: {largest: large}, condition: prone}]}
    - id: morningstar
      bonus: 7
      reach: 5
      damage: [{dice: 2d8+5, type: piercing}]
      hit:
        - apply: {lasts: end of target's next turn, rolls: [{to: [attack], disadvantage: true, once: true}]}

fire-giant:
  name: Fire Giant
  size: huge
  type: giant
  ac: 18
  hp: 162
  hit_dice: 13d12+78
  initiative: 3
  speed: 30
  abilities: [25, 9, 23, 10, 14, 13]
  saves: {dex: 3, con: 10, cha: 5}
  skills: {athletics: 11, perception: 6}
  immunities: [fire]
  cr: "9"
  proficiency: 4
  xp: 5000
  multiattack: [[flame-sword, hammer-throw], [flame-sword, hammer-throw]]
  attacks:
    - {id: flame-sword, bonus: 11, reach: 10, damage: [{dice: 4d6+7, type: slashing}, {dice: 3d6, type: fire}]}
    - id: hammer-throw
      bonus: 11
      range: [60, 240]
      damage: [{dice: 3d10+7, type: bludgeoning}, {dice: 1d8, type: fire}]
      hit:
        - push: 15
        - apply: {lasts: end of target's next turn, rolls: [{to: [attack], disadvantage: true, once: true}]}

frost-giant:
  name: Frost Giant
  size: huge
  type: giant
  ac: 15
  hp: 149
  hit_dice: 13d12+65
  initiative: 2
  speed: 40
  abilities: [23, 9, 21, 9, 10, 12]
  saves: {con: 8, wis: 3, cha: 4}
  skills: {athletics: 9, perception: 3}
  immunities: [cold]
  cr: "8"
  proficiency: 3
  xp: 3900
  multiattack: [[frost-axe, great-bow], [frost-axe, great-bow]]
  attacks:
    - {id: frost-axe, bonus: 9, reach: 10, damage: [{dice: 2d12+6, type: slashing}, {dice: 2d8, type: cold}]}
    - id: great-bow
      bonus: 9
      range: [150, 600]
      damage: [{dice: 2d10+6, type: piercing}, {dice: 2d6, type: cold}]
      hit: [{apply: {speed: -10, lasts: end of target's next turn}}]
  actions:
    war-cry:
      name: War Cry
      time: bonus-action
      recharge: 5
      range: 1000
      target: {count: 1, or_self: true, only: {any: [{sees_self: true}, {not: {conditions: [deafened, unconscious]}}]}}
      do:
        - temp_hp: {dice: 2d10+5}
        - apply: {lasts: start of source's next turn, rolls: [{to: [attack], advantage: true}]}

hill-giant:
  name: Hill Giant
  size: huge
  type: giant
  ac: 13
  hp: 105
  hit_dice: 10d12+40
  initiative: 2
  speed: 40
  abilities: [21, 8, 19, 5, 9, 6]
  skills: {perception: 2}
  cr: "5"
  proficiency: 3
  xp: 1800
  multiattack: [[tree-club, trash-lob], [tree-club, trash-lob]]
  attacks:
    - {id: tree-club, bonus: 8, reach: 10, damage: [{dice: 3d8+5, type: bludgeoning}], hit: [{when: {largest: large}, condition: prone}]}
    - id: trash-lob
      bonus: 8
      range: [60, 240]
      damage: [{dice: 2d10+5, type: bludgeoning}]
      hit: [{apply: {conditions: [poisoned], lasts: end of target's next turn}}]

ogre:
  name: Ogre
  size: large
  type: giant
  ac: 11
  hp: 68
  hit_dice: 8d10+24
  initiative: -1
  speed: 40
  abilities: [19, 8, 16, 5, 7, 7]
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  attacks:
    - {id: greatclub, bonus: 6, reach: 5, damage: [{dice: 2d8+4, type: bludgeoning}]}
    - {id: javelin, bonus: 6, reach: 5, range: [30, 120], supply: 3, damage: [{dice: 2d6+4, type: piercing}]}

stone-giant:
  name: Stone Giant
  size: huge
  type: giant
  ac: 17
  hp: 126
  hit_dice: 11d12+55
  initiative: 5
  speed: 40
  abilities: [23, 15, 20, 10, 12, 9]
  saves: {dex: 5, con: 8, wis: 4}
  skills: {athletics: 12, perception: 4, stealth: 5}
  senses: {darkvision: 60}
  cr: "7"
  proficiency: 3
  xp: 2900
  multiattack: [[stone-club, boulder], [stone-club, boulder]]
  attacks:
    - {id: stone-club, bonus: 9, reach: 15, damage: [{dice: 3d10+6, type: bludgeoning}]}
    - id: boulder
      bonus: 9
      range: [60, 240]
      damage: [{dice: 2d8+6, type: bludgeoning}]
      hit: [{when: {largest: large}, condition: prone}]
  actions:
    deflect-missile:
      name: Deflect Missile
      time: reaction
      recharge: 5
      triggers: [{on: to_be_damaged, when: {ranged: true, damage: [bludgeoning, piercing, slashing]}}]
      do:
        - reduce: {dice: 1d10+6}
        - to: dealer
          when: {stopped: true, seen: true, within: 60}
          save: {ability: dex, dc: 17, damage: [{dice: 1d10+6, type: force}]}

storm-giant:
  name: Storm Giant
  size: huge
  type: giant
  ac: 16
  hp: 230
  hit_dice: 20d12+100
  initiative: 7
  speed: 50
  fly: 25
  swim: 50
  hover: true
  abilities: [29, 14, 20, 16, 20, 18]
  saves: {str: 14, con: 10, wis: 10, cha: 9}
  skills: {arcana: 8, athletics: 14, history: 8, perception: 10}
  resistances: [cold]
  immunities: [lightning, thunder]
  senses: {darkvision: 120, truesight: 30}
  cr: "13"
  proficiency: 5
  xp: 10000
  narrative: [Amphibious]
  spellcasting:
    ability: wis
    dc: 18
    spells:
      - {spell: detect-magic}
      - {spell: light}
      - {spell: control-weather, uses: 1}
  multiattack: [[storm-sword, thunderbolt], [storm-sword, thunderbolt]]
  attacks:
    - {id: storm-sword, bonus: 14, reach: 10, damage: [{dice: 4d6+9, type: slashing}, {dice: 3d8, type: lightning}]}
    - id: thunderbolt
      bonus: 14
      range: [500, 500]
      damage: [{dice: 2d12+9, type: lightning}]
      hit: [{apply: {conditions: [blinded, deafened], lasts: start of source's next turn}}]
  actions:
    lightning-storm:
      name: Lightning Storm
      recharge: 5
      range: 500
      target: {shape: cylinder, size: 10, breadth: 40, seen: true}
      do: [{save: {ability: dex, dc: 18, half: true, damage: [{dice: 10d10, type: lightning}]}}]

troll:
  name: Troll
  size: large
  type: giant
  ac: 15
  hp: 94
  hit_dice: 9d10+45
  initiative: 1
  speed: 30
  abilities: [18, 13, 20, 7, 9, 7]
  skills: {perception: 5}
  senses: {darkvision: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  multiattack: [[rend], [rend], [rend]]
  attacks:
    - {id: rend, bonus: 7, reach: 10, damage: [{dice: 2d6+4, type: slashing}]}
  counters: {missing-limbs: 0}
  traits:
    regeneration:
      name: Regeneration
      passive:
        regenerates: 15
        grants: [undying]
        on:
          damaged:
            - when: {taken: [acid, fire]}
              apply: {id: troll-seared, forbids: [regeneration], lasts: end of target's next turn}
    loathsome-limbs:
      name: Loathsome Limbs
      uses: 4
      passive:
        on:
          any_turn_end:
            - when: {bloodied: true, took: {at_least: 15, of: [slashing]}, left: {loathsome-limbs: 1}}
              do:
                - count: {id: loathsome-limbs, add: -1}
                - count: {id: missing-limbs, add: 1}
                - exhaust: 1
                - spawn: {template: troll-limb}
          healed:
            - &regrow {when: {left: {missing-limbs: 1}}, do: [{exhaust: -1}, {count: {id: missing-limbs, add: -1}}]}
            - *regrow
            - *regrow
            - *regrow
  actions:
    charge: {name: Charge, time: bonus-action, move: {half: true, toward: true}}

troll-limb:
  name: Troll Limb
  size: small
  type: giant
  ac: 13
  hp: 14
  hit_dice: 4d6
  initiative: 1
  speed: 20
  abilities: [18, 12, 10, 1, 9, 1]
  senses: {darkvision: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  narrative: [Troll Spawn]
  attacks:
    - {id: rend, bonus: 6, reach: 5, damage: [{dice: 2d4+4, type: slashing}]}
  traits:
    regeneration:
      name: Regeneration
      passive:
        regenerates: 5
        grants: [undying]
        on:
          damaged:
            - when: {taken: [acid, fire]}
              apply: {id: troll-limb-seared, forbids: [regeneration], lasts: end of target's next turn}
