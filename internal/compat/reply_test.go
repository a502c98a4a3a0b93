package compat

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

// stored has, by their paths in a reply, the fields of a view and of an outcome that play has decided.
// Their other fields are worked out from sheets and content, which a later release may correct.
var stored = map[string]string{
	".view":            "seq ruleset round current_actor_id ended paused order combatants prompt effects rulings ground_items grid_scene scene_zones options metadata outcome",
	".view.combatants": "id side zone_id hp temp_hp dead initiative death_saves exhaustion departure items held orders controller metadata",
	".view.prompt":     "id actor_id",
	".view.effects":    "id effect_id target_id source_id",
	".view.outcome":    "ended_reason rounds residual_hp deaths",
	".outcome":         "ended_reason rounds residual_hp deaths",
}

// repeat sends a call again, and requires its first reply. Fields that a later release has added are passed over.
func (r *release) repeat(t *testing.T, first call) {
	t.Helper()
	var got, want any
	check(t, json.Unmarshal(ask(t, r.conn, first.Subject, first.Request), &got))
	check(t, json.Unmarshal(first.Reply, &want))
	if difference := r.differ("", got, want); difference != "" {
		t.Fatalf("%s %.200s: reply%s", first.Subject, first.Request, difference)
	}
}

// differ says where got first lacks something that want has, or is empty.
func (r *release) differ(path string, got, want any) string {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		if fields == nil {
			return fmt.Sprintf(" is %v, and was an object", got)
		}
		for _, name := range slices.Sorted(maps.Keys(want)) {
			if difference := r.differ(path+"."+name, fields[name], want[name]); difference != "" && r.promised(path, name) {
				return "." + name + difference
			}
		}
	case []any:
		items, _ := got.([]any)
		if len(items) != len(want) {
			return fmt.Sprintf(" has %d items, and had %d", len(items), len(want))
		}
		for i := range want {
			if difference := r.differ(path, items[i], want[i]); difference != "" {
				return fmt.Sprintf("[%d]%s", i, difference)
			}
		}
	default:
		if got != want {
			return fmt.Sprintf(" is %v, and was %v", got, want)
		}
	}
	return ""
}

// promised reports whether a field must be as it was.
func (r *release) promised(path, name string) bool {
	fields, partly := stored[path]
	return name != "cursor" && (r.sameRules || !partly || slices.Contains(strings.Fields(fields), name))
}
