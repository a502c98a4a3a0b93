// Package snapshot is the stored form of a combat. Every later release must
// read what this one writes, so fields are added and never changed.
package snapshot

// Format is the version of Setup and State that this release writes.
const Format = 1
