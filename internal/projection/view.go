package projection

import (
	"cmp"
	"maps"
	"slices"

	"github.com/frayserver/fray/messages"
)

// View returns a view as the viewer may know it.
func (v Viewer) View(view *messages.View) *messages.View {
	if !v.seesAll {
		view = view.CloneVT()
		v.at(nil).redactView(view)
	}
	return view
}

// redactView works in place, and returns the sight that the view itself gives,
// together with any creatures that were unseen before.
func (s *sight) redactView(view *messages.View) *sight {
	within := &sight{Viewer: s.Viewer, controllers: map[string]string{}, unseen: slices.Clone(s.unseen)}
	ownSides := map[string]bool{}
	for _, c := range view.GetCombatants() {
		if within.controllers[c.GetId()] = c.GetController(); within.controls(c.GetId()) {
			ownSides[c.GetSide()] = true
		}
		if c.GetConcealed() {
			within.concealed = append(within.concealed, c.GetId())
		}
	}
	for _, c := range view.GetCombatants() {
		if c.GetHidden() && !ownSides[c.GetSide()] {
			within.unseen = append(within.unseen, c.GetId())
		}
		if c.GetId() == view.GetPrompt().GetActorId() {
			within.redactPrompt(view.GetPrompt(), ownSides[c.GetSide()])
		}
		within.redactCombatant(c)
	}
	if current := view.GetCurrentActorId(); within.secret(current) || within.blindTo(current) {
		view.Budget = nil
	}
	for _, effect := range view.GetEffects() {
		within.redactEffect(effect)
	}
	for _, ruling := range view.GetRulings() {
		within.redactRuling(ruling)
	}
	within.redactOutcome(view.GetOutcome())
	within.erase(view.ProtoReflect())
	return within
}

func (s *sight) redactCombatant(c *messages.CombatantView) {
	if c == nil || s.controls(c.GetId()) {
		return
	}
	if c.Orders = nil; c.GetConcealed() {
		c.Hp, c.HpMax, c.TempHp, c.Ac, c.Speed = nil, nil, nil, nil, nil
		c.Resources, c.ResourceMaximums, c.Items, c.Figures = nil, nil, nil, nil
		c.Template, c.WeaponIds, c.SpellIds, c.FeatureIds, c.Unenforced = nil, nil, nil, nil, nil
	}
}

// redactEffect treats a DC and dice as figures of the effect's source or, with none, of its target.
func (s *sight) redactEffect(effect *messages.ActiveEffect) {
	if s.secret(cmp.Or(effect.GetSourceId(), effect.GetTargetId())) {
		effect.Dc, effect.Dice = 0, ""
	}
}

// redactPrompt leaves an ally whose it is and why, and anyone else only that there is one.
func (s *sight) redactPrompt(prompt *messages.Prompt, allied bool) {
	if s.controls(prompt.GetActorId()) {
		return
	}
	if prompt.Options, prompt.DefaultOptionId = nil, ""; !allied {
		prompt.ActorId, prompt.CreatureId, prompt.Trigger, prompt.SubjectId = "", "", "", ""
	}
}

// redactRuling keeps back a foe's words, which may be a clause of its stat block or its plan.
func (s *sight) redactRuling(ruling *messages.Ruling) {
	if s.secret(ruling.GetActorId()) {
		ruling.Text = ""
	}
}

func (s *sight) redactOutcome(outcome *messages.Outcome) {
	kept := func(id string) bool { return s.secret(id) || s.blindTo(id) }
	maps.DeleteFunc(outcome.GetResidualHp(), func(id string, _ int32) bool { return kept(id) })
	maps.DeleteFunc(outcome.GetResidualResources(), func(id string, _ *messages.Resources) bool { return kept(id) })
	for _, member := range outcome.GetParty() {
		if !s.controls(member.GetId()) {
			member.Orders = nil
		}
	}
	for _, effect := range outcome.GetActiveEffects() {
		s.redactEffect(effect)
	}
}
