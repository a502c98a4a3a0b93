package razor

import (
	"cmp"
	"math"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// The decisions that standing orders can name.
const (
	opportunityID = "opportunity-attack"
	defenseID     = "defense"
	stepID        = "reflex-step"
	counterID     = "counter"
	finalStandID  = "final-stand"
)

var decisions = vocabulary{"reaction", []string{opportunityID, defenseID, stepID, counterID, finalStandID}}

// CheckOrders refuses an order for a decision, a weapon or an option that there is not.
func (f *fight) CheckOrders(c int, orders *messages.StandingOrders) error {
	for i, order := range orders.GetReactions() {
		id := order.GetReactionId()
		_, err := decisions.read("reaction_id", id, required)
		options := map[string][]string{defenseID: defenses.words, stepID: stepOptions}[id]
		if option := order.GetOption(); err == nil && option != "" && !slices.Contains(options, option) {
			err = refusal.Unknown(messages.CodeInvalidField, "option", "option", option, options)
		}
		if weaponID := order.GetWeaponId(); err == nil && weaponID != "" {
			if weapon := f.weapon(c, weaponID); weapon == nil || !weapon.melee() || id != opportunityID && id != counterID {
				err = refusal.New(messages.CodeUnknownWeapon, "weapon_id", "is a melee weapon, and goes with %q or %q", opportunityID, counterID)
			}
		}
		if err != nil {
			return refusal.Under(refusal.Index("reactions", i), err)
		}
	}
	return nil
}

// react tells of a decision taken. Only an Opportunity Attack and a counter are Reactions.
func (f *fight) react(c int, id string) *messages.Event {
	reaction := id == opportunityID || id == counterID
	f.creatures[c].reacted = f.creatures[c].reacted || reaction
	return f.Emit(&messages.Reacted{ActorId: f.ID(c), ReactionId: id, Free: !reaction})
}

// mayStrikeBack holds what R19 and R26 share.
func (f *fight) mayStrikeBack(c, target int) bool {
	return f.Present(c) && !f.is(c, cannotAct|noReactions|noOpportunityAttacks|noCombatActions) && !f.charmedBy(c, target)
}

// threatens follows R19, for a step from one place to another, or with none out of the fight.
func (f *fight) threatens(watcher, mover int, from space.Place, to *space.Place) bool {
	return !f.turn.disengaged && f.touchesFrom(mover, from, watcher) && (to == nil || !f.touchesFrom(mover, *to, watcher)) &&
		f.enemies(watcher, mover) && f.ap(watcher) >= quick && f.mayStrikeBack(watcher, mover) && f.perceives(watcher, mover) &&
		!slices.Contains(f.turn.provoked, int32(watcher))
}

// provoke lets each enemy attack before a creature takes a step, until one of them fells it.
func (f *fight) provoke(mover int, to *space.Place) {
	from, life := f.Bodies[mover].Place, f.creatures[mover].life
	for watcher := range f.creatures {
		if f.creatures[mover].life != life || f.Bodies[mover].Place != from || !f.threatens(watcher, mover, from, to) {
			continue
		}
		order, mode, ask := f.OrderFor(watcher, opportunityID, table.Armed)
		if weapon, taken := f.chooseMelee(watcher, opportunityID, order, ask, mode != table.Never).Decide(f.Table, watcher, "leaves_reach", mover); taken {
			f.turn.provoked = append(slices.Clip(f.turn.provoked), int32(watcher))
			outer := f.Because(f.react(watcher, opportunityID))
			f.spend(watcher, actionPoints, quick)
			f.resolve(f.aim(watcher, weapon, mover))
			f.Resume(outer)
		}
	}
}

// chooseMelee offers each melee weapon at hand. Orders take the one that they name, or else the best.
func (f *fight) chooseMelee(c int, id string, order *messages.ReactionOrder, ask, ordered bool) *table.Decision[*arms] {
	weapons := slices.DeleteFunc(f.atHand(c), func(a *arms) bool { return !a.melee() || f.checkGrip(c, a) != nil })
	potency := func(a *arms) int32 {
		if a.id == order.GetWeaponId() {
			return math.MaxInt32
		}
		return a.twiceMean()
	}
	best, choice := slices.MaxFunc(weapons, func(a, b *arms) int { return cmp.Compare(potency(a), potency(b)) }), &table.Decision[*arms]{}
	for _, weapon := range weapons {
		choice.Offer(&messages.PromptOption{Id: id + ":" + weapon.id, ReactionId: id, WeaponId: weapon.id}, weapon, ask, ordered && weapon == best)
	}
	return choice
}

func (a *arms) twiceMean() (sum int32) {
	for _, part := range a.damage {
		sum += part.dice.TwiceMean()
	}
	return sum
}
