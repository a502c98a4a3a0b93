// Package tuning fits Go's runtime to a server's work. Nothing in it changes what a program does.
package tuning

// never keeps the compiler from seeing that a frame goes unused.
var never int

// GrowStack takes a new goroutine's stack to 16 KiB in one step. Left to itself, it would double
// several times deep inside a call, and each time Go walks and copies every frame.
//
//go:noinline
func GrowStack() {
	if never > 0 {
		var frame [10 << 10]byte
		frame[never] = 1
		never = int(frame[never/2])
	}
}
