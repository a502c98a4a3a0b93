# Magic armor and Shields. An entry with `of` makes `<base>-<id>`, such as `plate-armor-mithral`.

ac-plus-1: {name: AC +1, of: [light-armor, medium-armor, heavy-armor, shield], passive: {ac: 1}}
ac-plus-2: {name: AC +2, of: [light-armor, medium-armor, heavy-armor, shield], passive: {ac: 2}}
ac-plus-3: {name: AC +3, of: [light-armor, medium-armor, heavy-armor, shield], passive: {ac: 3}}
acid-resistance: {name: Acid Resistance, of: [light-armor, medium-armor, heavy-armor], attunes: true, passive: {resist: [acid]}}
cold-resistance: {name: Cold Resistance, of: [light-armor, medium-armor, heavy-armor], attunes: true, passive: {resist: [cold]}}
fire-resistance: {name: Fire Resistance, of: [light-armor, medium-armor, heavy-armor], attunes: true, passive: {resist: [fire]}}
force-resistance: {name: Force Resistance, of: [light-armor, medium-armor, heavy-armor], attunes: true, passive: {resist: [force]}}
lightning-resistance: {name: Lightning Resistance, of: [light-armor, medium-armor, heavy-armor], attunes: true, passive: {resist: [lightning]}}
necrotic-resistance: {name: Necrotic Resistance, of: [light-armor, medium-armor, heavy-armor], attunes: true, passive: {resist: [necrotic]}}
poison-resistance: {name: Poison Resistance, of: [light-armor, medium-armor, heavy-armor], attunes: true, passive: {resist: [poison]}}
psychic-resistance: {name: Psychic Resistance, of: [light-armor, medium-armor, heavy-armor], attunes: true, passive: {resist: [psychic]}}
radiant-resistance: {name: Radiant Resistance, of: [light-armor, medium-armor, heavy-armor], attunes: true, passive: {resist: [radiant]}}
thunder-resistance: {name: Thunder Resistance, of: [light-armor, medium-armor, heavy-armor], attunes: true, passive: {resist: [thunder]}}

bludgeoning-warding-and-vulnerability:
  name: Bludgeoning Warding and Vulnerability
  of: [light-armor, medium-armor, heavy-armor]
  attunes: true
  passive: {resist: [bludgeoning], vulnerable: {to: [piercing, slashing]}}
  unenforced: [Remove Curse ending the Vulnerability]

piercing-warding-and-vulnerability:
  name: Piercing Warding and Vulnerability
  of: [light-armor, medium-armor, heavy-armor]
  attunes: true
  passive: {resist: [piercing], vulnerable: {to: [bludgeoning, slashing]}}
  unenforced: [Remove Curse ending the Vulnerability]

slashing-warding-and-vulnerability:
  name: Slashing Warding and Vulnerability
  of: [light-armor, medium-armor, heavy-armor]
  attunes: true
  passive: {resist: [slashing], vulnerable: {to: [bludgeoning, piercing]}}
  unenforced: [Remove Curse ending the Vulnerability]

black-dragon-scale-mail:
  name: Black Dragon Scale Mail
  is: scale-mail
  attunes: true
  passive: {ac: 1, resist: [acid]}
  unenforced: [Advantage against the breath of Dragons]

blue-dragon-scale-mail:
  name: Blue Dragon Scale Mail
  is: scale-mail
  attunes: true
  passive: {ac: 1, resist: [lightning]}
  unenforced: [Advantage against the breath of Dragons]

brass-dragon-scale-mail:
  name: Brass Dragon Scale Mail
  is: scale-mail
  attunes: true
  passive: {ac: 1, resist: [fire]}
  unenforced: [Advantage against the breath of Dragons]

bronze-dragon-scale-mail:
  name: Bronze Dragon Scale Mail
  is: scale-mail
  attunes: true
  passive: {ac: 1, resist: [lightning]}
  unenforced: [Advantage against the breath of Dragons]

copper-dragon-scale-mail:
  name: Copper Dragon Scale Mail
  is: scale-mail
  attunes: true
  passive: {ac: 1, resist: [acid]}
  unenforced: [Advantage against the breath of Dragons]

gold-dragon-scale-mail:
  name: Gold Dragon Scale Mail
  is: scale-mail
  attunes: true
  passive: {ac: 1, resist: [fire]}
  unenforced: [Advantage against the breath of Dragons]

green-dragon-scale-mail:
  name: Green Dragon Scale Mail
  is: scale-mail
  attunes: true
  passive: {ac: 1, resist: [poison]}
  unenforced: [Advantage against the breath of Dragons]

red-dragon-scale-mail:
  name: Red Dragon Scale Mail
  is: scale-mail
  attunes: true
  passive: {ac: 1, resist: [fire]}
  unenforced: [Advantage against the breath of Dragons]

silver-dragon-scale-mail:
  name: Silver Dragon Scale Mail
  is: scale-mail
  attunes: true
  passive: {ac: 1, resist: [cold]}
  unenforced: [Advantage against the breath of Dragons]

white-dragon-scale-mail:
  name: White Dragon Scale Mail
  is: scale-mail
  attunes: true
  passive: {ac: 1, resist: [cold]}
  unenforced: [Advantage against the breath of Dragons]

adamantine: {name: Adamantine, of: [chain-shirt, scale-mail, breastplate, half-plate-armor, heavy-armor], passive: {grants: [crit-proof]}}
mithral: {name: Mithral, of: [chain-shirt, scale-mail, breastplate, half-plate-armor, heavy-armor], armor: {strength: 0, noisy: false}}

armor-of-invulnerability:
  name: Armor of Invulnerability
  is: plate-armor
  attunes: true
  charges: 1
  passive: {resist: [bludgeoning, piercing, slashing]}
  use: {spends: {charges: 1}, lasts: 10 minutes, do: [{apply: {id: metal-shell, immune: [bludgeoning, piercing, slashing]}}]}

demon-armor:
  name: Demon Armor
  of: [light-armor, medium-armor, heavy-armor]
  attunes: true
  passive:
    ac: 1
    wields: [{when: {weapon: [unarmed]}, die: 1d8, types: [slashing]}]
    rolls: [{to: [attack], add: "1", when: {weapon: [unarmed]}}, {to: [attack, save], disadvantage: true, when: {tag: demon}}]
    extra_damage: [{dice: "1", when: {weapon: [unarmed]}}]

dwarven-plate: {name: Dwarven Plate, of: [half-plate-armor, plate-armor], passive: {ac: 2}, unenforced: [the Reaction against being moved]}
elven-chain: {name: Elven Chain, of: [chain-mail, chain-shirt], trained: true, passive: {ac: 1}}
glamoured-studded-leather: {name: Glamoured Studded Leather, is: studded-leather-armor, passive: {ac: 1}}

ethereal-plate:
  name: Ethereal Plate
  of: [half-plate-armor, plate-armor]
  attunes: true
  charges: 1
  use:
    spends: {charges: 1}
    ai: never
    lasts: 8 hours
    do:
      - {effect: etherealness}
      - {effect: etherealness-return}
      - {effect: ethereal}
      - {apply: {id: ethereal-armor, gives: {ethereal-armor-end: {ai: never, do: [{remove: [etherealness]}, {end: true}]}}}}

animated-shield: {name: Animated Shield, is: shield, attunes: true, unenforced: [guarding with no hand]}

arrow-catching-shield:
  name: Arrow-Catching Shield
  is: shield
  attunes: true
  passive: {rolls: [{to: [attacked], add: "-2", when: {ranged: true}}]}
  unenforced: [drawing an attack from a neighbour]

sentinel-shield:
  name: Sentinel Shield
  is: shield
  passive: {rolls: [{to: [check], advantage: true, when: {reason: initiative}}, {to: [check], advantage: true, when: {skill: [perception]}}]}

shield-of-missile-attraction:
  name: Shield of Missile Attraction
  is: shield
  attunes: true
  passive: {on: {to_be_damaged: [{when: {weapon: [ranged]}, halve: true}]}}
  unenforced: [drawing ranged attacks]

shield-of-the-cavalier: {name: Shield of the Cavalier, is: shield, attunes: true, passive: {ac: 2}, unenforced: [Forceful Bash, Protective Field]}

spellguard-shield:
  name: Spellguard Shield
  is: shield
  attunes: true
  passive: {rolls: [{to: [save], advantage: true, when: {magical: true}}, {to: [attacked], disadvantage: true, when: {spell: true}}]}
