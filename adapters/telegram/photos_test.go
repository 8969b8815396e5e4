package telegram_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"croupier/adapters/telegram"
	"croupier/bot/chat"
	"croupier/internal/testkit/fake"
)

// drawn is a table whose picture, caption and text form all name a version.
func drawn(version string) chat.Message {
	return chat.Message{
		Text:    "caption " + version,
		Alt:     "text " + version,
		Picture: []byte(version),
		Buttons: [][]chat.Button{{{Label: "hit", Data: "hit"}}},
	}
}

// paced posts a message in its turn, or with an id edits one, and returns what the room then ends with.
func (p *process) paced(room fake.Room, replaces int64, message chat.Message) fake.Message {
	p.Helper()
	post := chat.Post{Place: placeOf(room), Message: message}
	if replaces != 0 {
		post.Replaces = fmt.Sprint(replaces)
	}
	pace := p.Pace(post.Place)
	p.clock.Jump(max(pace.Gap, pace.Window/time.Duration(max(pace.Allowance, 1))))
	posted, err := p.Put(p.Context(), post)
	if err != nil {
		p.Fatal(err)
	}
	shown := p.server.Shown(room)
	last := shown[len(shown)-1]
	if posted.ID != fmt.Sprint(last.ID) {
		p.Errorf("the post has the id %s, and the room ends with %d", posted.ID, last.ID)
	}
	return last
}

// expectOnly checks a room's one message.
func (r *rig) expectOnly(room fake.Room, text, picture string) {
	r.Helper()
	shown := r.server.Shown(room)
	if len(shown) != 1 || shown[0].Text != text || string(shown[0].Picture) != picture || len(shown[0].Buttons) != 1 {
		r.Errorf("want only %q with the picture %q and a button, got %+v", text, picture, shown)
	}
}

func (r *rig) postCalls() (calls int) {
	for _, method := range []string{"sendMessage", "sendPhoto", "editMessageText", "editMessageMedia"} {
		calls += r.server.Calls(method)
	}
	return calls
}

func (r *rig) banPhotos(room fake.Room, banned bool) {
	r.server.SetUp(room.Group, func(g *fake.TelegramGroup) { g.NoPhotos = banned })
}

func TestATableIsAPictureEditedInPlace(t *testing.T) {
	r := newRig(t)
	p := r.process(telegram.Options{})
	if !p.Limits().Tables {
		t.Error("tables are not asked for as pictures")
	}
	first := p.paced(busy, 0, chat.Message{Text: "words"})
	for _, version := range []string{"1", "<2> & 3"} {
		if edited := p.paced(busy, first.ID, drawn(version)); edited.ID != first.ID {
			t.Errorf("version %s was posted afresh", version)
		}
		r.expectOnly(busy, "caption "+version, version)
	}
}

func TestOnlyTheSamePictureCaptionAndButtonsAreNoEdit(t *testing.T) {
	r := newRig(t)
	p := r.process(telegram.Options{})
	table := drawn("1")
	id := p.paced(busy, 0, table).ID
	for i, change := range []func(){
		func() { table.Picture = []byte("2") },
		func() { table.Text = "another" },
		func() { table.Buttons[0][0].Colour = chat.Green },
		func() { table.Buttons = nil },
	} {
		change()
		p.paced(busy, id, table)
		p.paced(busy, id, table)
		if versions := len(r.server.History(busy)); versions != i+2 {
			t.Errorf("after change %d and its repeat there are %d versions", i, versions)
		}
	}
}

func TestAPictureEditCountsAgainstTheFloodLimit(t *testing.T) {
	r := newRig(t)
	r.hurry()
	p := r.process(telegram.Options{})
	id := p.paced(busy, 0, drawn("1")).ID
	_, err := p.Put(t.Context(), chat.Post{Place: placeOf(busy), Replaces: fmt.Sprint(id), Message: drawn("2")})
	if wait, ok := errors.AsType[*chat.RetryAfterError](err); !ok || wait.Wait != 3*time.Second {
		t.Errorf("an edit straight after the send gave %v", err)
	}
}

func TestADeletedPictureIsGone(t *testing.T) {
	r := newRig(t)
	p := r.process(telegram.Options{})
	id := p.paced(busy, 0, drawn("1")).ID
	r.server.Delete(id)
	r.clock.Jump(time.Minute)
	_, err := p.Put(t.Context(), chat.Post{Place: placeOf(busy), Replaces: fmt.Sprint(id), Message: drawn("2")})
	if !errors.Is(err, chat.ErrGone) {
		t.Errorf("the edit gave %v", err)
	}
}

func TestTextTakesAPhotosPlaceWithinThePace(t *testing.T) {
	r := newRig(t)
	p := r.poller()
	topic := fake.Room{Group: 1, Channel: 7}
	r.server.Say(topic, alice, "hello")
	var id int64
	for range 15 {
		photo := p.paced(topic, id, drawn("1"))
		id = p.paced(topic, photo.ID, chat.Message{Text: "words", Buttons: drawn("1").Buttons}).ID
		r.expectOnly(topic, "words", "")
	}
	if waits := r.server.FloodWaits(); waits != 0 {
		t.Errorf("there were %d flood waits", waits)
	}
}

func TestARefusalOfPhotosIsRememberedForAWhile(t *testing.T) {
	r := newRig(t)
	p := r.process(telegram.Options{})
	r.banPhotos(busy, true)
	id := p.paced(busy, 0, drawn("1")).ID
	r.expectOnly(busy, "text 1", "")

	r.clock.Jump(9 * time.Minute)
	before := r.postCalls()
	p.paced(busy, id, drawn("2"))
	r.expectOnly(busy, "text 2", "")
	if calls := r.postCalls() - before; calls != 1 {
		t.Errorf("a redraw took %d calls", calls)
	}
	p.paced(quiet, 0, drawn("3"))
	r.expectOnly(quiet, "caption 3", "3")

	r.banPhotos(busy, false)
	r.clock.Jump(time.Minute)
	p.paced(busy, id, drawn("4"))
	r.expectOnly(busy, "caption 4", "4")

	r.banPhotos(busy, true)
	p.paced(busy, id, drawn("5"))
	r.expectOnly(busy, "text 5", "")
}

func TestAClosedChatIsNotTakenToRefusePhotos(t *testing.T) {
	r := newRig(t)
	p := r.poller()
	r.banPhotos(busy, true)
	r.server.Mute(busy.Group, true)
	if _, err := p.Put(t.Context(), chat.Post{Place: placeOf(busy), Message: drawn("1")}); !errors.Is(err, chat.ErrClosed) {
		t.Errorf("the post gave %v", err)
	}
	r.banPhotos(busy, false)
	r.server.Mute(busy.Group, false)
	p.paced(busy, 0, drawn("2"))
	r.expectOnly(busy, "caption 2", "2")
}
