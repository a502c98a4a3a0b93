session_id: table
metadata:
  title: The Wight's Barrow
  summary: A shut door, a dim tomb, and the dead on both sides of it. Walls, light and cover, at level 5.
open_stats: true
options: {auto_monsters: true, monster_delay_ms: 1200}
grid_scene:
  width: 21
  height: 14
  blocked_cells: ["0,0:20,0", "0,13:20,13", "0,1:2,4", "0,9:2,12", "3,1:9,1", "3,12:9,12", "19,1:20,3", "19,10:20,12", "13,3", "16,3", "13,10", "16,10"]
  walls: [{from: "10,1", to: "10,13"}]
  doors: [{id: tomb-door, from: "10,6", to: "10,8"}, {id: side-door, from: "10,10", to: "10,11", open: true}]
  difficult_cells: ["7,2:9,3", "11,11:12,12"]
  half_cover_cells: ["6,4", "6,9", "16,6:17,7"]
  dark_cells: ["10,1:20,12"]
  dim_cells: ["10,3:19,10"]
  bright_cells: ["14,5:18,8"]
party:
  - {id: paladin, name: Paladin, template: paladin-5, zone_id: "3,6", orders: {prompts: true}}
  - {id: wizard, name: Wizard, template: wizard-5, zone_id: "1,6", orders: {prompts: true}}
  - {id: rogue, name: Rogue, template: rogue-5, zone_id: "3,7", orders: {prompts: true}}
  - {id: cleric, name: Cleric, template: cleric-5, zone_id: "1,7", orders: {prompts: true}}
encounter:
  - {id: wight, name: Wight, template: wight, zone_id: "18,6", drops: [{item_id: barrow-crown}]}
  - {id: ghast, name: Ghast, template: ghast, zone_id: "14,7"}
  - {id: minotaur, name: Minotaur Skeleton, template: minotaur-skeleton, zone_id: "12,5"}
  - {id: ghoul-1, name: Ghoul 1, template: ghoul, zone_id: "8,3"}
  - {id: ghoul-2, name: Ghoul 2, template: ghoul, zone_id: "8,10"}
  - {id: specter, name: Specter, template: specter, zone_id: "15,11"}
  - {id: skeleton-1, name: Skeleton 1, template: skeleton, zone_id: "9,6"}
  - {id: skeleton-2, name: Skeleton 2, template: skeleton, zone_id: "9,7"}
