# Injuries, in the order of their ids, M1 to M12 (R47) and S1 to S13 (R48).

bruised-muscle: {injury: minor, penalties: {str-check: -1, end-check: -1}}
concussion: {injury: minor, penalties: {cog-check: -1}}
contusion: {injury: minor, penalties: {defense: -1}}
eye-strain: {injury: minor, penalties: {ranged-attack: -1}}
mild-shock: {injury: minor, penalties: {reflex: -1}}
minor-fractures:
  injury: minor
  arm: {penalties: {melee-attack: -1}}
  leg: {penalties: {reflex: -1}, speed: -3}
minor-burns: {injury: minor, flags: [burned]}
minor-open-wound: {injury: minor, hp_max: -5, vulnerabilities: [poison]}
sensor-malfunction: {injury: minor, penalties: {awareness: -1}}
static-feedback: {injury: minor, flags: [static]}
twisted-ankles: {injury: minor, penalties: {reflex: -1}, speed: -2}
wrist-sprains: {injury: minor, penalties: {attack: -1, parkour: -1}}

broken-arm: {injury: serious, penalties: {fortitude: -2, weapon-arm: -2}}
broken-leg: {injury: serious, penalties: {reflex: -2}, flags: [half-base-speed]}
broken-torso: {injury: serious, penalties: {fortitude: -3, end-check: -2}}
crushed-limb:
  injury: serious
  arm: {penalties: &crushed {str-check: -4, agi-check: -4, end-check: -4, defense: -4}, flags: [one-handed]}
  leg: {penalties: *crushed, flags: [half-speed, no-running]}
deep-puncture-wound: {injury: serious, hp_max: -15, vulnerabilities: [poison]}
magic-feedback-loop: {injury: serious, penalties: {weaving: -2}}
cybernetic-overheating: {injury: serious, vulnerabilities: [electric]}
neural-overload: {injury: serious, penalties: {awareness: -2, critical-thinking: -2}}
ruptured-organ: {injury: serious, hp_max: -20, vulnerabilities: [bleeding]}
severed-tendon: {injury: serious, penalties: {reflex: -3}, flags: [no-opportunity-attacks]}
skull-fracture: {injury: serious, penalties: {cog-check: -2}, flags: [no-concentration]}
spinal-injury: {injury: serious, flags: [half-speed, no-reactions]}
third-degree-burn: {injury: serious, vulnerabilities: [thermal, cryo]}
