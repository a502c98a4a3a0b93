# The scout goes first, so the GM can have it flee, which provokes whatever the dice say.
rng_seed: 1
metadata: { title: "<img src=x onerror=alert(1)> at the ford" }
options: { auto_monsters: false }
grid_scene: { width: 10, height: 8 }
party:
  - { id: fighter, name: "<img src=x onerror=alert(2)>", template: fighter-10, zone_id: "3,3", initiative: 20, orders: { prompts: true } }
  - { id: wizard, name: Wizard, template: wizard-10, zone_id: "1,6", initiative: 10, orders: { prompts: true } }
encounter:
  - { id: scout, template: scout, zone_id: "3,2", initiative: 30 }
  - { id: ogre, template: ogre, hp: 45, zone_id: "4,3", initiative: 15 }
