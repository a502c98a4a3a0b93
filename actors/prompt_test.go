package actors

import (
	"testing"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

// retreat takes the hero out of the foe's reach.
func retreat(handle string) *messages.SubmitPlayerIntentRequest {
	return &messages.SubmitPlayerIntentRequest{
		Handle: handle, RequestId: "retreat", ActorId: "hero", Intent: &messages.Intent{IntentType: "move", TargetZoneId: "0,3"},
	}
}

func askFoe(handle string) *messages.SetStandingOrdersRequest {
	return &messages.SetStandingOrdersRequest{Handle: handle, RequestId: "orders", ActorId: "foe", Orders: &messages.StandingOrders{Prompts: true}}
}

func TestAPromptOutlastsARestart(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(duel("start"))
	twin, all, err := engine.Start(duel("start"))
	must(t, err)
	keep := func(events []*messages.Event, err error) {
		must(t, err)
		all = append(all, events...)
	}
	b.ok(askFoe(handle))
	keep(twin.Do(askFoe("")))
	paused := b.ok(retreat(handle))
	keep(twin.Submit(retreat("")))

	n = b.restart(n, Options{})
	prompt := b.view(handle).GetPrompt()
	wantEqual(t, "the prompt's id", prompt.GetId(), lastSeq(paused))
	wantEqual(t, "the prompt", prompt, twin.Prompt())
	answer := &messages.AnswerPromptRequest{Handle: handle, RequestId: "answer", ActorId: "foe", PromptId: prompt.GetId()}
	answered := b.ok(answer)
	keep(twin.Answer(answer))

	b.restart(n, Options{})
	wantEqual(t, "the paused command, resent", b.ok(retreat(handle)), paused)
	wantEqual(t, "the answer, resent", b.ok(answer), answered)
	answer.RequestId = "late"
	b.refused(answer, messages.CodeStalePrompt, "prompt_id")
	b.wantRecords(4)
	wantEvents(t, "listed events", b.history(handle, 0), all)
	wantEqual(t, "the view", b.view(handle), twin.View())
	wantEqual(t, "the hero's place", twin.View().GetCombatants()[0].GetZoneId(), "0,3")
}
