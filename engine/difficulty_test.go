package engine_test

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

func rate(t *testing.T, fields string) (*messages.EncounterDifficultyResponse, error) {
	t.Helper()
	request := &messages.EncounterDifficultyRequest{}
	if err := protojson.Unmarshal([]byte("{"+fields+"}"), request); err != nil {
		t.Fatal(err)
	}
	return engine.EncounterDifficulty(request)
}

func TestEncounterDifficulty(t *testing.T) {
	t.Parallel()
	const dragons = `"party_levels": [15,15,15,15,15,15], "monsters": [{"template": "adult-red-dragon", "count": 2}, {"template": "fire-giant", "count": 2}]`
	for _, c := range []struct {
		request string
		// figures are the XP and the three budgets.
		figures [4]int32
		rating  string
	}{
		// The SRD's three examples.
		{`"party_levels": [1,1,1,1], "monsters": [{"template": "bugbear-warrior"}]`, [4]int32{200, 200, 300, 400}, "low"},
		{`"party_levels": [3,3,3,3,3], "monsters": [{"template": "druid", "count": 2}, {"template": "stirge", "count": 9}]`, [4]int32{1125, 750, 1125, 2000}, "moderate"},
		{dragons, [4]int32{46000, 19800, 32400, 46800}, "high"},
		// In its lair such a dragon is worth 20,000. A giant has none.
		{dragons + `, "environment": ["lair"]`, [4]int32{50000, 19800, 32400, 46800}, "beyond_high"},
		{
			`"party_levels": [20], "party": [{"srd": {"level": 5}}, {}], "encounter": [{"template": "ogre"}, {"srd": {"xp": 7}}, {"template": "wolf", "side": "party"}]`,
			[4]int32{457, 6950, 14025, 23200},
			"low",
		},
	} {
		got, err := rate(t, c.request)
		if err != nil || c.figures != [4]int32{got.GetXp(), got.GetLowBudget(), got.GetModerateBudget(), got.GetHighBudget()} || got.GetRating() != c.rating {
			t.Errorf("%s: got %v, %v; want %v, %s", c.request, got, err, c.figures, c.rating)
		}
	}
}

func TestEncounterDifficultyRefusals(t *testing.T) {
	t.Parallel()
	const level, ogre = `"party_levels": [1], `, `"monsters": [{"template": "ogre"}]`
	for _, c := range []struct{ request, code, field, says string }{
		{ogre, "missing_field", "party_levels", "at least one"},
		{`"party_levels": [1]`, "missing_field", "monsters", "at least one"},
		{`"party_levels": [1, 21], ` + ogre, "invalid_field", "party_levels[1]", "20"},
		{`"party_levels": [0], ` + ogre, "invalid_field", "party_levels[0]", "20"},
		{`"party": [{"template": "wolf"}], ` + ogre, "invalid_field", "party[0].template", "no level"},
		{`"party": [{"srd": {"level": 21}}], ` + ogre, "invalid_field", "party[0].srd.level", "20"},
		{`"party": [{"razor": {}}], ` + ogre, "invalid_field", "party[0].razor", "not used"},
		{level + `"monsters": [{"template": "owlbeer"}]`, "unknown_content", "monsters[0].template", `did you mean "owlbear"?`},
		{level + `"monsters": [{}]`, "missing_field", "monsters[0].template", "required"},
		{level + `"monsters": [{"template": "ogre", "count": 0}]`, "invalid_field", "monsters[0].count", "at least 1"},
		{level + `"monsters": [{"template": "ogre", "count": 256}]`, "too_large", "monsters[0].count", "256"},
		{level + `"encounter": [{"template": "Adult Red Dragon"}]`, "unknown_content", "encounter[0].template", `did you mean "adult-red-dragon"?`},
		{level + `"encounter": [{"template": "ogre", "srd": {}}]`, "invalid_field", "encounter[0].srd", "not both"},
		{level + ogre + `, "environment": ["liar"]`, "invalid_field", "environment[0]", `"lair"`},
		{level + ogre + `, "ruleset": "razor"`, "not_allowed", "ruleset", "no XP budget"},
	} {
		_, err := rate(t, c.request)
		if got := refusal.From(err); got.GetCode() != c.code || got.GetField() != c.field || !strings.Contains(got.GetMessage(), c.says) {
			t.Errorf("%s: got %v, want %s of %s, saying %s", c.request, err, c.code, c.field, c.says)
		}
	}
}
