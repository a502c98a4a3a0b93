package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// How the AI uses the features that pay for an attack, give another action or a quicker one, or go with an attack.

// addPayer notes a feature that could pay for an attack now.
func (t *tactician) addPayer(k known) {
	if t.moment.betweenTurns || k.AI == neverUse || !slices.Contains(k.BonusActions, attackIntent) {
		return
	}
	limited := k.Time != freeTime || k.uses != noPool || k.tolls != nil || k.OncePerTurn != ""
	if t.marked(attacksOwed+k.id, t.self) ||
		limited && t.creatures[t.self].hasLeft(k.uses) && t.canPay(t.self, k) && (k.Time == freeTime || t.bonusActionsLeft(t.self) > 0) {
		t.payers = append(t.payers, k)
	}
}

// weighPaidAttacks picks the best attack for each feature that would pay for one.
func (t *tactician) weighPaidAttacks(here bool) {
	attacks := t.sheetOf(t.self).attacks
	for i := range t.payers {
		k := &t.payers[i]
		best := pick{through: k.activity, price: bonusActionCost, part: noMove, hostile: true}
		times, price := value(max(1, k.Strikes.at(t.sheetOf(t.self).levelFor(k.activity)))), k.price()
		if t.marked(attacksOwed+k.id, t.self) {
			best.price, times, price = extraCost, 1, 0
		} else if k.Time == freeTime {
			best.price = extraCost
		}
		for j := range attacks {
			for n := 0; n < len(t.foes) && (k.Strike == nil || slices.Contains(k.Strike, attacks[j].id)); n++ {
				s := t.aim(t.self, &attacks[j], t.foes[n])
				if !s.inRange() {
					t.toFoes = t.toFoes || here && !t.shoots && t.actionsLeft(t.self) == 0
					continue
				}
				if worth := t.swingWorth(&s, 0)*times - price; worth > best.worth && !s.thrown() {
					if _, ok := t.allowed(&messages.Intent{IntentType: attackIntent, FeatureId: k.id, WeaponId: s.id, TargetId: t.ID(s.target)}); ok {
						best.worth, best.attack, best.target, best.close = worth, s.attack, s.target, !s.ranged()
					}
				}
			}
		}
		if best.worth > 0 {
			t.picks = append(t.picks, best)
		}
	}
}

// actAgain takes an extra action once the first is spent, if there is then a fair blow to strike.
func (t *tactician) actAgain() *messages.Intent {
	if t.surge == nil || t.actionsLeft(t.self) > 0 {
		return nil
	}
	in := (&option{via: t.surge}).intent()
	if _, ok := t.allowed(in); !ok {
		return nil
	}
	marks := len(t.turn.marks)
	t.turn.actions++
	t.markOnce(surgeMark, t.self)
	t.weighAll()
	t.turn.actions, t.turn.marks = t.turn.actions-1, t.turn.marks[:marks]
	if !t.action.hostile || 2*t.action.net < t.might {
		return nil
	}
	return in
}

// addRiders names with an attack the features that are worth their price, and the best spell for its hit.
// A monster uses its features unasked, and so does a character those that are armed.
func (t *tactician) addRiders(in *messages.Intent, s *swing) {
	t.swingWorth(s, urgent) // this finds any Advantage
	at, own := s.situation(), t.sheetOf(t.self)
	var best struct {
		id    string
		worth value
	}
	for _, k := range own.features {
		if own.block != nil || k.Armed || k.armed || k.Triggers == nil || !t.mayRide(k) {
			continue
		}
		if on := t.triggered(t.self, k, attacks, &at); on != nil && t.holds(on.Helps, &at) && t.daring(k.activity) > 0 && k.price() == 0 {
			t.tryWith(in, k.id)
		} else if worth := t.hitWorth(k, &at); worth > best.worth {
			best.id, best.worth = k.id, worth
		}
	}
	if best.id != "" {
		t.tryWith(in, best.id)
	}
	if in.SpellId, _ = t.bestSmite(&at); in.GetSpellId() != "" {
		if _, ok := t.allowed(in); !ok {
			in.SpellId = ""
		}
	}
}

// bestSmite is the spell that is worth most on a hit, or empty.
func (t *tactician) bestSmite(at *situation) (id string, most value) {
	for _, k := range t.sheetOf(t.self).spells {
		if k.Triggers == nil || !t.mayRide(k) || k.Concentration && t.concentrating() {
			continue
		}
		if worth := t.hitWorth(k, at); worth > most {
			id, most = k.id, worth
		}
	}
	return id, most
}

// savesBonusAction reports whether a spell on the hit of its picked attack promises more than its picked Bonus Action.
func (t *tactician) savesBonusAction() bool {
	if t.bonus.price != bonusActionCost || t.action.attack == nil || !t.creatures[t.self].occasions.has(hits) {
		return false
	}
	s := t.aim(t.self, t.action.attack, t.action.target)
	if t.action.close {
		s.distance = s.reach
	}
	_, worth := t.bestSmite(new(s.situation()))
	return worth.percent(usualHits) > t.bonus.worth
}

// mayRide is false of what the content or a standing order would have it leave alone.
func (t *tactician) mayRide(k known) bool {
	_, mode, _ := t.OrderFor(t.self, k.id, table.Armed)
	return k.AI != neverUse && mode != table.Never
}

func (t *tactician) tryWith(in *messages.Intent, id string) {
	in.With = append(in.With, id)
	if _, ok := t.allowed(in); !ok {
		in.With = in.GetWith()[:len(in.GetWith())-1]
	}
}

// forgoneDie is what it takes a die of damage that is given up to be.
const forgoneDie = 7 * hitPoint / 2

// hitWorth is that of answering a hit with an activity, less its price.
func (t *tactician) hitWorth(k known, at *situation) value {
	on := t.triggered(t.self, k, hits, at)
	if on == nil || on.Picks != nil || !t.holds(on.Helps, at) {
		return 0
	}
	u, err := t.newUse(t.self, k, 0)
	if err != nil {
		return 0
	}
	if k.Options != nil {
		u.option = k.Options[0]
	}
	worth := t.damageWorth(u, k.ExtraDamage, at.other) + t.stepsWorth(u, k.Do, at.other)
	for _, count := range k.Forgoes {
		worth -= value(count) * forgoneDie
	}
	if k.kind == spellKind {
		return worth - value(u.level)*slotPrice
	}
	return worth - k.price()
}

// daring is the percent that a feature adds to its user's part in a round, if it trades its guard for Advantage.
// What it lays itself open to counts as its profile says, and for half if it resists weapons.
func (t *tactician) daring(a *activity) (percent value) {
	for i := range a.Do {
		for j := 0; a.Do[i].Apply != nil && j < len(a.Do[i].Apply.Rolls); j++ {
			switch m := &a.Do[i].Apply.Rolls[j]; {
			case m.Advantage && m.To.has(attackTest):
				percent += edges[attackTest]
			case m.Advantage && m.To.has(attackedTest):
				percent += edges[attackedTest].percent(caution[t.profile]).percent(t.taken(t.self, bludgeoning))
			}
		}
	}
	return percent
}

// quickener is the id of a feature by which a creature can take an action as a Bonus Action now, or empty.
func (f *fight) quickener(c int, action string) string {
	if !f.able(c) || f.bonusActionsLeft(c) == 0 || f.creatures[c].bans.has(notActionAndBonus) {
		return ""
	}
	for _, k := range f.featuresOf(c) {
		if slices.Contains(k.BonusActions, action) && k.Time != freeTime && f.creatures[c].hasLeft(k.uses) && f.canPay(c, k) && (k.Requires == nil || f.holds(k.Requires, new(between(c, c)))) {
			return k.id
		}
	}
	return ""
}

// quick is the intent that does so, or nil.
func (f *fight) quick(c int, action string) *messages.Intent {
	if id := f.quickener(c, action); id != "" {
		return &messages.Intent{IntentType: action, FeatureId: id}
	}
	return nil
}
