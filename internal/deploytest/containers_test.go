//go:build unix

package deploytest

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
)

// container is what a deployment's file says to run.
type container struct {
	// Host is its name on the deployment's network.
	Host    string
	Command []string
	Env     map[string]string
	// Probes are the URLs that are 200 while it is well.
	Probes []string
}

func (c container) isNATS() bool { return c.Command[0] == "nats-server" }

// password starts as a date does, which NATS would misread without quotes.
func password(user string) string { return "10-" + user }

// secrets are the variables that an operator must supply.
func secrets() map[string]string {
	all := map[string]string{"FRAY_JWT_SECRET": gt.Secret}
	for _, user := range []string{"route", "node", "gateway", "host", "narrator", "admin", "system"} {
		all[strings.ToUpper(user)+"_PASSWORD"] = password(user)
	}
	return all
}

func environment(variables map[string]string) (env []string) {
	for name, value := range variables {
		env = append(env, name+"="+value)
	}
	return env
}

func without(variables map[string]string, name string) (env []string) {
	rest := maps.Clone(variables)
	delete(rest, name)
	return environment(rest)
}

var (
	composeVariable    = regexp.MustCompile(`\$\{(\w+):\?\}`)
	composeOptional    = regexp.MustCompile(`\$\{FRAY_\w+:-\}`)
	kubernetesVariable = regexp.MustCompile(`\$\((\w+)\)`)
)

func expand(t *testing.T, text string, variable *regexp.Regexp, values map[string]string) string {
	t.Helper()
	return variable.ReplaceAllStringFunc(text, func(reference string) string {
		value, ok := values[variable.FindStringSubmatch(reference)[1]]
		if !ok {
			t.Fatalf("nothing sets %s", reference)
		}
		return value
	})
}

func composeContainers(t *testing.T) []container {
	t.Helper()
	return parseCompose(t, expand(t, composeOptional.ReplaceAllString(readFile(t, "docker-compose.yml"), ""), composeVariable, secrets()))
}

func parseCompose(t *testing.T, text string) (containers []container) {
	t.Helper()
	var file struct {
		Services map[string]struct {
			Command     []string
			Environment map[string]string
			Healthcheck struct{ Test []string }
		}
	}
	check(t, yaml.Unmarshal([]byte(text), &file))
	for _, name := range slices.Sorted(maps.Keys(file.Services)) {
		service := file.Services[name]
		probe := service.Healthcheck.Test
		containers = append(containers, container{Host: name, Command: service.Command, Env: service.Environment, Probes: probe[len(probe)-1:]})
	}
	return containers
}

type kubernetesProbe struct {
	HTTPGet *struct{ Port, Path string } `yaml:"httpGet"`
}

type kubernetesContainer struct {
	Command []string
	Env     []struct {
		Name, Value string
		ValueFrom   struct {
			Secret *struct {
				Key      string
				Optional bool
			} `yaml:"secretKeyRef"`
			Field *struct{} `yaml:"fieldRef"`
		} `yaml:"valueFrom"`
	}
	Ports []struct {
		Name   string
		Number int `yaml:"containerPort"`
	}
	Startup   kubernetesProbe `yaml:"startupProbe"`
	Liveness  kubernetesProbe `yaml:"livenessProbe"`
	Readiness kubernetesProbe `yaml:"readinessProbe"`
}

func kubernetesContainers(t *testing.T) (containers []container) {
	t.Helper()
	var manifests []string
	for _, name := range []string{"nats.yaml", "node.yaml", "gateway.yaml"} {
		manifests = append(manifests, readFile(t, "deploy", "kubernetes", name))
	}
	decoder := yaml.NewDecoder(strings.NewReader(strings.Join(manifests, "---\n")))
	for {
		var workload struct {
			Metadata struct{ Name string }
			Spec     struct {
				Replicas int
				Service  string `yaml:"serviceName"`
				Template struct {
					Spec struct{ Containers []kubernetesContainer }
				}
			}
		}
		err := decoder.Decode(&workload)
		if errors.Is(err, io.EOF) {
			return containers
		}
		check(t, err)
		for replica := range workload.Spec.Replicas {
			pod := fmt.Sprintf("%s-%d", workload.Metadata.Name, replica)
			containers = append(containers, workload.Spec.Template.Spec.Containers[0].inPod(t, pod, workload.Spec.Service))
		}
	}
}

// inPod resolves variables in order, and ports by name, as a kubelet does.
func (k kubernetesContainer) inPod(t *testing.T, pod, service string) container {
	t.Helper()
	c := container{Host: strings.TrimSuffix(pod+"."+service, "."), Command: k.Command, Env: map[string]string{}}
	for _, variable := range k.Env {
		switch from := variable.ValueFrom; {
		case from.Secret != nil && from.Secret.Optional:
			c.Env[variable.Name] = ""
		case from.Secret != nil:
			c.Env[variable.Name] = expand(t, "$("+from.Secret.Key+")", kubernetesVariable, secrets())
		case from.Field != nil:
			c.Env[variable.Name] = pod
		default:
			c.Env[variable.Name] = expand(t, variable.Value, kubernetesVariable, c.Env)
		}
	}
	ports := map[string]int{}
	for _, port := range k.Ports {
		ports[port.Name] = port.Number
	}
	for _, probe := range []kubernetesProbe{k.Startup, k.Liveness, k.Readiness} {
		if get := probe.HTTPGet; get != nil {
			c.Probes = append(c.Probes, fmt.Sprintf("http://127.0.0.1:%d%s", ports[get.Port], get.Path))
		}
	}
	return c
}

var deployments = map[string]func(*testing.T) []container{"compose": composeContainers, "kubernetes": kubernetesContainers}

// A program refuses a flag that it does not know, but not a variable.
func TestEveryVariableIsRead(t *testing.T) {
	var natsFiles string
	for _, name := range []string{"nats.conf", "routes.conf", "users.conf"} {
		natsFiles += readFile(t, "deploy", "nats", name)
	}
	readers := map[string]string{
		"nats-server": natsFiles,
		"combatd":     mustRun(t, nil, program(t, "combatd"), "serve", "--help"),
		"gateway":     mustRun(t, nil, program(t, "gateway"), "--help"),
	}
	for deployment, containers := range deployments {
		for _, c := range containers(t) {
			for name := range c.Env {
				ours := strings.HasPrefix(name, "NATS_") || !c.isNATS()
				if ours && !regexp.MustCompile(`\$`+name+`\b`).MatchString(readers[c.Command[0]]) {
					t.Errorf("%s sets %s for %s, which does not read it", deployment, name, c.Host)
				}
			}
		}
	}
}
