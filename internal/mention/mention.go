// Package mention finds which creatures some events speak of.
package mention

import (
	"bytes"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/frayserver/fray/messages"
)

// In returns a test of whether any text field of some events is exactly an id.
// Searching their encoding covers every type of event, and is quicker than reflection.
func In(events []*messages.Event) func(id string) bool {
	data, _ := (&messages.EventBatch{Events: events}).MarshalVT() // what cannot be encoded is never sent
	return func(id string) bool { return bytes.Contains(data, protowire.AppendString(make([]byte, 0, 80), id)) }
}
