// Package bus is Fray's way onto NATS: it connects, and makes calls on combat
// nodes until one answers. It checks no token.
package bus

import (
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"time"

	"github.com/nats-io/nats.go"
)

// Config says where NATS is and how to log in. Its tags make it a program's flags.
type Config struct {
	URL      string `name:"nats" default:"nats://127.0.0.1:4222" placeholder:"URL" help:"NATS server, or several with commas between. tls:// requires TLS."`
	User     string `name:"nats-user" placeholder:"NAME" help:"NATS user."`
	Password string `name:"nats-password" placeholder:"TEXT" help:"Its password. Prefer the variable: other users can see flags."`
	Creds    string `name:"nats-creds" placeholder:"FILE" help:"NATS credentials file, with a user's JWT and seed."`
	CA       string `name:"nats-ca" placeholder:"FILE" help:"PEM file of the authority that signed the servers' certificates. Requires TLS."`
	Cert     string `name:"nats-cert" placeholder:"FILE" help:"PEM certificate to show to NATS."`
	Key      string `name:"nats-key" placeholder:"FILE" help:"Its private key."`
}

// Connect dials NATS, and redials for ever once it has been connected. Nothing
// is buffered while it is away: a late command helps nobody, and a sender resends.
//
// Replies come to "_INBOX.<role>", so that permissions can keep one role from
// reading another's.
func Connect(config Config, role string, log *slog.Logger) (*nats.Conn, error) {
	login, err := config.login()
	if err != nil {
		return nil, err
	}
	conn, err := nats.Connect(config.URL, append(login, nats.Name("fray "+role), nats.CustomInboxPrefix(nats.InboxPrefix+role),
		nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(), nats.ReconnectBufSize(-1),
		nats.ReconnectWait(50*time.Millisecond), nats.ReconnectJitter(50*time.Millisecond, 100*time.Millisecond),
		// A frozen server is left within a second.
		nats.PingInterval(250*time.Millisecond), nats.MaxPingsOutstanding(3), nats.FlusherTimeout(2*time.Second),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			if err != nil {
				log.Warn("disconnected from NATS", "error", err)
			}
		}),
		nats.ReconnectHandler(func(conn *nats.Conn) { log.Info("reconnected to NATS", "server", conn.ConnectedAddr()) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS error", "error", err) }),
	)...)
	// The URL may hold a password, so the flag is named in its place.
	if _, quotesURL := errors.AsType[*url.Error](err); quotesURL {
		return nil, errors.New("--nats is not a URL such as nats://user:password@127.0.0.1:4222; percent-encode any punctuation in a password")
	}
	if err != nil {
		return nil, fmt.Errorf("connect to the server that --nats names: %w", err)
	}
	return conn, nil
}

func (c Config) login() (options []nats.Option, err error) {
	switch {
	case (c.Cert == "") != (c.Key == ""):
		return nil, errors.New("--nats-cert and --nats-key go together")
	case c.Password != "" && c.User == "":
		return nil, errors.New("--nats-password needs --nats-user")
	case c.Creds != "" && c.User != "":
		return nil, errors.New("give --nats-creds or --nats-user, not both")
	}
	for _, given := range []struct {
		flag, value string
		option      nats.Option
	}{
		{"--nats-user", c.User, nats.UserInfo(c.User, c.Password)},
		{"--nats-creds", c.Creds, nats.UserCredentials(c.Creds)},
		{"--nats-ca", c.CA, nats.RootCAs(c.CA)},
		{"--nats-cert", c.Cert, nats.ClientCert(c.Cert, c.Key)},
	} {
		if given.value == "" {
			continue
		}
		// An option reads its file when applied, so a trial tells whose file is bad.
		if err := given.option(&nats.Options{}); err != nil {
			return nil, fmt.Errorf("%s: %w", given.flag, err)
		}
		options = append(options, given.option)
	}
	return options, nil
}
