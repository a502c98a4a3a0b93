package table

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// The table has no clock. It says which timers are set, and is told when one runs out.

const maxTimerMS = 30 * 24 * 60 * 60 * 1000

// What may be done in place of a decision, besides Pass.
const (
	dodge = "dodge"
	byAI  = "ai"
)

var timerNames = []string{messages.TimerTurn, messages.TimerPrompt, messages.TimerMonster, messages.TimerIdle}

func (t *Table) checkOptions(o *messages.CombatOptions) error {
	turnDefaults := []string{Pass, byAI}
	if t.ruleset.Dodge != "" {
		turnDefaults = append(turnDefaults, dodge)
	}
	return cmp.Or(
		checkLength("monster_delay_ms", o.GetMonsterDelayMs()), checkLength("turn_timer_ms", o.GetTurnTimerMs()),
		checkLength("prompt_timer_ms", o.GetPromptTimerMs()), checkLength("idle_limit_ms", o.GetIdleLimitMs()),
		checkDefault("turn_default", o.GetTurnDefault(), turnDefaults), checkDefault("prompt_default", o.GetPromptDefault(), []string{Pass, byAI}),
		checkNeeds("turn_default", o.GetTurnDefault() != "", "turn_timer_ms", o.GetTurnTimerMs() > 0),
		checkNeeds("prompt_default", o.GetPromptDefault() != "", "prompt_timer_ms", o.GetPromptTimerMs() > 0),
	)
}

func checkLength(field string, ms uint32) error {
	if ms > maxTimerMS {
		return refusal.Invalid(field, "%d is more than 30 days, which is %d", ms, uint32(maxTimerMS))
	}
	return nil
}

func checkDefault(field, action string, known []string) error {
	if action != "" && !slices.Contains(known, action) {
		return refusal.Unknown(messages.CodeInvalidField, field, "default action", action, known)
	}
	return nil
}

func checkNeeds(field string, given bool, needed string, present bool) error {
	if given && !present {
		return refusal.Invalid(field, "does nothing without %s", needed)
	}
	return nil
}

func (t *Table) setOptions(options *messages.CombatOptions) error {
	if err := t.checkOptions(options); err != nil {
		return err
	}
	t.Terms = t.Terms.CloneVT()
	t.Terms.Options = options
	t.Revision++
	t.turnSeq = t.Emit(&messages.OptionsSet{Options: options}).GetSeq()
	return nil
}

// Countdowns are the timers that are set, each at its full length.
func (t *Table) Countdowns() (set []*messages.Countdown) {
	o := t.Terms.GetOptions()
	if t.EndedReason != "" {
		return nil
	}
	add := func(timer string, since uint32, actorID string, length uint32, running bool) {
		set = append(set, &messages.Countdown{Timer: timer, SinceSeq: since, ActorId: actorID, LeftMs: length, Running: running && !t.Paused})
	}
	current, prompt := t.Rules.Decider(t.Order.Current()), t.Prompt()
	if t.automatic(current) {
		add(messages.TimerMonster, t.turnSeq, t.ID(current), o.GetMonsterDelayMs(), prompt == nil)
	} else if o.GetTurnTimerMs() > 0 {
		add(messages.TimerTurn, t.turnSeq, t.ID(current), o.GetTurnTimerMs(), prompt == nil)
	}
	if prompt != nil && t.leftToAI(prompt) {
		add(messages.TimerPrompt, t.Seq, prompt.GetActorId(), 0, true)
	} else if prompt != nil && o.GetPromptTimerMs() > 0 {
		add(messages.TimerPrompt, prompt.GetId(), prompt.GetActorId(), o.GetPromptTimerMs(), true)
	}
	if o.GetIdleLimitMs() > 0 {
		add(messages.TimerIdle, 0, "", o.GetIdleLimitMs(), true)
	}
	return set
}

// TimeOut runs the command that follows from a timer's running out.
func (t *Table) TimeOut(request *messages.TimeOutRequest) ([]*messages.Event, error) {
	if err := t.checkTimeOut(request); err != nil {
		return nil, err
	}
	switch request.GetTimer() {
	case messages.TimerIdle:
		return t.Command(func() error {
			t.Because(t.Emit(&messages.TimedOut{Timer: messages.TimerIdle}))
			t.Stop()
			return nil
		})
	case messages.TimerPrompt:
		return t.Command(t.forfeitPrompt)
	default:
		return t.Play(request)
	}
}

func (t *Table) checkTimeOut(request *messages.TimeOutRequest) error {
	switch timer := request.GetTimer(); {
	case timer == "":
		return refusal.Missing("timer")
	case !slices.Contains(timerNames, timer):
		return refusal.Unknown(messages.CodeInvalidField, "timer", "timer", timer, timerNames)
	case t.EndedReason != "":
		return t.checkOpen()
	case timer == messages.TimerIdle:
		// A node may have a limit of its own, which no option shows and no pause stops.
		return nil
	case request.GetSinceSeq() == 0:
		return refusal.Missing("since_seq")
	case slices.ContainsFunc(t.Countdowns(), func(c *messages.Countdown) bool {
		return c.GetRunning() && c.GetTimer() == timer && c.GetSinceSeq() == request.GetSinceSeq()
	}):
		return nil
	default:
		return cmp.Or(t.checkUnpaused(), refusal.New(messages.CodeStaleTimer, "since_seq", "no %s timer is running since event %d", timer, request.GetSinceSeq()))
	}
}

// leftToAI reports whether a prompt's creature has been handed to the AI since it opened.
func (t *Table) leftToAI(prompt *messages.Prompt) bool {
	return t.Seats[t.indexOf(prompt.GetActorId())].Controller == messages.ControllerAI
}

func (t *Table) forfeitPrompt() error {
	prompt := t.Prompt()
	if t.leftToAI(prompt) {
		return t.goOn(prompt.GetDefaultOptionId())
	}
	t.Emit(&messages.TimedOut{Timer: messages.TimerPrompt, ActorId: prompt.GetActorId()})
	if t.Terms.GetOptions().GetPromptDefault() == Pass {
		return t.goOn(Decline)
	}
	return t.goOn(prompt.GetDefaultOptionId())
}

// forfeitTurn plays the rest of the current turn in its owner's place.
func (t *Table) forfeitTurn(timer string) error {
	if timer == messages.TimerMonster {
		return t.playTurn(nil)
	}
	actor, intent := t.Order.Current(), passIntent
	t.Emit(&messages.TimedOut{Timer: timer, ActorId: t.ID(actor)})
	switch t.Terms.GetOptions().GetTurnDefault() {
	case byAI:
		return t.playTurn(nil)
	case dodge:
		defence := &messages.Intent{IntentType: t.ruleset.Dodge, EndTurn: true}
		if _, err := t.Rules.Preview(actor, defence); err == nil {
			intent = defence
		}
	}
	_, err := t.resolve(actor, intent)
	return err
}
