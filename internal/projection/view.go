package projection

import (
	"cmp"
	"maps"

	"github.com/frayserver/fray/messages"
)

func (v Viewer) redactView(view *messages.View) {
	concealed, ownSides := map[string]bool{}, map[string]bool{}
	for _, c := range view.GetCombatants() {
		if v.controls(c.GetId()) {
			ownSides[c.GetSide()] = true
		} else {
			concealed[c.GetId()] = c.GetConcealed()
		}
	}
	secret := func(id string) bool { return concealed[id] }
	for _, c := range view.GetCombatants() {
		v.redactCombatant(c, ownSides)
	}
	if secret(view.GetCurrentActorId()) {
		view.Budget = nil
	}
	for _, effect := range view.GetEffects() {
		redactEffect(effect, secret)
	}
	v.redactPrompt(view.GetPrompt())
	v.redactOutcome(view.GetOutcome(), secret)
}

// redactCombatant takes the sides on which the viewer is known to control a creature.
func (v Viewer) redactCombatant(c *messages.CombatantView, ownSides map[string]bool) {
	if c == nil || v.controls(c.GetId()) {
		return
	}
	c.Orders = nil
	if c.GetHidden() && !ownSides[c.GetSide()] {
		c.ZoneId, c.Altitude = "", 0
	}
	if c.GetConcealed() {
		c.Hp, c.HpMax, c.TempHp, c.Ac, c.Speed = nil, nil, nil, nil, nil
		c.Resources, c.ResourceMaximums, c.Items, c.Figures = nil, nil, nil, nil
		c.Template, c.WeaponIds, c.SpellIds, c.FeatureIds, c.Unenforced = nil, nil, nil, nil, nil
	}
}

// redactEffect treats a DC as a figure of the effect's source or, with none, of its target.
func redactEffect(effect *messages.ActiveEffect, secret secrecy) {
	if secret(cmp.Or(effect.GetSourceId(), effect.GetTargetId())) {
		effect.Dc = 0
	}
}

func (v Viewer) redactPrompt(prompt *messages.Prompt) {
	if prompt != nil && !v.controls(prompt.GetActorId()) {
		prompt.Options, prompt.DefaultOptionId = nil, ""
	}
}

func (v Viewer) redactOutcome(outcome *messages.Outcome, secret secrecy) {
	maps.DeleteFunc(outcome.GetResidualHp(), func(id string, _ int32) bool { return secret(id) })
	maps.DeleteFunc(outcome.GetResidualResources(), func(id string, _ *messages.Resources) bool { return secret(id) })
	for _, member := range outcome.GetParty() {
		if !v.controls(member.GetId()) {
			member.Orders = nil
		}
	}
	for _, effect := range outcome.GetActiveEffects() {
		redactEffect(effect, secret)
	}
}
