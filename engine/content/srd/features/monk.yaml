# Features of the Monk.

monk-unarmored-defense:
  name: Unarmored Defense
  passive: {base_ac: {base: 10, plus: [dex, wis], no_shield: true}}
