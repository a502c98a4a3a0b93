package table

import (
	"github.com/frayserver/fray/engine/internal/snapshot"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// void gives up the held command, and returns to the state from before it.
func (t *Table) void(before *snapshot.State, reason string) error {
	t.rollback()
	generator, seq, seats := t.Generator, t.Seq, t.instructions()
	if err := t.load(before); err != nil {
		return err
	}
	t.instruct(seats)
	t.log = log{}
	t.Generator, t.Paused = generator, false
	t.announceRewind(seq, reason)
	return nil
}

// Succeed makes t, which holds an earlier state of a combat, that combat's
// present. Its events go on from the latest, and neither its dice nor its controllers go back.
func (t *Table) Succeed(latest *Table) error {
	if latest.SeedRevealed {
		return refusal.New(messages.CodeNotAllowed, "handle", "this combat's seed has been revealed, so its dice could be foreseen")
	}
	if t.held != nil {
		return refusal.New(messages.CodeNotAllowed, "to_seq", "a prompt was open at %d; rewind to %d, before that command", t.Seq, t.held.GetBefore().GetSeq())
	}
	t.Generator, t.Revision, t.Paused = latest.Generator, latest.Revision+1, latest.Paused && t.EndedReason == ""
	for c := range t.Seats {
		t.Seats[c].Controller = ""
		if other := latest.indexOf(t.ID(c)); other != Nobody {
			t.Seats[c].Controller = latest.Seats[other].Controller
		}
	}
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

// RevealSeed closes an ended fight to rewinds. The second time, it has no event.
func (t *Table) RevealSeed() error {
	if t.EndedReason == "" {
		return refusal.New(messages.CodeNotAllowed, "handle", "this combat is still on, and its seed would tell every roll to come")
	}
	if !t.SeedRevealed {
		t.SeedRevealed = true
		t.Emit(&messages.SeedRevealed{})
	}
	return nil
}
