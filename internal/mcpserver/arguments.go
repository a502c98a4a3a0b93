package mcpserver

import (
	"encoding/json"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// arguments are those of a call, by name.
type arguments map[string]json.RawMessage

// readArguments refuses any but those known, which is what keeps a seed out of a roll.
func readArguments(data json.RawMessage, known []string) (given arguments, err error) {
	if err := refusal.Count("arguments", len(data), wire.MaxRequestBytes, "bytes"); err != nil {
		return nil, err
	}
	if len(data) > 0 && json.Unmarshal(data, &given) != nil {
		return nil, refusal.New(messages.CodeMalformed, "arguments", "must be an object")
	}
	// Some clients send a null for each argument that is left out.
	maps.DeleteFunc(given, func(_ string, value json.RawMessage) bool { return string(value) == "null" })
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(known, name) {
			return nil, refusal.New(messages.CodeUnknownField, word(name), "this tool takes no such argument%s", refusal.Suggest(name, known))
		}
	}
	return given, nil
}

// take removes a text argument, so that the rest are a request of the protocol.
func (a arguments) take(name string) (value string, err error) {
	if a[name] != nil && json.Unmarshal(a[name], &value) != nil {
		return "", refusal.Invalid(name, "expected a string")
	}
	delete(a, name)
	return value, nil
}

// read decodes the arguments as strictly as any request.
func (a arguments) read(request proto.Message) error {
	if len(a) == 0 {
		return nil
	}
	data, err := json.Marshal(a)
	if err != nil {
		return err
	}
	return wire.JSON.ReadRequest(data, request)
}

// with returns a copy that also has a text argument.
func (a arguments) with(name, value string) arguments {
	more := arguments{}
	maps.Copy(more, a)
	more[name], _ = json.Marshal(value) // any string can be written
	return more
}
