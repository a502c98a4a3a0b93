package srd

import (
	"maps"
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// origins are the species and backgrounds, and the ready-made characters, by id.
type origins struct {
	species     map[string]*species
	backgrounds map[string]*background
	characters  map[string]*messages.SrdSheet
}

// species is also a tag of its members.
type species struct {
	Name string
	// Sizes are those that it may be. The first is the default.
	Sizes             []size
	Speed, Darkvision int32
	// Features are its traits, by character level.
	Features featureTable
}

type background struct {
	Name   string
	Skills set[skill]
	// Features has its feat.
	Features featureTable
}

const charactersFolder = "srd/characters"

// addCharacterOptions reads and finishes what characters are built of, once the features and spells are in.
func (c *catalog) addCharacterOptions() {
	c.origins = origins{library.Read[species]("srd/species"), library.Read[background]("srd/backgrounds"), map[string]*messages.SrdSheet{}}
	for id, feature := range c.features {
		feature.finish(c, id)
	}
	for _, k := range c.classes {
		k.finish(c)
	}
	for _, kind := range c.species {
		kind.Features.finish(c)
	}
	for _, past := range c.backgrounds {
		past.Features.finish(c)
	}
	files, err := library.Files.ReadDir(charactersFolder)
	library.Must(charactersFolder, err)
	for _, file := range files {
		maps.Copy(c.characters, library.ReadMessages[messages.SrdSheet](charactersFolder+"/"+strings.TrimSuffix(file.Name(), ".yaml")))
	}
}

// readyMade reports whether a template is a character, and no stat block.
func (c *catalog) readyMade(template string) bool {
	return c.characters[template] != nil && c.monsters[template] == nil
}

func (c *catalog) seatReadyMade(spec *messages.PartyMemberSpec) (*sheet, error) {
	if spec.GetSize() != "" || spec.GetOption() != "" || spec.GetSummoning() != nil {
		return nil, refusal.Invalid("template", "is a character, which takes no size, option or summoning")
	}
	s, err := c.characterSheet(c.characters[spec.GetTemplate()])
	return s, refusal.Under("template", err)
}

// characterEntries are what characters are built of, as callers look it up.
func characterEntries() []library.Entry {
	return slices.Concat(
		library.List("class", "srd/classes"), library.List("species", "srd/species"), library.List("background", "srd/backgrounds"),
		library.List("character", charactersFolder),
	)
}
