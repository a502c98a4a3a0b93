package razor

import (
	"maps"

	"github.com/frayserver/fray/messages"
)

// Carry keeps all that outlasts a fight, but for timed effects, which the outcome lists.
func (f *fight) Carry(c int, spec, member *messages.PartyMemberSpec) {
	cr := &f.creatures[c]
	member.Razor, member.Hp, member.TempHp = spec.GetRazor(), new(cr.hp), cr.otherTHP
	member.Exhaustion, member.Stable, member.Items, member.Resources = cr.exhaustion, cr.life == stable, f.itemsAfter(c), cr.lasting()
	member.RazorState = &messages.RazorState{
		Radiation: cr.pools[radiation], RadiationMinutesLeft: cr.radiationMinutesLeft, MinutesSinceLongRest: cr.sinceLongRest, StableMinutes: cr.stableMinutes,
	}
	for i := range f.effects.Items {
		switch e := &f.effects.Items[i]; {
		case e.Target != c:
		case e.Def.Injury != "":
			injury := &messages.RazorInjury{Id: e.Def.id, Limb: e.Option, RestsLeft: e.Level}
			if push := f.pushOf(e); push != nil {
				injury.PushedMinutesLeft = push.Level
			}
			member.RazorState.Injuries = append(member.RazorState.Injuries, injury)
		case f.carries(e):
			member.Conditions = append(member.Conditions, e.Def.id)
		}
	}
	// One that the GM took out of the fight has its Death Rolls still to make.
	if cr.life > bleedingToDeath && cr.life < stable {
		member.Conditions = append(member.Conditions, f.core.unconscious.id)
	}
}

// carries reports whether an effect is a condition that a member of the party takes with it (R52).
func (f *fight) carries(e *active) bool {
	return f.content.conditions[e.Def.id] != nil && f.Members[e.Target].InParty && !e.Def.Fleeting && e.Ends.Round == 0 && e.Parent == 0
}

// lasting is what is left of the resources that a member can be given.
func (cr *creature) lasting() map[string]int32 {
	left := maps.Collect(maps.All(cr.charges))
	for r := armorTHP; r < radiation; r++ {
		if cr.sheet.full[r] > 0 {
			left[resources.words[r]] = cr.pools[r]
		}
	}
	return left
}
