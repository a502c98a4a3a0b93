package engine

import (
	"cmp"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const maxLabelBytes = 200

// ResolveWithEvents is RollDice, ResolveCheck, ResolveShortRest or ResolveLongRest, by the type of its request, for
// a host that keeps a log. It also returns the events that tell of it, numbered from 1, with their names.
func ResolveWithEvents(request proto.Message) (response proto.Message, told *messages.EventBatch, err error) {
	switch r := request.(type) {
	case *messages.RollDiceRequest:
		response, told, err = tellRoll(r)
	case *messages.ResolveCheckRequest:
		response, told, err = resolveCheck(r, nil)
	case *messages.ResolveShortRestRequest:
		rested, failure := ResolveShortRest(r)
		response, told, err = rested, tellRest("short", r.GetParty(), rested.GetMinutes(), rested.GetEvents()), failure
	case *messages.ResolveLongRestRequest:
		rested, failure := ResolveLongRest(r)
		response, told, err = rested, tellRest("long", r.GetParty(), rested.GetMinutes(), rested.GetEvents()), failure
	default:
		err = fmt.Errorf("%T is no roll, check or rest", request)
	}
	if err != nil {
		return nil, nil, err
	}
	for i, event := range told.GetEvents() {
		event.Seq = uint32(i + 1)
		if request.(interface{ GetSecret() bool }).GetSecret() {
			event.Visibility = table.GMOnly
		}
	}
	return response, told, nil
}

func tellRoll(request *messages.RollDiceRequest) (*messages.RollDiceResponse, *messages.EventBatch, error) {
	label := request.GetLabel()
	response, err := RollDice(request)
	event := table.Detached(&messages.DiceRolled{Roll: response.GetRoll(), Label: label})
	return response, &messages.EventBatch{Events: []*messages.Event{event}},
		cmp.Or(err, refusal.Count("label", len(label), maxLabelBytes, "bytes"), refusal.Words("label", label))
}

// tellRest puts a rest's own event before those that came of it.
func tellRest(rest string, party []*messages.PartyMemberSpec, minutes int32, events []*messages.Event) *messages.EventBatch {
	rested := &messages.Rested{Rest: rest, Minutes: minutes}
	told := &messages.EventBatch{Events: []*messages.Event{table.Detached(rested)}, Names: map[string]string{}}
	for _, member := range party {
		rested.ActorIds = append(rested.ActorIds, member.GetId())
		if member.GetName() != "" {
			told.Names[member.GetId()] = member.GetName()
		}
	}
	for _, event := range events {
		event = proto.CloneOf(event)
		event.CauseSeq++
		told.Events = append(told.Events, event)
	}
	return told
}
