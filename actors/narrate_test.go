package actors

import (
	"slices"
	"strings"
	"testing"

	"github.com/frayserver/fray/messages"
)

func TestNarrationIsStoredOnceAtAnyMoment(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	handle, seq := b.start(duel("start"))
	narrate := func(moment string) {
		t.Helper()
		before := b.view(handle)
		request := &messages.NarrateRequest{Handle: handle, RequestId: moment, FromSeq: 1, ThroughSeq: seq, Text: "One line.\nAnd " + moment}
		response := b.ok(request)
		wantEqual(t, "a repeat", b.ok(request), response)
		events := b.history(handle, before.GetSeq())
		wantEvents(t, "the reply", eventsOf(response), events)
		wantEqual(t, "the event", events[0].GetNarrated(), &messages.Narrated{FromSeq: 1, ThroughSeq: seq, Text: request.GetText(), Audience: "all"})
		before.Seq++
		wantEqual(t, "the view", b.view(handle), before)
	}
	narrate("in a turn")
	b.ok(askFoe(handle))
	b.ok(retreat(handle))
	prompt := b.view(handle).GetPrompt()
	narrate("at a prompt")
	answered := b.ok(&messages.AnswerPromptRequest{Handle: handle, ActorId: "foe", PromptId: prompt.GetId()})
	wantEqual(t, "what follows the answer", eventsOf(answered)[0].GetType(), "prompt_answered")
	b.ok(&messages.PauseCombatRequest{Handle: handle})
	narrate("in a pause")
	b.ok(&messages.EndCombatRequest{Handle: handle})
	narrate("after the end")
}

func TestNarrationRefusals(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	handle, seq := b.start(duel("start"))
	for _, c := range []struct {
		request     *messages.NarrateRequest
		code, field string
	}{
		{&messages.NarrateRequest{FromSeq: 1, Text: " "}, messages.CodeMissingField, "text"},
		{&messages.NarrateRequest{FromSeq: 1, Text: strings.Repeat("x", 8<<10+1)}, messages.CodeTooLarge, "text"},
		{&messages.NarrateRequest{Text: "x"}, messages.CodeMissingField, "from_seq"},
		{&messages.NarrateRequest{FromSeq: seq + 1, Text: "x"}, messages.CodeInvalidField, "from_seq"},
		{&messages.NarrateRequest{FromSeq: 2, ThroughSeq: 1, Text: "x"}, messages.CodeInvalidField, "through_seq"},
		{&messages.NarrateRequest{FromSeq: 1, ThroughSeq: seq + 1, Text: "x"}, messages.CodeInvalidField, "through_seq"},
		{&messages.NarrateRequest{FromSeq: 1, Text: "x", Audience: "players"}, messages.CodeInvalidField, "audience"},
		{&messages.NarrateRequest{FromSeq: 1, Text: "x", Audience: "actors"}, messages.CodeInvalidField, "actor_ids"},
		{&messages.NarrateRequest{FromSeq: 1, Text: "x", ActorIds: []string{"hero"}}, messages.CodeInvalidField, "actor_ids"},
		{&messages.NarrateRequest{FromSeq: 1, Text: "x", Audience: "actors", ActorIds: []string{"hero", "ghost"}}, messages.CodeUnknownCreature, "actor_ids[1]"},
	} {
		c.request.Handle = handle
		b.refused(c.request, c.code, c.field)
	}
	b.wantRecords(1)
}

func TestAPlainClientGetsSentencesForAViewer(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	start := duel("start")
	start.Party[0].Name, start.Encounter[0].Name = "Guard", "Guard"
	handle, seq := b.start(start)
	b.ok(&messages.SubmitGmCommandsRequest{Handle: handle, Commands: []*messages.GmCommand{
		{Command: &messages.GmCommand_Damage{Damage: &messages.GmDamage{TargetId: "foe", Amount: 7, DamageType: "fire"}}},
	}})
	for want, viewer := range map[string]*messages.Viewer{
		"Guard (foe) takes 7 fire damage and has 493 HP.":       nil,
		"Guard (foe) takes 7 fire damage and is still healthy.": {ActorIds: []string{"hero"}},
	} {
		events := eventsOf(b.ok(&messages.ListEventsRequest{Handle: handle, AfterSeq: seq, Sentences: true, Viewer: viewer}))
		damaged := slices.IndexFunc(events, func(e *messages.Event) bool { return e.GetDamaged() != nil })
		wantEqual(t, "the sentence", events[damaged].GetSentence(), want)
	}
}
