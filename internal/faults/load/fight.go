package load

import (
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/faults/audit"
	"github.com/frayserver/fray/messages"
)

// fight is what a table knows of its combat. Timers and rivals can make it out of date.
type fight struct {
	*table

	handle        address.Handle
	seen          uint32
	actorID       string
	prompt        *messages.Prompt
	paused, ended bool
	// lost means that the last command failed, so the combat may have moved on.
	lost bool
	// acknowledged is the host's commands that took effect.
	acknowledged []proto.Message
}

// command has the host send a new command.
func (f *fight) command(ctx context.Context, request proto.Message) audit.Outcome {
	a := f.host.call(ctx, f.handle, request)
	if len(a.events) > 0 {
		f.acknowledged = append(f.acknowledged, request)
	}
	f.lost = a.outcome != audit.Answered
	f.learn(a)
	return a.outcome
}

// insist resends a command for as long as its outcome is unknown, and reports whether it was accepted.
func (f *fight) insist(ctx context.Context, request proto.Message) bool {
	for ctx.Err() == nil {
		if outcome := f.command(ctx, request); outcome != audit.Unknown {
			return outcome == audit.Answered
		}
	}
	return false
}

func (f *fight) learn(a answer) {
	if view := a.view; view != nil {
		f.seen, f.actorID, f.prompt = view.GetSeq(), view.GetCurrentActorId(), view.GetPrompt()
		f.paused, f.ended, f.lost = view.GetPaused(), view.GetEnded(), false
	}
	if len(a.events) > 0 {
		f.load.locked(func() { f.load.totals.Commands++ })
	}
	for _, event := range a.events {
		if event.GetSeq() <= f.seen {
			continue
		}
		switch f.seen = event.GetSeq(); {
		case event.GetTurnStarted() != nil:
			f.actorID = event.GetTurnStarted().GetActorId()
		case event.GetPromptOpened() != nil, event.GetPromptAnswered() != nil:
			f.prompt = event.GetPromptOpened().GetPrompt()
		case event.GetPaused() != nil, event.GetResumed() != nil:
			f.paused = event.GetPaused() != nil
		case endsFight(event):
			f.ended = true
		}
	}
}

// maybeSeen is a seen_seq for three calls in four.
func (f *fight) maybeSeen() *uint32 {
	if f.random.IntN(4) == 0 {
		return nil
	}
	return new(f.seen)
}
