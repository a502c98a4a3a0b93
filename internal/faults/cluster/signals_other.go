//go:build !unix

package cluster

import "syscall"

// There are no such signals here, so sending one fails.
const freezeSignal, thawSignal = syscall.Signal(-1), syscall.Signal(-1)
