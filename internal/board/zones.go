package board

import (
	"cmp"
	"strings"

	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/internal/wording"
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
		nature := wording.Join(", ", z.GetName(), wording.When(z.GetDifficult(), "difficult"), wording.When(z.GetWater(), "water"),
			wording.When(z.GetLight() != "bright", "%s", z.GetLight()), wording.When(z.GetObscured() != "", "%s obscured", z.GetObscured()),
			wording.When(z.GetCover() != "", "%s cover", wording.Words(z.GetCover())), wording.When(z.GetHeight() != 0, "height %s", b.Length(z.GetHeight())))
		rows = append(rows, []string{"", z.GetId(), cmp.Or(strings.Join(tags[z.GetId()], " "), "-"), strings.Join(ways[z.GetId()], ", "), nature})
	}
	page.Table(rows)
}
