package srd

import (
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

func (f *fight) Describe(c int, view *messages.CombatantView) {
	cr, s := &f.creatures[c], f.sheetOf(c)
	figures := [...]int32{cr.hp, cr.hpMax, cr.tempHP, cr.ac, cr.speed}
	view.Hp, view.HpMax, view.TempHp, view.Ac, view.Speed = &figures[0], &figures[1], &figures[2], &figures[3], &figures[4]
	view.Health, view.Conditions, view.Exhaustion = table.Health(cr.hp, cr.hpMax), namesOf(cr.conditions), cr.exhaustion
	view.DeathSaves, view.ReactionUsed, view.Held = cr.deathSaves(), cr.reactionUsed, cr.hands.ids(s)
	view.WeaponIds, view.SpellIds, view.FeatureIds, view.Unenforced = s.attackIDs, s.spellIDs, s.featureIDs, s.unenforced
	if s.template != "" {
		view.Template = &s.template
	}
	for i, p := range s.pools {
		if p.item != nil {
			put(&view.Items, p.id, cr.counts[i])
		} else {
			put(&view.Resources, p.id, cr.counts[i])
			put(&view.ResourceMaximums, p.id, p.full)
		}
	}
}

func (f *fight) DescribeScene(view *messages.View) {
	view.GroundItems = f.describeGround()
	for i := range f.effects.Items {
		view.Effects = append(view.Effects, f.describeEffect(&f.effects.Items[i]))
	}
}

func (f *fight) describeEffect(e *active) *messages.ActiveEffect {
	described := &messages.ActiveEffect{
		Id: e.ID, ParentId: e.Parent, EffectId: e.Def.ID, SourceId: f.ID(e.Source), TargetId: f.ID(e.Target), OtherId: f.ID(e.Other),
		Level: e.Level, Dc: e.DC, Option: e.Option, SparedIds: f.IDs(e.Spared),
	}
	if e.Ends.Round > 0 {
		described.Ends = &messages.Expiry{Round: e.Ends.Round, CreatureId: f.ID(e.Ends.Creature), Edge: e.Ends.Edge.String()}
	}
	if e.Area != nil {
		described.Area = f.Map.Describe(e.Area)
	}
	return described
}

// Conclude lists only the effects that can be started again: not those that follow from others.
func (f *fight) Conclude(outcome *messages.Outcome) {
	outcome.ResidualResources = map[string]*messages.Resources{}
	for c := range f.creatures {
		cr, left := &f.creatures[c], map[string]int32(nil)
		if f.Beaten(c) {
			outcome.Xp += cr.sheet.xp
		}
		for i, p := range cr.sheet.pools {
			if p.item == nil {
				put(&left, p.id, cr.counts[i])
			}
		}
		if left != nil {
			outcome.ResidualResources[f.ID(c)] = &messages.Resources{Left: left}
		}
	}
	for i := range f.effects.Items {
		e := &f.effects.Items[i]
		if parent := f.effects.Find(e.Parent); e.Def.Internal || parent != nil && parent.Def != f.core.concentration {
			continue
		}
		described := f.describeEffect(e)
		if described.Id, described.ParentId, described.Ends = 0, 0, nil; e.Ends.Round > 0 {
			described.RoundsLeft = new(max(1, f.Order.TurnsUntil(e.Ends)))
		}
		outcome.ActiveEffects = append(outcome.ActiveEffects, described)
	}
}
