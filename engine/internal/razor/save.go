package razor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/frayserver/fray/engine/internal/effect"
	"github.com/frayserver/fray/engine/internal/reuse"
	"github.com/frayserver/fray/engine/internal/snapshot"
	"github.com/frayserver/fray/engine/internal/space"
)

var drafts reuse.Pool[snapshot.RazorState]

func (f *fight) Save(buffer []byte) ([]byte, error) {
	t, saved := &f.turn, drafts.Get()
	defer drafts.Put(saved)
	*saved = snapshot.RazorState{
		Creatures: snapshot.Resize(saved.GetCreatures(), len(f.creatures)), Effects: saved.GetEffects(),
		Pace: t.pace, Moved: t.moved, Disengaged: t.disengaged, Retreated: t.retreated,
		OffHandId: t.offHandID, OffHandUsed: t.offHandUsed, Provoked: t.provoked,
	}
	if t.heading != (space.Place{}) {
		saved.Heading = space.Flatten(t.heading)
	}
	for c := range f.creatures {
		f.creatures[c].save(saved.GetCreatures()[c])
	}
	for _, lying := range f.ground {
		saved.Ground = append(saved.Ground, &snapshot.RazorGroundItem{ItemId: lying.id, Place: space.Flatten(lying.place), Owner: int32(lying.owner)})
	}
	saved.Effects, saved.LastEffectId = f.effects.Save(saved.GetEffects(), func(t *trait) string { return t.id })
	return snapshot.Append(buffer, saved)
}

func (cr *creature) save(saved *snapshot.RazorCreature) {
	*saved = snapshot.RazorCreature{
		Hp: cr.hp, OtherThp: cr.otherTHP, Exhaustion: cr.exhaustion, Exposure: cr.exposure, RadiationMinutesLeft: cr.radiationMinutesLeft,
		Ap: cr.pools[actionPoints], ArmorThp: cr.pools[armorTHP], Arc: cr.pools[arcanePoints],
		SubclassPoints: cr.pools[subclassPoints], HpDice: cr.pools[hpDice], Radiation: cr.pools[radiation],
		Life: uint32(cr.life), Successes: cr.successes, Failures: cr.failures, Reprieve: cr.reprieve, FinalStandUsed: cr.finalStandUsed,
		StableMinutes: cr.stableMinutes, LastHarmedBy: int32(cr.lastHarmedBy + 1), Reacted: cr.reacted,
		Items: differences(cr.items, cr.sheet.items), Charges: differences(cr.charges, cr.sheet.charges),
	}
	if saved.HandsChanged = !slices.Equal(cr.held, cr.sheet.held); saved.GetHandsChanged() {
		saved.Held = cr.held
	}
}

func differences(counts, usual map[string]int32) (saved []*snapshot.RazorCount) {
	for id, left := range counts {
		if was, listed := usual[id]; !listed || was != left {
			saved = append(saved, &snapshot.RazorCount{Id: id, Left: left})
		}
	}
	slices.SortFunc(saved, func(a, b *snapshot.RazorCount) int { return cmp.Compare(a.GetId(), b.GetId()) })
	return saved
}

func (f *fight) Load(data []byte) error {
	var saved snapshot.RazorState
	if err := saved.UnmarshalVT(data); err != nil {
		return fmt.Errorf("read the razor state: %w", err)
	}
	if len(saved.GetCreatures()) != len(f.creatures) || slices.ContainsFunc(saved.GetCreatures(), func(s *snapshot.RazorCreature) bool {
		return s.GetLife() > uint32(dead) || uint32(s.GetExhaustion()) > maxExhaustion || uint32(s.GetRadiation()) > maxRadiation
	}) {
		return errors.New("the razor state does not fit its creatures")
	}
	f.turn = turnState{
		pace: saved.GetPace(), moved: saved.GetMoved(), disengaged: saved.GetDisengaged(), retreated: saved.GetRetreated(),
		offHandID: saved.GetOffHandId(), offHandUsed: saved.GetOffHandUsed(), provoked: saved.GetProvoked(),
	}
	for _, heading := range space.Unflatten(saved.GetHeading()) {
		f.turn.heading = heading
	}
	f.ground = nil
	for _, lying := range saved.GetGround() {
		for _, place := range space.Unflatten(lying.GetPlace()) {
			f.ground = append(f.ground, groundItem{id: lying.GetItemId(), place: place, owner: int(lying.GetOwner())})
		}
	}
	err := f.effects.Load(saved.GetEffects(), saved.GetLastEffectId(), func(id string) (*trait, effect.Moment) { return f.content.effects[id], 0 })
	for c, s := range saved.GetCreatures() {
		f.creatures[c].load(s)
		f.rederive(c)
	}
	return err
}

func (cr *creature) load(s *snapshot.RazorCreature) {
	*cr = creature{
		sheet: cr.sheet, sinceLongRest: cr.sinceLongRest, items: cr.sheet.items, charges: cr.sheet.charges, held: cr.sheet.held,
		hp: s.GetHp(), otherTHP: s.GetOtherThp(), exhaustion: s.GetExhaustion(), exposure: s.GetExposure(), radiationMinutesLeft: s.GetRadiationMinutesLeft(),
		pools: [...]int32{s.GetAp(), s.GetArmorThp(), s.GetArc(), s.GetSubclassPoints(), s.GetHpDice(), s.GetRadiation()},
		life:  life(s.GetLife()), successes: s.GetSuccesses(), failures: s.GetFailures(), reprieve: s.GetReprieve(), finalStandUsed: s.GetFinalStandUsed(),
		stableMinutes: s.GetStableMinutes(), lastHarmedBy: int(s.GetLastHarmedBy()) - 1, reacted: s.GetReacted(),
	}
	if s.GetHandsChanged() {
		cr.held = s.GetHeld()
	}
	for _, count := range s.GetItems() {
		cr.items = with(cr.items, count.GetId(), count.GetLeft())
	}
	for _, count := range s.GetCharges() {
		cr.charges = with(cr.charges, count.GetId(), count.GetLeft())
	}
}
