package table

import (
	"fmt"

	"github.com/frayserver/fray/messages"
)

// Detached is an event of no combat, as yet without a seq. It finds the detail's field without reflection.
//
//nolint:funlen // a case for each type of event
func Detached(detail any) (event *messages.Event) {
	field := event.GetDetail() //nolint:staticcheck // for its type, which has no name outside its package
	switch d := detail.(type) {
	case *messages.CombatStarted:
		event, field = eventOf("combat_started", messages.Event_CombatStarted{CombatStarted: d})
	case *messages.InitiativeRolled:
		event, field = eventOf("initiative_rolled", messages.Event_InitiativeRolled{InitiativeRolled: d})
	case *messages.OrderSet:
		event, field = eventOf("order_set", messages.Event_OrderSet{OrderSet: d})
	case *messages.RoundStarted:
		event, field = eventOf("round_started", messages.Event_RoundStarted{RoundStarted: d})
	case *messages.TurnStarted:
		event, field = eventOf("turn_started", messages.Event_TurnStarted{TurnStarted: d})
	case *messages.TurnEnded:
		event, field = eventOf("turn_ended", messages.Event_TurnEnded{TurnEnded: d})
	case *messages.IntentDeclared:
		event, field = eventOf("intent_declared", messages.Event_IntentDeclared{IntentDeclared: d})
	case *messages.BudgetChanged:
		event, field = eventOf("budget_changed", messages.Event_BudgetChanged{BudgetChanged: d})
	case *messages.Moved:
		event, field = eventOf("moved", messages.Event_Moved{Moved: d})
	case *messages.AttackRolled:
		event, field = eventOf("attack_rolled", messages.Event_AttackRolled{AttackRolled: d})
	case *messages.Damaged:
		event, field = eventOf("damaged", messages.Event_Damaged{Damaged: d})
	case *messages.Healed:
		event, field = eventOf("healed", messages.Event_Healed{Healed: d})
	case *messages.Event_ConditionAdded:
		event, field = eventOf("condition_added", *d)
	case *messages.Event_ConditionRemoved:
		event, field = eventOf("condition_removed", *d)
	case *messages.DeathSaveRolled:
		event, field = eventOf("death_save_rolled", messages.Event_DeathSaveRolled{DeathSaveRolled: d})
	case *messages.Died:
		event, field = eventOf("died", messages.Event_Died{Died: d})
	case *messages.CombatEnded:
		event, field = eventOf("combat_ended", messages.Event_CombatEnded{CombatEnded: d})
	case *messages.Event_CheckRolled:
		event, field = eventOf("check_rolled", *d)
	case *messages.Event_SaveRolled:
		event, field = eventOf("save_rolled", *d)
	case *messages.AttackAverted:
		event, field = eventOf("attack_averted", messages.Event_AttackAverted{AttackAverted: d})
	case *messages.Event_SpellCast:
		event, field = eventOf("spell_cast", *d)
	case *messages.Event_FeatureUsed:
		event, field = eventOf("feature_used", *d)
	case *messages.Event_ItemUsed:
		event, field = eventOf("item_used", *d)
	case *messages.SpellCountered:
		event, field = eventOf("spell_countered", messages.Event_SpellCountered{SpellCountered: d})
	case *messages.Reacted:
		event, field = eventOf("reacted", messages.Event_Reacted{Reacted: d})
	case *messages.Event_EffectStarted:
		event, field = eventOf("effect_started", *d)
	case *messages.Event_EffectChanged:
		event, field = eventOf("effect_changed", *d)
	case *messages.EffectEnded:
		event, field = eventOf("effect_ended", messages.Event_EffectEnded{EffectEnded: d})
	case *messages.StatsChanged:
		event, field = eventOf("stats_changed", messages.Event_StatsChanged{StatsChanged: d})
	case *messages.ResourceChanged:
		event, field = eventOf("resource_changed", messages.Event_ResourceChanged{ResourceChanged: d})
	case *messages.SheetChanged:
		event, field = eventOf("sheet_changed", messages.Event_SheetChanged{SheetChanged: d})
	case *messages.HandsChanged:
		event, field = eventOf("hands_changed", messages.Event_HandsChanged{HandsChanged: d})
	case *messages.GroundChanged:
		event, field = eventOf("ground_changed", messages.Event_GroundChanged{GroundChanged: d})
	case *messages.Stabilized:
		event, field = eventOf("stabilized", messages.Event_Stabilized{Stabilized: d})
	case *messages.HidingChanged:
		event, field = eventOf("hiding_changed", messages.Event_HidingChanged{HidingChanged: d})
	case *messages.Departed:
		event, field = eventOf("departed", messages.Event_Departed{Departed: d})
	case *messages.CreatureAdded:
		event, field = eventOf("creature_added", messages.Event_CreatureAdded{CreatureAdded: d})
	case *messages.DoorChanged:
		event, field = eventOf("door_changed", messages.Event_DoorChanged{DoorChanged: d})
	case *messages.SceneChanged:
		event, field = eventOf("scene_changed", messages.Event_SceneChanged{SceneChanged: d})
	case *messages.PromptOpened:
		event, field = eventOf("prompt_opened", messages.Event_PromptOpened{PromptOpened: d})
	case *messages.PromptAnswered:
		event, field = eventOf("prompt_answered", messages.Event_PromptAnswered{PromptAnswered: d})
	case *messages.OrdersSet:
		event, field = eventOf("orders_set", messages.Event_OrdersSet{OrdersSet: d})
	case *messages.RulingRequested:
		event, field = eventOf("ruling_requested", messages.Event_RulingRequested{RulingRequested: d})
	case *messages.RulingMade:
		event, field = eventOf("ruling_made", messages.Event_RulingMade{RulingMade: d})
	case *messages.GmCommanded:
		event, field = eventOf("gm_commanded", messages.Event_GmCommanded{GmCommanded: d})
	case *messages.Rewound:
		event, field = eventOf("rewound", messages.Event_Rewound{Rewound: d})
	case *messages.Paused:
		event, field = eventOf("paused", messages.Event_Paused{Paused: d})
	case *messages.SeedRevealed:
		event, field = eventOf("seed_revealed", messages.Event_SeedRevealed{SeedRevealed: d})
	case *messages.Resumed:
		event, field = eventOf("resumed", messages.Event_Resumed{Resumed: d})
	case *messages.TimedOut:
		event, field = eventOf("timed_out", messages.Event_TimedOut{TimedOut: d})
	case *messages.OptionsSet:
		event, field = eventOf("options_set", messages.Event_OptionsSet{OptionsSet: d})
	case *messages.ControlAssigned:
		event, field = eventOf("control_assigned", messages.Event_ControlAssigned{ControlAssigned: d})
	case *messages.ViewRefreshed:
		event, field = eventOf("view_refreshed", messages.Event_ViewRefreshed{ViewRefreshed: d})
	case *messages.Narrated:
		event, field = eventOf("narrated", messages.Event_Narrated{Narrated: d})
	case *messages.DiceRolled:
		event, field = eventOf("dice_rolled", messages.Event_DiceRolled{DiceRolled: d})
	case *messages.Rested:
		event, field = eventOf("rested", messages.Event_Rested{Rested: d})
	default:
		panic(fmt.Sprintf("%T is not an event", detail))
	}
	event.Detail = field
	return event
}

// eventOf allocates an event together with the wrapper of its detail.
func eventOf[W any](kind string, wrapper W) (*messages.Event, *W) {
	both := &struct {
		event   messages.Event
		wrapper W
	}{wrapper: wrapper}
	both.event.Type = kind
	return &both.event, &both.wrapper
}
