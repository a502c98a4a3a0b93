package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/engine/internal/reuse"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Seat reads a member's sheet, and the state that it begins in.
func (f *fight) Seat(c int, spec *messages.PartyMemberSpec) error {
	m := &f.Members[c]
	s, err := f.readSheet(spec)
	if err != nil {
		return err
	}
	if m.Squares = s.size.squares(); s.block != nil {
		m.Name = cmp.Or(m.Name, s.block.Name)
	}
	f.creatures = reuse.Extend(f.creatures, creature{own: s, sheet: s, counts: s.fullCounts(), lastHarmedBy: nobody})
	cr := &f.creatures[c]
	countsErr := f.readCounts(cr, spec)
	cr.base = cr.own
	f.fitQuietly(c)
	if err := cmp.Or(countsErr, f.readHealth(c, spec), checkTactics(spec.GetTactics())); err != nil {
		return err
	}
	for _, held := range s.startHeld {
		if p := int(held) - 1; p != noPool && cr.counts[p] > cr.hands.count(p) && (!cr.innate.has(unconscious) || s.pools[p].item.isShield()) {
			cr.hands = cr.hands.with(p)
		}
	}
	f.fitQuietly(c)
	cr.derived = f.derive(c)
	return nil
}

func (f *fight) readSheet(spec *messages.PartyMemberSpec) (*sheet, error) {
	if spec.GetTemplate() == "" {
		if spec.GetSize() != "" || spec.GetOption() != "" || spec.GetSummoning() != nil {
			return nil, refusal.Invalid("template", "is needed for a size, an option or a summoning; a sheet has its own size")
		}
		s, err := f.content.characterSheet(spec.GetSrd())
		return s, refusal.Under("srd", err)
	}
	if spec.GetSrd() != nil {
		return nil, refusal.Invalid("srd", "give a sheet or a template, not both")
	}
	if f.content.readyMade(spec.GetTemplate()) {
		return f.content.seatReadyMade(spec)
	}
	s, err := library.LookUp(f.content.monsters, messages.CodeUnknownContent, "template", spec.GetTemplate())
	if err != nil {
		return nil, refusal.Under("template", err)
	}
	if s.block.LairXP > 0 && slices.Contains(f.Terms.GetEnvironment(), lair) {
		s = s.inLair()
	}
	if s, err = s.summonedBy(spec.GetSummoning()); err != nil {
		return nil, err
	}
	return s.varied(spec)
}

// varied is a stat block with a member's size and option.
func (s *sheet) varied(spec *messages.PartyMemberSpec) (*sheet, error) {
	if spec.GetSize() == "" && spec.GetOption() == "" {
		return s, nil
	}
	own := s.clone()
	var sizeErr, optionErr error
	own.size, sizeErr = parseField("size", spec.GetSize(), s.size)
	own.option, optionErr = table.ChooseOption(&messages.Intent{Option: spec.GetOption()}, s.block.Options...)
	own.fly = cmp.Or(s.block.FlyByOption[own.option], s.block.Fly)
	return own, cmp.Or(sizeErr, optionErr)
}

func (f *fight) readCounts(cr *creature, spec *messages.PartyMemberSpec) error {
	for _, id := range sortedKeys(spec.GetItems()) {
		it, err := f.content.findItem(id)
		if err != nil {
			return refusal.Under("items", err)
		}
		p := cr.poolFor(it)
		cr.counts[p] = spec.GetItems()[id]
		if err := refusal.Range("items."+id, cr.counts[p], 0, maxCount); err != nil {
			return err
		}
	}
	for _, id := range sortedKeys(spec.GetResources()) {
		p := cr.sheet.poolOf(id)
		if p == noPool || cr.sheet.pools[p].item != nil {
			return refusal.Unknown(messages.CodeUnknownContent, "resources", "resource", id, cr.sheet.resourceIDs())
		}
		cr.counts[p] = spec.GetResources()[id]
		if err := refusal.Range("resources."+id, cr.counts[p], 0, cr.sheet.pools[p].most()); err != nil {
			return err
		}
	}
	return nil
}

func (f *fight) readHealth(c int, spec *messages.PartyMemberSpec) error {
	cr := &f.creatures[c]
	cr.hp, cr.tempHP, cr.exhaustion, cr.wakesInHours = cr.sheet.hpMax, spec.GetTempHp(), spec.GetExhaustion(), spec.GetWakesInHours()
	highest := cr.sheet.hpMax
	if len(f.Terms.GetActiveEffects()) > 0 && !f.Members[c].Arrived() {
		highest = 2 * maxHP // an effect may raise the maximum, so StartEffects checks it
	}
	if spec.Hp != nil {
		cr.hp = min(spec.GetHp(), cr.sheet.hpMax)
	}
	conditions, conditionsErr := parseSet[condition]("conditions", spec.GetConditions())
	atZero, fateErr := f.readFate(c, spec)
	cr.atZero = atZero
	if err := cmp.Or(refusal.Range("hp", spec.GetHp(), 0, highest), refusal.Range("temp_hp", cr.tempHP, 0, maxHP), refusal.Range("hp_above_max", spec.GetHpAboveMax(), 0, maxHP),
		refusal.Range("exhaustion", cr.exhaustion, 0, fatalExhaustion-1), refusal.Range("wakes_in_hours", cr.wakesInHours, 0, 4), conditionsErr, fateErr); err != nil {
		return err
	}
	if conditions.has(exhaustion) {
		cr.exhaustion = max(1, cr.exhaustion)
	}
	if conditions&cr.sheet.conditionImmunities != 0 || cr.exhaustion > 0 && cr.sheet.conditionImmunities.has(exhaustion) {
		return refusal.Invalid("conditions", "it is immune to one of them")
	}
	if spec.GetStable() && cr.hp > 0 {
		return refusal.Invalid("stable", "applies only at 0 HP")
	}
	cr.innate, cr.stable = conditions&^setOf(exhaustion), cr.hp == 0 && (spec.GetStable() || atZero == passesOut)
	switch {
	case cr.hp == 0 && (atZero == dies || cr.sheet.conditionImmunities.has(unconscious)):
		cr.dead, cr.innate, cr.stable, cr.tempHP = true, 0, false, 0
	case cr.hp == 0 || cr.innate.has(unconscious):
		cr.innate |= setOf(unconscious, prone) &^ cr.sheet.conditionImmunities
	}
	return nil
}

// Enter rolls a monster's Hit Points if the house does, and drops what cannot fly.
func (f *fight) Enter(c int) {
	if cr := &f.creatures[c]; f.house.GetRollMonsterHp() && cr.sheet.template != "" && f.Spec(c).Hp == nil && !f.Members[c].InParty {
		roll := cr.sheet.block.HitDice.Roll(f.Dice)
		cr.rolledHPMax = max(1, roll.GetTotal())
		cr.hp, cr.derived = cr.rolledHPMax, f.derive(c)
		f.reportStats(c, roll, "hp", "hp_max")
	}
	if cr := &f.creatures[c]; cr.innate.has(grappled) {
		// As an effect, it has a DC and can be escaped.
		hold := f.newEffect(f.core.grappled, nobody, c)
		hold.DC = f.usualDC(&hold)
		cr.innate &^= setOf(grappled)
		f.apply(hold)
	}
	f.immerse(c)
	f.dispatch(c, entered, c, cause{})
	f.Placed(c)
}
