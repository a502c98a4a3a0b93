package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

type probeCommand struct {
	URL     string        `arg:"" help:"Such as http://127.0.0.1:8080/readyz."`
	Timeout time.Duration `default:"3s" help:"How long to wait."`
}

func (c *probeCommand) Run(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.URL, nil)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: c.Timeout}).Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		reason, _ := io.ReadAll(io.LimitReader(response.Body, 200)) // the status is enough without it
		return fmt.Errorf("status %d: %q", response.StatusCode, strings.TrimSpace(string(reason)))
	}
	return nil
}
