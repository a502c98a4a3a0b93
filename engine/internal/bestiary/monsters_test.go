package bestiary

import (
	"encoding/json"
	"fmt"
	"runtime/debug"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/replica"
	"github.com/frayserver/fray/messages"
)

// it is the id of the monster under test.
const it = "it"

// monster is as much of a stat block as the tests read.
type monster struct {
	entry *messages.ContentEntry

	HP, Proficiency  int32
	LegendaryActions int32 `json:"legendary_actions"`
	Options, Tags    []string
	Traits, Actions  map[string]activity
}

type activity struct {
	Do, Move, Strike, Performs, Passive, Triggers, Unenforced any

	ExtraDamage  any      `json:"extra_damage"`
	BonusActions []string `json:"bonus_actions"`
	Options      []string
	Casts        []struct{ Spell string }
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// lookUp reads an entry's definition.
func lookUp(kind, id string, into any) {
	if got, err := engine.GetContent(&messages.GetContentRequest{Kind: kind, Id: id}); err == nil {
		must(0, json.Unmarshal(must(json.Marshal(got.GetDefinition().AsMap())), into))
	}
}

var monsters = sync.OnceValue(func() (all []*monster) {
	for request := (&messages.SearchContentRequest{Kind: "monster"}); ; {
		page := must(engine.SearchContent(request))
		for _, entry := range page.GetEntries() {
			all = append(all, &monster{entry: entry})
			lookUp("monster", entry.GetId(), all[len(all)-1])
		}
		if request.PageToken = page.GetNextPageToken(); request.GetPageToken() == "" {
			return all
		}
	}
})

// forEach runs a subtest for each monster. A panic fails only that one.
func forEach(t *testing.T, test func(*testing.T, *monster)) {
	t.Helper()
	for _, m := range monsters() {
		t.Run(m.entry.GetId(), func(t *testing.T) {
			t.Parallel()
			defer func() {
				if cause := recover(); cause != nil {
					t.Errorf("panic: %v\n%s", cause, debug.Stack())
				}
			}()
			test(t, m)
		})
	}
}

func TestEveryStatBlockIsThere(t *testing.T) {
	if got := len(monsters()); got != 330 {
		t.Errorf("there are %d stat blocks, and the SRD has 330", got)
	}
}

// moment is a combat between two commands: its snapshot, and the view that a client has kept from its events.
type moment struct {
	setup, state []byte
	view         *messages.View
}

func begin(start *messages.StartCombatRequest, options ...engine.Option) (moment, []*messages.Event, error) {
	c, events, err := engine.Start(start, options...)
	if err != nil {
		return moment{}, nil, err
	}
	return moment{}.follow(c, events), events, nil
}

func (m moment) restore(options ...engine.Option) *engine.Combat {
	return must(engine.Restore(m.setup, m.state, options...))
}

// after is the moment that a command leads to. The first can be used again.
func (m moment) after(request proto.Message, options ...engine.Option) (moment, []*messages.Event, error) {
	c := m.restore(options...)
	events, err := c.Do(request)
	if err != nil {
		return m, nil, err
	}
	return m.follow(c, events), events, nil
}

func (m moment) follow(c *engine.Combat, events []*messages.Event) moment {
	next := moment{must(c.EncodeSetup()), must(c.EncodeState()), proto.CloneOf(m.view)}
	for _, event := range events {
		next.view = replica.Apply(next.view, event)
	}
	for who, view := range map[string]*messages.View{"a client's": next.view, "the restored": next.restore().View()} {
		if !proto.Equal(c.View(), view) {
			panic(fmt.Sprintf("%s view differs: %s\nafter %v", who, cmp.Diff(c.View(), view, protocmp.Transform()), events))
		}
	}
	return next
}
