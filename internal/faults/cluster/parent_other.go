//go:build !linux

package cluster

import "syscall"

// dieWithParent can ask for nothing: only Linux ties a process to its parent.
func dieWithParent() *syscall.SysProcAttr { return nil }
