# Features of the Cleric.

divine-order: {name: Divine Order, picks: {from: [protector, thaumaturge]}}

protector: {name: Protector, trains: {martial: true, armor: [heavy]}}

thaumaturge:
  name: Thaumaturge
  trains: {cantrips: 1}
  passive: {rolls: [{to: [check], plus: {plus: wis, least: 1}, when: {ability: [int], skill: [arcana, religion]}}]}

cleric-channel-divinity:
  name: Channel Divinity
  uses: {2: 2, 6: 3, 18: 4}
  recovery: one-per-short-rest
  includes: [divine-spark, turn-undead]

divine-spark:
  name: Divine Spark
  magical: true
  spends: &channel {cleric-channel-divinity: 1}
  range: 30
  target: {count: 1, seen: true, only: {not: {is_self: true}}}
  do:
    - when: {ally: true}
      heal: {by_level: &spark {1: 1d8, 7: 2d8, 13: 3d8, 18: 4d8}, plus: wis}
      else: [{save: {ability: con, half: true, damage: [{by_level: *spark, plus: wis, types: [radiant, necrotic]}]}}]

turn-undead:
  name: Turn Undead
  magical: true
  spends: *channel
  lasts: 1 minute
  target: {shape: emanation, size: 30, count: 99, only: {type: [undead]}}
  do:
    - save:
        ability: wis
        fail:
          # Sear Undead comes first, so that its damage does not end the effect.
          - {when: {self: {feature: sear-undead}}, damage: [{per_modifier: 1d8, type: radiant}]}
          - apply:
              conditions: [frightened, incapacitated]
              ends_if: [damaged, source-incapacitated]
              on: {turn_start: [{behave: shun}]}

# Turn Undead deals it.
sear-undead: {name: Sear Undead}

blessed-strikes: {name: Blessed Strikes, picks: {from: [divine-strike, cleric-potent-spellcasting]}}

divine-strike:
  name: Divine Strike
  passive:
    extra_damage: [{by_level: {1: 1d8, 14: 2d8}, types: [radiant, necrotic], once_per_turn: true, when: {wielded: true, own_turn: true}}]

cleric-potent-spellcasting:
  name: Potent Spellcasting
  passive: {alters: [{damage: {plus: wis}, when: {cantrip: true, list: cleric}}]}

divine-intervention:
  name: Divine Intervention
  magical: true
  uses: 1
  casts: [{list: cleric, level: 5}]
  omits: [m]

# Divine Strike has its own second die.
improved-blessed-strikes:
  name: Improved Blessed Strikes
  time: free
  armed: true
  once_per_turn: improved-blessed-strikes
  options: [self, ally]
  triggers: [{on: deals_damage, when: {cantrip: true, list: cleric, self: {feature: cleric-potent-spellcasting}}}]
  do:
    - when: {chosen: self}
      temp_hp: &vitality {per_modifier: "2"}
      else: [{within: 60, when: {ally: true}, neediest: true, first: 1, temp_hp: *vitality}]

greater-divine-intervention:
  name: Greater Divine Intervention
  magical: true
  spends: {divine-intervention: 1}
  casts: [{spell: wish}]
  omits: [m]
  ai: never

# Life Domain

disciple-of-life:
  name: Disciple of Life
  passive: {alters: [{healing: &life {dice: "2", per_point: "1"}, when: {spell: true, slot: true}}]}

life-domain-spells:
  name: Life Domain Spells
  spells:
    - {from: 3, ids: [aid, bless, cure-wounds, lesser-restoration]}
    - {from: 5, ids: [mass-healing-word, revivify]}
    - {from: 7, ids: [aura-of-life, death-ward]}
    - {from: 9, ids: [greater-restoration, mass-cure-wounds]}

preserve-life:
  name: Preserve Life
  magical: true
  spends: *channel
  target: {shape: emanation, size: 30, count: 99, only: {bloodied: true}}
  do: [{share: {per_level: "5"}, to_half: true}]

blessed-healer:
  name: Blessed Healer
  passive: {on: {has_cast: [{when: {slot: true, healed_other: true}, heal: *life}]}}

supreme-healing:
  name: Supreme Healing
  passive:
    # False Life's dice are Temporary HP, which are no healing.
    alters: [{most_healing: true, when: {any: [{spell: true}, {activity: divine-spark}], not: {activity: false-life}}}]
