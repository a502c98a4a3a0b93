package dice

// Chances are the probabilities of the totals from Lowest up. They are for
// advice: no rule may depend on one.
type Chances struct {
	Lowest int32
	Of     []float64
}

// Certain is a total that does not vary.
func Certain(total int32) Chances { return Chances{Lowest: total, Of: []float64{1}} }

// Plus adds an expression that drops no dice, with its dice thrown some number of times.
func (c Chances) Plus(e Expression, times int32) Chances {
	c.Lowest += e.Constant
	for _, term := range e.Terms {
		for range term.Count * times {
			next := make([]float64, len(c.Of)+int(term.Sides)-1)
			for i, chance := range c.Of {
				for face := range int(term.Sides) {
					next[i+face] += chance / float64(term.Sides)
				}
			}
			c = Chances{Lowest: c.Lowest + min(term.sign(), term.sign()*term.Sides), Of: next}
		}
	}
	return c
}

// Mean is the expected value of a function of the total.
func (c Chances) Mean(value func(total int32) int32) (mean float64) {
	for i, chance := range c.Of {
		mean += chance * float64(value(c.Lowest+int32(i)))
	}
	return mean
}

// AtLeast is the chance of a total that meets a number.
func (c Chances) AtLeast(number int32) float64 {
	return c.Mean(func(total int32) int32 { return min(1, max(0, total-number+1)) })
}
