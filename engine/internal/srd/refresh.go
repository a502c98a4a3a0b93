package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// refresh derives a creature anew, logs what has changed, and then resolves
// what follows from that.
func (f *fight) refresh(c int) {
	cr := &f.creatures[c]
	was := cr.derived
	if cr.quelled = len(f.effects.Items) > 0 && f.isQuelled(c); cr.quelled != was.quelled {
		f.refit(c)
	}
	cr.derived = f.derive(c)
	var changed []string
	for _, figure := range [...]struct {
		name    string
		changed bool
	}{
		{"hp_max", cr.hpMax != was.hpMax},
		{"ac", cr.ac != was.ac},
		{"speed", cr.speed != was.speed},
		{"hp", cr.hp > cr.hpMax},
		{"squares", cr.size.squares() != was.size.squares()},
		{"death_saves", cr.hp == 0 && !cr.dead && cr.gifts.has(lingers) != was.gifts.has(lingers)},
	} {
		if figure.changed {
			changed = append(changed, figure.name)
		}
	}
	if cr.hp = min(cr.hp, cr.hpMax); changed != nil {
		f.reportStats(c, nil, changed...)
	}
	if !cr.dead { // before resize, which may refresh it again
		f.reportConditions(c, was.conditions, cr.conditions)
	}
	if cr.size != was.size {
		f.resize(c)
	}
	if cr.realm.away != was.realm.away && f.present(c) {
		f.changeRealm(c)
	}
	if cr.hidden != was.hidden {
		f.reportHiding(c)
	}
	if cr.conditions != was.conditions || cr.speed != was.speed || cr.fly != was.fly || cr.hover != was.hover || cr.noSpells != was.noSpells {
		f.succumb(c)
	}
	f.reconsider(c)
}

// reportStats logs a creature's figures. The roll may be nil.
func (f *fight) reportStats(c int, roll *messages.Roll, changed ...string) {
	cr := &f.creatures[c]
	figures := [...]int32{cr.hp, cr.hpMax, cr.tempHP, cr.ac, cr.speed}
	var squares *int32
	if slices.Contains(changed, "squares") {
		squares = new(int32(cr.size.squares()))
	}
	f.EmitAbout(c, &messages.StatsChanged{
		Squares:  squares,
		TargetId: f.ID(c), Hp: &figures[0], HpMax: &figures[1], TempHp: &figures[2], Ac: &figures[3], Speed: &figures[4],
		Exhaustion: cr.exhaustion, Health: table.Health(cr.hp, cr.hpMax), Changed: changed, Roll: roll, DeathSaves: cr.deathSaves(),
	})
}

// fit gives a creature's body the width of its size.
func (f *fight) fit(c int) {
	if f.Map.IsGrid() {
		f.Bodies[c].Size = f.creatures[c].size.squares()
	}
}

// reconsider refreshes those on whom a When may have changed with a creature.
func (f *fight) reconsider(c int) {
	stale := func(other int) {
		if f.derive(other) != f.creatures[other].derived {
			f.effects.Nested(func() { f.refresh(other) })
		}
	}
	if slices.ContainsFunc(f.sheetOf(c).passives, conditional) {
		stale(c)
	}
	if len(f.effects.Items) > 0 {
		f.effects.Each(func(e *active) bool { return conditional(*e) && e.Target != nobody && (e.Source == c || e.Target == c) }, func(e active) { stale(e.Target) })
	}
}
