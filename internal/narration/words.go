package narration

import (
	"fmt"
	"strings"

	"github.com/frayserver/fray/internal/wording"
)

// words spells out an id, with one space between its words.
func words(id string) string { return strings.Join(strings.Fields(wording.Words(id)), " ") }

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func join(parts []string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:len(parts)-1], ", ") + " and " + parts[len(parts)-1]
}

// aside puts an id in brackets, if there is one.
func aside(id string) string {
	if id = words(id); id == "" {
		return ""
	}
	return " (" + id + ")"
}

// count is for nouns whose plural adds an s.
func count(n int32, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func withArticle(noun string) string {
	if strings.IndexAny(noun, "aeiouAEIOU") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// quote puts someone's words on one line, and lets nothing in them close the quotation.
func quote(text string) string {
	if text = strings.Join(strings.Fields(text), " "); text == "" {
		return ""
	}
	return `"` + strings.ReplaceAll(text, `"`, "'") + `"`
}

// quoting ends a sentence with someone's words, if there are any.
func quoting(text string) string {
	quoted := wording.Lead(": ", quote(text))
	if inner := strings.TrimRight(quoted, `"'”’`); inner != strings.TrimRight(inner, ".!?…") {
		return quoted
	}
	return quoted + "."
}
