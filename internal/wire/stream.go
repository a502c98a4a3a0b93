package wire

import (
	"fmt"

	"google.golang.org/protobuf/proto"
)

// ServerSentEvent frames a message that Fray itself made. With no id, the reader keeps its last.
func ServerSentEvent(name, id string, m proto.Message) []byte {
	var frame []byte
	if id != "" {
		frame = fmt.Appendf(frame, "id: %s\n", id)
	}
	data, _ := JSON.Marshal(m) // it has no line break, and text was checked as it came in
	return fmt.Appendf(frame, "event: %s\ndata: %s\n\n", name, data)
}
