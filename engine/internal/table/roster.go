package table

import (
	"cmp"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// The sides.
const (
	Party     = "party"
	Encounter = "encounter"
)

// Spec is a PartyMemberSpec or an EncounterMemberSpec.
type Spec interface {
	GetId() string
	GetName() string
	GetZoneId() string
	GetConditions() []string
	GetTemplate() string
	GetSrd() *messages.SrdSheet
	GetMetadata() *structpb.Struct
	GetDrops() []*messages.Drop
}

// Member is what does not change about a creature.
type Member struct {
	ID, Name string
	// Side is Party or Encounter.
	Side string
	Spec Spec
	// StartHP and FixedInitiative are nil if the host gave none.
	StartHP, FixedInitiative *int32
	// Concealed keeps its figures from those who do not control it.
	Concealed bool

	// listed is its index in its side's list.
	listed int
	// figures marks an event that holds its figures, and private one that is
	// its controller's alone. Both are nil unless it is concealed.
	figures, private *messages.Visibility
}

// Refuse places a refusal of one of the member's fields in the start request.
func (m *Member) Refuse(err error) error { return refusal.Under(m.field(), err) }

func (m *Member) field() string { return refusal.Index(m.Side, m.listed) }

// roster lists the members of a start request: the party, then the encounter.
func roster(start *messages.StartCombatRequest) []Member {
	members := make([]Member, 0, len(start.GetParty())+len(start.GetEncounter()))
	for i, spec := range start.GetParty() {
		spec = cmp.Or(spec, &messages.PartyMemberSpec{})
		members = append(members, Member{Side: Party, Spec: spec, StartHP: spec.Hp, FixedInitiative: spec.Initiative, listed: i})
	}
	for i, spec := range start.GetEncounter() {
		spec = cmp.Or(spec, &messages.EncounterMemberSpec{})
		members = append(members, Member{Side: Encounter, Spec: spec, StartHP: spec.Hp, FixedInitiative: spec.Initiative, listed: i, Concealed: true})
	}
	for i := range members {
		members[i].ID, members[i].Name = members[i].Spec.GetId(), members[i].Spec.GetName()
	}
	return members
}

func (t *Table) enrol() {
	t.Members = roster(t.Start)
	t.Bodies = make([]space.Body, len(t.Members))
	t.Initiatives = make([]int32, len(t.Members))
	for i := range t.Members {
		if m := &t.Members[i]; m.Concealed {
			ids := []string{m.ID}
			m.figures = &messages.Visibility{ConcealedIds: ids}
			m.private = &messages.Visibility{Restricted: true, WitnessIds: ids}
		}
	}
}

// place puts each member where the start request says.
func (t *Table) place() error {
	for i := range t.Members {
		m, body := &t.Members[i], &t.Bodies[i]
		m.Name = cmp.Or(m.Name, m.ID)
		var err error
		if body.Place, err = t.Map.Locate(m.Spec.GetZoneId(), body.Size); err != nil {
			return m.Refuse(refusal.Under("zone_id", err))
		}
	}
	return nil
}

// Find returns the creature with an id. A refusal names the given field.
func (t *Table) Find(field, id string) (int, error) {
	if id == "" {
		return Nobody, refusal.Missing(field)
	}
	for i := range t.Members {
		if t.Members[i].ID == id {
			return i, nil
		}
	}
	// No suggestion: it could name a creature that the caller may not know of.
	return Nobody, refusal.New(messages.CodeUnknownCreature, field, "no creature %s in this combat", refusal.Quote(id))
}

// ID is a creature's id, and empty for Nobody.
func (t *Table) ID(creature int) string {
	if creature == Nobody {
		return ""
	}
	return t.Members[creature].ID
}

// Allies reports whether two creatures are on one side.
func (t *Table) Allies(a, b int) bool { return t.Members[a].Side == t.Members[b].Side }
