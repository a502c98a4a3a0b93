// Package board draws a view of a combat as text. It knows no rule.
package board

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/messages"
)

const partySide = "party"

// Board is a view, with what to call its creatures.
type Board struct {
	view *messages.View
	// tags are the two characters that stand for each creature on the map, by id.
	tags map[string]string
}

// New tags a view's creatures: the party's in capitals, and no two alike.
func New(view *messages.View) *Board {
	b := &Board{view: view, tags: map[string]string{}}
	taken := map[string]bool{}
	for _, c := range view.GetCombatants() {
		tag := initials(c.GetId())
		for n := 1; taken[tag]; n++ {
			// After its own letter's 35 others come those of the rest of the alphabet.
			if n%36 == 0 {
				tag = string('a'+(tag[0]-'a'+1)%26) + tag[1:]
			}
			tag = tag[:1] + strconv.FormatInt(int64(n%36), 36)
		}
		if taken[tag] = true; c.GetSide() == partySide {
			tag = strings.ToUpper(tag)
		}
		b.tags[c.GetId()] = tag
	}
	return b
}

// initials are an id's first letter and its last digit, or else its next letter.
func initials(id string) string {
	plain := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, strings.ToLower(id))
	if len(plain) < 2 || plain[0] <= '9' {
		plain = "c" + cmp.Or(plain, "1")
	}
	if last := plain[len(plain)-1:]; last <= "9" {
		return plain[:1] + last
	}
	return plain[:2]
}

// Creature is nil for one that the view lacks.
func (b *Board) Creature(id string) *messages.CombatantView {
	all := b.view.GetCombatants()
	if i := slices.IndexFunc(all, func(c *messages.CombatantView) bool { return c.GetId() == id }); i >= 0 {
		return all[i]
	}
	return nil
}

// Tag is what stands for a creature on the map.
func (b *Board) Tag(id string) string { return b.tags[id] }

// Name is a creature's name, with its id if another has the same.
func (b *Board) Name(id string) string {
	name := b.Creature(id).GetName()
	shared := slices.ContainsFunc(b.view.GetCombatants(), func(c *messages.CombatantView) bool { return c.GetName() == name && c.GetId() != id })
	if name != "" && shared {
		return name + " (" + id + ")"
	}
	return cmp.Or(name, id)
}

// Names lists creatures.
func (b *Board) Names(ids []string) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = b.Name(id)
	}
	return strings.Join(names, ", ")
}

// Length words a distance in the ruleset's unit.
func (b *Board) Length(distance int32) string {
	return strconv.Itoa(int(distance)) + map[string]string{"srd": " ft", "razor": " m"}[b.view.GetRuleset()]
}

// OnGrid reports whether places are cells.
func (b *Board) OnGrid() bool { return b.view.GetGridScene() != nil }

// Mark is a sign to draw on some places.
type Mark struct {
	Sign    byte
	Meaning string
	Places  []string
}

// Map draws the scene, if there is one. Of a large grid it draws the part around a creature.
func (b *Board) Map(page *terminal.Page, aroundID string, marks ...Mark) {
	if b.OnGrid() {
		b.drawGrid(page, aroundID, marks)
	} else {
		b.drawZones(page)
	}
}

func present(c *messages.CombatantView) bool { return !c.GetDead() && c.GetDeparture() == "" }
