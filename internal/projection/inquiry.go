package projection

import "slices"

// Inquiry is all that a projection asked about its viewer: whether it sees all, and whether it
// follows certain creatures. Any viewer with the same answers would have been shown the same.
type Inquiry struct {
	seesAll bool
	answers []answer
}

type answer struct {
	creatureID, controller string
	follows                bool
}

// Inquired is the same viewer, for one goroutine, with an inquiry that notes what is asked about it.
func (v Viewer) Inquired() (Viewer, *Inquiry) {
	v.inquiry = &Inquiry{seesAll: v.seesAll}
	return v, v.inquiry
}

func (q *Inquiry) note(a answer) {
	if q != nil && !slices.Contains(q.answers, a) {
		q.answers = append(q.answers, a)
	}
}

// Fits reports whether a viewer has the same answers.
func (q *Inquiry) Fits(v Viewer) bool {
	return v.seesAll == q.seesAll && !slices.ContainsFunc(q.answers, func(a answer) bool { return v.follows(a.creatureID, a.controller) != a.follows })
}
