package projection

import (
	"slices"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/frayserver/fray/messages"
)

// creatureFields are the names of the fields that hold a creature's id, in any
// message. Going by name covers a message that is added later.
var creatureFields = []protoreflect.Name{
	"actor_id", "target_id", "source_id", "other_id", "subject_id", "creature_id", "killer_id", "countered_by_id", "current_actor_id",
	"actor_ids", "target_ids", "spared_ids", "order",
}

// subjectOf is the creature that a message is wholly about, if there is one.
func subjectOf(message any) string {
	switch m := message.(type) {
	case *messages.AttackRolled, *messages.AttackAverted, *messages.DoorChanged:
		return "" // these are seen or felt, whoever is behind them
	case *messages.CombatantView, *messages.PartyMemberSpec, *messages.Death:
		return m.(interface{ GetId() string }).GetId()
	case *messages.CreatureAdded:
		return m.GetCombatant().GetId()
	case *messages.EffectChanged:
		return m.GetEffect().GetTargetId()
	case *messages.RulingRequested:
		return m.GetRuling().GetActorId()
	case *messages.LootDrop:
		return m.GetSourceId()
	case interface{ GetActorId() string }:
		return m.GetActorId()
	case interface{ GetTargetId() string }:
		return m.GetTargetId()
	default:
		return ""
	}
}

// erase removes from a message all that is about a creature hidden from the viewer, and every mention of one.
func (s *sight) erase(m protoreflect.Message) {
	if len(s.unseen) == 0 || m.Descriptor().ParentFile().Package() != "fray.v1" {
		return
	}
	m.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		names := field.Kind() == protoreflect.StringKind && slices.Contains(creatureFields, field.Name())
		switch {
		case field.IsMap() || !names && field.Message() == nil:
		case field.IsList():
			s.eraseFromList(value.List(), names)
		case !names:
			s.erase(value.Message())
		case s.blindTo(value.String()):
			m.Clear(field)
		}
		return true
	})
}

func (s *sight) eraseFromList(list protoreflect.List, ofNames bool) {
	kept := 0
	for i := range list.Len() {
		element := list.Get(i)
		if ofNames && s.blindTo(element.String()) || !ofNames && s.blindTo(subjectOf(element.Message().Interface())) {
			continue
		}
		if !ofNames {
			s.erase(element.Message())
		}
		list.Set(kept, element)
		kept++
	}
	list.Truncate(kept)
}
