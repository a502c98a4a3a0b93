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

// The intents that have no fields. Events only read them, so every fight can share them.
var (
	passing     = &messages.Intent{IntentType: table.Pass}
	standing    = &messages.Intent{IntentType: standUpIntent}
	dashing     = &messages.Intent{IntentType: dashIntent}
	escaping    = &messages.Intent{IntentType: escapeIntent}
	dodging     = &messages.Intent{IntentType: "dodge", EndTurn: true}
	disengaging = &messages.Intent{IntentType: disengageIntent}
	searching   = &messages.Intent{IntentType: searchIntent}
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
	survey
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
	// watchers are those of the sentries who watch one place.
	sentries, watchers []sentry
	// regards are by creature.
	regards []regard
}

func (s *scratch) reset() {
	s.near, s.foes, s.options, s.payers, s.picks, s.hazards = s.near[:0], nil, s.options[:0], s.payers[:0], s.picks[:0], s.hazards[:0]
	s.trodden, s.sentries, s.regards = s.trodden[:0], s.sentries[:0], s.regards[:0]
	s.scout.Reset()
}

var tacticians = sync.Pool{New: func() any { return new(tactician) }}

func (f *fight) tacticianFor(c int, betweenTurns bool) *tactician {
	t := tacticians.Get().(*tactician)
	t.reset()
	t.profile, t.patient = f.profileOf(c), f.Order.Round <= patientRounds
	t.moment = act{actor: c, betweenTurns: betweenTurns}
	t.setOut(f, c, betweenTurns)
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
		if t.knows(enemy) && t.inPlainView(enemy, t.self) {
			return nil
		}
	}
	return t.quick(t.self, hideIntent)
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

func (f *fight) legal(c int, in *messages.Intent) bool {
	_, err := f.plan(&act{actor: c, in: in})
	return err == nil
}
