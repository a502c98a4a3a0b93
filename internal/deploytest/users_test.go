//go:build unix

package deploytest

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/api"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/messages"
)

// publishers says who may publish on a subject. Nobody else may.
func publishers() map[string]string {
	allowed := map[string]string{
		"fray.nodes":                   "node",
		"fray.events.tavern":           "node",
		"fray.live.tavern":             "node",
		"fray.journal.00.tavern.id":    "node",
		"fray.ledger.feed.tavern.bard": "node",
		"$JS.ACK.FRAY_JOURNAL.feed.1":  "node",
		"fray.revoked":                 "node",
		"fray.presence.tavern":         "gateway",
		"_INBOX.node.reply":            "node",
		"_INBOX.gateway.reply":         "node",
		"_INBOX.host.reply":            "node",
		"_INBOX.narrator.reply":        "node",
		"$JS.SNAPSHOT.RESTORE.x":       "admin",
		"$JS.API.STREAM.INFO.OTHER":    "admin",
		"$SYS.REQ.SERVER.PING.OTHER":   "",
		"other":                        "",
	}
	for request, users := range map[string]string{
		"STREAM.INFO.%": "node admin", "STREAM.CREATE.%": "node admin", "STREAM.MSG.GET.%": "node admin", "STREAM.PURGE.%": "node admin",
		"CONSUMER.CREATE.%.scan.fray.journal.00": "node admin", "CONSUMER.INFO.%.scan": "node admin",
		"CONSUMER.MSG.NEXT.%.scan": "node admin", "CONSUMER.DELETE.%.scan": "node admin",
		"STREAM.UPDATE.%": "admin", "STREAM.DELETE.%": "admin", "STREAM.MSG.DELETE.%": "admin",
		"STREAM.SNAPSHOT.%": "admin", "STREAM.RESTORE.%": "admin", "DIRECT.GET.%": "admin",
	} {
		allowed["$JS.API."+strings.Replace(request, "%", "FRAY_JOURNAL", 1)] = users
	}
	for request, users := range map[string]string{
		"INFO": "node admin", "CREATE": "node admin", "MSG.GET": "node admin", "PURGE": "node admin", "UPDATE": "admin", "DELETE": "admin",
	} {
		allowed["$JS.API.STREAM."+request+".FRAY_LEDGER"] = users
	}
	narrated := []string{
		messages.CallGetCombat, messages.CallListEvents, messages.CallListSessionEvents, messages.CallListCombats, messages.CallNarrate,
		messages.CallCreateFeed, messages.CallReadFeed, messages.CallAckFeed, messages.CallDeleteFeed, messages.CallSearchContent, messages.CallGetContent,
	}
	// A session that is named like a call must open no other call.
	handle := address.NewHandle(messages.CallGetCombat, "request")
	for _, call := range api.Calls {
		first, resend := messages.APISubject(call.Name), address.Resend(handle.Partition().String(), call.Name)
		if call.OnCombat() {
			first, resend = messages.CombatSubject(string(handle), call.Name), address.Resend(string(handle), call.Name)
		}
		users := "node gateway host"
		if slices.Contains(narrated, call.Name) {
			users += " narrator"
		}
		allowed[first], allowed[resend] = users, users
	}
	return allowed
}

// subscribers says who may subscribe to a subject. Nobody else may.
var subscribers = map[string]string{
	"fray.api.*":         "node",
	"fray.combat.00.>":   "node",
	"fray.resend.00.>":   "node",
	"fray.nodes":         "node",
	"fray.events.*":      "host narrator",
	"fray.events.tavern": "host narrator",
	"fray.live.tavern":   "gateway host narrator",
	"_INBOX.node.>":      "node",
	"_INBOX.gateway.>":   "gateway",
	"_INBOX.host.>":      "host",
	"_INBOX.narrator.>":  "narrator",
	"_INBOX.admin.>":     "admin",
	"$JS.EVENT.>":        "admin",
	"fray.revoked":       "gateway",
	"fray.presence.*":    "gateway",
	"fray.ledger.>":      "",
	"$JS.ACK.>":          "",
	"fray.journal.>":     "",
	"fray.*.*.*.*":       "",
	"fray.>":             "",
	"_INBOX.*.>":         "",
	"$JS.API.>":          "",
	">":                  "",
}

func TestUsers(t *testing.T) {
	t.Parallel()
	s := newStack(composeContainers(t)).start(t, "nats-server")
	for _, user := range []string{"node", "gateway", "host", "narrator", "admin"} {
		conn := s.connect(t, user)
		want := func(action, subject, users string) {
			check(t, conn.Flush())
			err := conn.LastError()
			refused := err != nil && strings.Contains(err.Error(), action+" to "+strconv.Quote(subject))
			if allowed := slices.Contains(strings.Fields(users), user); allowed == refused {
				t.Errorf("%s by %s to %s: allowed is %t, want %t", action, user, subject, !refused, allowed)
			}
		}
		for subject, users := range publishers() {
			check(t, conn.Publish(subject, nil))
			want("Publish", subject, users)
		}
		for subject, users := range subscribers {
			_, err := conn.SubscribeSync(subject)
			check(t, err)
			want("Subscription", subject, users)
		}
	}
	if _, err := s.connect(t, "system").RequestWithContext(gt.Context(t), "$SYS.REQ.SERVER.PING", nil); err != nil {
		t.Errorf("the system user cannot reach the servers: %v", err)
	}
	for _, login := range [][2]string{{"", ""}, {"node", ""}, {"node", password("gateway")}, {"route", password("route")}} {
		if _, err := nats.Connect(s.natsURL(), nats.UserInfo(login[0], login[1])); !errors.Is(err, nats.ErrAuthorization) {
			t.Errorf("logging in as %q: %v, want a refusal", login, err)
		}
	}
}

func TestRoutesNeedThePassword(t *testing.T) {
	t.Parallel()
	s := newStack(composeContainers(t))
	member, stranger := s.running("nats-server")[0], s.running("nats-server")[1]
	for name, value := range stranger.Env {
		stranger.Env[name] = strings.ReplaceAll(value, password("route"), "wrong")
	}
	s.launch(t, member)
	s.launch(t, stranger)
	s.processes[member.Host].await(t, func() error {
		if !strings.Contains(s.processes[member.Host].output(), "authentication error") {
			return errors.New("it refused no route")
		}
		return nil
	})
}

func TestNATSHasNoDefaults(t *testing.T) {
	s := newStack(composeContainers(t))
	variables, args := s.running("nats-server")[0].Env, []string{"-t", "-c", "deploy/nats/nats.conf"}
	mustRun(t, environment(variables), program(t, "nats-server"), args...)
	for name := range variables {
		if _, err := run(t, without(variables, name), program(t, "nats-server"), args...); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("without %s: %v, want an error that names it", name, err)
		}
	}
}
