package engine_test

import (
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

// A host hands out loot and gives new orders between fights.
func TestAHostMayChangeThePartyThatItGetsBack(t *testing.T) {
	for name, party := range map[string]func(*messages.StartCombatRequest) []*messages.PartyMemberSpec{
		"from an outcome": func(start *messages.StartCombatRequest) []*messages.PartyMemberSpec {
			combat := begun(start)
			must(combat.End(nil))
			return combat.Outcome().GetParty()
		},
		"from a rest": func(start *messages.StartCombatRequest) []*messages.PartyMemberSpec {
			for _, member := range start.GetParty() {
				member.ZoneId = ""
			}
			return must(engine.ResolveLongRest(&messages.ResolveLongRestRequest{Ruleset: "razor", Party: start.GetParty()})).GetParty()
		},
	} {
		t.Run(name, func(t *testing.T) {
			boarding := func() *messages.StartCombatRequest { return testbed.Example(t, "razor-boarding-action.yaml") }
			other := begun(boarding())
			before := proto.CloneOf(other.View())
			kara := party(boarding())[0]
			kara.Items["mending-draught"] += 5
			kara.Orders.Prompts = !kara.GetOrders().GetPrompts()
			if after := other.View(); !proto.Equal(after, before) {
				t.Errorf("in another combat Kara has %v, with the orders %v", after.GetCombatants()[0].GetItems(), after.GetCombatants()[0].GetOrders())
			}
		})
	}
}
