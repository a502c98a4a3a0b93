package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/coder/websocket"
	"google.golang.org/protobuf/proto"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

var ambushFile = testbed.Path("examples", "goblin-ambush.json")

func wantReady(t *testing.T, url string) {
	t.Helper()
	response, err := http.Get(url + "/readyz")
	if err != nil {
		t.Fatal(err)
	}
	_ = response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Errorf("/readyz is %s", response.Status)
	}
}

func TestDevServesUntilSIGTERM(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	server := startDev(t, dir)
	wantReady(t, server.url)
	client := gt.Dial(t, server.url, hostToken(t, dir), wire.JSON)
	gt.Must[proto.Message](t, gt.OverSocket(t, client), &messages.Subscribe{SessionId: "s"})
	closed, ctx := make(chan error, 1), gt.Context(t)
	go func() {
		_, err := client.NextBatch(ctx)
		closed <- err
	}()
	server.terminate(t)
	if err := <-closed; websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Errorf("the socket ended with %v", err)
	}
}

// The programs start in an empty folder, and need nothing of the checkout.
func TestWhatDevSaysToTryWorks(t *testing.T) {
	t.Parallel()
	shell := needTool(t, "sh")
	needTool(t, "curl")
	server := startDev(t, filepath.Join(t.TempDir(), "Ann's $HOME data"))
	play, start := server.await(t, `(?s)play a fight:\n\n(.*?)\n\n`), server.await(t, `(?s)\n +(TOKEN=.*?)\n\n`)
	env := []string{"PATH=" + filepath.Dir(testbed.Program(t, "combatctl")) + string(os.PathListSeparator) + os.Getenv("PATH"), "no_proxy=*"}
	launch(t, env, shell, "-ec", play+"\n"+start).exits(t, 0, "The fight ends", `"handle"`)
}

func TestSecondDevOnAFolderIsRefused(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	first := startDev(t, dir)
	launch(t, nil, "combatd", "dev", "--listen", anyPort, "--nats-listen", anyPort, "--data", dir).exits(t, 1, "--data", "is using this folder")
	gt.Start(t, gt.OverConnect(t, first.url, hostToken(t, dir), wire.JSON), gt.Duel("s"))
}

func TestAmbushWithCurl(t *testing.T) {
	t.Parallel()
	curl, dir := needTool(t, "curl"), t.TempDir()
	server, token := startDev(t, dir), hostToken(t, dir)
	post := func(call, data string, response proto.Message) {
		reply := launch(t, nil, curl, "--silent", "--show-error", "--fail", "--noproxy", "*", "-H", "Authorization: Bearer "+token,
			"-d", data, server.url+"/fray.v1.CombatService/"+call).exits(t, 0)
		if err := wire.JSON.Unmarshal([]byte(reply), response); err != nil {
			t.Fatal(err)
		}
	}
	want, turns := gt.Undisturbed(t, testbed.GoblinAmbush(t))
	watcher := gt.Dial(t, server.url, token, wire.JSON)
	gt.Must[proto.Message](t, gt.OverSocket(t, watcher), &messages.Subscribe{SessionId: "goblin-ambush"})

	started := &messages.StartCombatResponse{}
	post("StartCombat", "@"+ambushFile, started)
	got := started.GetEvents()
	for range turns {
		played := &messages.AdvanceMonsterTurnResponse{}
		post("AdvanceMonsterTurn", `{"handle": "`+started.GetHandle()+`"}`, played)
		got = append(got, played.GetEvents()...)
	}
	gt.Same(t, "replies", got, want)
	gt.Same(t, "on the socket", gt.Follow(t, watcher, 0, len(want)), want)
}
