package narration

import (
	"cmp"

	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// aims are the verbs for intents whose types do not read as verbs.
var aims = map[string]string{
	"escape_grapple": "escape a grapple", "first_aid": "give first aid", "push_through": "push through an injury",
	"overcome": "overcome an effect", "dismiss": "dismiss an effect", "ready": "ready an action",
}

// intentDeclared tells what is tried. Whether it works is for the events after it.
func (c cast) intentDeclared(e *messages.IntentDeclared) string {
	name, in := c.name(e.GetActorId()), e.GetIntent()
	if in.GetIntentType() == "pass" {
		return name + " passes."
	}
	aim := c.aim(e.GetActorId(), in)
	if in.GetReadied() != nil {
		aim = "be ready to " + c.aim(e.GetActorId(), in.GetReadied())
	}
	return name + " sets out to " + aim + quoting(in.GetText())
}

func (c cast) aim(actorID string, in *messages.Intent) string {
	kind, place := in.GetIntentType(), in.GetTargetZoneId()
	if path := in.GetPath(); len(path) > 0 {
		place = path[len(path)-1]
	}
	verb, item := cmp.Or(aims[kind], words(kind), "act"), cmp.Or(words(in.GetItemId()), "an item")
	targets := c.targets(actorID, append([]string{in.GetTargetId()}, in.GetTargetIds()...)...)
	switch kind {
	case "attack":
		return verb + cmp.Or(c.naming(" ", in.GetTargetId()), wording.Lead(" the space at ", place)) + wording.Lead(" with ", words(in.GetWeaponId()))
	case "cast_spell":
		// Those that an aura lists are spared, so only the spell_cast that follows can say whom it is on.
		return "cast " + cmp.Or(words(in.GetSpellId()), "a spell") + wording.Lead(" on ", c.targets(actorID, in.GetTargetId())) + wording.Lead(" at ", place)
	case "use_feature", "legendary_action":
		return "use " + cmp.Or(words(in.GetFeatureId()), "a feature") + wording.Lead(" on ", targets) + wording.Lead(" at ", place)
	case "use_item":
		return "use " + item + wording.Lead(" on ", targets) + wording.Lead(" at ", place)
	case "move", "run", "jump":
		return verb + wording.Lead(" to ", place)
	case "draw", "stow", "drop", "pick_up", "give":
		return verb + " " + item + wording.Lead(" to ", targets)
	case "open_door":
		return "open the door" + wording.Lead(" ", quote(in.GetDoorId()))
	case "close_door":
		return "close the door" + wording.Lead(" ", quote(in.GetDoorId()))
	case "escape":
		return cmp.Or(wording.Lead("free ", targets), verb)
	case "first_aid":
		return verb + wording.Lead(" to ", targets)
	case "swap_initiative":
		return verb + wording.Lead(" with ", targets)
	case "improvise":
		return verb + wording.Lead(" something about ", targets)
	default:
		return verb + wording.Lead(" ", targets)
	}
}
