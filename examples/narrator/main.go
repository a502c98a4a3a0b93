// Narrator reads a feed of whole turns, and posts each as a paragraph. It keeps no
// state, so it can be killed at any moment, and any number can run at once.
//
//	FRAY_TOKEN=$(combatctl token --role narrator) narrator
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/messages"
)

// maxText is the most that Narrate takes.
const maxText = 8 << 10

var flourishes = map[string]string{"critical": "What a blow!", "kill": "The field grows quieter.", "fall": "It looks grim."}

func main() {
	gateway := flag.String("gateway", "127.0.0.1:8080", "the gateway's address")
	session := flag.String("session", "", "the session to narrate; all if empty")
	lease := flag.Duration("lease", 10*time.Second, "how long a turn waits for a narrator that has died")
	flag.Parse()
	log.Fatal(run(context.Background(), *gateway, &messages.CreateFeedRequest{
		Name: "bard", SessionId: *session, WholeTurns: true, LeaseMs: uint32(lease.Milliseconds()),
		// Everyone will read the text, so it is made from what a spectator knows.
		Viewer: &messages.Viewer{},
	}))
}

func run(ctx context.Context, gateway string, feed *messages.CreateFeedRequest) error {
	c, err := client.Dial(ctx, []string{gateway}, os.Getenv("FRAY_TOKEN"))
	if err != nil {
		return err
	}
	defer c.Close()
	for item, err := range c.FollowFeed(ctx, feed) {
		if err == nil {
			err = post(ctx, c, item)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func post(ctx context.Context, c *client.Client, item *messages.FeedItem) error {
	batch, text := item.GetBatch(), paragraph(item)
	if item.GetOvertaken() {
		log.Printf("events %d to %d of %s were erased untold", batch.GetFromSeq(), batch.GetThroughSeq(), batch.GetHandle())
	}
	if text == "" {
		return nil
	}
	// A turn that comes again has the same range, and so the same id, and is stored once.
	_, err := c.Narrate(ctx, &messages.NarrateRequest{
		Handle: batch.GetHandle(), RequestId: fmt.Sprintf("%d-%d", batch.GetFromSeq(), batch.GetThroughSeq()),
		FromSeq: batch.GetFromSeq(), ThroughSeq: batch.GetThroughSeq(), Text: text,
	})
	switch refused, _ := errors.AsType[*messages.Error](err); {
	case err == nil:
		fmt.Print(text, "\n\n")
	case refused.GetCode() == messages.CodeRequestIDReused: // it has been told, in other words
	case refused.GetCode() == messages.CodeUnknownHandle, refused.GetField() == "from_seq": // the events have been erased
	default:
		return err
	}
	return nil
}

// paragraph is where a language model would go.
func paragraph(item *messages.FeedItem) string {
	var sentences []string
	for _, event := range item.GetBatch().GetEvents() {
		if event.GetSentence() != "" {
			sentences = append(sentences, event.GetSentence())
		}
		for _, mark := range item.GetTurn().GetMarks() {
			if flourish := flourishes[mark.GetMark()]; mark.GetSeq() == event.GetSeq() && flourish != "" {
				sentences = append(sentences, flourish)
			}
		}
	}
	text := strings.Join(sentences, " ")
	return strings.ToValidUTF8(text[:min(len(text), maxText)], "")
}
