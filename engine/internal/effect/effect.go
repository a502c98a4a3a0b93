// Package effect keeps a combat's lasting effects, and calls on them at typed
// moments. A ruleset says what the moments are and what an effect does then;
// this package knows only whom each is on, when it ends, and what it ends with.
package effect

import (
	"slices"
	"sort"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/turn"
)

// maxDepth bounds effects that set each other off.
const maxDepth = 32

// Moment is one bit: a kind of happening that an effect can hook.
type Moment uint64

// Effect is one instance of a definition D. Its slices and Area are never changed.
type Effect[D any] struct {
	// ID is unique in the combat. Parent is the effect that it ends with, or 0.
	ID, Parent int32
	Def        *D
	// Hooks are the moments at which it is called on.
	Hooks Moment
	// Source, Target and Other are creatures, or -1. An effect with no Target has an Area.
	Source, Target, Other int
	Ends                  turn.Expiry
	// Level is its potency, and Since the round in which it began.
	Level, DC, Since int32
	// Amount is what it has built up, such as HP drained.
	Amount int32
	Option string
	Area   *space.Area
	Spared []int
}

// List is the effects in play, oldest first. The zero value is empty.
type List[D any] struct {
	Items []Effect[D]
	// areas is how many have an Area.
	lastID, areas int32
	depth         int
}

// CopyFrom makes l an independent copy of other, reusing its memory.
func (l *List[D]) CopyFrom(other *List[D]) {
	l.Items, l.lastID, l.areas, l.depth = append(l.Items[:0], other.Items...), other.lastID, other.areas, 0
}

// Add puts an effect in play, and returns its ID.
func (l *List[D]) Add(e Effect[D]) int32 {
	l.lastID++
	e.ID = l.lastID
	l.put(e)
	return e.ID
}

func (l *List[D]) put(e Effect[D]) {
	if l.Items = append(l.Items, e); e.Area != nil {
		l.areas++
	}
}

// HasAreas reports whether any effect is on the map.
func (l *List[D]) HasAreas() bool { return l.areas > 0 }

// from is the index of the oldest effect whose ID is at least some one.
func (l *List[D]) from(id int32) int {
	return sort.Search(len(l.Items), func(i int) bool { return l.Items[i].ID >= id })
}

// Newest is the ID of the last effect to have been added.
func (l *List[D]) Newest() int32 { return l.lastID }

// Find returns the effect with an ID, or nil. The pointer is good until the list changes.
func (l *List[D]) Find(id int32) *Effect[D] {
	if i := l.from(id); i < len(l.Items) && l.Items[i].ID == id {
		return &l.Items[i]
	}
	return nil
}

// First returns the oldest effect that matches, or nil.
func (l *List[D]) First(match func(*Effect[D]) bool) *Effect[D] {
	for i := range l.Items {
		if match(&l.Items[i]) {
			return &l.Items[i]
		}
	}
	return nil
}

// Remove takes one effect out of play, and reports whether it was in play.
func (l *List[D]) Remove(id int32) (removed Effect[D], ok bool) {
	i := l.from(id)
	if i == len(l.Items) || l.Items[i].ID != id {
		return removed, false
	}
	if removed = l.Items[i]; removed.Area != nil {
		l.areas--
	}
	l.Items = slices.Delete(l.Items, i, i+1)
	return removed, true
}

// Outranked reports whether another instance of the same effect on the same
// target is more potent, or as potent and newer. Only that one then applies.
func (l *List[D]) Outranked(e *Effect[D]) bool {
	return l.First(func(o *Effect[D]) bool {
		return o.Def == e.Def && o.Target == e.Target && o.Other == e.Other && o.Option == e.Option &&
			(o.Level > e.Level || o.Level == e.Level && o.ID > e.ID)
	}) != nil
}

// Each calls visit on a copy of each effect that matches, oldest first. Visit
// may change the list: effects that it ends are passed over, and so are new ones.
func (l *List[D]) Each(match func(*Effect[D]) bool, visit func(Effect[D])) {
	for i, newest := 0, l.lastID; i < len(l.Items) && l.Items[i].ID <= newest; i++ {
		if e := &l.Items[i]; match(e) {
			id := e.ID
			visit(*e)
			i = l.from(id+1) - 1
		}
	}
}

// Retime keeps each duration's count of turns, now that one order has replaced
// another, and reports the effects whose expiry that moves.
func (l *List[D]) Retime(from, to *turn.Order, moved func(*Effect[D])) {
	for i := range l.Items {
		if e := &l.Items[i]; e.Ends.Round > 0 {
			if ends := to.After(e.Ends.Creature, from.TurnsUntil(e.Ends), e.Ends.Edge); ends != e.Ends {
				e.Ends = ends
				moved(e)
			}
		}
	}
}

// Dispatch calls on each effect on a creature that hooks a moment, as Each does.
func (l *List[D]) Dispatch(creature int, moment Moment, run func(Effect[D])) {
	l.Nested(func() { l.Each(func(e *Effect[D]) bool { return e.Target == creature && e.Hooks&moment != 0 }, run) })
}

// Nested runs something that an effect has set off, unless that has gone too deep.
func (l *List[D]) Nested(run func()) {
	if l.depth++; l.depth > maxDepth {
		panic("effects keep setting each other off")
	}
	run()
	l.depth--
}
