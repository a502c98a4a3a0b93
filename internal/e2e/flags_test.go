package e2e

import (
	"regexp"
	"strings"
	"testing"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
)

var (
	flagInHelp    = regexp.MustCompile(`(?m)^  (?:-\w, |    )?--([a-z-]+)`)
	commandInHelp = regexp.MustCompile(`(?m)^  ([a-z]+)\b`)
)

func TestEveryFlagHasAVariable(t *testing.T) {
	t.Parallel()
	for _, program := range []string{"combatd", "gateway", "combatctl"} {
		helps := []string{launch(t, nil, program, "--help").exits(t, 0)}
		_, commands, _ := strings.Cut(helps[0], "\nCommands:")
		for _, command := range commandInHelp.FindAllStringSubmatch(commands, -1) {
			helps = append(helps, launch(t, nil, program, command[1], "--help").exits(t, 0))
		}
		checked := 0
		for _, help := range helps {
			for _, flag := range flagInHelp.FindAllStringSubmatch(help, -1) {
				if flag[1] == "help" || flag[1] == "version" {
					continue
				}
				checked++
				if variable := "($FRAY_" + strings.ToUpper(strings.ReplaceAll(flag[1], "-", "_")) + ")"; !strings.Contains(help, variable) {
					t.Errorf("--%s has no %s:\n%s", flag[1], variable, help)
				}
			}
		}
		if checked == 0 {
			t.Errorf("found no flag of %s in %q", program, helps)
		}
	}
}

func TestFlagBeatsVariableAndEmptyVariableIsUnset(t *testing.T) {
	t.Parallel()
	launch(t, []string{"FRAY_RUNS=3"}, "combatctl", "simulate", ambushFile).exits(t, 0, "3 fights")
	launch(t, []string{"FRAY_RUNS=3"}, "combatctl", "simulate", ambushFile, "--runs", "2").exits(t, 0, "2 fights")
	launch(t, []string{"FRAY_JWT_SECRET=" + gt.Secret, "FRAY_ROLE=host", "FRAY_TTL="}, "combatctl", "token").exits(t, 0, "eyJ")
}

func TestEveryProgramTellsItsVersion(t *testing.T) {
	t.Parallel()
	// These are built with no release and no word from git.
	for _, program := range []string{"combatd", "gateway", "combatctl"} {
		if got := launch(t, nil, program, "--version").exits(t, 0); got != program+" devel\n" {
			t.Errorf("%s --version printed %q", program, got)
		}
	}
	launch(t, []string{"FRAY_VERSION=v1.2.3"}, "combatctl", "simulate", ambushFile, "--runs", "1").exits(t, 0, "1 fight")
	if logged := startDev(t, t.TempDir()).await(t, `"msg":"starting","version":"(.*?)"`); logged != "devel" {
		t.Errorf("combatd logged the version %q", logged)
	}
}
