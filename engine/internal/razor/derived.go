package razor

// derived is what follows from a creature's sheet and traits.
type derived struct {
	flags        flags
	hpMax, speed int32
	// apPenalty is 0 or less.
	apPenalty  int32
	vulnerable uint64
	// conditions are bits of catalog.shownNames.
	conditions uint32
	// hidden means from every enemy.
	hidden bool
}

// derive follows R13 for Speed, R49 for max HP, and C6.
func (f *fight) derive(c int) derived {
	s := f.sheetOf(c)
	d := derived{hpMax: s.hpMax, vulnerable: s.vulnerable}
	slowing, halvings := int32(0), 0
	f.eachTrait(c, func(t *trait, _ int) {
		d.flags, d.vulnerable, d.conditions = d.flags|t.flags, d.vulnerable|t.vulnerable, d.conditions|t.shown
		d.hpMax, d.apPenalty, slowing = d.hpMax+t.HPMax, d.apPenalty+t.AP, slowing+t.Speed
		if t.flags&halfSpeed != 0 {
			halvings++
		}
	})
	if d.flags&halfHPMax != 0 {
		d.hpMax /= 2
	}
	d.hpMax, d.speed = max(1, d.hpMax), s.speed
	if d.flags&halfBaseSpeed != 0 {
		d.speed /= 2
	}
	d.speed = max(0, d.speed+slowing) >> halvings
	if d.flags&speedOne != 0 {
		d.speed = min(d.speed, 1)
	}
	if d.flags&speedZero != 0 {
		d.speed = 0
	}
	if d.flags&blessed != 0 && d.flags&cursed != 0 {
		d.flags &^= blessed | cursed
	}
	hiding := f.effectOn(c, f.core.hidden)
	d.hidden = hiding != nil && len(hiding.Spared) == 0
	return d
}

// rederive is for a creature that has just been seated or loaded, of which no event need tell.
func (f *fight) rederive(c int) {
	cr := &f.creatures[c]
	cr.derived = f.derive(c)
	cr.told = f.figuresOf(c)
}

func (cr *creature) thp() int32 { return cr.pools[armorTHP] + cr.otherTHP }
