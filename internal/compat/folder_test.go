package compat

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
)

// The files of a folder. Later releases may add fields to the types below, and change none.
const (
	streamSuffix = ".stream.jsonl"
	callsFile    = "calls.jsonl"
	exportFile   = "export.jsonl"
	contentsFile = "contents.json"
)

type contents struct {
	RulesVersion string  `json:"rules_version"`
	Fights       []fight `json:"fights"`
	Feed         feed    `json:"feed"`
}

type fight struct {
	Name   string `json:"name"`
	Handle string `json:"handle"`
	// Timed marks a fight with a running deadline, which has passed or is about to.
	Timed bool `json:"timed,omitempty"`
}

type feed struct {
	Name      string `json:"name"`
	SessionID string `json:"session_id"`
	// Owed is by handle.
	Owed map[string]owed `json:"owed"`
}

// owed is the events of a combat that a feed has not had acknowledged.
type owed struct {
	FromSeq    uint32 `json:"from_seq"`
	ThroughSeq uint32 `json:"through_seq"`
	// Attempts is how often the first of them has been given out.
	Attempts uint32 `json:"attempts"`
	Erased   bool   `json:"erased,omitempty"`
}

// call is a request over NATS and its reply.
type call struct {
	// Fight is the name of the one that it belongs to, if any.
	Fight   string          `json:"fight,omitempty"`
	Subject string          `json:"subject"`
	Request json.RawMessage `json:"request"`
	Reply   json.RawMessage `json:"reply"`
}

func writeLines[T any](t *testing.T, path string, values ...T) {
	t.Helper()
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	for _, value := range values {
		check(t, encoder.Encode(value))
	}
	check(t, os.WriteFile(path, lines.Bytes(), 0o644))
}

func readLines[T any](t *testing.T, path string) (values []T) {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	for decoder := json.NewDecoder(bytes.NewReader(data)); decoder.More(); {
		var value T
		check(t, decoder.Decode(&value))
		values = append(values, value)
	}
	if len(values) == 0 {
		t.Fatalf("%s is empty", path)
	}
	return values
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
