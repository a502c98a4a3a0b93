package table

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/reuse"
	"github.com/frayserver/fray/engine/internal/snapshot"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// seat adds a member, and has the rules read its sheet.
func (t *Table) seat(m Member) (err error) {
	c, side := len(t.Members), m.side()
	if !slices.Contains(t.sides, side) {
		t.sides = append(t.sides, side)
	}
	if t.specs, err = snapshot.Append(t.specs, m.spec); err != nil {
		return err
	}
	m.team, m.specEnd, m.Concealed = uint8(slices.Index(t.sides, side)), int32(len(t.specs)), !m.InParty && !t.Terms.GetOpenStats()
	t.Members, t.Bodies, t.Seats = reuse.Extend(t.Members, m), append(t.Bodies, space.Body{}), reuse.Extend(t.Seats, Seat{Orders: m.orders})
	err = t.Rules.Seat(c, m.spec)
	t.Members[c].Name = cmp.Or(t.Members[c].Name, m.ID)
	t.fitToMap(c)
	return err
}

// fitToMap sizes a creature's body. Off a grid, anything fills just its own zone.
func (t *Table) fitToMap(c int) {
	if t.Bodies[c].Size = 1; t.Map.IsGrid() {
		t.Bodies[c].Size = t.Members[c].Squares
	}
}

// admit puts a seated creature where its spec says, and checks what only a new
// creature is checked for.
func (t *Table) admit(c int) (err error) {
	spec := t.Spec(c)
	if t.Bodies[c].Place, err = t.Map.Stand(spec.GetZoneId(), t.Bodies[c]); err == nil && t.Present(c) {
		err = t.checkRoom(c, t.Bodies[c].Place, c)
	}
	return cmp.Or(refusal.Under("zone_id", err), refusal.Under("orders", t.checkOrders(c, spec.GetOrders())), t.checkStandingTarget(c))
}

// Occupant is a creature whose space another would share at a place, or Nobody.
func (t *Table) Occupant(creature int, at space.Place) int {
	return t.occupantAmong(creature, at, len(t.Members))
}

func (t *Table) occupantAmong(creature int, at space.Place, first int) int {
	if body := t.Bodies[creature].At(at); t.Map.IsGrid() {
		for other := range first {
			if other != creature && body.Overlaps(t.Bodies[other]) && t.Present(other) && !t.Rules.Mingles(creature, other) {
				return other
			}
		}
	}
	return Nobody
}

func (t *Table) checkRoom(creature int, at space.Place, first int) error {
	if other := t.occupantAmong(creature, at, first); other != Nobody {
		return refusal.New(messages.CodeCellOccupied, "", "its space at %q overlaps that of %s", t.Map.Name(at), refusal.Quote(t.ID(other)))
	}
	return nil
}

// Find returns the creature with an id. A refusal names the given field.
func (t *Table) Find(field, id string) (int, error) {
	if id == "" {
		return Nobody, refusal.Missing(field)
	}
	if c := t.indexOf(id); c != Nobody {
		return c, nil
	}
	return Nobody, unknownCreature(field, id)
}

// indexOf is the creature with an id, or Nobody.
func (t *Table) indexOf(id string) int {
	for c := range t.Members {
		if t.Members[c].ID == id {
			return c
		}
	}
	return Nobody
}

// unknownCreature makes no suggestion, which could name a creature that the caller may not know of.
func unknownCreature(field, id string) error {
	return refusal.New(messages.CodeUnknownCreature, field, "no creature %s is known to be in this combat", refusal.Quote(id))
}

// FindOptional is Find, but an empty id is Nobody.
func (t *Table) FindOptional(field, id string) (int, error) {
	if id == "" {
		return Nobody, nil
	}
	return t.Find(field, id)
}

// FindPresent is Find for a creature that must be alive and in the fight.
func (t *Table) FindPresent(field, id string) (int, error) {
	c, err := t.Find(field, id)
	if err == nil && !t.Present(c) {
		err = refusal.New(messages.CodeInvalidTarget, field, "%s is dead or has left the fight", refusal.Quote(id))
	}
	return c, err
}

// ID is a creature's id, and empty for Nobody.
func (t *Table) ID(creature int) string {
	if creature == Nobody {
		return ""
	}
	return t.Members[creature].ID
}

// IDs are the ids of some creatures.
func (t *Table) IDs(creatures []int) []string {
	ids := make([]string, len(creatures))
	for i, creature := range creatures {
		ids[i] = t.ID(creature)
	}
	return ids
}

// Quoted is a creature's id as a refusal repeats it.
func (t *Table) Quoted(creature int) string { return refusal.Quote(t.ID(creature)) }

// Allies reports whether two creatures are on one side.
func (t *Table) Allies(a, b int) bool { return t.Members[a].team == t.Members[b].team }

// Depart takes a living creature out of the fight.
func (t *Table) Depart(creature int, how Standing) {
	t.Seats[creature].Departure = how
	defer t.Resume(t.Because(t.Emit(&messages.Departed{ActorId: t.ID(creature), Departure: departureNames[how]})))
	t.Rules.Leave(creature)
}
