package tournament

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// layout is a tournament's scene being written, for the chat, its picture and the page at once.
type layout struct {
	*caption.Drawing
	field *scene.Tournament
}

// layOut says what each stage of a tournament shows.
func layOut(d *caption.Drawing) bool {
	if d.Tournament == nil {
		return false
	}
	l := layout{Drawing: d, field: d.Tournament}
	switch l.Stage {
	case stageAnnounced:
		l.announcement()
	case stageEntriesMoved:
		l.Stay = caption.Passing
		l.heading("")
		l.banner(l.Lang.Say("picture.lobby-open"))
		l.Say("tournament.moved", text.Var("game", l.Game))
	case stageLobby:
		l.lobby(l.Lang.Say("picture.lobby-open"), l.Lang.Say("tournament.lobby", text.Var("game", l.Game)))
		l.Tell(l.Lang.Say("tournament.starts", caption.When(l.Lang, l.Table), text.Var("time", l.Closes.Format(time.TimeOnly)), text.Var("zone", l.Zone)))
	case stageStarted:
		l.Stay = caption.Passing
		l.lobby(l.Lang.Say("picture.begun"), l.Lang.Say("tournament.started", text.Var("game", l.Game)))
	case scene.SealedBets:
		l.sealedBets()
	case scene.Playing:
		l.hand(scene.Playing)
		l.Telling(l.SayPlay)
	case scene.Settled:
		l.result()
	case stageFieldPlaying:
		l.fieldHand()
	case stageFieldSettled:
		l.fieldResult()
	case stageCommonPlaying:
		l.commonHand()
	case stageCommonSettled:
		l.commonResult()
	case stageFinished:
		l.Stay = caption.Lasting
		l.finalStandings()
		l.cheersOnPage()
	case stageUndersubscribed:
		l.none()
		l.Say(text.Either(l.field.Least > 1, "tournament.too-few", "computer.unjoined"), text.Count(l.field.Least))
		l.Say(text.Either(len(l.field.Cuts) > 0, "window.offer-no-cuts", "window.offer"))
	case stageCancelled:
		l.none()
		l.Say("tournament.cancelled")
	default:
		l.ShowOnPage(scene.Block{Kind: scene.Heading, Words: l.Lang.Say("game.tournament")})
		l.none()
		l.Tell(l.Lang.Say("tournament.none"))
	}
	return true
}

func (l layout) heading(aside string, said ...string) {
	l.Show(scene.Block{Kind: scene.Heading, Words: l.Lang.Say("picture.tournament", text.Var("game", l.Title())), Aside: aside}, said...)
}

func (l layout) banner(words string, said ...string) {
	l.Show(scene.Block{Kind: scene.Banner, Words: words}, said...)
}

func note(words string, tone scene.Tone) scene.Block {
	return scene.Block{Kind: scene.Note, Words: words, Tone: tone}
}

// list makes a row of each seat.
func (l layout) list(row func(scene.Seat) scene.Row) scene.Block {
	list := scene.Block{Kind: scene.List}
	for _, seat := range l.Seats {
		shown := row(seat)
		shown.Look = seat.Look
		list.Rows = append(list.Rows, shown)
	}
	return list
}

// entrants counts them all, listed or not.
func (l layout) entrants() int { return len(l.Seats) + l.field.Unlisted }

// unlisted is a note of how many the scene leaves out.
func (l layout) unlisted() scene.Block {
	if l.field.Unlisted == 0 {
		return note("", "")
	}
	return note(l.Lang.Say("picture.more", text.Count(l.field.Unlisted)), "")
}

// more counts those whom the chat's list of some length leaves out, if there are any.
func (l layout) more(listed int) string {
	if listed == l.entrants() {
		return ""
	}
	return l.Lang.Say("tournament.more", text.Count(l.entrants()-listed))
}

// roll lists the names that are known, and counts the others.
func (l layout) roll(roll scene.Roll) string {
	names := l.Lang.List(format.Each(roll.Names, l.Name))
	if more := roll.Count - len(roll.Names); more > 0 {
		return l.Lang.Say("cheer.others", text.Var("names", names), text.Count(more))
	}
	return names
}

func (l layout) none() {
	l.heading("")
	l.Show(scene.Block{Kind: scene.Deck})
	l.banner(l.Lang.Say("picture.no-tournament"))
}

func (l layout) announcement() {
	date := caption.Date(l.Lang, l.Closes)
	l.lobby(date, l.Lang.Say("tournament.announced", text.Var("game", l.Game), text.Var("date", date), text.Var("zone", l.Zone)))
	l.Say("tournament.enter-early")
}

// lobby has the terms and the entrants, under a banner. The chat has an opening line in the banner's place.
func (l layout) lobby(banner, opening string) {
	count := l.Lang.Say("tournament.entrants", text.Count(l.entrants()), text.Var("seats", l.field.Most))
	l.heading(count)
	l.ShowOnPage(scene.Block{Kind: scene.Banner, Words: banner}, opening)
	// The picture invites a whole room, while whoever looks at the page may have joined.
	if l.Stage == stageLobby {
		banner = l.Lang.Say("picture.join")
	}
	l.ShowInPicture(scene.Block{Kind: scene.Banner, Words: banner})
	if l.Stage == stageAnnounced {
		l.Show(note(l.Lang.Say("picture.enter-early", text.Var("zone", l.Zone)), ""))
	}
	l.terms()
	names := format.Each(l.Seats, func(seat scene.Seat) string { return seat.Name })
	rows := l.list(func(seat scene.Seat) scene.Row { return scene.Row{Name: seat.Name, Value: l.Lang.Chips(l.field.Stack)} })
	l.Show(rows, count, l.roll(scene.Roll{Count: l.entrants(), Names: names}))
	l.Show(l.unlisted())
}

func (l layout) terms() {
	terms := l.field
	l.Show(termsOf(l.Lang, terms), l.Lang.Say("tournament.terms", text.Count(terms.Hands), text.Var("stack", terms.Stack), text.Var("buyin", terms.BuyIn)))
	if len(terms.Cuts) > 0 {
		l.Put(note(l.Lang.Say("tournament.cuts", text.Var("hands", l.Lang.List(format.Each(terms.Cuts, strconv.Itoa)))), ""))
	}
	if terms.Duplicate {
		l.Put(note(l.Lang.Say("tournament.duplicate"), ""))
	}
	l.Tell(l.Lang.Say("tournament.pool", text.Var("pool", terms.Pool)))
	l.Put(note(terms.TitleNote, ""))
}

func (l layout) finalStandings() {
	pool := text.Var("pool", l.field.Pool)
	l.heading(l.Lang.Say("tournament.pool", pool), l.Lang.Say("tournament.finished", text.Var("game", l.Game), pool))
	if first := l.Seats[0].Name; l.field.Winners > 1 {
		l.banner(l.Lang.Say("picture.shared", text.Count(l.field.Winners)))
	} else {
		l.Show(scene.Block{Kind: scene.Banner, Words: l.Lang.Say("picture.champion", text.Var("name", first)), Name: first})
	}
	if l.field.Abandoned {
		l.Put(note(l.Lang.Say("tournament.abandoned"), ""))
	}
	l.AddIfAny(l.field.TitleNote)
	l.ShowInPicture(scene.Block{Kind: scene.Podium, Rows: l.list(l.briefFinalRow).Rows})
	l.ShowOnPage(scene.Block{Kind: scene.Podium, Rows: l.list(l.finalRow).Rows}, format.Each(l.Seats, l.finalLine)...)
	l.Show(l.unlisted(), l.more(len(l.Seats)))
}

func (l layout) finalRow(seat scene.Seat) scene.Row {
	row := scene.Row{Place: seat.Standing.Place, NoMedal: seat.Standing.NoShow, Name: seat.Name, Value: l.Lang.Figure(format.Brief(seat.Chips))}
	if won := seat.Standing.Prize; won > 0 {
		row.Detail = l.Lang.Say("picture.prize", text.Var("prize", format.Brief(won)))
	}
	if remarks := l.withRemarks("", seat); remarks != "" {
		row.Notes = []string{remarks}
	}
	return row
}

// briefFinalRow is for the picture, which has room for one detail.
func (l layout) briefFinalRow(seat scene.Seat) scene.Row {
	row := l.finalRow(seat)
	row.Detail, row.Notes = cmp.Or(row.Detail, l.absence(seat), l.exit(seat)), nil
	return row
}

// withRemarks adds to a line whatever, besides the stack, explains an entrant's place.
func (l layout) withRemarks(line string, seat scene.Seat) string {
	line = strings.TrimSpace(format.Dotted(line, l.givenAway(seat)) + " " + l.exit(seat))
	return strings.TrimSpace(line + " " + l.absence(seat))
}

// absence says that an entrant never played, or is empty.
func (l layout) absence(seat scene.Seat) string {
	if !seat.Standing.NoShow {
		return ""
	}
	return l.Lang.Say("tournament.note-no-show")
}

func (l layout) finalLine(seat scene.Seat) string {
	line := l.place(seat) + format.Bold(l.Name(seat.Name)) + " · " + l.Lang.Chips(seat.Chips)
	if l.Detail < caption.Briefest {
		line = l.withRemarks(line, seat)
	}
	if won := seat.Standing; won.Prize > 0 {
		line += "\n" + format.Indent + l.Lang.Say("tournament.prize", text.Var("prize", won.Prize), text.Var("balance", won.Wallet))
	}
	return line
}

func (l layout) place(seat scene.Seat) string {
	switch standing := seat.Standing; {
	case standing.Out:
		return l.Lang.Say("tournament.out", text.Var("place", standing.Place))
	case standing.NoShow:
		return format.PlainPlace(standing.Place)
	default:
		return format.Place(standing.Place)
	}
}

func (l layout) givenAway(seat scene.Seat) string {
	if seat.Standing.GivenAway == 0 {
		return ""
	}
	return l.Lang.Say("tournament.given-away", text.Var("chips", seat.Standing.GivenAway))
}

// exit says why an entrant did not play to the end, or is empty.
func (l layout) exit(seat scene.Seat) string {
	switch {
	case seat.Standing.Left:
		return l.Lang.Say("tournament.note-left")
	case seat.Standing.OutAfter > 0:
		return l.Lang.Say("tournament.note-out", text.Var("hand", seat.Standing.OutAfter))
	default:
		return ""
	}
}
