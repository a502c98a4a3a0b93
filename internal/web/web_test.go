package web_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/web"
)

func get(path string, header http.Header) *httptest.ResponseRecorder {
	mux, reply, request := http.NewServeMux(), httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, path, nil)
	web.Handle(mux)
	request.Header = header
	mux.ServeHTTP(reply, request)
	return reply
}

func TestFilesAreServedUnderThePolicy(t *testing.T) {
	var examples []string
	check(t, json.Unmarshal(get("/table/examples/index.json", nil).Body.Bytes(), &examples))
	for path, contentType := range map[string]string{
		"": "text/html", "main.js": "text/javascript", "client/index.js": "text/javascript", "theme.css": "text/css",
		"icon.svg": "image/svg+xml", "examples/" + examples[0]: "application/yaml",
	} {
		reply := get(web.Path+path, nil)
		header := reply.Header()
		if reply.Code != http.StatusOK || !strings.HasPrefix(header.Get("Content-Type"), contentType) ||
			!strings.Contains(header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%q: %d with %v", path, reply.Code, header)
		}
		if again := get(web.Path+path, http.Header{"If-None-Match": {header.Get("ETag")}}); again.Code != http.StatusNotModified {
			t.Errorf("%q is sent again, with %d, to a browser that has it", path, again.Code)
		}
	}
	for _, path := range []string{"/table/gm/", "/table/client/messages.d.ts", "/table/%2e%2e/web.go", "/elsewhere"} {
		if reply := get(path, nil); reply.Code != http.StatusNotFound {
			t.Errorf("%s: %d", path, reply.Code)
		}
	}
}

func TestTheTableCanBeSwitchedOff(t *testing.T) {
	t.Parallel()
	server := startServer(t, "--no-table")
	if strings.Contains(server.printed, "token") {
		t.Errorf("it printed a link:\n%s", server.printed)
	}
	for _, path := range []string{"/", web.Path} {
		if status, _ := testbed.Get(t, "http://"+server.address+path); status != http.StatusNotFound {
			t.Errorf("%s: %d", path, status)
		}
	}
}

func TestEachKindOfLinkLeadsWhereItShould(t *testing.T) {
	t.Parallel()
	const key = "a key of more than thirty-two bytes"
	browser := startBrowser(t)
	server := startServer(t, "--jwt-secret", key)
	table, _, _ := strings.Cut(server.gmLink(), "#")
	sign := func(key string, claims auth.Claims, lifetime time.Duration) string {
		token, err := auth.Key(key).Sign(claims, lifetime)
		check(t, err)
		return token
	}
	spectator := auth.Claims{Role: auth.Spectator, Session: "table"}
	p := browser.open("a visitor", table+"#token=half", 390, 780)
	use := func(token string) {
		p.write("Or paste a link or a token", token)
		p.press("Sit down")
	}
	p.sees("This link is damaged")
	use(sign(key, spectator, -time.Hour))
	p.sees("This link has expired")
	use(sign("another server's key", spectator, time.Hour))
	p.sees("This link was refused")
	p.fits()
	use(sign(key, auth.Claims{Role: auth.Host}, time.Hour))
	p.write("Session", "elsewhere")
	p.press("Sit down")
	p.sees("Start a fight")
	p.press("1 here")
	p.sees("in the session “elsewhere”")
	p.press("Sign out")
	p.sees("You need a link")

	use(sign(key, spectator, time.Hour))
	p.sees("Waiting for the GM")
	gm := browser.open("the GM", server.gmLink(), 1000, 700)
	offered := map[string]bool{}
	for range 2 {
		gm.press("Players")
		offered[gm.in("A new player").value("Player's name")] = true
		gm.do(chromedp.Reload())
	}
	if len(offered) != 2 {
		t.Errorf("two new players were offered one name: %v", offered)
	}
	gm.click("Ambush on the Road*")
	gm.press("Start the fight")
	p.in("Initiative order").sees("Wizard")
	gm.sees("2 here")
	gm.in("Cleric").value("Link")
	gm.press("AI plays the rest")
	gm.await("the AI to have the cleric", func() bool { return ask[string](gm.in("Cleric"), "value", "Played by") == "ai" })
}
