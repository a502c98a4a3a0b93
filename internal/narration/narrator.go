// Package narration tells events as plain sentences. It says only what an event
// holds, so it is given events already projected for their viewer.
package narration

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/frayserver/fray/messages"
)

// Narrator tells one combat. It learns names from the events that it is given.
// The zero value is ready, and calls creatures by their ids until then.
type Narrator struct {
	names map[string]string
	// bearers counts the creatures that have each name.
	bearers map[string]int
	// labels are names that a batch has given, which need no telling apart.
	labels map[string]string
}

// Sentence tells an event. It is empty for bookkeeping that a reader would not miss.
func (n *Narrator) Sentence(event *messages.Event) string { return Printable(n.tell(event)) }

// Printable replaces what could move the cursor or reorder text in a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func (n *Narrator) name(id string) string {
	if label := n.labels[id]; label != "" {
		return label
	}
	name := n.names[id]
	if name != "" && n.bearers[name] > 1 {
		return name + " (" + id + ")"
	}
	return cmp.Or(name, id)
}

func (n *Narrator) list(ids []string) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = n.name(id)
	}
	return join(names)
}

// learn notes creatures' names. Those who share one are told apart by id.
func (n *Narrator) learn(combatants ...*messages.CombatantView) {
	if n.names == nil {
		n.names = map[string]string{}
	}
	for _, c := range combatants {
		n.names[c.GetId()] = c.GetName()
	}
	n.bearers = map[string]int{}
	for _, name := range n.names {
		n.bearers[name]++
	}
}

// tell asks each family of events in turn. All but the event's own say nothing.
func (n *Narrator) tell(event *messages.Event) string {
	return cmp.Or(n.tellCourse(event), n.tellPlace(event), n.tellHarm(event), n.tellDeed(event), n.tellDecision(event))
}

// words spells out an id such as "light-crossbow".
func words(id string) string { return strings.NewReplacer("-", " ", "_", " ").Replace(id) }

func join(parts []string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:len(parts)-1], ", ") + " and " + parts[len(parts)-1]
}

// phrase is a lead and a text, or nothing if the text is empty.
func phrase(lead, text string) string {
	if text == "" {
		return ""
	}
	return lead + text
}

// aside puts an id in brackets, if there is one.
func aside(id string) string {
	if id == "" {
		return ""
	}
	return " (" + words(id) + ")"
}
