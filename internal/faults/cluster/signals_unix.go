//go:build unix

package cluster

import "syscall"

const freezeSignal, thawSignal = syscall.SIGSTOP, syscall.SIGCONT
