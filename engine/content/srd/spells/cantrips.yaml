# Cantrips of SRD 5.2.1. `time` is an action unless given, and a range of 5 is touch.

acid-splash:
  name: Acid Splash
  school: evocation
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s]
  target: {shape: sphere, size: 5}
  do: [{save: {ability: dex, damage: [{dice: 1d6, cantrip: true, type: acid}]}}]

chill-touch:
  name: Chill Touch
  school: necromancy
  lists: [sorcerer, warlock, wizard]
  range: 5
  components: [v, s]
  target: {count: 1}
  do:
    - attack:
        melee: true
        damage: [{dice: 1d10, cantrip: true, type: necrotic}]
        hit: [{apply: {lasts: end of source's next turn, tags: [undispellable], forbids: [healing]}}]

dancing-lights:
  name: Dancing Lights
  school: illusion
  lists: [bard, sorcerer, wizard]
  range: 120
  components: [v, s, m]
  concentration: true
  lasts: 1 minute
  target: {shape: around, size: 10}
  ai: never
  do:
    - apply:
        tags: [light]
        ends_beyond: 120
        area: {light: dim}
        gives: {move-dancing-lights: {time: bonus-action, shifts: {feet: 60, within: 120}, ai: never}}

druidcraft:
  name: Druidcraft
  school: transmutation
  lists: [druid]
  range: 30
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

eldritch-blast:
  name: Eldritch Blast
  school: evocation
  lists: [warlock]
  range: 120
  components: [v, s]
  target: {count_by: {dice: "1", cantrip: true}, repeats: true}
  do: [{attack: {damage: [{dice: 1d10, type: force}]}}]

elementalism:
  name: Elementalism
  school: transmutation
  lists: [druid, sorcerer, wizard]
  range: 30
  components: [v, s]
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

fire-bolt:
  name: Fire Bolt
  school: evocation
  lists: [sorcerer, wizard]
  range: 120
  components: [v, s]
  target: {count: 1}
  do: [{attack: {damage: [{dice: 1d10, cantrip: true, type: fire}]}}]

guidance:
  name: Guidance
  school: divination
  lists: [cleric, druid]
  range: 5
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true, only: {ally: true}}
  options: [perception, acrobatics, animal-handling, arcana, athletics, deception, history, insight, intimidation, investigation, medicine, nature,
    performance, persuasion, religion, sleight-of-hand, stealth, survival]
  ai: never
  do: [{apply: {rolls: [{to: [check], add: 1d4, when: {chosen_skill: true}}]}}]

light:
  name: Light
  school: evocation
  lists: [bard, cleric, sorcerer, wizard]
  range: 5
  components: [v, m]
  lasts: 1 hour
  # The target is whoever carries the object from then on.
  target: {count: 1, or_self: true, only: {ally: true}}
  ai: never
  do: [{apply: {tags: [light], ends_if: [recast], aura: {size: 20, light: true}}}]

mage-hand:
  name: Mage Hand
  school: conjuration
  lists: [bard, sorcerer, warlock, wizard]
  range: 30
  components: [v, s]
  lasts: 1 minute
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

mending:
  name: Mending
  school: transmutation
  lists: [bard, cleric, druid, sorcerer, wizard]
  takes: 1 minute
  range: 5
  components: [v, s, m]
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

message:
  name: Message
  school: transmutation
  lists: [bard, druid, sorcerer, wizard]
  range: 120
  components: [s, m]
  lasts: 1 round
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

minor-illusion:
  name: Minor Illusion
  school: illusion
  lists: [bard, sorcerer, warlock, wizard]
  range: 30
  components: [s, m]
  lasts: 1 minute
  target: {shape: cube, size: 5}
  options: [image, sound]
  ai: never
  do:
    - {when: {chosen: image}, apply: {ends_if: [recast], area: {illusion: true}}}
    - {when: {chosen: sound}, to: source, ask: a sound}

poison-spray:
  name: Poison Spray
  school: necromancy
  lists: [druid, sorcerer, warlock, wizard]
  range: 30
  components: [v, s]
  target: {count: 1}
  do: [{attack: {damage: [{dice: 1d12, cantrip: true, type: poison}]}}]

prestidigitation:
  name: Prestidigitation
  school: transmutation
  lists: [bard, sorcerer, warlock, wizard]
  range: 10
  components: [v, s]
  lasts: 1 hour
  target: {count: 1, or_self: true}
  ai: never
  narrative: true

produce-flame:
  name: Produce Flame
  school: conjuration
  lists: [druid]
  time: bonus-action
  components: [v, s]
  lasts: 10 minutes
  do:
    - apply:
        tags: [light]
        ends_if: [recast]
        aura: {size: 20, light: true}
        gives:
          hurl-produced-flame: {range: 60, target: {count: 1}, do: [{attack: {damage: [{dice: 1d8, cantrip: true, type: fire}]}}]}

ray-of-frost:
  name: Ray of Frost
  school: evocation
  lists: [sorcerer, wizard]
  range: 60
  components: [v, s]
  target: {count: 1}
  do:
    - attack:
        damage: [{dice: 1d8, cantrip: true, type: cold}]
        hit: [{apply: {lasts: start of source's next turn, tags: [undispellable], speed: -10}}]

resistance:
  name: Resistance
  school: abjuration
  lists: [cleric, druid]
  range: 5
  components: [v, s]
  concentration: true
  lasts: 1 minute
  target: {count: 1, or_self: true, only: {ally: true}}
  options: [slashing, acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, radiant, thunder]
  ai: never
  do:
    - apply:
        on:
          to_be_damaged:
            - when: {matches_option: true, not: {has: [resistance-spent]}}
              do: [{reduce: {dice: 1d4}}, {apply: {id: resistance-spent, internal: true, lasts: end of this turn}}]

sacred-flame:
  name: Sacred Flame
  school: evocation
  lists: [cleric]
  range: 60
  components: [v, s]
  target: {count: 1, seen: true}
  do: [{save: {ability: dex, ignores_cover: true, damage: [{dice: 1d8, cantrip: true, type: radiant}]}}]

shillelagh:
  name: Shillelagh
  school: transmutation
  lists: [druid]
  time: bonus-action
  components: [v, s, m]
  lasts: 1 minute
  weapons: [club, quarterstaff]
  do:
    - apply:
        on_weapon: true
        ends_if: [recast, let-go]
        wields:
          - when: {matches_option: true}
            spell_ability: true
            die: {1: 1d8, 5: 1d10, 11: 1d12, 17: 2d6}
            types: [force]

shocking-grasp:
  name: Shocking Grasp
  school: evocation
  lists: [sorcerer, wizard]
  range: 5
  components: [v, s]
  target: {count: 1}
  do:
    - attack:
        melee: true
        damage: [{dice: 1d8, cantrip: true, type: lightning}]
        hit: [{apply: {lasts: start of target's next turn, tags: [undispellable], forbids: [opportunity-attacks]}}]

sorcerous-burst:
  name: Sorcerous Burst
  school: evocation
  lists: [sorcerer]
  range: 120
  components: [v, s]
  target: {count: 1}
  do: [{attack: {damage: [{dice: 1d8, cantrip: true, explodes: true, types: [thunder, acid, cold, fire, lightning, poison, psychic]}]}}]

spare-the-dying:
  name: Spare the Dying
  school: necromancy
  lists: [cleric, druid]
  range: 15
  components: [v, s]
  range_by_level: {5: 30, 11: 60, 17: 120}
  target: {count: 1, only: {dying: true}}
  do: [{stabilize: true}]

starry-wisp:
  name: Starry Wisp
  school: evocation
  lists: [bard, druid]
  range: 60
  components: [v, s]
  target: {count: 1}
  do:
    - attack:
        damage: [{dice: 1d8, cantrip: true, type: radiant}]
        hit:
          - reveal: true
          - apply: {lasts: end of source's next turn, tags: [light, undispellable], aura: {size: 10, dim: true}, forbids: [invisibility, hiding]}

thaumaturgy:
  name: Thaumaturgy
  school: transmutation
  lists: [cleric]
  range: 30
  components: [v]
  lasts: 1 minute
  options: [booming-voice, other]
  ai: never
  do:
    - when: {chosen: booming-voice}
      apply: {rolls: [{to: [check], advantage: true, when: {skill: [intimidation], ability: [cha]}}]}
      else: [{ask: a harmless wonder}]

true-strike:
  name: True Strike
  school: divination
  lists: [bard, sorcerer, warlock, wizard]
  components: [s, m]
  strike: [weapon]
  do:
    - apply:
        lasts: end of this turn
        ends_if: [attacks]
        wields: [{when: {wielded: true}, spell_ability: true, types: [radiant]}]
        extra_damage: [{by_level: {5: 1d6, 11: 2d6, 17: 3d6}, type: radiant, when: {self: {level: 5}}}]

vicious-mockery:
  name: Vicious Mockery
  school: enchantment
  lists: [bard]
  range: 60
  components: [v]
  target: {count: 1}
  do:
    - save:
        ability: wis
        damage: [{dice: 1d6, cantrip: true, type: psychic}]
        fail: [{apply: {lasts: end of target's next turn, tags: [undispellable], rolls: [{to: [attack], disadvantage: true, once: true}]}}]
