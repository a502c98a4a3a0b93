package razor

import (
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// refresh follows every change to a creature. It tells what has changed, and
// resolves what follows from that.
func (f *fight) refresh(c int) {
	cr := &f.creatures[c]
	cr.derived = f.derive(c)
	cr.hp, cr.pools[actionPoints] = min(cr.hp, cr.hpMax), min(cr.pools[actionPoints], f.allowance(c))
	f.report(c)
	if !f.Present(c) {
		return
	}
	if f.is(c, noConcentration) {
		f.breakConcentration(c)
	}
	if f.is(c, cannotAct) {
		f.endEffects("released", func(e *active) bool { return e.Def == f.core.grappled && e.Source == c })
	}
	if f.fallen(c) && !f.is(c, crawls) {
		f.begin(newEffect(f.core.prone, nobody, c))
		f.refresh(c)
	}
	f.fallIfUnsupported(c)
	f.exposeHiders()
}

// fallen follows R63 and C22. No immunity keeps such a creature from being Prone.
func (f *fight) fallen(c int) bool {
	return f.creatures[c].life == bleedingToDeath || f.is(c, oblivious) && !f.is(c, inert)
}

// figures are all that a view shows of a creature and that refresh may change.
type figures struct {
	stats      stats
	pools      [resourceCount]int32
	conditions uint32
	hidden     bool
}

type stats struct {
	hp, hpMax, tempHP, speed, exhaustion int32
	tally                                tally
	// bonuses are the three defenses, and attacks.
	bonuses [4]int32
}

func (f *fight) figuresOf(c int) figures {
	cr := &f.creatures[c]
	now := figures{pools: cr.pools, conditions: cr.conditions, hidden: cr.hidden, stats: stats{
		hp: cr.hp, hpMax: cr.hpMax, tempHP: cr.thp(), speed: cr.speed, exhaustion: cr.exhaustion, tally: cr.tally(),
		bonuses: [...]int32{cr.sheet.defense(fortitude), cr.sheet.defense(reflex), cr.sheet.defense(will), cr.sheet.defense(reflex)},
	}}
	f.eachTrait(c, func(t *trait, _ int) {
		if t.Penalties != nil && !t.NeedsSightOfSource {
			for which, name := range defenses.words {
				now.stats.bonuses[which] += t.penalty(defenseRoll, name)
			}
			now.stats.bonuses[len(defenses.words)] += t.penalty(attackRoll)
		}
	})
	return now
}

// report tells how a creature differs from what was last told.
func (f *fight) report(c int) {
	cr := &f.creatures[c]
	was, now, id := cr.told, f.figuresOf(c), f.ID(c)
	cr.told = now
	for bit, name := range f.content.shownNames {
		switch mask := uint32(1) << bit; {
		case was.conditions&mask == now.conditions&mask:
		case now.conditions&mask != 0:
			f.Emit(&messages.Event_ConditionAdded{ConditionAdded: &messages.ConditionChanged{TargetId: id, Condition: name}})
		default:
			f.Emit(&messages.Event_ConditionRemoved{ConditionRemoved: &messages.ConditionChanged{TargetId: id, Condition: name}})
		}
	}
	if at := f.Bodies[c].Place; was.hidden != now.hidden {
		f.Emit(&messages.HidingChanged{ActorId: id, Hidden: now.hidden, ZoneId: f.Map.Name(at), Altitude: f.Map.Altitude(at)})
	}
	for r, left := range now.pools {
		if left != was.pools[r] {
			f.EmitPrivate(c, &messages.ResourceChanged{ActorId: id, ResourceId: resources.words[r], Left: left, Change: left - was.pools[r]})
		}
	}
	if was.stats != now.stats {
		f.reportStats(c, was.stats, nil)
	}
}

func (f *fight) reportStats(c int, was stats, roll *messages.Roll) {
	now := f.creatures[c].told.stats
	changed := &messages.StatsChanged{
		TargetId: f.ID(c), Hp: &now.hp, HpMax: &now.hpMax, TempHp: &now.tempHP, Speed: &now.speed, Exhaustion: now.exhaustion,
		Health: table.Health(now.hp, now.hpMax), DeathSaves: now.tally.describe(), Figures: f.describeFigures(c), Roll: roll,
	}
	for _, figure := range [...]struct {
		name    string
		differs bool
	}{
		{"hp", was.hp != now.hp},
		{"hp_max", was.hpMax != now.hpMax},
		{"temp_hp", was.tempHP != now.tempHP},
		{"speed", was.speed != now.speed},
		{"exhaustion", was.exhaustion != now.exhaustion},
		{"death_saves", was.tally != now.tally},
		{"figures", was.bonuses != now.bonuses},
	} {
		if figure.differs {
			changed.Changed = append(changed.Changed, figure.name)
		}
	}
	f.EmitAbout(c, changed)
}
