# Scenarios may carry homebrew, written in or as the text of a file.
- name: a spell, a feature, a weapon and an item of the host's own
  start:
    homebrew:
      spells:
        marsh-fire:
          level: 1
          range: 60
          lasts: 1 minute
          target: {count: 1}
          do: [{save: {ability: dex, damage: [{dice: 2d6, per_slot: 1d6, type: fire}], half: true, fail: [{apply: {ac: -2}}]}}]
      features:
        mire-hide: {passive: {resist: [fire]}}
      weapons:
        eel-spear: {category: simple, damage: 1d10, type: piercing}
      items:
        leech-tonic: {use: {time: bonus-action, do: [{temp_hp: {dice: 1d4+4}}]}}
      monsters:
        bog-lurker: {size: large, type: monstrosity, ac: 13, hp: 45, speed: 20, abilities: [17, 10, 15, 6, 12, 7], features: [mire-hide]}
    party:
      - {id: ann, initiative: 20, srd: {class: wizard, level: 3, abilities: {str: 14, int: 16}, spells: [marsh-fire], equipment: [eel-spear, leech-tonic, spell-scroll-of-marsh-fire]}}
    encounter: [{id: foe, template: bog-lurker, initiative: 10}]
  steps:
    # DC 13. A level 2 slot makes it 3d6, and Resistance halves the 12.
    - actor_id: ann
      intent: {intent_type: cast_spell, spell_id: marsh-fire, slot_level: 2, target_id: foe}
      dice: {d20: [12], d6: [3, 4, 5]}
      expect: {foe: {hp: 39, ac: 11}}
    - {actor_id: ann, intent: {intent_type: use_item, item_id: leech-tonic}, dice: {d4: [2]}, expect: {ann: {temp_hp: 6}}}
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: foe, intent: {intent_type: pass}}
    # 7 + 2 + 2 just meets the lowered AC.
    - {actor_id: ann, intent: {intent_type: attack, weapon_id: eel-spear, target_id: foe}, dice: {d20: [7], d10: [6]}, expect: {foe: {hp: 31}}}

- name: a razor creature with a spell of the host's own
  start:
    ruleset: razor
    homebrew: |
      spells:
        weld: {arc: 1, range: 1, healing: 1d8}
      creatures:
        hull-patcher: {hp_max: 18, arc: 2, spells: [weld]}
    party: [{id: bot, template: hull-patcher, initiative: 20, hp: 5}]
    encounter: [{id: foe, template: dock-thug, initiative: 10}]
  steps:
    - {actor_id: bot, intent: {intent_type: cast_spell, spell_id: weld}, dice: {d8: [6]}, expect: {bot: {hp: 11, resources: {arc: 1}}}}
