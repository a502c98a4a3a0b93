package projection

import (
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

// Events returns those events that the viewer may see, less their secret parts.
// It leaves the given ones as they are.
func (v Viewer) Events(events []*messages.Event) []*messages.Event {
	if v.seesAll {
		return events
	}
	shown := make([]*messages.Event, 0, len(events))
	for _, event := range events {
		if event = v.event(event); event != nil {
			shown = append(shown, event)
		}
	}
	return shown
}

func (v Viewer) event(event *messages.Event) *messages.Event {
	visibility := event.GetVisibility()
	if visibility == nil && viewIn(event) == nil && event.GetCombatEnded() == nil && event.GetCreatureAdded() == nil {
		return event
	}
	s := v.at(visibility)
	witness := slices.ContainsFunc(visibility.GetWitnessIds(), s.controls)
	if visibility.GetRestricted() && !witness {
		return nil
	}
	if event.GetPromptAnswered() == nil && len(s.unseen) > 0 && s.blindTo(subjectOf(detailOf(event))) {
		return vanishing(event)
	}
	event = event.CloneVT()
	event.Visibility = nil
	if view := viewIn(event); view != nil {
		s.redactView(view)
	}
	s.redactPlans(event, witness)
	s.redactRolls(event, visibility.GetSecretDc())
	s.redactFigures(event)
	if len(s.unseen) > 0 {
		s.erase(event.ProtoReflect())
	}
	return event
}

func detailOf(event *messages.Event) proto.Message {
	m := event.ProtoReflect()
	if field := m.WhichOneof(m.Descriptor().Oneofs().Get(0)); field != nil {
		return m.Get(field).Message().Interface()
	}
	return nil
}

func viewIn(event *messages.Event) *messages.View {
	switch e := event.GetDetail().(type) {
	case *messages.Event_CombatStarted:
		return e.CombatStarted.GetView()
	case *messages.Event_SceneChanged:
		return e.SceneChanged.GetView()
	case *messages.Event_Rewound:
		return e.Rewound.GetView()
	case *messages.Event_ViewRefreshed:
		return e.ViewRefreshed.GetView()
	default:
		return nil
	}
}

// vanishing is all that is told of a hidden creature: that it has gone, if it was in sight until now.
func vanishing(event *messages.Event) *messages.Event {
	id := event.GetHidingChanged().GetActorId()
	if !slices.ContainsFunc(event.GetVisibility().GetUnseen(), func(u *messages.Unseen) bool { return u.GetVanishing() && u.GetCreatureId() == id }) {
		return nil
	}
	return &messages.Event{
		Seq: event.GetSeq(), Type: event.GetType(), CauseSeq: event.GetCauseSeq(),
		Detail: &messages.Event_HidingChanged{HidingChanged: &messages.HidingChanged{ActorId: id, Hidden: true, Vanished: true}},
	}
}

// redactPlans serves orders, prompts and what a foe has readied. The witnesses of a prompt are its side.
func (s *sight) redactPlans(event *messages.Event, witness bool) {
	switch detail := event.GetDetail().(type) {
	case *messages.Event_CreatureAdded:
		s.redactCombatant(detail.CreatureAdded.GetCombatant())
	case *messages.Event_PromptOpened:
		s.redactPrompt(detail.PromptOpened.GetPrompt(), witness)
	case *messages.Event_PromptAnswered:
		if e := detail.PromptAnswered; !witness && !s.controls(e.GetActorId()) {
			e.ActorId, e.OptionId = "", ""
		}
	case *messages.Event_TimedOut:
		if e := detail.TimedOut; e.GetTimer() == messages.TimerPrompt && !s.controls(e.GetActorId()) {
			e.ActorId = ""
		}
	case *messages.Event_IntentDeclared:
		if e := detail.IntentDeclared; s.secret(e.GetActorId()) {
			e.Intent.Trigger, e.Intent.Readied = nil, nil
		}
	case *messages.Event_RulingRequested:
		s.redactRuling(detail.RulingRequested.GetRuling())
	}
}

// redactRoll leaves only the total of a foe's roll, since its dice and modifiers are its stat block's.
func (s *sight) redactRoll(roller string, roll *messages.Roll) {
	if roll != nil && s.secret(roller) {
		roll.Dice, roll.Modifiers, roll.Advantage, roll.Disadvantage = nil, nil, nil, nil
	}
}

func (s *sight) redactRolls(event *messages.Event, secretDC bool) {
	check := func(e *messages.CheckRolled) {
		if s.redactRoll(e.GetActorId(), e.GetRoll()); secretDC {
			e.TargetNumber = nil
		}
	}
	switch detail := event.GetDetail().(type) {
	case *messages.Event_InitiativeRolled:
		s.redactRoll(detail.InitiativeRolled.GetActorId(), detail.InitiativeRolled.GetRoll())
	case *messages.Event_DeathSaveRolled:
		s.redactRoll(detail.DeathSaveRolled.GetActorId(), detail.DeathSaveRolled.GetRoll())
	case *messages.Event_AttackRolled:
		s.redactRoll(detail.AttackRolled.GetActorId(), detail.AttackRolled.GetRoll())
		s.redactRoll(detail.AttackRolled.GetTargetId(), detail.AttackRolled.GetDefenseRoll())
	case *messages.Event_Damaged:
		for _, part := range detail.Damaged.GetParts() {
			s.redactRoll(detail.Damaged.GetSourceId(), part.GetRoll())
		}
	case *messages.Event_Healed:
		s.redactRoll(detail.Healed.GetSourceId(), detail.Healed.GetRoll())
	case *messages.Event_CheckRolled:
		check(detail.CheckRolled)
	case *messages.Event_SaveRolled:
		check(detail.SaveRolled)
	}
}

func (s *sight) redactFigures(event *messages.Event) {
	switch detail := event.GetDetail().(type) {
	case *messages.Event_TurnStarted:
		if e := detail.TurnStarted; s.secret(e.GetActorId()) {
			e.Budget = nil
		}
	case *messages.Event_AttackRolled:
		if e := detail.AttackRolled; s.secret(e.GetTargetId()) || s.blindTo(e.GetTargetId()) {
			e.TargetNumber = nil
		}
	case *messages.Event_AttackAverted:
		if e := detail.AttackAverted; s.secret(e.GetTargetId()) {
			e.TargetNumber = nil
		}
	case *messages.Event_Damaged:
		if e := detail.Damaged; s.secret(e.GetTargetId()) {
			e.HpAfter, e.TempHpAfter = nil, nil
		}
	case *messages.Event_Healed:
		if e := detail.Healed; s.secret(e.GetTargetId()) {
			e.HpAfter = nil
		}
	case *messages.Event_StatsChanged:
		if e := detail.StatsChanged; s.secret(e.GetTargetId()) {
			e.Hp, e.HpMax, e.TempHp, e.Ac, e.Speed, e.Roll, e.Figures = nil, nil, nil, nil, nil, nil, nil
		}
	case *messages.Event_SheetChanged:
		if e := detail.SheetChanged; s.secret(e.GetActorId()) {
			e.WeaponIds, e.SpellIds, e.FeatureIds, e.Resources, e.ResourceMaximums = nil, nil, nil, nil, nil
		}
	case *messages.Event_HandsChanged:
		if e := detail.HandsChanged; s.secret(e.GetActorId()) {
			e.WeaponIds = nil
		}
	case *messages.Event_EffectStarted:
		s.redactEffect(detail.EffectStarted.GetEffect())
	case *messages.Event_EffectChanged:
		s.redactEffect(detail.EffectChanged.GetEffect())
	case *messages.Event_CombatEnded:
		s.redactOutcome(detail.CombatEnded.GetOutcome())
	}
}
