package engine_test

import (
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

func TestGroupsRollLikeTheirExpression(t *testing.T) {
	seed := new(uint64(7))
	text := must(engine.RollDice(&messages.RollDiceRequest{Expression: "3d6+d20-2", RngSeed: seed}))
	groups := must(engine.RollDice(&messages.RollDiceRequest{Groups: []*messages.DiceGroup{{N: 3, D: 6}, {N: 1, D: 20}}, Modifier: -2, RngSeed: seed}))
	if !proto.Equal(text, groups) || text.GetTotal() < 2 || text.GetTotal() > 36 {
		t.Errorf("got %v and %v", text, groups)
	}
}

func TestBadDiceNameTheirField(t *testing.T) {
	for field, request := range map[string]*messages.RollDiceRequest{
		"expression":  {Expression: "2d"},
		"groups[1].d": {Groups: []*messages.DiceGroup{{N: 1, D: 6}, {N: 1}}},
		"groups":      {Groups: []*messages.DiceGroup{{N: 600, D: 6}, {N: 600, D: 6}}},
		"modifier":    {Groups: []*messages.DiceGroup{{N: 1, D: 6}}, Modifier: 1 << 30},
	} {
		if _, err := engine.RollDice(request); refusal.From(err).GetField() != field {
			t.Errorf("%v: got %v, want a refusal of %s", request, err, field)
		}
	}
}
