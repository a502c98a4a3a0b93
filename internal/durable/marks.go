package durable

import (
	"slices"

	"github.com/frayserver/fray/messages"
)

const (
	markCritical = "critical"
	markKill     = "kill"
	markFall     = "fall"

	healthDown = "down"
)

// marks finds the moments of an item that are worth telling, in events that are already projected.
type marks struct {
	list []*messages.TurnMark
	// blow is the latest damage.
	blow *messages.Event
}

// see also keeps the place's list of who is down, since a blow on one of those is no fall.
func (m *marks) see(shown *messages.Event, at *Place) {
	add := func(mark, actorID, targetID string) {
		m.list = append(m.list, &messages.TurnMark{Mark: mark, Seq: shown.GetSeq(), ActorId: actorID, TargetId: targetID})
	}
	undo := func(mark, targetID string) {
		m.drop(func(t *messages.TurnMark) bool {
			return t.GetMark() == mark && t.GetSeq() == shown.GetCauseSeq() && t.GetTargetId() == targetID
		})
	}
	switch e := shown.GetDetail().(type) {
	case *messages.Event_AttackRolled:
		if e.AttackRolled.GetCritical() {
			add(markCritical, e.AttackRolled.GetActorId(), e.AttackRolled.GetTargetId())
		}
	case *messages.Event_AttackAverted:
		undo(markCritical, e.AttackAverted.GetTargetId())
	case *messages.Event_Damaged:
		if m.blow = shown; at.learn(e.Damaged.GetTargetId(), e.Damaged.GetHealth()) {
			add(markFall, e.Damaged.GetSourceId(), e.Damaged.GetTargetId())
		}
	case *messages.Event_ConditionAdded:
		blow, id := m.blow.GetDamaged(), e.ConditionAdded.GetTargetId()
		if e.ConditionAdded.GetCondition() == "unconscious" && blow.GetTargetId() == id && shown.GetCauseSeq() == m.blow.GetSeq() && blow.GetHealth() != healthDown {
			add(markFall, blow.GetSourceId(), id)
		}
	case *messages.Event_StatsChanged:
		if at.learn(e.StatsChanged.GetTargetId(), e.StatsChanged.GetHealth()) {
			add(markFall, "", e.StatsChanged.GetTargetId())
		}
	case *messages.Event_Died:
		at.learn(e.Died.GetTargetId(), healthDown)
		undo(markFall, e.Died.GetTargetId())
		add(markKill, e.Died.GetKillerId(), e.Died.GetTargetId())
	case *messages.Event_Healed:
		at.learn(e.Healed.GetTargetId(), e.Healed.GetHealth())
	case *messages.Event_CreatureAdded:
		at.learn(e.CreatureAdded.GetCombatant().GetId(), e.CreatureAdded.GetCombatant().GetHealth())
	default:
		for _, view := range []*messages.View{shown.GetCombatStarted().GetView(), shown.GetRewound().GetView(), shown.GetViewRefreshed().GetView()} {
			for _, c := range view.GetCombatants() {
				at.learn(c.GetId(), c.GetHealth())
			}
		}
	}
}

func (m *marks) drop(unwanted func(*messages.TurnMark) bool) {
	m.list = slices.DeleteFunc(m.list, unwanted)
}

// learn notes a creature's health, and reports whether it has just gone down.
func (p *Place) learn(id, health string) (fell bool) {
	switch i := slices.Index(p.GetDownIds(), id); {
	case health == healthDown && i < 0:
		p.DownIds = append(p.DownIds, id)
		return true
	case health != healthDown && health != "" && i >= 0:
		p.DownIds = slices.Delete(p.DownIds, i, i+1)
	}
	return false
}
