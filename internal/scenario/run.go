package scenario

import (
	"errors"
	"fmt"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// run is a scenario being played.
type run struct {
	combat *engine.Combat
	script script
	events []*messages.Event
}

// Run plays the scenario up to its first difference, which is the error. It
// returns the events so far either way.
func (s *Scenario) Run() ([]*messages.Event, error) {
	r := &run{}
	if err := r.start(s); err != nil {
		return r.events, fmt.Errorf("start: %w", err)
	}
	if r.combat == nil {
		return nil, nil
	}
	for i := range s.Steps {
		if err := r.step(&s.Steps[i]); err != nil {
			return r.events, fmt.Errorf("steps[%d]: %w", i, err)
		}
	}
	return r.events, s.verify(r.combat.View(), r.events)
}

func (r *run) start(s *Scenario) error {
	if err := r.script.load(s.Dice); err != nil {
		return err
	}
	var options []engine.Option
	if s.Dice != nil {
		options = append(options, engine.WithDice(&r.script))
	}
	request := &messages.StartCombatRequest{}
	err := wire.JSON.ReadRequest(s.Start, request)
	if err == nil {
		request.RngSeed = new(request.GetRngSeed())
		r.combat, r.events, err = engine.Start(request, options...)
	}
	if err := s.Refused.verify(err); err != nil {
		return err
	}
	if r.combat == nil && (len(s.Steps) > 0 || len(s.Expect) > 0 || s.View != nil || s.Events != nil) {
		return errors.New("it is refused, so the steps and expectations after it cannot be checked")
	}
	return r.script.misfit()
}

func (r *run) step(s *step) error {
	if err := errors.Join(r.reload(), r.script.load(s.Dice)); err != nil {
		return err
	}
	events, err := r.command(s)
	r.events = append(r.events, events...)
	if err := s.Refused.verify(err); err != nil {
		return err
	}
	if err := r.script.misfit(); err != nil {
		return err
	}
	return s.verify(r.combat.View(), events)
}

// reload passes the combat through its snapshot, as a server may between any
// two commands.
func (r *run) reload() error {
	setup, setupErr := r.combat.Setup()
	state, stateErr := r.combat.State()
	if err := errors.Join(setupErr, stateErr); err != nil {
		return err
	}
	var err error
	r.combat, err = engine.Restore(setup, state, engine.WithDice(&r.script))
	return err
}

func (r *run) command(s *step) ([]*messages.Event, error) {
	given := 0
	for _, present := range []bool{s.Intent != nil, s.Advance, s.End} {
		if present {
			given++
		}
	}
	switch {
	case given != 1:
		return nil, errors.New("a step needs exactly one of intent, advance and end")
	case s.Advance:
		return r.combat.Advance(&messages.AdvanceMonsterTurnRequest{ActorId: s.ActorID})
	case s.End:
		return r.combat.End(nil)
	}
	intent := &messages.Intent{}
	if err := wire.JSON.ReadRequest(s.Intent, intent); err != nil {
		return nil, refusal.Under("intent", err)
	}
	return r.combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: s.ActorID, Intent: intent})
}

// verify compares the result of a command with the refusal wanted of it.
func (r refusalWant) verify(err error) error {
	refused, isRefusal := errors.AsType[*messages.Error](err)
	switch {
	case err != nil && !isRefusal:
		return err
	case r == "" && isRefusal:
		return fmt.Errorf("was refused: %w", err)
	case r != "" && !isRefusal:
		return errors.New("was accepted, and should be refused")
	case r != "" && r != anyCode && string(r) != refused.GetCode():
		return fmt.Errorf("should be refused as %q, not: %w", string(r), err)
	default:
		return nil
	}
}
