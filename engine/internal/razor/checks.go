package razor

import (
	"cmp"
	"maps"
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// test is a d20 roll outside an attack.
type test struct {
	creature int
	// ability is also the name of a defense, where one is rolled.
	ability, skill, reason string
	bonus                  bonus
	// doomed fails with no roll.
	doomed bool
	// save marks a Defense Roll.
	save bool
}

func (f *fight) skillTest(c int, skill, reason string) test {
	ability := skillAbilities[skill]
	return test{creature: c, ability: abilities.words[ability], skill: skill, reason: reason, bonus: f.skillBonus(c, ability, skill)}
}

// defenseTest follows R27 and R28.
func (f *fight) defenseTest(c, which int, reason string) test {
	return test{creature: c, ability: defenses.words[which], reason: reason, bonus: f.defenseBonus(c, which), doomed: f.is(c, helpless), save: true}
}

// strainTest adds a defense to a d20, and is no Defense Roll.
func (f *fight) strainTest(c, which int, reason string) test {
	return test{creature: c, ability: defenses.words[which], reason: reason, bonus: f.rawDefense(c, which)}
}

// roll makes a test, against a DC unless that is nil.
func (f *fight) roll(t test, dc *int32) *messages.CheckRolled {
	rolled := &messages.CheckRolled{ActorId: f.ID(t.creature), Ability: t.ability, Skill: t.skill, Reason: t.reason, TargetNumber: dc}
	if t.doomed {
		rolled.Success = new(false)
	} else if rolled.Roll = f.rollD20(t.creature, t.bonus); dc != nil {
		rolled.Success = new(meets(faceOf(rolled.GetRoll()), rolled.GetRoll().GetTotal(), *dc))
	}
	if t.save {
		f.Emit(&messages.Event_SaveRolled{SaveRolled: rolled})
	} else {
		f.Emit(&messages.Event_CheckRolled{CheckRolled: rolled})
	}
	return rolled
}

func (f *fight) passes(t test, dc int32) bool { return f.roll(t, &dc).GetSuccess() }

// withstands rolls the second side of a contest, which wins a tie (R5).
func (f *fight) withstands(t test, initiator *messages.Roll) bool {
	rolled := f.roll(t, nil)
	rolled.TargetNumber, rolled.Success = new(initiator.GetTotal()), new(!t.doomed && !beats(initiator, rolled.GetRoll()))
	return rolled.GetSuccess()
}

var (
	senses = vocabulary{"sense", []string{"sight", "hearing", "speech"}}
	// senseLosses are by sense: C3, C7 and C20.
	senseLosses = [...]flags{blind | oblivious, deaf | oblivious, mute}
)

const maxEdges = 20

// Check rolls a skill check, or a Defense Roll.
func (f *fight) Check(c int, given *messages.Check) (*messages.CheckRolled, error) {
	t, err := f.readTest(c, given)
	sense, senseErr := senses.read("sense", given.GetSense(), -1)
	if err = cmp.Or(err, senseErr, refusal.Range("dc", given.GetDc(), 0, maxBonus), refusal.Range("bonus", given.GetBonus(), -maxBonus, maxBonus),
		refusal.Range("edges", given.GetEdges(), 0, maxEdges), refusal.Range("hindrances", given.GetHindrances(), 0, maxEdges)); err != nil {
		return nil, err
	}
	t.bonus.add("bonus", given.GetBonus())
	t.bonus.add("edge", edge*given.GetEdges())
	t.bonus.add("hindrance", -edge*given.GetHindrances())
	t.doomed = t.doomed || sense >= 0 && f.is(c, senseLosses[sense])
	return f.roll(t, given.Dc), nil
}

func (f *fight) readTest(c int, given *messages.Check) (test, error) {
	skill := given.GetSkill()
	if given.GetDefense() != "" {
		which, err := defenses.read("defense", given.GetDefense(), required)
		if skill != "" || given.GetAbility() != "" {
			err = refusal.Invalid("defense", "a Defense Roll has no ability or skill")
		}
		return f.defenseTest(c, which, ""), err
	}
	usual, named := skillAbilities[skill]
	switch {
	case named || given.GetAbility() != "":
	case skill == "":
		return test{}, refusal.New(messages.CodeMissingField, "ability", "give this, a skill or a defense")
	default:
		return test{}, refusal.New(messages.CodeMissingField, "ability", "is needed for a skill that the rules do not name, as %s is%s",
			refusal.Quote(skill), refusal.Suggest(skill, slices.Sorted(maps.Keys(skillAbilities))))
	}
	ability, err := abilities.read("ability", given.GetAbility(), usual)
	return test{creature: c, ability: abilities.words[ability], skill: skill, bonus: f.skillBonus(c, ability, skill)}, cmp.Or(err, refusal.Name("skill", skill))
}
