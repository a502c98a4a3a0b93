package randomfight

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/replica"
	"github.com/frayserver/fray/messages"
)

var (
	fights    = flag.Uint64("fights", 0, "how many random fights to play of each ruleset, if not the usual number")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first random fight")
)

const (
	// randomCommands is how many commands of a fight are random. The AI finishes it.
	randomCommands = 40
	maxRounds      = 200
)

// game is what the fights of one ruleset have of their own.
type game interface {
	start() *messages.StartCombatRequest
	// gmCommand may well be refused.
	gmCommand(view *messages.View) *messages.GmCommand
	// weight is how often an intent on offer is taken.
	weight(in *messages.Intent) int
	// vary makes an intent that LegalActions would not list.
	vary(in *messages.Intent, view *messages.View) *messages.Intent
	checkRanges(view *messages.View) error
	// unwinnable reports whether no play could end a fight, which only the GM then can. It may play on with the copy that it is given.
	unwinnable(spare *engine.Combat) bool
	// interloper is a creature that may have something to do on another's turn, or empty.
	interloper(view *messages.View) string
	// rest takes the survivors through what follows a fight.
	rest(outcome *messages.Outcome) error
}

func TestRandomFights(t *testing.T) {
	const shards = 4
	for _, ruleset := range []struct {
		name   string
		fights uint64
		game   func(chance) game
	}{
		{"srd", 300, func(r chance) game { return srd{r} }},
		{"razor", 150, func(r chance) game { return razor{r} }},
	} {
		for shard := range uint64(shards) {
			t.Run(fmt.Sprint(ruleset.name, "/shard ", shard), func(t *testing.T) {
				t.Parallel()
				failures := 0
				for n := shard; (n < *fights || *fights == 0 && n < ruleset.fights) && failures < 3; n += shards {
					r := chance{rand.New(rand.NewPCG(*firstSeed+n, 0))}
					if err := play(r, ruleset.game(r)); err != nil {
						failures++
						t.Errorf("-run Fights/%s -seed %d -fights 1: %v", ruleset.name, *firstSeed+n, err)
					}
				}
			})
		}
	}
}

// fight is one combat three times over: kept in memory, restored from its
// snapshot after every command, and as a client knows it from the events.
type fight struct {
	chance
	game

	kept, twin *engine.Combat
	client     *messages.View
	// saved holds a snapshot from after each command, to rewind to.
	saved [][2][]byte
	last  any
	spies []*spy
}

type command func(*engine.Combat) ([]*messages.Event, error)

func play(r chance, g game, spies ...*spy) (err error) {
	f := &fight{chance: r, game: g, spies: spies}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		if err != nil {
			err = fmt.Errorf("at %v: %w", f.last, err)
		}
	}()
	var events []*messages.Event
	if f.kept, events, err = engine.Start(f.start()); err != nil {
		return err
	}
	f.twin = f.kept
	err = f.check(events)
	for n := 0; err == nil && !f.kept.Ended(); n++ {
		switch {
		case f.kept.Round() > maxRounds && f.kept.Prompt() != nil:
			err = f.answer()
		case f.kept.Round() > maxRounds && f.unwinnable(must(engine.Restore(must(f.kept.EncodeSetup()), must(f.kept.EncodeState())))):
			f.last = "the GM's end to it"
			err = f.do(true, func(c *engine.Combat) ([]*messages.Event, error) { return c.End(nil) })
		case f.kept.Round() > maxRounds:
			return fmt.Errorf("the fight does not end: %v", f.kept.View())
		case spies != nil && n > randomCommands:
			err = f.do(true, func(c *engine.Combat) ([]*messages.Event, error) { return c.End(nil) })
		case spies != nil && f.oneIn(6):
			err = f.plot()
		case f.oneIn(40) || f.kept.Prompt() != nil && f.oneIn(5):
			err = f.pause()
		case f.kept.Countdowns() != nil && n <= randomCommands && f.oneIn(6):
			err = f.timeOut()
		case f.kept.Prompt() != nil:
			err = f.answer()
		case n > randomCommands || f.oneIn(8):
			f.last = "the AI's turn"
			err = f.do(true, func(c *engine.Combat) ([]*messages.Event, error) { return c.Advance(nil) })
		case f.oneIn(10):
			err = f.meddle()
		default:
			err = f.act()
		}
	}
	if err != nil || len(f.kept.Outcome().GetParty()) == 0 {
		return err
	}
	f.last = f.kept.Outcome()
	return f.rest(f.kept.Outcome())
}

func (f *fight) answer() error {
	prompt := f.kept.Prompt()
	if err := f.do(false, func(c *engine.Combat) ([]*messages.Event, error) { return c.Advance(nil) }); err != nil || f.kept.Prompt().GetId() != prompt.GetId() {
		return errors.Join(err, errors.New("an open prompt did not hold the fight"))
	}
	request := &messages.AnswerPromptRequest{ActorId: prompt.GetActorId(), PromptId: prompt.GetId(), OptionId: pick(f.chance, prompt.GetOptions()...).GetId()}
	f.last = request
	return f.do(true, func(c *engine.Combat) ([]*messages.Event, error) {
		events, err := c.Answer(request)
		if len(events) > 0 && events[0].GetRewound().GetReason() == "rules_changed" {
			return nil, errors.New("the command ran differently the second time")
		}
		return events, err
	})
}

// pause has the GM meddle, or not, between a pause and its end.
func (f *fight) pause() error {
	f.last = "a pause"
	err := f.do(true, func(c *engine.Combat) ([]*messages.Event, error) { return c.Do(&messages.PauseCombatRequest{}) })
	if err == nil && f.oneIn(2) {
		err = f.meddle()
	}
	if err != nil || f.kept.Ended() {
		return err
	}
	return f.do(true, func(c *engine.Combat) ([]*messages.Event, error) { return c.Do(&messages.ResumeCombatRequest{}) })
}

// timeOut has the one running timer run out.
func (f *fight) timeOut() error {
	running := slices.DeleteFunc(f.kept.Countdowns(), func(c *messages.Countdown) bool { return !c.GetRunning() })
	if len(running) != 1 {
		return fmt.Errorf("the running timers are %v", running)
	}
	request := &messages.TimeOutRequest{Timer: running[0].GetTimer(), SinceSeq: running[0].GetSinceSeq()}
	f.last = request
	if err := f.do(true, func(c *engine.Combat) ([]*messages.Event, error) { return c.Do(request) }); err != nil {
		return err
	}
	if _, err := f.kept.Do(request); err == nil {
		return errors.New("a timer ran out twice")
	}
	return nil
}

// meddle is the GM's commands, or a rewind.
func (f *fight) meddle() error {
	if saved := pick(f.chance, f.saved...); f.oneIn(6) {
		f.last = "a rewind"
		return f.do(false, func(c *engine.Combat) ([]*messages.Event, error) {
			return c.Rewind(must(engine.Restore(saved[0], saved[1])))
		})
	}
	request := &messages.SubmitGmCommandsRequest{}
	for range 1 + f.IntN(2) {
		request.Commands = append(request.Commands, f.gmCommand(f.client))
	}
	f.last = request
	return f.do(false, func(c *engine.Combat) ([]*messages.Event, error) { return c.Do(request) })
}

// act previews every action on offer, carries one out, and tries a variation that may be refused.
func (f *fight) act() error {
	before := must(f.kept.EncodeState())
	legal := must(f.kept.LegalActions(nil))
	if id := f.interloper(f.client); id != "" {
		if between := must(f.kept.LegalActions(&messages.LegalActionsRequest{ActorId: id})); len(between.GetActions()) > 0 {
			legal = between
		}
	}
	var intents []*messages.Intent
	listed := map[*messages.Intent]*messages.LegalAction{}
	for _, action := range legal.GetActions() {
		in := f.complete(action)
		listed[in] = action
		preview := &messages.PreviewRequest{ActorId: legal.GetActorId(), Intent: in}
		_, err := f.kept.Preview(preview)
		if refusal.Is(err, messages.CodeInvalidTarget) && len(action.GetSlotLevels()) > 1 && len(action.GetDestinations()) > 0 {
			in.SlotLevel = action.GetSlotLevels()[0] // a higher slot's area may take in a charmer
			_, err = f.kept.Preview(preview)
		}
		if err != nil {
			return fmt.Errorf("%v is offered, and its preview refused: %w", in, err)
		}
		intents = append(intents, slices.Repeat([]*messages.Intent{in}, f.weight(in))...)
	}
	if !bytes.Equal(before, must(f.kept.EncodeState())) {
		return errors.New("advice changed the state")
	}
	in, offered := pick(f.chance, intents...), true
	if refused := legal.GetRefused(); len(refused) > 0 && f.oneIn(28) {
		in, offered = proto.CloneOf(pick(f.chance, refused...).GetIntent()), false
	} else if f.oneIn(5) {
		in, offered = f.vary(in, f.client), false
	} else if action := listed[in]; len(action.GetOptions())+len(action.GetWith()) > 0 && !f.oneIn(3) {
		in.Option, offered = pick(f.chance, append([]string{in.GetOption()}, action.GetOptions()...)...), false
		if len(action.GetWith()) > 0 {
			in.With = some(f.chance, 2, action.GetWith()...)
		}
	}
	request := &messages.SubmitPlayerIntentRequest{ActorId: legal.GetActorId(), Intent: in}
	f.last = request
	return f.do(offered, func(c *engine.Combat) ([]*messages.Event, error) { return c.Submit(request) })
}

func (f *fight) complete(action *messages.LegalAction) *messages.Intent {
	in := proto.CloneOf(action.GetIntent())
	if targets := action.GetTargetIds(); action.GetMaxTargets() > 1 {
		in.TargetIds = targets[:1+f.IntN(min(len(targets), int(action.GetMaxTargets())))]
	} else if len(targets) > 0 {
		in.TargetId = pick(f.chance, targets...)
	}
	if len(action.GetDestinations()) > 0 {
		in.TargetZoneId = pick(f.chance, action.GetDestinations()...).GetZoneId()
	}
	if len(action.GetSlotLevels()) > 0 {
		in.SlotLevel = pick(f.chance, action.GetSlotLevels()...)
	}
	return in
}

// do gives a command to both copies, and checks all that must hold after it.
func (f *fight) do(mustAccept bool, run command) error {
	before := f.saved[len(f.saved)-1]
	events, err := run(f.kept)
	twinEvents, twinErr := run(f.twin)
	switch {
	case refusal.Is(err, messages.CodeInternal) || err != nil && mustAccept:
		return err
	case fmt.Sprint(err) != fmt.Sprint(twinErr) || !slices.EqualFunc(events, twinEvents, func(a, b *messages.Event) bool { return proto.Equal(a, b) }):
		return fmt.Errorf("the twin differs: %w, %w\n%s", err, twinErr, difference(events, twinEvents))
	case err == nil:
		return f.check(events)
	case !bytes.Equal(before[1], must(f.kept.EncodeState())) || !proto.Equal(f.client, f.kept.View()):
		return fmt.Errorf("a refusal changed the combat: %w", err)
	default:
		return nil
	}
}

func difference(want, got any) string { return cmp.Diff(want, got, protocmp.Transform()) }

func (f *fight) check(events []*messages.Event) error {
	for _, s := range f.spies {
		if err := s.watch(f.kept, f.client, events); err != nil {
			return err
		}
	}
	for _, event := range events {
		if event.GetSeq() != f.client.GetSeq()+1 || event.GetCauseSeq() >= event.GetSeq() {
			return fmt.Errorf("after %d comes %v", f.client.GetSeq(), event)
		}
		f.client = replica.Apply(f.client, event)
	}
	saved := [2][]byte{must(f.twin.EncodeSetup()), must(f.twin.EncodeState())}
	f.saved, f.twin = append(f.saved, saved), must(engine.Restore(saved[0], saved[1]))
	view := f.kept.View()
	switch {
	case !proto.Equal(view, f.client):
		return fmt.Errorf("the client differs: %s\nafter %v", difference(view, f.client), events)
	case !proto.Equal(view, f.twin.View()) || !bytes.Equal(saved[1], must(f.kept.EncodeState())):
		return fmt.Errorf("the restored twin differs: %s", difference(view, f.twin.View()))
	default:
		return f.checkRanges(view)
	}
}
