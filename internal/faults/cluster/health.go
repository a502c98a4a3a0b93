package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/frayserver/fray/internal/address"
)

const (
	pollEvery    = 100 * time.Millisecond
	checkTimeout = time.Second
)

var errCrashed = errors.New("has ended by itself")

// direct uses no proxy from the environment.
var direct = &http.Client{Transport: &http.Transport{}}

// AwaitWhole waits until every replica of the journal is current, every program
// is ready, and the nodes have divided the partitions between them.
func (c *Cluster) AwaitWhole(ctx context.Context) error {
	return await(ctx, func(ctx context.Context) error {
		for _, p := range c.processes() {
			if err := p.crashed(); err != nil {
				return err
			}
		}
		for _, p := range slices.Concat(c.Nodes, c.Gateways) {
			if _, err := p.Get(ctx, "/readyz"); err != nil {
				return err
			}
		}
		if err := checkPlacement(ctx, c.Nodes); err != nil {
			return err
		}
		return c.checkReplicas(ctx)
	})
}

// AwaitTakeover waits until the other nodes have shared out the partitions of one.
func (c *Cluster) AwaitTakeover(ctx context.Context, node int) error {
	others := slices.Delete(slices.Clone(c.Nodes), node, node+1)
	return await(ctx, func(ctx context.Context) error { return checkPlacement(ctx, others) })
}

func checkPlacement(ctx context.Context, nodes []*Process) error {
	owned := 0
	for _, p := range nodes {
		metrics, err := p.Metrics(ctx)
		if err != nil {
			return err
		}
		if seen := int(metrics["fray_nodes"]); seen != len(nodes) {
			return fmt.Errorf("%s counts %d nodes, and not %d", p.Name, seen, len(nodes))
		}
		owned += int(metrics["fray_partitions"])
	}
	if owned != address.Partitions {
		return fmt.Errorf("the nodes own %d partitions, and not %d", owned, address.Partitions)
	}
	return nil
}

// Metrics are a node's or a gateway's, by name. Those with labels are summed.
func (p *Process) Metrics(ctx context.Context) (map[string]float64, error) {
	page, err := p.Get(ctx, "/metrics")
	metrics := map[string]float64{}
	for line := range strings.Lines(page) {
		if words := strings.Fields(line); len(words) > 1 && words[0] != "#" {
			name, _, _ := strings.Cut(words[0], "{")
			value, _ := strconv.ParseFloat(words[len(words)-1], 64) // Prometheus wrote it
			metrics[name] += value
		}
	}
	return metrics, err
}

// Get reads a page of the process's monitoring port.
func (p *Process) Get(ctx context.Context, path string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+p.monitor+path, nil)
	if err != nil {
		return "", err
	}
	response, err := direct.Do(request)
	if err != nil {
		return "", fmt.Errorf("%s: %w", p.Name, err)
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%s answers %s with %d: %s", p.Name, path, response.StatusCode, body)
	}
	return string(body), err
}

// await repeats a check until it passes, a process crashes or ctx is done.
func await(ctx context.Context, check func(context.Context) error) error {
	for {
		// The check has its own limit, so that the last error tells what is wrong.
		attempt, cancel := context.WithTimeout(context.WithoutCancel(ctx), checkTimeout)
		err := check(attempt)
		cancel()
		if err == nil || errors.Is(err, errCrashed) {
			return err
		}
		select {
		case <-time.After(pollEvery):
		case <-ctx.Done():
			return fmt.Errorf("gave up waiting: %w", err)
		}
	}
}
