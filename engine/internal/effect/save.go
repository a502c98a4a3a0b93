package effect

import (
	"fmt"
	"slices"

	"github.com/frayserver/fray/engine/internal/snapshot"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/turn"
)

// Save encodes the list over an earlier encoding, which may be nil. Key names a definition in a way that outlasts releases.
func (l *List[D]) Save(earlier []*snapshot.Effect, key func(*D) string) (saved []*snapshot.Effect, lastID int32) {
	saved = snapshot.Resize(earlier, len(l.Items))
	for i, s := range saved {
		e := &l.Items[i]
		*s = snapshot.Effect{
			Id: e.ID, Parent: e.Parent, Key: key(e.Def), Source: int32(e.Source + 1), Target: int32(e.Target + 1), Other: int32(e.Other + 1),
			EndsRound: e.Ends.Round, EndsCreature: int32(e.Ends.Creature + 1), EndsAtTurnEnd: e.Ends.Edge == turn.End,
			Level: e.Level, Dc: e.DC, SinceRound: e.Since, Option: e.Option, Amount: e.Amount,
		}
		for _, creature := range e.Spared {
			s.Spared = append(s.Spared, int32(creature))
		}
		if a := e.Area; a != nil {
			s.Area = &snapshot.Area{
				Shape: uint32(a.Shape), Size: a.Size, Breadth: a.Breadth,
				Anchors: space.Flatten(a.Origin, a.Toward), Only: space.Flatten(a.Only...), Except: space.Flatten(a.Except...),
			}
		}
	}
	return saved, l.lastID
}

// Load replaces the list with what Save encoded. Find returns the definition
// with a key, or nil, and its hooks.
func (l *List[D]) Load(saved []*snapshot.Effect, lastID int32, find func(key string) (*D, Moment)) error {
	*l = List[D]{Items: slices.Grow(l.Items[:0], len(saved)), lastID: lastID}
	for _, s := range saved {
		e := Effect[D]{
			ID: s.GetId(), Parent: s.GetParent(), Source: int(s.GetSource()) - 1, Target: int(s.GetTarget()) - 1, Other: int(s.GetOther()) - 1,
			Ends:  turn.Expiry{Round: s.GetEndsRound(), Creature: int(s.GetEndsCreature()) - 1},
			Level: s.GetLevel(), DC: s.GetDc(), Since: s.GetSinceRound(), Option: s.GetOption(), Amount: s.GetAmount(),
		}
		if e.Def, e.Hooks = find(s.GetKey()); e.Def == nil {
			return fmt.Errorf("the state has an effect %q that this release lacks", s.GetKey())
		}
		if s.GetEndsAtTurnEnd() {
			e.Ends.Edge = turn.End
		}
		for _, creature := range s.GetSpared() {
			e.Spared = append(e.Spared, int(creature))
		}
		if anchors := space.Unflatten(s.GetArea().GetAnchors()); len(anchors) == 2 {
			a := s.GetArea()
			e.Area = &space.Area{
				Shape: space.Shape(a.GetShape()), Size: a.GetSize(), Breadth: a.GetBreadth(), Origin: anchors[0], Toward: anchors[1],
				Only: space.Unflatten(a.GetOnly()), Except: space.Unflatten(a.GetExcept()),
			}
		}
		l.put(e)
	}
	return nil
}
