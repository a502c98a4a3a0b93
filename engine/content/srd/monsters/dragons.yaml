dragon-turtle:
  name: Dragon Turtle
  size: gargantuan
  type: dragon
  ac: 20
  hp: 356
  hit_dice: 23d20+115
  initiative: 6
  speed: 20
  swim: 50
  abilities: [25, 10, 20, 10, 12, 12]
  saves: {con: 11, wis: 7}
  resistances: [fire]
  senses: {darkvision: 120}
  cr: "17"
  proficiency: 6
  xp: 18000
  narrative: [Amphibious]
  multiattack: [[bite], [bite], [bite, tail]]
  attacks:
    - {id: bite, bonus: 13, reach: 15, damage: [{dice: 3d10+7, type: piercing}, {dice: 2d6, type: fire}], ignores: [underwater]}
    - {id: tail, bonus: 13, reach: 15, damage: [{dice: 2d10+7, type: bludgeoning}], hit: [{when: {largest: huge}, condition: prone}]}
  actions:
    steam-breath:
      name: Steam Breath
      recharge: 5
      ignores: [underwater]
      target: {shape: cone, size: 60}
      do: [{save: {ability: con, dc: 19, half: true, damage: [{dice: 16d6, type: fire}]}}]

half-dragon:
  name: Half-Dragon
  size: medium
  type: dragon
  ac: 18
  hp: 105
  hit_dice: 14d8+42
  initiative: 5
  speed: 40
  abilities: [19, 14, 16, 10, 15, 14]
  saves: {dex: 5, wis: 5}
  skills: {athletics: 7, perception: 5, stealth: 5}
  senses: {blindsight: 10, darkvision: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  options: [acid, cold, fire, lightning, poison]
  traits:
    draconic-origin: {name: Draconic Origin, passive: {resist_chosen: true}}
  multiattack: [[claw], [claw]]
  attacks:
    - {id: claw, bonus: 7, reach: 10, damage: [{dice: 1d4+4, type: slashing}, {dice: 2d6, chosen_type: true}]}
  actions:
    leap:
      name: Leap
      time: bonus-action
      move: {feet: 30, costs: 10, jump: true}
    dragons-breath:
      name: Dragon's Breath
      recharge: 5
      target: {shape: cone, size: 30}
      do: [{save: {ability: dex, dc: 14, half: true, damage: [{dice: 8d6, chosen_type: true}]}}]

kobold-warrior:
  name: Kobold Warrior
  size: small
  type: dragon
  ac: 14
  hp: 7
  hit_dice: 3d6-3
  initiative: 2
  speed: 30
  abilities: [7, 15, 9, 8, 7, 8]
  senses: {darkvision: 60}
  cr: "1/8"
  proficiency: 2
  xp: 25
  features: [pack-tactics, sunlight-sensitivity]
  attacks:
    - {id: dagger, bonus: 4, reach: 5, range: [20, 60], supply: 3, damage: [{dice: 1d4+2, type: piercing}]}

pseudodragon:
  name: Pseudodragon
  size: tiny
  type: dragon
  ac: 14
  hp: 10
  hit_dice: 3d4+3
  initiative: 2
  speed: 15
  fly: 60
  abilities: [6, 15, 13, 10, 12, 10]
  skills: {perception: 5, stealth: 4}
  senses: {blindsight: 10, darkvision: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  features: [magic-resistance]
  multiattack: [[bite], [bite]]
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: [{dice: 1d4+2, type: piercing}]}
  actions:
    sting:
      name: Sting
      range: 5
      target: {count: 1, seen: true}
      do:
        - save:
            ability: con
            dc: 12
            damage: [{dice: 2d4, type: poison}]
            fail:
              - apply: {conditions: [poisoned], lasts: 1 hour, on: {ends: [{remove: [pseudodragon-sleep]}]}}
              - when: {failed_by: 5, from_self: [poisoned]}
                apply: {id: pseudodragon-sleep, conditions: [unconscious], lasts: 1 hour, ends_if: [damaged], rescue: {}}

wyvern:
  name: Wyvern
  size: large
  type: dragon
  ac: 14
  hp: 127
  hit_dice: 15d10+45
  initiative: 0
  speed: 30
  fly: 80
  abilities: [19, 10, 16, 5, 12, 6]
  skills: {perception: 4}
  senses: {darkvision: 120}
  cr: "6"
  proficiency: 3
  xp: 2300
  multiattack: [[bite], [sting]]
  attacks:
    - {id: bite, bonus: 7, reach: 5, damage: [{dice: 2d8+4, type: piercing}]}
    - id: sting
      bonus: 7
      reach: 10
      damage: [{dice: 2d6+4, type: piercing}, {dice: 7d6, type: poison}]
      hit: [{apply: {conditions: [poisoned], lasts: start of source's next turn}}]
