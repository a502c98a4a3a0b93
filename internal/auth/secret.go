package auth

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

const (
	secretFile = "jwt-secret"
	// StrongKeyBytes is the shortest key that RFC 7518 allows for HS256.
	StrongKeyBytes = 32
)

// FindKey returns secret as a key or, if it is empty, the key kept in dataDir.
func FindKey(secret, dataDir string) (Key, error) {
	if secret != "" {
		return Key(secret), nil
	}
	path := filepath.Join(dataDir, secretFile)
	data, err := os.ReadFile(path)
	if data = bytes.TrimSpace(data); err == nil && len(data) == 0 {
		err = fs.ErrNotExist
	}
	if err != nil {
		return nil, fmt.Errorf(`no key: set FRAY_JWT_SECRET, or point --data at the folder of "combatd dev": %w`, err)
	}
	return data, nil
}

// EnsureKey is FindKey, but makes and keeps a key if there is none.
func EnsureKey(secret, dataDir string) (Key, error) {
	key, err := FindKey(secret, dataDir)
	if !errors.Is(err, fs.ErrNotExist) {
		return key, err
	}
	key = Key(rand.Text() + rand.Text())
	if err := os.WriteFile(filepath.Join(dataDir, secretFile), append(key, '\n'), 0o600); err != nil {
		return nil, fmt.Errorf("keep the key: %w", err)
	}
	return key, nil
}
