package gateway

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	writeTimeout = 30 * time.Second
	// An idle socket keeps its buffers, so they are small: room for a command, and for a control frame.
	readBufferBytes, writeBufferBytes = 512, 128
)

var gathered = sync.Pool{New: func() any { return &bytes.Buffer{} }}

// gathering is a connection that can make one write of many. The WebSocket library makes one for each frame.
type gathering struct {
	net.Conn

	// mutex keeps the bytes in order, since pings and pongs are written at any time.
	mutex sync.Mutex
	// held is nil except in gather.
	held *bytes.Buffer
}

func (g *gathering) Write(data []byte) (int, error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.held != nil {
		return g.held.Write(data)
	}
	return g.send(data)
}

// gather holds back what is written during a function, and then sends it.
func (g *gathering) gather(write func() error) error {
	held := gathered.Get().(*bytes.Buffer)
	defer gathered.Put(held)
	held.Reset()
	g.mutex.Lock()
	g.held = held
	g.mutex.Unlock()
	failed := write()
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.held = nil
	// A close frame may be among what is held, and be why the rest failed.
	if _, err := g.send(held.Bytes()); err != nil {
		return err
	}
	return failed
}

func (g *gathering) send(data []byte) (int, error) {
	if err := g.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return 0, err
	}
	return g.Conn.Write(data)
}

// handover gives the WebSocket library a gathering connection with small buffers, in place of the HTTP server's.
type handover struct {
	http.ResponseWriter

	transport *gathering
}

func (h handover) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	_, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(h.transport, readBufferBytes)
	}
	return h.transport, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.transport, writeBufferBytes)), nil
}
