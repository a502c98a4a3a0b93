package srd

import (
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// heal follows Playing the Game: Healing, and Falling Unconscious. The roll may be nil.
func (f *fight) heal(source, target int, amount int32, roll *messages.Roll) {
	f.healBy(nil, source, target, amount, roll)
}

// healBy is heal, by an activity that may be nil.
func (f *fight) healBy(by *activity, source, target int, amount int32, roll *messages.Roll) {
	cr := &f.creatures[target]
	if !f.present(target) {
		return
	}
	if amount = max(0, min(amount, cr.hpMax-cr.hp)); cr.bans.has(noHealing) {
		amount = 0
	}
	if amount == 0 && cr.hp == 0 {
		return
	}
	cr.hp += amount
	defer f.reconsider(target)
	cr.stable, cr.successes, cr.failures, cr.wakesInHours = false, 0, 0, 0
	defer f.Resume(f.Because(f.EmitAbout(target, &messages.Healed{
		TargetId: f.ID(target), SourceId: f.ID(source), Amount: amount, Roll: roll, HpAfter: new(cr.hp), Health: table.Health(cr.hp, cr.hpMax),
	})))
	if amount > 0 {
		f.removeCondition(target, unconscious)
		f.dispatch(target, healed, target, cause{by: by, blow: &blow{source: source, taken: byType{untyped: amount}}})
	}
}

// grantTempHP keeps the larger of the two pools, which do not stack.
func (f *fight) grantTempHP(target int, roll *messages.Roll, least int32) {
	if cr := &f.creatures[target]; f.present(target) && !cr.bans.has(noTempHP) {
		cr.tempHP = min(maxHP, max(cr.tempHP, roll.GetTotal(), least))
		f.reportStats(target, roll, "temp_hp")
	}
}
