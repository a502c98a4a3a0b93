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
func (f *fight) canReact(c int) bool { return f.able(c) && !f.creatures[c].reactionUsed }

func (f *fight) react(c int, reactionID string) *messages.Event {
	f.creatures[c].reactionUsed = true
	return f.Emit(&messages.Reacted{ActorId: f.ID(c), ReactionId: reactionID})
}

// respond lets a creature use an activity that an occasion triggers. It returns
// the use, paid for and not countered, for the caller to finish; or nil.
func (f *fight) respond(c int, on occasion, at *situation) *use {
	s := f.sheetOf(c)
	if !s.occasions.has(on) || !f.able(c) {
		return nil
	}
	var choice table.Decision[*use]
	for _, k := range slices.Concat(s.spells, s.features) {
		if t := f.triggered(c, k, on, at); t != nil {
			f.offerResponse(&choice, k, t, at)
		}
	}
	if on == hits && at.swing.in.GetSpellId() != "" {
		choice.Ask = false
	}
	u, taken := choice.Decide(f.Table, c, occasionNames[on], at.other)
	if !taken {
		return nil
	}
	if u.activity.Time == reactionTime {
		f.react(c, u.activity.id)
	} else {
		f.turn.bonusActions--
	}
	if !f.begin(u) {
		return nil
	}
	return u
}

// triggered is the trigger by which a creature could use an activity now, or nil.
func (f *fight) triggered(c int, k known, on occasion, at *situation) *trigger {
	timely := k.Time == reactionTime && f.canReact(c) || k.Time == bonusActionTime && f.Order.IsTurnOf(c) && f.turn.bonusActions > 0
	for i := range k.Triggers {
		if t := &k.Triggers[i]; timely && t.On == on && f.holds(t.When, at) && (k.Target.Count == 0 || f.checkTarget(c, k.activity, at.other) == nil) {
			return t
		}
	}
	return nil
}

func (f *fight) offerResponse(choice *table.Decision[*use], k known, t *trigger, at *situation) {
	c := at.self
	order, mode, ask := f.OrderFor(c, k.id, table.Never)
	ordered, wanted := mode == table.Always || mode != table.Never && f.holds(t.Helps, at), order.GetSlotLevel()
	if t.On == hits && at.swing.in.GetSpellId() != "" {
		ordered, wanted = at.swing.in.GetSpellId() == k.id, at.swing.in.GetSlotLevel()
	}
	levels := f.payableLevels(c, k)
	if !slices.Contains(levels, wanted) && len(levels) > 0 {
		wanted = levels[0]
	}
	for _, level := range levels {
		u, _ := f.newUse(c, k, level) // the level is payable
		if u.targets = []int{c}; k.Target.Count > 0 || t.On == hits {
			u.targets[0] = at.other
		}
		option := &messages.PromptOption{Id: k.id, ReactionId: k.id, SlotLevel: level}
		if level != levels[0] {
			option.Id += ":" + strconv.Itoa(int(level))
		}
		choice.Offer(option, u, ask, ordered && level == wanted)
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

// CheckOrders refuses an order for a reaction, a weapon or a slot that the creature lacks.
func (f *fight) CheckOrders(c int, orders *messages.StandingOrders) error {
	if len(orders.GetReactions()) == 0 {
		return nil
	}
	s, reactions := f.sheetOf(c), []string{opportunityID, readyIntent}
	for _, k := range slices.Concat(s.spells, s.features) {
		if k.Triggers != nil {
			reactions = append(reactions, k.id)
		}
	}
	for i, order := range orders.GetReactions() {
		err := refusal.Range("slot_level", order.GetSlotLevel(), 0, maxSpellLevel)
		if id := order.GetWeaponId(); id != "" && !slices.Contains(s.attackIDs, id) {
			err = refusal.Unknown(messages.CodeUnknownWeapon, "weapon_id", "weapon", id, s.attackIDs)
		} else if id != "" && (order.GetReactionId() != opportunityID || s.attacks[slices.Index(s.attackIDs, id)].reach == 0) {
			err = refusal.Invalid("weapon_id", "is a melee attack, and goes with %q", opportunityID)
		}
		if option := order.GetOption(); option != "" && (order.GetReactionId() != opportunityID || !slices.Contains(manoeuvres, option)) {
			err = refusal.Invalid("option", "is one of %q, and goes with %q", manoeuvres, opportunityID)
		}
		if id := order.GetReactionId(); !slices.Contains(reactions, id) {
			err = cmp.Or(refusal.Unknown(messages.CodeUnknownContent, "reaction_id", "reaction", id, reactions), err)
		}
		if err != nil {
			return refusal.Under(refusal.Index("reactions", i), err)
		}
	}
	return nil
}
