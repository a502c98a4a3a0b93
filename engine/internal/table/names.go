package table

import (
	"slices"

	"github.com/frayserver/fray/internal/mention"
	"github.com/frayserver/fray/messages"
)

// Names says what to call each creature that some events mention, unless that is its id.
func (t *Table) Names(events []*messages.Event) (names map[string]string) {
	if !slices.ContainsFunc(t.Members, func(m Member) bool { return m.Name != m.ID }) {
		return nil
	}
	mentions := mention.In(events)
	for c := range t.Members {
		if m := &t.Members[c]; m.Name != m.ID && mentions(m.ID) {
			if names == nil {
				names = map[string]string{}
			}
			names[m.ID] = t.label(c)
		}
	}
	return names
}

// label tells a creature from its namesakes by its id. A hidden one does not count, or that would give it away.
func (t *Table) label(c int) string {
	m := &t.Members[c]
	for other := range t.Members {
		if other != c && t.Members[other].Name == m.Name && !t.Rules.Hidden(other) {
			return m.Name + " (" + m.ID + ")"
		}
	}
	return m.Name
}
