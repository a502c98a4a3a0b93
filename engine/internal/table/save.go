package table

import (
	"cmp"
	"errors"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/reuse"
	"github.com/frayserver/fray/engine/internal/snapshot"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

var errMismatch = errors.New("the state does not belong to this setup")

// EncodeSetup returns a snapshot.Setup.
func (t *Table) EncodeSetup(seed dice.Seed) ([]byte, error) {
	saved := &snapshot.Setup{Format: snapshot.Format, Terms: t.Terms, Seed: seed[:], Scene: t.scene, Members: make([]*snapshot.Member, len(t.Members))}
	for c := range t.Members {
		saved.Members[c] = &snapshot.Member{Spec: t.encodedSpec(c), InParty: t.Members[c].InParty, Arrived: t.Members[c].Arrived()}
	}
	return saved.MarshalVT()
}

var drafts reuse.Pool[snapshot.State]

// EncodeState returns a snapshot.State.
func (t *Table) EncodeState() ([]byte, error) {
	draft := drafts.Get()
	defer drafts.Put(draft)
	if err := t.save(draft); err != nil {
		return nil, err
	}
	if t.held != nil { // a command may have maps, which the generated code writes in any order
		return proto.MarshalOptions{Deterministic: true}.Marshal(draft)
	}
	return draft.MarshalVT()
}

// Restore returns the table that EncodeSetup and EncodeState saved.
func Restore(setup *snapshot.Setup, state *snapshot.State, ruleset *Ruleset, seed dice.Seed) (*Table, error) {
	scene, members := &snapshot.Scene{}, make([]Member, len(setup.GetMembers()))
	err := scene.UnmarshalVT(setup.GetScene())
	for c, saved := range setup.GetMembers() {
		spec, listed := &messages.PartyMemberSpec{}, c
		if err = cmp.Or(err, spec.UnmarshalVT(saved.GetSpec())); saved.GetArrived() {
			listed = Nobody
		} else if !saved.GetInParty() {
			listed -= slices.IndexFunc(setup.GetMembers(), func(m *snapshot.Member) bool { return !m.GetInParty() })
		}
		members[c] = newMember(spec, saved.GetInParty(), listed)
	}
	if err != nil {
		return nil, err
	}
	t, err := furnish(setup.GetTerms(), scene, members, ruleset, seed)
	if err != nil {
		return nil, err
	}
	t.forgetSpecs()
	return t, t.load(state)
}

// save writes the whole state, the ruleset's included, over a message whose memory it reuses.
func (t *Table) save(saved *snapshot.State) error {
	rules, err := t.Rules.Save(saved.GetRules()[:0])
	if err != nil {
		return err
	}
	*saved = snapshot.State{
		Format: snapshot.Format, Seq: t.Seq, Generator: t.Generator.Save(saved.GetGenerator()[:0]), Round: t.Order.Round, Turn: int32(t.Order.Index), EndedReason: t.EndedReason,
		Rules: rules, OpenDoors: t.openDoors, Rulings: t.rulings, Acted: t.acted, Held: t.held, Paused: t.Paused, TurnSeq: t.turnSeq,
		SeedRevealed: t.SeedRevealed,
		Order:        saved.GetOrder()[:0], Initiatives: saved.GetInitiatives()[:0], Places: saved.GetPlaces()[:0],
	}
	for c, seat := range t.Seats {
		body := t.Bodies[c]
		saved.Order, saved.Initiatives = append(saved.Order, int32(t.Order.Creatures[c])), append(saved.Initiatives, seat.Initiative)
		saved.Places = append(saved.Places, int32(body.X), int32(body.Y), int32(body.Z))
		if seat.Orders == t.Members[c].orders {
			seat.Orders = nil
		}
		if seat.Departure != Fighting || seat.Orders != nil || seat.yielded || seat.Controller != "" {
			saved.Seats = append(saved.Seats, &snapshot.Seat{
				Creature: int32(c), Departure: uint32(seat.Departure), Orders: seat.Orders, Yielded: seat.yielded, Controller: seat.Controller,
			})
		}
	}
	return nil
}

// load replaces the state with one from save.
func (t *Table) load(saved *snapshot.State) error {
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
		t.Seats[c] = Seat{Initiative: saved.GetInitiatives()[c], Orders: t.Members[c].orders}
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
