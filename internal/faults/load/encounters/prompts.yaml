# Each hit on a wizard opens a prompt for Shield.
party:
  - id: wizard-1
    orders: {reactions: [{reaction_id: shield, mode: ask}]}
    srd: {class: wizard, level: 5, abilities: {int: 16}, equipment: [dagger], spells: [fire-bolt, shield]}
  - id: wizard-2
    orders: {reactions: [{reaction_id: shield, mode: ask}]}
    srd: {class: wizard, level: 5, abilities: {int: 16}, equipment: [dagger], spells: [fire-bolt, shield]}
encounter:
  - {id: bandit-1, template: bandit}
  - {id: bandit-2, template: bandit}
  - {id: skeleton, template: skeleton}
