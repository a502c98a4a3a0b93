package srd

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// canReact follows Playing the Game, Reactions.
func (f *fight) canReact(c int) bool {
	return f.able(c) && !f.creatures[c].reactionUsed && !f.creatures[c].bans.has(noReactions)
}

func (f *fight) regainReaction(c int) {
	f.creatures[c].reactionUsed = false
	f.reportStats(c, nil, "reaction")
}

// answer is respond for an occasion that has nothing to do between a response's beginning and its end.
func (f *fight) answer(c int, on occasion, at *situation) {
	if u := f.respond(c, on, at); u != nil {
		f.finish(u)
	}
}

// respondAll is respond for an occasion that several activities may answer, each once.
func (f *fight) respondAll(c int, on occasion, at *situation) (uses []*use) {
	for u := f.respond(c, on, at); u != nil; u = f.respond(c, on, at) {
		uses = append(uses, u)
	}
	return uses
}

// answerAll is respondAll, with each response finished before the next is weighed.
func (f *fight) answerAll(c int, on occasion, at *situation) {
	for u := f.respond(c, on, at); u != nil; u = f.respond(c, on, at) {
		f.finish(u)
	}
}

// answerIfAble is answer for an occasion that has only another creature to it.
func (f *fight) answerIfAble(c int, on occasion, other int) {
	if f.creatures[c].occasions.has(on) {
		f.answer(c, on, new(between(c, other)))
	}
}

func (f *fight) react(c int, reactionID string) *messages.Event {
	f.creatures[c].reactionUsed = true
	f.endIf(c, ifActs, f.effects.Newest())
	return f.Emit(&messages.Reacted{ActorId: f.ID(c), ReactionId: reactionID})
}

// respond lets a creature use an activity that an occasion triggers. It returns
// the use, paid for and not countered, for the caller to finish; or nil.
func (f *fight) respond(c int, on occasion, at *situation) *use {
	if !f.creatures[c].occasions.has(on) || !f.present(c) {
		return nil
	}
	var choice table.Decision[*use]
	for _, entries := range [...][]known{f.sheetOf(c).spells, f.sheetOf(c).features, f.given(c)} {
		for i := range entries {
			k := &entries[i]
			if !k.answers(on) || slices.Contains(at.taken, k.id) {
				continue
			}
			if t := f.triggered(c, *k, on, at); t != nil && f.canForgo(c, *k, at.taken) {
				f.offerResponse(&choice, *k, t, at)
			}
		}
	}
	u, taken := choice.Decide(f.Table, c, occasionNames[on], at.other)
	if !taken {
		return nil
	}
	switch at.taken = append(at.taken, u.activity.id); u.activity.Time {
	case reactionTime:
		f.react(c, u.activity.id)
	case bonusActionTime:
		f.turn.bonusActions--
		f.turn.bonusSpent = true
	default:
	}
	if u.cause = at.cause; u.activity.Move != nil || u.activity.Strike != nil {
		f.improviseForay(u, at.other)
	}
	if u.activity.performs != nil {
		u.inner = []*use{{activity: u.activity.performs, source: c, pool: noPool, targets: []int{at.other}}}
	}
	if !f.begin(u) {
		return nil
	}
	return u
}

// answers reports whether an activity has a trigger for an occasion.
func (a *activity) answers(on occasion) bool {
	for i := range a.Triggers {
		if a.Triggers[i].On == on {
			return true
		}
	}
	return false
}

// canForgo reports whether there are dice enough left for an activity to give up, after those that have answered already.
func (f *fight) canForgo(c int, k known, taken []string) bool {
	for e := range f.influences(c, hitLanded) {
		wanted := k.Forgoes[e.Def.ID]
		if wanted == 0 || e.Def.ExtraDamage == nil {
			continue
		}
		for _, earlier := range f.sheetOf(c).features {
			if slices.Contains(taken, earlier.id) {
				wanted += earlier.Forgoes[e.Def.ID]
			}
		}
		if terms := e.Def.ExtraDamage[0].of(f.scaleFor(e, c)).Terms; terms == nil || terms[0].Count < wanted {
			return false
		}
	}
	return true
}

// triggered is the trigger by which a creature could use an activity now, or nil.
func (f *fight) triggered(c int, k known, on occasion, at *situation) *trigger {
	timely := k.Time == reactionTime && f.canReact(c) || k.Time == freeTime ||
		k.Time == bonusActionTime && f.able(c) && f.Order.IsTurnOf(c) && f.bonusActionsLeft(c) > 0
	aimed := cmp.Or(k.performs, k.activity)
	at.choice = k.choice
	for i := range k.Triggers {
		if t := &k.Triggers[i]; timely && t.On == on && f.holds(t.When, at) && f.holdsAbout(k.Requires, *at, c) && (t.Picks == nil || f.picked(t, at) != nil) &&
			(aimed.Target.Count == 0 || at.other != nobody && f.present(at.other) && f.checkTarget(c, aimed, at.other) == nil) {
			return t
		}
	}
	return nil
}

// picked are the creatures that a trigger could be aimed at. One that is carried or clings is not its own to move.
func (f *fight) picked(t *trigger, at *situation) (found []int) {
	for c := range f.creatures {
		near := t.Near == 0 || at.other != nobody && f.within(at.other, c, t.Near)
		switch {
		case c == at.self || !near || !f.present(c) || !f.Knows(at.self, c) || f.creatures[c].tied || !f.holdsAbout(t.Picks, *at, c):
		case c != at.other:
			found = append(found, c)
		case t.OrOther:
			found = slices.Insert(found, 0, c)
		}
	}
	return found
}

func (f *fight) offerResponse(choice *table.Decision[*use], k known, t *trigger, at *situation) {
	c := at.self
	// A character saves what it has unless it is told otherwise. A monster is to use all that it can.
	usual := table.Never
	if f.sheetOf(c).block != nil || k.Armed || k.armed {
		usual = table.Armed
	}
	order, mode, ask := f.OrderFor(c, k.id, usual)
	ordered, wanted := mode == table.Always || mode != table.Never && f.holds(t.Helps, at), order.GetSlotLevel()
	// What the intent has named needs no order and no prompt.
	in, chosen := f.ownIntent(at), order.GetOption()
	if t.On == hits && k.kind == spellKind && at.swing.use == nil && in.GetSpellId() != "" {
		ordered, wanted, ask = in.GetSpellId() == k.id, in.GetSlotLevel(), false
	} else if option, named := declared(in, k.id); named {
		ordered, chosen, ask = true, option, false
	}
	if !ask && !ordered {
		return
	}
	levels := f.payableLevels(c, k)
	if !slices.Contains(levels, wanted) && len(levels) > 0 {
		wanted = levels[0]
	}
	for _, level := range levels {
		u, _ := f.newUse(c, k, level) // the level is payable
		if u.targets = []int{c}; k.Target.Count > 0 || t.On == hits || t.On == misses {
			u.targets[0] = at.other
		} else if k.Target.Shape != 0 {
			u.area = f.Map.AreaAt(k.Target.Shape, k.Target.Size, k.Target.Breadth, f.Bodies[c].Place)
		}
		option := &messages.PromptOption{Id: k.id, ReactionId: k.id, SlotLevel: level}
		if level != levels[0] {
			option.Id += ":" + strconv.Itoa(int(level))
		}
		if u.in = in; t.Picks == nil {
			offerOptions(choice, option, u, chosen, ask, ordered && level == wanted)
			continue
		}
		for _, pick := range f.picked(t, at) {
			aimed := *u
			aimed.targets = []int{pick}
			choice.Offer(&messages.PromptOption{Id: option.GetId() + ":" + f.ID(pick), ReactionId: k.id, SlotLevel: level, TargetId: f.ID(pick)},
				&aimed, ask, ordered && level == wanted)
		}
	}
}

// ownIntent is the intent behind the attack that a situation is about, if that is self's; or nil.
func (f *fight) ownIntent(at *situation) *messages.Intent {
	if at.swing == nil || at.swing.attacker != at.self {
		return nil
	}
	return at.intent()
}

// offerOptions offers a response once for each option of its activity. The one that is ordered is the chosen, or else the first.
func offerOptions(choice *table.Decision[*use], offer *messages.PromptOption, u *use, chosen string, ask, ordered bool) {
	options := u.activity.Options
	if options == nil {
		choice.Offer(offer, u, ask, ordered)
	}
	for _, option := range options {
		own := *u
		own.option = option
		choice.Offer(&messages.PromptOption{Id: offer.GetId() + ":" + option, ReactionId: offer.GetReactionId(), SlotLevel: offer.GetSlotLevel(), Option: option},
			&own, ask, ordered && option == cmp.Or(chosen, options[0]))
	}
}

// checkDeclared refuses a spell named with an attack, unless a hit would let it be cast.
func (f *fight) checkDeclared(a *act, s *swing) error {
	if a.in.GetSpellId() == "" {
		if a.in.GetSlotLevel() != 0 {
			return refusal.Invalid("slot_level", "goes with a spell_id")
		}
		return nil
	}
	k, err := f.findSpell(a)
	if err != nil {
		return err
	}
	if at := s.situation(); a.reaction || s.price == bonusActionCost || f.triggered(a.actor, k, hits, &at) == nil {
		return refusal.New(messages.CodeNotAllowed, "spell_id", "%q cannot follow this attack's hit, or there is no Bonus Action for it", k.id)
	}
	_, err = f.newUse(a.actor, k, a.in.GetSlotLevel())
	return err
}
