package table

import (
	"cmp"
	"math"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// LegalActions lists what a creature can do now, and why not for the rest.
func (t *Table) LegalActions(actorID string) (*messages.LegalActionsResponse, error) {
	if t.EndedReason != "" {
		return nil, t.checkOpen()
	}
	actorID = cmp.Or(actorID, t.currentDeciderID())
	actor, err := t.Find("actor_id", actorID)
	if err != nil {
		return nil, err
	}
	response := &messages.LegalActionsResponse{Seq: t.Seq, ActorId: actorID}
	if t.Rules.Decider(t.Order.Current()) == actor {
		actor = t.Order.Current()
	}
	t.Rules.Offer(actor, &Offering{t: t, actor: actor, into: response, allow: func(intent *messages.Intent) error {
		acting, err := t.checkSubmit(actorID, intent)
		if err == nil && acting != actor {
			err = refusal.New(messages.CodeNotAllowed, "intent.intent_type", "that would be %s's own doing", t.Quoted(acting))
		}
		return err
	}})
	swap := &messages.LegalAction{Intent: &messages.Intent{IntentType: swapInitiative}, Cost: "free"}
	swapper, err := t.checkSubmit(actorID, swap.GetIntent())
	for other := range t.Members {
		if err == nil && t.maySwap(swapper, other) {
			swap.TargetIds = append(swap.TargetIds, t.ID(other))
		}
	}
	if swap.TargetIds != nil {
		response.Actions = append(response.Actions, swap)
	}
	return response, nil
}

// Preview tells what an intent would do, or refuses it as Play would.
func (t *Table) Preview(actorID string, intent *messages.Intent) (*messages.PreviewResponse, error) {
	actor, err := t.checkSubmit(actorID, intent)
	if err != nil {
		return nil, err
	}
	if err := t.refuseUnseen(actor, intent); err != nil {
		return nil, refusal.Under("intent", err)
	}
	preview := &messages.PreviewResponse{Cost: "free"}
	if intent.GetIntentType() == swapInitiative {
		_, err = t.checkSwap(actor, intent)
	} else {
		preview, err = t.Rules.Preview(actor, intent)
	}
	if err != nil {
		return nil, refusal.Under("intent", err)
	}
	preview.Seq = t.Seq
	for _, target := range preview.GetTargets() {
		round(target)
		c := t.indexOf(target.GetTargetId())
		target.Concealed = c != Nobody && c != actor && t.Members[c].Concealed
	}
	return preview, nil
}

// round hides the noise of floating point.
func round(t *messages.TargetPreview) {
	for _, figure := range [...]*float64{t.HitChance, t.CriticalChance, t.FailChance, t.ExpectedDamage, t.ExpectedHealing} {
		if figure != nil {
			*figure = math.Round(*figure*1e6) / 1e6
		}
	}
}
