package srd

import (
	"github.com/frayserver/fray/engine/internal/reuse"
	"github.com/frayserver/fray/messages"
)

// A node has many combats loaded, and most of a character's sheet follows from built-in
// content. So equal builds share a sheet, and unequal ones those of its lists that are equal.

// maxSharedBuild is the longest encoding of a build that is remembered, in bytes.
const maxSharedBuild = 2 << 10

var shared struct {
	sheets      reuse.Cache[string, *sheet]
	attacks     reuse.Lists[attack]
	known       reuse.Lists[known]
	passives    reuse.Lists[active]
	pools       reuse.Lists[pool]
	words       reuse.Lists[string]
	repertoires reuse.Lists[repertoire]
}

// characterSheet is that of a build, which may be nil.
func (c *catalog) characterSheet(build *messages.SrdSheet) (*sheet, error) {
	encoded, err := build.MarshalVT()
	if err != nil || c != builtIn() || len(encoded) > maxSharedBuild {
		return buildCharacter(build, c)
	}
	key := string(encoded)
	s, found := shared.sheets.Get(key)
	if !found {
		if s, err = buildCharacter(build, c); err != nil {
			return nil, err
		}
		s.shareLists()
		shared.sheets.Put(key, s)
	}
	return s, nil
}

func (s *sheet) shareLists() {
	type mark struct {
		id      string
		figures [3]int32
	}
	// Modifiers go by their address, since another goroutine may be encoding one, which writes to it.
	s.attacks = reuse.Share(&shared.attacks, s.attacks, func(a *attack) [2]any {
		return [...]any{mark{a.id, [3]int32{a.twiceMean, int32(a.pool)}}, first(a.toHit)}
	})
	s.pools = reuse.Share(&shared.pools, s.pools, func(p *pool) mark { return mark{p.id, [3]int32{p.full}} })
	s.passives = reuse.Share(&shared.passives, s.passives, func(e *active) mark { return mark{e.Def.ID, [3]int32{e.Since}} })
	for _, list := range [...]*[]known{&s.features, &s.spells} {
		*list = reuse.Share(&shared.known, *list, func(k *known) mark { return mark{k.id, [3]int32{k.classLevel, int32(k.uses)}} })
	}
	for _, list := range [...]*[]string{&s.attackIDs, &s.featureIDs, &s.spellIDs, &s.tags, &s.masteries, &s.lists, &s.unenforced} {
		*list = reuse.Share(&shared.words, *list, func(word *string) string { return *word })
	}
	// Its lists are shared by now, so their places tell it from others.
	s.repertoire = &reuse.Share(&shared.repertoires, []repertoire{*s.repertoire}, func(r *repertoire) [4]any {
		return [...]any{first(r.features), first(r.spells), first(r.tags), first(r.masteries)}
	})[0]
}

func first[T any](list []T) *T {
	if len(list) == 0 {
		return nil
	}
	return &list[0]
}
