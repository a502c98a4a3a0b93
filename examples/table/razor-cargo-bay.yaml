# The creatures and gear are Fray's own invention, and not the publisher's.
session_id: table
ruleset: razor
metadata:
  title: Hold the Cargo Bay
  summary: Raiders cut through the airlock. Action points, a defense to choose, and a gantry to shoot from.
open_stats: true
options: {auto_monsters: true, monster_delay_ms: 1200}
grid_scene:
  width: 21
  height: 14
  terraces: [{cells: ["0,0:5,3"], height: 2}]
  walls: [{from: "17,0", to: "17,14"}]
  doors: [{id: airlock, from: "17,5", to: "17,9", open: true}]
  blocked_cells: ["9,1:10,2", "9,11:11,12", "17,0:20,3", "17,10:20,13"]
  half_cover_cells: ["6,5:6,6", "6,9:6,10", "13,4:13,5"]
  three_quarters_cover_cells: ["13,9:13,10"]
party:
  - {id: duelist, name: Chrome Duelist, template: chrome-duelist, zone_id: "5,7", orders: {prompts: true}}
  - {id: sniper, name: Marsh Sniper, template: marsh-sniper, zone_id: "3,2", orders: {prompts: true}}
  - {id: mender, name: Field Mender, template: field-mender, zone_id: "4,10", orders: {prompts: true}}
encounter:
  - {id: raider-1, name: Void Raider 1, template: void-raider, zone_id: "14,5"}
  - {id: raider-2, name: Void Raider 2, template: void-raider, zone_id: "18,7"}
  - {id: drone, name: Sentry Drone, template: sentry-drone, zone_id: "16,8,2"}
  - {id: hound, name: Rust Hound, template: rust-hound, zone_id: "15,7"}
