package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
)

// A lasting area puts its Inside effect on each creature in it, and takes that
// off as the creature leaves. What the area does to a creature hangs on that.

func (f *fight) followsSource(e *active) bool {
	return e.Area != nil && e.Area.Shape == space.Emanation
}

func (f *fight) sourceBody(e *active) space.Body {
	if e.Source == nobody {
		return space.Body{}
	}
	return f.Bodies[e.Source]
}

// Placed resolves what follows from a creature's being somewhere new.
func (f *fight) Placed(c int) {
	if len(f.effects.Items) > 0 {
		f.endEffects("out_of_reach", func(e *active) bool {
			return e.Def.holds() && e.Source != nobody && (e.Source == c || e.Target == c) && !f.stretches(e)
		})
		f.endEffects("out_of_reach", func(e *active) bool {
			return e.Def.EndsBeyond > 0 && e.Source != nobody && (e.Source == c || e.Target == c) && f.Map.Distance(f.Bodies[e.Source], f.whereIs(e)) > e.Def.EndsBeyond
		})
		f.disabuse(c, func(e *active) bool { return f.present(c) && f.covers(e, f.Bodies[c]) })
		f.bringAlong(c)
		f.effects.Each(func(e *active) bool { return e.Area != nil }, func(e active) {
			if e.Def.Area.Headwind && e.Source == c && !f.followsSource(&e) && f.Map.IsGrid() && !f.Bodies[c].Overlaps(space.Body{Place: e.Area.Origin, Size: 1}) {
				f.carryAlong(e.ID, f.Bodies[c].Nearest(e.Area.Origin))
			} else {
				f.reenter(c, e)
			}
		})
		if f.creatures[c].hooks&radiating != 0 {
			f.meetAreas(0)
		}
	}
	f.reconsider(c)
	f.fallUnlessAloft(c)
}

// whereIs is an effect's target, or the middle of its area.
func (f *fight) whereIs(e *active) space.Body {
	switch {
	case e.Target != nobody:
		return f.Bodies[e.Target]
	case f.followsSource(e):
		return f.sourceBody(e)
	default:
		return space.Body{Place: e.Area.Origin, Size: 1}
	}
}

// carryAlong has an area that extends from its source begin at a new square, in the same direction.
func (f *fight) carryAlong(id int32, origin space.Place) {
	e := f.effects.Find(id)
	moved := *e.Area
	moved.Toward.X, moved.Toward.Y = moved.Toward.X+origin.X-moved.Origin.X, moved.Toward.Y+origin.Y-moved.Origin.Y
	moved.Origin, e.Area = origin, &moved
	f.reportChange(e)
	f.fillArea(*e, false)
}

// meetAreas tells the areas that mind, but for one, that something has appeared or moved.
func (f *fight) meetAreas(except int32) {
	f.effects.Each(func(e *active) bool { return e.Area != nil && e.ID != except && e.Hooks&meets.moment() != 0 }, func(e active) {
		f.effects.Nested(func() { f.runHook(e, meets, nobody, cause{}) })
	})
}

// occupants are the creatures in a lasting area that it does not spare.
func (f *fight) occupants(e *active) (found []int) {
	for c := range f.creatures {
		if f.present(c) && !slices.Contains(e.Spared, c) && (!f.followsSource(e) || c != e.Source) && f.creatures[c].realm == (realm{}) && f.Map.Touches(e.Area, f.sourceBody(e), f.Bodies[c]) {
			found = append(found, c)
		}
	}
	return found
}

func (f *fight) fillArea(area active, entering bool) {
	for c := range f.creatures {
		f.syncInside(area.ID, c, entering)
	}
	f.meetAreas(area.ID)
}

func (f *fight) syncInside(areaID int32, c int, enters bool) {
	area := f.effects.Find(areaID)
	if area == nil || area.Def.Area.Inside == nil {
		return
	}
	def, member := area.Def.Area.Inside, f.effects.First(func(e *active) bool { return e.Parent == areaID && e.Target == c })
	// One whom the area itself has taken away is still in it.
	taken := member != nil && f.effects.First(func(e *active) bool { return e.Parent == member.ID && e.Def.Away }) != nil
	inside := f.present(c) && !slices.Contains(area.Spared, c) && (!f.followsSource(area) || c != area.Source || area.Def.Area.WithSource) &&
		f.holds(area.Def.Area.Only, &situation{self: f.orElse(area.Source, c), other: c, ability: noAbility, effect: area}) &&
		(taken || f.creatures[c].realm == realm{}) && (!f.followsSource(area) || f.creatures[area.Source].realm.away == nil) &&
		f.covers(area, f.Bodies[c])
	switch {
	case member != nil && !inside:
		f.end(member.ID, "left_area")
	case member == nil && inside:
		level := area.Level
		if potency := area.Def.Area.Potency; potency != nil {
			level = potency.flat(f.scaleFor(area, c))
		}
		id := f.apply(active{Def: def, Parent: areaID, Source: area.Source, Target: c, Other: nobody, Level: level, DC: area.DC, Option: area.Option})
		if e := f.effects.Find(id); e != nil && enters {
			f.runHook(*e, entering, c, cause{})
		}
	}
}

// reenter takes a creature that is somewhere new out of an area or into it. Its own Emanation goes with it.
func (f *fight) reenter(c int, area active) {
	if f.followsSource(&area) && area.Source == c {
		f.fillArea(area, true)
	} else {
		f.syncInside(area.ID, c, true)
	}
}

// changeRealm resolves the areas of a creature that has gone away or come back.
func (f *fight) changeRealm(c int) {
	f.effects.Each(func(e *active) bool { return e.Area != nil }, func(e active) { f.reenter(c, e) })
}

// overlay is the ground that lasting areas add to a body's place, of some kinds.
func (f *fight) overlay(b space.Body, kinds space.Ground) (ground space.Ground) {
	for i := 0; f.effects.HasAreas() && i < len(f.effects.Items); i++ {
		if e := &f.effects.Items[i]; e.Area != nil && e.Def.Area.ground()&kinds&^ground != 0 && f.Map.Touches(e.Area, f.sourceBody(e), b) {
			ground |= e.Def.Area.ground() & kinds
		}
	}
	return ground
}

func (a *areaDef) ground() space.Ground {
	ground := [...]space.Ground{0, lightly: space.LightlyObscured, heavily: space.HeavilyObscured, darkened: space.Dark}[a.Obscures]
	if a.Difficult {
		ground |= space.Difficult
	}
	return ground
}

// ignite sets alight those places of flammable areas that fire touches.
func (f *fight) ignite(source int, touches func(space.Place) bool) {
	f.effects.Each(func(e *active) bool { return e.Area != nil && e.Def.Area.Burns != nil }, func(fuel active) {
		flames := *fuel.Area
		flames.Only = nil
		for _, p := range f.Map.Filled(fuel.Area, f.sourceBody(&fuel)) {
			flat := space.Place{X: p.X, Y: p.Y}
			burning := f.effects.First(func(e *active) bool {
				return e.Parent == fuel.ID && e.Area != nil && slices.Contains(e.Area.Only, flat)
			})
			if burning == nil && touches(p) {
				flames.Only = append(flames.Only, flat)
			}
		}
		if flames.Only != nil {
			e := f.newEffect(fuel.Def.Area.Burns, source, nobody)
			e.Parent, e.Level, e.Area = fuel.ID, fuel.Level, &flames
			f.apply(e)
		}
	})
}

func (f *fight) burnAway(fuel *active, places []space.Place) {
	rest := *fuel.Area
	rest.Except = slices.Concat(rest.Except, places)
	if len(f.Map.Filled(&rest, f.sourceBody(fuel))) == 0 {
		f.end(fuel.ID, "burnt")
		return
	}
	fuel.Area = &rest
	f.reportChange(fuel)
	f.fillArea(*fuel, false)
}

// Remap keeps the areas and the items on the ground that the new map has room for.
func (f *fight) Remap(move func(space.Place) (space.Place, bool)) {
	for c := range f.creatures {
		f.fit(c)
	}
	var ground []groundItem
	for _, lying := range f.ground {
		if place, ok := move(lying.place); ok {
			lying.place = place
			ground = append(ground, lying)
		}
	}
	f.ground = ground
	var lost []int32
	for i := range f.effects.Items {
		if e := &f.effects.Items[i]; e.Area != nil && !f.followsSource(e) {
			moved, ok := remapArea(e.Area, f.Map.IsGrid(), move)
			if e.Area = moved; !ok {
				lost = append(lost, e.ID)
			}
		}
	}
	f.endEffects("scene_changed", func(e *active) bool { return slices.Contains(lost, e.ID) })
	f.raiseWalls()
}

func remapArea(a *space.Area, grid bool, move func(space.Place) (space.Place, bool)) (*space.Area, bool) {
	moved := *a
	origin, ok := move(a.Origin)
	if moved.Origin = origin; !grid || !ok {
		moved.Toward = origin
	}
	keep := func(places []space.Place) (kept []space.Place) {
		for _, p := range places {
			if p, ok := move(p); ok {
				kept = append(kept, p)
			}
		}
		return kept
	}
	moved.Only, moved.Except = keep(a.Only), keep(a.Except)
	return &moved, ok && (a.Only == nil || moved.Only != nil)
}
