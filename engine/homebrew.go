package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// HomebrewFault is something wrong in a file of homebrew.
type HomebrewFault struct {
	// Line and Column count from 1, and are 0 if unknown.
	Line, Column int
	// Refusal names the field from the top of the file.
	Refusal *messages.Error
}

// CheckHomebrew lists up to 20 faults for which Start would refuse the text of a file,
// in the order of their lines. The text may be the file's bytes, in UTF-8 or, with a
// byte-order mark, UTF-16. Mending them may bring others to light.
func CheckHomebrew(rulesetName, text string) (faults []HomebrewFault, err error) {
	ruleset, err := findRuleset(rulesetName)
	if err != nil {
		return nil, err
	}
	for _, fault := range homebrews[ruleset.Name].Faults(text) {
		faults = append(faults, HomebrewFault{fault.Line, fault.Column, fault.Refusal})
	}
	return faults, nil
}

// errRunaway is among the causes of a refusal that homebrew has led to in play.
var errRunaway = errors.New("in a combat with homebrew")

// guarded runs a call on a combat. If that has homebrew, the call's work is bounded, a panic
// is a refusal, and no refusal suggests an id that only the host may know.
func guarded[T any](c *Combat, call func() (T, error)) (result T, err error) {
	t := c.table
	if t.Terms.GetHomebrew() == nil {
		return call()
	}
	defer refuseRunaway(&err)
	t.Bound(&t.Dice, func() { result, err = call() })
	if err != nil {
		err = withoutSuggesting(homebrews[t.Ruleset().Name].IDs(t.Terms.GetHomebrew()), err)
	}
	return result, err
}

// refuseRunaway is deferred. The table has undone the command by then. A player may be the
// caller, so the cause, which can quote the homebrew, stays outside the refusal.
func refuseRunaway(err *error) {
	cause := recover()
	if cause == nil {
		return
	}
	refused := refusal.New(messages.CodeNotAllowed, "", "the rules cannot carry this out with this combat's homebrew, so nothing was done")
	if cause == (table.Overwork{}) {
		refused, cause = refusal.New(messages.CodeTooLarge, "", "this sets off more than one call may do in a combat with homebrew, so nothing was done"), "too much work"
	}
	*err = fmt.Errorf("%w (%w: %v)", refused, errRunaway, cause)
}

// withoutSuggesting cuts from a refusal a suggestion that holds any of some ids.
func withoutSuggesting(ids []string, err error) error {
	refused := refusal.From(err)
	at := strings.LastIndex(refused.GetMessage(), `; did you mean "`)
	if at < 0 || !slices.ContainsFunc(ids, func(id string) bool { return strings.Contains(refused.GetMessage()[at+len("; did you mean"):], id) }) {
		return err
	}
	return &messages.Error{Code: refused.GetCode(), Field: refused.GetField(), Message: refused.GetMessage()[:at]}
}
