# Raiders come through the airlock of a cargo bay, whose gantry is 2 m up.
# The creatures and gear are Fray's own invention, and not the publisher's.
session_id: boarding-action
ruleset: razor
rng_seed: 1
grid_scene:
  width: 24
  height: 14
  terraces: [{cells: ["0,0:4,4"], height: 2}]
  half_cover_cells: ["7,5:7,6", "7,9:7,10", "16,4:16,5"]
  three_quarters_cover_cells: ["15,9:15,10"]
  blocked_cells: ["11,2:12,3", "11,11:12,12"]
party:
  - id: kara
    name: Kara
    zone_id: "6,7"
    orders: {reactions: [{reaction_id: counter}, {reaction_id: final-stand}]}
    razor:
      level: 3
      abilities: {str: 14, agi: 12, end: 12, cog: 9, int: 7, cha: 8}
      hp_max: 30
      hp_die: 10
      armor_thp: 6
      speed: 10
      equipment: [arming-sword, mending-draught]
  - id: vex
    name: Vex
    zone_id: "3,3"
    orders: {reactions: [{reaction_id: reflex-step}]}
    razor:
      level: 3
      abilities: {str: 7, agi: 17, end: 9, cog: 11, int: 14, cha: 10}
      hp_max: 20
      arc: 10
      equipment: [slug-pistol]
      spells: [thought-needle, cinder-dart]
  - {id: mender, template: field-mender, zone_id: "5,9"}
encounter:
  - {id: raider-1, template: void-raider, zone_id: "21,5"}
  - {id: raider-2, template: void-raider, zone_id: "21,9"}
  - {id: drone, template: sentry-drone, zone_id: "22,7,3"}
  - {id: hound, template: rust-hound, zone_id: "19,7", drops: [{item_id: spiked-collar}]}
