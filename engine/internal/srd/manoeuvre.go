package srd

import (
	"cmp"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/ai"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Activities that move their user, make one of its attacks, or use another activity.

// foray is the movement and the attack of one use.
type foray struct {
	// path is walked; a teleport's is its one destination.
	path []space.Place
	// target is whom it closes in on or strikes, or nobody.
	target int
	attack *attack
}

// readAims reads all that an intent says of a use: its spell, its targets, its way and its attack.
func (f *fight) readAims(a *act, u *use) error {
	u.in = a.in
	if err := f.readWhere(a, u); err != nil || u.inner != nil {
		return err
	}
	own, offered := u.activity, u.activity.chooses
	for _, by := range u.alterations {
		offered |= by.Transmutes
	}
	switch in := a.in; {
	case len(in.GetPath()) > 0 && own.Target.Shape != space.Wall && own.Target.Points == 0 && !own.Target.Excepts:
		return refusal.Invalid("path", "%q is no wall, and has one point at most", own.id)
	case u.level < own.OptionsFrom[u.option]:
		return refusal.New(messages.CodeNotAllowed, "option", "%q takes a slot of level %d", u.option, own.OptionsFrom[u.option])
	case own.Weapons != nil && !f.wieldsOneOf(u):
		return refusal.New(messages.CodeNotAllowed, "weapon_id", "%q needs one of %q in hand", own.id, own.Weapons)
	case in.GetEffect() != 0 && !own.Target.Effect:
		return refusal.Invalid("effect", "%q is not aimed at one", own.id)
	case own.onWeapon && len(u.targets) > 0 && !slices.Contains(f.sheetOf(u.targets[0]).attackIDs, f.weaponMeant(u, u.targets[0])) && !f.content.isWeapon(u.option):
		return refusal.New(messages.CodeUnknownWeapon, "weapon_id", "%q needs a weapon that %s has", own.id, f.Quoted(u.targets[0]))
	default:
		return cmp.Or(f.readTemplate(in, u), f.readDraw(in, u), f.checkDamageType(u.source, in, offered))
	}
}

func (f *fight) wieldsOneOf(u *use) bool {
	cr, meant := &f.creatures[u.source], f.weaponMeant(u, u.source)
	return cr.hands.find(cr.sheet, func(it *item) bool { return it.id == meant && slices.Contains(u.activity.Weapons, it.base) }) != noPool
}

func (f *fight) readWhere(a *act, u *use) error {
	own := u.activity
	switch {
	case own.kind != spellKind && own.Casts == nil && a.in.GetSpellId() != "":
		return refusal.Invalid("spell_id", "%q casts no spell", own.id)
	case own.Strike == nil && !own.onWeapon && own.Casts == nil && a.in.GetWeaponId() != "":
		return refusal.Invalid("weapon_id", "%q makes no attack", own.id)
	case own.Shifts != nil:
		return f.readShift(a, u)
	case own.Casts != nil:
		if err := f.readCast(a, u); err != nil || own.Move == nil {
			return err
		}
	case own.performs != nil:
		u.inner = []*use{{activity: own.performs, source: u.source, pool: noPool}}
		u.targets = []int{u.source}
		return cmp.Or(f.checkRequires(u.source, own.performs, "feature_id"), f.readAims(a, u.inner[0]))
	case own.Move == nil && own.Strike == nil:
		return f.readTargets(a, u)
	}
	u.targets = []int{u.source}
	return f.readForay(a, u)
}

func (f *fight) readCast(a *act, u *use) error {
	casts, id := u.activity.Casts, a.in.GetSpellId()
	i := slices.IndexFunc(casts, func(c casting) bool {
		level := a.in.GetSlotLevel()
		return (id == "" || c.Spell == id) && c.spell.Triggers == nil && (level == 0 || u.slot || level == max(c.Level, c.spell.Level))
	})
	if i < 0 {
		return refusal.New(messages.CodeUnknownContent, "spell_id", "%q casts no such spell at this time", u.activity.id)
	}
	cast := &casts[i]
	if !f.canCast(u.source, cast.spell) {
		return refusal.New(messages.CodeNotAllowed, "feature_id", "an effect keeps %s from casting that", f.Quoted(u.source))
	}
	if cast.Charges > f.creatures[u.source].left(u.activity.chargesPool) {
		return refusal.New(messages.CodeNoResourceLeft, "spell_id", "that takes %d charges", cast.Charges)
	} else if cast.Charges > 0 {
		u.tolls = append(u.tolls, toll{u.activity.chargesPool, cast.Charges})
	}
	inner := *f.adapt(&use{activity: cast.spell, source: u.source, level: max(cast.Level, cast.spell.Level), dc: cast.DC, attackBonus: cast.Attack, pool: noPool, targets: []int{u.source}})
	if u.activity.Template != nil { // a feature may widen the spell's choice
		inner.vary().Template = u.activity.Template
	}
	if !cast.Self {
		inner.targets = nil
		if err := f.readAims(&act{actor: a.actor, in: withoutSpell(a.in), reaction: a.reaction}, &inner); err != nil {
			return err
		}
	} else if id := a.in.GetTargetId(); id != "" && id != f.ID(u.source) {
		return refusal.Invalid("target_id", "%q takes no creature but its user", u.activity.id)
	}
	for _, target := range inner.targets {
		if !f.holds(u.activity.Target.Only, new(between(u.source, target))) {
			return refusal.New(messages.CodeInvalidTarget, "target_id", "%s is not a creature that %q can be used on", f.Quoted(target), u.activity.id)
		}
	}
	for range max(1, cast.Times) {
		u.inner = append(u.inner, new(inner))
	}
	u.targets = []int{u.source}
	return nil
}

// withoutSpell is an intent as the spell that a feature casts for it sees it.
func withoutSpell(in *messages.Intent) *messages.Intent {
	in = proto.CloneOf(in)
	in.SpellId = ""
	return in
}

func (f *fight) readForay(a *act, u *use) (err error) {
	c, own, in := u.source, u.activity, a.in
	y := &foray{target: nobody}
	u.foray = y
	if own.Strike != nil || own.Move.Toward || in.GetTargetId() != "" && own.Casts == nil {
		if y.target, err = f.findOther(c, "target_id", in.GetTargetId()); err != nil {
			return err
		}
	}
	switch m := own.Move; {
	case len(in.GetTargetIds()) > 0 || in.GetOption() != "":
		return refusal.Invalid("", "%q takes no list of creatures and no option", own.id)
	case m == nil && in.GetTargetZoneId() != "":
		return refusal.Invalid("target_zone_id", "%q is not aimed at a place", own.id)
	case m == nil:
	case m.Costs > f.creatures[c].allowance(f.turn.stride, false):
		return refusal.New(messages.CodeNotEnoughMovement, "feature_id", "%q takes %d ft of movement", own.id, m.Costs)
	case in.GetTargetZoneId() != "":
		if y.path, err = f.readWay(c, m, in); err != nil {
			return err
		}
	case y.target != nobody:
		y.path = f.wayToward(c, m, y.target, f.strikingReach(c, own))
	}
	return f.checkForay(a, u)
}

func (f *fight) checkForay(a *act, u *use) error {
	c, own, y := u.source, u.activity, u.foray
	end := f.Bodies[c].Place
	if len(y.path) > 0 {
		end = y.path[len(y.path)-1]
	}
	if m := own.Move; m != nil && m.Toward &&
		(f.Allies(c, y.target) || !f.sees(c, y.target) || f.Map.Distance(f.Bodies[c].At(end), f.Bodies[y.target]) >= f.Distance(c, y.target)) {
		return refusal.New(messages.CodeInvalidTarget, "target_id", "%q must close in on an enemy that %s sees", own.id, f.Quoted(c))
	}
	if m := own.Move; m != nil && m.Onto && (f.beneath(u, end) == nil || f.creatures[c].immobile()) {
		return refusal.New(messages.CodeInvalidTarget, "target_id", "%q must end in the space of a creature that is %s or smaller", own.id, sizeNames[*m.Through])
	}
	if own.Strike == nil {
		return nil
	}
	ids := f.attacksMeant(c, own.Strike)
	if id := a.in.GetWeaponId(); id != "" {
		if !slices.Contains(ids, id) {
			return refusal.Unknown(messages.CodeUnknownWeapon, "weapon_id", "attack", id, ids)
		}
		ids = []string{id}
	}
	body := &f.Bodies[c]
	actual := body.Place
	body.Place = end
	y.attack = f.firstToReach(c, ids, y.target)
	if body.Place = actual; y.attack == nil {
		return refusal.New(messages.CodeOutOfRange, "target_id", "%q cannot bring an attack to bear on %s", own.id, f.Quoted(y.target))
	}
	return nil
}

// attacksMeant is some attacks of a creature. "melee" stands for its best at hand, and "weapon" for those in its hands.
func (f *fight) attacksMeant(c int, ids []string) []string {
	switch cr := &f.creatures[c]; ids[0] {
	case "melee":
		return []string{f.armedAttack(c, "").id}
	case "weapon":
		return slices.DeleteFunc(cr.hands.ids(cr.sheet), func(id string) bool { return !slices.Contains(cr.sheet.attackIDs, id) })
	default:
		return ids
	}
}

// firstToReach is the first of some attacks that a creature could make on another as things stand, or nil.
func (f *fight) firstToReach(c int, ids []string, target int) *attack {
	s := f.sheetOf(c)
	for _, id := range ids {
		if i := slices.Index(s.attackIDs, id); i >= 0 {
			if aimed := f.aim(c, &s.attacks[i], target); f.checkAim(&aimed) == noFault {
				return aimed.attack
			}
		}
	}
	return nil
}

// strikingReach is how near an activity's user needs to get.
func (f *fight) strikingReach(c int, own *activity) int32 {
	if own.Move.Through != nil {
		return 0
	}
	s, reach := f.sheetOf(c), int32(squareFeet)
	for i := range s.attacks {
		if slices.Contains(own.Strike, s.attacks[i].id) {
			reach = max(reach, s.attacks[i].reach)
		}
	}
	return reach
}

// walkerOn is a creature about to make an activity's move.
func (f *fight) walkerOn(c int, m *moveDef) *walker {
	w, cr := f.walkerFor(c, true), &f.creatures[c]
	w.grant, w.limit = m, max(cr.speed, cr.fly)
	if m.Half {
		w.limit /= 2
	}
	if m.Feet > 0 && (m.Teleport || !cr.immobile()) {
		w.limit = m.Feet
	}
	return w
}

// readWay is the way to the place that an intent names.
func (f *fight) readWay(c int, m *moveDef, in *messages.Intent) ([]space.Place, error) {
	w := f.walkerOn(c, m)
	if m.Teleport {
		place, err := f.Map.Stand(in.GetTargetZoneId(), f.Bodies[c])
		if err == nil {
			err = f.checkSpace(c, &activity{id: "the teleport", Range: w.limit, Target: targeting{Seen: true}}, place)
		}
		return []space.Place{place}, refusal.Under("target_zone_id", err)
	}
	path, field, err := f.ReadPath(c, &messages.Intent{TargetZoneId: in.GetTargetZoneId()}, w)
	if steps, _ := w.affordable(path); err == nil && steps < len(path) {
		err = refusal.New(messages.CodeNotEnoughMovement, field, "the move costs %d ft, and this gives %d ft", w.costOf(path), w.limit)
	}
	return path, err
}

// wayToward is as much of the way to within some feet of a creature as a move allows.
func (f *fight) wayToward(c int, m *moveDef, target int, reach int32) []space.Place {
	near := func(p space.Place) bool {
		there := f.Bodies[c].At(p)
		return f.Map.Distance(there, f.Bodies[target]) <= reach && f.Map.Reaches(there, f.Bodies[target])
	}
	w := f.walkerOn(c, m)
	switch {
	case !f.Map.HasPlaces() || near(f.Bodies[c].Place):
		return nil
	case m.Teleport:
		return f.bestLanding(c, w.limit, func(b space.Body) int32 { return -max(reach, f.Map.Distance(b, f.Bodies[target])) })
	}
	route := new(ai.Scout).Toward(f.Table, c, target, w)
	if m.Through != nil && f.Map.IsGrid() {
		route = w.runThrough(route, target)
	}
	_, stoppable := w.affordable(route)
	for i, p := range route[:stoppable] {
		if near(p) && w.CanStop(p) {
			return route[:i+1]
		}
	}
	return route[:stoppable]
}

// runThrough carries a route to a creature's side straight on through its space.
func (w *walker) runThrough(route []space.Place, target int) []space.Place {
	at := w.Bodies[w.self]
	if len(route) > 0 {
		at.Place = route[len(route)-1]
	}
	x, y := at.Side(w.Bodies[target])
	for range at.Size + w.Bodies[target].Size + 1 {
		next := space.Place{X: at.X + x, Y: at.Y + y, Z: at.Z}
		if next == at.Place || !w.Map.CanStep(at, next) {
			break
		}
		route, at.Place = append(route, next), next
	}
	return route
}

// bestLanding is a teleport to the place in sight that scores highest, if any beats staying.
func (f *fight) bestLanding(c int, feet int32, score func(space.Body) int32) (way []space.Place) {
	body := f.Bodies[c]
	best, terms := score(body), &activity{Range: feet, Target: targeting{Seen: true}}
	for _, p := range f.Map.Around(body, feet) {
		if worth := score(body.At(p)); worth > best && f.Map.Fits(body.At(p)) && f.checkSpace(c, terms, p) == nil {
			best, way = worth, []space.Place{p}
		}
	}
	return way
}

// improviseForay aims the move and the attack of a response, for which there is no intent:
// at whoever set it off or else the nearest enemy; or, with nothing to strike, away,
// unless it teleports to afflict those around it.
func (f *fight) improviseForay(u *use, other int) {
	c, own := u.source, u.activity
	y := &foray{target: other}
	if u.foray = y; other == nobody || other == c || !f.present(other) || own.Strike != nil && f.creatures[other].down {
		y.target = f.nearest(c, func(other int) bool { return !f.Allies(c, other) && f.Knows(c, other) && !f.creatures[other].down })
	}
	switch m := own.Move; {
	case m == nil || y.target == nobody || !f.Map.HasPlaces():
	case own.Strike != nil || m.Toward:
		y.path = f.wayToward(c, m, y.target, f.strikingReach(c, own))
		if n := len(y.path); m.Near > 0 && n > 0 && f.Map.Distance(f.Bodies[c].At(y.path[n-1]), f.Bodies[y.target]) > m.Near {
			y.path = nil
		}
	case m.Teleport && slices.ContainsFunc(own.Do, func(s step) bool { return s.Within != nil }) && !m.After:
		y.path = f.bestLanding(c, m.Feet, func(b space.Body) int32 { return f.enemiesBeside(c, b) })
	case m.Teleport:
		y.path = f.bestLanding(c, m.Feet, func(b space.Body) int32 { return f.Map.Distance(b, f.Bodies[y.target]) })
	default:
		y.path = f.walkerOn(c, m).wayFrom(y.target)
	}
}

// enemiesBeside counts the able enemies that a creature knows to be within 5 feet of a body.
func (f *fight) enemiesBeside(c int, b space.Body) (count int32) {
	for other := range f.creatures {
		if f.able(other) && !f.Allies(c, other) && f.Knows(c, other) && f.Map.Distance(b, f.Bodies[other]) <= squareFeet {
			count++
		}
	}
	return count
}

// nearest is the nearest other creature in the fight that passes a test, or nobody.
func (f *fight) nearest(c int, test func(int) bool) int {
	best := nobody
	for other := range f.creatures {
		if other != c && f.present(other) && (best == nobody || f.Distance(c, other) < f.Distance(c, best)) && test(other) {
			best = other
		}
	}
	return best
}

// perform carries out a use's move, spells, steps and attack, in that order unless the move comes after.
func (f *fight) perform(u *use) {
	c, own := u.source, u.activity
	if own.Move != nil && !own.Move.After {
		f.travel(u)
	}
	if own.Shifts != nil {
		f.shift(u)
	}
	for _, inner := range u.inner {
		if f.able(c) && f.begin(inner) {
			f.finish(inner)
		}
	}
	if own.Move != nil && own.Move.Onto {
		u.targets = f.beneath(u, f.Bodies[c].Place)
	}
	if own.Target.Thrown > 0 {
		f.hurl(u)
	} else if own.Move == nil || f.present(c) {
		f.run(u, own.Do, u.targets)
	}
	if own.Orders != nil && len(u.targets) > 0 {
		f.obey(u, u.targets[0])
	}
	if y := u.foray; own.Strike != nil && y.target != nobody {
		ids := f.attacksMeant(c, own.Strike)
		if y.attack != nil {
			ids = []string{y.attack.id}
		}
		f.strikeWith(c, ids, y.target, u)
	}
	if own.Move != nil && own.Move.After {
		f.travel(u)
	}
	for other := 0; own.Move != nil && own.Move.Through != nil && other < len(f.creatures); other++ {
		if other != c && f.present(other) && f.Bodies[other].Overlaps(f.Bodies[c]) && !f.Mingles(c, other) {
			f.makeRoom(other)
		}
	}
}

// strikeWith makes the first of some attacks that still can be made, at no cost.
func (f *fight) strikeWith(c int, ids []string, target int, asked *use) {
	if !f.able(c) || !f.present(target) {
		return
	}
	if a := f.firstToReach(c, ids, target); a != nil {
		s := f.aim(c, a, target)
		if asked != nil {
			s.in = &messages.Intent{DamageType: asked.in.GetDamageType(), With: asked.in.GetWith()}
		}
		if asked != nil && asked.activity.isSpell() {
			s.by = asked
		}
		if f.spend(c, s.ammunition(f.sheetOf(c))); s.thrown() && s.pool != noPool {
			f.letGo(c, s.pool, s.at.Place)
		}
		f.strike(&s)
	}
}

func (f *fight) travel(u *use) {
	c, m, path := u.source, u.activity.Move, u.foray.path
	f.turn.movedFeet += m.Costs
	if len(path) == 0 || !f.present(c) {
		return
	}
	if m.Teleport {
		f.teleport(c, path[0])
		return
	}
	w := f.walkerOn(c, m)
	var met []int
	if m.Enter != nil {
		w.onStep = func() {
			for other := range f.creatures {
				if other != c && f.present(other) && !slices.Contains(met, other) && f.within(c, other, 0) && f.carrier(other) == nobody {
					met = append(met, other)
					f.run(u, m.Enter, []int{other})
				}
			}
		}
	}
	w.walk(path)
}
