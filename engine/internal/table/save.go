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
	saved := &snapshot.State{
		Seq: t.Seq, Generator: t.Generator.Save(), Round: t.Order.Round, Turn: int32(t.Order.Index),
		Initiatives: t.Initiatives, EndedReason: t.EndedReason, Rules: rules,
		Order: make([]int32, 0, len(t.Members)), Places: make([]int32, 0, 3*len(t.Members)),
	}
	for _, creature := range t.Order.Creatures {
		saved.Order = append(saved.Order, int32(creature))
	}
	for _, body := range t.Bodies {
		saved.Places = append(saved.Places, int32(body.X), int32(body.Y), int32(body.Z))
	}
	return saved, nil
}

// Load returns a newly seated table to a state from Save.
func (t *Table) Load(saved *snapshot.State) error {
	count := len(t.Members)
	outside := func(index int32) bool { return index < 0 || int(index) >= count }
	if len(saved.GetOrder()) != count || len(saved.GetInitiatives()) != count || len(saved.GetPlaces()) != 3*count ||
		outside(saved.GetTurn()) || slices.ContainsFunc(saved.GetOrder(), outside) {
		return errMismatch
	}
	t.Seq, t.EndedReason, t.Initiatives = saved.GetSeq(), saved.GetEndedReason(), saved.GetInitiatives()
	t.Order.Round, t.Order.Index, t.Order.Creatures = saved.GetRound(), int(saved.GetTurn()), make([]int, count)
	for i := range count {
		t.Order.Creatures[i] = int(saved.GetOrder()[i])
		place := saved.GetPlaces()[3*i:]
		t.Bodies[i].Place = space.Place{X: int16(place[0]), Y: int16(place[1]), Z: int16(place[2])}
		if !t.Map.Holds(t.Bodies[i]) {
			return errMismatch
		}
	}
	return errors.Join(t.Generator.Load(saved.GetGenerator()), t.Rules.Load(saved.GetRules()))
}
