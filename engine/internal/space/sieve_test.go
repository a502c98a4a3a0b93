package space

import "testing"

func TestASieveHoldsEveryPlaceNearABody(t *testing.T) {
	for _, other := range []Body{{Place{}, 1}, {Place{X: 31, Y: 30}, 4}, {Place{X: 40, Y: 1}, 2}} {
		for _, c := range [][2]int16{{1, 0}, {1, 1}, {3, 2}, {4, 20}} {
			var s Sieve
			s.AddAround(other, c[0], c[1])
			for i := range int16(80 * 80) {
				b := Body{Place{X: i % 80, Y: i / 80}, c[0]}
				near := b.Squares(other) <= int32(c[1])
				if near != Near(&b, &other, c[1]) || near && !s.MayHold(b.Place) || c[1] == 0 && b.Squares(other) == 1 && s.MayHold(b.Place) {
					t.Fatalf("%v is %d from %v; within %d, the sieve says %v", b, b.Squares(other), other, c[1], s.MayHold(b.Place))
				}
			}
		}
	}
}
