package language_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

var (
	han = regexp.MustCompile(`\p{Han}`)
	// ownNames are Chinese in any language: those of two languages, and niuniu's terms.
	ownNames = strings.NewReplacer("繁體中文", "", "中文", "", "斗牛", "", "四炸", "")
	// prose is English that no Chinese message has, outside the commands that it quotes.
	prose  = regexp.MustCompile(`(?i)\b(the|your|you|chips|and|is|to|of|until|Mar)\b`)
	quoted = regexp.MustCompile(markup.Code.Wrap(`(?s:.*?)`))
)

func hasChinese(words string) bool { return han.MatchString(ownNames.Replace(words)) }

func wordsOf(message chat.Message) string {
	words := []string{markup.Strip(quoted.ReplaceAllString(message.Text, ""))}
	for _, button := range slices.Concat(message.Buttons...) {
		words = append(words, "["+button.Label+"]")
	}
	return strings.Join(words, " ")
}

// platform changes a request to what a platform would send. Public says that the pressed message is.
type platform func(r *chat.Request, public bool)

const withPopUps = "with pop-ups"

// linking has people led to their private chats for a private view, as a platform with pop-ups does.
type linking struct{ *bottest.House }

func (linking) PrivateLink(string) string { return "https://chat.invalid/bot" }

var platforms = map[string]platform{
	"with private answers": func(r *chat.Request, public bool) { r.PressedInPublic = public },
	withPopUps: func(r *chat.Request, _ bool) {
		if r.Event == chat.Pressed {
			r.AlertLength = 200
		} else {
			r.Respond = nil
		}
	},
	"on the page": func(r *chat.Request, _ bool) { r.Live, r.IsAdmin = true, nil },
}

// tour is a Chinese speaker, who is an admin, trying everything in an English group.
type tour struct {
	*bottest.House
	platform platform
	// pressed has the buttons that have been tried, and read counts the posts that have been looked at.
	pressed map[string]bool
	read    int
}

// skipped are slow, or would end the speaker's or the group's language.
var skipped = regexp.MustCompile(`\b(sim|learn|odds (system|session|removal|blackjack)|language|forget confirm)\b`)

const pressDepth = 2

func (t *tour) try(line string, event chat.Event, public bool, depth int) {
	if skipped.MatchString(line) {
		return
	}
	var sent chat.Request
	reply := t.send(line, func(r *chat.Request) {
		r.Event = event
		t.platform(r, public)
		sent = *r
	})
	shared := !sent.Live && sent.AlertLength == 0 && !reply.View &&
		(reply.Kind == chat.Public || reply.InPlace && public && reply.Kind != chat.Secret)
	switch words := wordsOf(reply.Message) + string(prosaic(reply.Blocks)); {
	case shared && hasChinese(words):
		t.Errorf("%s shows everyone: %s", line, words)
	case !shared && !reply.View && prose.MatchString(words):
		t.Errorf("%s is answered in English (%s): %s", line, prose.FindString(words), words)
	}
	t.Wait(time.Second)
	posts := t.Posts()[t.read:]
	t.read += len(posts)
	t.pressAll(reply.Message, shared, depth)
	for _, post := range posts {
		if words := wordsOf(post.Message); hasChinese(words) {
			t.Errorf("%s posts: %s", line, words)
		}
		t.pressAll(post.Message, true, depth)
	}
}

var blockWords = regexp.MustCompile(`"(?:words|aside|label|detail)":("[^"]*")`)

// prosaic returns the parts of the page's blocks that are for reading.
func prosaic(blocks []byte) (words []byte) {
	for _, found := range blockWords.FindAllSubmatch(blocks, -1) {
		words = append(words, found[1]...)
	}
	return words
}

// send keeps the reply's styles, which mark what it quotes.
func (t *tour) send(line string, change func(*chat.Request)) (reply chat.Reply) {
	request, replies := t.Request("admin", line)
	change(&request)
	t.Bot.Handle(t.Context(), request)
	t.Bot.Wait()
	for len(replies) > 0 {
		reply = <-replies
	}
	return reply
}

// figures are left out when buttons are compared, so that one of each sort is pressed.
var figures = regexp.MustCompile(`\d+|=.*`)

func (t *tour) pressAll(message chat.Message, public bool, depth int) {
	for _, button := range slices.Concat(message.Buttons...) {
		sort := fmt.Sprint(figures.ReplaceAllString(button.Data, ""), public)
		if depth < pressDepth && button.Data != "" && !t.pressed[sort] {
			t.pressed[sort] = true
			t.try(button.Data, chat.Pressed, public, depth+1)
		}
	}
}

func examplesOf(commands []chat.Command) (lines []string) {
	for _, command := range commands {
		lines = slices.Concat(lines, command.Examples, examplesOf(command.Subcommands))
	}
	return lines
}

func TestOnlyWhatOnePersonSeesIsInTheirLanguage(t *testing.T) {
	commands := bot.New(bot.Options{}).Menus()[0].Commands
	for name, platform := range platforms {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pressed := map[string]bool{}
			for _, command := range commands {
				// Each command starts afresh, or a break or a ranked hand would have the rest refused.
				h := newGroup(t)
				h.Holds.Pictures = false
				if name == withPopUps {
					h.Options.Senders[bottest.Place.Platform()] = linking{h}
				}
				h.Shuffle(1)
				h.Do("admin /language zh", "bob /packet 500 3", "name /balance")
				h.WinAtBaccarat("admin", 100)
				h.Stack("TS 9H TD 9C")
				h.Do("admin /deal 100", "admin /dealnow", "admin /stand")
				walk := &tour{House: h, platform: platform, pressed: pressed}
				for _, line := range append(examplesOf([]chat.Command{command}), "/solo menu") {
					walk.try(line, chat.Typed, false, 0)
				}
				h.Audit()
			}
			if len(pressed) < 30 {
				t.Errorf("only %d sorts of button were pressed", len(pressed))
			}
		})
	}
}
