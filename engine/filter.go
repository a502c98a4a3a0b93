package engine

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// challengeRatings are in rising order.
var challengeRatings = func() []string {
	ratings := []string{"0", "1/8", "1/4", "1/2"}
	for cr := 1; cr <= 30; cr++ {
		ratings = append(ratings, strconv.Itoa(cr))
	}
	return ratings
}()

// monsterFilter narrows a search to some monsters. A nil one keeps every entry.
type monsterFilter struct {
	ratings      []string
	creatureType string
}

func (f *monsterFilter) keeps(entry library.Entry) bool {
	return f == nil || slices.Contains(f.ratings, entry.CR) && (f.creatureType == "" || f.creatureType == entry.CreatureType)
}

func readMonsterFilter(request *messages.SearchContentRequest, index library.Index) (filter *monsterFilter, err error) {
	var field string
	switch {
	case request.GetMinCr() != "":
		field = "min_cr"
	case request.GetMaxCr() != "":
		field = "max_cr"
	case request.GetCreatureType() != "":
		field = "creature_type"
	default:
		return filter, nil
	}
	var types []string
	for _, entry := range index {
		if entry.CreatureType != "" && !slices.Contains(types, entry.CreatureType) {
			types = append(types, entry.CreatureType)
		}
	}
	low, lowErr := rankOf("min_cr", cmp.Or(request.GetMinCr(), challengeRatings[0]))
	high, highErr := rankOf("max_cr", cmp.Or(request.GetMaxCr(), challengeRatings[len(challengeRatings)-1]))
	switch kind, creatureType := request.GetKind(), request.GetCreatureType(); {
	case types == nil:
		return nil, refusal.Invalid(field, "is not used by the %q ruleset, whose monsters have no Challenge Rating or type", request.GetRuleset())
	case kind != "" && kind != "monster":
		return nil, refusal.Invalid(field, "picks among monsters, and the kind is %q", kind)
	case lowErr != nil || highErr != nil:
		return nil, cmp.Or(lowErr, highErr)
	case high < low:
		return nil, refusal.Invalid("max_cr", "is below min_cr")
	case creatureType != "" && !slices.Contains(types, creatureType):
		return nil, refusal.Unknown(messages.CodeInvalidField, "creature_type", "creature type", creatureType, types)
	default:
		return &monsterFilter{challengeRatings[low : high+1], creatureType}, nil
	}
}

func rankOf(field, cr string) (int, error) {
	if rank := slices.Index(challengeRatings, cr); rank >= 0 {
		return rank, nil
	}
	return 0, refusal.Invalid(field, `%s is none of "0", "1/8", "1/4", "1/2", and "1" to "30"`, refusal.Quote(cr))
}
