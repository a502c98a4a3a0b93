package randomfight

import (
	"fmt"
	"slices"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

var (
	razorCreatures, razorSpells = idsIn("razor/creatures"), idsIn("razor/spells")
	razorItems                  = slices.Concat(idsIn("razor/weapons"), idsIn("razor/drinks"))
	razorConditions, injuries   = idsIn("razor/conditions"), idsIn("razor/injuries")
	persistent                  = []string{"acid", "burning", "poison", "bleeding"}
	marks                       = []string{"partial-cover", "significant-cover", "weightless", "radiation-source"}
	defenses                    = []string{"fortitude", "reflex", "will"}
	damageTypes                 = []string{"bludgeoning", "piercing", "slashing", "thermal", "cryo", "electric", "psychic", "poison"}
)

type razor struct{ chance }

// scene returns a map, and the places where creatures can start on it. It has room
// for a Large creature, which is 3 m wide, at each and on the way between.
func (r razor) scene() (*messages.GridScene, *messages.SceneZones, []string) {
	switch r.IntN(6) {
	case 0:
		return nil, nil, make([]string, 9)
	case 1:
		zones := &messages.SceneZones{}
		for i, id := range []string{"a", "b", "c", "d"} {
			zones.Zones = append(zones.Zones, &messages.Zone{
				Id: id, Difficult: r.oneIn(4), Water: r.oneIn(6), Height: pick[int32](r.chance, 0, 0, 2, -3), Cover: pick(r.chance, "", "half", "three_quarters"),
			})
			if i > 0 {
				zones.Edges = append(zones.Edges, &messages.ZoneEdge{From: id, To: zones.GetZones()[r.IntN(i)].GetId(), Distance: 1 + r.Int32N(3)})
			}
		}
		return nil, zones, []string{"a", "a", "a", "b", "b", "c", "c", "d", "d"}
	}
	grid := &messages.GridScene{
		Width: 13, Height: 13, DifficultCells: r.cells(8), WaterCells: r.cells(8), HalfCoverCells: r.cells(4), ThreeQuartersCoverCells: r.cells(6),
	}
	for range r.IntN(3) {
		cells := append(r.cells(4), pick(r.chance, "0,0:2,3", "5,5:8,8", "9,0:12,4"))
		grid.Terraces = append(grid.Terraces, &messages.Terrace{Cells: cells, Height: pick[int32](r.chance, 1, 2, 3, -1, -3)})
	}
	if r.oneIn(2) {
		grid.BlockedCells = []string{"4,4"}
		grid.Walls = []*messages.Wall{{From: "8,3", To: "8,9"}}
		grid.Doors = []*messages.Door{{Id: "door", From: "8,5", To: "8,6", Open: r.oneIn(2)}}
	}
	return grid, nil, []string{"0,0", "5,1", "8,1", "0,5", "5,5", "8,5", "2,8", "5,8", "10,10"}
}

func (r razor) orders() *messages.StandingOrders {
	orders := &messages.StandingOrders{Prompts: r.oneIn(5)}
	for _, order := range []*messages.ReactionOrder{
		{ReactionId: "defense", Option: pick(r.chance, "", "fortitude", "reflex", "will")},
		{ReactionId: "reflex-step", Option: pick(r.chance, "", "away", "toward")},
		{ReactionId: "counter", WeaponId: pick(r.chance, "", "physical-strike")},
		{ReactionId: "opportunity-attack", WeaponId: pick(r.chance, "", "belt-knife")},
		{ReactionId: "final-stand"},
	} {
		if order.Mode = pick(r.chance, "armed", "always", "ask", "never"); r.oneIn(2) {
			orders.Reactions = append(orders.Reactions, order)
		}
	}
	return orders
}

func (r razor) damage() []*messages.RazorDamage {
	damage := []*messages.RazorDamage{{Dice: pick(r.chance, "1d4", "1d8+1", "2d6", "3d10"), Type: pick(r.chance, damageTypes...)}}
	if r.oneIn(4) {
		damage = append(damage, &messages.RazorDamage{Dice: "1d4-1", Type: "sonic"})
	}
	return damage
}

func (r razor) rider() *messages.RazorRider {
	rider := &messages.RazorRider{Rounds: r.Int32N(3), Dc: r.Int32N(16), Defense: pick(r.chance, defenses...)}
	if r.oneIn(5) {
		rider.EffectId, rider.Dice = pick(r.chance, persistent...), pick(r.chance, "", "1d6")
	} else if rider.EffectId = pick(r.chance, slices.Concat(razorConditions, marks[:3])...); rider.GetEffectId() == "grappled" {
		rider.EffectId = "dominated"
	}
	return rider
}

func (r razor) weapon(id string) *messages.RazorWeapon {
	w := &messages.RazorWeapon{
		Id: id, Damage: r.damage(), Grade: pick(r.chance, "", "high-quality", "exotic"), OverflowBonus: pick[int32](r.chance, 0, 0, -9, 2),
		Properties: append(some(r.chance, 3, "heavy", "injury", "mundane", "works-weightless"), pick(r.chance, "light", "light", "two-handed", "natural", "martial")),
	}
	if r.oneIn(2) {
		w.NormalRange, w.LongRange = 1+r.Int32N(5), 5+r.Int32N(9)
	}
	if w.GetNormalRange() > 0 && !slices.Contains(w.GetProperties(), "natural") && r.oneIn(2) {
		w.Properties = append(w.Properties, "throw")
	}
	if r.oneIn(3) {
		w.Rider = r.rider()
	}
	return w
}

func (r razor) spell(id string) *messages.RazorSpell {
	s := &messages.RazorSpell{Id: id, Arc: r.Int32N(3), Range: pick[int32](r.chance, 1, 6, 20), WeavingDc: pick[int32](r.chance, 0, 10), Speech: r.oneIn(3)}
	switch r.IntN(5) {
	case 0:
		s.Healing, s.TempHp = "1d8", pick(r.chance, "", "1d4")
	case 1:
		s.Range, s.Rider = pick[int32](r.chance, 0, 6), r.rider()
	case 2:
		s.Hostile, s.Rider = true, r.rider()
	default:
		s.Damage, s.Injury, s.Rider = r.damage(), r.oneIn(2), pick(r.chance, nil, r.rider())
	}
	s.Concentration = s.GetRider() != nil && r.oneIn(2)
	return s
}

func (r razor) sheet() *messages.RazorSheet {
	score := func() *int32 { return new(4 + r.Int32N(18)) }
	s := &messages.RazorSheet{
		Level: new(1 + r.Int32N(5)), HpMax: new(6 + r.Int32N(30)), ArmorThp: pick[int32](r.chance, 0, 6), Speed: new(2 + r.Int32N(13)),
		Size: pick(r.chance, "", "", "", "tiny", "small", "large"), Flies: r.oneIn(6), Cybernetic: r.oneIn(3), SubclassPoints: r.Int32N(4),
		Abilities: &messages.RazorAbilities{Str: score(), Agi: score(), End: score(), Cog: score(), Int: score(), Cha: score()},
		Skills:    map[string]int32{pick(r.chance, "stealth", "awareness", "stunts"): 4}, Charges: map[string]int32{"overclock": 2},
		Resistances: some(r.chance, 1, damageTypes...), Vulnerabilities: some(r.chance, 1, damageTypes...), ArmorResistances: some(r.chance, 1, damageTypes...),
		Immunities: some(r.chance, 1, damageTypes[1:]...), ConditionImmunities: some(r.chance, 2, razorConditions...),
		Equipment: slices.Concat(some(r.chance, 2, "belt-knife"), some(r.chance, 3, razorItems...)),
	}
	for i := range r.IntN(3) {
		s.OwnWeapons = append(s.OwnWeapons, r.weapon(fmt.Sprint("weapon-", i)))
	}
	if r.oneIn(2) {
		s.Arc, s.Spells = r.Int32N(10), some(r.chance, 1, razorSpells...)
		s.OwnSpells = []*messages.RazorSpell{r.spell("spell-0"), r.spell("spell-1")}
	}
	return s
}

func (r razor) injury() (id, limb string) {
	if id = pick(r.chance, injuries...); id == "minor-fractures" || id == "crushed-limb" {
		limb = pick(r.chance, "arm", "leg")
	}
	return id, limb
}

func (r razor) member(id, place string) *messages.PartyMemberSpec {
	m := &messages.PartyMemberSpec{Id: id, ZoneId: place, Razor: r.sheet(), Orders: r.orders(), Surprised: r.oneIn(8), Initiative: pick(r.chance, nil, new(int32(12)))}
	// Only the party may be proof against fists, so that one side can always hurt the other.
	m.Razor.Immunities = append(m.Razor.Immunities, some(r.chance, 1, damageTypes...)...)
	if r.oneIn(4) {
		injury, limb := r.injury()
		m.Exhaustion, m.TempHp, m.Hp = pick[int32](r.chance, 0, 0, 1, 2, 3, 4), r.Int32N(4), new(r.Int32N(6))
		m.Stable, m.RazorState = m.GetHp() == 0 && r.oneIn(2), &messages.RazorState{
			Radiation: pick[int32](r.chance, 0, 0, 1, 2, 3, 4), Injuries: []*messages.RazorInjury{{Id: injury, Limb: limb, PushedMinutesLeft: pick[int32](r.chance, 0, 30)}},
		}
	}
	return m
}

func (r razor) foe(id, place string) *messages.EncounterMemberSpec {
	foe := &messages.EncounterMemberSpec{Id: id, ZoneId: place, Side: pick(r.chance, "", "", "", "third"), Template: pick(r.chance, razorCreatures...), Orders: r.orders()}
	if r.oneIn(2) {
		foe.Template, foe.Razor = "", r.sheet()
	}
	return foe
}

func (r razor) start() *messages.StartCombatRequest {
	start := &messages.StartCombatRequest{Ruleset: "razor", RngSeed: new(r.Uint64())}
	if r.oneIn(2) {
		start.Options = &messages.CombatOptions{
			AutoMonsters: r.oneIn(2), TurnTimerMs: 1, TurnDefault: pick(r.chance, "pass", "ai"), PromptTimerMs: 1, PromptDefault: pick(r.chance, "pass", "ai"),
		}
	}
	var places []string
	start.GridScene, start.SceneZones, places = r.scene()
	r.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
	for i := range 1 + r.IntN(3) {
		start.Party = append(start.Party, r.member(fmt.Sprint("p", i), places[i]))
	}
	for i := range 1 + r.IntN(3) {
		start.Encounter = append(start.Encounter, r.foe(fmt.Sprint("e", i), places[3+i]))
	}
	if start.GetGridScene() == nil && r.oneIn(4) {
		start.Party[0].Razor.Size = pick(r.chance, "huge", "massive")
	}
	if start.GetParty()[0].GetRazorState() == nil && r.oneIn(4) {
		start.Razor = &messages.RazorOptions{Ambushers: "party"}
	}
	if r.oneIn(8) {
		start.ActiveEffects = append(start.ActiveEffects, &messages.ActiveEffect{EffectId: "weightless", RoundsLeft: pick(r.chance, nil, new(int32(2)))})
	}
	if r.oneIn(8) {
		start.ActiveEffects = append(start.ActiveEffects, &messages.ActiveEffect{EffectId: "radiation-source", Area: &messages.Area{OriginZoneId: places[0]}})
	}
	return start
}

func (r razor) effect(target, source string) *messages.ActiveEffect {
	switch r.IntN(5) {
	case 0:
		id, limb := r.injury()
		return &messages.ActiveEffect{EffectId: id, Option: limb, TargetId: target}
	case 1:
		return &messages.ActiveEffect{EffectId: pick(r.chance, marks...), TargetId: pick(r.chance, target, target, ""), RoundsLeft: pick(r.chance, nil, new(int32(2)))}
	case 2:
		return &messages.ActiveEffect{EffectId: pick(r.chance, "dominated", "frightened", "grappled", "hidden"), TargetId: target, SourceId: source}
	case 3:
		return &messages.ActiveEffect{EffectId: "hidden", TargetId: target, SparedIds: []string{source}}
	default:
		rider := r.rider()
		return &messages.ActiveEffect{EffectId: rider.GetEffectId(), TargetId: target, SourceId: source, Dc: rider.GetDc(), Defense: rider.GetDefense(), Dice: rider.GetDice()}
	}
}

func (r razor) gmCommand(view *messages.View) *messages.GmCommand {
	anyone := pick(r.chance, view.GetCombatants()...)
	if anyone.GetDead() && r.oneIn(2) {
		return &messages.GmCommand{Command: &messages.GmCommand_Revive{Revive: &messages.GmRevive{TargetId: anyone.GetId()}}}
	}
	target, other, place := anyone.GetId(), pick(r.chance, view.GetCombatants()...).GetId(), anyone.GetZoneId()
	if view.GetGridScene() != nil {
		place = r.cell() + pick(r.chance, "", "", ",4")
	}
	switch r.IntN(4) {
	case 0:
		return r.tableCommand(view, place, r.foe, r.scene)
	case 1:
		return &messages.GmCommand{Command: &messages.GmCommand_AddEffect{AddEffect: r.effect(target, other)}}
	}
	check := pick(r.chance, &messages.Check{Skill: "awareness", Sense: "sight", Edges: 1}, &messages.Check{Defense: "will", Dc: new(int32(12))})
	return pick(r.chance,
		&messages.GmCommand{Command: &messages.GmCommand_Damage{Damage: &messages.GmDamage{TargetId: target, Dice: "2d10", DamageType: pick(r.chance, "", "psychic")}}},
		&messages.GmCommand{Command: &messages.GmCommand_Heal{Heal: &messages.GmHeal{TargetId: target, Amount: 4, Temporary: r.oneIn(2)}}},
		&messages.GmCommand{Command: &messages.GmCommand_SetResource{SetResource: &messages.GmSetResource{
			TargetId: target, ResourceId: pick(r.chance, "hp", "hp", "temp_hp", "exhaustion", "radiation", "ap", "arc", "armor-thp", "overclock", "belt-knife"), Value: r.Int32N(6),
		}}},
		&messages.GmCommand{Command: &messages.GmCommand_Damage{Damage: &messages.GmDamage{TargetId: target, SourceId: other, Amount: 30}}},
		&messages.GmCommand{Command: &messages.GmCommand_AddCondition{AddCondition: &messages.GmCondition{
			TargetId: target, Condition: pick(r.chance, razorConditions...), SourceId: pick(r.chance, "", other), Rounds: r.Int32N(3),
		}}},
		&messages.GmCommand{Command: &messages.GmCommand_AddCondition{AddCondition: &messages.GmCondition{TargetId: target, Condition: pick(r.chance, "exhaustion", "radiation")}}},
		&messages.GmCommand{Command: &messages.GmCommand_RemoveCondition{RemoveCondition: &messages.GmCondition{
			TargetId: target, Condition: pick(r.chance, slices.Concat(anyone.GetConditions(), []string{"exhaustion"})...),
		}}},
		&messages.GmCommand{Command: &messages.GmCommand_RemoveEffect{RemoveEffect: &messages.GmRemoveEffect{Id: 1 + r.Int32N(8)}}},
		&messages.GmCommand{Command: &messages.GmCommand_CallCheck{CallCheck: &messages.GmCallCheck{TargetId: target, Check: check}}},
	)
}

func (razor) weight(in *messages.Intent) int {
	switch in.GetIntentType() {
	case "flee", "surrender":
		return 1
	case "drop", "give", "stow", "improvise", "drop_prone":
		return 6
	case "cast_spell", "move", "pass", "hide", "grapple":
		return 60
	default:
		return 30
	}
}

func (r razor) vary(in *messages.Intent, view *messages.View) *messages.Intent {
	other := pick(r.chance, view.GetCombatants()...)
	switch r.IntN(7) {
	case 0:
		return &messages.Intent{IntentType: pick(r.chance, "attack", "grapple", "first_aid"), TargetId: other.GetId(), OffHand: r.oneIn(4)}
	case 1:
		return &messages.Intent{IntentType: pick(r.chance, "run", "escape", "overcome", "push_through", "dismiss")}
	case 2:
		return &messages.Intent{IntentType: pick(r.chance, "move", "run", "jump"), TargetZoneId: pick(r.chance, other.GetZoneId(), r.cell(), r.cell()+",3")}
	case 3:
		return &messages.Intent{IntentType: pick(r.chance, "draw", "use_item", "pick_up", "drop"), ItemId: pick(r.chance, razorItems...)}
	case 4:
		in.TargetId = other.GetId()
	default:
		in.EndTurn = true
	}
	return in
}

func (razor) checkRanges(view *messages.View) error {
	if b := view.GetBudget(); min(b.GetMovement(), b.GetActionPoints()) < 0 {
		return fmt.Errorf("the budget is %v", b)
	}
	for i, c := range view.GetCombatants() {
		tally, falling := c.GetDeathSaves(), c.GetHp() == 0 && view.GetPrompt().GetTrigger() == "falling"
		sound := c.GetHp() >= 0 && c.GetHp() <= c.GetHpMax() && c.GetTempHp() >= 0 && c.GetSpeed() >= 0 && c.GetExhaustion() <= 4 && len(c.GetHeld()) <= 2 &&
			(c.GetHp() == 0) == (falling || c.GetDead() || has(c, "bleeding-to-death", "final-stand", "dying", "stable")) &&
			(!has(c, "dying", "stable") || has(c, "unconscious")) && tally.GetFailures() < 3 && (tally.GetSuccesses() < 3 || tally.GetStable())
		if !sound || !holdsWhatItHas(c) {
			return fmt.Errorf("out of range: %v", c)
		}
		// A prompt may find a walker on its way through a friend's square.
		if view.GetGridScene() != nil && view.GetPrompt() == nil && slices.ContainsFunc(view.GetCombatants()[:i], func(o *messages.CombatantView) bool {
			return present(c) && present(o) && bodyOf(c).Overlaps(bodyOf(o))
		}) {
			return fmt.Errorf("shares a square: %v", c)
		}
	}
	return nil
}

func present(c *messages.CombatantView) bool { return !c.GetDead() && c.GetDeparture() == "" }

func bodyOf(c *messages.CombatantView) space.Body {
	body := space.Body{Place: space.Place{Z: int16(c.GetAltitude())}, Size: int16(c.GetSquares())}
	must(fmt.Sscanf(c.GetZoneId(), "%d,%d", &body.X, &body.Y))
	return body
}

func has(c *messages.CombatantView, conditions ...string) bool {
	return slices.ContainsFunc(conditions, func(id string) bool { return slices.Contains(c.GetConditions(), id) })
}

// unwinnable holds if radiation keeps all who are awake from fighting (R54). Those that could flee have.
func (razor) unwinnable(spare *engine.Combat) bool {
	return !slices.ContainsFunc(spare.View().GetCombatants(), func(c *messages.CombatantView) bool {
		return present(c) && !has(c, "unconscious", "petrified") && c.GetResources()["radiation"] < 4
	})
}

func (razor) interloper(*messages.View) string { return "" }

// rest has the party rest twice, and begin another fight before and after each.
func (r razor) rest(outcome *messages.Outcome) (err error) {
	party := outcome.GetParty()
	for rests := 0; len(party) > 0; rests++ {
		next := &messages.StartCombatRequest{Ruleset: "razor", RngSeed: new(r.Uint64()), Party: party, Encounter: []*messages.EncounterMemberSpec{r.foe("next", "")}}
		for _, effect := range outcome.GetActiveEffects() {
			if rests == 0 && slices.ContainsFunc(party, func(m *messages.PartyMemberSpec) bool { return m.GetId() == effect.GetTargetId() }) {
				effect.SourceId, next.ActiveEffects = "", append(next.ActiveEffects, effect)
			}
		}
		if _, _, err := engine.Start(next); err != nil || rests == 2 {
			return err
		}
		since := &messages.RazorRest{ElapsedHours: pick[int32](r.chance, 0, 1, 30), Treatment: pick(r.chance, "", "", "medical-care", "hospital")}
		since.SwimMinutes = min(1, since.GetElapsedHours()) * r.Int32N(61)
		var rested interface {
			GetParty() []*messages.PartyMemberSpec
		}
		if r.oneIn(2) {
			since.Increments = r.Int32N(7)
			rested, err = engine.ResolveShortRest(&messages.ResolveShortRestRequest{Ruleset: "razor", RngSeed: next.RngSeed, Party: party, Razor: since})
		} else {
			since.ElapsedHours, since.ExertionMinutes = since.GetElapsedHours()+20*int32(rests), pick[int32](r.chance, 0, 0, 60)
			rested, err = engine.ResolveLongRest(&messages.ResolveLongRestRequest{Ruleset: "razor", RngSeed: next.RngSeed, Party: party, Razor: since})
		}
		if err != nil {
			return err
		}
		party = rested.GetParty()
	}
	return nil
}
