package narration

import (
	"cmp"
	"fmt"

	"github.com/frayserver/fray/messages"
)

// manners are the verbs for a move that a creature does not simply make.
var manners = map[string]string{
	"pushed": "is pushed", "dragged": "is dragged", "teleported": "teleports", "placed": "is moved", "jumped": "jumps",
}

// tellPlace tells where creatures are, and changes to the map.
func (n *Narrator) tellPlace(event *messages.Event) string {
	switch e := event.GetDetail().(type) {
	case *messages.Event_Moved:
		return n.moved(e.Moved)
	case *messages.Event_HidingChanged:
		if e.HidingChanged.GetHidden() {
			return n.name(e.HidingChanged.GetActorId()) + " is hidden."
		}
		return n.name(e.HidingChanged.GetActorId()) + " is revealed" + phrase(" at ", e.HidingChanged.GetZoneId()) + "."
	case *messages.Event_DoorChanged:
		return n.doorChanged(e.DoorChanged)
	case *messages.Event_SceneChanged:
		return "The scene changes."
	default:
		return ""
	}
}

func (n *Narrator) moved(e *messages.Moved) string {
	path := e.GetPath()
	if len(path) == 0 {
		return ""
	}
	name, to := n.name(e.GetActorId()), path[len(path)-1]
	if e.GetManner() == "fell" {
		return name + " falls" + phrase(" and lands at ", to) + "."
	}
	if heights := e.GetAltitudes(); len(heights) > 0 && heights[len(heights)-1] != 0 {
		to += fmt.Sprintf(", at a height of %d", heights[len(heights)-1])
	}
	return fmt.Sprintf("%s %s from %s to %s.", name, cmp.Or(manners[e.GetManner()], "moves"), e.GetFromZoneId(), to)
}

func (n *Narrator) doorChanged(e *messages.DoorChanged) string {
	verb := "closes"
	if e.GetOpen() {
		verb = "opens"
	}
	if e.GetActorId() == "" {
		return fmt.Sprintf("The door %q %s.", e.GetDoorId(), verb)
	}
	return fmt.Sprintf("%s %s the door %q.", n.name(e.GetActorId()), verb, e.GetDoorId())
}
