package razor

import (
	"maps"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

func (f *fight) Describe(c int, view *messages.CombatantView) {
	cr, s := &f.creatures[c], f.sheetOf(c)
	now := cr.told.stats
	view.Hp, view.HpMax, view.TempHp, view.Speed, view.Exhaustion = &now.hp, &now.hpMax, &now.tempHP, &now.speed, now.exhaustion
	view.Health, view.DeathSaves, view.Figures = table.Health(now.hp, now.hpMax), now.tally.describe(), f.describeFigures(c)
	view.ReactionUsed, view.Held, view.WeaponIds, view.SpellIds, view.Items = cr.reacted, cr.held, f.weaponIDs(c), s.spellIDs, cr.items
	view.Resources, view.ResourceMaximums = maps.Collect(maps.All(cr.charges)), maps.Collect(maps.All(s.charges))
	for r, id := range resources.words {
		view.Resources[id], view.ResourceMaximums[id] = cr.pools[r], s.full[r]
	}
	view.ResourceMaximums[resources.words[actionPoints]] = finalStandAP
	for bit, name := range f.content.shownNames {
		if cr.conditions&(1<<bit) != 0 {
			view.Conditions = append(view.Conditions, name)
		}
	}
	if s.template != "" {
		view.Template = &s.template
	}
}

// describeFigures also gives those of R11 and R12 that only a GM has use for.
func (f *fight) describeFigures(c int) map[string]int32 {
	s, bonuses := f.sheetOf(c), f.creatures[c].told.stats.bonuses
	described := map[string]int32{
		"attack": bonuses[len(defenses.words)], "jump_metres": max(0, s.defense(reflex)),
		"lift_kg": 5 * s.scores[strength], "run_minutes": max(0, 2*s.modifier(endurance)),
	}
	for which, name := range defenses.words {
		described[name] = bonuses[which]
	}
	return described
}

func (f *fight) DescribeScene(view *messages.View) {
	view.GroundItems = f.describeGround()
	for i := range f.effects.Items {
		view.Effects = append(view.Effects, f.describeEffect(&f.effects.Items[i]))
	}
}

func (f *fight) describeEffect(e *active) *messages.ActiveEffect {
	described := table.DescribeEffect(f.Table, e, e.Def.id)
	if e.Def.Injury == "" && !e.Def.Internal {
		described.Level, described.Option, described.Dice = 0, "", e.Option
		if !e.Def.Lasting {
			described.Defense = defenses.words[e.Level]
		}
	}
	return described
}

// Conclude lists the effects that could be started again, less those that a member carries by itself.
func (f *fight) Conclude(outcome *messages.Outcome) {
	outcome.ResidualResources = map[string]*messages.Resources{}
	for c := range f.creatures {
		outcome.ResidualResources[f.ID(c)] = &messages.Resources{Left: f.creatures[c].lasting()}
	}
	for i := range f.effects.Items {
		e := &f.effects.Items[i]
		carried := f.carries(e) && e.DC == 0 && e.Level == fortitude && e.Option == ""
		if !carried && !e.Def.Internal && !e.Def.Fleeting && e.Def.Injury == "" && e.Parent == 0 {
			outcome.ActiveEffects = append(outcome.ActiveEffects, table.Outlasting(f.Table, e, f.describeEffect(e)))
		}
	}
}
