- name: Magical Cunning restores half the Pact slots, rounded up, and Eldritch Master all
  proves: [magical-cunning, eldritch-master]
  start:
    house_rules: {waive_casting_times: true}
    party:
      - {id: lock, initiative: 20, resources: {pact-slots: 0}, srd: {class: warlock, level: 11}}
      - {id: ann, initiative: 15, resources: {pact-slots: 0}, srd: {class: warlock, level: 20}}
    encounter: [&foe {id: foe, initiative: 10, srd: {hp_max: 100, equipment: [mace]}}]
  steps:
    - {actor_id: lock, intent: &rite {intent_type: use_feature, feature_id: magical-cunning, end_turn: true}, expect: {lock: {resources: {pact-slots: 2, magical-cunning: 0}}}}
    - {actor_id: ann, intent: *rite, expect: {ann: {resources: {pact-slots: 4}}}}

- name: a Mystic Arcanum is cast once, with no slot
  proves: [mystic-arcanum]
  start:
    party: [{id: lock, initiative: 20, srd: {class: warlock, level: 17, features: ["mystic-arcanum:circle-of-death,finger-of-death,power-word-stun,power-word-kill"]}}]
    encounter: [*foe, {<<: *foe, id: other, initiative: 1}]
  steps:
    - {actor_id: lock, intent: &kill {intent_type: cast_spell, spell_id: power-word-kill, target_id: other, end_turn: true}, expect: {other: {dead: true}, lock: {resources: {pact-slots: 4, finger-of-death: 1}}}}
    - &foeWaits {actor_id: foe, intent: {intent_type: pass}}
    - {actor_id: lock, intent: {<<: *kill, target_id: foe}, refused: no_resource_left}

- name: Agonizing Blast, Repelling Blast and Eldritch Spear change each beam of their cantrip, and no other
  proves: [eldritch-invocations, agonizing-blast, repelling-blast, eldritch-spear]
  start:
    grid_scene: {width: 60, height: 3}
    party:
      - id: lock
        zone_id: "0,0"
        initiative: 20
        srd:
          <<: &five {class: warlock, level: 5, abilities: {cha: 16}}
          spells: [eldritch-blast, poison-spray]
          features: ["agonizing-blast:eldritch-blast", "repelling-blast:eldritch-blast", "eldritch-spear:eldritch-blast"]
    encounter: [{<<: *foe, zone_id: "3,0"}, {<<: *foe, id: far, zone_id: "54,2"}, {<<: *foe, id: beyond, zone_id: "55,1"}]
  steps:
    - {actor_id: lock, intent: &blast {intent_type: cast_spell, spell_id: eldritch-blast, target_id: foe}, dice: {d20: [15, 15], d10: [1, 2]}, expect: {foe: {hp: 91, zone_id: "7,0"}}}
    - {rewind: 0}
    - {actor_id: lock, intent: {<<: *blast, spell_id: poison-spray}, dice: {d20: [15], d12: [1, 2]}, expect: {foe: {hp: 97, zone_id: "3,0"}}}
    - {rewind: 0}
    - {actor_id: lock, intent: {<<: *blast, target_id: beyond}, refused: out_of_range}
    - {actor_id: lock, intent: {<<: *blast, target_id: far}, dice: {d20: [2, 2]}}

- name: a pact weapon is conjured or bonded, strikes with Charisma, and alone has the second attack
  proves: [pact-of-the-blade, thirsting-blade]
  start:
    party: [{id: lock, initiative: 20, srd: {<<: *five, equipment: [dagger], features: [pact-of-the-blade, thirsting-blade]}}]
    encounter: [*foe]
  steps:
    - &conjure {actor_id: lock, intent: {intent_type: use_feature, feature_id: pact-of-the-blade, option: longsword}}
    - actor_id: lock
      intent: {<<: &sword {intent_type: attack, target_id: foe, weapon_id: longsword}, damage_type: psychic}
      dice: {d20: [4], d8: [2]}
      events: [{attack_rolled: {roll: {total: 10}}}, {damaged: {amount: 5, parts: [{damage_type: psychic}]}}]
    - {actor_id: lock, intent: &dagger {<<: *sword, weapon_id: dagger}, refused: no_action_left}
    - {actor_id: lock, intent: *sword, dice: {d20: [2]}}
    - {actor_id: lock, intent: *sword, refused: no_action_left}
    - &waits {actor_id: lock, intent: {intent_type: pass}}
    - *foeWaits
    - {actor_id: lock, intent: {intent_type: use_feature, feature_id: pact-of-the-blade, option: bond, weapon_id: dagger}}
    - {actor_id: lock, intent: *sword, refused: true}
    - {actor_id: lock, intent: *dagger, dice: {d20: [4], d4: [1]}, expect: {foe: {hp: 91}}}

- name: Eldritch Smite and Lifedrinker go with the pact weapon once a turn, and Devouring Blade gives three attacks
  proves: [eldritch-smite, lifedrinker, devouring-blade]
  start:
    party:
      - id: lock
        initiative: 20
        hp: 10
        srd: {class: warlock, level: 12, abilities: {con: 14, cha: 16}, equipment: [dagger], features: [pact-of-the-blade, thirsting-blade, devouring-blade, eldritch-smite, lifedrinker]}
    encounter: [*foe]
  steps:
    - *conjure
    - {actor_id: lock, intent: {<<: *dagger, with: [eldritch-smite]}, dice: {d20: [15], d4: [1]}, expect: {foe: {hp: 99}, lock: {resources: {pact-slots: 3}}}}
    - {rewind: 1}
    - actor_id: lock
      intent: {<<: *sword, with: [eldritch-smite, lifedrinker]}
      dice: {d20: [15], d8: [1, 2, 2, 2, 2, 2, 2, 5], d6: [4]}
      expect: {foe: {hp: 80, conditions: [prone]}, lock: {hp: 17, resources: {pact-slots: 2, hit-dice: 11}}}
    - {actor_id: lock, intent: *sword, dice: {d20: [15, 15], d8: [1]}, expect: {foe: {hp: 76}}}
    - {actor_id: lock, intent: *sword, dice: {d20: [2, 2]}}
    - {actor_id: lock, intent: *sword, refused: no_action_left}

- name: Lifedrinker spends a d8, though the first class has another Hit Die
  proves: [lifedrinker]
  start:
    party:
      - id: lock
        initiative: 20
        hp: 10
        resources: {hit-dice-d8: 1}
        srd: {class: fighter, level: 5, multiclass: [{class: warlock, level: 9}], features: [pact-of-the-blade, lifedrinker]}
    encounter: [*foe]
  steps:
    - *conjure
    - {actor_id: lock, intent: &drink {<<: *sword, with: [lifedrinker], end_turn: true}, dice: {d20: [15], d8: [1, 5], d6: [4]}, expect: {lock: {hp: 15, resources: {hit-dice: 5, hit-dice-d8: 0}}}}
    - *foeWaits
    - {actor_id: lock, intent: *drink, dice: {d20: [15], d8: [1], d6: [4]}, expect: {foe: {hp: 90}, lock: {hp: 15, resources: {hit-dice: 5}}}}

- name: Pact of the Chain calls a special familiar in one action, which attacks in place of the warlock
  proves: [pact-of-the-chain, familiar-attack]
  start:
    grid_scene: &room {width: 12, height: 3}
    party: [{id: lock, zone_id: "0,0", initiative: 20, srd: {class: warlock, features: [pact-of-the-chain]}}]
    encounter: [&near {<<: *foe, zone_id: "3,0"}]
  steps:
    - {actor_id: lock, intent: &order {intent_type: use_feature, feature_id: familiar-attack, target_id: foe}, refused: invalid_target}
    - {actor_id: lock, intent: &call {intent_type: use_feature, feature_id: pact-of-the-chain, template: imp, target_zone_id: "2,0"}, dice: {d20: [1]}, expect: {lock: {resources: {pact-slots: 1}}}}
    - *waits
    - *foeWaits
    - {actor_id: lock, intent: {intent_type: pass}}
    - {actor_id: lock, intent: *order, dice: {d20: [5], d6: [1, 2, 2]}, events: [{reacted: {actor_id: lock.1}}], expect: {foe: {hp: 92}}, view: {budget: {actions: 0}}}

- name: an invested familiar attacks on a Bonus Action, with another type, flies, is shielded and uses the warlock's DC
  proves: [investment-of-the-chain-master, invested-familiar-attack, shield-familiar]
  start:
    grid_scene: *room
    party: [{id: lock, zone_id: "0,0", initiative: 20, srd: {<<: *five, features: [pact-of-the-chain, investment-of-the-chain-master]}}]
    encounter: [*near]
  steps:
    - {actor_id: lock, intent: {<<: *call, template: quasit}, dice: {d20: [1]}}
    - actor_id: lock
      intent: {<<: *order, feature_id: investment-of-the-chain-master, option: radiant}
      dice: {d20: [15], d4: [1]}
      events: [{damaged: {amount: 4, parts: [{damage_type: radiant}]}}]
    - {gm: [{damage: {target_id: lock.1, amount: 10, damage_type: force}}], expect: {lock.1: {hp: 20}}}
    - {rewind: 1}
    - *waits
    - *foeWaits
    - {actor_id: lock, intent: {intent_type: use_feature, feature_id: scare, target_id: foe}, dice: {d20: [20]}, events: [{save_rolled: {target_number: 14}}]}
    - {actor_id: lock, intent: {intent_type: move, target_zone_id: "2,0,5", end_turn: true}}
    - {actor_id: lock, intent: {<<: *order, feature_id: invested-familiar-attack, option: necrotic}, dice: {d20: [15], d4: [1]}, events: [{damaged: {parts: [{damage_type: necrotic}]}}]}

- name: Pact of the Tome gives cantrips, and Gift of the Protectors keeps one named creature up, once
  proves: [pact-of-the-tome, gift-of-the-protectors]
  start:
    party:
      - {id: lock, initiative: 20, srd: {class: warlock, level: 9, abilities: {cha: 14}, features: ["pact-of-the-tome:fire-bolt,guidance,light,alarm,identify", gift-of-the-protectors]}}
      - &ann {id: ann, initiative: 5, srd: {hp_max: 20}}
      - {<<: *ann, id: bob}
    encounter: [*foe]
  steps:
    - {actor_id: lock, intent: {<<: *blast, spell_id: fire-bolt}, dice: {d20: [2, 2]}, events: [{attack_rolled: {roll: {total: 8}}}]}
    - {gm: [{damage: {target_id: bob, amount: 20}}], expect: {bob: {hp: 0}}}
    - &fell {gm: [{damage: {target_id: ann, amount: 20}}], expect: {ann: {hp: 1, conditions: []}, lock: {resources: {gift-of-the-protectors: 0}}}}
    - {gm: [{damage: {target_id: ann, amount: 1}}], expect: {ann: {hp: 0}}}
    - {rewind: 0}
    - {gm: [{damage: {target_id: ann, amount: 40}}], expect: {ann: {dead: true}, lock: {resources: {gift-of-the-protectors: 1}}}}

- name: invocations cast their spells with no slot
  proves: [armor-of-shadows, ascendant-step, fiendish-vigor, master-of-myriad-forms, misty-visions, one-with-shadows, otherworldly-leap]
  start:
    grid_scene: {width: 12, height: 3, dim_cells: ["1,0"]}
    party:
      - id: lock
        zone_id: "0,0"
        initiative: 20
        resources: {pact-slots: 0}
        srd: {<<: *five, features: [armor-of-shadows, ascendant-step, fiendish-vigor, master-of-myriad-forms, misty-visions, one-with-shadows, otherworldly-leap]}
      - {<<: *ann, zone_id: "0,1"}
    encounter: [{<<: *foe, zone_id: "11,2"}]
  steps:
    - {actor_id: lock, intent: {intent_type: cast_spell, spell_id: mage-armor, target_id: ann}, refused: invalid_field}
    - {actor_id: lock, intent: {intent_type: cast_spell, spell_id: mage-armor}, expect: {lock: {ac: 13}}}
    - {rewind: 0}
    - {actor_id: lock, intent: {intent_type: cast_spell, spell_id: false-life}, expect: {lock: {temp_hp: 12}}}
    - {rewind: 0}
    - {actor_id: lock, intent: {intent_type: cast_spell, spell_id: levitate}, expect: {lock: {altitude: 20}}}
    - {rewind: 0}
    - {actor_id: lock, intent: {intent_type: cast_spell, spell_id: alter-self}, events: [{effect_started: {effect: {effect_id: concentration, option: alter-self}}}]}
    - {rewind: 0}
    - {actor_id: lock, intent: {intent_type: cast_spell, spell_id: silent-image, target_zone_id: "5,1"}, events: [{effect_started: {effect: {effect_id: silent-image}}}]}
    - {rewind: 0}
    - {actor_id: lock, intent: {intent_type: cast_spell, spell_id: jump}, events: [{effect_started: {effect: {effect_id: jump, target_id: lock}}}]}
    - {actor_id: lock, intent: &fade {intent_type: cast_spell, spell_id: invisibility}, refused: not_allowed}
    - {actor_id: lock, intent: {intent_type: move, target_zone_id: "1,0"}}
    - {actor_id: lock, intent: *fade, expect: {lock: {conditions: [invisible]}}}

- name: Devil's Sight sees 120 feet in any Darkness
  proves: [warlock-devils-sight]
  start:
    grid_scene: {width: 30, height: 3, light: dark}
    party: [{id: lock, zone_id: "0,0", initiative: 20, srd: {<<: *five, spells: [eldritch-blast, darkness], features: [warlock-devils-sight, "eldritch-spear:eldritch-blast"]}}]
    encounter: [{<<: *foe, zone_id: "24,0"}, {<<: *foe, id: far, zone_id: "25,2", initiative: 1}]
  steps:
    - {actor_id: lock, intent: {intent_type: cast_spell, spell_id: darkness, target_zone_id: "1,0", end_turn: true}}
    - *foeWaits
    - {actor_id: far, intent: {intent_type: pass}}
    # Unseen, it has Advantage on the one that it sees; on the other, Disadvantage cancels that.
    - {actor_id: lock, intent: {intent_type: cast_spell, spell_id: eldritch-blast, target_ids: [foe, far]}, dice: {d20: [2, 15, 2], d10: [4]}, expect: {foe: {hp: 96}, far: {hp: 100}}}

- name: Eldritch Mind, Witch Sight, and a feat by Lessons of the First Ones
  proves: [eldritch-mind, witch-sight, lessons-of-the-first-ones]
  start:
    party: [{id: lock, initiative: 20, srd: {class: warlock, level: 15, spells: [bless], equipment: [mace], features: [eldritch-mind, witch-sight, lessons-of-the-first-ones, savage-attacker]}}, *ann]
    encounter: [{<<: *foe, conditions: [invisible]}]
  steps:
    - {actor_id: lock, intent: {intent_type: attack, target_id: foe}, dice: {d20: [15], d6: [1, 5]}, expect: {foe: {hp: 95}}}
    - {rewind: 0}
    - {actor_id: lock, intent: {intent_type: cast_spell, spell_id: bless, target_id: ann}}
    - {gm: [{damage: {target_id: lock, amount: 1}}], dice: {d20: [1, 10]}, events: [{save_rolled: {success: true}}]}

- name: Gaze of Two Minds sees and casts through an ally, for as long as it is kept up
  proves: [gaze-of-two-minds]
  start:
    grid_scene: {width: 20, height: 3, light: dark, bright_cells: ["0,0:1,2"]}
    party:
      - {id: lock, zone_id: "0,0", initiative: 20, srd: {<<: *five, spells: [sacred-flame], features: [gaze-of-two-minds]}}
      - {id: ann, zone_id: "1,0", initiative: 1, srd: {senses: {darkvision: 60}}}
    encounter: [{<<: *foe, zone_id: "13,0"}]
  steps:
    - {actor_id: lock, intent: &flame {<<: *blast, spell_id: sacred-flame}, refused: true}
    - {actor_id: lock, intent: {intent_type: use_feature, feature_id: gaze-of-two-minds, target_id: ann}}
    - {actor_id: lock, intent: {<<: *flame, end_turn: true}, dice: {d20: [2], d8: [1, 2]}, expect: {foe: {hp: 97}}}
    - *foeWaits
    - {actor_id: ann, intent: {intent_type: pass}}
    - {actor_id: lock, intent: {intent_type: use_feature, feature_id: maintain-gaze-of-two-minds, end_turn: true}, view: {effects: [{effect_id: gaze-of-two-minds}]}}
    - {rewind: 5}
    - {actor_id: lock, intent: {intent_type: pass}, view: {effects: []}}

- name: Agonizing and Repelling Blast go with the weapon attack of True Strike
  proves: [agonizing-blast, repelling-blast]
  start:
    grid_scene: *room
    party: [{id: lock, zone_id: "2,0", initiative: 20, srd: {<<: *five, level: 2, equipment: [mace], spells: [true-strike], features: ["agonizing-blast:true-strike", "repelling-blast:true-strike"]}}]
    encounter: [*near]
  steps:
    - {actor_id: lock, intent: {<<: *blast, spell_id: true-strike}, dice: {d20: [15], d6: [1]}, expect: {foe: {hp: 93, zone_id: "5,0"}}}

- name: Gift of the Depths swims, and so attacks underwater with no Disadvantage
  proves: [gift-of-the-depths]
  start:
    environment: [underwater]
    party: [{id: lock, initiative: 20, srd: {<<: *five, equipment: [mace], features: [gift-of-the-depths]}}]
    encounter: [*foe]
  steps:
    - {actor_id: lock, intent: {intent_type: attack, target_id: foe}, dice: {d20: [15], d6: [3]}, expect: {foe: {hp: 97}, lock: {resources: {water-breathing: 1}}}}

- name: Dark One's Blessing follows an enemy that the warlock fells, or that falls within 10 feet
  proves: [dark-ones-blessing, fiend-spells]
  start:
    grid_scene: *room
    party: [{id: lock, zone_id: "0,0", initiative: 20, srd: {<<: *five, subclass: fiend-patron}}]
    encounter: [{id: a, template: wolf, zone_id: "2,2", initiative: 3}, {id: b, template: wolf, hp: 2, zone_id: "5,0", initiative: 2}, {<<: *foe, zone_id: "11,2"}]
  steps:
    - {gm: [{damage: {target_id: b, amount: 11}}], expect: {lock: {temp_hp: 0}}}
    - {gm: [{damage: {target_id: a, amount: 11}}], expect: {lock: {temp_hp: 8}}}
    - {rewind: 0}
    - {actor_id: lock, intent: {<<: *blast, spell_id: scorching-ray, target_id: b}, dice: {d20: [15], d6: [1, 1]}, expect: {lock: {temp_hp: 8, resources: {pact-slots: 1}}}}

- name: Dark One's Own Luck adds a d10, and Fiendish Resilience resists the chosen type
  proves: [dark-ones-own-luck, fiendish-resilience]
  start:
    party: [{id: lock, initiative: 20, srd: {<<: *five, level: 10, hp_max: 50, subclass: fiend-patron, features: ["fiendish-resilience:slashing"]}}]
    encounter: [*foe]
  steps:
    - {gm: [{call_check: {target_id: lock, check: {skill: athletics, dc: 15}}}], dice: {d20: [10], d10: [5]}, events: [{check_rolled: {success: true, roll: {total: 15}}}]}
    - {gm: [{damage: {target_id: lock, amount: 10, damage_type: slashing}}, {damage: {target_id: lock, amount: 10, damage_type: fire}}]}
  expect: {lock: {hp: 35, resources: {dark-ones-own-luck: 2}}}

- name: Hurl Through Hell takes its target away until the end of the warlock's next turn
  proves: [hurl-through-hell, restore-hurl-through-hell]
  start:
    party: [{id: lock, initiative: 20, srd: {<<: *five, level: 14, subclass: fiend-patron, equipment: [mace]}}]
    encounter: [*foe]
  steps:
    - {actor_id: lock, intent: &hurl {intent_type: attack, target_id: foe, with: [hurl-through-hell]}, dice: {d20: [15, 16], d6: [1]}, expect: {foe: {hp: 99, conditions: []}}}
    - {rewind: 0}
    - {actor_id: lock, intent: *hurl, dice: {d20: [15, 15], d6: [1], d10: [2, 2, 2, 2, 2, 2, 2, 2]}, expect: {foe: {hp: 83, conditions: [incapacitated]}}}
    - {actor_id: lock, intent: {intent_type: use_feature, feature_id: restore-hurl-through-hell}, expect: {lock: {resources: {hurl-through-hell: 1, pact-slots: 2}}}}
    - *waits
    - {actor_id: lock, intent: {intent_type: attack, target_id: foe}, refused: true}
    - {actor_id: lock, intent: {intent_type: pass}, expect: {foe: {conditions: []}}}
