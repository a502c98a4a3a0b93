package gateway

import (
	"encoding/json"
	"net/http"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// withCodes gives a code to the refusals that libraries make before any of
// Fray's handlers has the request, so that clients can read all refusals alike.
func withCodes(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		held := &uncoded{ResponseWriter: w}
		next.ServeHTTP(held, r)
		if held.status == 0 {
			return
		}
		status, err := held.recode(r)
		w.Header().Del("Content-Length")
		w.Header().Del("Content-Encoding")
		// The request's own type may be what was wrong with it.
		plain := &http.Request{Method: http.MethodPost, Header: http.Header{"Content-Type": {messages.ContentTypeJSON}}}
		writeError(withStatus{w, status}, plain, err)
	})
}

// uncoded holds back a refusal that has no code, and passes on all else.
type uncoded struct {
	http.ResponseWriter
	// status and body are those held back.
	status int
	body   []byte
}

func (u *uncoded) WriteHeader(status int) {
	// A 503 with no code is the answer to a probe.
	if status >= http.StatusBadRequest && status != http.StatusServiceUnavailable && u.Header().Get(messages.HeaderErrorCode) == "" {
		u.status = status
		return
	}
	u.ResponseWriter.WriteHeader(status)
}

func (u *uncoded) Write(data []byte) (int, error) {
	if u.status == 0 {
		return u.ResponseWriter.Write(data)
	}
	u.body = append(u.body, data...)
	return len(data), nil
}

func (u *uncoded) Flush() { _ = u.FlushError() }

func (u *uncoded) FlushError() error {
	if u.status != 0 {
		return nil
	}
	return http.NewResponseController(u.ResponseWriter).Flush()
}

func (u *uncoded) Unwrap() http.ResponseWriter { return u.ResponseWriter }

// statusClientGone is what Connect answers to a request that was canceled.
const statusClientGone = 499

func (u *uncoded) recode(r *http.Request) (status int, err error) {
	switch {
	case u.status == http.StatusNotFound:
		return u.status, refusal.New(messages.CodeUnknownCall, "", "nothing is served at %s", refusal.Quote(r.URL.Path))
	case u.status == http.StatusMethodNotAllowed:
		return u.status, refusal.New(messages.CodeMalformed, "", "this route takes %s, not %s", u.Header().Get("Allow"), refusal.Quote(r.Method))
	case u.status == http.StatusUnsupportedMediaType:
		return u.status, refusal.New(messages.CodeMalformed, "Content-Type", "must be application/json or application/proto, not %s", refusal.Quote(r.Header.Get("Content-Type")))
	case u.status == http.StatusNotImplemented && r.Header.Get("Content-Encoding") != "":
		return http.StatusUnsupportedMediaType, refusal.New(messages.CodeMalformed, "Content-Encoding", "must be gzip or absent, not %s", refusal.Quote(r.Header.Get("Content-Encoding")))
	case u.status == http.StatusGatewayTimeout, u.status == statusClientGone:
		return http.StatusServiceUnavailable, refusal.New(messages.CodeUnavailable, "", "the call ran out of time; resend unchanged")
	}
	said := struct{ Message string }{string(u.body)}
	_ = json.Unmarshal(u.body, &said) // what is not Connect's JSON is plain text
	if status = u.status; status >= http.StatusInternalServerError {
		status = http.StatusBadRequest // a body that broke off
	}
	return status, refusal.New(messages.CodeMalformed, "", "the request could not be read: %s", refusal.Quote(said.Message))
}

// withStatus answers with its own status, whichever it is given.
type withStatus struct {
	http.ResponseWriter
	status int
}

func (w withStatus) WriteHeader(int) { w.ResponseWriter.WriteHeader(w.status) }
