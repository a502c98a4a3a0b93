// Package snapshot is the stored form of a combat. Every later release must
// read what this one writes, so fields are added and never changed.
package snapshot

import "slices"

// Format is the version of Setup and State that this release writes.
const Format = 1

// Append adds a message's encoding to a buffer.
func Append(buffer []byte, m interface {
	SizeVT() int
	MarshalToSizedBufferVT([]byte) (int, error)
},
) ([]byte, error) {
	size := m.SizeVT()
	buffer = slices.Grow(buffer, size)[:len(buffer)+size]
	_, err := m.MarshalToSizedBufferVT(buffer)
	return buffer, err
}

// Resize returns a list of so many messages, to be written over. It reuses those that an earlier list had.
func Resize[M any](list []*M, count int) []*M {
	list = slices.Grow(list[:0], count)[:count]
	for i := range list {
		if list[i] == nil {
			list[i] = new(M)
		}
	}
	return list
}
