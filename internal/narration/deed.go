package narration

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/frayserver/fray/messages"
)

// responses are the verbs for decisions that "takes a reaction" would tell badly.
var responses = map[string]string{
	"reflex-step": "steps aside", "counter": "takes the blow in order to counter", "final-stand": "refuses to fall",
}

// tellDeed tells checks, the use of spells, features and items, and their effects.
func (n *Narrator) tellDeed(event *messages.Event) string {
	switch e := event.GetDetail().(type) {
	case *messages.Event_CheckRolled:
		return n.checkRolled(e.CheckRolled, "check")
	case *messages.Event_SaveRolled:
		return n.checkRolled(e.SaveRolled, "save")
	case *messages.Event_SpellCast:
		return n.used(e.SpellCast, "casts")
	case *messages.Event_FeatureUsed:
		return n.used(e.FeatureUsed, "uses")
	case *messages.Event_ItemUsed:
		return n.used(e.ItemUsed, "uses")
	case *messages.Event_SpellCountered:
		return fmt.Sprintf("%s counters %s's %s.", n.name(e.SpellCountered.GetCounteredById()), n.name(e.SpellCountered.GetActorId()), words(e.SpellCountered.GetSpellId()))
	case *messages.Event_Reacted:
		id := e.Reacted.GetReactionId()
		return n.name(e.Reacted.GetActorId()) + " " + cmp.Or(responses[id], "takes a reaction: "+words(id)) + "."
	case *messages.Event_EffectStarted:
		effect := e.EffectStarted.GetEffect()
		return n.effect(effect.GetEffectId(), effect.GetTargetId()) + " begins" + aside(effect.GetOption()) + "."
	case *messages.Event_EffectEnded:
		return n.effect(e.EffectEnded.GetEffectId(), e.EffectEnded.GetTargetId()) + " ends" + aside(e.EffectEnded.GetReason()) + "."
	case *messages.Event_HandsChanged:
		return n.name(e.HandsChanged.GetActorId()) + " now holds " + cmp.Or(words(join(e.HandsChanged.GetHeld())), "nothing") + "."
	default:
		return ""
	}
}

func (n *Narrator) checkRolled(e *messages.CheckRolled, kind string) string {
	// A die with nothing to test picks from a table.
	if e.GetAbility() == "" && e.GetSkill() == "" && e.GetReason() != "" && e.Success == nil {
		return fmt.Sprintf("%s rolls for the %s: %d%s.", n.name(e.GetActorId()), words(e.GetReason()), e.GetRoll().GetTotal(), working(e.GetRoll()))
	}
	verb, article := "makes", "a"
	if e.GetSuccess() {
		verb = "passes"
	} else if e.Success != nil {
		verb = "fails"
	}
	what := strings.TrimSpace(cmp.Or(words(e.GetSkill()), ability(e.GetAbility())) + " " + kind)
	if strings.ContainsAny(what[:1], "aeiouAEIOU") {
		article = "an"
	}
	sentence := fmt.Sprintf("%s %s %s %s%s", n.name(e.GetActorId()), verb, article, what, aside(e.GetReason()))
	if e.GetRoll() == nil {
		return sentence + " with no roll."
	}
	return fmt.Sprintf("%s: %d%s%s.", sentence, e.GetRoll().GetTotal(), against(e.TargetNumber), working(e.GetRoll()))
}

// ability puts an abbreviation such as "dex" in capitals, and leaves a whole word such as "will".
func ability(id string) string {
	if len(id) > len("dex") {
		return id
	}
	return strings.ToUpper(id)
}

func (n *Narrator) used(e *messages.Used, verb string) string {
	sentence := n.name(e.GetActorId()) + " " + verb + " " + words(e.GetId())
	if e.GetLevel() > 0 {
		sentence += fmt.Sprintf(" (level %d)", e.GetLevel())
	}
	// Darts and rays repeat a target, and a creature needs no naming as its own.
	var targets []string
	for _, id := range e.GetTargetIds() {
		if !slices.Contains(targets, id) {
			targets = append(targets, id)
		}
	}
	if len(targets) == 1 && targets[0] == e.GetActorId() {
		targets = nil
	}
	return sentence + phrase(" on ", n.list(targets)) + phrase(" at ", e.GetTargetZoneId()) + "."
}

func (n *Narrator) effect(effectID, targetID string) string {
	return "The " + words(effectID) + " effect" + phrase(" on ", n.name(targetID))
}
