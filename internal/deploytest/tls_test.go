//go:build unix

package deploytest

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/json"
	"encoding/pem"
	"net"
	"strings"
	"testing"
	"time"
)

// selfSigned writes a certificate for loopback that is its own authority.
func selfSigned(t *testing.T) (certFile, keyFile string) {
	t.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	template := &x509.Certificate{
		NotAfter: time.Now().Add(time.Hour), IsCA: true, BasicConstraintsValid: true, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		Subject:     pkix.Name{CommonName: "fray test"},
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth, x509.ExtKeyUsageClientAuth},
	}
	cert, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	check(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	check(t, err)
	return writePEM(t, "CERTIFICATE", cert), writePEM(t, "PRIVATE KEY", key)
}

func writePEM(t *testing.T, kind string, der []byte) (path string) {
	t.Helper()
	return writeFile(t, string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der})))
}

func TestTLS(t *testing.T) {
	t.Parallel()
	cert, key := selfSigned(t)
	s := newStack(composeContainers(t))
	for _, c := range s.containers {
		if c.isNATS() {
			c.Command[len(c.Command)-1] = "/etc/nats/nats-tls.conf"
			c.Env["NATS_TLS_CERT"], c.Env["NATS_TLS_KEY"], c.Env["NATS_TLS_CA"] = "'"+cert+"'", "'"+key+"'", "'"+cert+"'"
		} else {
			c.Env["FRAY_NATS_CA"] = cert
		}
	}
	playAcrossGateways(t, s.startAll(t), func() {})

	var status struct {
		TLSRequired bool `json:"tls_required"`
		Cluster     struct {
			TLSVerify bool `json:"tls_verify"`
		}
	}
	check(t, json.Unmarshal([]byte(get(t, s.addresses["nats-1:8222"], "/varz")), &status))
	if !status.TLSRequired || !status.Cluster.TLSVerify {
		t.Errorf("clients and routes must both need TLS: %+v", status)
	}
	otherCert, _ := selfSigned(t)
	env := []string{"FRAY_NATS=" + s.natsURL(), "FRAY_NATS_USER=node", "FRAY_NATS_PASSWORD=" + password("node"), "FRAY_NATS_CA=" + otherCert}
	if _, err := run(t, env, program(t, "combatd")); err == nil || !strings.Contains(err.Error(), "unknown authority") {
		t.Errorf("a node that trusts another authority: %v, want it to refuse the server", err)
	}
}
