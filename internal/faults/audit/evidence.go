// Package audit judges a run of the fault suite: it compares what callers and
// subscribers were told with the journal, and the journal with the engine. It
// has no I/O, and knows nothing of the faults.
package audit

import (
	"hash/maphash"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/messages"
)

// Evidence is all that a run leaves behind.
type Evidence struct {
	// Journal is every record, in order of position.
	Journal []Stored
	Calls   []Call
	Feeds   []Feed
}

// Stored is a record as JetStream holds it. Only one combat is decoded at a time.
type Stored struct {
	Position uint64
	Handle   address.Handle
	Data     []byte
}

// Outcome is what a caller knows of its call.
type Outcome int

// The outcomes.
const (
	// Unknown means that a command may have been applied, or may yet be.
	Unknown Outcome = iota
	Answered
	Refused
)

// Call is a command or a GetCombat, from its first send to its final answer.
type Call struct {
	Handle  address.Handle
	Caller  string
	Request proto.Message
	// Began and Ended are on one monotonic clock.
	Began, Ended time.Duration
	Outcome      Outcome
	// Code is the error's, unless the call was answered.
	Code string
	// Events are those of the reply to a command.
	Events []Mark
	// View is that of the reply to a GetCombat.
	View Mark
}

// Feed is what one subscriber saw of a combat or a session, from its beginning.
type Feed struct {
	// One of Handle and Session is set.
	Handle  address.Handle
	Session string
	Events  []Mark
}

// Mark stands for an event or a view, of which a long run has too many to keep.
type Mark struct {
	Seq    uint32
	Digest uint64
}

var digestSeed = maphash.MakeSeed()

// MarkEvents marks events of a combat.
func MarkEvents(handle address.Handle, events []*messages.Event) []Mark {
	marks := make([]Mark, len(events))
	for i, event := range events {
		marks[i] = mark(handle, event.GetSeq(), event)
	}
	return marks
}

// MarkView marks a view of a combat.
func MarkView(handle address.Handle, view *messages.View) Mark {
	return mark(handle, view.GetSeq(), view)
}

func mark(handle address.Handle, seq uint32, m proto.Message) Mark {
	// A message that was decoded, or that the engine made, encodes.
	data, _ := proto.MarshalOptions{Deterministic: true}.MarshalAppend([]byte(handle), m)
	return Mark{Seq: seq, Digest: maphash.Bytes(digestSeed, data)}
}
