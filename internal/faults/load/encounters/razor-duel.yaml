# A short razor fight in which every attack waits on the defender's pick.
ruleset: razor
grid_scene: {width: 10, height: 6}
party:
  - {id: guard, template: station-guard, zone_id: "1,2", orders: {prompts: true}}
encounter:
  - {id: thug, template: dock-thug, zone_id: "6,3", orders: {prompts: true}}
