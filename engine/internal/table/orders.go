package table

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/reuse"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Mode is how a standing order has a creature decide.
type Mode uint8

// The modes.
const (
	// Armed takes the reaction whenever it would help.
	Armed Mode = iota
	Always
	Never
	// Asked opens a prompt, whose default is as for Armed.
	Asked
)

var modeNames = []string{"armed", "always", "never", "ask"}

// OrderFor returns a creature's standing order for a reaction, which may be nil.
// Mode is what the order says, or else the given default; ask is whether the
// creature wants a prompt.
func (t *Table) OrderFor(creature int, reactionID string, otherwise Mode) (order *messages.ReactionOrder, mode Mode, ask bool) {
	seat := &t.Seats[t.Rules.Decider(creature)]
	orders, mayAsk := seat.Orders, t.CanAsk() && seat.Controller != messages.ControllerAI
	for _, order := range orders.GetReactions() {
		if order.GetReactionId() == reactionID {
			mode = Mode(max(0, slices.Index(modeNames, order.GetMode())))
			return order, mode, (mode == Asked || orders.GetPrompts() && mode != Never) && mayAsk
		}
	}
	return nil, otherwise, orders.GetPrompts() && mayAsk
}

func (t *Table) checkOrders(creature int, orders *messages.StandingOrders) error {
	if err := refusal.Count("reactions", len(orders.GetReactions()), maxOrders, "orders"); err != nil {
		return err
	}
	for i, order := range orders.GetReactions() {
		field := refusal.Index("reactions", i)
		if mode := order.GetMode(); mode != "" && !slices.Contains(modeNames, mode) {
			return refusal.Unknown(messages.CodeInvalidField, field+".mode", "mode", mode, modeNames)
		}
		if slices.ContainsFunc(orders.GetReactions()[:i], func(o *messages.ReactionOrder) bool { return o.GetReactionId() == order.GetReactionId() }) {
			return refusal.New(messages.CodeDuplicateID, field+".reaction_id", "%s has an earlier order", refusal.Quote(order.GetReactionId()))
		}
	}
	return t.Rules.CheckOrders(creature, orders)
}

// SetOrders replaces a creature's standing orders. A prompt may be open.
func (t *Table) SetOrders(request *messages.SetStandingOrdersRequest) error {
	if t.EndedReason != "" {
		return t.checkOpen()
	}
	c, err := t.Find("actor_id", request.GetActorId())
	if err != nil {
		return err
	}
	orders := cmp.Or(request.GetOrders(), &messages.StandingOrders{})
	if err := t.checkOrders(c, orders); err != nil {
		return refusal.Under("orders", err)
	}
	t.Seats[c].Orders = orders
	t.Emit(&messages.OrdersSet{ActorId: t.ID(c), Orders: orders}).Visibility = &messages.Visibility{Restricted: true, WitnessIds: []string{t.ID(c)}}
	return nil
}

// sharedOrders are by their encoding, of at most maxSharedOrders bytes. Most creatures that have any have the same few.
var sharedOrders reuse.Cache[string, *messages.StandingOrders]

const maxSharedOrders = 256

func shareOrders(orders *messages.StandingOrders) *messages.StandingOrders {
	if orders == nil || orders.SizeVT() > maxSharedOrders {
		return orders
	}
	key, _ := orders.MarshalVT() // texts and numbers cannot fail
	return sharedOrders.Of(string(key), orders.CloneVT)
}
