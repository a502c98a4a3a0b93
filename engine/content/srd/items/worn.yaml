# Wondrous items that are worn.

belt-of-hill-giant-strength: {name: Belt of Hill Giant Strength, attunes: true, passive: {abilities: {str: 21}}}
belt-of-frost-giant-strength: {name: Belt of Frost Giant Strength, attunes: true, passive: {abilities: {str: 23}}}
belt-of-stone-giant-strength: {name: Belt of Stone Giant Strength, attunes: true, passive: {abilities: {str: 23}}}
belt-of-fire-giant-strength: {name: Belt of Fire Giant Strength, attunes: true, passive: {abilities: {str: 25}}}
belt-of-cloud-giant-strength: {name: Belt of Cloud Giant Strength, attunes: true, passive: {abilities: {str: 27}}}
belt-of-storm-giant-strength: {name: Belt of Storm Giant Strength, attunes: true, passive: {abilities: {str: 29}}}
ioun-stone-of-agility: {name: Ioun Stone of Agility, attunes: true, unenforced: [add its 2 to the Dexterity on the sheet]}
ioun-stone-of-fortitude: {name: Ioun Stone of Fortitude, attunes: true, unenforced: [add its 2 to the Constitution on the sheet]}
ioun-stone-of-insight: {name: Ioun Stone of Insight, attunes: true, unenforced: [add its 2 to the Wisdom on the sheet]}
ioun-stone-of-intellect: {name: Ioun Stone of Intellect, attunes: true, unenforced: [add its 2 to the Intelligence on the sheet]}
ioun-stone-of-leadership: {name: Ioun Stone of Leadership, attunes: true, unenforced: [add its 2 to the Charisma on the sheet]}
ioun-stone-of-strength: {name: Ioun Stone of Strength, attunes: true, unenforced: [add its 2 to the Strength on the sheet]}
ioun-stone-of-absorption: {name: Ioun Stone of Absorption, attunes: true, unenforced: [cancelling spells]}
ioun-stone-of-greater-absorption: {name: Ioun Stone of Greater Absorption, attunes: true, unenforced: [cancelling spells]}

ioun-stone-of-awareness:
  name: Ioun Stone of Awareness
  attunes: true
  passive: {rolls: [{to: [check], advantage: true, when: {reason: initiative}}, {to: [check], advantage: true, when: {skill: [perception]}}]}

ioun-stone-of-mastery: {name: Ioun Stone of Mastery, attunes: true, unenforced: [the higher Proficiency Bonus]}
ioun-stone-of-protection: {name: Ioun Stone of Protection, attunes: true, passive: {ac: 1}}
ioun-stone-of-regeneration: {name: Ioun Stone of Regeneration, attunes: true, unenforced: [healing over a rest]}
ioun-stone-of-reserve: {name: Ioun Stone of Reserve, attunes: true, unenforced: [storing and casting spells]}
amulet-of-health: {name: Amulet of Health, attunes: true, passive: {abilities: {con: 19}}}
amulet-of-proof-against-detection-and-location: {name: Amulet of Proof against Detection and Location, attunes: true, passive: {shuns: {school: divination}}}
amulet-of-the-planes: {name: Amulet of the Planes, attunes: true, unenforced: [travel between planes]}

belt-of-dwarvenkind:
  name: Belt of Dwarvenkind
  attunes: true
  passive: {senses: {darkvision: 60}, resist: [poison], rolls: [{to: [save], advantage: true, when: {against: [poisoned]}}]}
  unenforced: [add its 2 to the Constitution on the sheet]

boots-of-elvenkind: {name: Boots of Elvenkind, passive: {rolls: [{to: [check], advantage: true, when: {skill: [stealth]}}]}}
boots-of-levitation: {name: Boots of Levitation, attunes: true, kept: true, use: {ai: never, casts: [{spell: levitate, self: true}]}}

boots-of-speed:
  name: Boots of Speed
  attunes: true
  charges: 100 # one for each round of its 10 minutes
  use:
    time: bonus-action
    ai: never
    lasts: 10 minutes
    requires: {any: [{has: [boots-of-speed]}, {left: {boots-of-speed-charges: 1}}]}
    do:
      - when: {has: [boots-of-speed]}
        remove: [boots-of-speed]
        else:
          - count: {id: boots-of-speed-charges, add: -1}
          - apply:
              double_speed: true
              rolls: [{to: [attacked], disadvantage: true, when: {opportunity: true}}]
              on: {turn_start: [{when: {left: {boots-of-speed-charges: 1}}, count: {id: boots-of-speed-charges, add: -1}, else: [{end: true}]}]}

boots-of-striding-and-springing:
  name: Boots of Striding and Springing
  attunes: true
  unenforced: [a Speed of at least 30 in any armor]
  features:
    boots-of-striding-and-springing-jump: {time: free, ai: never, once_per_turn: long-jump, move: {feet: 30, costs: 10, jump: true}}

boots-of-the-winterlands: {name: Boots of the Winterlands, attunes: true, passive: {resist: [cold]}, unenforced: [ignoring ice and snow]}

bracers-of-archery:
  name: Bracers of Archery
  attunes: true
  passive: {wields: [{when: {weapons: [longbow, shortbow]}, proficient: true}], extra_damage: [{dice: "2", when: {weapons: [longbow, shortbow]}}]}

bracers-of-defense: {name: Bracers of Defense, attunes: true, passive: {when: {not: {any: [{armor: [light, medium, heavy]}, {shield: true}]}}, ac: 2}}
brooch-of-shielding: {name: Brooch of Shielding, attunes: true, passive: {resist: [force], on: {to_be_damaged: [{when: {by: magic-missile}, reduce: {dice: "999"}}]}}}
cape-of-the-mountebank: {name: Cape of the Mountebank, charges: 1, use: {ai: never, casts: [{spell: dimension-door, charges: 1}]}, unenforced: [the smoke that it leaves]}
circlet-of-blasting: {name: Circlet of Blasting, charges: 1, use: {casts: [{spell: scorching-ray, attack: 5, charges: 1}]}}

cloak-of-arachnida:
  name: Cloak of Arachnida
  attunes: true
  charges: 1
  passive: {resist: [poison], grants: [web-walker]}
  use: {casts: [{spell: web, dc: 13, charges: 1}]}
  unenforced: [the doubled area of its Web]

cloak-of-displacement:
  name: Cloak of Displacement
  attunes: true
  passive:
    rolls:
      - {to: [attacked], disadvantage: true, when: {self: {not: {any: [{has: [displacement-broken]}, {conditions: [grappled, restrained, paralyzed, petrified, unconscious]}]}}}}
    on: {damaged: [{when: {hurt: true}, apply: {id: displacement-broken, lasts: start of target's next turn}}]}

cloak-of-elvenkind:
  name: Cloak of Elvenkind
  attunes: true
  passive: {rolls: [{to: [check], advantage: true, when: {skill: [stealth]}}]}
  unenforced: [Disadvantage on checks to perceive its wearer]

cloak-of-invisibility:
  name: Cloak of Invisibility
  attunes: true
  charges: 3
  regains: 1d3
  use:
    spends: {charges: 1}
    lasts: 1 hour
    do: [{apply: {conditions: [invisible], gives: {cloak-of-invisibility-end: {time: free, ai: never, do: [{end: true}]}}}}]

cloak-of-protection: {name: Cloak of Protection, attunes: true, passive: {ac: 1, rolls: [{to: [save], add: "1"}]}}

cloak-of-the-bat:
  name: Cloak of the Bat
  attunes: true
  passive: {rolls: [{to: [check], advantage: true, when: {skill: [stealth]}}]}
  unenforced: [flight and the shape of a Bat in the dark]

cloak-of-the-manta-ray: {name: Cloak of the Manta Ray, attunes: true, passive: {form: {swim: 60}}}

eyes-of-charming:
  name: Eyes of Charming
  attunes: true
  charges: 3
  use:
    casts:
      - {spell: charm-person, dc: 13, charges: 1}
      - {spell: charm-person, level: 2, dc: 13, charges: 2}
      - {spell: charm-person, level: 3, dc: 13, charges: 3}

eyes-of-the-eagle: {name: Eyes of the Eagle, passive: {rolls: [{to: [check], advantage: true, when: {skill: [perception]}}]}}
gauntlets-of-ogre-power: {name: Gauntlets of Ogre Power, attunes: true, passive: {abilities: {str: 19}}}

gloves-of-missile-snaring:
  name: Gloves of Missile Snaring
  attunes: true
  features:
    snare-missile:
      time: reaction
      armed: true
      requires: {free_hand: true}
      triggers: [{on: to_be_damaged, when: {ranged: true, not: {spell: true}}}]
      do: [{reduce: {dice: 1d10, plus: dex}}]

gloves-of-swimming-and-climbing: {name: Gloves of Swimming and Climbing, attunes: true, passive: {swim: true}}
gloves-of-thievery: {name: Gloves of Thievery, passive: {rolls: [{to: [check], add: "5", when: {skill: [sleight-of-hand]}}]}}
goggles-of-night: {name: Goggles of Night, passive: {senses: {darkvision: 60}}, unenforced: [60 feet more for one with Darkvision]}
hat-of-many-spells: {name: Hat of Many Spells, attuned_by: [wizard], unenforced: [Unknown Spell]}
headband-of-intellect: {name: Headband of Intellect, attunes: true, passive: {abilities: {int: 19}}}
helm-of-brilliance: {name: Helm of Brilliance, attunes: true, passive: {resist: [fire]}, unenforced: [its gems and their spells, its light and flames]}

helm-of-telepathy:
  name: Helm of Telepathy
  attunes: true
  charges: 1
  use: {ai: never, casts: [{spell: suggestion, dc: 13, charges: 1}, {spell: detect-thoughts, dc: 13}]}

helm-of-teleportation: {name: Helm of Teleportation, attunes: true, charges: 3, regains: 1d3, use: {ai: never, casts: [{spell: teleport, charges: 1}]}}
horseshoes-of-a-zephyr: {name: Horseshoes of a Zephyr, unenforced: [ignoring Difficult Terrain]}
horseshoes-of-speed: {name: Horseshoes of Speed, passive: {when: {not: {type: [humanoid]}}, speed: 30}}
mantle-of-spell-resistance: {name: Mantle of Spell Resistance, attunes: true, passive: {rolls: [{to: [save], advantage: true, when: {spell: true}}]}}
necklace-of-adaptation: {name: Necklace of Adaptation, attunes: true, passive: {rolls: [{to: [save], advantage: true, when: {against: [poisoned]}}]}}

necklace-of-fireballs:
  name: Necklace of Fireballs
  charges: 6
  regains: "0"
  use:
    draws: necklace-of-fireballs-charges
    range: 60
    target: {shape: sphere, size: 20}
    do: [{save: {ability: dex, dc: 15, half: true, damage: [{dice: 7d6, per_point: 1d6, type: fire}]}}]
  unenforced: [at most 12d6]

necklace-of-prayer-beads: {name: Necklace of Prayer Beads, attuned_by: [cleric, druid, paladin], unenforced: [its beads and their spells]}

periapt-of-health:
  name: Periapt of Health
  attunes: true
  charges: 1
  passive: {rolls: [{to: [save], advantage: true, when: {against: [poisoned]}}]}
  use: {spends: {charges: 1}, do: [{heal: {dice: 2d4+2}}]}

periapt-of-proof-against-poison: {name: Periapt of Proof against Poison, attunes: true, passive: {immune: [poison], immune_to: [poisoned]}}

periapt-of-wound-closure:
  name: Periapt of Wound Closure
  attunes: true
  passive: {rolls: [{to: [save], floor: 10, when: {reason: death-save}}]}
  unenforced: [doubled Hit Point Dice, a 1 on a death save]

robe-of-eyes:
  name: Robe of Eyes
  attunes: true
  passive: {senses: {darkvision: 120, truesight: 120}, rolls: [{to: [check], advantage: true, when: {skill: [perception]}}]}
  unenforced: [being Blinded by Light and Daylight]

robe-of-scintillating-colors:
  name: Robe of Scintillating Colors
  attunes: true
  charges: 3
  regains: 1d3
  use:
    spends: {charges: 1}
    lasts: end of source's next turn
    target: {shape: emanation, size: 30, only: {sees_self: true}}
    do:
      - {to: source, apply: {aura: {size: 30, light: true}, rolls: [{to: [attacked], disadvantage: true, when: {sees_self: true}}]}}
      - {save: {ability: wis, dc: 15, fail: [{apply: {conditions: [stunned]}}]}}

robe-of-stars:
  name: Robe of Stars
  attunes: true
  charges: 6
  regains: 1d6
  passive: {rolls: [{to: [save], add: "1"}]}
  use: {casts: [{spell: magic-missile, level: 5, charges: 1}]}
  features:
    robe-of-stars-astral: {ai: never, do: [{when: {has: [robe-of-stars-astral]}, remove: [robe-of-stars-astral], else: [{apply: {away: true}}]}]}

robe-of-the-archmagi:
  name: Robe of the Archmagi
  attuned_by: [sorcerer, warlock, wizard]
  passive:
    base_ac: {base: 15, plus: [dex]}
    rolls: [{to: [save], advantage: true, when: {magical: true}}, {to: [attack], add: "2", when: {spell: true}}]
    alters: [{dc: 2, when: {spell: true}}]

robe-of-useful-items: {name: Robe of Useful Items, unenforced: [its patches]}

scarab-of-protection:
  name: Scarab of Protection
  attunes: true
  passive: {ac: 1, rolls: [{to: [save], advantage: true, when: {spell: true}}]}
  unenforced: [Preservation]

winged-boots: {name: Winged Boots, attunes: true, charges: 4, regains: 1d4, use: {spends: {charges: 1}, ai: never, lasts: 1 hour, do: [{apply: {fly: 30, floats: true}}]}}

wings-of-flying:
  name: Wings of Flying
  attunes: true
  charges: 1
  use: {spends: {charges: 1}, ai: never, lasts: 1 hour, do: [{apply: {fly: 60, gives: {wings-of-flying-end: {ai: never, do: [{end: true}]}}}}]}

eyes-of-minute-seeing: {name: Eyes of Minute Seeing, narrative: true}
hat-of-disguise: {name: Hat of Disguise, attunes: true, narrative: true}
helm-of-comprehending-languages: {name: Helm of Comprehending Languages, narrative: true}
ioun-stone-of-sustenance: {name: Ioun Stone of Sustenance, attunes: true, narrative: true}
medallion-of-thoughts: {name: Medallion of Thoughts, attunes: true, narrative: true}
slippers-of-spider-climbing: {name: Slippers of Spider Climbing, attunes: true, narrative: true}
