package narration_test

import (
	"testing"

	"github.com/frayserver/fray/internal/narration"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestSentences(t *testing.T) {
	var narrator narration.Narrator
	for _, c := range []struct{ event, want string }{
		{
			`{"combat_started": {"view": {"combatants": [{"id": "a", "name": "Ann", "side": "party"}, {"id": "w1", "name": "Wolf"}, {"id": "w2", "name": "Wolf"}]}}}`,
			"A fight begins: Ann against Wolf (w1) and Wolf (w2).",
		},
		{
			`{"attack_rolled": {"actor_id": "a", "target_id": "w1", "weapon_id": "light-crossbow", "hit": true, "target_number": 12, "roll": {"total": 14,
				"dice": [{"sides": 20, "faces": [15], "dropped": [2]}], "modifiers": [{"value": -1}], "advantage": ["target_prone"]}}}`,
			"Ann attacks Wolf (w1) with light crossbow and hits: 14 against 12 (d20 [15] - 1; advantage: target prone).",
		},
		{
			`{"damaged": {"target_id": "w1", "health": "bloodied", "parts": [{"damage_type": "fire", "amount": 6, "adjustments": ["vulnerability"], "roll": {"dice": [{"sides": 6, "faces": [3]}]}}]}}`,
			"Wolf (w1) takes 6 fire damage (d6 [3]; vulnerability) and is bloodied.",
		},
		{`{"healed": {"target_id": "a", "amount": 1, "hp_after": 1}}`, "Ann regains 1 HP and has 1 HP."},
		{`{"death_save_rolled": {"actor_id": "a", "roll": {"total": 4}, "death_saves": {"failures": 2}}}`, "Ann fails a death save with 4 (0 passed, 2 failed)."},
		{`{"moved": {"actor_id": "a", "from_zone_id": "0,0", "path": ["1,1", "2,2"]}}`, "Ann moves from 0,0 to 2,2."},
		{`{"died": {"target_id": "\u001b[2J\u202e"}}`, "\ufffd[2J\ufffd dies."},
		{`{"combat_ended": {"outcome": {"ended_reason": "defeat", "rounds": 3}}}`, "The fight ends in defeat for the party, in round 3."},
		{`{"turn_ended": {"actor_id": "a"}}`, ""},
	} {
		event := &messages.Event{}
		if err := wire.JSON.ReadRequest([]byte(c.event), event); err != nil {
			t.Fatal(err)
		}
		if got := narrator.Sentence(event); got != c.want {
			t.Errorf("got  %q\nwant %q", got, c.want)
		}
	}
}
