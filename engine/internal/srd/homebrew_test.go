package srd

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/types/known/structpb"
)

// fingerprint writes out all that a value leads to, but for what a message of the API keeps for itself.
func fingerprint(w io.Writer, v reflect.Value, seen map[uintptr]bool) {
	switch v.Kind() {
	case reflect.Pointer:
		if _, _ = fmt.Fprint(w, v.Pointer()); !v.IsNil() && !seen[v.Pointer()] && !strings.HasSuffix(v.Type().Elem().PkgPath(), "messages") {
			seen[v.Pointer()] = true
			fingerprint(w, v.Elem(), seen)
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			if !field.IsZero() {
				fingerprint(w, field, seen)
			}
		}
	case reflect.Slice:
		for i := range v.Cap() { // an append may write beyond the length
			fingerprint(w, v.Slice(0, v.Cap()).Index(i), seen)
		}
	case reflect.Map:
		for _, key := range slices.SortedFunc(slices.Values(v.MapKeys()), func(a, b reflect.Value) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) }) {
			fingerprint(w, key, seen)
			fingerprint(w, v.MapIndex(key), seen)
		}
	default:
		_, _ = fmt.Fprint(w, v)
	}
}

func TestHomebrewLeavesTheBuiltInCatalogAsItIs(t *testing.T) {
	sum := func() string {
		hash := sha256.New()
		fingerprint(hash, reflect.ValueOf(builtIn()), map[uintptr]bool{})
		return string(hash.Sum(nil))
	}
	example, err := os.ReadFile("../../../examples/homebrew/marsh.yaml")
	if err != nil {
		t.Fatal(err)
	}
	before := sum()
	for _, text := range []string{
		string(example),
		"spells: {zap: {omits: [v], casts: [{list: wizard, level: 3}], do: [{effect: bless}, {apply: {gives: {ow: {time: reaction, triggers: [{on: damaged}], do: [{kill: true}]}}}}]}}",
		"items: {keen: {of: [weapons], features: {keen-edge: {passive: {ac: 1}}}}}",
	} {
		if c, err := Homebrew.Catalog(structpb.NewStringValue(text)); err != nil || c.spells["fireball"] != builtIn().spells["fireball"] {
			t.Errorf("want a catalog that shares the built-in entries; got %v", err)
		}
	}
	if sum() != before {
		t.Error("the built-in catalog has changed")
	}
}

func TestStoredHomebrewOutranksWhatIsLaterBuiltIn(t *testing.T) {
	stored := structpb.NewStringValue("spells: {bless: {do: [{apply: {ac: 7}}]}}")
	if c, err := Homebrew.Catalog(stored); err != nil || c.effects["bless"].AC != 7 || c.spells["bless"].Do[0].Apply != c.effects["bless"] {
		t.Errorf("want its own bless; got %v", err)
	}
	if Homebrew.Check(stored) == nil {
		t.Error("a new combat may have it, now that a stored one has")
	}
}
