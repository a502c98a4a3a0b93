package address_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/address"
)

func TestAHandleOpensWithItsPartition(t *testing.T) {
	seen := map[address.Partition]bool{}
	for i := range 20 * address.Partitions {
		handle := address.NewHandle("table", fmt.Sprint(i))
		p := handle.Partition()
		if seen[p] = true; !strings.HasPrefix(string(handle), p.String()+".") || p.Filter() != p.String()+".>" {
			t.Fatalf("%s is in partition %s, whose filter is %s", handle, p, p.Filter())
		}
	}
	if len(seen) != address.Partitions {
		t.Errorf("handles fall in %d partitions", len(seen))
	}
}
