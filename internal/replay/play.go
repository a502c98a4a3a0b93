package replay

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/messages"
)

// maxOtherRules bounds the versions that are reported.
const maxOtherRules = 16

// Result is what playing a file again has shown.
type Result struct {
	// Commands and Events count those that came out as recorded.
	Commands, Events int
	// SeedHash is what the file's seed was seen to give; empty if it has none.
	SeedHash string
	// OtherRules are the file's rules versions that are not this engine's.
	OtherRules []string
	// Difference is the first, or nil.
	Difference *Difference
}

// Difference is where the engine and the file part.
type Difference struct {
	Seq uint32
	// Call is that of the command, and Names what to call its creatures.
	Call  string
	Names map[string]string
	// Recorded or Played is nil if that side has no such event.
	Recorded, Played *messages.Event
	// Refusal is the engine's, if it did not take the command.
	Refusal error
}

// Play runs a file's commands on the engine, and compares their events. If published is not empty, the seed must fit that hash.
func (f *File) Play(ctx context.Context, published string) (*Result, error) {
	options, err := f.dice(published)
	if err != nil {
		return nil, err
	}
	result, p := &Result{}, player{options: options, earlier: map[uint32]*engine.Combat{}}
	if len(options) > 0 {
		result.SeedHash = f.Header.GetSeedHash()
	}
	for _, command := range f.Commands {
		if version := command.GetRulesVersion(); version != engine.RulesVersion() && len(result.OtherRules) < maxOtherRules && !slices.Contains(result.OtherRules, version) {
			result.OtherRules = append(result.OtherRules, version)
		}
		if rewind := command.GetRewindCombat(); rewind != nil {
			p.earlier[rewind.GetToSeq()] = nil
		}
	}
	for _, command := range f.Commands {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		request := api.Body(command)
		events, err := p.do(request)
		same := 0
		for same < min(len(events), len(command.GetEvents())) && proto.Equal(events[same], command.GetEvents()[same]) {
			same++
		}
		if result.Events += same; err != nil || same < max(len(events), len(command.GetEvents())) {
			result.Difference = &Difference{Seq: uint32(result.Events) + 1, Recorded: at(command.GetEvents(), same), Played: at(events, same), Refusal: err}
			p.describe(result.Difference, request)
			break
		}
		result.Commands++
	}
	if result.Difference == nil && result.SeedHash != "" && !p.combat.SeedRevealed() {
		return nil, ErrCutShort
	}
	return result, nil
}

func at(events []*messages.Event, i int) *messages.Event {
	if i < len(events) {
		return events[i]
	}
	return nil
}

type player struct {
	options []engine.Option
	combat  *engine.Combat
	// earlier has a copy of the combat at each seq that a rewind returns to, once it has been there.
	earlier map[uint32]*engine.Combat
}

func (p *player) do(request proto.Message) (events []*messages.Event, err error) {
	start, starts := request.(*messages.StartCombatRequest)
	rewind, rewinds := request.(*messages.RewindCombatRequest)
	switch {
	case request == nil:
		return nil, errors.New("this release knows no such command")
	case starts != (p.combat == nil):
		return nil, errors.New("a combat's first command is its start, and no other is")
	case starts:
		p.combat, events, err = engine.Start(start, p.options...)
	case rewinds:
		events, err = p.rewind(rewind.GetToSeq())
	default:
		events, err = p.combat.Do(request)
	}
	if err != nil {
		return nil, err
	}
	if _, wanted := p.earlier[p.combat.Seq()]; wanted {
		p.earlier[p.combat.Seq()], err = clone(p.combat)
	}
	return events, err
}

func (p *player) rewind(toSeq uint32) ([]*messages.Event, error) {
	if p.earlier[toSeq] == nil {
		return nil, fmt.Errorf("no earlier command ends at event %d", toSeq)
	}
	earlier, err := clone(p.earlier[toSeq])
	if err != nil {
		return nil, err
	}
	return p.combat.Rewind(earlier)
}

func (p *player) describe(d *Difference, request proto.Message) {
	if request != nil {
		d.Call = api.Of(request).Name
	}
	if p.combat != nil {
		d.Names = p.combat.Names(slices.DeleteFunc([]*messages.Event{d.Recorded, d.Played}, func(e *messages.Event) bool { return e == nil }))
	}
}

func clone(combat *engine.Combat) (*engine.Combat, error) {
	setup, setupErr := combat.EncodeSetup()
	state, stateErr := combat.EncodeState()
	if err := errors.Join(setupErr, stateErr); err != nil {
		return nil, err
	}
	return engine.Restore(setup, state)
}
