package program

import (
	"log/slog"

	"github.com/alecthomas/kong"

	"github.com/frayserver/fray/internal/version"
)

// commonFlags are those of every program.
type commonFlags struct {
	// It has no variable: deployments set FRAY_VERSION to pick an image.
	Version kong.VersionFlag `env:"-" help:"Print the version, and exit."`
}

// LogFlags set how much a server logs.
type LogFlags struct {
	LogLevel string `default:"info" enum:"debug,info,warn,error" help:"Least level to log: debug, info, warn or error."`
}

// AfterApply is kong's hook. It begins the log with the version.
func (f LogFlags) AfterApply(level *slog.LevelVar, log *slog.Logger) error {
	err := level.UnmarshalText([]byte(f.LogLevel))
	log.Info("starting", "version", version.String())
	return err
}

// KeyFlags are how a program that may run beside "combatd dev" finds the key for tokens.
type KeyFlags struct {
	JWTSecret string `name:"jwt-secret" placeholder:"KEY" help:"Key for tokens. Prefer the variable: other users can see flags."`
	Data      string `default:".fray" placeholder:"DIR" help:"Data folder of \"combatd dev\", which holds the key if none is given."`
}
