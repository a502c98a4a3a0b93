# The species of SRD 5.2.1. Their traits are in features/species.yaml, by character level.

dragonborn:
  name: Dragonborn
  sizes: [medium]
  speed: 30
  darkvision: 60
  features: {1: [draconic-ancestry], 5: [draconic-flight]}

dwarf:
  name: Dwarf
  sizes: [medium]
  speed: 30
  darkvision: 120
  features: [dwarven-resilience, dwarven-toughness, stonecunning]

elf:
  name: Elf
  sizes: [medium]
  speed: 30
  darkvision: 60
  features: [elven-lineage, fey-ancestry, keen-senses, trance]

gnome:
  name: Gnome
  sizes: [small]
  speed: 30
  darkvision: 60
  features: [gnomish-cunning, gnomish-lineage]

goliath:
  name: Goliath
  sizes: [medium]
  speed: 35
  features: {1: [giant-ancestry, powerful-build], 5: [large-form]}

halfling:
  name: Halfling
  sizes: [small]
  speed: 30
  features: [brave, halfling-nimbleness, luck, naturally-stealthy]

human:
  name: Human
  sizes: [medium, small]
  speed: 30
  features: [resourceful, skillful, versatile]

orc:
  name: Orc
  sizes: [medium]
  speed: 30
  darkvision: 120
  features: [adrenaline-rush, relentless-endurance]

tiefling:
  name: Tiefling
  sizes: [medium, small]
  speed: 30
  darkvision: 60
  features: [fiendish-legacy]
