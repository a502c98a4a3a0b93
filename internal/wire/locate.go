package wire

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/frayserver/fray/internal/refusal"
)

var linePattern = regexp.MustCompile(`\(line (\d+):(\d+)\)`)

// locate returns the path of the key or value at which protojson refused valid JSON.
func locate(data []byte, cause error) string {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	path, _ := pathTo(decoder, int64(offsetOf(data, cause)))
	return strings.TrimPrefix(path, ".")
}

// offsetOf reads the error's text, which alone has the position.
func offsetOf(data []byte, cause error) int {
	match := linePattern.FindStringSubmatch(cause.Error())
	if match == nil { // half a surrogate pair, too near the end to have the other half
		return bytes.LastIndex(data, []byte(`\u`))
	}
	line, _ := strconv.Atoi(match[1])
	column, _ := strconv.Atoi(match[2])
	rest := data
	for range line - 1 {
		_, rest, _ = bytes.Cut(rest, []byte("\n"))
	}
	for range column - 1 {
		_, size := utf8.DecodeRune(rest)
		rest = rest[size:]
	}
	return len(data) - len(rest)
}

// pathTo reads one value, or as much of it as lies up to an offset.
func pathTo(decoder *json.Decoder, offset int64) (path string, found bool) {
	opening, err := decoder.Token()
	if err != nil || decoder.InputOffset() > offset {
		return "", true
	}
	if _, nests := opening.(json.Delim); !nests {
		return "", false
	}
	for i := 0; decoder.More(); i++ {
		step := refusal.Index("", i)
		if opening == json.Delim('{') {
			token, _ := decoder.Token()
			key, _ := token.(string)
			if step = "." + pathKey(key); decoder.InputOffset() > offset {
				return step, true
			}
		}
		if path, found := pathTo(decoder, offset); found {
			return step + path, true
		}
	}
	_, err = decoder.Token()
	return "", err != nil
}
