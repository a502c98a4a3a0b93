package engine

import (
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// outsideCombat seats a party with no map and no turns, and runs one command there.
func outsideCombat(start *messages.StartCombatRequest, options []Option, run func(*table.Table) error) (*table.Table, []*messages.Event, error) {
	if err := table.CheckParty(start); err != nil {
		return nil, nil, err
	}
	c, err := seat(start, nil, dice.NewSeed(start.RngSeed), options)
	if err != nil {
		return nil, nil, err
	}
	events, err := c.table.Command(func() error {
		if err := c.table.Gather(); err != nil {
			return err
		}
		return run(c.table)
	})
	return c.table, events, err
}

// ResolveCheck rolls an ability check or a save outside any combat.
func ResolveCheck(request *messages.ResolveCheckRequest, options ...Option) (*messages.ResolveCheckResponse, error) {
	if request.GetMember() == nil {
		return nil, refusal.Missing("member")
	}
	member := proto.CloneOf(request.GetMember())
	if member.GetId() == "" {
		member.Id = "member"
	}
	start := &messages.StartCombatRequest{Ruleset: request.GetRuleset(), RngSeed: request.RngSeed, Party: []*messages.PartyMemberSpec{member}}
	for _, effect := range request.GetActiveEffects() {
		// Whoever else the effect concerns is not here.
		if effect.GetArea() == nil && (effect.GetTargetId() == "" || effect.GetTargetId() == member.GetId()) {
			effect = &messages.ActiveEffect{EffectId: effect.GetEffectId(), TargetId: member.GetId(), Level: effect.GetLevel(), Option: effect.GetOption()}
			start.ActiveEffects = append(start.ActiveEffects, effect)
		}
	}
	var rolled *messages.CheckRolled
	_, _, err := outsideCombat(start, options, func(t *table.Table) (err error) {
		rolled, err = t.Rules.Check(0, request.GetCheck())
		return refusal.Under("check", err)
	})
	if err != nil {
		return nil, asMember(err)
	}
	return &messages.ResolveCheckResponse{Total: rolled.GetRoll().GetTotal(), Success: rolled.Success, Roll: rolled.GetRoll()}, nil
}

// asMember renames the field of a refusal from the party of one to the request's own.
func asMember(err error) error {
	refused := refusal.From(err)
	field, ok := strings.CutPrefix(refused.GetField(), "party[0]")
	if !ok {
		return err
	}
	return &messages.Error{Code: refused.GetCode(), Field: "member" + field, Message: "member" + strings.TrimPrefix(refused.GetMessage(), "party[0]")}
}

// ResolveShortRest gives a party a Short Rest.
func ResolveShortRest(request *messages.ResolveShortRestRequest, options ...Option) (*messages.ResolveShortRestResponse, error) {
	var hours int32
	start := &messages.StartCombatRequest{Ruleset: request.GetRuleset(), RngSeed: request.RngSeed, Party: request.GetParty()}
	t, events, err := outsideCombat(start, options, func(t *table.Table) (err error) {
		hours, err = t.Rules.ShortRest(request)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &messages.ResolveShortRestResponse{Party: t.ReadyParty(), Events: events, Hours: hours}, nil
}

// ResolveLongRest gives a party a Long Rest.
func ResolveLongRest(request *messages.ResolveLongRestRequest, options ...Option) (*messages.ResolveLongRestResponse, error) {
	var hours int32
	start := &messages.StartCombatRequest{Ruleset: request.GetRuleset(), RngSeed: request.RngSeed, Party: request.GetParty()}
	t, events, err := outsideCombat(start, options, func(t *table.Table) (err error) {
		hours, err = t.Rules.LongRest(request)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &messages.ResolveLongRestResponse{Party: t.ReadyParty(), Events: events, Hours: hours}, nil
}
