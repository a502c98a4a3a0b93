session_id: table
metadata:
  title: The Dragon's Lair
  summary: An adult white dragon, with its breath, its wings and its Legendary Actions. Spread out. Level 10.
open_stats: true
options: {auto_monsters: true, monster_delay_ms: 1200}
environment: [lair]
grid_scene:
  width: 27
  height: 18
  blocked_cells:
    ["0,0:26,0", "0,1:6,3", "0,4:2,5", "7,1:10,1", "22,1:26,2", "25,3:26,4", "0,12:2,13", "0,14:5,16", "6,16:11,16", "21,16:26,16", "24,14:26,15", "0,17:26,17",
     "10,4:11,5", "11,12:12,13", "16,2"]
  difficult_cells: ["12,7:15,10", "21,5:24,12", "14,15:18,16"]
  half_cover_cells: ["7,6", "8,11", "15,13"]
  three_quarters_cover_cells: ["8,8", "14,4"]
party:
  - {id: fighter, name: Fighter, template: fighter-10, zone_id: "6,8", orders: {prompts: true}}
  - {id: wizard, name: Wizard, template: wizard-10, zone_id: "2,8", orders: {prompts: true}}
  - {id: ranger, name: Ranger, template: ranger-10, zone_id: "5,12", orders: {prompts: true}}
  - {id: cleric, name: Cleric, template: cleric-10, zone_id: "4,5", orders: {prompts: true}}
encounter:
  - {id: dragon, name: Adult White Dragon, template: adult-white-dragon, zone_id: "20,7", drops: [{item_id: gold-piece, quantity: 9000}]}
