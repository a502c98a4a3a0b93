package engine

import "github.com/frayserver/fray/engine/internal/library"

// FaultsAsBuiltIn is CheckHomebrew for a file whose entries take the place of the built-in ones.
func FaultsAsBuiltIn(ruleset, text string) []library.Fault {
	return homebrews[ruleset].FaultsAsBuiltIn(text)
}

// HomebrewForm is that of a ruleset's files.
func HomebrewForm(ruleset string) *library.Form { return homebrews[ruleset].Form() }
