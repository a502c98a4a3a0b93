package bench

import (
	"cmp"
	"context"
	"crypto/rand"
	"sync/atomic"
	"time"

	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// A spectator drops before a turn at which the goblins cannot all have fallen. Every third fight is cut short.
const dropTurn, cutTurn = 3, 15

// Soak is tables that each play one goblin ambush after another, in new sessions and with new tokens. A player
// and a spectator watch each, and the spectator reconnects once. Every other session is deleted at once, with its
// sockets still open, and the rest are left to the node's retention until the load ends.
type Soak struct {
	Tables   int           `default:"50" help:"How many fights at once."`
	Pace     time.Duration `default:"100ms" help:"The rest after each turn."`
	Duration time.Duration `default:"20m" help:"How long to go on starting fights."`
}

// SoakResult times each of the AI's turns until its reply.
type SoakResult struct {
	Fights  int    `json:"fights"`
	Sockets int    `json:"sockets"`
	Turns   Timing `json:"turns"`
}

// Validate is kong's hook.
func (s Soak) Validate() error {
	return cmp.Or(within("--tables", s.Tables, 1, maxInFlight), within("--pace", s.Pace, 0, time.Second), Span{Duration: s.Duration}.check())
}

// Drive runs the load.
func (s Soak) Drive(ctx context.Context, t Target) (SoakResult, error) {
	return drive(ctx, t, s.Validate(), func(ctx context.Context, r *run) (SoakResult, error) {
		var turns window
		var fights, rejoins atomic.Int64
		stop := r.repeat(ctx, s.Tables, func(int) error { return s.play(ctx, r, int(fights.Add(1)), &turns, &rejoins) })
		err := r.measure(ctx, PhaseMoves, Span{Duration: s.Duration}, &turns)
		stop()
		return SoakResult{Fights: int(fights.Load()), Sockets: int(r.sockets.Load() + rejoins.Load()), Turns: turns.timing()}, err
	})
}

func (s Soak) play(ctx context.Context, r *run, number int, turns *window, rejoins *atomic.Int64) error {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	f, err := r.start(ctx, withDeadline(ownAmbush(number)))
	if err != nil {
		return err
	}
	player, err := r.join(ctx, f, manner{format: wire.Protobuf, secrets: true}, "rogue")
	if err != nil {
		return err
	}
	atFirst, drop := context.WithCancel(ctx)
	defer drop()
	spectator, err := r.join(atFirst, f, manner{format: wire.JSON, secrets: true})
	if err != nil {
		return err
	}
	r.spawn(ctx, func() error { return player.follow(nil) })
	dropped := make(chan struct{})
	r.spawn(atFirst, func() error {
		defer close(dropped)
		return spectator.follow(nil)
	})
	for turn := 0; !f.ended; turn++ {
		switch turn {
		case dropTurn:
			drop()
		case dropTurn + 1: // it has missed a turn
			<-dropped
			if err := spectator.connect(ctx); err != nil {
				return err
			}
			rejoins.Add(1)
			r.spawn(ctx, func() error { return spectator.follow(nil) })
		}
		if turn == maxTurns || turn == cutTurn && number%3 == 0 {
			err = f.take(call[*messages.EndCombatResponse](ctx, r.host, &messages.EndCombatRequest{Handle: f.handle, RequestId: rand.Text()}))
		} else {
			err = turns.time(func() error { return f.advance(ctx) })
		}
		if err = cmp.Or(err, sleep(ctx, s.Pace)); err != nil {
			return err
		}
	}
	if err = awaitSeq(ctx, f.seq, player, spectator); err == nil && number%2 == 0 {
		_, err = r.host(ctx, &messages.DeleteSessionRequest{SessionId: f.session})
	}
	return err
}
