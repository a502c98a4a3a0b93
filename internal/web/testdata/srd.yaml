options: { auto_monsters: false }
grid_scene: { width: 12, height: 8, doors: [{ id: gate, from: "6,0", to: "6,1" }] }
party: [{ id: hero, name: Hero, template: fighter-5, zone_id: "1,1", initiative: 20 }]
encounter: [{ id: foe, name: Foe, template: ogre, hp: 50, zone_id: "9,4", initiative: 10 }]
