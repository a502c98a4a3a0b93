# Short, with no map.
party:
  - {id: fighter, srd: {class: fighter, level: 3, abilities: {str: 16, con: 14}, ac: 16, equipment: [longsword]}}
  - {id: rogue, srd: {class: rogue, level: 3, abilities: {dex: 16}, ac: 14, equipment: [rapier]}}
encounter:
  - {id: goblin-1, template: goblin-warrior}
  - {id: goblin-2, template: goblin-warrior}
  - {id: bandit, template: bandit}
