package table

import (
	"cmp"
	"fmt"

	"github.com/frayserver/fray/engine/internal/turn"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// The intents that are the same in every ruleset. Pass ends a turn.
const (
	Pass      = "pass"
	OpenDoor  = "open_door"
	CloseDoor = "close_door"
)

const (
	// maxChoices bounds the intents that the AI makes in one turn.
	maxChoices = 64
	// maxIdleRounds bounds the rounds that one command plays for creatures that
	// cannot act. The turn then stays open, for its owner to pass.
	maxIdleRounds = 10
)

// Begin places everyone, announces the combat, rolls initiative and opens the first turn.
func (t *Table) Begin() error {
	if err := t.checkOptions(t.Terms.GetOptions()); err != nil {
		return refusal.Under("options", err)
	}
	for c := range t.Members {
		if err := t.admit(c); err != nil {
			return t.Members[c].Refuse(err)
		}
	}
	t.emitAboutAll(&messages.CombatStarted{View: t.View()})
	if err := t.Gather(); err != nil {
		return err
	}
	t.rollInitiative()
	if !t.settle() {
		t.nextTurn()
	}
	return nil
}

// Gather has every creature enter, and starts the effects that are already running.
func (t *Table) Gather() error {
	for c := range t.Members {
		t.Rules.Enter(c)
	}
	return t.Rules.StartEffects()
}

// submit resolves a caller's intent.
func (t *Table) submit(actorID string, intent *messages.Intent) error {
	actor, err := t.checkSubmit(actorID, intent)
	if err != nil {
		return err
	}
	// A rule may let a creature strike at one that it cannot see, but no refusal may show that one is there.
	unseen := t.refuseUnseen(actor, intent)
	if _, err = t.resolve(actor, intent); err != nil {
		err = cmp.Or(unseen, err)
	}
	return refusal.Under("intent", err)
}

// playTurn has the AI play the rest of the current turn, which must be
// that of the request's actor if it names one. The request may be nil.
func (t *Table) playTurn(request *messages.AdvanceMonsterTurnRequest) error {
	if err := t.checkPlayable(); err != nil {
		return err
	}
	actorID := request.GetActorId()
	if actorID == "" || actorID == t.ID(t.Order.Current()) {
		actorID = t.currentDeciderID()
	}
	actor, err := t.checkSubmit(actorID, passIntent)
	if err != nil {
		return err
	}
	if err := t.checkNamedTarget(actor, request.GetTargetId()); err != nil {
		return err
	}
	t.named = request.GetTargetId()
	defer func() { t.named = "" }()
	for range maxChoices {
		turnOver, err := t.resolve(actor, t.Rules.Choose(actor))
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

func (t *Table) currentDeciderID() string { return t.ID(t.Rules.Decider(t.Order.Current())) }

var passIntent = &messages.Intent{IntentType: Pass}

// checkOpen refuses a command on a combat that has ended or is waiting.
func (t *Table) checkOpen() error {
	if t.EndedReason != "" {
		return refusal.New(messages.CodeCombatEnded, "handle", "this combat has ended, as %q", t.EndedReason)
	}
	if prompt := t.Prompt(); prompt != nil {
		return refusal.New(messages.CodePromptOpen, "handle", "this combat waits for an answer to prompt %d", prompt.GetId())
	}
	return nil
}

// checkPlayable is checkOpen for what a pause holds up too.
func (t *Table) checkPlayable() error { return cmp.Or(t.checkUnpaused(), t.checkOpen()) }

// checkSubmit refuses an intent for any reason that is not the ruleset's. It returns
// the creature that would act, which on its turn may be one that actorID decides for.
func (t *Table) checkSubmit(actorID string, intent *messages.Intent) (actor int, err error) {
	if err := t.checkPlayable(); err != nil {
		return Nobody, err
	}
	if actor, err = t.Find("actor_id", actorID); err != nil {
		return Nobody, err
	}
	current := t.Order.Current()
	anyTime := !intent.GetEndTurn() && t.Present(actor) && (intent.GetIntentType() == swapInitiative || t.Rules.OffTurn(intent))
	switch decider := t.Rules.Decider(current); {
	case actor == current && !t.Knows(actor, decider):
		return Nobody, refusal.New(messages.CodeNotYourTurn, "actor_id", "another creature makes the choices of %s", t.Quoted(actor))
	case actor == current && actor != decider:
		return Nobody, refusal.New(messages.CodeNotYourTurn, "actor_id", "%s makes the choices of %s: send this as theirs", t.Quoted(decider), t.Quoted(actor))
	case anyTime:
	case actor == decider:
		actor = current
	case !t.Knows(actor, current):
		return Nobody, refusal.New(messages.CodeNotYourTurn, "actor_id", "it is not the turn of %s", t.Quoted(actor))
	default:
		return Nobody, refusal.New(messages.CodeNotYourTurn, "actor_id", "it is the turn of %s, not of %s", t.Quoted(current), t.Quoted(actor))
	}
	if intent == nil {
		return Nobody, refusal.Missing("intent")
	}
	return actor, refusal.Under("intent", checkIntent(intent))
}

// resolve plays one intent.
func (t *Table) resolve(actor int, intent *messages.Intent) (turnOver bool, err error) {
	defer t.Resume(t.Because(t.Emit(&messages.IntentDeclared{ActorId: t.ID(actor), Intent: intent})))
	if intent.GetIntentType() == swapInitiative {
		return false, t.swap(actor, intent)
	}
	t.acted = t.acted || t.Order.IsTurnOf(actor)
	if err := t.Rules.Act(actor, intent); err != nil {
		return false, err
	}
	return t.moveOn(intent.GetEndTurn() || intent.GetIntentType() == Pass), nil
}

// moveOn ends the fight or the turn if either is over, and reports whether it did.
func (t *Table) moveOn(done bool) bool {
	if t.settle() {
		return true
	}
	if !done && t.canAct() {
		return false
	}
	if !t.closeTurn() {
		t.nextTurn()
	}
	return true
}

func (t *Table) canAct() bool {
	return t.Present(t.Order.Current()) && t.Rules.CanAct(t.Order.Current())
}

// closeTurn ends the current turn, and reports whether the fight ended with it.
func (t *Table) closeTurn() bool {
	actor := t.Order.Current()
	if t.Present(actor) {
		t.Rules.EndTurn(actor)
	}
	t.Rules.Tick(turn.End)
	// This comes before the event, so that a prompt never finds the fight between two turns.
	t.Rules.AfterTurn(actor)
	t.Emit(&messages.TurnEnded{ActorId: t.ID(actor)})
	return t.settle()
}

// Acted reports whether the current creature has done anything in its turn.
func (t *Table) Acted() bool { return t.acted }

// nextTurn opens turns until one needs a decision or the fight ends.
func (t *Table) nextTurn() {
	for lastIdleRound := t.Order.Round + maxIdleRounds; ; {
		if t.Order.Advance() {
			t.Emit(&messages.RoundStarted{Round: t.Order.Round})
			t.Rules.StartRound()
		}
		if !t.Present(t.Order.Current()) {
			seq := t.Seq
			t.Rules.Tick(turn.Start)
			t.Rules.Tick(turn.End)
			if t.Seq != seq && t.settle() {
				return
			}
			continue
		}
		t.openTurn()
		if t.settle() || t.canAct() || t.Order.Round > lastIdleRound && t.Present(t.Order.Current()) || t.closeTurn() {
			return
		}
	}
}

func (t *Table) openTurn() {
	actor := t.Order.Current()
	t.acted, t.turnSeq = false, t.Seq+1
	t.Rules.OpenTurn(actor)
	defer t.Resume(t.Because(t.EmitAbout(actor, &messages.TurnStarted{ActorId: t.ID(actor), Budget: t.Rules.Budget(actor)})))
	if t.Seats[actor].yielded {
		t.Seats[actor].yielded = false
		return
	}
	t.Rules.Tick(turn.Start)
	t.Rules.StartTurn(actor)
}

// reportBudget closes a command with what is left of the turn, unless its last
// event has said so, or it cannot have changed.
func (t *Table) reportBudget() {
	last := t.Last()
	if t.EndedReason != "" || t.held != nil || t.Order.Round == 0 || last == nil {
		return
	}
	switch detail := last.GetDetail().(type) {
	case *messages.Event_TurnStarted:
		// A rule may spend the turn as it starts, on nothing that has an event.
		if was, now := detail.TurnStarted.GetBudget(), t.Rules.Budget(t.Order.Current()); was.GetActions() != now.GetActions() || was.GetMovement() != now.GetMovement() {
			t.emitBudget()
		}
	case *messages.Event_Rewound, *messages.Event_Paused, *messages.Event_Resumed, *messages.Event_Narrated:
	default:
		t.emitBudget()
	}
}

func (t *Table) emitBudget() {
	actor := t.Order.Current()
	t.EmitPrivate(actor, &messages.BudgetChanged{ActorId: t.ID(actor), Budget: t.Rules.Budget(actor)})
}
