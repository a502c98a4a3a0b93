package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/frayserver/fray/internal/program"
)

type probeCommand struct {
	URL     string        `arg:"" help:"Such as http://127.0.0.1:8080/readyz."`
	Timeout time.Duration `default:"3s" help:"How long to wait."`

	output
}

// Help is kong's hook.
func (*probeCommand) Help() string {
	return `Exits with 1 for any other answer or none, since that is the code that Docker takes as unhealthy. It prints nothing on success, unless it has --json.

Example:

  combatctl probe http://127.0.0.1:8080/readyz`
}

type probeResult struct {
	OK bool `json:"ok"`
	// Status is 0 if nothing answered.
	Status int    `json:"status"`
	Error  string `json:"error,omitempty"`
}

func (c *probeCommand) Run(ctx context.Context) error {
	status, err := c.get(ctx)
	if !c.JSON {
		return err
	}
	result := probeResult{OK: err == nil, Status: status}
	if err != nil {
		result.Error = err.Error()
	}
	return cmp.Or(err, printJSON(result))
}

func (c *probeCommand) get(ctx context.Context) (status int, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.URL, nil)
	if err != nil {
		return 0, program.Exit(program.Usage, err)
	}
	response, err := (&http.Client{Timeout: c.Timeout}).Do(request)
	if err != nil {
		return 0, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		reason, _ := io.ReadAll(io.LimitReader(response.Body, 200)) // the status is enough without it
		return response.StatusCode, fmt.Errorf("status %d: %q", response.StatusCode, strings.TrimSpace(string(reason)))
	}
	return response.StatusCode, nil
}
