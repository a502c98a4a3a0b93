package table

import (
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

// Takes lists a field that an action, which may be nil, can be given.
func Takes(action *messages.LegalAction, field string, values ...string) {
	if action != nil {
		action.Choices = append(action.Choices, &messages.Choice{Field: field, Values: values})
	}
}

// Accepted returns those of some values with which an action, which may be nil, is
// accepted at its first target or place.
func (o *Offering) Accepted(action *messages.LegalAction, values []string, set func(*messages.Intent, string)) (accepted []string) {
	if action == nil {
		return nil
	}
	in := proto.CloneOf(action.GetIntent())
	if ids := action.GetTargetIds(); len(ids) > 0 {
		in.TargetId = ids[0]
	} else if places := action.GetDestinations(); len(places) > 0 {
		in.TargetZoneId = places[0].GetZoneId()
	}
	for _, value := range values {
		set(in, value)
		if _, err := o.Try(in); err == nil {
			accepted = append(accepted, value)
		}
	}
	return accepted
}

// TakesAmong lists a field with the values that are Accepted, if any is.
func (o *Offering) TakesAmong(action *messages.LegalAction, field string, values []string, set func(*messages.Intent, string)) {
	if accepted := o.Accepted(action, values, set); accepted != nil {
		Takes(action, field, accepted...)
	}
}

// Reaction lists something that the creature's standing orders may name.
func (o *Offering) Reaction(id string, options []string) {
	o.into.Reactions = append(o.into.Reactions, &messages.ReactionChoice{ReactionId: id, Options: options})
}
