adult-black-dragon:
  name: Adult Black Dragon
  size: huge
  type: dragon
  tags: [chromatic]
  ac: 19
  hp: 195
  hit_dice: 17d12+85
  initiative: 12
  speed: 40
  fly: 80
  swim: 40
  abilities: [23, 14, 21, 14, 13, 19]
  saves: {dex: 7, wis: 6}
  skills: {perception: 11, stealth: 7}
  immunities: [acid]
  senses: {blindsight: 60, darkvision: 120}
  cr: "14"
  proficiency: 5
  xp: 11500
  lair_xp: 13000
  legendary_actions: 3
  legendary_resistance: 3
  narrative: [Amphibious]
  spellcasting:
    ability: cha
    dc: 17
    attack: 9
    spells:
      - {spell: acid-arrow, level: 3}
      - {spell: detect-magic}
      - {spell: fear}
      - {spell: speak-with-dead, uses: 1}
      - {spell: vitriolic-sphere, uses: 1}
  multiattack: [[rend], [rend], [rend, "cast:acid-arrow"]]
  attacks:
    - {id: rend, bonus: 11, reach: 10, damage: [{dice: 2d6+6, type: slashing}, {dice: 1d8, type: acid}]}
  actions:
    acid-breath:
      name: Acid Breath
      recharge: 5
      target: {shape: line, size: 60, breadth: 5}
      do: [{save: {ability: dex, dc: 18, half: true, damage: [{dice: 12d8, type: acid}]}}]
    frightful-presence:
      name: Frightful Presence
      time: legendary
      once_per_round: true
      casts: [{spell: fear}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    cloud-of-insects:
      name: Cloud of Insects
      time: legendary
      once_per_round: true
      range: 120
      target: {count: 1, seen: true}
      do:
        - save:
            ability: dex
            dc: 17
            damage: [{dice: 4d10, type: poison}]
            fail:
              - apply:
                  lasts: end of target's next turn
                  rolls: [{to: [save], disadvantage: true, when: {reason: concentration}}]

adult-blue-dragon:
  name: Adult Blue Dragon
  size: huge
  type: dragon
  tags: [chromatic]
  ac: 19
  hp: 212
  hit_dice: 17d12+102
  initiative: 10
  speed: 40
  fly: 80
  burrow: 30
  abilities: [25, 10, 23, 16, 15, 20]
  saves: {dex: 5, wis: 7}
  skills: {perception: 12, stealth: 5}
  immunities: [lightning]
  senses: {blindsight: 60, darkvision: 120}
  cr: "16"
  proficiency: 5
  xp: 15000
  lair_xp: 18000
  legendary_actions: 3
  legendary_resistance: 3
  spellcasting:
    ability: cha
    dc: 18
    spells:
      - {spell: detect-magic}
      - {spell: invisibility}
      - {spell: mage-hand}
      - {spell: shatter}
      - {spell: scrying, uses: 1}
      - {spell: sending, uses: 1}
  multiattack: [[rend], [rend], [rend, "cast:shatter"]]
  attacks:
    - {id: rend, bonus: 12, reach: 10, damage: [{dice: 2d8+7, type: slashing}, {dice: 1d10, type: lightning}]}
  actions:
    lightning-breath:
      name: Lightning Breath
      recharge: 5
      target: {shape: line, size: 90, breadth: 5}
      do: [{save: {ability: dex, dc: 19, half: true, damage: [{dice: 11d10, type: lightning}]}}]
    sonic-boom:
      name: Sonic Boom
      time: legendary
      once_per_round: true
      casts: [{spell: shatter}]
    tail-swipe:
      name: Tail Swipe
      time: legendary
      strike: [rend]
    cloaked-flight:
      name: Cloaked Flight
      time: legendary
      once_per_round: true
      casts: [{spell: invisibility, self: true}]
      move: {half: true, after: true}

adult-green-dragon:
  name: Adult Green Dragon
  size: huge
  type: dragon
  tags: [chromatic]
  ac: 19
  hp: 207
  hit_dice: 18d12+90
  initiative: 11
  speed: 40
  fly: 80
  swim: 40
  abilities: [23, 12, 21, 18, 15, 18]
  saves: {dex: 6, wis: 7}
  skills: {deception: 9, perception: 12, persuasion: 9, stealth: 6}
  immunities: [poison]
  condition_immunities: [poisoned]
  senses: {blindsight: 60, darkvision: 120}
  cr: "15"
  proficiency: 5
  xp: 13000
  lair_xp: 15000
  legendary_actions: 3
  legendary_resistance: 3
  narrative: [Amphibious]
  spellcasting:
    ability: cha
    dc: 17
    spells:
      - {spell: detect-magic}
      - {spell: mind-spike, level: 3}
      - {spell: geas, uses: 1}
  multiattack: [[rend], [rend], [rend, "cast:mind-spike"]]
  attacks:
    - {id: rend, bonus: 11, reach: 10, damage: [{dice: 2d8+6, type: slashing}, {dice: 2d6, type: poison}]}
  actions:
    poison-breath:
      name: Poison Breath
      recharge: 5
      target: {shape: cone, size: 60}
      do: [{save: {ability: con, dc: 18, half: true, damage: [{dice: 16d6, type: poison}]}}]
    mind-invasion:
      name: Mind Invasion
      time: legendary
      casts: [{spell: mind-spike, level: 3}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    noxious-miasma:
      name: Noxious Miasma
      time: legendary
      once_per_round: true
      range: 90
      target: {shape: sphere, size: 20, seen: true}
      do:
        - save:
            ability: con
            dc: 17
            damage: [{dice: 2d6, type: poison}]
            fail: [{apply: {ac: -2, lasts: end of target's next turn}}]

adult-red-dragon:
  name: Adult Red Dragon
  size: huge
  type: dragon
  tags: [chromatic]
  ac: 19
  hp: 256
  hit_dice: 19d12+133
  initiative: 12
  speed: 40
  fly: 80
  climb: 40
  abilities: [27, 10, 25, 16, 13, 23]
  saves: {dex: 6, wis: 7}
  skills: {perception: 13, stealth: 6}
  immunities: [fire]
  senses: {blindsight: 60, darkvision: 120}
  cr: "17"
  proficiency: 6
  xp: 18000
  lair_xp: 20000
  legendary_actions: 3
  legendary_resistance: 3
  spellcasting:
    ability: cha
    dc: 20
    attack: 12
    spells:
      - {spell: command, level: 2}
      - {spell: detect-magic}
      - {spell: scorching-ray}
      - {spell: fireball, uses: 1}
  multiattack: [[rend], [rend], [rend, "cast:scorching-ray"]]
  attacks:
    - {id: rend, bonus: 14, reach: 10, damage: [{dice: 1d10+8, type: slashing}, {dice: 2d4, type: fire}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: cone, size: 60}
      do: [{save: {ability: dex, dc: 21, half: true, damage: [{dice: 17d6, type: fire}]}}]
    commanding-presence:
      name: Commanding Presence
      time: legendary
      once_per_round: true
      casts: [{spell: command, level: 2}]
    fiery-rays:
      name: Fiery Rays
      time: legendary
      once_per_round: true
      casts: [{spell: scorching-ray}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]

adult-white-dragon:
  name: Adult White Dragon
  size: huge
  type: dragon
  tags: [chromatic]
  ac: 18
  hp: 200
  hit_dice: 16d12+96
  initiative: 10
  speed: 40
  fly: 80
  swim: 40
  burrow: 30
  abilities: [22, 10, 22, 8, 12, 12]
  saves: {dex: 5, wis: 6}
  skills: {perception: 11, stealth: 5}
  immunities: [cold]
  senses: {blindsight: 60, darkvision: 120}
  cr: "13"
  proficiency: 5
  xp: 10000
  lair_xp: 11500
  legendary_actions: 3
  legendary_resistance: 3
  narrative: [Ice Walk]
  multiattack: [[rend], [rend], [rend]]
  attacks:
    - {id: rend, bonus: 11, reach: 10, damage: [{dice: 2d6+6, type: slashing}, {dice: 1d8, type: cold}]}
  actions:
    cold-breath:
      name: Cold Breath
      recharge: 5
      target: {shape: cone, size: 60}
      do: [{save: {ability: con, dc: 19, half: true, damage: [{dice: 12d8, type: cold}]}}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    freezing-burst:
      name: Freezing Burst
      time: legendary
      once_per_round: true
      range: 120
      target: {shape: sphere, size: 30, seen: true}
      do:
        - save:
            ability: con
            dc: 14
            damage: [{dice: 2d6, type: cold}]
            fail: [{apply: {forbids: [movement], lasts: end of target's next turn}}]
    frightful-presence:
      name: Frightful Presence
      time: legendary
      once_per_round: true
      casts: [{spell: fear, dc: 14}]

ancient-black-dragon:
  name: Ancient Black Dragon
  size: gargantuan
  type: dragon
  tags: [chromatic]
  ac: 22
  hp: 367
  hit_dice: 21d20+147
  initiative: 16
  speed: 40
  fly: 80
  swim: 40
  abilities: [27, 14, 25, 16, 15, 22]
  saves: {dex: 9, wis: 9}
  skills: {perception: 16, stealth: 9}
  immunities: [acid]
  senses: {blindsight: 60, darkvision: 120}
  cr: "21"
  proficiency: 7
  xp: 33000
  lair_xp: 41000
  legendary_actions: 3
  legendary_resistance: 4
  narrative: [Amphibious]
  spellcasting:
    ability: cha
    dc: 21
    attack: 13
    spells:
      - {spell: acid-arrow, level: 4}
      - {spell: detect-magic}
      - {spell: fear}
      - {spell: create-undead, uses: 1}
      - {spell: speak-with-dead, uses: 1}
      - {spell: vitriolic-sphere, level: 5, uses: 1}
  multiattack: [[rend], [rend], [rend, "cast:acid-arrow"]]
  attacks:
    - {id: rend, bonus: 15, reach: 15, damage: [{dice: 2d8+8, type: slashing}, {dice: 2d8, type: acid}]}
  actions:
    acid-breath:
      name: Acid Breath
      recharge: 5
      target: {shape: line, size: 90, breadth: 10}
      do: [{save: {ability: dex, dc: 22, half: true, damage: [{dice: 15d8, type: acid}]}}]
    frightful-presence:
      name: Frightful Presence
      time: legendary
      once_per_round: true
      casts: [{spell: fear}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    cloud-of-insects:
      name: Cloud of Insects
      time: legendary
      once_per_round: true
      range: 120
      target: {count: 1, seen: true}
      do:
        - save:
            ability: dex
            dc: 21
            damage: [{dice: 6d10, type: poison}]
            fail:
              - apply:
                  lasts: end of target's next turn
                  rolls: [{to: [save], disadvantage: true, when: {reason: concentration}}]

ancient-blue-dragon:
  name: Ancient Blue Dragon
  size: gargantuan
  type: dragon
  tags: [chromatic]
  ac: 22
  hp: 481
  hit_dice: 26d20+208
  initiative: 14
  speed: 40
  fly: 80
  burrow: 40
  abilities: [29, 10, 27, 18, 17, 25]
  saves: {dex: 7, wis: 10}
  skills: {perception: 17, stealth: 7}
  immunities: [lightning]
  senses: {blindsight: 60, darkvision: 120}
  cr: "23"
  proficiency: 7
  xp: 50000
  lair_xp: 62000
  legendary_actions: 3
  legendary_resistance: 4
  spellcasting:
    ability: cha
    dc: 22
    spells:
      - {spell: detect-magic}
      - {spell: invisibility}
      - {spell: mage-hand}
      - {spell: shatter, level: 3}
      - {spell: scrying, uses: 1}
      - {spell: sending, uses: 1}
  multiattack: [[rend], [rend], [rend, "cast:shatter"]]
  attacks:
    - {id: rend, bonus: 16, reach: 15, damage: [{dice: 2d8+9, type: slashing}, {dice: 2d10, type: lightning}]}
  actions:
    lightning-breath:
      name: Lightning Breath
      recharge: 5
      target: {shape: line, size: 120, breadth: 10}
      do: [{save: {ability: dex, dc: 23, half: true, damage: [{dice: 16d10, type: lightning}]}}]
    sonic-boom:
      name: Sonic Boom
      time: legendary
      once_per_round: true
      casts: [{spell: shatter, level: 3}]
    tail-swipe:
      name: Tail Swipe
      time: legendary
      strike: [rend]
    cloaked-flight:
      name: Cloaked Flight
      time: legendary
      once_per_round: true
      casts: [{spell: invisibility, self: true}]
      move: {half: true, after: true}

ancient-green-dragon:
  name: Ancient Green Dragon
  size: gargantuan
  type: dragon
  tags: [chromatic]
  ac: 21
  hp: 402
  hit_dice: 23d20+161
  initiative: 15
  speed: 40
  fly: 80
  swim: 40
  abilities: [27, 12, 25, 20, 17, 22]
  saves: {dex: 8, wis: 10}
  skills: {deception: 13, perception: 17, persuasion: 13, stealth: 8}
  immunities: [poison]
  condition_immunities: [poisoned]
  senses: {blindsight: 60, darkvision: 120}
  cr: "22"
  proficiency: 7
  xp: 41000
  lair_xp: 50000
  legendary_actions: 3
  legendary_resistance: 4
  narrative: [Amphibious]
  spellcasting:
    ability: cha
    dc: 21
    spells:
      - {spell: detect-magic}
      - {spell: mind-spike, level: 5}
      - {spell: geas, uses: 1}
      - {spell: modify-memory, uses: 1}
  multiattack: [[rend], [rend], [rend, "cast:mind-spike"]]
  attacks:
    - {id: rend, bonus: 15, reach: 15, damage: [{dice: 2d8+8, type: slashing}, {dice: 3d6, type: poison}]}
  actions:
    poison-breath:
      name: Poison Breath
      recharge: 5
      target: {shape: cone, size: 90}
      do: [{save: {ability: con, dc: 22, half: true, damage: [{dice: 22d6, type: poison}]}}]
    mind-invasion:
      name: Mind Invasion
      time: legendary
      casts: [{spell: mind-spike, level: 5}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    noxious-miasma:
      name: Noxious Miasma
      time: legendary
      once_per_round: true
      range: 90
      target: {shape: sphere, size: 30, seen: true}
      do:
        - save:
            ability: con
            dc: 21
            damage: [{dice: 5d6, type: poison}]
            fail: [{apply: {ac: -2, lasts: end of target's next turn}}]

ancient-red-dragon:
  name: Ancient Red Dragon
  size: gargantuan
  type: dragon
  tags: [chromatic]
  ac: 22
  hp: 507
  hit_dice: 26d20+234
  initiative: 14
  speed: 40
  fly: 80
  climb: 40
  abilities: [30, 10, 29, 18, 15, 27]
  saves: {dex: 7, wis: 9}
  skills: {perception: 16, stealth: 7}
  immunities: [fire]
  senses: {blindsight: 60, darkvision: 120}
  cr: "24"
  proficiency: 7
  xp: 62000
  lair_xp: 75000
  legendary_actions: 3
  legendary_resistance: 4
  spellcasting:
    ability: cha
    dc: 23
    attack: 15
    spells:
      - {spell: command, level: 2}
      - {spell: detect-magic}
      - {spell: scorching-ray, level: 3}
      - {spell: fireball, level: 6, uses: 1}
      - {spell: scrying, uses: 1}
  multiattack: [[rend], [rend], [rend, "cast:scorching-ray"]]
  attacks:
    - {id: rend, bonus: 17, reach: 15, damage: [{dice: 2d8+10, type: slashing}, {dice: 3d6, type: fire}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: cone, size: 90}
      do: [{save: {ability: dex, dc: 24, half: true, damage: [{dice: 26d6, type: fire}]}}]
    commanding-presence:
      name: Commanding Presence
      time: legendary
      once_per_round: true
      casts: [{spell: command, level: 2}]
    fiery-rays:
      name: Fiery Rays
      time: legendary
      once_per_round: true
      casts: [{spell: scorching-ray, level: 3}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]

ancient-white-dragon:
  name: Ancient White Dragon
  size: gargantuan
  type: dragon
  tags: [chromatic]
  ac: 20
  hp: 333
  hit_dice: 18d20+144
  initiative: 12
  speed: 40
  fly: 80
  swim: 40
  burrow: 40
  abilities: [26, 10, 26, 10, 13, 18]
  saves: {dex: 6, wis: 7}
  skills: {perception: 13, stealth: 6}
  immunities: [cold]
  senses: {blindsight: 60, darkvision: 120}
  cr: "20"
  proficiency: 6
  xp: 25000
  lair_xp: 33000
  legendary_actions: 3
  legendary_resistance: 4
  narrative: [Ice Walk]
  multiattack: [[rend], [rend], [rend]]
  attacks:
    - {id: rend, bonus: 14, reach: 15, damage: [{dice: 2d8+8, type: slashing}, {dice: 2d6, type: cold}]}
  actions:
    cold-breath:
      name: Cold Breath
      recharge: 5
      target: {shape: cone, size: 90}
      do: [{save: {ability: con, dc: 22, half: true, damage: [{dice: 14d8, type: cold}]}}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    freezing-burst:
      name: Freezing Burst
      time: legendary
      once_per_round: true
      range: 120
      target: {shape: sphere, size: 30, seen: true}
      do:
        - save:
            ability: con
            dc: 20
            damage: [{dice: 4d6, type: cold}]
            fail: [{apply: {forbids: [movement], lasts: end of target's next turn}}]
    frightful-presence:
      name: Frightful Presence
      time: legendary
      once_per_round: true
      casts: [{spell: fear, dc: 18}]

black-dragon-wyrmling:
  name: Black Dragon Wyrmling
  size: medium
  type: dragon
  tags: [chromatic]
  ac: 17
  hp: 33
  hit_dice: 6d8+6
  initiative: 4
  speed: 30
  fly: 60
  swim: 30
  abilities: [15, 14, 13, 10, 11, 13]
  saves: {dex: 4, wis: 2}
  skills: {perception: 4, stealth: 4}
  immunities: [acid]
  senses: {blindsight: 10, darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  narrative: [Amphibious]
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: slashing}, {dice: 1d4, type: acid}]}
  actions:
    acid-breath:
      name: Acid Breath
      recharge: 5
      target: {shape: line, size: 15, breadth: 5}
      do: [{save: {ability: dex, dc: 11, half: true, damage: [{dice: 5d8, type: acid}]}}]

blue-dragon-wyrmling:
  name: Blue Dragon Wyrmling
  size: medium
  type: dragon
  tags: [chromatic]
  ac: 17
  hp: 65
  hit_dice: 10d8+20
  initiative: 2
  speed: 30
  fly: 60
  burrow: 15
  abilities: [17, 10, 15, 12, 11, 15]
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: [lightning]
  senses: {blindsight: 10, darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 5, reach: 5, damage: [{dice: 1d10+3, type: slashing}, {dice: 1d6, type: lightning}]}
  actions:
    lightning-breath:
      name: Lightning Breath
      recharge: 5
      target: {shape: line, size: 30, breadth: 5}
      do: [{save: {ability: dex, dc: 12, half: true, damage: [{dice: 6d6, type: lightning}]}}]

green-dragon-wyrmling:
  name: Green Dragon Wyrmling
  size: medium
  type: dragon
  tags: [chromatic]
  ac: 17
  hp: 38
  hit_dice: 7d8+7
  initiative: 3
  speed: 30
  fly: 60
  swim: 30
  abilities: [15, 12, 13, 14, 11, 13]
  saves: {dex: 3, wis: 2}
  skills: {perception: 4, stealth: 3}
  immunities: [poison]
  condition_immunities: [poisoned]
  senses: {blindsight: 10, darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  narrative: [Amphibious]
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 4, reach: 5, damage: [{dice: 1d10+2, type: slashing}, {dice: 1d6, type: poison}]}
  actions:
    poison-breath:
      name: Poison Breath
      recharge: 5
      target: {shape: cone, size: 15}
      do: [{save: {ability: con, dc: 11, half: true, damage: [{dice: 6d6, type: poison}]}}]

red-dragon-wyrmling:
  name: Red Dragon Wyrmling
  size: medium
  type: dragon
  tags: [chromatic]
  ac: 17
  hp: 75
  hit_dice: 10d8+30
  initiative: 2
  speed: 30
  fly: 60
  climb: 30
  abilities: [19, 10, 17, 12, 11, 15]
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: [fire]
  senses: {blindsight: 10, darkvision: 60}
  cr: "4"
  proficiency: 2
  xp: 1100
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 6, reach: 5, damage: [{dice: 1d10+4, type: slashing}, {dice: 1d6, type: fire}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: cone, size: 15}
      do: [{save: {ability: dex, dc: 13, half: true, damage: [{dice: 7d6, type: fire}]}}]

white-dragon-wyrmling:
  name: White Dragon Wyrmling
  size: medium
  type: dragon
  tags: [chromatic]
  ac: 16
  hp: 32
  hit_dice: 5d8+10
  initiative: 2
  speed: 30
  fly: 60
  swim: 30
  burrow: 15
  abilities: [14, 10, 14, 5, 10, 11]
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: [cold]
  senses: {blindsight: 10, darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  narrative: [Ice Walk]
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 4, reach: 5, damage: [{dice: 1d8+2, type: slashing}, {dice: 1d4, type: cold}]}
  actions:
    cold-breath:
      name: Cold Breath
      recharge: 5
      target: {shape: cone, size: 15}
      do: [{save: {ability: con, dc: 12, half: true, damage: [{dice: 5d8, type: cold}]}}]

young-black-dragon:
  name: Young Black Dragon
  size: large
  type: dragon
  tags: [chromatic]
  ac: 18
  hp: 127
  hit_dice: 15d10+45
  initiative: 5
  speed: 40
  fly: 80
  swim: 40
  abilities: [19, 14, 17, 12, 11, 15]
  saves: {dex: 5, wis: 3}
  skills: {perception: 6, stealth: 5}
  immunities: [acid]
  senses: {blindsight: 30, darkvision: 120}
  cr: "7"
  proficiency: 3
  xp: 2900
  narrative: [Amphibious]
  multiattack: [[rend], [rend], [rend]]
  attacks:
    - {id: rend, bonus: 7, reach: 10, damage: [{dice: 2d4+4, type: slashing}, {dice: 1d6, type: acid}]}
  actions:
    acid-breath:
      name: Acid Breath
      recharge: 5
      target: {shape: line, size: 30, breadth: 5}
      do: [{save: {ability: dex, dc: 14, half: true, damage: [{dice: 14d6, type: acid}]}}]

young-blue-dragon:
  name: Young Blue Dragon
  size: large
  type: dragon
  tags: [chromatic]
  ac: 18
  hp: 152
  hit_dice: 16d10+64
  initiative: 4
  speed: 40
  fly: 80
  burrow: 20
  abilities: [21, 10, 19, 14, 13, 17]
  saves: {dex: 4, wis: 5}
  skills: {perception: 9, stealth: 4}
  immunities: [lightning]
  senses: {blindsight: 30, darkvision: 120}
  cr: "9"
  proficiency: 4
  xp: 5000
  multiattack: [[rend], [rend], [rend]]
  attacks:
    - {id: rend, bonus: 9, reach: 10, damage: [{dice: 2d6+5, type: slashing}, {dice: 1d10, type: lightning}]}
  actions:
    lightning-breath:
      name: Lightning Breath
      recharge: 5
      target: {shape: line, size: 60, breadth: 5}
      do: [{save: {ability: dex, dc: 16, half: true, damage: [{dice: 10d10, type: lightning}]}}]

young-green-dragon:
  name: Young Green Dragon
  size: large
  type: dragon
  tags: [chromatic]
  ac: 18
  hp: 136
  hit_dice: 16d10+48
  initiative: 4
  speed: 40
  fly: 80
  swim: 40
  abilities: [19, 12, 17, 16, 13, 15]
  saves: {dex: 4, wis: 4}
  skills: {deception: 5, perception: 7, stealth: 4}
  immunities: [poison]
  condition_immunities: [poisoned]
  senses: {blindsight: 30, darkvision: 120}
  cr: "8"
  proficiency: 3
  xp: 3900
  narrative: [Amphibious]
  multiattack: [[rend], [rend], [rend]]
  attacks:
    - {id: rend, bonus: 7, reach: 10, damage: [{dice: 2d6+4, type: slashing}, {dice: 2d6, type: poison}]}
  actions:
    poison-breath:
      name: Poison Breath
      recharge: 5
      target: {shape: cone, size: 30}
      do: [{save: {ability: con, dc: 14, half: true, damage: [{dice: 12d6, type: poison}]}}]

young-red-dragon:
  name: Young Red Dragon
  size: large
  type: dragon
  tags: [chromatic]
  ac: 18
  hp: 178
  hit_dice: 17d10+85
  initiative: 4
  speed: 40
  fly: 80
  climb: 40
  abilities: [23, 10, 21, 14, 11, 19]
  saves: {dex: 4, wis: 4}
  skills: {perception: 8, stealth: 4}
  immunities: [fire]
  senses: {blindsight: 30, darkvision: 120}
  cr: "10"
  proficiency: 4
  xp: 5900
  multiattack: [[rend], [rend], [rend]]
  attacks:
    - {id: rend, bonus: 10, reach: 10, damage: [{dice: 2d6+6, type: slashing}, {dice: 1d6, type: fire}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: cone, size: 30}
      do: [{save: {ability: dex, dc: 17, half: true, damage: [{dice: 16d6, type: fire}]}}]

young-white-dragon:
  name: Young White Dragon
  size: large
  type: dragon
  tags: [chromatic]
  ac: 17
  hp: 123
  hit_dice: 13d10+52
  initiative: 3
  speed: 40
  fly: 80
  swim: 40
  burrow: 20
  abilities: [18, 10, 18, 6, 11, 12]
  saves: {dex: 3, wis: 3}
  skills: {perception: 6, stealth: 3}
  immunities: [cold]
  senses: {blindsight: 30, darkvision: 120}
  cr: "6"
  proficiency: 3
  xp: 2300
  narrative: [Ice Walk]
  multiattack: [[rend], [rend], [rend]]
  attacks:
    - {id: rend, bonus: 7, reach: 10, damage: [{dice: 2d4+4, type: slashing}, {dice: 1d4, type: cold}]}
  actions:
    cold-breath:
      name: Cold Breath
      recharge: 5
      target: {shape: cone, size: 30}
      do: [{save: {ability: con, dc: 15, half: true, damage: [{dice: 9d8, type: cold}]}}]
