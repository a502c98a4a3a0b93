package library

import (
	"slices"
	"strings"

	"github.com/frayserver/fray/internal/spelling"
)

// naming has the keys under which texts are ids too, though no form says of what: a ruleset checks them as it compiles.
var naming = strings.Fields(spelling.IDKeys + ` includes performs takes multiattack slots times_spent once_per_turn limit of options options_from option chosen
	fly_by_option sizes tag penalties`)

var straight = strings.NewReplacer("’", "'", "‘", "'")

// respellKey gives a node's key the spelling that its parent's form has.
func (n *Node) respellKey() {
	above := n.Parent.Form
	if above.Kind == Mapping {
		n.Key = n.spelt(above.Keys, n.Key)
		return
	}
	if above.Field(n.Key) != nil || n.file.full() {
		return
	}
	folded := spelling.Fold(n.Key)
	if i := slices.IndexFunc(above.Fields, func(f Field) bool { return spelling.Fold(f.Key) == folded }); i >= 0 {
		n.Key = above.Fields[i].Key
	}
}

// spelt is a node's value or key as its form would have it, such as "goblin-warrior" for "Goblin Warrior". Prose is left as it is.
func (n *Node) spelt(form *Form, text string) string {
	switch {
	case form.Kind != Text || len(text) > maxTextBytes || n.file.full() || slices.Contains(form.Words, text):
	case form.Words != nil:
		// A number is no other spelling of anything: "1/2" is not "12".
		folded := spelling.Fold(text)
		if i := slices.IndexFunc(form.Words, func(word string) bool { return word >= "a" && spelling.Fold(word) == folded }); i >= 0 {
			return form.Words[i]
		}
	case form.Parse != nil:
		if plain := straight.Replace(strings.ToLower(text)); plain != text && form.Parse(plain) == nil {
			return plain
		}
	case form.IsID || form.Refers != "" || slices.Contains(naming, n.field()):
		return spelling.Choice(text)
	}
	return text
}

// field is the key of the nearest Object under which a node is.
func (n *Node) field() string {
	for n.Parent != nil && n.Parent.Form.Kind != Object {
		n = n.Parent
	}
	return n.Key
}
