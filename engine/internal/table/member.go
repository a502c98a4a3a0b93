package table

import (
	"cmp"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// The lists of a start request, which are also the default sides.
const (
	party     = "party"
	encounter = "encounter"
)

// Member is what does not change about a creature.
type Member struct {
	ID, Name string
	Tactics  *messages.Tactics
	// Squares is the width of its space on a grid.
	Squares int16
	// InParty is true of a player's creature.
	InParty bool
	// Concealed keeps its figures from those who do not control it.
	Concealed bool

	// extras is that its spec has metadata or drops.
	extras bool
	// team is its side's index in the table's list.
	team uint8
	// listed is its index in its list, or Nobody for an arrival.
	listed int16
	// specEnd is where its part of the table's specs ends.
	specEnd int32
	// orders are those that it came with.
	orders *messages.StandingOrders
	// spec is nil after the command that seats it.
	spec *messages.PartyMemberSpec
}

func newMember(spec *messages.PartyMemberSpec, inParty bool, listed int) Member {
	if spec == nil {
		spec = &messages.PartyMemberSpec{}
	}
	return Member{
		ID: spec.GetId(), Name: spec.GetName(), Tactics: spec.GetTactics(), InParty: inParty,
		extras: spec.GetMetadata() != nil || spec.GetDrops() != nil, listed: int16(listed), orders: shareOrders(spec.GetOrders()), spec: spec,
	}
}

// Arrived reports whether it joined after the start.
func (m *Member) Arrived() bool { return m.listed == Nobody }

// side is that of a member that is being seated.
func (m *Member) side() string { return cmp.Or(m.spec.GetSide(), m.list()) }

func (m *Member) list() string {
	if m.InParty {
		return party
	}
	return encounter
}

func (m *Member) field() string {
	if m.Arrived() {
		return m.list()
	}
	return refusal.Index(m.list(), int(m.listed))
}

// Refuse places a refusal of one of the member's fields in the request that brought it.
func (m *Member) Refuse(err error) error { return refusal.Under(m.field(), err) }

func asPartyMember(e *messages.EncounterMemberSpec) *messages.PartyMemberSpec {
	if e == nil {
		return nil
	}
	return &messages.PartyMemberSpec{
		Id: e.Id, Name: e.Name, ZoneId: e.ZoneId, Initiative: e.Initiative, Hp: e.Hp, Conditions: e.Conditions, Template: e.Template,
		Srd: e.Srd, Metadata: e.Metadata, Drops: e.Drops, Side: e.Side, Surprised: e.Surprised, TempHp: e.TempHp, Exhaustion: e.Exhaustion,
		Resources: e.Resources, Items: e.Items, Stable: e.Stable, WakesInHours: e.WakesInHours, Orders: e.Orders, AtZeroHp: e.AtZeroHp,
		HpAboveMax: e.HpAboveMax, Razor: e.Razor, RazorState: e.RazorState, Size: e.Size, Option: e.Option, Tactics: e.Tactics,
		Summoning: e.Summoning,
	}
}

// roster lists the members of a start request: the party, then the encounter.
func roster(start *messages.StartCombatRequest) []Member {
	members := make([]Member, 0, len(start.GetParty())+len(start.GetEncounter()))
	for i, spec := range start.GetParty() {
		members = append(members, newMember(spec, true, i))
	}
	for i, spec := range start.GetEncounter() {
		members = append(members, newMember(asPartyMember(spec), false, i))
	}
	return members
}

func arriving(arrival *messages.GmAddCreature) Member {
	if spec := arrival.GetParty(); spec != nil {
		return newMember(spec, true, Nobody)
	}
	return newMember(asPartyMember(arrival.GetEncounter()), false, Nobody)
}

// Side is the name of a creature's side.
func (t *Table) Side(creature int) string { return t.sides[t.Members[creature].team] }

// Spec is a creature as it was given, which stands also for an EncounterMemberSpec.
// After the command that seats it, each call decodes it.
func (t *Table) Spec(creature int) *messages.PartyMemberSpec {
	spec := t.Members[creature].spec
	if spec == nil {
		spec = &messages.PartyMemberSpec{}
		mustDecode(spec.UnmarshalVT(t.encodedSpec(creature)))
	}
	return spec
}

func (t *Table) encodedSpec(creature int) []byte {
	from := int32(0)
	if creature > 0 {
		from = t.Members[creature-1].specEnd
	}
	return t.specs[from:t.Members[creature].specEnd]
}

// mustDecode is for what the table has itself encoded.
func mustDecode(err error) {
	if err != nil {
		panic(err)
	}
}

// forgetSpecs lets go of the specs of those who have just been seated.
func (t *Table) forgetSpecs() {
	for c := len(t.Members) - 1; c >= 0 && t.Members[c].spec != nil; c-- {
		t.Members[c].spec = nil
	}
}
