package audit

import (
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/messages"
)

// checkCalls matches what callers were told with the records, both ways.
func (c *combat) checkCalls() {
	sent := map[commandKey]bool{}
	for _, call := range c.calls {
		sent[call.key()] = true
		index, stored := c.indexOf[call.key()]
		if stored {
			c.checkStored(call, c.records[index])
		} else if call.acknowledged() {
			c.report(Lost, "%v has no record", call)
		}
	}
	for _, r := range c.records {
		if !sent[r.key()] && r.GetCall() != messages.CallTimeOut {
			c.report(Unsent, "nobody sent %s %q of record %d", r.GetCall(), r.GetRequestId(), r.position)
		}
	}
}

func (c *combat) checkStored(call Call, r record) {
	body := proto.Clone(call.Request)
	api.StripEnvelope(body)
	switch {
	case !proto.Equal(body, r.request):
		c.report(Misreported, "%v asked for {%v}, but record %d holds {%v}", call, body, r.position, r.request)
	case call.Outcome == Unknown:
	case !call.acknowledged():
		c.report(RefusedYetApplied, "%v is in record %d", call, r.position)
	case !slices.Equal(call.Events, r.marks):
		c.report(Misreported, "%v got other events than those of record %d", call, r.position)
	}
}

// acknowledged reports whether the caller was told that its command took effect.
func (c Call) acknowledged() bool { return c.Outcome == Answered && len(c.Events) > 0 }

// Failed reports whether the call ended in an error that no rule of the game gives.
func (c Call) Failed() bool {
	return c.Outcome == Unknown || slices.Contains([]string{messages.CodeOverloaded, messages.CodeJournalFull, messages.CodeInternal}, c.Code)
}

func (c Call) String() string {
	result := c.Code
	switch {
	case c.acknowledged():
		result = fmt.Sprintf("events %d to %d", c.Events[0].Seq, c.Events[len(c.Events)-1].Seq)
	case c.View.Seq > 0:
		result = fmt.Sprintf("the view at %d", c.View.Seq)
	case c.Outcome == Answered:
		result = "no events"
	}
	return fmt.Sprintf("%s %q (%.3f s to %.3f s: %s)", api.Of(c.Request).Name, c.key().requestID, c.Began.Seconds(), c.Ended.Seconds(), result)
}
