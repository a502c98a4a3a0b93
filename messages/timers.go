package messages

// The timers of a Countdown.
const (
	TimerTurn    = "turn"
	TimerPrompt  = "prompt"
	TimerMonster = "monster"
	TimerIdle    = "idle"
)
