// Package cluster runs Fray as real processes on loopback, with NATS set up from
// deploy/nats, for the fault suite to harm and the benchmarks to measure. It knows
// nothing of the load, and judges nothing but health.
package cluster

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"

	"github.com/nats-io/nats.go"

	"github.com/frayserver/fray/internal/auth"
)

// Shape says what a cluster is made of.
type Shape struct {
	// The journal has a replica on each server.
	Servers, Nodes, Gateways int
	// Linked lets programs reach every server, and puts a Link before each node. Without it, all use the first server.
	Linked bool
	// DefaultSync leaves out "sync_interval: always".
	DefaultSync bool
	// Env is added to the environment of every process.
	Env []string
}

// Full is a cluster that can lose any one of its processes.
var Full = Shape{Servers: 3, Nodes: 3, Gateways: 2, Linked: true}

// Cluster is not safe for concurrent use.
type Cluster struct {
	Servers, Nodes, Gateways []*Process
	// Links, if it is linked, are each node's only way to NATS.
	Links []*Link
	// GatewayURLs are where clients connect, and Key signs their tokens.
	GatewayURLs []string
	Key         auth.Key

	shape         Shape
	programs, dir string
	// password is that of every NATS user.
	password        string
	ports           ports
	serverAddresses []string
	// probes hold a connection to each server, with none of Fray in between.
	probes []*probe
}

// Start runs the programs that testbed.Build made, and waits until the cluster is whole.
// Logs go in dir, and NATS's files in its folder "data".
func Start(ctx context.Context, programs, dir string, shape Shape) (*Cluster, error) {
	c := &Cluster{shape: shape, programs: programs, dir: dir, password: rand.Text(), Key: auth.Key(rand.Text() + rand.Text())}
	err := c.plan()
	if err == nil {
		err = c.StartAll(ctx)
	}
	if err == nil {
		err = c.AwaitWhole(ctx)
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// StartAll starts the servers and, once those listen, the programs that need them.
func (c *Cluster) StartAll(ctx context.Context) error {
	for _, p := range c.Servers {
		if err := p.Start(); err != nil {
			return err
		}
	}
	if err := await(ctx, c.connectProbes); err != nil {
		return err
	}
	for _, p := range slices.Concat(c.Nodes, c.Gateways) {
		if err := p.Start(); err != nil {
			return err
		}
	}
	return nil
}

// KillAll is kill -9 of every process at once.
func (c *Cluster) KillAll() { Kill(c.processes()...) }

// Close ends every process and link.
func (c *Cluster) Close() {
	c.KillAll()
	for _, p := range c.probes {
		p.conn.Close()
	}
	for _, link := range c.Links {
		link.close()
	}
}

// Connect opens a connection to the first server, as a user who may do anything.
func (c *Cluster) Connect() (*nats.Conn, error) {
	return nats.Connect(c.serverAddresses[0], nats.UserInfo(superuser, c.password))
}

func (c *Cluster) processes() []*Process { return slices.Concat(c.Servers, c.Nodes, c.Gateways) }

func natsURLs(addresses []string) string { return "nats://" + strings.Join(addresses, ",nats://") }
