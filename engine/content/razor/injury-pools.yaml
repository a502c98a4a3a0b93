# What a die picks from, by the type of damage (R46). "energy" serves each magic or
# energy type that has no pool of its own, and "cybernetic" is added to any of those.

bludgeoning:
  minor: [bruised-muscle, concussion, contusion, minor-fractures, twisted-ankles, wrist-sprains]
  serious: [broken-arm, broken-leg, broken-torso, crushed-limb, neural-overload, skull-fracture, spinal-injury]
piercing:
  minor: [minor-open-wound, twisted-ankles, wrist-sprains]
  serious: [deep-puncture-wound, neural-overload]
slashing:
  minor: [minor-fractures, minor-open-wound, twisted-ankles, wrist-sprains]
  serious: [neural-overload, ruptured-organ, severed-tendon]
thermal: &heat-or-cold
  minor: [eye-strain, mild-shock, minor-burns, static-feedback]
  serious: [magic-feedback-loop, third-degree-burn]
cryo: *heat-or-cold
energy:
  minor: [eye-strain, mild-shock, static-feedback]
  serious: [magic-feedback-loop]
cybernetic:
  minor: [sensor-malfunction]
  serious: [cybernetic-overheating]
