package engine

import (
	"slices"
	"strings"
	"sync"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
)

// refuseForeign refuses a request that sets a field which only other rulesets
// read, so that none is silently ignored.
func refuseForeign(ruleset *table.Ruleset, request proto.Message) error {
	m := request.ProtoReflect()
	key := searchKey{ruleset.Name, m.Descriptor()}
	search, known := searches.Load(key)
	if !known {
		search, _ = searches.LoadOrStore(key, planSearch(ruleset, m.Descriptor(), nil))
	}
	return search.(fieldSearch).run(ruleset.Name, m)
}

// searches holds a fieldSearch by searchKey.
var searches sync.Map

type searchKey struct {
	ruleset string
	message protoreflect.MessageDescriptor
}

// fieldSearch lists those fields of a message that are foreign, or may hold one that is.
type fieldSearch []searchedField

type searchedField struct {
	field protoreflect.FieldDescriptor
	// within is nil if the field is itself foreign.
	within fieldSearch
}

func planSearch(ruleset *table.Ruleset, message protoreflect.MessageDescriptor, outer []protoreflect.MessageDescriptor) (search fieldSearch) {
	if slices.Contains(outer, message) {
		return nil
	}
	for i := range message.Fields().Len() {
		field := message.Fields().Get(i)
		// The two kinds of member have the same fields, and a ruleset names them once.
		name := strings.Replace(string(message.Name()), "EncounterMember", "PartyMember", 1) + "." + string(field.Name())
		reads := func(r *table.Ruleset) bool { return slices.Contains(r.Fields, name) }
		if !reads(ruleset) && slices.ContainsFunc(rulesets, reads) {
			search = append(search, searchedField{field: field})
		} else if field.Message() != nil && !field.IsMap() {
			if within := planSearch(ruleset, field.Message(), append(outer, message)); within != nil {
				search = append(search, searchedField{field, within})
			}
		}
	}
	return search
}

func (search fieldSearch) run(ruleset string, m protoreflect.Message) error {
	for _, s := range search {
		switch name := string(s.field.Name()); {
		case !m.Has(s.field):
		case s.within == nil:
			return refusal.Invalid(name, "is not used by the %q ruleset", ruleset)
		case s.field.IsList():
			for i, list := 0, m.Get(s.field).List(); i < list.Len(); i++ {
				if err := s.within.run(ruleset, list.Get(i).Message()); err != nil {
					return refusal.Under(refusal.Index(name, i), err)
				}
			}
		default:
			if err := s.within.run(ruleset, m.Get(s.field).Message()); err != nil {
				return refusal.Under(name, err)
			}
		}
	}
	return nil
}

// checkFields is refuseForeign for a request that names its ruleset.
func checkFields(request interface {
	proto.Message
	GetRuleset() string
},
) error {
	ruleset, err := findRuleset(request.GetRuleset())
	if err != nil {
		return err
	}
	return refuseForeign(ruleset, request)
}
