package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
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
	view.Squares, view.Form = int32(cr.size.squares()), s.form
	if s.template != "" {
		view.Template = &s.template
	}
	for i, p := range s.pools {
		if p.item != nil {
			put(&view.Items, p.id, cr.counts[i])
		} else {
			put(&view.Resources, p.id, cr.counts[i])
			put(&view.ResourceMaximums, p.id, p.shown())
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
	return table.DescribeEffect(f.Table, e, e.Def.ID)
}

// Conclude lists only the effects that can be started again: not those that follow from others.
func (f *fight) Conclude(outcome *messages.Outcome) {
	outcome.ResidualResources = map[string]*messages.Resources{}
	for c := range f.creatures {
		cr, left := &f.creatures[c], map[string]int32(nil)
		if f.Beaten(c) {
			outcome.Xp += cr.sheet.xp
		}
		for i, p := range cr.own.pools {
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
		if parent := f.effects.Find(e.Parent); e.Def.Internal || e.Area != nil && e.Area.Shape == space.Wall || e.Target != nobody && f.Standing(e.Target) == table.Removed || e.Def.Tie != untied || slices.Contains(environments, e.Def.ID) || parent != nil && parent.Def != f.core.concentration {
			continue
		}
		outcome.ActiveEffects = append(outcome.ActiveEffects, table.Outlasting(f.Table, e, f.describeEffect(e)))
	}
}

func put(m *map[string]int32, key string, value int32) {
	if *m == nil {
		*m = map[string]int32{}
	}
	(*m)[key] = value
}
