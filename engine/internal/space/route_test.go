package space

import (
	"math/rand/v2"
	"testing"

	"github.com/frayserver/fray/messages"
)

// ground has the cost of entering each square, and 0 for one that is blocked.
type ground [12][12]int32

func (g *ground) Step(_, to Place) (extra, risk int32, ok bool) {
	return g[to.X][to.Y]/5 - 1, 0, g[to.X][to.Y] > 0
}

func (g *ground) CanStop(Place) bool { return true }

// cheapest relaxes every step until nothing improves.
func (g *ground) cheapest() map[Place]int32 {
	costs := map[Place]int32{{}: 0}
	for improved := true; improved; {
		improved = false
		for from, sofar := range costs {
			for _, d := range directions {
				to := Place{X: from.X + d.X, Y: from.Y + d.Y}
				if to.X < 0 || to.Y < 0 || to.X > 11 || to.Y > 11 || g[to.X][to.Y] == 0 {
					continue
				}
				if known, seen := costs[to]; !seen || sofar+g[to.X][to.Y] < known {
					costs[to], improved = sofar+g[to.X][to.Y], true
				}
			}
		}
	}
	return costs
}

func TestRouteIsCheapest(t *testing.T) {
	m, _ := NewMap(&messages.GridScene{Width: 12, Height: 12}, nil, 5)
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		var g ground
		for x := range g {
			for y := range g[x] {
				g[x][y] = 5 * r.Int32N(3)
			}
		}
		goal := Place{X: int16(r.IntN(12)), Y: int16(r.IntN(12))}
		want, reachable := g.cheapest()[goal]
		path, found := m.Route(Body{Size: 1}, Goal{Body: Body{goal, 1}, Exact: true}, &g)
		at, cost := Place{}, int32(0)
		for _, next := range path {
			if (Body{at, 1}).Squares(Body{next, 1}) != 1 || g[next.X][next.Y] == 0 {
				t.Fatalf("seed %d: %v steps from %v to %v", seed, path, at, next)
			}
			at, cost = next, cost+g[next.X][next.Y]
		}
		if found != reachable || found && (at != goal || cost != want) {
			t.Fatalf("seed %d: got %v at cost %d; want to reach %v (%v) for %d", seed, path, cost, goal, reachable, want)
		}
	}
}
