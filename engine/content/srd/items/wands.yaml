# Wands, rods and staffs. A staff is also a Quarterstaff.

wand-of-binding:
  name: Wand of Binding
  in_hand: true
  charges: 7
  regains: 1d6+1
  crumbles: true
  attunes: true
  use: {casts: [{spell: hold-person, dc: 17, charges: 2}, {spell: hold-monster, dc: 17, charges: 5}]}

wand-of-enemy-detection:
  name: Wand of Enemy Detection
  in_hand: true
  charges: 7
  regains: 1d6+1
  crumbles: true
  attunes: true
  use: {spends: {charges: 1}, ai: never}
  unenforced: [the direction of the nearest enemy]

wand-of-fear:
  name: Wand of Fear
  in_hand: true
  charges: 7
  regains: 1d6+1
  crumbles: true
  attunes: true
  use: {casts: [{spell: command, dc: 15, charges: 1}]}
  unenforced: [Command is limited to flee and grovel]
  features:
    wand-of-fear-cone:
      spends: {charges: 3}
      concentration: true
      lasts: 1 minute
      target: {shape: cone, size: 60}
      do: [{save: {ability: wis, dc: 15, fail: [{drop: true}, {effect: fear}]}}]

wand-of-fireballs:
  name: Wand of Fireballs
  in_hand: true
  charges: 7
  regains: 1d6+1
  crumbles: true
  attuned_by: [spellcaster]
  use:
    casts: [{spell: fireball, dc: 15, charges: 1}, {spell: fireball, level: 4, dc: 15, charges: 2}, {spell: fireball, level: 5, dc: 15, charges: 3}]

wand-of-lightning-bolts:
  name: Wand of Lightning Bolts
  in_hand: true
  charges: 7
  regains: 1d6+1
  crumbles: true
  attuned_by: [spellcaster]
  use:
    casts:
      - {spell: lightning-bolt, dc: 15, charges: 1}
      - {spell: lightning-bolt, level: 4, dc: 15, charges: 2}
      - {spell: lightning-bolt, level: 5, dc: 15, charges: 3}

wand-of-magic-missiles:
  name: Wand of Magic Missiles
  in_hand: true
  charges: 7
  regains: 1d6+1
  crumbles: true
  use: {casts: [{spell: magic-missile, charges: 1}, {spell: magic-missile, level: 2, charges: 2}, {spell: magic-missile, level: 3, charges: 3}]}

wand-of-paralysis:
  name: Wand of Paralysis
  in_hand: true
  charges: 7
  regains: 1d6+1
  crumbles: true
  attuned_by: [spellcaster]
  use:
    spends: {charges: 1}
    lasts: 1 minute
    range: 60
    target: {count: 1, seen: true}
    do: [{save: {ability: con, dc: 15, fail: [{apply: {conditions: [paralyzed], save_ends: con}}]}}]

wand-of-polymorph:
  name: Wand of Polymorph
  in_hand: true
  charges: 7
  regains: 1d6+1
  crumbles: true
  attuned_by: [spellcaster]
  use: {casts: [{spell: polymorph, dc: 15, charges: 1}]}

wand-of-web: {name: Wand of Web, in_hand: true, charges: 7, regains: 1d6+1, crumbles: true, attuned_by: [spellcaster], use: {casts: [{spell: web, dc: 13, charges: 1}]}}

wand-of-wonder:
  name: Wand of Wonder
  in_hand: true
  charges: 7
  regains: 1d6+1
  crumbles: true
  attunes: true
  use: {spends: {charges: 1}, ai: never}
  unenforced: [its table of effects]

wand-of-the-war-mage-plus-1:
  name: Wand of the War Mage +1
  in_hand: true
  attuned_by: [spellcaster]
  passive: {rolls: [{to: [attack], add: "1", when: {spell: true}}]}
  unenforced: [ignoring Half Cover]

wand-of-the-war-mage-plus-2:
  name: Wand of the War Mage +2
  in_hand: true
  attuned_by: [spellcaster]
  passive: {rolls: [{to: [attack], add: "2", when: {spell: true}}]}
  unenforced: [ignoring Half Cover]

wand-of-the-war-mage-plus-3:
  name: Wand of the War Mage +3
  in_hand: true
  attuned_by: [spellcaster]
  passive: {rolls: [{to: [attack], add: "3", when: {spell: true}}]}
  unenforced: [ignoring Half Cover]

rod-of-absorption: {name: Rod of Absorption, attunes: true, in_hand: true, unenforced: [absorbing spells, slots from their energy]}

rod-of-alertness:
  name: Rod of Alertness
  attunes: true
  in_hand: true
  kept: true
  passive: {rolls: [{to: [check], advantage: true, when: {reason: initiative}}, {to: [check], advantage: true, when: {skill: [perception]}}]}
  use: {ai: never, casts: [{spell: see-invisibility}, {spell: detect-evil-and-good}, {spell: detect-magic}, {spell: detect-poison-and-disease}]}
  unenforced: [Protective Aura]

rod-of-lordly-might:
  name: Rod of Lordly Might
  is: mace
  attunes: true
  in_hand: true
  bonus: 3
  unenforced: [its buttons]
  features:
    rod-of-lordly-might-drain:
      name: Drain Life
      uses: 1
      time: free
      triggers: [{on: hits, when: {matches_option: true, melee: true}}]
      do: [{save: {ability: con, dc: 17, damage: [{dice: 4d6, type: necrotic}], fail: [{to: source, heal: {dealt: true, of: [necrotic], halved: true}}]}}]
    rod-of-lordly-might-paralyze:
      name: Paralyze
      uses: 1
      time: free
      triggers: [{on: hits, when: {matches_option: true, melee: true}}]
      lasts: 1 minute
      do: [{save: {ability: con, dc: 17, fail: [{apply: {conditions: [paralyzed], save_ends: con}}]}}]
    rod-of-lordly-might-terrify:
      name: Terrify
      uses: 1
      lasts: 1 minute
      target: {shape: emanation, size: 30, only: {seen: true}}
      do: [{save: {ability: wis, dc: 17, fail: [{apply: {conditions: [frightened], save_ends: wis}}]}}]

rod-of-resurrection:
  name: Rod of Resurrection
  attunes: true
  in_hand: true
  charges: 5
  regains: "1"
  crumbles: true
  use: {casts: [{spell: heal, charges: 1}]}
  features:
    rod-of-resurrection-raise: {takes: 1 hour, ai: never, casts: [{spell: resurrection, charges: 5}]}

rod-of-rulership:
  name: Rod of Rulership
  attunes: true
  charges: 1
  use:
    spends: {charges: 1}
    lasts: 8 hours
    target: {shape: emanation, size: 120, count: 99, only: {seen: true}}
    do: [{save: {ability: wis, dc: 15, fail: [{apply: {conditions: [charmed], ends_if: [betrayed]}}]}}]

rod-of-security: {name: Rod of Security, in_hand: true, unenforced: [taking the party to a demiplane]}

staff-of-charming:
  name: Staff of Charming
  is: quarterstaff
  in_hand: true
  attuned_by: [bard, cleric, druid, sorcerer, warlock, wizard]
  charges: 10
  regains: 1d8+2
  crumbles: true
  use: {casts: [{spell: charm-person, charges: 1}, {spell: command, charges: 1}, {spell: comprehend-languages, charges: 1}]}
  unenforced: [Reflect Enchantment, Resist Enchantment]

staff-of-fire:
  name: Staff of Fire
  is: quarterstaff
  in_hand: true
  charges: 10
  regains: 1d6+4
  crumbles: true
  attuned_by: [druid, sorcerer, warlock, wizard]
  passive: {resist: [fire]}
  use: {casts: [{spell: burning-hands, charges: 1}, {spell: fireball, charges: 3}, {spell: wall-of-fire, charges: 4}]}

staff-of-frost:
  name: Staff of Frost
  is: quarterstaff
  in_hand: true
  charges: 10
  regains: 1d6+4
  crumbles: true
  attuned_by: [druid, sorcerer, warlock, wizard]
  passive: {resist: [cold]}
  use: {casts: [{spell: cone-of-cold, charges: 5}, {spell: fog-cloud, charges: 1}, {spell: ice-storm, charges: 4}, {spell: wall-of-ice, charges: 4}]}

staff-of-healing:
  name: Staff of Healing
  is: quarterstaff
  in_hand: true
  charges: 10
  regains: 1d6+4
  crumbles: true
  attuned_by: [bard, cleric, druid]
  use:
    casts:
      - {spell: cure-wounds, charges: 1}
      - {spell: cure-wounds, level: 2, charges: 2}
      - {spell: cure-wounds, level: 3, charges: 3}
      - {spell: cure-wounds, level: 4, charges: 4}
      - {spell: mass-cure-wounds, charges: 5}
  features:
    staff-of-healing-restoration: {time: bonus-action, casts: [{spell: lesser-restoration, charges: 2}]}

staff-of-power:
  name: Staff of Power
  is: quarterstaff
  in_hand: true
  attuned_by: [sorcerer, warlock, wizard]
  bonus: 2
  charges: 20
  regains: 2d8+4
  passive: {ac: 2, rolls: [{to: [save], add: "2"}, {to: [attack], add: "2", when: {spell: true}}]}
  use:
    casts:
      - {spell: magic-missile, charges: 1}
      - {spell: cone-of-cold, charges: 5}
      - {spell: fireball, level: 5, charges: 5}
      - {spell: globe-of-invulnerability, charges: 6}
      - {spell: hold-monster, charges: 5}
      - {spell: levitate, charges: 2}
      - {spell: lightning-bolt, level: 5, charges: 5}
      - {spell: ray-of-enfeeblement, charges: 1}
      - {spell: wall-of-force, charges: 5}
  unenforced: [Retributive Strike, the roll at its last charge]

staff-of-striking:
  name: Staff of Striking
  is: quarterstaff
  in_hand: true
  attunes: true
  charges: 10
  regains: 1d6+4
  crumbles: true
  leaves: quarterstaff
  bonus: 3
  features:
    staff-of-striking-1:
      time: free
      triggers: [{on: hits, when: {matches_option: true, melee: true}}]
      spends: {charges: 1}
      extra_damage: [{dice: 1d6, type: force}]
    staff-of-striking-2:
      time: free
      triggers: [{on: hits, when: {matches_option: true, melee: true}}]
      spends: {charges: 1}
      extra_damage: [{dice: 1d6, type: force}]
    staff-of-striking-3:
      time: free
      triggers: [{on: hits, when: {matches_option: true, melee: true}}]
      spends: {charges: 1}
      extra_damage: [{dice: 1d6, type: force}]

staff-of-swarming-insects:
  name: Staff of Swarming Insects
  is: quarterstaff
  in_hand: true
  charges: 10
  regains: 1d6+4
  crumbles: true
  attuned_by: [bard, cleric, druid, sorcerer, warlock, wizard]
  use: {casts: [{spell: giant-insect, charges: 4}, {spell: insect-plague, charges: 5}]}
  unenforced: [Insect Cloud]

staff-of-the-magi:
  name: Staff of the Magi
  is: quarterstaff
  in_hand: true
  attuned_by: [sorcerer, warlock, wizard]
  bonus: 2
  charges: 50
  regains: 4d6+2
  passive: {rolls: [{to: [save], advantage: true, when: {spell: true}}, {to: [attack], add: "2", when: {spell: true}}]}
  use:
    casts:
      - {spell: fireball, level: 7, charges: 7}
      - {spell: arcane-lock}
      - {spell: conjure-elemental, charges: 7}
      - {spell: detect-magic}
      - {spell: dispel-magic, charges: 3}
      - {spell: enlarge-reduce}
      - {spell: flaming-sphere, charges: 2}
      - {spell: ice-storm, charges: 4}
      - {spell: invisibility, charges: 2}
      - {spell: knock, charges: 2}
      - {spell: light}
      - {spell: lightning-bolt, level: 7, charges: 7}
      - {spell: passwall, charges: 5}
      - {spell: plane-shift, charges: 7}
      - {spell: protection-from-evil-and-good}
      - {spell: telekinesis, charges: 5}
      - {spell: wall-of-fire, charges: 4}
      - {spell: web, charges: 2}
  unenforced: [absorbing spells, Retributive Strike, the roll at its last charge]

staff-of-the-python:
  name: Staff of the Python
  is: quarterstaff
  in_hand: true
  attunes: true
  charges: 1
  use: {spends: {charges: 1}, range: 10, target: {space: true}, do: [{spawn: {template: giant-constrictor-snake, serves: true}}]}
  unenforced: [the staff is gone while it is a snake, turning it back]

staff-of-the-woodlands:
  name: Staff of the Woodlands
  is: quarterstaff
  in_hand: true
  attuned_by: [druid]
  bonus: 2
  charges: 6
  regains: 1d6
  crumbles: true
  leaves: quarterstaff
  passive: {rolls: [{to: [attack], add: "2", when: {spell: true}}]}
  use:
    casts:
      - {spell: wall-of-thorns, charges: 6}
      - {spell: animal-friendship, charges: 1}
      - {spell: locate-animals-or-plants, charges: 2}
      - {spell: pass-without-trace, charges: 2}
      - {spell: speak-with-animals, charges: 1}
      - {spell: speak-with-plants, charges: 3}
  features:
    staff-of-the-woodlands-barkskin: {time: bonus-action, casts: [{spell: barkskin, charges: 2}]}
    staff-of-the-woodlands-awaken: {takes: 8 hours, ai: never, casts: [{spell: awaken, charges: 5}]}

staff-of-thunder-and-lightning:
  name: Staff of Thunder and Lightning
  is: quarterstaff
  in_hand: true
  attunes: true
  bonus: 2
  features:
    staff-lightning:
      name: Lightning
      uses: 1
      time: free
      triggers: [{on: hits, when: {matches_option: true, melee: true}}]
      extra_damage: [{dice: 2d6, type: lightning}]
    staff-thunder:
      name: Thunder
      uses: 1
      time: free
      triggers: [{on: hits, when: {matches_option: true, melee: true}}]
      do: [{save: {ability: con, dc: 17, fail: [{apply: {lasts: end of source's next turn, conditions: [stunned]}}]}}]
    staff-thunder-and-lightning:
      name: Thunder and Lightning
      uses: 1
      time: bonus-action
      triggers: [{on: hits, when: {matches_option: true, melee: true}}]
      extra_damage: [{dice: 2d6, type: lightning}]
      do: [{save: {ability: con, dc: 17, fail: [{apply: {lasts: end of source's next turn, conditions: [stunned]}}]}}]
    staff-lightning-strike:
      name: Lightning Strike
      uses: 1
      target: {shape: line, size: 120, breadth: 5}
      do: [{save: {ability: dex, dc: 17, half: true, damage: [{dice: 9d6, type: lightning}]}}]
    staff-thunderclap:
      name: Thunderclap
      uses: 1
      lasts: 1 minute
      target: {shape: emanation, size: 60}
      do: [{save: {ability: con, dc: 17, half: true, damage: [{dice: 2d6, type: thunder}], fail: [{apply: {conditions: [deafened]}}]}}]

staff-of-withering:
  name: Staff of Withering
  is: quarterstaff
  in_hand: true
  attunes: true
  charges: 3
  regains: 1d3
  features:
    wither:
      time: free
      triggers: [{on: hits, when: {matches_option: true, melee: true}}]
      spends: {charges: 1}
      lasts: 1 hour
      extra_damage: [{dice: 2d10, type: necrotic}]
      do: [{save: {ability: con, dc: 15, fail: [{apply: {rolls: [{to: [check, save], disadvantage: true, when: {ability: [str, con]}}]}}]}}]

immovable-rod: {name: Immovable Rod, narrative: true}
wand-of-magic-detection: {name: Wand of Magic Detection, narrative: true}
wand-of-secrets: {name: Wand of Secrets, narrative: true}
