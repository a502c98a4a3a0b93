# Magic rings.

ring-of-acid-resistance: {name: Ring of Acid Resistance, passive: {resist: [acid]}}
ring-of-cold-resistance: {name: Ring of Cold Resistance, passive: {resist: [cold]}}
ring-of-fire-resistance: {name: Ring of Fire Resistance, passive: {resist: [fire]}}
ring-of-force-resistance: {name: Ring of Force Resistance, passive: {resist: [force]}}
ring-of-lightning-resistance: {name: Ring of Lightning Resistance, passive: {resist: [lightning]}}
ring-of-necrotic-resistance: {name: Ring of Necrotic Resistance, passive: {resist: [necrotic]}}
ring-of-poison-resistance: {name: Ring of Poison Resistance, passive: {resist: [poison]}}
ring-of-psychic-resistance: {name: Ring of Psychic Resistance, passive: {resist: [psychic]}}
ring-of-radiant-resistance: {name: Ring of Radiant Resistance, passive: {resist: [radiant]}}
ring-of-thunder-resistance: {name: Ring of Thunder Resistance, passive: {resist: [thunder]}}

ring-of-air-elemental-command:
  name: Ring of Air Elemental Command
  attunes: true
  charges: 5
  regains: 1d4+1
  passive:
    resist: [lightning]
    fly_at_speed: true
    hover: true
    rolls: [{to: [attack], advantage: true, when: {type: [elemental]}}, {to: [attacked], disadvantage: true, when: {type: [elemental]}}]
  use: {casts: [{spell: chain-lightning, dc: 18, charges: 3}, {spell: gust-of-wind, dc: 18, charges: 2}, {spell: wind-wall, dc: 18, charges: 1}]}
  unenforced: [Elemental Compulsion, Feather Fall]

ring-of-earth-elemental-command:
  name: Ring of Earth Elemental Command
  attunes: true
  charges: 5
  regains: 1d4+1
  passive:
    resist: [acid]
    rolls: [{to: [attack], advantage: true, when: {type: [elemental]}}, {to: [attacked], disadvantage: true, when: {type: [elemental]}}]
  use:
    casts:
      - {spell: earthquake, dc: 18, charges: 5}
      - {spell: stone-shape, dc: 18, charges: 2}
      - {spell: stoneskin, dc: 18, charges: 3}
      - {spell: wall-of-stone, dc: 18, charges: 3}
  unenforced: [Elemental Compulsion, moving through earth]

ring-of-fire-elemental-command:
  name: Ring of Fire Elemental Command
  attunes: true
  charges: 5
  regains: 1d4+1
  passive:
    immune: [fire]
    rolls: [{to: [attack], advantage: true, when: {type: [elemental]}}, {to: [attacked], disadvantage: true, when: {type: [elemental]}}]
  use:
    casts:
      - {spell: burning-hands, dc: 18, charges: 1}
      - {spell: fireball, dc: 18, charges: 2}
      - {spell: fire-storm, dc: 18, charges: 4}
      - {spell: wall-of-fire, dc: 18, charges: 3}
  unenforced: [Elemental Compulsion]

ring-of-water-elemental-command:
  name: Ring of Water Elemental Command
  attunes: true
  charges: 5
  regains: 1d4+1
  passive:
    form: {swim: 60}
    rolls: [{to: [attack], advantage: true, when: {type: [elemental]}}, {to: [attacked], disadvantage: true, when: {type: [elemental]}}]
  use:
    casts:
      - {spell: ice-storm, dc: 18, charges: 2}
      - {spell: create-or-destroy-water, dc: 18, charges: 1}
      - {spell: wall-of-ice, dc: 18, charges: 3}
      - {spell: water-walk, dc: 18, charges: 2}
  unenforced: [Elemental Compulsion, Tsunami]

ring-of-animal-influence:
  name: Ring of Animal Influence
  charges: 3
  regains: 1d3
  use: {ai: never, casts: [{spell: animal-friendship, dc: 13, charges: 1}, {spell: speak-with-animals, dc: 13, charges: 1}]}
  features:
    ring-of-animal-influence-fear:
      spends: {charges: 1}
      concentration: true
      lasts: 1 minute
      target: {shape: cone, size: 30, only: {type: [beast]}}
      do: [{save: {ability: wis, dc: 13, fail: [{effect: fear}]}}]

ring-of-djinni-summoning:
  name: Ring of Djinni Summoning
  attunes: true
  charges: 1
  use: {spends: {charges: 1}, concentration: true, lasts: 1 hour, range: 120, target: {space: true}, do: [{spawn: {template: djinni, serves: true}}]}

ring-of-evasion:
  name: Ring of Evasion
  attunes: true
  charges: 3
  regains: 1d3
  features:
    ring-of-evasion-dodge:
      time: reaction
      spends: {charges: 1}
      armed: true
      triggers: [{on: test_fails, when: {is_self: true, test: [save], ability: [dex]}}]
      do: [{succeed: true}]

ring-of-feather-falling: {name: Ring of Feather Falling, attunes: true, passive: {grants: [feather-light]}}
ring-of-free-action: {name: Ring of Free Action, attunes: true, passive: {grants: [unhindered], repels: {magical: true, against: [paralyzed, restrained]}}}

ring-of-invisibility:
  name: Ring of Invisibility
  attunes: true
  kept: true
  use: {do: [{apply: {conditions: [invisible], gives: {ring-of-invisibility-end: {time: bonus-action, ai: never, do: [{end: true}]}}}}]}

ring-of-jumping: {name: Ring of Jumping, attunes: true, kept: true, use: {time: bonus-action, ai: never, casts: [{spell: jump, self: true}]}}
ring-of-protection: {name: Ring of Protection, attunes: true, passive: {ac: 1, rolls: [{to: [save], add: "1"}]}}

ring-of-shooting-stars:
  name: Ring of Shooting Stars
  attunes: true
  charges: 6
  regains: 1d6
  use: {casts: [{spell: faerie-fire, charges: 1}, {spell: dancing-lights}, {spell: light}]}
  unenforced: [Lightning Spheres, more than one star at a time]
  features:
    shooting-star:
      name: Shooting Star
      spends: {charges: 1}
      range: 60
      target: {shape: cube, size: 15}
      do: [{save: {ability: dex, dc: 15, half: true, damage: [{dice: 5d4, type: radiant}]}}]

ring-of-spell-storing: {name: Ring of Spell Storing, attunes: true, unenforced: [storing and casting spells]}

ring-of-spell-turning:
  name: Ring of Spell Turning
  attunes: true
  passive: {rolls: [{to: [save], advantage: true, when: {spell: true}}]}
  unenforced: [no effect on a successful save, turning a spell back]

ring-of-swimming: {name: Ring of Swimming, passive: {form: {swim: 40}}}
ring-of-telekinesis: {name: Ring of Telekinesis, attunes: true, kept: true, use: {casts: [{spell: telekinesis}]}}

ring-of-the-ram:
  name: Ring of the Ram
  attunes: true
  charges: 3
  regains: 1d3
  use:
    draws: ring-of-the-ram-charges
    attack: 7
    range: 60
    target: {count: 1, seen: true}
    do: [{attack: {damage: [{per_point: 2d10, type: force}], hit: [{push_by: {per_point: "5"}}]}}]

ring-of-three-wishes: {name: Ring of Three Wishes, charges: 3, regains: "0", use: {ai: never, spends: {charges: 1}}, unenforced: [Wish]}
ring-of-warmth: {name: Ring of Warmth, attunes: true, passive: {on: {to_be_damaged: [{when: {damage: [cold]}, reduce: {dice: 2d8}}]}}}
ring-of-x-ray-vision: {name: Ring of X-ray Vision, attunes: true, unenforced: [seeing through walls]}

ring-of-mind-shielding: {name: Ring of Mind Shielding, attunes: true, narrative: true}
ring-of-regeneration: {name: Ring of Regeneration, attunes: true, narrative: true}
ring-of-water-walking: {name: Ring of Water Walking, narrative: true}
