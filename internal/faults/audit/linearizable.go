package audit

import (
	"math"
	"strings"
	"time"

	"github.com/anishathalye/porcupine"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// searchLimit bounds the search for one combat's order. To reach it is a finding.
const searchLimit = time.Minute

// step is an operation's part in the model, whose state is how many of the
// combat's records have been applied. The replay has shown that those records
// are what the engine does.
type step func(applied int) (legal bool, next int)

var model = porcupine.Model{
	Init: func() any { return 0 },
	Step: func(state, input, _ any) (bool, any) { return input.(step)(state.(int)) },
}

// checkLinearizable requires that each call can be given an instant, between its
// first send and its answer, at which a single engine would have answered so.
func (c *combat) checkLinearizable() {
	var operations []porcupine.Operation
	sent := map[int]bool{}
	for _, call := range c.calls {
		operation := porcupine.Operation{Call: int64(call.Began), Return: int64(call.Ended)}
		index, stored := c.indexOf[call.key()]
		switch {
		case stored:
			sent[index], operation.Input = true, applies(index)
		case call.Failed():
			continue // it never took effect, and told nothing of the combat
		default:
			operation.Input = c.observes(call)
		}
		if call.Outcome == Unknown {
			operation.Return = math.MaxInt64
		}
		operations = append(operations, operation)
	}
	for index := range c.records {
		if !sent[index] { // a timer's, which may have fired at any time
			operations = append(operations, porcupine.Operation{Input: applies(index), Return: math.MaxInt64})
		}
	}
	if result := porcupine.CheckOperationsTimeout(model, operations, searchLimit); result != porcupine.Ok {
		var history strings.Builder
		for _, call := range c.calls {
			history.WriteString("\n\t" + call.String())
		}
		c.report(NotLinearizable, "the search for an order ended as %q:%s", result, history.String())
	}
}

// applies is the step of a command that has a record. A repeat changes nothing.
func applies(index int) step {
	return func(applied int) (bool, int) { return applied >= index, max(applied, index+1) }
}

// observes is the step of a read, a refusal, or a command with nothing to do.
func (c *combat) observes(call Call) step {
	known := map[int]bool{}
	return func(applied int) (bool, int) {
		if _, tried := known[applied]; !tried {
			known[applied] = c.answersSo(call, applied)
		}
		return known[applied], applied
	}
}

func (c *combat) answersSo(call Call, applied int) bool {
	if applied == 0 {
		return call.Code == messages.CodeUnknownHandle
	}
	_, reads := call.Request.(*messages.GetCombatRequest)
	if reads && call.View.Seq != c.records[applied-1].ThroughSeq() {
		return false
	}
	combat, err := c.after(applied)
	if err != nil {
		return false
	}
	if reads {
		return call.View == MarkView(c.handle, combat.View())
	}
	events, err := combat.Do(call.Request)
	if call.Outcome == Refused {
		return refusal.Is(err, call.Code)
	}
	return err == nil && len(events) == 0
}
