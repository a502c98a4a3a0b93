package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/table"
)

// What steps and effects are worth to the AI's side. Content needs no code of its own here.

// value is in hundredths of a Hit Point of damage to an enemy.
type value int64

const (
	hitPoint value = 100
	// certain is the chance of what is sure to happen: all 400 throws of two d20s.
	certain value = 400
	// maxInsight bounds how far it follows effects that apply effects.
	maxInsight = 3
)

func (v value) percent(p value) value { return v * p / 100 }

// gist is what the AI needs to know of an activity before it has any target.
type gist struct {
	// damage is all that it may deal.
	damage []damage
	// removes are the effects that it may end.
	removes                []string
	heals, attacks, surges bool
}

func (g *gist) add(steps []step) {
	for i := range steps {
		s := &steps[i]
		g.damage, g.heals = append(g.damage, s.Damage...), g.heals || s.Heal != nil || s.Stabilize || s.Share != nil || s.Revive != nil
		g.removes, g.surges = append(g.removes, s.Remove...), g.surges || s.ExtraAction
		if s.Attack != nil {
			g.damage, g.attacks = append(g.damage, s.Attack.Damage...), true
		} else if s.Save != nil {
			g.damage = append(g.damage, s.Save.Damage...)
		}
		for _, list := range s.inner() {
			g.add(list)
		}
	}
}

// gain turns what is good for a creature, or bad if negative, into what it is worth.
func (t *tactician) gain(c int, good value) value {
	switch {
	case c == t.self && t.selfish:
		return good
	case t.selfish:
		return 0
	case t.isFriend(c) && good < 0:
		return 2 * good
	case t.isFriend(c):
		return good
	case c != t.quarry && t.Fitness(c) != table.Fighting:
		return 0
	default:
		return -good
	}
}

// hurt is the worth of damage of one type.
func (t *tactician) hurt(c int, kind damageType, amount value) value {
	amount = max(0, amount).percent(t.taken(c, kind))
	switch {
	case t.regards[c].prey && !t.selfish && t.creatures[c].hp > 0:
		return amount.percent(t.priority(c)) // as below, and nearly every time
	case t.isFriend(c) && t.creatures[c].hp == 0:
		return t.gain(c, -3*amount)
	case t.isFriend(c):
		return t.gain(c, -amount)
	case amount > 0 && t.banes(c).has(kind):
		return t.gain(c, -4*t.foeMight-amount)
	default:
		return t.gain(c, -amount.percent(t.priority(c)))
	}
}

func (q *quantity) mean() value { return value(q.TwiceMean()+2*q.bonus.GetValue()) * hitPoint / 2 }

func (t *tactician) meanOf(u *use, a *amount) value {
	q := a.of(t.scaleOf(u))
	return q.mean()
}

func (t *tactician) harmsWorth(c int, harms []harm) (total value) {
	for i := range harms {
		total += t.hurt(c, harms[i].kind, harms[i].mean())
	}
	return total
}

func (t *tactician) damageWorth(u *use, entries []damage, c int) value {
	var buffer [3]harm
	at := u.situation(c)
	return t.harmsWorth(c, t.temper(u, t.gather(buffer[:0], entries, u, &at, "")))
}

// stepsWorth is the worth of running some steps on one target.
func (t *tactician) stepsWorth(u *use, steps []step, c int) (total value) {
	t.Spend(len(steps))
	for i := range steps {
		s := &steps[i]
		if s.Within == nil && s.To == toTargets && s.Around == 0 {
			total += t.stepWorth(u, s, c)
			continue
		}
		var around []int
		if s.Around > 0 {
			around = []int{c}
		}
		for _, other := range t.aimStep(s, u, around) {
			if other != nobody && t.present(other) && t.knows(other) {
				total += t.stepWorth(u, s, other)
			}
		}
	}
	return total
}

func (t *tactician) stepWorth(u *use, s *step, c int) value {
	switch {
	case !t.expects(s.When, u, c):
		return t.stepsWorth(u, s.Else, c)
	case s.Do != nil:
		return t.stepsWorth(u, s.Do, c)
	case s.Attack != nil:
		return t.swingWorth(new(t.spellSwing(u, s.Attack, c)), 0)
	case s.Strike != nil && u.source == t.self:
		if a := t.firstToReach(t.self, s.Strike, c); a != nil {
			return t.swingWorth(new(t.aim(t.self, a, c)), 0)
		}
		return 0
	case s.Save != nil:
		return t.saveWorth(u, s.Save, c)
	case s.Damage != nil:
		return t.damageWorth(u, s.Damage, c)
	case s.Lose != nil:
		return t.hurt(c, untyped, t.meanOf(u, s.Lose))
	case s.Apply != nil || s.Become != nil:
		return t.newEffectWorth(u, cmp.Or(s.Apply, s.Become), c)
	case s.Remove != nil:
		return t.removalWorth(u, s.Remove, c)
	case s.Roll != nil:
		total := value(0)
		for face := range s.Roll.Die {
			total += t.stepsWorth(u, s.Roll.Rows.at(face+1), c)
		}
		return total / value(max(1, s.Roll.Die))
	case s.Spawn != nil:
		return t.gain(u.source, t.spawnGood(u, s.Spawn))
	default:
		return t.gain(c, t.good(u, s, c))
	}
}

// good is what one of the simpler verbs does for its target, or to it if negative.
func (t *tactician) good(u *use, s *step, c int) value {
	cr := &t.creatures[c]
	switch {
	case s.Heal != nil:
		return t.healingGood(c, t.meanOf(u, s.Heal))
	case s.Share != nil && s.ToHalf:
		return t.healingGood(c, min(t.meanOf(u, s.Share), value(cr.hpMax/2-cr.hp)*hitPoint))
	case s.Share != nil:
		return t.healingGood(c, t.meanOf(u, s.Share))
	case s.Revive != nil && cr.dead && t.isFriend(c):
		return 4 * max(t.might, t.mightOf(c))
	case s.Kill || s.SetHP != nil && *s.SetHP == 0:
		return -5 * t.mightOf(c)
	case !t.patient:
		return 0
	case s.TempHP != nil && t.isFriend(c) && cr.tempHP == 0 && cr.hp > 0 && !cr.bans.has(noTempHP):
		return t.meanOf(u, s.TempHP) / 2
	case s.Cure|s.CureOne != 0 && s.From == nil && cr.hp > 0:
		return 2 * t.mightOf(c).percent(handicap(curable(s, u.option, cr.conditions)))
	case s.Depart && !t.isFriend(c):
		return -5 * t.mightOf(c)
	case s.Stabilize && cr.hp == 0 && !cr.stable:
		return t.mightOf(c)
	case s.Condition != nil && (downing &^ cr.conditions &^ t.proofAgainst(c)).has(*s.Condition):
		return -5 * t.mightOf(c)
	case s.Condition != nil:
		return -t.mightOf(c).percent(handicap(setOf(*s.Condition) &^ cr.conditions &^ t.proofAgainst(c)))
	case s.Drain != nil:
		return -t.meanOf(u, s.Drain) / 4
	case s.Behave != noBehaviour && t.alone && !t.isFriend(c):
		return -t.mightOf(c).percent(40) // to trade turns with a foe gains little, with no ally to use the time
	case s.Behave != noBehaviour:
		return -t.mightOf(c).percent(80)
	case s.Exhaust > 0 || s.Weaken != nil || s.Flee:
		return -t.mightOf(c).percent(30)
	case s.Push != 0 || s.Pull != 0 || s.Corrode != noCorrosion:
		return -t.mightOf(c).percent(5)
	default:
		return 0
	}
}

// curable are those of some conditions that a step would end.
func curable(s *step, option string, had set[condition]) set[condition] {
	if s.CureOne == 0 {
		return had & s.Cure
	}
	if i := slices.Index(conditionNames, option); i >= 0 {
		had &= setOf(condition(i))
	}
	for _, which := range worstFirst {
		if (had & s.CureOne).has(which) {
			return setOf(which)
		}
	}
	return 0
}

// healingGood is great for one who is down, and nothing for one who is not yet Bloodied.
func (t *tactician) healingGood(c int, amount value) value {
	cr := &t.creatures[c]
	if !t.isFriend(c) {
		return amount
	}
	if amount = min(amount, value(cr.hpMax-cr.hp)*hitPoint); t.profile == defensive {
		amount += amount / 2
	}
	switch {
	case cr.bans.has(noHealing) || !cr.bloodied() || amount <= 0:
		return 0
	case cr.hp == 0:
		return amount + 3*max(t.might, t.mightOf(c))
	case !t.patient:
		return 0
	case 4*cr.hp <= cr.hpMax:
		return amount.percent(130)
	default:
		return amount.percent(70)
	}
}

func (t *tactician) saveWorth(u *use, s *saveStep, c int) value {
	if !t.expects(s.Affects, u, c) || t.immuneTo(u, c) {
		return 0
	}
	dc, outer := cmp.Or(s.DC, t.saveDCOf(u)), u.dc
	u.dc = dc
	failed, passed := t.stepsWorth(u, s.Fail, c), t.stepsWorth(u, s.Pass, c)
	if t.sheetOf(c).legendary && !t.isFriend(c) && s.Damage == nil {
		failed /= 3 // such a foe may choose to pass
	}
	if u.dc = outer; s.Damage != nil {
		dealt := t.damageWorth(u, s.Damage, c)
		if failed += dealt; s.Half {
			passed += dealt / 2
		}
	}
	fails := t.failChance(c, s.Ability, dc)
	if s.Fails != nil && t.expects(s.Fails, u, c) {
		fails = certain
	}
	return (fails*failed + (certain-fails)*passed) / certain
}

// removalWorth is that of ending some effects.
func (t *tactician) removalWorth(u *use, ids []string, c int) (total value) {
	for _, id := range ids {
		e := t.effects.First(func(e *active) bool {
			return e.Target == c && e.Def.ID == id && (!e.Def.holds() || e.Source == u.source)
		})
		if e != nil {
			total -= t.standingWorth(e)
		}
	}
	return total
}
