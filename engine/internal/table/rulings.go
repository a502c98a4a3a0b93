package table

import (
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// maxRulings bounds the open rulings. One more makes the oldest lapse, so that
// they never block a fight.
const maxRulings = 32

// RequestRuling asks the GM about something that the rules do not cover, and
// returns the ruling's id. The target may be Nobody.
func (t *Table) RequestRuling(actor int, kind, text string, target int) uint32 {
	if len(t.rulings) == maxRulings {
		t.closeRuling(0, &messages.RulingMade{Lapsed: true})
	}
	ruling := &messages.Ruling{Id: t.Seq + 1, ActorId: t.ID(actor), Kind: kind, Text: text, TargetId: t.ID(target)}
	t.rulings = append(slices.Clip(t.rulings), ruling)
	t.Emit(&messages.RulingRequested{Ruling: ruling})
	return ruling.GetId()
}

// WithdrawRulings closes a creature's open rulings of a kind, which no longer matter.
func (t *Table) WithdrawRulings(actor int, kind string) {
	for i, ruling := range slices.Backward(t.rulings) {
		if ruling.GetActorId() == t.ID(actor) && ruling.GetKind() == kind {
			t.closeRuling(i, &messages.RulingMade{Lapsed: true})
		}
	}
}

func (t *Table) rule(command *messages.GmRule) error {
	i := slices.IndexFunc(t.rulings, func(r *messages.Ruling) bool { return r.GetId() == command.GetRulingId() })
	if i < 0 {
		return refusal.Invalid("ruling_id", "ruling %d is not open", command.GetRulingId())
	}
	t.closeRuling(i, &messages.RulingMade{Text: command.GetText()})
	return refusal.Words("text", command.GetText())
}

func (t *Table) closeRuling(index int, made *messages.RulingMade) {
	made.RulingId = t.rulings[index].GetId()
	actor := t.indexOf(t.rulings[index].GetActorId())
	t.rulings = slices.Delete(slices.Clone(t.rulings), index, index+1)
	// The event names no creature, so it would not be withheld with the rest that is about a hidden one.
	if event := t.Emit(made); actor != Nobody && t.Rules.Hidden(actor) {
		event.Visibility = &messages.Visibility{Restricted: true, WitnessIds: t.sideOf(actor)}
	}
}
