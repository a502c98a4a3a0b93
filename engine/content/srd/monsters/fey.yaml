blink-dog:
  name: Blink Dog
  size: medium
  type: fey
  ac: 13
  hp: 22
  hit_dice: 4d8+4
  initiative: 3
  speed: 40
  abilities: [12, 17, 12, 10, 13, 11]
  skills: {perception: 5, stealth: 5}
  senses: {darkvision: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - {id: bite, bonus: 5, reach: 5, damage: [{dice: 1d4+3, type: piercing}]}
  actions:
    teleport:
      name: Teleport
      time: bonus-action
      recharge: 4
      move: {feet: 40, teleport: true}

bugbear-stalker:
  name: Bugbear Stalker
  size: medium
  type: fey
  tags: [goblinoid]
  ac: 15
  armor: medium
  hp: 65
  hit_dice: 10d8+20
  initiative: 2
  speed: 30
  abilities: [17, 14, 14, 11, 12, 11]
  saves: {con: 4, wis: 3}
  skills: {stealth: 6, survival: 3}
  senses: {darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  features: [abduct]
  multiattack: [[javelin, morningstar], [javelin, morningstar]]
  attacks:
    - {id: javelin, bonus: 5, reach: 10, range: [30, 120], supply: 6, damage: [{dice: 3d6+3, type: piercing}]}
    - {id: morningstar, bonus: 5, reach: 10, advantage: {from_self: [grappled]}, damage: [{dice: 2d8+3, type: piercing}]}
  actions:
    quick-grapple:
      name: Quick Grapple
      time: bonus-action
      range: 10
      target: {count: 1, seen: true, only: {largest: medium}}
      do: [{save: {ability: dex, dc: 13, fail: [{grapple: {dc: 13}}]}}]

bugbear-warrior:
  name: Bugbear Warrior
  size: medium
  type: fey
  tags: [goblinoid]
  ac: 14
  armor: medium
  hp: 33
  hit_dice: 6d8+6
  initiative: 2
  speed: 30
  abilities: [15, 14, 13, 8, 11, 9]
  skills: {stealth: 6, survival: 2}
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [abduct]
  attacks:
    - {id: grab, bonus: 4, reach: 10, damage: [{dice: 2d6+2, type: bludgeoning}], hit: [{when: {largest: medium}, grapple: {dc: 12}}]}
    - id: light-hammer
      bonus: 4
      reach: 10
      range: [20, 60]
      supply: 3
      advantage: {from_self: [grappled]}
      damage: [{dice: 3d4+2, type: bludgeoning}]

centaur-trooper:
  name: Centaur Trooper
  size: large
  type: fey
  ac: 16
  armor: medium
  hp: 45
  hit_dice: 6d10+12
  initiative: 2
  speed: 50
  abilities: [18, 14, 14, 9, 13, 11]
  skills: {athletics: 6, perception: 3}
  cr: "2"
  proficiency: 2
  xp: 450
  multiattack: [[pike, longbow], [pike, longbow]]
  attacks:
    - {id: pike, bonus: 6, reach: 10, damage: [{dice: 1d10+4, type: piercing}]}
    - {id: longbow, bonus: 4, range: [150, 600], damage: [{dice: 1d8+2, type: piercing}]}
  actions:
    trampling-charge:
      name: Trampling Charge
      time: bonus-action
      recharge: 5
      move:
        no_provoke: true
        through: medium
        enter: [{save: {ability: str, dc: 14, damage: [{dice: 1d6+4, type: bludgeoning}], fail: [{condition: prone}]}}]

dryad:
  name: Dryad
  size: medium
  type: fey
  ac: 16
  hp: 22
  hit_dice: 5d8
  initiative: 1
  speed: 30
  abilities: [10, 12, 11, 14, 15, 18]
  skills: {perception: 4, stealth: 5}
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [magic-resistance]
  narrative: [Speak with Beasts and Plants]
  spellcasting:
    ability: cha
    dc: 14
    omits: [m]
    spells:
      - {spell: animal-friendship}
      - {spell: charm-monster}
      - {spell: druidcraft}
      - {spell: entangle, uses: 1}
      - {spell: pass-without-trace, uses: 1}
  multiattack: [[vine-lash, thorn-burst], ["cast:charm-monster"]]
  attacks:
    - {id: vine-lash, bonus: 6, reach: 10, damage: [{dice: 1d8+4, type: slashing}]}
    - {id: thorn-burst, bonus: 6, range: [60, 60], damage: [{dice: 1d6+4, type: piercing}]}
  traits:
    one-charm:
      name: Charm Monster (one at a time)
      passive: {on: {casts: [{when: {activity: charm-monster}, release: [charm-monster]}]}}
  actions:
    tree-stride:
      name: Tree Stride
      time: bonus-action
      ai: never
      move: {feet: 90, teleport: true} # 60 between two Large trees, their widths, and a step at each end
      unenforced: [needs two Large trees 60 ft apart at most]

goblin-boss:
  name: Goblin Boss
  size: small
  type: fey
  tags: [goblinoid]
  ac: 17
  armor: medium
  hp: 21
  hit_dice: 6d6
  initiative: 2
  speed: 30
  abilities: [10, 15, 10, 10, 8, 10]
  skills: {stealth: 6}
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [nimble-escape]
  multiattack: [[scimitar, shortbow], [scimitar, shortbow]]
  attacks:
    - {id: scimitar, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: slashing}, {dice: 1d4, type: slashing, when: {advantage: true}}]}
    - id: shortbow
      bonus: 4
      range: [80, 320]
      damage: [{dice: 1d6+2, type: piercing}, {dice: 1d4, type: piercing, when: {advantage: true}}]
  actions:
    redirect-attack:
      name: Redirect Attack
      time: reaction
      triggers:
        - on: attacked
          when: {seen: true}
          picks: {within: 5, smallest: small, largest: medium, not: {enemy: true}}
      do: [{behave: redirect}]

goblin-minion:
  name: Goblin Minion
  size: small
  type: fey
  tags: [goblinoid]
  ac: 12
  hp: 7
  hit_dice: 2d6
  initiative: 2
  speed: 30
  abilities: [8, 15, 10, 10, 8, 8]
  skills: {stealth: 6}
  senses: {darkvision: 60}
  cr: "1/8"
  proficiency: 2
  xp: 25
  features: [nimble-escape]
  attacks:
    - {id: dagger, bonus: 4, reach: 5, range: [20, 60], supply: 3, damage: [{dice: 1d4+2, type: piercing}]}

goblin-warrior:
  name: Goblin Warrior
  size: small
  type: fey
  tags: [goblinoid]
  ac: 15
  armor: light
  hp: 10
  hit_dice: 3d6
  initiative: 2
  speed: 30
  abilities: [8, 15, 10, 10, 8, 8]
  skills: {stealth: 6}
  senses: {darkvision: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  features: [nimble-escape]
  attacks:
    - {id: scimitar, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: slashing}, {dice: 1d4, type: slashing, when: {advantage: true}}]}
    - id: shortbow
      bonus: 4
      range: [80, 320]
      damage: [{dice: 1d6+2, type: piercing}, {dice: 1d4, type: piercing, when: {advantage: true}}]

green-hag:
  name: Green Hag
  size: medium
  type: fey
  ac: 17
  hp: 82
  hit_dice: 11d8+33
  initiative: 1
  speed: 30
  swim: 30
  abilities: [18, 12, 16, 13, 14, 14]
  skills: {arcana: 5, deception: 4, perception: 4, stealth: 3}
  senses: {darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  narrative: [Amphibious, Coven Magic, Mimicry]
  spellcasting:
    ability: wis
    dc: 12
    attack: 4
    omits: [m]
    spells:
      - {spell: dancing-lights}
      - {spell: disguise-self}
      - {spell: invisibility, self: true}
      - {spell: minor-illusion}
      - {spell: ray-of-sickness, level: 3}
  multiattack: [[claw], [claw]]
  attacks:
    - {id: claw, bonus: 6, reach: 5, damage: [{dice: 1d8+4, type: slashing}, {dice: 1d6, type: poison}]}

hobgoblin-captain:
  name: Hobgoblin Captain
  size: medium
  type: fey
  tags: [goblinoid]
  ac: 17
  armor: medium
  hp: 58
  hit_dice: 9d8+18
  initiative: 4
  speed: 30
  abilities: [15, 14, 14, 12, 10, 13]
  senses: {darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  multiattack: [[greatsword, longbow], [greatsword, longbow]]
  attacks:
    - {id: greatsword, bonus: 4, reach: 5, damage: [{dice: 2d6+2, type: slashing}, {dice: 1d6, type: poison}]}
    - {id: longbow, bonus: 4, range: [150, 600], damage: [{dice: 1d8+2, type: piercing}, {dice: 2d4, type: poison}]}
  traits:
    aura-of-authority:
      name: Aura of Authority
      passive:
        aura:
          size: 10
          when: {not: {any: [{enemy: true}, {self: {conditions: [incapacitated]}}]}}
          rolls: [{to: [attack, save], advantage: true}]

hobgoblin-warrior:
  name: Hobgoblin Warrior
  size: medium
  type: fey
  tags: [goblinoid]
  ac: 18
  armor: medium
  hp: 11
  hit_dice: 2d8+2
  initiative: 3
  speed: 30
  abilities: [13, 12, 12, 10, 10, 9]
  senses: {darkvision: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  features: [pack-tactics]
  attacks:
    - {id: longsword, bonus: 3, reach: 5, damage: [{dice: 2d10+1, type: slashing}]}
    - {id: longbow, bonus: 3, range: [150, 600], damage: [{dice: 1d8+1, type: piercing}, {dice: 3d4, type: poison}]}

satyr:
  name: Satyr
  size: medium
  type: fey
  ac: 13
  hp: 31
  hit_dice: 7d8
  initiative: 3
  speed: 40
  abilities: [12, 16, 11, 12, 10, 14]
  skills: {perception: 2, performance: 6, stealth: 5}
  cr: "1/2"
  proficiency: 2
  xp: 100
  features: [magic-resistance]
  attacks:
    - {id: hooves, bonus: 5, reach: 5, damage: [{dice: 1d4+3, type: bludgeoning}], hit: [{when: {largest: medium}, push: 10}]}
  actions:
    mockery:
      name: Mockery
      range: 90
      target: {count: 1, seen: true}
      do: [{save: {ability: wis, dc: 12, damage: [{dice: 1d6+2, type: psychic}]}}]

sea-hag:
  name: Sea Hag
  size: medium
  type: fey
  ac: 14
  hp: 52
  hit_dice: 7d8+21
  initiative: 1
  speed: 30
  swim: 40
  abilities: [16, 13, 16, 12, 12, 13]
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  narrative: [Amphibious, Coven Magic]
  attacks:
    - {id: claw, bonus: 5, reach: 5, damage: [{dice: 2d6+3, type: slashing}]}
  traits:
    vile-appearance:
      name: Vile Appearance
      passive:
        on:
          other_turn_start:
            - when: {type: [beast, humanoid], within: 30, sees_self: true, not: {self: {has: [sea-hag-illusory-appearance]}}}
              save:
                ability: wis
                dc: 11
                fail: [{apply: {id: sea-hag-fright, conditions: [frightened], lasts: start of target's next turn}}]
                pass: [{immunize: true}]
  actions:
    death-glare:
      name: Death Glare
      recharge: 5
      range: 30
      target: {count: 1, seen: true, only: {conditions: [frightened]}}
      do:
        - save:
            ability: wis
            dc: 11
            fail: [{when: {hp_at_most: 20}, set_hp: 0, else: [{damage: [{dice: 3d8, type: psychic}]}]}]
    illusory-appearance:
      name: Illusory Appearance
      ai: never
      casts: [{spell: disguise-self, dc: 13, self: true}]
      do: [{apply: {lasts: 24 hours}}]

sprite:
  name: Sprite
  size: tiny
  type: fey
  ac: 15
  hp: 10
  hit_dice: 4d4
  initiative: 4
  speed: 10
  fly: 40
  abilities: [3, 18, 10, 14, 13, 11]
  skills: {perception: 3, stealth: 8}
  cr: "1/4"
  proficiency: 2
  xp: 50
  spellcasting: {ability: cha}
  attacks:
    - {id: needle-sword, bonus: 6, reach: 5, damage: [{dice: 1d4+4, type: piercing}]}
    - id: enchanting-bow
      bonus: 6
      range: [40, 160]
      damage: [{dice: "1", type: piercing}]
      hit: [{apply: {conditions: [charmed], lasts: start of source's next turn}}]
  actions:
    heart-sight:
      name: Heart Sight
      ai: never
      range: 5
      target: {count: 1, seen: true}
      do:
        - when: {type: [celestial, fiend, undead]}
          do: &heart-read [{ask: the target's emotions and alignment}]
          else: [{save: {ability: cha, dc: 10, fail: *heart-read}}]
    invisibility:
      name: Invisibility
      casts: [{spell: invisibility, self: true}]
      omits: [v, s, m]

worg:
  name: Worg
  size: large
  type: fey
  ac: 13
  hp: 26
  hit_dice: 4d10+4
  initiative: 1
  speed: 50
  abilities: [16, 13, 13, 7, 11, 8]
  skills: {perception: 4}
  senses: {darkvision: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  attacks:
    - id: bite
      bonus: 5
      reach: 5
      damage: [{dice: 1d8+3, type: piercing}]
      hit: [{apply: {lasts: start of source's next turn, rolls: [{to: [attacked], advantage: true, once: true}]}}]
