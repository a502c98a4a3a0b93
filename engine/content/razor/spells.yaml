# Fray's own invention, and not the publisher's. Each is a RazorSpell.

cinder-dart: {arc: 1, range: 15, damage: [{dice: 1d10, type: thermal}], injury: true, rider: {effect_id: burning, rounds: 1, defense: reflex}}
thought-needle: {arc: 2, range: 10, weaving_dc: 12, damage: [{dice: 2d6, type: psychic}]}
rime-shackles:
  arc: 3
  range: 10
  weaving_dc: 11
  concentration: true
  damage: [{dice: 1d6, type: cryo}]
  rider: {effect_id: restrained, rounds: 3, dc: 13}
dread-whisper: {arc: 2, range: 12, speech: true, hostile: true, concentration: true, rider: {effect_id: frightened, rounds: 2, dc: 13, defense: will}}
knit-flesh: {arc: 2, range: 1, healing: 2d6+2}
hardlight-ward: {arc: 1, range: 6, temp_hp: 1d6+3}
