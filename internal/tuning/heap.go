package tuning

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// headroomBytes is the least garbage between two collections.
const headroomBytes = 64 << 20

// PaceCollector spaces out the collections of a small heap, which by default come many times a second
// under load. It leaves a large heap at the default, and does nothing if GOGC is set.
func PaceCollector() {
	if os.Getenv("GOGC") == "" {
		pace(struct{}{})
	}
}

// pace runs again after each collection.
func pace(struct{}) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(samples)
	// Go takes a heap to have 4 MiB at the least.
	live := max(4<<20, samples[0].Value.Uint64()+samples[1].Value.Uint64())
	debug.SetGCPercent(int(max(100, 100*headroomBytes/live)))
	runtime.AddCleanup(new(*int), pace, struct{}{})
}
