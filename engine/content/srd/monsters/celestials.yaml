couatl:
  name: Couatl
  size: medium
  type: celestial
  ac: 19
  hp: 60
  hit_dice: 8d8+24
  initiative: 5
  speed: 30
  fly: 90
  abilities: [16, 20, 17, 18, 20, 18]
  saves: {con: 5, wis: 7}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [psychic, radiant]
  senses: {truesight: 120}
  cr: "4"
  proficiency: 2
  xp: 1100
  narrative: [Shielded Mind]
  features: [innate-shapechange]
  spellcasting:
    ability: wis
    dc: 15
    omits: [v, s, m]
    spells:
      - {spell: detect-evil-and-good}
      - {spell: detect-magic}
      - {spell: detect-thoughts}
      - {spell: create-food-and-water, uses: 1}
      - {spell: dream, uses: 1}
      - {spell: greater-restoration, uses: 1}
      - {spell: scrying, uses: 1}
      - {spell: sleep, uses: 1}
  attacks:
    - id: bite
      bonus: 7
      reach: 5
      damage: [{dice: 1d12+5, type: piercing}]
      hit: [{apply: {conditions: [poisoned], lasts: end of source's next turn}}]
  actions:
    divine-aid:
      name: Divine Aid
      time: bonus-action
      uses: 2
      omits: [v, s, m]
      casts: [{spell: bless}, {spell: lesser-restoration}, {spell: sanctuary}]
    constrict:
      name: Constrict
      range: 5
      target: {count: 1, seen: true, only: {largest: medium}}
      do:
        - save:
            ability: str
            dc: 15
            damage: [{dice: 1d6+5, type: bludgeoning}]
            fail: [{grapple: {dc: 13, conditions: [restrained]}}]

deva:
  name: Deva
  size: medium
  type: celestial
  tags: [angel]
  ac: 17
  hp: 229
  hit_dice: 27d8+108
  initiative: 4
  speed: 30
  fly: 90
  hover: true
  abilities: [18, 18, 18, 17, 20, 20]
  saves: {wis: 9, cha: 9}
  skills: {insight: 9, perception: 9}
  resistances: [radiant]
  condition_immunities: [charmed, exhaustion, frightened]
  senses: {darkvision: 120}
  cr: "10"
  proficiency: 4
  xp: 5900
  features: [innate-shapechange, magic-resistance]
  narrative: [Exalted Restoration]
  spellcasting:
    ability: cha
    dc: 17
    spells:
      - {spell: detect-evil-and-good}
      - {spell: commune, uses: 1}
      - {spell: raise-dead, uses: 1}
  multiattack: [[holy-mace], [holy-mace]]
  attacks:
    - {id: holy-mace, bonus: 8, reach: 5, damage: [{dice: 1d6+4, type: bludgeoning}, {dice: 4d8, type: radiant}]}
  actions:
    divine-aid:
      name: Divine Aid
      time: bonus-action
      uses: 2
      casts: [{spell: cure-wounds}, {spell: lesser-restoration}, {spell: remove-curse}]

giant-eagle:
  name: Giant Eagle
  size: large
  type: celestial
  ac: 13
  hp: 26
  hit_dice: 4d10+4
  initiative: 3
  speed: 10
  fly: 80
  abilities: [16, 17, 13, 8, 14, 10]
  skills: {perception: 6}
  resistances: [necrotic, radiant]
  cr: "1"
  proficiency: 2
  xp: 200
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 5, reach: 5, damage: [{dice: 1d4+3, type: slashing}, {dice: 1d6, type: radiant}]}

giant-elk:
  name: Giant Elk
  size: huge
  type: celestial
  ac: 14
  hp: 42
  hit_dice: 5d12+10
  initiative: 6
  speed: 60
  abilities: [19, 18, 14, 7, 14, 10]
  saves: {str: 6, dex: 6}
  skills: {perception: 4}
  resistances: [necrotic, radiant]
  senses: {darkvision: 90}
  cr: "2"
  proficiency: 2
  xp: 450
  attacks:
    - id: ram
      bonus: 6
      reach: 10
      damage:
        - {dice: 2d6+4, type: bludgeoning}
        - {dice: 2d4, type: radiant}
        - {dice: 2d4, type: bludgeoning, when: {largest: huge, charged: 20}}
      hit: [{when: {largest: huge, charged: 20}, condition: prone}]

giant-owl:
  name: Giant Owl
  size: large
  type: celestial
  ac: 12
  hp: 19
  hit_dice: 3d10+3
  initiative: 2
  speed: 5
  fly: 60
  abilities: [13, 15, 12, 10, 14, 10]
  saves: {wis: 4}
  skills: {perception: 6, stealth: 6}
  resistances: [necrotic, radiant]
  senses: {darkvision: 120}
  cr: "1/4"
  proficiency: 2
  xp: 50
  features: [flyby]
  spellcasting:
    ability: wis
    omits: [v, s, m]
    spells:
      - {spell: detect-evil-and-good}
      - {spell: detect-magic}
      - {spell: clairvoyance, uses: 1}
  attacks:
    - {id: talons, bonus: 4, reach: 5, damage: [{dice: 1d10+2, type: slashing}]}

guardian-naga:
  name: Guardian Naga
  size: large
  type: celestial
  ac: 18
  hp: 136
  hit_dice: 16d10+48
  initiative: 4
  speed: 40
  swim: 40
  climb: 40
  abilities: [19, 18, 16, 16, 19, 18]
  saves: {dex: 8, con: 7, int: 7, wis: 8, cha: 8}
  skills: {arcana: 11, history: 11, religion: 11}
  immunities: [poison]
  condition_immunities: [charmed, paralyzed, poisoned, restrained]
  senses: {darkvision: 60}
  cr: "10"
  proficiency: 4
  xp: 5900
  narrative: [Celestial Restoration]
  spellcasting:
    ability: wis
    dc: 16
    omits: [s, m]
    spells:
      - {spell: thaumaturgy}
      - {spell: clairvoyance, uses: 1}
      - {spell: cure-wounds, level: 6, uses: 1}
      - {spell: flame-strike, level: 6, uses: 1}
      - {spell: geas, uses: 1}
      - {spell: true-seeing, uses: 1}
  multiattack: [[bite, poisonous-spittle], [bite, poisonous-spittle]]
  attacks:
    - {id: bite, bonus: 8, reach: 10, damage: [{dice: 2d12+4, type: piercing}, {dice: 4d10, type: poison}]}
  actions:
    poisonous-spittle:
      name: Poisonous Spittle
      range: 60
      target: {count: 1, seen: true}
      do:
        - save:
            ability: con
            dc: 16
            half: true
            damage: [{dice: 7d8, type: poison}]
            fail: [{apply: {conditions: [blinded], lasts: start of source's next turn}}]

pegasus:
  name: Pegasus
  size: large
  type: celestial
  ac: 12
  hp: 59
  hit_dice: 7d10+21
  initiative: 2
  speed: 60
  fly: 90
  abilities: [18, 15, 16, 10, 15, 13]
  saves: {dex: 4, con: 5, wis: 4, cha: 3}
  skills: {perception: 6}
  cr: "2"
  proficiency: 2
  xp: 450
  attacks:
    - {id: hooves, bonus: 6, reach: 5, damage: [{dice: 1d6+4, type: bludgeoning}, {dice: 2d4, type: radiant}]}

planetar:
  name: Planetar
  size: large
  type: celestial
  tags: [angel]
  ac: 19
  hp: 262
  hit_dice: 21d10+147
  initiative: 10
  speed: 40
  fly: 120
  hover: true
  abilities: [24, 20, 24, 19, 22, 25]
  saves: {str: 12, con: 12, wis: 11, cha: 12}
  skills: {perception: 11}
  resistances: [radiant]
  condition_immunities: [charmed, exhaustion, frightened]
  senses: {truesight: 120}
  cr: "16"
  proficiency: 5
  xp: 15000
  features: [magic-resistance]
  narrative: [Divine Awareness, Exalted Restoration]
  spellcasting:
    ability: cha
    dc: 20
    spells:
      - {spell: detect-evil-and-good}
      - {spell: commune, uses: 1}
      - {spell: control-weather, uses: 1}
      - {spell: dispel-evil-and-good, uses: 1}
      - {spell: raise-dead, uses: 1}
  multiattack: [[radiant-sword], [radiant-sword], [radiant-sword]]
  or_multiattack: [{slots: [[holy-burst], [holy-burst]]}]
  attacks:
    - {id: radiant-sword, bonus: 12, reach: 10, damage: [{dice: 2d6+7, type: slashing}, {dice: 4d8, type: radiant}]}
  actions:
    divine-aid:
      name: Divine Aid
      time: bonus-action
      uses: 2
      casts: [{spell: cure-wounds}, {spell: invisibility}, {spell: lesser-restoration}, {spell: remove-curse}]
    holy-burst:
      name: Holy Burst
      range: 120
      target: {shape: sphere, size: 20, seen: true, only: {enemy: true}}
      do: [{save: {ability: dex, dc: 20, half: true, damage: [{dice: 7d6, type: radiant}]}}]

solar:
  name: Solar
  size: large
  type: celestial
  tags: [angel]
  ac: 21
  hp: 297
  hit_dice: 22d10+176
  initiative: 20
  speed: 50
  fly: 150
  hover: true
  abilities: [26, 22, 26, 25, 25, 30]
  skills: {perception: 14}
  immunities: [poison, radiant]
  condition_immunities: [charmed, exhaustion, frightened, poisoned]
  senses: {truesight: 120}
  cr: "21"
  proficiency: 7
  xp: 33000
  legendary_actions: 3
  legendary_resistance: 4
  features: [magic-resistance]
  narrative: [Divine Awareness, Exalted Restoration]
  spellcasting:
    ability: cha
    dc: 25
    spells:
      - {spell: detect-evil-and-good}
      - {spell: commune, uses: 1}
      - {spell: control-weather, uses: 1}
      - {spell: dispel-evil-and-good, uses: 1}
      - {spell: resurrection, uses: 1}
  multiattack: [[flying-sword], [flying-sword, slaying-bow]]
  attacks:
    - {id: flying-sword, bonus: 15, reach: 10, range: [120, 120], damage: [{dice: 4d6+8, type: slashing}, {dice: 8d8, type: radiant}]}
  actions:
    divine-aid:
      name: Divine Aid
      time: bonus-action
      uses: 3
      casts: [{spell: cure-wounds, level: 2}, {spell: lesser-restoration}, {spell: remove-curse}]
    slaying-bow:
      name: Slaying Bow
      range: 600
      target: {count: 1, seen: true}
      do:
        - save:
            ability: dex
            dc: 21
            fail:
              - when: {hp_at_most: 100}
                kill: true
                else: [{damage: [{dice: 4d8+6, type: piercing}, {dice: 8d8, type: radiant}]}]
    blinding-gaze:
      name: Blinding Gaze
      time: legendary
      once_per_round: true
      range: 120
      target: {count: 1, seen: true}
      do:
        - save:
            ability: con
            dc: 25
            fail: [{apply: {conditions: [blinded], lasts: 1 minute}}]
    radiant-teleport:
      name: Radiant Teleport
      time: legendary
      move: {teleport: true, feet: 60}
      do: [{within: 10, save: {ability: dex, dc: 25, half: true, damage: [{dice: 2d10, type: radiant}]}}]

sphinx-of-lore:
  name: Sphinx of Lore
  size: large
  type: celestial
  ac: 17
  hp: 170
  hit_dice: 20d10+60
  initiative: 10
  speed: 40
  fly: 60
  abilities: [18, 15, 16, 18, 18, 18]
  skills: {arcana: 12, history: 12, perception: 8, religion: 12}
  resistances: [necrotic, radiant]
  immunities: [psychic]
  condition_immunities: [charmed, frightened]
  senses: {truesight: 120}
  cr: "11"
  proficiency: 4
  xp: 7200
  lair_xp: 8400
  legendary_actions: 3
  legendary_resistance: 3
  narrative: [Inscrutable]
  spellcasting:
    ability: int
    dc: 16
    spells:
      - {spell: detect-magic}
      - {spell: identify}
      - {spell: mage-hand}
      - {spell: minor-illusion}
      - {spell: prestidigitation}
      - {spell: dispel-magic, uses: 1}
      - {spell: legend-lore, uses: 1}
      - {spell: locate-object, uses: 1}
      - {spell: plane-shift, uses: 1}
      - {spell: remove-curse, uses: 1}
      - {spell: tongues, uses: 1}
  multiattack: [[claw], [claw], [claw]]
  attacks:
    - {id: claw, bonus: 8, reach: 5, damage: [{dice: 3d6+4, type: slashing}]}
  actions:
    mind-rending-roar:
      name: Mind-Rending Roar
      recharge: 5
      target: {shape: emanation, size: 300, only: {enemy: true}}
      do:
        - save:
            ability: wis
            dc: 16
            damage: [{dice: 10d6, type: psychic}]
            fail: [{apply: {conditions: [incapacitated], lasts: start of source's next turn}}]
    arcane-prowl:
      name: Arcane Prowl
      time: legendary
      move: {teleport: true, feet: 30}
      strike: [claw]
    weight-of-years:
      name: Weight of Years
      time: legendary
      once_per_round: true
      range: 120
      target: {count: 1, seen: true}
      do:
        - save:
            ability: con
            dc: 16
            fail: [{exhaust: 1}]

sphinx-of-valor:
  name: Sphinx of Valor
  size: large
  type: celestial
  ac: 17
  hp: 199
  hit_dice: 19d10+95
  initiative: 12
  speed: 40
  fly: 60
  abilities: [22, 10, 20, 16, 23, 18]
  saves: {dex: 6, con: 11, int: 9, wis: 12}
  skills: {arcana: 9, perception: 12, religion: 15}
  resistances: [necrotic, radiant]
  immunities: [psychic]
  condition_immunities: [charmed, frightened]
  senses: {truesight: 120}
  cr: "17"
  proficiency: 6
  xp: 18000
  lair_xp: 20000
  legendary_actions: 3
  legendary_resistance: 3
  narrative: [Inscrutable]
  spellcasting:
    ability: wis
    dc: 20
    spells:
      - {spell: detect-evil-and-good}
      - {spell: thaumaturgy}
      - {spell: detect-magic, uses: 1}
      - {spell: dispel-magic, uses: 1}
      - {spell: greater-restoration, uses: 1}
      - {spell: heroes-feast, uses: 1}
      - {spell: zone-of-truth, uses: 1}
  multiattack: [[claw], [claw], [roar]]
  attacks:
    - {id: claw, bonus: 12, reach: 5, damage: [{dice: 4d6+6, type: slashing}]}
  actions:
    roar:
      name: Roar
      uses: 3
      magical: true
      target: {shape: emanation, size: 500, only: {enemy: true}}
      # Which roar it is goes by the uses that are left once this one is paid for.
      do:
        - when: {self: {left: {roar: 2}}}
          save: {ability: wis, dc: 20, fail: [{apply: {conditions: [frightened], lasts: 1 minute}}]}
          else:
            - when: {self: {left: {roar: 1}}}
              save: {ability: wis, dc: 20, fail: [{apply: {conditions: [paralyzed], lasts: 1 minute, save_ends: wis}}]}
              else:
                - save: {ability: con, dc: 20, half: true, damage: [{dice: 8d10, type: thunder}], fail: [{condition: prone}]}
    arcane-prowl:
      name: Arcane Prowl
      time: legendary
      move: {teleport: true, feet: 30}
      strike: [claw]
    weight-of-years:
      name: Weight of Years
      time: legendary
      once_per_round: true
      range: 120
      target: {count: 1, seen: true}
      do:
        - save:
            ability: con
            dc: 16
            fail: [{exhaust: 1}]

sphinx-of-wonder:
  name: Sphinx of Wonder
  size: tiny
  type: celestial
  ac: 13
  hp: 24
  hit_dice: 7d4+7
  initiative: 3
  speed: 20
  fly: 40
  abilities: [6, 17, 13, 15, 12, 11]
  skills: {arcana: 4, religion: 4, stealth: 5}
  resistances: [necrotic, psychic, radiant]
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [magic-resistance]
  attacks:
    - {id: rend, bonus: 5, reach: 5, damage: [{dice: 1d4+3, type: slashing}, {dice: 2d6, type: radiant}]}
  actions:
    burst-of-ingenuity:
      name: Burst of Ingenuity
      time: reaction
      uses: 2
      triggers: [{on: test_fails, when: {within: 30, not: {enemy: true}}, helps: {not: {failed_by: 3}}}]
      do: [{add_to_roll: {dice: "2"}}]

unicorn:
  name: Unicorn
  size: large
  type: celestial
  ac: 12
  hp: 97
  hit_dice: 13d10+26
  initiative: 8
  speed: 50
  abilities: [18, 14, 15, 11, 17, 16]
  immunities: [poison]
  condition_immunities: [charmed, paralyzed, poisoned]
  senses: {darkvision: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  legendary_actions: 3
  legendary_resistance: 3
  features: [magic-resistance]
  spellcasting:
    ability: cha
    dc: 14
    omits: [v, s, m]
    spells:
      - {spell: detect-evil-and-good}
      - {spell: druidcraft}
      - {spell: calm-emotions, uses: 1}
      - {spell: dispel-evil-and-good, uses: 1}
      - {spell: entangle, uses: 1}
      - {spell: pass-without-trace, uses: 1}
      - {spell: word-of-recall, uses: 1}
  multiattack: [[hooves], [radiant-horn]]
  attacks:
    - {id: hooves, bonus: 7, reach: 5, damage: [{dice: 2d6+4, type: bludgeoning}]}
    - {id: radiant-horn, bonus: 7, reach: 5, damage: [{dice: 1d10+4, type: radiant}]}
  actions:
    unicorns-blessing:
      name: Unicorn's Blessing
      time: bonus-action
      uses: 3
      target: {only: {within: 5, not: {is_self: true}}}
      casts: [{spell: cure-wounds}, {spell: lesser-restoration}]
    charging-horn:
      name: Charging Horn
      time: legendary
      move: {half: true, no_provoke: true}
      strike: [radiant-horn]
    shimmering-shield:
      name: Shimmering Shield
      time: legendary
      once_per_round: true
      range: 60
      target: {count: 1, or_self: true, seen: true}
      do: [{temp_hp: {dice: 3d6}}, {apply: {ac: 2, lasts: end of source's next turn}}]
