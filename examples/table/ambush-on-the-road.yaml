session_id: table
metadata:
  title: Ambush on the Road
  summary: Goblins and their wolf wait behind an overturned cart. A short first fight, at level 1.
open_stats: true
options: {auto_monsters: true, monster_delay_ms: 1200}
grid_scene:
  width: 18
  height: 12
  blocked_cells: ["0,0:2,0", "0,1", "5,1", "12,0:13,0", "16,1", "17,0", "3,10", "0,11:1,11", "9,10", "14,11:17,11", "17,10"]
  difficult_cells: ["6,1:9,2", "7,3:8,3", "10,9:13,10", "4,9:5,10"]
  half_cover_cells: ["5,4", "6,8", "10,5:10,6", "13,2"]
party:
  - {id: fighter, name: Fighter, template: fighter-1, zone_id: "4,5", orders: {prompts: true}}
  - {id: wizard, name: Wizard, template: wizard-1, zone_id: "2,5", orders: {prompts: true}}
  - {id: rogue, name: Rogue, template: rogue-1, zone_id: "3,7", orders: {prompts: true}}
  - {id: cleric, name: Cleric, template: cleric-1, zone_id: "2,6", orders: {prompts: true}}
encounter:
  - {id: goblin-1, name: Goblin 1, template: goblin-warrior, zone_id: "11,5"}
  - {id: goblin-2, name: Goblin 2, template: goblin-warrior, zone_id: "14,2"}
  - {id: minion-1, name: Minion 1, template: goblin-minion, zone_id: "11,7"}
  - {id: minion-2, name: Minion 2, template: goblin-minion, zone_id: "12,9"}
  - {id: wolf, name: Wolf, template: wolf, zone_id: "13,6"}
