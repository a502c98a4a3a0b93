package compat

import (
	"encoding/json"
	"errors"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/engine"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/replay"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

var writeFlag = flag.String("write", "", "a new release, such as v1.2.0, under whose name to keep what this version stores")

func TestEveryReleaseOpensAndPlaysOn(t *testing.T) {
	t.Parallel()
	folders, err := os.ReadDir("testdata")
	check(t, err)
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) {
			t.Parallel()
			open(t, filepath.Join("testdata", folder.Name()))
		})
	}
}

func TestThisVersionOpensWhatItWrites(t *testing.T) {
	t.Parallel()
	dir, kept := t.TempDir(), filepath.Join("testdata", *writeFlag)
	if *writeFlag != "" {
		if !regexp.MustCompile(`^v\d+\.\d+\.\d+(-[\w.]+)?$`).MatchString(*writeFlag) {
			t.Fatalf("-write: %q is no version such as v1.2.0", *writeFlag)
		}
		if _, err := os.Stat(kept); !errors.Is(err, fs.ErrNotExist) {
			t.Fatalf("-write: %s is there, and a release's folder is never written again", kept)
		}
	}
	write(t, dir)
	if t.Run("open", func(t *testing.T) { open(t, dir) }) && *writeFlag != "" {
		check(t, os.CopyFS(kept, os.DirFS(dir)))
	}
}

// release is a folder, loaded into NATS and served by this version.
type release struct {
	conn *nats.Conn
	// sameRules is whether this version plays by the folder's rules. If so, nothing at all may differ.
	sameRules bool
}

func open(t *testing.T, dir string) {
	t.Helper()
	has, calls := readLines[contents](t, filepath.Join(dir, contentsFile))[0], readLines[call](t, filepath.Join(dir, callsFile))
	r := &release{conn: testbed.Connect(t, testbed.Broker(t).URL()), sameRules: has.RulesVersion == engine.RulesVersion()}
	loadStreams(t, r.conn, dir)
	live, err := r.conn.SubscribeSync(messages.EventsSubject("*"))
	check(t, err)
	startNode(t, r.conn)
	callsOf := func(name string) []call {
		return slices.DeleteFunc(slices.Clone(calls), func(c call) bool { return c.Fight != name })
	}

	t.Run("deadlines run out with no call", func(t *testing.T) {
		for _, f := range has.Fights {
			if f.Timed {
				awaitTimeout(t, live, f.Handle)
			}
		}
		check(t, live.Unsubscribe())
	})
	t.Run("the log and the ledger", func(t *testing.T) {
		for _, first := range callsOf("") {
			r.repeat(t, first)
		}
		drain(t, caller(t, r.conn), has.Feed)
	})
	t.Run("the export file", func(t *testing.T) {
		file, err := replay.Open(filepath.Join(dir, exportFile))
		check(t, err)
		r.replay(t, file, "")
	})
	for _, f := range has.Fights {
		t.Run(f.Name, func(t *testing.T) {
			calls := callsOf(f.Name)
			// The history comes first: a command whose record was lost would run again, with the same dice.
			r.checkHistory(t, f.Handle, calls)
			for _, first := range calls {
				r.repeat(t, first)
			}
			started := &messages.StartCombatResponse{}
			check(t, protojson.Unmarshal(calls[0].Reply, started))
			r.playOn(t, started)
		})
	}
}

func awaitTimeout(t *testing.T, live *nats.Subscription, handle string) {
	t.Helper()
	for ctx := gt.Context(t); ; {
		message, err := live.NextMsgWithContext(ctx)
		check(t, err)
		batch := &messages.EventBatch{}
		check(t, protojson.Unmarshal(message.Data, batch))
		if batch.GetHandle() == handle && batch.GetEvents()[0].GetTimedOut() != nil {
			return
		}
	}
}

// checkHistory requires that each event of a fight's replies is in its place in the history.
func (r *release) checkHistory(t *testing.T, handle string, calls []call) {
	t.Helper()
	history, found := gt.History(t, caller(t, r.conn), handle), 0
	for _, c := range calls {
		var reply struct{ Events []json.RawMessage }
		check(t, json.Unmarshal(c.Reply, &reply))
		for _, text := range reply.Events {
			want := &messages.Event{}
			check(t, protojson.Unmarshal(text, want))
			if found++; int(want.GetSeq()) > len(history) || !proto.Equal(history[want.GetSeq()-1], want) {
				t.Fatalf("a history of %d events lacks %v", len(history), want)
			}
		}
	}
	if found == 0 {
		t.Fatal("the fight's replies have no event")
	}
}

// playOn plays a fight to its end, goes back to its first record, and then replays the whole from its seed.
func (r *release) playOn(t *testing.T, started *messages.StartCombatResponse) {
	t.Helper()
	host, handle := caller(t, r.conn), started.GetHandle()
	playUntil(t, host, handle, (*messages.View).GetEnded, func(move proto.Message) { gt.Must[proto.Message](t, host, move) })
	if !gt.Must[*messages.GetCombatResponse](t, host, &messages.GetCombatRequest{Handle: handle}).GetSeedRevealed() {
		first := started.GetView()
		events := eventsOf(gt.Must[proto.Message](t, host, &messages.RewindCombatRequest{Handle: handle, ToSeq: first.GetSeq()}))
		if back := events[0].GetRewound().GetView(); back.GetEnded() || back.GetCurrentActorId() != first.GetCurrentActorId() || !slices.Equal(back.GetOrder(), first.GetOrder()) {
			t.Errorf("a rewind to the start gave %v", events[0])
		}
		gt.Must[proto.Message](t, host, &messages.EndCombatRequest{Handle: handle})
		gt.Must[proto.Message](t, host, &messages.RevealSeedRequest{Handle: handle})
	}
	fray := client.OverNATS(r.conn)
	defer fray.Close()
	file, err := replay.Fetch(gt.Context(t), fray, handle)
	check(t, err)
	r.replay(t, file, started.GetSeedHash())
}

// replay requires that a file's seed fits a hash. By the same rules its events must come out too, which shows that a stored state left nothing out.
func (r *release) replay(t *testing.T, file *replay.File, seedHash string) {
	t.Helper()
	result, err := file.Play(t.Context(), seedHash)
	check(t, err)
	if result.Difference != nil && r.sameRules {
		check(t, result.Print(t.Output()))
		t.Error("the same rules version gives other events; if the rules are meant to have changed, raise rulesRevision in engine/version.go")
	}
}
