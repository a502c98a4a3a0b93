package srd

import (
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// What every spell, feature and item goes through once it is planned.

// use is one casting of a spell, use of a feature or item, or run of an effect's hook.
type use struct {
	cause

	activity *activity
	// bearer is the target of the effect whose hook it is.
	source, bearer int
	// level is that of a spell as cast. A dc of 0 is the source's spell save DC.
	level, dc int32
	option    string
	// pool pays for it, or is noPool. Slot says whether that is a spell slot.
	pool int
	slot bool

	targets, spared []int
	area            *space.Area
	place           space.Place
	// atPlace aims its attacks at place, and at no creature by name.
	atPlace bool

	// parent is the effect that those it applies end with, and hook the one whose hook it is.
	parent, hook int32
	// outranked is the hook of an effect that a stronger casting overrides. It deals no damage.
	outranked bool
	// countering is the casting that it responds to, and countered whether that foiled it.
	countering *use
	countered  bool
	// event announced it, and is the cause of what it does.
	event *messages.Event
	// inner are the spells that it casts, or the action that it performs.
	inner []*use
	foray *foray
	// results are what it has done to each target so far.
	results []result

	// in is the intent that asked for it, or nil. Template, effect and points are what that names.
	in             *messages.Intent
	template       string
	effect, points int32
	// with are the features that it names to alter it, and after their own uses.
	alterations []altered
	with        []known
	after       []*use
	// tolls are what it costs beyond its activity's, and attackBonus is 0 if that is its source's.
	tolls       []toll
	attackBonus int32
	// given marks the use of what an effect gives. Maker is one more than that effect's source, and amount the effect's.
	given  bool
	maker  int
	amount int32
	// companion is one more than whoever it takes along.
	companion int
	// healedOther and paired are set as it is resolved.
	healedOther, paired bool
}

type result struct {
	target int
	taken  byType
	// shortfall is by how much the target failed its save.
	shortfall int32
}

// resultOf is good until the next call.
func (u *use) resultOf(target int) *result {
	i := slices.IndexFunc(u.results, func(r result) bool { return r.target == target })
	if i < 0 {
		i, u.results = len(u.results), append(u.results, result{target: target})
	}
	return &u.results[i]
}

// turnAside takes a creature out of a use's targets, and puts the use's source in its place if wanted.
func (u *use) turnAside(from int, back bool) {
	var targets []int
	for _, target := range u.targets {
		if target != from {
			targets = append(targets, target)
		} else if back {
			targets = append(targets, u.source)
		}
	}
	u.targets = targets
}

// upcast is how many levels above its own a spell is cast. The use may be nil.
func (u *use) upcast() int32 {
	if u == nil || u.activity == nil {
		return 0
	}
	return max(0, u.level-u.activity.Level)
}

// begin pays for a use and announces it. It reports false if the spell is countered.
func (f *fight) begin(u *use) bool {
	c, a := u.source, u.activity
	used := &messages.Used{ActorId: f.ID(c), Id: a.id, Level: u.level}
	if a.Target.Count > 0 && !u.atPlace {
		used.TargetIds = f.IDs(u.targets)
	} else if a.Target.Space || u.atPlace || u.area != nil && a.Target.Shape != space.Emanation {
		used.TargetZoneId = f.Map.Address(space.Place{}, u.place)
	}
	if a.Components.has(verbal) {
		f.reveal(c, "spoke")
	}
	u.event = f.Emit([...]any{
		featureKind: &messages.Event_FeatureUsed{FeatureUsed: used},
		spellKind:   &messages.Event_SpellCast{SpellCast: used},
		itemKind:    &messages.Event_ItemUsed{ItemUsed: used},
	}[a.kind])
	defer f.Resume(f.Because(u.event))
	if a.kind == itemKind && u.pool != noPool && f.creatures[c].hands.count(u.pool) >= f.creatures[c].counts[u.pool] {
		f.setHands(c, f.creatures[c].hands.without(u.pool))
	}
	if f.spend(c, u.pool); u.slot && a.kind == spellKind {
		f.markOnce(slotMark, c)
	}
	if a.kind == spellKind && a.Level > 0 && f.sheetOf(c).block == nil {
		f.markOnce(levelledMark, c)
	}
	f.payTolls(u)
	f.payWith(u)
	if len(f.effects.Items) > 0 && !u.given {
		f.endEffects("recast", func(e *active) bool {
			return e.Source == c && e.Def.EndsIf.has(ifRecast) && e.Def.origin.root() == a.root()
		})
	}
	if a.Concentration {
		f.endConcentration(c, "replaced")
	}
	if a.kind != spellKind {
		return !f.fumbles(u)
	}
	return (a.Components == 0 || !f.foiled(u)) && !f.foils(c, beginsCasting, c, cause{casting: u})
}

// foiled lets those who see a spell being cast respond. One that is countered
// keeps its slot, and so does not count as the turn's.
func (f *fight) foiled(u *use) bool {
	c := u.source
	for other := range f.creatures {
		if other == c || !f.creatures[other].occasions.has(spellCast) {
			continue
		}
		if answer := f.respond(other, spellCast, &situation{self: other, other: c, ability: noAbility, activity: u.activity}); answer != nil {
			answer.countering = u
			f.finish(answer)
		}
		if u.countered {
			f.Emit(&messages.SpellCountered{ActorId: f.ID(c), SpellId: u.activity.id, CounteredById: f.ID(other)})
			if u.slot {
				f.adjustCount(c, u.pool, 1, nil)
				f.unmark(slotMark, c)
			}
			return true
		}
	}
	return false
}

// finish resolves a use that has begun.
func (f *fight) finish(u *use) {
	c, a := u.source, u.activity
	if u.event != nil {
		defer f.Resume(f.Because(u.event))
	}
	older := f.effects.Newest()
	if a.Concentration {
		if !f.able(c) {
			return
		}
		u.parent = f.concentrate(c, a, a.Lasts)
		f.markOnce(castingMark, c)
	}
	for _, paid := range u.after {
		paid.parent = u.parent
		f.finish(paid)
	}
	named := u.targets // a response may turn the spell aside
	for i, target := range named {
		if a.Target.Count > 0 && target != c && !slices.Contains(named[:i], target) {
			if a.deals != 0 && a.Target.Shape == 0 && u.swing == nil && f.foils(target, threatened, c, cause{casting: u}) {
				u.turnAside(target, false)
				continue
			}
			if answer := f.respond(target, targeted, &situation{self: target, other: c, ability: noAbility, activity: a}); answer != nil {
				answer.countering = u
				f.finish(answer)
			}
		}
	}
	if a.Target.Count == 1 && len(u.targets) == 1 {
		f.freeLimb(c, a, u.targets[0])
	}
	courier := nobody
	if len(u.targets) > 0 && a.Target.Count > 0 {
		courier = f.courier(c, a, u.targets[0])
	}
	for i := 0; a.kind == spellKind && i < len(u.targets); i++ {
		f.endIf(u.targets[i], ifTargeted, older)
	}
	if f.perform(u); courier != nobody && f.present(courier) {
		f.react(courier, a.id)
	}
	if a.Concentration {
		f.unmark(castingMark, c)
		f.endIfIdle(u.parent)
	}
	f.askAbout(c, a, nobody)
	if a.kind == spellKind {
		f.endIf(c, ifCasts, older)
		f.dispatch(c, hasCast, c, cause{casting: u})
		f.notice(castsCue, c, space.Place{})
	}
}

// askAbout has the GM rule on what an activity leaves undone, if anything. The target may be nobody.
func (f *fight) askAbout(c int, a *activity, target int) {
	if a.Narrative {
		f.RequestRuling(c, "narrative", a.Name, target)
	} else if a.Unenforced != nil {
		f.RequestRuling(c, "unenforced", a.Name+": "+strings.Join(a.Unenforced, "; "), target)
	}
}
