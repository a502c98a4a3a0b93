package srd

// The closed vocabularies that only content uses.

type timing uint8

const (
	actionTime timing = iota
	bonusActionTime
	reactionTime
)

func (timing) vocabulary() (string, []string) {
	return "time", []string{"action", "bonus-action", "reaction"}
}
func (t *timing) UnmarshalText(word []byte) error { return unmarshal(t, word) }

type component uint8

const verbal component = 0

func (component) vocabulary() (string, []string)     { return "component", []string{"v", "s", "m"} }
func (c *component) UnmarshalText(word []byte) error { return unmarshal(c, word) }

// recovery is what restores a resource. A Long Rest restores all but items.
type recovery uint8

const (
	longRest recovery = iota
	shortRest
	onePerShortRest
)

func (recovery) vocabulary() (string, []string) {
	return "recovery", []string{"long-rest", "short-rest", "one-per-short-rest"}
}
func (r *recovery) UnmarshalText(word []byte) error { return unmarshal(r, word) }

// undoing is a state of its target that ends an effect.
type undoing uint8

const (
	ifIncapacitated undoing = iota
	ifImmobile
	ifUnconscious
)

var undoingNames = []string{"incapacitated", "immobile", "unconscious"}

func (undoing) vocabulary() (string, []string)     { return "ending", undoingNames }
func (u *undoing) UnmarshalText(word []byte) error { return unmarshal(u, word) }

// testKind is a kind of D20 Test, as a creature meets it.
type testKind uint8

const (
	attackTest testKind = iota
	// attackedTest is an attack roll against the creature.
	attackedTest
	saveTest
	checkTest
)

func (testKind) vocabulary() (string, []string) {
	return "test", []string{"attack", "attacked", "save", "check"}
}
func (k *testKind) UnmarshalText(word []byte) error { return unmarshal(k, word) }

// occasion is something that a creature can respond to.
type occasion uint8

const (
	isHit occasion = iota
	hits
	targeted
	spellCast
)

var occasionNames = []string{"is_hit", "hits", "targeted", "spell_cast"}

func (occasion) vocabulary() (string, []string)     { return "trigger", occasionNames }
func (o *occasion) UnmarshalText(word []byte) error { return unmarshal(o, word) }

type obscurement uint8

const (
	lightly obscurement = iota + 1
	heavily
)

func (obscurement) vocabulary() (string, []string) {
	return "obscurement", []string{"none", "lightly", "heavily"}
}
func (o *obscurement) UnmarshalText(word []byte) error { return unmarshal(o, word) }
