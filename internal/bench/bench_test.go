package bench

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

var brief = Span{Duration: 50 * time.Millisecond}

// bed is a server in this process, and what a load has told of its phases.
type bed struct {
	Target

	t       *testing.T
	journal jetstream.Stream
	counts  map[string]int
	holds   int
	// restart replaces the node.
	restart func()
}

// newBed's test fails if a load leaves a record or a stream behind.
func newBed(t *testing.T) *bed {
	t.Helper()
	t.Parallel()
	url := testbed.Broker(t).URL()
	b, stop := &bed{t: t, counts: map[string]int{}}, func() {}
	b.restart = func() {
		stop()
		node, err := actors.Start(t.Context(), testbed.Connect(t, url), actors.Options{Logger: testbed.Logger(t)})
		if err != nil {
			t.Fatal(err)
		}
		stop = sync.OnceFunc(node.Close)
		t.Cleanup(stop)
	}
	b.restart()
	gateway, _ := gatewaytest.Serve(t, url)
	b.Target = Target{
		Gateways: []string{gateway}, Key: auth.Key(gatewaytest.Secret), NATS: testbed.Connect(t, url),
		Timed: func(phase string) func(int) { return func(count int) { b.counts[phase] += count } },
		Held:  func(context.Context) error { b.holds++; return nil },
	}
	js, _ := jetstream.New(b.NATS)
	var err error
	if b.journal, err = js.Stream(t.Context(), journal.StreamName); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		b.equal("records left", int(b.state().Msgs), 0)
		for name := range js.StreamNames(context.WithoutCancel(t.Context())).Name() {
			if strings.HasPrefix(name, "FRAY_BENCH") {
				t.Errorf("the stream %s is left", name)
			}
		}
	})
	return b
}

func (b *bed) state() jetstream.StreamState {
	info, err := b.journal.Info(context.WithoutCancel(b.t.Context()))
	b.ok(err)
	return info.State
}

// commands counts what has been committed to some combats, beyond the start and the tombstone of each.
func (b *bed) commands(combats int) int { return int(b.state().LastSeq) - 2*combats }

func (b *bed) ok(err error) {
	if b.t.Helper(); err != nil {
		b.t.Fatal(err)
	}
}

func (b *bed) equal(what string, got, want int) {
	if b.t.Helper(); got != want {
		b.t.Errorf("%s: %d, want %d", what, got, want)
	}
}

// timed checks a timing against what its phase was told, and against the most that it could have.
func (b *bed) timed(phase string, got Timing, most int) {
	b.t.Helper()
	// The timing may also have those that landed as its window shut.
	if got.Count < 1 || got.Count > most || b.counts[phase] < 1 || b.counts[phase] > got.Count || got.P50 <= 0 || got.P50 > got.P99 || got.P99 > got.Max {
		b.t.Errorf("%s: %+v, of which the phase had %d; want 1 to %d", phase, got, b.counts[phase], most)
	}
}

func TestDuel(t *testing.T) {
	for name, load := range map[string]Duel{
		"plain": {}, "by session": {BySession: true}, "JSON, without seen_seq": {Frames: Frames{"json"}, Commands: Commands{NoSeenSeq: true}},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t)
			b.NATS, load.Rooms, load.Span = nil, 3, brief
			got, err := load.Drive(t.Context(), b.Target)
			b.ok(err)
			b.equal("moves", got.Checked.Moves, b.commands(3))
			b.equal("seen", got.Checked.Seen, 4*b.commands(3))
			b.timed(PhaseMoves, got.Moves, b.commands(3))
		})
	}
}

func TestIntents(t *testing.T) {
	b := newBed(t)
	got, err := Intents{Combats: 3, Creatures: 4, Span: brief, Compared: Compared{true}}.Drive(t.Context(), b.Target)
	b.ok(err)
	b.timed(PhaseMoves, got.Intents, b.commands(3))
	b.timed(PhaseAppends, got.Appends, got.Appends.Count)
	// A record has at least its request's id.
	if got.RecordBytes < 26 {
		t.Errorf("the appends had %d bytes", got.RecordBytes)
	}
}

func TestLatency(t *testing.T) {
	b := newBed(t)
	got, err := Latency{Span: brief, Compared: Compared{true}}.Drive(t.Context(), b.Target)
	b.ok(err)
	b.equal("moves, less the one of the warm-up", got.Moves.Count, b.commands(1)-1)
	b.equal("appends", got.Appends.Count, got.Moves.Count)
	b.equal("seen", got.Checked.Seen, 2*b.commands(1))
}

func TestSpectators(t *testing.T) {
	// A gateway holds 4 MiB for a socket.
	for reconnects, backlog := range []int{400_000, 5_000_000} {
		t.Run("", func(t *testing.T) {
			b := newBed(t)
			got, err := Spectators{Spectators: 6, Backlog: backlog, Span: brief}.Drive(t.Context(), b.Target)
			b.ok(err)
			b.equal("moves", got.Checked.Moves, b.commands(1)-backlog/4000)
			b.equal("seen", got.Checked.Seen, 5*got.Checked.Moves)
			b.equal("seen by the stalled one", got.Stalled.Seen, b.commands(1))
			b.equal("reconnects", got.Stalled.Reconnects, reconnects)
			b.timed(PhaseDeliveries, got.Deliveries, got.Checked.Seen)
		})
	}
}

func TestSockets(t *testing.T) {
	b := newBed(t)
	got, err := Sockets{Sockets: 10}.Drive(t.Context(), b.Target)
	b.ok(err)
	b.equal("sockets", got.Sockets, 12)
	b.equal("seen", got.Checked.Seen, 12)
	b.equal("commands", b.commands(3), 3)
	b.equal("holds", b.holds, 1)
}

func TestCombats(t *testing.T) {
	b := newBed(t)
	got, err := Combats{Combats: 5, Turns: 2, Deadline: true}.Drive(t.Context(), b.Target)
	b.ok(err)
	b.equal("combats", got.Combats.Count, 5)
	b.equal("commands", b.commands(5), 10)
	b.equal("holds", b.holds, 1)
}

func TestRecords(t *testing.T) {
	b := newBed(t)
	got, err := Records{Combats: 2}.Drive(t.Context(), b.Target)
	b.ok(err)
	b.equal("records", got.Count, 2+b.commands(2))
	if got.Median < 1 || got.Median > got.P90 || got.Setup <= got.Median || got.SetupShare <= 0 || got.SetupShare >= 1 {
		t.Errorf("got %+v", got)
	}
}

func TestHistory(t *testing.T) {
	b := newBed(t)
	got, err := History{Combats: 1, Commands: 2, Rounds: 1}.Drive(t.Context(), b.Target)
	b.ok(err)
	b.equal("cases", len(got), 8)
	for c, timing := range got {
		want := map[bool]int{true: 1, false: 4}[c.Reload]
		b.equal(c.String(), timing.Count, want)
		b.equal("the phase "+c.String(), b.counts[c.String()], want)
	}
	// The last five moves of each follow histories of 7 and 70.
	b.equal("commands", b.commands(2), 7+70+2*5)
}

func TestFailover(t *testing.T) {
	b := newBed(t)
	got, err := Failover{Combats: 6, Active: 2, Pace: 10 * time.Millisecond, Span: brief}.Drive(t.Context(), b.Target, func(context.Context) error {
		b.restart()
		return nil
	})
	b.ok(err)
	b.timed(PhaseMoves, got.Before, b.commands(6)-got.After.Count)
	// A node listens for 200 ms before it serves.
	if got.After.Max < 150 {
		t.Errorf("the longest wait through a restart was %v ms", got.After.Max)
	}
}

func TestSoak(t *testing.T) {
	b := newBed(t)
	b.NATS = nil
	got, err := Soak{Tables: 3, Duration: brief.Duration}.Drive(t.Context(), b.Target)
	b.ok(err)
	b.equal("sockets", got.Sockets, 3*got.Fights)
	b.timed(PhaseMoves, got.Turns, b.commands(got.Fights))
}

func TestAnInterruptedLoadDeletesItsSessions(t *testing.T) {
	b := newBed(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	b.Timed = func(string) func(int) {
		interrupt()
		return func(int) {}
	}
	if _, err := (Duel{Rooms: 2, Span: Span{Duration: time.Hour}}).Drive(ctx, b.Target); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAViewerNoticesWhatIsWrongWithABatch(t *testing.T) {
	for _, c := range []struct {
		from, through uint32
		events        []uint32
		want          string
	}{
		{5, 6, []uint32{5, 6}, ""},
		{6, 6, []uint32{6}, "begins at event 6, after 4"},
		{4, 5, []uint32{4, 5}, "begins at event 4, after 4"},
		{5, 6, []uint32{6, 5}, "event 5 follows 6"},
		{5, 6, []uint32{5, 5}, "event 5 follows 5"},
		{5, 6, []uint32{5, 7}, "event 7 follows 5"},
		{5, 7, []uint32{5, 7}, "has only 2"},
	} {
		batch := &messages.EventBatch{FromSeq: c.from, ThroughSeq: c.through}
		for _, seq := range c.events {
			batch.Events = append(batch.Events, &messages.Event{Seq: seq})
		}
		for _, format := range []wire.Format{wire.Protobuf, wire.JSON} {
			data, _ := format.Marshal(&messages.ServerFrame{Body: &messages.ServerFrame_Batch{Batch: batch}})
			var v viewer
			v.seq.Store(4)
			err := errors.Join(v.frame.decode(format, data), v.take(&v.frame))
			if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
				t.Errorf("%+v: %v", c, err)
			}
		}
	}
}

func TestAWindowsQuantilesAreWithinOnePercent(t *testing.T) {
	var w window
	w.add(time.Hour)
	_ = w.during(func() error {
		for i := range 1000 {
			w.add(time.Duration(i+1) * time.Millisecond)
		}
		return nil
	})
	got := w.timing()
	for want, got := range map[float64]float64{500: got.P50, 990: got.P99, 1000: got.Max} {
		if got < 0.99*want || got > 1.01*want {
			t.Errorf("got %v ms, want %v", got, want)
		}
	}
}
