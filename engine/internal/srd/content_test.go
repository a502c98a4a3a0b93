package srd

import (
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/frayserver/fray/engine/internal/library"
)

func TestNoContentIsLeftToWrite(t *testing.T) {
	err := fs.WalkDir(library.Files, ".", func(path string, _ fs.DirEntry, err error) error {
		data, _ := library.Files.ReadFile(path) // a folder has none
		for i, line := range strings.Split(string(data), "\n") {
			if strings.Contains(line, "TODO") {
				t.Errorf("%s:%d: %s", path, i+1, strings.TrimSpace(line))
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// visit calls a function with each struct that was written under a value.
func visit(v reflect.Value, see func(any)) { visitor{see, map[any]bool{}}.visit(v) }

type visitor struct {
	see func(any)
	// met holds the pointers that have been followed, since an effect may lead back to itself.
	met map[any]bool
}

func (w visitor) visit(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() && !w.met[v.Interface()] {
			w.met[v.Interface()] = true
			w.visit(v.Elem())
		}
	case reflect.Slice:
		for i := range v.Len() {
			w.visit(v.Index(i))
		}
	case reflect.Map:
		for _, key := range v.MapKeys() {
			w.visit(v.MapIndex(key))
		}
	case reflect.Struct:
		w.see(v.Interface())
		// What a step names by id is written elsewhere, and may lead back to it.
		s, isStep := v.Interface().(step)
		for field, value := range exported(v) {
			if field.Name != "Apply" || !isStep || s.Effect == "" {
				w.visit(value)
			}
		}
		if row, isRow := v.Interface().(levelled[[]step]); isRow {
			w.visit(reflect.ValueOf(row.value))
		}
	default:
	}
}

// exported yields the fields that content can set, with those of the structs that are inlined.
func exported(v reflect.Value) iter.Seq2[reflect.StructField, reflect.Value] {
	return func(yield func(reflect.StructField, reflect.Value) bool) {
		for _, field := range reflect.VisibleFields(v.Type()) {
			if field.IsExported() && !field.Anonymous && !yield(field, v.FieldByIndex(field.Index)) {
				return
			}
		}
	}
}

// written lists the fields of a struct that content has set, but for some.
func written(value any, but ...string) (names []string) {
	for field, v := range exported(reflect.ValueOf(value)) {
		if !v.IsZero() && (v.Kind() != reflect.Slice || v.Len() > 0) && !slices.Contains(but, field.Name) {
			names = append(names, field.Name)
		}
	}
	return names
}

// idle says how a part of the content does nothing, if it does. Tested are the effects and resources that something asks after.
func idle(part any, tested map[string]bool) string {
	switch p := part.(type) {
	case activity:
		if !p.usable() && p.Passive == nil && p.BonusActions == nil && p.Attacks == 0 && p.ExtraDamage == nil && p.Alters == nil && p.Forgoes == nil && !p.endows() && !tested[p.id] {
			return p.id + " does nothing, and has nothing unenforced"
		}
	case step:
		// Only one verb of a step is run.
		if verbs := written(p, "When", "Else", "To", "Within", "Effect", "Around", "First", "FirstBy", "Neediest", "From", "ToHalf"); len(verbs) > 1 || len(verbs) == 0 && p.Else == nil {
			return fmt.Sprintf("a step has the verbs %v", verbs)
		}
	case saveStep:
		if p.Damage == nil && p.Fail == nil && p.Pass == nil {
			return "nothing comes of a save"
		}
	case statBlockAttack:
		if p.Damage == nil && p.Hit == nil && p.Unenforced == nil {
			return "nothing comes of the attack " + p.ID
		}
	case effectDef:
		if written(p, "ID", "Internal", "Lasts", "Limit", "EndsIf", "DC", "Reach") == nil && !tested[p.ID] && p.origin.Unenforced == nil {
			return "the effect " + p.ID + " does nothing, and nothing tests for it"
		}
	}
	return ""
}

func TestAllContentDoesSomething(t *testing.T) {
	c := builtIn()
	entries := map[string]any{}
	for id, s := range c.monsters {
		entries["monster "+id] = s.block
	}
	for kind, activities := range map[string]map[string]*activity{"spell ": c.spells, "feature ": c.features} {
		for id, a := range activities {
			entries[kind+id] = a
		}
	}
	for id, it := range c.items {
		entries["item "+id] = it
	}
	// These stand for a number in the table of another feature, or for a change to the scores that a sheet gives.
	tested := map[string]bool{"aura-expansion": true, "improved-cunning-strike": true, "ability-score-improvement": true}
	visit(reflect.ValueOf(c.effects), noteTested(tested))
	for _, entry := range entries {
		visit(reflect.ValueOf(entry), noteTested(tested))
	}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		visit(reflect.ValueOf(entries[name]), func(part any) {
			if fault := idle(part, tested); fault != "" {
				t.Errorf("%s: %s", name, fault)
			}
		})
	}
}

func noteTested(tested map[string]bool) func(any) {
	return func(part any) {
		if p, is := part.(predicate); is {
			for _, id := range slices.Concat(p.Has, p.HasOwn, p.Keeps, slices.Collect(maps.Keys(p.Left))) {
				tested[id] = true
			}
			tested[p.Feature] = true
		}
		if a, is := part.(activity); is {
			for _, id := range append(slices.Collect(maps.Keys(a.Spends)), a.Draws) {
				tested[id] = true
			}
			for _, granted := range a.Spells {
				tested[granted.Pool] = true
			}
		}
		if t, is := part.(tallyStep); is {
			tested[t.Of] = true
		}
	}
}

// endows reports whether a feature bears on a build.
func (e *endowment) endows() bool {
	return e.Picks != nil || e.Includes.written != nil || e.Spells != nil || e.Trains != nil || e.HPPerLevel != 0 || e.Raises != nil
}
