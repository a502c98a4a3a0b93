// Natsd is nats-server, built from the version in go.mod, so that tests can run
// the files in deploy/nats with Go alone. It has the same flags and signals.
package main

import (
	"flag"
	"fmt"
	"os"

	"github.com/nats-io/nats-server/v2/server"
)

func main() {
	if err := run(); err != nil {
		server.PrintAndDie(fmt.Sprintf("natsd: %v", err))
	}
}

func run() error {
	flags := flag.NewFlagSet("natsd", flag.ExitOnError)
	options, err := server.ConfigureOptions(flags, os.Args[1:], server.PrintServerAndExit, flags.PrintDefaults, server.PrintTLSHelpAndDie)
	if err != nil || options.CheckConfig {
		return err
	}
	s, err := server.NewServer(options)
	if err != nil {
		return err
	}
	s.ConfigureLogger()
	if err := server.Run(s); err != nil {
		return err
	}
	s.WaitForShutdown()
	return nil
}
