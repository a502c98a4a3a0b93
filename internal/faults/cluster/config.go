package cluster

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/frayserver/fray/internal/testbed"
)

// superuser is a NATS user that the shipped files do not have.
const superuser = "superuser"

// configureServers copies the files of deploy/nats, with the changes that the shape needs.
func (c *Cluster) configureServers() error {
	type change struct{ from, to string }
	const firstUser = "# combatd\n"
	changes := map[string][]change{
		"nats.conf": nil, "routes.conf": nil,
		"users.conf": {{firstUser, "{user: " + superuser + ", password: $NATS_ADMIN_PASSWORD}\n" + firstUser}},
	}
	if c.shape.DefaultSync {
		changes["nats.conf"] = append(changes["nats.conf"], change{"sync_interval: always", ""})
	}
	if c.shape.Servers == 1 {
		changes["nats.conf"] = append(changes["nats.conf"], change{"cluster {\n  include routes.conf\n}", ""})
	}
	for name, wanted := range changes {
		data, err := os.ReadFile(testbed.Path("deploy", "nats", name))
		if err != nil {
			return err
		}
		text := string(data)
		for _, change := range wanted {
			if strings.Count(text, change.from) != 1 {
				return fmt.Errorf("deploy/nats/%s should have %q once", name, change.from)
			}
			text = strings.Replace(text, change.from, change.to, 1)
		}
		if err := os.WriteFile(filepath.Join(c.dir, name), []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}
