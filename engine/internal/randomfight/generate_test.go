package randomfight

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/frayserver/fray/engine/content"
	"github.com/frayserver/fray/messages"
)

func idsIn(file string) []string {
	var entries map[string]any
	if err := yaml.Unmarshal(must(content.Files.ReadFile("srd/"+file+".yaml")), &entries); err != nil {
		panic(err)
	}
	return slices.Sorted(maps.Keys(entries))
}

var (
	monsters, classes, weapons = idsIn("monsters"), idsIn("classes"), idsIn("weapons")
	spells, features           = idsIn("spells"), idsIn("features")
	conditions                 = []string{
		"blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated", "invisible",
		"paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious",
	}
)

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

const side = 9

// cell is anywhere that even a Large creature has room.
func (r chance) cell() string { return fmt.Sprintf("%d,%d", r.IntN(side-1), r.IntN(side-1)) }

func (r chance) cells(most int) (cells []string) {
	for range r.IntN(most + 1) {
		cells = append(cells, r.cell())
	}
	return cells
}

// scene returns a map, and the places where creatures can start on it. Its solid
// parts leave a way round that a Large creature fits, so that the sides can meet.
func (r chance) scene() (*messages.GridScene, *messages.SceneZones, []string) {
	switch r.IntN(6) {
	case 0:
		return nil, nil, make([]string, 9)
	case 1:
		zones := &messages.SceneZones{}
		for i, id := range []string{"a", "b", "c", "d"} {
			zones.Zones = append(zones.Zones, &messages.Zone{
				Id: id, Difficult: r.oneIn(4), Light: pick(r, "", "", "dark"), Cover: pick(r, "", "half", "three_quarters"),
			})
			if i > 0 {
				zones.Edges = append(zones.Edges, &messages.ZoneEdge{From: id, To: zones.GetZones()[r.IntN(i)].GetId(), Distance: pick[int32](r, 5, 10)})
			}
		}
		return nil, zones, []string{"a", "a", "a", "b", "b", "c", "c", "d", "d"}
	}
	grid := &messages.GridScene{
		Width: side, Height: side, Light: pick(r, "", "", "dim", "dark"), DifficultCells: r.cells(8),
		HalfCoverCells: r.cells(3), ThreeQuartersCoverCells: r.cells(6), HeavilyObscuredCells: r.cells(4), BrightCells: r.cells(9),
	}
	if r.oneIn(2) {
		grid.BlockedCells = []string{"2,2"}
		grid.Walls = []*messages.Wall{{From: "5,2", To: "5,5"}}
		grid.Doors = []*messages.Door{{Id: "door", From: "5,3", To: "5,4", Open: r.oneIn(2)}}
	}
	return grid, nil, []string{"0,0", "3,0", "6,0", "0,3", "3,3", "5,3", "0,6", "3,6", "6,6"}
}

func (r chance) orders(sheet *messages.SrdSheet) *messages.StandingOrders {
	orders := &messages.StandingOrders{Prompts: r.oneIn(4)}
	for _, id := range []string{"opportunity-attack", "shield", "counterspell", "divine-smite", "searing-smite"} {
		if r.oneIn(2) && (id == "opportunity-attack" || slices.Contains(sheet.GetSpells(), id)) {
			orders.Reactions = append(orders.Reactions, &messages.ReactionOrder{ReactionId: id, Mode: pick(r, "armed", "always", "ask", "never")})
		}
	}
	return orders
}

func (r chance) sheet() *messages.SrdSheet {
	score := func() *int32 { return new(10 + r.Int32N(9)) }
	s := &messages.SrdSheet{
		Class: pick(r, classes...), Level: new(1 + r.Int32N(7)), HpMax: new(8 + r.Int32N(20)), Size: pick(r, "", "", "small", "tiny", "large"),
		Abilities: &messages.SrdAbilities{Str: score(), Dex: score(), Con: score(), Wis: score(), Cha: score()},
		Equipment: some(r, 3, weapons...), Features: some(r, 1, features...), Skills: some(r, 2, "stealth", "athletics", "perception"),
		Senses: &messages.SrdSenses{Darkvision: pick[int32](r, 0, 60), Blindsight: pick[int32](r, 0, 0, 0, 10)}, Resistances: some(r, 1, "fire", "slashing"),
	}
	s.Masteries = slices.Clone(s.GetEquipment())
	s.Equipment = slices.Concat(s.GetEquipment(), some(r, 1, "leather-armor", "chain-mail"), some(r, 3, "shield", "arrows", "dagger", "potion-of-healing", "healers-kit"))
	if r.oneIn(2) {
		s.Spells, s.SpellSlots = slices.Concat(some(r, 6, spells...), some(r, 2, "shield", "counterspell")), []int32{2, 2, 2, 1}
	}
	if r.oneIn(8) {
		s.FlySpeed = 30
	}
	return s
}

func (r chance) start() *messages.StartCombatRequest {
	start := &messages.StartCombatRequest{RngSeed: new(r.Uint64()), HouseRules: &messages.HouseRules{
		InitiativeTies: pick(r, "party", "dexterity"), MonstersAtZeroHp: pick(r, "", "", "unconscious", "death_saves"), GroupInitiative: r.oneIn(3),
		AlternateDiagonals: r.oneIn(3), Flanking: r.oneIn(3), RollMonsterHp: r.oneIn(3), RecoverAmmunition: r.oneIn(3),
	}}
	if r.oneIn(2) {
		start.Options = &messages.CombatOptions{
			AutoMonsters: r.oneIn(2), TurnTimerMs: 1, TurnDefault: pick(r, "pass", "dodge", "ai"), PromptTimerMs: 1, PromptDefault: pick(r, "pass", "ai"),
		}
	}
	var places []string
	start.GridScene, start.SceneZones, places = r.scene()
	r.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
	for i := range 1 + r.IntN(3) {
		sheet := r.sheet()
		member := &messages.PartyMemberSpec{Id: fmt.Sprint("p", i), ZoneId: places[i], Srd: sheet, Orders: r.orders(sheet), Surprised: r.oneIn(6)}
		if r.oneIn(2) {
			member.Initiative = new(int32(12))
		}
		start.Party = append(start.Party, member)
	}
	for i := range 1 + r.IntN(3) {
		start.Encounter = append(start.Encounter, r.foe(fmt.Sprint("e", i), places[3+i]))
	}
	return start
}

func (r chance) foe(id, place string) *messages.EncounterMemberSpec {
	foe := &messages.EncounterMemberSpec{Id: id, ZoneId: place, Side: pick(r, "", "", "", "third"), Template: pick(r, monsters...)}
	if r.oneIn(3) {
		foe.Template, foe.Srd = "", r.sheet()
	}
	foe.Orders = r.orders(foe.GetSrd())
	return foe
}

// gmCommand may well be refused.
func (r chance) gmCommand(view *messages.View) *messages.GmCommand {
	anyone := pick(r, view.GetCombatants()...)
	target, other, place := anyone.GetId(), pick(r, view.GetCombatants()...).GetId(), anyone.GetZoneId()
	if view.GetGridScene() != nil {
		place = r.cell() + pick(r, "", "", ",20")
	}
	order := slices.Clone(view.GetOrder())
	r.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	grid, zones, places := r.scene()
	positions := map[string]string{}
	for i, c := range view.GetCombatants() {
		positions[c.GetId()] = places[i%len(places)]
	}
	effect := &messages.ActiveEffect{EffectId: pick(r, "bless", "aid", "rage", "hold-person", "hidden", "grappled"), TargetId: target, SourceId: other}
	return pick(r,
		&messages.GmCommand{Command: &messages.GmCommand_Damage{Damage: &messages.GmDamage{TargetId: target, Dice: "2d8", DamageType: pick(r, "", "fire")}}},
		&messages.GmCommand{Command: &messages.GmCommand_Heal{Heal: &messages.GmHeal{TargetId: target, Amount: 4, Temporary: r.oneIn(2)}}},
		&messages.GmCommand{Command: &messages.GmCommand_SetResource{SetResource: &messages.GmSetResource{
			TargetId: target, ResourceId: pick(r, "hp", "temp_hp", "exhaustion", "slot-1", "dagger", "shield"), Value: pick[int32](r, 0, 1, 2, 6),
		}}},
		&messages.GmCommand{Command: &messages.GmCommand_Revive{Revive: &messages.GmRevive{TargetId: target}}},
		&messages.GmCommand{Command: &messages.GmCommand_AddCondition{AddCondition: &messages.GmCondition{
			TargetId: target, Condition: pick(r, conditions...), SourceId: pick(r, "", other), Rounds: 1 + r.Int32N(2),
		}}},
		&messages.GmCommand{Command: &messages.GmCommand_RemoveCondition{RemoveCondition: &messages.GmCondition{TargetId: target, Condition: pick(r, conditions...)}}},
		&messages.GmCommand{Command: &messages.GmCommand_AddEffect{AddEffect: effect}},
		&messages.GmCommand{Command: &messages.GmCommand_RemoveEffect{RemoveEffect: &messages.GmRemoveEffect{Id: 1 + r.Int32N(8)}}},
		&messages.GmCommand{Command: &messages.GmCommand_CallCheck{CallCheck: &messages.GmCallCheck{TargetId: target, Check: &messages.Check{Ability: "dex", Save: r.oneIn(2)}}}},
		&messages.GmCommand{Command: &messages.GmCommand_Move{Move: &messages.GmMove{TargetId: target, ZoneId: place}}},
		&messages.GmCommand{Command: &messages.GmCommand_AddCreature{AddCreature: &messages.GmAddCreature{
			Member: &messages.GmAddCreature_Encounter{Encounter: r.foe(fmt.Sprint("late", r.IntN(2)), place)},
		}}},
		&messages.GmCommand{Command: &messages.GmCommand_RemoveCreature{RemoveCreature: &messages.GmRemoveCreature{TargetId: target}}},
		&messages.GmCommand{Command: &messages.GmCommand_Reorder{Reorder: &messages.GmReorder{Order: order}}},
		&messages.GmCommand{Command: &messages.GmCommand_SetScene{SetScene: &messages.GmSetScene{GridScene: grid, SceneZones: zones, Positions: positions}}},
		&messages.GmCommand{Command: &messages.GmCommand_SetDoor{SetDoor: &messages.GmSetDoor{DoorId: "door", Open: r.oneIn(2)}}},
		&messages.GmCommand{Command: &messages.GmCommand_TriggerReady{TriggerReady: &messages.GmTriggerReady{ActorId: target, SubjectId: other}}},
	)
}
