package randomfight

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// TestNoWayOutLeaksASecret plays on a real node and gateway, and searches what a player
// gets by each way out: sockets, Server-Sent Events, history, a feed, replies and refusals.
func TestNoWayOutLeaksASecret(t *testing.T) {
	t.Parallel()
	broker := testbed.Broker(t).URL()
	node, err := actors.Start(t.Context(), testbed.Connect(t, broker), actors.Options{Logger: testbed.Logger(t)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(node.Close)
	url, _ := gt.Serve(t, broker)
	hidden := 0
	for n := range cmp.Or(*fights, 8) {
		t.Run(fmt.Sprint("seed ", *firstSeed+n), func(t *testing.T) {
			r := chance{rand.New(rand.NewPCG(*firstSeed+n, 2))}
			w := newWired(t, url, r, pick[game](r, srd{r}, razor{r}))
			for i := 0; i < randomCommands && !w.view.GetEnded(); i++ {
				w.step()
			}
			w.command(&messages.EndCombatRequest{Handle: w.handle})
			w.searchFeed()
			hidden += w.spy.hiddenSearches
		})
	}
	if hidden == 0 && *fights == 0 {
		t.Error("no creature was ever hidden from the player")
	}
}

// wired is a fight on a server, with all the ways by which its player "p0" hears of it.
type wired struct {
	chance
	game

	t               *testing.T
	spy             *spy
	session, handle string
	host, player    gt.Caller
	live            map[string]gt.Source
	cursor          string
	// view is the host's, and secrets has what was secret at each event.
	view    *messages.View
	secrets map[uint32]secrets
}

func newWired(t *testing.T, url string, r chance, g game) *wired {
	t.Helper()
	w := &wired{
		chance: r, game: g, t: t, spy: &spy{subject: "ann", creature: "p0"}, session: fmt.Sprint("s", r.Uint32()), secrets: map[uint32]secrets{},
		host: gt.OverSocket(t, gt.Dial(t, url, gt.HostToken(t), wire.Protobuf)),
	}
	claims := auth.Claims{Role: auth.Player, Session: w.session, Actors: []string{"p0"}}
	claims.Subject = "ann"
	token, start := gt.Token(t, claims), g.start()
	// Nothing but the test may move the fight on.
	start.SessionId, start.Options = w.session, nil
	for _, member := range start.GetParty() {
		member.Name = nameOf(member.GetId())
	}
	for _, member := range start.GetEncounter() {
		member.Name = nameOf(member.GetId())
	}
	started := gt.Start(t, w.host, start)
	w.handle, w.player = started.GetHandle(), gt.OverSocket(t, gt.Dial(t, url, token, wire.JSON))
	stream, err := gt.OpenStream(t, url, token, "sentences=true&session_id="+w.session, "")
	if err != nil {
		t.Fatal(err)
	}
	socket := gt.Dial(t, url, token, wire.JSON)
	gt.Must[proto.Message](t, gt.OverSocket(t, socket), &messages.Subscribe{Handle: w.handle, Sentences: true})
	w.live = map[string]gt.Source{"a socket": socket, "a stream": stream}
	w.hear(nil)
	return w
}

func (w *wired) step() {
	switch prompt := w.view.GetPrompt(); {
	case prompt != nil:
		answer := &messages.AnswerPromptRequest{Handle: w.handle, ActorId: prompt.GetActorId(), PromptId: prompt.GetId(), OptionId: pick(w.chance, prompt.GetOptions()...).GetId()}
		if !w.try(answer) {
			w.command(answer)
		}
	case w.oneIn(4):
		w.command(w.plot(w.handle, w.view))
	case w.oneIn(8):
		w.command(&messages.SubmitGmCommandsRequest{Handle: w.handle, Commands: []*messages.GmCommand{w.gmCommand(w.view)}})
	case !w.act():
		w.command(&messages.AdvanceMonsterTurnRequest{Handle: w.handle})
	}
}

// act has the player try something, and reports whether it was done.
func (w *wired) act() bool {
	response := w.ask(&messages.LegalActionsRequest{Handle: w.handle, ActorId: "p0"})
	legal, _ := response.(*messages.LegalActionsResponse)
	if len(legal.GetActions()) == 0 {
		return false
	}
	in := (&fight{chance: w.chance}).complete(pick(w.chance, legal.GetActions()...))
	if w.oneIn(3) {
		in = w.vary(in, gt.Must[*messages.GetCombatResponse](w.t, w.player, &messages.GetCombatRequest{Handle: w.handle}).GetView())
	}
	w.ask(&messages.PreviewRequest{Handle: w.handle, ActorId: "p0", Intent: in})
	return w.try(&messages.SubmitPlayerIntentRequest{Handle: w.handle, ActorId: "p0", Intent: in})
}

// command is the host's, and may be refused.
func (w *wired) command(request proto.Message) {
	if _, err := w.host(request); err == nil {
		w.hear(nil)
	}
}

// try is the player's command, and reports whether it was accepted.
func (w *wired) try(request proto.Message) bool {
	reply, err := w.player(request)
	if err != nil {
		w.search("a refusal", w.spy.secretsOf(w.view), refusal.From(err))
		return false
	}
	w.hear(reply)
	return true
}

// ask is a call of the player's that changes nothing. It returns nil if refused.
func (w *wired) ask(request proto.Message) proto.Message {
	reply, err := w.player(request)
	if err != nil {
		w.search("a refusal", w.spy.secretsOf(w.view), refusal.From(err))
		return nil
	}
	w.search("a reply", w.spy.secretsOf(w.view), reply)
	return reply
}

// hear searches all that the player is told of the last command.
func (w *wired) hear(reply proto.Message) {
	before, seq := w.view, w.view.GetSeq()
	w.view = gt.Must[*messages.GetCombatResponse](w.t, w.host, &messages.GetCombatRequest{Handle: w.handle}).GetView()
	if w.view.GetSeq() == seq {
		return
	}
	events := gt.Must[*messages.ListEventsResponse](w.t, w.host, &messages.ListEventsRequest{Handle: w.handle, AfterSeq: seq}).GetEvents()
	during := w.spy.secretsDuring(before, w.view, events)
	for _, event := range events {
		w.secrets[event.GetSeq()] = during
	}
	if reply != nil {
		w.search("a reply", during, reply)
	}
	for way, source := range w.live {
		w.search(way, during, gt.Next(w.t, source))
	}
	w.search("history", during, gt.Must[proto.Message](w.t, w.player, &messages.ListEventsRequest{Handle: w.handle, AfterSeq: seq, Sentences: true}))
	page := gt.Must[*messages.ListSessionEventsResponse](w.t, w.player, &messages.ListSessionEventsRequest{SessionId: w.session, Cursor: w.cursor, Sentences: true})
	w.search("the session's history", during, page)
	w.cursor = page.GetCursor()
	w.ask(&messages.GetCombatRequest{Handle: w.handle})
	w.ask(&messages.ListCombatsRequest{SessionId: w.session})
}

// searchFeed reads the whole fight in turns, as a narrator would for the player.
func (w *wired) searchFeed() {
	gt.Must[proto.Message](w.t, w.host, &messages.CreateFeedRequest{
		Name: "ann", SessionId: w.session, WholeTurns: true, Viewer: &messages.Viewer{Subject: "ann", ActorIds: []string{"p0"}},
	})
	for through, ctx := uint32(0), gt.Context(w.t); through < w.view.GetSeq(); {
		if ctx.Err() != nil {
			w.t.Fatalf("the feed stops at %d of %d", through, w.view.GetSeq())
		}
		for _, item := range gt.Must[*messages.ReadFeedResponse](w.t, w.host, &messages.ReadFeedRequest{Name: "ann", SessionId: w.session, WaitMs: 1000}).GetItems() {
			through = item.GetBatch().GetThroughSeq()
			throughout := w.secrets[through]
			for seq := item.GetBatch().GetFromSeq(); seq < through; seq++ {
				throughout = throughout.and(w.secrets[seq])
			}
			w.search("a feed's item", throughout, item)
			for _, event := range item.GetBatch().GetEvents() {
				w.search("a feed's event", w.secrets[event.GetSeq()], event)
			}
			gt.Must[proto.Message](w.t, w.host, &messages.AckFeedRequest{Name: "ann", SessionId: w.session, ItemHandle: w.handle, ThroughSeq: through})
		}
	}
}

// and is what is secret in both.
func (k secrets) and(other secrets) secrets {
	both := func(a, b []string) []string {
		return slices.DeleteFunc(slices.Clone(a), func(id string) bool { return !slices.Contains(b, id) })
	}
	return secrets{both(k.hidden, other.hidden), both(k.concealed, other.concealed), both(k.others, other.others), both(k.enemies, other.enemies)}
}

func (w *wired) search(way string, kept secrets, m proto.Message) {
	w.t.Helper()
	if err := kept.search(m); err != nil {
		w.t.Fatalf("in %s: %v", way, err)
	}
}
