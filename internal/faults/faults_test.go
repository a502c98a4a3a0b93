package faults

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/faults/audit"
	"github.com/frayserver/fray/messages"
)

var (
	seedFlag     = flag.Uint64("seed", 0, "picks the faults and the fights; 0 draws a seed")
	faultsFlag   = flag.Int("faults", 0, "the least number of faults; each kind comes once in any case")
	commandsFlag = flag.Int("commands", 0, "go on with faults until this many commands are acknowledged")
	fightsFlag   = flag.Int("fights", 200, "fights at once")
	rateFlag     = flag.Int("rate", 100, "moves a second in all fights together")
	kindsFlag    = flag.String("kinds", "", "kinds of fault, with commas between; all if empty")
	keepFlag     = flag.Bool("keep", false, "keep the logs of a run that passes")
)

// maxShown bounds the findings that are printed.
const maxShown = 20

func TestFaults(t *testing.T) {
	chosen := kindsNamed(t, *kindsFlag)
	if *fightsFlag < 1 || *rateFlag < 1 {
		t.Fatal("-fights and -rate must be at least 1")
	}
	r := startRun(t, "", *fightsFlag, *rateFlag)
	var round []kind
	for len(r.faults) < max(*faultsFlag, len(chosen)) || r.load.Totals().Commands < *commandsFlag {
		if len(round) == 0 {
			round = r.shuffled(chosen)
		}
		if !r.suffer(round[0]) {
			break
		}
		round = round[1:]
	}
	if err := r.load.Finish(patience); err != nil {
		t.Errorf("the fights did not all finish:\n%v", err)
	}
	evidence := r.evidence()
	findings := audit.Check(evidence)
	t.Log(r.report(evidence, findings))
	for _, finding := range findings[:min(len(findings), maxShown)] {
		t.Error(finding)
	}
	// Whether a caller is left in doubt depends on timing. A fault in Fray does not.
	if i := slices.IndexFunc(evidence.Calls, func(c audit.Call) bool { return c.Code == messages.CodeInternal }); i >= 0 {
		t.Errorf("a call on %s met a fault in Fray: %v", evidence.Calls[i].Handle, evidence.Calls[i])
	}
}

// The audit is worth only what it can catch, so it must catch a build with no fence.
func TestWithoutTheFenceTheAuditFails(t *testing.T) {
	const attempts = 5
	r := startRun(t, "nofence", 60, 150)
	for range attempts {
		if !r.suffer(kindsNamed(t, "mute-node")[0]) {
			return
		}
		// Fights are still on, so only the journal's own faults count.
		findings := audit.Check(audit.Evidence{Journal: r.evidence().Journal})
		if doubled, forked := findings.Count(audit.Doubled), findings.Count(audit.Forked); doubled > 0 && forked > 0 {
			t.Logf("%d records are doubled, and %d forked", doubled, forked)
			return
		}
	}
	t.Errorf("after %d stale writers, the audit has not found both doubled and forked records", attempts)
}

func kindsNamed(t *testing.T, list string) (chosen []kind) {
	t.Helper()
	if list == "" {
		return kinds
	}
	var names []string
	for _, k := range kinds {
		names = append(names, k.name)
	}
	for name := range strings.SplitSeq(list, ",") {
		i := slices.Index(names, name)
		if i < 0 {
			t.Fatalf("-kinds: no kind %q; choose from %s", name, strings.Join(names, ","))
		}
		chosen = append(chosen, kinds[i])
	}
	return chosen
}
