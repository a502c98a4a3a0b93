aboleth:
  name: Aboleth
  size: large
  type: aberration
  ac: 17
  hp: 150
  hit_dice: 20d10+40
  initiative: 7
  speed: 10
  swim: 40
  abilities: [21, 9, 15, 18, 15, 18]
  saves: {dex: 3, con: 6, int: 8, wis: 6}
  skills: {history: 12, perception: 10}
  senses: {darkvision: 120}
  cr: "10"
  proficiency: 4
  xp: 5900
  lair_xp: 7200
  legendary_actions: 3
  legendary_resistance: 3
  narrative: [Amphibious, Eldritch Restoration, Probing Telepathy, the curse's drying out, taking memories]
  multiattack: [[tentacle], [tentacle], [consume-memories, dominate-mind]]
  attacks:
    - id: tentacle
      bonus: 9
      reach: 15
      damage: [{dice: 2d6+5, type: bludgeoning}]
      hit: [{when: {largest: large}, grapple: {dc: 14, capacity: 4}}]
  traits:
    mucus-cloud:
      name: Mucus Cloud
      passive:
        on:
          turn_end:
            - within: 5
              when: {self: {has: [underwater]}}
              save: {ability: con, dc: 14, fail: [{apply: {id: aboleth-curse, tags: [curse], forbids: [healing], suspended_by: [underwater]}}]}
  actions:
    lash:
      name: Lash
      time: legendary
      strike: [tentacle]
    psychic-drain:
      name: Psychic Drain
      time: legendary
      performs: consume-memories
      do: [{heal: {dice: 1d10}}]
    consume-memories:
      name: Consume Memories
      range: 30
      target: {count: 1, only: {from_self: [charmed, grappled]}}
      do: [{save: {ability: int, dc: 16, half: true, damage: [{dice: 3d6, type: psychic}]}}]
    dominate-mind:
      name: Dominate Mind
      uses: 2
      range: 30
      target: {count: 1, seen: true}
      do:
        - save:
            ability: wis
            dc: 16
            fail:
              - apply:
                  conditions: [charmed]
                  controls: 60
                  ends_if: [source-gone]
                  on: {damaged: [{when: {hurt: true}, save: {ability: wis, pass: [{end: true}]}}]}

chuul:
  name: Chuul
  size: large
  type: aberration
  ac: 16
  hp: 76
  hit_dice: 9d10+27
  initiative: 0
  speed: 30
  swim: 30
  abilities: [19, 10, 16, 5, 11, 5]
  skills: {perception: 4}
  immunities: [poison]
  condition_immunities: [poisoned]
  senses: {darkvision: 60}
  cr: "4"
  proficiency: 2
  xp: 1100
  narrative: [Amphibious, Sense Magic]
  multiattack: [[pincer], [pincer], [paralyzing-tentacles]]
  attacks:
    - id: pincer
      bonus: 6
      reach: 10
      damage: [{dice: 1d10+4, type: bludgeoning}]
      hit: [{when: {largest: large}, grapple: {dc: 14, capacity: 2}}]
  actions:
    paralyzing-tentacles:
      name: Paralyzing Tentacles
      range: 10
      target: {count: 1, only: {from_self: [grappled]}}
      do:
        - save:
            ability: con
            dc: 13
            fail: [{apply: {conditions: [poisoned, paralyzed], while: poisoned, lasts: 1 minute, save_ends: con}}]

cloaker:
  name: Cloaker
  size: large
  type: aberration
  ac: 14
  hp: 91
  hit_dice: 14d10+14
  initiative: 5
  speed: 10
  fly: 40
  abilities: [17, 15, 12, 13, 14, 7]
  skills: {stealth: 5}
  condition_immunities: [frightened]
  senses: {darkvision: 120}
  cr: "8"
  proficiency: 3
  xp: 3900
  multiattack: [[attach], [tail], [tail]]
  attacks:
    - id: attach
      bonus: 6
      reach: 5
      damage: [{dice: 3d6+3, type: piercing}]
      requires: {any: [{has_own: [cloaker-attach]}, {not: {self: {keeps: [cloaker-attach]}}}]}
      hit:
        - when: {largest: large, not: {has_own: [cloaker-attach]}}
          apply: {tie: ridden, conditions: [blinded], shares_damage: true, dc: 14, rescue: {skills: [athletics], self: true}}
    - {id: tail, bonus: 6, reach: 10, damage: [{dice: 1d10+3, type: slashing}]}
  traits:
    light-sensitivity:
      name: Light Sensitivity
      passive: {rolls: [{to: [attack], disadvantage: true, when: {self: {light: [bright]}}}]}
    fading-phantasms:
      name: Phantasms (in Bright Light)
      passive:
        on:
          turn_start: &fade [{when: {light: [bright], has_own: [mirror-image]}, release: [mirror-image]}]
          turn_end: *fade
  actions:
    moan:
      name: Moan
      time: bonus-action
      target: {shape: emanation, size: 60}
      do:
        - save:
            ability: wis
            dc: 13
            fail: [{apply: {conditions: [frightened], lasts: end of source's next turn}}]
            pass: [{immunize: true}]
    phantasms:
      name: Phantasms
      time: bonus-action
      uses: 1
      recovery: short-rest
      casts: [{spell: mirror-image, self: true}]
      omits: [v, s, m]

darkmantle:
  name: Darkmantle
  size: small
  type: aberration
  ac: 11
  hp: 22
  hit_dice: 5d6+5
  initiative: 3
  speed: 10
  fly: 30
  abilities: [16, 12, 13, 2, 10, 5]
  skills: {stealth: 3}
  senses: {blindsight: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  narrative: [suffocating whom it covers]
  attacks:
    - id: crush
      bonus: 5
      reach: 5
      damage: [{dice: 1d6+3, type: bludgeoning}]
      advantage: &attached {has_own: [darkmantle-attached, darkmantle-covering]}
      requires: {any: [*attached, {not: {self: {keeps: [darkmantle-attached, darkmantle-covering]}}}]}
      hit:
        - when: {largest: medium, advantage: true, not: {has_own: [darkmantle-covering]}}
          do:
            - apply: {id: darkmantle-covering, tie: ridden, conditions: [blinded], dc: 13, rescue: &pry {skills: [athletics], only_self: true}}
            - remove: [darkmantle-attached]
        - when: {not: *attached}
          apply: {id: darkmantle-attached, tie: ridden, dc: 13, rescue: *pry}
  actions:
    darkness-aura:
      name: Darkness Aura
      uses: 1
      magical: true
      concentration: true
      lasts: 10 minutes
      ai: opening
      target: {shape: emanation, size: 15}
      do: [{apply: {area: {obscures: darkness}}}]

gibbering-mouther:
  name: Gibbering Mouther
  size: medium
  type: aberration
  ac: 9
  hp: 52
  hit_dice: 7d8+21
  initiative: -1
  speed: 20
  swim: 20
  abilities: [10, 8, 16, 3, 10, 6]
  condition_immunities: [prone]
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  narrative: [absorbing the dead]
  attacks:
    - id: bite
      bonus: 2
      reach: 5
      damage: [{dice: 2d6, type: piercing}]
      hit: [{when: {largest: medium}, condition: prone}, {when: {dropped: true}, kill: true}]
  traits:
    aberrant-ground: {name: Aberrant Ground, passive: {aura: {size: 10, difficult: true}}}
    gibbering:
      name: Gibbering
      passive:
        on:
          other_turn_start:
            - when: {within: 20, not: {self: {conditions: [incapacitated]}}}
              save:
                ability: wis
                dc: 10
                fail: [{roll: {die: 8, rows: {1: [{behave: idle}], 5: [{behave: wander}], 7: [{behave: lash-out}]}}}]
  actions:
    blinding-spittle:
      name: Blinding Spittle
      recharge: 5
      range: 30
      target: {shape: sphere, size: 10}
      do:
        - save:
            ability: dex
            dc: 10
            damage: [{dice: 2d6, type: radiant}]
            fail: [{apply: {conditions: [blinded], lasts: end of source's next turn}}]

grick:
  name: Grick
  size: medium
  type: aberration
  ac: 14
  hp: 54
  hit_dice: 12d8
  initiative: 2
  speed: 30
  climb: 30
  abilities: [14, 14, 11, 3, 14, 5]
  skills: {stealth: 4}
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  multiattack: [[beak], [tentacles]]
  attacks:
    - {id: beak, bonus: 4, reach: 5, damage: [{dice: 2d6+2, type: piercing}]}
    - {id: tentacles, bonus: 4, reach: 5, damage: [{dice: 1d10+2, type: slashing}], hit: [{when: {largest: medium}, grapple: {dc: 12}}]}

grimlock:
  name: Grimlock
  size: medium
  type: aberration
  ac: 11
  hp: 11
  hit_dice: 2d8+2
  initiative: 1
  speed: 30
  climb: 30
  abilities: [16, 12, 12, 9, 8, 6]
  skills: {athletics: 5, perception: 3, stealth: 5}
  senses: {blindsight: 30}
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - {id: bone-cudgel, bonus: 5, reach: 5, damage: [{dice: 1d6+3, type: bludgeoning}, {dice: 1d4, type: psychic}]}

otyugh:
  name: Otyugh
  size: large
  type: aberration
  ac: 14
  hp: 104
  hit_dice: 11d10+44
  initiative: 0
  speed: 30
  abilities: [16, 11, 19, 6, 13, 6]
  saves: {con: 7}
  senses: {darkvision: 120}
  cr: "5"
  proficiency: 3
  xp: 1800
  narrative: [its poison's course over Long Rests]
  multiattack: [[bite], [tentacle], [tentacle]]
  attacks:
    - id: bite
      bonus: 6
      reach: 5
      damage: [{dice: 2d8+3, type: piercing}]
      hit: [{apply: {conditions: [poisoned]}}]
    - id: tentacle
      bonus: 6
      reach: 10
      damage: [{dice: 2d8+3, type: piercing}]
      hit: [{when: {largest: medium}, grapple: {dc: 13, capacity: 2}}]
  actions:
    tentacle-slam:
      name: Tentacle Slam
      requires: {keeps: [otyugh-tentacle, grappled]}
      target: {shape: emanation, size: 10, only: {from_self: [grappled]}}
      do:
        - save:
            ability: con
            dc: 14
            half: true
            damage: [{dice: 3d8+3, type: bludgeoning}]
            fail: [{apply: {conditions: [stunned], lasts: start of source's next turn}}]

roper:
  name: Roper
  size: large
  type: aberration
  ac: 20
  hp: 93
  hit_dice: 11d10+33
  initiative: 5
  speed: 10
  climb: 20
  abilities: [18, 8, 17, 7, 16, 6]
  skills: {perception: 6, stealth: 5}
  senses: {darkvision: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  narrative: [Spider Climb]
  multiattack: [[tentacle], [tentacle], [reel], [bite], [bite]]
  attacks:
    - {id: bite, bonus: 7, reach: 5, damage: [{dice: 3d8+4, type: piercing}]}
    - id: tentacle
      bonus: 7
      reach: 60
      hit: [{grapple: {dc: 14, capacity: 6, conditions: [poisoned], bond: {ac: 20, hp: 10, immunities: [poison, psychic]}}}]
  actions:
    reel:
      name: Reel
      do: [{to: held, pull: 30}]
