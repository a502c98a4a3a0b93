package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/frayserver/fray/internal/journal"
)

const (
	journalPrefix = "fray.journal."
	// probeTimeout bounds the error in the length of an election.
	probeTimeout = 100 * time.Millisecond
	// maxLag is how far behind a sound follower may be under load.
	maxLag = 100
)

// probe is a plain client of one NATS server.
type probe struct {
	conn      *nats.Conn
	jetStream jetstream.JetStream
}

func (c *Cluster) connectProbes(context.Context) error {
	for i, server := range c.Servers {
		if err := server.crashed(); err != nil {
			return err
		}
		if i == len(c.probes) {
			conn, err := nats.Connect(c.serverAddresses[i], nats.UserInfo("node", c.password), nats.CustomInboxPrefix("_INBOX.node"),
				nats.MaxReconnects(-1), nats.ReconnectWait(pollEvery), nats.ReconnectJitter(0, 0), nats.ReconnectBufSize(-1),
				nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}))
			if err != nil {
				return fmt.Errorf("%s: %w", server.Name, err)
			}
			js, _ := jetstream.New(conn) // only an option can fail
			c.probes = append(c.probes, &probe{conn: conn, jetStream: js})
		}
		if err := c.probes[i].conn.FlushTimeout(checkTimeout); err != nil {
			return fmt.Errorf("%s: %w", server.Name, err)
		}
	}
	return nil
}

// Leader is the index of the server that leads the journal's stream.
func (c *Cluster) Leader(ctx context.Context) (leader int, err error) {
	err = await(ctx, func(ctx context.Context) error {
		stream, err := c.probes[0].jetStream.Stream(ctx, journal.StreamName)
		if err != nil {
			return err
		}
		name := stream.CachedInfo().Cluster.Leader
		if leader = slices.IndexFunc(c.Servers, func(p *Process) bool { return p.Name == name }); leader < 0 {
			return errors.New("the journal has no leader")
		}
		return nil
	})
	return leader, err
}

// AwaitElection waits until JetStream, without one server, answers both an append
// and a read. Reads need the cluster's own leader, which may be the one that is gone.
func (c *Cluster) AwaitElection(ctx context.Context, without int) error {
	p := c.probes[(without+1)%len(c.probes)]
	for ctx.Err() == nil {
		attempt, cancel := context.WithTimeout(ctx, probeTimeout)
		if p.appends(attempt) && p.reads(attempt) {
			cancel()
			return nil
		}
		<-attempt.Done()
		cancel()
	}
	return fmt.Errorf("NATS elected no leader: %w", ctx.Err())
}

// appends sends a record that the fence must refuse, so that it stores nothing.
func (p *probe) appends(ctx context.Context) bool {
	_, err := p.jetStream.Publish(ctx, journalPrefix+"probe", nil,
		jetstream.WithExpectLastSequencePerSubject(math.MaxInt32), jetstream.WithRetryAttempts(0))
	refused, ok := errors.AsType[*jetstream.APIError](err)
	return ok && refused.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence
}

func (p *probe) reads(ctx context.Context) bool {
	reply, err := p.conn.RequestWithContext(ctx, "$JS.API.STREAM.MSG.GET."+journal.StreamName, []byte(`{"last_by_subj": "`+journalPrefix+`probe"}`))
	var answer struct{ Error jetstream.APIError }
	return err == nil && json.Unmarshal(reply.Data, &answer) == nil && answer.Error.ErrorCode == jetstream.JSErrCodeMessageNotFound
}

func (c *Cluster) checkReplicas(ctx context.Context) error {
	for i, p := range c.probes {
		if advertised := p.conn.DiscoveredServers(); len(advertised) > 0 {
			return fmt.Errorf("%s advertises %v, by which a node could get round its link", c.Servers[i].Name, advertised)
		}
		if _, err := c.Servers[i].Get(ctx, "/healthz"); err != nil {
			return err
		}
		stream, err := p.jetStream.Stream(ctx, journal.StreamName)
		if err != nil {
			return fmt.Errorf("%s: %w", c.Servers[i].Name, err)
		}
		if len(c.Servers) == 1 {
			return nil
		}
		group := stream.CachedInfo().Cluster
		if group.Leader == "" || len(group.Replicas) != len(c.Servers)-1 {
			return fmt.Errorf("the journal has the leader %q and %d followers", group.Leader, len(group.Replicas))
		}
		for _, follower := range group.Replicas {
			if follower.Offline || follower.Active > checkTimeout || follower.Lag > maxLag {
				return fmt.Errorf("%s is %d behind, and was last heard %v ago", follower.Name, follower.Lag, follower.Active)
			}
		}
	}
	return nil
}
