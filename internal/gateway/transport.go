package gateway

import (
	"bufio"
	"encoding/binary"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/frayserver/fray/internal/wire"
)

// The WebSocket library makes a system call for each frame. So it reads, and writes the control
// frames, but data frames are written here, many at once. A connection takes each write whole.

const (
	writeTimeout = 30 * time.Second
	// An idle socket keeps the library's buffers, so they are small: room for a command, and
	// for the longest control frame, which must go in one write.
	readBufferBytes, writeBufferBytes = 512, 128
)

type outgoing struct {
	format wire.Format
	data   []byte
}

// appendTo adds a final, unmasked frame (RFC 6455, section 5.2).
func (f outgoing) appendTo(buffer []byte) []byte {
	const finalText, finalBinary, twoBytes, eightBytes = 0x81, 0x82, 126, 127
	kind := byte(finalText)
	if f.format == wire.Protobuf {
		kind = finalBinary
	}
	switch size := len(f.data); {
	case size < twoBytes:
		buffer = append(buffer, kind, byte(size))
	case size < 1<<16:
		buffer = binary.BigEndian.AppendUint16(append(buffer, kind, twoBytes), uint16(size))
	default:
		buffer = binary.BigEndian.AppendUint64(append(buffer, kind, eightBytes), uint64(size))
	}
	return append(buffer, f.data...)
}

var writeBuffers = sync.Pool{New: func() any { return new([]byte) }}

// line is the one way onto a socket's connection, for the library and the outbox alike.
type line struct {
	transport net.Conn

	mutex sync.Mutex
	// closing is set by a close frame. No data may follow one (RFC 6455, section 5.5.1), or
	// a browser may report a broken socket in place of the close code.
	closing bool
}

// Write takes one whole control frame from the library.
func (l *line) Write(frame []byte) (int, error) {
	const finalClose = 0x88
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.closing = l.closing || frame[0] == finalClose
	return l.transport.Write(frame)
}

// writeFrames drops them once the socket is closing.
func (l *line) writeFrames(frames []outgoing) error {
	buffer := writeBuffers.Get().(*[]byte)
	defer writeBuffers.Put(buffer)
	*buffer = (*buffer)[:0]
	for _, frame := range frames {
		*buffer = frame.appendTo(*buffer)
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.closing {
		return nil
	}
	// A deadline cannot be set on a closed connection, whose write fails too.
	_ = l.transport.SetWriteDeadline(time.Now().Add(writeTimeout))
	_, err := l.transport.Write(*buffer)
	if err == nil {
		_ = l.transport.SetWriteDeadline(time.Time{})
	}
	return err
}

// handover gives the library small buffers in place of the HTTP server's, and has it write through a line.
type handover struct {
	http.ResponseWriter
	line *line
}

func (h handover) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	transport, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(transport, readBufferBytes)
	}
	return transport, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.line, writeBufferBytes)), nil
}
