package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// brood is creatures that a step has called for. They arrive once no rule is in
// mid-resolution, since a new creature moves all the others in memory.
type brood struct {
	*spawnStep

	source, beside int
	// cause is the use that called for them, or nil.
	cause *messages.Event
}

func (f *fight) hatch() {
	for len(f.broods) > 0 {
		b := f.broods[0]
		f.broods = f.broods[1:]
		cr, count := f.creatures[b.beside], max(1, b.Count)
		if b.Splits && !f.present(b.beside) {
			continue
		}
		spec := &messages.PartyMemberSpec{Template: b.Template}
		for _, id := range b.Spent {
			put(&spec.Resources, id, 0)
		}
		if b.Splits {
			spec.Size = sizeNames[max(tiny+1, cr.size)-1]
		}
		if hp := cmp.Or(b.HP, cr.hp/count); b.HP > 0 || b.Splits {
			spec.Hp = new(max(1, hp))
		}
		// One of the party that is turned by a curse from an earlier fight goes over to its foes.
		if b.Replaces && !b.Splits && b.source == b.beside && f.Members[b.source].InParty {
			b.source = f.orElse(slices.IndexFunc(f.Members, func(m table.Member) bool { return !m.InParty }), b.source)
		}
		if b.Replaces && f.Seats[b.beside].Departure != table.Removed {
			f.Depart(b.beside, table.Removed)
		}
		f.creatures[b.beside].diedIn = 0
		for range count {
			full := b.Most > 0 && f.Offspring(b.source) >= int(b.Most)
			outer := f.Because(b.cause)
			if b.cause == nil {
				f.Resume(outer)
			}
			if !full && !f.Summon(b.source, b.beside, spec, f.squaresOf(spec)) {
				f.RequestRuling(b.source, "unenforced", "there is no room for another "+b.Template, nobody)
			}
			f.Resume(outer)
		}
	}
}

func (f *fight) squaresOf(spec *messages.PartyMemberSpec) int16 {
	s, _ := f.readSheet(spec) // the template was checked with the content
	return s.size.squares()
}
