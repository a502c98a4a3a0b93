package table

import "github.com/frayserver/fray/messages"

// Ruleset is a game that a table can play.
type Ruleset struct {
	// Name is its value for StartCombatRequest.ruleset.
	Name string
	// SquareSide is the side of a grid's square, in the game's unit of length.
	SquareSide int32
	// New reads the members' sheets. It sets the Size of each of the table's
	// Bodies, and may name a member that has no name.
	New func(t *Table) (Rules, error)
}

// Standing is where a creature stands in the fight as a whole.
type Standing uint8

// The standings.
const (
	// Fighting keeps its side from defeat.
	Fighting Standing = iota
	// Down still gets turns, but does not keep its side from defeat.
	Down
	// Dead gets no turn.
	Dead
)

// Rules is one combat's sheets, action economy, attacks, damage and dying. Its
// methods change the table and log events as they go.
type Rules interface {
	// RollInitiative throws a creature's initiative.
	RollInitiative(creature int) *messages.Roll
	// BreakTie orders two creatures of equal initiative; 0 keeps the listed order.
	BreakTie(a, b int) int
	// OpenTurn gives a creature its budget for a new turn. It logs nothing.
	OpenTurn(creature int)
	// StartTurn resolves what happens as a creature's turn starts.
	StartTurn(creature int)
	// CanAct reports whether the current creature can do anything but pass.
	CanAct(creature int) bool
	// Act resolves an intent of the current creature, other than ending its
	// turn. A refusal names fields from the intent down.
	Act(creature int, intent *messages.Intent) error
	// Choose is the AI's next intent for the current creature. Act accepts it.
	Choose(creature int) *messages.Intent

	Standing(creature int) Standing
	// HP is a creature's current Hit Points.
	HP(creature int) int32
	// Killer is who last damaged a creature, or Nobody.
	Killer(creature int) int
	// Budget is what is left of the current turn.
	Budget(creature int) *messages.Budget
	// Describe fills in the ruleset's part of a creature's view.
	Describe(creature int, view *messages.CombatantView)
	// ActiveEffects lists what lasts on the living.
	ActiveEffects() []*messages.ActiveEffect

	// Checkpoint remembers the state, and Rollback returns to it.
	Checkpoint()
	Rollback()
	// Save encodes the state, and Load returns to what Save encoded.
	Save() ([]byte, error)
	Load(data []byte) error
}
