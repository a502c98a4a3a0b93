package table

import (
	"strconv"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// offspringMark stands in a summoned creature's id, between its summoner's and a number.
const offspringMark = "."

// maxStem leaves room in an id for that.
const maxStem = 56

func (t *Table) stem(source int) string {
	id := t.ID(source)
	return strings.ToValidUTF8(id[:min(len(id), maxStem)], "") + offspringMark
}

// Summon brings a creature so many squares wide into the fight: on a source's side and
// initiative, and as near to another as there is room. It reports whether it could.
func (t *Table) Summon(source int, near space.Place, template *messages.PartyMemberSpec, squares int16, rolls bool) bool {
	t.Spend(ArrivalWork)
	place, found := t.roomFor(near, squares)
	if !found || len(t.Members) == maxCreatures {
		return false
	}
	spec := proto.CloneOf(template)
	for n := 1; spec.GetId() == "" || t.indexOf(spec.GetId()) != Nobody; n++ {
		spec.Id = t.stem(source) + strconv.Itoa(n)
	}
	if spec.Side = t.Spec(source).GetSide(); !rolls {
		spec.Initiative = new(t.Seats[source].Initiative)
	}
	spec.Tactics = t.Members[source].Tactics
	if t.Map.HasPlaces() {
		spec.ZoneId = t.Map.Name(place)
	}
	arrival := &messages.GmAddCreature{Member: &messages.GmAddCreature_Party{Party: spec}}
	if !t.Members[source].InParty {
		// The two kinds of member have the same fields under the same numbers.
		foe := &messages.EncounterMemberSpec{}
		if data, err := proto.Marshal(spec); err != nil || proto.Unmarshal(data, foe) != nil {
			return false
		}
		arrival.Member = &messages.GmAddCreature_Encounter{Encounter: foe}
	}
	if err := t.addCreature(arrival); err != nil {
		panic("a summoned creature was refused: " + err.Error())
	}
	return true
}

// Offspring counts the creatures in the fight that a source has summoned.
func (t *Table) Offspring(source int) (count int) {
	for c := range t.Members {
		if t.Present(c) && strings.HasPrefix(t.ID(c), t.stem(source)) {
			count++
		}
	}
	return count
}

// roomFor is the free place on the ground nearest to another, for a creature that is not yet seated.
func (t *Table) roomFor(near space.Place, squares int16) (best space.Place, found bool) {
	if !t.Map.IsGrid() {
		return near, true
	}
	near.Z = 0
	body, bestDistance := space.Body{Place: near, Size: squares}, int16(0)
	for _, p := range append(t.Map.Around(body, int32(squares+6)*t.Map.Unit), near) {
		distance, taken := (p.X-near.X)*(p.X-near.X)+(p.Y-near.Y)*(p.Y-near.Y), false
		for c := range t.Members {
			taken = taken || t.Present(c) && t.Bodies[c].Overlaps(body.At(p))
		}
		if (!found || distance < bestDistance) && !taken && t.Map.Fits(body.At(p)) && t.opensOnto(near, body.At(p)) {
			best, bestDistance, found = p, distance, true
		}
	}
	return best, found
}
