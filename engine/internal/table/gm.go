package table

import (
	"cmp"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// maxGMCommands bounds the commands in one call.
const maxGMCommands = 256

// obey carries out the GM's commands. Only after the last is the fight judged,
// so that one call can remove the last foe and bring in another.
func (t *Table) obey(commands []*messages.GmCommand) error {
	if err := cmp.Or(t.checkOpen(), refusal.Count("commands", len(commands), maxGMCommands, "commands")); err != nil {
		return err
	}
	if len(commands) == 0 {
		return refusal.New(messages.CodeMissingField, "commands", "needs at least one command")
	}
	for i, command := range commands {
		if command.GetCommand() == nil {
			return refusal.New(messages.CodeMissingField, refusal.Index("commands", i), `needs a command, such as "damage"`)
		}
		event := t.Emit(&messages.GmCommanded{Command: command})
		event.Visibility = GMOnly
		outer := t.Because(event)
		if err := t.obeyOne(command); err != nil {
			m := command.ProtoReflect()
			return refusal.Under(refusal.Index("commands", i)+"."+string(m.WhichOneof(m.Descriptor().Oneofs().Get(0)).Name()), err)
		}
		t.Resume(outer)
	}
	t.moveOn(false)
	return nil
}

func (t *Table) obeyOne(command *messages.GmCommand) error {
	switch c := command.GetCommand().(type) {
	case *messages.GmCommand_Move:
		return t.relocate(c.Move)
	case *messages.GmCommand_AddCreature:
		return t.addCreature(c.AddCreature)
	case *messages.GmCommand_RemoveCreature:
		return t.removeCreature(c.RemoveCreature)
	case *messages.GmCommand_Reorder:
		return t.reorder(c.Reorder)
	case *messages.GmCommand_SetScene:
		return t.setScene(c.SetScene)
	case *messages.GmCommand_SetDoor:
		return t.setDoor(c.SetDoor)
	case *messages.GmCommand_Rule:
		return t.rule(c.Rule)
	case *messages.GmCommand_CallCheck:
		return t.callCheck(c.CallCheck)
	case *messages.GmCommand_SetOptions:
		return t.setOptions(c.SetOptions)
	default:
		return t.Rules.Command(command)
	}
}

func (t *Table) callCheck(command *messages.GmCallCheck) error {
	c, err := t.FindPresent("target_id", command.GetTargetId())
	if err != nil {
		return err
	}
	first := len(t.log.events)
	if _, err := t.Rules.Check(c, command.GetCheck()); err != nil {
		return refusal.Under("check", err)
	}
	for _, event := range t.log.events[first:] {
		if command.GetSecret() && (event.GetCheckRolled() != nil || event.GetSaveRolled() != nil) {
			event.Visibility = GMOnly
		}
	}
	return nil
}

func (t *Table) relocate(command *messages.GmMove) error {
	c, err := t.Find("target_id", command.GetTargetId())
	if err != nil {
		return err
	}
	if !t.Map.HasPlaces() {
		return refusal.New(messages.CodeNotAllowed, "zone_id", "this combat has no scene, so there is nowhere to move to")
	}
	place, err := t.Map.Stand(command.GetZoneId(), t.Bodies[c])
	if err == nil && t.Present(c) {
		err = t.checkRoom(c, place, len(t.Members))
	}
	if err != nil {
		return refusal.Under("zone_id", err)
	}
	t.Move(c, place, "placed", 0)
	t.Rules.Placed(c)
	return nil
}

func (t *Table) addCreature(arrival *messages.GmAddCreature) error {
	if arrival.GetMember() == nil {
		return refusal.New(messages.CodeMissingField, "", "needs a party or an encounter member")
	}
	m, c := arriving(arrival), len(t.Members)
	_, err := checkMetadata(m.spec.GetMetadata())
	if err = cmp.Or(refusal.Count("", c+1, maxCreatures, "creatures, with all before it"), err, checkMember(&m, t.Members)); err == nil {
		err = t.seat(m)
	}
	if err == nil {
		err = t.admit(c)
	}
	if err != nil {
		return m.Refuse(err)
	}
	t.Revision++
	t.EmitAbout(c, &messages.CreatureAdded{Combatant: t.describe(c)})
	t.joinOrder(c)
	t.Rules.Enter(c)
	return nil
}

func (t *Table) removeCreature(command *messages.GmRemoveCreature) error {
	c, err := t.Find("target_id", command.GetTargetId())
	if err != nil {
		return err
	}
	if t.Seats[c].Departure == Removed {
		return refusal.New(messages.CodeInvalidTarget, "target_id", "%s has already been removed", t.Quoted(c))
	}
	t.Depart(c, Removed)
	return nil
}

// Exhume returns the dead creature with an id, having moved it to where it has room to live.
func (t *Table) Exhume(targetID string) (int, error) {
	c, err := t.Find("target_id", targetID)
	if err != nil {
		return Nobody, err
	}
	if t.Standing(c) != Dead {
		return Nobody, refusal.New(messages.CodeInvalidTarget, "target_id", "%s is not dead, or has been removed", t.Quoted(c))
	}
	if at := t.Bodies[c].Place; t.Occupant(c, at) != Nobody || !t.Map.Fits(t.Bodies[c]) {
		place, found := t.RoomNear(c, at, nil)
		if !found {
			return Nobody, refusal.New(messages.CodeCellOccupied, "target_id", "there is no room where %s lies; move it first", t.Quoted(c))
		}
		t.Move(c, place, "placed", 0)
	}
	return c, nil
}
