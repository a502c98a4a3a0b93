package audit

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

// history is one combat on a faultless server, for a test to doctor.
type history struct {
	handle  address.Handle
	combat  *engine.Combat
	records []*journal.Record
	calls   []Call
	feeds   []Feed
}

// The calls of a sound history, in order. Each takes a second, and none overlap.
const (
	start = iota
	firstTurn
	read
	pause
	refusedTurn
	resume
	lastTurn
	repeatedTurn
	end
	idleEnd
)

func soundHistory(t *testing.T) *history {
	t.Helper()
	request := testbed.GoblinAmbush(t)
	request.RequestId, request.Options = "start", &messages.CombatOptions{TurnTimerMs: 1000}
	h := &history{handle: address.NewHandle(request.GetSessionId(), "start")}
	combat, events, err := engine.Start(request)
	h.combat = combat
	h.store(request, must(events, err))
	h.note(Call{Request: request, Outcome: Answered, Events: MarkEvents(h.handle, events)})
	h.command(&messages.AdvanceMonsterTurnRequest{RequestId: "first"})
	timeOut := &messages.TimeOutRequest{Timer: "turn", SinceSeq: combat.Countdowns()[0].GetSinceSeq()}
	h.store(timeOut, must(combat.Do(timeOut)))
	h.note(Call{Request: &messages.GetCombatRequest{}, Outcome: Answered, View: MarkView(h.handle, combat.View())})
	h.command(&messages.PauseCombatRequest{RequestId: "pause"})
	h.command(&messages.AdvanceMonsterTurnRequest{RequestId: "refused"})
	h.command(&messages.ResumeCombatRequest{RequestId: "resume"})
	h.command(&messages.AdvanceMonsterTurnRequest{RequestId: "last"})
	h.note(h.calls[lastTurn])
	h.command(&messages.EndCombatRequest{RequestId: "end"})
	h.command(&messages.EndCombatRequest{RequestId: "end again"})
	var all []Mark
	for _, r := range h.records {
		all = append(all, MarkEvents(h.handle, r.GetEvents())...)
	}
	h.feeds = []Feed{{Handle: h.handle, Events: all}, {Session: h.handle.Session(), Events: slices.Clone(all)}}
	return h
}

func (h *history) command(request proto.Message) {
	events, err := h.combat.Do(request)
	if err != nil {
		h.note(Call{Request: request, Outcome: Refused, Code: refusal.From(err).GetCode()})
		return
	}
	if len(events) > 0 {
		h.store(request, events)
	}
	h.note(Call{Request: request, Outcome: Answered, Events: MarkEvents(h.handle, events)})
}

func (h *history) note(call Call) {
	call.Handle, call.Caller = h.handle, "host"
	call.Began = time.Duration(2*len(h.calls)) * time.Second
	call.Ended = call.Began + time.Second
	h.calls = append(h.calls, call)
}

func (h *history) store(request proto.Message, events []*messages.Event) {
	body := proto.Clone(request)
	api.StripEnvelope(body)
	r := &journal.Record{
		Previous: uint64(len(h.records)), SetupAt: 1, State: must(h.combat.EncodeState()), Events: events,
		Caller: "host", RequestId: api.EnvelopeOf(request).RequestID, Call: api.Of(request).Name, Request: must(proto.Marshal(body)),
	}
	if len(h.records) == 0 {
		r.SetupAt, r.Setup = 0, must(h.combat.EncodeSetup())
	}
	h.records = append(h.records, r)
}

func (h *history) last() *journal.Record { return h.records[len(h.records)-1] }

// move has a call happen just after another.
func (h *history) move(call, after int) {
	h.calls[call].Began, h.calls[call].Ended = h.calls[after].Ended+1, h.calls[after].Ended+2
}

func (h *history) giveUp(call int) {
	h.calls[call].Outcome, h.calls[call].Code, h.calls[call].Events = Unknown, messages.CodeUnavailable, nil
}

func (h *history) check() Findings {
	evidence := Evidence{Calls: h.calls, Feeds: h.feeds}
	for i, r := range h.records {
		evidence.Journal = append(evidence.Journal, Stored{Position: uint64(i + 1), Handle: h.handle, Data: must(proto.Marshal(r))})
	}
	return Check(evidence)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestDoctoredHistories(t *testing.T) {
	for _, c := range []struct {
		name   string
		doctor func(*history)
		want   []Kind
	}{
		{"sound", func(*history) {}, nil},
		{"an unknown outcome that was applied", func(h *history) { h.giveUp(firstTurn) }, nil},
		{"an unknown outcome that was not", func(h *history) { h.giveUp(refusedTurn) }, nil},
		{"an unknown outcome that was applied after its caller gave up", func(h *history) { h.giveUp(end); h.move(end, start) }, nil},
		{"a slow read", func(h *history) { h.calls[read].Ended = time.Hour }, nil},

		{"a lost record", func(h *history) { h.records = h.records[:len(h.records)-1] }, []Kind{Lost, Misdelivered}},
		{"a lost combat", func(h *history) { h.records, h.feeds = nil, nil }, []Kind{Lost}},
		{"a stale writer's copy", func(h *history) { h.records, h.feeds = append(h.records, h.last()), nil }, []Kind{Doubled, Forked, Gap}},
		{"a command applied again", func(h *history) { h.last().RequestId, h.calls = "last", h.calls[:end] }, []Kind{Doubled}},
		{"a fork", func(h *history) { h.last().Previous-- }, []Kind{Forked}},
		{"a skipped seq", func(h *history) { h.giveUp(end); h.feeds = nil; h.last().Events[0].Seq++ }, []Kind{Gap}},
		{"a record of no call", func(h *history) { h.last().Call = "Dance" }, []Kind{Lost, Misdelivered, Unreadable}},
		{"a record that nobody sent", func(h *history) { h.calls = h.calls[:end] }, []Kind{Unsent}},
		{"another caller's record", func(h *history) { h.last().Caller = "gm" }, []Kind{Lost, Unsent}},
		{"a reply with other events", func(h *history) { h.calls[firstTurn].Events[1].Digest++ }, []Kind{Misreported}},
		{"a record of another request", func(h *history) {
			h.calls[firstTurn].Request = &messages.AdvanceMonsterTurnRequest{RequestId: "first", ActorId: "rogue"}
		}, []Kind{Misreported}},
		{"a refused command in the journal", func(h *history) { h.giveUp(end); h.calls[end].Outcome = Refused }, []Kind{RefusedYetApplied}},

		{"events that the engine does not give", func(h *history) { h.giveUp(end); h.feeds = nil; h.last().Events[0].CauseSeq++ }, []Kind{Diverged}},
		{"a state that the engine does not leave", func(h *history) { h.last().State = h.records[0].GetState() }, []Kind{Diverged}},

		{"a stale read", func(h *history) { h.move(read, pause) }, []Kind{NotLinearizable}},
		{"a read of the future", func(h *history) { h.move(read, start) }, []Kind{NotLinearizable}},
		{"a view that never was", func(h *history) { h.calls[read].View.Digest++ }, []Kind{NotLinearizable}},
		{"a stale refusal", func(h *history) { h.move(refusedTurn, resume) }, []Kind{NotLinearizable}},
		{"a refusal for a wrong reason", func(h *history) { h.calls[refusedTurn].Code = messages.CodeCombatEnded }, []Kind{NotLinearizable}},
		{"an end that did nothing to a live fight", func(h *history) { h.move(idleEnd, resume) }, []Kind{NotLinearizable}},
		{"commands out of order", func(h *history) { h.move(pause, resume) }, []Kind{NotLinearizable}},
		{"an unknown outcome applied before it was sent", func(h *history) { h.giveUp(firstTurn); h.move(firstTurn, end) }, []Kind{NotLinearizable}},
	} {
		t.Run(c.name, func(t *testing.T) {
			h := soundHistory(t)
			c.doctor(h)
			requireKinds(t, h.check(), c.want...)
		})
	}
}

func TestDoctoredFeeds(t *testing.T) {
	for name, doctor := range map[string]func([]Mark) []Mark{
		"a gap":     func(saw []Mark) []Mark { return slices.Delete(saw, 3, 4) },
		"a repeat":  func(saw []Mark) []Mark { return slices.Insert(saw, 3, saw[3]) },
		"a swap":    func(saw []Mark) []Mark { saw[3], saw[4] = saw[4], saw[3]; return saw },
		"a change":  func(saw []Mark) []Mark { saw[3].Digest++; return saw },
		"no end":    func(saw []Mark) []Mark { return saw[:len(saw)-1] },
		"a surplus": func(saw []Mark) []Mark { return append(saw, saw[len(saw)-1]) },
	} {
		for i, subject := range []string{"combat", "session"} {
			t.Run(fmt.Sprintf("%s in a %s", name, subject), func(t *testing.T) {
				h := soundHistory(t)
				h.feeds[i].Events = doctor(h.feeds[i].Events)
				requireKinds(t, h.check(), Misdelivered)
			})
		}
	}
}

func requireKinds(t *testing.T, findings Findings, want ...Kind) {
	t.Helper()
	var got []Kind
	for _, finding := range findings {
		got = append(got, finding.Kind)
	}
	if slices.Sort(got); !slices.Equal(slices.Compact(got), want) {
		t.Errorf("want %q, and got %v", want, findings)
	}
}
