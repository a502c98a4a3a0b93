package srd

import (
	"cmp"
	"sync"

	"github.com/frayserver/fray/engine/internal/ai"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// The AI, which docs/ai.md describes. It keeps nothing between intents, and works
// each one out afresh: what it could do from where, and what that would be worth.

const (
	disengageIntent = "disengage"
	hideIntent      = "hide"

	// patientRounds is how long it plays for position. After that it only closes in and
	// does damage, so that no two creatures can keep a fight from its end.
	patientRounds = 10
	// holdingRounds is how long a defensive creature waits for the enemy to come.
	holdingRounds = 3
)

var (
	dodging     = &messages.Intent{IntentType: "dodge", EndTurn: true}
	disengaging = &messages.Intent{IntentType: disengageIntent}
)

// tactician makes one decision for one creature.
type tactician struct {
	scratch
	deliberation
}

// deliberation is the part of a tactician that starts from nothing.
type deliberation struct {
	walker

	profile profile
	patient bool
	// quarry is whom the host has named, or nobody.
	quarry int
	// moment is the terms on which it would act.
	moment act
	arms
	// foeMight is the might that it takes an enemy to have.
	foeMight value
	// alone is that no ally of its can act.
	alone bool
	// action and bonus are the best uses that it has found for each.
	action, bonus pick
	wants
	// selfish leaves all others out of what it values. Depth counts the effects that it is looking into.
	selfish bool
	depth   int
	// trial is where it works out how a use differs from its entry, and swung the attack that it is weighing.
	trial use
	swung swing
	// aiming is the search for the use of the option that it is weighing.
	aiming aiming
	// surge is a feature that would give it another action now, or nil.
	surge *activity
	// watched is the place that the watchers are for.
	watched space.Place
}

// scratch is a tactician's lists, whose memory is used again.
type scratch struct {
	// near are the enemies that it bears in mind, the most tempting first, and foes those of them that it goes for.
	near, foes []int
	options    []option
	// payers are the features that could pay for an attack now.
	payers  []known
	picks   []pick
	hazards []hazard
	// trodden holds the paths that it has tried.
	trodden []space.Place
	scout   ai.Scout
	routes  []route
	// watchers are those of the sentries who watch one place.
	sentries, watchers []sentry
	// regards are by creature.
	regards []regard
}

func (s *scratch) reset() {
	s.near, s.foes, s.options, s.payers, s.picks, s.hazards = s.near[:0], nil, s.options[:0], s.payers[:0], s.picks[:0], s.hazards[:0]
	s.trodden, s.routes, s.sentries, s.regards = s.trodden[:0], s.routes[:0], s.sentries[:0], s.regards[:0]
	s.scout.Reset()
}

var tacticians = sync.Pool{New: func() any { return new(tactician) }}

func (f *fight) tacticianFor(c int, betweenTurns bool) *tactician {
	t := tacticians.Get().(*tactician)
	t.reset()
	t.profile, t.patient, t.watched = f.profileOf(c), f.Order.Round <= patientRounds, nowhere
	t.moment = act{actor: c, betweenTurns: betweenTurns}
	t.setOut(f, c, betweenTurns)
	t.lookAbout()
	t.listOptions()
	t.takeStock()
	t.findFoes()
	t.findHazards()
	t.followOrders()
	return t
}

func (t *tactician) release() {
	t.deliberation = deliberation{}
	tacticians.Put(t)
}

// Choose implements table.Rules.
func (f *fight) Choose(c int) *messages.Intent {
	if in := f.giveUp(c); in != nil {
		return in
	}
	if f.profileOf(c) == simple {
		return f.chooseSimply(c)
	}
	if !f.able(c) {
		return passing
	}
	if f.has(c, prone) && f.canStand(c) {
		return standing
	}
	t := f.tacticianFor(c, false)
	defer t.release()
	t.weighAll()
	return t.decide()
}

func (t *tactician) decide() *messages.Intent {
	action, bonus := &t.action, &t.bonus
	// One slot is spent in a turn, and one spell concentrated on, and some creatures have only an action or a Bonus Action.
	clash := action.slot && bonus.slot || action.concentrates && bonus.concentrates || t.creatures[t.self].bans.has(notActionAndBonus)
	if bonus.worth > 0 && (action.worth == 0 || len(bonus.way) == 0 && (!clash || 2*bonus.worth > action.worth) && !t.savesBonusAction()) {
		return t.carryOut(bonus)
	}
	if in := cmp.Or(t.hurry(), t.backOff()); in != nil {
		return in
	}
	if action.worth > 0 {
		return t.carryOut(action)
	}
	if in := t.actAgain(); in != nil {
		return in
	}
	return t.manoeuvre()
}

// carryOut is the next step toward a pick.
func (t *tactician) carryOut(p *pick) *messages.Intent {
	switch {
	case len(p.way) > 0:
		return t.walkAlong(p.way, false)
	case p.in != nil:
		return p.in
	default:
		return cmp.Or(t.lurk(), t.attackIntent(p))
	}
}

// walkAlong moves, after a Bonus Action to Disengage if that is to be had and needed.
func (t *tactician) walkAlong(way []space.Place, last bool) *messages.Intent {
	if t.quickener(t.self, disengageIntent) != "" && t.strikesOn(way) > 0 {
		return t.quick(t.self, disengageIntent)
	}
	return &messages.Intent{IntentType: moveIntent, Path: t.Map.Addresses(t.here(), way), EndTurn: last}
}

// lurk hides by a Bonus Action, just before an attack. As that ends the hiding, nobody hides for good.
func (t *tactician) lurk() *messages.Intent {
	if t.Hidden(t.self) || t.quickener(t.self, hideIntent) == "" {
		return nil
	}
	for enemy := range t.creatures {
		if t.Knows(t.self, enemy) && t.inPlainView(enemy, t.self) {
			return nil
		}
	}
	return t.quick(t.self, hideIntent)
}

// hurry dashes by a Bonus Action toward an enemy that it would rather fight hand to hand.
func (t *tactician) hurry() *messages.Intent {
	if t.shoots || t.holding() || t.actionsLeft(t.self) == 0 || t.action.close || t.quickener(t.self, dashIntent) == "" || !t.couldDash() {
		return nil
	}
	if route, _ := t.pursuit(); t.costOf(route) > t.left(false) {
		return t.quick(t.self, dashIntent)
	}
	return nil
}

// backOff takes the Disengage action, if getting away unhurt is worth more than anything else that it could do.
func (t *tactician) backOff() *messages.Intent {
	cr := &t.creatures[t.self]
	afraid := t.profile == defensive && t.shoots && cr.bloodied()
	if !t.patient || !afraid || cr.noProvoke || t.actionsLeft(t.self) == 0 || t.quickener(t.self, disengageIntent) != "" {
		return nil
	}
	if way, gain := t.refuge(false); t.strikesOn(way) > 0 && gain > t.action.worth {
		return disengaging
	}
	return nil
}

func (t *tactician) holding() bool { return t.profile == defensive && t.Order.Round <= holdingRounds }

// manoeuvre is for when nothing more can be done to anyone this turn.
func (t *tactician) manoeuvre() *messages.Intent {
	if t.actionsLeft(t.self) == 0 {
		return t.windUp()
	}
	if t.holding() && len(t.foes) > 0 {
		return cmp.Or(t.withdraw(false), t.guard())
	}
	route, foe := t.pursuit()
	if _, stoppable := t.affordable(route); stoppable > 0 {
		return t.walkAlong(route[:stoppable], false)
	}
	switch {
	case t.awaits(foe, route):
		return t.guard()
	case t.couldDash() && t.dashGains(route):
		return dashing
	case t.creatures[t.self].immobile() && t.legal(t.self, escaping):
		return escaping
	}
	if in := t.lookAround(); in != nil {
		return in
	}
	if len(t.foes) == 0 {
		return cmp.Or(t.endStandoff(), t.withdraw(true), passing)
	}
	return cmp.Or(t.withdraw(false), t.guard())
}

// endStandoff ends a spell of its own that holds its last enemies or keeps it from them, or the fight would never end.
func (t *tactician) endStandoff() *messages.Intent {
	for i := 0; !t.patient && i < len(t.effects.Items); i++ {
		e := &t.effects.Items[i]
		if e.Source != t.self || e.Def.Controls == 0 && !e.Def.Away {
			continue
		}
		root := t.effects.First(func(o *active) bool {
			return (o.Def == t.core.concentration && e.Parent != 0 || o.Def.origin != nil && o.Def.origin == e.Def.origin) && t.dismissable(t.self, o)
		})
		if root == nil {
			continue
		}
		if in := (&messages.Intent{IntentType: dismissIntent, Effect: root.ID}); t.legal(t.self, in) {
			return in
		}
	}
	return nil
}

// windUp spends what movement is left once the action is gone.
func (t *tactician) windUp() *messages.Intent {
	if t.left(t.here().Z > 0) < squareFeet || !t.Map.HasPlaces() {
		return passing
	}
	if !t.holding() && !t.inPosition() {
		if way := t.advance(); len(way) > 0 {
			return t.walkAlong(way, true)
		}
	}
	return cmp.Or(t.withdraw(true), passing)
}

func (t *tactician) guard() *messages.Intent {
	if t.creatures[t.self].immobile() || t.overloaded() {
		return passing
	}
	return dodging
}

func (t *tactician) couldDash() bool {
	cr := &t.creatures[t.self]
	return !cr.immobile() && !cr.bans.has(notMoveAndAction)
}

func (t *tactician) dashGains(route []space.Place) bool {
	t.dashes++
	_, stoppable := t.affordable(route)
	t.dashes--
	return stoppable > 0
}

// overloaded reports whether one more effect on each creature could be beyond the limit.
func (t *tactician) overloaded() bool {
	return len(t.effects.Items)+2*len(t.creatures) >= table.MaxEffects
}

// allowed reports whether the rules accept an intent, and what they would make of it.
func (t *tactician) allowed(in *messages.Intent) (plan, bool) {
	a := t.moment
	a.in = in
	p, err := t.plan(&a)
	return p, err == nil
}
