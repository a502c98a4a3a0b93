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
  narrative: [Amphibious, Eldritch Restoration, Probing Telepathy]
  attacks:
    - id: tentacle
      bonus: 9
      reach: 15
      damage: [{dice: 2d6+5, type: bludgeoning}]
      hit: [{when: {largest: large}, grapple: {dc: 14, capacity: 4}}]
  actions:
    lash:
      name: Lash
      time: legendary
      strike: [tentacle]
  # TODO traits mucus-cloud
  # TODO multiattack
  # TODO actions consume-memories
  # TODO actions dominate-mind
  # TODO legendary actions psychic-drain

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
  # TODO once its actions exist: multiattack: [[pincer], [pincer], [paralyzing-tentacles]]
  attacks:
    - id: pincer
      bonus: 6
      reach: 10
      damage: [{dice: 1d10+4, type: bludgeoning}]
      hit: [{when: {largest: large}, grapple: {dc: 14, capacity: 2}}]
  # TODO actions paralyzing-tentacles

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
    - {id: attach, bonus: 6, reach: 5, damage: [{dice: 3d6+3, type: piercing}]}
    - {id: tail, bonus: 6, reach: 10, damage: [{dice: 1d10+3, type: slashing}]}
  # TODO traits light-sensitivity
  # TODO attack attach
  # TODO bonus actions moan
  # TODO bonus actions phantasms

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
  attacks:
    - {id: crush, bonus: 5, reach: 5, damage: [{dice: 1d6+3, type: bludgeoning}]}
  # TODO attack crush
  # TODO actions darkness-aura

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
  attacks:
    - {id: bite, bonus: 2, reach: 5, damage: [{dice: 2d6, type: piercing}]}
  # TODO traits aberrant-ground
  # TODO traits gibbering
  # TODO attack bite
  # TODO actions blinding-spittle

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
  multiattack: [[bite], [tentacle], [tentacle]]
  attacks:
    - {id: bite, bonus: 6, reach: 5, damage: [{dice: 2d8+3, type: piercing}]}
    - id: tentacle
      bonus: 6
      reach: 10
      damage: [{dice: 2d8+3, type: piercing}]
      hit: [{when: {largest: medium}, grapple: {dc: 13, capacity: 2}}]
  # TODO attack bite
  # TODO actions tentacle-slam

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
  attacks:
    - {id: bite, bonus: 7, reach: 5, damage: [{dice: 3d8+4, type: piercing}]}
    - {id: tentacle, bonus: 7, reach: 60}
  # TODO multiattack
  # TODO attack tentacle
  # TODO actions reel
