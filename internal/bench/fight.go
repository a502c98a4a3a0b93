package bench

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/frayserver/fray/messages"
)

// Commands is how a load sends them.
type Commands struct {
	NoSeenSeq bool `help:"Send commands without seen_seq."`
}

// fight is a combat in a session of its own, as its one commander knows it.
type fight struct {
	host            host
	handle, session string
	creatures       int
	// moves counts the intents made.
	moves int
	// seq is the last event that a reply has held.
	seq   uint32
	ended bool
}

func (r *run) start(ctx context.Context, start *messages.StartCombatRequest) (*fight, error) {
	start.SessionId, start.RequestId = r.newSession(), rand.Text()
	if !r.Keep {
		ctx = context.WithoutCancel(ctx) // a start that was given up could land after its session had been deleted
	}
	started, err := call[*messages.StartCombatResponse](ctx, r.host, start)
	if err != nil {
		return nil, fmt.Errorf("start a combat: %w", err)
	}
	view := started.GetView()
	return &fight{host: r.host, handle: started.GetHandle(), session: start.GetSessionId(), creatures: len(view.GetCombatants()), seq: view.GetSeq()}, nil
}

// spar starts sparring fights.
func (r *run) spar(ctx context.Context, count, fighters int) ([]*fight, error) {
	fights := make([]*fight, count)
	return fights, each(ctx, count, func(ctx context.Context, i int) (err error) {
		fights[i], err = r.start(ctx, sparring(fighters))
		return err
	})
}

// nextMove is the next attack of a sparring fight, which also ends the turn.
func (f *fight) nextMove(seenSeq *uint32) (*messages.SubmitPlayerIntentRequest, error) {
	if f.moves == maxMoves {
		return nil, fmt.Errorf("fighters last for %d moves; use more combats, or less time", maxMoves)
	}
	f.moves++
	return &messages.SubmitPlayerIntentRequest{
		Handle: f.handle, RequestId: rand.Text(), SeenSeq: seenSeq, ActorId: fighterID((f.moves - 1) % f.creatures),
		Intent: &messages.Intent{IntentType: "attack", WeaponId: "longsword", TargetId: fighterID(f.moves % f.creatures), EndTurn: true},
	}, nil
}

// attack has the host make the next move.
func (f *fight) attack(ctx context.Context, withSeenSeq bool) error {
	move, err := f.nextMove(seenIf(withSeenSeq, f.seq))
	if err != nil {
		return err
	}
	return f.submit(ctx, move)
}

func (f *fight) submit(ctx context.Context, move *messages.SubmitPlayerIntentRequest) error {
	return f.take(call[*messages.SubmitPlayerIntentResponse](ctx, f.host, move))
}

// advance has the AI play a turn.
func (f *fight) advance(ctx context.Context) error {
	request := &messages.AdvanceMonsterTurnRequest{Handle: f.handle, RequestId: rand.Text(), SeenSeq: new(f.seq)}
	return f.take(call[*messages.AdvanceMonsterTurnResponse](ctx, f.host, request))
}

// take checks that a reply follows on from the last, as it would not if a command had been lost or applied twice.
func (f *fight) take(reply interface{ GetEvents() []*messages.Event }, err error) error {
	if err != nil {
		return fmt.Errorf("combat %s: %w", f.handle, err)
	}
	if len(reply.GetEvents()) == 0 {
		return fmt.Errorf("combat %s: the reply after event %d has no events", f.handle, f.seq)
	}
	for _, event := range reply.GetEvents() {
		if event.GetSeq() != f.seq+1 {
			return fmt.Errorf("combat %s: a reply has event %d after %d", f.handle, event.GetSeq(), f.seq)
		}
		f.seq, f.ended = f.seq+1, f.ended || event.GetCombatEnded() != nil
	}
	return nil
}

// head asks the server for the combat's last event.
func (f *fight) head(ctx context.Context) (uint32, error) {
	got, err := call[*messages.GetCombatResponse](ctx, f.host, &messages.GetCombatRequest{Handle: f.handle})
	return got.GetView().GetSeq(), err
}

// checkHeads checks that the server has what it has replied, and no more.
func checkHeads(ctx context.Context, fights []*fight) error {
	return each(ctx, len(fights), func(ctx context.Context, i int) error {
		f := fights[i]
		head, err := f.head(ctx)
		if err == nil && head != f.seq {
			err = fmt.Errorf("combat %s is at event %d, and its replies ended at %d", f.handle, head, f.seq)
		}
		return err
	})
}

func seenIf(wanted bool, seq uint32) *uint32 {
	if !wanted {
		return nil
	}
	return &seq
}

// lengthen plays sparring fights on until each has had so many moves.
func lengthen(ctx context.Context, fights []*fight, moves int) error {
	return each(ctx, len(fights), func(ctx context.Context, i int) (err error) {
		for err == nil && fights[i].moves < moves {
			err = fights[i].attack(ctx, true)
		}
		return err
	})
}
