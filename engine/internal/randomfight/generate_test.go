package randomfight

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/messages"
)

func idsIn(name string) []string { return slices.Sorted(maps.Keys(library.ReadAll[any](name))) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type chance struct{ *rand.Rand }

func (r chance) oneIn(n int) bool { return r.IntN(n) == 0 }

func pick[T any](r chance, from ...T) T { return from[r.IntN(len(from))] }

func some(r chance, most int, from ...string) (picked []string) {
	for range r.IntN(most + 1) {
		picked = append(picked, pick(r, from...))
	}
	return picked
}

// leastSide is that of the smallest grid.
const leastSide = 9

func (r chance) cell() string            { return r.cellOn(leastSide) }
func (r chance) cells(most int) []string { return r.cellsOn(leastSide, most) }

// cellOn is anywhere on a square grid that a Large creature has room.
func (r chance) cellOn(side int32) string { return cellAt(r.Int32N(side-1), r.Int32N(side-1)) }

func cellAt(x, y int32) string { return fmt.Sprintf("%d,%d", x, y) }

func (r chance) cellsOn(side int32, most int) (cells []string) {
	for range r.IntN(most + 1) {
		cells = append(cells, r.cellOn(side))
	}
	return cells
}

// tableCommand is one of the GM's commands that are the same in every ruleset.
func (r chance) tableCommand(view *messages.View, place string,
	foe func(id, place string) *messages.EncounterMemberSpec, scene func() (*messages.GridScene, *messages.SceneZones, []string),
) *messages.GmCommand {
	target := pick(r, view.GetCombatants()...).GetId()
	order := slices.Clone(view.GetOrder())
	r.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	grid, zones, places := scene()
	positions := map[string]string{}
	for i, c := range view.GetCombatants() {
		positions[c.GetId()] = places[i%len(places)]
	}
	return pick(r,
		&messages.GmCommand{Command: &messages.GmCommand_Move{Move: &messages.GmMove{TargetId: target, ZoneId: place}}},
		&messages.GmCommand{Command: &messages.GmCommand_AddCreature{AddCreature: &messages.GmAddCreature{
			Member: &messages.GmAddCreature_Encounter{Encounter: foe(fmt.Sprint("late", r.IntN(2)), place)},
		}}},
		&messages.GmCommand{Command: &messages.GmCommand_RemoveCreature{RemoveCreature: &messages.GmRemoveCreature{TargetId: target}}},
		&messages.GmCommand{Command: &messages.GmCommand_Reorder{Reorder: &messages.GmReorder{Order: order}}},
		&messages.GmCommand{Command: &messages.GmCommand_SetScene{SetScene: &messages.GmSetScene{GridScene: grid, SceneZones: zones, Positions: positions}}},
		&messages.GmCommand{Command: &messages.GmCommand_SetDoor{SetDoor: &messages.GmSetDoor{DoorId: "door", Open: r.oneIn(2)}}},
	)
}

// holdsWhatItHas reports whether a creature's resources, items and hands are in range.
func holdsWhatItHas(c *messages.CombatantView) bool {
	sound := true
	for id, left := range c.GetResources() {
		sound = sound && left >= 0 && (left <= c.GetResourceMaximums()[id] || strings.HasPrefix(id, "slot-"))
	}
	for id, count := range c.GetItems() {
		sound = sound && int(count) >= len(slices.DeleteFunc(slices.Clone(c.GetHeld()), func(held string) bool { return held != id }))
	}
	return sound
}
