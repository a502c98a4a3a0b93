package dice

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

func FuzzParse(f *testing.F) {
	for _, text := range []string{
		"", "2d6+3", " D20 − 1d4 -1 ", "d%", "4d6kh3", "2d20kl", "-1d4+10", "1000d1000kl1", "600d6+600d6", "2d6kh0", "9999999-9999999", "1d6++2", "\x1b[2J\xff",
		strings.Repeat("d6+", 19) + "d6", strings.Repeat("9999999+", 31) + "1",
	} {
		f.Add(text, uint64(1))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		e, err := ParseField("dice", text)
		if err != nil {
			refused := refusal.From(err)
			said := refused.GetMessage()
			if refused.GetCode() != messages.CodeInvalidField || refused.GetField() != "dice" ||
				len(said) > 512 || !utf8.ValidString(said) || strings.ContainsFunc(said, unicode.IsControl) {
				t.Fatalf("the refusal is %q", refused)
			}
			return
		}
		if plain := spell(e); len(plain) <= maxExpressionBytes {
			if again, err := Parse(plain); err != nil || !reflect.DeepEqual(again, e) {
				t.Fatalf("%v is spelt %q, which reads as %v, %v", e, plain, again, err)
			}
		}
		if groups := strings.Count(strings.ToLower(text), "d"); groups != len(e.Terms) || groups > MaxTerms {
			t.Fatalf("%d groups read as %v", groups, e)
		}
		generator := NewGenerator(NewSeed(&seed))
		checkRoll(t, e, e.Roll(&generator))
	})
}

func spell(e Expression) string {
	text := ""
	for _, term := range e.Terms {
		text += fmt.Sprintf("%+dd%d", term.sign()*term.Count, term.Sides)
		if term.KeepLowest {
			text += fmt.Sprint("kl", term.Count-term.Drop)
		} else if term.Drop > 0 {
			text += fmt.Sprint("kh", term.Count-term.Drop)
		}
	}
	return fmt.Sprintf("%s%+d", text, e.Constant)
}

// checkRoll adds the roll up again in 64 bits, where it cannot overflow.
func checkRoll(t *testing.T, e Expression, roll *messages.Roll) {
	t.Helper()
	total, thrown := int64(e.Constant), 0
	for i, dice := range roll.GetDice() {
		term, kept, dropped := e.Terms[i], dice.GetFaces(), dice.GetDropped()
		all := slices.Concat(kept, dropped)
		if len(kept) == 0 || len(all) != int(term.Count) || len(dropped) != int(term.Drop) || slices.Min(all) < 1 || slices.Max(all) > min(term.Sides, MaxSides) {
			t.Fatalf("%v threw %v", term, dice)
		}
		if len(dropped) > 0 && (term.KeepLowest && slices.Max(kept) > slices.Min(dropped) || !term.KeepLowest && slices.Min(kept) < slices.Max(dropped)) {
			t.Fatalf("%v kept the wrong faces: %v", term, dice)
		}
		thrown += len(all)
		for _, face := range kept {
			total += int64(term.sign() * face)
		}
	}
	if total != int64(roll.GetTotal()) || thrown > MaxDice || len(roll.GetDice()) != len(e.Terms) {
		t.Fatalf("%v rolled %v, which adds up to %d", e, roll, total)
	}
}
