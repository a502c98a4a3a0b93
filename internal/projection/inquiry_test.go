package projection

import (
	"reflect"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

func TestViewersShareAProjectionOnlyIfTheyMayKnowTheSame(t *testing.T) {
	batch := &messages.EventBatch{Events: []*messages.Event{
		{
			Visibility: &messages.Visibility{ConcealedIds: []string{"ogre"}, Controllers: map[string]string{"ogre": "player:olga"}},
			Detail:     &messages.Event_Damaged{Damaged: &messages.Damaged{TargetId: "ogre", HpAfter: new(int32(3))}},
		},
		{Visibility: &messages.Visibility{Restricted: true, WitnessIds: []string{"rogue"}}, Detail: &messages.Event_OrdersSet{OrdersSet: &messages.OrdersSet{ActorId: "rogue"}}},
	}}
	alike := [][]Viewer{
		{{}, Player("", "cleric"), Player("bob", "wizard"), Player("ann", "ogre")}, // the ogre has been handed to another
		{Player("", "rogue"), Player("ann", "cleric", "rogue")},
		{Player("olga"), Player("olga", "cleric")},
		{Player("olga", "rogue")},
		{Host},
	}
	for i, group := range alike {
		viewer, inquiry := group[0].Inquired()
		shown := viewer.Batch(batch)
		for j, others := range alike {
			for _, other := range others {
				if fits, same := inquiry.Fits(other), proto.Equal(other.Batch(batch), shown); fits != (i == j) || same != fits {
					t.Errorf("%q after %q: fits %t, is shown the same %t", other.Audience(), viewer.Audience(), fits, same)
				}
			}
		}
	}
}

func TestAnAudienceIsOneLineThatGivesItsViewerBack(t *testing.T) {
	for _, viewer := range []Viewer{Host, {}, Player("*"), Player("", "*"), Player("a,b", "c\r\nd", "é,%2C")} {
		back := OfAudience(viewer.Audience())
		if !reflect.DeepEqual(back, viewer) || strings.ContainsAny(viewer.Audience(), "\r\n ") {
			t.Errorf("%#v came back as %#v", viewer, back)
		}
	}
}
