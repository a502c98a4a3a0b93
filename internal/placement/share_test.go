package placement

import (
	"fmt"
	"slices"
	"testing"

	"github.com/frayserver/fray/internal/address"
)

func names(count int) (nodes []string) {
	for i := range count {
		nodes = append(nodes, fmt.Sprint("node-", i))
	}
	return nodes
}

// owners has each node work out its own share, and checks that they fit together.
func owners(t *testing.T, nodes []string) (owner [address.Partitions]string) {
	t.Helper()
	for i, node := range nodes {
		for _, p := range shareOf(node, slices.Concat(nodes[i+1:], nodes[:i])).List() {
			if owner[p] != "" {
				t.Fatalf("%s and %s both own %s", owner[p], node, p)
			}
			owner[p] = node
		}
	}
	if p := slices.Index(owner[:], ""); p >= 0 {
		t.Fatalf("of %d nodes, none owns partition %d", len(nodes), p)
	}
	return owner
}

func TestSharesAreDisjointCompleteAndBalanced(t *testing.T) {
	for count := 1; count <= 8; count++ {
		held := map[string]int{}
		for _, node := range owners(t, names(count)) {
			held[node]++
		}
		for _, node := range names(count) {
			if even := address.Partitions / count; held[node] < even/2 || held[node] > even*3/2 {
				t.Errorf("of %d nodes, %s has %d partitions", count, node, held[node])
			}
		}
	}
}

func TestOnlyTheShareOfANodeThatComesOrGoesMoves(t *testing.T) {
	nodes := names(6)
	with := owners(t, nodes)
	for i, node := range nodes {
		for p, owner := range owners(t, slices.Concat(nodes[:i], nodes[i+1:])) {
			if with[p] != owner && with[p] != node {
				t.Errorf("without %s, partition %d moves from %s to %s", node, p, with[p], owner)
			}
		}
	}
}

func TestBidsNeverChange(t *testing.T) {
	// printf 'node-0\x00' | sha256sum
	for partition, want := range map[int]uint64{0: 0xbc95184a87301a1e, 255: 0x1fafb30aea88207a} {
		if got := bid("node-0", partition); got != want {
			t.Errorf("the bid for partition %d is %#x, want %#x", partition, got, want)
		}
	}
	if shareOf("node-0", []string{"node-1"})[0] != (bid("node-0", 0) > bid("node-1", 0)) {
		t.Error("the lower bid won")
	}
}
