# Features of the Paladin.

lay-on-hands:
  name: Lay On Hands
  includes: [lay-on-hands-cure]
  time: bonus-action
  uses_by: {per_level: "5"}
  draws: lay-on-hands
  range: 5
  target: {count: 1, or_self: true}
  options: [heal, heal-and-cure]
  do:
    - heal: {per_point: "1"}
    - when: {chosen: heal-and-cure}
      do: &cures
        - when: {conditions: [paralyzed], self: &restoring {feature: restoring-touch, left: {lay-on-hands: 5}}}
          do: [&five-points {to: source, count: {id: lay-on-hands, add: -5}}, {cure: [paralyzed]}]
        - {when: {conditions: [stunned], self: *restoring}, do: [*five-points, {cure: [stunned]}]}
        - {when: {conditions: [charmed], self: *restoring}, do: [*five-points, {cure: [charmed]}]}
        - {when: {conditions: [blinded], self: *restoring}, do: [*five-points, {cure: [blinded]}]}
        - {when: {conditions: [frightened], self: *restoring}, do: [*five-points, {cure: [frightened]}]}
        - {when: {conditions: [poisoned], self: {left: {lay-on-hands: 5}}}, do: [*five-points, {cure: [poisoned]}]}
        - {when: {conditions: [deafened], self: *restoring}, do: [*five-points, {cure: [deafened]}]}

lay-on-hands-cure:
  name: Lay On Hands (cure)
  time: bonus-action
  requires: {left: {lay-on-hands: 5}}
  range: 5
  target:
    count: 1
    or_self: true
    only:
      any:
        - conditions: [poisoned]
        - {conditions: [blinded, charmed, deafened, frightened, paralyzed, stunned], self: {feature: restoring-touch}}
  do: *cures

paladin-fighting-style: {name: Fighting Style, picks: {from: [fighting-style-feat, blessed-warrior]}}

blessed-warrior: {name: Blessed Warrior, spells: [{choose: 2, lists: [cleric], level: 0}]}

paladins-smite: {name: Paladin's Smite, spells: [{ids: [divine-smite], uses: 1}]}

paladin-channel-divinity:
  name: Channel Divinity
  includes: [divine-sense]
  uses: {1: 2, 11: 3}
  recovery: one-per-short-rest

# What the paladin senses, its allies are told.
divine-sense:
  name: Divine Sense
  time: bonus-action
  spends: {paladin-channel-divinity: 1}
  magical: true
  ai: never
  do:
    - apply:
        lasts: 10 minutes
        ends_if: [source-incapacitated, recast]
        area:
          emanation: 60
          only: {enemy: true, type: [celestial, fiend, undead]}
          enters_on_appearing: true
          inside: {forbids: [hiding], on: {enter: [{reveal: true}]}}

faithful-steed: {name: Faithful Steed, spells: [{ids: [find-steed], uses: 1}]}

# An aura ends with its paladin, so it is put up again for one who is brought back. It is idle in a shape that lacks the feature.
aura-of-protection:
  name: Aura of Protection
  passive:
    id: radiates-protection
    on:
      start: &protection
        - when: {not: {keeps: [aura-of-protection]}}
          apply:
            id: aura-of-protection
            internal: true
            area:
              <<: &aura {emanation: {1: 10, 18: 30}, only: {ally: true}, with_source: true}
              potency: {plus: cha, least: 1}
              inside:
                when: {self: {feature: aura-of-protection, not: &down {conditions: [incapacitated]}}}
                rolls: [{to: [save], plus: {plus: cha, least: 1}}]
      healed: *protection

abjure-foes:
  name: Abjure Foes
  spends: {paladin-channel-divinity: 1}
  magical: true
  dc_ability: cha
  range: 60
  target: {count_by: {plus: cha, least: 1}, seen: true}
  do:
    - save:
        ability: wis
        fail:
          - apply:
              conditions: [frightened]
              while: frightened
              lasts: 1 minute
              ends_if: [damaged]
              forbids: [action-and-bonus-action, move-and-action, move-and-bonus-action]

aura-of-courage:
  name: Aura of Courage
  passive:
    id: radiates-courage
    on:
      start: &courage
        - when: {not: {keeps: [aura-of-courage]}}
          apply:
            id: aura-of-courage
            internal: true
            area: {<<: *aura, inside: {when: {self: {feature: aura-of-courage, not: *down}}, immune_to: [frightened]}}
      healed: *courage

radiant-strikes:
  name: Radiant Strikes
  passive: {extra_damage: [{dice: 1d8, type: radiant, when: {weapon: [melee]}}]}

# Steps of Lay On Hands.
restoring-touch: {name: Restoring Touch}

# The size of each aura at level 18.
aura-expansion: {name: Aura Expansion}

# Oath of Devotion

oath-of-devotion-spells:
  name: Oath of Devotion Spells
  spells:
    - {from: 3, ids: [protection-from-evil-and-good, shield-of-faith]}
    - {from: 5, ids: [aid, zone-of-truth]}
    - {from: 9, ids: [beacon-of-hope, dispel-magic]}
    - {from: 13, ids: [freedom-of-movement, guardian-of-faith]}
    - {from: 17, ids: [commune, flame-strike]}

sacred-weapon:
  name: Sacred Weapon
  time: free
  spends: {paladin-channel-divinity: 1}
  magical: true
  requires: {holding: [melee]}
  do:
    - apply:
        lasts: 10 minutes
        on_weapon: true
        ends_if: [recast, not-carried]
        tags: [dismissable, light]
        rolls: [{to: [attack], plus: {plus: cha, least: 1}, when: &sacred {matches_option: true, weapon: [melee]}}]
        wields: [{when: *sacred, types: [radiant]}]
        aura: {size: 20, light: true}

aura-of-devotion:
  name: Aura of Devotion
  passive:
    id: radiates-devotion
    on:
      start: &devotion
        - when: {not: {keeps: [aura-of-devotion]}}
          apply:
            id: aura-of-devotion
            internal: true
            area: {<<: *aura, inside: {when: {self: {feature: aura-of-devotion, not: *down}}, immune_to: [charmed]}}
      healed: *devotion

smite-of-protection:
  name: Smite of Protection
  passive:
    id: smites-protect
    on:
      has_cast:
        - when: {activity: divine-smite}
          apply:
            id: smite-of-protection
            lasts: start of source's next turn
            area: {<<: *aura, inside: {when: &awake {self: {not: *down}}, grants: [half-cover]}}

holy-nimbus:
  name: Holy Nimbus
  includes: [restore-holy-nimbus]
  time: bonus-action
  uses: 1
  do:
    - apply:
        lasts: 10 minutes
        tags: [dismissable]
        area:
          emanation: 30
          with_source: true
          light: bright
          enters_on_appearing: true
          inside:
            rolls: [{to: [save], advantage: true, when: {type: [fiend, undead], self: {is_source: true}}}]
            on:
              enter: [{effect: sunlight}]
              turn_start: [{when: {enemy: true, <<: *awake}, damage: [{plus: cha, plus_proficiency: true, type: radiant}]}]

restore-holy-nimbus:
  name: Holy Nimbus (restore)
  time: free
  spends: {slot-5: 1}
  requires: {not: {left: {holy-nimbus: 1}}}
  ai: never
  do: [{count: {id: holy-nimbus, set: 1}}]
