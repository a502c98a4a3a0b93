package table

import (
	"cmp"
	"maps"
	"slices"

	"github.com/frayserver/fray/engine/internal/snapshot"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// drawMap builds the map of a scene, with its doors as listed.
func (t *Table) drawMap(scene *snapshot.Scene) (err error) {
	if t.Map, err = space.NewMap(scene.GetGridScene(), scene.GetSceneZones(), t.ruleset.SquareSide); err != nil {
		return err
	}
	t.openDoors = nil
	for _, door := range scene.GetGridScene().GetDoors() {
		t.openDoors = append(t.openDoors, door.GetOpen())
	}
	t.Map.SetDoors(t.openDoors)
	t.scene, err = scene.MarshalVT()
	return err
}

// Scene decodes the scene, with its doors as they now are.
func (t *Table) Scene() *snapshot.Scene {
	scene := &snapshot.Scene{}
	mustDecode(scene.UnmarshalVT(t.scene))
	for i, open := range t.openDoors {
		scene.GetGridScene().GetDoors()[i].Open = open
	}
	return scene
}

// Move puts a creature at a place and logs it. Steps that nothing comes between
// share one event.
func (t *Table) Move(creature int, to space.Place, manner string, cost int32) {
	from := t.Bodies[creature].Place
	t.Bodies[creature].Place = to
	moved := t.Last().GetMoved()
	if moved.GetActorId() != t.ID(creature) || moved.GetManner() != manner {
		moved = &messages.Moved{ActorId: t.ID(creature), FromZoneId: t.Map.Name(from), Manner: manner, Path: make([]string, 0, 6)}
		t.Emit(moved)
	}
	if from.Z != 0 || to.Z != 0 || moved.Altitudes != nil {
		grounded := make([]int32, len(moved.GetPath())-len(moved.GetAltitudes()))
		moved.Altitudes = append(append(moved.Altitudes, grounded...), t.Map.Altitude(to))
	}
	moved.Path, moved.Cost = append(moved.Path, t.Map.Name(to)), moved.GetCost()+cost
}

// FindDoor returns the index of the door with an id.
func (t *Table) FindDoor(id string) (int, error) {
	if id == "" {
		return 0, refusal.Missing("door_id")
	}
	door := t.Map.FindDoor(id)
	if door < 0 {
		return 0, refusal.Invalid("door_id", "no door %s on this map", refusal.Quote(id))
	}
	return door, nil
}

// DoorIsOpen reports the state of a door.
func (t *Table) DoorIsOpen(door int) bool { return t.openDoors[door] }

// CheckDoor refuses to set a door as it already is, or to close it on a creature.
func (t *Table) CheckDoor(door int, open bool) error {
	d := &t.Map.Doors()[door]
	if t.openDoors[door] == open {
		return refusal.New(messages.CodeNotAllowed, "door_id", "%s is already that way", refusal.Quote(d.ID))
	}
	for c := range t.Members {
		if !open && t.Present(c) && d.Straddled(t.Bodies[c]) {
			return refusal.New(messages.CodeCellOccupied, "door_id", "a creature stands in %s", refusal.Quote(d.ID))
		}
	}
	return nil
}

// ReachDoor returns the door with an id, if a creature could open or close it. It may have been unlocked by other means.
func (t *Table) ReachDoor(creature int, id string, open, unlocked bool) (int, error) {
	index, err := t.FindDoor(id)
	if err != nil {
		return 0, err
	}
	switch door := &t.Map.Doors()[index]; {
	case !door.Beside(t.Bodies[creature]):
		return 0, refusal.New(messages.CodeOutOfRange, "door_id", "%s is not beside %s", t.Quoted(creature), refusal.Quote(id))
	case door.Locked && !unlocked:
		return 0, refusal.New(messages.CodeNotAllowed, "door_id", "%s is locked", refusal.Quote(id))
	default:
		return index, t.CheckDoor(index, open)
	}
}

// SetDoor opens or closes a door. The actor may be Nobody.
func (t *Table) SetDoor(door int, open bool, actor int) {
	t.openDoors = slices.Clone(t.openDoors)
	t.openDoors[door] = open
	t.Map.SetDoors(t.openDoors)
	t.Emit(&messages.DoorChanged{DoorId: t.Map.Doors()[door].ID, Open: open, ActorId: t.ID(actor)})
	t.placeAll()
}

func (t *Table) placeAll() {
	for c := range t.Members {
		t.Rules.Placed(c)
	}
}

func (t *Table) setDoor(command *messages.GmSetDoor) error {
	door, err := t.FindDoor(command.GetDoorId())
	if err == nil {
		err = t.CheckDoor(door, command.GetOpen())
	}
	if err == nil {
		t.SetDoor(door, command.GetOpen(), Nobody)
	}
	return err
}

func (t *Table) setScene(command *messages.GmSetScene) error {
	for _, id := range slices.Sorted(maps.Keys(command.GetPositions())) {
		if _, err := t.Find("positions", id); err != nil {
			return err
		}
	}
	// Rules may measure a distance to tell who is present, which they cannot while places are of two maps.
	old, present := t.Map, make([]bool, len(t.Members))
	for c := range present {
		present[c] = t.Present(c)
	}
	t.Revision++
	if err := t.drawMap(&snapshot.Scene{GridScene: command.GetGridScene(), SceneZones: command.GetSceneZones()}); err != nil {
		return err
	}
	t.Map.AlternateDiagonals = old.AlternateDiagonals
	oldName := func(p space.Place) string {
		if !t.Map.HasPlaces() {
			return ""
		}
		return old.Address(space.Place{}, p)
	}
	for c := range t.Members {
		t.fitToMap(c)
		body := t.Bodies[c].At(space.Place{})
		place, err := t.Map.Stand(cmp.Or(command.GetPositions()[t.ID(c)], oldName(t.Bodies[c].Place)), body)
		if err == nil && present[c] {
			err = t.checkRoom(c, place, c)
		}
		if err != nil && (present[c] || command.GetPositions()[t.ID(c)] != "") {
			return refusal.Under("positions["+t.Quoted(c)+"]", err)
		}
		t.Bodies[c].Place = place
	}
	t.Rules.Remap(func(p space.Place) (space.Place, bool) {
		place, err := t.Map.Locate(oldName(p), space.Body{Size: 1})
		return place, err == nil
	})
	changed := &messages.SceneChanged{}
	t.emitAboutAll(changed)
	changed.View = t.View()
	t.placeAll()
	return nil
}
