# Potions, oils and scrolls. The common Potion of Healing is in gear.yaml.

spell-scroll: {name: Spell Scroll, scroll: {0: 13, 3: 15, 5: 17, 7: 18, 9: 19}}

potion-of-greater-healing:
  name: Potion of Greater Healing
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, do: [{heal: {dice: 4d4+4}}]}

potion-of-superior-healing:
  name: Potion of Superior Healing
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, do: [{heal: {dice: 8d4+8}}]}

potion-of-supreme-healing:
  name: Potion of Supreme Healing
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, do: [{heal: {dice: 10d4+20}}]}

potion-of-hill-giant-strength:
  name: Potion of Hill Giant Strength
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, lasts: 1 hour, do: [{apply: {abilities: {str: 21}}}]}

potion-of-frost-giant-strength:
  name: Potion of Frost Giant Strength
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, lasts: 1 hour, do: [{apply: {abilities: {str: 23}}}]}

potion-of-stone-giant-strength:
  name: Potion of Stone Giant Strength
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, lasts: 1 hour, do: [{apply: {abilities: {str: 23}}}]}

potion-of-fire-giant-strength:
  name: Potion of Fire Giant Strength
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, lasts: 1 hour, do: [{apply: {abilities: {str: 25}}}]}

potion-of-cloud-giant-strength:
  name: Potion of Cloud Giant Strength
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, lasts: 1 hour, do: [{apply: {abilities: {str: 27}}}]}

potion-of-storm-giant-strength:
  name: Potion of Storm Giant Strength
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, lasts: 1 hour, do: [{apply: {abilities: {str: 29}}}]}

potion-of-acid-resistance:
  name: Potion of Acid Resistance
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, lasts: 1 hour, ai: never, do: [{apply: {resist: [acid]}}]}

potion-of-cold-resistance:
  name: Potion of Cold Resistance
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, lasts: 1 hour, ai: never, do: [{apply: {resist: [cold]}}]}

potion-of-fire-resistance:
  name: Potion of Fire Resistance
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, lasts: 1 hour, ai: never, do: [{apply: {resist: [fire]}}]}

potion-of-force-resistance:
  name: Potion of Force Resistance
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    lasts: 1 hour
    ai: never
    do: [{apply: {resist: [force]}}]

potion-of-lightning-resistance:
  name: Potion of Lightning Resistance
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    lasts: 1 hour
    ai: never
    do: [{apply: {resist: [lightning]}}]

potion-of-necrotic-resistance:
  name: Potion of Necrotic Resistance
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    lasts: 1 hour
    ai: never
    do: [{apply: {resist: [necrotic]}}]

potion-of-poison-resistance:
  name: Potion of Poison Resistance
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    lasts: 1 hour
    ai: never
    do: [{apply: {resist: [poison]}}]

potion-of-psychic-resistance:
  name: Potion of Psychic Resistance
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    lasts: 1 hour
    ai: never
    do: [{apply: {resist: [psychic]}}]

potion-of-radiant-resistance:
  name: Potion of Radiant Resistance
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    lasts: 1 hour
    ai: never
    do: [{apply: {resist: [radiant]}}]

potion-of-thunder-resistance:
  name: Potion of Thunder Resistance
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    lasts: 1 hour
    ai: never
    do: [{apply: {resist: [thunder]}}]

elixir-of-health:
  name: Elixir of Health
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, do: [{cure: [blinded, deafened, paralyzed, poisoned]}]}

potion-of-animal-friendship: {name: Potion of Animal Friendship, use: {time: bonus-action, ai: never, casts: [{spell: animal-friendship, level: 3, dc: 13}]}}

potion-of-diminution:
  name: Potion of Diminution
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, lasts: 1 hour, ai: never, do: [{effect: reduced}]}

potion-of-growth:
  name: Potion of Growth
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, lasts: 10 minutes, do: [{effect: enlarged}]}

potion-of-flying:
  name: Potion of Flying
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    lasts: 1 hour
    ai: never
    do: [{apply: {fly_at_speed: true, hover: true}}]

potion-of-gaseous-form:
  name: Potion of Gaseous Form
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    lasts: 1 hour
    ai: never
    do:
      - {apply: {form: {speed: 0, fly: 10, swim: 0, hover: true}, grants: [enters-spaces], resist: [bludgeoning, piercing, slashing], immune_to: [prone], rolls: [{to: [save], advantage: true, when: {ability: [str, dex, con]}}], forbids: [attacks, opportunity-attacks, spells, items], on: {drops: [{end: true}]}, gives: {potion-of-gaseous-form-end: {time: bonus-action, ai: never, do: [{end: true}]}}}}

potion-of-heroism:
  name: Potion of Heroism
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    lasts: 1 hour
    do: [{temp_hp: {dice: "10"}}, {effect: bless}]

potion-of-invisibility:
  name: Potion of Invisibility
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    lasts: 1 hour
    do: [{apply: {conditions: [invisible], ends_if: [attacks, deals-damage, casts]}}]

potion-of-invulnerability:
  name: Potion of Invulnerability
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    lasts: 1 minute
    do: [{apply: {resist: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]}}]

potion-of-poison:
  name: Potion of Poison
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    lasts: 1 hour
    ai: never
    do: [{damage: [{dice: 4d6, type: poison}]}, {save: {ability: con, dc: 13, fail: [{apply: {conditions: [poisoned]}}]}}]

potion-of-speed:
  name: Potion of Speed
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    lasts: 1 minute
    do:
      - {apply: {when: {not: {has: [haste]}}, double_speed: true, ac: 2, rolls: [{to: [save], advantage: true, when: {ability: [dex]}}], gives: {potion-of-speed-action: {time: free, once_per_turn: haste, bonus_actions: [attack, grapple, shove, dash, disengage, hide, use_item]}}}}

potion-of-vitality:
  name: Potion of Vitality
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true, only: {ally: true}}
    do: [{cure: [poisoned]}, {cure: [exhaustion]}, {cure: [exhaustion]}, {cure: [exhaustion]}, {cure: [exhaustion]}, {cure: [exhaustion]}]
  unenforced: [the highest roll on Hit Point Dice]

philter-of-love:
  name: Philter of Love
  use: {time: bonus-action, range: 5, target: {count: 1, or_self: true, only: {ally: true}}, ai: never}
  unenforced: [Charmed by the next creature seen]

oil-of-etherealness:
  name: Oil of Etherealness
  use:
    ai: never
    takes: 10 minutes
    lasts: 1 hour
    range: 5
    target: {count: 1, or_self: true, only: {ally: true, largest: medium}}
    do: [{effect: etherealness}, {effect: etherealness-return}, {effect: ethereal}]

oil-of-sharpness:
  name: Oil of Sharpness
  use:
    ai: never
    takes: 1 minute
    weapons:
      - dagger
      - handaxe
      - javelin
      - sickle
      - spear
      - battleaxe
      - glaive
      - greataxe
      - greatsword
      - halberd
      - lance
      - longsword
      - morningstar
      - pike
      - rapier
      - scimitar
      - shortsword
      - trident
      - war-pick
      - whip
    do:
      - {apply: {on_weapon: true, rolls: [{to: [attack], add: "3", when: {matches_option: true, plain_weapon: true}}], extra_damage: [{dice: "3", when: {matches_option: true, plain_weapon: true}}]}}
  unenforced: [coating ammunition, the change outlasts the fight]

oil-of-slipperiness:
  name: Oil of Slipperiness
  use:
    ai: never
    takes: 10 minutes
    lasts: 8 hours
    range: 5
    target: {count: 1, or_self: true, only: {largest: medium}}
    do: [{effect: freedom-of-movement}]
  features:
    pour-oil-of-slipperiness:
      ai: never
      dc: 10
      lasts: 8 hours
      range: 10
      target: {shape: cube, size: 10, breadth: 5}
      do: [{to: source, give: {item: oil-of-slipperiness, count: -1}}, {effect: grease}]

potion-of-clairvoyance: {name: Potion of Clairvoyance, narrative: true}
potion-of-climbing: {name: Potion of Climbing, narrative: true}
potion-of-longevity: {name: Potion of Longevity, narrative: true}
potion-of-mind-reading: {name: Potion of Mind Reading, narrative: true}
potion-of-water-breathing: {name: Potion of Water Breathing, narrative: true}
