// Package replay writes a combat to a file, and plays such a file again on the engine alone.
package replay

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	format = 1
	// maxLineBytes is far above any command that fits a NATS message.
	maxLineBytes = 16 << 20
	maxFileBytes = 1 << 30
)

// File is a whole combat. On disk it is JSON Lines: the header, and then each command.
type File struct {
	Header   *messages.ExportHeader
	Commands []*messages.RecordedCommand
}

// Exporter is a client of the service.
type Exporter interface {
	ExportCombat(ctx context.Context, request *messages.ExportCombatRequest) (*messages.ExportCombatResponse, error)
}

// Fetch reads all that a combat has committed.
func Fetch(ctx context.Context, from Exporter, handle string) (*File, error) {
	for file := new(File); ; {
		page, err := from.ExportCombat(ctx, &messages.ExportCombatRequest{Handle: handle, AfterSeq: file.Header.GetThroughSeq()})
		if err != nil {
			return nil, err
		}
		file.Commands = append(file.Commands, page.GetCommands()...)
		file.Header = &messages.ExportHeader{
			FrayExport: format, Handle: handle, ThroughSeq: page.GetThroughSeq(), SeedHash: page.GetSeedHash(), Seed: page.GetSeed(), Salt: page.GetSalt(),
		}
		if !page.GetMore() {
			return file, nil
		}
	}
}

// Write writes the file.
func (f *File) Write(w io.Writer) error {
	buffered := bufio.NewWriter(w)
	// The writer keeps its first error for Flush.
	_, _ = fmt.Fprintf(buffered, "%s\n", compact(f.Header))
	for _, command := range f.Commands {
		_, _ = fmt.Fprintf(buffered, "%s\n", compact(command))
	}
	return buffered.Flush()
}

// compact is a message's JSON, less zeros and the spaces that protojson varies from build to build.
func compact(m proto.Message) json.RawMessage {
	text, err := protojson.MarshalOptions{UseProtoNames: true}.Marshal(m)
	var line bytes.Buffer
	if err = errors.Join(err, json.Compact(&line, text)); err != nil {
		panic(err) // it has been decoded from protobuf or JSON, so its text is valid
	}
	return line.Bytes()
}

// Open reads a file that Write wrote, in this release or another.
func Open(path string) (*File, error) {
	opened, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = opened.Close() }()
	file, err := read(opened)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

func read(r io.Reader) (*File, error) {
	// PowerShell's redirection writes UTF-16.
	lines, file, size := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop))), new(File), 0
	lines.Buffer(nil, maxLineBytes)
	number := 1
	for ; lines.Scan(); number++ {
		if size += len(lines.Bytes()); size > maxFileBytes {
			return nil, fmt.Errorf("is over the limit of %d bytes", maxFileBytes)
		}
		if err := file.add(bytes.TrimSpace(lines.Bytes())); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("line %d: %w", number, err)
	}
	if len(file.Commands) == 0 {
		return nil, errors.New("holds no combat")
	}
	var last uint32
	if events := file.Commands[len(file.Commands)-1].GetEvents(); len(events) > 0 {
		last = events[len(events)-1].GetSeq()
	}
	if last != file.Header.GetThroughSeq() {
		return nil, fmt.Errorf("ends at event %d, and its header says %d", last, file.Header.GetThroughSeq())
	}
	return file, nil
}

// add takes in one line. Fields that a later release has added are skipped: the rules version tells of them.
func (f *File) add(line []byte) error {
	lenient := protojson.UnmarshalOptions{DiscardUnknown: true}
	switch {
	case len(line) == 0:
	case f.Header == nil:
		f.Header = &messages.ExportHeader{}
		if lenient.Unmarshal(line, f.Header) != nil || f.Header.GetFrayExport() == 0 {
			return errors.New(`is not the header that "combatctl export" writes`)
		}
		if f.Header.GetFrayExport() != format {
			return fmt.Errorf("the file has format %d, and this release reads %d", f.Header.GetFrayExport(), format)
		}
	default:
		command := &messages.RecordedCommand{}
		if err := lenient.Unmarshal(line, command); err != nil {
			return fmt.Errorf("is no recorded command: %s", refusal.Quote(err.Error()))
		}
		f.Commands = append(f.Commands, command)
	}
	return nil
}
