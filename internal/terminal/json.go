package terminal

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/internal/wording"
)

// JSON writes a value on one line, and a message as the protocol does. It
// escapes the control characters that JSON allows as they are.
func JSON(out io.Writer, value any) error {
	if m, ok := value.(proto.Message); ok {
		data, err := wire.JSON.Marshal(m)
		if err != nil {
			return err
		}
		value = json.RawMessage(data)
	}
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	var line strings.Builder
	for _, r := range string(data) {
		if r > '~' && wording.Printable(string(r)) != string(r) {
			fmt.Fprintf(&line, `\u%04x`, r)
		} else {
			line.WriteRune(r)
		}
	}
	_, err = fmt.Fprintln(out, line.String())
	return err
}
