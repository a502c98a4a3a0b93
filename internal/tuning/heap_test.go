package tuning

import (
	"runtime"
	"runtime/metrics"
	"testing"

	"github.com/frayserver/fray/internal/testbed"
)

func TestThePaceFollowsTheHeap(t *testing.T) {
	t.Setenv("GOGC", "")
	percent := func() uint64 {
		runtime.GC()
		sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	PaceCollector()
	large := make([]byte, headroomBytes)
	testbed.Eventually(t, "a large heap has the default", func() bool { return percent() == 100 })
	runtime.KeepAlive(large)
	testbed.Eventually(t, "a small heap has more room", func() bool { return percent() > 200 })
}
