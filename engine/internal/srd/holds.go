package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Effects by which one creature holds, carries, swallows or clings to another.

// holds reports whether an effect needs its source to keep it up.
func (d *effectDef) holds() bool { return d.Conditions.has(grappled) || d.Tie != untied }

// canHold reports whether an effect's source has a limb, or room, left for it.
func (f *fight) canHold(e *active) bool {
	// Nobody carries, by however many links, the one who carries it.
	for follower, c := e.Def.Tie.ends(e); e.Def.Tie != untied && c != nobody; c = f.carrier(c) {
		if c == follower {
			return false
		}
	}
	return !f.isFull(e.Source, e.Def, e.Target)
}

// isFull reports whether a creature holds all that it can by an effect, not counting one, who may be nobody.
func (f *fight) isFull(c int, def *effectDef, except int) bool {
	held := int32(0)
	for i := range f.effects.Items {
		if o := &f.effects.Items[i]; o.Def == def && o.Source == c && o.Target != except {
			held++
		}
	}
	return def.Capacity > 0 && held >= def.Capacity
}

// busyLimb is a grapple that has to end before an activity can be aimed at a creature, or nil. The activity may be nil.
func (f *fight) busyLimb(c int, a *activity, target int) *active {
	if a == nil || a.grip == nil || f.canHold(&active{Def: a.grip, Source: c, Target: target}) {
		return nil
	}
	return f.effects.First(func(e *active) bool { return e.Def == a.grip && e.Source == c })
}

// freeLimb follows Rules Glossary, Grappling: with no limb to spare, a creature lets go of the one that it has held longest.
func (f *fight) freeLimb(c int, a *activity, target int) {
	if e := f.busyLimb(c, a, target); e != nil {
		f.end(e.ID, "dismissed")
	}
}

// captives are those whom a creature has Grappled.
func (f *fight) captives(c int) (held []int) {
	for i := range f.effects.Items {
		if e := &f.effects.Items[i]; e.Source == c && e.Def.Conditions.has(grappled) && e.Def.Tie == untied && !slices.Contains(held, e.Target) {
			held = append(held, e.Target)
		}
	}
	return held
}

// stretches reports whether a grapple's two ends are near enough.
func (f *fight) stretches(e *active) bool {
	return e.Def.Tie != untied || f.within(e.Source, e.Target, e.Def.Reach)
}

// ends are the creature that a tie takes along, and the one that it goes with.
func (t tie) ends(e *active) (follower, leader int) {
	if t == ridden {
		return e.Source, e.Target
	}
	return e.Target, e.Source
}

// carrier is the creature in whose space a tie keeps another, or nobody.
func (f *fight) carrier(c int) int {
	for i := range f.effects.Items {
		if e := &f.effects.Items[i]; e.Def.Tie != untied && e.Source != nobody {
			if follower, leader := e.Def.Tie.ends(e); follower == c {
				return leader
			}
		}
	}
	return nobody
}

// join brings the ends of a new tie together. One that is swallowed is out of every other hold.
func (f *fight) join(e *active) {
	if e.Source == nobody {
		return
	}
	follower, leader := e.Def.Tie.ends(e)
	if e.Def.Tie == swallowed {
		f.endEffects("swallowed", func(o *active) bool {
			return o.ID != e.ID && o.Def.holds() && (o.Target == follower || o.Source == follower)
		})
	}
	f.refresh(e.Source)
	f.refresh(e.Target)
	f.follow(follower, leader)
}

func (f *fight) follow(follower, leader int) {
	body, with := f.Bodies[follower], f.Bodies[leader]
	to := with.Place
	// One that is larger than its leader may have no room there.
	for shift := int16(0); !f.Map.Fits(body.At(to)) && shift < body.Size*body.Size; shift++ {
		to = space.Place{X: with.X - shift%body.Size, Y: with.Y - shift/body.Size, Z: with.Z}
	}
	if to != body.Place && f.Map.Fits(body.At(to)) {
		f.Move(follower, to, "dragged", 0)
		f.Placed(follower)
	}
}

// bringAlong moves those who are tied to a creature that has moved.
func (f *fight) bringAlong(c int) {
	f.effects.Each(func(e *active) bool {
		return e.Def.Tie != untied && (e.Source == c || e.Target == c) && e.Source != nobody
	}, func(e active) {
		if follower, leader := e.Def.Tie.ends(&e); leader == c {
			f.follow(follower, leader)
		} else if f.Distance(follower, leader) > 0 && !f.within(follower, leader, 0) {
			f.end(e.ID, "out_of_reach")
		}
	})
}

// setFree finds room for a creature that an effect no longer keeps in another's space, or away.
func (f *fight) setFree(e *active) {
	if e.Def.Tie == untied && !e.Def.Away {
		return
	}
	c := e.Target
	if e.Def.Tie == ridden && e.Source != nobody {
		c = e.Source
		f.refresh(c)
	}
	if was := f.Bodies[c]; f.present(c) {
		if f.makeRoom(c); e.Def.Shunts > 0 && was != f.Bodies[c] {
			feet := f.Map.Distance(space.Body{Place: was.Place, Size: 1}, space.Body{Place: f.Bodies[c].Place, Size: 1})
			f.deal(&blow{source: nobody, cause: e.Def.ID, parts: []rolled{{force, &messages.Roll{Total: e.Def.Shunts * feet}}}}, c)
		}
		f.fallUnlessAloft(c)
	}
}

// makeRoom moves a creature that is where it may not stay to the nearest place where it may.
func (f *fight) makeRoom(c int) {
	if at := f.Bodies[c]; f.Occupant(c, at.Place) != nobody || !f.Map.Fits(at) {
		if place, found := f.RoomNear(c, at.Place, nil); found {
			f.Move(c, place, "placed", 0)
			f.Placed(c)
		}
	}
}

// Mingles implements table.Rules.
func (f *fight) Mingles(c, other int) bool {
	one, two := &f.creatures[c], &f.creatures[other]
	return one.gifts.has(entersSpaces) || two.gifts.has(yieldsSpace) || one.realm != two.realm || one.tied || two.tied
}

// sealed reports whether two creatures are in different realms: swallowed, or away.
func (f *fight) sealed(a, b int) bool {
	one, two := f.creatures[a].realm, f.creatures[b].realm
	return a != b && one.away != nil && slices.Contains(one.away.Tags, "force") || one != two && (one.away != two.away || one.inside != b+1 && two.inside != a+1) || f.effects.HasAreas() && f.parted(a, b)
}

// reaches reports whether nothing gives two creatures Total Cover from each other.
func (f *fight) reaches(a, b int) bool {
	return !f.sealed(a, b) && f.Map.Reaches(f.Bodies[a], f.Bodies[b])
}

// planEscape follows Rules Glossary, Grappling, for any effect that can be escaped, or ended by another's help.
func (f *fight) planEscape(a *act) (plan, error) {
	c, bearer := a.actor, a.actor
	if a.in.GetTargetId() != "" {
		var err error
		if bearer, err = f.findTarget(c, "target_id", a.in.GetTargetId()); err != nil {
			return plan{}, err
		}
		if !f.reachesInto(c, bearer) {
			return plan{}, refusal.New(messages.CodeOutOfRange, "target_id", "%s is not within 5 ft", f.Quoted(bearer))
		}
	}
	found := f.effects.First(func(e *active) bool {
		return e.Target == bearer && (a.in.GetEffect() == 0 || a.in.GetEffect() == e.ID) && e.Def.wayOut(bearer == c) != nil
	})
	if found == nil {
		return notAllowed("effect", "%s is held by no such thing", f.Quoted(bearer))
	}
	e, way, which := *found, found.Def.wayOut(bearer == c), noSkill
	if way.Item != "" && f.creatures[c].left(way.Item) == 0 {
		return plan{}, refusal.New(messages.CodeNoResourceLeft, "effect", "%s has no %q to end it with", f.Quoted(c), way.Item)
	}
	var err error
	if way.Skills != nil {
		which, err = f.chooseSkill(a, way.Skills...)
	} else if a.in.GetSkill() != "" {
		err = refusal.Invalid("skill", "this takes no check")
	}
	price := actionCost
	if way.movement > 0 {
		price, err = movementCost, cmp.Or(err, f.checkClimbOut(c, way.movement))
	}
	return plan{cost: price, do: func() {
		f.turn.movedFeet += way.movement
		if way.Item != "" {
			f.spend(c, f.sheetOf(c).poolOf(way.Item))
		}
		call := skillCheck(c, which, escapeIntent)
		call.against = e.Def.Conditions
		if call.dc = &e.DC; which == noSkill || f.check(call).GetSuccess() {
			f.end(e.ID, "escaped")
			f.run(&use{activity: e.Def.own, source: f.orElse(e.Source, c), bearer: bearer, dc: e.DC}, way.Do, []int{c})
		}
	}}, err
}

// reachesInto is withinTouch, also for one that is inside a creature which is.
func (f *fight) reachesInto(c, other int) bool {
	container := f.creatures[other].realm.inside - 1
	return f.withinTouch(c, other) || container != nobody && f.withinTouch(c, container) ||
		f.sourceOf(other, grappled, func(holder int) bool { return f.within(holder, other, 0) && f.withinTouch(c, holder) })
}

func (*fight) orElse(c, otherwise int) int {
	if c == nobody {
		return otherwise
	}
	return c
}

// wayOut is how an action can end an effect, by its target or by another; or nil.
func (d *effectDef) wayOut(byTarget bool) *rescue {
	switch r := d.Rescue; {
	case byTarget && d.Escape != nil:
		return &rescue{Skills: d.Escape}
	case r != nil && (byTarget && (r.Self || r.OnlySelf) || !byTarget && !r.OnlySelf):
		return r
	default:
		return nil
	}
}
