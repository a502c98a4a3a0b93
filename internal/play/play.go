// Package play has the AI play a combat on a running server, and tells it.
package play

import (
	"context"
	"fmt"
	"io"

	"github.com/frayserver/fray/internal/narration"
	"github.com/frayserver/fray/internal/simulation"
	"github.com/frayserver/fray/internal/wsclient"
	"github.com/frayserver/fray/messages"
)

// teller prints the events that a subscription brings.
type teller struct {
	out      io.Writer
	narrator narration.Narrator
	seq      uint32
	round    int32
	ended    bool
	// prompt is the question that the combat waits on, if any.
	prompt *messages.Prompt
}

// Run starts a combat, plays it to its end, and writes each event that arrives
// on the socket's subscription as a sentence.
func Run(ctx context.Context, client *wsclient.Client, start *messages.StartCombatRequest, out io.Writer) error {
	started, err := wsclient.Call[*messages.StartCombatResponse](ctx, client, start)
	if err != nil {
		return err
	}
	handle := started.GetHandle()
	if _, err := wsclient.Call[*messages.Subscribed](ctx, client, &messages.Subscribe{Handle: handle}); err != nil {
		return err
	}
	// A file with a request_id finds its earlier combat, which may have gone on since.
	current, err := wsclient.Call[*messages.GetCombatResponse](ctx, client, &messages.GetCombatRequest{Handle: handle})
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(out, "Combat %s\n", narration.Printable(handle)); err != nil {
		return err
	}
	t := &teller{out: out}
	for through := current.GetView().GetSeq(); ; {
		if err := t.tellThrough(ctx, client, through); err != nil || t.ended {
			return err
		}
		if through, err = t.next(ctx, client, handle); err != nil {
			return err
		}
	}
}

// next plays a turn, gives a prompt its default answer, or stops a fight that has gone on too long.
func (t *teller) next(ctx context.Context, client *wsclient.Client, handle string) (throughSeq uint32, err error) {
	if t.round > simulation.MaxRounds {
		ended, err := wsclient.Call[*messages.EndCombatResponse](ctx, client, &messages.EndCombatRequest{Handle: handle, SeenSeq: &t.seq})
		return ended.GetThroughSeq(), err
	}
	if t.prompt != nil {
		answered, err := wsclient.Call[*messages.AnswerPromptResponse](ctx, client, &messages.AnswerPromptRequest{
			Handle: handle, SeenSeq: &t.seq, ActorId: t.prompt.GetActorId(), PromptId: t.prompt.GetId(),
		})
		return answered.GetThroughSeq(), err
	}
	played, err := wsclient.Call[*messages.AdvanceMonsterTurnResponse](ctx, client, &messages.AdvanceMonsterTurnRequest{Handle: handle, SeenSeq: &t.seq})
	return played.GetThroughSeq(), err
}

func (t *teller) tellThrough(ctx context.Context, client *wsclient.Client, seq uint32) error {
	for t.seq < seq {
		batch, err := client.NextBatch(ctx)
		if err != nil {
			return err
		}
		for _, event := range batch.GetEvents() {
			t.follow(event)
		}
		if err := t.narrator.Print(t.out, batch.GetEvents()); err != nil {
			return err
		}
		t.seq = batch.GetThroughSeq()
	}
	return nil
}

// follow keeps up with what decides the next call.
func (t *teller) follow(event *messages.Event) {
	switch e := event.GetDetail().(type) {
	case *messages.Event_RoundStarted:
		t.round = e.RoundStarted.GetRound()
	case *messages.Event_PromptOpened:
		t.prompt = e.PromptOpened.GetPrompt()
	case *messages.Event_PromptAnswered:
		t.prompt = nil
	case *messages.Event_Rewound:
		view := e.Rewound.GetView()
		t.round, t.ended, t.prompt = view.GetRound(), view.GetEnded(), view.GetPrompt()
	case *messages.Event_CombatEnded:
		t.ended = true
	}
}
