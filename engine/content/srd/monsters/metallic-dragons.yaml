adult-brass-dragon:
  name: Adult Brass Dragon
  size: huge
  type: dragon
  tags: [metallic]
  ac: 18
  hp: 172
  hit_dice: 15d12+75
  initiative: 10
  speed: 40
  fly: 80
  burrow: 30
  abilities: [23, 10, 21, 14, 13, 17]
  saves: {dex: 5, wis: 6}
  skills: {history: 7, perception: 11, persuasion: 8, stealth: 5}
  immunities: [fire]
  senses: {blindsight: 60, darkvision: 120}
  cr: "13"
  proficiency: 5
  xp: 10000
  lair_xp: 11500
  legendary_actions: 3
  legendary_resistance: 3
  features: [innate-shapechange]
  spellcasting:
    ability: cha
    dc: 16
    spells:
      - {spell: detect-magic}
      - {spell: minor-illusion}
      - {spell: scorching-ray}
      - {spell: speak-with-animals}
      - {spell: detect-thoughts, uses: 1}
      - {spell: control-weather, uses: 1}
  multiattack: [[rend], [rend], [rend, sleep-breath, "cast:scorching-ray"]]
  attacks:
    - {id: rend, bonus: 11, reach: 10, damage: [{dice: 2d10+6, type: slashing}, {dice: 1d8, type: fire}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: line, size: 60, breadth: 5}
      do: [{save: {ability: dex, dc: 18, half: true, damage: [{dice: 10d8, type: fire}]}}]
    sleep-breath:
      name: Sleep Breath
      target: {shape: cone, size: 60}
      do:
        - save:
            ability: con
            dc: 18
            fail:
              - apply:
                  conditions: [incapacitated]
                  on:
                    turn_end:
                      - save:
                          ability: con
                          pass: [{end: true}]
                          fail: [{become: {conditions: [unconscious], lasts: 10 minutes, ends_if: [damaged], rescue: {}}}]
    blazing-light:
      name: Blazing Light
      time: legendary
      casts: [{spell: scorching-ray}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    scorching-sands:
      name: Scorching Sands
      time: legendary
      once_per_round: true
      range: 120
      target: {count: 1, seen: true}
      do:
        - save:
            ability: dex
            dc: 16
            damage: [{dice: 6d8, type: fire}]
            fail: [{apply: {halve_speed: true, lasts: end of target's next turn}}]

adult-bronze-dragon:
  name: Adult Bronze Dragon
  size: huge
  type: dragon
  tags: [metallic]
  ac: 18
  hp: 212
  hit_dice: 17d12+102
  initiative: 10
  speed: 40
  fly: 80
  swim: 40
  abilities: [25, 10, 23, 16, 15, 20]
  saves: {dex: 5, wis: 7}
  skills: {insight: 7, perception: 12, stealth: 5}
  immunities: [lightning]
  senses: {blindsight: 60, darkvision: 120}
  cr: "15"
  proficiency: 5
  xp: 13000
  lair_xp: 15000
  legendary_actions: 3
  legendary_resistance: 3
  narrative: [Amphibious]
  features: [innate-shapechange]
  spellcasting:
    ability: cha
    dc: 17
    attack: 10
    spells:
      - {spell: detect-magic}
      - {spell: guiding-bolt, level: 2}
      - {spell: speak-with-animals}
      - {spell: thaumaturgy}
      - {spell: detect-thoughts, uses: 1}
      - {spell: water-breathing, uses: 1}
  multiattack: [[rend], [rend], [rend, repulsion-breath, "cast:guiding-bolt"]]
  attacks:
    - {id: rend, bonus: 12, reach: 10, damage: [{dice: 2d8+7, type: slashing}, {dice: 1d10, type: lightning}]}
  actions:
    lightning-breath:
      name: Lightning Breath
      recharge: 5
      target: {shape: line, size: 90, breadth: 5}
      do: [{save: {ability: dex, dc: 19, half: true, damage: [{dice: 10d10, type: lightning}]}}]
    repulsion-breath:
      name: Repulsion Breath
      target: {shape: cone, size: 30}
      do:
        - save:
            ability: str
            dc: 19
            fail: [{push: 60}, {condition: prone}]
    guiding-light:
      name: Guiding Light
      time: legendary
      casts: [{spell: guiding-bolt, level: 2}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    thunderclap:
      name: Thunderclap
      time: legendary
      range: 90
      target: {shape: sphere, size: 20, seen: true}
      do:
        - save:
            ability: con
            dc: 17
            damage: [{dice: 3d6, type: thunder}]
            fail: [{apply: {conditions: [deafened], lasts: end of target's next turn}}]

adult-copper-dragon:
  name: Adult Copper Dragon
  size: huge
  type: dragon
  tags: [metallic]
  ac: 18
  hp: 184
  hit_dice: 16d12+80
  initiative: 11
  speed: 40
  fly: 80
  climb: 40
  abilities: [23, 12, 21, 18, 15, 18]
  saves: {dex: 6, wis: 7}
  skills: {deception: 9, perception: 12, stealth: 6}
  immunities: [acid]
  senses: {blindsight: 60, darkvision: 120}
  cr: "14"
  proficiency: 5
  xp: 11500
  lair_xp: 13000
  legendary_actions: 3
  legendary_resistance: 3
  features: [innate-shapechange]
  spellcasting:
    ability: cha
    dc: 17
    spells:
      - {spell: detect-magic}
      - {spell: mind-spike, level: 4}
      - {spell: minor-illusion}
      - {spell: greater-restoration, uses: 1}
      - {spell: major-image, uses: 1}
  multiattack: [[rend], [rend], [rend, slowing-breath, "cast:mind-spike"]]
  attacks:
    - {id: rend, bonus: 11, reach: 10, damage: [{dice: 2d10+6, type: slashing}, {dice: 1d8, type: acid}]}
  actions:
    acid-breath:
      name: Acid Breath
      recharge: 5
      target: {shape: line, size: 60, breadth: 5}
      do: [{save: {ability: dex, dc: 18, half: true, damage: [{dice: 12d8, type: acid}]}}]
    slowing-breath:
      name: Slowing Breath
      target: {shape: cone, size: 60}
      do:
        - save:
            ability: con
            dc: 18
            fail: [{apply: {halve_speed: true, forbids: [reactions, action-and-bonus-action], lasts: end of target's next turn}}]
    mind-jolt:
      name: Mind Jolt
      time: legendary
      once_per_round: true
      casts: [{spell: mind-spike, level: 4}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    giggling-magic:
      name: Giggling Magic
      time: legendary
      once_per_round: true
      magical: true
      range: 90
      target: {count: 1, seen: true}
      do:
        - save:
            ability: cha
            dc: 17
            damage: [{dice: 7d6, type: psychic}]
            fail: [{apply: {rolls: [{to: [attack, check], add: -1d6}], lasts: end of target's next turn}}]

adult-gold-dragon:
  name: Adult Gold Dragon
  size: huge
  type: dragon
  tags: [metallic]
  ac: 19
  hp: 243
  hit_dice: 18d12+126
  initiative: 14
  speed: 40
  fly: 80
  swim: 40
  abilities: [27, 14, 25, 16, 15, 24]
  saves: {dex: 8, wis: 8}
  skills: {insight: 8, perception: 14, persuasion: 13, stealth: 8}
  immunities: [fire]
  senses: {blindsight: 60, darkvision: 120}
  cr: "17"
  proficiency: 6
  xp: 18000
  lair_xp: 20000
  legendary_actions: 3
  legendary_resistance: 3
  narrative: [Amphibious]
  features: [innate-shapechange]
  spellcasting:
    ability: cha
    dc: 21
    attack: 13
    spells:
      - {spell: detect-magic}
      - {spell: guiding-bolt, level: 2}
      - {spell: flame-strike, uses: 1}
      - {spell: zone-of-truth, uses: 1}
  multiattack: [[rend], [rend], [rend, "cast:guiding-bolt", weakening-breath]]
  attacks:
    - {id: rend, bonus: 14, reach: 10, damage: [{dice: 2d8+8, type: slashing}, {dice: 1d8, type: fire}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: cone, size: 60}
      do: [{save: {ability: dex, dc: 21, half: true, damage: [{dice: 12d10, type: fire}]}}]
    weakening-breath:
      name: Weakening Breath
      target: {shape: cone, size: 60, only: {not: {has_own: [adult-gold-dragon-weakening-breath]}}}
      do:
        - save:
            ability: str
            dc: 21
            fail:
              - apply:
                  lasts: 1 minute
                  save_ends: str
                  less_damage: 1d6
                  rolls: [{to: [attack, save, check], disadvantage: true, when: {ability: [str]}}]
    guiding-light:
      name: Guiding Light
      time: legendary
      casts: [{spell: guiding-bolt, level: 2}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    banish:
      name: Banish
      time: legendary
      once_per_round: true
      range: 120
      target: {count: 1, seen: true}
      do:
        - save:
            ability: cha
            dc: 21
            damage: [{dice: 3d6, type: force}]
            fail:
              # The dragon's choice of where the target comes back is the space that it left, or the nearest that is free.
              - apply: {away: true, conditions: [incapacitated], forbids: [movement], lasts: start of source's next turn}

adult-silver-dragon:
  name: Adult Silver Dragon
  size: huge
  type: dragon
  tags: [metallic]
  ac: 19
  hp: 216
  hit_dice: 16d12+112
  initiative: 10
  speed: 40
  fly: 80
  abilities: [27, 10, 25, 16, 13, 22]
  saves: {dex: 5, wis: 6}
  skills: {history: 8, perception: 11, stealth: 5}
  immunities: [cold]
  senses: {blindsight: 60, darkvision: 120}
  cr: "16"
  proficiency: 5
  xp: 15000
  lair_xp: 18000
  legendary_actions: 3
  legendary_resistance: 3
  features: [innate-shapechange]
  spellcasting:
    ability: cha
    dc: 19
    attack: 11
    spells:
      - {spell: detect-magic}
      - {spell: hold-monster}
      - {spell: ice-knife}
      - {spell: ice-storm, level: 5, uses: 1}
      - {spell: zone-of-truth, uses: 1}
  multiattack: [[rend], [rend], [rend, paralyzing-breath, "cast:ice-knife"]]
  attacks:
    - {id: rend, bonus: 13, reach: 10, damage: [{dice: 2d8+8, type: slashing}, {dice: 1d8, type: cold}]}
  actions:
    cold-breath:
      name: Cold Breath
      recharge: 5
      target: {shape: cone, size: 60}
      do: [{save: {ability: con, dc: 20, half: true, damage: [{dice: 12d8, type: cold}]}}]
    paralyzing-breath:
      name: Paralyzing Breath
      target: {shape: cone, size: 60}
      do:
        - save:
            ability: con
            dc: 20
            fail:
              - apply:
                  conditions: [incapacitated]
                  on:
                    turn_end:
                      - save:
                          ability: con
                          pass: [{end: true}]
                          fail: [{become: {conditions: [paralyzed], lasts: 1 minute, save_ends: con}}]
    chill:
      name: Chill
      time: legendary
      once_per_round: true
      casts: [{spell: hold-monster}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    cold-gale:
      name: Cold Gale
      time: legendary
      once_per_round: true
      target: {shape: line, size: 60, breadth: 10}
      do:
        - save:
            ability: dex
            dc: 19
            half: true
            damage: [{dice: 4d6, type: cold}]
            fail: [{push: 30}]

ancient-brass-dragon:
  name: Ancient Brass Dragon
  size: gargantuan
  type: dragon
  tags: [metallic]
  ac: 20
  hp: 332
  hit_dice: 19d20+133
  initiative: 12
  speed: 40
  fly: 80
  burrow: 40
  abilities: [27, 10, 25, 16, 15, 22]
  saves: {dex: 6, wis: 8}
  skills: {history: 9, perception: 14, persuasion: 12, stealth: 6}
  immunities: [fire]
  senses: {blindsight: 60, darkvision: 120}
  cr: "20"
  proficiency: 6
  xp: 25000
  lair_xp: 33000
  legendary_actions: 3
  legendary_resistance: 4
  features: [innate-shapechange]
  spellcasting:
    ability: cha
    dc: 20
    spells:
      - {spell: detect-magic}
      - {spell: minor-illusion}
      - {spell: scorching-ray, level: 3}
      - {spell: speak-with-animals}
      - {spell: control-weather, uses: 1}
      - {spell: detect-thoughts, uses: 1}
  multiattack: [[rend], [rend], [rend, sleep-breath, "cast:scorching-ray"]]
  attacks:
    - {id: rend, bonus: 14, reach: 15, damage: [{dice: 2d10+8, type: slashing}, {dice: 2d6, type: fire}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: line, size: 90, breadth: 5}
      do: [{save: {ability: dex, dc: 21, half: true, damage: [{dice: 13d8, type: fire}]}}]
    sleep-breath:
      name: Sleep Breath
      target: {shape: cone, size: 90}
      do:
        - save:
            ability: con
            dc: 21
            fail:
              - apply:
                  conditions: [incapacitated]
                  on:
                    turn_end:
                      - save:
                          ability: con
                          pass: [{end: true}]
                          fail: [{become: {conditions: [unconscious], lasts: 10 minutes, ends_if: [damaged], rescue: {}}}]
    blazing-light:
      name: Blazing Light
      time: legendary
      casts: [{spell: scorching-ray, level: 3}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    scorching-sands:
      name: Scorching Sands
      time: legendary
      once_per_round: true
      range: 120
      target: {count: 1, seen: true}
      do:
        - save:
            ability: dex
            dc: 20
            damage: [{dice: 8d8, type: fire}]
            fail: [{apply: {halve_speed: true, lasts: end of target's next turn}}]

ancient-bronze-dragon:
  name: Ancient Bronze Dragon
  size: gargantuan
  type: dragon
  tags: [metallic]
  ac: 22
  hp: 444
  hit_dice: 24d20+192
  initiative: 14
  speed: 40
  fly: 80
  swim: 40
  abilities: [29, 10, 27, 18, 17, 25]
  saves: {dex: 7, wis: 10}
  skills: {insight: 10, perception: 17, stealth: 7}
  immunities: [lightning]
  senses: {blindsight: 60, darkvision: 120}
  cr: "22"
  proficiency: 7
  xp: 41000
  lair_xp: 50000
  legendary_actions: 3
  legendary_resistance: 4
  narrative: [Amphibious]
  features: [innate-shapechange]
  spellcasting:
    ability: cha
    dc: 22
    attack: 14
    spells:
      - {spell: detect-magic}
      - {spell: guiding-bolt, level: 2}
      - {spell: speak-with-animals}
      - {spell: thaumaturgy}
      - {spell: detect-thoughts, uses: 1}
      - {spell: control-water, uses: 1}
      - {spell: scrying, uses: 1}
      - {spell: water-breathing, uses: 1}
  multiattack: [[rend], [rend], [rend, repulsion-breath, "cast:guiding-bolt"]]
  attacks:
    - {id: rend, bonus: 16, reach: 15, damage: [{dice: 2d8+9, type: slashing}, {dice: 2d8, type: lightning}]}
  actions:
    lightning-breath:
      name: Lightning Breath
      recharge: 5
      target: {shape: line, size: 120, breadth: 10}
      do: [{save: {ability: dex, dc: 23, half: true, damage: [{dice: 15d10, type: lightning}]}}]
    repulsion-breath:
      name: Repulsion Breath
      target: {shape: cone, size: 30}
      do:
        - save:
            ability: str
            dc: 23
            fail: [{push: 60}, {condition: prone}]
    guiding-light:
      name: Guiding Light
      time: legendary
      casts: [{spell: guiding-bolt, level: 2}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    thunderclap:
      name: Thunderclap
      time: legendary
      range: 120
      target: {shape: sphere, size: 20, seen: true}
      do:
        - save:
            ability: con
            dc: 22
            damage: [{dice: 3d8, type: thunder}]
            fail: [{apply: {conditions: [deafened], lasts: end of target's next turn}}]

ancient-copper-dragon:
  name: Ancient Copper Dragon
  size: gargantuan
  type: dragon
  tags: [metallic]
  ac: 21
  hp: 367
  hit_dice: 21d20+147
  initiative: 15
  speed: 40
  fly: 80
  climb: 40
  abilities: [27, 12, 25, 20, 17, 22]
  saves: {dex: 8, wis: 10}
  skills: {deception: 13, perception: 17, stealth: 8}
  immunities: [acid]
  senses: {blindsight: 60, darkvision: 120}
  cr: "21"
  proficiency: 7
  xp: 33000
  lair_xp: 41000
  legendary_actions: 3
  legendary_resistance: 4
  features: [innate-shapechange]
  spellcasting:
    ability: cha
    dc: 21
    spells:
      - {spell: detect-magic}
      - {spell: mind-spike, level: 5}
      - {spell: minor-illusion}
      - {spell: greater-restoration, uses: 1}
      - {spell: major-image, uses: 1}
      - {spell: project-image, uses: 1}
  multiattack: [[rend], [rend], [rend, slowing-breath, "cast:mind-spike"]]
  attacks:
    - {id: rend, bonus: 15, reach: 15, damage: [{dice: 2d10+8, type: slashing}, {dice: 2d8, type: acid}]}
  actions:
    acid-breath:
      name: Acid Breath
      recharge: 5
      target: {shape: line, size: 90, breadth: 10}
      do: [{save: {ability: dex, dc: 22, half: true, damage: [{dice: 14d8, type: acid}]}}]
    slowing-breath:
      name: Slowing Breath
      target: {shape: cone, size: 90}
      do:
        - save:
            ability: con
            dc: 22
            fail: [{apply: {halve_speed: true, forbids: [reactions, action-and-bonus-action], lasts: end of target's next turn}}]
    mind-jolt:
      name: Mind Jolt
      time: legendary
      once_per_round: true
      casts: [{spell: mind-spike, level: 5}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    giggling-magic:
      name: Giggling Magic
      time: legendary
      once_per_round: true
      magical: true
      range: 120
      target: {count: 1, seen: true}
      do:
        - save:
            ability: cha
            dc: 21
            damage: [{dice: 9d6, type: psychic}]
            fail: [{apply: {rolls: [{to: [attack, check], add: -1d8}], lasts: end of target's next turn}}]

ancient-gold-dragon:
  name: Ancient Gold Dragon
  size: gargantuan
  type: dragon
  tags: [metallic]
  ac: 22
  hp: 546
  hit_dice: 28d20+252
  initiative: 16
  speed: 40
  fly: 80
  swim: 40
  abilities: [30, 14, 29, 18, 17, 28]
  saves: {dex: 9, wis: 10}
  skills: {insight: 10, perception: 17, persuasion: 16, stealth: 9}
  immunities: [fire]
  senses: {blindsight: 60, darkvision: 120}
  cr: "24"
  proficiency: 7
  xp: 62000
  lair_xp: 75000
  legendary_actions: 3
  legendary_resistance: 4
  narrative: [Amphibious]
  features: [innate-shapechange]
  spellcasting:
    ability: cha
    dc: 24
    attack: 16
    spells:
      - {spell: detect-magic}
      - {spell: guiding-bolt, level: 4}
      - {spell: flame-strike, level: 6, uses: 1}
      - {spell: word-of-recall, uses: 1}
      - {spell: zone-of-truth, uses: 1}
  multiattack: [[rend], [rend], [rend, "cast:guiding-bolt", weakening-breath]]
  attacks:
    - {id: rend, bonus: 17, reach: 15, damage: [{dice: 2d8+10, type: slashing}, {dice: 2d8, type: fire}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: cone, size: 90}
      do: [{save: {ability: dex, dc: 24, half: true, damage: [{dice: 13d10, type: fire}]}}]
    weakening-breath:
      name: Weakening Breath
      target: {shape: cone, size: 90, only: {not: {has_own: [ancient-gold-dragon-weakening-breath]}}}
      do:
        - save:
            ability: str
            dc: 24
            fail:
              - apply:
                  lasts: 1 minute
                  save_ends: str
                  less_damage: 1d10
                  rolls: [{to: [attack, save, check], disadvantage: true, when: {ability: [str]}}]
    guiding-light:
      name: Guiding Light
      time: legendary
      casts: [{spell: guiding-bolt, level: 4}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    banish:
      name: Banish
      time: legendary
      once_per_round: true
      range: 120
      target: {count: 1, seen: true}
      do:
        - save:
            ability: cha
            dc: 24
            damage: [{dice: 7d6, type: force}]
            fail:
              # The dragon's choice of where the target comes back is the space that it left, or the nearest that is free.
              - apply: {away: true, conditions: [incapacitated], forbids: [movement], lasts: start of source's next turn}

ancient-silver-dragon:
  name: Ancient Silver Dragon
  size: gargantuan
  type: dragon
  tags: [metallic]
  ac: 22
  hp: 468
  hit_dice: 24d20+216
  initiative: 14
  speed: 40
  fly: 80
  abilities: [30, 10, 29, 18, 15, 26]
  saves: {dex: 7, wis: 9}
  skills: {history: 11, perception: 16, stealth: 7}
  immunities: [cold]
  senses: {blindsight: 60, darkvision: 120}
  cr: "23"
  proficiency: 7
  xp: 50000
  lair_xp: 62000
  legendary_actions: 3
  legendary_resistance: 4
  features: [innate-shapechange]
  spellcasting:
    ability: cha
    dc: 23
    attack: 15
    spells:
      - {spell: detect-magic}
      - {spell: hold-monster}
      - {spell: ice-knife, level: 2}
      - {spell: control-weather, uses: 1}
      - {spell: ice-storm, level: 7, uses: 1}
      - {spell: teleport, uses: 1}
      - {spell: zone-of-truth, uses: 1}
  multiattack: [[rend], [rend], [rend, paralyzing-breath, "cast:ice-knife"]]
  attacks:
    - {id: rend, bonus: 17, reach: 15, damage: [{dice: 2d8+10, type: slashing}, {dice: 2d8, type: cold}]}
  actions:
    cold-breath:
      name: Cold Breath
      recharge: 5
      target: {shape: cone, size: 90}
      do: [{save: {ability: con, dc: 24, half: true, damage: [{dice: 15d8, type: cold}]}}]
    paralyzing-breath:
      name: Paralyzing Breath
      target: {shape: cone, size: 90}
      do:
        - save:
            ability: con
            dc: 24
            fail:
              - apply:
                  conditions: [incapacitated]
                  on:
                    turn_end:
                      - save:
                          ability: con
                          pass: [{end: true}]
                          fail: [{become: {conditions: [paralyzed], lasts: 1 minute, save_ends: con}}]
    chill:
      name: Chill
      time: legendary
      once_per_round: true
      casts: [{spell: hold-monster}]
    pounce:
      name: Pounce
      time: legendary
      move: {half: true}
      strike: [rend]
    cold-gale:
      name: Cold Gale
      time: legendary
      once_per_round: true
      target: {shape: line, size: 60, breadth: 10}
      do:
        - save:
            ability: dex
            dc: 23
            half: true
            damage: [{dice: 4d6, type: cold}]
            fail: [{push: 30}]

brass-dragon-wyrmling:
  name: Brass Dragon Wyrmling
  size: medium
  type: dragon
  tags: [metallic]
  ac: 15
  hp: 22
  hit_dice: 4d8+4
  initiative: 2
  speed: 30
  fly: 60
  burrow: 15
  abilities: [15, 10, 13, 10, 11, 13]
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: [fire]
  senses: {blindsight: 10, darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  attacks:
    - {id: rend, bonus: 4, reach: 5, damage: [{dice: 1d10+2, type: slashing}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: line, size: 20, breadth: 5}
      do: [{save: {ability: dex, dc: 11, half: true, damage: [{dice: 4d6, type: fire}]}}]
    sleep-breath:
      name: Sleep Breath
      target: {shape: cone, size: 15}
      do:
        - save:
            ability: con
            dc: 11
            fail:
              - apply:
                  conditions: [incapacitated]
                  on:
                    turn_end:
                      - save:
                          ability: con
                          pass: [{end: true}]
                          fail: [{become: {conditions: [unconscious], lasts: 1 minute, ends_if: [damaged], rescue: {}}}]

bronze-dragon-wyrmling:
  name: Bronze Dragon Wyrmling
  size: medium
  type: dragon
  tags: [metallic]
  ac: 15
  hp: 39
  hit_dice: 6d8+12
  initiative: 2
  speed: 30
  fly: 60
  swim: 30
  abilities: [17, 10, 15, 12, 11, 15]
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: [lightning]
  senses: {blindsight: 10, darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  narrative: [Amphibious]
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 5, reach: 5, damage: [{dice: 1d10+3, type: slashing}]}
  actions:
    lightning-breath:
      name: Lightning Breath
      recharge: 5
      target: {shape: line, size: 40, breadth: 5}
      do: [{save: {ability: dex, dc: 12, half: true, damage: [{dice: 3d10, type: lightning}]}}]
    repulsion-breath:
      name: Repulsion Breath
      target: {shape: cone, size: 30}
      do:
        - save:
            ability: str
            dc: 12
            fail: [{push: 30}, {condition: prone}]

copper-dragon-wyrmling:
  name: Copper Dragon Wyrmling
  size: medium
  type: dragon
  tags: [metallic]
  ac: 16
  hp: 22
  hit_dice: 4d8+4
  initiative: 3
  speed: 30
  fly: 60
  climb: 30
  abilities: [15, 12, 13, 14, 11, 13]
  saves: {dex: 3, wis: 2}
  skills: {perception: 4, stealth: 3}
  immunities: [acid]
  senses: {blindsight: 10, darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  attacks:
    - {id: rend, bonus: 4, reach: 5, damage: [{dice: 1d10+2, type: slashing}]}
  actions:
    acid-breath:
      name: Acid Breath
      recharge: 5
      target: {shape: line, size: 20, breadth: 5}
      do: [{save: {ability: dex, dc: 11, half: true, damage: [{dice: 4d8, type: acid}]}}]
    slowing-breath:
      name: Slowing Breath
      target: {shape: cone, size: 15}
      do:
        - save:
            ability: con
            dc: 11
            fail: [{apply: {halve_speed: true, forbids: [reactions, action-and-bonus-action], lasts: end of target's next turn}}]

gold-dragon-wyrmling:
  name: Gold Dragon Wyrmling
  size: medium
  type: dragon
  tags: [metallic]
  ac: 17
  hp: 60
  hit_dice: 8d8+24
  initiative: 4
  speed: 30
  fly: 60
  swim: 30
  abilities: [19, 14, 17, 14, 11, 16]
  saves: {dex: 4, wis: 2}
  skills: {perception: 4, stealth: 4}
  immunities: [fire]
  senses: {blindsight: 10, darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  narrative: [Amphibious]
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 6, reach: 5, damage: [{dice: 1d10+4, type: slashing}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: cone, size: 15}
      do: [{save: {ability: dex, dc: 13, half: true, damage: [{dice: 4d10, type: fire}]}}]
    weakening-breath:
      name: Weakening Breath
      target: {shape: cone, size: 15, only: {not: {has_own: [gold-dragon-wyrmling-weakening-breath]}}}
      do:
        - save:
            ability: str
            dc: 13
            fail:
              - apply:
                  lasts: 1 minute
                  save_ends: str
                  less_damage: 1d4
                  rolls: [{to: [attack, save, check], disadvantage: true, when: {ability: [str]}}]

silver-dragon-wyrmling:
  name: Silver Dragon Wyrmling
  size: medium
  type: dragon
  tags: [metallic]
  ac: 17
  hp: 45
  hit_dice: 6d8+18
  initiative: 2
  speed: 30
  fly: 60
  abilities: [19, 10, 17, 12, 11, 15]
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: [cold]
  senses: {blindsight: 10, darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 6, reach: 5, damage: [{dice: 1d10+4, type: piercing}]}
  actions:
    cold-breath:
      name: Cold Breath
      recharge: 5
      target: {shape: cone, size: 15}
      do: [{save: {ability: con, dc: 13, half: true, damage: [{dice: 4d8, type: cold}]}}]
    paralyzing-breath:
      name: Paralyzing Breath
      target: {shape: cone, size: 15}
      do:
        - save:
            ability: con
            dc: 13
            fail:
              - apply:
                  conditions: [incapacitated]
                  on:
                    turn_end:
                      - save:
                          ability: con
                          pass: [{end: true}]
                          fail: [{become: {conditions: [paralyzed], lasts: 1 minute, save_ends: con}}]

young-brass-dragon:
  name: Young Brass Dragon
  size: large
  type: dragon
  tags: [metallic]
  ac: 17
  hp: 110
  hit_dice: 13d10+39
  initiative: 3
  speed: 40
  fly: 80
  burrow: 20
  abilities: [19, 10, 17, 12, 11, 15]
  saves: {dex: 3, wis: 3}
  skills: {perception: 6, persuasion: 5, stealth: 3}
  immunities: [fire]
  senses: {blindsight: 30, darkvision: 120}
  cr: "6"
  proficiency: 3
  xp: 2300
  multiattack: [[rend], [rend], [rend]]
  or_multiattack: [{slots: [[rend], [sleep-breath]]}]
  attacks:
    - {id: rend, bonus: 7, reach: 10, damage: [{dice: 2d10+4, type: slashing}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: line, size: 40, breadth: 5}
      do: [{save: {ability: dex, dc: 14, half: true, damage: [{dice: 11d6, type: fire}]}}]
    sleep-breath:
      name: Sleep Breath
      target: {shape: cone, size: 30}
      do:
        - save:
            ability: con
            dc: 14
            fail:
              - apply:
                  conditions: [incapacitated]
                  on:
                    turn_end:
                      - save:
                          ability: con
                          pass: [{end: true}]
                          fail: [{become: {conditions: [unconscious], lasts: 1 minute, ends_if: [damaged], rescue: {}}}]

young-bronze-dragon:
  name: Young Bronze Dragon
  size: large
  type: dragon
  tags: [metallic]
  ac: 17
  hp: 142
  hit_dice: 15d10+60
  initiative: 3
  speed: 40
  fly: 80
  swim: 40
  abilities: [21, 10, 19, 14, 13, 17]
  saves: {dex: 3, wis: 4}
  skills: {insight: 4, perception: 7, stealth: 3}
  immunities: [lightning]
  senses: {blindsight: 30, darkvision: 120}
  cr: "8"
  proficiency: 3
  xp: 3900
  narrative: [Amphibious]
  multiattack: [[rend], [rend], [rend, repulsion-breath]]
  attacks:
    - {id: rend, bonus: 8, reach: 10, damage: [{dice: 2d10+5, type: slashing}]}
  actions:
    lightning-breath:
      name: Lightning Breath
      recharge: 5
      target: {shape: line, size: 60, breadth: 5}
      do: [{save: {ability: dex, dc: 15, half: true, damage: [{dice: 9d10, type: lightning}]}}]
    repulsion-breath:
      name: Repulsion Breath
      target: {shape: cone, size: 30}
      do:
        - save:
            ability: str
            dc: 15
            fail: [{push: 40}, {condition: prone}]

young-copper-dragon:
  name: Young Copper Dragon
  size: large
  type: dragon
  tags: [metallic]
  ac: 17
  hp: 119
  hit_dice: 14d10+42
  initiative: 4
  speed: 40
  fly: 80
  climb: 40
  abilities: [19, 12, 17, 16, 13, 15]
  saves: {dex: 4, wis: 4}
  skills: {deception: 5, perception: 7, stealth: 4}
  immunities: [acid]
  senses: {blindsight: 30, darkvision: 120}
  cr: "7"
  proficiency: 3
  xp: 2900
  multiattack: [[rend], [rend], [rend, slowing-breath]]
  attacks:
    - {id: rend, bonus: 7, reach: 10, damage: [{dice: 2d10+4, type: slashing}]}
  actions:
    acid-breath:
      name: Acid Breath
      recharge: 5
      target: {shape: line, size: 40, breadth: 5}
      do: [{save: {ability: dex, dc: 14, half: true, damage: [{dice: 9d8, type: acid}]}}]
    slowing-breath:
      name: Slowing Breath
      target: {shape: cone, size: 30}
      do:
        - save:
            ability: con
            dc: 14
            fail: [{apply: {halve_speed: true, forbids: [reactions, action-and-bonus-action], lasts: end of target's next turn}}]

young-gold-dragon:
  name: Young Gold Dragon
  size: large
  type: dragon
  tags: [metallic]
  ac: 18
  hp: 178
  hit_dice: 17d10+85
  initiative: 6
  speed: 40
  fly: 80
  swim: 40
  abilities: [23, 14, 21, 16, 13, 20]
  saves: {dex: 6, wis: 5}
  skills: {insight: 5, perception: 9, persuasion: 9, stealth: 6}
  immunities: [fire]
  senses: {blindsight: 30, darkvision: 120}
  cr: "10"
  proficiency: 4
  xp: 5900
  narrative: [Amphibious]
  multiattack: [[rend], [rend], [rend, weakening-breath]]
  attacks:
    - {id: rend, bonus: 10, reach: 10, damage: [{dice: 2d10+6, type: slashing}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: cone, size: 30}
      do: [{save: {ability: dex, dc: 17, half: true, damage: [{dice: 10d10, type: fire}]}}]
    weakening-breath:
      name: Weakening Breath
      target: {shape: cone, size: 30, only: {not: {has_own: [young-gold-dragon-weakening-breath]}}}
      do:
        - save:
            ability: str
            dc: 17
            fail:
              - apply:
                  lasts: 1 minute
                  save_ends: str
                  less_damage: 1d6
                  rolls: [{to: [attack, save, check], disadvantage: true, when: {ability: [str]}}]

young-silver-dragon:
  name: Young Silver Dragon
  size: large
  type: dragon
  tags: [metallic]
  ac: 18
  hp: 168
  hit_dice: 16d10+80
  initiative: 4
  speed: 40
  fly: 80
  abilities: [23, 10, 21, 14, 11, 19]
  saves: {dex: 4, wis: 4}
  skills: {history: 6, perception: 8, stealth: 4}
  immunities: [cold]
  senses: {blindsight: 30, darkvision: 120}
  cr: "9"
  proficiency: 4
  xp: 5000
  multiattack: [[rend], [rend], [rend, paralyzing-breath]]
  attacks:
    - {id: rend, bonus: 10, reach: 10, damage: [{dice: 2d8+6, type: slashing}]}
  actions:
    cold-breath:
      name: Cold Breath
      recharge: 5
      target: {shape: cone, size: 30}
      do: [{save: {ability: con, dc: 17, half: true, damage: [{dice: 11d8, type: cold}]}}]
    paralyzing-breath:
      name: Paralyzing Breath
      target: {shape: cone, size: 30}
      do:
        - save:
            ability: con
            dc: 17
            fail:
              - apply:
                  conditions: [incapacitated]
                  on:
                    turn_end:
                      - save:
                          ability: con
                          pass: [{end: true}]
                          fail: [{become: {conditions: [paralyzed], lasts: 1 minute, save_ends: con}}]
