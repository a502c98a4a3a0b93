package srd

import (
	"cmp"
	"math"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// deeds are the verbs that spells, class features and items need beyond those of stat blocks.
type deeds struct {
	// Cure ends these conditions, and CureOne the use's option or else the worst of them. Exhaustion goes down a level.
	Cure    set[condition]
	CureOne set[condition] `yaml:"cure_one"`
	Dispel  *dispelStep
	// Share heals by so much in all: each target in turn by what it lacks, or with ToHalf lacks of half its maximum.
	Share  *amount
	ToHalf bool `yaml:"to_half"`
	// Revive brings a corpse back with so many HP, and Destroy leaves none to bring back.
	Revive  *amount
	Destroy bool
	// Depart takes the target out of the fight, to another plane or far away.
	Depart bool
	// Drop empties its hands but for a Shield, Distract ends its Concentration, and Reveal ends its hiding.
	Drop, Distract, Reveal bool
	// Lift raises it by so many feet, or lowers it.
	Lift int32
	// Drift, in an area's hook, moves the area so many feet away from its source.
	Drift int32
	Give  *giveStep
	Tally *tallyStep
	Check *checkStep
	// Rest gives it what a Short Rest restores, and RecoverSlots spell slots of so many levels in all.
	Rest         bool
	RecoverSlots *amount `yaml:"recover_slots"`
	// ExtraAction is one more this turn, which cannot be the Magic action.
	ExtraAction bool       `yaml:"extra_action"`
	ExtraMove   *extraMove `yaml:"extra_move"`
	// Wrestle has the source grapple it, as an Unarmed Strike does.
	Wrestle bool
	// Ask has the GM rule on this.
	Ask string

	// Foil makes the attack or the casting that set it off come to nothing, and Halve halves the damage that did.
	Foil, Halve bool
	// Reroll, AddToRoll and TakeFromRoll change the test that set it off. Refund gives back the use's cost if that still fails.
	Reroll       *rerollStep
	TakeFromRoll *amount `yaml:"take_from_roll"`
	Refund       bool
	// ForgoAdvantage and Mastery change the attack that is about to be made.
	ForgoAdvantage bool `yaml:"forgo_advantage"`
	Mastery        mastery
	// StayHidden gives back the hiding that its attack has ended, if it ends the turn behind Three-Quarters Cover.
	StayHidden bool `yaml:"stay_hidden"`
	// Divert is Foil, unless the attack or spell can go to another enemy: the nearest.
	Divert bool
	// From limits Cure to the effects of whose source it holds.
	From *predicate
	// PushBy is a Push that goes by a rule, and Stand spends the target's Reaction to end Prone.
	PushBy *amount `yaml:"push_by"`
	Stand  bool
	// Preserve keeps a corpse as if it had just died, and from being raised as Undead.
	Preserve bool
	// EndArea, in the hook of what is inside an area, ends that area. Unleash casts on the target the spell that the use has stored.
	EndArea bool `yaml:"end_area"`
	Unleash bool
}

// giveStep changes how many of an item its target has. With no Item, it is the use's option.
type giveStep struct {
	Item  string
	Count int32
	// Hold puts it in a free hand.
	Hold bool
}

// tallyStep adds to the amount of the effect whose hook it is or, with Of, of that effect on the target. At Reaches, it runs Then.
type tallyStep struct {
	Of string
	// Add is 1 if absent.
	Add     *amount
	Reaches int32
	Then    []step
}

// doDeed runs a step that is one of these verbs, and reports whether it was.
func (f *fight) doDeed(u *use, s *step, c int) bool {
	switch {
	case s.From != nil:
		f.endEffects("cured", func(e *active) bool {
			return e.Target == c && e.Def.Conditions&s.Cure != 0 && e.Source != nobody && f.holds(s.From, new(between(c, e.Source)))
		})
	case s.Stand && f.has(c, prone) && f.canReact(c) && !f.creatures[c].immobile():
		f.react(c, u.activity.id)
		f.removeCondition(c, prone)
	case s.Cure != 0 || s.CureOne != 0:
		f.cure(u, c, s.Cure|s.CureOne, s.CureOne != 0)
	case s.Depart:
		if !f.Allies(u.source, c) || !f.creatures[c].bans.has(noTeleport) && (!f.Map.IsGrid() || !f.barsTeleport(c, elsewhere)) {
			f.banish(c)
		}
	case s.EndArea:
		if e := f.effects.Find(u.hook); e != nil {
			f.end(e.Parent, "used")
		}
	case s.Unleash:
		f.unleash(u, c)
	case s.Drop:
		f.dropHeld(c)
	case s.Distract:
		f.endConcentration(c, u.activity.id)
	case s.Reveal:
		f.reveal(c, "found")
	case s.Lift != 0:
		f.raise(c, s.Lift)
	case s.Give != nil:
		f.hand(c, s.Give, u.option)
	case s.Tally != nil:
		f.tally(u, s.Tally, c)
	case s.Check != nil:
		f.checkFor(u, s.Check, c)
	case s.Rest:
		f.restBriefly(c, maxLevel)
	case s.RecoverSlots != nil:
		f.recoverSlots(c, s.RecoverSlots.flat(f.scaleOf(u)))
	case s.ExtraAction && f.Order.IsTurnOf(c):
		f.turn.actions++
		f.markOnce(surgeMark, c)
	case s.ExtraMove != nil:
		f.grantMove(c, s.ExtraMove)
	case s.Wrestle:
		if p, err := f.plan(&act{actor: u.source, in: &messages.Intent{IntentType: "grapple", TargetId: f.ID(c)}, reaction: true}); err == nil {
			p.do()
		}
	case s.Ask != "":
		f.RequestRuling(u.source, "unenforced", u.activity.Name+": "+s.Ask, c)
	default:
		return f.sway(u, s)
	}
	return true
}

// sway runs a step that changes the attack, casting or damage that set its activity off, and reports whether it was one.
func (f *fight) sway(u *use, s *step) bool {
	switch {
	case s.Foil && u.foiled != nil:
		*u.foiled = true
	case s.Divert && u.foiled != nil:
		*u.foiled = !f.divert(u)
	case s.Halve && u.blow != nil:
		u.blow.halvedBy = cmp.Or(u.blow.halvedBy, u.activity.id)
	case s.ForgoAdvantage && u.swing != nil:
		u.swing.plain = true
	case s.StayHidden && u.swing != nil && u.swing.hiddenDC > 0:
		e := f.newEffect(f.core.hidden, u.source, u.source)
		e.DC = u.swing.hiddenDC
		f.apply(e)
		f.markOnce(exposedMark, u.source)
	case s.Mastery != noMastery && u.swing != nil:
		u.swing.swapped = s.Mastery
	default:
		return f.amend(u, s)
	}
	return true
}

// divert aims the attack or the spell that set a hook off at another enemy, and reports whether there is one.
func (f *fight) divert(u *use) bool {
	w, spell := u.swing, u.casting
	if w == nil && spell == nil {
		return false
	}
	c := cmp.Or(spell, &use{}).source
	if w != nil {
		c = w.attacker
	}
	next := f.nearest(c, func(other int) bool {
		if cr := &f.creatures[other]; f.Allies(c, other) || !f.Knows(c, other) || cr.down || cr.hooks&threatened.moment() != 0 {
			return false
		}
		if w == nil {
			return f.checkTarget(c, spell.activity, other) == nil && (spell.activity.Target.Repeats || !slices.Contains(spell.targets, other))
		}
		aimed := f.aim(c, w.attack, other)
		return !w.opportunity && !w.remote && f.checkAim(&aimed) == noFault && aimed.ranged() == w.ranged()
	})
	switch {
	case next == nobody:
		return false
	case w != nil:
		w.target, w.at, w.distance = next, f.Bodies[next], f.Distance(c, next)
	default:
		spell.targets = slices.Clone(spell.targets)
		for i, target := range spell.targets {
			if target == u.bearer {
				spell.targets[i] = next
			}
		}
	}
	return true
}

// preserved is a round of death that is never long past.
const preserved = math.MaxInt32

// doToDead runs a step that takes a corpse, and reports whether it was one.
func (f *fight) doToDead(u *use, s *step, c int) bool {
	switch cr := &f.creatures[c]; {
	case s.Revive != nil:
		if cr.dead && (!cr.destroyed || u.activity.Target.Remains) {
			f.revive(c, max(1, f.rollAmount(u, s.Revive, c).GetTotal()))
			f.makeRoom(c)
		}
	case s.Preserve:
		if cr.diedSince(1) {
			cr.diedIn = preserved
		}
	case s.Destroy:
		f.slay(u, c)
		cr.destroyed, cr.diedIn = cr.dead, 0
	default:
		return false
	}
	return true
}

func (f *fight) shareHealing(u *use, s *step, targets []int) {
	left := s.Share.flat(f.scaleOf(u))
	for _, c := range targets {
		cr := &f.creatures[c]
		lacks := cr.hpMax - cr.hp
		if s.ToHalf {
			lacks = cr.hpMax/2 - cr.hp
		}
		if share := min(left, lacks); share > 0 {
			left -= share
			f.healFor(u, c, &amount{}, share)
		}
	}
}

// healFor heals by an amount and some more, with what the use's alterations and the target's effects make of it.
func (f *fight) healFor(u *use, c int, a *amount, more int32) {
	q := f.quantityOf(u, a, c)
	q.Constant += more
	q.most = f.creatures[c].gifts.has(healsFully) || u.alters(func(a *alteration) bool { return a.MostHealing })
	roll, before := q.rollInto(&messages.Roll{}, f.Dice, false), f.creatures[c].hp
	for _, by := range u.alterations {
		if by.Healing != nil {
			bonus := by.Healing.of(f.scaleBy(u, by.from))
			bonus.source = by.from.id
			bonus.rollInto(roll, f.Dice, false)
		}
	}
	f.healBy(u.activity, u.source, c, max(roll.GetTotal(), a.Least), roll)
	u.healedOther = u.healedOther || c != u.source && f.creatures[c].hp > before
}

func (f *fight) raise(c int, feet int32) {
	body := f.Bodies[c]
	to := space.Place{X: body.X, Y: body.Y, Z: max(0, body.Z+int16(feet/squareFeet))}
	if f.Map.IsGrid() && !f.creatures[c].fixed() && to != body.Place && f.Map.Holds(body.At(to)) {
		f.Move(c, to, "placed", 0)
		f.makeRoom(c)
		f.Placed(c)
	}
}

func (f *fight) hand(c int, g *giveStep, option string) {
	cr, it := &f.creatures[c], f.content.items[cmp.Or(g.Item, option)]
	if it == nil {
		return
	}
	if change := min(max(g.Count, -cr.left(it.id)), maxCount-cr.left(it.id)); change != 0 {
		f.give(c, it, change)
	}
	switch p := cr.sheet.poolOf(it.id); {
	case p == noPool:
	case cr.hands.count(p) > cr.counts[p]:
		f.setHands(c, cr.hands.without(p))
	case g.Hold && cr.hands.count(p) < cr.counts[p] && f.freeHands(c, cr.hands) > 0:
		f.setHands(c, cr.hands.with(p))
	}
}

func (f *fight) tally(u *use, t *tallyStep, c int) {
	e := f.effects.First(func(e *active) bool {
		return t.Of == "" && e.ID == u.hook || e.Def.ID == t.Of && e.Source == u.source && (e.Target == c || e.Target == nobody)
	})
	if e == nil {
		return
	}
	add := int32(1)
	if t.Add != nil {
		add = f.rollAmount(u, t.Add, c).GetTotal()
	}
	e.Amount = min(maxHP, e.Amount+add)
	if f.reportChange(e); t.Reaches > 0 && e.Amount >= t.Reaches {
		then := *u
		then.hook = e.ID
		f.run(&then, t.Then, []int{c})
	}
}

// drift moves the area whose hook is running away from its source.
func (f *fight) drift(u *use, feet int32) {
	e := f.effects.Find(u.hook)
	if e == nil || e.Area == nil || !f.Map.IsGrid() || f.followsSource(e) || e.Area.Shape == space.Wall {
		return
	}
	from := space.Body{Place: e.Area.Origin, Size: 1}
	to := from.Place
	for range feet / squareFeet {
		if next := from.At(to).Beyond(f.Bodies[u.source], 1); next != to && f.Map.CanStep(from.At(to), next) {
			to = next
		}
	}
	f.shiftTo(e.ID, to)
}

// leap has an attack whose damage dice showed a pair go on to the nearest enemy that the use has not yet struck.
func (f *fight) leap(u *use, step *attackStep, from int) {
	for leaps := int32(0); leaps < u.level && u.paired && f.able(u.source); leaps++ {
		next := f.nearest(from, func(c int) bool {
			return !f.Allies(u.source, c) && f.Knows(u.source, c) && f.within(from, c, step.Leaps) && !slices.Contains(u.targets, c) && f.creatures[c].hooks&threatened.moment() == 0
		})
		if u.paired = false; next == nobody {
			return
		}
		u.targets, from = append(slices.Clip(u.targets), next), next
		s := f.spellSwing(u, step, next)
		s.normalRange, s.longRange = s.distance, s.distance
		f.strike(&s)
	}
}
