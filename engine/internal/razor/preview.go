package razor

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/messages"
)

// pairs is the number of ways that two d20s can fall.
const pairs = 400

// hitsByOverflow counts the pairs of faces with which an attack hits the usual
// defense, by the overflow that they give.
func (f *fight) hitsByOverflow(s *strike) []int32 {
	hits := make([]int32, s.overflowCap+1)
	if f.futile(s) {
		return hits
	}
	defense, _ := f.usualDefense(s)
	attackBonus, defenseBonus := dice.Sum(f.attackBonus(s, defense)), int32(0)
	if defense != noDefense {
		defenseBonus = dice.Sum(f.defenseAgainst(s, defense))
	}
	var defending [20]int32
	for i := range defending {
		defending[i], _ = f.counted(s.target, int32(i+1))
	}
	for thrown := range int32(20) {
		a, _ := f.counted(s.attacker, thrown+1)
		for _, d := range defending {
			if defense == noDefense {
				hits[min(max(0, a+attackBonus), s.overflowCap)]++
			} else if opposed(a, a+attackBonus, d, d+defenseBonus) > 0 {
				hits[min(max(0, a+attackBonus-d-defenseBonus), s.overflowCap)]++
			}
		}
	}
	return hits
}

// weavingFaces counts the faces of a d20 with which a strike gets past any Spell Weaving Check.
func (f *fight) weavingFaces(s *strike) (faces int32) {
	dc := s.spell.GetWeavingDc()
	if dc == 0 {
		return 20
	}
	b := dice.Sum(f.weavingTest(s.attacker, s.id).bonus)
	for thrown := range int32(20) {
		if face, _ := f.counted(s.attacker, thrown+1); meets(face, face+b, dc) {
			faces++
		}
	}
	return faces
}

// Preview takes the target to defend as R22 would with no pick, since its orders are its own.
func (f *fight) Preview(c int, in *messages.Intent) (*messages.PreviewResponse, error) {
	p, err := f.plan(c, in)
	if err != nil {
		return nil, err
	}
	at := f.Bodies[c].Place
	preview := &messages.PreviewResponse{Cost: p.cost(), Path: f.Map.Addresses(at, p.path)}
	if p.walk != nil {
		preview.MovementCost = p.walk.costOf(p.path)
	}
	for watcher := range f.creatures {
		from, provokes := at, p.flees && f.threatens(watcher, c, at, nil)
		for _, to := range p.path {
			from, provokes = to, provokes || f.threatens(watcher, c, from, &to)
		}
		if provokes && f.Knows(c, watcher) {
			preview.OpportunityAttackerIds = append(preview.OpportunityAttackerIds, f.ID(watcher))
		}
	}
	if s := p.strike; s != nil && s.hostile() {
		preview.Targets = append(preview.Targets, f.previewAttack(s))
	} else if s != nil {
		preview.Targets = append(preview.Targets, f.previewAid(s))
	}
	return preview, nil
}

func (f *fight) previewAttack(s *strike) *messages.TargetPreview {
	target := &messages.TargetPreview{TargetId: f.ID(s.target), HitChance: new(0.0), ExpectedDamage: new(0.0), Cover: f.coverAgainst(s).String()}
	totals := make([]dice.Chances, len(s.damage))
	for i := range totals {
		totals[i] = dice.Certain(0).Plus(f.diceOf(s, i), 1)
	}
	woven := float64(f.weavingFaces(s)) / 20
	for overflow, hits := range f.hitsByOverflow(s) {
		chance, extra := woven*float64(hits)/pairs, int32(overflow)
		*target.HitChance += chance
		for i := 0; hits > 0 && i < len(totals); i++ {
			*target.ExpectedDamage += chance * totals[i].Mean(func(total int32) int32 {
				amount, _ := f.adjusted(s.target, s.damage[i].damageType, total+extra, f.doubles(s), false)
				return amount
			})
			extra = 0
		}
	}
	for _, modifier := range f.situation(s) {
		if modifier.GetValue() > 0 {
			target.Advantage = append(target.Advantage, modifier.GetSource())
		} else {
			target.Disadvantage = append(target.Disadvantage, modifier.GetSource())
		}
	}
	return target
}

func (f *fight) previewAid(s *strike) *messages.TargetPreview {
	target := &messages.TargetPreview{TargetId: f.ID(s.target)}
	if s.healing != nil {
		totals := dice.Certain(0).Plus(*s.healing, 1)
		if f.is(s.target, blessed) {
			totals = dice.Certain(s.healing.Roll(topFaces{}).GetTotal())
		}
		target.ExpectedHealing = new(float64(f.weavingFaces(s)) / 20 * totals.Mean(func(total int32) int32 { return f.healable(s.target, total) }))
	}
	return target
}
