//go:build unix

package deploytest

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"debug/elf"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"

	"github.com/frayserver/fray/internal/testbed"
)

var buildImage = flag.Bool("image", false, "run the Dockerfile's build, which shares no cache with other builds")

func TestComposeConfig(t *testing.T) {
	compose, args := needTool(t, "docker-compose"), []string{"--env-file", os.DevNull, "config"}
	resolved := mustRun(t, environment(secrets()), compose, args...)
	if diff := cmp.Diff(parseCompose(t, resolved), composeContainers(t)); diff != "" {
		t.Errorf("these tests read the file otherwise (-compose +tests):\n%s", diff)
	}
	var file struct {
		Services map[string]struct {
			Ports []struct {
				HostIP string `yaml:"host_ip"`
			}
		}
	}
	check(t, yaml.Unmarshal([]byte(resolved), &file))
	for name, service := range file.Services {
		for _, port := range service.Ports {
			if !strings.HasPrefix(name, "gateway") || port.HostIP != "127.0.0.1" {
				t.Errorf("%s is published on %q; only gateways may be, and on loopback", name, port.HostIP)
			}
		}
	}
	for name := range secrets() {
		if _, err := run(t, without(secrets(), name), compose, args...); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("without %s: %v, want an error that names it", name, err)
		}
	}
}

func TestKustomization(t *testing.T) {
	rendered := mustRun(t, nil, needTool(t, "kubectl"), "kustomize", "deploy/kubernetes")
	if strings.Contains(rendered, "kind: Secret") {
		t.Error("the manifests include a Secret")
	}
	files, err := filepath.Glob(testbed.Path("deploy", "nats", "*.conf"))
	check(t, err)
	for _, file := range files {
		if !strings.Contains(rendered, "  "+filepath.Base(file)+": ") {
			t.Errorf("the ConfigMap lacks %s", filepath.Base(file))
		}
	}
}

// An API server with no machines runs nothing, but checks every field.
func TestKubernetesAcceptsTheManifests(t *testing.T) {
	t.Parallel()
	kubectl, server := needTool(t, "kubectl"), needTool(t, "kube-apiserver")
	store, peer, address := "http://"+freeAddress(t), "http://"+freeAddress(t), freeAddress(t)
	launch(t, nil, needTool(t, "etcd"), "--listen-client-urls", store, "--advertise-client-urls", store,
		"--listen-peer-urls", peer, "--initial-advertise-peer-urls", peer, "--initial-cluster", "default="+peer)

	accountKey, err := rsa.GenerateKey(rand.Reader, 2048)
	check(t, err)
	accountKeyFile := writePEM(t, "RSA PRIVATE KEY", x509.MarshalPKCS1PrivateKey(accountKey))
	cert, key := selfSigned(t)
	host, port, _ := strings.Cut(address, ":")
	token := rand.Text()
	api := launch(t, nil, server, "--etcd-servers", store, "--bind-address", host, "--secure-port", port,
		"--advertise-address", host, "--endpoint-reconciler-type", "none", "--service-cluster-ip-range", "10.0.0.0/24",
		"--tls-cert-file", cert, "--tls-private-key-file", key, "--token-auth-file", writeFile(t, token+",test,1,system:masters\n"),
		"--service-account-issuer", "test", "--service-account-key-file", accountKeyFile, "--service-account-signing-key-file", accountKeyFile)
	ask := func(args ...string) error {
		login := []string{"--server", "https://" + address, "--certificate-authority", cert, "--token", token, "--warnings-as-errors"}
		_, err := run(t, nil, kubectl, append(login, args...)...)
		return err
	}
	api.await(t, func() error { return ask("get", "--raw", "/readyz") })
	check(t, ask("create", "namespace", "fray"))
	check(t, ask("label", "namespace", "fray", "pod-security.kubernetes.io/warn=restricted"))
	check(t, ask("apply", "--namespace", "fray", "--validate=strict", "--kustomize", "deploy/kubernetes"))
}

// The Dockerfile's own command, on only the files that .dockerignore lets through.
func TestImageBuild(t *testing.T) {
	if !*buildImage {
		t.Skip("this test needs -image")
	}
	context := t.TempDir()
	for line := range strings.Lines(readFile(t, ".dockerignore")) {
		if name, included := strings.CutPrefix(strings.TrimSpace(line), "!"); included {
			mustRun(t, nil, "cp", "-R", name, context)
		}
	}
	dockerfile := readFile(t, "deploy", "Dockerfile")
	if version := regexp.MustCompile(`(?m)^go (\d+\.\d+)`).FindStringSubmatch(readFile(t, "go.mod"))[1]; !strings.Contains(dockerfile, "golang:"+version) {
		t.Errorf("the Dockerfile does not build with Go %s, as go.mod asks", version)
	}
	build := exec.Command("sh", "-c", regexp.MustCompile(`(?m)^RUN (.*go build.*)`).FindStringSubmatch(dockerfile)[1])
	build.Dir, build.Env = context, append(os.Environ(), "TARGETOS=linux", "TARGETARCH="+runtime.GOARCH, "VERSION=v1.2.3")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, name := range []string{"combatd", "gateway", "combatctl"} {
		binary, err := elf.Open(filepath.Join(context, "out", name))
		check(t, err)
		if binary.Section(".interp") != nil {
			t.Errorf("%s needs a loader, which the image lacks", name)
		}
		info, err := os.Stat(filepath.Join(context, "out", name))
		check(t, err)
		t.Logf("%s is %.1f MB", name, float64(info.Size())/1e6)
		check(t, binary.Close())
		if runtime.GOOS == "linux" {
			if got := mustRun(t, nil, filepath.Join(context, "out", name), "--version"); got != name+" v1.2.3\n" {
				t.Errorf("%s --version printed %q", name, got)
			}
		}
	}
}
