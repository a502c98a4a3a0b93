package table

import (
	"errors"
	"slices"

	"github.com/frayserver/fray/engine/internal/snapshot"
	"github.com/frayserver/fray/engine/internal/space"
)

var errMismatch = errors.New("the state does not belong to this setup")

// Save returns the whole state, the ruleset's included.
func (t *Table) Save() (*snapshot.State, error) {
	rules, err := t.Rules.Save()
	if err != nil {
		return nil, err
	}
	count := len(t.Members)
	saved := &snapshot.State{
		Seq: t.Seq, Generator: t.Generator.Save(), Round: t.Order.Round, Turn: int32(t.Order.Index), EndedReason: t.EndedReason,
		Rules: rules, OpenDoors: t.openDoors, Rulings: t.rulings, Acted: t.acted, Held: t.held, Paused: t.Paused, TurnSeq: t.turnSeq,
		SeedRevealed: t.SeedRevealed,
		Order:        make([]int32, count), Initiatives: make([]int32, count), Places: make([]int32, 0, 3*count),
	}
	for c, seat := range t.Seats {
		body := t.Bodies[c]
		saved.Order[c], saved.Initiatives[c] = int32(t.Order.Creatures[c]), seat.Initiative
		saved.Places = append(saved.Places, int32(body.X), int32(body.Y), int32(body.Z))
		if seat.Orders == t.Members[c].Spec.GetOrders() {
			seat.Orders = nil
		}
		if seat.Departure != Fighting || seat.Orders != nil || seat.yielded || seat.Controller != "" {
			saved.Seats = append(saved.Seats, &snapshot.Seat{
				Creature: int32(c), Departure: uint32(seat.Departure), Orders: seat.Orders, Yielded: seat.yielded, Controller: seat.Controller,
			})
		}
	}
	return saved, nil
}

// Load replaces the state with one from Save.
func (t *Table) Load(saved *snapshot.State) error {
	count, places := len(t.Members), space.Unflatten(saved.GetPlaces())
	outside := func(index int32) bool { return index < 0 || int(index) >= count }
	if len(saved.GetOrder()) != count || len(saved.GetInitiatives()) != count || len(places) != count ||
		len(saved.GetOpenDoors()) != len(t.Map.Doors()) || outside(saved.GetTurn()) || slices.ContainsFunc(saved.GetOrder(), outside) {
		return errMismatch
	}
	t.Seq, t.EndedReason, t.rulings, t.acted, t.held = saved.GetSeq(), saved.GetEndedReason(), saved.GetRulings(), saved.GetActed(), saved.GetHeld()
	t.Paused, t.turnSeq, t.SeedRevealed = saved.GetPaused(), saved.GetTurnSeq(), saved.GetSeedRevealed()
	t.Order.Round, t.Order.Index, t.Order.Creatures = saved.GetRound(), int(saved.GetTurn()), make([]int, count)
	t.openDoors = saved.GetOpenDoors()
	t.Map.SetDoors(t.openDoors)
	for c := range count {
		t.Order.Creatures[c], t.Bodies[c].Place = int(saved.GetOrder()[c]), places[c]
		t.Seats[c] = Seat{Initiative: saved.GetInitiatives()[c], Orders: t.Members[c].Spec.GetOrders()}
		if !t.Map.Holds(space.Body{Place: places[c], Size: 1}) {
			return errMismatch
		}
	}
	for _, s := range saved.GetSeats() {
		if outside(s.GetCreature()) || s.GetDeparture() > uint32(Removed) {
			return errMismatch
		}
		seat := &t.Seats[s.GetCreature()]
		seat.Departure, seat.yielded, seat.Controller = Standing(s.GetDeparture()), s.GetYielded(), s.GetController()
		if s.GetOrders() != nil {
			seat.Orders = s.GetOrders()
		}
	}
	return errors.Join(t.Generator.Load(saved.GetGenerator()), t.Rules.Load(saved.GetRules()))
}
