session_id: table
metadata:
  title: Brawl at the Inn
  summary: A bandit captain has come to collect. Rooms in place of squares, at level 5.
open_stats: true
options: {auto_monsters: true, monster_delay_ms: 1200}
scene_zones:
  zones:
    - {id: hearth, name: Hearth}
    - {id: gallery, name: Gallery, cover: half}
    - {id: bar, name: Behind the bar, cover: half}
    - {id: yard, name: Stable yard, light: dim}
    - {id: taproom, name: Taproom, difficult: true}
  edges:
    - {from: hearth, to: gallery, distance: 20}
    - {from: hearth, to: taproom, distance: 10}
    - {from: gallery, to: bar, distance: 20}
    - {from: bar, to: taproom, distance: 10}
    - {from: taproom, to: yard, distance: 15}
    - {from: bar, to: yard, distance: 25}
party:
  - {id: barbarian, name: Barbarian, template: barbarian-5, zone_id: hearth, orders: {prompts: true}}
  - {id: bard, name: Bard, template: bard-5, zone_id: hearth, orders: {prompts: true}}
  - {id: monk, name: Monk, template: monk-5, zone_id: gallery, orders: {prompts: true}}
encounter:
  - {id: captain, name: Bandit Captain, template: bandit-captain, zone_id: taproom}
  - {id: berserker, name: Berserker, template: berserker, zone_id: yard}
  - {id: spy, name: Spy, template: spy, zone_id: bar}
  - {id: tough-1, name: Tough 1, template: tough, zone_id: taproom}
  - {id: tough-2, name: Tough 2, template: tough, zone_id: taproom}
  - {id: tough-3, name: Tough 3, template: tough, zone_id: yard}
