package srd

import (
	"cmp"
	"slices"
	"strings"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// How one use of an activity differs from its entry: by its user's level, its slot, and the features that alter spells.

// growth is the part of an activity that depends on who uses it, and with what slot.
type growth struct {
	RangeByLevel byLevel[int32]    `yaml:"range_by_level"`
	LastsBySlot  byLevel[duration] `yaml:"lasts_by_slot"`
	LastsByLevel byLevel[duration] `yaml:"lasts_by_level"`
	// FreeFromSlot is the lowest slot with which it takes no Concentration.
	FreeFromSlot int32 `yaml:"free_from_slot"`
}

// alteration changes the uses of which When holds. An effect's are always on. A feature's is named in Intent.with, and paid for.
type alteration struct {
	When *predicate
	// Stacks lets it be named beside another.
	Stacks bool
	// Quickens makes it a Bonus Action, in a turn with no other spell above a cantrip.
	Quickens bool
	// Distant doubles a range, and makes touch 30 feet. Range is added to it.
	Distant bool
	Range   *amount
	// Extends doubles a duration, up to a day.
	Extends bool
	// Subtle takes away the components.
	Subtle bool
	// Upcast is added to the level that it is cast at, and DC to its save DC.
	Upcast, DC int32
	// Second gives it one more target, within so many feet of the first.
	Second int32
	// Shields is how many of its user's allies pass its saves and take no damage.
	Shields *amount
	// Rerolls is how many damage dice that came up below the average are thrown again.
	Rerolls *amount
	// Transmutes lets Intent.damage_type replace any of these types with another of them.
	Transmutes set[damageType]
	// Damage is added to each damage roll, or with Once to the first, and Healing to each creature's.
	Damage, Healing *amount
	Once            bool
	// Typed keeps Damage to a roll with the type that is its feature's choice.
	Typed bool
	// MostHealing and MostDamage take the highest face of each die, the first also for Temporary HP.
	MostHealing bool `yaml:"most_healing"`
	MostDamage  bool `yaml:"most_damage"`
	// HalfAnyway is half the damage on a miss or a successful save.
	HalfAnyway bool `yaml:"half_anyway"`
}

// altered is an alteration that applies to a use, and what it comes from.
type altered struct {
	*alteration

	from *activity
	// spent is set once its Once has applied.
	spent bool
}

const (
	// levelledMark is set by a spell above a cantrip, and quickenedMark by one that is quickened.
	levelledMark  = "levelled"
	quickenedMark = "quickened"
	distantTouch  = 30
	roundsADay    = 14_400
)

// root is the entry that an activity is a variant of, or whose effect gives it.
func (a *activity) root() *activity {
	if a == nil || a.of == nil {
		return a
	}
	return a.of
}

func (a *activity) isSpell() bool { return a != nil && a.root().kind == spellKind }

// vary gives a use a copy of its activity, to change.
func (u *use) vary() *activity {
	own := *u.activity
	own.of, u.activity = u.activity.root(), &own
	return &own
}

// adapt fits a new use to its user's level and its slot, and to the alterations that are always on.
func (f *fight) adapt(u *use) *use {
	if a := u.activity; a.RangeByLevel != nil || a.LastsBySlot != nil || a.LastsByLevel != nil || a.FreeFromSlot > 0 || a.Target.CountBy != nil {
		own := u.vary()
		own.Range = cmp.Or(a.RangeByLevel.at(f.sheetOf(u.source).level), a.Range)
		own.Lasts = cmp.Or(a.LastsBySlot.at(u.level), a.LastsByLevel.at(f.sheetOf(u.source).levelFor(a)), a.Lasts)
		own.Concentration = a.Concentration && (a.FreeFromSlot == 0 || u.level < a.FreeFromSlot)
		if a.Target.CountBy != nil {
			own.Target.Count = max(1, a.Target.CountBy.flat(f.scaleOf(u)))
		}
	}
	if f.creatures[u.source].hooks&altering == 0 {
		return u
	}
	for e := range f.influences(u.source, altering) {
		at := u.situation(u.source)
		at.effect = e
		for i := range e.Def.Alters {
			if f.holds(e.Def.Alters[i].When, &at) {
				f.alter(u, &e.Def.Alters[i], e.Def.own)
			}
		}
	}
	return u
}

func (f *fight) alter(u *use, by *alteration, from *activity) {
	u.alterations = append(u.alterations, altered{alteration: by, from: from})
	own := u.vary()
	// What an effect gives has the DC of its casting already, and that has had its one bonus.
	u.alterations[len(u.alterations)-1].spent = u.given && by.Once
	if u.level += by.Upcast; by.DC != 0 && !u.given {
		u.dc = f.saveDCOf(u) + by.DC
	}
	if by.Quickens {
		own.Time = bonusActionTime
	}
	if by.Distant && own.Range == squareFeet {
		own.Range = distantTouch
	} else if by.Distant {
		own.Range *= 2
	}
	if by.Range != nil {
		own.Range += by.Range.flat(f.scaleBy(u, from))
	}
	if by.Extends {
		own.Lasts.turns = max(own.Lasts.turns, min(roundsADay, 2*own.Lasts.turns))
	}
	if by.Second > 0 {
		own.Target.Count, own.Target.Spread = own.Target.Count+1, by.Second
	}
	if by.Subtle {
		own.Components = 0
	}
}

// declared reports whether an intent, which may be nil, names a feature in its `with`, and with what option.
func declared(in *messages.Intent, featureID string) (option string, named bool) {
	for _, entry := range in.GetWith() {
		if id, option, _ := strings.Cut(entry, ":"); id == featureID {
			return option, true
		}
	}
	return "", false
}

// readWith checks the features that an intent names to go with it. Those that alter its use, which may be nil, are applied.
func (f *fight) readWith(a *act, u *use) error {
	c, owed, exclusive := a.actor, map[string]int32{}, 0
	for i, entry := range a.in.GetWith() {
		id, option, _ := strings.Cut(entry, ":")
		k, err := f.featureOf(c, id)
		switch {
		case err != nil:
			return refusal.Rename(refusal.From(err), refusal.Index("with", i))
		case slices.ContainsFunc(a.in.GetWith()[:i], func(earlier string) bool { return earlier == entry || k.Alters != nil && earlier == id }):
			err = refusal.New(messages.CodeDuplicateID, "", "%q is named twice", id)
		case option != "" && !slices.Contains(k.Options, option):
			err = refusal.Unknown(messages.CodeInvalidField, "", "option", option, k.Options)
		case k.Triggers == nil && (k.Alters == nil || u == nil || !f.holds(k.Alters.When, new(u.situation(c)))):
			err = refusal.New(messages.CodeNotAllowed, "", "%q does not go with this", id)
		case f.payableLevels(c, k) == nil || !f.canOwe(c, k.activity, owed):
			err = refusal.New(messages.CodeNoResourceLeft, "", "%s cannot pay for %q", f.Quoted(c), id)
		case k.Alters != nil && k.Alters.Quickens && f.marked(levelledMark, c):
			err = refusal.New(messages.CodeNotAllowed, "", "%s has cast a spell above a cantrip this turn", f.Quoted(c))
		case k.Alters != nil:
			if !k.Alters.Stacks {
				exclusive++
			}
			if exclusive > 2 || exclusive == 2 && !f.creatures[c].gifts.has(twoAlterations) {
				err = refusal.New(messages.CodeNotAllowed, "", "%q is one change too many for one spell", id)
			}
			u.with = append(u.with, k)
			f.alter(u, k.Alters, k.activity)
		}
		if err != nil {
			return refusal.Under(refusal.Index("with", i), err)
		}
	}
	return nil
}

// canOwe adds what an activity spends to a running total, and reports whether the creature has it all.
func (f *fight) canOwe(c int, a *activity, owed map[string]int32) bool {
	enough := true
	for _, t := range a.tolls {
		owed[t.pool] += t.amount
		enough = enough && owed[t.pool] <= f.creatures[c].left(t.pool)
	}
	return enough
}

// payWith pays for the features that alter a use. Their steps are aimed at its first enemy, with its id as their option.
func (f *fight) payWith(u *use) {
	for _, k := range u.with {
		paid := &use{activity: k.activity, source: u.source, pool: k.uses, option: u.activity.id}
		paid.casting, paid.vary().Lasts = u, cmp.Or(u.activity.Lasts, namedDurations["end of this turn"])
		if k.Alters.Quickens {
			f.markOnce(quickenedMark, u.source)
		}
		i := slices.IndexFunc(u.targets, func(c int) bool { return f.ID(c) == u.in.GetTargetId() })
		if i < 0 {
			i = slices.IndexFunc(u.targets, func(c int) bool { return !f.Allies(u.source, c) })
		}
		if i >= 0 {
			paid.targets = u.targets[i : i+1]
		} else {
			paid.targets = []int{u.source}
		}
		f.begin(paid)
		u.after = append(u.after, paid)
	}
}

// alters reports whether any alteration of a use, which may be nil, passes a test.
func (u *use) alters(test func(*alteration) bool) bool {
	return u != nil && slices.ContainsFunc(u.alterations, func(a altered) bool { return test(a.alteration) })
}

func halfAnyway(a *alteration) bool { return a.HalfAnyway }

// shielded reports whether a use's alterations keep a creature from its saves.
func (f *fight) shielded(u *use, c int) bool {
	room := int32(0)
	for _, a := range u.alterations {
		if a.Shields != nil {
			room += a.Shields.flat(f.scaleBy(u, a.from))
		}
	}
	for _, target := range u.targets {
		if room > 0 && target != u.source && f.Allies(u.source, target) {
			if room--; target == c {
				return true
			}
		}
	}
	return false
}

// temper applies a use's alterations to its damage before that is rolled.
func (f *fight) temper(u *use, harms []harm) []harm {
	if u == nil || len(harms) == 0 {
		return harms
	}
	for i := range u.alterations {
		a := &u.alterations[i]
		for j := range harms {
			if kind, chosen := chosenType(u.in); chosen && a.Transmutes.has(kind) && a.Transmutes.has(harms[j].kind) {
				harms[j].kind = kind
			}
			if harms[j].most = harms[j].most || a.MostDamage; j == 0 && a.Rerolls != nil && !a.spent {
				harms[j].rerolls, harms[j].tempered = a.Rerolls.flat(f.scaleBy(u, a.from)), a
			}
		}
	}
	for i := range u.alterations {
		a := &u.alterations[i]
		to := slices.IndexFunc(harms, func(h harm) bool {
			return !a.Typed || damageTypeNames[h.kind] == f.sheetOf(u.source).grantOf(a.from).choice
		})
		if a.Damage != nil && !a.spent && to >= 0 {
			bonus := harm{quantity: a.Damage.of(f.scaleBy(u, a.from)), kind: harms[to].kind}
			if bonus.source = a.from.id; a.Once {
				bonus.tempered = a
			}
			harms = append(harms, bonus)
		}
	}
	return harms
}
