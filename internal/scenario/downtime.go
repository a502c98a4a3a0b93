package scenario

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// party is as the last rest left it, or else the fight's outcome. It is nil during a fight.
func (r *run) party() []*messages.PartyMemberSpec {
	if r.rested != nil {
		return r.rested.GetParty()
	}
	return r.combat.Outcome().GetParty()
}

// rest is the response to a rest of either kind.
type rest interface {
	GetParty() []*messages.PartyMemberSpec
	GetEvents() []*messages.Event
}

// goOn plays a step that follows a fight: a rest, or the next fight.
func (r *run) goOn(s *step) ([]*messages.Event, error) {
	if !r.combat.Ended() {
		return nil, errors.New("the fight must end before a rest or the next fight")
	}
	ruleset, dice := r.combat.View().GetRuleset(), engine.WithDice(&r.script)
	switch {
	case s.ShortRest != nil:
		request := &messages.ResolveShortRestRequest{}
		if err := wire.JSON.ReadRequest(s.ShortRest, request); err != nil {
			return nil, refusal.Under("short_rest", err)
		}
		request.Ruleset, request.Party = ruleset, r.party()
		request.Homebrew = cmp.Or(request.GetHomebrew(), r.homebrew)
		return r.keep(engine.ResolveShortRest(request, dice))
	case s.LongRest != nil:
		request := &messages.ResolveLongRestRequest{}
		if err := wire.JSON.ReadRequest(s.LongRest, request); err != nil {
			return nil, refusal.Under("long_rest", err)
		}
		request.Ruleset, request.Party = ruleset, r.party()
		request.Homebrew = cmp.Or(request.GetHomebrew(), r.homebrew)
		return r.keep(engine.ResolveLongRest(request, dice))
	default:
		request := &messages.StartCombatRequest{}
		if err := wire.JSON.ReadRequest(s.NextFight, request); err != nil {
			return nil, refusal.Under("next_fight", err)
		}
		request.Ruleset, request.Party = ruleset, overlay(r.party(), request.GetParty())
		request.Homebrew = cmp.Or(request.GetHomebrew(), r.homebrew)
		combat, events, err := engine.Start(request, dice)
		if err == nil {
			r.combat, r.rested, r.firstStep, r.homebrew = combat, nil, len(r.history), request.GetHomebrew()
		}
		return events, err
	}
}

func (r *run) keep(response rest, err error) ([]*messages.Event, error) {
	if err != nil {
		return nil, err
	}
	r.rested = response
	return response.GetEvents(), nil
}

// overlay adds to each carried member the fields given under its id. Any other id joins the party.
func overlay(carried, given []*messages.PartyMemberSpec) (party []*messages.PartyMemberSpec) {
	for _, member := range carried {
		party = append(party, proto.CloneOf(member))
	}
	for _, member := range given {
		if i := indexOf(party[:len(carried)], member.GetId()); i >= 0 {
			proto.Merge(party[i], member)
		} else {
			party = append(party, member)
		}
	}
	return party
}

func indexOf(party []*messages.PartyMemberSpec, id string) int {
	return slices.IndexFunc(party, func(member *messages.PartyMemberSpec) bool { return member.GetId() == id })
}

func (c *checks) differInParty(party []*messages.PartyMemberSpec) (differences []string) {
	for _, id := range slices.Sorted(maps.Keys(c.Party)) {
		var got any
		if i := indexOf(party, id); i >= 0 {
			got = tree(party[i])
		}
		differences = append(differences, differ("party."+id, c.Party[id], got)...)
	}
	return differences
}
