// Package dice owns chance: the generator, and expressions such as "2d6+3".
// It knows no ruleset.
package dice

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	mathrand "math/rand/v2"
)

// Seed is what a generator begins from.
type Seed [32]byte

// NewSeed returns the seed for a caller's number, or a secret one for nil.
func NewSeed(number *uint64) Seed {
	if number != nil {
		return sha256.Sum256(binary.BigEndian.AppendUint64([]byte("fray seed "), *number))
	}
	var seed Seed
	_, _ = rand.Read(seed[:]) // never fails
	return seed
}

// Roller throws one die at a time.
type Roller interface {
	// Roll returns a face from 1 to sides.
	Roll(sides int32) int32
}

// Generator is a Roller whose faces follow from its seed. A copy of one goes on
// to throw the same faces.
type Generator struct {
	stream mathrand.ChaCha8
}

// NewGenerator returns a generator at the start of the seed's stream.
func NewGenerator(seed Seed) (g Generator) {
	g.stream.Seed(seed)
	return g
}

// Roll implements Roller. The reduction to a face is our own, because the
// standard library's may change: a word of the stream modulo sides, skipping
// the few highest words, which would favour the low faces.
func (g *Generator) Roll(sides int32) int32 {
	n := uint64(sides)
	for {
		word := g.stream.Uint64()
		if face := word % n; word-face <= math.MaxUint64-(n-1) {
			return int32(face) + 1
		}
	}
}

// Save appends the generator's position in its stream to a buffer.
func (g *Generator) Save(buffer []byte) []byte {
	data, _ := g.stream.AppendBinary(buffer) // never fails
	return data
}

// Load returns the generator to a position from Save.
func (g *Generator) Load(data []byte) error {
	if err := g.stream.UnmarshalBinary(data); err != nil {
		return fmt.Errorf("load the dice generator: %w", err)
	}
	return nil
}
