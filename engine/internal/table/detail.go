package table

import (
	"fmt"

	"github.com/frayserver/fray/messages"
)

// setDetail puts a detail into its field of an event, without reflection.
//
//nolint:funlen // a case for each type of event
func setDetail(e *messages.Event, detail any) {
	switch d := detail.(type) {
	case *messages.CombatStarted:
		e.Type, e.Detail = "combat_started", &messages.Event_CombatStarted{CombatStarted: d}
	case *messages.InitiativeRolled:
		e.Type, e.Detail = "initiative_rolled", &messages.Event_InitiativeRolled{InitiativeRolled: d}
	case *messages.OrderSet:
		e.Type, e.Detail = "order_set", &messages.Event_OrderSet{OrderSet: d}
	case *messages.RoundStarted:
		e.Type, e.Detail = "round_started", &messages.Event_RoundStarted{RoundStarted: d}
	case *messages.TurnStarted:
		e.Type, e.Detail = "turn_started", &messages.Event_TurnStarted{TurnStarted: d}
	case *messages.TurnEnded:
		e.Type, e.Detail = "turn_ended", &messages.Event_TurnEnded{TurnEnded: d}
	case *messages.IntentDeclared:
		e.Type, e.Detail = "intent_declared", &messages.Event_IntentDeclared{IntentDeclared: d}
	case *messages.BudgetChanged:
		e.Type, e.Detail = "budget_changed", &messages.Event_BudgetChanged{BudgetChanged: d}
	case *messages.Moved:
		e.Type, e.Detail = "moved", &messages.Event_Moved{Moved: d}
	case *messages.AttackRolled:
		e.Type, e.Detail = "attack_rolled", &messages.Event_AttackRolled{AttackRolled: d}
	case *messages.Damaged:
		e.Type, e.Detail = "damaged", &messages.Event_Damaged{Damaged: d}
	case *messages.Healed:
		e.Type, e.Detail = "healed", &messages.Event_Healed{Healed: d}
	case *messages.Event_ConditionAdded:
		e.Type, e.Detail = "condition_added", d
	case *messages.Event_ConditionRemoved:
		e.Type, e.Detail = "condition_removed", d
	case *messages.DeathSaveRolled:
		e.Type, e.Detail = "death_save_rolled", &messages.Event_DeathSaveRolled{DeathSaveRolled: d}
	case *messages.Died:
		e.Type, e.Detail = "died", &messages.Event_Died{Died: d}
	case *messages.CombatEnded:
		e.Type, e.Detail = "combat_ended", &messages.Event_CombatEnded{CombatEnded: d}
	case *messages.Event_CheckRolled:
		e.Type, e.Detail = "check_rolled", d
	case *messages.Event_SaveRolled:
		e.Type, e.Detail = "save_rolled", d
	case *messages.AttackAverted:
		e.Type, e.Detail = "attack_averted", &messages.Event_AttackAverted{AttackAverted: d}
	case *messages.Event_SpellCast:
		e.Type, e.Detail = "spell_cast", d
	case *messages.Event_FeatureUsed:
		e.Type, e.Detail = "feature_used", d
	case *messages.Event_ItemUsed:
		e.Type, e.Detail = "item_used", d
	case *messages.SpellCountered:
		e.Type, e.Detail = "spell_countered", &messages.Event_SpellCountered{SpellCountered: d}
	case *messages.Reacted:
		e.Type, e.Detail = "reacted", &messages.Event_Reacted{Reacted: d}
	case *messages.Event_EffectStarted:
		e.Type, e.Detail = "effect_started", d
	case *messages.Event_EffectChanged:
		e.Type, e.Detail = "effect_changed", d
	case *messages.EffectEnded:
		e.Type, e.Detail = "effect_ended", &messages.Event_EffectEnded{EffectEnded: d}
	case *messages.StatsChanged:
		e.Type, e.Detail = "stats_changed", &messages.Event_StatsChanged{StatsChanged: d}
	case *messages.ResourceChanged:
		e.Type, e.Detail = "resource_changed", &messages.Event_ResourceChanged{ResourceChanged: d}
	case *messages.SheetChanged:
		e.Type, e.Detail = "sheet_changed", &messages.Event_SheetChanged{SheetChanged: d}
	case *messages.HandsChanged:
		e.Type, e.Detail = "hands_changed", &messages.Event_HandsChanged{HandsChanged: d}
	case *messages.GroundChanged:
		e.Type, e.Detail = "ground_changed", &messages.Event_GroundChanged{GroundChanged: d}
	case *messages.Stabilized:
		e.Type, e.Detail = "stabilized", &messages.Event_Stabilized{Stabilized: d}
	case *messages.HidingChanged:
		e.Type, e.Detail = "hiding_changed", &messages.Event_HidingChanged{HidingChanged: d}
	case *messages.Departed:
		e.Type, e.Detail = "departed", &messages.Event_Departed{Departed: d}
	case *messages.CreatureAdded:
		e.Type, e.Detail = "creature_added", &messages.Event_CreatureAdded{CreatureAdded: d}
	case *messages.DoorChanged:
		e.Type, e.Detail = "door_changed", &messages.Event_DoorChanged{DoorChanged: d}
	case *messages.SceneChanged:
		e.Type, e.Detail = "scene_changed", &messages.Event_SceneChanged{SceneChanged: d}
	case *messages.PromptOpened:
		e.Type, e.Detail = "prompt_opened", &messages.Event_PromptOpened{PromptOpened: d}
	case *messages.PromptAnswered:
		e.Type, e.Detail = "prompt_answered", &messages.Event_PromptAnswered{PromptAnswered: d}
	case *messages.OrdersSet:
		e.Type, e.Detail = "orders_set", &messages.Event_OrdersSet{OrdersSet: d}
	case *messages.RulingRequested:
		e.Type, e.Detail = "ruling_requested", &messages.Event_RulingRequested{RulingRequested: d}
	case *messages.RulingMade:
		e.Type, e.Detail = "ruling_made", &messages.Event_RulingMade{RulingMade: d}
	case *messages.GmCommanded:
		e.Type, e.Detail = "gm_commanded", &messages.Event_GmCommanded{GmCommanded: d}
	case *messages.Rewound:
		e.Type, e.Detail = "rewound", &messages.Event_Rewound{Rewound: d}
	case *messages.Paused:
		e.Type, e.Detail = "paused", &messages.Event_Paused{Paused: d}
	case *messages.SeedRevealed:
		e.Type, e.Detail = "seed_revealed", &messages.Event_SeedRevealed{SeedRevealed: d}
	case *messages.Resumed:
		e.Type, e.Detail = "resumed", &messages.Event_Resumed{Resumed: d}
	case *messages.TimedOut:
		e.Type, e.Detail = "timed_out", &messages.Event_TimedOut{TimedOut: d}
	case *messages.OptionsSet:
		e.Type, e.Detail = "options_set", &messages.Event_OptionsSet{OptionsSet: d}
	case *messages.ControlAssigned:
		e.Type, e.Detail = "control_assigned", &messages.Event_ControlAssigned{ControlAssigned: d}
	case *messages.ViewRefreshed:
		e.Type, e.Detail = "view_refreshed", &messages.Event_ViewRefreshed{ViewRefreshed: d}
	case *messages.Narrated:
		e.Type, e.Detail = "narrated", &messages.Event_Narrated{Narrated: d}
	case *messages.DiceRolled:
		e.Type, e.Detail = "dice_rolled", &messages.Event_DiceRolled{DiceRolled: d}
	case *messages.Rested:
		e.Type, e.Detail = "rested", &messages.Event_Rested{Rested: d}
	default:
		panic(fmt.Sprintf("%T is not an event", detail))
	}
}
