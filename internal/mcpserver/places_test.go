package mcpserver

import (
	"fmt"
	"strings"
	"testing"
)

func TestPlaces(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		ids    string
		onGrid bool
		want   string
	}{
		{"0,0 1,0 2,0 0,1 2,1 0,2 1,2 2,2", true, "the cells in 0,0:2,0 0,1:0,2 2,1:2,2 1,2"},
		{"4,5 3,4 4,4 3,5 3,4,10", true, "the cells in 3,4:4,5 3,4,10"},
		{"1,1 3,1", true, "1,1 3,1"},
		{"1,1 2,1 hall", false, "1,1 2,1 hall"},
		{"", true, ""},
	} {
		if got := places(strings.Fields(c.ids), c.onGrid); got != c.want {
			t.Errorf("%s: got %q, want %q", c.ids, got, c.want)
		}
	}
	var scattered []string
	for i := range maxPlaces + 1 {
		scattered = append(scattered, fmt.Sprintf("%d,%d", i, i))
	}
	if got := places(scattered, true); !strings.HasSuffix(got, " 127,127 and more, which preview can try") {
		t.Errorf("a list that is cut must say so: %s", got)
	}
}
