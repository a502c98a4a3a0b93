# Levels and states, of which a creature has one of each kind at most.

# The net effects of R53.
exhaustion-1: {penalties: {check: -2}, flags: [half-speed]}
exhaustion-2: {penalties: &exhausted {check: -2, all: -2}, ap: -1, flags: [half-speed, no-running]}
exhaustion-3: {penalties: *exhausted, ap: -2, flags: [half-speed, no-running, half-hp-max, speed-1, no-ap-gain]}
exhaustion-4: {penalties: *exhausted, ap: -2, flags: [half-speed, no-running, half-hp-max, speed-1, no-ap-gain]}

# R54.
radiation-1: {penalties: {check: -2}}
radiation-2: {penalties: {check: -2, defense: -2}}
radiation-3: {penalties: {all: -4}}
radiation-4: {penalties: {all: -6}, flags: [half-speed, no-combat-actions]}
radiation-5: {penalties: {all: -10}, flags: [half-speed, no-combat-actions]}

# At 0 HP, R63 to R70. Views list these among the conditions.
bleeding-to-death: {flags: [last-gasp, no-reactions, no-running]}
final-stand: {}
dying: {}
stable: {}
