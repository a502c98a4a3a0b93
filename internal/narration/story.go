package narration

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// tellStory tells a narrator's words, and what happens between fights.
func (c cast) tellStory(event *messages.Event) string {
	switch e := event.GetDetail().(type) {
	case *messages.Event_Narrated:
		return "The narrator speaks" + listeners[e.Narrated.GetAudience()] + quoting(e.Narrated.GetText())
	case *messages.Event_DiceRolled:
		roll := e.DiceRolled.GetRoll()
		return fmt.Sprintf("%s rolls %d%s%s.", caller(event.GetBy()), roll.GetTotal(), wording.Lead(" for ", quote(e.DiceRolled.GetLabel())), working(roll))
	case *messages.Event_Rested:
		return c.rested(e.Rested)
	default:
		return ""
	}
}

var listeners = map[string]string{"gm": " to the GM", "actors": " in private"}

var roles = map[string]string{"host": "host", "gm": "GM", "player": "player", "narrator": "narrator"}

// caller words a role and any subject, such as "player:ann". Over NATS, a caller can have any name.
func caller(by string) string {
	role, subject, _ := strings.Cut(by, ":")
	if strings.HasPrefix(role, "player#") { // a token with no subject is known by a hash
		role = "player"
	}
	switch {
	case quote(by) == "":
		return "Someone"
	case roles[role] == "":
		return "The caller " + quote(by)
	case role == "player" && quote(subject) == "":
		return "A player"
	default:
		return "The " + roles[role] + wording.Lead(" ", quote(subject))
	}
}

func (c cast) rested(e *messages.Rested) string {
	verb := " takes "
	if len(e.GetActorIds()) > 1 {
		verb = " take "
	}
	length := ""
	if minutes := e.GetMinutes(); minutes > 0 && minutes%60 == 0 {
		length = " of " + count(minutes/60, "hour")
	} else if minutes > 0 {
		length = " of " + count(minutes, "minute")
	}
	return cmp.Or(c.list(e.GetActorIds()), "The party") + verb + "a" + wording.Lead(" ", e.GetRest()) + " rest" + length + "."
}
