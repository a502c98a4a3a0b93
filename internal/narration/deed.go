package narration

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// responses are the verbs for decisions that "takes a reaction" would tell badly.
var responses = map[string]string{
	"reflex-step": "steps aside", "counter": "takes the blow in order to counter", "final-stand": "refuses to fall",
	"ready": "takes the readied action",
}

// tellDeed tells checks, the use of spells, features and items, and their effects.
func (c cast) tellDeed(event *messages.Event) string {
	switch e := event.GetDetail().(type) {
	case *messages.Event_IntentDeclared:
		return c.intentDeclared(e.IntentDeclared)
	case *messages.Event_CheckRolled:
		return amendment(e.CheckRolled.GetAmended()) + c.checkRolled(e.CheckRolled, "check")
	case *messages.Event_SaveRolled:
		return amendment(e.SaveRolled.GetAmended()) + c.checkRolled(e.SaveRolled, "save")
	case *messages.Event_SpellCast:
		return c.used(e.SpellCast, "casts")
	case *messages.Event_FeatureUsed:
		return c.used(e.FeatureUsed, "uses")
	case *messages.Event_ItemUsed:
		return c.used(e.ItemUsed, "uses")
	case *messages.Event_SpellCountered:
		return fmt.Sprintf("%s counters %s's%s spell.", c.name(e.SpellCountered.GetCounteredById()), c.name(e.SpellCountered.GetActorId()),
			wording.Lead(" ", words(e.SpellCountered.GetSpellId())))
	case *messages.Event_Reacted:
		id := e.Reacted.GetReactionId()
		return c.name(e.Reacted.GetActorId()) + " " + cmp.Or(responses[id], "takes a reaction"+wording.Lead(": ", words(id))) + "."
	case *messages.Event_EffectStarted:
		return c.effectStarted(e.EffectStarted.GetEffect())
	case *messages.Event_EffectChanged:
		return c.effectChanged(e.EffectChanged.GetEffect())
	case *messages.Event_EffectEnded:
		return c.effectEnded(e.EffectEnded)
	default:
		return ""
	}
}

func (c cast) checkRolled(e *messages.CheckRolled, kind string) string {
	// A die with nothing to test picks from a table.
	if e.GetAbility() == "" && e.GetSkill() == "" && e.GetReason() != "" && e.Success == nil {
		return fmt.Sprintf("%s rolls for the %s: %d%s.", c.name(e.GetActorId()), words(e.GetReason()), e.GetRoll().GetTotal(), working(e.GetRoll()))
	}
	verb, reason := "makes", e.GetReason()
	if reason == "host" { // it was simply called for
		reason = ""
	}
	if e.GetSuccess() {
		verb = "passes"
	} else if e.Success != nil {
		verb = "fails"
	}
	sentence := fmt.Sprintf("%s %s %s%s", c.name(e.GetActorId()), verb, test(e.GetSkill(), e.GetAbility(), kind), aside(reason))
	if e.GetRoll() == nil {
		return sentence + " with no roll."
	}
	return fmt.Sprintf("%s: %d%s%s.", sentence, e.GetRoll().GetTotal(), against(e.TargetNumber), working(e.GetRoll()))
}

// amendment keeps a roll that has been changed from reading as a second one.
func amendment(amended bool) string {
	if amended {
		return "With the roll changed, "
	}
	return ""
}

// test names a check or a save.
func test(skill, abilityID, kind string) string {
	return withArticle(strings.TrimSpace(cmp.Or(words(skill), ability(abilityID)) + " " + kind))
}

// ability puts an abbreviation such as "dex" in capitals, and leaves a whole word such as "will".
func ability(id string) string {
	if len(id) > len("dex") {
		return id
	}
	return strings.ToUpper(id)
}

func (c cast) used(e *messages.Used, verb string) string {
	sentence := c.name(e.GetActorId()) + " " + verb + " " + cmp.Or(words(e.GetId()), "something")
	if e.GetLevel() > 0 {
		sentence += fmt.Sprintf(" (level %d)", e.GetLevel())
	}
	return sentence + wording.Lead(" on ", c.targets(e.GetActorId(), e.GetTargetIds()...)) + wording.Lead(" at ", e.GetTargetZoneId()) + "."
}
