package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	_ "github.com/frayserver/fray/examples" // sets embedded.Examples
	"github.com/frayserver/fray/internal/embedded"
	"github.com/frayserver/fray/internal/terminal"
)

type examplesCommand struct {
	Folder string `arg:"" default:"examples" help:"The folder to make."`

	output
}

// Help is kong's hook.
func (*examplesCommand) Help() string {
	return `They are the files that a clone has under examples, which the manual and the other commands' help name. It lists what it wrote.

Example:

  combatctl examples`
}

func (c *examplesCommand) Run() error {
	if err := os.Mkdir(c.Folder, 0o777); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s is already there; name a new folder", c.Folder)
	} else if err != nil {
		return err
	}
	if err := os.CopyFS(c.Folder, embedded.Examples); err != nil {
		return errors.Join(err, os.RemoveAll(c.Folder))
	}
	page := terminal.NewPage(os.Stdout)
	return fs.WalkDir(embedded.Examples, ".", func(name string, entry fs.DirEntry, err error) error {
		switch file := filepath.Join(c.Folder, name); {
		case err != nil || entry.IsDir():
			return err
		case c.JSON:
			return printJSON(map[string]string{"file": file})
		default:
			page.Line("%s", file)
			return page.Err()
		}
	})
}
