package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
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
	// template and option are theirs, and near is where they are to be.
	template, option string
	near             space.Place
	// The rest is for those that serve: what they take from the use, its activity, and the effect that they go with.
	summoning *messages.Summoning
	calledBy  string
	parent    int32
}

// bound completes a brood from the use that calls for it.
func (f *fight) bound(u *use, b brood) brood {
	if b.template, b.near = cmp.Or(b.Template, u.template), f.Bodies[b.beside].Place; u.activity.Target.Space && u.hook == 0 && f.Map.HasPlaces() {
		b.near = u.place
	}
	if block := f.content.monsters[b.template]; block != nil && slices.Contains(block.block.Options, u.option) {
		b.option = u.option
	}
	if b.CountBy != nil {
		own := *b.spawnStep
		own.Count, b.spawnStep = min(maxRoutine, b.CountBy.flat(f.scaleOf(u))/max(1, b.Weight)), &own
	}
	if b.Serves {
		b.summoning, b.calledBy = f.summoning(u), u.activity.root().id
		if u.activity.Concentration {
			b.parent = u.parent
		}
		if b.Sole {
			f.dismissServants(u.source, b.calledBy)
		}
	}
	return b
}

// Settle brings in the creatures that a move by the GM, an arrival or an effect's end has called for,
// and then refreshes any whose conditional effects have changed.
func (f *fight) Settle() {
	f.hatch()
	// A When may ask about anything, such as the light, which changes with no word to its creature.
	for c := range f.creatures {
		f.reconsider(c)
	}
}

func (f *fight) hatch() {
	for len(f.broods) > 0 {
		b := f.broods[0]
		f.broods = f.broods[1:]
		cr, count := f.creatures[b.beside], max(1, b.Count)
		if cr.diedIn == preserved || b.Splits && !f.present(b.beside) || b.parent != 0 && f.effects.Find(b.parent) == nil || f.content.monsters[b.template] == nil {
			continue
		}
		spec := b.spec(&cr, count)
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
			if !full && !f.Summon(b.source, b.near, spec, f.squaresOf(spec), b.RollsInitiative) {
				f.RequestRuling(b.source, "unenforced", "there is no room for another "+b.template, nobody)
			} else if !full && b.Serves {
				f.bind(&b)
			}
			f.Resume(outer)
		}
		f.endIfIdle(b.parent)
	}
}

// spec describes each of the count creatures that the brood makes of, or beside, cr.
func (b *brood) spec(cr *creature, count int32) *messages.PartyMemberSpec {
	spec := &messages.PartyMemberSpec{Template: b.template, Option: b.option, Summoning: b.summoning}
	if b.Serves {
		spec.AtZeroHp = "dies"
	}
	for _, id := range b.Spent {
		put(&spec.Resources, id, 0)
	}
	if b.Splits {
		spec.Size = sizeNames[max(tiny+1, cr.size)-1]
	}
	if hp := cmp.Or(b.HP, cr.hp/count); b.HP > 0 || b.Splits {
		spec.Hp = new(max(1, hp))
	}
	return spec
}

func (f *fight) squaresOf(spec *messages.PartyMemberSpec) int16 {
	s, err := f.readSheet(spec)
	if err != nil {
		panic("content summons what it cannot: " + err.Error())
	}
	return s.size.squares()
}
