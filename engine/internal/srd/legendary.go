package srd

import (
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Monsters, Legendary Actions.

const (
	legendaryIntent = "legendary_action"
	// legendaryID is the standing order for them. With "never", they are taken by intents.
	legendaryID = "legendary-action"
	// legendaryDoneMark is on those who may take none, or no other, after the turn that is ending.
	legendaryDoneMark = "legendary-done"
)

// planLegendary is for the moment after a turn, or for an intent before the next creature has acted.
func (f *fight) planLegendary(a *act) (plan, error) {
	c := a.actor
	k, err := f.findFeature(a)
	if err != nil {
		return plan{}, err
	}
	_, mode, _ := f.OrderFor(c, legendaryID, table.Armed)
	switch cr := &f.creatures[c]; {
	case k.Time != legendaryTime:
		return notAllowed("feature_id", "%q is no Legendary Action", k.id)
	case cr.incapacitated() || cr.bans.has(noActions):
		return plan{}, refusal.New(messages.CodeIncapacitated, "intent_type", "%s cannot take actions", f.Quoted(c))
	case !a.betweenTurns && mode != table.Never:
		return notAllowed("intent_type", `%s takes these by its standing orders; set %q to "never" to send them`, f.Quoted(c), legendaryID)
	case !a.betweenTurns && (f.Order.IsTurnOf(c) || f.Acted() || f.marked(legendaryID, c) || f.Order.Round == 1 && f.Order.Index == 0):
		return notAllowed("intent_type", "one is taken just after another's turn, before the next creature acts")
	case cr.left(legendaryActionsPool) == 0:
		return plan{}, refusal.New(messages.CodeNoResourceLeft, "feature_id", "%s has no Legendary Action left", f.Quoted(c))
	}
	if err := f.checkRequires(c, k.activity, "feature_id"); err != nil {
		return plan{}, err
	}
	u, err := f.newUse(c, k, 0)
	if err != nil {
		return plan{}, err
	}
	return plan{cost: legendaryCost, use: u, do: func() {
		if f.markOnce(legendaryID, c); a.betweenTurns {
			f.markOnce(legendaryDoneMark, c)
		}
		f.belated = !a.betweenTurns
		defer func() { f.belated = false }()
		f.spend(c, f.sheetOf(c).poolOf(legendaryActionsPool))
		if f.begin(u) {
			f.finish(u)
		}
	}}, f.readAims(a, u)
}

// carryLegendary is what the next turn keeps of this one's marks: who may not begin it with a Legendary Action.
func (f *fight) carryLegendary() []mark {
	kept := f.turn.marks[:0]
	for _, m := range f.turn.marks {
		if m.key == legendaryDoneMark {
			kept = append(kept, mark{legendaryID, m.creature})
		}
	}
	return kept
}

// offerLegendary lets a creature take a Legendary Action by its orders, after another's turn.
func (f *fight) offerLegendary(c, after int) {
	_, mode, ask := f.OrderFor(c, legendaryID, table.Armed)
	if !f.able(c) || mode == table.Never || f.creatures[c].left(legendaryActionsPool) == 0 {
		return
	}
	var choice table.Decision[plan]
	for i, in := range f.legendaryChoices(c, ask) {
		if p, err := f.plan(&act{actor: c, in: in, betweenTurns: true}); err == nil {
			id := in.GetFeatureId()
			for _, part := range []string{in.GetSpellId(), in.GetTargetId(), in.GetTargetZoneId()} {
				if part != "" {
					id += ":" + part
				}
			}
			option := &messages.PromptOption{Id: id, ReactionId: in.GetFeatureId(), TargetId: in.GetTargetId(), ZoneId: in.GetTargetZoneId()}
			choice.Offer(option, p, ask, i == 0)
		}
	}
	if p, taken := choice.Decide(f.Table, c, legendaryIntent, after); taken {
		p.do()
	}
}
