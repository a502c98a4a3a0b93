package srd

import (
	"errors"
	"fmt"
	"slices"

	"github.com/frayserver/fray/engine/internal/effect"
	"github.com/frayserver/fray/engine/internal/reuse"
	"github.com/frayserver/fray/engine/internal/snapshot"
	"github.com/frayserver/fray/engine/internal/space"
)

// Content is stored by id and never by index, so that a release whose sheets
// have more in them still opens a fight.

var drafts reuse.Pool[snapshot.SrdState]

func (f *fight) Save(buffer []byte) ([]byte, error) {
	t, saved := &f.turn, drafts.Get()
	defer drafts.Put(saved)
	*saved = snapshot.SrdState{
		Moved: t.movedFeet, Dashes: t.dashes, OddDiagonal: t.oddDiagonal,
		Actions: t.actions, BonusActions: t.bonusActions, Interactions: t.interactions, Creatures: snapshot.Resize(saved.GetCreatures(), len(f.creatures)),
		Effects: saved.GetEffects(),
	}
	for c := range f.creatures {
		f.creatures[c].save(saved.GetCreatures()[c])
	}
	for _, made := range t.made[:t.madeCount] {
		saved.AttacksMade = append(saved.AttacksMade, f.sheetOf(f.Order.Current()).moveID(made))
	}
	saved.Trail, saved.HasActed = space.Flatten(t.trail[:t.trailCount]...), t.hasActed
	saved.FreeFeet, saved.FreeFeetSafe = t.freeFeet, t.safe
	for _, hurt := range t.tallies {
		saved.Tallies = append(saved.Tallies, &snapshot.SrdTally{Creature: int32(hurt.creature), DamageType: damageTypeNames[hurt.kind], Amount: hurt.amount, FromInside: hurt.fromInside})
	}
	for _, m := range t.marks {
		saved.Marks = append(saved.Marks, &snapshot.SrdMark{Key: m.key, Creature: int32(m.creature)})
	}
	for _, g := range f.ground {
		saved.Ground = append(saved.Ground, &snapshot.SrdGroundItem{ItemId: g.item.id, Place: space.Flatten(g.place), Quantity: g.quantity, Owner: int32(g.owner)})
	}
	saved.Effects, saved.LastEffectId = f.effects.Save(saved.GetEffects(), func(def *effectDef) string { return def.ID })
	return snapshot.Append(buffer, saved)
}

func (cr *creature) save(saved *snapshot.SrdCreature) {
	*saved = snapshot.SrdCreature{
		Hp: cr.hp, TempHp: cr.tempHP, RolledHpMax: cr.rolledHPMax, Conditions: uint32(cr.innate), Exhaustion: cr.exhaustion,
		Dead: cr.dead, Stable: cr.stable, DeathSaveSuccesses: cr.successes, DeathSaveFailures: cr.failures,
		LastHarmedBy: int32(cr.lastHarmedBy + 1), ReactionUsed: cr.reactionUsed, Ready: cr.ready,
		WakesInHours: cr.wakesInHours, DiedIn: cr.diedIn, Tried: uint32(cr.tried), Destroyed: cr.destroyed,
	}
	if saved.HandsChanged = cr.hands != cr.base.startHeld; saved.GetHandsChanged() {
		saved.Held = cr.hands.ids(cr.sheet)
	}
	for i := range cr.sheet.pools {
		if p := &cr.sheet.pools[i]; cr.counts[i] != p.full || i >= len(cr.base.pools) {
			saved.Counts = append(saved.Counts, &snapshot.SrdCount{Id: p.id, Left: cr.counts[i]})
		}
	}
}

func (f *fight) Load(data []byte) error {
	var saved snapshot.SrdState
	if err := saved.UnmarshalVT(data); err != nil {
		return fmt.Errorf("read the srd state: %w", err)
	}
	if len(saved.GetCreatures()) != len(f.creatures) {
		return errors.New("the srd state has the wrong number of creatures")
	}
	for c, s := range saved.GetCreatures() {
		f.creatures[c].load(s, f.content)
	}
	f.ground, f.broods = nil, nil
	for _, g := range saved.GetGround() {
		if it, places := f.content.items[g.GetItemId()], space.Unflatten(g.GetPlace()); it != nil && len(places) == 1 {
			f.ground = append(f.ground, groundItem{item: it, place: places[0], quantity: g.GetQuantity(), owner: int(g.GetOwner())})
		}
	}
	err := f.effects.Load(saved.GetEffects(), saved.GetLastEffectId(), func(id string) (*effectDef, effect.Moment) {
		if def := f.content.effects[id]; def != nil {
			return def, def.hooks
		}
		return nil, 0
	})
	for c, s := range saved.GetCreatures() {
		f.creatures[c].quelled = f.isQuelled(c)
		if f.fitQuietly(c); f.sheetOf(c).form != "" {
			f.creatures[c].loadCounts(s, f.content)
		}
	}
	// An effect's When may ask about its source, or about a figure that others make.
	for pass := 0; pass == 0 || pass == 1 && f.anyConditional(); pass++ {
		for c := range f.creatures {
			f.creatures[c].derived = f.derive(c)
			f.fit(c)
		}
	}
	f.loadTurn(&saved)
	f.raiseWalls()
	return err
}

func (cr *creature) load(s *snapshot.SrdCreature, content *catalog) {
	*cr = creature{
		base: cr.base, own: cr.base, sheet: cr.base, atZero: cr.atZero, destroyed: s.GetDestroyed(), counts: cr.base.fullCounts(), wakesInHours: s.GetWakesInHours(), diedIn: s.GetDiedIn(), tried: set[damageType](s.GetTried()),
		hp: s.GetHp(), tempHP: s.GetTempHp(), rolledHPMax: s.GetRolledHpMax(), innate: set[condition](s.GetConditions()), exhaustion: s.GetExhaustion(),
		dead: s.GetDead(), stable: s.GetStable(), successes: s.GetDeathSaveSuccesses(), failures: s.GetDeathSaveFailures(),
		lastHarmedBy: int(s.GetLastHarmedBy()) - 1, reactionUsed: s.GetReactionUsed(), ready: s.GetReady(),
	}
	cr.loadCounts(s, content)
	if !s.GetHandsChanged() {
		cr.hands = cr.base.startHeld
	}
	for _, id := range s.GetHeld() {
		cr.hands = cr.hands.with(cr.sheet.poolOf(id))
	}
}

func (cr *creature) loadCounts(s *snapshot.SrdCreature, content *catalog) {
	for _, count := range s.GetCounts() {
		p := cr.sheet.poolOf(count.GetId())
		if it := content.items[count.GetId()]; p == noPool && it != nil {
			p = cr.poolFor(it)
		}
		if p != noPool {
			cr.counts[p] = count.GetLeft()
		}
	}
}

func (f *fight) loadTurn(saved *snapshot.SrdState) {
	f.turn = turnState{
		stride:  stride{movedFeet: saved.GetMoved(), dashes: saved.GetDashes(), oddDiagonal: saved.GetOddDiagonal(), hasActed: saved.GetHasActed(), bonusSpent: saved.GetBonusActions() == 0, freeFeet: saved.GetFreeFeet(), safe: saved.GetFreeFeetSafe()},
		actions: saved.GetActions(), bonusActions: saved.GetBonusActions(), interactions: saved.GetInteractions(),
	}
	for _, id := range saved.GetAttacksMade()[:min(maxRoutine, len(saved.GetAttacksMade()))] {
		made := f.sheetOf(f.Order.Current()).moveOf(id)
		if made == noMove {
			made = unarmed
		}
		f.countMove(made)
	}
	f.turn.trailCount = copy(f.turn.trail[:], space.Unflatten(saved.GetTrail()))
	for _, hurt := range saved.GetTallies() {
		kind := damageType(max(0, slices.Index(damageTypeNames, hurt.GetDamageType())))
		f.turn.tallies = append(f.turn.tallies, tally{int(hurt.GetCreature()), kind, hurt.GetAmount(), hurt.GetFromInside()})
	}
	for _, m := range saved.GetMarks() {
		f.turn.marks = append(f.turn.marks, mark{m.GetKey(), int(m.GetCreature())})
	}
}
