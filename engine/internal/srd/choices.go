package srd

import (
	"cmp"
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Which features a build has: those of its tables, and those that it lists, each matched to what lets it choose.

// listing is an entry of a build's features or feats.
type listing struct {
	*activity

	list  string
	index int
	// words are what follows the colon.
	words string
	taken bool
}

func (l *listing) field() string { return refusal.Index(l.list, l.index) }

// gain is a feature that a character has.
type gain struct {
	*activity
	grant

	// listing is nil if the build does not list it.
	listing *listing
	// picked is that the build chose it, and unearned that nothing let it. Unmade is that its Choice is a default.
	picked, unearned, unmade bool
	// chosen are the spells that the build names for it.
	chosen []*activity
}

// offered is a choice of features that a character has.
type offered struct {
	*picking

	// by gives it, or is nil for a class's feats.
	by          *activity
	grant       grant
	count, made int32
}

// maxNesting is how deep features may include or pick one another, and maxGains how many they may come to.
const (
	maxNesting = 8
	maxGains   = 512
)

// The groups of feats that have rules of their own.
const (
	styleFeat = "fighting-style-feat"
	boonFeat  = "epic-boon-feat"
)

var anyFeat = &picking{From: []string{"origin-feat", "general-feat", styleFeat, boonFeat}}

func (b *builder) levelOf(how grant) int32 { return cmp.Or(how.classLevel, b.level) }

func (b *builder) gatherFeatures() {
	b.readListings("features", b.build.GetFeatures())
	b.readListings("feats", b.build.GetFeats())
	b.gains = make([]gain, 0, len(b.listed)+3+int(b.level))
	if b.background != nil {
		b.giveAll(&b.background.Features, grant{}, 0)
	}
	if b.species != nil {
		b.giveAll(&b.species.Features, grant{bodily: true, list: b.build.GetSpecies()}, 0)
	}
	feats := int32(0)
	for _, c := range b.careers {
		if b.giveAll(&c.Features, c.grant, 0); c.subclass != nil {
			b.giveAll(&c.subclass.Features, c.grant, 0)
		}
		for level := range c.level {
			if level+1 == c.Boon || slices.Contains(c.Feats, level+1) {
				feats++
			}
		}
	}
	if feats > 0 {
		b.offer(offered{picking: anyFeat, count: feats}, 0)
	}
	for i := range b.listed {
		if l := &b.listed[i]; !l.taken {
			extra := gain{activity: l.activity, listing: l, picked: true, unearned: true}
			if o := b.offerOf(l.activity); o != nil {
				extra.grant = o.grant
			}
			b.give(extra, "", 0)
		}
	}
}

// offerOf is the first choice that a feature is among, or nil.
func (b *builder) offerOf(feature *activity) *offered {
	if i := slices.IndexFunc(b.offers, func(o offered) bool { return o.allows(feature) }); i >= 0 {
		return &b.offers[i]
	}
	return nil
}

func (b *builder) readListings(list string, entries []string) {
	b.fail(refusal.Count(list, len(entries), maxFeatures, "entries"))
	for i := 0; i < min(len(entries), maxFeatures) && !b.hasGivenUp(); i++ {
		id, words, _ := strings.Cut(entries[i], ":")
		if feature, err := library.LookUp(b.content.features, messages.CodeUnknownContent, "feature", id); err != nil {
			b.fail(refusal.Under(refusal.Index(list, i), err))
		} else {
			b.listed = append(b.listed, listing{activity: feature, list: list, index: i, words: words})
		}
	}
}

// giveAll gives the features of a table that a character has reached. The choice of the grant is one that they may share.
func (b *builder) giveAll(table *featureTable, how grant, depth int) {
	for _, row := range table.rows {
		if row.level > b.levelOf(how) {
			return
		}
		g, choice := gain{activity: row.activity, grant: how}, row.choice
		if choice == "" && row.Choice != nil {
			choice = how.choice
		}
		if i := slices.IndexFunc(b.listed, func(l listing) bool { return !l.taken && l.activity == row.activity }); i >= 0 && choice == "" {
			g.listing = &b.listed[i]
		}
		b.give(g, choice, depth)
	}
}

// offer takes for a choice what the build lists of it: first what it names by id, since a group may suit another choice too.
func (b *builder) offer(o offered, depth int) {
	at := len(b.offers)
	b.offers = append(b.offers, o)
	for _, byID := range [...]bool{true, false} {
		for i := range b.listed {
			if l := &b.listed[i]; !l.taken && b.offers[at].made < o.count && o.allows(l.activity) && slices.Contains(o.From, l.id) == byID {
				b.offers[at].made++
				b.give(gain{activity: l.activity, grant: o.grant, listing: l, picked: true}, "", depth)
			}
		}
	}
}

// give adds a feature, with all that it includes and picks.
func (b *builder) give(g gain, choice string, depth int) {
	if g.listing != nil {
		g.listing.taken = true
	}
	if depth > maxNesting || len(b.gains) >= maxGains {
		b.fail(refusal.Invalid("features", "%q brings features more than %d deep, or more than %d in all", g.id, maxNesting, maxGains))
		return
	}
	if g.isFeat() { // it is the character's, whatever gave it
		g.grant = grant{list: g.id}
	}
	if g.choice = choice; g.ChoosesAbility {
		g.castsWith = new(b.bestForSpells())
	}
	if g.listing != nil && g.listing.words != "" {
		b.fail(refusal.Under(g.listing.field(), b.readWords(&g)))
	}
	if g.unmade = g.Choice != nil && g.choice == "" && !g.Choice.Weapon && g.Choice.Forms == nil; g.unmade && g.Choice.Of != nil {
		g.choice = g.Choice.Of[0]
	}
	b.gains = append(b.gains, g)
	b.giveAll(&g.Includes, g.grant, depth+1)
	if g.Picks != nil {
		count := int32(1)
		if g.Picks.Count != nil {
			count = g.Picks.Count.at(b.levelOf(g.grant))
		}
		b.offer(offered{picking: g.Picks, by: g.activity, grant: g.grant, count: count}, depth+1)
	}
}

func (b *builder) bestForSpells() ability {
	best := intelligence
	for _, which := range [...]ability{wisdom, charisma} {
		if b.abilities[which] > b.abilities[best] {
			best = which
		}
	}
	return best
}

// maxWords is how many choices may follow one colon.
const maxWords = 16

// readWords reads what follows the colon of a listed feature.
func (b *builder) readWords(g *gain) error {
	if err := refusal.Count("", strings.Count(g.listing.words, ",")+1, maxWords, "choices"); err != nil {
		return err
	}
	for word := range strings.SplitSeq(g.listing.words, ",") {
		word = strings.TrimSpace(word)
		var err error
		switch which := slices.Index(abilityNames[intelligence:noAbility], word); {
		case g.ChoosesAbility && which >= 0:
			g.castsWith = new(intelligence + ability(which))
		case g.Choice != nil && g.Choice.Forms != nil:
			_, err = library.LookUp(b.content.monsters, messages.CodeUnknownContent, "template", word)
			g.choice = strings.TrimPrefix(g.choice+","+word, ",")
		case g.Choice != nil && g.choice == "":
			g.choice, err = word, b.checkChoice(g.Choice, word)
		case slices.ContainsFunc(g.Spells, func(gift spellGift) bool { return gift.Choose > 0 }):
			var spell *activity
			if spell, err = library.LookUp(b.content.spells, messages.CodeUnknownContent, "spell", word); err == nil {
				g.chosen = append(g.chosen, spell)
			}
		default:
			err = refusal.Invalid("", "%q has no choice that %s could be", g.id, refusal.Quote(word))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) checkChoice(of *choosing, word string) (err error) {
	switch {
	case of.Cantrip:
		_, err = library.LookUp(b.content.spells, messages.CodeUnknownContent, "spell", word)
	case of.Weapon:
		var it *item
		if it, err = b.content.findItem(word); err == nil && it.weapon == nil {
			err = refusal.Invalid("", "%q is no weapon", word)
		}
	case !slices.Contains(of.Of, word):
		err = refusal.Unknown(messages.CodeUnknownContent, "", "choice", word, of.Of)
	}
	return err
}

// addFeatures puts a character's gains on its sheet.
func (b *builder) addFeatures() {
	b.features, b.featureIDs = make([]known, 0, len(b.gains)), make([]string, 0, len(b.gains))
	for i := range b.gains {
		g := &b.gains[i]
		feature := g.activity
		if slices.Contains(feature.Options, g.choice) {
			feature = feature.variant()
			feature.Options = []string{g.choice}
		}
		b.addFeature(feature, g.grant)
		for _, clause := range feature.Unenforced {
			if !slices.Contains(b.unenforced, clause) {
				b.unenforced = append(b.unenforced, clause)
			}
		}
	}
}

// variant is a copy of an entry, for one sheet to have in its own way.
func (a *activity) variant() *activity {
	own := *a
	own.of = a.root()
	return &own
}
