balor:
  name: Balor
  size: huge
  type: fiend
  tags: [demon]
  ac: 19
  hp: 287
  hit_dice: 23d12+138
  initiative: 14
  speed: 40
  fly: 80
  abilities: [26, 15, 22, 20, 16, 22]
  saves: {con: 12, wis: 9}
  skills: {perception: 9}
  resistances: [cold, lightning]
  immunities: [fire, poison]
  condition_immunities: [charmed, frightened, poisoned]
  senses: {truesight: 120}
  cr: "19"
  proficiency: 6
  xp: 22000
  legendary_resistance: 3
  features: [magic-resistance]
  narrative: [its return in the Abyss]
  multiattack: [[flame-whip], [lightning-blade]]
  attacks:
    - id: flame-whip
      bonus: 14
      reach: 30
      damage: [{dice: 3d6+8, type: force}, {dice: 5d6, type: fire}]
      hit: [{when: {largest: huge}, do: [{pull: 25}, {condition: prone}]}]
    - id: lightning-blade
      bonus: 14
      reach: 10
      damage: [{dice: 3d8+8, type: force}, {dice: 4d10, type: lightning}]
      hit: [{apply: {forbids: [reactions], lasts: start of source's next turn}}]
  traits:
    death-throes:
      name: Death Throes
      passive:
        on:
          dies: [{within: 30, save: {ability: dex, dc: 20, half: true, damage: [{dice: 9d6, type: fire}, {dice: 9d6, type: force}]}}]
    fire-aura:
      name: Fire Aura
      passive: {on: {turn_end: [{within: 5, damage: [{dice: 3d8, type: fire}]}]}}
  actions:
    teleport:
      name: Teleport
      time: bonus-action
      move: {feet: 60, teleport: true}
    teleport-demon:
      name: Teleport (another demon)
      time: bonus-action
      ai: never
      range: 60
      target: {space: true, seen: true, sends: {tag: demon, within: 10, not: {enemy: true}}}
      do: [{teleport: true}]

barbed-devil:
  name: Barbed Devil
  size: medium
  type: fiend
  tags: [devil]
  ac: 15
  hp: 110
  hit_dice: 13d8+52
  initiative: 3
  speed: 30
  climb: 30
  abilities: [16, 17, 18, 12, 14, 14]
  saves: {str: 6, con: 7, wis: 5, cha: 5}
  skills: {deception: 5, insight: 5, perception: 8}
  resistances: [cold]
  immunities: [fire, poison]
  condition_immunities: [poisoned]
  senses: {darkvision: 120}
  cr: "5"
  proficiency: 3
  xp: 1800
  features: [devils-sight, magic-resistance]
  narrative: [Diabolical Restoration, setting objects alight]
  multiattack: [[claws], [tail]]
  or_multiattack: [{slots: [[hurl-flame], [hurl-flame]]}]
  attacks:
    - {id: claws, bonus: 6, reach: 5, damage: [{dice: 2d6+3, type: piercing}], hit: [{when: {largest: large}, grapple: {dc: 13}}]}
    - {id: tail, bonus: 6, reach: 10, damage: [{dice: 2d10+3, type: slashing}]}
    - {id: hurl-flame, bonus: 5, range: [150, 150], damage: [{dice: 5d6, type: fire}]}
  traits:
    barbed-hide:
      name: Barbed Hide
      passive:
        on:
          turn_start:
            - {to: held, damage: &barbs [{dice: 1d10, type: piercing}]}
            # One that is also held has had its share.
            - {to: holders, when: {self: {conditions: [grappled]}, not: {from_self: [grappled]}}, damage: *barbs}

bearded-devil:
  name: Bearded Devil
  size: medium
  type: fiend
  tags: [devil]
  ac: 13
  hp: 58
  hit_dice: 9d8+18
  initiative: 2
  speed: 30
  abilities: [16, 15, 15, 9, 11, 14]
  saves: {str: 5, con: 4, cha: 4}
  resistances: [cold]
  immunities: [fire, poison]
  condition_immunities: [frightened, poisoned]
  senses: {darkvision: 120}
  cr: "3"
  proficiency: 2
  xp: 700
  features: [devils-sight, magic-resistance]
  multiattack: [[beard], [infernal-glaive]]
  attacks:
    - id: beard
      bonus: 5
      reach: 5
      damage: [{dice: 1d8+3, type: piercing}]
      hit: [{apply: {conditions: [poisoned], forbids: [healing], lasts: start of source's next turn}}]
    - id: infernal-glaive
      bonus: 5
      reach: 10
      damage: [{dice: 1d10+3, type: slashing}]
      hit:
        - when: {not: {has: [bearded-devil-wound, horned-devil-wound]}}
          save:
            ability: con
            dc: 12
            fail:
              - apply:
                  id: bearded-devil-wound
                  dc: 12
                  lasts: 1 minute
                  rescue: {skills: [medicine], self: true}
                  on:
                    turn_start: [{lose: {dice: 1d10}}]
                    healed: [{when: {spell: true}, end: true}]

bone-devil:
  name: Bone Devil
  size: large
  type: fiend
  tags: [devil]
  ac: 16
  hp: 161
  hit_dice: 17d10+68
  initiative: 7
  speed: 40
  fly: 40
  abilities: [18, 16, 18, 13, 14, 16]
  saves: {str: 8, int: 5, wis: 6, cha: 7}
  skills: {deception: 7, insight: 6}
  resistances: [cold]
  immunities: [fire, poison]
  condition_immunities: [poisoned]
  senses: {darkvision: 120}
  cr: "9"
  proficiency: 4
  xp: 5000
  features: [devils-sight, magic-resistance]
  narrative: [Diabolical Restoration]
  multiattack: [[claw], [claw], [infernal-sting]]
  attacks:
    - {id: claw, bonus: 8, reach: 10, damage: [{dice: 2d8+4, type: slashing}]}
    - id: infernal-sting
      bonus: 8
      reach: 10
      damage: [{dice: 2d10+4, type: piercing}, {dice: 4d8, type: poison}]
      hit: [{apply: {conditions: [poisoned], forbids: [healing], lasts: start of source's next turn}}]

chain-devil:
  name: Chain Devil
  size: medium
  type: fiend
  tags: [devil]
  ac: 15
  hp: 85
  hit_dice: 10d8+40
  initiative: 5
  speed: 30
  abilities: [18, 15, 18, 11, 12, 14]
  saves: {con: 7, wis: 4}
  resistances: [bludgeoning, cold, piercing, slashing]
  immunities: [fire, poison]
  condition_immunities: [poisoned]
  senses: {darkvision: 120}
  cr: "8"
  proficiency: 3
  xp: 3900
  features: [devils-sight, magic-resistance]
  narrative: [Diabolical Restoration]
  multiattack: [[chain], [chain], [conjure-infernal-chain]]
  attacks:
    - id: chain
      bonus: 7
      reach: 10
      damage: [{dice: 2d6+4, type: slashing}]
      hit: [{when: {largest: large}, grapple: {dc: 14, capacity: 2, conditions: [restrained]}}]
  actions:
    conjure-infernal-chain:
      name: Conjure Infernal Chain
      range: 60
      target: {count: 1, seen: true}
      do:
        - save:
            ability: dex
            dc: 15
            damage: [{dice: 2d4+4, type: fire}]
            fail:
              - apply: {conditions: [restrained], lasts: end of source's next turn}
              - {when: {largest: large}, pull: 30}
    unnerving-gaze:
      name: Unnerving Gaze
      time: reaction
      triggers: [{on: other_turn_start, when: {sees_self: true, not: {has_own: [immune]}}, helps: {enemy: true}}]
      range: 30
      target: {count: 1, seen: true}
      do: [{save: {ability: wis, dc: 15, fail: [{apply: {conditions: [frightened], lasts: end of this turn}}], pass: [{immunize: true}]}}]

dretch:
  name: Dretch
  size: small
  type: fiend
  tags: [demon]
  ac: 11
  hp: 18
  hit_dice: 4d6+4
  initiative: 0
  speed: 20
  abilities: [12, 11, 12, 5, 8, 3]
  resistances: [cold, fire, lightning]
  immunities: [poison]
  condition_immunities: [poisoned]
  senses: {darkvision: 60}
  cr: "1/4"
  proficiency: 2
  xp: 50
  attacks:
    - {id: rend, bonus: 3, reach: 5, damage: [{dice: 1d6+1, type: slashing}]}
  actions:
    fetid-cloud:
      name: Fetid Cloud
      uses: 1
      target: {shape: emanation, size: 10}
      do:
        - save:
            ability: con
            dc: 11
            fail: [{apply: {conditions: [poisoned], forbids: [action-and-bonus-action, reactions], lasts: end of target's next turn}}]

erinyes:
  name: Erinyes
  size: medium
  type: fiend
  tags: [devil]
  ac: 18
  hp: 178
  hit_dice: 21d8+84
  initiative: 7
  speed: 30
  fly: 60
  abilities: [18, 16, 18, 14, 14, 18]
  saves: {dex: 7, con: 8, cha: 8}
  skills: {perception: 6, persuasion: 8}
  resistances: [cold]
  immunities: [fire, poison]
  condition_immunities: [poisoned]
  senses: {truesight: 120}
  cr: "12"
  proficiency: 4
  xp: 8400
  features: [magic-resistance]
  narrative: [Diabolical Restoration]
  multiattack: [[withering-sword], [withering-sword], [withering-sword], [entangling-rope]]
  attacks:
    - {id: withering-sword, bonus: 8, reach: 5, damage: [{dice: 2d8+4, type: slashing}, {dice: 2d10, type: necrotic}]}
  traits:
    # Its uses are the rope's Hit Points.
    magic-rope: {name: Magic Rope, uses: 90, recovery: short-rest}
  actions:
    parry:
      name: Parry
      time: reaction
      triggers: [{on: is_hit, when: {melee: true}, helps: {margin_below: 4}}]
      do: [{apply: {ac: 4, ends_if: [attack-over]}}]
    entangling-rope:
      name: Entangling Rope
      magical: true
      requires: {left: {magic-rope: 1}}
      range: 120
      target: {count: 1, seen: true}
      do:
        - {to: source, release: [erinyes-entangling-rope]}
        - save:
            ability: str
            dc: 16
            damage: [{dice: 4d6, type: force}]
            fail:
              - apply:
                  conditions: [restrained]
                  ends_if: [source-gone]
                  bond: {ac: 20, hp: 90, pool: magic-rope, immunities: [poison, psychic]}
    release-rope:
      name: Release the rope
      time: bonus-action
      ai: never
      requires: {keeps: [erinyes-entangling-rope]}
      do: [{release: [erinyes-entangling-rope]}]

glabrezu:
  name: Glabrezu
  size: large
  type: fiend
  tags: [demon]
  ac: 17
  hp: 189
  hit_dice: 18d10+90
  initiative: 6
  speed: 40
  abilities: [20, 15, 21, 19, 17, 16]
  saves: {str: 9, con: 9, wis: 7, cha: 7}
  skills: {deception: 7, perception: 7}
  resistances: [cold, fire, lightning]
  immunities: [poison]
  condition_immunities: [poisoned]
  senses: {truesight: 120}
  cr: "9"
  proficiency: 4
  xp: 5000
  features: [magic-resistance]
  narrative: [Demonic Restoration]
  spellcasting:
    ability: int
    dc: 16
    omits: [m]
    spells:
      - {spell: darkness}
      - {spell: detect-magic}
      - {spell: dispel-magic}
      - {spell: confusion, uses: 1}
      - {spell: fly, uses: 1}
      - {spell: power-word-stun, uses: 1}
  multiattack: [[pincer], [pincer], [pummel, spellcasting]]
  attacks:
    - id: pincer
      bonus: 9
      reach: 10
      damage: [{dice: 2d10+5, type: slashing}]
      hit: [{when: {largest: medium}, grapple: {dc: 15, capacity: 2}}]
  actions:
    pummel:
      name: Pummel
      range: 10
      target: {count: 1, only: {from_self: [grappled]}}
      do: [{save: {ability: dex, dc: 17, half: true, damage: [{dice: 3d6+5, type: bludgeoning}]}}]

gnoll-warrior:
  name: Gnoll Warrior
  size: medium
  type: fiend
  ac: 15
  hp: 27
  hit_dice: 6d8
  initiative: 1
  speed: 30
  abilities: [14, 12, 11, 6, 10, 7]
  senses: {darkvision: 60}
  cr: "1/2"
  proficiency: 2
  xp: 100
  attacks:
    - {id: rend, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: piercing}]}
    - {id: bone-bow, bonus: 3, range: [150, 600], damage: [{dice: 1d10+1, type: piercing}]}
  actions:
    rampage:
      name: Rampage
      time: bonus-action
      uses: 1
      triggers: [{on: deals_damage, when: {was_bloodied: true}}]
      move: {half: true}
      strike: [rend]

hell-hound:
  name: Hell Hound
  size: medium
  type: fiend
  ac: 15
  hp: 58
  hit_dice: 9d8+18
  initiative: 1
  speed: 50
  abilities: [17, 12, 14, 6, 13, 6]
  skills: {perception: 5}
  immunities: [fire]
  senses: {darkvision: 60}
  cr: "3"
  proficiency: 2
  xp: 700
  features: [pack-tactics]
  multiattack: [[bite], [bite]]
  attacks:
    - {id: bite, bonus: 5, reach: 5, damage: [{dice: 1d8+3, type: piercing}, {dice: 1d6, type: fire}]}
  actions:
    fire-breath:
      name: Fire Breath
      recharge: 5
      target: {shape: cone, size: 15}
      do: [{save: {ability: dex, dc: 12, half: true, damage: [{dice: 5d6, type: fire}]}}]

hezrou:
  name: Hezrou
  size: large
  type: fiend
  tags: [demon]
  ac: 18
  hp: 157
  hit_dice: 15d10+75
  initiative: 6
  speed: 30
  abilities: [19, 17, 20, 5, 12, 13]
  saves: {str: 7, con: 8, wis: 4}
  resistances: [cold, fire, lightning]
  immunities: [poison]
  condition_immunities: [poisoned]
  senses: {darkvision: 120}
  cr: "8"
  proficiency: 3
  xp: 3900
  features: [magic-resistance]
  narrative: [Demonic Restoration]
  multiattack: [[rend], [rend], [rend]]
  attacks:
    - {id: rend, bonus: 7, reach: 5, damage: [{dice: 1d4+4, type: slashing}, {dice: 2d8, type: poison}]}
  traits:
    stench:
      name: Stench
      passive:
        on:
          other_turn_start:
            - when: {within: 10}
              save: {ability: con, dc: 16, fail: [{apply: {conditions: [poisoned], lasts: start of target's next turn}}]}
  actions:
    leap:
      name: Leap
      time: bonus-action
      move: {feet: 30, costs: 10, jump: true}

horned-devil:
  name: Horned Devil
  size: large
  type: fiend
  tags: [devil]
  ac: 18
  hp: 199
  hit_dice: 19d10+95
  initiative: 7
  speed: 30
  fly: 60
  abilities: [22, 17, 21, 12, 16, 18]
  saves: {str: 10, dex: 7, wis: 7, cha: 8}
  resistances: [cold]
  immunities: [fire, poison]
  condition_immunities: [poisoned]
  senses: {darkvision: 150}
  cr: "11"
  proficiency: 4
  xp: 7200
  features: [devils-sight, magic-resistance]
  narrative: [Diabolical Restoration, setting objects alight]
  multiattack: [[searing-fork, hurl-flame], [searing-fork, hurl-flame], [searing-fork, hurl-flame, infernal-tail]]
  attacks:
    - {id: searing-fork, bonus: 10, reach: 10, damage: [{dice: 2d8+6, type: piercing}, {dice: 2d8, type: fire}]}
    - {id: hurl-flame, bonus: 8, range: [150, 150], damage: [{dice: 5d8+4, type: fire}]}
  actions:
    infernal-tail:
      name: Infernal Tail
      range: 10
      target: {count: 1, seen: true}
      do:
        - save:
            ability: dex
            dc: 17
            damage: [{dice: 1d8+6, type: necrotic}]
            fail:
              - when: {not: {has: [bearded-devil-wound, horned-devil-wound]}}
                apply:
                  id: horned-devil-wound
                  dc: 17
                  lasts: 1 minute
                  rescue: {skills: [medicine], self: true}
                  on:
                    turn_start: [{lose: {dice: 3d6}}]
                    healed: [{when: {spell: true}, end: true}]

ice-devil:
  name: Ice Devil
  size: large
  type: fiend
  tags: [devil]
  ac: 18
  hp: 228
  hit_dice: 24d10+96
  initiative: 7
  speed: 40
  abilities: [21, 14, 18, 18, 15, 18]
  saves: {dex: 7, con: 9, wis: 7, cha: 9}
  skills: {insight: 7, perception: 7, persuasion: 9}
  immunities: [cold, fire, poison]
  condition_immunities: [poisoned]
  senses: {blindsight: 120}
  cr: "14"
  proficiency: 5
  xp: 11500
  features: [magic-resistance]
  narrative: [Diabolical Restoration]
  multiattack: [[ice-spear], [ice-spear], [ice-spear, tail]]
  attacks:
    - id: ice-spear
      bonus: 10
      reach: 5
      range: [30, 120]
      damage: [{dice: 2d8+5, type: piercing}, {dice: 3d6, type: cold}]
      hit: [{apply: {forbids: [bonus-actions, reactions, move-and-action], speed: -10, lasts: end of target's next turn}}]
    - {id: tail, bonus: 10, reach: 10, damage: [{dice: 3d6+5, type: bludgeoning}, {dice: 4d8, type: cold}]}
  actions:
    ice-wall:
      name: Ice Wall
      recharge: 6
      casts: [{spell: wall-of-ice, level: 8, dc: 17}]
      omits: [v, s, m]

imp:
  name: Imp
  size: tiny
  type: fiend
  tags: [devil]
  ac: 13
  hp: 21
  hit_dice: 6d4+6
  initiative: 3
  speed: 20
  fly: 40
  abilities: [6, 17, 13, 11, 12, 14]
  skills: {deception: 4, insight: 3, stealth: 5}
  resistances: [cold]
  immunities: [fire, poison]
  condition_immunities: [poisoned]
  senses: {darkvision: 120}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [devils-sight, magic-resistance]
  attacks:
    - {id: sting, bonus: 5, reach: 5, damage: [{dice: 1d6+3, type: piercing}, {dice: 2d6, type: poison}]}
  actions:
    invisibility:
      name: Invisibility
      casts: [{spell: invisibility, self: true}]
      omits: [v, s, m]
    shape-shift:
      name: Shape-Shift
      ai: never
      options: [rat, raven, spider, true-form]
      do:
        - remove: [imp-rat, imp-raven, imp-spider]
        - {when: {chosen: rat}, apply: {id: imp-rat, form: {speed: 20, fly: 0}}}
        - {when: {chosen: raven}, apply: {id: imp-raven, form: {speed: 20, fly: 60}}}
        - {when: {chosen: spider}, apply: {id: imp-spider, form: {speed: 20, fly: 0}}}

incubus:
  name: Incubus
  size: medium
  type: fiend
  ac: 15
  hp: 66
  hit_dice: 12d8+12
  initiative: 3
  speed: 30
  fly: 60
  abilities: [8, 17, 13, 15, 12, 20]
  skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
  resistances: [cold, fire, poison, psychic]
  senses: {darkvision: 60}
  cr: "4"
  proficiency: 2
  xp: 1100
  narrative: [Succubus Form]
  spellcasting:
    ability: cha
    dc: 15
    omits: [m]
    spells:
      - {spell: disguise-self}
      - {spell: etherealness}
      - {spell: dream, uses: 1}
      - {spell: hypnotic-pattern, uses: 1}
  multiattack: [[restless-touch], [restless-touch]]
  attacks:
    - id: restless-touch
      bonus: 7
      reach: 5
      damage: [{dice: 3d6+5, type: psychic}]
      hit: [{apply: {id: incubus-curse, tags: [curse], lasts: 24 hours, ends_if: [source-gone]}}]
      unenforced: [the cursed gain nothing from a Short Rest]
  actions:
    nightmare:
      name: Nightmare
      time: bonus-action
      recharge: 6
      range: 60
      target: {count: 1, seen: true}
      do:
        - save:
            ability: wis
            dc: 15
            fail:
              - when: {hp_at_most: 20}
                apply: {conditions: [unconscious], lasts: 1 hour, ends_if: [damaged], rescue: {}}
                else: [{damage: [{dice: 4d8, type: psychic}]}]

lamia:
  name: Lamia
  size: large
  type: fiend
  ac: 13
  hp: 97
  hit_dice: 13d10+26
  initiative: 1
  speed: 40
  abilities: [16, 13, 15, 14, 15, 16]
  skills: {deception: 7, insight: 4, stealth: 5}
  senses: {darkvision: 60}
  cr: "4"
  proficiency: 2
  xp: 1100
  spellcasting:
    ability: cha
    dc: 13
    omits: [m]
    spells:
      - {spell: disguise-self}
      - {spell: minor-illusion}
      - {spell: geas, uses: 1}
      - {spell: major-image, uses: 1}
      - {spell: scrying, uses: 1}
  multiattack: [[claw], [claw, corrupting-touch]]
  attacks:
    - {id: claw, bonus: 5, reach: 5, damage: [{dice: 1d8+3, type: slashing}, {dice: 2d6, type: psychic}]}
  actions:
    leap:
      name: Leap
      time: bonus-action
      move: {feet: 30, costs: 10, jump: true}
    corrupting-touch:
      name: Corrupting Touch
      range: 5
      target: {count: 1, seen: true}
      do:
        - save:
            ability: wis
            dc: 13
            damage: [{dice: 3d8, type: psychic}]
            fail: [{apply: {conditions: [charmed, poisoned], lasts: 1 hour}}]

lemure:
  name: Lemure
  size: medium
  type: fiend
  tags: [devil]
  ac: 9
  hp: 9
  hit_dice: 2d8
  initiative: -3
  speed: 20
  abilities: [10, 5, 11, 1, 11, 3]
  resistances: [cold]
  immunities: [fire, poison]
  condition_immunities: [charmed, frightened, poisoned]
  senses: {darkvision: 120}
  cr: "0"
  proficiency: 2
  xp: 10
  features: [devils-sight]
  narrative: [Hellish Restoration]
  attacks:
    - {id: vile-slime, bonus: 2, reach: 5, damage: [{dice: 1d4, type: poison}]}

marilith:
  name: Marilith
  size: large
  type: fiend
  tags: [demon]
  ac: 16
  hp: 220
  hit_dice: 21d10+105
  initiative: 10
  speed: 40
  climb: 40
  abilities: [18, 20, 20, 18, 16, 20]
  saves: {str: 9, con: 10, wis: 8, cha: 10}
  skills: {perception: 8}
  resistances: [cold, fire, lightning]
  immunities: [poison]
  condition_immunities: [poisoned]
  senses: {truesight: 120}
  cr: "16"
  proficiency: 5
  xp: 15000
  features: [magic-resistance]
  narrative: [Demonic Restoration]
  multiattack: [[pact-blade], [pact-blade], [pact-blade], [pact-blade], [pact-blade], [pact-blade], [constrict]]
  attacks:
    - {id: pact-blade, bonus: 10, reach: 5, damage: [{dice: 1d10+5, type: slashing}, {dice: 2d6, type: necrotic}]}
  traits:
    reactive: {name: Reactive, passive: {grants: [reactive]}}
  actions:
    parry:
      name: Parry
      time: reaction
      triggers: [{on: is_hit, when: {melee: true}, helps: {margin_below: 5}}]
      do: [{apply: {ac: 5, ends_if: [attack-over]}}]
    constrict:
      name: Constrict
      range: 5
      target: {count: 1, seen: true, only: {largest: medium}}
      do:
        - save:
            ability: str
            dc: 17
            damage: [{dice: 2d10+4, type: bludgeoning}]
            fail: [{grapple: {dc: 14, conditions: [restrained]}}]
    teleport:
      name: Teleport
      time: bonus-action
      recharge: 5
      move: {feet: 120, teleport: true}

nalfeshnee:
  name: Nalfeshnee
  size: large
  type: fiend
  tags: [demon]
  ac: 18
  hp: 184
  hit_dice: 16d10+96
  initiative: 5
  speed: 20
  fly: 30
  abilities: [21, 10, 22, 19, 12, 15]
  saves: {con: 11, int: 9, wis: 6, cha: 7}
  resistances: [cold, fire, lightning]
  immunities: [poison]
  condition_immunities: [frightened, poisoned]
  senses: {truesight: 120}
  cr: "13"
  proficiency: 5
  xp: 10000
  features: [magic-resistance]
  narrative: [Demonic Restoration]
  multiattack: [[rend], [rend], [rend]]
  attacks:
    - {id: rend, bonus: 10, reach: 10, damage: [{dice: 2d10+5, type: slashing}, {dice: 2d10, type: force}]}
  actions:
    teleport:
      name: Teleport
      move: {feet: 120, teleport: true}
    horror-nimbus:
      name: Horror Nimbus
      time: bonus-action
      recharge: 5
      target: {shape: emanation, size: 15}
      do:
        - save:
            ability: wis
            dc: 15
            damage: [{dice: 8d6, type: psychic}]
            fail:
              - apply:
                  conditions: [frightened]
                  lasts: 1 minute
                  ends_if: [damaged]
                  on: {turn_end: [{when: {not: {sees_self: true}}, end: true}]}
            pass: [{immunize: true}]
    pursuit:
      name: Pursuit
      time: reaction
      triggers: [{on: other_move_end, when: {seen: true, within: 120}, helps: {enemy: true, not: {within: 10}}}]
      move: {feet: 120, teleport: true, toward: true, near: 10}

night-hag:
  name: Night Hag
  size: medium
  type: fiend
  ac: 17
  hp: 112
  hit_dice: 15d8+45
  initiative: 5
  speed: 30
  abilities: [18, 15, 16, 16, 14, 16]
  skills: {deception: 6, insight: 5, perception: 5, stealth: 5}
  resistances: [cold, fire]
  condition_immunities: [charmed]
  senses: {darkvision: 120}
  cr: "5"
  proficiency: 3
  xp: 1800
  features: [magic-resistance]
  narrative: [Coven Magic, Soul Bag, Nightmare Haunting]
  spellcasting:
    ability: int
    dc: 14
    omits: [m]
    spells:
      - {spell: detect-magic}
      - {spell: etherealness}
      - {spell: magic-missile, level: 4}
      - {spell: phantasmal-killer, uses: 2}
      - {spell: plane-shift, self: true, uses: 2}
  multiattack: [[claw], [claw]]
  attacks:
    - {id: claw, bonus: 7, reach: 5, damage: [{dice: 2d8+4, type: slashing}]}
  actions:
    shape-shift:
      name: Shape-Shift
      time: bonus-action
      ai: never
      options: [medium, small, true-form]
      do:
        - remove: [night-hag-medium, night-hag-small]
        - {when: {chosen: medium}, apply: {id: night-hag-medium, form: {size: medium}}}
        - {when: {chosen: small}, apply: {id: night-hag-small, form: {size: small}}}

nightmare:
  name: Nightmare
  size: large
  type: fiend
  ac: 13
  hp: 68
  hit_dice: 8d10+24
  initiative: 2
  speed: 60
  fly: 90
  hover: true
  abilities: [18, 15, 16, 10, 13, 15]
  immunities: [fire]
  cr: "3"
  proficiency: 2
  xp: 700
  unenforced: [Fire Resistance for its rider]
  attacks:
    - {id: hooves, bonus: 6, reach: 5, damage: [{dice: 2d8+4, type: bludgeoning}, {dice: 3d6, type: fire}]}
  traits:
    illumination: {name: Illumination, passive: {aura: {size: 10, light: true}}}
  actions:
    ethereal-stride:
      name: Ethereal Stride
      ai: never
      range: 5
      target: {count: 3, or_self: true, only: {not: {enemy: true}}}
      do:
        - when: {self: {has: [ethereal]}}
          do: [{to: source, remove: [ethereal]}, {remove: [ethereal]}]
          else: [{to: source, effect: ethereal}, {when: {not: {is_self: true}}, effect: ethereal}]

oni:
  name: Oni
  size: large
  type: fiend
  ac: 17
  hp: 119
  hit_dice: 14d10+42
  initiative: 0
  speed: 30
  fly: 30
  hover: true
  abilities: [19, 11, 16, 14, 12, 15]
  saves: {dex: 3, con: 6, wis: 4, cha: 5}
  skills: {arcana: 5, deception: 8, perception: 4}
  resistances: [cold]
  senses: {darkvision: 60}
  cr: "7"
  proficiency: 3
  xp: 2900
  spellcasting:
    ability: cha
    dc: 13
    omits: [m]
    spells:
      - {spell: charm-person, level: 2, uses: 1}
      - {spell: darkness, uses: 1}
      - {spell: gaseous-form, uses: 1}
      - {spell: sleep, uses: 1}
  multiattack: [[claw, nightmare-ray], [claw, nightmare-ray, spellcasting]]
  attacks:
    - {id: claw, bonus: 7, reach: 10, damage: [{dice: 1d12+4, type: slashing}, {dice: 2d8, type: necrotic}]}
    - id: nightmare-ray
      bonus: 5
      range: [60, 60]
      damage: [{dice: 2d6+2, type: psychic}]
      hit: [{apply: {conditions: [frightened], lasts: start of source's next turn}}]
  traits:
    regeneration: {name: Regeneration, passive: {regenerates: 10}}
  actions:
    invisibility:
      name: Invisibility
      time: bonus-action
      casts: [{spell: invisibility, self: true}]
      omits: [v, s, m]
    shape-shift:
      name: Shape-Shift
      ai: never
      options: [medium, small, giant, true-form]
      do:
        - remove: [oni-medium, oni-small, oni-giant]
        - {when: {chosen: medium}, apply: {id: oni-medium, form: {size: medium}}}
        - {when: {chosen: small}, apply: {id: oni-small, form: {size: small}}}
        - {when: {chosen: giant}, apply: {id: oni-giant, form: {size: large}}}

pit-fiend:
  name: Pit Fiend
  size: large
  type: fiend
  tags: [devil]
  ac: 21
  hp: 337
  hit_dice: 27d10+189
  initiative: 14
  speed: 30
  fly: 60
  abilities: [26, 14, 24, 22, 18, 24]
  saves: {dex: 8, wis: 10}
  skills: {perception: 10, persuasion: 19}
  resistances: [cold]
  immunities: [fire, poison]
  condition_immunities: [poisoned]
  senses: {truesight: 120}
  cr: "20"
  proficiency: 6
  xp: 25000
  legendary_resistance: 4
  features: [magic-resistance]
  narrative: [Diabolical Restoration]
  multiattack: [[bite], [devilish-claw], [devilish-claw], [fiery-mace]]
  or_multiattack: [{slots: [[hellfire-spellcasting], [hellfire-second-spell]]}]
  attacks:
    - id: bite
      bonus: 14
      reach: 10
      damage: [{dice: 3d6+8, type: piercing}]
      hit:
        - save:
            ability: con
            dc: 21
            fail:
              - apply:
                  conditions: [poisoned]
                  forbids: [healing]
                  lasts: 1 minute
                  save_ends: con
                  on: {turn_start: [{damage: [{dice: 6d6, type: poison}]}]}
    - {id: devilish-claw, bonus: 14, reach: 10, damage: [{dice: 4d8+8, type: necrotic}]}
    - {id: fiery-mace, bonus: 14, reach: 10, damage: [{dice: 4d6+8, type: force}, {dice: 6d6, type: fire}]}
  traits:
    fear-aura:
      name: Fear Aura
      passive:
        on:
          other_turn_start:
            - when: {enemy: true, within: 20, not: {self: {conditions: [incapacitated]}}}
              save:
                ability: wis
                dc: 21
                fail: [{apply: {conditions: [frightened], lasts: start of target's next turn}}]
                pass: [{immunize: true}]
  actions:
    # One action in two parts, so that each spell has its own aim.
    hellfire-spellcasting:
      name: Hellfire Spellcasting
      recharge: 4
      casts: [{spell: fireball, level: 5, dc: 21}]
      omits: [m]
      do: [{apply: {id: pit-fiend-hellfire, lasts: end of this turn}}]
    hellfire-second-spell:
      name: Hellfire Spellcasting (second spell)
      requires: {has: [pit-fiend-hellfire]}
      casts: [{spell: fireball, level: 5, dc: 21}, {spell: hold-monster, level: 7, dc: 21}, {spell: wall-of-fire, dc: 21}]
      omits: [m]
      do: [{remove: [pit-fiend-hellfire]}]

quasit:
  name: Quasit
  size: tiny
  type: fiend
  tags: [demon]
  ac: 13
  hp: 25
  hit_dice: 10d4
  initiative: 3
  speed: 40
  abilities: [5, 17, 10, 7, 10, 10]
  skills: {stealth: 5}
  resistances: [cold, fire, lightning]
  immunities: [poison]
  condition_immunities: [poisoned]
  senses: {darkvision: 120}
  cr: "1"
  proficiency: 2
  xp: 200
  features: [magic-resistance]
  attacks:
    - id: rend
      bonus: 5
      reach: 5
      damage: [{dice: 1d4+3, type: slashing}]
      hit: [{apply: {conditions: [poisoned], lasts: start of source's next turn}}]
  actions:
    invisibility:
      name: Invisibility
      casts: [{spell: invisibility, self: true}]
      omits: [v, s, m]
    scare:
      name: Scare
      uses: 1
      range: 20
      target: {count: 1}
      do: [{save: {ability: wis, dc: 10, fail: [{apply: {conditions: [frightened], lasts: 1 minute, save_ends: wis}}]}}]
    shape-shift:
      name: Shape-Shift
      ai: never
      options: [bat, centipede, toad, true-form]
      do:
        - remove: [quasit-bat, quasit-centipede, quasit-toad]
        - {when: {chosen: bat}, apply: {id: quasit-bat, form: {speed: 10, fly: 40}}}
        - {when: {chosen: centipede}, apply: {id: quasit-centipede, form: {speed: 40}}}
        - {when: {chosen: toad}, apply: {id: quasit-toad, form: {speed: 40, swim: 40}}}

rakshasa:
  name: Rakshasa
  size: medium
  type: fiend
  ac: 17
  hp: 221
  hit_dice: 26d8+104
  initiative: 8
  speed: 40
  abilities: [14, 17, 18, 13, 16, 20]
  skills: {deception: 10, insight: 8, perception: 8}
  condition_immunities: [charmed, frightened]
  senses: {truesight: 60}
  cr: "13"
  proficiency: 5
  xp: 10000
  narrative: [Fiendish Restoration, its ward against divination]
  spellcasting:
    ability: cha
    dc: 18
    omits: [m]
    spells:
      - {spell: detect-magic}
      - {spell: detect-thoughts}
      - {spell: disguise-self}
      - {spell: mage-hand}
      - {spell: minor-illusion}
      - {spell: fly, uses: 1}
      - {spell: invisibility, uses: 1}
      - {spell: major-image, uses: 1}
      - {spell: plane-shift, uses: 1}
  multiattack: [[cursed-touch], [cursed-touch], [cursed-touch]]
  attacks:
    - id: cursed-touch
      bonus: 10
      reach: 5
      damage: [{dice: 2d6+5, type: slashing}, {dice: 3d12, type: necrotic}]
      hit: [{apply: {id: rakshasa-curse, tags: [curse]}}]
      unenforced: [the cursed gain nothing from a rest]
  traits:
    blessed-weapons:
      name: Vulnerability to blessed weapons
      passive: {vulnerable: {to: [piercing], when: {weapon: [melee, ranged], has: [bless]}}}
    greater-magic-resistance: {name: Greater Magic Resistance, passive: {grants: [spellproof]}}
  actions:
    baleful-command:
      name: Baleful Command
      recharge: 5
      target: {shape: emanation, size: 30, only: {enemy: true}}
      do:
        - save:
            ability: wis
            dc: 18
            damage: [{dice: 8d6, type: psychic}]
            fail: [{apply: {conditions: [frightened, incapacitated], lasts: start of source's next turn}}]

sahuagin-warrior:
  name: Sahuagin Warrior
  size: medium
  type: fiend
  ac: 12
  hp: 22
  hit_dice: 4d8+4
  initiative: 0
  speed: 30
  swim: 40
  abilities: [13, 11, 12, 12, 13, 9]
  skills: {perception: 5}
  resistances: [acid, cold]
  senses: {darkvision: 120}
  cr: "1/2"
  proficiency: 2
  xp: 100
  narrative: [Limited Amphibiousness, Shark Telepathy]
  multiattack: [[claw], [claw]]
  attacks:
    - {id: claw, bonus: 3, reach: 5, damage: [{dice: 1d6+1, type: slashing}]}
  traits:
    blood-frenzy:
      name: Blood Frenzy
      passive: {rolls: [{to: [attack], advantage: true, when: {wounded: true}}]}
  actions:
    aquatic-charge:
      name: Aquatic Charge
      time: bonus-action
      requires: {has: [underwater]}
      move: {toward: true}

spirit-naga:
  name: Spirit Naga
  size: large
  type: fiend
  ac: 17
  hp: 135
  hit_dice: 18d10+36
  initiative: 3
  speed: 40
  abilities: [18, 17, 14, 16, 15, 16]
  saves: {dex: 6, con: 5, wis: 5, cha: 6}
  immunities: [poison]
  condition_immunities: [charmed, poisoned]
  senses: {darkvision: 60}
  cr: "8"
  proficiency: 3
  xp: 3900
  narrative: [Fiendish Restoration]
  spellcasting:
    ability: int
    dc: 14
    omits: [s, m]
    spells:
      - {spell: detect-magic}
      - {spell: mage-hand}
      - {spell: minor-illusion}
      - {spell: water-breathing}
      - {spell: detect-thoughts, uses: 2}
      - {spell: dimension-door, uses: 2}
      - {spell: hold-person, level: 3, uses: 2}
      - {spell: lightning-bolt, level: 4, uses: 2}
  multiattack: [[bite, necrotic-ray], [bite, necrotic-ray], [bite, necrotic-ray]]
  attacks:
    - {id: bite, bonus: 7, reach: 10, damage: [{dice: 1d6+4, type: piercing}, {dice: 4d6, type: poison}]}
    - {id: necrotic-ray, bonus: 6, range: [60, 60], damage: [{dice: 6d6, type: necrotic}]}

succubus:
  name: Succubus
  size: medium
  type: fiend
  ac: 15
  hp: 71
  hit_dice: 13d8+13
  initiative: 3
  speed: 30
  fly: 60
  abilities: [8, 17, 13, 15, 12, 20]
  skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
  resistances: [cold, fire, poison, psychic]
  senses: {darkvision: 60}
  cr: "4"
  proficiency: 2
  xp: 1100
  narrative: [Incubus Form]
  multiattack: [[fiendish-touch], [charm, draining-kiss]]
  attacks:
    - {id: fiendish-touch, bonus: 7, reach: 5, damage: [{dice: 2d10+5, type: psychic}]}
  actions:
    charm:
      name: Charm
      casts: [{spell: dominate-person, level: 8, dc: 15}]
      omits: [v, s, m]
    draining-kiss:
      name: Draining Kiss
      range: 5
      target: {count: 1, only: {from_self: [charmed]}}
      do:
        - save: {ability: con, dc: 15, half: true, damage: [{dice: 3d8, type: psychic}]}
        - drain: {dealt: true}
    shape-shift:
      name: Shape-Shift
      time: bonus-action
      ai: never
      options: [medium, small, true-form]
      do:
        - remove: [succubus-medium, succubus-small]
        - {when: {chosen: medium}, apply: {id: succubus-medium, form: {fly: 0}}}
        - {when: {chosen: small}, apply: {id: succubus-small, form: {size: small, fly: 0}}}

vrock:
  name: Vrock
  size: large
  type: fiend
  tags: [demon]
  ac: 15
  hp: 152
  hit_dice: 16d10+64
  initiative: 2
  speed: 40
  fly: 60
  abilities: [17, 15, 18, 8, 13, 8]
  saves: {dex: 5, wis: 4, cha: 2}
  resistances: [cold, fire, lightning]
  immunities: [poison]
  condition_immunities: [poisoned]
  senses: {darkvision: 120}
  cr: "6"
  proficiency: 3
  xp: 2300
  features: [magic-resistance]
  narrative: [Demonic Restoration]
  multiattack: [[shred], [shred]]
  attacks:
    - {id: shred, bonus: 6, reach: 5, damage: [{dice: 2d6+3, type: piercing}, {dice: 3d6, type: poison}]}
  actions:
    spores:
      name: Spores
      recharge: 6
      target: {shape: emanation, size: 20}
      do:
        - save:
            ability: con
            dc: 15
            fail:
              - apply:
                  conditions: [poisoned]
                  save_ends: con
                  rescue: {self: true, item: holy-water}
                  on: {turn_start: [{damage: [{dice: 1d10, type: poison}]}]}
    stunning-screech:
      name: Stunning Screech
      uses: 1
      target: {shape: emanation, size: 20}
      do:
        - save:
            ability: con
            dc: 15
            affects: {not: {tag: demon}}
            damage: [{dice: 3d6, type: thunder}]
            fail: [{apply: {conditions: [stunned], lasts: end of source's next turn}}]
