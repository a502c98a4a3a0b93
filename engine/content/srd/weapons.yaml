# The weapons of SRD 5.2.1. Ranges are normal and long, in feet.

# Simple melee
club: {name: Club, category: simple, damage: 1d4, type: bludgeoning, properties: [light]}
dagger: {name: Dagger, category: simple, damage: 1d4, type: piercing, properties: [finesse, light, thrown], range: [20, 60]}
greatclub: {name: Greatclub, category: simple, damage: 1d8, type: bludgeoning, properties: [two-handed]}
handaxe: {name: Handaxe, category: simple, damage: 1d6, type: slashing, properties: [light, thrown], range: [20, 60]}
javelin: {name: Javelin, category: simple, damage: 1d6, type: piercing, properties: [thrown], range: [30, 120]}
light-hammer: {name: Light Hammer, category: simple, damage: 1d4, type: bludgeoning, properties: [light, thrown], range: [20, 60]}
mace: {name: Mace, category: simple, damage: 1d6, type: bludgeoning}
quarterstaff: {name: Quarterstaff, category: simple, damage: 1d6, type: bludgeoning, versatile: 1d8}
sickle: {name: Sickle, category: simple, damage: 1d4, type: slashing, properties: [light]}
spear: {name: Spear, category: simple, damage: 1d6, type: piercing, properties: [thrown], versatile: 1d8, range: [20, 60]}

# Simple ranged
dart: {name: Dart, category: simple, ranged: true, damage: 1d4, type: piercing, properties: [finesse, thrown], range: [20, 60]}
light-crossbow: {name: Light Crossbow, category: simple, ranged: true, damage: 1d8, type: piercing, properties: [ammunition, loading, two-handed], range: [80, 320]}
shortbow: {name: Shortbow, category: simple, ranged: true, damage: 1d6, type: piercing, properties: [ammunition, two-handed], range: [80, 320]}
sling: {name: Sling, category: simple, ranged: true, damage: 1d4, type: bludgeoning, properties: [ammunition], range: [30, 120]}

# Martial melee
battleaxe: {name: Battleaxe, category: martial, damage: 1d8, type: slashing, versatile: 1d10}
flail: {name: Flail, category: martial, damage: 1d8, type: bludgeoning}
glaive: {name: Glaive, category: martial, damage: 1d10, type: slashing, properties: [heavy, reach, two-handed]}
greataxe: {name: Greataxe, category: martial, damage: 1d12, type: slashing, properties: [heavy, two-handed]}
greatsword: {name: Greatsword, category: martial, damage: 2d6, type: slashing, properties: [heavy, two-handed]}
halberd: {name: Halberd, category: martial, damage: 1d10, type: slashing, properties: [heavy, reach, two-handed]}
lance: {name: Lance, category: martial, damage: 1d10, type: piercing, properties: [heavy, reach, two-handed]}
longsword: {name: Longsword, category: martial, damage: 1d8, type: slashing, versatile: 1d10}
maul: {name: Maul, category: martial, damage: 2d6, type: bludgeoning, properties: [heavy, two-handed]}
morningstar: {name: Morningstar, category: martial, damage: 1d8, type: piercing}
pike: {name: Pike, category: martial, damage: 1d10, type: piercing, properties: [heavy, reach, two-handed]}
rapier: {name: Rapier, category: martial, damage: 1d8, type: piercing, properties: [finesse]}
scimitar: {name: Scimitar, category: martial, damage: 1d6, type: slashing, properties: [finesse, light]}
shortsword: {name: Shortsword, category: martial, damage: 1d6, type: piercing, properties: [finesse, light]}
trident: {name: Trident, category: martial, damage: 1d8, type: piercing, properties: [thrown], versatile: 1d10, range: [20, 60]}
warhammer: {name: Warhammer, category: martial, damage: 1d8, type: bludgeoning, versatile: 1d10}
war-pick: {name: War Pick, category: martial, damage: 1d8, type: piercing, versatile: 1d10}
whip: {name: Whip, category: martial, damage: 1d4, type: slashing, properties: [finesse, reach]}

# Martial ranged
blowgun: {name: Blowgun, category: martial, ranged: true, damage: "1", type: piercing, properties: [ammunition, loading], range: [25, 100]}
hand-crossbow: {name: Hand Crossbow, category: martial, ranged: true, damage: 1d6, type: piercing, properties: [ammunition, light, loading], range: [30, 120]}
heavy-crossbow: {name: Heavy Crossbow, category: martial, ranged: true, damage: 1d10, type: piercing, properties: [ammunition, heavy, loading, two-handed], range: [100, 400]}
longbow: {name: Longbow, category: martial, ranged: true, damage: 1d8, type: piercing, properties: [ammunition, heavy, two-handed], range: [150, 600]}
musket: {name: Musket, category: martial, ranged: true, damage: 1d12, type: piercing, properties: [ammunition, loading, two-handed], range: [40, 120]}
pistol: {name: Pistol, category: martial, ranged: true, damage: 1d10, type: piercing, properties: [ammunition, loading], range: [30, 90]}
