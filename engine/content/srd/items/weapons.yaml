# Magic weapons and ammunition. An entry with `of` makes `<base>-<id>`, such as `longsword-plus-1`.

plus-1: {name: "+1", of: [weapons, ammunition], bonus: 1}
plus-2: {name: "+2", of: [weapons, ammunition], bonus: 2}
plus-3: {name: "+3", of: [weapons, ammunition], bonus: 3}

aberration-slaying:
  name: Aberration Slaying
  of: [ammunition]
  edge: {on: {hits: [{when: {type: [aberration], hurt: true}, save: {ability: con, dc: 17, half: true, damage: [{dice: 6d10, type: force}]}}]}}

beast-slaying:
  name: Beast Slaying
  of: [ammunition]
  edge: {on: {hits: [{when: {type: [beast], hurt: true}, save: {ability: con, dc: 17, half: true, damage: [{dice: 6d10, type: force}]}}]}}

celestial-slaying:
  name: Celestial Slaying
  of: [ammunition]
  edge: {on: {hits: [{when: {type: [celestial], hurt: true}, save: {ability: con, dc: 17, half: true, damage: [{dice: 6d10, type: force}]}}]}}

construct-slaying:
  name: Construct Slaying
  of: [ammunition]
  edge: {on: {hits: [{when: {type: [construct], hurt: true}, save: {ability: con, dc: 17, half: true, damage: [{dice: 6d10, type: force}]}}]}}

dragon-slaying:
  name: Dragon Slaying
  of: [ammunition]
  edge: {on: {hits: [{when: {type: [dragon], hurt: true}, save: {ability: con, dc: 17, half: true, damage: [{dice: 6d10, type: force}]}}]}}

elemental-slaying:
  name: Elemental Slaying
  of: [ammunition]
  edge: {on: {hits: [{when: {type: [elemental], hurt: true}, save: {ability: con, dc: 17, half: true, damage: [{dice: 6d10, type: force}]}}]}}

humanoid-slaying:
  name: Humanoid Slaying
  of: [ammunition]
  edge: {on: {hits: [{when: {type: [humanoid], hurt: true}, save: {ability: con, dc: 17, half: true, damage: [{dice: 6d10, type: force}]}}]}}

fey-slaying:
  name: Fey Slaying
  of: [ammunition]
  edge: {on: {hits: [{when: {type: [fey], hurt: true}, save: {ability: con, dc: 17, half: true, damage: [{dice: 6d10, type: force}]}}]}}

fiend-slaying:
  name: Fiend Slaying
  of: [ammunition]
  edge: {on: {hits: [{when: {type: [fiend], hurt: true}, save: {ability: con, dc: 17, half: true, damage: [{dice: 6d10, type: force}]}}]}}

giant-slaying:
  name: Giant Slaying
  of: [ammunition]
  edge: {on: {hits: [{when: {type: [giant], hurt: true}, save: {ability: con, dc: 17, half: true, damage: [{dice: 6d10, type: force}]}}]}}

monstrosity-slaying:
  name: Monstrosity Slaying
  of: [ammunition]
  edge: {on: {hits: [{when: {type: [monstrosity], hurt: true}, save: {ability: con, dc: 17, half: true, damage: [{dice: 6d10, type: force}]}}]}}

ooze-slaying:
  name: Ooze Slaying
  of: [ammunition]
  edge: {on: {hits: [{when: {type: [ooze], hurt: true}, save: {ability: con, dc: 17, half: true, damage: [{dice: 6d10, type: force}]}}]}}

plant-slaying:
  name: Plant Slaying
  of: [ammunition]
  edge: {on: {hits: [{when: {type: [plant], hurt: true}, save: {ability: con, dc: 17, half: true, damage: [{dice: 6d10, type: force}]}}]}}

undead-slaying:
  name: Undead Slaying
  of: [ammunition]
  edge: {on: {hits: [{when: {type: [undead], hurt: true}, save: {ability: con, dc: 17, half: true, damage: [{dice: 6d10, type: force}]}}]}}

berserker-axe:
  name: Berserker Axe
  of: [battleaxe, greataxe, halberd]
  attunes: true
  bonus: 1
  passive: {hp_max: {plus_level: true}, rolls: [{to: [attack], disadvantage: true, when: {wielded: true, not: {matches_option: true}}}]}
  unenforced: [going berserk]

dagger-of-venom:
  name: Dagger of Venom
  is: dagger
  charges: 1
  bonus: 1
  use: {time: bonus-action, spends: {charges: 1}, lasts: 1 minute, do: [{apply: {id: dagger-of-venom-coated}}]}
  edge:
    on:
      hits:
        - {when: {self: {has: [dagger-of-venom-coated]}}, do: [{to: source, remove: [dagger-of-venom-coated]}, {save: {ability: con, dc: 15, damage: [{dice: 2d10, type: poison}], fail: [{apply: {lasts: 1 minute, conditions: [poisoned]}}]}}]}

dancing-sword: {name: Dancing Sword, of: [greatsword, longsword, rapier, scimitar, shortsword], attunes: true, unenforced: [flying and attacking by itself]}
defender: {name: Defender, of: [melee-weapons], attunes: true, bonus: 3, unenforced: [moving its bonus to AC]}
dragon-slayer: {name: Dragon Slayer, of: [weapons], bonus: 1, edge: {extra_damage: [{dice: 3d6, when: {type: [dragon]}}]}}

dwarven-thrower:
  name: Dwarven Thrower
  is: warhammer
  attunes: true
  bonus: 3
  returns: true
  weapon: {type: bludgeoning, properties: [thrown], range: [20, 60]}
  edge: {extra_damage: [{dice: 1d8, type: force, when: {ranged: true}}, {dice: 1d8, type: force, when: {ranged: true, type: [giant]}}]}
  unenforced: [attunement only by a dwarf or with a Belt of Dwarvenkind]

energy-bow:
  name: Energy Bow
  of: [longbow, shortbow]
  attunes: true
  bonus: 1
  weapon: {type: force, ammunition: none}
  unenforced: [Arrow of Restraint, Arrow of Transport]

flame-tongue:
  name: Flame Tongue
  of: [melee-weapons]
  attunes: true
  in_hand: true
  kept: true
  use:
    time: bonus-action
    ai: opening
    requires: {not: {has: [flame-tongue-ablaze]}}
    do:
      - {apply: {id: flame-tongue-ablaze, on_weapon: true, ends_if: [let-go], aura: {size: 40, light: true}, extra_damage: [{dice: 2d6, type: fire, when: {matches_option: true}}], gives: {flame-tongue-douse: {time: bonus-action, ai: never, do: [{end: true}]}}}}

frost-brand:
  name: Frost Brand
  of: [glaive, greatsword, longsword, rapier, scimitar, shortsword]
  attunes: true
  in_hand: true
  passive: {resist: [fire]}
  edge: {extra_damage: [{dice: 1d6, type: cold}]}

giant-slayer:
  name: Giant Slayer
  of: [weapons]
  bonus: 1
  edge:
    extra_damage: [{dice: 2d6, when: {type: [giant]}}]
    on: {hits: [{when: {type: [giant]}, save: {ability: str, dc: 15, fail: [{condition: prone}]}}]}

hammer-of-thunderbolts: {name: Hammer of Thunderbolts, of: [maul, warhammer], attunes: true, bonus: 1, unenforced: [the hurled thunderclap, Giant's Bane]}

holy-avenger:
  name: Holy Avenger
  of: [weapons]
  in_hand: true
  attuned_by: [paladin]
  bonus: 3
  edge: {extra_damage: [{dice: 2d10, type: radiant, when: {type: [fiend, undead]}}]}
  passive: {aura: {size: 10, when: {ally: true}, rolls: [{to: [save], advantage: true, when: {magical: true}}]}}
  features:
    holy-avenger-greater-aura:
      passive: {when: {level: 17}, aura: {size: 30, when: {ally: true}, rolls: [{to: [save], advantage: true, when: {magical: true}}]}}

javelin-of-lightning:
  name: Javelin of Lightning
  is: javelin
  charges: 1
  passive: {wields: [{when: {matches_option: true}, types: [lightning]}]}
  use:
    spends: {charges: 1}
    replaces_attack: true
    target: {shape: line, size: 120, breadth: 5}
    do: [{save: {ability: dex, dc: 13, half: true, damage: [{dice: 4d6, type: lightning}]}}]

luck-blade:
  name: Luck Blade
  of: [glaive, greatsword, longsword, rapier, scimitar, shortsword, sickle]
  attunes: true
  bonus: 1
  passive: {rolls: [{to: [save], add: "1"}]}
  unenforced: [Wish]
  features:
    luck-blade-luck:
      name: Luck
      time: free
      uses: 1
      requires: {not: {conditions: [incapacitated]}}
      triggers: [{on: test_fails, when: {is_self: true}}]
      do: [{reroll: {}}]

mace-of-disruption:
  name: Mace of Disruption
  is: mace
  attunes: true
  in_hand: true
  passive: {aura: {size: 20, light: true}}
  edge:
    extra_damage: [{dice: 2d6, type: radiant, when: {type: [fiend, undead]}}]
    on:
      hits:
        - {when: {type: [fiend, undead], hp_at_most: 25}, save: {ability: wis, dc: 15, fail: [{kill: true}], pass: [{apply: {lasts: end of source's next turn, conditions: [frightened]}}]}}

mace-of-smiting:
  name: Mace of Smiting
  is: mace
  bonus: 1
  edge:
    rolls: [{to: [attack], add: "2", when: {type: [construct]}}]
    extra_damage: [{dice: "2", when: {type: [construct]}}, {dice: "7", when: {natural: 20}}, {dice: "7", when: {natural: 20, type: [construct]}}]
    on: {hits: [{when: {natural: 20, type: [construct], hp_at_most: 25}, kill: true}]}

mace-of-terror:
  name: Mace of Terror
  is: mace
  attunes: true
  in_hand: true
  charges: 3
  regains: 1d3
  use:
    spends: {charges: 1}
    lasts: 1 minute
    target: {shape: emanation, size: 30, count: 99}
    do:
      - {save: {ability: wis, dc: 15, fail: [{apply: {conditions: [frightened], while: frightened, forbids: [opportunity-attacks], save_ends: wis, on: {turn_start: [{behave: retreat}]}}}]}}

nine-lives-stealer:
  name: Nine Lives Stealer
  of: [weapons]
  attunes: true
  bonus: 2
  charges: 5
  regains: "0"
  edge:
    on:
      hits:
        - {when: {natural: 20, hp_at_most: 99, self: {left: {nine-lives-stealer-charges: 1}}}, save: {ability: con, dc: 15, affects: {not: {type: [construct, undead]}}, fail: [{kill: true}, {to: source, count: {id: nine-lives-stealer-charges, add: -1}}]}}
  unenforced: [the 100 HP are counted after the hit's damage]

oathbow:
  name: Oathbow
  of: [longbow, shortbow]
  attunes: true
  charges: 1
  use: {time: free, spends: {charges: 1}, range: 600, target: {count: 1}, do: [{apply: {id: sworn-enemy}}]}
  edge:
    rolls: [{to: [attack], advantage: true, when: {has_own: [sworn-enemy]}}]
    extra_damage: [{dice: 3d6, type: piercing, when: {has_own: [sworn-enemy]}}]
  passive: {rolls: [{to: [attack], disadvantage: true, when: {wielded: true, not: {matches_option: true}, self: {keeps: [sworn-enemy]}}}]}
  unenforced: [ignoring cover and long range]

quarterstaff-of-the-acrobat:
  name: Quarterstaff of the Acrobat
  is: quarterstaff
  in_hand: true
  attunes: true
  bonus: 2
  returns: true
  weapon: {type: bludgeoning, properties: [thrown], range: [30, 120]}
  passive: {rolls: [{to: [check], advantage: true, when: {skill: [acrobatics]}}]}
  features:
    attack-deflection:
      name: Attack Deflection
      time: reaction
      uses: 1
      recovery: short-rest
      armed: true
      triggers: [{on: is_hit, helps: {margin_below: 5}}]
      do: [{apply: {ac: 5, ends_if: [attack-over]}}]
    quarterstaff-of-the-acrobat-light:
      time: bonus-action
      ai: never
      do: [{when: {has: [quarterstaff-of-the-acrobat-light]}, remove: [quarterstaff-of-the-acrobat-light], else: [{apply: {aura: {size: 10, dim: true}}}]}]

scimitar-of-speed:
  name: Scimitar of Speed
  is: scimitar
  attunes: true
  bonus: 2
  features:
    scimitar-of-speed-attack: {time: bonus-action, bonus_actions: [attack], strike: [scimitar-of-speed]}

sun-blade:
  name: Sun Blade
  is: longsword
  attunes: true
  in_hand: true
  bonus: 2
  weapon: {type: radiant, properties: [finesse]}
  passive: {aura: {size: 15, light: true}}
  edge: {extra_damage: [{dice: 1d8, type: radiant, when: {type: [undead]}}]}
  unenforced: [its light is sunlight, widening the light]

sword-of-life-stealing:
  name: Sword of Life Stealing
  of: [glaive, greatsword, longsword, rapier, scimitar, shortsword]
  attunes: true
  edge:
    on:
      hits:
        - {when: {natural: 20, not: {type: [construct, undead]}}, do: [{damage: [{dice: "15", type: necrotic}]}, {to: source, temp_hp: {dealt: true, of: [necrotic]}}]}

sword-of-sharpness:
  name: Sword of Sharpness
  of: [glaive, greatsword, longsword, scimitar]
  attunes: true
  edge: {extra_damage: [{dice: "14", type: slashing, when: {natural: 20}}], on: {hits: [{when: {natural: 20}, exhaust: 1}]}}

sword-of-wounding:
  name: Sword of Wounding
  of: [glaive, greatsword, longsword, rapier, scimitar, shortsword]
  attunes: true
  edge:
    extra_damage: [{dice: 2d6, type: necrotic}]
    on: {hits: [{save: {ability: con, dc: 15, fail: [{apply: {lasts: 1 hour, forbids: [healing], save_ends: con}}]}}]}

thunderous-greatclub:
  name: Thunderous Greatclub
  is: greatclub
  attunes: true
  kept: true
  passive: {abilities: {str: 20}}
  edge: {extra_damage: [{dice: 1d8, type: thunder}]}
  use: {target: {shape: cone, size: 30}, do: [{save: {ability: str, dc: 15, fail: [{condition: prone}]}}]}
  unenforced: [Earthquake]

trident-of-fish-command:
  name: Trident of Fish Command
  is: trident
  attunes: true
  charges: 3
  regains: 1d3
  use: {ai: never, casts: [{spell: dominate-beast, dc: 15, charges: 1}]}
  unenforced: [only a Beast with a Swim Speed]

vicious: {name: Vicious, of: [weapons], edge: {extra_damage: [{dice: 2d6}]}}

vorpal:
  name: Vorpal
  of: [glaive, greatsword, longsword, scimitar]
  attunes: true
  bonus: 3
  edge: {on: {hits: [{when: {natural: 20}, ask: a lost head or 30 Slashing damage}]}}
  unenforced: [beheading, ignoring Resistance to Slashing]

warning:
  name: Warning
  of: [weapons]
  attunes: true
  passive: {aura: {size: 30, when: {ally: true}, rolls: [{to: [check], advantage: true, when: {reason: initiative}}]}}
