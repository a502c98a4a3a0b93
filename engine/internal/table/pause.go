package table

import (
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Pause holds up intents, answers and timers, but not the GM. A prompt may be open.
func (t *Table) Pause() error {
	if t.EndedReason != "" {
		return t.checkOpen()
	}
	if err := t.checkUnpaused(); err != nil {
		return err
	}
	t.Paused = true
	t.Emit(&messages.Paused{})
	return nil
}

// Unpause ends a pause.
func (t *Table) Unpause() error {
	if t.EndedReason != "" {
		return t.checkOpen()
	}
	if !t.Paused {
		return refusal.New(messages.CodeNotAllowed, "handle", "this combat is not paused")
	}
	t.Paused = false
	t.Emit(&messages.Resumed{})
	return nil
}

func (t *Table) checkUnpaused() error {
	if t.Paused {
		return refusal.New(messages.CodeCombatPaused, "handle", "this combat is paused")
	}
	return nil
}
