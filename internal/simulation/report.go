package simulation

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// Report sums up the fights. Rates and chances run from 0 to 1.
type Report struct {
	Runs int `json:"runs"`
	// Outcomes counts fights by ended_reason.
	Outcomes   map[string]int `json:"outcomes"`
	MeanRounds float64        `json:"mean_rounds"`
	MeanEvents float64        `json:"mean_events"`
	// FirstSeed is text in JSON, as an rng_seed is.
	FirstSeed uint64 `json:"first_seed,string"`
	// WinRate is the share of fights that ended in the party's victory.
	WinRate      float64  `json:"win_rate"`
	WinInterval  Interval `json:"win_interval"`
	MedianRounds int      `json:"median_rounds"`
	// Histogram has every length from the shortest fight's to the longest's.
	Histogram []Length `json:"histogram"`
	// Creatures are those who start, as listed, and then arrivals by id.
	Creatures []Creature `json:"creatures"`
}

// Interval is Wilson's score interval, at 95%.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Length counts the fights that ended in one round.
type Length struct {
	Rounds    int `json:"rounds"`
	Fights    int `json:"fights"`
	Victories int `json:"victories"`
}

// Creature is how one creature fared, over the fights that it was in.
type Creature struct {
	ID              string  `json:"id"`
	Name            string  `json:"name"`
	Side            string  `json:"side"`
	Fights          int     `json:"fights"`
	MeanDamageDealt float64 `json:"mean_damage_dealt"`
	MeanDamageTaken float64 `json:"mean_damage_taken"`
	// DownChance is that of being at 0 HP or dead at any time, and DeathChance that of being dead at the end.
	DownChance  float64 `json:"down_chance"`
	DeathChance float64 `json:"death_chance"`
}

func (t *tally) report(firstSeed uint64) Report {
	r := Report{Outcomes: t.outcomes, FirstSeed: firstSeed}
	for _, count := range t.outcomes {
		r.Runs += count
	}
	counted, sum := 0, int64(0)
	for rounds, fights := range t.lengths {
		if counted+fights > 0 && counted < r.Runs {
			r.Histogram = append(r.Histogram, Length{Rounds: rounds, Fights: fights, Victories: t.wins[rounds]})
		}
		if 2*counted < r.Runs {
			r.MedianRounds = rounds
		}
		counted, sum = counted+fights, sum+int64(rounds)*int64(fights)
	}
	r.MeanRounds, r.MeanEvents = ratio(sum, r.Runs), ratio(t.events, r.Runs)
	r.WinRate, r.WinInterval = ratio(t.outcomes[victory], r.Runs), wilson(t.outcomes[victory], r.Runs)
	// As unsigned, an arrival's -1 sorts last.
	for _, id := range slices.SortedFunc(maps.Keys(t.creatures), func(a, b string) int {
		return cmp.Or(cmp.Compare(uint(t.creatures[a].place), uint(t.creatures[b].place)), cmp.Compare(a, b))
	}) {
		c := t.creatures[id]
		r.Creatures = append(r.Creatures, Creature{
			ID: id, Name: c.name, Side: c.side, Fights: c.fights,
			MeanDamageDealt: ratio(c.dealt, c.fights), MeanDamageTaken: ratio(c.taken, c.fights),
			DownChance: ratio(c.downs, c.fights), DeathChance: ratio(c.deaths, c.fights),
		})
	}
	return r
}

func ratio[N int | int64](sum N, count int) float64 { return float64(sum) / float64(count) }

// z95 is the normal quantile that leaves 2.5% on each side.
const z95 = 1.959963984540054

func wilson(wins, runs int) Interval {
	low := func(successes int) float64 {
		if successes == 0 {
			return 0 // exactly, whatever the rounding
		}
		k, n := float64(successes), float64(runs)
		return (k + z95*z95/2 - z95*math.Sqrt(k*(n-k)/n+z95*z95/4)) / (n + z95*z95)
	}
	return Interval{Low: low(wins), High: 1 - low(runs-wins)}
}
