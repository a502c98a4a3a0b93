// Command combatd is a combat node. "combatd dev" runs all of Fray in one process.
package main

import "github.com/frayserver/fray/internal/program"

func main() {
	program.Main("combatd", "A Fray combat node.", &struct {
		Serve serveCommand `cmd:"" default:"withargs" help:"Serve combats from a NATS server with JetStream (the default)."`
		Dev   devCommand   `cmd:"" help:"Run NATS, a node and a gateway in one process."`
	}{})
}
