// Package web serves the table: a page that plays fights through the JavaScript client and the public API alone.
package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"sync"
	"time"

	_ "github.com/frayserver/fray/client/js" // sets embedded.Client
	_ "github.com/frayserver/fray/examples"  // sets embedded.Examples
	"github.com/frayserver/fray/internal/embedded"
)

// Path is where the table is served.
const Path = "/table/"

// policy lets the page load and reach nothing but its gateway. With Trusted Types and no
// policy for them, the browser refuses to turn any string into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

//go:embed table
var table embed.FS

// contentTypes are fixed, since the system's own list may call a script plain text.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".json": "application/json", ".svg": "image/svg+xml", ".yaml": "application/yaml",
}

// Handle adds the table to a mux, and leads "/" to it.
func Handle(mux *http.ServeMux) {
	for _, route := range []string{"GET /{$}", "GET /table"} {
		mux.HandleFunc(route, func(w http.ResponseWriter, _ *http.Request) {
			// It is relative, to hold behind a proxy that adds a prefix.
			w.Header().Set("Location", "."+Path)
			w.WriteHeader(http.StatusFound)
		})
	}
	mux.HandleFunc("GET "+Path+"{name...}", serve)
}

func serve(w http.ResponseWriter, r *http.Request) {
	found, ok := files()[r.PathValue("name")]
	if !ok {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Content-Type", found.contentType)
	header.Set("Content-Security-Policy", policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	// A browser asks each time, so that it never mixes the modules of two releases.
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", found.etag)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(found.data))
}

type file struct {
	data              []byte
	contentType, etag string
}

func newFile(name string, data []byte) file {
	return file{data: data, contentType: contentTypes[path.Ext(name)], etag: fmt.Sprintf(`"%.12x"`, sha256.Sum256(data))}
}

// files are all that is served, by their paths under Path.
var files = sync.OnceValue(func() map[string]file {
	all := map[string]file{}
	mount(all, "", table, "table")
	mount(all, "client/", embedded.Client, "src")
	index, _ := json.Marshal(mount(all, "examples/", embedded.Examples, "table")) // strings always encode
	all["examples/index.json"], all[""] = newFile("index.json", index), all["index.html"]
	return all
})

// mount adds a folder's files under a prefix, and returns their names in order.
func mount(all map[string]file, prefix string, source embed.FS, folder string) (names []string) {
	err := fs.WalkDir(source, folder, func(at string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		name := at[len(folder+"/"):]
		data, err := source.ReadFile(at)
		all[prefix+name], names = newFile(name, data), append(names, name)
		return err
	})
	if err != nil {
		panic(err) // the folder is not one that is embedded
	}
	return names
}
