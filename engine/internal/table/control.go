package table

import (
	"cmp"
	"strings"

	"github.com/frayserver/fray/engine/internal/snapshot"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const maxControllerBytes = 256

// Assign hands a creature to a player or to the AI, or back. A prompt may be open.
func (t *Table) Assign(request *messages.AssignControlRequest) error {
	c, err := t.Find("actor_id", request.GetActorId())
	controller := request.GetController()
	subject, toPlayer := strings.CutPrefix(controller, messages.ControllerPlayerPrefix)
	switch {
	case t.EndedReason != "":
		return t.checkOpen()
	case err != nil:
		return err
	case controller != "" && controller != messages.ControllerAI && (!toPlayer || subject == ""):
		return refusal.Invalid("controller", "is %q, %q and the subject of a token, or empty", messages.ControllerAI, messages.ControllerPlayerPrefix)
	}
	if err := cmp.Or(refusal.Count("controller", len(controller), maxControllerBytes, "bytes"), refusal.Words("controller", controller)); err != nil {
		return err
	}
	t.Seats[c].Controller = controller
	assigned := &messages.ControlAssigned{ActorId: t.ID(c), Controller: controller}
	t.Emit(assigned)
	if t.Rules.Decider(t.Order.Current()) == c {
		t.turnSeq = t.Seq
	}
	t.log.viewStale = true
	return nil
}

// automatic reports whether the AI makes a creature's choices with no call.
func (t *Table) automatic(c int) bool {
	controller := t.Seats[c].Controller
	return controller == messages.ControllerAI || controller == "" && !t.Members[c].InParty && t.Terms.GetOptions().GetAutoMonsters()
}

// instructions are what may change while a command is held at a prompt: who controls each creature, and its orders.
func (t *Table) instructions() (seats []*snapshot.Seat) {
	for c, seat := range t.Seats {
		if seat.Controller != "" || seat.Orders != t.Members[c].orders {
			seats = append(seats, &snapshot.Seat{Creature: int32(c), Controller: seat.Controller, Orders: seat.Orders})
		}
	}
	return seats
}

func (t *Table) instruct(seats []*snapshot.Seat) {
	for c := range t.Seats {
		t.Seats[c].Controller, t.Seats[c].Orders = "", t.Members[c].orders
	}
	for _, s := range seats {
		if c := int(s.GetCreature()); c >= 0 && c < len(t.Seats) {
			t.Seats[c].Controller, t.Seats[c].Orders = s.GetController(), s.GetOrders()
		}
	}
}
