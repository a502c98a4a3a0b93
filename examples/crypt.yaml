# Two rooms with a door between. The far one is dark, but for a brazier.
session_id: crypt
rng_seed: 1
grid_scene:
  width: 14
  height: 8
  walls: [{from: "6,0", to: "6,8"}]
  doors: [{id: gate, from: "6,3", to: "6,5"}]
  blocked_cells: ["9,1", "9,6"]
  difficult_cells: ["7,3:8,4"]
  half_cover_cells: ["11,3:11,4"]
  dark_cells: ["6,0:13,7"]
  dim_cells: ["6,1:10,6"]
party:
  - id: fighter
    name: Fighter
    zone_id: "4,3"
    srd:
      class: fighter
      level: 5
      abilities: {str: 18, dex: 12, con: 16}
      equipment: [longsword, javelin, javelin, shield, chain-mail, potion-of-healing]
      masteries: [longsword, javelin]
  - id: rogue
    name: Rogue
    zone_id: "3,4"
    srd:
      class: rogue
      level: 5
      abilities: {dex: 18, con: 12}
      equipment: [shortbow, rapier, arrows, leather-armor]
      masteries: [shortbow, rapier]
      expertise: [stealth]
      senses: {darkvision: 60}
  - id: wizard
    name: Wizard
    zone_id: "2,3"
    orders: {reactions: [{reaction_id: shield}]}
    srd:
      class: wizard
      level: 5
      abilities: {dex: 14, con: 12, int: 18}
      equipment: [dagger]
      spells: [fire-bolt, shield, magic-missile, web, misty-step, fireball]
encounter:
  - {id: ghoul, template: ghoul, zone_id: "10,4", drops: [{item_id: silver-ring}]}
  - {id: skeleton-1, template: skeleton, zone_id: "12,3"}
  - {id: skeleton-2, template: skeleton, zone_id: "12,4"}
  - {id: skeleton-3, template: skeleton, zone_id: "8,7"}
active_effects:
  - {effect_id: mage-armor, target_id: wizard, source_id: wizard}
