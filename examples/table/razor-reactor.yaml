# The creatures and gear are Fray's own invention, and not the publisher's.
session_id: table
ruleset: razor
metadata:
  title: The Cracked Reactor
  summary: A slag hulk guards a leaking core. Draw it out, or take the radiation.
open_stats: true
options: {auto_monsters: true, monster_delay_ms: 1200}
scene_zones:
  zones:
    - {id: lift, name: Lift}
    - {id: control, name: Control room, cover: half}
    - {id: turbines, name: Turbine hall}
    - {id: core, name: Core}
    - {id: coolant, name: Coolant pool, water: true}
  edges:
    - {from: lift, to: control, distance: 5}
    - {from: lift, to: turbines, distance: 8}
    - {from: control, to: turbines, distance: 6}
    - {from: turbines, to: core, distance: 7}
    - {from: lift, to: coolant, distance: 4}
    - {from: coolant, to: core, distance: 6}
active_effects: [{effect_id: radiation-source, area: {origin_zone_id: core}}]
party:
  - {id: duelist, name: Chrome Duelist, template: chrome-duelist, zone_id: lift, orders: {prompts: true}}
  - {id: adept, name: Ash Adept, template: ash-adept, zone_id: control, orders: {prompts: true}}
  - {id: guard, name: Station Guard, template: station-guard, zone_id: lift, orders: {prompts: true}}
encounter:
  - {id: hulk, name: Slag Hulk, template: slag-hulk, zone_id: core}
  - {id: thug-1, name: Dock Thug 1, template: dock-thug, zone_id: turbines}
  - {id: thug-2, name: Dock Thug 2, template: dock-thug, zone_id: turbines}
