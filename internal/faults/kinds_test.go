package faults

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"github.com/frayserver/fray/internal/faults/cluster"
)

// kind is a way to harm the cluster. Its function returns once the harm is undone.
type kind struct {
	name   string
	inject func(*fault, context.Context) error
}

var kinds = []kind{
	{"kill-node", (*fault).killNode},
	{"freeze-node", (*fault).freezeNode},
	{"cut-node", (*fault).cutNode},
	{"mute-node", (*fault).muteNode},
	{"rolling-restart", (*fault).rollNodes},
	{"kill-gateway", (*fault).killGateway},
	{"freeze-gateway", (*fault).freezeGateway},
	{"kill-leader", (*fault).killLeader},
	{"freeze-leader", (*fault).freezeLeader},
	{"kill-everything", (*fault).killEverything},
}

// fault is one use of a kind.
type fault struct {
	kind
	cluster *cluster.Cluster
	// node and gateway are the victims, if the kind needs one.
	node, gateway int
	// length is the least that the harm lasts. It is longer than the target for a
	// stall, so that undoing the harm cannot be what meets the target.
	length time.Duration

	// began and ended span the harm and the recovery, on the clock of the calls.
	began, ended time.Duration
	// election is how long NATS took to replace its leader, if it had to.
	election time.Duration
}

func newFault(k kind, c *cluster.Cluster, random *rand.Rand) *fault {
	return &fault{
		kind: k, cluster: c, node: random.IntN(len(c.Nodes)), gateway: random.IntN(len(c.Gateways)),
		length: time.Duration(1600+random.IntN(900)) * time.Millisecond,
	}
}

func (f *fault) killNode(ctx context.Context) error {
	return whileDead(f.cluster.Nodes[f.node], func() error { return f.awaitTakeover(ctx) })
}

func (f *fault) freezeNode(ctx context.Context) error {
	return whileFrozen(f.cluster.Nodes[f.node], func() error { return f.awaitTakeover(ctx) })
}

func (f *fault) cutNode(ctx context.Context) error {
	f.cluster.Links[f.node].Cut()
	defer f.cluster.Links[f.node].Heal()
	return f.awaitTakeover(ctx)
}

// muteNode makes a stale writer: the node's appends reach NATS only after others have taken its place.
func (f *fault) muteNode(ctx context.Context) error {
	f.cluster.Links[f.node].Mute()
	defer f.cluster.Links[f.node].Heal()
	return f.awaitTakeover(ctx)
}

func (f *fault) rollNodes(ctx context.Context) error {
	for _, node := range f.cluster.Nodes {
		if err := node.Terminate(ctx); err != nil {
			return err
		}
		if err := node.Start(); err != nil {
			return err
		}
		if err := f.cluster.AwaitWhole(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (f *fault) killGateway(context.Context) error {
	return whileDead(f.cluster.Gateways[f.gateway], f.wait)
}

func (f *fault) freezeGateway(context.Context) error {
	return whileFrozen(f.cluster.Gateways[f.gateway], f.wait)
}

func (f *fault) killLeader(ctx context.Context) error { return f.depose(ctx, whileDead) }

func (f *fault) freezeLeader(ctx context.Context) error { return f.depose(ctx, whileFrozen) }

func (f *fault) depose(ctx context.Context, while func(*cluster.Process, func() error) error) error {
	leader, err := f.cluster.Leader(ctx)
	if err != nil {
		return err
	}
	began := time.Now()
	return while(f.cluster.Servers[leader], func() error {
		err := f.cluster.AwaitElection(ctx, leader)
		f.election = time.Since(began)
		time.Sleep(time.Second) // the target's margin
		return err
	})
}

func (f *fault) killEverything(ctx context.Context) error {
	f.cluster.KillAll()
	return f.cluster.StartAll(ctx)
}

func (f *fault) wait() error {
	time.Sleep(f.length)
	return nil
}

// awaitTakeover also shows that the harm is real: the others have lost the node.
func (f *fault) awaitTakeover(ctx context.Context) error {
	time.Sleep(f.length)
	return f.cluster.AwaitTakeover(ctx, f.node)
}

func whileDead(p *cluster.Process, wait func() error) error {
	cluster.Kill(p)
	return cmp.Or(wait(), p.Start())
}

func whileFrozen(p *cluster.Process, wait func() error) error {
	if err := p.Freeze(); err != nil {
		return err
	}
	return cmp.Or(wait(), p.Thaw())
}
