package space

// Doorsteps are two places, one on each side, from which a body of some size
// touches the door. Either may be off the map or blocked.
func (d *Door) Doorsteps(size int16) [2]Place {
	if d.edge == wallWest {
		return [2]Place{{X: d.low.X - size, Y: d.low.Y}, d.low}
	}
	return [2]Place{{X: d.low.X, Y: d.low.Y - size}, d.low}
}
