- name: Arcane Recovery restores half its level in slots, rounded up, and is kept while none is spent
  proves: [arcane-recovery]
  start:
    party:
      - {id: wiz, initiative: 20, resources: {slot-1: 0, slot-2: 2}, srd: {class: wizard, level: 5}}
      - {id: ann, initiative: 15, srd: {class: wizard}}
    encounter: [&foe {id: foe, initiative: 10, srd: {hp_max: 200}}]
  steps:
    - end: true
    - {short_rest: {}, party: {wiz: {resources: {slot-1: 1, slot-2: 3, arcane-recovery: 0}}, ann: {resources: {arcane-recovery: 1}}}}
    - {short_rest: {}, party: {wiz: {resources: {slot-1: 1}}}}

- name: a Scholar has Expertise, and Potent Cantrip deals half on a miss or a save, with no other effect
  proves: [scholar, potent-cantrip]
  start:
    party: [{id: wiz, initiative: 20, srd: {class: wizard, level: 3, subclass: evoker, skills: [arcana], expertise: [arcana], spells: [ray-of-frost, acid-splash]}}]
    encounter: [*foe]
  steps:
    - {gm: [{call_check: {target_id: wiz, check: {skill: arcana}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 14}}}]}
    - {actor_id: wiz, intent: &cast {intent_type: cast_spell, spell_id: ray-of-frost, target_id: foe}, dice: {d20: [2, 2], d8: [7]}, expect: {foe: {hp: 197, speed: 30}}}
    - {rewind: 0}
    - {actor_id: wiz, intent: {<<: *cast, spell_id: acid-splash}, dice: {d20: [20, 20], d6: [5]}, expect: {foe: {hp: 198}}}

- name: Sculpt Spells spares one ally and one more for each level, and Empowered Evocation adds to one roll
  proves: [sculpt-spells, empowered-evocation]
  start:
    party:
      - {id: wiz, initiative: 20, srd: &evoker {class: wizard, level: 10, subclass: evoker, hp_max: 90, abilities: {int: 16}, spells: [burning-hands, scorching-ray, chill-touch]}}
      - &ann {id: ann, initiative: 5, srd: {hp_max: 40}}
      - {<<: *ann, id: bob}
      - {<<: *ann, id: cy}
    encounter: [*foe]
  steps:
    - {actor_id: wiz, intent: &hands {<<: *cast, spell_id: burning-hands}, dice: {d20: [2, 2], d6: [1, 1, 1]}, expect: {ann: {hp: 40}, bob: {hp: 40}, cy: {hp: 34}, foe: {hp: 194}}}
    - {rewind: 0}
    - {actor_id: wiz, intent: {<<: *cast, spell_id: scorching-ray}, dice: {d20: [15, 15, 15, 15, 15, 15], d6: [1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 191}}}
    - {rewind: 0}
    - {actor_id: wiz, intent: {<<: *cast, spell_id: chill-touch}, dice: {d20: [15], d10: [1, 1]}, expect: {foe: {hp: 198}}}

- name: Overchannel deals the most, and from its second use costs more each time
  proves: [overchannel]
  start:
    party: [{id: wiz, initiative: 20, srd: {<<: *evoker, level: 14, immunities: [necrotic]}}]
    encounter: [*foe]
  steps:
    - {actor_id: wiz, intent: {<<: *hands, slot_level: 6, with: [overchannel]}, refused: not_allowed}
    - {actor_id: wiz, intent: &most {<<: *hands, with: [overchannel], end_turn: true}, dice: {d20: [2]}, expect: {foe: {hp: 179}, wiz: {hp: 90}}}
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: wiz, intent: {<<: *most, slot_level: 2}, dice: {d20: [2], d12: [1, 2, 3, 4]}, expect: {foe: {hp: 152}, wiz: {hp: 80}}}
    - *foeWaits
    - {actor_id: wiz, intent: *most, dice: {d20: [2], d12: [1, 2, 3]}, expect: {wiz: {hp: 74}}}

- name: Spell Mastery casts at will, and a Signature Spell once between rests
  proves: [spell-mastery, signature-spells]
  start:
    party: [{id: wiz, initiative: 20, srd: {class: wizard, level: 20, features: ["spell-mastery:burning-hands,scorching-ray", "signature-spells:lightning-bolt,fireball"]}}]
    encounter: [*foe]
  steps:
    - {actor_id: wiz, intent: {<<: *hands, end_turn: true}, dice: {d20: [2], d6: [1, 1, 1]}, expect: {foe: {hp: 197}, wiz: {resources: {slot-1: 4}}}}
    - *foeWaits
    - {actor_id: wiz, intent: {<<: *cast, spell_id: lightning-bolt}, dice: {d20: [2], d6: [1, 1, 1, 1, 1, 1, 1, 1]}, expect: {foe: {hp: 189}, wiz: {resources: {lightning-bolt: 0, fireball: 1, slot-3: 3}}}}
    - end: true
    - short_rest: {}
    - {next_fight: {party: [{id: wiz, initiative: 20}], encounter: [*foe]}, expect: {wiz: {resources: {lightning-bolt: 1}}}}
