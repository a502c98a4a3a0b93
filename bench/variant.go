package main

import (
	"cmp"
	"fmt"

	"github.com/frayserver/fray/internal/bench"
	"github.com/frayserver/fray/internal/faults/cluster"
)

// variant is one way to run a benchmark.
type variant struct {
	cluster.Shape
	bench.Commands

	bySession bool
	// title tells it from the benchmark's other variants.
	title string
}

// variants are a node and a gateway on a benchmark's own servers and sync modes, unless flags name others.
func (c *command) variants(servers int, syncs ...string) (all []variant) {
	if len(c.Sync) > 0 {
		syncs = c.Sync
	}
	for _, sync := range syncs {
		shape := cluster.Shape{Servers: cmp.Or(c.Servers, servers), Nodes: 1, Gateways: 1, DefaultSync: sync == "default"}
		all = append(all, variant{Shape: shape, title: fmt.Sprintf("R%d, sync %s", shape.Servers, sync)})
	}
	return all
}

// bySeenSeq has each variant with and without seen_seq.
func (c *command) bySeenSeq(variants []variant) (all []variant) {
	for _, v := range variants {
		for _, seenSeq := range c.SeenSeq {
			all = append(all, variant{Shape: v.Shape, Commands: bench.Commands{NoSeenSeq: seenSeq == "without"}, title: v.title + ", " + seenSeq + " seen_seq"})
		}
	}
	return all
}
