package srd

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// Playing the Game, Opportunity Attacks.

const opportunityID = "opportunity-attack"

// departure is a creature's step, or its leaving the fight.
type departure struct {
	mover    int
	from, to space.Place
	forGood  bool
}

// leavesReach reports whether a departure is out of some reach of a watcher's.
// On zones, to leave the watcher's zone is to leave its reach.
func (f *fight) leavesReach(watcher int, d departure, reach int32) bool {
	body, post := f.Bodies[d.mover], f.Bodies[watcher]
	return f.Map.Distance(post, body.At(d.from)) <= reach &&
		(d.forGood || f.Map.Distance(post, body.At(d.to)) > reach || !f.Map.IsGrid() && d.from == post.Place)
}

// nextInReach is the first creature, from some index on, that has an attack which reaches a body; or nobody.
func (f *fight) nextInReach(b space.Body, first int) int {
	for c, grid := first, f.Map.IsGrid(); c < len(f.Bodies); c++ {
		if reach := f.sheetOf(c).maxReach; (!grid || space.Near(&b, &f.Bodies[c], int16(reach/squareFeet))) && f.Map.Distance(f.Bodies[c], b) <= reach {
			return c
		}
	}
	return nobody
}

// couldStrike goes by the watcher's best weapon, and not by its orders, which the mover cannot know.
func (f *fight) couldStrike(watcher int, d departure) bool {
	return f.leavesReach(watcher, d, f.armedAttack(watcher, "").reach) && f.watches(watcher, d)
}

// watches holds all that an Opportunity Attack needs but a weapon.
func (f *fight) watches(watcher int, d departure) bool {
	mover := &f.creatures[d.mover]
	if f.Allies(watcher, d.mover) || !f.canReact(watcher) && !f.hasSpareOpportunity(watcher) || mover.noProvoke || f.creatures[watcher].bans&setOf(noOpportunityAttacks, noAttacks) != 0 || f.charmedBy(watcher, d.mover) ||
		mover.gifts.has(flyby) && mover.fly > 0 && !mover.conditions.has(prone) || f.creatures[watcher].tied {
		return false
	}
	// A captive is dragged along, so its reach is not left.
	if !d.forGood && f.sourceOf(watcher, grappled, func(holder int) bool { return holder == d.mover }) {
		return false
	}
	// The step may be one of a route that is only being weighed.
	body := &f.Bodies[d.mover]
	actual := body.Place
	body.Place = d.from
	seen := f.sees(watcher, d.mover)
	body.Place = actual
	return seen
}

// spareOpportunities is a counter of Reactions that are good only for Opportunity Attacks.
const spareOpportunities = "spare-opportunity-attacks"

func (f *fight) hasSpareOpportunity(c int) bool {
	cr := &f.creatures[c]
	return cr.reactionUsed && cr.sheet.block != nil && f.able(c) && !cr.bans.has(noReactions) && cr.left(spareOpportunities) > 0
}

// atHand reports whether a melee attack can be made with what is in hand.
func (f *fight) atHand(c int, a *attack) bool {
	hands := f.creatures[c].hands
	if a.recharges && !f.creatures[c].hasLeft(a.supply) || a.requires != nil && a.requires.Self != nil && !f.holds(a.requires.Self, new(between(c, c))) {
		return false
	}
	return a.reach > 0 && f.busyLimb(c, a.rider, nobody) == nil && (a.pool == noPool || hands.count(a.pool) > 0 && (!a.properties.has(twoHanded) || f.freeHands(c, hands) > 0))
}

// armedAttack is the preferred melee attack if it is at hand, and else the best that is.
func (f *fight) armedAttack(c int, preferred string) *attack {
	attacks := f.sheetOf(c).attacks
	potency := func(a *attack) int32 { return a.twiceMean * (10 + dice.Sum(a.toHit)) }
	best := &attacks[unarmed]
	for i := range attacks {
		if a := &attacks[i]; f.atHand(c, a) {
			if a.id == preferred {
				return a
			}
			if potency(a) > potency(best) {
				best = a
			}
		}
	}
	return best
}

// provoke lets each enemy react before a creature takes a step, or leaves for good.
func (f *fight) provoke(mover int, to space.Place, forGood bool) {
	d := departure{mover: mover, from: f.Bodies[mover].Place, to: to, forGood: forGood}
	// Those whom an attack brings into the fight come too late for this step.
	count := len(f.creatures)
	for watcher := f.nextInReach(f.Bodies[mover], 0); watcher != nobody && watcher < count; watcher = f.nextInReach(f.Bodies[mover], watcher+1) {
		if f.present(mover) && f.Bodies[mover].Place == d.from && f.watches(watcher, d) {
			f.seizeOpportunity(watcher, d)
		}
	}
}

// opening is one way to take an Opportunity Attack: for damage or, with a
// manoeuvre, by that option of the Unarmed Strike.
type opening struct {
	attack    *attack
	manoeuvre *plan
}

// manoeuvres are the Unarmed Strike's options other than damage.
var manoeuvres = []string{"grapple", "prone", "push"}

func (f *fight) seizeOpportunity(watcher int, d departure) {
	order, mode, ask := f.OrderFor(watcher, opportunityID, table.Armed)
	armed, attacks := f.armedAttack(watcher, order.GetWeaponId()), f.sheetOf(watcher).attacks
	var choice table.Decision[opening]
	for _, name := range manoeuvres {
		ordered := order.GetOption() == name && mode != table.Never
		if (!ask && !ordered) || !f.leavesReach(watcher, d, squareFeet) {
			continue
		}
		in := &messages.Intent{IntentType: "shove", Option: name, TargetId: f.ID(d.mover)}
		if name == "grapple" {
			in.IntentType, in.Option = name, ""
		}
		if p, err := f.plan(&act{actor: watcher, in: in, reaction: true}); err == nil {
			option := &messages.PromptOption{Id: opportunityID + ":" + name, ReactionId: opportunityID, WeaponId: attacks[unarmed].id, Option: name}
			choice.Offer(option, opening{manoeuvre: &p}, ask, ordered)
		}
	}
	for i := range attacks {
		if a := &attacks[i]; f.atHand(watcher, a) && f.leavesReach(watcher, d, a.reach) && f.holds(a.requires, new(between(watcher, d.mover))) {
			option := &messages.PromptOption{Id: opportunityID + ":" + a.id, ReactionId: opportunityID, WeaponId: a.id}
			choice.Offer(option, opening{attack: a}, ask, a == armed && mode != table.Never || mode == table.Always && !f.leavesReach(watcher, d, armed.reach))
		}
	}
	chosen, taken := choice.Decide(f.Table, watcher, "leaves_reach", d.mover)
	if !taken {
		return
	}
	if f.creatures[watcher].reactionUsed {
		f.spend(watcher, f.sheetOf(watcher).poolOf(spareOpportunities))
	}
	defer f.Resume(f.Because(f.react(watcher, opportunityID)))
	if chosen.manoeuvre != nil {
		chosen.manoeuvre.do()
		return
	}
	s := f.aim(watcher, chosen.attack, d.mover)
	s.opportunity = true
	f.spend(watcher, s.ammunition(f.sheetOf(watcher)))
	f.strike(&s)
}
