package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

func (f *fight) Preview(c int, in *messages.Intent) (*messages.PreviewResponse, error) {
	a := &act{actor: c, in: in}
	p, err := f.plan(a)
	if err != nil {
		return nil, err
	}
	preview := &messages.PreviewResponse{Cost: costNames[p.cost], OpportunityAttackerIds: f.IDs(f.strikers(c, &p))}
	switch {
	case p.walk != nil:
		preview.Path, preview.MovementCost = f.Map.Addresses(f.Bodies[c].Place, p.path), p.walk.costOf(p.path)
	case p.swing != nil && !p.swing.blind:
		target := &messages.TargetPreview{TargetId: f.ID(p.swing.target)}
		f.foreseeSwing(target, p.swing, f.declaredUse(a))
		preview.Targets = append(preview.Targets, target)
		if second, _ := f.cleaveTarget(p.swing); second != nobody {
			target, next := &messages.TargetPreview{TargetId: f.ID(second)}, f.cleaveInto(p.swing, second)
			f.foreseeSwing(target, &next, nil)
			preview.Targets = append(preview.Targets, target)
		}
	case p.save != nil:
		target := &messages.TargetPreview{TargetId: f.ID(p.save.creature)}
		f.foreseeSave(target, *p.save)
		preview.Targets = append(preview.Targets, target)
	case p.use != nil:
		f.foreseeUse(preview, p.use)
		f.foreseeForay(preview, p.use)
	}
	return preview, nil
}

// strikers are the known enemies who could make an Opportunity Attack on a plan.
func (f *fight) strikers(c int, p *plan) (enemies []int) {
	steps, at := []departure(nil), f.Bodies[c].Place
	for _, next := range p.path {
		steps, at = append(steps, departure{mover: c, from: at, to: next}), next
	}
	if p.leaves {
		steps = append(steps, departure{mover: c, from: at, forGood: true})
	}
	for _, d := range steps {
		for enemy := range f.creatures {
			if !f.Allies(c, enemy) && f.Knows(c, enemy) && !slices.Contains(enemies, enemy) && f.couldStrike(enemy, d) {
				enemies = append(enemies, enemy)
			}
		}
	}
	return enemies
}

// declaredUse is the spell that a planned attack names, or nil.
func (f *fight) declaredUse(a *act) *use {
	k, err := f.findSpell(a)
	if err != nil {
		return nil
	}
	u, _ := f.newUse(a.actor, k, a.in.GetSlotLevel()) // the plan has checked it
	return u
}

// foreseeForay tells of a use's move and attack, the latter as from where the move ends.
func (f *fight) foreseeForay(preview *messages.PreviewResponse, u *use) {
	y, body := u.foray, &f.Bodies[u.source]
	if y == nil {
		return
	}
	actual := body.Place
	if preview.Path = f.Map.Addresses(actual, y.path); len(y.path) > 0 {
		body.Place = y.path[len(y.path)-1]
	}
	if y.attack != nil {
		target := &messages.TargetPreview{TargetId: f.ID(y.target)}
		f.foreseeSwing(target, new(f.aim(u.source, y.attack, y.target)), nil)
		preview.Targets = append(preview.Targets, target)
	}
	body.Place = actual
}

func (f *fight) foreseeUse(preview *messages.PreviewResponse, u *use) {
	if u.inner != nil {
		u = u.inner[0]
	} else if u.foray != nil {
		return
	}
	if u.area != nil {
		for _, place := range f.Map.Shadow(u.area, f.Bodies[u.source]) {
			preview.AreaZoneIds = append(preview.AreaZoneIds, f.Map.Name(place))
		}
	}
	for i, c := range u.targets {
		if slices.Contains(u.targets[:i], c) || !f.Knows(u.source, c) {
			continue
		}
		target := &messages.TargetPreview{TargetId: f.ID(c)}
		f.foreseeSteps(target, u, u.activity.Do, c)
		preview.Targets = append(preview.Targets, target)
	}
}

func (f *fight) foreseeSteps(into *messages.TargetPreview, u *use, steps []step, c int) {
	for i := range steps {
		if slices.Contains(f.chosenBy(&steps[i], u, f.aimStep(&steps[i], u, []int{c})), c) {
			f.foreseeStep(into, u, &steps[i], c)
		}
	}
}

func (f *fight) foreseeStep(into *messages.TargetPreview, u *use, s *step, c int) {
	f.Spend(4 * table.StepWork)
	switch cr := f.ignoring(c, u.activity.Ignores); {
	case s.Attack != nil:
		for _, struck := range u.targets {
			if swing := f.spellSwing(u, s.Attack, c); struck == c {
				f.foreseeSwing(into, &swing, nil)
			}
		}
	case s.Save != nil && !f.holds(s.Save.Affects, new(u.situation(c))):
		into.FailChance = new(0.0)
	case s.Save != nil:
		fails := f.foreseeSave(into, f.callFor(u, s.Save, c))
		for i, chance := range [...]float64{fails, 1 - fails} {
			if halvedBy, hurt := f.share(s.Save, c, i == 1); hurt && s.Save.Damage != nil && !f.blocks(c, u.activity) {
				expect(into, chance*cr.meanDamage(f.harmsAgainst(u, s.Save.Damage, c, u.targets), false, halvedBy))
			}
		}
	case s.Damage != nil && f.blocks(c, u.activity):
		expect(into, 0)
	case s.Damage != nil:
		expect(into, cr.meanDamage(f.harmsAgainst(u, s.Damage, c, u.targets), false, ""))
	case s.Apply != nil && s.Apply.Area != nil && s.Apply.Area.EntersOnAppearing && s.Apply.Area.Inside != nil:
		f.foreseeSteps(into, u, s.Apply.Area.Inside.On[entering], c)
	case s.Heal != nil:
		q := s.Heal.of(f.scaleOf(u))
		into.ExpectedHealing = new(q.addTo(dice.Certain(0), false).Mean(func(total int32) int32 { return max(0, min(total, cr.hpMax-cr.hp)) }))
	}
}

func expect(into *messages.TargetPreview, damage float64) {
	into.ExpectedDamage = new(into.GetExpectedDamage() + damage)
}

// maxOutcomes bounds the totals whose chances are worked out. Dice beyond that count as their average.
const maxOutcomes = 1000

func (q *quantity) addTo(c dice.Chances, critical bool) dice.Chances {
	times, outcomes := int32(1), int32(len(c.Of))
	if c.Lowest += q.bonus.GetValue(); critical {
		times = 2
	}
	for _, term := range q.Terms {
		outcomes += times * term.Count * (term.Sides - 1)
	}
	if outcomes > maxOutcomes {
		c.Lowest += q.Constant + times*(q.TwiceMean()-2*q.Constant)/2
		return c
	}
	return c.Plus(q.Expression, times)
}

func (cr *creature) meanDamage(harms []harm, critical bool, halvedBy string) (mean float64) {
	for kind := range untyped {
		total := dice.Certain(0)
		for i := range harms {
			if harms[i].kind == kind {
				total = harms[i].addTo(total, critical)
			}
		}
		mean += total.Mean(func(total int32) int32 {
			amount, _ := cr.adjust(kind, total, halvedBy)
			return amount
		})
	}
	return mean
}

// chanceOf is the chance that a face is the one that counts, and meets a number.
func (o *odds) chanceOf(face int32, modifiers []*messages.Modifier, number int32) float64 {
	total := dice.Certain(face + dice.Sum(modifiers))
	for i := range o.additions {
		total = o.additions[i].addTo(total, false)
	}
	return float64(waysToMake(21-face, o.net())-waysToMake(20-face, o.net())) / 400 * total.AtLeast(number)
}

func (f *fight) foreseeSwing(into *messages.TargetPreview, s *swing, smite *use) {
	o, cr := f.attackOdds(s), &f.creatures[s.target]
	if s.rider != nil {
		cr = f.ignoring(s.target, s.rider.Ignores)
	}
	ac, cover := f.defence(s)
	critical := float64(waysToMake(1+o.widened, o.net())) / 400
	hit := critical
	for face := int32(2); face < o.critical(); face++ {
		hit += o.chanceOf(face, s.toHit, ac)
	}
	if s.net = o.net(); f.alwaysCritical(s) {
		critical = hit
	}
	harms := f.harmsOf(nil, s, smite)
	expect(into, (hit-critical)*cr.meanDamage(harms, false, "")+critical*cr.meanDamage(harms, true, ""))
	if amount := f.grazeDamage(s); amount > 0 {
		amount, _ = cr.adjust(s.weapon.Type, amount, "")
		expect(into, (1-hit)*float64(amount))
	}
	into.HitChance, into.CriticalChance, into.Advantage, into.Disadvantage, into.Cover = &hit, &critical, o.advantage, o.disadvantage, cover.String()
}

func (f *fight) foreseeSave(into *messages.TargetPreview, call saveCall) float64 {
	fails := 1.0
	automatic := f.weighSave(&call)
	for face := int32(1); face <= 20 && !automatic; face++ {
		fails -= call.odds.chanceOf(face, f.sheetOf(call.creature).saveModifiers(call.ability), call.dc)
	}
	into.FailChance, into.Advantage, into.Disadvantage, into.Cover = new(max(0, fails)), call.odds.advantage, call.odds.disadvantage, call.cover.String()
	return max(0, fails)
}
