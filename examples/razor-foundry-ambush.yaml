# An ambush on zones, in a foundry whose furnace is cracked and radioactive.
# The creatures and gear are Fray's own invention, and not the publisher's.
session_id: foundry-ambush
ruleset: razor
rng_seed: 1
razor: {ambushers: party}
scene_zones:
  zones:
    - {id: catwalk, name: Catwalk, height: 4, cover: half}
    - {id: floor, name: Casting floor}
    - {id: trough, name: Quenching trough, water: true}
    - {id: furnace, name: Furnace}
  edges:
    - {from: catwalk, to: floor, distance: 5}
    - {from: floor, to: trough, distance: 4}
    - {from: floor, to: furnace, distance: 7}
    - {from: trough, to: furnace, distance: 5}
active_effects: [{effect_id: radiation-source, area: {origin_zone_id: furnace}}]
party:
  - {id: duelist, template: chrome-duelist, zone_id: floor, orders: {reactions: [{reaction_id: final-stand}]}}
  - {id: sniper, template: marsh-sniper, zone_id: catwalk}
  - {id: guard, template: station-guard, zone_id: floor, razor_state: {injuries: [{id: twisted-ankles}]}}
encounter:
  - {id: hulk, template: slag-hulk, zone_id: furnace}
  - {id: adept, template: ash-adept, zone_id: furnace}
  - {id: thug-1, template: dock-thug, zone_id: trough}
  - {id: thug-2, template: dock-thug, zone_id: floor}
