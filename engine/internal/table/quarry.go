package table

import (
	"cmp"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Quarry is whom the host has told the AI to go for with a creature, or Nobody.
func (t *Table) Quarry(creature int) int {
	id := t.Members[creature].Tactics.GetTargetId()
	if t.Order.IsTurnOf(creature) {
		id = cmp.Or(t.named, id)
	}
	if id == "" {
		return Nobody
	}
	return t.indexOf(id)
}

func (t *Table) checkStandingTarget(creature int) error {
	const field = "tactics.target_id"
	target, err := t.FindOptional(field, t.Members[creature].Tactics.GetTargetId())
	if target != Nobody && t.Allies(creature, target) {
		return refusal.New(messages.CodeInvalidTarget, field, "%s is no enemy of %s", t.Quoted(target), t.Quoted(creature))
	}
	return err
}

// checkNamedTarget refuses a target for one turn, unless it is empty or a known enemy in the fight.
func (t *Table) checkNamedTarget(creature int, id string) error {
	const field = "target_id"
	if id == "" {
		return nil
	}
	switch target, err := t.FindPresent(field, id); {
	case err != nil:
		return err
	case target == creature || t.Allies(t.Rules.Decider(creature), target):
		return refusal.New(messages.CodeInvalidTarget, field, "%s is no enemy of %s", t.Quoted(target), t.Quoted(creature))
	case !t.Knows(creature, target):
		return refusal.New(messages.CodeInvalidTarget, field, "%s is hidden from %s", t.Quoted(target), t.Quoted(creature))
	default:
		return nil
	}
}

// lastingTactics leaves out the target, which belongs to one fight.
func lastingTactics(given *messages.Tactics) *messages.Tactics {
	if given == nil {
		return nil
	}
	return &messages.Tactics{Profile: given.GetProfile(), Morale: given.GetMorale(), WhenBroken: given.GetWhenBroken()}
}
