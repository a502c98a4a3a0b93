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
  attacks:
    - {id: bite, bonus: 5, reach: 5, damage: [{dice: 1d8+3, type: piercing}, {dice: 2d8, type: necrotic}]}
    - {id: claw, bonus: 5, reach: 5, damage: [{dice: 2d6+3, type: slashing}]}
  # TODO traits stench
  # TODO attack claw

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
  narrative: [Ethereal Sight]
  multiattack: [[withering-touch], [withering-touch]]
  attacks:
    - {id: withering-touch, bonus: 5, reach: 5, damage: [{dice: 3d10+3, type: necrotic}]}
  # TODO traits incorporeal-movement
  # TODO actions etherealness
  # TODO actions horrific-visage
  # TODO actions possession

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
  # TODO legendary actions deathly-teleport
  # TODO legendary actions disrupt-life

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
  # TODO once its actions exist: multiattack: [[rotting-fist], [rotting-fist], [dreadful-glare]]
  attacks:
    - {id: rotting-fist, bonus: 5, reach: 5, damage: [{dice: 1d10+3, type: bludgeoning}, {dice: 3d6, type: necrotic}]}
  # TODO attack rotting-fist
  # TODO actions dreadful-glare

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
  narrative: [Undead Restoration]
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
  attacks:
    - {id: rotting-fist, bonus: 9, reach: 5, damage: [{dice: 2d10+4, type: bludgeoning}, {dice: 3d6, type: necrotic}]}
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
  # TODO multiattack
  # TODO attack rotting-fist
  # TODO actions dreadful-glare
  # TODO reactions whirlwind-of-sand
  # TODO legendary actions glare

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
  narrative: [Amorphous]
  attacks:
    - {id: draining-swipe, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: necrotic}]}
  # TODO traits sunlight-weakness
  # TODO attack draining-swipe
  # TODO bonus actions shadow-stealth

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
  features: [sunlight-sensitivity]
  attacks:
    - {id: life-drain, bonus: 4, reach: 5, damage: [{dice: 2d6, type: necrotic}]}
  # TODO traits incorporeal-movement
  # TODO attack life-drain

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
    - {id: swarm-of-grasping-hands, bonus: 4, reach: 5, damage: [{dice: 4d8+2, type: necrotic}]}
  # TODO attack swarm-of-grasping-hands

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
  narrative: [Spider Climb, Forbiddance]
  # TODO once its actions exist: multiattack: [[grave-strike], [grave-strike], [bite]]
  attacks:
    - id: grave-strike
      bonus: 9
      reach: 5
      damage: [{dice: 1d8+4, type: bludgeoning}, {dice: 2d6, type: necrotic}]
      hit: [{when: {largest: large}, grapple: {dc: 14, capacity: 2}}]
  actions:
    deathless-strike:
      name: Deathless Strike
      time: legendary
      move: {half: true}
      strike: [grave-strike]
  # TODO traits misty-escape
  # TODO traits vampire-weakness
  # TODO traits running-water
  # TODO traits stake-to-the-heart
  # TODO traits sunlight
  # TODO multiattack
  # TODO attack grave-strike
  # TODO actions bite
  # TODO bonus actions charm
  # TODO bonus actions shape-shift
  # TODO legendary actions beguile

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
  features: [deathless-agility]
  narrative: [Spider Climb, Forbiddance]
  # TODO once its actions exist: multiattack: [[claw], [claw], [bite]]
  attacks:
    - id: claw
      bonus: 6
      reach: 5
      damage: [{dice: 2d4+3, type: slashing}]
      hit: [{when: {largest: medium}, grapple: {dc: 13, capacity: 2}}]
  # TODO traits vampire-weakness
  # TODO traits running-water
  # TODO traits stake-to-the-heart
  # TODO traits sunlight
  # TODO actions bite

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
  # TODO once its actions exist: multiattack: [[necrotic-sword, necrotic-bow], [necrotic-sword, necrotic-bow, life-drain]]
  attacks:
    - {id: necrotic-sword, bonus: 4, reach: 5, damage: [{dice: 1d8+2, type: slashing}, {dice: 1d8, type: necrotic}]}
    - {id: necrotic-bow, bonus: 4, range: [150, 600], damage: [{dice: 1d8+2, type: piercing}, {dice: 1d8, type: necrotic}]}
  # TODO actions life-drain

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
  narrative: [Ephemeral]
  attacks:
    - {id: shock, bonus: 4, reach: 5, damage: [{dice: 2d8+2, type: lightning}]}
  # TODO traits illumination
  # TODO traits incorporeal-movement
  # TODO bonus actions consume-life
  # TODO bonus actions vanish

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
  features: [sunlight-sensitivity]
  attacks:
    - {id: life-drain, bonus: 6, reach: 5, damage: [{dice: 4d8+3, type: necrotic}]}
  # TODO traits incorporeal-movement
  # TODO attack life-drain
  # TODO actions create-specter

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
