package table

import (
	"cmp"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// swapInitiative is the intent with which two tied players trade places.
const swapInitiative = "swap_initiative"

func (t *Table) rollInitiative() {
	rolls, order := make([]*messages.Roll, len(t.Members)), make([]int, len(t.Members))
	for c := range t.Members {
		rolls[c], order[c] = t.takeInitiative(c, rolls[:c]), c
	}
	slices.SortStableFunc(order, func(a, b int) int {
		if byTotal := cmp.Compare(t.Seats[b].Initiative, t.Seats[a].Initiative); byTotal != 0 {
			return byTotal
		}
		return t.Rules.BreakTie(a, b)
	})
	// Whatever places a side has won in a tie, its own fill them in the listed order.
	for i := range order {
		for j := i + 1; t.ruleset.AlliesChoose && j < len(order) && t.Seats[order[j]].Initiative == t.Seats[order[i]].Initiative; j++ {
			if t.Allies(order[i], order[j]) && order[j] < order[i] {
				order[i], order[j] = order[j], order[i]
			}
		}
	}
	t.setOrder(order)
}

func (t *Table) takeInitiative(c int, earlier []*messages.Roll) *messages.Roll {
	spec := t.Spec(c)
	rolled := &messages.InitiativeRolled{ActorId: t.ID(c), Initiative: spec.GetInitiative()}
	if spec.Initiative == nil {
		rolled.Roll = t.Rules.RollInitiative(c, earlier)
		rolled.Initiative = rolled.GetRoll().GetTotal()
	}
	t.Seats[c].Initiative = rolled.GetInitiative()
	t.Emit(rolled)
	return rolled.GetRoll()
}

func (t *Table) setOrder(order []int) {
	t.Order.Rearrange(order)
	t.Emit(&messages.OrderSet{Order: t.IDs(order)})
}

// joinOrder puts an arrival before the first creature that it beats.
func (t *Table) joinOrder(c int) {
	t.takeInitiative(c, nil)
	order := t.Order.Creatures
	at := slices.IndexFunc(order, func(other int) bool { return t.beats(c, other) })
	if at < 0 {
		at = len(order)
	}
	t.setOrder(slices.Insert(slices.Clone(order), at, c))
}

// beats settles an arrival's tie as it would have been settled at the start.
func (t *Table) beats(arrival, other int) bool {
	if lead := t.Seats[arrival].Initiative - t.Seats[other].Initiative; lead != 0 || t.ruleset.AlliesChoose && t.Allies(arrival, other) {
		return lead > 0
	}
	if byRules := t.Rules.BreakTie(arrival, other); byRules != 0 {
		return byRules < 0
	}
	return t.ruleset.AlliesChoose && t.Members[arrival].InParty && !t.Members[other].InParty
}

func (t *Table) reorder(command *messages.GmReorder) error {
	order := make([]int, len(command.GetOrder()))
	if len(order) != len(t.Members) {
		return refusal.Invalid("order", "must list all %d creatures, the dead and departed too, not %d", len(t.Members), len(order))
	}
	for i, id := range command.GetOrder() {
		var err error
		if order[i], err = t.Find(refusal.Index("order", i), id); err != nil {
			return err
		}
		if slices.Contains(order[:i], order[i]) {
			return refusal.New(messages.CodeDuplicateID, refusal.Index("order", i), "%s is listed twice", refusal.Quote(id))
		}
	}
	earlier := t.Order
	t.setOrder(order)
	t.Rules.Retime(&earlier)
	return nil
}

// mayYield reports whether a player's first turn is still wholly ahead of it.
func (t *Table) mayYield(c int) bool {
	at := slices.Index(t.Order.Creatures, c)
	return t.Order.Round == 1 && t.Members[c].InParty && t.Present(c) && (at > t.Order.Index || at == t.Order.Index && !t.acted)
}

func (t *Table) maySwap(a, b int) bool {
	return t.ruleset.AlliesChoose && a != b && t.Allies(a, b) && (t.Seats[a].Initiative == t.Seats[b].Initiative || t.trades(a, b)) && t.mayYield(a) && t.mayYield(b)
}

// Trader is a Rules under which allies who are not tied may swap places.
type Trader interface {
	Trades(a, b int) bool
}

func (t *Table) trades(a, b int) bool {
	rules, can := t.Rules.(Trader)
	return can && rules.Trades(a, b)
}

func (t *Table) checkSwap(actor int, intent *messages.Intent) (other int, err error) {
	if !t.ruleset.AlliesChoose {
		return Nobody, refusal.New(messages.CodeNotAllowed, "intent_type", "this ruleset settles every tie in initiative")
	}
	if other, err = t.Find("target_id", intent.GetTargetId()); err != nil {
		return Nobody, err
	}
	if !proto.Equal(intent, &messages.Intent{IntentType: swapInitiative, TargetId: intent.GetTargetId(), Metadata: intent.GetMetadata()}) {
		return Nobody, refusal.Invalid("intent_type", "%q takes a target_id and nothing else", swapInitiative)
	}
	if !t.maySwap(actor, other) {
		return Nobody, refusal.New(messages.CodeNotAllowed, "target_id", "only two allies in the party, tied in initiative and yet to act, may swap places")
	}
	return other, nil
}

// swap trades two places in the order. If one is the current turn's, the turn
// passes to the other creature.
func (t *Table) swap(actor int, intent *messages.Intent) error {
	other, err := t.checkSwap(actor, intent)
	if err != nil {
		return err
	}
	current, index, order := t.Order.Current(), t.Order.Index, slices.Clone(t.Order.Creatures)
	i, j := slices.Index(order, actor), slices.Index(order, other)
	order[i], order[j] = other, actor
	t.setOrder(order)
	if t.Order.Index = index; t.Order.Current() != current {
		t.Seats[current].yielded = true
		t.openTurn()
		t.moveOn(false)
	}
	return nil
}
