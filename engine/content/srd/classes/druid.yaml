druid:
  name: Druid
  hit_die: 8
  primary: [[wis]]
  saves: [int, wis]
  armor: [light, shield]
  skills: 2
  among: [animal-handling, arcana, insight, medicine, nature, perception, religion, survival]
  multiclass: {armor: [light, shield]}
  casting:
    ability: wis
    slots: full
    cantrips: {1: 2, 4: 3, 10: 4}
    prepared: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 15: 18, 17: 19, 18: 20, 19: 21, 20: 22}
  feats: [4, 8, 12, 16]
  boon: 19
  features:
    1: [druidic, primal-order]
    2: [wild-shape, wild-companion]
    5: [wild-resurgence]
    7: [elemental-fury]
    15: [improved-elemental-fury]
    18: [beast-spells]
    20: [archdruid]
  subclasses:
    circle-of-the-land:
      name: Circle of the Land
      features:
        3: [circle-of-the-land-spells, lands-aid]
        6: [natural-recovery]
