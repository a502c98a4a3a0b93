package dice

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/frayserver/fray/internal/refusal"
)

// maxExpressionBytes bounds the text of an expression.
const maxExpressionBytes = 256

// termPattern matches a sign, and then dice with an optional keep, or a number.
var termPattern = regexp.MustCompile(`^\s*([+-]?)\s*(?:(\d{0,7})d(\d{1,7}|%)(?:(kh|kl)(\d{0,7}))?|(\d{1,7}))\s*`)

// Parse reads an expression: numbers and dice joined by + and -. Dice are
// "2d6", "d20" or "d%", and "kh3" or "kl1" after them keeps the highest or
// lowest few.
func Parse(text string) (Expression, error) {
	if len(text) > maxExpressionBytes {
		return Expression{}, fmt.Errorf("it is longer than %d bytes", maxExpressionBytes)
	}
	var e Expression
	rest := strings.ToLower(strings.ReplaceAll(text, "−", "-"))
	for first := true; first || rest != ""; first = false {
		match := termPattern.FindStringSubmatch(rest)
		if match == nil || (!first && match[1] == "") {
			return Expression{}, errors.New(`it is not dice and numbers joined by + or -, such as "2d6+3" or "4d6kh3"`)
		}
		rest = rest[len(match[0]):]
		if match[6] != "" {
			e.Constant += number(match[1]+match[6], 0)
			continue
		}
		term, err := parseTerm(match)
		if err != nil {
			return Expression{}, err
		}
		e.Terms = append(e.Terms, term)
	}
	return e, e.Check()
}

// ParseField is Parse for a field of a request. Its error is a refusal.
func ParseField(field, text string) (Expression, error) {
	e, err := Parse(text)
	if err != nil {
		return e, refusal.Invalid(field, "cannot roll %s: %s", refusal.Quote(text), err)
	}
	return e, nil
}

func parseTerm(match []string) (Term, error) {
	term := Term{Count: number(match[2], 1), Sides: number(match[3], 100), Subtracted: match[1] == "-"}
	if match[4] != "" {
		keep := number(match[5], 1)
		if keep < 1 || keep > term.Count {
			return Term{}, fmt.Errorf("it keeps %d of %d dice", keep, term.Count)
		}
		term.Drop, term.KeepLowest = term.Count-keep, match[4] == "kl"
	}
	return term, nil
}

func number(digits string, otherwise int32) int32 {
	n, err := strconv.ParseInt(digits, 10, 32)
	if err != nil {
		return otherwise
	}
	return int32(n)
}

// UnmarshalText lets content files hold expressions.
func (e *Expression) UnmarshalText(text []byte) (err error) {
	if *e, err = Parse(string(text)); err != nil {
		return fmt.Errorf("dice %q: %w", text, err)
	}
	return nil
}

// ParseAmount reads the fields "amount", of at most limit, and "dice", of which a request gives one.
func ParseAmount(amount, limit int32, text string) (Expression, error) {
	switch {
	case text == "":
		return Expression{Constant: amount}, refusal.Range("amount", amount, 1, limit)
	case amount != 0:
		return Expression{}, refusal.Invalid("dice", "give this or an amount, not both")
	}
	return ParseField("dice", text)
}
