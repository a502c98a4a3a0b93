package audit

import (
	"cmp"
	"fmt"
)

// checkFeeds requires that each subscriber saw exactly the events of its combat
// or session, in the journal's order.
func checkFeeds(evidence Evidence, marksAt map[uint64][]Mark) (findings Findings) {
	// A handle has dots and a session has none, so they can share a map.
	journalled := map[string][]Mark{}
	for _, s := range evidence.Journal {
		for _, subject := range []string{string(s.Handle), s.Handle.Session()} {
			journalled[subject] = append(journalled[subject], marksAt[s.Position]...)
		}
	}
	for _, feed := range evidence.Feeds {
		subject := cmp.Or(string(feed.Handle), feed.Session)
		if detail := firstDifference(feed.Events, journalled[subject]); detail != "" {
			findings = append(findings, Finding{Kind: Misdelivered, Subject: subject, Detail: detail})
		}
	}
	return findings
}

func firstDifference(saw, want []Mark) string {
	for i := range min(len(saw), len(want)) {
		if saw[i] != want[i] {
			return fmt.Sprintf("after %d events a subscriber saw one with seq %d, which is not the journal's next, with seq %d", i, saw[i].Seq, want[i].Seq)
		}
	}
	if len(saw) != len(want) {
		return fmt.Sprintf("a subscriber saw %d events, and the journal has %d", len(saw), len(want))
	}
	return ""
}
