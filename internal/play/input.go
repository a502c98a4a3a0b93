package play

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const maxLineBytes = 16 << 10

// errBack leaves a question for the menu.
var errBack = errors.New("back to the menu")

// input is a person's lines. The zero value never has one.
type input struct {
	lines chan string
	// ended is closed once the last line has been taken, and err then says why.
	ended chan struct{}
	err   error
	// ahead are the words of a line that are left for the next questions.
	ahead []string
}

func read(ctx context.Context, from io.Reader) *input {
	in := &input{lines: make(chan string), ended: make(chan struct{}), err: ErrLeft}
	go func() {
		scanner := bufio.NewScanner(from)
		scanner.Buffer(nil, maxLineBytes)
		for scanner.Scan() {
			select {
			case in.lines <- strings.ToValidUTF8(scanner.Text(), "\uFFFD"):
			case <-ctx.Done():
				return
			}
		}
		if err := scanner.Err(); err != nil {
			in.err = fmt.Errorf("read a line of at most %d bytes: %w", maxLineBytes, err)
		}
		close(in.ended)
	}()
	return in
}

// rest takes the words that are left of the line.
func (in *input) rest() string {
	text := strings.Join(in.ahead, " ")
	in.ahead = nil
	return text
}

// answered reports whether the next question has its answer, and so needs no showing.
func (in *input) answered() bool { return len(in.ahead) > 0 }

// ask returns the next word, which is empty for an empty line.
func (g *game) ask(ctx context.Context, question string) (string, error) {
	if err := g.await(ctx, question); err != nil || !g.input.answered() {
		return "", err
	}
	word := g.input.ahead[0]
	g.input.ahead = g.input.ahead[1:]
	switch strings.ToLower(word) {
	case "quit":
		return "", ErrLeft
	case "back":
		return "", errBack
	default:
		return word, nil
	}
}

// await reads a line, unless words are left of the last. Meanwhile it goes on telling the story.
func (g *game) await(ctx context.Context, question string) error {
	for !g.input.answered() {
		if g.page.Ask(question); g.page.Err() != nil {
			return g.page.Err()
		}
		select {
		case line := <-g.input.lines:
			if g.input.ahead = strings.Fields(line); !g.Typed {
				g.page.Line("%s", line)
			}
			return nil
		case <-g.input.ended:
			g.page.Line("")
			return g.input.err
		case n := <-g.story.news:
			g.page.Line("")
			if err := g.story.tell(n); err != nil {
				return err
			}
			if slices.ContainsFunc(n.batch.GetEvents(), func(e *messages.Event) bool { return e.GetNarrated() == nil }) {
				return errMoved
			}
		case <-ctx.Done():
			g.page.Line("")
			return ctx.Err()
		}
	}
	return nil
}

// object says why an answer will not do, and drops the words that counted on it.
func (g *game) object(format string, args ...any) {
	g.input.ahead = nil
	g.page.Line("  ! "+format, args...)
}

func (g *game) objectTo(word, wanted string) { g.object("%s is not %s.", refusal.Quote(word), wanted) }

// number reads a choice from a list of so many, and returns its index.
func number(word string, count int) (int, bool) {
	n, err := strconv.Atoi(word)
	return n - 1, err == nil && n >= 1 && n <= count
}

func (g *game) waitFor(ctx context.Context, id string) error {
	g.decidedIn = g.view().GetRound()
	return g.wait(ctx, "Waiting for "+cmp.Or(g.board.Creature(id).GetName(), "someone else")+".")
}

// wait returns once something has happened. What is typed meanwhile is no answer to a later question.
func (g *game) wait(ctx context.Context, notice string) error {
	if notice != g.notice && notice != "" {
		g.page.Line("  (%s)", notice)
	}
	g.notice = notice
	var typed chan string
	if g.Typed {
		typed = g.input.lines
	}
	for {
		select {
		case n := <-g.story.news:
			return g.story.tell(n)
		case line := <-typed:
			if strings.EqualFold(strings.TrimSpace(line), "quit") {
				return ErrLeft
			}
			g.object(`It is not your decision yet. "quit" leaves the fight.`)
		case <-g.input.ended:
			return g.input.err
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
