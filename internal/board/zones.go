package board

import (
	"cmp"
	"strings"

	"github.com/frayserver/fray/internal/terminal"
)

// drawZones gives each zone a row: what it is like, who is in it, and where it leads.
func (b *Board) drawZones(page *terminal.Page) {
	scene := b.view.GetSceneZones()
	if len(scene.GetZones()) == 0 {
		return
	}
	ways, tags := map[string][]string{}, map[string][]string{}
	for _, edge := range scene.GetEdges() {
		length := " " + b.Length(edge.GetDistance())
		ways[edge.GetFrom()] = append(ways[edge.GetFrom()], edge.GetTo()+length)
		ways[edge.GetTo()] = append(ways[edge.GetTo()], edge.GetFrom()+length)
	}
	for _, c := range b.view.GetCombatants() {
		if present(c) {
			tags[c.GetZoneId()] = append(tags[c.GetZoneId()], b.Tag(c.GetId()))
		}
	}
	rows := [][]string{{"", "ZONE", "WHO", "LEADS TO", ""}}
	for _, z := range scene.GetZones() {
		nature := terminal.Join(", ", z.GetName(), terminal.When(z.GetDifficult(), "difficult"), terminal.When(z.GetWater(), "water"),
			terminal.When(z.GetLight() != "bright", "%s", z.GetLight()), terminal.When(z.GetObscured() != "", "%s obscured", z.GetObscured()),
			terminal.When(z.GetCover() != "", "%s cover", terminal.Words(z.GetCover())), terminal.When(z.GetHeight() != 0, "height %s", b.Length(z.GetHeight())))
		rows = append(rows, []string{"", z.GetId(), cmp.Or(strings.Join(tags[z.GetId()], " "), "-"), strings.Join(ways[z.GetId()], ", "), nature})
	}
	page.Table(rows)
}
