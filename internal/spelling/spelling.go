// Package spelling turns names as people write them into ids and keys. It knows no content.
package spelling

import (
	"strings"
	"unicode"
)

var punctuation = strings.NewReplacer("'", "", "’", "", "‘", "", "ʼ", "", "+", " plus ")

func separates(r rune) bool {
	return unicode.In(r, unicode.Zs, unicode.Pd) || strings.ContainsRune("_/(),", r)
}

// ID is the id of the content with a name: "hunters-mark" for "Hunter’s Mark". An id is left as it is.
func ID(name string) string {
	if strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") == "" {
		return name
	}
	if words := strings.FieldsFunc(punctuation.Replace(strings.ToLower(name)), separates); len(words) > 0 {
		return strings.Join(words, "-")
	}
	return name
}

// Choice is ID for a name that choices may follow, as in "High Elf: Int, Light".
func Choice(text string) string {
	name, rest, chosen := strings.Cut(text, ":")
	if !chosen {
		return ID(name)
	}
	choices := strings.Split(rest, ",")
	for i := range choices {
		choices[i] = ID(strings.TrimSpace(choices[i]))
	}
	return ID(name) + ":" + strings.Join(choices, ",")
}

// Word is a literal of the API: "cast_spell" for "Cast Spell" or "castSpell".
func Word(text string) string {
	var spaced strings.Builder
	var last rune
	for _, r := range text {
		if unicode.IsLower(last) && unicode.IsUpper(r) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		last = r
	}
	return strings.ReplaceAll(ID(spaced.String()), "-", "_")
}

// Fold is the same for every spelling of a key or a name, such as "hp_max" and "hpMax".
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if separates(r) {
			return -1
		}
		return r
	}, ID(text))
}

// IDKeys are the keys whose texts are ids both in a request and in content, since a sheet is written in either.
const IDKeys = "tags effect_id condition_immunities equipment held skills spells"
