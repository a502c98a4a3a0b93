package actors

import (
	"errors"
	"fmt"
	"testing"

	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// split is a duel in which the hero has struck through the current node, and the
// stale one still holds the start.
type split struct {
	*bed

	stale, current client
	handle         string
	blow           proto.Message
	twin           *engine.Combat
}

func newSplit(t *testing.T) *split {
	t.Helper()
	b := newBed(t)
	stale, current := b.node(Options{}), b.node(Options{})
	s := &split{bed: b, stale: b.to(stale), current: b.to(current)}
	s.handle, _ = s.stale.start(duel("start"))
	s.blow = s.current.ok(strike(s.handle, "blow"))
	must(t, errors.Join(stale.conn.Flush(), current.conn.Flush()))
	var err error
	s.twin, _, err = engine.Start(duel("start"))
	must(t, err)
	_, err = s.twin.Submit(strike("", ""))
	must(t, err)
	return s
}

func (s *split) purge() {
	s.t.Helper()
	must(s.t, s.stream().Purge(s.t.Context(), jetstream.WithPurgeSubject("fray.journal."+s.handle)))
}

func TestAStaleActorPlaysOnFromTheJournal(t *testing.T) {
	s := newSplit(t)
	watch := s.watch(messages.EventsSubject(session))
	want, err := s.twin.Advance(nil)
	must(t, err)
	wantEvents(t, "replied events", eventsOf(s.stale.ok(&messages.AdvanceMonsterTurnRequest{Handle: s.handle})), want)
	wantEvents(t, "published events", nextBatch(t, watch, s.format).GetEvents(), want)
	s.wantRecords(3)
}

func TestTheFenceStopsWhatOnlyAStaleActorAllows(t *testing.T) {
	s := newSplit(t)
	s.stale.refused(strike(s.handle, "second blow"), messages.CodeNotYourTurn, "actor_id")
	s.wantRecords(2)
}

func TestAStaleActorDoesNotRefuseWhatIsAllowed(t *testing.T) {
	s := newSplit(t)
	want, err := s.twin.Submit(pass("", "", "foe"))
	must(t, err)
	wantEvents(t, "events", eventsOf(s.stale.ok(pass(s.handle, "pass", "foe"))), want)
}

func TestAStaleActorShowsTheCurrentView(t *testing.T) {
	s := newSplit(t)
	wantEqual(t, "the view", s.stale.view(s.handle), s.twin.View())
}

func TestAStaleActorKnowsARepeat(t *testing.T) {
	s := newSplit(t)
	wantEqual(t, "the repeat's reply", s.stale.ok(strike(s.handle, "blow")), s.blow)
	s.wantRecords(2)
}

func TestASeenSeqAheadOfTheActorMakesItReload(t *testing.T) {
	s := newSplit(t)
	request := pass(s.handle, "pass", "foe")
	request.SeenSeq = new(s.twin.Seq())
	appends := s.watch("fray.journal.>")
	wantEqual(t, "the first seq", eventsOf(s.stale.ok(request))[0].GetSeq(), s.twin.Seq()+1)
	wantEqual(t, "appends tried", s.heard(appends), 1)
}

func TestRacingNodesKeepOneHistory(t *testing.T) {
	s := newSplit(t)
	var answers []answer
	for i := range 12 {
		c := []client{s.stale, s.current}[i%2]
		answers = append(answers, c.begin(&messages.AdvanceMonsterTurnRequest{Handle: s.handle, RequestId: fmt.Sprint(i)}))
	}
	var want []*messages.Event
	for _, wait := range answers {
		if _, err := wait(); !refusal.Is(err, messages.CodeOverloaded) {
			must(t, err)
			events, err := s.twin.Advance(nil)
			must(t, err)
			want = append(want, events...)
		}
	}
	if len(want) == 0 {
		t.Fatal("neither node made progress")
	}
	wantEvents(t, "events", s.history(s.handle, lastSeq(s.blow)), want)
}

func TestAPurgedCombatIsUnknown(t *testing.T) {
	for name, request := range map[string]func(handle string) proto.Message{
		"a view":    func(h string) proto.Message { return &messages.GetCombatRequest{Handle: h} },
		"a command": func(h string) proto.Message { return pass(h, "", "foe") },
		"a refusal": func(h string) proto.Message { return pass(h, "", "hero") },
		"a repeat":  func(h string) proto.Message { return strike(h, "blow") },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSplit(t)
			s.purge()
			s.current.refused(request(s.handle), messages.CodeUnknownHandle, "handle")
			s.wantRecords(2)
		})
	}
}

func TestAHandleUsedAgainAfterAPurgeIsANewCombat(t *testing.T) {
	s := newSplit(t)
	s.purge()
	handle, _ := s.stale.start(duel("start"))
	wantEqual(t, "the handle", handle, s.handle)
	wantEqual(t, "the same blow with the same seed", s.current.ok(strike(handle, "blow")), s.blow)
	s.wantRecords(4)
}

func TestOneReadDoesNotDenyWhatACallerHasSeen(t *testing.T) {
	for name, stale := range map[string]error{"no combat": address.Unknown("h"), "fewer events": beyondLast("seen_seq", 9, 5)} {
		answers := []error{stale, nil}
		next := func() error {
			err := answers[0]
			answers = answers[1:]
			return err
		}
		if err := confirmed(t.Context(), 9, next); err != nil {
			t.Errorf("%s, once: %v", name, err)
		}
		if err := confirmed(t.Context(), 9, func() error { return stale }); !errors.Is(err, stale) {
			t.Errorf("%s, twice: %v", name, err)
		}
	}
}
