package srd

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// saveCall is a saving throw to be made.
type saveCall struct {
	creature int
	ability  ability
	dc       int32
	reason   string
	cover    space.Cover
	// odds are any that the caller adds.
	odds odds
	// activity is what calls for it, or nil. Severe is that a failure does more than damage.
	activity *activity
	severe   bool
	// against are the conditions that it is to avoid or end, and source who calls for it, plus one.
	against set[condition]
	source  int
}

// coverBonus follows Playing the Game, Cover.
var coverBonus = [...]int32{space.Half: 2, space.ThreeQuarters: 5, space.Total: 0}

func (call *saveCall) situation() situation {
	return situation{self: call.creature, other: call.source - 1, ability: call.ability, activity: call.activity, reason: call.reason, against: call.against}
}

// weighSave completes a call's odds, and reports whether the save fails with no roll.
func (f *fight) weighSave(call *saveCall) (automatic bool) {
	f.weigh(&call.odds, saveTest, new(call.situation()))
	if call.ability == dexterity {
		call.odds.hamper("restrained", f.has(call.creature, restrained))
		call.odds.add("cover", coverBonus[call.cover])
	}
	return call.ability <= dexterity && f.creatures[call.creature].conditions&helpless != 0
}

func (s *sheet) saveModifiers(which ability) []*messages.Modifier {
	return s.testModifiers(which, s.saves[which])
}

// save follows Playing the Game, Saving Throws.
func (f *fight) save(call saveCall) bool { return f.saveShortfall(call) == 0 }

// saveShortfall is by how much a save fails, or 0.
func (f *fight) saveShortfall(call saveCall) int32 {
	_, shortfall := f.makeSave(&call, &call.dc)
	return shortfall
}

// makeSave is rollSave with the responses to it.
func (f *fight) makeSave(call *saveCall, dc *int32) (rolled *messages.CheckRolled, shortfall int32) {
	rolled = f.rollSave(call, dc)
	return f.settle(call.creature, rolled, trial{
		kind: saveTest, severe: call.severe, against: call.against, odds: call.odds, modifiers: f.sheetOf(call.creature).saveModifiers(call.ability),
	}, call.situation())
}

// rollSave logs a save against a DC, which may be nil.
func (f *fight) rollSave(call *saveCall, dc *int32) *messages.CheckRolled {
	rolled := &messages.CheckRolled{ActorId: f.ID(call.creature), Ability: abilityNames[call.ability], Reason: call.reason}
	if !f.weighSave(call) {
		rolled.Roll, _ = f.rollD20(&call.odds, f.sheetOf(call.creature).saveModifiers(call.ability))
	}
	f.Emit(&messages.Event_SaveRolled{SaveRolled: judge(rolled, dc)})
	f.useUp(&call.odds)
	return rolled
}

// judge fails a test that has no roll.
func judge(rolled *messages.CheckRolled, dc *int32) *messages.CheckRolled {
	if rolled.TargetNumber = dc; dc != nil || rolled.GetRoll() == nil {
		rolled.Success = new(rolled.GetRoll() != nil && rolled.GetRoll().GetTotal() >= *dc)
	}
	return rolled
}

// checkCall is an ability check to be made.
type checkCall struct {
	creature int
	ability  ability
	skill    skill
	// dc is nil if there is none.
	dc     *int32
	reason string
	odds   odds
	// senseless fails it with no roll.
	senseless bool
	against   set[condition]
}

func skillCheck(c int, which skill, reason string) checkCall {
	return checkCall{creature: c, ability: skillAbilities[which], skill: which, reason: reason}
}

func (s *sheet) skillBonus(which skill) int32 {
	return s.abilities.modifier(skillAbilities[which]) + int32(s.skills[which])
}

// check follows Playing the Game, Ability Checks.
func (f *fight) check(call checkCall) *messages.CheckRolled {
	c, s := call.creature, f.sheetOf(call.creature)
	for e := range f.influences(c, deriving) {
		if with := e.Def.ChecksWith; with != nil && with.Skills.has(call.skill) && s.abilities[with.Ability] >= s.abilities[call.ability] {
			call.ability = with.Ability
		}
	}
	rolled := &messages.CheckRolled{ActorId: f.ID(c), Ability: abilityNames[call.ability], Skill: skillNames[call.skill], Reason: call.reason}
	at, modifiers := situation{self: c, other: nobody, ability: call.ability, skill: call.skill, reason: call.reason, against: call.against}, s.testModifiers(call.ability, int32(s.skills[call.skill]))
	if !call.senseless {
		f.weigh(&call.odds, checkTest, &at)
		call.odds.hamper("noisy_armor", s.noisy && call.skill == stealth && call.ability == dexterity)
		rolled.Roll, _ = f.rollD20(&call.odds, modifiers)
	}
	f.Emit(&messages.Event_CheckRolled{CheckRolled: judge(rolled, call.dc)})
	f.useUp(&call.odds)
	rolled, _ = f.settle(c, rolled, trial{kind: checkTest, odds: call.odds, modifiers: modifiers}, at)
	return rolled
}

type sense uint8

const (
	sight sense = iota + 1
	hearing
)

func (sense) vocabulary() (string, []string) { return "sense", []string{"none", "sight", "hearing"} }

// Check rolls a check or a save that a host calls for.
func (f *fight) Check(c int, check *messages.Check) (*messages.CheckRolled, error) {
	which, skillErr := parseField("skill", check.GetSkill(), noSkill)
	usual := noAbility
	if which != noSkill {
		usual = skillAbilities[which]
	}
	used, abilityErr := parseField("ability", check.GetAbility(), usual)
	needs, senseErr := parseField[sense]("sense", check.GetSense(), 0)
	switch err := cmp.Or(skillErr, abilityErr, senseErr, refusal.Range("bonus", check.GetBonus(), -maxAC, maxAC), refusal.Range("dc", check.GetDc(), 0, maxAC)); {
	case err != nil:
		return nil, err
	case used == noAbility:
		return nil, refusal.New(messages.CodeMissingField, "ability", "give this or a skill")
	case check.GetSave() && (which != noSkill || needs != 0):
		return nil, refusal.Invalid("save", "a save has no skill or sense")
	}
	var o odds
	o.favour("host", check.GetAdvantage())
	o.hamper("host", check.GetDisadvantage())
	o.add("host", check.GetBonus())
	if check.GetSave() {
		rolled, _ := f.makeSave(&saveCall{creature: c, ability: used, reason: "host", odds: o}, check.Dc)
		return rolled, nil
	}
	o.hamper("lightly_obscured", needs == sight && which == perception && f.inHaze(c))
	senseless := needs != 0 && f.has(c, unconscious) || needs == sight && f.has(c, blinded) || needs == hearing && f.has(c, deafened)
	return f.check(checkCall{creature: c, ability: used, skill: which, dc: check.Dc, reason: "host", odds: o, senseless: senseless}), nil
}

// checkStep has each target make an ability check with a skill or, with BySource, has the source make it. Its steps are aimed at the target.
type checkStep struct {
	Skill      skill
	DC         int32
	BySource   bool `yaml:"by_source"`
	Pass, Fail []step
}

func (f *fight) checkFor(u *use, s *checkStep, c int) {
	call := skillCheck(c, s.Skill, u.activity.id)
	if call.dc = new(s.DC); s.BySource {
		call.creature = u.source
	}
	if f.check(call).GetSuccess() {
		f.run(u, s.Pass, []int{c})
	} else {
		f.run(u, s.Fail, []int{c})
	}
}
