// Package load plays many fights through gateways, and writes down all that its
// callers and subscribers are told. It knows nothing of the faults.
package load

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/frayserver/fray/internal/auth"
)

const tablesPerSession = 4

// Config says what to play, and where.
type Config struct {
	Gateways []string
	Key      auth.Key
	Seed     uint64
	// Fights is how many are on at once.
	Fights int
	// Rate is the moves a second of all tables together, while nothing stalls.
	Rate int
}

// Load is a run in progress.
type Load struct {
	*Notes

	config  Config
	deck    deck
	callers []*caller
	// closing tells the tables to end their fights, and start no more.
	closing chan struct{}
	cancel  context.CancelFunc
	running sync.WaitGroup
}

// Start connects every client, and begins to play. The load must be closed.
func Start(ctx context.Context, config Config) (*Load, error) {
	d, err := readDeck()
	if err != nil {
		return nil, err
	}
	l := &Load{Notes: newNotes(), config: config, deck: d, closing: make(chan struct{})}
	ctx, l.cancel = context.WithCancel(ctx)
	for first := 0; first < config.Fights; first += tablesPerSession {
		s, err := l.seat(ctx, first)
		if err != nil {
			l.Close()
			return nil, err
		}
		l.running.Go(func() { s.run(ctx) })
	}
	return l, nil
}

// seat connects a session, with tables numbered from first.
func (l *Load) seat(ctx context.Context, first int) (*session, error) {
	s := &session{notes: l.Notes, id: fmt.Sprint("session-", first/tablesPerSession)}
	var err error
	if s.gm, err = l.dial(ctx, auth.GM, s.id, first/tablesPerSession); err != nil {
		return nil, err
	}
	for number := first; number < min(first+tablesPerSession, l.config.Fights); number++ {
		t := &table{load: l, session: s, name: fmt.Sprint("table-", number), random: rand.New(rand.NewPCG(l.config.Seed, uint64(number)+1))}
		if t.host, err = l.dial(ctx, auth.Host, s.id, number); err != nil {
			return nil, err
		}
		s.tables = append(s.tables, t)
	}
	return s, nil
}

// Finish has the tables end their fights, and waits until timers have ended the
// untouched ones and every subscriber has seen the end. The error tells of all
// that failed, or that was still waiting when patience ran out.
func (l *Load) Finish(patience time.Duration) error {
	close(l.closing)
	giveUp := time.AfterFunc(patience, l.cancel)
	defer giveUp.Stop()
	l.running.Wait()
	return errors.Join(l.failures...)
}

// Close stops at once.
func (l *Load) Close() {
	l.cancel()
	l.running.Wait()
	for _, c := range l.callers {
		c.client.Close()
	}
}

func (l *Load) isClosing() bool {
	select {
	case <-l.closing:
		return true
	default:
		return false
	}
}
