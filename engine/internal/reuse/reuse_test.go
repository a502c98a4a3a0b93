package reuse

import (
	"slices"
	"testing"
)

func TestACacheNeverGivesAnotherKeysValue(t *testing.T) {
	var cache Cache[int, int]
	for range 2 {
		for key := range 3 * cacheSlots {
			if got := cache.Of(key, func() int { return -key }); got != -key {
				t.Fatalf("key %d has %d", key, got)
			}
		}
	}
}

func TestOnlyEqualListsAreShared(t *testing.T) {
	var lists Lists[string]
	share := func(list ...string) []string {
		return Share(&lists, list, func(word *string) int { return len(*word) })
	}
	given := []string{"a", "b"}
	first := share(given...)
	given[0] = "c"
	if again := share("a", "b"); &again[0] != &first[0] || again[0] != "a" {
		t.Errorf("an equal list is %q, and not the first", again)
	}
	if other := share("b", "a"); !slices.Equal(other, []string{"b", "a"}) {
		t.Errorf("a list with the same marks became %q", other)
	}
}
