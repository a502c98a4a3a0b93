package scenario

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/spelling"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func (c *checks) verify(view *messages.View, party []*messages.PartyMemberSpec, events []*messages.Event) error {
	var differences []string
	for _, id := range slices.Sorted(maps.Keys(c.Expect)) {
		i := slices.IndexFunc(view.GetCombatants(), func(c *messages.CombatantView) bool { return c.GetId() == id })
		if i < 0 {
			differences = append(differences, fmt.Sprintf("expect.%s: no combatant %[1]q", id))
			continue
		}
		differences = append(differences, differ("expect."+id, c.Expect[id], tree(view.GetCombatants()[i]))...)
	}
	if c.View != nil {
		differences = append(differences, differ("view", c.View, tree(view))...)
	}
	differences = slices.Concat(differences, c.differInParty(party), c.differInEvents(events))
	if len(differences) == 0 {
		return nil
	}
	return errors.New(strings.Join(differences, "\n"))
}

func (c *checks) differInEvents(events []*messages.Event) (differences []string) {
	trees := make([]any, len(events))
	for i, event := range events {
		trees[i] = tree(event)
	}
	find := func(want any, among []any) int {
		return slices.IndexFunc(among, func(got any) bool { return differ("", want, got) == nil })
	}
	for i, unwanted := range c.NoEvents {
		path := fmt.Sprintf("no_events[%d]", i)
		if at := find(unwanted, trees); at >= 0 {
			differences = append(differences, path+": there is one: "+show(trees[at]))
		}
	}
	for i, want := range c.Events {
		at := find(want, trees)
		if at < 0 {
			return append(differences, fmt.Sprintf("events[%d]: none, in order, matches %s%s", i, show(want), nearMiss(want, trees)))
		}
		trees = trees[at+1:]
	}
	return differences
}

// nearMiss says how the first event of the wanted type differs.
func nearMiss(want any, events []any) string {
	wanted, _ := want.(map[string]any)
	for _, event := range events {
		if kind, _ := event.(map[string]any)["type"].(string); wanted[kind] != nil {
			return "; the next " + strings.Join(differ(kind, wanted[kind], event.(map[string]any)[kind]), "; ")
		}
	}
	return ""
}

// differ lists where got departs from want. An object need hold only the keys
// wanted, null stands for an absent value, and a list must match in full.
func differ(path string, want, got any) (differences []string) {
	mismatch := func() []string {
		return []string{fmt.Sprintf("%s: is %s, and should be %s", path, show(got), show(want))}
	}
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		if !ok {
			return mismatch()
		}
		for _, key := range slices.Sorted(maps.Keys(want)) {
			differences = append(differences, differ(path+"."+key, want[key], object[key])...)
		}
	case []any:
		list, ok := got.([]any)
		if !ok || len(list) != len(want) {
			return mismatch()
		}
		if strings.HasSuffix(path, ".conditions") {
			byText := func(a, b any) int { return strings.Compare(show(a), show(b)) }
			want, list = slices.SortedFunc(slices.Values(want), byText), slices.SortedFunc(slices.Values(list), byText)
		}
		for i := range want {
			differences = append(differences, differ(fmt.Sprintf("%s[%d]", path, i), want[i], list[i])...)
		}
	default:
		if show(want) != show(got) && !sameCause(path, want, got) {
			return mismatch()
		}
	}
	return differences
}

// causes are the fields of events that hold either content's id or a word of the rules, so no one spelling can be given them as a file is read.
var causes = regexp.MustCompile(`(\.(advantage|disadvantage|adjustments)\[\d+]|\.(source|reason|failure|kind))$`)

func sameCause(path string, want, got any) bool {
	wanted, isText := want.(string)
	found, both := got.(string)
	return isText && both && causes.MatchString(path) && !strings.Contains(path, ".metadata.") && spelling.Fold(wanted) == spelling.Fold(found)
}

// tree is a message as generic JSON. The engine's messages always encode.
func tree(m proto.Message) (value any) {
	data, _ := wire.JSON.Marshal(m)
	_ = json.Unmarshal(data, &value)
	return value
}

func show(value any) string {
	if value == nil {
		return "absent"
	}
	text, _ := json.Marshal(value) // it came from JSON
	return string(text)
}
