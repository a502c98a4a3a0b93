package razor

import (
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// The costs of R17, in AP.
const (
	free  = 0
	quick = 1
	core  = 2
)

var costNames = vocabulary{"cost", []string{"free", "quick", "core"}}

// movementCost is the price of what a Move or Run has already paid for.
const movementCost = "movement"

// plan is an intent that has passed every check. Planning changes nothing, so
// Act, Price and Preview all refuse alike.
type plan struct {
	ap int32
	do func()

	// What a preview needs, where it applies.
	strike *strike
	walk   *walker
	path   []space.Place
	flees  bool
}

func (p *plan) cost() string {
	if p.walk != nil && p.ap == free {
		return movementCost
	}
	return costNames.words[p.ap]
}

// The types of intent that other rules name.
const (
	attackIntent   = "attack"
	castIntent     = "cast_spell"
	moveIntent     = "move"
	runIntent      = "run"
	jumpIntent     = "jump"
	standIntent    = "stand_up"
	escapeIntent   = "escape"
	overcomeIntent = "overcome"
	firstAidIntent = "first_aid"
	itemIntent     = "use_item"
	drawIntent     = "draw"
	pickUpIntent   = "pick_up"
	dismissIntent  = "dismiss"
)

// intentRule is how one type of intent is played.
type intentRule struct {
	plan func(f *fight, c int, in *messages.Intent) (plan, error)
	// barredBy are the flags that rule it out.
	barredBy flags
	// beforeRetreat is whether a Frightened creature may do it with its retreat still to make.
	beforeRetreat bool
}

var intentTypes []table.IntentType[intentRule]

// A retreat plans a move, so the table refers to itself and is set at start-up.
func init() {
	const (
		awake  = noActions | onlyOvercome
		combat = cannotAct | noCombatActions
		places = table.ZoneField | table.PathField
	)
	add := func(name string, fields table.IntentFields, rule intentRule) {
		intentTypes = append(intentTypes, table.IntentType[intentRule]{Name: name, Fields: fields, Rule: rule})
	}
	add(attackIntent, table.WeaponField|table.TargetField|table.OffHandField, intentRule{(*fight).planAttack, combat, false})
	add(castIntent, table.SpellField|table.TargetField, intentRule{(*fight).planCast, combat, false})
	add(moveIntent, places, intentRule{(*fight).planMove, awake, true})
	add(runIntent, places, intentRule{(*fight).planRun, awake | noRunning, true})
	add(jumpIntent, table.ZoneField, intentRule{(*fight).planJump, awake | noRunning | crawls, true})
	add(table.Pass, 0, intentRule{(*fight).planPass, 0, true})
	add(standIntent, 0, intentRule{(*fight).planStand, cannotAct, false})
	add("drop_prone", 0, intentRule{(*fight).planDropProne, cannotAct | crawls, false})
	add("disengage", 0, intentRule{(*fight).planDisengage, cannotAct, false})
	add("grapple", table.TargetField, intentRule{(*fight).planGrapple, combat, false})
	add(escapeIntent, table.EffectField, intentRule{(*fight).planEscape, cannotAct, false})
	add(overcomeIntent, table.EffectField, intentRule{(*fight).planOvercome, noActions | lastGasp, false})
	add(firstAidIntent, table.TargetField, intentRule{(*fight).planFirstAid, cannotAct, false})
	add("hide", 0, intentRule{(*fight).planHide, cannotAct, false})
	add("push_through", table.EffectField, intentRule{(*fight).planPushThrough, cannotAct, false})
	add(itemIntent, table.ItemField|table.TargetField, intentRule{(*fight).planDrink, awake, false})
	add(drawIntent, table.ItemField, intentRule{(*fight).planDraw, awake, false})
	add("stow", table.ItemField, intentRule{(*fight).planStow, awake, false})
	add("drop", table.ItemField, intentRule{(*fight).planDrop, awake, false})
	add("give", table.ItemField|table.TargetField, intentRule{(*fight).planGive, awake, false})
	add(pickUpIntent, table.ItemField, intentRule{(*fight).planPickUp, awake, false})
	add(table.OpenDoor, table.DoorField, intentRule{(*fight).planDoor, cannotAct, false})
	add(table.CloseDoor, table.DoorField, intentRule{(*fight).planDoor, cannotAct, false})
	add(dismissIntent, table.EffectField, intentRule{(*fight).planDismiss, oblivious, true})
	add("improvise", table.TextField|table.TargetField|table.OptionField, intentRule{(*fight).planImprovise, awake, false})
	add("flee", 0, intentRule{(*fight).planFlee, awake | noRunning | crawls, true})
	add("surrender", 0, intentRule{(*fight).planSurrender, awake, true})
}

// plan follows R16: what is illegal or unaffordable is refused, and changes nothing.
func (f *fight) plan(c int, in *messages.Intent) (plan, error) {
	kind, err := table.TypeOf(in, intentTypes)
	if err != nil {
		return plan{}, err
	}
	if f.is(c, kind.Rule.barredBy) {
		return plan{}, refusal.New(messages.CodeIncapacitated, "intent_type", "%s cannot %s: it is held back by %q", f.Quoted(c), kind.Name, f.causeOf(c, kind.Rule.barredBy))
	}
	if !kind.Rule.beforeRetreat && f.retreat(c) != nil {
		return plan{}, f.mustRetreat(c, "intent_type")
	}
	p, err := kind.Rule.plan(f, c, in)
	if err == nil && p.ap > f.ap(c) {
		err = refusal.New(messages.CodeNoActionLeft, "intent_type", "this costs %d AP, and %s has %d", p.ap, f.Quoted(c), f.ap(c))
	}
	return p, err
}

// causeOf names a trait that gives a creature one of some flags.
func (f *fight) causeOf(c int, some flags) (id string) {
	f.eachTrait(c, func(t *trait, _ int) {
		if t.flags&some != 0 {
			id = t.id
		}
	})
	return id
}

func (f *fight) Act(c int, in *messages.Intent) error {
	p, err := f.plan(c, in)
	if err == nil {
		f.spend(c, actionPoints, p.ap)
		p.do()
	}
	return err
}

func (f *fight) Price(c int, in *messages.Intent) (string, error) {
	p, err := f.plan(c, in)
	return p.cost(), err
}

func (f *fight) legal(c int, in *messages.Intent) bool {
	_, err := f.plan(c, in)
	return err == nil
}

// OffTurn lets a creature let go of a hold, a spell or its hiding at any time.
func (*fight) OffTurn(in *messages.Intent) bool { return in.GetIntentType() == dismissIntent }

func notAllowed(field, format string, args ...any) (plan, error) {
	return plan{}, refusal.New(messages.CodeNotAllowed, field, format, args...)
}
