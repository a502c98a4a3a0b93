package scenario

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// faces lists the faces to draw by size of die, such as "d20".
type faces map[string][]int32

// script is an engine.Dice that hands out a step's faces and notes any misfit.
type script struct {
	left  map[int32][]int32
	extra map[int32]int
	// drawn are the faces of the command under way, which may span prompts, and
	// again those of them that an answer has yet to draw a second time.
	drawn, again []int32
}

// begin starts a step. An answer runs its held command again from the top.
func (s *script) begin(held, answers bool) {
	if s.again = nil; !held {
		s.drawn = nil
	} else if answers {
		s.again = s.drawn
	}
}

func (s *script) load(f faces) error {
	s.left, s.extra = map[int32][]int32{}, map[int32]int{}
	for _, name := range slices.Sorted(maps.Keys(f)) {
		digits, ok := strings.CutPrefix(name, "d")
		sides, err := strconv.ParseInt(digits, 10, 32)
		if !ok || err != nil || sides < 1 {
			return fmt.Errorf(`dice: %q is no size of die, such as "d20"`, name)
		}
		for _, face := range f[name] {
			if face < 1 || int64(face) > sides {
				return fmt.Errorf("dice.%s: it has no face %d", name, face)
			}
		}
		s.left[int32(sides)] = f[name]
	}
	return nil
}

func (s *script) Roll(sides int32) int32 {
	if len(s.again) > 0 {
		face := s.again[0]
		s.again = s.again[1:]
		return face
	}
	left := s.left[sides]
	if len(left) == 0 {
		s.extra[sides]++
		return 1
	}
	s.left[sides], s.drawn = left[1:], append(s.drawn, left[0])
	return left[0]
}

// misfit reports dice that were drawn and not listed, or listed and not drawn.
func (s *script) misfit() error {
	var misfits []string
	for _, sides := range slices.Sorted(maps.Keys(s.extra)) {
		misfits = append(misfits, fmt.Sprintf("drew %d more d%d than listed", s.extra[sides], sides))
	}
	for _, sides := range slices.Sorted(maps.Keys(s.left)) {
		if left := s.left[sides]; len(left) > 0 {
			misfits = append(misfits, fmt.Sprintf("did not draw d%d %v", sides, left))
		}
	}
	if misfits == nil {
		return nil
	}
	return errors.New("dice: " + strings.Join(misfits, "; "))
}
