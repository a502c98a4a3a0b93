// Package randomfight holds the engine's property test: seeded fights between
// random creatures on random maps, played from LegalActions.
package randomfight
