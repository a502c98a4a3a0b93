package audit

import (
	"fmt"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/journal"
)

// combat is the evidence on one combat.
type combat struct {
	handle  address.Handle
	records []record
	calls   []Call
	// indexOf finds a command's first record.
	indexOf  map[commandKey]int
	findings Findings
}

type record struct {
	*journal.Record

	position uint64
	request  proto.Message
	marks    []Mark
}

type commandKey struct{ caller, requestID string }

func (r record) key() commandKey { return commandKey{r.GetCaller(), r.GetRequestId()} }

func (c Call) key() commandKey { return commandKey{c.Caller, api.EnvelopeOf(c.Request).RequestID} }

// Check returns every broken promise.
func Check(evidence Evidence) (findings Findings) {
	stored, calls := map[address.Handle][]Stored{}, map[address.Handle][]Call{}
	for _, s := range evidence.Journal {
		stored[s.Handle] = append(stored[s.Handle], s)
	}
	for _, call := range evidence.Calls {
		calls[call.Handle] = append(calls[call.Handle], call)
	}
	handles := slices.AppendSeq(slices.Collect(maps.Keys(stored)), maps.Keys(calls))
	slices.Sort(handles)
	marksAt := map[uint64][]Mark{}
	for _, handle := range slices.Compact(handles) {
		c := &combat{handle: handle, calls: calls[handle]}
		c.decode(stored[handle])
		c.check()
		findings = append(findings, c.findings...)
		for _, r := range c.records {
			marksAt[r.position] = r.marks
		}
	}
	return append(findings, checkFeeds(evidence, marksAt)...)
}

func (c *combat) check() {
	c.checkChain()
	c.checkCalls()
	// Each of the rest takes what came before it for granted.
	if len(c.findings) == 0 {
		c.checkReplay()
	}
	if len(c.findings) == 0 {
		c.checkLinearizable()
	}
}

func (c *combat) decode(stored []Stored) {
	for _, s := range stored {
		r := record{Record: &journal.Record{}, position: s.Position}
		if err := r.decode(s.Data); err != nil {
			c.report(Unreadable, "record %d: %v", s.Position, err)
			continue
		}
		r.marks = MarkEvents(c.handle, r.GetEvents())
		c.records = append(c.records, r)
	}
}

func (r *record) decode(data []byte) error {
	if err := proto.Unmarshal(data, r.Record); err != nil {
		return err
	}
	call, err := api.Find(r.GetCall())
	if err != nil {
		return err
	}
	r.request = call.NewRequest()
	return proto.Unmarshal(r.GetRequest(), r.request)
}

func (c *combat) report(kind Kind, format string, args ...any) {
	c.findings = append(c.findings, Finding{Kind: kind, Subject: string(c.handle), Detail: fmt.Sprintf(format, args...)})
}
