package load

import (
	"context"
	"sync"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

// move does one thing in the fight.
func (f *fight) move(ctx context.Context) {
	switch percent := f.random.IntN(100); {
	case f.lost, percent < 5:
		f.learn(f.host.call(ctx, f.handle, f.read()))
	case percent < 7:
		f.repeat(ctx)
	case percent < 10:
		f.command(ctx, f.pass("nobody"))
	case percent < 18:
		f.race(ctx, f.next(), f.next())
	case percent < 22:
		f.race(ctx, f.next(), f.read())
	case percent < 25:
		f.race(ctx, f.next(), &messages.PauseCombatRequest{Handle: string(f.handle), RequestId: f.nextID(), SeenSeq: f.maybeSeen()})
	default:
		f.command(ctx, f.next())
	}
}

// next is a command that takes the fight on.
func (f *fight) next() proto.Message {
	handle := string(f.handle)
	switch percent := f.random.IntN(100); {
	case f.paused:
		return &messages.ResumeCombatRequest{Handle: handle, RequestId: f.nextID(), SeenSeq: f.maybeSeen()}
	case f.prompt != nil:
		options := f.prompt.GetOptions()
		return &messages.AnswerPromptRequest{
			Handle: handle, RequestId: f.nextID(), SeenSeq: f.maybeSeen(),
			ActorId: f.prompt.GetActorId(), PromptId: f.prompt.GetId(), OptionId: options[f.random.IntN(len(options))].GetId(),
		}
	case percent < 20:
		return f.pass(f.actorID)
	case percent < 60:
		return &messages.AdvanceMonsterTurnRequest{Handle: handle, RequestId: f.nextID(), SeenSeq: f.maybeSeen(), ActorId: f.actorID}
	default: // no rule would refuse a second copy of this
		return &messages.AdvanceMonsterTurnRequest{Handle: handle, RequestId: f.nextID(), SeenSeq: f.maybeSeen()}
	}
}

func (f *fight) pass(actorID string) proto.Message {
	return &messages.SubmitPlayerIntentRequest{
		Handle: string(f.handle), RequestId: f.nextID(), SeenSeq: f.maybeSeen(), ActorId: actorID, Intent: &messages.Intent{IntentType: "pass"},
	}
}

func (f *fight) read() proto.Message {
	return &messages.GetCombatRequest{Handle: string(f.handle), SeenSeq: f.maybeSeen()}
}

// repeat resends a command of long ago, which must get its first reply.
func (f *fight) repeat(ctx context.Context) {
	f.host.call(ctx, f.handle, f.acknowledged[f.random.IntN(len(f.acknowledged))])
}

// race has the host and the session's GM call at once.
func (f *fight) race(ctx context.Context, hosts, rivals proto.Message) {
	var rival sync.WaitGroup
	var answered answer
	rival.Go(func() { answered = f.session.gm.call(ctx, f.handle, rivals) })
	f.command(ctx, hosts)
	rival.Wait()
	f.learn(answered)
}
