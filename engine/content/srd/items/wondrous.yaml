# Wondrous items that are carried. What comes back only after days regains no charges at a rest.

gray-bag-of-tricks:
  name: Gray Bag of Tricks
  charges: 3
  use:
    spends: {charges: 1}
    range: 20
    target: {space: true}
    do:
      - {roll: {die: 8, rows: {1: [{spawn: {template: weasel, serves: true}}], 2: [{spawn: {template: giant-rat, serves: true}}], 3: [{spawn: {template: badger, serves: true}}], 4: [{spawn: {template: boar, serves: true}}], 5: [{spawn: {template: panther, serves: true}}], 6: [{spawn: {template: giant-badger, serves: true}}], 7: [{spawn: {template: dire-wolf, serves: true}}], 8: [{spawn: {template: giant-elk, serves: true}}]}}}

rust-bag-of-tricks:
  name: Rust Bag of Tricks
  charges: 3
  use:
    spends: {charges: 1}
    range: 20
    target: {space: true}
    do:
      - {roll: {die: 8, rows: {1: [{spawn: {template: rat, serves: true}}], 2: [{spawn: {template: owl, serves: true}}], 3: [{spawn: {template: mastiff, serves: true}}], 4: [{spawn: {template: goat, serves: true}}], 5: [{spawn: {template: giant-goat, serves: true}}], 6: [{spawn: {template: giant-boar, serves: true}}], 7: [{spawn: {template: lion, serves: true}}], 8: [{spawn: {template: brown-bear, serves: true}}]}}}

tan-bag-of-tricks:
  name: Tan Bag of Tricks
  charges: 3
  use:
    spends: {charges: 1}
    range: 20
    target: {space: true}
    do:
      - {roll: {die: 8, rows: {1: [{spawn: {template: jackal, serves: true}}], 2: [{spawn: {template: ape, serves: true}}], 3: [{spawn: {template: baboon, serves: true}}], 4: [{spawn: {template: axe-beak, serves: true}}], 5: [{spawn: {template: black-bear, serves: true}}], 6: [{spawn: {template: giant-weasel, serves: true}}], 7: [{spawn: {template: giant-hyena, serves: true}}], 8: [{spawn: {template: tiger, serves: true}}]}}}

air-elemental-gem: {name: Air Elemental Gem, use: {range: 10, target: {space: true}, do: [{spawn: {template: air-elemental, serves: true}}]}}
earth-elemental-gem: {name: Earth Elemental Gem, use: {range: 10, target: {space: true}, do: [{spawn: {template: earth-elemental, serves: true}}]}}
fire-elemental-gem: {name: Fire Elemental Gem, use: {range: 10, target: {space: true}, do: [{spawn: {template: fire-elemental, serves: true}}]}}
water-elemental-gem: {name: Water Elemental Gem, use: {range: 10, target: {space: true}, do: [{spawn: {template: water-elemental, serves: true}}]}}

bowl-of-commanding-water-elementals:
  name: Bowl of Commanding Water Elementals
  charges: 1
  use: {spends: {charges: 1}, range: 10, target: {space: true}, do: [{spawn: {template: water-elemental, serves: true}}]}

brazier-of-commanding-fire-elementals:
  name: Brazier of Commanding Fire Elementals
  charges: 1
  use: {spends: {charges: 1}, range: 10, target: {space: true}, do: [{spawn: {template: fire-elemental, serves: true}}]}

censer-of-controlling-air-elementals:
  name: Censer of Controlling Air Elementals
  charges: 1
  use: {spends: {charges: 1}, range: 10, target: {space: true}, do: [{spawn: {template: air-elemental, serves: true}}]}

stone-of-controlling-earth-elementals:
  name: Stone of Controlling Earth Elementals
  charges: 1
  use: {spends: {charges: 1}, range: 30, target: {space: true}, do: [{spawn: {template: earth-elemental, serves: true}}]}

bronze-griffon-figurine:
  name: Bronze Griffon Figurine
  charges: 1
  regains: "0"
  use: {spends: {charges: 1}, range: 60, target: {space: true}, do: [{spawn: {template: griffon, serves: true}}]}

golden-lion-figurine:
  name: Golden Lion Figurine
  charges: 1
  regains: "0"
  use: {spends: {charges: 1}, range: 60, target: {space: true}, do: [{spawn: {template: lion, serves: true}}]}

goat-of-travail-figurine:
  name: Goat of Travail Figurine
  charges: 1
  regains: "0"
  use: {spends: {charges: 1}, range: 60, target: {space: true}, do: [{spawn: {template: giant-goat, serves: true}}]}

goat-of-traveling-figurine:
  name: Goat of Traveling Figurine
  charges: 1
  regains: "0"
  use: {spends: {charges: 1}, range: 60, target: {space: true}, do: [{spawn: {template: riding-horse, serves: true}}]}

marble-elephant-figurine:
  name: Marble Elephant Figurine
  charges: 1
  regains: "0"
  use: {spends: {charges: 1}, range: 60, target: {space: true}, do: [{spawn: {template: elephant, serves: true}}]}

serpentine-owl-figurine:
  name: Serpentine Owl Figurine
  charges: 1
  regains: "0"
  use: {spends: {charges: 1}, range: 60, target: {space: true}, do: [{spawn: {template: giant-owl, serves: true}}]}

silver-raven-figurine:
  name: Silver Raven Figurine
  charges: 1
  regains: "0"
  use: {spends: {charges: 1}, range: 60, target: {space: true}, do: [{spawn: {template: raven, serves: true}}]}

silver-horn-of-valhalla:
  name: Silver Horn of Valhalla
  charges: 1
  regains: "0"
  use:
    spends: {charges: 1}
    range: 60
    target: {space: true}
    do: [{spawn: {template: berserker, serves: true, count: 2, with: {immune_to: [charmed, frightened]}}}]

brass-horn-of-valhalla:
  name: Brass Horn of Valhalla
  charges: 1
  regains: "0"
  use:
    spends: {charges: 1}
    range: 60
    target: {space: true}
    do: [{spawn: {template: berserker, serves: true, count: 3, with: {immune_to: [charmed, frightened]}}}]
  unenforced: [the spirits attack one who lacks its training]

bronze-horn-of-valhalla:
  name: Bronze Horn of Valhalla
  charges: 1
  regains: "0"
  use:
    spends: {charges: 1}
    range: 60
    target: {space: true}
    do: [{spawn: {template: berserker, serves: true, count: 4, with: {immune_to: [charmed, frightened]}}}]
  unenforced: [the spirits attack one who lacks its training]

iron-horn-of-valhalla:
  name: Iron Horn of Valhalla
  charges: 1
  regains: "0"
  use:
    spends: {charges: 1}
    range: 60
    target: {space: true}
    do: [{spawn: {template: berserker, serves: true, count: 5, with: {immune_to: [charmed, frightened]}}}]
  unenforced: [the spirits attack one who lacks its training]

onyx-dog-figurine:
  name: Onyx Dog Figurine
  charges: 1
  regains: "0"
  use: {spends: {charges: 1}, range: 60, target: {space: true}, do: [{spawn: {template: mastiff, serves: true, with: {senses: {blindsight: 60}}}}]}

ebony-fly-figurine: {name: Ebony Fly Figurine, unenforced: [the Giant Fly]}
goat-of-terror-figurine: {name: Goat of Terror Figurine, unenforced: [the goat, its horns and its fear]}
obsidian-steed-figurine: {name: Obsidian Steed Figurine, unenforced: [the Nightmare]}
apparatus-of-the-crab: {name: Apparatus of the Crab, unenforced: [the vehicle and its claws]}

bag-of-beans:
  name: Bag of Beans
  bundle: 7
  use: {ai: never, range: 5, target: {shape: sphere, size: 10}, do: [{save: {ability: dex, dc: 15, half: true, damage: [{dice: 5d4, type: force}]}}]}
  unenforced: [a planted bean]

bag-of-devouring: {name: Bag of Devouring, unenforced: [pulling a creature in]}

bead-of-force:
  name: Bead of Force
  use: {range: 60, target: {shape: sphere, size: 10}, do: [{save: {ability: dex, dc: 15, damage: [{dice: 5d4, type: force}]}}]}
  unenforced: [the sphere that traps]

broom-of-flying: {name: Broom of Flying, attunes: true, kept: true, use: {ai: never, do: [{apply: {fly: 50, hover: true}}]}}

candle-of-invocation:
  name: Candle of Invocation
  attunes: true
  kept: true
  use: {lasts: 4 hours, do: [{apply: {aura: {size: 30, dim: true}, rolls: [{to: [attack, save, check], advantage: true}]}}]}
  unenforced: [level 1 spells with no slot, Gate]

carpet-of-flying: {name: Carpet of Flying, unenforced: [flight for its riders]}
chime-of-opening: {name: Chime of Opening, charges: 10, regains: "0", use: {ai: never, casts: [{spell: knock, charges: 1}]}}

cube-of-force:
  name: Cube of Force
  attunes: true
  charges: 10
  regains: 1d6
  use: {casts: [{spell: mage-armor, dc: 17, charges: 1}, {spell: resilient-sphere, dc: 17, charges: 4}, {spell: wall-of-force, dc: 17, charges: 5}]}
  unenforced: [Tiny Hut, Private Sanctum]
  features:
    cube-of-force-shield:
      name: Shield
      time: reaction
      spends: {charges: 1}
      lasts: start of source's next turn
      triggers: [{on: is_hit, helps: {margin_below: 5}}, {on: targeted, when: {activity: magic-missile}}]
      do: [{effect: shield}]

cubic-gate:
  name: Cubic Gate
  charges: 3
  regains: 1d3
  use: {ai: never, casts: [{spell: plane-shift, charges: 1}, {spell: gate, charges: 1}]}
  unenforced: [where its sides lead]

decanter-of-endless-water:
  name: Decanter of Endless Water
  kept: true
  use: {range: 30, target: {count: 1}, do: [{save: {ability: str, dc: 13, damage: [{dice: 1d4, type: bludgeoning}], fail: [{condition: prone}]}}]}

deck-of-illusions: {name: Deck of Illusions, unenforced: [the illusory creature]}

dimensional-shackles:
  name: Dimensional Shackles
  use:
    ai: never
    range: 5
    target: {count: 1, only: {conditions: [incapacitated], smallest: small, largest: large}}
    do: [{apply: {forbids: [teleport]}}]
  unenforced: [barring travel between planes]

dragon-orb:
  name: Dragon Orb
  attunes: true
  charges: 7
  regains: 1d4+3
  use: {casts: [{spell: cure-wounds, level: 9, charges: 4}, {spell: daylight, charges: 1}, {spell: death-ward, charges: 2}, {spell: detect-magic}]}
  unenforced: [the save to control it, Call Dragons]

dust-of-disappearance:
  name: Dust of Disappearance
  use: {lasts: 5 minutes, do: [{to: source, around: 10, apply: {conditions: [invisible], ends_if: [attacks, deals-damage, casts]}}]}

dust-of-dryness:
  name: Dust of Dryness
  bundle: 7
  use:
    ai: never
    range: 5
    target: {count: 1, only: {type: [elemental]}}
    do: [{save: {ability: con, dc: 13, half: true, damage: [{dice: 10d6, type: necrotic}]}}]
  unenforced: [only an Elemental of water]

dust-of-sneezing-and-choking:
  name: Dust of Sneezing and Choking
  use:
    ai: never
    do:
      - {to: source, around: 30, save: {ability: con, dc: 15, affects: {not: {type: [construct, elemental, ooze, plant, undead]}}, fail: [{apply: {conditions: [incapacitated], save_ends: con}}]}}
  unenforced: [suffocation, its cure by Lesser Restoration]

efreeti-bottle: {name: Efreeti Bottle, unenforced: [the efreeti]}

eversmoking-bottle:
  name: Eversmoking Bottle
  kept: true
  use: {ai: never, do: [{apply: {tags: [gas], area: {emanation: 60, obscures: heavily}}}]}
  unenforced: [its growth, closing it]

bird-feather-token: {name: Bird Feather Token, unenforced: [the Roc]}
tree-feather-token: {name: Tree Feather Token, unenforced: [the tree]}
whip-feather-token: {name: Whip Feather Token, unenforced: [the floating whip]}

gem-of-brightness:
  name: Gem of Brightness
  in_hand: true
  charges: 50
  regains: "0"
  use:
    spends: {charges: 1}
    lasts: 1 minute
    range: 60
    target: {count: 1, seen: true}
    do: [{to: source, remove: [gem-of-brightness-light]}, {save: {ability: con, dc: 15, fail: [{apply: {conditions: [blinded], save_ends: con}}]}}]
  features:
    gem-of-brightness-flare:
      spends: {charges: 5}
      lasts: 1 minute
      target: {shape: cone, size: 30}
      do: [{to: source, remove: [gem-of-brightness-light]}, {save: {ability: con, dc: 15, fail: [{apply: {conditions: [blinded], save_ends: con}}]}}]
    gem-of-brightness-light:
      ai: never
      do: [{apply: {aura: {size: 30, light: true}, gives: {gem-of-brightness-end: {time: bonus-action, ai: never, do: [{end: true}]}}}}]

gem-of-seeing:
  name: Gem of Seeing
  attunes: true
  charges: 3
  regains: 1d3
  use: {spends: {charges: 1}, ai: never, lasts: 10 minutes, do: [{apply: {senses: {truesight: 120}}}]}

horn-of-blasting:
  name: Horn of Blasting
  kept: true
  use:
    lasts: 1 minute
    target: {shape: cone, size: 30}
    do:
      - {save: {ability: con, dc: 15, half: true, damage: [{dice: 5d8, type: thunder}], fail: [{apply: {conditions: [deafened]}}]}}
      - {to: source, roll: {die: 100, rows: {1: [{give: {item: horn-of-blasting, count: -1}}, {damage: [{dice: 10d6, type: force}]}], 21: []}}}

instant-fortress: {name: Instant Fortress, attunes: true, unenforced: [the tower]}

iron-bands:
  name: Iron Bands
  charges: 1
  use:
    spends: {charges: 1}
    dc_ability: dex
    range: 60
    target: {count: 1, seen: true, only: {largest: huge}}
    do: [{attack: {hit: [{apply: {conditions: [restrained], dc: 20, escape: [athletics], rescue: {skills: [athletics]}}}]}}]
  unenforced: [one try each to break them, which destroys them]

iron-flask: {name: Iron Flask, unenforced: [trapping and releasing a creature]}
lantern-of-revealing: {name: Lantern of Revealing, in_hand: true, passive: {aura: {size: 30, light: true}}, unenforced: [showing the Invisible, its hood]}
marvelous-pigments: {name: Marvelous Pigments, unenforced: [what is painted]}
mirror-of-life-trapping: {name: Mirror of Life Trapping, unenforced: [trapping those who see it]}
mysterious-deck: {name: Mysterious Deck, unenforced: [its cards]}

pearl-of-power:
  name: Pearl of Power
  attuned_by: [spellcaster]
  charges: 1
  use:
    spends: {charges: 1}
    ai: never
    options: [level-3, level-2, level-1]
    requires: {spent: slots}
    do:
      - {when: {chosen: level-3, spent: slot-3}, count: {id: slot-3, add: 1}, else: [{when: {not: {chosen: level-1}, spent: slot-2}, count: {id: slot-2, add: 1}, else: [{when: {spent: slot-1}, count: {id: slot-1, add: 1}}]}]}
  unenforced: [a slot of Pact Magic]

pipes-of-haunting:
  name: Pipes of Haunting
  charges: 3
  regains: 1d3
  use:
    spends: {charges: 1}
    lasts: 1 minute
    target: {shape: emanation, size: 30, count: 99}
    do:
      - {save: {ability: wis, dc: 15, fail: [{apply: {conditions: [frightened], on: {turn_end: [{save: {ability: wis, pass: [{immunize: true}, {end: true}]}}]}}}], pass: [{immunize: true}]}}

pipes-of-the-sewers: {name: Pipes of the Sewers, attunes: true, unenforced: [calling and swaying rats]}
portable-hole: {name: Portable Hole, unenforced: [the pit]}

rope-of-entanglement:
  name: Rope of Entanglement
  in_hand: true
  kept: true
  use:
    range: 20
    target: {count: 1, seen: true}
    requires: {not: {keeps: [rope-of-entanglement]}}
    do:
      - {save: {ability: dex, dc: 15, fail: [{apply: {conditions: [restrained], escape: [athletics, acrobatics], bond: {ac: 20, hp: 20, immunities: [poison, psychic]}, to_source: true, gives: {rope-of-entanglement-release: {time: bonus-action, ai: never, do: [{end: true}]}}}}]}}
  unenforced: [letting go of it, its loss when it is cut]

sphere-of-annihilation: {name: Sphere of Annihilation, unenforced: [the sphere and its control]}
stone-of-good-luck: {name: Stone of Good Luck, attunes: true, passive: {rolls: [{to: [check, save], add: "1"}]}}

talisman-of-pure-good:
  name: Talisman of Pure Good
  attuned_by: [cleric, paladin]
  charges: 7
  regains: "0"
  passive:
    rolls: [{to: [attack], add: "2", when: {spell: true}}]
    on: {turn_end: [{when: {type: [fiend, undead]}, damage: [{dice: 8d6, type: radiant}]}]}
  use:
    spends: {charges: 1}
    range: 120
    target: {count: 1, seen: true, only: {not: {airborne: true}}}
    do:
      - {save: {ability: dex, dc: 20, disadvantage: {type: [fiend, undead]}, fail: [{destroy: true}], pass: [{damage: [{dice: 4d6, type: psychic}]}]}}
      - {to: source, when: {not: {left: {talisman-of-pure-good-charges: 1}}}, give: {item: talisman-of-pure-good, count: -1}}

talisman-of-ultimate-evil:
  name: Talisman of Ultimate Evil
  attunes: true
  charges: 6
  regains: "0"
  passive:
    rolls: [{to: [attack], add: "2", when: {spell: true}}]
    on: {turn_end: [{when: {not: {type: [fiend, undead]}}, damage: [{dice: 8d6, type: necrotic}]}]}
  use:
    spends: {charges: 1}
    range: 120
    target: {count: 1, seen: true, only: {not: {airborne: true}}}
    do:
      - {save: {ability: dex, dc: 20, disadvantage: {type: [celestial]}, fail: [{destroy: true}], pass: [{damage: [{dice: 4d6, type: psychic}]}]}}
      - {to: source, when: {not: {left: {talisman-of-ultimate-evil-charges: 1}}}, give: {item: talisman-of-ultimate-evil, count: -1}}

talisman-of-the-sphere: {name: Talisman of the Sphere, attunes: true, unenforced: [control of a Sphere of Annihilation]}
well-of-many-worlds: {name: Well of Many Worlds, unenforced: [the portal]}
wind-fan: {name: Wind Fan, in_hand: true, kept: true, use: {casts: [{spell: gust-of-wind, dc: 13}]}, unenforced: [the chance that it tears]}

anchor-feather-token: {name: Anchor Feather Token, narrative: true}
fan-feather-token: {name: Fan Feather Token, narrative: true}
swan-boat-feather-token: {name: Swan Boat Feather Token, narrative: true}
bag-of-holding: {name: Bag of Holding, narrative: true}
bead-of-nourishment: {name: Bead of Nourishment, narrative: true}
crystal-ball: {name: Crystal Ball, attunes: true, narrative: true}
crystal-ball-of-mind-reading: {name: Crystal Ball of Mind Reading, attunes: true, narrative: true}
crystal-ball-of-telepathy: {name: Crystal Ball of Telepathy, attunes: true, narrative: true}
crystal-ball-of-true-seeing: {name: Crystal Ball of True Seeing, attunes: true, narrative: true}
efficient-quiver: {name: Efficient Quiver, narrative: true}
folding-boat: {name: Folding Boat, narrative: true}
handy-haversack: {name: Handy Haversack, narrative: true}
manual-of-bodily-health: {name: Manual of Bodily Health, narrative: true}
manual-of-gainful-exercise: {name: Manual of Gainful Exercise, narrative: true}
manual-of-golems: {name: Manual of Golems, narrative: true}
manual-of-quickness-of-action: {name: Manual of Quickness of Action, narrative: true}
rope-of-climbing: {name: Rope of Climbing, narrative: true}
sending-stones: {name: Sending Stones, narrative: true}
sovereign-glue: {name: Sovereign Glue, narrative: true}
tome-of-clear-thought: {name: Tome of Clear Thought, narrative: true}
tome-of-leadership-and-influence: {name: Tome of Leadership and Influence, narrative: true}
tome-of-understanding: {name: Tome of Understanding, narrative: true}
universal-solvent: {name: Universal Solvent, narrative: true}
