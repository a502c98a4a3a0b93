package bench

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/frayserver/fray/messages"
)

// A room seats two fighters, and then spectators.
const roomFighters, roomSeats = 2, 4

// room is a sparring fight that its players command from their sockets, one move at a time.
type room struct {
	viewers []*viewer
	style

	mutex sync.Mutex
	*fight
	// sentAt is zero unless a move is in flight.
	sentAt time.Time
}

// style is how rooms play.
type style struct {
	manner

	seenSeq bool
	// landed is called once both fighters have seen a move, and says whether to make the next.
	landed func(took time.Duration) (again bool)
}

func (r *run) openRooms(ctx context.Context, count, seats int, how style) ([]*room, error) {
	rooms := make([]*room, count)
	return rooms, each(ctx, count, func(_ context.Context, i int) (err error) {
		m := &room{style: how}
		if m.fight, err = r.start(ctx, sparring(roomFighters)); err != nil {
			return err
		}
		for seat := range seats {
			var actors []string
			var seen func() error
			if seat < roomFighters {
				actors, seen = []string{fighterID(seat)}, m.seen
			}
			v, err := r.join(ctx, m.fight, how.manner, actors...)
			if err != nil {
				return err
			}
			m.viewers = append(m.viewers, v)
			r.spawn(ctx, func() error { return v.follow(seen) })
		}
		rooms[i] = m
		return nil
	})
}

func (m *room) move() error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.send()
}

// send makes the next move. The mutex is held.
func (m *room) send() error {
	mover := m.viewers[m.moves%roomFighters]
	intent, err := m.nextMove(seenIf(m.seenSeq, mover.seq.Load()))
	if err != nil {
		return err
	}
	m.sentAt = time.Now()
	return mover.send(&messages.ClientFrame{Id: uint32(m.moves), OmitEvents: true, Body: &messages.ClientFrame_SubmitPlayerIntent{SubmitPlayerIntent: intent}})
}

func (m *room) seen() error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.sentAt.IsZero() || int(min(m.viewers[0].attacks.Load(), m.viewers[1].attacks.Load())) < m.moves {
		return nil
	}
	took := time.Since(m.sentAt)
	if m.sentAt = (time.Time{}); m.landed(took) {
		return m.send()
	}
	return nil
}

// level fails unless each move has had one answer, and been seen once from every seat.
func (m *room) level() error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	answers := 0
	for seat, v := range m.viewers {
		if answers += int(v.answers.Load()); int(v.attacks.Load()) != m.moves {
			return fmt.Errorf("seat %d of %s has seen %d of %d moves", seat, m.handle, v.attacks.Load(), m.moves)
		}
	}
	if answers != m.moves || !m.sentAt.IsZero() {
		return fmt.Errorf("%s has had %d answers to %d moves", m.handle, answers, m.moves)
	}
	return nil
}

// Checked counts what a load has found to be complete and in order, its warm-up included.
type Checked struct {
	Moves int `json:"moves"`
	// Seen is the sum of the moves that each socket saw.
	Seen int `json:"seen"`
}

// settle waits for the last moves of rooms that have stopped, and checks that every seat has all that the server has.
func settle(ctx context.Context, rooms []*room) (checked Checked, err error) {
	err = each(ctx, len(rooms), func(ctx context.Context, i int) error {
		if err := await(ctx, rooms[i].level); err != nil {
			return err
		}
		head, err := rooms[i].head(ctx)
		if err != nil {
			return err
		}
		return awaitSeq(ctx, head, rooms[i].viewers...)
	})
	if err != nil {
		return checked, err
	}
	for _, m := range rooms {
		checked.Moves += m.moves
		for _, v := range m.viewers {
			checked.Seen += int(v.attacks.Load())
		}
	}
	return checked, nil
}

func moveAll(rooms []*room) error {
	for _, m := range rooms {
		if err := m.move(); err != nil {
			return err
		}
	}
	return nil
}
