// Package program is what Fray's programs share: flags that each have a FRAY_
// variable, a context that ends on a signal, and exit codes.
package program

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

// Exit codes.
const (
	exitFailed = 1
	exitUsage  = 2
)

// Main parses the command line into a kong grammar and runs it. Run methods may
// ask for a context.Context and a *slog.Logger.
func Main(name, description string, grammar any) {
	os.Exit(run(name, description, grammar))
}

func run(name, description string, grammar any) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	parser := kong.Must(grammar, kong.Name(name), kong.Description(description), kong.DefaultEnvars("FRAY"),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.Bind(slog.New(slog.NewJSONHandler(os.Stderr, nil))))
	command, err := parser.Parse(os.Args[1:])
	if err == nil {
		err = command.Run()
	}
	if err == nil {
		return 0
	}
	fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
	if _, usage := errors.AsType[*kong.ParseError](err); usage {
		fmt.Fprintf(os.Stderr, "Run \"%s --help\" for usage.\n", name)
		return exitUsage
	}
	return exitFailed
}

// KeyFlags are how a program that may run beside "combatd dev" finds the key for tokens.
type KeyFlags struct {
	JWTSecret string `name:"jwt-secret" placeholder:"KEY" help:"Key for tokens. Prefer the variable: other users can see flags."`
	Data      string `default:".fray" placeholder:"DIR" help:"Data folder of \"combatd dev\", which holds the key if none is given."`
}
