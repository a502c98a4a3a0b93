package library

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// homebrewField is that of every request that takes any.
const homebrewField = "homebrew"

// keptBrews is how many compiled files a ruleset remembers. A host sends the same one with each call.
const keptBrews = 32

// Homebrew is how a ruleset takes a host's own content.
type Homebrew interface {
	// Form is that of a file.
	Form() *Form
	// Faults lists what is wrong with a file, in the order of its lines.
	Faults(text string) []Fault
	// FaultsAsBuiltIn is Faults for a part of the built-in content. Its ids are no clash, and the rules or other entries may ask after them.
	FaultsAsBuiltIn(text string) []Fault
	// Check refuses a request's homebrew, which may be nil, for its first fault.
	Check(given *structpb.Value) error
	// IDs are those that some homebrew defines.
	IDs(given *structpb.Value) []string
}

// Brewery is the Homebrew of a ruleset whose catalog is a C.
type Brewery[C any] struct {
	builtIn func() *C
	form    func() *Form
	vet     func(*Node)
	compile func(*Node) *C
	kept    *lru.Cache[string, *brew[C]]
}

// brew is a compiled file. It is shared between combats, and never changed.
type brew[C any] struct {
	catalog *C
	ids     []string
	// stored marks one that was not checked in full.
	stored bool
}

// NewBrewery takes a ruleset's stages, each of which runs only if no fault has been found. Vet refuses what fits the
// form and cannot work. Compile makes a catalog with both the file's entries and the built-in ones, and leaves the built-in catalog as it is.
func NewBrewery[C any](builtIn func() *C, form func() *Form, vet func(file *Node), compile func(file *Node) *C) *Brewery[C] {
	kept, _ := lru.New[string, *brew[C]](keptBrews) // fails only for a size of 0
	return &Brewery[C]{builtIn, form, vet, compile, kept}
}

// Form implements Homebrew.
func (b *Brewery[C]) Form() *Form { return b.form() }

// Faults implements Homebrew.
func (b *Brewery[C]) Faults(text string) []Fault {
	_, faults := b.brew(text, false)
	return faults
}

// FaultsAsBuiltIn implements Homebrew.
func (b *Brewery[C]) FaultsAsBuiltIn(text string) []Fault {
	r := &reading{builtIn: true}
	b.stages(r, text)
	return r.faults
}

// Check implements Homebrew.
func (b *Brewery[C]) Check(given *structpb.Value) error {
	if given == nil {
		return nil
	}
	if given.GetStructValue() != nil {
		if err := refusal.Count(homebrewField, proto.Size(given), MaxBytes, "bytes"); err != nil {
			return err
		}
	}
	_, err := b.open(given, false)
	return err
}

// IDs implements Homebrew.
func (b *Brewery[C]) IDs(given *structpb.Value) []string {
	if made, err := b.open(given, true); err == nil {
		return made.ids
	}
	return nil
}

// Catalog is the content of a combat, whose homebrew may be nil and has passed Check in this release or an earlier one.
func (b *Brewery[C]) Catalog(given *structpb.Value) (*C, error) {
	if given == nil {
		return b.builtIn(), nil
	}
	made, err := b.open(given, true)
	if err != nil {
		return nil, err
	}
	return made.catalog, nil
}

func (b *Brewery[C]) open(given *structpb.Value, stored bool) (*brew[C], error) {
	text, err := textOf(given)
	if err != nil {
		return nil, err
	}
	made, faults := b.brew(text, stored)
	if faults == nil {
		return made, nil
	}
	first := faults[0]
	refused := refusal.From(refusal.Under(homebrewField, first.Refusal))
	if first.Line > 0 && given.GetStructValue() == nil {
		refused.Message += fmt.Sprintf(" (line %d)", first.Line)
	}
	return nil, refused
}

func textOf(given *structpb.Value) (string, error) {
	switch kind := given.GetKind().(type) {
	case *structpb.Value_StringValue:
		return kind.StringValue, nil
	case *structpb.Value_NullValue:
		return "", nil
	case *structpb.Value_StructValue:
		text, err := json.Marshal(kind.StructValue.AsMap())
		return string(text), err
	default:
		return "", refusal.Invalid(homebrewField, "must be the text of a YAML or JSON file, or an object")
	}
}

func (b *Brewery[C]) brew(text string, stored bool) (*brew[C], []Fault) {
	if made, ok := b.kept.Get(text); ok && (stored || !made.stored) {
		return made, nil
	}
	r := &reading{stored: stored}
	file, catalog := b.stages(r, text)
	if r.faults != nil {
		return nil, r.faults
	}
	made := &brew[C]{catalog: catalog, stored: stored}
	for n := range file.All() {
		if id := n.Defines(); id != "" {
			made.ids = append(made.ids, id)
		}
	}
	b.kept.Add(text, made)
	return made, nil
}

func (b *Brewery[C]) stages(r *reading, text string) (file *Node, catalog *C) {
	if file = r.read(text, b.form()); r.faults == nil && !r.stored {
		file.Try(func() { b.vet(file) })
	}
	if r.faults == nil {
		file.Try(func() { catalog = b.compile(file) })
	}
	slices.SortStableFunc(r.faults, func(a, b Fault) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return file, catalog
}

// Clash refuses a node for an id that some built-in entries have.
func Clash[T any](n *Node, builtIn map[string]T, kind, id string) {
	if _, taken := builtIn[id]; taken && !n.IsBuiltIn() {
		n.Refuse(refusal.New(messages.CodeDuplicateID, "", "the %s %s is built in; choose another id", kind, refusal.Quote(id)))
	}
}

// CheckReferences refuses each text of a file that names nothing. Known has the ids of each kind that a form Refers to.
func CheckReferences(file *Node, known map[string]Names) {
	check := func(n *Node, kind, id string) {
		if kind != "" && n.Heeded() && !known[kind].has(id) {
			n.Refuse(refusal.Unknown(messages.CodeUnknownContent, "", kind, id, known[kind].list()))
		}
	}
	for n := range file.All() {
		if check(n, n.Form.Refers, n.Text); n.Parent != nil && n.Parent.Form.Kind == Mapping {
			check(n, n.Parent.Form.Keys.Refers, n.Key)
		}
	}
}

// Names are the ids of one kind.
type Names struct {
	has  func(string) bool
	list func() []string
}

// NamesIn are the keys of some maps.
func NamesIn[T any](all ...map[string]T) Names {
	return Names{
		has: func(id string) bool {
			return slices.ContainsFunc(all, func(entries map[string]T) bool { _, ok := entries[id]; return ok })
		},
		list: func() (ids []string) {
			for _, entries := range all {
				ids = append(ids, slices.Sorted(maps.Keys(entries))...)
			}
			return ids
		},
	}
}

// Extended is a built-in map that a section of a file may be added to. It is copied only if there is anything to add.
func Extended[T any](builtIn map[string]*T, sections ...*Node) map[string]*T {
	if slices.ContainsFunc(sections, func(section *Node) bool { return section.Kids() != nil }) {
		return maps.Clone(builtIn)
	}
	return builtIn
}
