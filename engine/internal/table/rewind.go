package table

import (
	"github.com/frayserver/fray/engine/internal/snapshot"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// void gives up the held command, and returns to the state from before it.
func (t *Table) void(before *snapshot.State, reason string) error {
	t.rollback()
	generator, seq := t.Generator, t.Seq
	if err := t.Load(before); err != nil {
		return err
	}
	t.log = log{}
	t.Generator, t.Paused = generator, false
	t.announceRewind(seq, reason)
	return nil
}

// Succeed makes t, which holds an earlier state of a combat, that combat's
// present. Its events go on from the latest, and its dice do not go back.
func (t *Table) Succeed(latest *Table) error {
	if t.held != nil {
		return refusal.New(messages.CodeNotAllowed, "to_seq", "a prompt was open at %d; rewind to %d, before that command", t.Seq, t.held.GetBefore().GetSeq())
	}
	t.Generator, t.Revision, t.Paused = latest.Generator, latest.Revision+1, latest.Paused && t.EndedReason == ""
	if latest.Dice != &latest.Generator {
		t.Dice = latest.Dice
	}
	t.announceRewind(latest.Seq, "gm")
	return nil
}

func (t *Table) announceRewind(lastSeq uint32, reason string) {
	rewound := &messages.Rewound{VoidsFromSeq: t.Seq + 1, VoidsThroughSeq: lastSeq, Reason: reason}
	t.Seq, t.turnSeq = lastSeq, lastSeq+1
	t.emitAboutAll(rewound)
	rewound.View = t.View()
}
