package table

import (
	"cmp"
	"fmt"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	// Pass is the intent that ends a turn, in every ruleset.
	Pass = "pass"
	// maxChoices bounds the intents that the AI makes in one turn.
	maxChoices = 64
	// maxIdleRounds bounds the rounds that one command plays for creatures that
	// cannot act. The turn then stays open, for its owner to pass.
	maxIdleRounds = 10
)

// Begin announces the combat, rolls initiative and opens the first turn.
func (t *Table) Begin() error {
	if err := t.checkSpacing(); err != nil {
		return err
	}
	t.emitAboutAll(&messages.CombatStarted{View: t.View()})
	for i := range t.Members {
		rolled := &messages.InitiativeRolled{ActorId: t.ID(i)}
		if fixed := t.Members[i].FixedInitiative; fixed != nil {
			rolled.Initiative = *fixed
		} else {
			rolled.Roll = t.Rules.RollInitiative(i)
			rolled.Initiative = rolled.Roll.GetTotal()
		}
		t.Initiatives[i] = rolled.GetInitiative()
		t.Emit(rolled)
	}
	t.Order.Arrange(len(t.Members), func(a, b int) int {
		if byTotal := cmp.Compare(t.Initiatives[b], t.Initiatives[a]); byTotal != 0 {
			return byTotal
		}
		return t.Rules.BreakTie(a, b)
	})
	t.Emit(&messages.OrderSet{Order: t.orderIDs()})
	if !t.settle() {
		t.nextTurn()
	}
	return nil
}

// Submit resolves a caller's intent.
func (t *Table) Submit(actorID string, intent *messages.Intent) error {
	if err := t.checkTurn(actorID); err != nil {
		return err
	}
	if intent == nil {
		return refusal.Missing("intent")
	}
	if err := checkIntent(intent); err != nil {
		return refusal.Under("intent", err)
	}
	_, err := t.resolve(intent)
	return refusal.Under("intent", err)
}

// PlayTurn has the AI play the rest of the current turn, which must be
// actorID's if that is not empty.
func (t *Table) PlayTurn(actorID string) error {
	actor := t.Order.Current()
	if err := t.checkTurn(cmp.Or(actorID, t.ID(actor))); err != nil {
		return err
	}
	for range maxChoices {
		turnOver, err := t.resolve(t.Rules.Choose(actor))
		if err != nil {
			// Not wrapped: the fault is ours, and no refusal of the caller's request.
			return fmt.Errorf("the AI's intent for %q was refused: %s", t.ID(actor), err.Error())
		}
		if turnOver {
			return nil
		}
	}
	return fmt.Errorf("the AI made %d intents for %q and did not end the turn", maxChoices, t.ID(actor))
}

func (t *Table) checkTurn(actorID string) error {
	if t.EndedReason != "" {
		return refusal.New(messages.CodeCombatEnded, "handle", "this combat has ended, as %q", t.EndedReason)
	}
	actor, err := t.Find("actor_id", actorID)
	if err != nil {
		return err
	}
	if current := t.Order.Current(); actor != current {
		return refusal.New(messages.CodeNotYourTurn, "actor_id", "it is the turn of %s, not of %s", refusal.Quote(t.ID(current)), refusal.Quote(actorID))
	}
	return nil
}

// resolve plays one intent of the current creature.
func (t *Table) resolve(intent *messages.Intent) (turnOver bool, err error) {
	actor := t.Order.Current()
	defer t.Resume(t.Because(t.Emit(&messages.IntentDeclared{ActorId: t.ID(actor), Intent: intent})))
	if err := t.Rules.Act(actor, intent); err != nil {
		return false, err
	}
	if t.settle() {
		return true, nil
	}
	if intent.GetEndTurn() || intent.GetIntentType() == Pass || !t.Rules.CanAct(actor) {
		t.Emit(&messages.TurnEnded{ActorId: t.ID(actor)})
		t.nextTurn()
		return true, nil
	}
	return false, nil
}

// nextTurn opens turns until one needs a decision or the fight ends.
func (t *Table) nextTurn() {
	lastIdleRound := t.Order.Round + maxIdleRounds
	for {
		if t.Order.Advance() {
			t.Emit(&messages.RoundStarted{Round: t.Order.Round})
		}
		actor := t.Order.Current()
		if t.Rules.Standing(actor) == Dead {
			continue
		}
		t.Rules.OpenTurn(actor)
		outer := t.Because(t.EmitAbout(actor, &messages.TurnStarted{ActorId: t.ID(actor), Budget: t.Rules.Budget(actor)}))
		t.Rules.StartTurn(actor)
		t.Resume(outer)
		if t.settle() || t.Rules.CanAct(actor) || t.Order.Round > lastIdleRound {
			return
		}
		t.Emit(&messages.TurnEnded{ActorId: t.ID(actor)})
	}
}

// reportBudget closes a command with what is left of the turn, unless its last
// event has just said so.
func (t *Table) reportBudget() {
	events := t.log.events
	if t.EndedReason != "" || len(events) == 0 || events[len(events)-1].GetTurnStarted() != nil {
		return
	}
	actor := t.Order.Current()
	t.Emit(&messages.BudgetChanged{ActorId: t.ID(actor), Budget: t.Rules.Budget(actor)}).Visibility = t.Members[actor].private
}
