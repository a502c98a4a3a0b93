archmage:
  name: Archmage
  size: medium
  type: humanoid
  tags: [wizard]
  ac: 17
  hp: 170
  hit_dice: 31d8+31
  initiative: 7
  speed: 30
  abilities: [10, 14, 12, 20, 15, 16]
  saves: {int: 9, wis: 6}
  skills: {arcana: 13, history: 9, perception: 6}
  immunities: [psychic]
  condition_immunities: [charmed] # by Mind Blank, cast before the fight
  cr: "12"
  proficiency: 4
  xp: 8000
  features: [magic-resistance]
  spellcasting:
    ability: int
    dc: 17
    spells:
      - {spell: detect-magic}
      - {spell: detect-thoughts}
      - {spell: disguise-self}
      - {spell: invisibility}
      - {spell: light}
      - {spell: mage-armor}
      - {spell: mage-hand}
      - {spell: prestidigitation}
      - {spell: fly, uses: 2}
      - {spell: lightning-bolt, level: 7, uses: 2}
      - {spell: cone-of-cold, level: 9, uses: 1}
      - {spell: mind-blank, uses: 1}
      - {spell: scrying, uses: 1}
      - {spell: teleport, uses: 1}
  multiattack: [[arcane-burst], [arcane-burst], [arcane-burst], [arcane-burst]]
  attacks:
    - {id: arcane-burst, bonus: 9, reach: 5, range: [150, 150], damage: [{dice: 4d10+5, type: force}]}
  actions:
    misty-step:
      name: Misty Step
      time: bonus-action
      uses: 3
      casts: [{spell: misty-step}]
    protective-magic:
      name: Protective Magic
      time: reaction
      uses: 3
      casts: [{spell: counterspell}, {spell: shield}]

assassin:
  name: Assassin
  size: medium
  type: humanoid
  ac: 16
  armor: light
  hp: 97
  hit_dice: 15d8+30
  initiative: 10
  speed: 30
  abilities: [11, 18, 14, 16, 11, 10]
  saves: {dex: 7, int: 6}
  skills: {acrobatics: 7, perception: 6, stealth: 10}
  resistances: [poison]
  cr: "8"
  proficiency: 3
  xp: 3900
  features: [evasion, cunning-action]
  multiattack: [[shortsword, light-crossbow], [shortsword, light-crossbow], [shortsword, light-crossbow]]
  attacks:
    - id: shortsword
      bonus: 7
      reach: 5
      damage: [{dice: 1d6+4, type: piercing}, {dice: 5d6, type: poison}]
      hit: [{apply: {conditions: [poisoned], lasts: start of source's next turn}}]
    - {id: light-crossbow, bonus: 7, range: [80, 320], damage: [{dice: 1d8+4, type: piercing}, {dice: 6d6, type: poison}]}

bandit:
  name: Bandit
  size: medium
  type: humanoid
  ac: 12
  armor: light
  hp: 11
  hit_dice: 2d8+2
  initiative: 1
  speed: 30
  abilities: [11, 12, 12, 10, 10, 10]
  cr: "1/8"
  proficiency: 2
  xp: 25
  attacks:
    - {id: scimitar, bonus: 3, reach: 5, damage: [{dice: 1d6+1, type: slashing}]}
    - {id: light-crossbow, bonus: 3, range: [80, 320], damage: [{dice: 1d8+1, type: piercing}]}

bandit-captain:
  name: Bandit Captain
  size: medium
  type: humanoid
  ac: 15
  armor: light
  hp: 52
  hit_dice: 8d8+16
  initiative: 3
  speed: 30
  abilities: [15, 16, 14, 14, 11, 14]
  saves: {str: 4, dex: 5, wis: 2}
  skills: {athletics: 4, deception: 4}
  cr: "2"
  proficiency: 2
  xp: 450
  multiattack: [[scimitar, pistol], [scimitar, pistol]]
  attacks:
    - {id: scimitar, bonus: 5, reach: 5, damage: [{dice: 1d6+3, type: slashing}]}
    - {id: pistol, bonus: 5, range: [30, 90], damage: [{dice: 1d10+3, type: piercing}]}
  actions:
    parry:
      name: Parry
      time: reaction
      triggers: [{on: is_hit, when: {melee: true}, helps: {margin_below: 2}}]
      do: [{apply: {ac: 2, ends_if: [attack-over]}}]

berserker:
  name: Berserker
  size: medium
  type: humanoid
  ac: 13
  armor: medium
  hp: 67
  hit_dice: 9d8+27
  initiative: 1
  speed: 30
  abilities: [16, 12, 17, 9, 11, 9]
  cr: "2"
  proficiency: 2
  xp: 450
  attacks:
    - {id: greataxe, bonus: 5, reach: 5, damage: [{dice: 1d12+3, type: slashing}]}
  traits:
    bloodied-frenzy:
      name: Bloodied Frenzy
      passive: {rolls: [{to: [attack, save], advantage: true, when: {self: {bloodied: true}}}]}

commoner:
  name: Commoner
  size: medium
  type: humanoid
  ac: 10
  hp: 4
  hit_dice: 1d8
  initiative: 0
  speed: 30
  abilities: [10, 10, 10, 10, 10, 10]
  cr: "0"
  proficiency: 2
  xp: 10
  options: [
    animal-handling, acrobatics, arcana, athletics, deception, history, insight, intimidation, investigation,
    medicine, nature, perception, performance, persuasion, religion, sleight-of-hand, stealth, survival]
  attacks:
    - {id: club, bonus: 2, reach: 5, damage: [{dice: 1d4, type: bludgeoning}]}
  traits:
    training:
      name: Training
      passive: {rolls: [{to: [check], advantage: true, add: "2", when: {chosen_skill: true}}]}

cultist:
  name: Cultist
  size: medium
  type: humanoid
  ac: 12
  armor: light
  hp: 9
  hit_dice: 2d8
  initiative: 1
  speed: 30
  abilities: [11, 12, 10, 10, 11, 10]
  saves: {wis: 2}
  skills: {deception: 2, religion: 2}
  cr: "1/8"
  proficiency: 2
  xp: 25
  attacks:
    - {id: ritual-sickle, bonus: 3, reach: 5, damage: [{dice: 1d4+1, type: slashing}, {dice: "1", type: necrotic}]}

cultist-fanatic:
  name: Cultist Fanatic
  size: medium
  type: humanoid
  ac: 13
  armor: light
  hp: 44
  hit_dice: 8d8+8
  initiative: 2
  speed: 30
  abilities: [11, 14, 12, 10, 14, 13]
  saves: {wis: 4}
  skills: {deception: 3, persuasion: 3, religion: 2}
  cr: "2"
  proficiency: 2
  xp: 450
  spellcasting:
    ability: wis
    dc: 12
    attack: 4
    spells:
      - {spell: light}
      - {spell: thaumaturgy}
      - {spell: command, uses: 2}
      - {spell: hold-person, uses: 1}
  attacks:
    - {id: pact-blade, bonus: 4, reach: 5, damage: [{dice: 1d8+2, type: slashing}, {dice: 2d6, type: necrotic}]}
  actions:
    spiritual-weapon:
      name: Spiritual Weapon
      time: bonus-action
      uses: 2
      casts: [{spell: spiritual-weapon}]

druid:
  name: Druid
  size: medium
  type: humanoid
  tags: [druid]
  ac: 13
  armor: light
  hp: 44
  hit_dice: 8d8+8
  initiative: 1
  speed: 30
  abilities: [10, 12, 13, 12, 16, 11]
  skills: {medicine: 5, nature: 3, perception: 5}
  cr: "2"
  proficiency: 2
  xp: 450
  spellcasting:
    ability: wis
    dc: 13
    spells:
      - {spell: druidcraft}
      - {spell: speak-with-animals}
      - {spell: entangle, uses: 2}
      - {spell: thunderwave, uses: 2}
      - {spell: animal-messenger, uses: 1}
      - {spell: longstrider, uses: 1}
      - {spell: moonbeam, uses: 1}
  multiattack: [[vine-staff, verdant-wisp], [vine-staff, verdant-wisp]]
  attacks:
    - {id: vine-staff, bonus: 5, reach: 5, damage: [{dice: 1d8+3, type: bludgeoning}, {dice: 1d4, type: poison}]}
    - {id: verdant-wisp, bonus: 5, range: [90, 90], damage: [{dice: 3d6, type: radiant}]}

gladiator:
  name: Gladiator
  size: medium
  type: humanoid
  ac: 16
  armor: light
  hp: 112
  hit_dice: 15d8+45
  initiative: 5
  speed: 30
  abilities: [18, 15, 16, 10, 12, 15]
  saves: {str: 7, dex: 5, con: 6, wis: 4}
  skills: {athletics: 10, performance: 5}
  cr: "5"
  proficiency: 3
  xp: 1800
  multiattack: [[spear], [spear], [spear, shield-bash]]
  attacks:
    - {id: spear, bonus: 7, reach: 5, range: [20, 60], supply: 3, damage: [{dice: 2d6+4, type: piercing}]}
  actions:
    parry:
      name: Parry
      time: reaction
      triggers: [{on: is_hit, when: {melee: true}, helps: {margin_below: 3}}]
      do: [{apply: {ac: 3, ends_if: [attack-over]}}]
    shield-bash:
      name: Shield Bash
      range: 5
      target: {count: 1, seen: true}
      do:
        - save:
            ability: str
            dc: 15
            damage: [{dice: 2d4+4, type: bludgeoning}]
            fail: [{when: {largest: medium}, condition: prone}]

guard:
  name: Guard
  size: medium
  type: humanoid
  ac: 16
  armor: medium
  hp: 11
  hit_dice: 2d8+2
  initiative: 1
  speed: 30
  abilities: [13, 12, 12, 10, 11, 10]
  skills: {perception: 2}
  cr: "1/8"
  proficiency: 2
  xp: 25
  attacks:
    - {id: spear, bonus: 3, reach: 5, range: [20, 60], damage: [{dice: 1d6+1, type: piercing}]}

guard-captain:
  name: Guard Captain
  size: medium
  type: humanoid
  ac: 18
  armor: medium
  hp: 75
  hit_dice: 10d8+30
  initiative: 4
  speed: 30
  abilities: [18, 14, 16, 12, 14, 13]
  skills: {athletics: 6, perception: 4}
  cr: "4"
  proficiency: 2
  xp: 1100
  multiattack: [[javelin, longsword], [javelin, longsword]]
  attacks:
    - {id: javelin, bonus: 6, reach: 5, range: [30, 120], supply: 6, damage: [{dice: 3d6+4, type: piercing}]}
    - {id: longsword, bonus: 6, reach: 5, damage: [{dice: 2d10+4, type: slashing}]}

knight:
  name: Knight
  size: medium
  type: humanoid
  ac: 18
  armor: heavy
  hp: 52
  hit_dice: 8d8+16
  initiative: 0
  speed: 30
  abilities: [16, 11, 14, 11, 11, 15]
  saves: {con: 4, wis: 2}
  condition_immunities: [frightened]
  cr: "3"
  proficiency: 2
  xp: 700
  multiattack: [[greatsword, heavy-crossbow], [greatsword, heavy-crossbow]]
  attacks:
    - {id: greatsword, bonus: 5, reach: 5, damage: [{dice: 2d6+3, type: slashing}, {dice: 1d8, type: radiant}]}
    - {id: heavy-crossbow, bonus: 2, range: [100, 400], damage: [{dice: 2d10, type: piercing}, {dice: 1d8, type: radiant}]}
  actions:
    parry:
      name: Parry
      time: reaction
      triggers: [{on: is_hit, when: {melee: true}, helps: {margin_below: 2}}]
      do: [{apply: {ac: 2, ends_if: [attack-over]}}]

mage:
  name: Mage
  size: medium
  type: humanoid
  tags: [wizard]
  ac: 15
  hp: 81
  hit_dice: 18d8
  initiative: 2
  speed: 30
  abilities: [9, 14, 11, 17, 12, 11]
  saves: {int: 6, wis: 4}
  skills: {arcana: 6, history: 6, perception: 4}
  cr: "6"
  proficiency: 3
  xp: 2300
  spellcasting:
    ability: int
    dc: 14
    spells:
      - {spell: detect-magic}
      - {spell: light}
      - {spell: mage-armor}
      - {spell: mage-hand}
      - {spell: prestidigitation}
      - {spell: fireball, level: 4, uses: 2}
      - {spell: invisibility, uses: 2}
      - {spell: cone-of-cold, uses: 1}
      - {spell: fly, uses: 1}
  multiattack: [[arcane-burst], [arcane-burst], [arcane-burst]]
  attacks:
    - {id: arcane-burst, bonus: 6, reach: 5, range: [120, 120], damage: [{dice: 3d8+3, type: force}]}
  actions:
    misty-step:
      name: Misty Step
      time: bonus-action
      uses: 3
      casts: [{spell: misty-step}]
    protective-magic:
      name: Protective Magic
      time: reaction
      uses: 3
      casts: [{spell: counterspell}, {spell: shield}]

noble:
  name: Noble
  size: medium
  type: humanoid
  ac: 15
  armor: medium
  hp: 9
  hit_dice: 2d8
  initiative: 1
  speed: 30
  abilities: [11, 12, 11, 12, 14, 16]
  skills: {deception: 5, insight: 4, persuasion: 5}
  cr: "1/8"
  proficiency: 2
  xp: 25
  attacks:
    - {id: rapier, bonus: 3, reach: 5, damage: [{dice: 1d8+1, type: piercing}]}
  actions:
    parry:
      name: Parry
      time: reaction
      triggers: [{on: is_hit, when: {melee: true}, helps: {margin_below: 2}}]
      do: [{apply: {ac: 2, ends_if: [attack-over]}}]

pirate:
  name: Pirate
  size: medium
  type: humanoid
  ac: 14
  armor: light
  hp: 33
  hit_dice: 6d8+6
  initiative: 5
  speed: 30
  abilities: [10, 16, 12, 8, 12, 14]
  saves: {dex: 5, cha: 4}
  cr: "1"
  proficiency: 2
  xp: 200
  multiattack: [[dagger], [dagger, enthralling-panache]]
  attacks:
    - {id: dagger, bonus: 5, reach: 5, range: [20, 60], supply: 6, damage: [{dice: 1d4+3, type: piercing}]}
  actions:
    enthralling-panache:
      name: Enthralling Panache
      range: 30
      target: {count: 1, seen: true}
      do: [{save: {ability: wis, dc: 12, fail: [{apply: {conditions: [charmed], lasts: start of source's next turn}}]}}]

pirate-captain:
  name: Pirate Captain
  size: medium
  type: humanoid
  ac: 17
  hp: 84
  hit_dice: 13d8+26
  initiative: 7
  speed: 30
  abilities: [10, 18, 14, 10, 14, 17]
  saves: {str: 3, dex: 7, wis: 5, cha: 6}
  skills: {acrobatics: 7, perception: 5}
  cr: "6"
  proficiency: 3
  xp: 2300
  multiattack: [[rapier, pistol], [rapier, pistol], [rapier, pistol]]
  attacks:
    - id: rapier
      bonus: 7
      reach: 5
      damage: [{dice: 2d8+4, type: piercing}]
      hit: [{to: source, apply: {lasts: end of this turn, rolls: [{to: [attack], advantage: true, once: true}]}}]
    - {id: pistol, bonus: 7, range: [30, 90], damage: [{dice: 2d10+4, type: piercing}]}
  actions:
    captains-charm:
      name: Captain's Charm
      time: bonus-action
      range: 30
      target: {count: 1, seen: true}
      do: [{save: {ability: wis, dc: 14, fail: [{apply: {conditions: [charmed], lasts: start of source's next turn}}]}}]
    riposte:
      name: Riposte
      time: reaction
      triggers: [{on: is_hit, when: {melee: true}, helps: {margin_below: 3}}]
      do: [{apply: {ac: 3, ends_if: [attack-over], on: {averts: [{strike: [rapier]}]}}}]

priest:
  name: Priest
  size: medium
  type: humanoid
  tags: [cleric]
  ac: 13
  armor: medium
  hp: 38
  hit_dice: 7d8+7
  initiative: 0
  speed: 30
  abilities: [16, 10, 12, 13, 16, 13]
  skills: {medicine: 7, perception: 5, religion: 5}
  cr: "2"
  proficiency: 2
  xp: 450
  spellcasting:
    ability: wis
    dc: 13
    spells:
      - {spell: light}
      - {spell: thaumaturgy}
      - {spell: spirit-guardians, uses: 1}
  multiattack: [[mace, radiant-flame], [mace, radiant-flame]]
  attacks:
    - {id: mace, bonus: 5, reach: 5, damage: [{dice: 1d6+3, type: bludgeoning}, {dice: 2d4, type: radiant}]}
    - {id: radiant-flame, bonus: 5, range: [60, 60], damage: [{dice: 2d10, type: radiant}]}
  actions:
    divine-aid:
      name: Divine Aid
      time: bonus-action
      uses: 3
      casts: [{spell: bless}, {spell: dispel-magic}, {spell: healing-word}, {spell: lesser-restoration}]

priest-acolyte:
  name: Priest Acolyte
  size: medium
  type: humanoid
  tags: [cleric]
  ac: 13
  armor: medium
  hp: 11
  hit_dice: 2d8+2
  initiative: 0
  speed: 30
  abilities: [14, 10, 12, 10, 14, 11]
  skills: {medicine: 4, religion: 2}
  cr: "1/4"
  proficiency: 2
  xp: 50
  spellcasting:
    ability: wis
    spells:
      - {spell: light}
      - {spell: thaumaturgy}
  attacks:
    - {id: mace, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: bludgeoning}, {dice: 1d4, type: radiant}]}
    - {id: radiant-flame, bonus: 4, range: [60, 60], damage: [{dice: 2d6, type: radiant}]}
  actions:
    divine-aid:
      name: Divine Aid
      time: bonus-action
      uses: 1
      casts: [{spell: bless}, {spell: healing-word}, {spell: sanctuary}]

scout:
  name: Scout
  size: medium
  type: humanoid
  ac: 13
  armor: light
  hp: 16
  hit_dice: 3d8+3
  initiative: 2
  speed: 30
  abilities: [11, 14, 12, 11, 13, 11]
  skills: {nature: 4, perception: 5, stealth: 6, survival: 5}
  cr: "1/2"
  proficiency: 2
  xp: 100
  multiattack: [[shortsword, longbow], [shortsword, longbow]]
  attacks:
    - {id: shortsword, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: piercing}]}
    - {id: longbow, bonus: 4, range: [150, 600], damage: [{dice: 1d8+2, type: piercing}]}

spy:
  name: Spy
  size: medium
  type: humanoid
  ac: 12
  hp: 27
  hit_dice: 6d8
  initiative: 4
  speed: 30
  climb: 30
  abilities: [10, 15, 10, 12, 14, 16]
  skills: {deception: 5, insight: 4, investigation: 5, perception: 6, sleight-of-hand: 4, stealth: 6}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [cunning-action]
  attacks:
    - {id: shortsword, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: piercing}, {dice: 2d6, type: poison}]}
    - {id: hand-crossbow, bonus: 4, range: [30, 120], damage: [{dice: 1d6+2, type: piercing}, {dice: 2d6, type: poison}]}

tough:
  name: Tough
  size: medium
  type: humanoid
  ac: 12
  armor: light
  hp: 32
  hit_dice: 5d8+10
  initiative: 1
  speed: 30
  abilities: [15, 12, 14, 10, 10, 11]
  cr: "1/2"
  proficiency: 2
  xp: 100
  features: [pack-tactics]
  attacks:
    - {id: mace, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: bludgeoning}]}
    - {id: heavy-crossbow, bonus: 3, range: [100, 400], damage: [{dice: 1d10+1, type: piercing}]}

tough-boss:
  name: Tough Boss
  size: medium
  type: humanoid
  ac: 16
  armor: heavy
  hp: 82
  hit_dice: 11d8+33
  initiative: 2
  speed: 30
  abilities: [17, 14, 16, 11, 10, 11]
  saves: {str: 5, con: 5, cha: 2}
  cr: "4"
  proficiency: 2
  xp: 1100
  features: [pack-tactics]
  multiattack: [[warhammer, heavy-crossbow], [warhammer, heavy-crossbow]]
  attacks:
    - id: warhammer
      bonus: 5
      reach: 5
      damage: [{dice: 2d8+3, type: bludgeoning}]
      hit: [{when: {largest: large}, push: 10}]
    - {id: heavy-crossbow, bonus: 4, range: [100, 400], damage: [{dice: 2d10+2, type: piercing}]}

vampire-familiar:
  name: Vampire Familiar
  size: medium
  type: humanoid
  ac: 15
  hp: 65
  hit_dice: 10d8+20
  initiative: 5
  speed: 30
  climb: 30
  abilities: [17, 16, 15, 10, 10, 14]
  saves: {dex: 5, wis: 2}
  skills: {perception: 4, persuasion: 4, stealth: 7}
  resistances: [necrotic]
  condition_immunities: [charmed]
  senses: {darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  features: [deathless-agility]
  narrative: [Vampiric Connection, Charmed by its own master]
  multiattack: [[umbral-dagger], [umbral-dagger]]
  attacks:
    - id: umbral-dagger
      bonus: 5
      reach: 5
      range: [20, 60]
      supply: 10
      damage: [{dice: 1d4+3, type: piercing}, {dice: 3d4, type: necrotic}]
      hit:
        - when: {dropped: true}
          do:
            - stabilize: true
            - apply: {conditions: [poisoned], lasts: 1 hour, on: {ends: [{remove: [vampire-familiar-paralysis]}]}}
            - when: {has_own: [vampire-familiar-umbral-dagger]}
              apply: {id: vampire-familiar-paralysis, conditions: [paralyzed], lasts: 1 hour}

warrior-infantry:
  name: Warrior Infantry
  size: medium
  type: humanoid
  ac: 13
  armor: medium
  hp: 9
  hit_dice: 2d8
  initiative: 0
  speed: 30
  abilities: [13, 11, 11, 8, 11, 8]
  cr: "1/8"
  proficiency: 2
  xp: 25
  features: [pack-tactics]
  attacks:
    - {id: spear, bonus: 3, reach: 5, range: [20, 60], damage: [{dice: 1d6+1, type: piercing}]}

warrior-veteran:
  name: Warrior Veteran
  size: medium
  type: humanoid
  ac: 17
  armor: heavy
  hp: 65
  hit_dice: 10d8+20
  initiative: 3
  speed: 30
  abilities: [16, 13, 14, 10, 11, 10]
  skills: {athletics: 5, perception: 2}
  cr: "3"
  proficiency: 2
  xp: 700
  multiattack: [[greatsword, heavy-crossbow], [greatsword, heavy-crossbow]]
  attacks:
    - {id: greatsword, bonus: 5, reach: 5, damage: [{dice: 2d6+3, type: slashing}]}
    - {id: heavy-crossbow, bonus: 3, range: [100, 400], damage: [{dice: 2d10+1, type: piercing}]}
  actions:
    parry:
      name: Parry
      time: reaction
      triggers: [{on: is_hit, when: {melee: true}, helps: {margin_below: 2}}]
      do: [{apply: {ac: 2, ends_if: [attack-over]}}]
