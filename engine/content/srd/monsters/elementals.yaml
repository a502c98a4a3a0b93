air-elemental:
  name: Air Elemental
  size: large
  type: elemental
  ac: 15
  hp: 90
  hit_dice: 12d10+24
  initiative: 5
  speed: 10
  fly: 90
  hover: true
  abilities: [14, 20, 14, 6, 10, 6]
  resistances: [bludgeoning, lightning, piercing, slashing]
  immunities: [poison, thunder]
  condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  traits:
    air-form: {name: Air Form, passive: {grants: [enters-spaces]}}
  multiattack: [[thunderous-slam], [thunderous-slam]]
  attacks:
    - {id: thunderous-slam, bonus: 8, reach: 10, damage: [{dice: 2d8+5, type: thunder}]}
  actions:
    whirlwind:
      name: Whirlwind
      recharge: 4
      target: {count: 1, only: {largest: medium}}
      do:
        - save: {ability: str, dc: 13, half: true, damage: [{dice: 4d10+2, type: thunder}], fail: [{push: 20}, {condition: prone}]}

azer-sentinel:
  name: Azer Sentinel
  size: medium
  type: elemental
  ac: 17
  hp: 39
  hit_dice: 6d8+12
  initiative: 1
  speed: 30
  abilities: [17, 12, 15, 12, 13, 10]
  saves: {con: 4}
  immunities: [fire, poison]
  condition_immunities: [poisoned]
  cr: "2"
  proficiency: 2
  xp: 450
  traits:
    fire-aura:
      name: Fire Aura
      passive:
        on:
          turn_end: [{within: 5, when: {enemy: true, self: {not: {conditions: [incapacitated]}}}, damage: [{dice: 1d10, type: fire}]}]
    illumination: {name: Illumination, passive: {aura: {size: 10, light: true}}}
  attacks:
    - {id: burning-hammer, bonus: 5, reach: 5, damage: [{dice: 1d10+3, type: bludgeoning}, {dice: 1d6, type: fire}]}

djinni:
  name: Djinni
  size: large
  type: elemental
  tags: [genie]
  ac: 17
  hp: 218
  hit_dice: 19d10+114
  initiative: 2
  speed: 30
  fly: 90
  hover: true
  abilities: [21, 15, 22, 15, 16, 20]
  saves: {dex: 6, wis: 7}
  immunities: [lightning, thunder]
  senses: {darkvision: 120}
  cr: "11"
  proficiency: 4
  xp: 7200
  features: [magic-resistance]
  narrative: [Elemental Restoration, Wishes]
  spellcasting:
    ability: cha
    dc: 17
    spells:
      - {spell: detect-evil-and-good}
      - {spell: detect-magic}
      - {spell: create-food-and-water, uses: 2}
      - {spell: tongues, uses: 2}
      - {spell: wind-walk, uses: 2}
      - {spell: creation, uses: 1}
      - {spell: gaseous-form, uses: 1}
      - {spell: invisibility, uses: 1}
      - {spell: major-image, uses: 1}
      - {spell: plane-shift, uses: 1}
  multiattack: [[storm-blade, storm-bolt], [storm-blade, storm-bolt], [storm-blade, storm-bolt]]
  attacks:
    - {id: storm-blade, bonus: 9, reach: 5, damage: [{dice: 2d6+5, type: slashing}, {dice: 2d6, type: lightning}]}
    - {id: storm-bolt, bonus: 9, range: [120, 120], damage: [{dice: 3d8, type: thunder}], hit: [{when: {largest: large}, condition: prone}]}
  actions:
    create-whirlwind:
      name: Create Whirlwind
      range: 120
      concentration: true
      target: {shape: cylinder, size: 20, breadth: 60}
      do:
        - apply:
            area:
              enters_on_appearing: true
              inside:
                once_per_turn: true
                on:
                  enter:
                    - when: {not: {is_self: true}}
                      save:
                        ability: str
                        dc: 17
                        fail:
                          - apply:
                              id: djinni-whirled
                              conditions: [restrained]
                              swept: true
                              save_ends: str
                              on: {turn_start: [{damage: [{dice: 6d6, type: thunder}]}]}
    move-whirlwind:
      name: Move Whirlwind
      time: free
      once_per_round: true
      ai: never
      requires: {yet_to_act: true}
      shifts: {area: djinni-create-whirlwind, feet: 20}

dust-mephit:
  name: Dust Mephit
  size: small
  type: elemental
  ac: 12
  hp: 17
  hit_dice: 5d6
  initiative: 2
  speed: 30
  fly: 30
  abilities: [5, 14, 10, 9, 11, 10]
  skills: {perception: 2, stealth: 4}
  vulnerabilities: [fire]
  immunities: [poison]
  condition_immunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  traits:
    death-burst:
      name: Death Burst
      passive:
        on: {dies: [{within: 5, save: {ability: dex, dc: 10, half: true, damage: [{dice: 2d4, type: bludgeoning}]}}]}
  attacks:
    - {id: claw, bonus: 4, reach: 5, damage: [{dice: 1d4+2, type: slashing}]}
  actions:
    blinding-breath:
      name: Blinding Breath
      recharge: 6
      target: {shape: cone, size: 15}
      do: [{save: {ability: dex, dc: 10, fail: [{apply: {conditions: [blinded], lasts: end of source's next turn}}]}}]
    sleep: {name: Sleep, uses: 1, omits: [v, s, m], casts: [{spell: sleep, dc: 10}]}

earth-elemental:
  name: Earth Elemental
  size: large
  type: elemental
  ac: 17
  hp: 147
  hit_dice: 14d10+70
  initiative: -1
  speed: 30
  burrow: 30
  abilities: [20, 8, 20, 5, 10, 5]
  vulnerabilities: [thunder]
  immunities: [poison]
  condition_immunities: [exhaustion, paralyzed, petrified, poisoned, unconscious]
  senses: {darkvision: 60, tremorsense: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  narrative: [Earth Glide, Siege Monster]
  multiattack: [[slam, rock-launch], [slam, rock-launch]]
  attacks:
    - {id: slam, bonus: 8, reach: 10, damage: [{dice: 2d8+5, type: bludgeoning}]}
    - id: rock-launch
      bonus: 8
      range: [60, 60]
      damage: [{dice: 1d6+5, type: bludgeoning}]
      hit: [{when: {largest: large}, condition: prone}]

efreeti:
  name: Efreeti
  size: large
  type: elemental
  tags: [genie]
  ac: 17
  hp: 212
  hit_dice: 17d10+119
  initiative: 1
  speed: 40
  fly: 60
  hover: true
  abilities: [22, 12, 24, 16, 15, 19]
  saves: {wis: 6, cha: 8}
  immunities: [fire]
  senses: {darkvision: 120}
  cr: "11"
  proficiency: 4
  xp: 7200
  features: [magic-resistance]
  narrative: [Elemental Restoration, Wishes]
  spellcasting:
    ability: cha
    dc: 16
    spells:
      - {spell: detect-magic}
      - {spell: elementalism}
      - {spell: gaseous-form, uses: 1}
      - {spell: invisibility, uses: 1}
      - {spell: major-image, uses: 1}
      - {spell: plane-shift, uses: 1}
      - {spell: tongues, uses: 1}
      - {spell: wall-of-fire, level: 7, uses: 1}
  multiattack: [[heated-blade, hurl-flame], [heated-blade, hurl-flame], [heated-blade, hurl-flame]]
  attacks:
    - {id: heated-blade, bonus: 10, reach: 5, damage: [{dice: 2d6+6, type: slashing}, {dice: 2d12, type: fire}]}
    - {id: hurl-flame, bonus: 8, range: [120, 120], damage: [{dice: 7d6, type: fire}]}

fire-elemental:
  name: Fire Elemental
  size: large
  type: elemental
  ac: 13
  hp: 93
  hit_dice: 11d10+33
  initiative: 3
  speed: 50
  abilities: [10, 17, 16, 6, 10, 7]
  resistances: [bludgeoning, piercing, slashing]
  immunities: [fire, poison]
  condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  unenforced: [1d6 Cold damage for each gallon of water thrown on it]
  traits:
    fire-aura:
      name: Fire Aura
      passive:
        on: {turn_end: [{within: 10, do: [{damage: [{dice: 1d10, type: fire}]}, {effect: burning}]}]}
    fire-form:
      name: Fire Form
      passive:
        grants: [enters-spaces]
        on: {enters_space: [{damage: [{dice: 1d10, type: fire}]}]}
    illumination: {name: Illumination, passive: {aura: {size: 30, light: true}}}
    water-susceptibility:
      name: Water Susceptibility
      passive:
        on: {moves: [{when: {has: [underwater, running-water]}, damage: [{dice: 1d6, type: cold}]}]}
  multiattack: [[burn], [burn]]
  attacks:
    - id: burn
      bonus: 6
      reach: 5
      damage: [{dice: 2d6+3, type: fire}]
      hit: [{effect: burning}]

gargoyle:
  name: Gargoyle
  size: medium
  type: elemental
  ac: 15
  hp: 67
  hit_dice: 9d8+27
  initiative: 2
  speed: 30
  fly: 60
  abilities: [15, 11, 16, 6, 11, 7]
  skills: {stealth: 4}
  immunities: [poison]
  condition_immunities: [exhaustion, petrified, poisoned]
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  features: [flyby]
  multiattack: [[claw], [claw]]
  attacks:
    - {id: claw, bonus: 4, reach: 5, damage: [{dice: 2d4+2, type: slashing}]}

ice-mephit:
  name: Ice Mephit
  size: small
  type: elemental
  ac: 11
  hp: 21
  hit_dice: 6d6
  initiative: 1
  speed: 30
  fly: 30
  abilities: [7, 13, 10, 9, 11, 12]
  skills: {perception: 2, stealth: 3}
  vulnerabilities: [fire]
  immunities: [cold, poison]
  condition_immunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  traits:
    death-burst:
      name: Death Burst
      passive:
        on: {dies: [{within: 5, save: {ability: con, dc: 10, half: true, damage: [{dice: 2d4, type: cold}]}}]}
  attacks:
    - {id: claw, bonus: 3, reach: 5, damage: [{dice: 1d4+1, type: slashing}, {dice: 1d4, type: cold}]}
  actions:
    frost-breath:
      name: Frost Breath
      recharge: 6
      target: {shape: cone, size: 15}
      do: [{save: {ability: con, dc: 10, half: true, damage: [{dice: 3d4, type: cold}]}}]
    fog-cloud: {name: Fog Cloud, uses: 1, omits: [v, s, m], casts: [{spell: fog-cloud}]}

invisible-stalker:
  name: Invisible Stalker
  size: large
  type: elemental
  ac: 14
  hp: 97
  hit_dice: 13d10+26
  initiative: 7
  speed: 50
  fly: 50
  hover: true
  abilities: [16, 19, 14, 10, 15, 11]
  skills: {perception: 8, stealth: 10}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [poison]
  condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  cr: "6"
  proficiency: 3
  xp: 2300
  traits:
    air-form: {name: Air Form, passive: {grants: [enters-spaces]}}
    invisibility: {name: Invisibility, passive: {conditions: [invisible]}}
  multiattack: [[wind-swipe], [wind-swipe], [wind-swipe, vortex]]
  attacks:
    - {id: wind-swipe, bonus: 7, reach: 5, damage: [{dice: 2d6+4, type: force}]}
  actions:
    vortex:
      name: Vortex
      target: {count: 1, only: {largest: large, not: {is_self: true}}}
      do:
        - save:
            ability: con
            dc: 14
            damage: [{dice: 1d8+3, type: thunder}]
            fail:
              - grapple:
                  dc: 13
                  capacity: 4
                  forbids: [verbal-spells]
                  on: {source_turn_start: [{damage: [{dice: 2d6, type: thunder}]}]}

magma-mephit:
  name: Magma Mephit
  size: small
  type: elemental
  ac: 11
  hp: 18
  hit_dice: 4d6+4
  initiative: 1
  speed: 30
  fly: 30
  abilities: [8, 12, 12, 7, 10, 10]
  skills: {stealth: 3}
  vulnerabilities: [cold]
  immunities: [fire, poison]
  condition_immunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  traits:
    death-burst:
      name: Death Burst
      passive:
        on: {dies: [{within: 5, save: {ability: dex, dc: 11, half: true, damage: [{dice: 2d6, type: fire}]}}]}
  attacks:
    - {id: claw, bonus: 3, reach: 5, damage: [{dice: 1d4+1, type: slashing}, {dice: 1d6, type: fire}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 6
      target: {shape: cone, size: 15}
      do: [{save: {ability: dex, dc: 11, half: true, damage: [{dice: 2d6, type: fire}]}}]

magmin:
  name: Magmin
  size: small
  type: elemental
  ac: 14
  hp: 13
  hit_dice: 3d6+3
  initiative: 2
  speed: 30
  abilities: [7, 15, 12, 8, 11, 10]
  immunities: [fire]
  senses: {darkvision: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  traits:
    death-burst:
      name: Death Burst
      passive:
        on: {dies: [{within: 10, save: {ability: dex, dc: 11, half: true, damage: [{dice: 2d6, type: fire}]}}]}
  attacks:
    - id: touch
      bonus: 4
      reach: 5
      damage: [{dice: 2d4+2, type: fire}]
      hit: [{effect: burning}]
  actions:
    ignited-illumination:
      name: Ignited Illumination
      time: bonus-action
      ai: never
      do:
        - when: {has: [magmin-ablaze]}
          remove: [magmin-ablaze]
          else: [{apply: {id: magmin-ablaze, aura: {size: 10, light: true}}}]

merfolk-skirmisher:
  name: Merfolk Skirmisher
  size: medium
  type: elemental
  ac: 11
  hp: 11
  hit_dice: 2d8+2
  initiative: 1
  speed: 10
  swim: 40
  abilities: [10, 13, 12, 11, 14, 12]
  cr: "1/8"
  proficiency: 2
  xp: 25
  narrative: [Amphibious]
  attacks:
    - id: ocean-spear
      bonus: 2
      reach: 5
      range: [20, 60]
      damage: [{dice: 1d6, type: piercing}, {dice: 1d4, type: cold}]
      hit: [{apply: {speed: -10, lasts: end of target's next turn}}]

salamander:
  name: Salamander
  size: large
  type: elemental
  ac: 15
  hp: 90
  hit_dice: 12d10+24
  initiative: 2
  speed: 30
  climb: 30
  abilities: [18, 14, 15, 11, 10, 12]
  vulnerabilities: [cold]
  immunities: [fire]
  senses: {darkvision: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  traits:
    fire-aura:
      name: Fire Aura
      passive:
        on: {turn_end: [{within: 5, when: {enemy: true}, damage: [{dice: 2d6, type: fire}]}]}
  multiattack: [[flame-spear], [flame-spear, constrict]]
  attacks:
    - {id: flame-spear, bonus: 7, reach: 5, range: [20, 60], damage: [{dice: 2d8+4, type: piercing}, {dice: 2d6, type: fire}]}
  actions:
    constrict:
      name: Constrict
      range: 10
      target: {count: 1, seen: true, only: {largest: large, not: {is_self: true}}}
      do:
        - save:
            ability: str
            dc: 15
            damage: [{dice: 2d6+4, type: bludgeoning}, {dice: 2d6, type: fire}]
            fail: [{grapple: {dc: 14, conditions: [restrained]}}]

steam-mephit:
  name: Steam Mephit
  size: small
  type: elemental
  ac: 10
  hp: 17
  hit_dice: 5d6
  initiative: 0
  speed: 30
  fly: 30
  abilities: [5, 11, 10, 11, 10, 12]
  skills: {stealth: 2}
  immunities: [fire, poison]
  condition_immunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  traits:
    blurred-form:
      name: Blurred Form
      passive: {rolls: [{to: [attacked], disadvantage: true, when: {self: {not: {conditions: [incapacitated]}}}}]}
    death-burst:
      name: Death Burst
      passive:
        on: {dies: [{within: 5, save: {ability: dex, dc: 10, half: true, damage: [{dice: 2d4, type: fire}]}}]}
  attacks:
    - {id: claw, bonus: 2, reach: 5, damage: [{dice: 1d4, type: slashing}, {dice: 1d4, type: fire}]}
  actions:
    steam-breath:
      name: Steam Breath
      recharge: 6
      target: {shape: cone, size: 15}
      ignores: [underwater]
      do:
        - save:
            ability: con
            dc: 10
            half: true
            damage: [{dice: 2d4, type: fire}]
            fail: [{apply: {speed: -10, lasts: end of source's next turn}}]

water-elemental:
  name: Water Elemental
  size: large
  type: elemental
  ac: 14
  hp: 114
  hit_dice: 12d10+48
  initiative: 2
  speed: 30
  swim: 90
  abilities: [18, 14, 18, 5, 10, 8]
  resistances: [acid, fire]
  immunities: [poison]
  condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  narrative: [suffocation in the Whelm]
  traits:
    freeze:
      name: Freeze
      passive:
        on: {damaged: [{when: {taken: [cold]}, apply: {speed: -20, lasts: end of target's next turn}}]}
    water-form: {name: Water Form, passive: {grants: [enters-spaces]}}
  multiattack: [[slam], [slam]]
  attacks:
    - {id: slam, bonus: 7, reach: 5, damage: [{dice: 2d8+4, type: bludgeoning}], hit: [{when: {largest: medium}, condition: prone}]}
  actions:
    whelm:
      name: Whelm
      recharge: 4
      target: {shape: emanation, size: 0}
      do:
        - save:
            ability: str
            dc: 15
            half: true
            damage: [{dice: 4d8+4, type: bludgeoning}]
            fail:
              - when: {largest: medium, self: {not: {keeps: [water-elemental-whelm-large]}}}
                grapple:
                  dc: 14
                  capacity: 2
                  conditions: [restrained]
                  rescue: {skills: [athletics]}
                  on: &battered {source_turn_start: [{damage: [{dice: 2d8, type: bludgeoning}]}]}
              - when: {smallest: large, largest: large, self: {not: {keeps: [water-elemental-whelm]}}}
                grapple: {id: water-elemental-whelm-large, dc: 14, conditions: [restrained], rescue: {skills: [athletics]}, on: *battered}

xorn:
  name: Xorn
  size: medium
  type: elemental
  ac: 19
  hp: 84
  hit_dice: 8d8+48
  initiative: 0
  speed: 20
  burrow: 20
  abilities: [17, 10, 22, 11, 10, 11]
  skills: {perception: 6, stealth: 6}
  immunities: [poison]
  condition_immunities: [paralyzed, petrified, poisoned]
  senses: {darkvision: 60, tremorsense: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  narrative: [Earth Glide, Treasure Sense]
  multiattack: [[bite], [claw], [claw], [claw]]
  attacks:
    - {id: bite, bonus: 6, reach: 5, damage: [{dice: 4d6+3, type: piercing}]}
    - {id: claw, bonus: 6, reach: 5, damage: [{dice: 1d10+3, type: slashing}]}
  actions:
    charge: {name: Charge, time: bonus-action, move: {toward: true}}
