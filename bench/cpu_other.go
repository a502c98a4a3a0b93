//go:build !linux

package main

import (
	"errors"
	"time"
)

func cpuTime(int) (time.Duration, error) {
	return 0, errors.New(`measuring other processes needs Linux; "combatctl bench" runs the loads anywhere`)
}
