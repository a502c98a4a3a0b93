package table

import "github.com/frayserver/fray/messages"

// The ways that a combat ends.
const (
	victory = "victory"
	defeat  = "defeat"
	forced  = "forced"
)

// settle ends the fight if a side has nobody left, and reports whether it is
// over. If both sides fall at once, the party is defeated.
func (t *Table) settle() bool {
	party, foes := false, false
	for i := range t.Members {
		if isParty := t.Members[i].Side == Party; isParty && !party {
			party = t.Rules.Standing(i) == Fighting
		} else if !isParty && !foes {
			foes = t.Rules.Standing(i) == Fighting
		}
	}
	switch {
	case !party:
		t.end(defeat)
	case !foes:
		t.end(victory)
	}
	return t.EndedReason != ""
}

// Stop ends the fight as forced, if it is still on.
func (t *Table) Stop() {
	if t.EndedReason == "" {
		t.end(forced)
	}
}

func (t *Table) end(reason string) {
	t.EndedReason = reason
	t.emitAboutAll(&messages.CombatEnded{Outcome: t.Outcome()})
}

// Outcome is how the combat ended, or nil while it is on.
func (t *Table) Outcome() *messages.Outcome {
	if t.EndedReason == "" {
		return nil
	}
	outcome := &messages.Outcome{EndedReason: t.EndedReason, Rounds: t.Order.Round, ResidualHp: make(map[string]int32, len(t.Members))}
	for i := range t.Members {
		m, standing := &t.Members[i], t.Rules.Standing(i)
		outcome.ResidualHp[m.ID] = t.Rules.HP(i)
		if standing == Dead {
			outcome.Deaths = append(outcome.Deaths, &messages.Death{Id: m.ID, KillerId: t.ID(t.Rules.Killer(i))})
		}
		if m.Side == Party || standing == Fighting || t.EndedReason == defeat {
			continue
		}
		for _, drop := range m.Spec.GetDrops() {
			outcome.LootDrops = append(outcome.LootDrops, &messages.LootDrop{SourceId: m.ID, ItemId: drop.GetItemId(), Quantity: quantity(drop)})
		}
	}
	return outcome
}

func quantity(drop *messages.Drop) int32 {
	if drop == nil || drop.Quantity == nil {
		return 1
	}
	return drop.GetQuantity()
}
