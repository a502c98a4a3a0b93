# Fray's own invention, and not the publisher's. Each is a RazorWeapon.

arming-sword: {damage: [{dice: 1d8, type: slashing}], properties: [injury, martial, mundane]}
boarding-axe: {damage: [{dice: 1d6, type: slashing}], normal_range: 6, long_range: 15, properties: [light, throw, mundane]}
belt-knife: {damage: [{dice: 1d4, type: piercing}], normal_range: 5, long_range: 12, properties: [light, throw, mundane]}
breaching-maul: {damage: [{dice: 2d6, type: bludgeoning}], properties: [heavy, two-handed, injury, martial, mundane]}
shock-baton:
  damage: [{dice: 1d4, type: bludgeoning}, {dice: 1d4, type: electric}]
  rider: {effect_id: stunned, rounds: 1}
monofilament-sabre: {damage: [{dice: 1d8+1, type: slashing}], grade: rare, properties: [injury, martial]}
slug-pistol: {damage: [{dice: 1d6, type: piercing}], grade: high-quality, normal_range: 10, long_range: 30, properties: [injury, mundane]}
hunting-rifle: {damage: [{dice: 1d10, type: piercing}], normal_range: 30, long_range: 90, properties: [two-handed, injury, martial, mundane]}
gyrojet-carbine:
  damage: [{dice: 1d8, type: piercing}]
  normal_range: 15
  long_range: 45
  properties: [two-handed, injury, martial, mundane, works-weightless]
plasma-lance:
  damage: [{dice: 1d10, type: thermal}]
  grade: exotic
  normal_range: 8
  long_range: 16
  properties: [heavy, two-handed, injury, martial]
  rider: {effect_id: burning, rounds: 2, defense: reflex}
