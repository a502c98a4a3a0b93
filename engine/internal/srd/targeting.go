package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// readTargets follows Spells: Range, and Targets.
func (f *fight) readTargets(a *act, u *use) (err error) {
	in, t := a.in, &u.activity.Target
	if u.activity.Options != nil || !u.given || in.GetOption() != "" { // what an effect gives may keep its option
		if u.option, err = table.ChooseOption(in, u.activity.Options...); err != nil && u.activity.Stores {
			err = f.readStored(in.GetOption(), u, err)
		}
		if err != nil {
			return err
		}
	}
	aimed := t.Space || t.Shape != 0 && !u.activity.centred()
	switch {
	case t.Effect && in.GetEffect() != 0:
		return f.readEffectMeant(a, u)
	case t.Shape != 0 && t.Count > 0:
		return f.readChosenInArea(a, u)
	case t.Companion && in.GetTargetId() != "" && in.GetTargetId() != f.ID(a.actor):
		return f.readCompanion(a, u)
	case t.Thrown > 0:
		return f.readThrow(a, u)
	case in.GetTargetZoneId() != "" && u.activity.attacksUnseen():
		return f.readAttackedPlace(a, u)
	case !aimed && in.GetTargetZoneId() != "":
		return refusal.Invalid("target_zone_id", "%q is not aimed at a place", u.activity.id)
	case t.Count == 0 && !t.Spares && len(in.GetTargetIds()) > 0:
		return refusal.Invalid("target_ids", "%q takes no list of creatures", u.activity.id)
	case t.Count > 0:
		return f.readCreatures(a, u)
	case t.Sends != nil:
		return f.readSent(a, u)
	case (!aimed || t.Space) && in.GetTargetId() != "" && in.GetTargetId() != f.ID(a.actor):
		return refusal.Invalid("target_id", "%q takes no creature but its user", u.activity.id)
	case t.Shape != 0:
		return f.readArea(a, u)
	case t.Space:
		u.place, err = f.Map.Stand(in.GetTargetZoneId(), f.Bodies[a.actor])
		if err == nil {
			err = f.checkSpace(a.actor, u.activity, u.place)
		}
	}
	u.targets = []int{a.actor}
	return refusal.Under("target_zone_id", err)
}

// readSent reads a creature, and the space to which it is sent.
func (f *fight) readSent(a *act, u *use) error {
	c, own := a.actor, u.activity
	sent, err := f.findOther(c, "target_id", a.in.GetTargetId())
	if err != nil {
		return err
	}
	if !f.holds(own.Target.Sends, new(between(c, sent))) {
		return refusal.New(messages.CodeInvalidTarget, "target_id", "%s is not a creature that this can be used on", f.Quoted(sent))
	}
	u.targets = []int{sent}
	if u.place, err = f.Map.Stand(a.in.GetTargetZoneId(), f.Bodies[sent]); err == nil {
		err = f.checkSpace(sent, &activity{id: own.id, Range: own.Range}, u.place)
	}
	if err == nil && own.Target.Seen && !f.seesPlace(c, f.Bodies[sent].At(u.place)) {
		err = refusal.New(messages.CodeInvalidTarget, "", "%s cannot see that place", f.Quoted(c))
	}
	return refusal.Under("target_zone_id", err)
}

// attacksUnseen reports whether an activity is only attacks, on targets that need not be seen.
func (a *activity) attacksUnseen() bool {
	return a.Target.Count > 0 && !a.Target.Seen && len(a.Do) == 1 && a.Do[0].Attack != nil
}

// readAttackedPlace follows Playing the Game, Unseen Attackers and Targets.
func (f *fight) readAttackedPlace(a *act, u *use) (err error) {
	if a.in.GetTargetId() != "" || len(a.in.GetTargetIds()) > 0 {
		return refusal.Invalid("target_zone_id", "give this or creatures, not both")
	}
	if u.place, err = f.Map.Locate(a.in.GetTargetZoneId(), space.Body{Size: 1}); err != nil {
		return refusal.Under("target_zone_id", err)
	}
	s := swing{attacker: a.actor}
	if f.aimAtPlace(&s, u.place); s.blind {
		u.atPlace = true
		return refusal.Under("target_zone_id", f.checkPoint(a.actor, u.activity, u.place))
	}
	u.targets = slices.Repeat([]int{s.target}, u.activity.Target.countAt(u.upcast()))
	return refusal.Under("target_zone_id", f.checkTarget(a.actor, u.activity, s.target))
}

func outOfRange(field, target string, distance int32, id string, limit int32) error {
	return refusal.New(messages.CodeOutOfRange, field, "%s is %d ft away, and %q reaches %d ft", target, distance, id, limit)
}

// checkPoint refuses a place that is out of an activity's range, or has no clear path.
func (f *fight) checkPoint(c int, a *activity, place space.Place) error {
	body, point := f.Bodies[c], space.Body{Place: place, Size: 1}
	if f.Map.Fits(point) && f.inRangeOfProxy(c, a, point) {
		return nil
	}
	if distance := f.Map.Distance(body, point); distance > a.Range {
		return outOfRange("", "it", distance, a.id, a.Range)
	}
	if !f.Map.Fits(point) || !f.Map.Reaches(body, point) {
		return refusal.New(messages.CodeInvalidTarget, "", "no clear path leads there")
	}
	return nil
}

// centred reports whether an activity's area is around its user.
func (a *activity) centred() bool {
	return a.Target.Shape == space.Emanation || a.Target.Shape == space.Around && a.Range == 0
}

func (f *fight) readEffectMeant(a *act, u *use) error {
	e := f.effects.Find(a.in.GetEffect())
	var where space.Body
	switch {
	case e != nil && e.Area != nil && !f.followsSource(e) && a.in.GetTargetId() == "":
		where = space.Body{Place: e.Area.Origin, Size: 1}
	case e != nil && e.Def.Away && e.Def.Tags != nil && f.Knows(a.actor, e.Target) && a.in.GetTargetId() == "":
		where = f.Bodies[e.Target]
	default:
		return refusal.New(messages.CodeInvalidTarget, "effect", "must be a lasting area or an enclosure, in place of a creature")
	}
	if distance := f.Map.Distance(f.Bodies[a.actor], where); distance > u.activity.Range {
		return outOfRange("effect", "it", distance, u.activity.id, u.activity.Range)
	}
	u.effect = e.ID
	return nil
}

func (f *fight) readCompanion(a *act, u *use) error {
	other, err := f.findOther(a.actor, "target_id", a.in.GetTargetId())
	if err == nil && (!f.Allies(a.actor, other) || !f.withinTouch(a.actor, other)) {
		return refusal.New(messages.CodeInvalidTarget, "target_id", "must be an ally within 5 ft")
	}
	u.companion = other + 1
	return cmp.Or(err, f.readTargets(&act{actor: a.actor, in: &messages.Intent{TargetZoneId: a.in.GetTargetZoneId(), Option: a.in.GetOption()}}, u))
}

// readChosenInArea aims an area, at a place or else at the first creature named, and picks among those in it.
func (f *fight) readChosenInArea(a *act, u *use) error {
	aim := &messages.Intent{TargetZoneId: a.in.GetTargetZoneId(), Path: a.in.GetPath()}
	if named := namedIn(a.in); aim.GetTargetZoneId() == "" && len(named) > 0 && !u.activity.centred() {
		aim.TargetId = named[0]
	}
	if err := f.readArea(&act{actor: a.actor, in: aim}, u); err != nil {
		return err
	}
	return f.chooseAmong(a, u)
}

func namedIn(in *messages.Intent) []string {
	if in.GetTargetId() != "" {
		return append([]string{in.GetTargetId()}, in.GetTargetIds()...)
	}
	return in.GetTargetIds()
}

// chooseAmong keeps of a use's targets those that its intent lists. With no list, it keeps enemies or, if it is harmless, allies:
// first any that it is aimed at.
func (f *fight) chooseAmong(a *act, u *use) error {
	c, within, most := a.actor, u.targets, int(u.activity.Target.Count)
	if err := refusal.Count("target_ids", len(a.in.GetTargetIds()), most, "creatures"); err != nil {
		return err
	}
	u.targets = nil
	for i, id := range namedIn(a.in) {
		field := refusal.Index("target_ids", i)
		if a.in.GetTargetId() != "" {
			field = "target_id"
		}
		target, err := f.findTarget(c, field, id)
		if err == nil && !slices.Contains(within, target) {
			err = refusal.New(messages.CodeOutOfRange, field, "%s is not in the area, or is no creature that this can be used on", f.Quoted(target))
		}
		if err != nil {
			return err
		}
		if !slices.Contains(u.targets, target) && len(u.targets) < most {
			u.targets = append(u.targets, target)
		}
	}
	for _, other := range within {
		if len(a.in.GetTargetIds()) == 0 && len(u.targets) < most && f.Allies(c, other) != u.activity.harmful && f.Knows(c, other) && !slices.Contains(u.targets, other) {
			u.targets = append(u.targets, other)
		}
	}
	return nil
}

func (t *targeting) countAt(upcast int32) int { return int(t.Count + t.PerSlot*upcast) }

// readCreatures deals out spare darts or rays to those named, in turn.
func (f *fight) readCreatures(a *act, u *use) error {
	t, ids, single := &u.activity.Target, a.in.GetTargetIds(), a.in.GetTargetId()
	switch {
	case single != "" && len(ids) > 0:
		return refusal.Invalid("target_ids", "give this or a target_id, not both")
	case len(ids) > t.countAt(u.upcast()):
		return refusal.New(messages.CodeInvalidTarget, "target_ids", "%q takes at most %d at this level", u.activity.id, t.countAt(u.upcast()))
	case len(ids) == 0 && t.OrSelf:
		ids = []string{cmp.Or(single, f.ID(a.actor))}
	case len(ids) == 0:
		ids = []string{single}
	}
	for i, id := range ids {
		field := "target_id"
		if len(a.in.GetTargetIds()) > 0 {
			field = refusal.Index("target_ids", i)
		}
		target, err := f.findTarget(a.actor, field, id)
		if t.Corpse {
			target, err = f.findCorpse(field, id, t.Remains)
		}
		if err != nil {
			return err
		}
		if !t.Repeats && slices.Contains(u.targets, target) {
			return refusal.New(messages.CodeDuplicateID, field, "%s is named twice", refusal.Quote(id))
		}
		if err := f.checkFurther(u, target); err != nil {
			return refusal.Under(field, err)
		}
		u.targets = append(u.targets, target)
	}
	for i := 0; t.Repeats && len(u.targets) < t.countAt(u.upcast()); i++ {
		u.targets = append(u.targets, u.targets[i])
	}
	return nil
}

// checkFurther is checkTarget for one more target of a use.
func (f *fight) checkFurther(u *use, target int) error {
	spread := u.activity.Target.Spread
	if spread == 0 || len(u.targets) == 0 {
		return f.checkTarget(u.source, u.activity, target)
	}
	if !f.within(u.targets[0], target, spread) {
		return refusal.New(messages.CodeOutOfRange, "", "%s is not within %d ft of the first", f.Quoted(target), spread)
	}
	return nil
}

func (f *fight) findCorpse(field, id string, remains bool) (int, error) {
	c, err := f.Find(field, id)
	if err == nil && (f.Standing(c) != table.Dead || f.creatures[c].destroyed && !remains) {
		err = refusal.New(messages.CodeInvalidTarget, field, "%s is no corpse", refusal.Quote(id))
	}
	return c, err
}

func (f *fight) checkTarget(c int, a *activity, target int) error {
	why, at := "", between(c, target)
	at.activity = a
	switch {
	case a.Orders != nil && f.obedient(c, a.Orders, target) != nobody:
		return nil
	case a.Orders != nil:
		why = "is in reach of no servant that can attack it now"
	case target != c && f.shuns(target, c, a):
		why = "cannot be named by that"
	case (f.courier(c, a, target) != nobody || f.inRangeOfProxy(c, a, f.Bodies[target]) && (!a.Target.Seen || f.sees(c, target))) && f.holds(a.Target.Only, &at):
		return nil
	case target != c && f.Distance(c, target) > a.Range && (a.Range > 0 || !f.within(c, target, 0)):
		return outOfRange("", f.Quoted(target), f.Distance(c, target), a.id, a.Range)
	case !f.reaches(c, target) || f.shutOut(c, target):
		why = "is behind Total Cover"
	case a.Target.Seen && !f.sees(c, target):
		why = "must be seen, and cannot be"
	case a.harmful && f.charmedBy(c, target):
		why = "is the charmer"
	case !f.holds(a.Target.Only, &at):
		why = "is not a creature that this can be used on"
	default:
		return nil
	}
	return refusal.New(messages.CodeInvalidTarget, "", "%s %s", f.Quoted(target), why)
}

func (f *fight) inRangeOfProxy(c int, a *activity, b space.Body) bool {
	p := f.proxyOf(c, a)
	return p != nobody && f.Map.Distance(f.Bodies[p], b) <= a.Range && f.Map.Reaches(f.Bodies[p], b)
}

func (f *fight) shuns(target, c int, a *activity) bool {
	for e := range f.influences(target, deriving) {
		if e.Def.Shuns != nil && f.holds(e.Def.Shuns, &situation{self: target, other: c, ability: noAbility, activity: a}) {
			return true
		}
	}
	return false
}

// summons reports whether an activity's place is for a creature that it brings, and not for its user.
func (a *activity) summons() bool {
	return slices.ContainsFunc(a.Do, func(s step) bool {
		return s.Spawn != nil || slices.ContainsFunc(s.Do, func(s step) bool { return s.Spawn != nil })
	})
}

func (f *fight) checkSpace(c int, a *activity, place space.Place) error {
	body, w := f.Bodies[c], walker{fight: f, self: c}
	switch distance := f.Map.Distance(space.Body{Place: body.Place, Size: 1}, space.Body{Place: place, Size: 1}); {
	case place == body.Place && f.Map.HasPlaces():
		return refusal.Invalid("", "%s is already there", f.Quoted(c))
	case distance > a.Range:
		return outOfRange("", "it", distance, a.id, a.Range)
	case !a.summons() && (f.creatures[c].bans.has(noTeleport) || f.sealedAgainst(c, place)):
		return refusal.New(messages.CodeNotAllowed, "", "%s cannot teleport, or not to there", f.Quoted(c))
	case f.creatures[c].realm.inside != 0 && a.Target.Seen:
		return refusal.New(messages.CodeInvalidTarget, "", "%s is swallowed, and sees no place outside", f.Quoted(c))
	case !w.CanStop(place):
		return w.Blocked(w.self, place)
	case a.Target.Seen && !f.seesPlace(c, body.At(place)):
		return refusal.New(messages.CodeInvalidTarget, "", "%s cannot see that place", f.Quoted(c))
	default:
		return nil
	}
}

// readArea aims an area at a place, or at a creature's, and finds who is in it.
func (f *fight) readArea(a *act, u *use) (err error) {
	c, t, body := a.actor, &u.activity.Target, f.Bodies[a.actor]
	field, size := "target_zone_id", cmp.Or(t.Sizes[u.option], t.Size)+t.PerSlot*u.upcast()
	switch {
	case t.Shape == space.Emanation:
		u.area = &space.Area{Shape: t.Shape, Size: size}
		u.spared, err = f.readSpared(c, t, "target_ids", a.in.GetTargetIds())
	case u.activity.centred():
		u.area, u.place = f.Map.AreaAt(t.Shape, size, 0, body.Place), body.Place
	case len(a.in.GetPath()) > 0 && t.Shape == space.Wall:
	case len(a.in.GetPath()) > 0 && t.Points > 0:
		return f.readPoints(a, u, size)
	case a.in.GetTargetId() != "" && a.in.GetTargetZoneId() != "":
		err = refusal.Invalid(field, "give this or a target_id, not both")
	case a.in.GetTargetId() != "":
		var target int
		field = "target_id"
		if target, err = f.findTarget(c, field, a.in.GetTargetId()); err == nil {
			u.place = f.Bodies[target].Nearest(body.Place)
		}
	default:
		u.place, err = f.Map.Locate(a.in.GetTargetZoneId(), space.Body{Size: 1})
		err = refusal.Under(field, err)
	}
	if err == nil && t.Shape == space.Wall {
		if u.area, err = f.aimWall(a, u, size); len(a.in.GetPath()) == 0 {
			err = refusal.Under(field, err)
		}
	} else if err == nil && u.area == nil {
		u.area, err = f.aimArea(c, u, size)
		err = refusal.Under(field, err)
	}
	if err == nil && t.Shape == space.Wall && !f.Map.IsGrid() { // with no squares to lay it on, its maker is taken to keep it off its own side
		u.spared, _ = f.readSpared(c, &targeting{Spares: true}, "", nil)
		u.spared = append(u.spared, c)
	}
	if err == nil && t.Excepts {
		u.area.Except, err = f.readPlaces(a.in.GetPath(), maxExcepted)
	}
	if err == nil && t.Spares && t.Shape != space.Emanation {
		u.spared, err = f.readSpared(c, t, "target_ids", a.in.GetTargetIds())
		u.spared = append(u.spared, c)
	}
	if err != nil {
		return err
	}
	return f.gatherIn(u, field)
}

// readPoints places an area at each of several points. A creature in more than one is a target once.
func (f *fight) readPoints(a *act, u *use, size int32) error {
	places, err := f.readPlaces(a.in.GetPath(), int(u.activity.Target.Points))
	for i := 0; err == nil && i < len(places); i++ {
		u.place = places[i]
		point := space.Body{Place: u.place, Size: 1}
		if u.activity.Target.Adjoining && i > 0 && !slices.ContainsFunc(places[:i], func(p space.Place) bool { return f.Map.Distance(point, point.At(p)) <= size }) {
			err = refusal.Invalid("", "must touch one of those before it")
		} else if u.area, err = f.aimArea(a.actor, u, size); err == nil {
			err = f.gatherIn(u, "")
		}
		err = refusal.Under(refusal.Index("path", i), err)
	}
	return err
}

// gatherIn adds to a use's targets those who are in its area.
func (f *fight) gatherIn(u *use, field string) error {
	c, t, body := u.source, &u.activity.Target, f.Bodies[u.source]
	itself := u.activity.Range > 0 || u.activity.Shifts != nil || t.Count > 0 && !u.activity.harmful
	for other := range f.creatures {
		if f.present(other) && (other != c || itself) && !slices.Contains(u.spared, other) && !slices.Contains(u.targets, other) && f.Map.Touches(u.area, body, f.Bodies[other]) &&
			f.exposedTo(c, other) && f.holds(t.Only, new(between(c, other))) {
			if u.targets = append(u.targets, other); u.activity.harmful && f.charmedBy(c, other) && f.Knows(c, other) {
				return refusal.New(messages.CodeInvalidTarget, field, "the area takes in the charmer, %s", f.Quoted(other))
			}
		}
	}
	return nil
}

// exposedTo reports whether a creature's area can touch another. One that it has swallowed is safe from it.
func (f *fight) exposedTo(c, other int) bool {
	return f.creatures[c].realm == f.creatures[other].realm && !f.parted(c, other) || f.creatures[c].realm.inside == other+1
}

func (f *fight) aimArea(c int, u *use, size int32) (*space.Area, error) {
	a, body, point := u.activity, f.Bodies[c], space.Body{Place: u.place, Size: 1}
	breadth := cmp.Or(a.Target.Sizes[u.option], a.Target.Breadth)
	switch {
	case a.Range == 0 && f.Map.IsGrid() && body.Overlaps(point):
		return nil, refusal.Invalid("", "must be a place outside its user's space, to give the area a direction")
	case a.Range == 0:
		return f.Map.AreaFrom(a.Target.Shape, size, breadth, body, u.place), nil
	case a.Target.Seen && !f.seesPlace(c, point):
		return nil, refusal.New(messages.CodeInvalidTarget, "", "%s cannot see that place", f.Quoted(c))
	default:
		return f.Map.AreaAt(a.Target.Shape, size, breadth, u.place), f.checkPoint(c, a, u.place)
	}
}

// readSpared takes those named or, with none, the user's allies.
func (f *fight) readSpared(c int, t *targeting, field string, ids []string) (spared []int, err error) {
	for other := range f.creatures {
		if t.Spares && len(ids) == 0 && other != c && f.Allies(c, other) {
			spared = append(spared, other)
		}
	}
	for i, id := range ids {
		other, err := f.Find(refusal.Index(field, i), id)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(spared, other) {
			spared = append(spared, other)
		}
	}
	return spared, nil
}
