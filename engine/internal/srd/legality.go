package srd

import (
	"cmp"
	"slices"
	"strings"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// What the rules hold against a build that a fight would take. A sheet's overrides are the GM's, and are not judged.

const (
	// qualifyingScore is what multiclassing, and a feat, ask of an ability.
	qualifyingScore = 13
	// highestScore is as high as any increase goes, but an Epic Boon's.
	highestScore = 20
)

type auditor struct {
	*builder

	problems []error
}

func (a *auditor) forbid(field, format string, args ...any) {
	a.problems = append(a.problems, refusal.New(messages.CodeNotAllowed, field, format, args...))
}

func (a *auditor) want(field, format string, args ...any) {
	a.problems = append(a.problems, refusal.New(messages.CodeMissingField, field, format, args...))
}

// count reports too many or too few of something.
func (a *auditor) count(field, what string, has, allowed int32) {
	if has > allowed {
		a.forbid(field, "has %d %s, and may have %d", has, what, allowed)
	} else if has < allowed {
		a.want(field, "has %d of its %d %s", has, allowed, what)
	}
}

func (b *builder) audit() []error {
	a, build := &auditor{builder: b}, b.build
	for _, part := range [...][2]string{{"class", build.GetClass()}, {"species", build.GetSpecies()}, {"background", build.GetBackground()}} {
		if part[1] == "" {
			a.want(part[0], "is not chosen")
		}
	}
	if b.species != nil && !slices.Contains(b.species.Sizes, b.size) {
		a.forbid("size", "is not one that its species may be")
	}
	// Without its classes, there is no telling what a character may have.
	if !slices.ContainsFunc(b.careers, func(c career) bool { return c.class == classless }) {
		a.checkScores()
		a.checkCareers()
		a.checkFeatures()
		a.checkSkills()
		a.checkMasteries()
		a.checkSpells()
	}
	return a.problems[:min(len(a.problems), maxProblems)]
}

func (a *auditor) checkScores() {
	boons := int32(0)
	for i := range a.gains {
		if a.gains[i].Group == boonFeat {
			boons++
		}
	}
	given := a.build.GetAbilities()
	for i, score := range [...]int32{given.GetStr(), given.GetDex(), given.GetCon(), given.GetInt(), given.GetWis(), given.GetCha()} {
		if over := score - highestScore; over > boons {
			a.forbid(abilityFields[i], "is %d, and only an Epic Boon takes it above %d, by 1", score, highestScore)
		} else if over > 0 {
			boons -= over
		}
	}
}

func (a *auditor) qualifies(among set[ability]) bool {
	for which := range noAbility {
		if among.has(which) && a.abilities[which] >= qualifyingScore {
			return true
		}
	}
	return false
}

func either[T term](members set[T]) string { return strings.Join(wordsOf(members), " or ") }

func (a *auditor) checkCareers() {
	for _, c := range a.careers {
		for _, among := range c.Primary {
			if len(a.careers) > 1 && !a.qualifies(among) {
				a.forbid(c.field+"class", "multiclassing with %s needs %d in %s", c.grant.list, qualifyingScore, either(among))
			}
		}
		due := int32(maxLevel + 1)
		for _, sub := range c.Subclasses {
			due = min(due, sub.Features.firstLevel())
		}
		if c.subclass == nil && c.level >= due {
			a.want(c.field+"subclass", "is not chosen, and comes at level %d", due)
		} else if c.subclass != nil && c.level < due {
			a.forbid(c.field+"subclass", "comes at level %d", due)
		}
	}
}

func (t *featureTable) firstLevel() int32 {
	if len(t.written) == 0 {
		return 1
	}
	return t.written[0].level
}

func (a *auditor) checkFeatures() {
	// A feat that is not listed is taken for an Ability Score Improvement, so only other choices can be unmade.
	for _, o := range a.offers {
		if o.by != nil && o.made < o.count {
			a.want("features", "%q has %d of its %d choices of %s", o.by.id, o.made, o.count, strings.Join(o.From, " or "))
		}
	}
	for i := range a.gains {
		g, field := &a.gains[i], "features"
		if g.listing != nil {
			field = g.listing.field()
		}
		twin := func(other gain) bool {
			return other.activity == g.activity && (g.picked || other.picked) && (!g.Repeatable || g.Choice != nil && other.choice == g.choice)
		}
		switch {
		case slices.ContainsFunc(a.gains[:i], twin):
			a.forbid(field, "it already has %q", g.id)
		case g.unearned && a.offerOf(g.activity) != nil:
			a.forbid(field, "it has no choice left with which to take %q", g.id)
		case g.unearned:
			a.forbid(field, "nothing in the build gives %q", g.id)
		}
		if g.picked {
			a.checkNeeds(g, field)
		}
		a.checkOwnChoice(g, field)
		a.checkChosenSpells(g, field)
	}
}

func (a *auditor) checkNeeds(g *gain, field string) {
	if g.Group == styleFeat && !slices.ContainsFunc(a.offers, func(o offered) bool { return o.by != nil && o.allows(g.activity) }) {
		a.forbid(field, "%q needs a Fighting Style feature", g.id)
	}
	needs := g.Needs
	if needs == nil {
		return
	}
	if a.levelOf(g.grant) < needs.Level {
		a.forbid(field, "%q needs level %d", g.id, needs.Level)
	}
	for _, id := range needs.Features {
		if !slices.Contains(a.featureIDs, id) {
			a.forbid(field, "%q needs %q", g.id, id)
		}
	}
	if needs.Scores != 0 && !a.qualifies(needs.Scores) {
		a.forbid(field, "%q needs %d in %s", g.id, qualifyingScore, either(needs.Scores))
	}
	if slots, _ := a.classSlots(); needs.Spellcasting && slots == nil {
		a.forbid(field, "%q needs the Spellcasting feature", g.id)
	}
}

func (a *auditor) checkOwnChoice(g *gain, field string) {
	switch of := g.Choice; {
	case g.unmade && of.Cantrip:
		a.want(field, "%q needs a cantrip after a colon", g.id)
	case g.unmade:
		a.want(field, "%q needs one of these after a colon: %s", g.id, strings.Join(of.Of, ", "))
	case of == nil:
	case of.Cantrip:
		i := slices.Index(a.spellIDs, g.choice)
		if i < 0 || a.spells[i].Level > 0 || g.list != "" && a.spells[i].list != g.list {
			a.forbid(field, "%q is no cantrip that it knows by the class that gives %q", g.choice, g.id)
		} else if spell := a.spells[i]; spell.deals == 0 && !spell.onWeapon && !spell.harmful || spell.Range < of.LeastRange || of.Attack && !makesAttack(spell.Do) {
			a.forbid(field, "%q is not of the kind that %q needs", g.choice, g.id)
		}
	case of.Forms != nil && g.choice != "":
		a.count(field, "forms", int32(strings.Count(g.choice, ",")+1), of.Forms.at(a.levelOf(g.grant)))
	case of.Weapon && of.Melee && g.choice != "":
		if it := a.content.items[g.choice]; it != nil && it.weapon != nil && it.weapon.Ranged {
			a.forbid(field, "%q needs a Melee weapon", g.id)
		}
	}
}

func makesAttack(steps []step) bool {
	return slices.ContainsFunc(steps, func(s step) bool { return s.Attack != nil || slices.ContainsFunc(s.inner(), makesAttack) })
}

func (a *auditor) checkChosenSpells(g *gain, field string) {
	due, made := 0, 0
	for i := range g.Spells {
		if g.Spells[i].From <= a.levelOf(g.grant) {
			due += g.Spells[i].Choose
		}
	}
	for _, given := range a.giftsOf(g) {
		if given.gift == nil {
			a.forbid(field, "%q has no choice left that %q fits", g.id, given.spell.id)
		} else if given.gift.Choose > 0 {
			made++
		}
	}
	if made < due {
		a.want(field, "%q has %d of its %d spells, which follow a colon", g.id, made, due)
	}
}

// vacancy is room for one skill.
type vacancy struct {
	among    set[skill]
	optional bool
}

func (a *auditor) checkSkills() {
	var proficiencies, expertises []vacancy
	for t, how := range a.trainings {
		proficiencies = append(proficiencies, slices.Repeat([]vacancy{{t.Among, t.OrTools}}, int(min(max(0, t.Skills), int32(skillCount))))...)
		expertises = append(expertises, slices.Repeat([]vacancy{{among: t.Among}}, int(min(max(0, t.Expertise.at(a.levelOf(how))), int32(skillCount))))...)
	}
	var proficient, expert set[skill]
	for which := acrobatics; which < skillCount; which++ {
		if a.skills[which] > 0 {
			proficient |= setOf(which)
		}
		if int32(a.skills[which]) > a.proficiency {
			expert |= setOf(which)
		}
	}
	if a.background != nil {
		proficient &^= a.background.Skills
	}
	a.fill("skills", proficiencies, proficient)
	a.fill("expertise", expertises, expert)
}

// fill matches skills to vacancies, those that must be filled first, and reports what is left of each.
func (a *auditor) fill(field string, vacancies []vacancy, chosen set[skill]) {
	var holder [skillCount]*vacancy
	var tried set[skill]
	var place func(o *vacancy) bool
	place = func(o *vacancy) bool {
		for which := acrobatics; which < skillCount; which++ {
			if chosen.has(which) && !tried.has(which) && (o.among == 0 || o.among.has(which)) {
				if tried |= setOf(which); holder[which] == nil || place(holder[which]) {
					holder[which] = o
					return true
				}
			}
		}
		return false
	}
	unfilled := 0
	for _, optional := range [...]bool{false, true} {
		for i := range vacancies {
			if tried = 0; vacancies[i].optional == optional && !place(&vacancies[i]) && !optional {
				unfilled++
			}
		}
	}
	for which := acrobatics; which < skillCount; which++ {
		if chosen.has(which) && holder[which] == nil {
			a.forbid(field, "it has no choice left with which to take %q", skillNames[which])
		}
	}
	if unfilled > 0 {
		a.want(field, "has %d still to choose", unfilled)
	}
}

func (a *auditor) checkMasteries() {
	allowed := int32(0)
	for _, c := range a.careers {
		allowed += c.Masteries.at(c.level)
	}
	listed := a.masteries[:min(len(a.masteries), maxListed)]
	a.count("masteries", "weapons", int32(len(slices.Compact(slices.Sorted(slices.Values(listed))))), allowed)
	for i, id := range listed {
		it := a.content.items[id]
		if allowed == 0 || it == nil || it.weapon == nil {
			continue
		}
		suits := func(c career) bool {
			return c.Masteries != nil && (c.Masters == 0 || it.weapon.Properties&c.Masters != 0)
		}
		if !a.calling.proficientWith(it.weapon) || !slices.ContainsFunc(a.careers, suits) {
			a.forbid(refusal.Index("masteries", i), "its class cannot master %q", id)
		}
	}
}

// spellLimits are what a career may prepare.
type spellLimits struct {
	lists                       []string
	cantrips, prepared, highest int32
}

func (b *builder) limitsOf(c *career) spellLimits {
	limits := spellLimits{[]string{c.grant.list}, c.Casting.Cantrips.at(c.level), c.Casting.Prepared.at(c.level), int32(len(c.ownSlots()))}
	for t, how := range b.trainings {
		if how.list == c.grant.list {
			limits.lists, limits.cantrips = append(limits.lists, t.Lists...), limits.cantrips+t.Cantrips
		}
	}
	return limits
}

// checkSpells follows Character Creation, Multiclassing: Spells Prepared. One that a feature prepares does not count.
func (a *auditor) checkSpells() {
	var free []*activity
	for i := range a.gains {
		for _, given := range a.giftsOf(&a.gains[i]) {
			if given.gift == nil || !given.gift.NoSlots {
				free = append(free, given.spell)
			}
		}
	}
	first := cmp.Or(a.firstCaster(), &a.careers[0])
	for i := range a.careers {
		c := &a.careers[i]
		lists := []spellList{{c.field + "spells", c.spells}}
		if c == first && i == 0 {
			lists = nil
		}
		if c == first {
			lists = append(lists, spellList{"spells", a.build.GetSpells()})
		}
		a.checkPrepared(c, lists, slices.Clip(free))
	}
}

type spellList struct {
	field string
	ids   []string
}

func (a *auditor) checkPrepared(c *career, lists []spellList, counted []*activity) {
	var limits spellLimits
	if c.Casting != nil {
		limits = a.limitsOf(c)
	}
	cantrips, prepared := int32(0), int32(0)
	for _, list := range lists {
		for i, id := range list.ids[:min(len(list.ids), maxListed)] {
			spell, field := a.content.spells[id], refusal.Index(list.field, i)
			if spell == nil || slices.Contains(counted, spell) {
				continue
			}
			switch counted = append(counted, spell); {
			case c.Casting == nil:
				a.forbid(field, "a %s prepares no spells", c.grant.list)
				continue
			case spell.Level == 0 && !slices.Contains(spell.Lists, c.grant.list), !spell.onAny(limits.lists):
				a.forbid(field, "%q is not on the %s's list", id, c.grant.list)
			case spell.Level > limits.highest:
				a.forbid(field, "%q is of level %d, and a %s of level %d prepares up to level %d", id, spell.Level, c.grant.list, c.level, limits.highest)
			}
			if spell.Level == 0 {
				cantrips++
			} else {
				prepared++
			}
		}
	}
	a.count(lists[0].field, c.grant.list+" cantrips", cantrips, limits.cantrips)
	a.count(lists[0].field, "prepared "+c.grant.list+" spells", prepared, limits.prepared)
}
