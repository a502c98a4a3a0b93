package dice

import (
	"slices"
	"strings"
	"testing"
)

type fixed []int32

func (f *fixed) Roll(int32) (face int32) {
	face, *f = (*f)[0], (*f)[1:]
	return face
}

func TestExpressions(t *testing.T) {
	for _, c := range []struct {
		text          string
		faces         fixed
		total         int32
		kept, dropped []int32
	}{
		{"2d6+3", fixed{2, 5}, 10, []int32{2, 5}, nil},
		{" D20 − 1d4 -1 ", fixed{11, 3}, 7, []int32{11}, nil},
		{"d%", fixed{100}, 100, []int32{100}, nil},
		{"4d6kh3", fixed{3, 1, 6, 1}, 10, []int32{3, 6, 1}, []int32{1}},
		{"2d20kl", fixed{17, 4}, 4, []int32{4}, []int32{17}},
		{"4d6kh1", fixed{3, 1, 6, 2}, 6, []int32{6}, []int32{3, 2, 1}},
		{"-1d4+10", fixed{4}, 6, []int32{4}, nil},
	} {
		e, err := Parse(c.text)
		if err != nil {
			t.Fatalf("%q: %v", c.text, err)
		}
		roll := e.Roll(&c.faces)
		first := roll.GetDice()[0]
		if roll.GetTotal() != c.total || len(c.faces) != 0 || !slices.Equal(first.GetFaces(), c.kept) || !slices.Equal(first.GetDropped(), c.dropped) {
			t.Errorf("%q: got %v", c.text, roll)
		}
	}
}

func TestBadExpressions(t *testing.T) {
	for _, text := range []string{
		"", "d", "2d", "0d6", "1d0", "1d1001", "1001d6", "600d6+600d6", "1d6+", "1d6 2", "1d6++2", "2d6kh3", "2d6kh0", "1d6*2",
		"99999999d6", "1000001", strings.Repeat("d6+", 20) + "d6", strings.Repeat("1+", 200) + "1",
	} {
		if e, err := Parse(text); err == nil {
			t.Errorf("%q parsed as %v", text, e)
		}
	}
}

// The stream is the sample in the ChaCha8Rand specification (c2sp.org/chacha8rand).
// If these faces change, so does every seeded fight.
func TestFacesFollowTheSpecifiedStream(t *testing.T) {
	g := NewGenerator(Seed([]byte("ABCDEFGHIJKLMNOPQRSTUVWXYZ123456")))
	for _, word := range []uint64{0xb773b6063d4616a5, 0x1160af22a66abc3c, 0x8c2599d9418d287c} {
		if got, want := g.Roll(1000), int32(word%1000)+1; got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}

func TestFacesAreEven(t *testing.T) {
	g := NewGenerator(NewSeed(new(uint64(1))))
	var counts [20]float64
	for range 200_000 {
		counts[g.Roll(20)-1]++
	}
	chiSquared := 0.0
	for _, count := range counts {
		chiSquared += (count - 10_000) * (count - 10_000) / 10_000
	}
	// The 99.9th percentile for 19 degrees of freedom.
	if chiSquared > 43.8 {
		t.Errorf("χ² is %.1f for %v", chiSquared, counts)
	}
}

func TestASavedGeneratorCarriesOn(t *testing.T) {
	kept := NewGenerator(NewSeed(nil))
	for i := range 500 {
		var loaded Generator
		if err := loaded.Load(kept.Save(nil)); err != nil {
			t.Fatal(err)
		}
		if got, want := loaded.Roll(1000), kept.Roll(1000); got != want {
			t.Fatalf("roll %d: got %d, want %d", i, got, want)
		}
	}
}
