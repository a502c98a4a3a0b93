package bench

import (
	"cmp"
	"context"
	"errors"
)

const (
	// maxInFlight is half of the calls that a node takes at once.
	maxInFlight = 8192
	maxFighters = 256
)

// Intents is combats that each have one intent in flight, sent by a back end over NATS.
type Intents struct {
	Combats   int `default:"1024" help:"How many combats."`
	Creatures int `default:"2" help:"Fighters in each: an even number."`

	Span
	Commands
	Compared
}

// IntentsResult times each intent until its reply, and each append until its ack.
type IntentsResult struct {
	Intents     Timing `json:"intents"`
	Appends     Timing `json:"raw_appends,omitzero"`
	RecordBytes int    `json:"record_bytes,omitzero"`
}

// Validate is kong's hook.
func (n Intents) Validate() error {
	if n.Creatures%2 != 0 {
		return errors.New("--creatures must be even")
	}
	return cmp.Or(within("--combats", n.Combats, 1, maxInFlight), within("--creatures", n.Creatures, 2, maxFighters), n.check())
}

// Drive runs the load.
func (n Intents) Drive(ctx context.Context, t Target) (IntentsResult, error) {
	return drive(ctx, t, n.Validate(), func(ctx context.Context, r *run) (result IntentsResult, err error) {
		if err := n.allowed(ctx, r); err != nil {
			return result, err
		}
		fights, err := r.spar(ctx, n.Combats, n.Creatures)
		if err != nil {
			return result, err
		}
		// With one move each, every fight has a record to be sampled.
		if err := lengthen(ctx, fights, 1); err != nil {
			return result, err
		}
		result.Intents, err = r.saturate(ctx, PhaseMoves, n.Span, n.Combats, func(i int) error { return fights[i].attack(ctx, !n.NoSeenSeq) })
		if err == nil {
			err = checkHeads(ctx, fights)
		}
		if err != nil || !n.Raw {
			return result, err
		}
		err = r.withRaw(ctx, fights, func(w *raw) (err error) {
			result.RecordBytes = len(w.record)
			result.Appends, err = r.saturate(ctx, PhaseAppends, n.Span, n.Combats, func(i int) error { return w.append(ctx, i) })
			return err
		})
		return result, err
	})
}
