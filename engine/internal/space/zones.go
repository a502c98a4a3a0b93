package space

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	maxZones      = 128
	maxEdgeLength = 10_000
)

// zoneGraph holds its lengths by zone and zone.
type zoneGraph struct {
	ids []string
	// edges is 0 where there is none.
	edges [][]int32
	// distances is the shortest way over the edges, or Far.
	distances [][]int32
}

func (m *Map) readZones(scene *messages.SceneZones) error {
	count := len(scene.GetZones())
	if count == 0 {
		return refusal.New(messages.CodeMissingField, "zones", "needs at least one zone")
	}
	if err := refusal.Count("zones", count, maxZones, "zones"); err != nil {
		return err
	}
	m.graph = &zoneGraph{}
	for i, zone := range scene.GetZones() {
		if err := m.addZone(zone, count); err != nil {
			return refusal.Under(refusal.Index("zones", i), err)
		}
	}
	for i, edge := range scene.GetEdges() {
		if err := m.addEdge(edge); err != nil {
			return refusal.Under(refusal.Index("edges", i), err)
		}
	}
	d := m.graph.distances
	for via := range d {
		for a := range d {
			for b := range d {
				d[a][b] = min(d[a][b], d[a][via]+d[via][b])
			}
		}
	}
	return nil
}

func (m *Map) addZone(zone *messages.Zone, count int) error {
	g := m.graph
	if slices.Contains(g.ids, zone.GetId()) {
		return refusal.New(messages.CodeDuplicateID, "id", "%s is the id of an earlier zone", refusal.Quote(zone.GetId()))
	}
	light, lightErr := readLight("light", zone.GetLight())
	haze, hazeErr := readGround("obscured", zone.GetObscured(), []string{"lightly", "heavily"}, LightlyObscured, HeavilyObscured)
	cover, coverErr := readGround("cover", zone.GetCover(), coverNames[Half:Total], halfCover, threeQuartersCover)
	ground := light | haze | cover
	if zone.GetDifficult() {
		ground |= Difficult
	}
	if zone.GetWater() {
		ground |= Water
	}
	m.floors = append(m.floors, int16(zone.GetHeight()))
	m.cells, m.kinds, g.ids = append(m.cells, ground), m.kinds|ground, append(g.ids, zone.GetId())
	g.edges, g.distances = append(g.edges, make([]int32, count)), append(g.distances, slices.Repeat([]int32{Far}, count))
	return cmp.Or(refusal.ID("id", zone.GetId()), refusal.Name("name", zone.GetName()), lightErr, hazeErr, coverErr, m.checkFloor(zone.GetHeight()))
}

func (m *Map) addEdge(edge *messages.ZoneEdge) error {
	from, fromErr := m.Locate(edge.GetFrom(), Body{})
	to, toErr := m.Locate(edge.GetTo(), Body{})
	if err := cmp.Or(refusal.Under("from", fromErr), refusal.Under("to", toErr), refusal.Range("distance", edge.GetDistance(), m.Unit, maxEdgeLength)); err != nil {
		return err
	}
	g, length := m.graph, edge.GetDistance()
	if known := g.edges[from.X][to.X]; from == to || known != 0 && known != length {
		return refusal.Invalid("to", "must be another zone, and one that no edge of another length joins to %s", refusal.Quote(edge.GetFrom()))
	}
	g.edges[from.X][to.X], g.edges[to.X][from.X] = length, length
	g.distances[from.X][to.X], g.distances[to.X][from.X] = length, length
	return nil
}
