package scenario

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/frayserver/fray/internal/document"
	"github.com/frayserver/fray/messages"
)

// scenarioShape has the keys of a Scenario and of its steps.
var scenarioShape = sync.OnceValue(func() *document.Shape {
	type keys = map[string]*document.Shape
	start, events := document.Request(&messages.StartCombatRequest{}), document.ListOf(document.Pattern(&messages.Event{}))
	both := keys{
		"dice": document.ByID(document.ListOf(document.Number)), "refused": document.Word,
		"expect": document.ByID(document.Pattern(&messages.CombatantView{})), "view": document.Pattern(&messages.View{}),
		"party": document.ByID(document.Pattern(&messages.PartyMemberSpec{})), "events": events, "no_events": events,
	}
	step := document.Object(both, keys{
		"actor_id": document.Text, "target_id": document.Text, "answer": document.Answer, "time_out": document.Word, "rewind": document.Number,
		"advance": document.Flag, "end": document.Flag, "pause": document.Flag, "resume": document.Flag,
		"intent": document.Request(&messages.Intent{}), "preview": document.Pattern(&messages.PreviewResponse{}),
		"orders": document.Request(&messages.StandingOrders{}), "gm": document.ListOf(document.Request(&messages.GmCommand{})),
		"short_rest": document.Request(&messages.ResolveShortRestRequest{}), "long_rest": document.Request(&messages.ResolveLongRestRequest{}),
		"next_fight": start,
	})
	return document.Object(both, keys{
		"name": document.Text, "start": start, "steps": document.ListOf(step), "proves": document.ListOf(document.ContentID), "defs": document.Unread,
	})
})

// key is the one that holds a step's request.
func (s *step) key() string {
	switch {
	case s.Orders != nil:
		return "orders"
	case s.ShortRest != nil:
		return "short_rest"
	case s.LongRest != nil:
		return "long_rest"
	case s.NextFight != nil:
		return "next_fight"
	default:
		return "intent"
	}
}

// blame opens each line of an error with its place in the file, and a label. A refusal has
// a field, and any other line opens with one; that is under one of some paths.
func (s *Scenario) blame(label string, err error, under ...string) error {
	if err == nil {
		return nil
	}
	place := func(err error, field string) error {
		var paths []string
		for _, path := range under {
			paths = append(paths, s.path+path+"."+field)
		}
		if label != "" {
			err = fmt.Errorf("%s: %w", label, err)
		}
		return s.file.At(err, paths...)
	}
	if refused, ok := errors.AsType[*messages.Error](err); ok {
		field := refused.GetField()
		if rest, ok := strings.CutPrefix(field, "commands["); ok {
			field = "gm[" + rest
		} else if label != "start" && strings.HasPrefix(field, "party[") {
			field = "" // it counts the members that were carried over, which the step need not list
		}
		return place(err, field)
	}
	var lines []error
	for line := range strings.SplitSeq(err.Error(), "\n") {
		field, _, _ := strings.Cut(line, ": ")
		lines = append(lines, place(errors.New(line), field))
	}
	return errors.Join(lines...)
}
