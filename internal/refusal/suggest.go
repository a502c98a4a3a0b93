package refusal

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// maxListed is the longest list of names that a suggestion spells out.
const maxListed = 8

// Suggest ends a sentence about an unknown name: with the nearest known name if
// one is close, or else with all of them if they are few.
func Suggest(name string, known []string) string {
	if nearest := nearest(name, known); nearest != "" {
		return "; did you mean " + Quote(nearest) + "?"
	}
	if len(known) == 0 || len(known) > maxListed {
		return ""
	}
	quoted := make([]string, len(known))
	for i, k := range known {
		quoted[i] = Quote(k)
	}
	return "; use one of " + strings.Join(quoted, ", ")
}

func nearest(name string, known []string) string {
	if name == "" || len(name) > maxQuotedBytes {
		return ""
	}
	name = strings.ToLower(name)
	best, bestDistance := "", len(name)/3+2
	for _, k := range known {
		lower := strings.ToLower(k)
		distance := levenshtein.ComputeDistance(name, lower)
		if distance == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(name))), slices.Sorted(slices.Values([]byte(lower)))) {
			distance = 1 // two letters have changed places
		}
		if len(name) >= 4 && strings.HasPrefix(lower, name) {
			distance = min(distance, 2)
		}
		if distance < bestDistance && distance < len(name) {
			best, bestDistance = k, distance
		}
	}
	return best
}
