// Package faults is the fault suite: it plays fights on a cluster of real
// processes, harms the cluster, and audits what is left. See docs/faults.md.
package faults
