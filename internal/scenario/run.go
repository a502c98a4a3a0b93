package scenario

import (
	"errors"
	"fmt"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// run is a scenario being played.
type run struct {
	// homebrew is that of the latest fight, which a rest or the next fight has unless it gives its own.
	homebrew *structpb.Value
	combat   *engine.Combat
	script   script
	events   []*messages.Event
	// history holds the combat as each step found it.
	history []snapshot
	// firstStep is the index of the first step after the current fight's start.
	firstStep int
	// rested is the last rest since the fight, or nil.
	rested rest
}

// Run plays the scenario up to its first difference, which is the error, with
// the file's name and line before each of its lines. It returns the events so far either way.
func (s *Scenario) Run() ([]*messages.Event, error) {
	r := &run{}
	if err := r.start(s); err != nil {
		return r.events, s.blame("start", err, "", ".start")
	}
	if r.combat == nil {
		return nil, nil
	}
	for i := range s.Steps {
		if err := r.step(&s.Steps[i]); err != nil {
			step := refusal.Index("steps", i)
			return r.events, s.blame(step, err, "."+step, "."+step+"."+s.Steps[i].key())
		}
	}
	return r.events, s.blame("", s.verify(r.combat.View(), r.party(), r.events), "")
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
		r.homebrew = request.GetHomebrew()
		r.combat, r.events, err = engine.Start(request, options...)
	}
	if err := s.Refused.verify(err); err != nil {
		return err
	}
	if r.combat == nil && (len(s.Steps) > 0 || len(s.Expect) > 0 || s.View != nil || s.Party != nil || s.Events != nil) {
		return errors.New("it is refused, so the steps and expectations after it cannot be checked")
	}
	return r.script.misfit()
}

func (r *run) step(s *step) error {
	saved, err := r.save()
	r.history = append(r.history, saved)
	if err == nil {
		r.combat, err = r.restore(saved)
	}
	if err = errors.Join(err, r.script.load(s.Dice)); err != nil {
		return err
	}
	r.script.begin(r.combat.Prompt() != nil, s.Answer != nil || s.TimeOut == messages.TimerPrompt)
	events, err := r.command(s)
	r.events = append(r.events, events...)
	if err := s.Refused.verify(err); err != nil {
		return err
	}
	if err := r.script.misfit(); err != nil {
		return err
	}
	return s.verify(r.combat.View(), r.party(), events)
}

// snapshot is a saved combat. Each step begins from one, as any command may on a server.
type snapshot struct{ setup, state []byte }

func (r *run) save() (snapshot, error) {
	setup, setupErr := r.combat.EncodeSetup()
	state, stateErr := r.combat.EncodeState()
	return snapshot{setup, state}, errors.Join(setupErr, stateErr)
}

func (r *run) restore(s snapshot) (*engine.Combat, error) {
	return engine.Restore(s.setup, s.state, engine.WithDice(&r.script))
}

func (r *run) command(s *step) ([]*messages.Event, error) {
	given := 0
	for _, present := range []bool{
		s.Intent != nil, s.Advance, s.End, s.Answer != nil, s.Orders != nil, s.GM != nil, s.Rewind != nil, s.Pause, s.Resume, s.TimeOut != "",
		s.ShortRest != nil, s.LongRest != nil, s.NextFight != nil,
	} {
		if present {
			given++
		}
	}
	switch {
	case given != 1 || s.Preview != nil && s.Intent == nil || s.TargetID != "" && !s.Advance:
		return nil, errors.New("a step needs exactly one of intent, advance, answer, orders, gm, rewind, pause, resume, time_out, end, " +
			"short_rest, long_rest and next_fight; a preview goes with an intent, and a target_id with advance")
	case s.ShortRest != nil || s.LongRest != nil || s.NextFight != nil:
		return r.goOn(s)
	case s.Advance:
		return r.combat.Advance(&messages.AdvanceMonsterTurnRequest{ActorId: s.ActorID, TargetId: s.TargetID})
	case s.End:
		return r.combat.End(nil)
	case s.Pause:
		return r.combat.Do(&messages.PauseCombatRequest{})
	case s.Resume:
		return r.combat.Do(&messages.ResumeCombatRequest{})
	case s.TimeOut != "":
		return r.timeOut(s.TimeOut)
	case s.Answer != nil:
		// With no prompt open, any id is stale.
		return r.combat.Answer(&messages.AnswerPromptRequest{ActorId: s.ActorID, PromptId: max(1, r.combat.Prompt().GetId()), OptionId: *s.Answer})
	case s.Rewind != nil:
		return r.rewind(*s.Rewind)
	case s.Orders != nil:
		request := &messages.SetStandingOrdersRequest{ActorId: s.ActorID, Orders: &messages.StandingOrders{}}
		if err := wire.JSON.ReadRequest(s.Orders, request.GetOrders()); err != nil {
			return nil, refusal.Under("orders", err)
		}
		return r.combat.Do(request)
	case s.GM != nil:
		request := &messages.SubmitGmCommandsRequest{}
		if err := wire.JSON.ReadRequest(fmt.Appendf(nil, `{"commands": %s}`, s.GM), request); err != nil {
			return nil, err
		}
		return r.combat.Do(request)
	default:
		return r.intend(s)
	}
}

func (r *run) intend(s *step) ([]*messages.Event, error) {
	intent := &messages.Intent{}
	if err := wire.JSON.ReadRequest(s.Intent, intent); err != nil {
		return nil, refusal.Under("intent", err)
	}
	if s.Preview == nil {
		return r.combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: s.ActorID, Intent: intent})
	}
	preview, err := r.combat.Preview(&messages.PreviewRequest{ActorId: s.ActorID, Intent: intent})
	if differences := differ("preview", s.Preview, tree(preview)); err == nil && differences != nil {
		err = errors.New(strings.Join(differences, "\n"))
	}
	return nil, err
}

func (r *run) timeOut(timer string) ([]*messages.Event, error) {
	// With no such timer set, any since_seq is stale.
	request := &messages.TimeOutRequest{Timer: timer, SinceSeq: 1}
	for _, countdown := range r.combat.Countdowns() {
		if countdown.GetTimer() == timer {
			request.SinceSeq = countdown.GetSinceSeq()
		}
	}
	return r.combat.Do(request)
}

func (r *run) rewind(steps int) ([]*messages.Event, error) {
	if steps < 0 || steps >= len(r.history) {
		return nil, fmt.Errorf("rewind: %d steps have not been taken", steps)
	}
	if steps < r.firstStep || r.rested != nil {
		return nil, errors.New("rewind: cannot undo a rest, or the start of a fight")
	}
	earlier, err := r.restore(r.history[steps])
	if err != nil {
		return nil, err
	}
	return r.combat.Rewind(earlier)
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
		return errors.New("refused: it was accepted, and should be refused")
	case r != "" && r != anyCode && string(r) != refused.GetCode():
		return fmt.Errorf("should be refused as %q, not: %w", string(r), err)
	default:
		return nil
	}
}
