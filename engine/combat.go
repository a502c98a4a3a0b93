// Package engine plays combats by the rules. It has no I/O, clock or goroutine:
// the same request, seed and commands give the same events on every machine.
//
// Start makes a Combat, and Combat.Do plays it. Combat.EncodeSetup and Combat.EncodeState save it, for Restore.
// The package's other functions need no combat: checks, rests, dice, and looking up content.
//
// A command returns its events, or else an error and changes nothing. An error
// that is a *messages.Error is a refusal; any other is a fault in the engine.
// The engine ignores a request's handle, request_id and seen_seq.
//
// Events and views are the host's, with nothing hidden. The messages that the package
// returns share memory with the requests given to it, and with other combats. So never
// change either: clone a message first. Only the party of an outcome or a rest is a copy.
package engine

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// Combat is one fight. It is not safe for concurrent use.
type Combat struct {
	table *table.Table
	seed  dice.Seed
}

// Dice is a source of faces that stands in for a combat's generator.
type Dice interface {
	// Roll returns a face from 1 to sides.
	Roll(sides int32) int32
}

// Option changes how a combat is played.
type Option func(*Combat)

// WithDice draws every die from d, for scenarios. A saved state does not hold it,
// and a refusal does not return what it drew.
func WithDice(d Dice) Option {
	return func(c *Combat) { c.table.Dice = d }
}

// WithSeed has Start begin the dice from what Seed returned, to play a combat again. Restore ignores it.
func WithSeed(seed [32]byte) Option {
	return func(c *Combat) {
		if c.table.Seq == 0 {
			c.seed, c.table.Generator = seed, dice.NewGenerator(seed)
		}
	}
}

// Start seats a combat, rolls initiative and opens the first turn. Without an
// rng_seed it draws a secret one, which is the engine's only outside input.
func Start(request *messages.StartCombatRequest, options ...Option) (*Combat, []*messages.Event, error) {
	members, err := table.CheckStart(request)
	if err = cmp.Or(err, checkFields(request)); err != nil {
		return nil, nil, err
	}
	c, err := seat(request, members, options)
	if err != nil {
		return nil, nil, err
	}
	events, err := c.command(c.table.Begin)
	if err != nil {
		return nil, nil, err
	}
	return c, events, nil
}

// seat makes the table of a request whose roster has been checked.
func seat(request *messages.StartCombatRequest, members []table.Member, options []Option) (_ *Combat, err error) {
	ruleset, err := findRuleset(request.GetRuleset())
	if err != nil {
		return nil, err
	}
	if request.GetHomebrew() != nil {
		if err := homebrews[ruleset.Name].Check(request.GetHomebrew()); err != nil {
			return nil, err
		}
		defer refuseRunaway(&err)
	}
	c := &Combat{seed: dice.NewSeed(request.RngSeed)}
	if c.table, err = table.New(request, members, ruleset, c.seed); err != nil {
		return nil, err
	}
	return c.with(options), nil
}

func (c *Combat) with(options []Option) *Combat {
	for _, option := range options {
		option(c)
	}
	return c
}

// Names says what to call each creature that some events mention, by id, unless that is its id.
func (c *Combat) Names(events []*messages.Event) map[string]string { return c.table.Names(events) }

// Controller is that of the creature with an id, as in a view. It is empty for no such creature.
func (c *Combat) Controller(creatureID string) string {
	if creature, err := c.table.Find("", creatureID); err == nil {
		return c.table.Seats[creature].Controller
	}
	return ""
}

// Countdowns are the timers that the combat's options set now, each at its full
// length. Whoever has a clock counts them down, and gives Do a TimeOutRequest.
func (c *Combat) Countdowns() []*messages.Countdown { return c.table.Countdowns() }

// LegalActions lists what a creature can do now, and why not for the rest. The
// request may be nil, for the current creature.
func (c *Combat) LegalActions(request *messages.LegalActionsRequest) (*messages.LegalActionsResponse, error) {
	return guarded(c, func() (*messages.LegalActionsResponse, error) { return c.table.LegalActions(request.GetActorId()) })
}

// Preview tells what an intent would do, or refuses it as Submit would. It draws no die.
func (c *Combat) Preview(request *messages.PreviewRequest) (*messages.PreviewResponse, error) {
	return guarded(c, func() (*messages.PreviewResponse, error) {
		return c.table.Preview(request.GetActorId(), request.GetIntent())
	})
}

// Seed is what the dice began from. Whoever has it can foresee them.
func (c *Combat) Seed() [32]byte { return c.seed }

// SeedRevealed reports whether the combat has been given a RevealSeedRequest.
func (c *Combat) SeedRevealed() bool { return c.table.SeedRevealed }

// Seq is the number of the last event.
func (c *Combat) Seq() uint32 { return c.table.Seq }

// Round is the current round, from 1.
func (c *Combat) Round() int32 { return c.table.Order.Round }

// Ended reports whether the fight is over.
func (c *Combat) Ended() bool { return c.table.EndedReason != "" }

// View is the combat as it stands.
func (c *Combat) View() *messages.View { return c.table.View() }

// Outcome is how the fight ended, or nil while it is on.
func (c *Combat) Outcome() *messages.Outcome { return c.table.Outcome() }

// Prompt is the question that the combat waits on, or nil.
func (c *Combat) Prompt() *messages.Prompt { return c.table.Prompt() }
