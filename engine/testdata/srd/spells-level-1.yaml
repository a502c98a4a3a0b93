# The caster is of level 5 with a modifier of +3: its spell attacks are at +6, and its DC is 14.
# A dummy has AC 10 and +0 to everything, and its mace is at +2.

- name: Animal Friendship charms Beasts, until the caster's side hurts them
  proves: [animal-friendship]
  defs:
    - &caster
      class: druid
      level: 5
      hp_max: 50
      abilities: {wis: 16}
      equipment: [club]
      spells: [animal-friendship, bane, bless, burning-hands, charm-person, chromatic-orb, color-spray, command, create-or-destroy-water, cure-wounds,
        detect-evil-and-good, dissonant-whispers, divine-favor, divine-smite, ensnaring-strike, entangle, expeditious-retreat, faerie-fire, false-life, feather-fall,
        find-familiar, fire-bolt, fog-cloud, goodberry, grease, guiding-bolt, healing-word, hellish-rebuke, heroism, hex, hideous-laughter, hunters-mark, ice-knife,
        inflict-wounds, jump, longstrider, mage-armor, magic-missile, protection-from-evil-and-good, ray-of-sickness, sacred-flame, sanctuary, searing-smite, shield,
        shield-of-faith, silent-image, sleep, thunderwave]
    - &dummy {hp_max: 100, equipment: [mace]}
    - &mage {id: mage, zone_id: "0,2", initiative: 20, srd: *caster}
    - &ann {id: ann, zone_id: "0,1", initiative: 15, srd: *dummy}
    - &foe {id: foe, zone_id: "3,2", initiative: 10, srd: *dummy}
    - &near {<<: *foe, zone_id: "1,2"}
    - &next {id: next, zone_id: "3,3", initiative: 5, srd: *dummy}
    - &mageWaits {actor_id: mage, intent: &pass {intent_type: pass}}
    - &annWaits {actor_id: ann, intent: *pass}
    - &foeWaits {actor_id: foe, intent: *pass}
    - &nextWaits {actor_id: next, intent: *pass}
    - &cast {intent_type: cast_spell, target_id: foe}
    - &self {intent_type: cast_spell}
    - &both {intent_type: cast_spell, target_ids: [foe, next]}
    - &club {intent_type: attack, weapon_id: club, target_id: foe}
    - &hitMage {intent_type: attack, target_id: mage}
    - &hitAnn {intent_type: attack, target_id: ann}
  start:
    grid_scene: &grid {width: 30, height: 5}
    party: [*mage]
    encounter: [{id: foe, zone_id: "1,2", initiative: 10, template: wolf}, *next]
  steps:
    - {actor_id: mage, intent: {<<: *both, spell_id: animal-friendship}, refused: invalid_target}
    - actor_id: mage
      intent: {<<: *both, spell_id: animal-friendship, slot_level: 2, end_turn: true}
      dice: {d20: [12]}
      expect: {foe: {conditions: [charmed]}, next: {conditions: []}}
    - {actor_id: foe, intent: *hitMage, refused: true}
    - *foeWaits
    - *nextWaits
    - {actor_id: mage, intent: *club, dice: {d20: [15], d4: [1]}, expect: {foe: {conditions: []}}}

- name: Bane takes 1d4 from the attacks and saves of those who fail
  proves: [bane]
  start: {grid_scene: *grid, party: [*mage], encounter: [*near, *next]}
  steps:
    - {actor_id: mage, intent: {<<: *both, spell_id: bane, end_turn: true}, dice: {d20: [13, 14]}}
    - {actor_id: foe, intent: *hitMage, dice: {d20: [10], d4: [3]}, events: [{attack_rolled: {hit: false, roll: {total: 9}}}]}
    - {gm: [{call_check: {target_id: foe, check: &save {ability: con, save: true}}}], dice: {d20: [10], d4: [4]}, events: [{save_rolled: {roll: {total: 6}}}]}
    - {gm: [{call_check: {target_id: next, check: *save}}], dice: {d20: [10]}}

- name: Bless adds 1d4 to attacks and saves while Concentration lasts
  proves: [bless]
  start: &melee {grid_scene: *grid, party: [*mage, *ann], encounter: [*near]}
  steps:
    - {actor_id: mage, intent: {<<: *self, spell_id: bless, target_ids: [mage, ann], end_turn: true}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, dice: {d20: [4], d4: [3]}, events: [{attack_rolled: {roll: {total: 9}}}]}
    - {gm: &annSaves [{call_check: {target_id: ann, check: *save}}], dice: {d20: [10], d4: [4]}, events: [{save_rolled: {roll: {total: 14}}}]}
    - &letGo {actor_id: mage, intent: {intent_type: dismiss}}
    - {gm: *annSaves, dice: {d20: [10]}}

- name: Burning Hands and Thunderwave deal half on a success, and only a failure is pushed
  proves: [burning-hands, thunderwave]
  start: {grid_scene: *grid, party: [*mage], encounter: [{<<: *foe, zone_id: "2,2"}, *next]}
  steps:
    - {actor_id: mage, intent: {<<: *cast, spell_id: burning-hands}, dice: {d20: [13, 13], d6: [2, 3, 4]}, expect: {foe: {hp: 91}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *cast, spell_id: burning-hands, slot_level: 2}, dice: {d20: [14, 14], d6: [2, 3, 4, 4]}, expect: {foe: {hp: 94}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *cast, spell_id: thunderwave, slot_level: 2}, dice: {d20: [13, 14], d8: [2, 3, 4]}}
  expect: {foe: {hp: 91, zone_id: "4,2"}, next: {hp: 96, zone_id: "3,3"}}

- name: Charm Person is saved against with Advantage by an enemy, and ends when an ally of the caster hurts it
  proves: [charm-person]
  start: *melee
  steps:
    - {actor_id: mage, intent: &charm {<<: *cast, spell_id: charm-person, end_turn: true}, dice: {d20: [2, 14]}, expect: {foe: {conditions: []}}}
    - {rewind: 0}
    - {actor_id: mage, intent: *charm, dice: {d20: [2, 13]}}
    - {gm: &prick [{damage: {target_id: foe, amount: 1}}], expect: {foe: {conditions: [charmed]}}}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, dice: {d20: [10], d6: [1]}, expect: {foe: {conditions: []}}}

- name: Chromatic Orb leaps on matching dice, once for each level of the slot
  proves: [chromatic-orb]
  start: &crowd {grid_scene: *grid, party: [*mage], encounter: [*foe, *next, {id: far, zone_id: "8,4", initiative: 4, srd: *dummy}]}
  steps:
    - actor_id: mage
      intent: &orb {<<: *cast, spell_id: chromatic-orb, damage_type: cold}
      dice: {d20: [10], d8: [1, 2, 3]}
      events: [{damaged: {parts: [{damage_type: cold, amount: 6}]}}]
    - {rewind: 0}
    - {actor_id: mage, intent: *orb, dice: {d20: [10, 10], d8: [2, 2, 3, 4, 4, 4]}, expect: {foe: {hp: 93}, next: {hp: 88}, far: {hp: 100}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *orb, slot_level: 2}, dice: {d20: [10, 10, 10], d8: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]}}
  expect: {foe: {hp: 96}, next: {hp: 92}, far: {hp: 88}}

- name: Color Spray blinds until the end of the caster's next turn
  proves: [color-spray]
  start: &field {grid_scene: *grid, party: [*mage], encounter: [*foe]}
  steps:
    - {actor_id: mage, intent: &spray {<<: *cast, spell_id: color-spray, end_turn: true}, dice: {d20: [14]}, expect: {foe: {conditions: []}}}
    - {rewind: 0}
    - {actor_id: mage, intent: *spray, dice: {d20: [13]}}
    - {<<: *foeWaits, expect: {foe: {conditions: [blinded]}}}
    - {<<: *mageWaits, expect: {foe: {conditions: []}}}

- name: each word of Command takes the target's next turn
  proves: [command]
  start: *field
  steps:
    - {actor_id: mage, intent: &command {<<: *cast, spell_id: command, end_turn: true}, dice: {d20: [14]}, view: &free {budget: {actions: 1, movement: 30}}}
    - {rewind: 0}
    - {actor_id: mage, intent: *command, dice: &fails {d20: [13]}, expect: {foe: {conditions: [prone]}}, view: &spent {budget: {actions: 0, bonus_actions: 0, movement: 0}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *command, option: drop}, dice: *fails, view: {<<: *spent, ground_items: [{item_id: mace}]}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *command, option: approach}, dice: *fails, events: [{moved: {cost: 10}}], view: *spent}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *command, option: flee}, dice: *fails, events: [{moved: {cost: 60}}], view: *spent}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *command, option: halt}, dice: *fails, expect: {foe: {zone_id: "3,2", conditions: []}}, view: *spent}
    - *foeWaits
    - {<<: *mageWaits, view: *free}

- name: one who is commanded to approach from afar keeps its action
  proves: [command]
  start: {grid_scene: *grid, party: [*mage], encounter: [{<<: *foe, zone_id: "12,2"}]}
  steps: [{actor_id: mage, intent: {<<: *command, option: approach}, dice: *fails, events: [{moved: {cost: 30}}], view: {budget: {actions: 1, movement: 0}}}]

- name: Fog Cloud hides those in it, Destroy Water clears it, and rain puts out a fire
  proves: [fog-cloud, create-or-destroy-water]
  start: *field
  steps:
    - {actor_id: mage, intent: {<<: *self, spell_id: fog-cloud, slot_level: 2, target_zone_id: "11,2", end_turn: true}}
    - *foeWaits
    - &unseen {actor_id: mage, intent: &flame {<<: *cast, spell_id: sacred-flame}, refused: invalid_target}
    - {actor_id: mage, intent: {<<: *self, spell_id: create-or-destroy-water, option: destroy, target_zone_id: "6,2", end_turn: true}, view: {effects: []}}
    - *foeWaits
    - {gm: [{add_effect: {effect_id: burning, target_id: foe}}]}
    - {actor_id: mage, intent: {<<: *cast, spell_id: create-or-destroy-water}, events: [{effect_ended: {effect_id: burning}}]}

- name: Cure Wounds, Healing Word and False Life grow with the slot
  proves: [cure-wounds, healing-word, false-life]
  start: {grid_scene: *grid, party: [{<<: *mage, hp: 10}], encounter: [*foe]}
  steps:
    - {actor_id: mage, intent: {<<: *self, spell_id: cure-wounds, slot_level: 2, target_id: mage}, dice: {d8: [8, 7, 6, 5]}, expect: {mage: {hp: 39}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *self, spell_id: healing-word, slot_level: 2, target_id: mage}, dice: {d4: [4, 3, 2, 1]}, expect: {mage: {hp: 23}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *self, spell_id: false-life, slot_level: 2}, dice: {d4: [4, 3]}, expect: {mage: {hp: 10, temp_hp: 16}}}

- name: Detect Evil and Good finds hidden Undead within 30 feet
  proves: [detect-evil-and-good]
  start:
    grid_scene: {width: 30, height: 5, light: dark}
    party: [*mage]
    encounter: [{id: foe, zone_id: "6,2", initiative: 10, template: skeleton}, *next, {id: far, zone_id: "7,0", initiative: 4, template: skeleton}]
    active_effects: [{effect_id: hidden, target_id: foe, dc: 25}, {effect_id: hidden, target_id: next, dc: 25}, {effect_id: hidden, target_id: far, dc: 25}]
  steps:
    - {actor_id: mage, intent: {<<: *self, spell_id: detect-evil-and-good}, expect: {foe: {conditions: []}, next: {conditions: [invisible]}, far: {conditions: [invisible]}}}
    - {actor_id: mage, intent: {intent_type: move, target_zone_id: "1,2"}, expect: {far: {conditions: []}}}

- name: Dissonant Whispers drives off only one who fails
  proves: [dissonant-whispers]
  start: *field
  steps:
    - {actor_id: mage, intent: &whisper {<<: *cast, spell_id: dissonant-whispers}, dice: {d20: [14], d6: [3, 3, 3]}, expect: {foe: {hp: 96, zone_id: "3,2"}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *whisper, slot_level: 2}, dice: {d20: [13], d6: [3, 3, 3, 3]}, events: [{moved: {cost: 30}}], expect: {foe: {hp: 88, reaction_used: true}}}

- name: Divine Favor adds 1d4 to a weapon's hit, and not to a spell's
  proves: [divine-favor]
  start: &close {grid_scene: *grid, party: [*mage], encounter: [*near]}
  steps:
    - {actor_id: mage, intent: {<<: *self, spell_id: divine-favor}}
    - {actor_id: mage, intent: *club, dice: {d20: [10], d4: [2, 3]}, events: [{damaged: {parts: [{amount: 2}, {damage_type: radiant, amount: 3}]}}]}
    - {rewind: 1}
    - {actor_id: mage, intent: &bolt {<<: *cast, spell_id: fire-bolt}, dice: {d20: [10, 10], d10: [1, 1]}, expect: {foe: {hp: 98}}}

- name: Divine Smite adds 2d8, a die for each level and one against Undead, and costs nothing on a miss
  proves: [divine-smite]
  start: {grid_scene: *grid, party: [*mage], encounter: [*near, {<<: *next, zone_id: "1,3", srd: {hp_max: 100, creature_type: undead}}]}
  steps:
    - {actor_id: mage, intent: &smite {<<: *club, spell_id: divine-smite}, dice: {d20: [2]}, expect: {mage: {resources: {slot-1: 4}}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *smite, weapon_id: unarmed-strike}, dice: {d20: [10], d8: [4, 5]}, expect: {foe: {hp: 90}, mage: {resources: {slot-1: 3}}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *smite, target_id: next, slot_level: 2}, dice: {d20: [10], d4: [1], d8: [2, 2, 2, 2]}, expect: {next: {hp: 91}}}

- name: Ensnaring Strike restrains and pricks until a check breaks it
  proves: [ensnaring-strike]
  start: {grid_scene: *grid, party: [*mage], encounter: [*near, {<<: *next, zone_id: "1,3", srd: {hp_max: 100, size: large}}]}
  steps:
    - {actor_id: mage, intent: {<<: *club, spell_id: ensnaring-strike, target_id: next}, dice: {d20: [10, 2, 14], d4: [1]}, view: {effects: []}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *club, spell_id: ensnaring-strike, slot_level: 2}, dice: {d20: [10, 13], d4: [1]}, expect: {foe: {conditions: [restrained]}}}
    - {<<: *mageWaits, dice: {d6: [2, 3]}, expect: {foe: {hp: 94}}}
    - {actor_id: foe, intent: {intent_type: escape, end_turn: true}, dice: {d20: [13]}, expect: {foe: {conditions: [restrained]}}}
    - {actor_id: next, intent: {intent_type: escape, target_id: foe}, dice: {d20: [14]}, view: {effects: []}}

- name: Entangle restrains all but its caster, and leaves Difficult Terrain
  proves: [entangle]
  start: {grid_scene: *grid, party: [*mage], encounter: [{<<: *foe, zone_id: "2,2"}, *next]}
  steps:
    - actor_id: mage
      intent: {<<: *self, spell_id: entangle, target_zone_id: "1,2", end_turn: true}
      dice: {d20: [13, 14]}
      expect: {mage: {conditions: []}, foe: {conditions: [restrained]}, next: {conditions: []}}
    - {actor_id: foe, intent: {intent_type: escape}, dice: {d20: [14]}, expect: {foe: {conditions: []}}}
    - {actor_id: foe, intent: &step {intent_type: move, target_zone_id: "3,2"}, events: [{moved: {cost: 10}}]}

- name: Expeditious Retreat is a Dash now, and a Bonus Action's Dash later
  proves: [expeditious-retreat]
  start: *field
  steps:
    - {actor_id: mage, intent: {<<: *self, spell_id: expeditious-retreat}, view: &dashed {budget: {actions: 1, bonus_actions: 0, movement: 60}}}
    - *mageWaits
    - *foeWaits
    - {actor_id: mage, intent: {intent_type: dash, feature_id: expeditious-dash}, view: *dashed}

- name: Faerie Fire gives Advantage against one who fails, even if it is Invisible
  proves: [faerie-fire]
  start: {grid_scene: *grid, party: [*mage], encounter: [{<<: *foe, conditions: [invisible]}, *next]}
  steps:
    - {actor_id: mage, intent: {<<: *self, spell_id: faerie-fire, target_zone_id: "3,2", end_turn: true}, dice: {d20: [13, 14]}}
    - *foeWaits
    - *nextWaits
    - {actor_id: mage, intent: *bolt, dice: {d20: [2, 4], d10: [1, 1]}, expect: {foe: {hp: 98}}}
    - {rewind: 3}
    - {actor_id: mage, intent: {<<: *bolt, target_id: next}, dice: {d20: [2]}}

- name: Feather Fall spares those who fall in that turn
  proves: [feather-fall]
  start:
    grid_scene: *grid
    party: [*mage, {id: ann, zone_id: "1,0,30", initiative: 15, template: griffon}, {id: bob, zone_id: "5,0,30", initiative: 14, template: griffon}]
    encounter: [*foe]
  steps:
    - {gm: &trip [{add_condition: {target_id: ann, condition: prone}}], dice: {d6: [1, 2, 3]}, expect: {ann: {hp: 53}}}
    - {rewind: 0}
    - {actor_id: mage, orders: {reactions: [{reaction_id: feather-fall, mode: armed}]}}
    - {gm: *trip, events: [{moved: {actor_id: ann}}], expect: {ann: {hp: 59}, mage: {reaction_used: true, resources: {slot-1: 3}}}}
    - {gm: [{add_condition: {target_id: bob, condition: prone}}], events: [{moved: {actor_id: bob}}], expect: {bob: {hp: 59}}}
    - {<<: *mageWaits, view: {effects: []}}

- name: a familiar is a Beast of CR 0 that rolls Initiative, cannot attack, and is put away and called back
  proves: [find-familiar]
  start: &leisure {<<: *field, house_rules: {waive_casting_times: true}}
  steps:
    - {actor_id: mage, intent: {<<: *self, spell_id: find-familiar, template: wolf, target_zone_id: "2,2"}, refused: not_allowed}
    - &owl {actor_id: mage, intent: {<<: *self, spell_id: find-familiar, template: owl, target_zone_id: "2,2", end_turn: true}, dice: {d20: [2]}, expect: {mage.1: {hp: 1, zone_id: "2,2"}}}
    - *foeWaits
    # The owl's turn, whose choices are the mage's.
    - {actor_id: mage, intent: {intent_type: attack, target_id: foe}, refused: not_allowed}
    - *mageWaits
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: pocket-familiar, end_turn: true}}
    - {actor_id: foe, intent: {intent_type: attack, target_id: mage.1}, refused: true}
    - *foeWaits
    - *mageWaits
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: recall-familiar, target_zone_id: "6,2"}, expect: {mage.1: {zone_id: "6,2"}, mage: {zone_id: "0,2"}}}

- name: a familiar delivers a touch for its Reaction, lends its eyes, is no Beast, and is the only one
  proves: [find-familiar]
  start: {<<: *leisure, grid_scene: {width: 30, height: 5, light: dark}}
  steps:
    - *owl
    - *foeWaits
    - *mageWaits
    - {actor_id: mage, intent: {<<: *cast, spell_id: inflict-wounds}, dice: {d20: [13], d10: [5, 6]}, expect: {foe: {hp: 89}, mage.1: {reaction_used: true}}}
    - {rewind: 3}
    - *unseen
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: see-through-familiar}}
    - {actor_id: mage, intent: *flame, dice: {d20: [14]}}
    - {rewind: 3}
    - {gm: [{set_scene: {grid_scene: *grid}}]}
    - {actor_id: mage, intent: {<<: *self, spell_id: animal-friendship, target_id: mage.1}, events: [{save_rolled: {success: true, roll: null}}]}
    - {rewind: 3}
    - {actor_id: mage, intent: {<<: *self, spell_id: find-familiar, template: cat, target_zone_id: "1,1"}, dice: {d20: [2]}, expect: {mage.2: {hp: 2}}, events: [{effect_ended: {effect_id: serves}}]}

- name: Goodberry makes ten berries, each 1 HP for a Bonus Action
  proves: [goodberry]
  start: {grid_scene: *grid, party: [{<<: *mage, hp: 10}], encounter: [*foe]}
  steps:
    - {actor_id: mage, intent: {<<: *self, spell_id: goodberry}, expect: {mage: {items: {goodberry: 10}}}}
    - {actor_id: mage, intent: {intent_type: use_item, item_id: goodberry}, expect: {mage: {hp: 11, items: {goodberry: 9}}}, view: {budget: {bonus_actions: 0}}}

- name: Grease trips those in it as it appears, as they end a turn there, and as they enter
  proves: [grease]
  start: {grid_scene: *grid, party: [*mage], encounter: [*foe, {<<: *next, zone_id: "5,3"}]}
  steps:
    - {actor_id: mage, intent: &grease {<<: *cast, spell_id: grease, end_turn: true}, dice: *fails, expect: {foe: {conditions: [prone]}}}
    - {rewind: 0}
    - {actor_id: mage, intent: *grease, dice: {d20: [14]}, expect: {foe: {conditions: []}}}
    - {<<: *foeWaits, dice: *fails, expect: {foe: {conditions: [prone]}}}
    - {actor_id: next, intent: {intent_type: move, target_zone_id: "4,3"}, dice: *fails, events: [{moved: {cost: 10}}], expect: {next: {conditions: [prone]}}}

- name: Guiding Bolt gives Advantage to the next attack alone
  proves: [guiding-bolt]
  start: *field
  steps:
    - {actor_id: mage, intent: {<<: *cast, spell_id: guiding-bolt, slot_level: 2, end_turn: true}, dice: {d20: [4], d6: [1, 2, 3, 4, 5]}, expect: {foe: {hp: 85}}}
    - *foeWaits
    - {actor_id: mage, intent: *bolt, dice: {d20: [2, 3]}, view: {effects: []}}

- name: Hellish Rebuke answers damage, with half on a success
  proves: [hellish-rebuke]
  start: *close
  steps:
    - {actor_id: mage, orders: {reactions: [{reaction_id: hellish-rebuke, mode: armed, slot_level: 2}]}}
    - *mageWaits
    - {actor_id: foe, intent: *hitMage, dice: {d20: [10, 13], d6: [1], d10: [3, 4, 6]}, expect: {foe: {hp: 87}, mage: {reaction_used: true, resources: {slot-2: 2}}}}
    - {rewind: 2}
    - {actor_id: foe, intent: *hitMage, dice: {d20: [10, 14], d6: [1], d10: [3, 4, 6]}, expect: {foe: {hp: 94}}}

- name: Heroism lifts fear, and gives the caster's modifier in Temporary HP each turn
  proves: [heroism]
  start: {grid_scene: *grid, party: [*mage, {<<: *ann, conditions: [frightened]}], encounter: [*foe]}
  steps:
    - {actor_id: mage, intent: {<<: *self, spell_id: heroism, slot_level: 2, target_ids: [mage, ann]}, expect: {ann: {conditions: [], temp_hp: 0}}}
    - {<<: *mageWaits, expect: {ann: {temp_hp: 3}, mage: {temp_hp: 0}}}
    - {<<: *letGo, expect: {ann: {conditions: [frightened]}}}

- name: Hex adds 1d6 to its caster's hits, hampers checks of one ability, and lasts by the slot
  proves: [hex]
  start: &quarry {grid_scene: *grid, party: [*mage, *ann], encounter: [{<<: *near, hp: 12}, *next]}
  steps:
    # Eight hours are 4,800 rounds.
    - {actor_id: mage, intent: {<<: *cast, spell_id: hex, slot_level: 3, option: dex}, events: [{effect_started: {effect: {effect_id: hex, ends: {round: 4801}}}}]}
    - {gm: [{call_check: {target_id: foe, check: {skill: stealth}}}], dice: {d20: [15, 4]}, events: [{check_rolled: {roll: {total: 4}}}]}
    - {gm: [{call_check: {target_id: foe, check: {skill: athletics}}}], dice: {d20: [15]}}
    - {actor_id: mage, intent: {<<: *club, end_turn: true}, dice: {d20: [10], d4: [1], d6: [5]}, events: [{damaged: {parts: [{amount: 1}, {damage_type: necrotic, amount: 5}]}}]}
    - {actor_id: ann, intent: {intent_type: attack, target_id: foe}, dice: {d20: [10], d6: [1]}, expect: {foe: {hp: 5}}}

- name: Hex moves on from a fallen target, on a later turn
  proves: [hex]
  start: *quarry
  steps:
    - {actor_id: mage, intent: {<<: *cast, spell_id: hex, option: dex, end_turn: true}}
    - *annWaits
    - *foeWaits
    - *nextWaits
    - {actor_id: mage, intent: &rehex {intent_type: use_feature, feature_id: move-hex, target_id: next}, refused: unknown_content}
    - &slay {gm: [{damage: {target_id: foe, amount: 200}}]}
    - {actor_id: mage, intent: *rehex, refused: not_allowed}
    - *mageWaits
    - *annWaits
    - *nextWaits
    - {actor_id: mage, intent: *rehex, view: {effects: [{effect_id: concentration}, {effect_id: hex, target_id: next, option: dex}]}}
    - {actor_id: mage, intent: &boltNext {<<: *bolt, target_id: next}, dice: {d20: [10], d10: [1, 1], d6: [4]}, expect: {next: {hp: 94}, mage: {resources: {slot-1: 3}}}}
    - {<<: *letGo, view: {effects: []}}

- name: Hideous Laughter keeps its target down, and damage gives a save with Advantage
  proves: [hideous-laughter]
  start: *field
  steps:
    - {actor_id: mage, intent: {<<: *cast, spell_id: hideous-laughter, end_turn: true}, dice: *fails, expect: &laughing {foe: {conditions: [prone, incapacitated]}}}
    - {actor_id: foe, intent: {intent_type: stand_up}, refused: true}
    - {<<: *foeWaits, dice: *fails, expect: *laughing}
    - {gm: *prick, dice: {d20: [2, 14]}, expect: {foe: {conditions: [prone]}}, view: {effects: []}}

- name: Hunter's Mark adds 1d6 to its caster's hits, and gives Advantage on a Search
  proves: [hunters-mark]
  start: *quarry
  steps:
    - {actor_id: mage, intent: {<<: *cast, spell_id: hunters-mark}}
    - {actor_id: mage, intent: *club, dice: {d20: [10], d4: [1], d6: [5]}, events: [{damaged: {parts: [{amount: 1}, {damage_type: force, amount: 5}]}}]}
    - {rewind: 1}
    - {actor_id: mage, intent: {intent_type: search}, dice: {d20: [2, 10]}, events: [{check_rolled: {roll: {advantage: [hunters-mark-pursuit]}}}]}

- name: Hunter's Mark moves on from a fallen target at once
  proves: [hunters-mark]
  start: *quarry
  steps:
    - {actor_id: mage, intent: {<<: *cast, spell_id: hunters-mark, end_turn: true}}
    - *annWaits
    - *foeWaits
    - *nextWaits
    - *slay
    - {actor_id: mage, intent: {intent_type: use_feature, feature_id: move-hunters-mark, target_id: next}}
    - {actor_id: mage, intent: *boltNext, dice: {d20: [10], d10: [1, 1], d6: [4]}, expect: {next: {hp: 94}}}

- name: Ice Knife bursts on a hit or a miss, and only the Cold grows
  proves: [ice-knife]
  start: *crowd
  steps:
    - {actor_id: mage, intent: &knife {<<: *cast, spell_id: ice-knife}, dice: {d20: [3, 13, 14], d6: [2, 3]}, expect: {foe: {hp: 95}, next: {hp: 100}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *knife, slot_level: 2}, dice: {d20: [4, 14, 13], d10: [7], d6: [1, 2, 3]}, expect: {foe: {hp: 93}, next: {hp: 94}, far: {hp: 100}}}

- name: Ice Knife bursts even where it has killed
  proves: [ice-knife]
  start: {grid_scene: *grid, party: [*mage], encounter: [{id: foe, zone_id: "3,2", initiative: 10, template: commoner}, *next]}
  steps: [{actor_id: mage, intent: *knife, dice: {d20: [4, 13], d10: [7], d6: [2, 3]}, expect: {foe: {dead: true}, next: {hp: 95}}}]

- name: Inflict Wounds deals half on a success
  proves: [inflict-wounds]
  start: *close
  steps:
    - {actor_id: mage, intent: {<<: *cast, spell_id: inflict-wounds}, dice: {d20: [13], d10: [5, 6]}, expect: {foe: {hp: 89}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *cast, spell_id: inflict-wounds, slot_level: 2}, dice: {d20: [14], d10: [5, 6, 4]}, expect: {foe: {hp: 93}}}

- name: Jump is 30 feet for 10 of movement, once a turn
  proves: [jump]
  start: {grid_scene: *grid, party: [*mage], encounter: [{<<: *foe, zone_id: "20,2"}]}
  steps:
    - {actor_id: mage, intent: {<<: *self, spell_id: jump}}
    - {actor_id: mage, intent: &leap {intent_type: use_feature, feature_id: long-jump, target_zone_id: "7,2"}, refused: not_enough_movement}
    - {actor_id: mage, intent: {<<: *leap, target_zone_id: "6,2"}, expect: {mage: {zone_id: "6,2"}}, view: {budget: {actions: 1, movement: 20}}}
    - {actor_id: mage, intent: *leap, refused: no_resource_left}
    - *mageWaits
    - {actor_id: mage, intent: *leap, refused: not_your_turn}
    - *foeWaits
    - {actor_id: mage, intent: *leap, expect: {mage: {zone_id: "7,2"}}}

- name: Longstrider, Mage Armor and Shield of Faith change Speed and AC
  proves: [longstrider, mage-armor, shield-of-faith]
  start: {grid_scene: *grid, party: [*mage, {<<: *ann, srd: {abilities: {dex: 14}}}], encounter: [*foe]}
  steps:
    - {actor_id: mage, intent: {<<: *self, spell_id: longstrider, slot_level: 2, target_ids: [mage, ann]}, expect: {mage: {speed: 40}, ann: {speed: 40}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *self, spell_id: mage-armor, target_id: ann}, expect: {ann: {ac: 15}}}
    - {rewind: 0}
    - {actor_id: mage, intent: {<<: *self, spell_id: shield-of-faith, target_id: ann}, expect: {ann: {ac: 14}}}
    - {<<: *letGo, expect: {ann: {ac: 12}}}

- name: Magic Missile never misses, but Shield stops it and adds 5 to AC
  proves: [magic-missile, shield]
  start: {grid_scene: *grid, party: [*mage], encounter: [{<<: *foe, srd: *caster}, *next]}
  steps:
    - {actor_id: foe, orders: {reactions: [{reaction_id: shield, mode: armed}]}}
    - {actor_id: mage, intent: {<<: *both, spell_id: magic-missile, slot_level: 2}, dice: {d4: [1, 4]}, expect: {foe: {hp: 50, ac: 15}, next: {hp: 93}}}
    - {<<: *mageWaits, expect: {foe: {ac: 10}}}
    - {rewind: 1}
    - {actor_id: mage, intent: *bolt, dice: {d20: [8]}, events: [{type: attack_averted}]}

- name: Protection from Evil and Good hampers an Undead's attacks, and keeps off its fear and possession
  proves: [protection-from-evil-and-good]
  start:
    grid_scene: *grid
    party: [*mage, *ann]
    encounter: [{id: foe, zone_id: "1,1", initiative: 10, template: ghost}, {<<: *next, zone_id: "0,0"}]
  steps:
    - &protect {actor_id: mage, intent: {<<: *self, spell_id: protection-from-evil-and-good, target_id: ann, end_turn: true}}
    - *annWaits
    - {actor_id: foe, intent: *hitAnn, dice: {d20: [19, 2]}, events: [{attack_rolled: {hit: false}}]}
    - {rewind: 2}
    - {actor_id: foe, intent: {intent_type: use_feature, feature_id: possession, target_id: ann, end_turn: true}, dice: {d20: [2]}, expect: {ann: {conditions: []}}}
    - {actor_id: next, intent: *hitAnn, dice: {d20: [2]}}

- name: Protection from Evil and Good keeps off a Fey's charm, and gives Advantage against one that is already there
  proves: [protection-from-evil-and-good]
  start:
    grid_scene: *grid
    party: [*mage, *ann]
    encounter: [{<<: *foe, srd: {<<: *caster, creature_type: fey}}]
  steps:
    - *protect
    - *annWaits
    - {actor_id: foe, intent: &beguile {<<: *self, spell_id: charm-person, target_id: ann}, dice: {d20: [2, 2]}, expect: {ann: {conditions: []}}}
    - {rewind: 0}
    - {gm: [{add_effect: {effect_id: charm-person, source_id: foe, target_id: ann}}]}
    - *protect
    - *annWaits
    - {actor_id: foe, intent: *beguile, dice: {d20: [2, 2]}, events: [{save_rolled: {roll: {advantage: [charm-person, protection-from-evil-and-good]}}}]}

- name: Ray of Sickness poisons until the end of the caster's next turn
  proves: [ray-of-sickness]
  start: *field
  steps:
    - {actor_id: mage, intent: {<<: *cast, spell_id: ray-of-sickness, slot_level: 2, end_turn: true}, dice: {d20: [4], d8: [1, 2, 3]}}
    - {<<: *foeWaits, expect: {foe: {hp: 94, conditions: [poisoned]}}}
    - {<<: *mageWaits, expect: {foe: {conditions: []}}}

- name: Sanctuary turns away an attack or a spell but no area, and ends when its bearer attacks
  proves: [sanctuary]
  start: {grid_scene: *grid, party: [*mage], encounter: [{<<: *near, srd: *caster}]}
  steps:
    - &ward {actor_id: mage, intent: {<<: *self, spell_id: sanctuary, end_turn: true}}
    - {actor_id: foe, intent: *hitMage, dice: {d20: [2]}, no_events: [{type: attack_rolled}], view: {budget: {actions: 0}}}
    - {rewind: 1}
    - {actor_id: foe, intent: {<<: *self, spell_id: magic-missile, target_id: mage}, dice: {d20: [2]}, expect: {mage: {hp: 50}, foe: {resources: {slot-1: 3}}}}
    - {rewind: 1}
    - {actor_id: foe, intent: {<<: *self, spell_id: burning-hands, target_id: mage}, dice: {d20: [2], d6: [1, 1, 1]}, expect: {mage: {hp: 47}}}
    - {rewind: 1}
    - {actor_id: foe, intent: {<<: *hitMage, end_turn: true}, dice: {d20: [14, 10], d4: [2]}, expect: {mage: {hp: 48}}}
    - {actor_id: mage, intent: *club, dice: {d20: [2]}, view: {effects: []}}

- name: what Sanctuary turns away goes to another enemy, if there is one
  proves: [sanctuary]
  start: {grid_scene: *grid, party: [*mage, *ann], encounter: [{<<: *near, srd: *caster}]}
  steps:
    - *ward
    - *annWaits
    - {actor_id: foe, intent: *hitMage, dice: {d20: [2, 10], d4: [3]}, expect: {mage: {hp: 50}, ann: {hp: 97}}}
    - {rewind: 2}
    - {actor_id: foe, intent: {<<: *self, spell_id: magic-missile, target_id: mage}, dice: {d20: [2], d4: [1, 1, 1]}, expect: {mage: {hp: 50}, ann: {hp: 94}}}

- name: Searing Smite burns at the start of each turn until a save
  proves: [searing-smite]
  start: *close
  steps:
    - {actor_id: mage, intent: {<<: *club, spell_id: searing-smite, slot_level: 2}, dice: {d20: [10], d4: [1], d6: [2, 3]}, expect: {foe: {hp: 94}}}
    - {<<: *mageWaits, dice: {d20: [13], d6: [1, 1]}, expect: {foe: {hp: 92}}}
    - *foeWaits
    - {<<: *mageWaits, dice: {d20: [14], d6: [4, 4]}, expect: {foe: {hp: 84}}, view: {effects: []}}

- name: a Silent Image blocks an enemy's sight until it is touched, and moves for an action
  proves: [silent-image]
  start: {grid_scene: *grid, party: [*mage], encounter: [{<<: *foe, zone_id: "8,2", srd: *caster}]}
  steps:
    - {actor_id: mage, intent: {<<: *self, spell_id: silent-image, target_zone_id: "5,2", end_turn: true}}
    - {actor_id: foe, intent: &flameBack {<<: *flame, target_id: mage}, refused: invalid_target}
    - {actor_id: foe, intent: {intent_type: move, path: ["7,2", "6,2", "7,2"]}}
    - &seenThrough {actor_id: foe, intent: *flameBack, dice: {d20: [20]}}
    - {rewind: 1}
    - *foeWaits
    - {actor_id: mage, intent: &shift {intent_type: use_feature, feature_id: move-silent-image, target_zone_id: "13,0"}, refused: out_of_range}
    - {actor_id: mage, intent: {<<: *shift, target_zone_id: "4,0"}, view: {budget: {actions: 0}}}
    - *mageWaits
    - *seenThrough

- name: Sleep takes two failures to fell, spares allies and the sleepless, and ends on damage or a shake
  proves: [sleep]
  start:
    grid_scene: *grid
    party: [*mage, {<<: *ann, zone_id: "2,2", initiative: 2}]
    encounter: [*foe, *next, {id: far, zone_id: "4,2", initiative: 4, template: skeleton}]
  steps:
    - actor_id: mage
      intent: {<<: *self, spell_id: sleep, target_zone_id: "3,2", end_turn: true}
      dice: {d20: [13, 13]}
      expect: {foe: {conditions: [incapacitated]}, next: {conditions: [incapacitated]}, far: {conditions: []}, ann: {conditions: []}}
    - {<<: *foeWaits, dice: *fails, expect: {foe: {conditions: [prone, unconscious]}}}
    - {<<: *nextWaits, dice: {d20: [14]}, expect: {next: {conditions: []}}}
    - {gm: *prick, expect: &awake {foe: {conditions: [prone]}}}
    - {rewind: 3}
    - {actor_id: far, intent: {intent_type: escape, target_id: foe}, expect: *awake, view: {effects: []}}
