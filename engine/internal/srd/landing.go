package srd

import (
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// A creature that leaps, or is thrown, onto others.

// inSpace are the others on whom a creature would be at a place of a grid.
func (f *fight) inSpace(c int, at space.Place) (others []int) {
	for other := 0; f.Map.IsGrid() && other < len(f.creatures); other++ {
		if other != c && f.present(other) && f.creatures[other].realm == f.creatures[c].realm && f.Bodies[c].At(at).Overlaps(f.Bodies[other]) {
			others = append(others, other)
		}
	}
	return others
}

// beneath are those on whom a use's move comes down at a place. With no grid, that is the one that it names.
func (f *fight) beneath(u *use, at space.Place) []int {
	if f.Map.IsGrid() {
		return f.inSpace(u.source, at)
	}
	if named := u.foray.target; named != nobody && f.Bodies[named].Place == at && f.creatures[named].size <= *u.activity.Move.Through && !f.shutOut(u.source, named) {
		return []int{named}
	}
	return nil
}

// readThrow finds who is thrown, and where. With no place given, it is at the nearest other enemy, or else straight down.
func (f *fight) readThrow(a *act, u *use) (err error) {
	if err := f.readCreatures(a, u); err != nil {
		return err
	}
	thrown := u.targets[0]
	if id := a.in.GetTargetZoneId(); id != "" {
		if u.place, err = f.Map.Stand(id, space.Body{Size: f.Bodies[thrown].Size}); err == nil {
			err = f.checkLanding(u, u.place)
		}
		return refusal.Under("target_zone_id", err)
	}
	onto := f.nearest(u.source, func(other int) bool {
		return other != thrown && !f.Allies(u.source, other) && f.sees(u.source, other) && !f.creatures[other].down && f.checkLanding(u, f.Bodies[other].Place) == nil
	})
	u.place = f.Bodies[f.orElse(onto, thrown)].Place
	u.place.Z = 0
	return nil
}

func (f *fight) checkLanding(u *use, at space.Place) error {
	c, limit, body := u.source, u.activity.Target.Thrown, f.Bodies[u.targets[0]].At(at)
	if distance := f.Map.Distance(f.Bodies[c], body); distance > limit {
		return outOfRange("", "it", distance, u.activity.id, limit)
	}
	if at.Z > 0 || !f.Map.Fits(body) || !f.seesPlace(c, body) || f.Map.IsGrid() && body.Overlaps(f.Bodies[c]) {
		return refusal.New(messages.CodeInvalidTarget, "", "must be a space on the ground that %s sees, and not its own", f.Quoted(c))
	}
	return nil
}

// hurl throws a use's target out of its source's grip, and runs the steps on it and on those whom it strikes.
func (f *fight) hurl(u *use) {
	if len(u.targets) == 0 || !f.present(u.targets[0]) {
		return
	}
	thrown := u.targets[0]
	if u.place != f.Bodies[thrown].Place {
		f.Move(thrown, u.place, "pushed", 0)
	}
	f.endEffects("removed", func(e *active) bool { return e.Source == u.source && e.Target == thrown && e.Def.holds() })
	f.Placed(thrown)
	if f.run(u, u.activity.Do, append([]int{thrown}, f.inSpace(thrown, u.place)...)); f.present(thrown) {
		f.makeRoom(thrown)
	}
}
