package engine

import (
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// outsideCombat seats a party with no map and no turns, and runs one command there.
func outsideCombat(start *messages.StartCombatRequest, options []Option, run func(*table.Table) error) (*table.Table, []*messages.Event, error) {
	members, err := table.CheckParty(start)
	if err != nil {
		return nil, nil, err
	}
	c, err := seat(start, members, options)
	if err != nil {
		return nil, nil, err
	}
	events, err := c.command(func() error {
		if err := c.table.Gather(); err != nil {
			return err
		}
		return run(c.table)
	})
	return c.table, events, err
}

// ResolveCheck rolls an ability check or a save outside any combat.
func ResolveCheck(request *messages.ResolveCheckRequest, options ...Option) (*messages.ResolveCheckResponse, error) {
	response, _, err := resolveCheck(request, options)
	return response, err
}

func resolveCheck(request *messages.ResolveCheckRequest, options []Option) (*messages.ResolveCheckResponse, *messages.EventBatch, error) {
	if request.GetMember() == nil {
		return nil, nil, refusal.Missing("member")
	}
	if err := checkFields(request); err != nil {
		return nil, nil, err
	}
	member := proto.CloneOf(request.GetMember())
	if member.GetId() == "" {
		member.Id = "member"
	}
	start := &messages.StartCombatRequest{Ruleset: request.GetRuleset(), RngSeed: request.RngSeed, Homebrew: request.GetHomebrew(), Party: []*messages.PartyMemberSpec{member}}
	fields := map[string]string{"party[0]": "member"}
	for i, effect := range request.GetActiveEffects() {
		// Whoever else the effect concerns is not here.
		if effect.GetArea() == nil && (effect.GetTargetId() == "" || effect.GetTargetId() == member.GetId()) {
			effect = &messages.ActiveEffect{EffectId: effect.GetEffectId(), TargetId: member.GetId(), Level: effect.GetLevel(), Option: effect.GetOption()}
			fields[refusal.Index("active_effects", len(start.GetActiveEffects()))] = refusal.Index("active_effects", i)
			start.ActiveEffects = append(start.ActiveEffects, effect)
		}
	}
	var rolled *messages.CheckRolled
	t, events, err := outsideCombat(start, options, func(t *table.Table) (err error) {
		rolled, err = t.Rules.Check(0, request.GetCheck())
		return refusal.Under("check", err)
	})
	if err != nil {
		return nil, nil, renamed(err, fields)
	}
	// The rest only seat the member.
	events = slices.DeleteFunc(events, func(e *messages.Event) bool { return e.GetCheckRolled() != rolled && e.GetSaveRolled() != rolled })
	return &messages.ResolveCheckResponse{Total: rolled.GetRoll().GetTotal(), Success: rolled.Success, Roll: rolled.GetRoll()},
		&messages.EventBatch{Events: events, Names: t.Names(events)}, nil
}

// renamed gives a refusal the request's own name for the first part of its field.
func renamed(err error, fields map[string]string) error {
	refused := refusal.From(err)
	first, _, _ := strings.Cut(refused.GetField(), ".")
	own, ok := fields[first]
	if !ok {
		return err
	}
	return refusal.Rename(refused, own+strings.TrimPrefix(refused.GetField(), first))
}

// ResolveShortRest gives a party a Short Rest.
func ResolveShortRest(request *messages.ResolveShortRestRequest, options ...Option) (*messages.ResolveShortRestResponse, error) {
	if err := checkFields(request); err != nil {
		return nil, err
	}
	var minutes int32
	start := &messages.StartCombatRequest{Ruleset: request.GetRuleset(), RngSeed: request.RngSeed, Homebrew: request.GetHomebrew(), Party: request.GetParty()}
	t, events, err := outsideCombat(start, options, func(t *table.Table) (err error) {
		minutes, err = t.Rules.ShortRest(request)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &messages.ResolveShortRestResponse{Party: t.ReadyParty(), Events: events, Hours: wholeHours(minutes), Minutes: minutes}, nil
}

// ResolveLongRest gives a party a Long Rest.
func ResolveLongRest(request *messages.ResolveLongRestRequest, options ...Option) (*messages.ResolveLongRestResponse, error) {
	if err := checkFields(request); err != nil {
		return nil, err
	}
	var minutes int32
	start := &messages.StartCombatRequest{Ruleset: request.GetRuleset(), RngSeed: request.RngSeed, Homebrew: request.GetHomebrew(), Party: request.GetParty()}
	t, events, err := outsideCombat(start, options, func(t *table.Table) (err error) {
		minutes, err = t.Rules.LongRest(request)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &messages.ResolveLongRestResponse{Party: t.ReadyParty(), Events: events, Hours: wholeHours(minutes), Minutes: minutes}, nil
}

func wholeHours(minutes int32) int32 { return (minutes + 59) / 60 }
