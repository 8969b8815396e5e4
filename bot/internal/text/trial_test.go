package text_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/bot/internal/module"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

var picturesDir = flag.String("pictures", "", "a folder to keep the pictures in")

// The trial languages fall back on English. Their tags give them their separators.
const (
	dotted = "gl"
	spaced = "be"
	// unlettered has one label, in a script that the fonts lack.
	unlettered = "th"
)

func TestMain(m *testing.M) {
	trials := fstest.MapFS{"words/" + unlettered + "/messages.toml": {Data: []byte(`"picture.place-bets" = "วางเดิมพัน"`)}}
	for _, tag := range []string{dotted, spaced, unlettered} {
		trials["words/"+tag+"/input.toml"] = &fstest.MapFile{}
	}
	modules.All = append(modules.All, module.Module{Words: trials})
	m.Run()
}

// evening plays each game for stakes that need separators, and looks back on it. A step is "who text", or a wait.
var evening = []string{
	"admin /grant @ann 2500000", "admin /grant @bob 40000", "admin /settings bet.max=50000", "admin /settings bet.max",
	"ann /deal 12345", "bob /deal 1001", "16s", "ann /hint", "ann /count", "ann /stand", "bob /stand", "2m",
	"ann /review", "ann /baccarat banker 12345 tie 1001", "bob /baccarat player 2001", "2m", "ann /roads", "ann /mine",
	"ann /niuniu 1001", "bob /niuniu 1001", "2m", "ann /niuniu 1001 grab", "bob /niuniu 1001 grab", "15s", "ann /hint", "3m",
	"ann /tournament start baccarat buyin=1500 hands=3 lobby=30s", "ann /tournament join", "bob /tournament join", "30s",
	"ann /baccarat banker 101", "bob /baccarat player 101", "ann /tournament me", "20m", "ann /tournament me",
	"ann /duel @bob 1500", "bob /duel", "ann /packet 5000 1", "bob /packet", "ann /give @bob 1500",
	"ann /stats", "ann /history", "ann /daily", "ann /shop", "ann /leaderboard", "ann /leaderboard balance", "ann /balance",
}

// quicker has stand-ins for the commands whose examples take seconds.
var quicker = map[string][]string{
	"learn": {"/learn hands=1000 decks=2"},
	"sim": {
		"/sim blackjack rounds=20000", "/sim blackjack hilo rounds=20000", "/sim blackjack all rounds=2000",
		"/sim baccarat rounds=20000", "/sim niuniu rounds=20000",
	},
}

// askedOnPage are commands whose answers have figures in blocks that a chat goes without.
var askedOnPage = slices.Concat(quicker["sim"], []string{
	"/stats", "/history", "/review", "/count", "/shop", "/hint A 7 vs 9", "/odds streak 5 100", "/odds baccarat", "/odds niuniu",
	"/odds blackjack", "/odds martingale",
})

// reading is a house that keeps all that people are shown.
type reading struct {
	*bottest.House
	shown []chat.Message
	// onPage has the words of the page's blocks.
	onPage []string
}

func readIn(t *testing.T, tag string) *reading {
	h := bottest.New(t, bottest.Bolt(t))
	h.Holds.Tables = true
	h.Shuffle(1)
	h.Do("ann /balance", "bob /balance", "name /balance", "admin /settings language="+tag)
	return &reading{House: h}
}

func (r *reading) play(steps ...string) {
	for _, step := range steps {
		if wait, err := time.ParseDuration(step); err == nil {
			r.Wait(wait)
			continue
		}
		if reply := r.ask(step, false); reply.Kind.Failed() {
			r.Errorf("%s: %s", step, reply.Text)
		}
		r.Wait(time.Second)
	}
}

// ask keeps the reply's styles, which tell what is to be typed.
func (r *reading) ask(step string, onPage bool) chat.Reply {
	who, line, _ := strings.Cut(step, " ")
	request, replies := r.Request(who, line)
	request.Live = onPage
	r.Bot.Handle(r.Context(), request)
	reply := <-replies
	for reply.Interim {
		reply = <-replies
	}
	r.shown = append(r.shown, reply.Message)
	for _, field := range readField.FindAllSubmatch(reply.Blocks, -1) {
		var words string
		if err := json.Unmarshal(field[1], &words); err != nil {
			r.Fatal(err)
		}
		r.onPage = append(r.onPage, words)
	}
	return reply
}

// readField matches the fields of a block that hold figures for people to read.
var readField = regexp.MustCompile(`"(?:words|aside|name|value|detail)":("(?:[^"\\]|\\.)*")`)

func (r *reading) messages() []chat.Message {
	all := slices.Clone(r.shown)
	for _, post := range r.Posts() {
		all = append(all, post.Message)
	}
	return all
}

func (r *reading) lines() []string {
	all := slices.Clone(r.onPage)
	for _, message := range r.messages() {
		all = append(all, strings.Split(message.Text+"\n"+message.Alt, "\n")...)
		for _, button := range slices.Concat(message.Buttons...) {
			all = append(all, button.Label)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func TestNoFigureIsLeftInTheEnglishWay(t *testing.T) {
	catalog := modules.Get().Catalog
	tried := map[text.Separators]bool{}
	for _, lang := range catalog.Languages {
		standsIn := lang.Tag == dotted || lang.Tag == spaced
		if lang.Separators() == catalog.Default().Separators() || standsIn && tried[lang.Separators()] {
			continue
		}
		tried[lang.Separators()] = true
		t.Run(lang.Tag, func(t *testing.T) {
			t.Parallel()
			r := readIn(t, lang.Tag)
			r.Holds.Pictures, r.Holds.Tables = *picturesDir != "", *picturesDir != ""
			r.Stack("TS TC 9H TD 9S 9C")
			r.play(evening...)
			for _, line := range everyExample(lang.Tag) {
				r.ask("admin "+line, false)
			}
			for _, line := range askedOnPage {
				if reply := r.ask("ann "+line, true); reply.Kind.Failed() {
					t.Errorf("%s: %s", line, reply.Text)
				}
			}
			literals, lines := literalsOf(t, lang.Tag), r.lines()
			for _, line := range lines {
				if figure := englishFigure(lang, literals.Replace(toBeTyped.ReplaceAllString(line, ""))); figure != "" {
					t.Errorf("%s in %q", figure, markup.Strip(line))
				}
			}
			if stake := lang.Figure("12,345"); !strings.Contains(strings.Join(lines, "\n"), stake) {
				t.Errorf("the stake of %s was never shown", stake)
			}
			keepPictures(t, lang.Tag, r.messages())
		})
	}
}

func everyExample(tag string) (lines []string) {
	for _, menu := range bot.New(bot.Options{}).Menus() {
		if menu.Language != tag {
			continue
		}
		for _, command := range menu.Commands {
			if standIns, slow := quicker[command.Name]; slow {
				command.Examples = standIns
			}
			lines = append(lines, command.Examples...)
		}
	}
	return lines
}

var (
	// toBeTyped matches code, and the settings that are written out as key=value.
	toBeTyped = regexp.MustCompile(fmt.Sprintf(`%[1]c[^%[1]c]*%[1]c|\w=\S+`, markup.Code))
	anyFigure = regexp.MustCompile(`\d+([.,]\d+)+%?`)
	// betweenWords matches what parts a message into the stretches that are shown as they are written.
	betweenWords = regexp.MustCompile("{{.*?}}|\\*\\*|`|\n")

	dottedThousands = regexp.MustCompile(`^[1-9]\d{0,2}(\.\d{3})+(,\d+%?)?$`)
	// commaThousands leaves out one digit and three decimals, which is how a standard deviation is written.
	commaThousands = regexp.MustCompile(`^([1-9]\d{1,2}(,\d{3})+|[1-9](,\d{3}){2,}|[1-9],\d[05]0|[1-9],001)$`)
)

// englishFigure returns the first figure of a line that has English separators.
func englishFigure(lang *text.Language, line string) string {
	for _, figure := range anyFigure.FindAllString(line, -1) {
		ownDots := lang.Separators().Thousands == "." && dottedThousands.MatchString(figure)
		if strings.Contains(figure, ".") && !ownDots || commaThousands.MatchString(figure) {
			return figure
		}
	}
	return ""
}

// literalsOf removes the stretches of messages that have a figure written out, which are the translator's affair.
func literalsOf(t *testing.T, tag string) *strings.Replacer {
	var pairs []string
	for _, tag := range []string{tag, text.DefaultTag} {
		messages, err := text.ReadMessages(tag, modules.Get().Words...)
		if err != nil {
			t.Fatal(err)
		}
		for _, message := range messages {
			for _, stretch := range betweenWords.Split(message, -1) {
				if anyFigure.MatchString(stretch) {
					pairs = append(pairs, strings.TrimSpace(stretch), "")
				}
			}
		}
	}
	return strings.NewReplacer(pairs...)
}

func keepPictures(t *testing.T, tag string, messages []chat.Message) {
	for at, message := range messages {
		if message.Picture == nil || *picturesDir == "" {
			continue
		}
		if err := os.WriteFile(filepath.Join(*picturesDir, fmt.Sprintf("%s-%03d.png", tag, at)), message.Picture, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestALanguageThatTheFontsLackGetsText(t *testing.T) {
	for tag, wantPictures := range map[string]int{dotted: 4, unlettered: 0} {
		r := readIn(t, tag)
		r.Stack("TS 9H TD 9C")
		r.play("ann /deal 100", "ann /dealnow", "ann /stand", "ann /stats", "ann /odds streak 5 100", "ann /chart")
		pictures := 0
		for _, message := range r.messages() {
			if message.Picture != nil {
				pictures++
			}
		}
		if min(pictures, 4) != wantPictures {
			t.Errorf("%s got %d pictures", tag, pictures)
		}
		if len(r.Posted("10♠ 10♦")) == 0 {
			t.Errorf("%s was not told the cards", tag)
		}
	}
}

func TestTheFontsHaveEveryLanguageThatIsShipped(t *testing.T) {
	for _, lang := range modules.Get().Catalog.Languages {
		if slices.Contains([]string{"en", "zh", "zh-hant", "es", "pt", "ru"}, lang.Tag) && !picture.CanDraw(lang) {
			t.Errorf("%s would get no pictures", lang.Tag)
		}
	}
}

func TestSeparatorsGoWithLatinDigits(t *testing.T) {
	for tag, want := range map[string]string{"es": "-1.234,5%", "ru": "-1\u00a0234,5%", "ar": "-1,234.5%", "hi": "-1,234.5%"} {
		catalog, err := text.NewCatalog(fstest.MapFS{"words/" + tag + "/input.toml": {}})
		if err != nil {
			t.Fatal(err)
		}
		if got := catalog.Language(tag).Figure("-1,234.5%"); got != want {
			t.Errorf("%s writes %q", tag, got)
		}
	}
}
