package cluster

import (
	"fmt"
	"math/rand/v2"
	"net"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// plan gives each process its addresses and settings, and starts none.
func (c *Cluster) plan() error {
	if err := c.configureServers(); err != nil {
		return err
	}
	c.planServers()
	reachable := c.serverAddresses
	if !c.shape.Linked {
		reachable = reachable[:1]
	}
	for i := range c.shape.Nodes {
		through := reachable
		if c.shape.Linked {
			link, err := newLink(reachable)
			if err != nil {
				return err
			}
			c.Links, through = append(c.Links, link), link.addresses()
		}
		c.Nodes = append(c.Nodes, c.planProgram("combatd", "node", i, through, "--replicas", strconv.Itoa(c.shape.Servers)))
	}
	for i := range c.shape.Gateways {
		listen := c.ports.take()
		p := c.planProgram("gateway", "gateway", i, reachable, "--listen", listen)
		p.env = append(p.env, "FRAY_JWT_SECRET="+string(c.Key))
		c.Gateways, c.GatewayURLs = append(c.Gateways, p), append(c.GatewayURLs, "http://"+listen)
	}
	return c.ports.err
}

func (c *Cluster) planServers() {
	var routeAddresses, routes []string
	for i := range c.shape.Servers {
		routeAddresses = append(routeAddresses, c.ports.take())
		routes = append(routes, fmt.Sprintf("'nats://route:%s@%s'", c.password, routeAddresses[i]))
	}
	for i := range c.shape.Servers {
		p, listen := c.newProcess("natsd", "nats", i), c.ports.take()
		p.args = []string{"--config", filepath.Join(c.dir, "nats.conf")}
		p.env = append(p.env, "NATS_ROUTES=["+strings.Join(routes, ", ")+"]")
		settings := map[string]string{
			"NAME": p.Name, "LISTEN": listen, "CLUSTER_LISTEN": routeAddresses[i], "MONITOR_LISTEN": p.monitor,
			"STORE_DIR": filepath.Join(c.dir, "data", p.Name),
		}
		for _, user := range []string{"ROUTE", "NODE", "GATEWAY", "HOST", "NARRATOR", "ADMIN", "SYSTEM"} {
			settings[user+"_PASSWORD"] = c.password
		}
		for name, value := range settings {
			p.env = append(p.env, fmt.Sprintf("NATS_%s='%s'", name, value))
		}
		c.Servers, c.serverAddresses = append(c.Servers, p), append(c.serverAddresses, listen)
	}
}

func (c *Cluster) planProgram(program, user string, index int, servers []string, args ...string) *Process {
	p := c.newProcess(program, user, index)
	p.args = append([]string{"--nats", natsURLs(servers), "--nats-user", user, "--admin-listen", p.monitor, "--pprof"}, args...)
	p.env = append(p.env, "FRAY_NATS_PASSWORD="+c.password)
	return p
}

func (c *Cluster) newProcess(program, role string, index int) *Process {
	return &Process{
		Name: fmt.Sprintf("%s-%d", role, index+1), path: filepath.Join(c.programs, program), dir: c.dir,
		env: slices.Clone(c.shape.Env), monitor: c.ports.take(),
	}
}

// A process must get its ports back when it restarts, so they lie below those
// that systems give to outgoing connections.
const firstPort, portCount = 20000, 12000

// ports hands out free loopback addresses, and keeps its failure for later.
type ports struct {
	last int
	err  error
}

func (p *ports) take() string {
	if p.last == 0 {
		p.last = rand.N(portCount)
	}
	var err error
	for range 100 {
		p.last++
		address := fmt.Sprintf("127.0.0.1:%d", firstPort+p.last%portCount)
		var listener net.Listener
		if listener, err = net.Listen("tcp", address); err == nil {
			_ = listener.Close() // it has accepted nothing
			return address
		}
	}
	p.err = fmt.Errorf("find a free port: %w", err)
	return ""
}
