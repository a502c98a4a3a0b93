package space

import (
	"fmt"
	"math/rand/v2"
	"slices"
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

// wanderer has squares that it may not enter, and counts the steps that it is asked about.
type wanderer struct {
	barred map[Place]bool
	asked  int
}

func (w *wanderer) Step(_, to Place) (extra, risk int32, ok bool) {
	w.asked++
	return 0, 0, !w.barred[to]
}

func (w *wanderer) CanStop(at Place) bool { return !w.barred[at] }

// Reach floods with no goal, so it has none of a route's ways to give up early.
func TestARouteIsFoundWhereverAFloodGets(t *testing.T) {
	const side = 24
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 1))
		cell := func() Place { return Place{X: int16(r.IntN(side - 1)), Y: int16(r.IntN(side - 1))} }
		wall := fmt.Sprint(1+r.IntN(side-1), ",")
		m, err := NewMap(&messages.GridScene{
			Width: side, Height: side, Walls: []*messages.Wall{{From: wall + "0", To: wall + "22"}},
			Doors: []*messages.Door{{Id: "door", From: wall + "22", To: wall + "24"}},
		}, nil, 5)
		if err != nil {
			t.Fatal(err)
		}
		for change := range 4 {
			w, from, squares := &wanderer{barred: map[Place]bool{}}, Body{cell(), int16(1 + r.IntN(2))}, []Place(nil)
			for range r.IntN(400) / int(from.Size*from.Size) {
				w.barred[cell()] = true
			}
			for range r.IntN(30) {
				squares = append(squares, cell())
			}
			m.SetDoors([]bool{change%2 == 1})
			m.Raise(squares)
			flood, router := append(m.Reach(from, Far, false, w), Reachable{Place: from.Place}), Router{}
			for range 8 {
				goal := Goal{Body: Body{cell(), 1}, Exact: r.IntN(2) == 0}
				want := slices.ContainsFunc(flood, func(p Reachable) bool { return m.arrived(from.At(p.Place), goal, w) })
				if _, found := router.Route(m, from, goal, w); found != want {
					t.Fatalf("seed %d, change %d: from %v to %v, found is %v", seed, change, from, goal, found)
				}
			}
		}
	}
}

func TestAHopelessSearchDoesNotCoverTheMap(t *testing.T) {
	goal := Body{Place{X: 130, Y: 100}, 1}
	ring := func(radius int32) map[Place]bool {
		squares := map[Place]bool{}
		for i := range int16(25) {
			p := Place{X: goal.X + i%5 - 2, Y: goal.Y + i/5 - 2}
			squares[p] = goal.Squares(Body{p, 1}) == radius || p == goal.Place
		}
		return squares
	}
	for name, c := range map[string]struct {
		walls  []*messages.Wall
		barred map[Place]bool
	}{
		"behind a wall":       {walls: []*messages.Wall{{From: "128,0", To: "128,256"}}},
		"with no room beside": {barred: ring(1)},
		"in a ring":           {barred: ring(2)},
	} {
		m, _ := NewMap(&messages.GridScene{Width: 256, Height: 256, Walls: c.walls}, nil, 5)
		w := &wanderer{barred: c.barred}
		if _, found := m.Route(Body{Place{X: 120, Y: 100}, 1}, Goal{Body: goal}, w); found || w.asked > 1000 {
			t.Errorf("%s: found is %v, after %d steps", name, found, w.asked)
		}
	}
}
