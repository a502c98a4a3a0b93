package narration

import (
	"cmp"
	"fmt"

	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// manners are the verbs for a move that a creature does not simply make.
var manners = map[string]string{
	"pushed": "is pushed", "pulled": "is pulled", "dragged": "is dragged", "teleported": "teleports", "placed": "is moved", "jumped": "jumps",
}

// tellPlace tells where creatures are, and changes to the map.
func (c cast) tellPlace(event *messages.Event) string {
	switch e := event.GetDetail().(type) {
	case *messages.Event_Moved:
		return c.moved(e.Moved)
	case *messages.Event_HidingChanged:
		return c.hidingChanged(e.HidingChanged)
	case *messages.Event_DoorChanged:
		return c.doorChanged(e.DoorChanged)
	case *messages.Event_GroundChanged:
		return groundChanged(e.GroundChanged.GetGroundItems())
	case *messages.Event_SceneChanged:
		return "The scene changes."
	default:
		return ""
	}
}

func (c cast) moved(e *messages.Moved) string {
	name, from, to := c.name(e.GetActorId()), e.GetFromZoneId(), ""
	if path := e.GetPath(); len(path) > 0 {
		to = path[len(path)-1]
	}
	if e.GetManner() == "fell" {
		return name + " falls" + wording.Lead(" and lands at ", to) + "."
	}
	way := wording.Lead(" from ", from) + wording.Lead(" to ", to)
	if from == to {
		way = wording.Lead(" and ends up at ", to)
	}
	if heights := e.GetAltitudes(); len(heights) > 0 && heights[len(heights)-1] != 0 {
		way += fmt.Sprintf(", at a height of %d", heights[len(heights)-1])
	}
	return name + " " + cmp.Or(manners[e.GetManner()], "moves") + way + "."
}

func (c cast) hidingChanged(e *messages.HidingChanged) string {
	switch name := c.name(e.GetActorId()); {
	case e.GetVanished():
		return name + " vanishes from sight."
	case e.GetHidden():
		return name + " is hidden."
	default:
		return name + " is revealed" + wording.Lead(" at ", e.GetZoneId()) + "."
	}
}

// maxItemsTold keeps short a sentence about a littered map.
const maxItemsTold = 8

func groundChanged(items []*messages.GroundItem) string {
	if len(items) == 0 {
		return "Nothing is left on the ground."
	}
	var told []string
	for _, item := range items[:min(len(items), maxItemsTold)] {
		what := words(item.GetItemId())
		if item.GetQuantity() > 1 {
			what += fmt.Sprintf(" (%d)", item.GetQuantity())
		}
		told = append(told, what+wording.Lead(" at ", item.GetZoneId()))
	}
	if rest := len(items) - len(told); rest > 0 {
		told = append(told, fmt.Sprintf("%d more", rest))
	}
	return "The ground now holds " + join(told) + "."
}

func (c cast) doorChanged(e *messages.DoorChanged) string {
	verb := "closes"
	if e.GetOpen() {
		verb = "opens"
	}
	door := "door" + wording.Lead(" ", quote(e.GetDoorId()))
	if e.GetActorId() == "" {
		return fmt.Sprintf("The %s %s.", door, verb)
	}
	return fmt.Sprintf("%s %s the %s.", c.name(e.GetActorId()), verb, door)
}
