package srd

import "github.com/frayserver/fray/engine/internal/space"

// walker is a creature about to move. It implements space.Walker, and knows only
// what the creature does: a hidden enemy is met when it is walked into.
type walker struct {
	*fight
	stride

	self int
	// offTurn is movement that a Reaction pays for.
	offTurn   bool
	amidAuras bool
	// obstacles is nil, or else only height and the enemies at these places can bear on a step. It is for a walker that does not outlast a change to the fight.
	obstacles *space.Sieve
	// burden is what crawling and dragging add to each step, in multiples of its length.
	burden int32
	// grant, unless it is nil, is the activity's move that it makes, of at most limit feet. OnStep may be nil too.
	grant  *moveDef
	limit  int32
	onStep func()
}

func (f *fight) walkerFor(c int, offTurn bool) *walker {
	w := &walker{}
	w.setOut(f, c, offTurn)
	return w
}

func (w *walker) setOut(f *fight, c int, offTurn bool) {
	*w = walker{fight: f, self: c, offTurn: offTurn}
	for range f.auras() {
		w.amidAuras = true
	}
	if !offTurn {
		w.stride = f.turn.stride
	}
	if f.has(c, prone) {
		w.burden++
	}
	cr := &f.creatures[c]
	if cr.underwater && !cr.swims {
		w.burden++
	}
	// Rules Glossary, Grappled: Movable.
	for _, captive := range f.captives(c) {
		if weight := f.creatures[captive].size; weight != tiny && weight+2 > cr.size && !cr.gifts.has(freeDrag) && (!cr.gifts.has(wrestler) || weight > cr.size) {
			w.burden++
			break
		}
	}
}

func (w *walker) left(airborne bool) int32 {
	if w.grant == nil {
		return w.creatures[w.self].allowance(w.stride, airborne)
	}
	if w.creatures[w.self].immobile() {
		return 0
	}
	return max(0, w.limit-w.movedFeet)
}

func (w *walker) canMove() bool {
	return w.Map.HasPlaces() && w.left(w.Bodies[w.self].Z > 0) >= squareFeet
}

func (w *walker) provokes() bool {
	return (w.grant == nil || !w.grant.NoProvoke) && (!w.safe || w.freeFeet == 0)
}

func (w *walker) jumps() bool { return w.grant != nil && w.grant.Jump }

// overruns reports whether an activity's move may go into another's space.
func (w *walker) overruns(other int) bool {
	return w.grant != nil && w.grant.Through != nil && w.creatures[other].size <= *w.grant.Through
}

// rough reports whether the ground under a body is difficult for the walker.
func (w *walker) rough(body space.Body) bool {
	if w.creatures[w.self].gifts.has(unhindered) {
		return false
	}
	if body.Z == 0 && w.Map.May(space.Difficult) && w.Map.Under(body)&space.Difficult != 0 &&
		!w.anyArea(func(e *active, area *areaDef) bool { return area.Clears && w.covers(e, body) }) {
		return true
	}
	for i := range w.effects.Items {
		e := &w.effects.Items[i]
		if e.Area != nil && e.Def.Area.Difficult && (!e.Def.Web || !w.creatures[w.self].gifts.has(webWalker)) && w.Map.Touches(e.Area, w.sourceBody(e), body) {
			return true
		}
	}
	return w.amidAuras && w.inDifficultAura(w.self, body)
}

// Phases implements space.Phaser. One that drags a creature cannot take it through a wall.
func (w *walker) Phases() bool {
	return w.creatures[w.self].gifts.has(incorporeal) && w.captives(w.self) == nil
}

func (w *walker) CanFly() bool { return w.creatures[w.self].fly > 0 && !w.has(w.self, prone) }

// Step implements space.Walker.
func (w *walker) Step(from, to space.Place) (extra, risk int32, ok bool) {
	if extra, ok = w.passage(from, to); !ok || !w.provokes() {
		return extra, 0, ok
	}
	body := w.Bodies[w.self].At(from)
	for other := w.nextInReach(body, 0); other != nobody; other = w.nextInReach(body, other+1) {
		if w.minds(other) && w.couldStrike(other, departure{mover: w.self, from: from, to: to}) {
			risk++
		}
	}
	return extra, risk, ok
}

// minds reports whether a creature is an enemy that the walker knows to be there.
func (w *walker) minds(c int) bool { return !w.Allies(w.self, c) && w.present(c) && w.knows(c) }

// knows is Table.Knows without the call back through Rules.
func (w *walker) knows(c int) bool { return !w.creatures[c].hidden || w.Table.Allies(w.self, c) }

// passage is Step without the risk. It follows Playing the Game: Difficult Terrain, and
// Moving around Other Creatures; and the Frightened and Prone conditions.
func (w *walker) passage(from, to space.Place) (extra int32, ok bool) {
	if (from.Z > 0 || to.Z > 0) && !w.CanFly() {
		return 0, false
	}
	if w.obstacles != nil && !w.obstacles.MayHold(to) {
		return w.burden, true
	}
	body := w.Bodies[w.self].At(to)
	if bodies := w.Bodies; w.Map.IsGrid() && !w.jumps() {
		for other := range bodies {
			if space.Near(&body, &bodies[other], 0) && other != w.self && body.Overlaps(bodies[other]) && w.impedes(other) {
				if !w.canPass(other) {
					return 0, false
				}
				extra = 1
			}
		}
	}
	if w.obstacles != nil {
		return w.burden + extra, true
	}
	if w.approachesFear(from, to) {
		return 0, false
	}
	slowed, ok := w.hindrance(from, to)
	if w.jumps() {
		return w.burden, ok
	}
	if w.rough(body) || w.Phases() && !w.Map.CanStep(body.At(from), to) {
		extra = 1
	}
	return w.burden + max(extra, slowed), ok
}

// onOpenGround reports whether it is on a grid where only creatures and height can bear on a step.
func (w *walker) onOpenGround() bool {
	return w.Map.IsGrid() && !w.amidAuras && !w.Map.May(space.Difficult) && !w.has(w.self, frightened) && !w.Phases() &&
		!w.anyArea(func(_ *active, area *areaDef) bool { return area.Difficult || area.Slows != 0 || area.Bars != nil })
}

// impedes reports whether a creature's space is at best Difficult Terrain for the walker.
func (w *walker) impedes(other int) bool {
	return w.minds(other) && w.creatures[other].size != tiny && !w.overruns(other) && !w.Mingles(w.self, other)
}

func (w *walker) canPass(enemy int) bool {
	sizesApart := int(w.creatures[enemy].size) - int(w.creatures[w.self].size)
	return w.creatures[enemy].incapacitated() || sizesApart <= -2 || sizesApart >= 2 || sizesApart > 0 && w.creatures[w.self].gifts.has(nimble) || w.creatures[w.self].gifts.has(incorporeal)
}

func (w *walker) approachesFear(from, to space.Place) bool {
	body := w.Bodies[w.self]
	return w.sourceOf(w.self, frightened, func(source int) bool {
		nearer := w.Map.Distance(body.At(to), w.Bodies[source]) < w.Map.Distance(body.At(from), w.Bodies[source])
		return w.present(source) && (nearer || !w.Map.IsGrid() && to == w.Bodies[source].Place)
	})
}

func (w *walker) CanStop(at space.Place) bool {
	other := w.InTheWay(w.self, at, true)
	return other == nobody || w.overruns(other) && w.grant.Lands
}

// take pays for a step, if it can be made and afforded.
func (w *walker) take(from, to space.Place) (cost int32, ok bool) {
	extra, ok := w.passage(from, to)
	odd := w.oddDiagonal
	if cost = w.Map.StepCost(from, to, extra, &odd); !ok || cost > w.left(from.Z > 0 || to.Z > 0) {
		return cost, false
	}
	gratis := min(cost, w.freeFeet)
	w.movedFeet, w.freeFeet, w.oddDiagonal = w.movedFeet+cost-gratis, w.freeFeet-gratis, odd
	return cost, true
}

// affordable is how many steps of a path the walker could pay for, and the most
// of those after which it could stop.
func (w walker) affordable(path []space.Place) (steps, stoppable int) {
	at := w.Bodies[w.self].Place
	for _, next := range path {
		if _, ok := w.take(at, next); !ok {
			break
		}
		at = next
		steps++
	}
	for stoppable = steps; stoppable > 0 && !w.CanStop(path[stoppable-1]); {
		stoppable--
	}
	return steps, stoppable
}

// costOf is what a path would cost, whatever is left.
func (w *walker) costOf(path []space.Place) (total int32) {
	at, odd := w.Bodies[w.self].Place, w.oddDiagonal
	for _, next := range path {
		extra, _ := w.passage(at, next)
		total, at = total+w.Map.StepCost(at, next, extra, &odd), next
	}
	return total
}

// reach lists where the walker can get to at its height.
func (w *walker) reach() []space.Reachable {
	body := w.Bodies[w.self]
	return w.Map.Reach(body, w.left(body.Z > 0), w.oddDiagonal, w)
}
