package mcpserver

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"

	"github.com/frayserver/fray/internal/address"
)

const (
	notebookVersion = 1
	// maxMarks bounds the fights and logs whose place is remembered. The least recently used goes first.
	maxMarks = 256
)

// notebook is all that the server knows and the journal does not.
type notebook struct {
	Version int `json:"version"`
	// Current is the fight that tools act on, if any.
	Current address.Handle `json:"current"`
	Marks   []*mark        `json:"marks"`
	Party   party          `json:"party"`

	// path is empty if the notebook is only in memory.
	path  string
	lock  *flock.Flock
	saved []byte
}

// mark is how far the model has been told of a fight or a session's log.
type mark struct {
	Handle address.Handle `json:"handle"`
	Seq    uint32         `json:"seq"`
	// Actor is whose turn the model was last told that it is.
	Actor string `json:"actor,omitempty"`
}

func openNotebook(dir, session string) (*notebook, error) {
	n := &notebook{Version: notebookVersion}
	if dir == "" {
		return n, nil
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("--data: %w", err)
	}
	n.path = filepath.Join(dir, "mcp-"+session+".json")
	n.lock = flock.New(n.path + ".lock")
	locked, err := n.lock.TryLock()
	if err == nil && !locked {
		err = errors.New(`another "combatctl mcp" is using it`)
	}
	if err == nil {
		err = n.load()
	}
	if err != nil {
		n.close()
		return nil, fmt.Errorf("--data: %s: %w", n.path, err)
	}
	return n, nil
}

func (n *notebook) load() (err error) {
	if n.saved, err = os.ReadFile(n.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	n.Version = 0
	err = json.Unmarshal(n.saved, n)
	if n.Version != notebookVersion && (n.Version != 0 || err == nil) {
		return fmt.Errorf("it has format %d, and this release reads %d", n.Version, notebookVersion)
	}
	if err == nil && slices.Contains(n.Marks, nil) {
		err = errors.New("a mark is null")
	}
	if err == nil && n.Current != "" {
		_, err = address.ParseHandle(string(n.Current))
	}
	if err != nil {
		return fmt.Errorf("it is damaged; delete it to go on without the kept party: %w", err)
	}
	return nil
}

// save replaces the file in one step, so that a crash leaves the old or the new.
func (n *notebook) save() error {
	if n.path == "" {
		return nil
	}
	data, err := json.Marshal(n)
	if err != nil || bytes.Equal(data, n.saved) {
		return err
	}
	file, err := os.OpenFile(n.path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), n.path); err != nil {
		return err
	}
	n.saved = data
	return nil
}

func (n *notebook) close() {
	if n.lock != nil {
		_ = n.lock.Unlock() // the system releases it anyway, when the process ends
	}
}

// find returns a handle's mark, or nil, and counts as a use of it.
func (n *notebook) find(handle address.Handle) *mark {
	i := slices.IndexFunc(n.Marks, func(m *mark) bool { return m.Handle == handle })
	if i < 0 {
		return nil
	}
	m := n.Marks[i]
	n.Marks = append(slices.Delete(n.Marks, i, i+1), m)
	return m
}

func (n *notebook) add(m *mark) *mark {
	n.Marks = append(n.Marks[max(0, len(n.Marks)+1-maxMarks):], m)
	return m
}

// forget drops a fight that has been erased.
func (n *notebook) forget(handle address.Handle) {
	n.Marks = slices.DeleteFunc(n.Marks, func(m *mark) bool { return m.Handle == handle })
	if n.Current == handle {
		n.Current = ""
	}
	if n.Party.Fight == handle {
		n.Party.Fight, n.Party.Fighting = "", false
	}
}
