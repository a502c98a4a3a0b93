package audit

// checkChain requires that each record names the one before it, continues its
// events, and holds a command that no other does.
func (c *combat) checkChain() {
	c.indexOf = map[commandKey]int{}
	var previous uint64
	var seq uint32
	for i, r := range c.records {
		if r.GetPrevious() != previous {
			c.report(Forked, "record %d follows %d, but the one before it is %d", r.position, r.GetPrevious(), previous)
		}
		previous = r.position
		if len(r.marks) == 0 {
			c.report(Gap, "record %d has no events", r.position)
		}
		for _, event := range r.marks {
			if event.Seq != seq+1 {
				c.report(Gap, "record %d has event %d after %d", r.position, event.Seq, seq)
			}
			seq = event.Seq
		}
		if first, known := c.indexOf[r.key()]; known {
			c.report(Doubled, "%s %q is in records %d and %d", r.GetCall(), r.GetRequestId(), c.records[first].position, r.position)
		} else if r.GetRequestId() != "" {
			c.indexOf[r.key()] = i
		}
	}
}
