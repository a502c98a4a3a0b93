# Fray's own invention, and not the publisher's. Each is a RazorSpell.

mending-draught: {range: 1, healing: 2d4+2}
ironskin-tonic: {range: 1, temp_hp: 2d4}
