package messages

// The values of a creature's controller, besides none.
const (
	// ControllerAI has the AI play the creature with no call.
	ControllerAI = "ai"
	// ControllerPlayerPrefix goes before the subject of a player's token.
	ControllerPlayerPrefix = "player:"
)
