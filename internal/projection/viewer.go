// Package projection turns the host's events and views into what one viewer may
// know. Everything that leaves the gateway goes through it. It needs no state:
// each event and combatant says what about it is secret.
package projection

import (
	"net/url"
	"slices"
	"strings"

	"github.com/frayserver/fray/messages"
)

// Viewer is someone who is shown a combat. The zero value is a spectator.
type Viewer struct {
	seesAll bool
	// creatures are those that the viewer's token names.
	creatures []string
	// player is the viewer as a creature's controller, or empty if it has no subject.
	player   string
	audience string
	// inquiry is nil unless the viewer comes from Inquired.
	inquiry *Inquiry
}

// Host sees everything.
var Host = Viewer{seesAll: true, audience: "*"}

// Player is a viewer who knows what is public, and what some creatures know. More can be handed to a subject that is not empty.
func Player(subject string, creatureIDs ...string) Viewer {
	if subject == "" && len(creatureIDs) == 0 {
		return Viewer{}
	}
	v := Viewer{creatures: slices.Sorted(slices.Values(creatureIDs))}
	if subject != "" {
		v.player = messages.ControllerPlayerPrefix + subject
	}
	words := append([]string{subject}, v.creatures...)
	for i, word := range words {
		words[i] = url.QueryEscape(word)
	}
	v.audience = strings.Join(words, ",")
	return v
}

// Audience is the viewer as one line of text.
func (v Viewer) Audience() string { return v.audience }

// OfAudience reverses Audience.
func OfAudience(audience string) Viewer {
	if audience == Host.audience {
		return Host
	}
	words := strings.Split(audience, ",")
	for i, word := range words {
		words[i], _ = url.QueryUnescape(word) // if it fails, the word names nobody
	}
	return Player(words[0], slices.DeleteFunc(words[1:], func(id string) bool { return id == "" })...)
}

// Commands reports whether the viewer may act for a creature that has a controller, which may be none.
func (v Viewer) Commands(creatureID, controller string) bool {
	return v.seesAll || controller != messages.ControllerAI && v.follows(creatureID, controller)
}

// follows reports whether the viewer knows what a creature does. A player goes on
// following one that the AI has taken over. Nothing else may read creatures or player.
func (v Viewer) follows(creatureID, controller string) bool {
	follows := controller == v.player
	if controller == "" || controller == messages.ControllerAI {
		follows = slices.Contains(v.creatures, creatureID)
	}
	v.inquiry.note(answer{creatureID, controller, follows})
	return follows
}

// sight is a viewer at one moment of a combat.
type sight struct {
	Viewer

	controllers map[string]string
	// concealed are the creatures whose figures are secret from some, and unseen those hidden from this viewer.
	concealed, unseen []string
}

func (s *sight) controls(id string) bool { return s.follows(id, s.controllers[id]) }

// secret reports whether a creature's figures are kept from the viewer.
func (s *sight) secret(id string) bool { return slices.Contains(s.concealed, id) && !s.controls(id) }

func (s *sight) blindTo(id string) bool { return slices.Contains(s.unseen, id) }

func (v Viewer) at(visibility *messages.Visibility) *sight {
	s := &sight{Viewer: v, controllers: visibility.GetControllers(), concealed: visibility.GetConcealedIds()}
	for _, unseen := range visibility.GetUnseen() {
		if !slices.ContainsFunc(unseen.GetWitnessIds(), s.controls) {
			s.unseen = append(s.unseen, unseen.GetCreatureId())
		}
	}
	return s
}
