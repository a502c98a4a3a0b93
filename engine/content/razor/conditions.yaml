# The 22 conditions, R51. The keys are those of razor.trait. `lasting` ones cannot be
# overcome, and `fleeting` ones do not outlast the fight.

bleeding: {persistent: bleeding, save_dc: 14, lasting: true, ends_with_long_rest: true}
blessed: {flags: [blessed], ends_with_long_rest: true}
blinded: {flags: [blind]}
charmed: {needs_source: true, fleeting: true}
confused: {penalties: {all: -1}}
cursed: {flags: [cursed], lasting: true}
deafened: {flags: [deaf]}
dominated: {needs_source: true, fleeting: true}
frightened: {penalties: {attack: -2, check: -2}, needs_sight_of_source: true, fleeting: true}
grappled: {flags: [speed-0], lasting: true, fleeting: true}
hacked: {}
hidden: {lasting: true, fleeting: true}
incapacitated: {flags: [only-overcome, helpless, speed-0, mute, no-concentration]}
invisible: {flags: [invisible]}
paralyzed: {flags: [only-overcome, helpless, speed-0, mute]}
petrified: {flags: [no-actions, oblivious, inert, helpless, speed-0, mute, no-concentration], lasting: true}
poisoned: {penalties: {attack: -2, check: -2}}
prone: {penalties: {attack: -2, defense: -2}, flags: [crawls], lasting: true, fleeting: true}
restrained: {penalties: {attack: -2, defense: -2}, flags: [speed-0, no-reactions], fleeting: true}
silenced: {flags: [mute]}
stunned: {penalties: {attack: -1, defense: -1}, flags: [half-speed]}
unconscious: {flags: [no-actions, oblivious, helpless, speed-0, mute, no-concentration], lasting: true, fleeting: true}
