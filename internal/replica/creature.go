package replica

import (
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/projection"
	"github.com/frayserver/fray/messages"
)

func applyToHealth(view *messages.View, event *messages.Event) {
	switch e := event.GetDetail().(type) {
	case *messages.Event_Damaged:
		c := find(view, e.Damaged.GetTargetId())
		c.Hp, c.TempHp, c.Health, c.DeathSaves = e.Damaged.HpAfter, e.Damaged.TempHpAfter, e.Damaged.GetHealth(), e.Damaged.GetDeathSaves()
	case *messages.Event_Healed:
		c := find(view, e.Healed.GetTargetId())
		c.Hp, c.Health, c.DeathSaves, c.Dead = e.Healed.HpAfter, e.Healed.GetHealth(), nil, false
	case *messages.Event_StatsChanged:
		if slices.Contains(e.StatsChanged.GetChanged(), "reaction") {
			find(view, e.StatsChanged.GetTargetId()).ReactionUsed = false
		}
		if e.StatsChanged.Squares != nil {
			find(view, e.StatsChanged.GetTargetId()).Squares = e.StatsChanged.GetSquares()
		}
		c, s := find(view, e.StatsChanged.GetTargetId()), e.StatsChanged
		c.Hp, c.HpMax, c.TempHp, c.Ac, c.Speed, c.Exhaustion, c.Health = s.Hp, s.HpMax, s.TempHp, s.Ac, s.Speed, s.GetExhaustion(), s.GetHealth()
		c.DeathSaves, c.Figures = s.GetDeathSaves(), s.GetFigures()
	case *messages.Event_DeathSaveRolled:
		find(view, e.DeathSaveRolled.GetActorId()).DeathSaves = e.DeathSaveRolled.GetDeathSaves()
	case *messages.Event_Stabilized:
		find(view, e.Stabilized.GetTargetId()).DeathSaves = &messages.DeathSaves{Stable: true}
	case *messages.Event_Died:
		c := find(view, e.Died.GetTargetId())
		c.Dead, c.Health, c.Conditions, c.DeathSaves = true, "down", nil, nil
		if c.Hp != nil {
			c.Hp, c.TempHp = new(int32), new(int32)
		}
	case *messages.Event_ConditionAdded:
		c := find(view, e.ConditionAdded.GetTargetId())
		c.Conditions = append(c.Conditions, e.ConditionAdded.GetCondition())
		slices.Sort(c.GetConditions())
	case *messages.Event_ConditionRemoved:
		c := find(view, e.ConditionRemoved.GetTargetId())
		c.Conditions = slices.DeleteFunc(c.GetConditions(), func(name string) bool { return name == e.ConditionRemoved.GetCondition() })
	}
}

func applyToCreature(view *messages.View, event *messages.Event) {
	switch e := event.GetDetail().(type) {
	case *messages.Event_InitiativeRolled:
		find(view, e.InitiativeRolled.GetActorId()).Initiative = new(e.InitiativeRolled.GetInitiative())
	case *messages.Event_Moved:
		c := find(view, e.Moved.GetActorId())
		c.ZoneId, c.Altitude = last(e.Moved.GetPath()), last(e.Moved.GetAltitudes())
	case *messages.Event_ControlAssigned:
		find(view, e.ControlAssigned.GetActorId()).Controller = e.ControlAssigned.GetController()
	case *messages.Event_HidingChanged:
		if e.HidingChanged.GetVanished() {
			projection.Forget(view, e.HidingChanged.GetActorId())
		}
		c := find(view, e.HidingChanged.GetActorId())
		c.Hidden, c.ZoneId, c.Altitude = e.HidingChanged.GetHidden(), e.HidingChanged.GetZoneId(), e.HidingChanged.GetAltitude()
	case *messages.Event_Reacted:
		c := find(view, e.Reacted.GetActorId())
		c.ReactionUsed = c.GetReactionUsed() || !e.Reacted.GetFree()
	case *messages.Event_Departed:
		find(view, e.Departed.GetActorId()).Departure = e.Departed.GetDeparture()
	case *messages.Event_OrdersSet:
		find(view, e.OrdersSet.GetActorId()).Orders = e.OrdersSet.GetOrders()
	case *messages.Event_SheetChanged:
		c, now := find(view, e.SheetChanged.GetActorId()), proto.CloneOf(e.SheetChanged)
		c.Form, c.WeaponIds, c.SpellIds, c.FeatureIds = now.GetForm(), now.GetWeaponIds(), now.GetSpellIds(), now.GetFeatureIds()
		c.Resources, c.ResourceMaximums = now.GetResources(), now.GetResourceMaximums()
	case *messages.Event_HandsChanged:
		c := find(view, e.HandsChanged.GetActorId())
		c.Held, c.WeaponIds = e.HandsChanged.GetHeld(), e.HandsChanged.GetWeaponIds()
	case *messages.Event_ResourceChanged:
		c := find(view, e.ResourceChanged.GetActorId())
		counts := &c.Resources
		if e.ResourceChanged.GetItem() {
			counts = &c.Items
		}
		if *counts == nil {
			*counts = map[string]int32{}
		}
		(*counts)[e.ResourceChanged.GetResourceId()] = e.ResourceChanged.GetLeft()
	}
}

func last[T any](list []T) (value T) {
	if len(list) > 0 {
		value = list[len(list)-1]
	}
	return value
}
