package mcpserver

import (
	"context"
	"fmt"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

func (c *call) legalActions(ctx context.Context) error {
	legal, n, err := play(ctx, c, &messages.LegalActionsRequest{}, c.fray.LegalActions)
	if err == nil {
		c.sayActions(legal, n.view.GetGridScene() != nil)
	}
	c.sayStatus(n)
	return err
}

// sayActions gives one line to intents that cost the same and have the same choices, or are refused for the same reason.
func (t *text) sayActions(legal *messages.LegalActionsResponse, onGrid bool) {
	var open, closed groups
	for _, action := range legal.GetActions() {
		open.add(describeChoices(action, onGrid), describeIntent(action.GetIntent()))
	}
	for _, refused := range legal.GetRefused() {
		closed.add(sentence(refused.GetReason()), describeIntent(refused.GetIntent()))
	}
	if len(open) == 0 {
		t.say("%s can do nothing now.", word(legal.GetActorId()))
	} else {
		t.say("%s can:", word(legal.GetActorId()))
	}
	for _, group := range open {
		t.say("- %s: %s", strings.Join(group.items, " | "), group.key)
	}
	if len(closed) > 0 {
		t.say("Not now:")
	}
	for _, group := range closed {
		t.say("- %s: %s", strings.Join(group.items, " | "), group.key)
	}
}

// describeIntent is the intent_type, and any other fields as JSON.
func describeIntent(intent *messages.Intent) string {
	rest := proto.CloneOf(intent)
	rest.IntentType = ""
	return intent.GetIntentType() + wording.When(proto.Size(rest) > 0, " %s", asJSON(rest))
}

func describeChoices(action *messages.LegalAction, onGrid bool) string {
	var safe, provoking []string
	for _, d := range action.GetDestinations() {
		if d.GetProvokes() {
			provoking = append(provoking, d.GetZoneId())
		} else {
			safe = append(safe, d.GetZoneId())
		}
	}
	return wording.Join("; ", "cost "+action.GetCost(), wording.Lead("target_id ", words(action.GetTargetIds())),
		wording.When(action.GetMaxTargets() > 1, "up to %d as target_ids", action.GetMaxTargets()),
		wording.Lead("target_zone_id ", places(safe, onGrid)), wording.Lead("target_zone_id, provoking, ", places(provoking, onGrid)),
		wording.When(action.GetAimRange() > 0, "or any target_zone_id within %d", action.GetAimRange()),
		wording.When(len(action.GetSlotLevels()) > 0, "slot_level %v", action.GetSlotLevels()))
}

func (c *call) preview(ctx context.Context) error {
	p, n, err := play(ctx, c, &messages.PreviewRequest{}, c.fray.Preview)
	if err == nil {
		c.say("If it were done: %s.", wording.Join("; ", "cost "+p.GetCost(), wording.Lead("path ", words(p.GetPath())),
			wording.When(p.GetMovementCost() > 0, "movement %d", p.GetMovementCost()), wording.Lead("area ", places(p.GetAreaZoneIds(), n.view.GetGridScene() != nil)),
			wording.Lead("opportunity attacks from ", words(p.GetOpportunityAttackerIds()))))
		for _, target := range p.GetTargets() {
			c.say("- %s%s", word(target.GetTargetId()), wording.Lead(": ", describeChances(target)))
		}
	}
	c.sayStatus(n)
	return err
}

func describeChances(t *messages.TargetPreview) string {
	chance := func(of *float64, what string) string {
		if of == nil {
			return ""
		}
		return fmt.Sprintf("%.4g%% %s", *of*100, what)
	}
	return wording.Join(", ", chance(t.HitChance, "to hit"), chance(t.CriticalChance, "critical"), chance(t.FailChance, "to fail its save"),
		wording.When(t.ExpectedDamage != nil, "%.1f damage expected", t.GetExpectedDamage()), wording.When(t.ExpectedHealing != nil, "%.1f healing expected", t.GetExpectedHealing()),
		wording.Lead("advantage: ", words(t.GetAdvantage())), wording.Lead("disadvantage: ", words(t.GetDisadvantage())), wording.Lead("cover: ", t.GetCover()))
}
