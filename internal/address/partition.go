package address

import (
	"encoding/hex"
	"strconv"
)

// Partitions is how many there are. It is part of every handle, so it may never change.
const Partitions = 256

// Partition is a share of the combats, which one node serves at a time.
type Partition uint8

// String is the partition as it stands in handles and subjects.
func (p Partition) String() string { return hex.EncodeToString([]byte{byte(p)}) }

// Filter matches, in a subject, the handles of the partition and whatever follows them.
func (p Partition) Filter() string { return p.String() + ".>" }

// Partition is the combat's partition.
func (h Handle) Partition() Partition {
	p, _ := strconv.ParseUint(string(h[:2]), 16, 8) // a Handle opens with two hex digits
	return Partition(p)
}
