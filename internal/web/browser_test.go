package web_test

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	// hostName leads to this machine, but the browser does not trust it as it does localhost.
	// So a page gets no more than it would from a friend's machine, over plain HTTP.
	hostName = "fray.test"
	// patience only ends a test that has failed.
	patience = time.Minute
	// glance is the time between looks at a page.
	glance   = 40 * time.Millisecond
	controls = "button, a, summary"
)

//go:embed testdata/find.js
var findScript string

// findChromium skips the test if there is none, unless FRAY_TEST_NEEDS_CHROMIUM is set.
func findChromium(t *testing.T) string {
	t.Helper()
	if path := os.Getenv("CHROMIUM"); path != "" {
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	const need = "this test needs chromium on the PATH, or a browser's path in CHROMIUM"
	if os.Getenv("FRAY_TEST_NEEDS_CHROMIUM") != "" {
		t.Fatal(need)
	}
	t.Skip(need)
	return ""
}

// browser is a headless Chromium.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func startBrowser(t *testing.T) browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP "+hostName+" 127.0.0.1, MAP * ~NOTFOUND"),
		// Animations, and the pages behind each window's own address bar, only take time.
		chromedp.Flag("force-prefers-reduced-motion", true),
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI"))
	// The test's own context ends before its cleanups, which still look at the pages.
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	ctx, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	check(t, chromedp.Do(ctx))
	return browser{t, ctx}
}

// page is a tab with storage of its own, or a part of one.
type page struct {
	browser

	who, scope string
	console    *console
}

// console keeps a page's errors, warnings and uncaught exceptions.
type console struct {
	mutex sync.Mutex
	lines []string
	// The server is meant to be away between these.
	lost, found time.Time
}

// failedDial is what Chromium itself logs for each WebSocket that it cannot open. No page can keep it from doing so.
var failedDial = regexp.MustCompile(`^WebSocket connection to 'ws://fray\.test:\d+/v1/ws' failed: `)

func (c *console) hear(message chromedp.ConsoleMessage) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	bad := message.Type == chromedp.ConsoleError || message.Type == chromedp.ConsoleWarning || message.IsException()
	outage := message.Time.After(c.lost) && message.Time.Before(c.found)
	if excused := outage && message.Source == "network" && failedDial.MatchString(message.Text); bad && !excused {
		c.lines = append(c.lines, fmt.Sprintf("%s (%s:%d)", message, message.URL, message.Line+1))
	}
}

func (c *console) setOutage(lost, found time.Time) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.lost, c.found = lost, found
}

// open fails the test, as it ends, if the page's console has any line.
func (b browser) open(who, url string, width, height int64) page {
	b.t.Helper()
	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	p := page{browser: browser{b.t, ctx}, who: who, scope: "body", console: &console{}}
	messages := chromedp.Console(ctx)
	var listening sync.WaitGroup
	listening.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			p.console.hear(message)
		}
	})
	b.t.Cleanup(func() {
		if b.t.Failed() {
			text, _ := chromedp.Run(ctx, chromedp.Evaluate[string]("document.body.innerText"))
			b.t.Logf("%s sees: %s", who, strings.Join(strings.Fields(text), " "))
		}
		cancel()
		listening.Wait()
		for _, line := range p.console.lines {
			b.t.Errorf("%s's console: %s", who, line)
		}
	})
	// Each user is at their own screen.
	_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	check(b.t, err)
	p.do(chromedp.EmulateViewport(width, height), chromedp.Navigate(url))
	return p
}

func (p page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	check(p.t, chromedp.Do(ctx, steps...))
}

func evaluate[T any](p page, expression string) (value T) {
	p.t.Helper()
	p.do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) (err error) {
		value, err = chromedp.Evaluate[T](expression)(ctx, target)
		return err
	}))
	return value
}

// ask calls a function of find.js.
func ask[T any](p page, function string, args ...string) T {
	p.t.Helper()
	encoded, err := json.Marshal(append([]string{p.scope}, args...))
	check(p.t, err)
	finder := strings.TrimSuffix(strings.TrimSpace(findScript), ";")
	return evaluate[T](p, fmt.Sprintf("(([scope, ...args]) => (%s)(scope).%s(...args))(%s)", finder, function, encoded))
}

func (p page) await(what string, holds func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(glance) {
		if time.Now().After(deadline) {
			p.t.Fatalf("%s waited in vain for %s in %s", p.who, what, p.scope)
		}
	}
}

// in narrows a page to the part with a label.
func (p page) in(label string) page { return p.within(fmt.Sprintf("[aria-label=%q]", label)) }

func (p page) within(selector string) page {
	p.scope += " " + selector
	return p
}

func (p page) text() string { return ask[string](p, "text") }

func (p page) offers(name string) bool { return ask[bool](p, "has", controls, name) }

func (p page) sees(text string) {
	p.t.Helper()
	p.await(fmt.Sprintf("the text %q", text), func() bool { return strings.Contains(p.text(), text) })
}

func (p page) loses(text string) {
	p.t.Helper()
	p.await(fmt.Sprintf("the text %q to go", text), func() bool { return !strings.Contains(p.text(), text) })
}

func (p page) reach(selector, name string) (centre []float64) {
	p.t.Helper()
	p.await(fmt.Sprintf("the control %q", name), func() bool {
		centre = ask[[]float64](p, "reach", selector, name)
		return centre != nil
	})
	return centre
}

// press works a control by keyboard.
func (p page) press(name string) {
	p.t.Helper()
	p.reach(controls, name)
	p.do(chromedp.KeyEvent(kb.Enter))
}

// click works it by mouse.
func (p page) click(name string) {
	p.t.Helper()
	centre := p.reach(controls, name)
	p.do(chromedp.MouseClickXY(centre[0], centre[1]))
}

func (p page) tick(name string) {
	p.t.Helper()
	p.reach("[type=checkbox]", name)
	p.do(chromedp.KeyEvent(" "))
}

// write replaces what a field holds.
func (p page) write(name, text string) {
	p.t.Helper()
	p.reach("input, textarea", name)
	_, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text})
	check(p.t, err)
}

// paste does so from the clipboard.
func (p page) paste(name string) {
	p.t.Helper()
	p.reach("input", name)
	_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
	check(p.t, err)
}

func (p page) choose(name, option string) {
	p.t.Helper()
	p.await(fmt.Sprintf("the option %q of %q", option, name), func() bool { return ask[bool](p, "choose", name, option) })
}

// value waits for a field to have one.
func (p page) value(name string) (value string) {
	p.t.Helper()
	p.await(fmt.Sprintf("a value of %q", name), func() bool {
		value = ask[string](p, "value", name)
		return value != ""
	})
	return value
}

func (p page) openFile(name string) {
	p.t.Helper()
	path, err := filepath.Abs(filepath.Join("testdata", name))
	check(p.t, err)
	p.do(chromedp.SetUploadFiles(chromedp.CSS(p.scope+" [type=file]"), []string{path}))
}

// fits fails the test if the page, or a dialog, can be scrolled sideways.
func (p page) fits() {
	p.t.Helper()
	const wide = `[...document.querySelectorAll("html, main, dialog")].filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.tagName)`
	if over := evaluate[[]string](p, wide); len(over) > 0 {
		p.t.Errorf("%s has %v wider than the screen", p.who, over)
	}
}
