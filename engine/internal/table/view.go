package table

import "github.com/frayserver/fray/messages"

// View is the host's view of the combat.
func (t *Table) View() *messages.View {
	scene := t.Scene()
	view := &messages.View{
		Seq: t.Seq, Ruleset: t.ruleset.Name, Round: t.Order.Round, Ended: t.EndedReason != "", Order: t.IDs(t.Order.Creatures),
		GridScene: scene.GetGridScene(), SceneZones: scene.GetSceneZones(), Outcome: t.Outcome(), Metadata: t.Terms.GetMetadata(),
		Prompt: t.Prompt(), Rulings: t.rulings, Paused: t.Paused, Options: t.Terms.GetOptions(), Combatants: make([]*messages.CombatantView, len(t.Members)),
	}
	if t.Order.Round > 0 && !view.GetEnded() {
		view.CurrentActorId = t.ID(t.Order.Current())
		view.Budget = t.Rules.Budget(t.Order.Current())
	}
	for c := range t.Members {
		view.Combatants[c] = t.describe(c)
	}
	t.Rules.DescribeScene(view)
	return view
}

func (t *Table) describe(c int) *messages.CombatantView {
	m, body, seat := &t.Members[c], t.Bodies[c], &t.Seats[c]
	combatant := &messages.CombatantView{
		Id: m.ID, Name: m.Name, Side: t.Side(c), ZoneId: t.Map.Name(body.Place), Altitude: t.Map.Altitude(body.Place), Squares: int32(m.Squares),
		Dead: t.Rules.Fitness(c) == Dead, Departure: departureNames[seat.Departure], Hidden: t.Rules.Hidden(c),
		Concealed: m.Concealed, Controller: seat.Controller, Orders: seat.Orders,
	}
	if m.extras {
		combatant.Metadata = t.Spec(c).GetMetadata()
	}
	if c < len(t.Order.Creatures) {
		combatant.Initiative = new(seat.Initiative)
	}
	t.Rules.Describe(c, combatant)
	return combatant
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
