package narration

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// commandOnCreature is what the GM does, if that is to one creature.
func (c cast) commandOnCreature(command *messages.GmCommand) string {
	switch g := command.GetCommand().(type) {
	case *messages.GmCommand_Damage:
		return fmt.Sprintf("deals %s%s damage to %s", amountOrDice(g.Damage.GetAmount(), g.Damage.GetDice()),
			wording.Lead(" ", words(g.Damage.GetDamageType())), c.name(g.Damage.GetTargetId()))
	case *messages.GmCommand_Heal:
		name, hp := c.name(g.Heal.GetTargetId()), amountOrDice(g.Heal.GetAmount(), g.Heal.GetDice())
		if g.Heal.GetTemporary() {
			return "grants " + name + " " + hp + " temporary HP"
		}
		return "heals " + name + " for " + hp + " HP"
	case *messages.GmCommand_SetResource:
		id := g.SetResource.GetResourceId()
		return fmt.Sprintf("sets %s's %s to %d", c.name(g.SetResource.GetTargetId()),
			cmp.Or(statNames[id], resource(id), "count"+wording.Lead(" of ", words(id))), g.SetResource.GetValue())
	case *messages.GmCommand_Revive:
		return "revives " + c.name(g.Revive.GetTargetId())
	case *messages.GmCommand_AddCondition:
		return "applies " + condition(g.AddCondition) + " to " + c.name(g.AddCondition.GetTargetId())
	case *messages.GmCommand_RemoveCondition:
		return "removes " + condition(g.RemoveCondition) + " from " + c.name(g.RemoveCondition.GetTargetId())
	case *messages.GmCommand_CallCheck:
		return c.callCheck(g.CallCheck)
	case *messages.GmCommand_Move:
		return "moves " + c.name(g.Move.GetTargetId()) + wording.Lead(" to ", g.Move.GetZoneId())
	case *messages.GmCommand_TriggerReady:
		return "sets off " + c.name(g.TriggerReady.GetActorId()) + "'s readied action"
	default:
		return ""
	}
}

// commandOnFight is what the GM does, if that is to the roster, the map or the effects in play.
func (c cast) commandOnFight(command *messages.GmCommand) string {
	switch g := command.GetCommand().(type) {
	case *messages.GmCommand_AddEffect:
		return "applies the" + wording.Lead(" ", words(g.AddEffect.GetEffectId())) + " effect" + c.naming(" to ", g.AddEffect.GetTargetId())
	case *messages.GmCommand_RemoveEffect:
		if kind := words(g.RemoveEffect.GetEffectId()); kind != "" {
			return "ends the " + kind + " effect" + c.naming(" on ", g.RemoveEffect.GetTargetId())
		}
		return "ends an effect"
	case *messages.GmCommand_AddCreature:
		return "brings " + c.name(cmp.Or(g.AddCreature.GetParty().GetId(), g.AddCreature.GetEncounter().GetId())) + " into the fight"
	case *messages.GmCommand_RemoveCreature:
		return "takes " + c.name(g.RemoveCreature.GetTargetId()) + " out of the fight"
	case *messages.GmCommand_Reorder:
		return "sets the order of turns"
	case *messages.GmCommand_SetScene:
		return "replaces the map"
	case *messages.GmCommand_SetDoor:
		if g.SetDoor.GetOpen() {
			return "opens the door" + wording.Lead(" ", quote(g.SetDoor.GetDoorId()))
		}
		return "closes the door" + wording.Lead(" ", quote(g.SetDoor.GetDoorId()))
	case *messages.GmCommand_Rule:
		return "answers a request for a ruling"
	case *messages.GmCommand_SetOptions:
		return "sets the fight's options"
	default:
		return ""
	}
}

func (c cast) callCheck(call *messages.GmCallCheck) string {
	check, kind := call.GetCheck(), "check"
	if check.GetSave() || check.GetDefense() != "" {
		kind = "save"
	}
	told := "has " + c.name(call.GetTargetId()) + " make " + test(check.GetSkill(), cmp.Or(check.GetDefense(), check.GetAbility()), kind)
	if check != nil {
		told += against(check.Dc)
	}
	if call.GetSecret() {
		told += ", in secret"
	}
	return told
}

func condition(command *messages.GmCondition) string {
	if id := command.GetCondition(); id == "exhaustion" || id == "radiation" {
		return "a level of " + id
	}
	return "the" + wording.Lead(" ", words(command.GetCondition())) + " condition"
}

func amountOrDice(n int32, dice string) string {
	return cmp.Or(strings.Join(strings.Fields(dice), ""), amount(n))
}
