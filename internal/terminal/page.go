// Package terminal prints for a person or a script. Nothing that passes through
// it can move the cursor or reorder text.
package terminal

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/frayserver/fray/internal/wording"
)

// lineWidth is where Flow wraps.
const lineWidth = 100

// Page writes lines. After a failure it writes no more, and Err tells why.
type Page struct {
	out io.Writer
	err error
}

// NewPage returns a page that writes to out.
func NewPage(out io.Writer) *Page { return &Page{out: out} }

// Err is the first failure to write.
func (p *Page) Err() error { return p.err }

func (p *Page) write(text string) {
	if p.err == nil {
		_, p.err = io.WriteString(p.out, text)
	}
}

// Line writes one line, whatever its arguments hold.
func (p *Page) Line(format string, args ...any) {
	p.write(strings.TrimRight(wording.Printable(fmt.Sprintf(format, args...)), " ") + "\n")
}

// Ask writes a question, and leaves the cursor after it.
func (p *Page) Ask(question string) { p.write(wording.Printable(question) + " ") }

// Table writes rows in columns.
func (p *Page) Table(rows [][]string) {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for _, cell := range row {
			_, _ = io.WriteString(columns, wording.Printable(cell)+"\t") // a Builder takes everything
		}
		_, _ = io.WriteString(columns, "\n")
	}
	_ = columns.Flush()
	for line := range strings.Lines(text.String()) {
		p.Line("%s", strings.TrimSuffix(line, "\n"))
	}
}

// Flow writes items one after another, on as many indented lines as they need.
func (p *Page) Flow(items []string) {
	line := ""
	for _, item := range items {
		if line != "" && len(line)+len(item) > lineWidth {
			p.Line("%s", line)
			line = ""
		}
		line += "  " + item + " "
	}
	if line != "" {
		p.Line("%s", line)
	}
}
