package client

import (
	"errors"
	"sync/atomic"
	"time"
)

// Silence is counted in ticks, so that a pause of this process is not blamed on the gateway.
const (
	tick        = 250 * time.Millisecond
	pingTicks   = 2
	silentTicks = 6
	// bytesPerTick allows for a slow uplink, on which a ping waits behind requests.
	bytesPerTick = 16 << 10
	maxLateTicks = 16
)

// pulse tells a gateway that is quiet from one that is frozen or out of reach.
type pulse struct {
	// quietTicks and unheardBytes count time and bytes sent since anything came.
	quietTicks, unheardBytes atomic.Int64
}

func (p *pulse) beat() {
	p.quietTicks.Store(0)
	p.unheardBytes.Store(0)
}

// Write takes any part of a frame for a sign of life, since a pong waits behind the rest.
func (p *pulse) Write(data []byte) (int, error) {
	p.beat()
	return len(data), nil
}

// watch fails once the gateway has been silent for too long while it is needed.
func (s *socket) watch() error {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for s.await(ticker) {
		limit := silentTicks + min(s.pulse.unheardBytes.Load()/bytesPerTick, maxLateTicks)
		if s.needed() && s.pulse.quietTicks.Add(1) >= limit {
			return errors.New("the gateway fell silent")
		}
	}
	return nil
}

// ping asks a quiet gateway for a sign of life.
func (s *socket) ping() error {
	ticker := time.NewTicker(tick / 2)
	defer ticker.Stop()
	for s.await(ticker) {
		if s.pulse.quietTicks.Load() < pingTicks {
			continue
		}
		if err := s.conn.Ping(s.alive); err != nil {
			return err
		}
		s.pulse.beat()
	}
	return nil
}

func (s *socket) await(ticker *time.Ticker) bool {
	select {
	case <-ticker.C:
		return true
	case <-s.alive.Done():
		return false
	}
}

// needed reports whether anyone waits on the gateway, or gave up doing so unanswered.
func (s *socket) needed() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.pending)+len(s.receivers) > 0 || s.pulse.unheardBytes.Load() > 0
}
