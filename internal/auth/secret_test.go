package auth_test

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/auth"
)

func TestKeyIsMadeOnceAndKeptPrivate(t *testing.T) {
	dir := t.TempDir()
	if _, err := auth.FindKey("", dir); err == nil || !strings.Contains(err.Error(), "FRAY_JWT_SECRET") {
		t.Errorf("in an empty folder: %v", err)
	}
	made, err := auth.EnsureKey("", dir)
	if err != nil || len(made) < auth.StrongKeyBytes {
		t.Fatalf("made a key of %d bytes: %v", len(made), err)
	}
	for _, get := range []func(string, string) (auth.Key, error){auth.EnsureKey, auth.FindKey} {
		if found, err := get("", dir); err != nil || !bytes.Equal(found, made) {
			t.Errorf("found another key: %v", err)
		}
		if found, err := get("given", dir); err != nil || string(found) != "given" {
			t.Errorf("the key in the folder won over a given one: %v", err)
		}
	}
	info, err := os.Stat(filepath.Join(dir, "jwt-secret"))
	if err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the key's file is %v: %v", info, err)
	}
}

func TestBlankFileIsNoKey(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "jwt-secret"), []byte("\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := auth.FindKey("", dir); err == nil {
		t.Error("found a key")
	}
	if made, err := auth.EnsureKey("", dir); err != nil || len(made) < auth.StrongKeyBytes {
		t.Errorf("made a key of %d bytes: %v", len(made), err)
	}
}
