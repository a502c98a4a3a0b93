package table

import "github.com/frayserver/fray/messages"

// View is the host's view of the combat.
func (t *Table) View() *messages.View {
	view := &messages.View{
		Seq: t.Seq, Ruleset: t.ruleset, Round: t.Order.Round, Ended: t.EndedReason != "", Order: t.orderIDs(),
		GridScene: t.Start.GetGridScene(), Outcome: t.Outcome(), Metadata: t.Start.GetMetadata(),
		Combatants: make([]*messages.CombatantView, len(t.Members)),
	}
	if t.Order.Round > 0 && !view.GetEnded() {
		view.CurrentActorId = t.ID(t.Order.Current())
		view.Budget = t.Rules.Budget(t.Order.Current())
	}
	for i := range t.Members {
		m := &t.Members[i]
		combatant := &messages.CombatantView{
			Id: m.ID, Name: m.Name, Side: m.Side, ZoneId: t.Map.Name(t.Bodies[i].Place), Squares: int32(t.Bodies[i].Size),
			Dead: t.Rules.Standing(i) == Dead, Concealed: m.Concealed, Metadata: m.Spec.GetMetadata(),
		}
		if len(t.Order.Creatures) > 0 {
			combatant.Initiative = new(t.Initiatives[i])
		}
		t.Rules.Describe(i, combatant)
		view.Combatants[i] = combatant
	}
	return view
}

func (t *Table) orderIDs() []string {
	ids := make([]string, len(t.Order.Creatures))
	for i, creature := range t.Order.Creatures {
		ids[i] = t.ID(creature)
	}
	return ids
}

// Health is the word for a creature's Hit Points that anyone may know.
func Health(hp, hpMax int32) string {
	switch {
	case hp == 0:
		return "down"
	case hp <= hpMax/2:
		return "bloodied"
	default:
		return "healthy"
	}
}
