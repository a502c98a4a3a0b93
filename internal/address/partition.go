package address

import (
	"encoding/hex"
	"strconv"
	"time"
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

// ResendPrefix opens the subjects on which a partition's owner hears every
// message, whoever else subscribes.
const ResendPrefix = "fray.resend."

// HeaderResends marks a call whose sender sends another copy after ResendAfter of silence.
const (
	HeaderResends = "Fray-Resends"
	ResendAfter   = 250 * time.Millisecond
)

// Resend is the subject for later copies of a call: to a handle, or to a partition
// for a call that has none.
func Resend(handleOrPartition, call string) string {
	return ResendPrefix + handleOrPartition + "." + call
}
