package placement

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/frayserver/fray/internal/address"
)

// Share is a set of partitions.
type Share [address.Partitions]bool

// List is the share's partitions, in order.
func (s *Share) List() (partitions []address.Partition) {
	for p, held := range s {
		if held {
			partitions = append(partitions, address.Partition(p))
		}
	}
	return partitions
}

// shareOf gives a node each partition for which it outbids all its peers. This
// is rendezvous hashing: when a node comes or goes, only its own share moves.
// Nodes of different releases must agree, so the bids may never change.
func shareOf(node string, peers []string) *Share {
	var share Share
	for p := range share {
		own := bid(node, p)
		share[p] = true
		for _, peer := range peers {
			if other := bid(peer, p); other > own || other == own && peer > node {
				share[p] = false
				break
			}
		}
	}
	return &share
}

func bid(node string, partition int) uint64 {
	sum := sha256.Sum256(append([]byte(node), byte(partition)))
	return binary.BigEndian.Uint64(sum[:])
}
