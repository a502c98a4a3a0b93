package razor

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// needsCover is the Level of hiding that comes from the Hide action, and not from the GM.
const needsCover = 1

// hiddenFrom follows C12. An effect's Spared are the enemies who see through it.
func (f *fight) hiddenFrom(c, watcher int) bool {
	e := f.effectOn(c, f.core.hidden)
	return e != nil && !f.Allies(c, watcher) && !slices.Contains(e.Spared, watcher)
}

// watchers are a creature's conscious enemies.
func (f *fight) watchers(c int) (watchers []int) {
	for other := range f.creatures {
		if !f.Allies(c, other) && f.conscious(other) {
			watchers = append(watchers, other)
		}
	}
	return watchers
}

func (f *fight) coveredFrom(c, watcher int) bool {
	return f.cover(f.Bodies[watcher], c) != space.NoCover
}

// planHide follows R18, Hide. An enemy from whom it has no cover sees it with no roll.
func (f *fight) planHide(c int, _ *messages.Intent) (plan, error) {
	watchers := f.watchers(c)
	if f.Hidden(c) {
		return notAllowed("intent_type", "%s is already hidden", f.Quoted(c))
	}
	if !slices.ContainsFunc(watchers, func(watcher int) bool { return f.coveredFrom(c, watcher) }) {
		return notAllowed("intent_type", "%s has no cover from any enemy", f.Quoted(c))
	}
	return plan{ap: quick, do: func() {
		e, sneaking := newEffect(f.core.hidden, c, c), f.roll(f.skillTest(c, stealth, "hide"), nil).GetRoll()
		e.Level = needsCover
		for _, watcher := range watchers {
			if !f.hiddenFrom(c, watcher) && (!f.coveredFrom(c, watcher) || f.withstands(f.skillTest(watcher, awareness, "hide"), sneaking)) {
				e.Spared = append(e.Spared, watcher)
			}
		}
		if len(e.Spared) < len(watchers) {
			f.apply(e)
		}
	}}, nil
}

func (f *fight) reveal(c int, reason string) { f.lift(c, f.core.hidden, reason) }

// exposeHiders lets each enemy see those who no longer have cover from it.
func (f *fight) exposeHiders() {
	f.effects.Each(func(e *active) bool { return e.Def == f.core.hidden && e.Level == needsCover }, func(e active) {
		spared, fooled := slices.Clone(e.Spared), false
		for _, watcher := range f.watchers(e.Target) {
			if !slices.Contains(spared, watcher) && !f.coveredFrom(e.Target, watcher) {
				spared = append(spared, watcher)
			}
			fooled = fooled || !slices.Contains(spared, watcher)
		}
		if !fooled {
			f.reveal(e.Target, "found")
		} else if live := f.effects.Find(e.ID); len(spared) > len(e.Spared) {
			live.Spared = spared
			f.reportChange(live)
			f.refresh(e.Target)
		}
	})
}

// rollSurprise follows R32: the ambushers' lowest Stealth contests each other creature's Awareness.
func (f *fight) rollSurprise(side string) error {
	var lowest *messages.Roll
	for c := range f.creatures {
		if f.Side(c) != side || !f.conscious(c) {
			continue
		}
		if roll := f.roll(f.skillTest(c, stealth, "surprise"), nil).GetRoll(); lowest == nil || beats(lowest, roll) {
			lowest = roll
		}
	}
	if lowest == nil {
		return refusal.Invalid("razor.ambushers", "no conscious creature is on the side %s", refusal.Quote(side))
	}
	for c := range f.creatures {
		if f.Side(c) != side && f.conscious(c) && !f.is(c, surprised) && !f.withstands(f.skillTest(c, awareness, "surprise"), lowest) {
			f.apply(newEffect(f.core.surprised, nobody, c))
		}
	}
	return nil
}
