package narration

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// endings are the reasons for an effect's end that do not read well as they are.
var endings = map[string]string{
	"gm": " at the GM's word", "concentration": " with the concentration behind it", "saved": " with a successful save", "failed_save": " with a failed save",
	"died": " with a death", "rest": " with a rest", "stood": " on standing up", "attacked": " with an attack", "cast": " with a spell",
	"first_aid": " with first aid", "left_area": " on leaving its area", "used": ", having been used", "scene_changed": " with the change of scene",
	"gone": ", as what it rested on is gone", "no_spells": ", as no spell can be cast",
}

// areaPrefix begins the id of the effect that a creature has while it is in an aura or a lasting area.
const areaPrefix = "in-"

func (c cast) effect(effectID, targetID string) string {
	switch area, within := strings.CutPrefix(effectID, areaPrefix); {
	case effectID == "concentration":
		return c.name(targetID) + "'s concentration"
	case within:
		return "The effect of " + words(area) + c.naming(" on ", targetID)
	default:
		return "The" + wording.Lead(" ", words(effectID)) + " effect" + c.naming(" on ", targetID)
	}
}

func (c cast) effectStarted(effect *messages.ActiveEffect) string {
	if effect.GetEffectId() == "concentration" {
		return c.name(effect.GetTargetId()) + " begins to concentrate" + wording.Lead(" on ", words(effect.GetOption())) + "."
	}
	if area, within := strings.CutPrefix(effect.GetEffectId(), areaPrefix); within && effect.GetTargetId() != "" {
		return c.name(effect.GetTargetId()) + " is in the area of " + words(area) + "."
	}
	around := wording.When(effect.GetArea().GetShape() == "emanation", "%s", c.naming(" around ", effect.GetSourceId()))
	return c.effect(effect.GetEffectId(), effect.GetTargetId()) + " begins" + around + aside(effect.GetOption()) + "."
}

// effectChanged cannot say what changed, since the event has only the effect as it now stands.
func (c cast) effectChanged(effect *messages.ActiveEffect) string {
	sentence := c.effect(effect.GetEffectId(), effect.GetTargetId()) + " changes"
	if ends := effect.GetEnds(); ends.GetCreatureId() != "" {
		sentence += fmt.Sprintf(", and lasts until the %s of %s's turn in round %d", ends.GetEdge(), c.name(ends.GetCreatureId()), ends.GetRound())
	}
	return sentence + "."
}

func (c cast) effectEnded(e *messages.EffectEnded) string {
	if area, within := strings.CutPrefix(e.GetEffectId(), areaPrefix); within && e.GetTargetId() != "" {
		return c.name(e.GetTargetId()) + " is no longer in the area of " + words(area) + "."
	}
	reason := strings.ReplaceAll(e.GetReason(), "-", "_")
	return c.effect(e.GetEffectId(), e.GetTargetId()) + " ends" + cmp.Or(endings[reason], aside(reason)) + "."
}
