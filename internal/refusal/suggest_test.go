package refusal

import (
	"strings"
	"testing"
)

func TestSuggest(t *testing.T) {
	few := []string{"attack", "move"}
	many := []string{"club", "dagger", "goblin-warrior", "longbow", "longsword", "mace", "ogre", "wolf", "StartCombat"}
	for _, c := range []struct {
		name  string
		known []string
		want  string
	}{
		{"longswrod", many, `; did you mean "longsword"?`},
		{"orge", append([]string{"sage"}, many...), `; did you mean "ogre"?`},
		{"DAGGER", many, `; did you mean "dagger"?`},
		{"goblin", many, `; did you mean "goblin-warrior"?`},
		{"Start", many, `; did you mean "StartCombat"?`},
		{"trebuchet", many, ""},
		{strings.Repeat("longsword", 1000), many, ""},
		{"atack", few, `; did you mean "attack"?`},
		{"fly", few, `; use one of "attack", "move"`},
		{"", few, `; use one of "attack", "move"`},
		{"x", []string{"n", "d"}, `; use one of "n", "d"`},
		{"fly", nil, ""},
	} {
		if got := Suggest(c.name, c.known); got != c.want {
			t.Errorf("%.20q: got %q, want %q", c.name, got, c.want)
		}
	}
}
