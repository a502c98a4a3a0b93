package journal

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/frayserver/fray/internal/address"
)

func TestScanShowsTheLastRecordOfEachCombatInItsPartitions(t *testing.T) {
	b := newBed(t)
	var partitions []address.Partition
	for p := range address.Partitions / 2 {
		partitions = append(partitions, address.Partition(2*p))
	}
	scan := func() map[address.Handle]uint64 {
		seen := map[address.Handle]uint64{}
		must(t, b.Scan(t.Context(), partitions, 0, func(s Sighting) {
			if _, twice := seen[s.Handle]; twice || s.GetClock().GetUnattended() != 2 || s.GetCommittedAtUnixMs() != 7 {
				t.Errorf("saw %v of %s", s.Glance, s.Handle)
			}
			seen[s.Handle] = s.Position
		}))
		return seen
	}
	want := scan()
	for i := range 3 * 40 {
		handle := address.NewHandle("table", fmt.Sprint(i%40))
		record := b.following(handle, 1, 0)
		record.CommittedAtUnixMs, record.Clock = 7, &Clock{Unattended: uint32(i / 40)}
		if entry := b.put(handle, record); slices.Contains(partitions, handle.Partition()) {
			want[handle] = entry.Position
		}
	}
	for _, subject := range []string{"00.no.handle", "00.table.000000000000000000000000"} {
		_, err := b.jetStream.Publish(t.Context(), subjectPrefix+subject, []byte("no record"))
		must(t, err)
	}
	if got := scan(); len(want) == 0 || !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// follow starts a scan of ours that would last an hour, and waits for its first sighting.
func (b *bed) follow(ctx context.Context) (seen <-chan Sighting, ended <-chan error) {
	b.t.Helper()
	b.add(ours, 1)
	sightings, result := make(chan Sighting, 8), make(chan error, 1)
	go func() {
		defer close(sightings)
		result <- b.Scan(ctx, []address.Partition{ours.Partition()}, time.Hour, func(s Sighting) { sightings <- s })
	}()
	if _, ok := <-sightings; !ok {
		b.t.Fatal(<-result)
	}
	return sightings, result
}

func TestScanFollowsLaterRecords(t *testing.T) {
	b := newBed(t)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	seen, ended := b.follow(ctx)
	if later, got := b.add(ours, 1), <-seen; got.Position != later.Position {
		t.Errorf("saw position %d, want %d", got.Position, later.Position)
	}
	cancel()
	wantError(t, <-ended, context.Canceled)
}

func TestScanReportsTheLossOfItsConsumer(t *testing.T) {
	b := newBed(t)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	_, ended := b.follow(ctx)
	for name := range b.stream.ConsumerNames(ctx).Name() {
		must(t, b.stream.DeleteConsumer(ctx, name))
	}
	if err := <-ended; err == nil || ctx.Err() != nil {
		t.Errorf("got %v", err)
	}
}
