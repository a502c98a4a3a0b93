package gateway

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const headerLastEventID = "Last-Event-ID"

var streamParameters = []string{"handle", "after_seq", "session_id", "cursor", "sentences", "presence", "viewer", "viewer.actor_ids", "viewer.subject"}

// readStreamQuery reads a Subscribe from a URL. Last-Event-ID overrides where it starts.
func readStreamQuery(r *http.Request) (*messages.Subscribe, error) {
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return nil, refusal.New(messages.CodeMalformed, "", "the query string is not well formed")
	}
	body := &messages.Subscribe{}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if len(query[name]) > 1 && name != "viewer.actor_ids" {
			return nil, refusal.Invalid(name, "is given more than once")
		}
		if err := setParameter(body, name, query[name]); err != nil {
			return nil, err
		}
	}
	switch last := r.Header.Get(headerLastEventID); {
	case last == "":
	case body.GetHandle() != "":
		body.AfterSeq, err = parseSeq(headerLastEventID, last)
	default:
		if _, err := address.ParseCursor(last); err != nil {
			return nil, refusal.Rename(refusal.From(err), headerLastEventID)
		}
		body.Cursor = last
	}
	return body, err
}

func setParameter(body *messages.Subscribe, name string, values []string) (err error) {
	viewer := func() *messages.Viewer {
		body.Viewer = cmp.Or(body.GetViewer(), &messages.Viewer{})
		return body.GetViewer()
	}
	switch value := values[0]; name {
	case "handle":
		body.Handle = value
	case "session_id":
		body.SessionId = value
	case "cursor":
		body.Cursor = value
	case "after_seq":
		body.AfterSeq, err = parseSeq(name, value)
	case "sentences":
		body.Sentences, err = parseSwitch(name, value)
	case "presence":
		body.Presence, err = parseSwitch(name, value)
	case "viewer":
		if viewer(); value != "spectator" {
			return refusal.Invalid(name, `can only be "spectator"; name a player by viewer.actor_ids or viewer.subject`)
		}
	case "viewer.actor_ids":
		viewer().ActorIds = values
	case "viewer.subject":
		viewer().Subject = value
	default:
		return refusal.Unknown(messages.CodeUnknownField, "", "parameter", name, streamParameters)
	}
	return err
}

func parseSeq(field, text string) (uint32, error) {
	seq, err := strconv.ParseUint(text, 10, 32)
	if err != nil {
		return 0, refusal.Invalid(field, "%s is no seq", refusal.Quote(text))
	}
	return uint32(seq), nil
}

func parseSwitch(field, text string) (bool, error) {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return false, refusal.Invalid(field, "must be true or false")
	}
	return on, nil
}
