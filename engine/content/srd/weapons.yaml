# The weapons of SRD 5.2.1. Ranges are normal and long, in feet.

# Simple melee
club: {name: Club, category: simple, damage: 1d4, type: bludgeoning, properties: [light], mastery: slow, no_metal: true}
dagger: {name: Dagger, category: simple, damage: 1d4, type: piercing, properties: [finesse, light, thrown], range: [20, 60], mastery: nick}
greatclub: {name: Greatclub, category: simple, damage: 1d8, type: bludgeoning, properties: [two-handed], mastery: push, no_metal: true}
handaxe: {name: Handaxe, category: simple, damage: 1d6, type: slashing, properties: [light, thrown], range: [20, 60], mastery: vex}
javelin: {name: Javelin, category: simple, damage: 1d6, type: piercing, properties: [thrown], range: [30, 120], mastery: slow}
light-hammer: {name: Light Hammer, category: simple, damage: 1d4, type: bludgeoning, properties: [light, thrown], range: [20, 60], mastery: nick}
mace: {name: Mace, category: simple, damage: 1d6, type: bludgeoning, mastery: sap}
quarterstaff: {name: Quarterstaff, category: simple, damage: 1d6, type: bludgeoning, versatile: 1d8, mastery: topple, no_metal: true}
sickle: {name: Sickle, category: simple, damage: 1d4, type: slashing, properties: [light], mastery: nick}
spear: {name: Spear, category: simple, damage: 1d6, type: piercing, properties: [thrown], versatile: 1d8, range: [20, 60], mastery: sap}

# Simple ranged
dart: {name: Dart, category: simple, ranged: true, damage: 1d4, type: piercing, properties: [finesse, thrown], range: [20, 60], mastery: vex}
light-crossbow: {name: Light Crossbow, category: simple, ranged: true, damage: 1d8, type: piercing, properties: [ammunition, loading, two-handed], range: [80, 320], ammunition: bolts, mastery: slow}
shortbow: {name: Shortbow, category: simple, ranged: true, damage: 1d6, type: piercing, properties: [ammunition, two-handed], range: [80, 320], ammunition: arrows, mastery: vex, no_metal: true}
sling: {name: Sling, category: simple, ranged: true, damage: 1d4, type: bludgeoning, properties: [ammunition], range: [30, 120], ammunition: sling-bullets, mastery: slow, no_metal: true}

# Martial melee
battleaxe: {name: Battleaxe, category: martial, damage: 1d8, type: slashing, versatile: 1d10, mastery: topple}
flail: {name: Flail, category: martial, damage: 1d8, type: bludgeoning, mastery: sap}
glaive: {name: Glaive, category: martial, damage: 1d10, type: slashing, properties: [heavy, reach, two-handed], mastery: graze}
greataxe: {name: Greataxe, category: martial, damage: 1d12, type: slashing, properties: [heavy, two-handed], mastery: cleave}
greatsword: {name: Greatsword, category: martial, damage: 2d6, type: slashing, properties: [heavy, two-handed], mastery: graze}
halberd: {name: Halberd, category: martial, damage: 1d10, type: slashing, properties: [heavy, reach, two-handed], mastery: cleave}
lance: {name: Lance, category: martial, damage: 1d10, type: piercing, properties: [heavy, reach, two-handed], mastery: topple}
longsword: {name: Longsword, category: martial, damage: 1d8, type: slashing, versatile: 1d10, mastery: sap}
maul: {name: Maul, category: martial, damage: 2d6, type: bludgeoning, properties: [heavy, two-handed], mastery: topple}
morningstar: {name: Morningstar, category: martial, damage: 1d8, type: piercing, mastery: sap}
pike: {name: Pike, category: martial, damage: 1d10, type: piercing, properties: [heavy, reach, two-handed], mastery: push}
rapier: {name: Rapier, category: martial, damage: 1d8, type: piercing, properties: [finesse], mastery: vex}
scimitar: {name: Scimitar, category: martial, damage: 1d6, type: slashing, properties: [finesse, light], mastery: nick}
shortsword: {name: Shortsword, category: martial, damage: 1d6, type: piercing, properties: [finesse, light], mastery: vex}
trident: {name: Trident, category: martial, damage: 1d8, type: piercing, properties: [thrown], versatile: 1d10, range: [20, 60], mastery: topple}
warhammer: {name: Warhammer, category: martial, damage: 1d8, type: bludgeoning, versatile: 1d10, mastery: push}
war-pick: {name: War Pick, category: martial, damage: 1d8, type: piercing, versatile: 1d10, mastery: sap}
whip: {name: Whip, category: martial, damage: 1d4, type: slashing, properties: [finesse, reach], mastery: slow, no_metal: true}

# Martial ranged
blowgun: {name: Blowgun, category: martial, ranged: true, damage: "1", type: piercing, properties: [ammunition, loading], range: [25, 100], ammunition: needles, mastery: vex, no_metal: true}
hand-crossbow: {name: Hand Crossbow, category: martial, ranged: true, damage: 1d6, type: piercing, properties: [ammunition, light, loading], range: [30, 120], ammunition: bolts, mastery: vex}
heavy-crossbow: {name: Heavy Crossbow, category: martial, ranged: true, damage: 1d10, type: piercing, properties: [ammunition, heavy, loading, two-handed], range: [100, 400], ammunition: bolts, mastery: push}
longbow: {name: Longbow, category: martial, ranged: true, damage: 1d8, type: piercing, properties: [ammunition, heavy, two-handed], range: [150, 600], ammunition: arrows, mastery: slow, no_metal: true}
musket: {name: Musket, category: martial, ranged: true, damage: 1d12, type: piercing, properties: [ammunition, loading, two-handed], range: [40, 120], ammunition: firearm-bullets, mastery: slow}
pistol: {name: Pistol, category: martial, ranged: true, damage: 1d10, type: piercing, properties: [ammunition, loading], range: [30, 90], ammunition: firearm-bullets, mastery: vex}
