# Fray's own invention, and not the publisher's. Each is a RazorSheet.

dock-thug:
  name: Dock Thug
  abilities: {str: 13, agi: 9, end: 11, cog: 6, int: 7, cha: 7}
  hp_max: 14
  equipment: [belt-knife, belt-knife]

void-raider:
  name: Void Raider
  level: 2
  abilities: {str: 11, agi: 13, end: 10, cog: 9, int: 8, cha: 7}
  hp_max: 18
  armor_thp: 4
  skills: {stunts: 3, stealth: 2}
  equipment: [gyrojet-carbine, boarding-axe]

station-guard:
  name: Station Guard
  level: 2
  abilities: {str: 12, agi: 10, end: 12, cog: 8, int: 9, cha: 8}
  hp_max: 20
  armor_thp: 6
  skills: {awareness: 2}
  equipment: [slug-pistol, shock-baton, mending-draught]

marsh-sniper:
  name: Marsh Sniper
  level: 3
  abilities: {str: 8, agi: 16, end: 9, cog: 12, int: 12, cha: 6}
  hp_max: 18
  skills: {stealth: 4, awareness: 3}
  equipment: [hunting-rifle, belt-knife]

ash-adept:
  name: Ash Adept
  level: 3
  abilities: {str: 7, agi: 11, end: 9, cog: 13, int: 16, cha: 12}
  hp_max: 20
  arc: 10
  resistances: [thermal]
  equipment: [belt-knife]
  spells: [cinder-dart, thought-needle, dread-whisper]

field-mender:
  name: Field Mender
  level: 3
  abilities: {str: 8, agi: 11, end: 11, cog: 14, int: 14, cha: 11}
  hp_max: 22
  armor_thp: 2
  arc: 10
  skills: {first-aid: 4}
  equipment: [slug-pistol, mending-draught]
  spells: [knit-flesh, hardlight-ward, rime-shackles]

chrome-duelist:
  name: Chrome Duelist
  level: 5
  abilities: {str: 13, agi: 17, end: 12, cog: 13, int: 9, cha: 10}
  hp_max: 36
  hp_die: 10
  armor_thp: 8
  speed: 14
  cybernetic: true
  armor_resistances: [slashing]
  equipment: [monofilament-sabre]

rust-hound:
  name: Rust Hound
  size: small
  abilities: {str: 11, agi: 14, end: 9, cog: 4, int: 11, cha: 3}
  hp_max: 12
  speed: 16
  skills: {awareness: 4}
  own_weapons: [{id: bite, damage: [{dice: 1d6, type: piercing}], properties: [natural], rider: {effect_id: bleeding}}]

sentry-drone:
  name: Sentry Drone
  size: small
  abilities: {str: 5, agi: 14, end: 8, cog: 11, int: 8, cha: 1}
  hp_max: 10
  armor_thp: 4
  flies: true
  cybernetic: true
  immunities: [poison, bleeding, psychic]
  vulnerabilities: [electric]
  condition_immunities: [bleeding, poisoned, charmed, frightened]
  own_weapons: [{id: arc-emitter, damage: [{dice: 1d6, type: electric}], normal_range: 8, long_range: 16, properties: [natural]}]

slag-hulk:
  name: Slag Hulk
  level: 6
  size: large
  abilities: {str: 20, agi: 6, end: 18, cog: 4, int: 6, cha: 4}
  hp_max: 60
  hp_die: 12
  armor_thp: 10
  speed: 8
  resistances: [piercing, thermal]
  vulnerabilities: [cryo]
  own_weapons:
    - {id: molten-fist, damage: [{dice: 2d6, type: bludgeoning}, {dice: 1d4, type: thermal}], properties: [natural, injury]}
