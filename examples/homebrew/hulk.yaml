# yaml-language-server: $schema=../../schema/razor.schema.json
# Homebrew for the razor ruleset. All of it is Fray's own invention.

effects:
  tarred: {speed: -4, penalties: {reflex: -2}}

weapons:
  tar-gun:
    damage: [{dice: 1d6, type: bludgeoning}]
    normal_range: 8
    rider: {effect_id: tarred, rounds: 2, defense: reflex}

spells:
  weld: {arc: 1, range: 1, healing: 1d8}

creatures:
  hull-patcher:
    name: Hull Patcher
    hp_max: 18
    arc: 2
    equipment: [tar-gun]
    spells: [weld]
