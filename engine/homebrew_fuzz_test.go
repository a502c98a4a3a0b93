package engine_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

var mutants = flag.Int("mutants", 120, "how many mutants of the built-in content to try as homebrew")

// stock is the built-in content as trees, to make mutants of.
type stock struct {
	entries []stocked
	// values are all that is found under each key of a ruleset, or in a list there.
	values map[string][]any
}

type stocked struct {
	builtInFile

	tree any
}

func newStock(tb testing.TB) *stock {
	tb.Helper()
	s := &stock{values: map[string][]any{}}
	for _, file := range builtInFiles(tb) {
		entries := readTree("content/" + file.path).(object)
		for _, id := range slices.Sorted(maps.Keys(entries)) {
			renameOwn(entries[id], "")
			// razor has few entries, and would hardly be drawn.
			for range map[string]int{"srd": 1, "razor": 2}[file.ruleset] {
				s.entries = append(s.entries, stocked{file, entries[id]})
			}
			eachMapping(entries[id], file.section, func(key string, m object) { s.values[file.ruleset+key] = append(s.values[file.ruleset+key], m) })
		}
	}
	return s
}

func eachMapping(tree any, key string, visit func(key string, m object)) {
	switch node := tree.(type) {
	case object:
		visit(key, node)
		for _, inner := range slices.Sorted(maps.Keys(node)) {
			eachMapping(node[inner], inner, visit)
		}
	case []any:
		for _, inner := range node {
			eachMapping(inner, key, visit)
		}
	}
}

// renameOwn keeps the ids within an entry from clashing with the built-in ones.
func renameOwn(tree any, key string) {
	eachMapping(tree, key, func(key string, m object) {
		if id, ok := m["id"].(string); ok && key != "attacks" && key != "count" {
			m["id"] = "my-" + id
		}
		if key == "gives" || key == "features" {
			for _, id := range slices.Sorted(maps.Keys(m)) {
				m["my-"+id] = m[id]
				delete(m, id)
			}
		}
	})
}

func cloned(tree any) (clone any) {
	_ = json.Unmarshal(must(json.Marshal(tree)), &clone) // it has just been written
	return clone
}

// mutate drops a key of a tree, stretches its value, or grafts in what another entry has in a like place.
func (s *stock) mutate(r *rand.Rand, entry stocked, tree any) {
	var keys []string
	var mappings []object
	eachMapping(tree, entry.section, func(key string, m object) { keys, mappings = append(keys, key), append(mappings, m) })
	at := r.IntN(len(keys))
	m, like := mappings[at], s.values[entry.ruleset+keys[at]]
	pick := func(m object) string { return append(slices.Sorted(maps.Keys(m)), "name")[r.IntN(max(1, len(m)))] }
	switch key, way := pick(m), r.IntN(5); {
	case way == 0:
		delete(m, key)
	case way == 1 || like == nil:
		switch value := m[key].(type) {
		case float64:
			m[key] = []float64{-1, 0, 1, 9, 20, 100, 1000}[r.IntN(7)]
		case []any:
			m[key] = cloned(slices.Repeat(value, r.IntN(8)))
		case string:
			m[key] = []string{"100d100", "0", "-50", "1d4-9", "mutant", ""}[r.IntN(6)]
		}
	default:
		donor := like[r.IntN(len(like))].(object)
		if way == 2 {
			clear(m)
			maps.Copy(m, cloned(donor).(object))
		} else if key = pick(donor); donor[key] != nil {
			m[key] = cloned(donor[key])
		}
	}
}

// stage is a fight in which both sides have a mutant, or are one.
func stage(entry stocked, mutant any) *messages.StartCombatRequest {
	user := object{"size": "medium", "type": "humanoid", "ac": 12, "hp": 60, "speed": 30, "proficiency": 3, "abilities": []any{14, 14, 14, 16, 16, 16}}
	file, section, foe := object{entry.section: object{"mutant": mutant}}, "monsters", "ogre"
	var items map[string]int32
	if entry.ruleset == "razor" {
		user, section, foe = object{"arc": 20, "hp_max": 40, "equipment": []any{"belt-knife"}}, "creatures", "void-raider"
	}
	switch entry.ruleset + " " + entry.section {
	case "srd spells":
		user["spellcasting"] = object{"ability": "int", "spells": []any{object{"spell": "mutant"}}}
	case "srd features":
		user["features"] = []any{"mutant"}
	case "srd items", "srd weapons":
		items = map[string]int32{"mutant": 2}
	case "razor spells":
		user["spells"] = []any{"mutant"}
	case "razor weapons", "razor drinks":
		user["equipment"] = []any{"mutant"}
	}
	template := "mutant"
	if entry.section != section {
		template, file[section] = "user", object{"user": user}
	}
	start := &messages.StartCombatRequest{
		Ruleset: entry.ruleset, Homebrew: must(structpb.NewValue(file)), GridScene: &messages.GridScene{Width: 14, Height: 14},
		Party:     []*messages.PartyMemberSpec{{Id: "a", Template: template, Items: items, ZoneId: "1,1"}, {Id: "b", Template: foe, ZoneId: "1,6"}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "x", Template: template, Items: items, ZoneId: "6,1"}, {Id: "y", Template: foe, ZoneId: "6,6"}},
	}
	if entry.section == "effects" {
		start.ActiveEffects = []*messages.ActiveEffect{{EffectId: "mutant", TargetId: "a", SourceId: "x"}}
	}
	return start
}

// play has a mutant try all that it is offered, and the AI play on. It reports whether the mutant was taken.
func (s *stock) play(t *testing.T, seed uint64) bool {
	t.Helper()
	r := rand.New(rand.NewPCG(seed, 0))
	entry := s.entries[r.IntN(len(s.entries))]
	mutant := cloned(entry.tree)
	for range 1 + r.IntN(3) {
		s.mutate(r, entry, mutant)
	}
	start := stage(entry, mutant)
	start.RngSeed = &seed
	// The guard would make a refusal of a crash, which the checks should have foreseen.
	judge := func(err error) {
		t.Helper()
		if text := fmt.Sprint(err); refusal.Is(err, messages.CodeInternal) || strings.Contains(text, "runtime error") || strings.Contains(text, "cannot be compiled") {
			t.Errorf("seed %d: %v\n%s: %s", seed, err, entry.section, must(json.Marshal(mutant)))
		}
	}
	combat, _, err := engine.Start(start)
	if judge(err); err != nil {
		return false
	}
	for turn := 0; turn < 8 && !combat.Ended(); turn++ {
		offered, err := combat.LegalActions(nil)
		judge(err)
		for _, action := range offered.GetActions() {
			if intent := action.GetIntent(); strings.Contains(intent.GetSpellId()+intent.GetFeatureId()+intent.GetItemId(), "m") && r.IntN(2) == 0 {
				if len(action.GetTargetIds()) > 0 {
					intent.TargetId = action.GetTargetIds()[r.IntN(len(action.GetTargetIds()))]
				} else if r.IntN(2) == 0 {
					intent.TargetZoneId = fmt.Sprint(r.IntN(8), ",", r.IntN(8))
				}
				_, err = combat.Preview(&messages.PreviewRequest{ActorId: offered.GetActorId(), Intent: intent})
				judge(err)
				_, err = combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: offered.GetActorId(), Intent: intent})
				judge(err)
			}
		}
		_, err = combat.Advance(nil)
		judge(err)
		if combat, err = engine.Restore(must(combat.EncodeSetup()), must(combat.EncodeState())); err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, must(json.Marshal(mutant)))
		}
	}
	return true
}

func TestMutantsOfTheBuiltInContentAreRefusedOrPlay(t *testing.T) {
	s, taken := newStock(t), 0
	for seed := range uint64(*mutants) {
		if s.play(t, seed) {
			taken++
		}
	}
	if t.Logf("%d of %d were taken", taken, *mutants); taken < *mutants/5 || taken == *mutants {
		t.Error("that tests either the checks or the play too little")
	}
}
