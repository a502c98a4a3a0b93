ghast:
  name: Ghast
  size: medium
  type: undead
  ac: 13
  hp: 36
  hit_dice: 8d8
  initiative: 3
  speed: 30
  abilities: [16, 17, 10, 11, 10, 8]
  saves: {wis: 2}
  resistances: [necrotic]
  immunities: [poison]
  condition_immunities: [charmed, exhaustion, poisoned]
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  traits:
    stench:
      name: Stench
      passive:
        on:
          other_turn_start:
            - when: {within: 5}
              save:
                ability: con
                dc: 10
                fail: [{apply: {conditions: [poisoned], lasts: start of target's next turn}}]
                pass: [{immunize: true}]
  attacks:
    - {id: bite, bonus: 5, reach: 5, damage: [{dice: 1d8+3, type: piercing}, {dice: 2d8, type: necrotic}]}
    - id: claw
      bonus: 5
      reach: 5
      damage: [{dice: 2d6+3, type: slashing}]
      hit:
        - when: {not: {type: [undead]}}
          save: {ability: con, dc: 10, fail: [{apply: {conditions: [paralyzed], lasts: end of target's next turn}}]}

ghost:
  name: Ghost
  size: medium
  type: undead
  ac: 11
  hp: 45
  hit_dice: 10d8
  initiative: 1
  speed: 5
  fly: 40
  hover: true
  abilities: [7, 13, 10, 10, 12, 17]
  resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
  immunities: [necrotic, poison]
  condition_immunities: [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
  senses: {darkvision: 60}
  cr: "4"
  proficiency: 2
  xp: 1100
  features: [incorporeal-movement]
  narrative: [Ethereal Sight]
  multiattack: [[withering-touch], [withering-touch]]
  attacks:
    - {id: withering-touch, bonus: 5, reach: 5, damage: [{dice: 3d10+3, type: necrotic}]}
  actions:
    etherealness:
      name: Etherealness
      magical: true
      lasts: 8 hours
      ai: never
      do: [{when: {has: [ethereal]}, remove: [ethereal], else: [{effect: ethereal}]}]
    horrific-visage:
      name: Horrific Visage
      target: {shape: cone, size: 60, only: {sees_self: true, not: {type: [undead]}}}
      do:
        - save:
            ability: wis
            dc: 13
            damage: [{dice: 2d6+3, type: psychic}]
            fail: [{apply: {conditions: [frightened], lasts: start of source's next turn}}]
            pass: [{immunize: true}]
    # The ghost moves the body on the body's turn, and acts from its space on its own.
    possession:
      name: Possession
      recharge: 6
      range: 5
      requires: {not: {keeps: [ghost-possession]}}
      target: {count: 1, seen: true, only: {type: [humanoid], not: {has: [ghost-possession]}}}
      unenforced: [the ghost cannot be targeted inside its host, "it uses the host's Strength, Dexterity and Constitution"]
      do:
        - save:
            ability: cha
            dc: 13
            fail:
              - apply:
                  conditions: [incapacitated]
                  tie: ridden
                  controls: 5
                  on: {drops: [{end: true}], ends: [{immunize: true}]}
            pass: [{immunize: true}]
    leave-host:
      name: Leave Host
      time: bonus-action
      ai: never
      requires: {keeps: [ghost-possession]}
      do: [{to: held, remove: [ghost-possession]}]

ghoul:
  name: Ghoul
  size: medium
  type: undead
  ac: 12
  hp: 22
  hit_dice: 5d8
  initiative: 2
  speed: 30
  abilities: [13, 15, 10, 7, 10, 6]
  immunities: [poison]
  condition_immunities: [charmed, exhaustion, poisoned]
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  multiattack: [[bite], [bite]]
  attacks:
    - {id: bite, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: piercing}, {dice: 1d6, type: necrotic}]}
    - id: claw
      bonus: 4
      reach: 5
      damage: [{dice: 1d4+2, type: slashing}]
      hit:
        - when: {not: {any: [{type: [undead]}, {tag: elf}]}}
          save: {ability: con, dc: 10, fail: [{apply: {conditions: [paralyzed], lasts: end of target's next turn}}]}

lich:
  name: Lich
  size: medium
  type: undead
  tags: [wizard]
  ac: 20
  hp: 315
  hit_dice: 42d8+126
  initiative: 17
  speed: 30
  abilities: [11, 16, 16, 21, 14, 16]
  saves: {dex: 10, con: 10, int: 12, wis: 9}
  skills: {arcana: 19, history: 12, insight: 9, perception: 9}
  resistances: [cold, lightning]
  immunities: [necrotic, poison]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {truesight: 120}
  cr: "21"
  proficiency: 7
  xp: 33000
  lair_xp: 41000
  legendary_actions: 3
  legendary_resistance: 4
  narrative: [Spirit Jar]
  spellcasting:
    ability: int
    dc: 20
    spells:
      - {spell: detect-magic}
      - {spell: detect-thoughts}
      - {spell: dispel-magic}
      - {spell: fireball, level: 5}
      - {spell: invisibility}
      - {spell: lightning-bolt, level: 5}
      - {spell: mage-hand}
      - {spell: prestidigitation}
      - {spell: animate-dead, uses: 2}
      - {spell: dimension-door, uses: 2}
      - {spell: plane-shift, uses: 2}
      - {spell: chain-lightning, uses: 1}
      - {spell: finger-of-death, uses: 1}
      - {spell: power-word-kill, uses: 1}
      - {spell: scrying, uses: 1}
  multiattack: [[eldritch-burst, paralyzing-touch], [eldritch-burst, paralyzing-touch], [eldritch-burst, paralyzing-touch]]
  attacks:
    - {id: eldritch-burst, bonus: 12, reach: 5, range: [120, 120], damage: [{dice: 4d12+5, type: force}]}
    - id: paralyzing-touch
      bonus: 12
      reach: 5
      damage: [{dice: 3d6+5, type: cold}]
      hit: [{apply: {conditions: [paralyzed], lasts: start of source's next turn}}]
  actions:
    protective-magic:
      name: Protective Magic
      time: reaction
      casts: [{spell: counterspell}, {spell: shield}]
    frightening-gaze:
      name: Frightening Gaze
      time: legendary
      once_per_round: true
      casts: [{spell: fear}]
    deathly-teleport:
      name: Deathly Teleport
      time: legendary
      move: {teleport: true, feet: 60, after: true}
      do: [{within: 10, damage: [{dice: 2d10, type: necrotic}]}]
    disrupt-life:
      name: Disrupt Life
      time: legendary
      once_per_round: true
      target: {shape: emanation, size: 20, only: {not: {type: [undead]}}}
      do: [{save: {ability: con, dc: 20, half: true, damage: [{dice: 9d6, type: necrotic}]}}]

minotaur-skeleton:
  name: Minotaur Skeleton
  size: large
  type: undead
  ac: 12
  hp: 45
  hit_dice: 6d10+12
  initiative: 0
  speed: 40
  abilities: [18, 11, 15, 6, 8, 5]
  vulnerabilities: [bludgeoning]
  immunities: [poison]
  condition_immunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  attacks:
    - id: gore
      bonus: 6
      reach: 5
      damage: [{dice: 2d6+4, type: piercing}, {dice: 2d8, type: piercing, when: {largest: large, charged: 20}}]
      hit: [{when: {largest: large, charged: 20}, condition: prone}]
    - {id: slam, bonus: 6, reach: 5, damage: [{dice: 2d10+4, type: bludgeoning}]}

mummy:
  name: Mummy
  size: medium
  type: undead
  ac: 11
  hp: 58
  hit_dice: 9d8+18
  initiative: -1
  speed: 20
  abilities: [16, 8, 15, 6, 12, 12]
  saves: {wis: 3}
  vulnerabilities: [fire]
  immunities: [necrotic, poison]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  narrative: [the curse's course over days]
  multiattack: [[rotting-fist], [rotting-fist], [dreadful-glare]]
  attacks:
    - id: rotting-fist
      bonus: 5
      reach: 5
      damage: [{dice: 1d10+3, type: bludgeoning}, {dice: 3d6, type: necrotic}]
      hit:
        - apply: {tags: [curse], forbids: [healing]}
        - {when: {dropped: true, hp_at_most: 0}, kill: true}
  actions:
    dreadful-glare:
      name: Dreadful Glare
      range: 60
      target: {count: 1, seen: true}
      do:
        - save:
            ability: wis
            dc: 11
            fail: [{apply: {conditions: [frightened], lasts: end of source's next turn}}]
            pass: [{immunize: true}]

mummy-lord:
  name: Mummy Lord
  size: medium
  type: undead
  tags: [cleric]
  ac: 17
  hp: 187
  hit_dice: 25d8+75
  initiative: 10
  speed: 30
  abilities: [18, 10, 17, 11, 19, 16]
  saves: {int: 5, wis: 9}
  skills: {history: 5, perception: 9, religion: 5}
  vulnerabilities: [fire]
  immunities: [necrotic, poison]
  condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
  senses: {truesight: 60}
  cr: "15"
  proficiency: 5
  xp: 13000
  lair_xp: 15000
  legendary_actions: 3
  legendary_resistance: 3
  features: [magic-resistance]
  narrative: [Undead Restoration, the curse's course over days]
  spellcasting:
    ability: wis
    dc: 17
    attack: 9
    spells:
      - {spell: dispel-magic}
      - {spell: thaumaturgy}
      - {spell: animate-dead, uses: 1}
      - {spell: harm, uses: 1}
      - {spell: insect-plague, level: 7, uses: 1}
  multiattack: [[rotting-fist, channel-negative-energy], [dreadful-glare]]
  attacks:
    - id: rotting-fist
      bonus: 9
      reach: 5
      damage: [{dice: 2d10+4, type: bludgeoning}, {dice: 3d6, type: necrotic}]
      hit:
        - apply: {tags: [curse], forbids: [healing]}
        - {when: {dropped: true, hp_at_most: 0}, kill: true}
    - {id: channel-negative-energy, bonus: 9, range: [60, 60], damage: [{dice: 6d6+4, type: necrotic}]}
  actions:
    dread-command:
      name: Dread Command
      time: legendary
      once_per_round: true
      casts: [{spell: command, level: 2}]
    necrotic-strike:
      name: Necrotic Strike
      time: legendary
      strike: [rotting-fist, channel-negative-energy]
    glare:
      name: Glare
      time: legendary
      once_per_round: true
      performs: dreadful-glare
    dreadful-glare:
      name: Dreadful Glare
      range: 60
      target: {count: 1, seen: true}
      do:
        - save:
            ability: wis
            dc: 17
            damage: [{dice: 6d6+4, type: psychic}]
            fail: [{apply: {conditions: [paralyzed], lasts: end of source's next turn}}]
    whirlwind-of-sand:
      name: Whirlwind of Sand
      time: reaction
      triggers: [{on: is_hit}]
      move: {teleport: true, feet: 60}
      do:
        - apply: {ac: 2, ends_if: [attack-over]}
        - {within: 5, when: {enemy: true, seen: true}, apply: {conditions: [blinded], lasts: end of source's next turn}}

ogre-zombie:
  name: Ogre Zombie
  size: large
  type: undead
  ac: 8
  hp: 85
  hit_dice: 9d10+36
  initiative: -2
  speed: 30
  abilities: [19, 6, 18, 3, 6, 5]
  saves: {wis: 0}
  immunities: [poison]
  condition_immunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  cr: "2"
  proficiency: 2
  xp: 450
  features: [undead-fortitude]
  attacks:
    - {id: slam, bonus: 6, reach: 5, damage: [{dice: 2d8+4, type: bludgeoning}]}

shadow:
  name: Shadow
  size: medium
  type: undead
  ac: 12
  hp: 27
  hit_dice: 5d8+5
  initiative: 2
  speed: 40
  abilities: [6, 14, 13, 6, 10, 8]
  skills: {stealth: 6}
  vulnerabilities: [radiant]
  resistances: [acid, cold, fire, lightning, thunder]
  immunities: [necrotic, poison]
  condition_immunities: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  narrative: [Amorphous, the slain rising hours later]
  traits:
    sunlight-weakness:
      name: Sunlight Weakness
      passive: {rolls: [{to: [attack, save, check], disadvantage: true, when: {self: {has: [sunlight]}}}]}
  attacks:
    - id: draining-swipe
      bonus: 4
      reach: 5
      damage: [{dice: 1d6+2, type: necrotic}]
      hit: [{weaken: {dice: 1d4}}]
  actions:
    shadow-stealth: {name: Shadow Stealth, requires: {light: [dim, dark]}, bonus_actions: [hide]}

skeleton:
  name: Skeleton
  size: medium
  type: undead
  ac: 14
  hp: 13
  hit_dice: 2d8+4
  initiative: 3
  speed: 30
  abilities: [10, 16, 15, 6, 8, 5]
  vulnerabilities: [bludgeoning]
  immunities: [poison]
  condition_immunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - {id: shortsword, bonus: 5, reach: 5, damage: [{dice: 1d6+3, type: piercing}]}
    - {id: shortbow, bonus: 5, range: [80, 320], damage: [{dice: 1d6+3, type: piercing}]}

specter:
  name: Specter
  size: medium
  type: undead
  ac: 12
  hp: 22
  hit_dice: 5d8
  initiative: 2
  speed: 30
  fly: 50
  hover: true
  abilities: [1, 14, 11, 10, 10, 11]
  resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
  immunities: [necrotic, poison]
  condition_immunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [sunlight-sensitivity, incorporeal-movement]
  attacks:
    - id: life-drain
      bonus: 4
      reach: 5
      damage: [{dice: 2d6, type: necrotic}]
      hit: [{drain: {dealt: true}}]

swarm-of-crawling-claws:
  name: Swarm of Crawling Claws
  size: medium
  type: undead
  tags: [swarm]
  ac: 12
  hp: 49
  hit_dice: 11d8
  initiative: 2
  speed: 30
  climb: 30
  abilities: [14, 14, 11, 5, 10, 4]
  resistances: [bludgeoning, piercing, slashing]
  immunities: [necrotic, poison]
  condition_immunities: [charmed, exhaustion, frightened, grappled, incapacitated, paralyzed, petrified, poisoned, prone, restrained, stunned]
  senses: {blindsight: 30}
  cr: "3"
  proficiency: 2
  xp: 700
  features: [swarm]
  attacks:
    - id: swarm-of-grasping-hands
      bonus: 4
      reach: 5
      damage:
        - {dice: 4d8+2, type: necrotic, when: {self: {not: {bloodied: true}}}}
        - {dice: 2d8+2, type: necrotic, when: {self: {bloodied: true}}}
      hit: [{when: {largest: medium}, condition: prone}]

vampire:
  name: Vampire
  size: medium
  type: undead
  ac: 16
  hp: 195
  hit_dice: 23d8+92
  initiative: 14
  speed: 40
  climb: 40
  abilities: [18, 18, 18, 17, 15, 18]
  saves: {dex: 9, con: 9, wis: 7, cha: 9}
  skills: {perception: 7, stealth: 9}
  resistances: [necrotic]
  senses: {darkvision: 120}
  cr: "13"
  proficiency: 5
  xp: 10000
  lair_xp: 11500
  legendary_actions: 3
  legendary_resistance: 3
  features: [vampire-weakness, sunlight-burns]
  narrative: [Spider Climb, Forbiddance, recovery in its resting place, the buried rising as spawn, mist seeping through gaps]
  traits:
    misty-escape:
      name: Misty Escape
      passive:
        on:
          drops:
            - when: {not: {has: [sunlight, running-water, resting-place]}}
              do:
                - apply:
                    id: vampire-spent
                    grants: [lingers]
                    forbids: [healing]
                    on: {damaged: [{when: {has: [sunlight, running-water]}, kill: true}]}
                - remove: [vampire-bat]
                - {to: held, remove: [vampire-grave-strike]}
                - effect: vampire-mist
    stake-to-the-heart:
      name: Stake to the Heart
      passive:
        on:
          is_hit:
            - to: bearer
              when: {melee: true, damage: [piercing], conditions: [incapacitated], has: [resting-place]}
              apply: {conditions: [paralyzed], rescue: {}}
  multiattack: [[grave-strike], [grave-strike], [bite]]
  attacks:
    - id: grave-strike
      bonus: 9
      reach: 5
      requires: {self: {not: {has: [vampire-bat, vampire-mist]}}}
      damage: [{dice: 1d8+4, type: bludgeoning}, {dice: 2d6, type: necrotic}]
      hit: [{when: {largest: large}, grapple: {dc: 14, capacity: 2}}]
  actions:
    deathless-strike:
      name: Deathless Strike
      time: legendary
      move: {half: true}
      strike: [grave-strike]
    beguile:
      name: Beguile
      time: legendary
      once_per_round: true
      omits: [v, s, m]
      casts: [{spell: command, dc: 17}]
    bite:
      name: Bite
      range: 5
      target:
        count: 1
        only:
          not: {is_self: true}
          any: [{conditions: [grappled, incapacitated, restrained]}, {ally: true}, {has_own: [vampire-charm]}]
      do:
        - save:
            ability: con
            dc: 17
            damage: [{dice: 1d4+4, type: piercing}, {dice: 3d8, type: necrotic}]
            fail:
              - drain: {dealt: true, of: [necrotic]}
              - {to: source, heal: {dealt: true, of: [necrotic]}}
    # Charm Person, but for its duration and for what the Bite does to it.
    charm:
      name: Charm
      time: bonus-action
      recharge: 5
      magical: true
      range: 30
      requires: {not: {has: [vampire-mist]}}
      target: {count: 1, seen: true, only: {type: [humanoid]}}
      do:
        - save:
            ability: wis
            dc: 17
            advantage: {enemy: true}
            fail:
              - apply:
                  conditions: [charmed]
                  lasts: 24 hours
                  on: {damaged: [{when: {dealer: {ally: true}, not: {by: bite, dealer: {is_self: true}}}, end: true}]}
    shape-shift:
      name: Shape-Shift
      time: bonus-action
      ai: never
      options: [bat, mist, vampire]
      requires: {not: {has: [sunlight, running-water, vampire-spent]}}
      do:
        - remove: [vampire-bat, vampire-mist]
        - {to: held, when: {not: {chosen: vampire}}, remove: [vampire-grave-strike]}
        - when: {chosen: bat}
          apply: {id: vampire-bat, form: {size: tiny, speed: 5, fly: 30}}
        - when: {chosen: mist}
          apply:
            id: vampire-mist
            form: {size: medium, speed: 5, fly: 20, hover: true}
            forbids: [actions, reactions]
            grants: [enters-spaces]
            resist: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]

vampire-spawn:
  name: Vampire Spawn
  size: medium
  type: undead
  ac: 16
  hp: 90
  hit_dice: 12d8+36
  initiative: 3
  speed: 30
  abilities: [16, 16, 16, 11, 10, 12]
  saves: {dex: 6, wis: 3}
  skills: {perception: 3, stealth: 6}
  resistances: [necrotic]
  senses: {darkvision: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  features: [deathless-agility, vampire-weakness, sunlight-burns]
  narrative: [Spider Climb, Forbiddance]
  traits:
    stake-to-the-heart:
      name: Stake to the Heart
      passive:
        on: {is_hit: [{to: bearer, when: {melee: true, damage: [piercing], conditions: [incapacitated]}, kill: true}]}
  multiattack: [[claw], [claw], [bite]]
  attacks:
    - id: claw
      bonus: 6
      reach: 5
      damage: [{dice: 2d4+3, type: slashing}]
      hit: [{when: {largest: medium}, grapple: {dc: 13, capacity: 2}}]
  actions:
    bite:
      name: Bite
      range: 5
      target:
        count: 1
        only:
          not: {is_self: true}
          any: [{conditions: [grappled, incapacitated, restrained]}, {ally: true}]
      do:
        - save:
            ability: con
            dc: 14
            damage: [{dice: 1d4+3, type: piercing}, {dice: 3d6, type: necrotic}]
            fail:
              - drain: {dealt: true, of: [necrotic]}
              - {to: source, heal: {dealt: true, of: [necrotic]}}

warhorse-skeleton:
  name: Warhorse Skeleton
  size: large
  type: undead
  ac: 13
  hp: 22
  hit_dice: 3d10+6
  initiative: 1
  speed: 60
  abilities: [18, 12, 15, 2, 8, 5]
  vulnerabilities: [bludgeoning]
  immunities: [poison]
  condition_immunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  attacks:
    - id: hooves
      bonus: 6
      reach: 5
      damage: [{dice: 1d6+4, type: bludgeoning}]
      hit: [{when: {largest: large, charged: 20}, condition: prone}]

wight:
  name: Wight
  size: medium
  type: undead
  ac: 14
  armor: light
  hp: 82
  hit_dice: 11d8+33
  initiative: 4
  speed: 30
  abilities: [15, 14, 16, 10, 13, 15]
  skills: {perception: 3, stealth: 4}
  resistances: [necrotic]
  immunities: [poison]
  condition_immunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  features: [sunlight-sensitivity]
  narrative: [the slain rising a day later]
  multiattack: [[necrotic-sword, necrotic-bow], [necrotic-sword, necrotic-bow, life-drain]]
  attacks:
    - {id: necrotic-sword, bonus: 4, reach: 5, damage: [{dice: 1d8+2, type: slashing}, {dice: 1d8, type: necrotic}]}
    - {id: necrotic-bow, bonus: 4, range: [150, 600], damage: [{dice: 1d8+2, type: piercing}, {dice: 1d8, type: necrotic}]}
  actions:
    life-drain:
      name: Life Drain
      range: 5
      target: {count: 1}
      do: [{save: {ability: con, dc: 13, damage: [{dice: 1d8+2, type: necrotic}], fail: [{drain: {dealt: true}}]}}]

will-o-wisp:
  name: Will-o'-Wisp
  size: tiny
  type: undead
  ac: 19
  hp: 27
  hit_dice: 11d4
  initiative: 9
  speed: 5
  fly: 50
  hover: true
  abilities: [1, 28, 10, 13, 14, 11]
  resistances: [acid, bludgeoning, cold, fire, necrotic, piercing, slashing]
  immunities: [lightning, poison]
  condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 120}
  cr: "2"
  proficiency: 2
  xp: 450
  features: [incorporeal-movement]
  narrative: [Ephemeral]
  traits:
    illumination: {name: Illumination, passive: {aura: {size: 20, light: true}}}
  attacks:
    - {id: shock, bonus: 4, reach: 5, damage: [{dice: 2d8+2, type: lightning}]}
  actions:
    consume-life:
      name: Consume Life
      time: bonus-action
      range: 5
      target: {count: 1, seen: true, only: {hp_at_most: 0, not: {type: [construct, undead]}}}
      do:
        - save: {ability: con, dc: 10, fail: [{kill: true}, {to: source, heal: {dice: 3d6}}]}
        - {to: source, remove: [will-o-wisp-vanish]}
    vanish:
      name: Vanish
      time: bonus-action
      concentration: true
      do: [{apply: {conditions: [invisible], on: {attack_roll: [{to: bearer, end: true}]}}}]

wraith:
  name: Wraith
  size: medium
  type: undead
  ac: 13
  hp: 67
  hit_dice: 9d8+27
  initiative: 3
  speed: 5
  fly: 60
  hover: true
  abilities: [6, 16, 16, 12, 14, 15]
  resistances: [acid, bludgeoning, cold, fire, piercing, slashing]
  immunities: [necrotic, poison]
  condition_immunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  senses: {darkvision: 60}
  cr: "5"
  proficiency: 3
  xp: 1800
  features: [sunlight-sensitivity, incorporeal-movement]
  attacks:
    - id: life-drain
      bonus: 6
      reach: 5
      damage: [{dice: 4d8+3, type: necrotic}]
      hit: [{drain: {dealt: true}}]
  actions:
    create-specter:
      name: Create Specter
      range: 10
      target: {count: 1, corpse: true, only: {type: [humanoid], died_within: 10}}
      do: [{spawn: {template: specter, most: 7}}]

zombie:
  name: Zombie
  size: medium
  type: undead
  ac: 8
  hp: 15
  hit_dice: 2d8+6
  initiative: -2
  speed: 20
  abilities: [13, 6, 16, 3, 6, 5]
  saves: {wis: 0}
  immunities: [poison]
  condition_immunities: [exhaustion, poisoned]
  senses: {darkvision: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  features: [undead-fortitude]
  attacks:
    - {id: slam, bonus: 3, reach: 5, damage: [{dice: 1d8+1, type: bludgeoning}]}
