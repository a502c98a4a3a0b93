- name: Aid grows with the slot, and a stronger casting adds only the difference
  start: &pair
    party:
      - id: mage
        initiative: 20
        hp: 10
        srd: &caster
          class: wizard
          level: 11
          hp_max: 50
          abilities: {int: 16}
          spells: [aid, bless, burning-hands, cure-wounds, dissonant-whispers, false-life, fire-bolt, fireball, fog-cloud, guiding-bolt, healing-word,
            hold-person, lightning-bolt, mage-armor, magic-missile, misty-step, moonbeam, sacred-flame, scorching-ray, spirit-guardians, thunderwave, web]
      - {id: ann, initiative: 15, srd: {equipment: [leather-armor]}}
    encounter: [{id: foe, template: ogre, initiative: 10}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: aid, target_ids: [mage, ann], end_turn: true}, expect: {mage: {hp: 15, hp_max: 55}, ann: {hp: 13}}}
    - &annWaits {actor_id: ann, intent: &pass {intent_type: pass}}
    - &foeWaits {actor_id: foe, intent: *pass}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: aid, slot_level: 4, target_id: mage}}
  expect: {mage: {hp: 25, hp_max: 65}}

- name: Bless takes one more creature for each level, and adds to saves
  start:
    party: [{id: mage, initiative: 20, srd: *caster}, {id: ann, initiative: 3}, {id: bob, initiative: 2}, {id: cy, initiative: 1}]
    encounter: [{id: foe, initiative: 10, srd: *caster}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: bless, target_ids: [mage, ann, bob, cy]}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: bless, slot_level: 2, target_ids: [mage, ann, bob, cy], end_turn: true}}
    - {actor_id: foe, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: cy}, dice: {d20: [12], d4: [3]}, no_events: [{type: damaged}]}

- name: a minute ends at the start of the caster's turn ten rounds on
  start:
    party: [{id: mage, initiative: 20, srd: *caster}]
    encounter: [{id: foe, template: ogre, initiative: 10}]
  steps: [
    {actor_id: mage, intent: {intent_type: cast_spell, spell_id: bless, target_id: mage, end_turn: true}},
    *foeWaits, &mageWaits {actor_id: mage, intent: *pass}, *foeWaits, *mageWaits, *foeWaits, *mageWaits, *foeWaits, *mageWaits, *foeWaits, *mageWaits,
    *foeWaits, *mageWaits, *foeWaits, *mageWaits, *foeWaits, *mageWaits, *foeWaits, *mageWaits,
    {actor_id: foe, intent: *pass, events: [{effect_ended: {effect_id: bless}}]}]
  view: {round: 11, effects: []}

- name: Cure Wounds and Healing Word add two dice for each level, and the modifier once
  start: *pair
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: cure-wounds, slot_level: 2, target_id: mage}, dice: {d8: [1, 2, 3, 4]}, expect: {mage: {hp: 23}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: healing-word, slot_level: 2, target_id: mage}, dice: {d4: [1, 1, 1, 1]}}
  expect: {mage: {hp: 17}}
  view: {budget: {actions: 1, bonus_actions: 0}}

- name: False Life adds 5 for each level
  start: *pair
  steps: [{actor_id: mage, intent: {intent_type: cast_spell, spell_id: false-life, slot_level: 3}, dice: {d4: [1, 2]}}]
  expect: {mage: {temp_hp: 17}}

- name: Mage Armor needs a creature in no armor
  start: *pair
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mage-armor, target_id: ann}, refused: invalid_target}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: mage-armor, target_id: mage}}
  expect: {mage: {ac: 13}}

- name: cantrips gain a die at levels 5, 11 and 17, and take no slot
  start:
    party:
      - {id: a, initiative: 20, srd: {class: cleric, level: 4, spells: [sacred-flame]}}
      - {id: b, initiative: 19, srd: {class: cleric, level: 5, spells: [sacred-flame]}}
      - {id: c, initiative: 18, srd: {class: cleric, level: 16, spells: [sacred-flame]}}
      - {id: d, initiative: 17, srd: {class: cleric, level: 17, spells: [sacred-flame]}}
    encounter: [{id: foe, template: ogre, initiative: 10}]
  steps:
    - {actor_id: a, intent: {intent_type: cast_spell, spell_id: sacred-flame, target_id: foe, slot_level: 1}, refused: invalid_field}
    - {actor_id: a, intent: &flame {intent_type: cast_spell, spell_id: sacred-flame, target_id: foe, end_turn: true}, dice: {d20: [2], d8: [1]}}
    - {actor_id: b, intent: *flame, dice: {d20: [2], d8: [1, 1]}}
    - {actor_id: c, intent: *flame, dice: {d20: [2], d8: [1, 1, 1]}}
    - {actor_id: d, intent: *flame, dice: {d20: [2], d8: [1, 1, 1, 1]}}
  expect: {foe: {hp: 58}}

- name: Fire Bolt doubles all its dice on a Critical Hit
  start: &field
    grid_scene: {width: 30, height: 9}
    party: [{id: mage, zone_id: "0,4", initiative: 20, srd: *caster}]
    encounter:
      - {id: foe, zone_id: "3,4", initiative: 10, srd: &dummy {hp_max: 100}}
      - {id: far, zone_id: "12,4", initiative: 5, srd: *dummy}
  steps: [{actor_id: mage, intent: &firebolt {intent_type: cast_spell, spell_id: fire-bolt, target_id: foe}, dice: {d20: [20], d10: [1, 1, 1, 1, 1, 1]}}]
  expect: {foe: {hp: 94}}

- name: Guiding Bolt adds a die for each level
  start: *field
  steps: [{actor_id: mage, intent: {intent_type: cast_spell, spell_id: guiding-bolt, slot_level: 2, target_id: foe}, dice: {d20: [3], d6: [1, 1, 1, 1, 1]}}]
  expect: {foe: {hp: 95}}

- name: Burning Hands deals half on a success
  start: *field
  steps: [{actor_id: mage, intent: &hands {intent_type: cast_spell, spell_id: burning-hands, slot_level: 2, target_id: foe}, dice: {d20: [15], d6: [1, 2, 2, 2]}}]
  expect: {foe: {hp: 97}, far: {hp: 100}, mage: {hp: 50}}

- name: Fireball takes in its caster
  start: *field
  steps: [{actor_id: mage, intent: {intent_type: cast_spell, spell_id: fireball, slot_level: 4, target_id: foe}, dice: {d20: [15, 14], d6: [1, 1, 1, 1, 1, 1, 1, 1, 1]}}]
  expect: {mage: {hp: 46}, foe: {hp: 91}, far: {hp: 100}}

- name: Lightning Bolt strikes all in its line with one roll
  start: *field
  steps: [{actor_id: mage, intent: {intent_type: cast_spell, spell_id: lightning-bolt, target_id: foe}, dice: {d20: [2, 20], d6: [1, 1, 1, 1, 1, 1, 1, 2]}}]
  expect: {foe: {hp: 91}, far: {hp: 96}}

- name: Thunderwave does not push on a success
  start: *field
  steps: [{actor_id: mage, intent: {intent_type: cast_spell, spell_id: thunderwave, slot_level: 2, target_id: foe}, dice: {d20: [15], d8: [2, 2, 2]}}]
  expect: {foe: {hp: 97, zone_id: "3,4"}}

- name: Dissonant Whispers sends its target its whole Speed away
  start: *field
  steps: [{actor_id: mage, intent: {intent_type: cast_spell, spell_id: dissonant-whispers, target_id: foe}, dice: {d20: [2], d6: [1, 1, 1]}, events: [{moved: {cost: 30}}]}]
  expect: {foe: {hp: 97, reaction_used: true}}
  view: {budget: {movement: 30}}

- name: Magic Missile adds a dart for each level, and rolls each
  start: *field
  steps: [{actor_id: mage, intent: {intent_type: cast_spell, spell_id: magic-missile, slot_level: 2, target_ids: [foe, foe, foe, far]}, dice: {d4: [1, 2, 3, 4]}}]
  expect: {foe: {hp: 91}, far: {hp: 95}}

- name: Scorching Ray adds a ray for each level, each with its own attack roll
  start: *field
  steps: [{actor_id: mage, intent: {intent_type: cast_spell, spell_id: scorching-ray, slot_level: 3, target_id: foe}, dice: {d20: [15, 1, 1, 15], d6: [1, 2, 3, 4]}}]
  expect: {foe: {hp: 90}}

- name: Misty Step needs a free square within 30 ft
  start: *field
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "7,4"}, refused: out_of_range}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "3,4"}, refused: cell_occupied}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: misty-step, target_zone_id: "6,4"}}
  expect: {mage: {zone_id: "6,4"}}
  view: {budget: {movement: 30, actions: 1, bonus_actions: 0}}

- name: Fog Cloud grows with the slot, and hides a target from a spell that needs sight
  start: *field
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: fog-cloud, slot_level: 2, target_zone_id: "18,4", end_turn: true}, events: [{effect_started: {effect: {area: {size: 40}}}}]}
    - *foeWaits
    - &farWaits {actor_id: far, intent: *pass}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: magic-missile, target_id: far}, refused: invalid_target}

- name: Hold Person takes a second target from level 3, and each saves by itself
  start: *field
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: hold-person, slot_level: 3, target_ids: [foe, far]}, dice: {d20: [2, 2]}}
    - {actor_id: mage, intent: *pass, dice: {d20: [14, 15]}, expect: {foe: {conditions: [paralyzed]}, far: {conditions: []}}}
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: bless, target_id: mage}}
  expect: {foe: {conditions: []}}

- name: Moonbeam strikes as it appears and as a turn ends in it
  start: *field
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: moonbeam, slot_level: 3, target_id: foe, end_turn: true}, dice: {d20: [2], d10: [1, 2, 3]}}
    - {actor_id: foe, intent: *pass, dice: {d20: [15], d10: [2, 2, 4]}}
  expect: {foe: {hp: 90}}

- name: Spirit Guardians spares allies, and halves Speed only inside
  start:
    grid_scene: {width: 30, height: 2}
    party: [{id: mage, zone_id: "0,0", initiative: 20, srd: *caster}, {id: ann, zone_id: "0,1", initiative: 1}]
    encounter: [{id: foe, zone_id: "4,0", initiative: 10, srd: *dummy}]
  steps:
    - {actor_id: mage, intent: {intent_type: cast_spell, spell_id: spirit-guardians, slot_level: 4, option: necrotic, end_turn: true}}
    - actor_id: foe
      intent: {intent_type: move, target_zone_id: "3,0"}
      dice: {d20: [2], d8: [1, 1, 1, 1]}
      events: [{damaged: {parts: [{damage_type: necrotic, amount: 4}]}}]
      view: {budget: {movement: 10}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "4,0"}}
  expect: {foe: {speed: 30}, ann: {speed: 30}}

- name: Web restrains at the start of a turn, until an Athletics check breaks free
  start: *field
  steps:
    - &web {actor_id: mage, intent: {intent_type: cast_spell, spell_id: web, target_zone_id: "4,4"}}
    - &stuck {actor_id: mage, intent: *pass, dice: {d20: [14]}, expect: {foe: {conditions: [restrained]}}}
    - {actor_id: foe, intent: {intent_type: escape, skill: acrobatics}, refused: invalid_field}
    - {actor_id: foe, intent: {intent_type: escape}, dice: {d20: [14]}, expect: {foe: {conditions: [restrained]}}}
    - {rewind: 2}
    - {actor_id: foe, intent: {intent_type: escape}, dice: {d20: [15]}}
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "4,4"}}
  expect: {foe: {conditions: []}}
  view: {budget: {actions: 0, movement: 20}}

- name: Web that fire touches burns for a round, and then holds nobody
  start: *field
  steps:
    - *web
    - *stuck
    - *foeWaits
    - *farWaits
    - {actor_id: mage, intent: *firebolt, dice: {d20: [15, 15], d10: [1, 1, 1]}}
    - {actor_id: mage, intent: *pass, dice: {d20: [2, 2], d4: [2, 3]}, expect: {foe: {hp: 92}}}
    - *foeWaits
    - *farWaits
  expect: {foe: {conditions: []}}

- name: Divine Smite is spent only on a hit, and adds a die against Undead
  start: &paladin
    party: [{id: ann, initiative: 20, srd: {class: paladin, level: 5, equipment: [mace, dart], spells: [divine-smite, searing-smite]}}]
    encounter: [{id: foe, initiative: 10, srd: {hp_max: 100, creature_type: undead}}]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: divine-smite}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: dart, spell_id: divine-smite}, refused: not_allowed}
    - {actor_id: ann, intent: &smite {intent_type: attack, target_id: foe, weapon_id: unarmed-strike, spell_id: divine-smite, slot_level: 2}, dice: {d20: [2]}}
    - {actor_id: ann, intent: *smite, dice: {d20: [15], d8: [1, 1, 1, 1]}}
  expect: {foe: {hp: 95}, ann: {resources: {slot-2: 1}}}

- name: Searing Smite burns at the start of each turn, before the save
  start: *paladin
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe, weapon_id: mace, spell_id: searing-smite, slot_level: 2}, dice: {d20: [15], d6: [1, 1, 1]}}
    - {actor_id: ann, intent: *pass, dice: {d6: [2, 2], d20: [10]}}
    - *foeWaits
    - {actor_id: ann, intent: *pass, dice: {d6: [3, 3], d20: [11]}}
  expect: {foe: {hp: 87}}
  view: {effects: []}

- name: spell attacks on a square find a hidden creature there, and a miss names nobody
  start:
    grid_scene: {width: 9, height: 1}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {class: wizard, level: 3, abilities: {int: 16}, spells: [scorching-ray]}}]
    encounter: [{id: foe, template: bandit, zone_id: "5,0", initiative: 10}]
    active_effects: [{effect_id: hidden, target_id: foe, dc: 25}]
  steps:
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: scorching-ray, target_id: foe}, refused: unknown_creature}
    - actor_id: ann
      intent: {intent_type: cast_spell, spell_id: scorching-ray, target_zone_id: "5,0"}
      dice: {d20: [18, 3, 7, 15, 2, 2], d6: [1, 2]}
      events:
        - {spell_cast: {target_ids: [], target_zone_id: "5,0"}}
        - {attack_rolled: {target_id: "", target_number: null, hit: false}}
        - {attack_rolled: {target_id: foe, hit: true}}
  expect: {foe: {hp: 8}}

# Spells that meet. An adept has AC 10, +0 to saves, +6 to hit with spells and DC 15.

- name: Dispel Magic does not end what an instantaneous spell has left
  defs:
    - &adept
      hp_max: 100
      level: 5
      abilities: {int: 16}
      spellcasting_ability: int
      spell_save_dc: 15
      spell_slots: [4, 4, 4, 4, 4]
      equipment: [mace, dagger]
      spells: [sanctuary, spiritual-weapon, chromatic-orb, fog-cloud, dragons-breath, web,
        bless, blur, calm-emotions, chill-touch, color-spray, command, counterspell, dispel-magic, divine-smite, eldritch-blast, enlarge-reduce, fear,
        find-familiar, fire-bolt, haste, heroism, hex, hypnotic-pattern, invisibility, magic-circle, magic-missile, phantom-steed, polymorph, ray-of-frost,
        ray-of-sickness, scorching-ray, shocking-grasp, silence, slow, spirit-guardians, starry-wisp, suggestion, summon-dragon, true-strike, vicious-mockery,
        wall-of-fire, wall-of-force, warding-bond]
    - &amy {id: amy, zone_id: "1,5", initiative: 20, srd: *adept}
    - &ben {id: ben, zone_id: "1,6", initiative: 15, srd: *adept}
    - &rex {id: rex, zone_id: "2,5", initiative: 10, srd: *adept}
    - &farRex {<<: *rex, zone_id: "7,5"}
    - &casts {intent_type: cast_spell}
    - &castsLast {intent_type: cast_spell, end_turn: true}
    - &amyWaits {actor_id: amy, intent: *pass}
    - &benWaits {actor_id: ben, intent: *pass}
    - &rexWaits {actor_id: rex, intent: *pass}
    - &inVain {actor_id: ben, intent: {<<: *casts, spell_id: dispel-magic, target_id: rex}, no_events: [{type: effect_ended}]}
  start: &close {grid_scene: {width: 30, height: 12}, house_rules: {waive_casting_times: true}, party: [*amy, *ben], encounter: [*rex]}
  steps:
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: color-spray, target_zone_id: "4,5"}, dice: {d20: [1]}}
    - {<<: *inVain, expect: {rex: {conditions: [blinded]}}}
    - {rewind: 0}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: command, target_id: rex}, dice: {d20: [1]}}
    - *inVain
    - {rewind: 0}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: vicious-mockery, target_id: rex}, dice: {d20: [1], d6: [1, 1]}}
    - *inVain
    - {rewind: 0}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: chill-touch, target_id: rex}, dice: {d20: [15], d10: [1, 1]}}
    - *inVain
    - {rewind: 0}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: shocking-grasp, target_id: rex}, dice: {d20: [15], d8: [1, 1]}}
    - *inVain
    - {rewind: 0}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: ray-of-frost, target_id: rex}, dice: &rayHits {d20: [15, 15], d8: [1, 1]}}
    - *inVain
    - {rewind: 0}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: starry-wisp, target_id: rex}, dice: *rayHits}
    - *inVain
    - {rewind: 0}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: ray-of-sickness, target_id: rex}, dice: *rayHits}
    - *inVain
    - {rewind: 0}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: find-familiar, template: cat, target_zone_id: "0,4"}, dice: {d20: [1]}}
    - {<<: *inVain, intent: {<<: *casts, spell_id: dispel-magic, target_id: amy.1}}

- name: Dispel Magic on a creature ends Haste and its own Emanation, but not an area that it stands in
  start: &apart {<<: *close, encounter: [*farRex]}
  steps:
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: haste, target_id: ben}}
    - *benWaits
    - {actor_id: rex, intent: {<<: *casts, spell_id: dispel-magic, target_id: ben}, expect: {ben: {ac: 10, conditions: [incapacitated]}}}
    - {rewind: 0}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: spirit-guardians}}
    - *benWaits
    - {actor_id: rex, intent: {<<: *casts, spell_id: dispel-magic, target_id: amy}, view: {effects: []}}
    - {rewind: 0}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: silence, target_zone_id: "9,5"}}
    - *inVain
    - {rewind: 9}
    - {actor_id: ben, intent: {<<: *casts, spell_id: dispel-magic, effect: 2}, view: {effects: []}}
    - {rewind: 0}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: bless, target_ids: [amy, rex]}}
    - {actor_id: ben, intent: {<<: *casts, spell_id: dispel-magic, target_id: rex}, view: {effects: [{effect_id: concentration}, {effect_id: bless, target_id: amy}]}}

- name: one whom Heroism frees of Fear does not run
  start: {<<: *close, party: [*amy], encounter: [*rex, {<<: *ben, zone_id: "2,4"}]}
  steps:
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: fear, target_zone_id: "6,5"}, dice: {d20: [1]}}
    - {actor_id: ben, intent: {<<: *castsLast, spell_id: heroism, target_id: rex}}
  expect: {rex: {conditions: [], zone_id: "2,5"}}
  view: {budget: {actions: 1}}

- name: Calm Emotions lifts all that hangs on the charm of Hypnotic Pattern or Suggestion, while it lasts
  start: {<<: *close, party: [*amy], encounter: [*farRex, {<<: *ben, zone_id: "14,4"}]}
  steps:
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: hypnotic-pattern, target_zone_id: "7,5"}, dice: {d20: [1]}}
    - &calms {actor_id: ben, intent: {<<: *castsLast, spell_id: calm-emotions, target_zone_id: "8,5"}, expect: {rex: {conditions: []}}}
    - {actor_id: rex, intent: {intent_type: move, target_zone_id: "8,5"}}
    - {actor_id: ben, intent: {intent_type: dismiss}, expect: {rex: {conditions: [charmed, incapacitated]}}}
    - {rewind: 0}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: suggestion, target_id: rex}, dice: {d20: [1]}}
    - *calms
    - {actor_id: rex, intent: {intent_type: attack, weapon_id: dagger, target_id: amy}, dice: {d20: [1, 1]}}

- name: Enlarge adds 1d4 to the weapon of a True Strike
  start: *close
  steps:
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: enlarge-reduce, target_id: ben}}
    - {actor_id: ben, intent: {<<: *casts, spell_id: true-strike, weapon_id: mace, target_id: rex}, dice: {d20: [15], d6: [1, 1], d4: [4]}}
  expect: {rex: {hp: 91}}

- name: a ghost cannot possess one who is in a Magic Circle
  start: {<<: *close, party: [*amy, {<<: *ben, zone_id: "3,5"}], encounter: [{id: rex, template: ghost, zone_id: "4,5", initiative: 10}]}
  steps:
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: magic-circle, target_zone_id: "1,5"}}
    - *benWaits
    - &possesses {actor_id: rex, intent: {intent_type: use_feature, feature_id: possession, target_id: ben}, dice: {d20: [2]}, expect: {ben: {conditions: []}}}
    - {rewind: 0}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: magic-circle, target_zone_id: "1,5", option: undead}}
    - *benWaits
    - *possesses

- name: a Counterspell is countered by an ally, but not by one who has spent a slot that turn
  start: *close
  steps:
    - {actor_id: rex, orders: &counters {reactions: [{reaction_id: counterspell, mode: always}]}}
    - {actor_id: amy, orders: *counters}
    - {actor_id: amy, intent: {<<: *casts, spell_id: blur}, dice: {d20: [1]}, expect: {amy: {resources: {slot-2: 4, slot-3: 4}}, rex: {resources: {slot-3: 3}}}}
    - {rewind: 2}
    - {actor_id: ben, orders: *counters}
    - {actor_id: amy, intent: {<<: *casts, spell_id: blur}, dice: {d20: [1]}}
  expect: {amy: {resources: {slot-2: 3}}, ben: {resources: {slot-3: 3}}, rex: {resources: {slot-3: 4}}}

- name: Hex adds to each beam, doubles on a Critical Hit, and adds nothing to darts
  start: *apart
  steps:
    - {actor_id: amy, intent: {<<: *casts, spell_id: hex, target_id: rex}}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: eldritch-blast, target_id: rex}, dice: {d20: [15, 20], d10: [1, 1, 1], d6: [2, 2, 2]}, expect: {rex: {hp: 91}}}
    - *benWaits
    - *rexWaits
    - {actor_id: amy, intent: {<<: *casts, spell_id: magic-missile, target_id: rex}, dice: {d4: [1, 1, 1]}, expect: {rex: {hp: 85}}}

- name: the damage that Warding Bond shares can break Concentration
  start: *close
  steps:
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: warding-bond, target_id: ben}}
    - *benWaits
    - *rexWaits
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: blur}}
    - *benWaits
    - {actor_id: rex, intent: {intent_type: attack, target_id: ben, weapon_id: mace}, dice: {d20: [15, 2], d6: [6]}, events: [{effect_ended: {effect_id: blur}}]}
  expect: {amy: {hp: 97}, ben: {hp: 97}}

- name: Invisibility gives Advantage to the first ray alone
  start: *apart
  steps:
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: invisibility, target_id: ben}}
    - {actor_id: ben, intent: {<<: *casts, spell_id: scorching-ray, target_id: rex}, dice: {d20: [1, 1, 1, 1]}, expect: {ben: {conditions: []}}}

- name: a wall follows a path, and Wall of Force blocks sight and is not dispelled
  start: *apart
  steps:
    - {actor_id: amy, intent: {<<: *casts, spell_id: wall-of-force, path: ["4,3", "4,5"]}, refused: invalid_field}
    - {actor_id: amy, intent: {<<: *casts, spell_id: wall-of-fire, path: ["4,1", "4,2", "4,3", "4,4", "5,4", "6,4", "7,4"]}, refused: invalid_field}
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: wall-of-force, path: ["4,3", "4,4", "4,5", "4,6", "4,7"]}}
    - {actor_id: ben, intent: {intent_type: move, path: ["2,6", "3,6", "4,6"]}, refused: true}
    - {actor_id: ben, intent: {<<: *casts, spell_id: hex, target_id: rex}, refused: invalid_target}
    - {actor_id: ben, intent: {<<: *casts, spell_id: dispel-magic, slot_level: 5, effect: 2}, no_events: [{type: effect_ended}]}

- name: with no grid a wall spares its maker's side, and a solid one is left to the GM
  start: {party: [{id: amy, initiative: 20, srd: *adept}, {id: ben, initiative: 15, srd: *adept}], encounter: [{id: rex, initiative: 10, srd: *adept}]}
  steps:
    - {actor_id: amy, intent: {<<: *casts, spell_id: wall-of-fire, target_id: rex}, dice: {d20: [1], d8: [1, 1, 1, 1, 1]}, expect: {amy: {hp: 100}, ben: {hp: 100}, rex: {hp: 95}}}
    - {rewind: 0}
    - {actor_id: amy, intent: {<<: *casts, spell_id: wall-of-force, target_id: rex}, events: [{type: ruling_requested}]}

- name: a casting of a minute takes ten actions and pays on the last, a ritual too
  start: {<<: *apart, house_rules: {}, party: [*amy]}
  steps: [
    &chants {actor_id: amy, intent: {<<: *castsLast, spell_id: phantom-steed, target_zone_id: "2,8"}, expect: {amy: {resources: {slot-3: 4}}}},
    *rexWaits, *chants, *rexWaits, *chants, *rexWaits, *chants, *rexWaits, *chants, *rexWaits, *chants, *rexWaits, *chants, *rexWaits, *chants, *rexWaits, *chants,
    *rexWaits, {<<: *chants, expect: {amy: {resources: {slot-3: 3}}, amy.1: {speed: 100}}},
    {rewind: 2}, {<<: *amyWaits, view: {effects: []}}]

- name: by house rule, a character with full hands casts only what takes none
  start: {<<: *apart, house_rules: {free_hand_to_cast: true}, party: [{<<: *amy, srd: {<<: *adept, held: [mace, dagger]}}]}
  steps:
    - {actor_id: amy, intent: {<<: *casts, spell_id: fire-bolt, target_id: rex}, refused: not_allowed}
    - {actor_id: amy, intent: {<<: *casts, spell_id: blur}}

- name: a Warlock casts at the level of its Pact Magic slots
  start: {<<: *apart, party: [{<<: *amy, srd: {class: warlock, level: 3, spells: [hex]}}]}
  steps:
    - {actor_id: amy, intent: {<<: *casts, spell_id: hex, slot_level: 1, target_id: rex}, refused: no_resource_left}
    - {actor_id: amy, intent: {<<: *casts, spell_id: hex, target_id: rex}, events: [{spell_cast: {level: 2}}], expect: {amy: {resources: {pact-slots: 1}}}}

- name: a summoned creature acts after its caster, and goes with its Concentration
  start: *apart
  steps:
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: summon-dragon, target_zone_id: "2,8"}}
    - {actor_id: amy, intent: {intent_type: move, target_zone_id: "3,8"}, expect: {amy.1: {zone_id: "3,8"}}}
    - {actor_id: amy, intent: {intent_type: dismiss}, view: {effects: []}}

- name: Sanctuary turns away a Spiritual Weapon as it appears
  start: *close
  steps:
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: sanctuary}}
    - *benWaits
    - {actor_id: rex, intent: {<<: *casts, spell_id: spiritual-weapon, target_id: amy}, dice: {d20: [2]}, no_events: [{type: attack_rolled}]}

- name: Chromatic Orb does not leap to one in Sanctuary
  start: {<<: *close, encounter: [*farRex, {<<: *rex, id: roy, zone_id: "8,8", initiative: 25}]}
  steps:
    - {actor_id: roy, intent: {<<: *castsLast, spell_id: sanctuary}}
    - {actor_id: amy, intent: {<<: *casts, spell_id: chromatic-orb, target_id: rex}, dice: {d20: [15], d8: [1, 1, 2]}}

- name: nobody sees a Hypnotic Pattern in fog
  start: *apart
  steps:
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: fog-cloud, target_zone_id: "9,5"}}
    - {actor_id: ben, intent: {<<: *casts, spell_id: hypnotic-pattern, target_zone_id: "9,5"}, expect: {rex: {conditions: []}}}

- name: Dragon's Breath of fire sets a Web alight
  start: *close
  steps:
    - {actor_id: amy, intent: {<<: *castsLast, spell_id: dragons-breath, target_id: ben}}
    - *benWaits
    - {actor_id: rex, intent: {<<: *castsLast, spell_id: web, target_zone_id: "4,9"}}
    - *amyWaits
    - {actor_id: ben, intent: {intent_type: use_feature, feature_id: dragons-breath-exhale, target_zone_id: "4,9"}, events: [{effect_started: {effect: {effect_id: burning-web}}}]}
