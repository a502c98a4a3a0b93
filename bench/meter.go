package main

import (
	"cmp"
	"context"
	"os"
	"time"

	"github.com/frayserver/fray/internal/faults/cluster"
)

// What a meter reads. CPU is in microseconds.
const (
	gatewayCPU = iota
	nodeCPU
	natsCPU
	ownCPU
	gatewayAllocations
	nodeAllocations
	combatLoads
	callsServed
	readings
)

// cost is what a phase of a load used.
type cost struct {
	used   [readings]float64
	count  int
	length time.Duration
}

// per is a reading for each of the phase's moves, commands or deliveries.
func (c *cost) per(reading int) float64 { return c.used[reading] / float64(c.count) }

// cpu is that of all the servers, for each.
func (c *cost) cpu() float64 { return c.per(gatewayCPU) + c.per(nodeCPU) + c.per(natsCPU) }

// beyond is a cost, less what another would come to in the same time.
func (c *cost) beyond(other *cost) *cost {
	rest := *c
	for i, used := range other.used {
		rest.used[i] -= used * c.length.Seconds() / other.length.Seconds()
	}
	return &rest
}

// meter adds up the cost of each phase. It keeps its first failure for later.
type meter struct {
	cluster *cluster.Cluster
	phases  map[string]*cost
	err     error
}

func (m *meter) begin(ctx context.Context, phase string) (end func(count int)) {
	var before, after [readings]float64
	// The metrics are read outside the CPU's readings, since they take some.
	m.readMetrics(ctx, &before)
	m.readCPU(&before)
	began := time.Now()
	return func(count int) {
		c := cmp.Or(m.phases[phase], &cost{})
		m.phases[phase], c.count, c.length = c, c.count+count, c.length+time.Since(began)
		m.readCPU(&after)
		m.readMetrics(ctx, &after)
		for i := range c.used {
			c.used[i] += after[i] - before[i]
		}
	}
}

func (m *meter) readCPU(into *[readings]float64) {
	read := func(reading, pid int) {
		used, err := cpuTime(pid)
		into[reading], m.err = into[reading]+float64(used)/float64(time.Microsecond), cmp.Or(m.err, err)
	}
	for reading, processes := range [][]*cluster.Process{gatewayCPU: m.cluster.Gateways, nodeCPU: m.cluster.Nodes, natsCPU: m.cluster.Servers} {
		for _, p := range processes {
			read(reading, p.PID())
		}
	}
	read(ownCPU, os.Getpid())
}

func (m *meter) readMetrics(ctx context.Context, into *[readings]float64) {
	read := func(processes []*cluster.Process, names map[int]string) {
		for _, p := range processes {
			metrics, err := p.Metrics(ctx)
			m.err = cmp.Or(m.err, err)
			for reading, name := range names {
				into[reading] += metrics[name]
			}
		}
	}
	const allocations = "go_memstats_mallocs_total"
	read(m.cluster.Gateways, map[int]string{gatewayAllocations: allocations})
	read(m.cluster.Nodes, map[int]string{nodeAllocations: allocations, callsServed: "fray_calls_total", combatLoads: "fray_loads_total"})
}

// split adds the parts of a cost.
func (s sheet) split(c *cost, withGateway bool) {
	if withGateway {
		s.add("  gateway", c.per(gatewayCPU), "µs")
	}
	s.add("  node", c.per(nodeCPU), "µs")
	s.add("  NATS", c.per(natsCPU), "µs")
	s.add("the load's own CPU, not counted", c.per(ownCPU), "µs")
	if withGateway {
		s.add("allocations in the gateway", c.per(gatewayAllocations), "")
	}
	s.add("allocations in the node", c.per(nodeAllocations), "")
	s.add("calls that the node served, copies included", c.per(callsServed), "")
}
