package replay

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"

	"github.com/frayserver/fray/engine"
)

// SaltBytes is the length of the salt of a seed's hash.
const SaltBytes = 16

// SeedHash is what a combat publishes when it starts.
func SeedHash(salt []byte, seed [32]byte) []byte {
	sum := sha256.Sum256(slices.Concat(salt, seed[:]))
	return sum[:]
}

// The reasons why a file cannot be checked.
var (
	ErrSealed   = errors.New(`its seed has not been revealed; once the combat has ended, a host or GM can "combatctl export --reveal"`)
	ErrCutShort = errors.New("it has the seed, and not the command that revealed it, so its end is missing")
	ErrForged   = errors.New("its seed and salt do not give the hash that the combat published")
)

// dice are the options that give the engine the file's seed, once that is shown to fit a published hash.
// An unrevealed combat needs none if it has an rng_seed.
func (f *File) dice(published string) ([]engine.Option, error) {
	if f.Header.GetSeed() == "" {
		if start := f.Commands[0].GetStartCombat(); published != "" || start != nil && start.RngSeed == nil {
			return nil, ErrSealed
		}
		return nil, nil
	}
	seed, seedErr := hex.DecodeString(f.Header.GetSeed())
	salt, saltErr := hex.DecodeString(f.Header.GetSalt())
	if seedErr != nil || saltErr != nil || len(seed) != sha256.Size || len(salt) != SaltBytes {
		return nil, ErrForged
	}
	hash := hex.EncodeToString(SeedHash(salt, [32]byte(seed)))
	if hash != f.Header.GetSeedHash() || published != "" && !strings.EqualFold(hash, published) {
		return nil, ErrForged
	}
	return []engine.Option{engine.WithSeed([32]byte(seed))}, nil
}
