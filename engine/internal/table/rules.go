package table

import (
	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/turn"
	"github.com/frayserver/fray/messages"
)

// Ruleset is a game that a table can play.
type Ruleset struct {
	// Name is its value for StartCombatRequest.ruleset.
	Name string
	// SquareSide is the side of a grid's square, in the game's unit of length.
	SquareSide int32
	// Dodge is the intent with which a creature spends its turn on defence, if the game has one.
	Dodge string
	// AlliesChoose lets allies who tie in initiative go in the listed order, and players among them swap.
	AlliesChoose bool
	// Fields are those of requests that not every ruleset reads and this one does, such as "Check.save".
	Fields []string
	// Content lists what is built in.
	Content func() library.Index
	// Difficulty rates an encounter. It is nil if the game has no way to.
	Difficulty func(*messages.EncounterDifficultyRequest) (*messages.EncounterDifficultyResponse, error)
	// New reads the combat's options, and makes room for some creatures.
	New func(t *Table, creatures int) (Rules, error)
}

// Standing is where a creature stands in the fight as a whole. The numbers are stored.
type Standing uint8

// The standings.
const (
	// Fighting keeps its side from defeat.
	Fighting Standing = iota
	// Down still gets turns, but does not keep its side from defeat.
	Down
	// Dead, and all after it, gets no turn and takes up no space.
	Dead
	Fled
	Surrendered
	Removed
)

var departureNames = [...]string{Fled: "fled", Surrendered: "surrendered", Removed: "removed"}

// Rules is one combat's sheets, action economy, attacks, damage and dying. Its
// methods change the table and log events as they go. A refusal names fields
// from the method's argument down.
type Rules interface {
	Creatures
	Turns
	Advice
	Downtime

	// Command carries out those of the GM's commands that the table does not.
	Command(command *messages.GmCommand) error
	// Remap moves all that the rules keep on the map to a new one, and drops what has no place there.
	Remap(move func(space.Place) (space.Place, bool))

	// DescribeScene fills in the ruleset's part of the view, and Conclude of the outcome.
	DescribeScene(view *messages.View)
	Conclude(outcome *messages.Outcome)

	// Checkpoint remembers the state until Release, and Rollback returns to it.
	Checkpoint()
	Rollback()
	Release()
	// Save appends the state's encoding to a buffer, and Load replaces the state with what Save encoded.
	Save(buffer []byte) ([]byte, error)
	Load(data []byte) error
}

// Creatures is what the table asks about one creature.
type Creatures interface {
	// Seat reads the sheet of the table's newest member. It sets its Squares,
	// and may name it if it has no name.
	Seat(creature int, spec *messages.PartyMemberSpec) error
	// Enter resolves what happens as a creature that has its place joins the fight.
	Enter(creature int)
	// Placed resolves what follows from a change of place that the table made.
	Placed(creature int)
	// Leave resolves what follows from a departure.
	Leave(creature int)
	// CheckOrders refuses standing orders that name what the creature lacks.
	CheckOrders(creature int, orders *messages.StandingOrders) error

	// Decider is the creature whose controller makes its choices: usually itself.
	Decider(creature int) int
	// Fitness is Fighting, Down or Dead.
	Fitness(creature int) Standing
	// Hidden reports whether its place is kept from other sides.
	Hidden(creature int) bool
	// Mingles reports whether it may stop in another's space.
	Mingles(creature, other int) bool
	HP(creature int) int32
	// Killer is who last damaged it, or Nobody.
	Killer(creature int) int
	// Describe fills in the ruleset's part of its view.
	Describe(creature int, view *messages.CombatantView)
}

// Turns is the ruleset's part in the cycle of turns.
type Turns interface {
	// StartEffects puts in play the effects that the start request lists, once
	// every creature has entered. It names fields from that request down.
	StartEffects() error
	// RollInitiative throws a creature's initiative. Earlier holds the rolls of
	// the creatures before it, of which it may return one.
	RollInitiative(creature int, earlier []*messages.Roll) *messages.Roll
	// BreakTie orders creatures of equal initiative; 0 keeps the listed order.
	BreakTie(a, b int) int
	// Tick ends what expires at an edge of the current turn, which may be a dead creature's.
	Tick(edge turn.Edge)
	// Retime keeps each duration's count of turns, now that the order has changed from another.
	Retime(from *turn.Order)
	// StartRound resolves what happens as a round opens.
	StartRound()
	// Settle resolves what a rule has put off, before the table asks whether the fight is over. Nothing may be left for a later command.
	Settle()
	// Finish resolves what is outstanding as the fight ends. It cannot ask anything.
	Finish()
	// OpenTurn gives a creature its budget for a new turn. It logs nothing.
	OpenTurn(creature int)
	// StartTurn and EndTurn resolve what happens at the edges of its turn.
	StartTurn(creature int)
	EndTurn(creature int)
	// AfterTurn resolves what happens between a turn that has ended and the next.
	AfterTurn(creature int)
	// CanAct reports whether the current creature can do anything but pass.
	CanAct(creature int) bool
	// Budget is what is left of the current turn.
	Budget(creature int) *messages.Budget
	// OffTurn reports whether an intent may be made on another creature's turn.
	OffTurn(intent *messages.Intent) bool
	// Act resolves an intent, other than ending the turn.
	Act(creature int, intent *messages.Intent) error
	// Choose is the AI's next intent for the current creature. Act accepts it.
	Choose(creature int) *messages.Intent
}

// Advice changes nothing and draws no die.
type Advice interface {
	// Offer lists everything that a creature has.
	Offer(creature int, into *Offering)
	// Price is what Act would take for an intent, as in LegalAction, or refuses as it would.
	Price(creature int, intent *messages.Intent) (string, error)
	// Preview tells what Act would do, or refuses as it would.
	Preview(creature int, intent *messages.Intent) (*messages.PreviewResponse, error)
}

// Downtime is resolved at a table that has no turns.
type Downtime interface {
	// Check rolls a check or a save.
	Check(creature int, check *messages.Check) (*messages.CheckRolled, error)
	// ShortRest and LongRest rest every creature, and return the minutes taken.
	ShortRest(request *messages.ResolveShortRestRequest) (minutes int32, err error)
	LongRest(request *messages.ResolveLongRestRequest) (minutes int32, err error)
	// Carry writes a creature's sheet and state into a member that is otherwise ready for another fight.
	Carry(creature int, spec, member *messages.PartyMemberSpec)
}
