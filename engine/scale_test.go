package engine_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

// scale is the size of a fight, whose creatures come in squads of five against five.
type scale struct{ width, height, squads int32 }

var (
	usualScale    = scale{40, 40, 1}
	tenfoldArea   = scale{128, 125, 1}
	tenfoldSquads = scale{40, 40, 10}
)

// drill is one kind of command, which each creature gives on its turn for some rounds.
type drill struct {
	name   string
	rounds int32
	// gap is the squares from each creature to its opposite, or 0 for the sides to be at the ends of the map.
	gap    int32
	walled bool
	// intent is nil for the AI's turn.
	intent func(own, opposite *messages.PartyMemberSpec) *messages.Intent
}

var drills = []drill{
	{name: "attack", rounds: 1, gap: 1, intent: func(_, opposite *messages.PartyMemberSpec) *messages.Intent {
		return &messages.Intent{IntentType: "attack", TargetId: opposite.GetId(), EndTurn: true}
	}},
	{name: "move", rounds: 1, gap: 5, intent: func(own, _ *messages.PartyMemberSpec) *messages.Intent {
		var x, y int
		_, _ = fmt.Sscanf(own.GetZoneId(), "%d,%d", &x, &y)
		return &messages.Intent{IntentType: "move", TargetZoneId: fmt.Sprint(x+3, ",", y), EndTurn: true}
	}},
	{name: "ai", rounds: 3, gap: 5},
	{name: "ai-from-afar", rounds: 1},
	{name: "ai-walled-off", rounds: 3, walled: true},
}

// start has the squads in two files, on a map with a pillar and a patch of rubble in every 8 × 8 squares.
func (d drill) start(ruleset, template string, s scale) *messages.StartCombatRequest {
	grid := &messages.GridScene{Width: s.width, Height: s.height}
	for y := int32(7); y < s.height; y += 8 {
		for x := int32(3); x+4 < s.width; x += 8 {
			grid.BlockedCells = append(grid.BlockedCells, fmt.Sprint(x, ",", y))
			grid.DifficultCells = append(grid.DifficultCells, fmt.Sprint(x+4, ",", y))
		}
	}
	if d.walled {
		grid.Walls = []*messages.Wall{{From: fmt.Sprint(s.width/2, ",0"), To: fmt.Sprint(s.width/2, ",", s.height)}}
	}
	start := &messages.StartCombatRequest{Ruleset: ruleset, RngSeed: new(uint64(1)), GridScene: grid}
	for n := range 5 * s.squads {
		file, row := n/25, n/5%5*8+n%5+1
		columns := [2]int32{file * 20, file*20 + d.gap}
		if d.gap == 0 {
			columns = [2]int32{file, s.width - 1 - file}
		}
		for i, side := range [2]string{"west", "east"} {
			start.Party = append(start.Party, &messages.PartyMemberSpec{Id: fmt.Sprint(side, n), Side: side, Template: template, ZoneId: fmt.Sprint(columns[i], ",", row)})
		}
	}
	return start
}

// script is a fight's start, its commands, and what each costs.
type script struct {
	start    *messages.StartCombatRequest
	commands []proto.Message
	times    []time.Duration
}

func (d drill) rehearse(b *testing.B, start *messages.StartCombatRequest) script {
	b.Helper()
	s := script{start: start}
	combat, _, err := engine.Start(start)
	for err == nil && !combat.Ended() && combat.Round() <= d.rounds {
		var command proto.Message = &messages.AdvanceMonsterTurnRequest{}
		if id, party := combat.View().GetCurrentActorId(), start.GetParty(); d.intent != nil {
			i := slices.IndexFunc(party, func(m *messages.PartyMemberSpec) bool { return m.GetId() == id })
			command = &messages.SubmitPlayerIntentRequest{ActorId: id, Intent: d.intent(party[i], party[i^1])}
		}
		s.commands, s.times = append(s.commands, command), append(s.times, time.Hour)
		_, err = combat.Do(command)
	}
	if err != nil {
		b.Fatal(err)
	}
	return s
}

// play times each command, with the snapshot that a server takes after it, and keeps the least that it has taken.
func (s script) play(b *testing.B) {
	b.Helper()
	combat, _, err := engine.Start(s.start)
	for i := 0; err == nil && i < len(s.commands); i++ {
		began := time.Now()
		if _, err = combat.Do(s.commands[i]); err == nil {
			_, err = combat.EncodeState()
		}
		s.times[i] = min(s.times[i], time.Since(began))
	}
	if err != nil {
		b.Fatal(err)
	}
}

func (s script) meanNanoseconds() (mean float64) {
	for _, t := range s.times {
		mean += float64(t) / float64(len(s.times))
	}
	return mean
}

// BenchmarkScale gives the cost of a command among 10 creatures on 40 × 40 squares, and how many times
// that it costs with ten times the area, or the creatures. A command counts at its fastest, which leaves out a busy machine's pauses.
func BenchmarkScale(b *testing.B) {
	for _, game := range []struct{ ruleset, template string }{{"srd", "berserker"}, {"razor", "dock-thug"}} {
		for _, d := range drills {
			b.Run(game.ruleset+"/"+d.name, func(b *testing.B) {
				var scripts [3]script
				for i, s := range [...]scale{usualScale, tenfoldArea, tenfoldSquads} {
					scripts[i] = d.rehearse(b, d.start(game.ruleset, game.template, s))
				}
				for b.Loop() {
					for _, s := range scripts {
						s.play(b)
					}
				}
				usual := scripts[0].meanNanoseconds()
				b.ReportMetric(usual, "ns/op")
				b.ReportMetric(scripts[1].meanNanoseconds()/usual, "x-for-area")
				b.ReportMetric(scripts[2].meanNanoseconds()/usual, "x-for-creatures")
			})
		}
	}
}
