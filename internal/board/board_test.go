package board_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/board"
	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/messages"
)

func draw(view *messages.View, aroundID string, marks ...board.Mark) string {
	var out strings.Builder
	board.New(view).Map(terminal.NewPage(&out), aroundID, marks...)
	return out.String()
}

func TestAGridHasItsWallsAndCreaturesAtTheirSize(t *testing.T) {
	got := draw(&messages.View{
		GridScene: &messages.GridScene{
			Width: 4, Height: 3, BlockedCells: []string{"3,2"}, DifficultCells: []string{"1,2:0,2"},
			Walls: []*messages.Wall{{From: "2,3", To: "2,0"}, {From: "0,2", To: "2,2"}},
			Doors: []*messages.Door{{From: "2,1", To: "2,2"}},
		},
		Combatants: []*messages.CombatantView{
			{Id: "ann", Side: "party", ZoneId: "0,0,10", Squares: 1}, {Id: "ogre", ZoneId: "2,0", Squares: 2}, {Id: "rat", ZoneId: "2,2", Dead: true},
		},
	}, "", board.Mark{Sign: '+', Meaning: "in reach", Places: []string{"1,0", "1,2"}})
	want := `     0  1  2  3
  0  AN + |og og
  1  .  . ]og og
     -- --
  2  ,, +,|>< ##
`
	if !strings.HasPrefix(got, want) || !strings.Contains(got, "closed door") || strings.Contains(got, "water") {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestALargeGridIsDrawnAroundACreature(t *testing.T) {
	got := draw(&messages.View{
		GridScene:  &messages.GridScene{Width: 256, Height: 256},
		Combatants: []*messages.CombatantView{{Id: "near", ZoneId: "0,0"}, {Id: "far", ZoneId: "250,100"}},
	}, "far")
	if !strings.HasPrefix(got, "Cells 224,84 to 255,115 ") || !strings.Contains(got, "fa") || strings.Contains(got, "ne") {
		t.Errorf("got\n%s", got)
	}
}

func TestZonesListWhoIsThereAndWhereTheyLead(t *testing.T) {
	got := draw(&messages.View{
		Ruleset: "razor", Combatants: []*messages.CombatantView{{Id: "hound", ZoneId: "bay"}},
		SceneZones: &messages.SceneZones{
			Zones: []*messages.Zone{{Id: "deck"}, {Id: "bay", Light: "dim"}}, Edges: []*messages.ZoneEdge{{From: "deck", To: "bay", Distance: 6}},
		},
	}, "")
	if want := "ZONE WHO LEADS TO deck - bay 6 m bay ho deck 6 m dim"; strings.Join(strings.Fields(got), " ") != want {
		t.Errorf("got\n%s", got)
	}
}

func TestNoTwoCreaturesShareATag(t *testing.T) {
	view := &messages.View{Combatants: []*messages.CombatantView{{Id: "龍"}, {Id: "7"}, {Id: "z"}}}
	for i := range 253 {
		view.Combatants = append(view.Combatants, &messages.CombatantView{Id: fmt.Sprint("zombie-", i)})
	}
	b, seen := board.New(view), map[string]bool{}
	for _, c := range view.GetCombatants() {
		tag := b.Tag(c.GetId())
		if seen[tag] || len(tag) != 2 || tag[0] < 'a' || tag[0] > 'z' {
			t.Errorf("%s has the tag %q", c.GetId(), tag)
		}
		seen[tag] = true
	}
}
