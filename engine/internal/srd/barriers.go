package srd

import (
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Walls, and the other lasting areas that stand in the way. A wall fills whole squares.

// barrier is the part of a lasting area that hinders what would cross it.
type barrier struct {
	// Slows is how many more feet each foot through it costs, in place of Difficult Terrain's one.
	Slows int32
	// Bars keeps a creature of which it holds from crossing its edge on foot or in flight.
	Bars *predicate
	// Solid blocks its squares, as the map's own are blocked. With its effect's Bond, each 10 feet can be broken, and Leaves is what then fills them.
	Solid  bool
	Leaves *effectDef
	// Screens gives Three-Quarters Cover, and Deflects makes ranged weapon attacks through it miss.
	Screens, Deflects bool
	// Wards is the highest level of spell that cannot reach into it from outside.
	Wards *amount
	// Flank makes it not the wall itself but the ground so many feet to one side: the far one, or the inside of a ring.
	// An option that ends in "near" or "outward" takes the other.
	Flank int32
	// OneWay has Bars stop only the way `in`, or `out`. With Parries it also stops melee attacks across, but for spells and Reach weapons.
	OneWay  way `yaml:"one_way"`
	Parries bool
	// BarsTeleport is the save that one whom Bars would stop must pass to teleport across, and Seals keeps all from teleporting in.
	BarsTeleport *ability `yaml:"bars_teleport"`
	Seals        bool
	// Encloses is Total Cover between those inside and those outside.
	Encloses bool
	// Headwind has Slows count only toward its source, with whom it moves. Clears takes away the map's own Difficult Terrain.
	Headwind, Clears bool
	// Illusion blocks the sight of its source's enemies until they touch it or Study it. Those who know are its spared.
	Illusion bool
	// Locks keeps all but its source's allies from a door that it touches, and Unlocks lets anyone open one.
	Locks, Unlocks bool
	// Shelters hides those inside from those outside, and is Total Cover against all of theirs but spells. Its Wards work both ways.
	Shelters bool
}

// way is a direction across an area's edge.
type way uint8

const (
	inward way = iota + 1
	outward
)

func (way) vocabulary() (string, []string)     { return "way", []string{"both", "in", "out"} }
func (w *way) UnmarshalText(word []byte) error { return unmarshal(w, word) }

// panelSquares is the length of a wall's part that breaks as one.
const panelSquares = 2

// aimWall lays a wall along Intent.path; or, with an option that begins "ring", around a place; or else across the way to it.
func (f *fight) aimWall(a *act, u *use, length int32) (*space.Area, error) {
	t, body := &u.activity.Target, f.Bodies[a.actor]
	if len(a.in.GetPath()) == 0 {
		err := f.checkPoint(a.actor, u.activity, u.place)
		if t.Ring > 0 && strings.HasPrefix(u.option, "ring") {
			return f.Map.Ring(u.place, t.Ring, t.Breadth), err
		}
		return f.Map.WallAcross(body.Nearest(u.place), u.place, length, t.Breadth), err
	}
	places, err := f.readPlaces(a.in.GetPath(), int(length/squareFeet))
	if err != nil {
		return nil, err
	}
	for i := 1; i < len(places); i++ {
		if !f.Map.Adjacent(places[i-1], places[i]) || slices.Contains(places[:i], places[i]) {
			return nil, refusal.Invalid(refusal.Index("path", i), "must be a new square beside the one before it")
		}
	}
	if !t.Bends && !space.Straight(places) {
		return nil, refusal.Invalid("path", "%q makes a straight wall", u.activity.id)
	}
	u.place = places[0]
	return f.Map.WallAlong(places, t.Breadth), refusal.Under("path[0]", f.checkPoint(a.actor, u.activity, u.place))
}

func (f *fight) readPlaces(ids []string, most int) ([]space.Place, error) {
	if err := refusal.Count("path", len(ids), most, "places"); err != nil {
		return nil, err
	}
	places := make([]space.Place, len(ids))
	for i, id := range ids {
		var err error
		if places[i], err = f.Map.Locate(id, space.Body{Size: 1}); err != nil {
			return nil, refusal.Under(refusal.Index("path", i), err)
		}
	}
	return places, nil
}

// raiseWalls blocks the squares of the solid areas, and no others.
func (f *fight) raiseWalls() {
	var squares []space.Place
	for i := range f.effects.Items {
		if e := &f.effects.Items[i]; e.Area != nil && e.Def.Area.Solid {
			squares = append(squares, slices.DeleteFunc(slices.Clone(e.Area.Only), func(p space.Place) bool { return slices.Contains(e.Area.Except, p) })...)
		}
	}
	f.Map.Raise(squares)
}

// wallUp raises a solid area that has just begun, and puts aside whoever is in it.
func (f *fight) wallUp(e *active) {
	if !f.Map.IsGrid() {
		f.RequestRuling(e.Source, "unenforced", e.Def.own.Name+": what the wall parts, with no grid", nobody)
		return
	}
	f.raiseWalls()
	for c := range f.creatures {
		if f.present(c) && !f.Map.Fits(f.Bodies[c]) && !f.creatures[c].gifts.has(incorporeal) {
			if place, found := f.roomOutside(c); found {
				f.Move(c, place, "pushed", 0)
				f.Placed(c)
			}
		}
	}
}

// roomOutside is the nearest free place to a creature that a wall has risen under, the farthest from the current creature among equals.
func (f *fight) roomOutside(c int) (best space.Place, found bool) {
	body, caster, bestRank := f.Bodies[c], f.Bodies[max(0, f.Order.Current())], int32(0)
	for _, p := range f.Map.Around(body, 6*squareFeet) {
		dx, dy := int32(p.X-body.X), int32(p.Y-body.Y)
		rank := (dx*dx+dy*dy)<<12 - f.Map.Distance(caster, body.At(p))
		if (!found || rank < bestRank) && f.Map.Fits(body.At(p)) && f.Occupant(c, p) == nobody {
			best, bestRank, found = p, rank, true
		}
	}
	return best, found
}

// hindrance is what lasting areas add to the cost of a walker's step, beyond Difficult Terrain, and whether they let it be taken.
func (w *walker) hindrance(from, to space.Place) (extra int32, ok bool) {
	body := w.Bodies[w.self]
	for i := range w.effects.Items {
		e := &w.effects.Items[i]
		if e.Area == nil || e.Def.Area.Slows == 0 && e.Def.Area.Bars == nil || slices.Contains(e.Spared, w.self) {
			continue
		}
		area, within := e.Def.Area, w.Map.Touches(e.Area, w.sourceBody(e), body.At(to))
		source := w.sourceBody(e)
		if within && !w.creatures[w.self].gifts.has(unhindered) && (!area.Headwind || w.Map.Distance(body.At(to), source) < w.Map.Distance(body.At(from), source)) {
			extra = max(extra, area.Slows)
		}
		if w.bars(e, w.self, body.At(from), body.At(to)) {
			return 0, false
		}
	}
	return extra, true
}

// crosses reports whether the line between two bodies meets a lasting area of some kind.
func (f *fight) crosses(from, to space.Body, kind func(*areaDef) bool) bool {
	for i := 0; f.effects.HasAreas() && i < len(f.effects.Items); i++ {
		if e := &f.effects.Items[i]; e.Area != nil && kind(e.Def.Area) {
			for p := range f.Map.Between(from, to) {
				if f.Map.Fills(e.Area, f.sourceBody(e), p) {
					return true
				}
			}
		}
	}
	return false
}

// aimAtWall takes the square of a wall that an attack names, or else the nearest.
func (f *fight) aimAtWall(a *act, s *swing, e *active) error {
	body, standing := f.Bodies[a.actor], slices.DeleteFunc(slices.Clone(e.Area.Only), func(p space.Place) bool { return slices.Contains(e.Area.Except, p) })
	if id := a.in.GetTargetZoneId(); id != "" {
		place, err := f.Map.Locate(id, space.Body{Size: 1})
		if err != nil || !slices.Contains(standing, place) {
			return refusal.New(messages.CodeInvalidTarget, "target_zone_id", "must be a square of the wall")
		}
		standing = []space.Place{place}
	}
	if len(standing) == 0 {
		return refusal.New(messages.CodeInvalidTarget, "effect", "has no square to strike")
	}
	remoteness := func(p space.Place) int {
		near := body.Nearest(p)
		return int(p.X-near.X)*int(p.X-near.X) + int(p.Y-near.Y)*int(p.Y-near.Y)
	}
	square := space.Body{Place: slices.MinFunc(standing, func(p, q space.Place) int { return remoteness(p) - remoteness(q) }), Size: 1}
	// The attack is made on the square in front, since no line reaches into a blocked one.
	face := square.At(body.Nearest(square.Place))
	for p := range f.Map.Between(body, square) {
		if p != square.Place {
			face.Place = p
		}
	}
	s.target, s.bond, s.blind, s.at, s.panel, s.distance = nobody, e.ID, true, face, square.Place, f.Map.Distance(body, square)
	return nil
}

// panelOf is the effect that keeps the damage of the part of a wall that has a square.
func (f *fight) panelOf(wall *active, square space.Place) *active {
	id := wall.ID
	damaged := func(e *active) bool {
		return e.Def == f.core.panel && e.Parent == id && slices.Contains(e.Area.Only, square)
	}
	if f.effects.First(damaged) == nil {
		first := slices.Index(wall.Area.Only, square) / panelSquares * panelSquares
		e := f.newEffect(f.core.panel, wall.Source, nobody)
		e.Parent, e.Area = id, f.Map.WallAlong(wall.Area.Only[first:min(first+panelSquares, len(wall.Area.Only))], wall.Area.Breadth)
		f.apply(e)
	}
	return f.effects.First(damaged)
}

// breach takes a broken part out of its wall.
func (f *fight) breach(panel active) {
	f.end(panel.ID, "destroyed")
	wall := f.effects.Find(panel.Parent)
	rest := *wall.Area
	rest.Except = slices.Concat(rest.Except, panel.Area.Only)
	wall.Area = &rest
	f.reportChange(wall)
	if f.raiseWalls(); wall.Def.Area.Leaves != nil {
		e := f.newEffect(wall.Def.Area.Leaves, wall.Source, nobody)
		e.Parent, e.Level, e.DC, e.Area = wall.ID, wall.Level, wall.DC, panel.Area
		f.apply(e)
	}
}

func (f *fight) covers(e *active, b space.Body) bool {
	return b.Place != elsewhere && f.Map.Touches(e.Area, f.sourceBody(e), b)
}

// bars reports whether a lasting area keeps a creature from getting from one place to another.
func (f *fight) bars(e *active, c int, from, to space.Body) bool {
	area := e.Def.Area
	if area.Bars == nil || e.Source == c && f.followsSource(e) || slices.Contains(e.Spared, c) {
		return false
	}
	enters := f.covers(e, to)
	return enters != f.covers(e, from) && (enters && area.OneWay != outward || !enters && area.OneWay != inward && e.Area.Shape != space.Wall) &&
		f.holds(area.Bars, &situation{self: f.orElse(e.Source, c), other: c, ability: noAbility, effect: e})
}

// anyArea reports whether any lasting area passes a test.
func (f *fight) anyArea(test func(*active, *areaDef) bool) bool {
	for i := 0; f.effects.HasAreas() && i < len(f.effects.Items); i++ {
		if e := &f.effects.Items[i]; e.Area != nil && test(e, e.Def.Area) {
			return true
		}
	}
	return false
}

// parted reports whether an enclosure lies between two creatures.
func (f *fight) parted(a, b int) bool {
	return f.anyArea(func(e *active, area *areaDef) bool {
		return area.Encloses && f.covers(e, f.Bodies[a]) != f.covers(e, f.Bodies[b])
	})
}

func (f *fight) parried(s *swing) bool {
	return !s.ranged() && s.use == nil && !s.properties.has(reach) &&
		f.anyArea(func(e *active, area *areaDef) bool {
			return area.Parries && f.bars(e, s.attacker, f.Bodies[s.attacker], s.at)
		})
}

func (f *fight) sealedAgainst(c int, to space.Place) bool {
	return f.anyArea(func(e *active, area *areaDef) bool {
		return area.Seals && f.covers(e, f.Bodies[c].At(to)) && !f.covers(e, f.Bodies[c])
	})
}

// barsTeleport makes the saves that a teleport takes, and reports whether one has failed.
func (f *fight) barsTeleport(c int, to space.Place) (barred bool) {
	f.effects.Each(func(e *active) bool {
		return !barred && e.Area != nil && e.Def.Area.BarsTeleport != nil && f.bars(e, c, f.Bodies[c], f.Bodies[c].At(to))
	}, func(e active) {
		barred = !f.save(saveCall{creature: c, ability: *e.Def.Area.BarsTeleport, dc: e.DC, reason: e.Def.own.id, activity: e.Def.own, severe: true})
	})
	return barred
}

// deluded reports whether an illusion that a viewer has not seen through hides a place from it.
func (f *fight) deluded(viewer int, b space.Body) bool {
	return f.anyArea(func(e *active, area *areaDef) bool {
		eyes := f.Bodies[viewer]
		return area.Illusion && !f.Allies(viewer, f.orElse(e.Source, viewer)) && !slices.Contains(e.Spared, viewer) &&
			f.Map.Distance(eyes, b) > f.creatures[viewer].senses.Truesight && f.crosses(eyes, b, func(other *areaDef) bool { return other == area })
	})
}

// disabuse has a creature see through the illusions that pass a test.
func (f *fight) disabuse(c int, test func(*active) bool) {
	for i := range f.effects.Items {
		if e := &f.effects.Items[i]; e.Area != nil && e.Def.Area.Illusion && !slices.Contains(e.Spared, c) && test(e) {
			e.Spared = append(slices.Clip(e.Spared), c)
			f.reportChange(e)
		}
	}
}

// latch is whether magic has unlocked a door, or else locked it against a creature.
func (f *fight) latch(c int, doorID string) (unlocked, locked bool) {
	at := func(e *active) bool {
		i := f.Map.FindDoor(doorID)
		return i >= 0 && f.Map.Doors()[i].Beside(space.Body{Place: e.Area.Origin, Size: 1})
	}
	unlocked = f.anyArea(func(e *active, area *areaDef) bool { return area.Unlocks && at(e) })
	return unlocked, !unlocked && f.anyArea(func(e *active, area *areaDef) bool { return area.Locks && at(e) && !f.Allies(c, f.orElse(e.Source, c)) })
}

// inShelter reports whether a creature is in a shelter that another is outside of.
func (f *fight) inShelter(c, from int) bool {
	return f.anyArea(func(e *active, area *areaDef) bool {
		return area.Shelters && f.covers(e, f.Bodies[c]) && !f.covers(e, f.Bodies[from])
	})
}

// elsewhere is a place on no grid, and so in no area.
var elsewhere = space.Place{X: -maxFeet, Y: -maxFeet}

// penned reports whether a lasting area keeps a creature from leaving the fight on foot.
func (f *fight) penned(c int) bool {
	return f.Map.IsGrid() && f.anyArea(func(e *active, _ *areaDef) bool { return f.bars(e, c, f.Bodies[c], f.Bodies[c].At(elsewhere)) })
}
