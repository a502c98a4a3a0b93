# Traits of the species.

# Dragonborn

draconic-ancestry:
  name: Draconic Ancestry
  choice: &ancestry {of: &types [fire, acid, cold, lightning, poison]}
  includes: [breath-weapon, breath-weapon-line]
  passive: {resist_chosen: true}

breath-weapon:
  name: Breath Weapon
  uses_by: {plus_proficiency: true}
  target: {shape: cone, size: 15}
  <<: &breath
    choice: *ancestry
    options: *types
    replaces_attack: true
    magical: true
    dc_ability: con
    do: [{save: {ability: dex, half: true, damage: [{by_level: {1: 1d10, 5: 2d10, 11: 3d10, 17: 4d10}, chosen_type: true}]}}]

breath-weapon-line:
  name: Breath Weapon (Line)
  spends: {breath-weapon: 1}
  target: {shape: line, size: 30, breadth: 5}
  <<: *breath

draconic-flight:
  name: Draconic Flight
  time: bonus-action
  uses: 1
  do: [{apply: {lasts: 10 minutes, ends_if: [incapacitated], fly_at_speed: true, tags: [dismissable]}}]

# Dwarf

dwarven-resilience:
  name: Dwarven Resilience
  passive: {resist: [poison], rolls: [{to: [save], advantage: true, when: {against: [poisoned]}}]}

dwarven-toughness: {name: Dwarven Toughness, hp_per_level: 1}

# A map has no materials, so any ground is taken to be stone.
stonecunning:
  name: Stonecunning
  time: bonus-action
  uses_by: {plus_proficiency: true}
  do: [{apply: {lasts: 10 minutes, senses: {tremorsense: 60}}}]

# Elf

elven-lineage: {name: Elven Lineage, picks: {from: [drow, high-elf, wood-elf]}}

drow:
  name: Drow
  chooses_ability: true
  passive: {senses: {darkvision: 120}}
  spells: [{ids: [dancing-lights]}, {from: 3, ids: [faerie-fire], uses: 1}, {from: 5, ids: [darkness], uses: 1}]

# Its cantrip may be swapped, so the sheet names it.
high-elf:
  name: High Elf
  chooses_ability: true
  spells: [{choose: 1, lists: [wizard], level: 0}, {from: 3, ids: [detect-magic], uses: 1}, {from: 5, ids: [misty-step], uses: 1}]

wood-elf:
  name: Wood Elf
  chooses_ability: true
  passive: {speed: 5}
  spells: [{ids: [druidcraft]}, {from: 3, ids: [longstrider], uses: 1}, {from: 5, ids: [pass-without-trace], uses: 1}]

keen-senses: {name: Keen Senses, trains: {skills: 1, among: [insight, perception, survival]}}

fey-ancestry:
  name: Fey Ancestry
  passive: {rolls: [{to: [save], advantage: true, when: {against: [charmed]}}]}

trance:
  name: Trance
  passive: {repels: {any: [{activity: sleep}, {magical: true, against: [unconscious]}]}}

# Gnome

gnomish-cunning:
  name: Gnomish Cunning
  passive: {rolls: [{to: [save], advantage: true, when: {ability: [int, wis, cha]}}]}

gnomish-lineage: {name: Gnomish Lineage, picks: {from: [forest-gnome, rock-gnome]}}

forest-gnome:
  name: Forest Gnome
  chooses_ability: true
  spells: [{ids: [minor-illusion]}, {ids: [speak-with-animals], uses_by: {plus_proficiency: true}}]

rock-gnome:
  name: Rock Gnome
  chooses_ability: true
  spells: [{ids: [mending, prestidigitation]}]

# Goliath

giant-ancestry:
  name: Giant Ancestry
  picks: {from: [clouds-jaunt, fires-burn, frosts-chill, hills-tumble, stones-endurance, storms-thunder]}

clouds-jaunt:
  name: Cloud's Jaunt
  time: bonus-action
  uses_by: {plus_proficiency: true}
  magical: true
  range: 30
  target: {space: true, seen: true}
  do: [{teleport: true}]

fires-burn:
  name: Fire's Burn
  <<: &after-a-hit
    time: free
    uses_by: {plus_proficiency: true}
    armed: true
    range: 1000
    target: {count: 1}
  triggers: [{on: deals_damage, when: {attack: true}, helps: {not: {hp_at_most: 0}}}]
  do: [{damage: [{dice: 1d10, type: fire}]}]

frosts-chill:
  name: Frost's Chill
  <<: *after-a-hit
  triggers: [{on: deals_damage, when: {attack: true}, helps: {not: {hp_at_most: 0}}}]
  do:
    - damage: [{dice: 1d6, type: cold}]
    - apply: {lasts: start of source's next turn, speed: -10}

hills-tumble:
  name: Hill's Tumble
  <<: *after-a-hit
  triggers:
    - on: deals_damage
      when: {attack: true, largest: large}
      helps: {melee: true, not: {any: [{conditions: [prone]}, {immune_to: [prone]}]}}
  do: [{condition: prone}]

stones-endurance:
  name: Stone's Endurance
  time: reaction
  uses_by: {plus_proficiency: true}
  armed: true
  triggers: [{on: to_be_damaged}]
  do: [{reduce: {dice: 1d12, plus: con}}]

storms-thunder:
  name: Storm's Thunder
  time: reaction
  uses_by: {plus_proficiency: true}
  armed: true
  triggers: [{on: damaged, when: {hurt: true, not: {any: [{is_self: true}, {by: falling}]}}, helps: {enemy: true}}]
  range: 60
  target: {count: 1}
  do: [{damage: [{dice: 1d8, type: thunder}]}]

large-form:
  name: Large Form
  time: bonus-action
  uses: 1
  do:
    - apply:
        lasts: 10 minutes
        form: {size: large}
        speed: 10
        rolls: [{to: [check], advantage: true, when: {ability: [str]}}]
        tags: [dismissable]

powerful-build:
  name: Powerful Build
  passive: {rolls: [{to: [check], advantage: true, when: {against: [grappled]}}]}

# Halfling

brave:
  name: Brave
  passive: {rolls: [{to: [save], advantage: true, when: {against: [frightened]}}]}

halfling-nimbleness: {name: Halfling Nimbleness, passive: {grants: [nimble]}}
luck: {name: Luck, passive: {rolls: [{to: [attack, save, check], lucky: true}]}}
naturally-stealthy: {name: Naturally Stealthy, passive: {grants: [lurks]}}

# Human

resourceful: {name: Resourceful, includes: [heroic-inspiration]}
skillful: {name: Skillful, trains: {skills: 1}}
versatile: {name: Versatile, picks: {from: [origin-feat]}}

heroic-inspiration:
  name: Heroic Inspiration
  time: free
  uses: 1
  triggers: [{on: test_fails, when: {is_self: true}, helps: {test: [save], severe: true, failed_by_at_most: 19}}]
  armed: true
  do: [{reroll: {one: true}}]

# Orc

adrenaline-rush:
  name: Adrenaline Rush
  bonus_actions: [dash]
  uses_by: {plus_proficiency: true}
  recovery: short-rest
  do: [{temp_hp: {plus_proficiency: true}}]

relentless-endurance:
  name: Relentless Endurance
  time: free
  uses: 1
  armed: true
  triggers: [{on: drops}]
  do: [{set_hp: 1}]

# Tiefling

fiendish-legacy: {name: Fiendish Legacy, picks: {from: [abyssal-legacy, chthonic-legacy, infernal-legacy]}}

abyssal-legacy:
  name: Abyssal Legacy
  chooses_ability: true
  includes: [otherworldly-presence]
  passive: {resist: [poison]}
  spells: [{ids: [poison-spray]}, {from: 3, ids: [ray-of-sickness], uses: 1}, {from: 5, ids: [hold-person], uses: 1}]

chthonic-legacy:
  name: Chthonic Legacy
  chooses_ability: true
  includes: [otherworldly-presence]
  passive: {resist: [necrotic]}
  spells: [{ids: [chill-touch]}, {from: 3, ids: [false-life], uses: 1}, {from: 5, ids: [ray-of-enfeeblement], uses: 1}]

infernal-legacy:
  name: Infernal Legacy
  chooses_ability: true
  includes: [otherworldly-presence]
  passive: {resist: [fire]}
  spells: [{ids: [fire-bolt]}, {from: 3, ids: [hellish-rebuke], uses: 1}, {from: 5, ids: [darkness], uses: 1}]

otherworldly-presence: {name: Otherworldly Presence, spells: [{ids: [thaumaturgy]}]}
