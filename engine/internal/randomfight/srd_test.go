package randomfight

import (
	"fmt"
	"slices"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

var (
	classes, weapons = idsIn("srd/classes"), idsIn("srd/weapons")
	spells, features = idsIn("srd/spells"), idsIn("srd/features")
	gear, characters = gearOf(idsIn("srd/items")), idsIn("srd/characters")
	conditions       = []string{
		"blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated", "invisible",
		"paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious",
	}
)

// gearOf is the items that can be carried beside armor, with one kind for each entry that stands for several.
func gearOf(ids []string) (gear []string) {
	for _, id := range ids {
		for _, kind := range []string{id, "longsword-" + id, "dagger-" + id, "arrows-" + id, id + "-of-fireball", id + "-of-bless"} {
			twice := &messages.SrdSheet{Equipment: []string{kind, "leather-armor"}}
			if _, err := engine.ResolveLongRest(&messages.ResolveLongRestRequest{Party: []*messages.PartyMemberSpec{{Id: "x", Srd: twice}}}); err == nil {
				gear = append(gear, kind)
			}
		}
	}
	return gear
}

type srd struct{ chance }

// scene returns a map, and nine places where creatures up to some squares wide can start on it.
// Its solid parts leave a way round that they fit, so that the sides can meet.
func (r srd) scene(widest int32) (*messages.GridScene, *messages.SceneZones, []string) {
	switch r.IntN(6) {
	case 0:
		return nil, nil, make([]string, 9)
	case 1:
		zones := &messages.SceneZones{}
		for i, id := range []string{"a", "b", "c", "d"} {
			zones.Zones = append(zones.Zones, &messages.Zone{
				Id: id, Difficult: r.oneIn(4), Light: pick(r.chance, "", "", "dark"), Cover: pick(r.chance, "", "half", "three_quarters"),
			})
			if i > 0 {
				zones.Edges = append(zones.Edges, &messages.ZoneEdge{From: id, To: zones.GetZones()[r.IntN(i)].GetId(), Distance: pick[int32](r.chance, 5, 10)})
			}
		}
		return nil, zones, []string{"a", "a", "a", "b", "b", "c", "c", "d", "d"}
	}
	pitch := max(leastSide/3, widest+1)
	side, near, far := 3*pitch, pitch-1, 2*pitch-1
	grid := &messages.GridScene{
		Width: side, Height: side, Light: pick(r.chance, "", "", "dim", "dark"), DifficultCells: r.cellsOn(side, 8), HalfCoverCells: r.cellsOn(side, 3),
		ThreeQuartersCoverCells: r.cellsOn(side, 6), HeavilyObscuredCells: r.cellsOn(side, 4), BrightCells: r.cellsOn(side, 9),
	}
	if r.oneIn(2) {
		grid.BlockedCells = []string{cellAt(near, near)}
		grid.Walls = []*messages.Wall{{From: cellAt(far, near), To: cellAt(far, far)}}
		grid.Doors = []*messages.Door{{Id: "door", From: cellAt(far, pitch), To: cellAt(far, pitch+1), Open: r.oneIn(2)}}
	}
	var places []string
	for i := range int32(9) {
		places = append(places, cellAt(i%3*pitch, i/3*pitch))
	}
	places[5] = cellAt(far, pitch) // at the door
	return grid, nil, places
}

// orders are for an opportunity attack, and for some other responses.
func (r srd) orders(responses []string) *messages.StandingOrders {
	orders := &messages.StandingOrders{Prompts: r.oneIn(4)}
	for _, id := range append(slices.Clip(responses), "opportunity-attack") {
		if id == legendaryOrder && r.oneIn(2) {
			orders.Reactions = append(orders.Reactions, &messages.ReactionOrder{ReactionId: id, Mode: "never"})
		} else if r.oneIn(2) {
			orders.Reactions = append(orders.Reactions, &messages.ReactionOrder{ReactionId: id, Mode: pick(r.chance, "armed", "always", "ask", "never")})
		}
	}
	return orders
}

func (r srd) sheet() *messages.SrdSheet {
	score := func() *int32 { return new(10 + r.Int32N(9)) }
	s := &messages.SrdSheet{
		Class: pick(r.chance, classes...), Level: new(1 + r.Int32N(pick[int32](r.chance, 7, 7, 20))), HpMax: new(8 + r.Int32N(pick[int32](r.chance, 20, 150))), Size: pick(r.chance, "", "", "", "small", pick(r.chance, sizes...)),
		Abilities: &messages.SrdAbilities{Str: score(), Dex: score(), Con: score(), Wis: score(), Cha: score()},
		Equipment: some(r.chance, 3, weapons...), Features: some(r.chance, 1, features...), Skills: some(r.chance, 2, "stealth", "athletics", "perception"),
		Senses: &messages.SrdSenses{Darkvision: pick[int32](r.chance, 0, 60), Blindsight: pick[int32](r.chance, 0, 0, 0, 10)}, Resistances: some(r.chance, 1, "fire", "slashing"),
	}
	s.Masteries = slices.Clone(s.GetEquipment())
	s.Equipment = slices.Concat(s.GetEquipment(), some(r.chance, 1, "leather-armor", "chain-mail"), some(r.chance, 3, "shield", "arrows", "dagger", "potion-of-healing", "healers-kit"))
	if s.Equipment = append(s.Equipment, some(r.chance, 2, gear...)...); !r.oneIn(3) {
		s.Spells, s.SpellSlots = slices.Concat(some(r.chance, 12, spells...), some(r.chance, 2, "shield", "counterspell")), []int32{2, 2, 2, 2, 1, 1, 1, 1, 1}
	}
	if r.oneIn(8) {
		s.FlySpeed = 30
	}
	return s
}

func (r srd) start() *messages.StartCombatRequest {
	start := &messages.StartCombatRequest{RngSeed: new(r.Uint64()), HouseRules: &messages.SrdHouseRules{
		InitiativeTies: pick(r.chance, "party", "dexterity"), MonstersAtZeroHp: pick(r.chance, "", "", "unconscious", "death_saves"), GroupInitiative: r.oneIn(3),
		AlternateDiagonals: r.oneIn(3), Flanking: r.oneIn(3), RollMonsterHp: r.oneIn(3), RecoverAmmunition: r.oneIn(3),
		WaiveCastingTimes: !r.oneIn(4), FreeHandToCast: r.oneIn(8),
	}}
	if r.oneIn(2) {
		start.Options = &messages.CombatOptions{
			AutoMonsters: r.oneIn(2), TurnTimerMs: 1, TurnDefault: pick(r.chance, "pass", "dodge", "ai"), PromptTimerMs: 1, PromptDefault: pick(r.chance, "pass", "ai"),
		}
	}
	for _, name := range []string{"underwater", "running-water", "sunlight", "lair"} {
		if r.oneIn(8) {
			start.Environment = append(start.Environment, name)
		}
	}
	var widest int32
	for i := range 1 + r.IntN(3) {
		foe := r.foe(fmt.Sprint("e", i), "")
		start.Encounter, widest = append(start.Encounter, foe), max(widest, squaresOf(foe))
	}
	for i := range 1 + r.IntN(3) {
		like := r.creature(r.oneIn(4))
		member := &messages.PartyMemberSpec{
			Id: fmt.Sprint("p", i), Template: like.GetTemplate(), Size: like.GetSize(), Option: like.GetOption(), Hp: like.Hp,
			Srd: like.GetSrd(), Orders: like.GetOrders(), Surprised: r.oneIn(6),
		}
		if r.oneIn(2) {
			member.Initiative = new(int32(12))
		}
		start.Party, widest = append(start.Party, member), max(widest, squaresOf(like))
	}
	var places []string
	start.GridScene, start.SceneZones, places = r.scene(widest)
	r.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
	for i, member := range start.GetParty() {
		member.ZoneId = places[i]
	}
	for i, foe := range start.GetEncounter() {
		foe.ZoneId = places[3+i]
	}
	return start
}

func (r srd) foe(id, place string) *messages.EncounterMemberSpec {
	foe := r.creature(!r.oneIn(4))
	foe.Id, foe.ZoneId, foe.Side = id, place, pick(r.chance, "", "", "", "third")
	return foe
}

func (r srd) creature(monstrous bool) *messages.EncounterMemberSpec {
	if !monstrous && r.oneIn(3) {
		return &messages.EncounterMemberSpec{Template: pick(r.chance, characters...), Orders: r.orders(nil)}
	}
	if !monstrous {
		sheet := r.sheet()
		responses := slices.DeleteFunc([]string{"shield", "counterspell", "divine-smite", "searing-smite"}, func(id string) bool { return !slices.Contains(sheet.GetSpells(), id) })
		return &messages.EncounterMemberSpec{Srd: sheet, Orders: r.orders(responses)}
	}
	// Of two, the one that has more to it: many a beast has only a bite.
	id := slices.MaxFunc([]string{pick(r.chance, monsters...), pick(r.chance, monsters...)}, func(a, b string) int { return len(statBlocks[a].text) - len(statBlocks[b].text) })
	block := statBlocks[id]
	m := &messages.EncounterMemberSpec{Template: id, Orders: r.orders(block.responses()), Option: pick(r.chance, append([]string{""}, block.Options...)...)}
	if r.oneIn(8) {
		m.Size = pick(r.chance, sizes...)
	}
	if r.oneIn(2) {
		m.Hp = new(1 + r.Int32N(min(60, block.HP)))
	}
	return m
}

func (r srd) gmCommand(view *messages.View) *messages.GmCommand {
	anyone := pick(r.chance, view.GetCombatants()...)
	target, other, place := anyone.GetId(), pick(r.chance, view.GetCombatants()...).GetId(), anyone.GetZoneId()
	if view.GetGridScene() != nil {
		place = r.cellOn(view.GetGridScene().GetWidth()) + pick(r.chance, "", "", ",20")
	}
	if r.oneIn(3) {
		return r.tableCommand(view, place, r.foe, func() (*messages.GridScene, *messages.SceneZones, []string) {
			return r.scene(slices.MaxFunc(view.GetCombatants(), func(a, b *messages.CombatantView) int { return int(a.GetSquares() - b.GetSquares()) }).GetSquares())
		})
	}
	effect := &messages.ActiveEffect{EffectId: pick(r.chance, "bless", "aid", "rage", "hold-person", "hidden", "grappled"), TargetId: target, SourceId: other}
	return pick(r.chance,
		&messages.GmCommand{Command: &messages.GmCommand_Damage{Damage: &messages.GmDamage{TargetId: target, Dice: "2d8", DamageType: pick(r.chance, "", "fire", "lightning", "slashing"), SourceId: pick(r.chance, "", other)}}},
		&messages.GmCommand{Command: &messages.GmCommand_Heal{Heal: &messages.GmHeal{TargetId: target, Amount: 4, Temporary: r.oneIn(2)}}},
		&messages.GmCommand{Command: &messages.GmCommand_SetResource{SetResource: &messages.GmSetResource{
			TargetId: target, ResourceId: pick(r.chance, "hp", "temp_hp", "exhaustion", "slot-1", "dagger", "shield"), Value: pick[int32](r.chance, 0, 1, 2, 6),
		}}},
		&messages.GmCommand{Command: &messages.GmCommand_Revive{Revive: &messages.GmRevive{TargetId: target}}},
		&messages.GmCommand{Command: &messages.GmCommand_AddCondition{AddCondition: &messages.GmCondition{
			TargetId: target, Condition: pick(r.chance, conditions...), SourceId: pick(r.chance, "", other), Rounds: 1 + r.Int32N(2),
		}}},
		&messages.GmCommand{Command: &messages.GmCommand_RemoveCondition{RemoveCondition: &messages.GmCondition{TargetId: target, Condition: pick(r.chance, conditions...)}}},
		&messages.GmCommand{Command: &messages.GmCommand_AddEffect{AddEffect: effect}},
		&messages.GmCommand{Command: &messages.GmCommand_RemoveEffect{RemoveEffect: &messages.GmRemoveEffect{Id: 1 + r.Int32N(8)}}},
		&messages.GmCommand{Command: &messages.GmCommand_CallCheck{CallCheck: &messages.GmCallCheck{TargetId: target, Check: &messages.Check{Ability: "dex", Save: r.oneIn(2)}}}},
		&messages.GmCommand{Command: &messages.GmCommand_TriggerReady{TriggerReady: &messages.GmTriggerReady{ActorId: target, SubjectId: other}}},
	)
}

func (srd) weight(in *messages.Intent) int {
	if in.GetEffect() != 0 && in.GetIntentType() != "dismiss" { // an escape, or an attack on a bond
		return 120
	}
	switch in.GetIntentType() {
	case "flee", "surrender":
		return 1
	case "cast_spell", "use_item", "use_feature", "legendary_action", "move", "pass", "hide":
		return 60
	case "attack", "grapple":
		return 30
	default:
		return 8
	}
}

func (r srd) vary(in *messages.Intent, view *messages.View) *messages.Intent {
	other := pick(r.chance, view.GetCombatants()...)
	switch r.IntN(12) {
	case 0, 1:
		trigger := pick(r.chance, &messages.Trigger{Type: "moves"}, &messages.Trigger{Type: "attacks"}, &messages.Trigger{Type: "casts"}, &messages.Trigger{Type: "custom", Text: "a bell"})
		return &messages.Intent{IntentType: "ready", Trigger: trigger, Readied: in, EndTurn: true}
	case 2:
		return &messages.Intent{IntentType: "attack", TargetZoneId: other.GetZoneId(), KnockOut: r.oneIn(2)}
	case 3:
		in.TargetIds = []string{other.GetId()}
	case 4:
		in.SpellId = pick(r.chance, "divine-smite", "searing-smite")
	case 5:
		in.TargetId = other.GetId()
	case 6:
		in.TargetZoneId = pick(r.chance, other.GetZoneId(), r.cell())
	case 7:
		in.WeaponId = pick(r.chance, append([]string{""}, other.GetWeaponIds()...)...)
	case 8:
		return &messages.Intent{IntentType: pick(r.chance, "escape", "attack"), TargetId: pick(r.chance, "", other.GetId()), Effect: r.Int32N(8)}
	case 9:
		in.Path, in.TargetZoneId, in.TargetId = []string{"2,2", "2,3", "2,4"}, "", ""
	case 10:
		in.Template, in.DamageType = pick(r.chance, "", "wolf", pick(r.chance, monsters...)), pick(r.chance, "", "radiant", "cold")
	default:
		in.TargetZoneId = r.cell() + ",10"
	}
	return in
}

func (srd) checkRanges(view *messages.View) error {
	if b := view.GetBudget(); min(b.GetMovement(), b.GetActions(), b.GetAttacks(), b.GetBonusActions(), b.GetInteractions()) < 0 {
		return fmt.Errorf("the budget is %v", b)
	}
	for _, c := range view.GetCombatants() {
		sound := c.GetHp() >= 0 && c.GetHp() <= c.GetHpMax() && c.GetTempHp() >= 0 && c.GetSpeed() >= 0 && c.GetExhaustion() <= 6 &&
			(c.GetHp() == 0 || !c.GetDead()) && (c.GetHp() > 0 || c.GetDead() || has(c, "unconscious") || view.GetPrompt() != nil || statBlocks[c.GetTemplate()].mentions("undying", "lingers"))
		if !sound || !holdsWhatItHas(c) {
			return fmt.Errorf("out of range: %v", c)
		}
	}
	return nil
}

func (r srd) interloper(view *messages.View) string {
	for _, c := range view.GetCombatants() {
		if c.GetResources()["legendary-actions"] > 0 && r.oneIn(2) {
			return c.GetId()
		}
	}
	return ""
}

func (srd) rest(outcome *messages.Outcome) error {
	_, err := engine.ResolveLongRest(&messages.ResolveLongRestRequest{Party: outcome.GetParty()})
	return err
}
