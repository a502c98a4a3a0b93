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
			if _, err := p.get(ctx, "/readyz"); err != nil {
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
		metrics, err := p.get(ctx, "/metrics")
		if err != nil {
			return err
		}
		if seen := gauge(metrics, "fray_nodes"); seen != len(nodes) {
			return fmt.Errorf("%s counts %d nodes, and not %d", p.Name, seen, len(nodes))
		}
		owned += gauge(metrics, "fray_partitions")
	}
	if owned != address.Partitions {
		return fmt.Errorf("the nodes own %d partitions, and not %d", owned, address.Partitions)
	}
	return nil
}

// gauge is 0 if the metric is absent.
func gauge(metrics, name string) int {
	_, rest, _ := strings.Cut(metrics, "\n"+name+" ")
	text, _, _ := strings.Cut(rest, "\n")
	value, _ := strconv.Atoi(text)
	return value
}

func (p *Process) get(ctx context.Context, path string) (string, error) {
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
