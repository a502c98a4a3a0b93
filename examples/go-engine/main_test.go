package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func TestTheDuelIsPlayedToItsEnd(t *testing.T) {
	out, err := os.Create(filepath.Join(t.TempDir(), "out"))
	if err != nil {
		t.Fatal(err)
	}
	stdout := os.Stdout
	t.Cleanup(func() { os.Stdout, _ = stdout, out.Close() })
	os.Stdout = out
	main()
	story, err := os.ReadFile(out.Name())
	if !regexp.MustCompile(`(bandit .* 0 HP\.\nThe fight ends in victory|hero .* 0 HP\.\nThe fight ends in defeat)\.\n$`).Match(story) {
		t.Errorf("it told: %s (%v)", story, err)
	}
}
