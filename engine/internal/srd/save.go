package srd

import (
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/snapshot"
)

func (f *fight) Save() ([]byte, error) {
	saved := &snapshot.SrdState{Moved: f.turn.movedFeet, Actions: f.turn.actions, Creatures: make([]*snapshot.SrdCreature, len(f.creatures))}
	for i, cr := range f.creatures {
		saved.Creatures[i] = &snapshot.SrdCreature{
			Hp: cr.hp, Conditions: uint32(cr.conditions.set), Dead: cr.dead, Stable: cr.stable,
			DeathSaveSuccesses: cr.successes, DeathSaveFailures: cr.failures, LastHarmedBy: int32(cr.lastHarmedBy + 1),
		}
	}
	return proto.Marshal(saved)
}

func (f *fight) Load(data []byte) error {
	var saved snapshot.SrdState
	if err := proto.Unmarshal(data, &saved); err != nil {
		return fmt.Errorf("read the srd state: %w", err)
	}
	if len(saved.GetCreatures()) != len(f.creatures) {
		return errors.New("the srd state has the wrong number of creatures")
	}
	f.turn = turnState{movedFeet: saved.GetMoved(), actions: saved.GetActions()}
	for i, cr := range saved.GetCreatures() {
		f.creatures[i] = creature{
			hp: cr.GetHp(), conditions: conditions{set[condition](cr.GetConditions())}, dead: cr.GetDead(), stable: cr.GetStable(),
			successes: cr.GetDeathSaveSuccesses(), failures: cr.GetDeathSaveFailures(), lastHarmedBy: int(cr.GetLastHarmedBy()) - 1,
		}
	}
	return nil
}
