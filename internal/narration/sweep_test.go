package narration_test

import (
	"flag"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/projection"
	"github.com/frayserver/fray/internal/scenario"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

var shapes = flag.Bool("shapes", false, "log one sentence of each shape that the sweep meets")

var (
	// flaw finds the marks of a missing word, a raw id or a bad format.
	flaw = regexp.MustCompile(`^$|^[^\pL\x{fffd}]|  |%!|<nil>|_|\( ?\)|\[\]|""| [.,:;)]|\( |[,:;]\.|\.\.| 's|[^."]$|` +
		`\b(with|to|from|at|[^s] on|of|and|for|against|is|has|a|an|the)( (with|from|of|and|against))?[.,:;]( |$)|\b(with|to|from|at|on|of|for|and|a|the) (with|from|of|and)\b|\ba [aeio]`)
	quoted = regexp.MustCompile(`"[^"]+"`)
	varies = regexp.MustCompile(`Zed(, Zed)*( and Zed)?|\([^()]*\d[^()]*\)|-?\d[\d,]*`)
)

// TestEveryScenarioReadsWell tells both rulesets' scenarios to the host, a spectator and each creature's player.
func TestEveryScenarioReadsWell(t *testing.T) {
	met, judged, told := map[string]string{}, map[string]bool{}, 0
	for _, s := range scenarios(t) {
		events, _ := s.Run() // the engine's tests judge the rest
		for viewer, shown := range tellToAll(events) {
			for _, event := range shown {
				sentence := event.GetSentence()
				if told++; viewer == "host" && strings.Contains(sentence, "unseen creature") {
					t.Errorf("%s, to the host: %q from %v", s.Name, sentence, event)
				}
				if judged[sentence] {
					continue
				}
				if flaw.MatchString(quoted.ReplaceAllString(sentence, `"Q"`)) || strings.Contains(sentence, "Something else") {
					t.Errorf("%s, to %s: %q from %v", s.Name, viewer, sentence, event)
				}
				judged[sentence], met[event.GetType()+varies.ReplaceAllString(sentence, "#")] = true, sentence
			}
		}
	}
	if told < 10_000 {
		t.Errorf("only %d sentences were told", told)
	}
	if t.Logf("%d sentences in %d shapes", told, len(met)); *shapes {
		for _, shape := range slices.Sorted(maps.Keys(met)) {
			t.Log(met[shape])
		}
	}
}

func scenarios(t *testing.T) (all []*scenario.Scenario) {
	t.Helper()
	paths, _ := filepath.Glob(testbed.Path("engine", "testdata", "*", "*.yaml"))
	for _, path := range paths {
		loaded, err := scenario.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, loaded...)
	}
	return all
}

// tellToAll gives every creature one name, so that sentences differ only in their shape.
func tellToAll(events []*messages.Event) map[string][]*messages.Event {
	viewers := map[string]projection.Viewer{"host": projection.Host, "a spectator": {}}
	names := map[string]string{}
	for _, event := range events {
		for _, c := range append(slices.Clone(event.GetCombatStarted().GetView().GetCombatants()), event.GetCreatureAdded().GetCombatant()) {
			if c != nil {
				names[c.GetId()], viewers["the player of "+c.GetId()] = "Zed", projection.Player("", c.GetId())
			}
		}
	}
	shown := map[string][]*messages.Event{}
	for name, viewer := range viewers {
		shown[name] = projection.Lens{Viewer: viewer, Sentences: true}.Batch(&messages.EventBatch{Events: events, Names: names}).GetEvents()
	}
	return shown
}
