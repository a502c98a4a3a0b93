# Armor and other items of SRD 5.2.1. One entry in a sheet's equipment gives `bundle` of an item.

padded-armor: {name: Padded Armor, armor: {kind: light, ac: 11, noisy: true}}
leather-armor: {name: Leather Armor, armor: {kind: light, ac: 11}}
studded-leather-armor: {name: Studded Leather Armor, armor: {kind: light, ac: 12}}
hide-armor: {name: Hide Armor, armor: {kind: medium, ac: 12, no_metal: true}}
chain-shirt: {name: Chain Shirt, armor: {kind: medium, ac: 13}}
scale-mail: {name: Scale Mail, armor: {kind: medium, ac: 14, noisy: true}}
breastplate: {name: Breastplate, armor: {kind: medium, ac: 14}}
half-plate-armor: {name: Half Plate Armor, armor: {kind: medium, ac: 15, noisy: true}}
ring-mail: {name: Ring Mail, armor: {kind: heavy, ac: 14, noisy: true}}
chain-mail: {name: Chain Mail, armor: {kind: heavy, ac: 16, strength: 13, noisy: true}}
splint-armor: {name: Splint Armor, armor: {kind: heavy, ac: 17, strength: 15, noisy: true}}
plate-armor: {name: Plate Armor, armor: {kind: heavy, ac: 18, strength: 15, noisy: true}}
shield: {name: Shield, armor: {kind: shield, ac: 2}}

arrows: {name: Arrows, bundle: 20}
bolts: {name: Bolts, bundle: 20}
firearm-bullets: {name: Firearm Bullets, bundle: 10}
needles: {name: Needles, bundle: 50}
sling-bullets: {name: Sling Bullets, bundle: 20}

healers-kit:
  name: Healer's Kit
  bundle: 10
  mundane: true
  use:
    time: action
    range: 5
    target: {count: 1, only: {dying: true}}
    do: [{stabilize: true}]

potion-of-healing:
  name: Potion of Healing
  use:
    time: bonus-action
    range: 5
    target: {count: 1, or_self: true}
    do: [{heal: {dice: 2d4+2}}]

poisoners-kit: {name: Poisoner's Kit}
