package testbed

import (
	"io"
	"net/http"
	"testing"
	"time"
)

// Get fetches a page over a connection of its own.
func Get(tb testing.TB, url string) (status int, body string) {
	tb.Helper()
	response, err := (&http.Client{Timeout: time.Minute, Transport: &http.Transport{DisableKeepAlives: true}}).Get(url)
	if err != nil {
		tb.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		tb.Fatal(err)
	}
	return response.StatusCode, string(data)
}
