# Gear that is thrown, spread, tied or lit.

acid:
  name: Acid
  mundane: true
  use:
    replaces_attack: true
    dc_ability: dex
    range: 20
    target: {count: 1, seen: true}
    do: [{save: {ability: dex, damage: [{dice: 2d6, type: acid}]}}]

alchemists-fire:
  name: Alchemist's Fire
  mundane: true
  use:
    replaces_attack: true
    dc_ability: dex
    range: 20
    target: {count: 1, seen: true}
    do: [{save: {ability: dex, damage: [{dice: 1d4, type: fire}], fail: [{effect: burning}]}}]

holy-water:
  name: Holy Water
  mundane: true
  use:
    replaces_attack: true
    dc_ability: dex
    range: 20
    target: {count: 1, seen: true}
    do: [{save: {ability: dex, affects: {type: [fiend, undead]}, damage: [{dice: 2d8, type: radiant}]}}]

chain:
  name: Chain
  mundane: true
  use:
    ai: never
    range: 5
    target: {count: 1, only: {conditions: [grappled, incapacitated, restrained]}}
    do:
      - {check: {skill: athletics, dc: 13, by_source: true, pass: [{apply: {conditions: [restrained], dc: 18, escape: [acrobatics], gives: {burst-chain: {name: Break Free, do: [{check: {skill: athletics, dc: 20, pass: [{end: true}]}}]}}}}], fail: [{to: source, give: {item: chain, count: 1}}]}}

rope:
  name: Rope
  mundane: true
  use:
    ai: never
    range: 5
    target: {count: 1, only: {conditions: [grappled, incapacitated, restrained]}}
    do:
      - {check: {skill: sleight-of-hand, dc: 10, by_source: true, pass: [{apply: {conditions: [restrained], dc: 15, escape: [acrobatics], gives: {burst-rope: {name: Break Free, do: [{check: {skill: athletics, dc: 20, pass: [{end: true}]}}]}}}}], fail: [{to: source, give: {item: rope, count: 1}}]}}

manacles:
  name: Manacles
  mundane: true
  use:
    ai: never
    range: 5
    target: {count: 1, only: {conditions: [grappled, incapacitated, restrained], smallest: small, largest: medium}}
    do:
      - {check: {skill: sleight-of-hand, dc: 13, by_source: true, pass: [{apply: {rolls: [{to: [attack], disadvantage: true}], dc: 20, escape: [sleight-of-hand], gives: {burst-manacles: {name: Break Free, do: [{check: {skill: athletics, dc: 25, pass: [{end: true}]}}]}}}}], fail: [{to: source, give: {item: manacles, count: 1}}]}}

net:
  name: Net
  mundane: true
  use:
    replaces_attack: true
    dc_ability: dex
    range: 15
    target: {count: 1, seen: true}
    do:
      - {save: {ability: dex, affects: {largest: large}, fail: [{apply: {conditions: [restrained], dc: 10, escape: [athletics], rescue: {skills: [athletics]}, bond: {ac: 10, hp: 5, immunities: [bludgeoning, poison, psychic]}}}]}}

oil:
  name: Oil
  mundane: true
  use:
    replaces_attack: true
    dc_ability: dex
    ai: never
    range: 20
    target: {count: 1}
    do:
      - {save: {ability: dex, fail: [{apply: {id: oiled, lasts: 1 minute, on: {damaged: [{when: {taken: [fire]}, do: [{end: true}, {damage: [{dice: "5", type: fire}]}]}]}}}]}}
  features:
    pour-oil:
      name: Pour Oil
      ai: never
      range: 5
      target: {shape: cube, size: 5}
      do:
        - {to: source, give: {item: oil, count: -1}}
        - {apply: {area: {burns: {id: burning-oil, lasts: 2 rounds, area: {inside: {once_per_turn: true, on: {enter: [{damage: [{dice: "5", type: fire}]}], turn_end: [{damage: [{dice: "5", type: fire}]}]}}}}}}}

antitoxin:
  name: Antitoxin
  mundane: true
  use: {time: bonus-action, ai: never, lasts: 1 hour, do: [{apply: {rolls: [{to: [save], advantage: true, when: {against: [poisoned]}}]}}]}

basic-poison:
  name: Basic Poison
  mundane: true
  use:
    time: bonus-action
    ai: never
    lasts: 1 minute
    do:
      - {apply: {on_weapon: true, on: {hits: [{when: {matches_option: true, taken: [piercing, slashing]}, do: [{damage: [{dice: 1d4, type: poison}]}, {end: true}]}]}}}

ball-bearings:
  name: Ball Bearings
  mundane: true
  use:
    ai: never
    range: 10
    target: {shape: cube, size: 10, breadth: 5}
    do:
      - {apply: {area: {only: {not: {airborne: true}}, inside: {once_per_turn: true, on: {enter: [{save: {ability: dex, dc: 10, fail: [{condition: prone}]}}]}}}}}

caltrops:
  name: Caltrops
  mundane: true
  use:
    ai: never
    range: 5
    target: {shape: cube, size: 5}
    do:
      - {apply: {area: {only: {not: {airborne: true}}, inside: {once_per_turn: true, on: {enter: [{save: {ability: dex, dc: 15, damage: [{dice: "1", type: piercing}], fail: [{apply: {id: lamed, detached: true, lasts: start of target's next turn, forbids: [movement]}}]}}]}}}}}

hunting-trap:
  name: Hunting Trap
  mundane: true
  use:
    ai: never
    range: 5
    target: {shape: cube, size: 5}
    do:
      - {apply: {area: {only: {not: {airborne: true}}, inside: {on: {enter: [{save: {ability: dex, dc: 13, damage: [{dice: 1d4, type: piercing}], fail: [{apply: {id: trapped, forbids: [movement], rescue: {skills: [athletics]}, gives: {pry-trap: {name: Break Free, do: [{check: {skill: athletics, dc: 13, pass: [{end: true}], fail: [{damage: [{dice: "1", type: piercing}]}]}}]}}}}]}}]}}}}}
  unenforced: [it springs only once, the damage when a helper fails]

torch: {name: Torch, mundane: true, in_hand: true, weapon: {category: simple, damage: "1", type: fire, no_metal: true}, passive: {aura: {size: 20, light: true}}}
candle: {name: Candle, mundane: true, in_hand: true, passive: {aura: {size: 5, light: true}}}

lamp:
  name: Lamp
  mundane: true
  in_hand: true
  passive: {aura: {size: 15, light: true}}
  features:
    lamp-glow: {passive: {aura: {size: 45, dim: true}}}

hooded-lantern:
  name: Hooded Lantern
  mundane: true
  in_hand: true
  kept: true
  passive: {when: {not: {has: [lantern-hooded]}}, aura: {size: 30, light: true}}
  use: {time: bonus-action, ai: never, do: [{when: {has: [lantern-hooded]}, remove: [lantern-hooded], else: [{apply: {id: lantern-hooded}}]}]}
  features:
    hooded-lantern-glow: {passive: {aura: {size: 5, dim: true}}}

bullseye-lantern: {name: Bullseye Lantern, mundane: true, in_hand: true, unenforced: [its Cone of light]}
