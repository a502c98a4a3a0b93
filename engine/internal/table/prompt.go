package table

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/snapshot"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Decline is the id of every prompt's last option.
const Decline = "decline"

// Rules stay straight-line by re-execution. At a prompt, Ask abandons the
// command, and the table keeps the state from before it, the command, and the
// answers so far. An answer runs the command again; Ask then returns those
// answers in turn, and only the events after the last are new.

// answers are those that the command under way has been given.
type answers struct {
	// holdable is false for a command that could not be run again.
	holdable bool
	given    []*snapshot.Answer
	used     int
	// digest is what the events must hash to when the last answer is asked for.
	digest []byte
}

// interruption is the panic with which Ask abandons a command. With no prompt,
// the command did not run as it had before.
type interruption struct{ prompt *messages.Prompt }

// Prompt is the open prompt, or nil.
func (t *Table) Prompt() *messages.Prompt { return t.held.GetPrompt() }

// CanAsk reports whether the command under way can be held. A start cannot, nor
// can a command that has changed the setup.
func (t *Table) CanAsk() bool { return t.answers.holdable && t.Revision == t.before.Revision }

// Ask puts a decision to a creature's controller, and returns the index of the
// option chosen, or -1 for Decline, which it adds to them. It may not return:
// a rule must have no deferred work but Resume, and no event left to finish.
func (t *Table) Ask(creature int, prompt *messages.Prompt) int {
	t.emitBudget()
	t.refreshViews()
	if decider := t.Rules.Decider(creature); decider != creature {
		prompt.CreatureId, creature = t.ID(creature), decider
	}
	prompt.Id, prompt.ActorId = t.Seq+1, t.ID(creature)
	prompt.Options = append(prompt.Options, &messages.PromptOption{Id: Decline})
	side := &messages.Visibility{WitnessIds: t.sideOf(creature)}
	t.Emit(&messages.PromptOpened{Prompt: prompt}).Visibility = side
	a := &t.answers
	if a.used == len(a.given) {
		panic(interruption{prompt})
	}
	answer := a.given[a.used].GetOptionId()
	t.Seq = a.given[a.used].GetAfterSeq()
	t.instruct(a.given[a.used].GetSeats())
	a.used++
	chosen := slices.IndexFunc(prompt.GetOptions(), func(o *messages.PromptOption) bool { return o.GetId() == answer })
	if chosen < 0 || a.used == len(a.given) && !bytes.Equal(a.digest, digest(t.log.events)) {
		panic(interruption{})
	}
	t.Emit(&messages.PromptAnswered{PromptId: prompt.GetId(), ActorId: t.ID(creature), OptionId: answer}).Visibility = side
	if answer == Decline {
		return -1
	}
	return chosen
}

func digest(events []*messages.Event) []byte {
	hash := sha256.New()
	for _, event := range events {
		data, _ := proto.MarshalOptions{Deterministic: true}.Marshal(event) // a failure only voids the command
		hash.Write(data)
	}
	return hash.Sum(nil)[:16]
}

// Play runs a command that may be held at a prompt: an intent, an AI turn, a
// turn's timeout, or the GM's commands.
func (t *Table) Play(request proto.Message) ([]*messages.Event, error) {
	return t.Command(func() error {
		t.answers = answers{holdable: true}
		stop, err := t.attempt(request)
		if stop == nil {
			return err
		}
		atPrompt, before := &snapshot.State{}, &snapshot.State{}
		if err := t.save(atPrompt); err != nil {
			return err
		}
		t.rollback()
		if err := errors.Join(t.save(before), t.load(atPrompt)); err != nil {
			return err
		}
		t.hold(stop.prompt, before, request)
		return nil
	})
}

// attempt runs a command until it ends or is interrupted.
func (t *Table) attempt(request proto.Message) (stop *interruption, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			interrupted, ok := cause.(interruption)
			if !ok {
				panic(cause)
			}
			stop = &interrupted
		}
	}()
	switch r := request.(type) {
	case *messages.SubmitPlayerIntentRequest:
		return nil, t.submit(r.GetActorId(), r.GetIntent())
	case *messages.SubmitGmCommandsRequest:
		return nil, t.obey(r.GetCommands())
	case *messages.TimeOutRequest:
		return nil, t.forfeitTurn(r.GetTimer())
	default:
		return nil, t.playTurn(request.(*messages.AdvanceMonsterTurnRequest))
	}
}

func (t *Table) hold(prompt *messages.Prompt, before *snapshot.State, request proto.Message) {
	t.held = &snapshot.Held{Prompt: prompt, Before: before, Answers: t.answers.given, Digest: digest(t.log.events)}
	switch r := request.(type) {
	case *messages.SubmitPlayerIntentRequest:
		t.held.Command = &snapshot.Held_Submit{Submit: r}
	case *messages.SubmitGmCommandsRequest:
		t.held.Command = &snapshot.Held_Gm{Gm: r}
	case *messages.TimeOutRequest:
		t.held.Command = &snapshot.Held_TimeOut{TimeOut: r}
	case *messages.AdvanceMonsterTurnRequest:
		t.held.Command = &snapshot.Held_Advance{Advance: cmp.Or(r, &messages.AdvanceMonsterTurnRequest{})}
	}
}

func heldCommand(p *snapshot.Held) proto.Message {
	switch {
	case p.GetSubmit() != nil:
		return p.GetSubmit()
	case p.GetGm() != nil:
		return p.GetGm()
	case p.GetTimeOut() != nil:
		return p.GetTimeOut()
	default:
		return p.GetAdvance()
	}
}

// Answer resumes the held command.
func (t *Table) Answer(request *messages.AnswerPromptRequest) error {
	answer, err := t.checkAnswer(request)
	if err != nil {
		return err
	}
	return t.goOn(answer)
}

// goOn runs the held command again, with one more answer.
func (t *Table) goOn(optionID string) error {
	held, answer, earlier := t.held, &snapshot.Answer{OptionId: optionID, AfterSeq: t.Seq, Seats: t.instructions()}, t.log.events
	if err := t.load(held.GetBefore()); err != nil {
		return err
	}
	// The GM may have sent the command during a pause, which has since ended.
	t.Paused, t.log = false, log{}
	t.answers = answers{holdable: true, given: append(slices.Clone(held.GetAnswers()), answer), digest: held.GetDigest()}
	stop, err := t.attempt(heldCommand(held))
	switch {
	case stop != nil && stop.prompt == nil, t.answers.used < len(t.answers.given):
		return t.void(held.GetBefore(), "rules_changed")
	case err != nil:
		// One of the GM's later commands is refused, so the earlier ones must not stand.
		return t.void(held.GetBefore(), "refused")
	case stop != nil:
		t.hold(stop.prompt, held.GetBefore(), heldCommand(held))
	}
	firstNew := slices.IndexFunc(t.log.events, func(e *messages.Event) bool { return e.GetSeq() > answer.GetAfterSeq() })
	t.log.events = append(earlier, t.log.events[firstNew:]...)
	return nil
}

func (t *Table) checkAnswer(request *messages.AnswerPromptRequest) (optionID string, err error) {
	prompt := t.Prompt()
	switch {
	case t.EndedReason != "":
		return "", t.checkOpen()
	case t.Paused:
		return "", t.checkUnpaused()
	case request.GetPromptId() == 0:
		return "", refusal.Missing("prompt_id")
	case request.GetPromptId() != prompt.GetId():
		return "", refusal.New(messages.CodeStalePrompt, "prompt_id", "prompt %d is not open", request.GetPromptId())
	case request.GetActorId() == "":
		return "", refusal.Missing("actor_id")
	case request.GetActorId() != prompt.GetActorId():
		return "", refusal.New(messages.CodeNotYourTurn, "actor_id", "this prompt is for another creature")
	}
	optionID = cmp.Or(request.GetOptionId(), prompt.GetDefaultOptionId())
	var known []string
	for _, option := range prompt.GetOptions() {
		known = append(known, option.GetId())
	}
	if !slices.Contains(known, optionID) {
		return "", refusal.Unknown(messages.CodeInvalidField, "option_id", "option", optionID, known)
	}
	return optionID, nil
}
