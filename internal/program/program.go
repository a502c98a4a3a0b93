// Package program is what Fray's programs share: flags that each have a FRAY_
// variable, a context that ends on a signal, and exit codes.
package program

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/frayserver/fray/internal/tuning"
	"github.com/frayserver/fray/internal/version"
	"github.com/frayserver/fray/internal/wording"
)

// Main parses the command line into a kong grammar and runs it. Run methods may
// ask for a context.Context and a *slog.Logger.
func Main(name, description string, grammar any) {
	os.Exit(int(run(name, description, grammar)))
}

func run(name, description string, grammar any) Code {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	dropEmptyVariables()
	tuning.PaceCollector()
	level := new(slog.LevelVar)
	parser := kong.Must(grammar, kong.Name(name), kong.Description(description), kong.DefaultEnvars("FRAY"),
		kong.Embed(&commonFlags{}), kong.Vars{"version": name + " " + version.String()},
		kong.BindTo(ctx, (*context.Context)(nil)), kong.Bind(level, slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: level}))))
	command, err := parser.Parse(os.Args[1:])
	if err == nil {
		err = command.Run()
	}
	if err == nil {
		return 0
	}
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return Interrupted
	}
	// An error may repeat a file's name or a server's words.
	for line := range strings.SplitSeq(name+": "+err.Error(), "\n") {
		fmt.Fprintln(os.Stderr, wording.Printable(line))
	}
	if _, usage := errors.AsType[*kong.ParseError](err); usage {
		fmt.Fprintf(os.Stderr, "Run \"%s --help\" for usage.\n", name)
		return Usage
	}
	return CodeOf(err)
}

// dropEmptyVariables lets a flag keep its default when its variable is set to
// nothing. An empty FRAY_LISTEN would otherwise mean every interface.
func dropEmptyVariables() {
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "FRAY_") && value == "" {
			_ = os.Unsetenv(name) // fails only for a name that could not have been set
		}
	}
}

// Listen opens the address that --listen names.
func Listen(ctx context.Context, address string) (net.Listener, error) {
	if address == "" {
		return nil, errors.New(`--listen: needs an address such as 127.0.0.1:8080, or ":8080" for every interface`)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("--listen: %w", err)
	}
	return listener, nil
}
