ankheg:
  name: Ankheg
  size: large
  type: monstrosity
  ac: 14
  hp: 45
  hit_dice: 6d10+12
  initiative: 0
  speed: 30
  burrow: 10
  abilities: [17, 11, 14, 1, 13, 6]
  senses: {darkvision: 60, tremorsense: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  narrative: [Tunneler]
  attacks:
    - id: bite
      bonus: 5
      reach: 5
      damage: [{dice: 2d6+3, type: slashing}, {dice: 1d6, type: acid}]
      advantage: {from_self: [grappled]}
      hit: [{when: {largest: large}, grapple: {dc: 13}}]
  actions:
    acid-spray:
      name: Acid Spray
      recharge: 6
      target: {shape: line, size: 30, breadth: 5}
      do: [{save: {ability: dex, dc: 12, half: true, damage: [{dice: 4d6, type: acid}]}}]

axe-beak:
  name: Axe Beak
  size: large
  type: monstrosity
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  initiative: 1
  speed: 50
  abilities: [14, 12, 12, 2, 10, 5]
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - {id: beak, bonus: 4, reach: 5, damage: [{dice: 1d8+2, type: slashing}]}

basilisk:
  name: Basilisk
  size: medium
  type: monstrosity
  ac: 15
  hp: 52
  hit_dice: 8d8+16
  initiative: -1
  speed: 20
  abilities: [16, 8, 15, 2, 8, 7]
  senses: {darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  narrative: [its gaze in a mirror]
  attacks:
    - {id: bite, bonus: 5, reach: 5, damage: [{dice: 2d6+3, type: piercing}, {dice: 2d6, type: poison}]}
  actions:
    petrifying-gaze:
      name: Petrifying Gaze
      time: bonus-action
      recharge: 4
      target: {shape: cone, size: 30}
      do:
        - save:
            ability: con
            dc: 12
            fail:
              - apply:
                  conditions: [restrained]
                  lasts: end of target's next turn
                  on:
                    ends:
                      - when: {reason: expired}
                        save: {ability: con, fail: [{condition: petrified}]}

behir:
  name: Behir
  size: huge
  type: monstrosity
  ac: 17
  hp: 168
  hit_dice: 16d12+64
  initiative: 3
  speed: 50
  climb: 50
  abilities: [23, 16, 18, 7, 14, 12]
  skills: {perception: 6, stealth: 7}
  immunities: [lightning]
  senses: {darkvision: 90}
  cr: "11"
  proficiency: 4
  xp: 7200
  multiattack: [[bite], [constrict]]
  attacks:
    - {id: bite, bonus: 10, reach: 10, damage: [{dice: 2d12+6, type: piercing}, {dice: 2d10, type: lightning}]}
  actions:
    lightning-breath:
      name: Lightning Breath
      recharge: 5
      target: {shape: line, size: 90, breadth: 5}
      do: [{save: {ability: dex, dc: 16, half: true, damage: [{dice: 12d10, type: lightning}]}}]
    constrict:
      name: Constrict
      range: 5
      target: {count: 1, seen: true, only: {largest: large}}
      do:
        - save:
            ability: str
            dc: 18
            damage: [{dice: 5d8+6, type: bludgeoning}]
            fail: [{grapple: {dc: 16, conditions: [restrained]}}]
    swallow:
      name: Swallow
      time: bonus-action
      requires: {not: {full: behir-swallow}}
      range: 5
      target: {count: 1, only: {largest: large, from_self: [grappled]}}
      do:
        - save:
            ability: dex
            dc: 18
            fail:
              - apply:
                  tie: swallowed
                  capacity: 1
                  corpse: 15
                  conditions: [blinded, restrained]
                  on:
                    source_turn_start: [{damage: [{dice: 6d6, type: acid}]}]
                    ends: [{condition: prone}]
  traits:
    regurgitate:
      name: Regurgitate
      passive:
        on:
          any_turn_end:
            - when: {keeps: [behir-swallow], took: {at_least: 30, from_inside: true}}
              save: {ability: con, dc: 14, fail: [{to: held, remove: [behir-swallow]}]}

bulette:
  name: Bulette
  size: large
  type: monstrosity
  ac: 17
  hp: 94
  hit_dice: 9d10+45
  initiative: 0
  speed: 40
  burrow: 40
  abilities: [19, 11, 21, 2, 10, 5]
  skills: {perception: 6}
  senses: {darkvision: 60, tremorsense: 120}
  cr: "5"
  proficiency: 3
  xp: 1800
  multiattack: [[bite], [bite]]
  attacks:
    - {id: bite, bonus: 7, reach: 5, damage: [{dice: 2d12+4, type: piercing}]}
  actions:
    leap:
      name: Leap
      time: bonus-action
      move: {feet: 30, costs: 10, jump: true}
    deadly-leap:
      name: Deadly Leap
      move: {feet: 15, costs: 5, jump: true, through: large, lands: true, onto: true}
      do:
        - save:
            ability: dex
            dc: 15
            half: true
            damage: [{dice: 3d12, type: bludgeoning}]
            fail: [{condition: prone}]
            pass: [{push: 5}]

chimera:
  name: Chimera
  size: large
  type: monstrosity
  ac: 14
  hp: 114
  hit_dice: 12d10+48
  initiative: 0
  speed: 30
  fly: 60
  abilities: [19, 11, 19, 3, 14, 10]
  skills: {perception: 8}
  senses: {darkvision: 60}
  cr: "6"
  proficiency: 3
  xp: 2300
  multiattack: [[ram], [bite], [claw, fire-breath]]
  attacks:
    - id: bite
      bonus: 7
      reach: 5
      damage: [{dice: 2d6+4, type: piercing}, {dice: 2d6, when: {advantage: true}}]
    - {id: claw, bonus: 7, reach: 5, damage: [{dice: 1d6+4, type: slashing}]}
    - {id: ram, bonus: 7, reach: 5, damage: [{dice: 1d12+4, type: bludgeoning}], hit: [{when: {largest: medium}, condition: prone}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: cone, size: 15}
      do: [{save: {ability: dex, dc: 15, half: true, damage: [{dice: 7d8, type: fire}]}}]

cockatrice:
  name: Cockatrice
  size: small
  type: monstrosity
  ac: 11
  hp: 22
  hit_dice: 5d6+5
  initiative: 1
  speed: 20
  fly: 40
  abilities: [6, 12, 12, 2, 13, 5]
  condition_immunities: [petrified]
  senses: {darkvision: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  attacks:
    - id: petrifying-bite
      bonus: 3
      reach: 5
      damage: [{dice: 1d4+1, type: piercing}]
      hit:
        - save:
            ability: con
            dc: 11
            fail:
              - apply:
                  conditions: [restrained]
                  lasts: end of target's next turn
                  on:
                    ends:
                      - when: {reason: expired}
                        save: {ability: con, fail: [{apply: {id: cockatrice-petrified, conditions: [petrified], lasts: 24 hours}}]}

death-dog:
  name: Death Dog
  size: medium
  type: monstrosity
  ac: 12
  hp: 39
  hit_dice: 6d8+12
  initiative: 2
  speed: 40
  abilities: [15, 14, 14, 3, 13, 6]
  skills: {perception: 5, stealth: 4}
  condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
  senses: {darkvision: 120}
  cr: "1"
  proficiency: 2
  xp: 200
  multiattack: [[bite], [bite]]
  narrative: [its poison's course over days]
  attacks:
    - id: bite
      bonus: 4
      reach: 5
      damage: [{dice: 1d4+2, type: piercing}]
      hit:
        - save:
            ability: con
            dc: 12
            fail:
              - when: {has: [death-dog-bite]}
                drain: {dice: 1d10}
                else: [{apply: {conditions: [poisoned]}}]

doppelganger:
  name: Doppelganger
  size: medium
  type: monstrosity
  ac: 14
  hp: 52
  hit_dice: 8d8+16
  initiative: 4
  speed: 30
  abilities: [11, 18, 14, 11, 12, 14]
  skills: {deception: 6, insight: 3}
  condition_immunities: [charmed]
  senses: {darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  multiattack: [[slam], [slam], [unsettling-visage]]
  attacks:
    - id: slam
      bonus: 6
      reach: 5
      damage: [{dice: 2d6+4, type: bludgeoning}]
      advantage: {first_round: true}
  actions:
    read-thoughts:
      name: Read Thoughts
      ai: never
      omits: [v, s, m]
      casts: [{spell: detect-thoughts, dc: 12}]
    unsettling-visage:
      name: Unsettling Visage
      recharge: 6
      target: {shape: emanation, size: 15, only: {sees_self: true}}
      do: [{save: {ability: wis, dc: 12, fail: [{apply: {conditions: [frightened], lasts: 1 minute, save_ends: wis}}]}}]
    shape-shift:
      name: Shape-Shift
      time: bonus-action
      ai: never
      options: [medium-humanoid, small-humanoid, true-form]
      do:
        - remove: [doppelganger-medium-humanoid, doppelganger-small-humanoid]
        - {when: {chosen: medium-humanoid}, apply: {id: doppelganger-medium-humanoid, form: {size: medium}}}
        - {when: {chosen: small-humanoid}, apply: {id: doppelganger-small-humanoid, form: {size: small}}}

drider:
  name: Drider
  size: large
  type: monstrosity
  ac: 19
  hp: 123
  hit_dice: 13d10+52
  initiative: 4
  speed: 30
  climb: 30
  abilities: [16, 19, 18, 13, 16, 12]
  skills: {perception: 6, stealth: 10}
  senses: {darkvision: 120}
  cr: "6"
  proficiency: 3
  xp: 2300
  features: [sunlight-sensitivity, web-walker]
  narrative: [Spider Climb]
  multiattack: [[foreleg, poison-burst], [foreleg, poison-burst], [foreleg, poison-burst]]
  attacks:
    - {id: foreleg, bonus: 7, reach: 10, damage: [{dice: 2d8+4, type: piercing}]}
    - {id: poison-burst, bonus: 6, range: [120, 120], damage: [{dice: 3d6+3, type: poison}]}
  actions:
    magic-of-the-spider-queen:
      name: Magic of the Spider Queen
      time: bonus-action
      recharge: 5
      casts: [{spell: darkness, dc: 14}, {spell: faerie-fire, dc: 14}, {spell: web, dc: 14}]

ettercap:
  name: Ettercap
  size: medium
  type: monstrosity
  ac: 13
  hp: 44
  hit_dice: 8d8+8
  initiative: 2
  speed: 30
  climb: 30
  abilities: [14, 15, 13, 7, 12, 8]
  skills: {perception: 3, stealth: 4, survival: 3}
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  features: [web-walker]
  narrative: [Spider Climb]
  multiattack: [[bite], [claw]]
  attacks:
    - id: bite
      bonus: 4
      reach: 5
      damage: [{dice: 1d6+2, type: piercing}, {dice: 1d4, type: poison}]
      hit: [{apply: {conditions: [poisoned], lasts: start of source's next turn}}]
    - {id: claw, bonus: 4, reach: 5, damage: [{dice: 2d4+2, type: slashing}]}
  actions:
    web-strand:
      name: Web Strand
      recharge: 5
      range: 30
      target: {count: 1, seen: true, only: {largest: large}}
      do:
        - save:
            ability: dex
            dc: 12
            fail:
              - apply:
                  conditions: [restrained]
                  web: true
                  bond: {ac: 10, hp: 5, vulnerabilities: [fire], immunities: [bludgeoning, poison, psychic]}
    reel:
      name: Reel
      time: bonus-action
      range: 30
      target: {count: 1, only: {has_own: [ettercap-web-strand]}}
      do: [{pull: 25}]

flying-snake:
  name: Flying Snake
  size: tiny
  type: monstrosity
  ac: 14
  hp: 5
  hit_dice: 2d4
  initiative: 2
  speed: 30
  fly: 60
  swim: 30
  abilities: [4, 15, 11, 2, 12, 5]
  senses: {blindsight: 10}
  cr: "1/8"
  proficiency: 2
  xp: 25
  features: [flyby]
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: [{dice: "1", type: piercing}, {dice: 2d4, type: poison}]}

giant-vulture:
  name: Giant Vulture
  size: large
  type: monstrosity
  ac: 10
  hp: 25
  hit_dice: 3d10+9
  initiative: 0
  speed: 10
  fly: 60
  abilities: [15, 10, 16, 6, 12, 7]
  skills: {perception: 3}
  resistances: [necrotic]
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [pack-tactics]
  attacks:
    - id: gouge
      bonus: 4
      reach: 5
      damage: [{dice: 2d6+2, type: piercing}]
      hit: [{apply: {conditions: [poisoned], lasts: end of target's next turn}}]

griffon:
  name: Griffon
  size: large
  type: monstrosity
  ac: 12
  hp: 59
  hit_dice: 7d10+21
  initiative: 2
  speed: 30
  fly: 80
  abilities: [18, 15, 16, 2, 13, 8]
  skills: {perception: 5}
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 6, reach: 5, damage: [{dice: 1d8+4, type: piercing}], hit: [{when: {largest: medium}, grapple: {dc: 14}}]}

harpy:
  name: Harpy
  size: medium
  type: monstrosity
  ac: 11
  hp: 38
  hit_dice: 7d8+7
  initiative: 1
  speed: 20
  fly: 40
  abilities: [12, 13, 12, 7, 10, 13]
  cr: "1"
  proficiency: 2
  xp: 200
  narrative: [luring into lava or a pit]
  attacks:
    - {id: claw, bonus: 3, reach: 5, damage: [{dice: 2d4+1, type: slashing}]}
  actions:
    luring-song:
      name: Luring Song
      magical: true
      concentration: true
      target: {shape: emanation, size: 300, only: {type: [humanoid, giant]}}
      do:
        - when: {not: {has: [harpy-luring-song]}}
          save:
            ability: wis
            dc: 11
            pass: [{immunize: true}]
            fail:
              - apply:
                  conditions: [charmed, incapacitated]
                  while: charmed
                  on:
                    turn_start: [{when: {not: {within: 5}}, do: [{behave: approach}, {behave: idle}]}]
                    turn_end: [{save: &shake-off-song {ability: wis, pass: [{end: true}, {immunize: true}]}}]
                    damaged: [{when: {hurt: true, not: {dealer: {is_self: true}}}, save: *shake-off-song}]

hippogriff:
  name: Hippogriff
  size: large
  type: monstrosity
  ac: 11
  hp: 26
  hit_dice: 4d10+4
  initiative: 1
  speed: 40
  fly: 60
  abilities: [17, 13, 13, 2, 12, 8]
  skills: {perception: 5}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [flyby]
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 5, reach: 5, damage: [{dice: 1d8+3, type: slashing}]}

hydra:
  name: Hydra
  size: huge
  type: monstrosity
  ac: 15
  hp: 184
  hit_dice: 16d12+80
  initiative: 4
  speed: 40
  swim: 40
  abilities: [20, 12, 20, 2, 10, 7]
  skills: {perception: 6}
  condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
  senses: {darkvision: 60}
  cr: "8"
  proficiency: 3
  xp: 3900
  narrative: [Hold Breath]
  counters: {heads: 5, heads-lost: 0, burnt: 0, spare-opportunity-attacks: 4}
  or_multiattack:
    - per: heads
      slots: [[bite], [bite], [bite], [bite], [bite], [bite], [bite], [bite],
              [bite], [bite], [bite], [bite], [bite], [bite], [bite], [bite]]
  attacks:
    - {id: bite, bonus: 8, reach: 10, damage: [{dice: 1d10+5, type: piercing}]}
  traits:
    multiple-heads:
      name: Multiple Heads
      passive:
        on:
          damaged:
            - {when: {taken: [fire]}, count: {id: burnt, set: 1}}
            - when: {took: {at_least: 25, just_now: true}}
              do:
                - count: {id: heads, add: -1}
                - count: {id: heads-lost, add: 1}
                - count: {id: spare-opportunity-attacks, add: -1}
                - {when: {not: {left: {heads: 1}}}, kill: true}
          turn_end:
            - when: {left: {heads-lost: 1}, not: {left: {burnt: 1}}}
              do:
                - count: {id: heads, add: 2, per: heads-lost}
                - count: {id: spare-opportunity-attacks, add: 2, per: heads-lost}
                - heal: {dice: "20"}
            - count: {id: heads-lost, set: 0}
            - count: {id: burnt, set: 0}
    reactive-heads:
      name: Reactive Heads
      passive:
        on:
          turn_start: [{count: {id: spare-opportunity-attacks, set: -1, add: 1, per: heads}}]

kraken:
  name: Kraken
  size: gargantuan
  type: monstrosity
  tags: [titan]
  ac: 18
  hp: 481
  hit_dice: 26d20+208
  initiative: 14
  speed: 30
  swim: 120
  abilities: [30, 11, 26, 22, 18, 20]
  saves: {str: 17, dex: 7, con: 15, wis: 11}
  skills: {history: 13, perception: 11}
  immunities: [cold, lightning]
  condition_immunities: [frightened, grappled, paralyzed, restrained]
  senses: {truesight: 120}
  cr: "23"
  proficiency: 7
  xp: 50000
  lair_xp: 62000
  legendary_actions: 3
  legendary_resistance: 4
  narrative: [Amphibious, Siege Monster]
  multiattack: [[tentacle], [tentacle], [fling, lightning-strike, swallow]]
  attacks:
    - id: tentacle
      bonus: 17
      reach: 30
      damage: [{dice: 4d6+10, type: bludgeoning}]
      hit: [{grapple: {dc: 20, capacity: 10, conditions: [restrained]}}]
  actions:
    lightning-strike:
      name: Lightning Strike
      range: 120
      target: {count: 1, seen: true}
      do: [{save: {ability: dex, dc: 23, half: true, damage: [{dice: 6d10, type: lightning}]}}]
    fling:
      name: Fling
      range: 30
      target: {count: 1, only: {largest: large, from_self: [grappled]}, thrown: 60}
      do:
        - save: {ability: dex, dc: 25, half: true, ignores_cover: true, damage: [{dice: 4d8, type: bludgeoning}], fail: [{condition: prone}]}
    swallow:
      name: Swallow
      range: 30
      target: {count: 1, only: {from_self: [grappled]}}
      do:
        - save:
            ability: dex
            dc: 25
            damage: [{dice: 3d8+10, type: piercing}]
            fail:
              - when: {largest: large}
                apply:
                  tie: swallowed
                  capacity: 4
                  corpse: 15
                  conditions: [restrained]
                  on:
                    turn_start: [{damage: [{dice: 7d6, type: acid}]}]
                    ends: [{condition: prone}]
    storm-bolt:
      name: Storm Bolt
      time: legendary
      performs: lightning-strike
    toxic-ink:
      name: Toxic Ink
      time: legendary
      once_per_round: true
      requires: {has: [underwater]}
      move: {after: true}
      do:
        - within: 15
          save: {ability: con, dc: 23, fail: [{apply: {conditions: [blinded, poisoned], lasts: end of source's next turn}}]}
  traits:
    regurgitate:
      name: Regurgitate
      passive:
        on:
          any_turn_end:
            - when: {keeps: [kraken-swallow], took: {at_least: 50, from_inside: true}}
              save: {ability: con, dc: 25, fail: [{to: held, remove: [kraken-swallow]}]}

manticore:
  name: Manticore
  size: large
  type: monstrosity
  ac: 14
  hp: 68
  hit_dice: 8d10+24
  initiative: 3
  speed: 30
  fly: 50
  abilities: [17, 16, 17, 7, 12, 8]
  senses: {darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  multiattack: [[rend, tail-spike], [rend, tail-spike], [rend, tail-spike]]
  attacks:
    - {id: rend, bonus: 5, reach: 5, damage: [{dice: 1d8+3, type: slashing}]}
    - {id: tail-spike, bonus: 5, range: [100, 200], damage: [{dice: 1d8+3, type: piercing}]}

medusa:
  name: Medusa
  size: medium
  type: monstrosity
  ac: 15
  hp: 127
  hit_dice: 17d8+51
  initiative: 6
  speed: 30
  abilities: [10, 17, 16, 12, 13, 15]
  saves: {wis: 4}
  skills: {deception: 5, perception: 4, stealth: 6}
  senses: {darkvision: 150}
  cr: "6"
  proficiency: 3
  xp: 2300
  narrative: [its gaze in a mirror]
  multiattack: [[claw], [claw], [snake-hair]]
  or_multiattack: [{slots: [[poison-ray], [poison-ray], [poison-ray]]}]
  attacks:
    - {id: claw, bonus: 6, reach: 5, damage: [{dice: 2d6+3, type: slashing}]}
    - {id: snake-hair, bonus: 6, reach: 5, damage: [{dice: 1d4+3, type: piercing}, {dice: 4d6, type: poison}]}
    - {id: poison-ray, bonus: 5, range: [150, 150], damage: [{dice: 2d8+2, type: poison}]}
  actions:
    petrifying-gaze:
      name: Petrifying Gaze
      recharge: 5
      target: {shape: cone, size: 30}
      do:
        - save:
            ability: con
            dc: 13
            fail:
              - apply:
                  conditions: [restrained]
                  lasts: end of target's next turn
                  on:
                    ends:
                      - when: {reason: expired}
                        save: {ability: con, fail: [{condition: petrified}]}

merrow:
  name: Merrow
  size: large
  type: monstrosity
  ac: 13
  hp: 45
  hit_dice: 6d10+12
  initiative: 2
  speed: 10
  swim: 40
  abilities: [18, 15, 15, 8, 10, 9]
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  narrative: [Amphibious]
  multiattack: [[bite, claw, harpoon], [bite, claw, harpoon]]
  attacks:
    - id: bite
      bonus: 6
      reach: 5
      damage: [{dice: 1d4+4, type: piercing}]
      hit: [{apply: {conditions: [poisoned], lasts: end of source's next turn}}]
    - {id: claw, bonus: 6, reach: 5, damage: [{dice: 2d4+4, type: slashing}]}
    - id: harpoon
      bonus: 6
      reach: 5
      range: [20, 60]
      damage: [{dice: 2d6+4, type: piercing}]
      hit: [{when: {largest: large}, pull: 15}]

mimic:
  name: Mimic
  size: medium
  type: monstrosity
  ac: 12
  hp: 58
  hit_dice: 9d8+18
  initiative: 3
  speed: 20
  abilities: [17, 12, 15, 5, 13, 8]
  skills: {stealth: 5}
  immunities: [acid]
  condition_immunities: [prone]
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  unenforced: [a weapon or other object that touches it in object form sticks to it]
  attacks:
    - id: bite
      bonus: 5
      reach: 5
      damage: [{dice: 1d8+3, type: piercing}, {dice: 1d8, when: {from_self: [grappled]}}, {dice: 1d8, type: acid}]
      advantage: {from_self: [grappled]}
      hit: [{when: {largest: huge, self: &as-object {has: [mimic-medium-object, mimic-small-object]}}, effect: mimic-adhered}]
    - id: pseudopod
      bonus: 5
      reach: 5
      damage: [{dice: 1d8+3, type: bludgeoning}, {dice: 1d8, type: acid}]
      hit:
        - when: {largest: huge, self: *as-object}
          effect: mimic-adhered
          else:
            - when: {largest: large}
              grapple: {dc: 13, rolls: &sticky [{to: [check], disadvantage: true, when: {reason: escape}}]}
  traits:
    adhesive:
      name: Adhesive
      passive:
        on:
          is_hit:
            - when: {melee: true, within: 5, largest: huge, self: *as-object, not: {wielded: true}}
              grapple: {id: mimic-adhered, dc: 13, capacity: 64, rolls: *sticky}
  actions:
    shape-shift:
      name: Shape-Shift
      time: bonus-action
      ai: never
      options: [medium-object, small-object, true-form]
      do:
        - remove: [mimic-medium-object, mimic-small-object]
        - {when: {chosen: medium-object}, apply: {id: mimic-medium-object, form: {size: medium}}}
        - {when: {chosen: small-object}, apply: {id: mimic-small-object, form: {size: small}}}
        - {when: {chosen: true-form}, do: [{to: held, remove: [mimic-adhered]}]}

minotaur-of-baphomet:
  name: Minotaur of Baphomet
  size: large
  type: monstrosity
  ac: 14
  hp: 85
  hit_dice: 10d10+30
  initiative: 0
  speed: 40
  abilities: [18, 11, 16, 6, 16, 9]
  skills: {perception: 7, survival: 7}
  senses: {darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  attacks:
    - {id: abyssal-glaive, bonus: 6, reach: 10, damage: [{dice: 1d12+4, type: slashing}, {dice: 3d6, type: necrotic}]}
    - id: gore
      bonus: 6
      reach: 5
      recharge: 5
      damage: [{dice: 4d6+4, type: piercing}, {dice: 3d6, type: piercing, when: {largest: large, charged: 10}}]
      hit: [{when: {largest: large, charged: 10}, condition: prone}]

owlbear:
  name: Owlbear
  size: large
  type: monstrosity
  ac: 13
  hp: 59
  hit_dice: 7d10+21
  initiative: 1
  speed: 40
  climb: 40
  abilities: [20, 12, 17, 3, 12, 7]
  skills: {perception: 5}
  senses: {darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  multiattack: [[rend], [rend]]
  attacks:
    - {id: rend, bonus: 7, reach: 5, damage: [{dice: 2d8+5, type: slashing}]}

phase-spider:
  name: Phase Spider
  size: large
  type: monstrosity
  ac: 14
  hp: 45
  hit_dice: 7d10+7
  initiative: 3
  speed: 30
  climb: 30
  abilities: [15, 16, 12, 6, 10, 6]
  skills: {stealth: 7}
  senses: {darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  features: [web-walker]
  narrative: [Ethereal Sight, Spider Climb]
  multiattack: [[bite], [bite]]
  attacks:
    - id: bite
      bonus: 5
      reach: 5
      damage: [{dice: 1d10+3, type: piercing}, {dice: 2d8, type: poison}]
      hit:
        - when: {dropped: true}
          do:
            - stabilize: true
            - apply: {conditions: [poisoned, paralyzed], while: poisoned, lasts: 1 hour}
  actions:
    ethereal-jaunt:
      name: Ethereal Jaunt
      time: bonus-action
      ai: never
      do: [{when: {has: [ethereal]}, remove: [ethereal], else: [{effect: ethereal}]}]

purple-worm:
  name: Purple Worm
  size: gargantuan
  type: monstrosity
  ac: 18
  hp: 247
  hit_dice: 15d20+90
  initiative: 3
  speed: 50
  burrow: 50
  abilities: [28, 7, 22, 1, 8, 4]
  saves: {con: 11, wis: 4}
  senses: {blindsight: 30, tremorsense: 60}
  cr: "15"
  proficiency: 5
  xp: 13000
  narrative: [Tunneler]
  multiattack: [[bite], [tail-stinger]]
  attacks:
    - id: bite
      bonus: 14
      reach: 10
      damage: [{dice: 3d8+9, type: piercing}]
      hit: [{when: {largest: large}, grapple: {dc: 19, conditions: [restrained]}}]
    - {id: tail-stinger, bonus: 14, reach: 10, damage: [{dice: 2d6+9, type: piercing}, {dice: 10d6, type: poison}]}
  actions:
    swallow:
      name: Swallow
      time: bonus-action
      requires: {not: {full: purple-worm-swallow}}
      range: 10
      target: {count: 1, only: {largest: large, from_self: [grappled]}}
      do:
        - save:
            ability: str
            dc: 19
            fail:
              - apply:
                  tie: swallowed
                  capacity: 3
                  corpse: 20
                  conditions: [blinded, restrained]
                  on:
                    source_turn_start: [{damage: [{dice: 5d6, type: acid}]}]
                    ends: [{condition: prone}]
  traits:
    regurgitate:
      name: Regurgitate
      passive:
        on:
          any_turn_end:
            - when: {keeps: [purple-worm-swallow], took: {at_least: 30, from_inside: true}}
              save: {ability: con, dc: 21, fail: [{to: held, remove: [purple-worm-swallow]}]}

remorhaz:
  name: Remorhaz
  size: huge
  type: monstrosity
  ac: 17
  hp: 195
  hit_dice: 17d12+85
  initiative: 5
  speed: 40
  burrow: 30
  abilities: [24, 13, 21, 4, 10, 5]
  immunities: [cold, fire]
  senses: {darkvision: 60, tremorsense: 60}
  cr: "11"
  proficiency: 4
  xp: 7200
  attacks:
    - id: bite
      bonus: 11
      reach: 10
      damage: [{dice: 2d10+7, type: piercing}, {dice: 4d6, type: fire}]
      hit: [{when: {largest: large}, grapple: {dc: 17, conditions: [restrained]}}]
  actions:
    swallow:
      name: Swallow
      time: bonus-action
      requires: {not: {full: remorhaz-swallow}}
      range: 10
      target: {count: 1, only: {largest: large, from_self: [grappled]}}
      do:
        - save:
            ability: str
            dc: 19
            fail:
              - apply:
                  tie: swallowed
                  capacity: 2
                  corpse: 15
                  conditions: [blinded, restrained]
                  on:
                    source_turn_start: [{damage: [{dice: 3d6, type: acid}, {dice: 3d6, type: fire}]}]
                    ends: [{condition: prone}]
  traits:
    heat-aura:
      name: Heat Aura
      passive: {on: {turn_end: [{within: 5, damage: [{dice: 3d10, type: fire}]}]}}
    regurgitate:
      name: Regurgitate
      passive:
        on:
          any_turn_end:
            - when: {keeps: [remorhaz-swallow], took: {at_least: 30, from_inside: true}}
              save: {ability: con, dc: 15, fail: [{to: held, remove: [remorhaz-swallow]}]}

roc:
  name: Roc
  size: gargantuan
  type: monstrosity
  ac: 15
  hp: 248
  hit_dice: 16d20+80
  initiative: 8
  speed: 20
  fly: 120
  abilities: [28, 10, 20, 3, 10, 9]
  saves: {dex: 4, wis: 4}
  skills: {perception: 8}
  cr: "11"
  proficiency: 4
  xp: 7200
  multiattack: [[beak], [beak, talons]]
  attacks:
    - {id: beak, bonus: 13, reach: 10, damage: [{dice: 3d12+9, type: piercing}]}
    - id: talons
      bonus: 13
      reach: 5
      damage: [{dice: 4d6+9, type: slashing}]
      hit: [{when: {largest: huge}, grapple: {dc: 19, conditions: [restrained]}}]
  actions:
    swoop:
      name: Swoop
      time: bonus-action
      recharge: 5
      requires: {keeps: [roc-talons, grappled]}
      move: {half: true, no_provoke: true}
      do: [{to: held, remove: [roc-talons, grappled]}]

rust-monster:
  name: Rust Monster
  size: medium
  type: monstrosity
  ac: 14
  hp: 33
  hit_dice: 6d8+6
  initiative: 1
  speed: 40
  abilities: [13, 12, 13, 2, 13, 6]
  senses: {darkvision: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  narrative: [Iron Scent, Destroy Metal]
  multiattack: [[bite], [antennae], [antennae]]
  attacks:
    - {id: bite, bonus: 3, reach: 5, damage: [{dice: 1d8+1, type: piercing}]}
  actions:
    antennae:
      name: Antennae
      range: 5
      target: {count: 1, only: {metal: true}}
      options: [armor, weapon]
      do: [{save: {ability: dex, dc: 11, fail: [{corrode: metal}]}}]
    reflexive-antennae:
      name: Reflexive Antennae
      time: reaction
      triggers: [{on: is_hit}]
      performs: antennae

stirge:
  name: Stirge
  size: tiny
  type: monstrosity
  ac: 13
  hp: 5
  hit_dice: 2d4
  initiative: 3
  speed: 10
  fly: 40
  abilities: [4, 16, 11, 2, 8, 6]
  senses: {darkvision: 60}
  cr: "1/8"
  proficiency: 2
  xp: 25
  attacks:
    - id: proboscis
      bonus: 5
      reach: 5
      damage: [{dice: 1d6+3, type: piercing}]
      requires: {self: {not: {keeps: [stirge-proboscis]}}}
      hit:
        - apply:
            tie: ridden
            rescue: {self: true}
            on: {source_turn_start: [{damage: [{dice: 2d4, type: necrotic}]}]}

tarrasque:
  name: Tarrasque
  size: gargantuan
  type: monstrosity
  tags: [titan]
  ac: 25
  hp: 697
  hit_dice: 34d20+340
  initiative: 18
  speed: 60
  climb: 60
  burrow: 40
  abilities: [30, 11, 30, 3, 11, 11]
  saves: {dex: 9, int: 5, wis: 9, cha: 9}
  skills: {perception: 9}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [fire, poison]
  condition_immunities: [charmed, deafened, frightened, paralyzed, poisoned]
  senses: {blindsight: 120}
  cr: "30"
  proficiency: 9
  xp: 155000
  legendary_actions: 3
  legendary_resistance: 6
  features: [magic-resistance]
  narrative: [Siege Monster]
  multiattack: [[bite], [claw, tail], [claw, tail], [claw, tail]]
  attacks:
    - id: bite
      bonus: 19
      reach: 15
      damage: [{dice: 4d12+10, type: piercing}]
      hit: [{grapple: {dc: 20, conditions: [restrained], forbids: [teleport]}}]
    - {id: claw, bonus: 19, reach: 15, damage: [{dice: 4d8+10, type: slashing}]}
    - {id: tail, bonus: 19, reach: 30, damage: [{dice: 3d8+10, type: bludgeoning}], hit: [{when: {largest: huge}, condition: prone}]}
  actions:
    onslaught:
      name: Onslaught
      time: legendary
      move: {half: true}
      strike: [claw, tail]
    world-shaking-movement:
      name: World-Shaking Movement
      time: legendary
      once_per_round: true
      move: {}
      do:
        - within: 60
          do: [{remove: [concentration]}, {when: {largest: medium}, condition: prone}]
    thunderous-bellow:
      name: Thunderous Bellow
      recharge: 5
      target: {shape: cone, size: 150}
      do:
        - save:
            ability: con
            dc: 27
            half: true
            damage: [{dice: 12d12, type: thunder}]
            fail: [{apply: {conditions: [deafened, frightened], lasts: end of target's next turn}}]
    swallow:
      name: Swallow
      time: bonus-action
      requires: {not: {full: tarrasque-swallow}}
      range: 15
      target: {count: 1, only: {largest: large, from_self: [grappled]}}
      do:
        - save:
            ability: str
            dc: 27
            fail:
              - apply:
                  tie: swallowed
                  capacity: 6
                  corpse: 20
                  conditions: [blinded, restrained]
                  forbids: [teleport]
                  on:
                    source_turn_start: [{damage: [{dice: 16d6, type: acid}]}]
                    ends: [{condition: prone}]
  traits:
    reflective-carapace:
      name: Reflective Carapace
      time: free
      triggers: [{on: targeted, when: {any: [{activity: magic-missile}, {ranged_spell: true}]}}]
      do: [{roll: {die: 6, rows: {1: [{deflect: true}], 6: [{reflect: true}]}}}]
    regurgitate:
      name: Regurgitate
      passive:
        on:
          any_turn_end:
            - when: {keeps: [tarrasque-swallow], took: {at_least: 60, from_inside: true}}
              save: {ability: con, dc: 20, fail: [{to: held, remove: [tarrasque-swallow]}]}

werebear:
  name: Werebear
  size: medium
  type: monstrosity
  tags: [lycanthrope]
  ac: 15
  hp: 135
  hit_dice: 18d8+54
  initiative: 3
  speed: 30
  abilities: [19, 10, 17, 11, 12, 12]
  skills: {perception: 7}
  senses: {darkvision: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  multiattack: [[handaxe, rend], [handaxe, rend, bite]]
  narrative: [climbing as a bear]
  attacks:
    - id: bite
      bonus: 7
      reach: 5
      damage: [{dice: 2d12+4, type: piercing}]
      requires: {self: {has: [werebear-hybrid, werebear-bear]}}
      hit:
        - when: {type: [humanoid]}
          save:
            ability: con
            dc: 14
            pass: [{immunize: true}]
            fail:
              - apply:
                  id: werebear-curse
                  tags: [curse]
                  on:
                    drops:
                      - when: {hp_at_most: 0}
                        do: [{set_hp: 10}, {spawn: {template: werebear, hp: 10, replaces: true}}]
    - id: handaxe
      bonus: 7
      reach: 5
      range: [20, 60]
      supply: 4
      damage: [{dice: 3d6+4, type: slashing}]
      requires: {self: {not: {has: [werebear-bear]}}}
    - id: rend
      bonus: 7
      reach: 5
      damage: [{dice: 2d8+4, type: slashing}]
      requires: {self: {has: [werebear-hybrid, werebear-bear]}}
  actions:
    shape-shift:
      name: Shape-Shift
      time: bonus-action
      ai: opening
      options: [hybrid, bear, humanoid]
      do:
        - {when: {chosen: hybrid}, apply: {id: werebear-hybrid, form: {size: large}}}
        - {when: {chosen: bear}, apply: {id: werebear-bear, form: {size: large, speed: 40}}}
        - {when: {not: {chosen: hybrid}}, remove: [werebear-hybrid]}
        - {when: {not: {chosen: bear}}, remove: [werebear-bear]}

wereboar:
  name: Wereboar
  size: medium
  type: monstrosity
  tags: [lycanthrope]
  ac: 15
  hp: 97
  hit_dice: 15d8+30
  initiative: 2
  speed: 30
  abilities: [17, 10, 15, 10, 11, 8]
  skills: {perception: 2}
  cr: "4"
  proficiency: 2
  xp: 1100
  multiattack: [[javelin, tusk], [javelin, tusk, gore]]
  attacks:
    - id: gore
      bonus: 5
      reach: 5
      damage: [{dice: 2d8+3, type: piercing}]
      requires: {self: {has: [wereboar-hybrid, wereboar-boar]}}
      hit:
        - when: {type: [humanoid]}
          save:
            ability: con
            dc: 12
            pass: [{immunize: true}]
            fail:
              - apply:
                  id: wereboar-curse
                  tags: [curse]
                  on:
                    drops:
                      - when: {hp_at_most: 0}
                        do: [{set_hp: 10}, {spawn: {template: wereboar, hp: 10, replaces: true}}]
    - id: javelin
      bonus: 5
      reach: 5
      range: [30, 120]
      supply: 6
      damage: [{dice: 3d6+3, type: piercing}]
      requires: {self: {not: {has: [wereboar-boar]}}}
    - id: tusk
      bonus: 5
      reach: 5
      damage: [{dice: 2d6+3, type: piercing}, {dice: 2d6, type: piercing, when: {largest: medium, charged: 20}}]
      requires: {self: {has: [wereboar-hybrid, wereboar-boar]}}
      hit: [{when: {largest: medium, charged: 20}, condition: prone}]
  actions:
    shape-shift:
      name: Shape-Shift
      time: bonus-action
      ai: opening
      options: [hybrid, boar, humanoid]
      do:
        - {when: {chosen: hybrid}, apply: {id: wereboar-hybrid, form: {size: medium}}}
        - {when: {chosen: boar}, apply: {id: wereboar-boar, form: {size: small, speed: 40}}}
        - {when: {not: {chosen: hybrid}}, remove: [wereboar-hybrid]}
        - {when: {not: {chosen: boar}}, remove: [wereboar-boar]}

wererat:
  name: Wererat
  size: medium
  type: monstrosity
  tags: [lycanthrope]
  ac: 13
  hp: 60
  hit_dice: 11d8+11
  initiative: 3
  speed: 30
  climb: 30
  abilities: [10, 16, 12, 11, 10, 8]
  skills: {perception: 4, stealth: 5}
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  multiattack: [[scratch, hand-crossbow], [scratch, hand-crossbow, bite]]
  attacks:
    - id: bite
      bonus: 5
      reach: 5
      damage: [{dice: 2d4+3, type: piercing}]
      requires: {self: {has: [wererat-hybrid, wererat-rat]}}
      hit:
        - when: {type: [humanoid]}
          save:
            ability: con
            dc: 11
            pass: [{immunize: true}]
            fail:
              - apply:
                  id: wererat-curse
                  tags: [curse]
                  on:
                    drops:
                      - when: {hp_at_most: 0}
                        do: [{set_hp: 10}, {spawn: {template: wererat, hp: 10, replaces: true}}]
    - {id: scratch, bonus: 5, reach: 5, damage: [{dice: 1d6+3, type: slashing}]}
    - id: hand-crossbow
      bonus: 5
      range: [30, 120]
      damage: [{dice: 1d6+3, type: piercing}]
      requires: {self: {not: {has: [wererat-rat]}}}
  actions:
    shape-shift:
      name: Shape-Shift
      time: bonus-action
      ai: opening
      options: [hybrid, rat, humanoid]
      do:
        - {when: {chosen: hybrid}, apply: {id: wererat-hybrid, form: {size: medium}}}
        - {when: {chosen: rat}, apply: {id: wererat-rat, form: {size: small}}}
        - {when: {not: {chosen: hybrid}}, remove: [wererat-hybrid]}
        - {when: {not: {chosen: rat}}, remove: [wererat-rat]}

weretiger:
  name: Weretiger
  size: medium
  type: monstrosity
  tags: [lycanthrope]
  ac: 12
  hp: 120
  hit_dice: 16d8+48
  initiative: 2
  speed: 30
  abilities: [17, 15, 16, 10, 13, 11]
  skills: {perception: 5, stealth: 4}
  senses: {darkvision: 60}
  cr: "4"
  proficiency: 2
  xp: 1100
  multiattack: [[scratch, longbow], [scratch, longbow, bite]]
  attacks:
    - id: bite
      bonus: 5
      reach: 5
      damage: [{dice: 2d8+3, type: piercing}]
      requires: {self: {has: [weretiger-hybrid, weretiger-tiger]}}
      hit:
        - when: {type: [humanoid]}
          save:
            ability: con
            dc: 13
            pass: [{immunize: true}]
            fail:
              - apply:
                  id: weretiger-curse
                  tags: [curse]
                  on:
                    drops:
                      - when: {hp_at_most: 0}
                        do: [{set_hp: 10}, {spawn: {template: weretiger, hp: 10, replaces: true}}]
    - {id: scratch, bonus: 5, reach: 5, damage: [{dice: 2d6+3, type: slashing}]}
    - id: longbow
      bonus: 4
      range: [150, 600]
      damage: [{dice: 2d8+2, type: piercing}]
      requires: {self: {not: {has: [weretiger-tiger]}}}
  actions:
    prowl:
      name: Prowl
      time: bonus-action
      requires: {has: [weretiger-hybrid, weretiger-tiger]}
      move: {no_provoke: true}
      do: [{take: [hide]}]
    shape-shift:
      name: Shape-Shift
      time: bonus-action
      ai: opening
      options: [hybrid, tiger, humanoid]
      do:
        - {when: {chosen: hybrid}, apply: {id: weretiger-hybrid, form: {size: large}}}
        - {when: {chosen: tiger}, apply: {id: weretiger-tiger, form: {size: large, speed: 40}}}
        - {when: {not: {chosen: hybrid}}, remove: [weretiger-hybrid]}
        - {when: {not: {chosen: tiger}}, remove: [weretiger-tiger]}

werewolf:
  name: Werewolf
  size: medium
  type: monstrosity
  tags: [lycanthrope]
  ac: 15
  hp: 71
  hit_dice: 11d8+22
  initiative: 4
  speed: 30
  abilities: [16, 14, 14, 10, 11, 10]
  skills: {perception: 4, stealth: 4}
  senses: {darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  features: [pack-tactics]
  multiattack: [[scratch, longbow], [scratch, longbow, bite]]
  attacks:
    - id: bite
      bonus: 5
      reach: 5
      damage: [{dice: 2d8+3, type: piercing}]
      requires: {self: {has: [werewolf-hybrid, werewolf-wolf]}}
      hit:
        - when: {type: [humanoid]}
          save:
            ability: con
            dc: 12
            pass: [{immunize: true}]
            fail:
              - apply:
                  id: werewolf-curse
                  tags: [curse]
                  on:
                    drops:
                      - when: {hp_at_most: 0}
                        do: [{set_hp: 10}, {spawn: {template: werewolf, hp: 10, replaces: true}}]
    - {id: scratch, bonus: 5, reach: 5, damage: [{dice: 2d6+3, type: slashing}]}
    - id: longbow
      bonus: 4
      range: [150, 600]
      damage: [{dice: 2d8+2, type: piercing}]
      requires: {self: {not: {has: [werewolf-wolf]}}}
  actions:
    shape-shift:
      name: Shape-Shift
      time: bonus-action
      ai: opening
      options: [hybrid, wolf, humanoid]
      do:
        - {when: {chosen: hybrid}, apply: {id: werewolf-hybrid, form: {size: large}}}
        - {when: {chosen: wolf}, apply: {id: werewolf-wolf, form: {size: medium, speed: 40}}}
        - {when: {not: {chosen: hybrid}}, remove: [werewolf-hybrid]}
        - {when: {not: {chosen: wolf}}, remove: [werewolf-wolf]}

winter-wolf:
  name: Winter Wolf
  size: large
  type: monstrosity
  ac: 13
  hp: 75
  hit_dice: 10d10+20
  initiative: 1
  speed: 50
  abilities: [18, 13, 14, 7, 12, 8]
  skills: {perception: 5, stealth: 5}
  immunities: [cold]
  cr: "3"
  proficiency: 2
  xp: 700
  features: [pack-tactics]
  attacks:
    - {id: bite, bonus: 6, reach: 5, damage: [{dice: 2d6+4, type: piercing}], hit: [{when: {largest: large}, condition: prone}]}
  actions:
    cold-breath:
      name: Cold Breath
      recharge: 5
      target: {shape: cone, size: 15}
      do: [{save: {ability: con, dc: 12, half: true, damage: [{dice: 4d8, type: cold}]}}]
