# yaml-language-server: $schema=../../schema/srd.schema.json
# Homebrew for the srd ruleset. All of it is Fray's own invention.

monsters:
  bog-lurker:
    name: Bog Lurker
    size: large
    type: monstrosity
    ac: 13
    hp: 45
    hit_dice: 6d10+12
    speed: 20
    swim: 40
    abilities: [17, 10, 15, 6, 12, 7]
    cr: "2"
    proficiency: 2
    xp: 450
    features: [mire-hide]
    multiattack: [[tendril], [tendril]]
    attacks:
      - id: tendril
        bonus: 5
        reach: 10
        damage: [{dice: 1d8+3, type: bludgeoning}]
        hit: [{when: {largest: medium}, grapple: {dc: 13}}]
    spellcasting: {ability: wis, dc: 12, spells: [{spell: marsh-fire, uses: 2}]}

spells:
  marsh-fire:
    name: Marsh Fire
    level: 1
    school: evocation
    lists: [druid, wizard]
    range: 60
    components: [v, s]
    lasts: 1 minute
    target: {count: 1, seen: true}
    do:
      - save:
          ability: dex
          damage: [{dice: 2d6, per_slot: 1d6, type: fire}]
          half: true
          fail: [{apply: {ac: -2, save_ends: con}}]

features:
  mire-hide:
    name: Mire Hide
    passive: {resist: [fire]}

weapons:
  eel-spear: {name: Eel Spear, category: simple, damage: 1d8, type: piercing, properties: [reach, two-handed]}

items:
  leech-tonic:
    name: Leech Tonic
    use: {time: bonus-action, do: [{temp_hp: {dice: 1d4+4}}]}
