package mcpserver

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wording"
)

// text is the lines of a result.
type text struct{ lines strings.Builder }

// say adds one line. Whatever users wrote, it cannot begin another.
func (t *text) say(format string, args ...any) {
	t.lines.WriteString(wording.Printable(fmt.Sprintf(format, args...)) + "\n")
}

func (t *text) followedBy(rest *text) string {
	return strings.TrimSuffix(t.lines.String()+rest.lines.String(), "\n")
}

var plainWord = regexp.MustCompile(`^[\pL\pN_.,:/-]{1,64}$`)

// word is an id as it is or, if it could be taken for several words, quoted.
func word(id string) string {
	if id == "" || plainWord.MatchString(id) {
		return id
	}
	return refusal.Quote(id)
}

// words lists ids. Only spaces part them, since a cell has a comma.
func words(ids []string) string {
	list := make([]string, len(ids))
	for i, id := range ids {
		list[i] = word(id)
	}
	return strings.Join(list, " ")
}

// counts lists a map as "slot-1 2/4", with the most that each can be if that is known.
func counts(left, most map[string]int32) string {
	var list []string
	for _, id := range slices.Sorted(maps.Keys(left)) {
		list = append(list, fmt.Sprintf("%s %d%s", word(id), left[id], wording.When(most[id] > 0, "/%d", most[id])))
	}
	return strings.Join(list, ", ")
}

// asJSON writes a message as a tool would take it.
func asJSON(m proto.Message) string {
	// What the server has sent is valid, so neither step fails.
	data, _ := protojson.MarshalOptions{UseProtoNames: true}.Marshal(m)
	var compact bytes.Buffer
	_ = json.Compact(&compact, data)
	return compact.String()
}

// groups gathers items under keys, in the order that the keys first come.
type groups []group

type group struct {
	key   string
	items []string
}

func (g *groups) add(key, item string) {
	i := slices.IndexFunc(*g, func(existing group) bool { return existing.key == key })
	if i < 0 {
		i, *g = len(*g), append(*g, group{key: key})
	}
	(*g)[i].items = append((*g)[i].items, item)
}
