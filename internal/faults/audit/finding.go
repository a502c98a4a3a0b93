package audit

import "fmt"

// Kind is a promise that was broken.
type Kind string

// The kinds of finding.
const (
	// Lost is an acknowledged command that is not in the journal.
	Lost Kind = "lost"
	// Doubled is a record with the caller and request id of an earlier one.
	Doubled Kind = "doubled"
	// Forked is a record that does not follow its combat's record before it.
	Forked Kind = "forked"
	// Gap is a record whose events do not continue its combat's numbering.
	Gap Kind = "gap"
	// Misreported is a command whose record has another request, or other events than its reply.
	Misreported Kind = "misreported"
	// RefusedYetApplied is a record of a command whose caller was told that nothing changed.
	RefusedYetApplied Kind = "refused yet applied"
	// Unsent is a record that neither a caller nor a timer asked for.
	Unsent Kind = "unsent"
	// Unreadable is a record that does not decode.
	Unreadable Kind = "unreadable"
	// Diverged is a record that the engine does not reproduce.
	Diverged Kind = "diverged"
	// NotLinearizable is a combat whose calls fit no order that respects real time.
	NotLinearizable Kind = "not linearizable"
	// Misdelivered is a subscriber that did not see the journal's events once each and in order.
	Misdelivered Kind = "misdelivered"
)

// Finding is one broken promise.
type Finding struct {
	Kind Kind
	// Subject is a handle or a session.
	Subject string
	Detail  string
}

func (f Finding) String() string { return fmt.Sprintf("%s: %s: %s", f.Kind, f.Subject, f.Detail) }

// Findings are empty after a sound run.
type Findings []Finding

// Count is how many are of a kind.
func (fs Findings) Count(kind Kind) (count int) {
	for _, f := range fs {
		if f.Kind == kind {
			count++
		}
	}
	return count
}
