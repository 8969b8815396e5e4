package web

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/language"

	"croupier/bot/chat"
	"croupier/internal/markup"
)

const maxNameLength = 32

// entry holds one of the four ways in. Name goes with an Invite.
type entry struct {
	Link     string `json:"link"`
	Renewal  string `json:"renewal"`
	InitData string `json:"initData"`
	Invite   string `json:"invite"`
	Name     string `json:"name"`
}

// entered is the answer to an entry. Only a personal link earns a Renewal, so renewing never puts off its end.
type entered struct {
	Session string `json:"session"`
	Renewal string `json:"renewal,omitempty"`
}

// enter trades a way in for a session.
func (s *Site) enter(w http.ResponseWriter, r *http.Request) error {
	given, err := readJSON[entry](w, r)
	if err != nil {
		return err
	}
	var admission chat.Admission
	switch {
	case given.Renewal != "":
		return s.renew(w, r, given.Renewal)
	case given.Link != "":
		admission, err = s.byLink(given.Link)
	case given.InitData != "":
		admission, err = s.byMiniApp(r.Context(), given.InitData)
	default:
		admission, err = s.byInvite(r, given)
	}
	if err != nil {
		return err
	}
	if err := s.bot.Admit(r.Context(), admission); err != nil {
		return err
	}
	// The community has been founded by now, so a browser's language is only ever its viewer's.
	admission.Locale = cmp.Or(s.language, localeOf(r, admission.Viewer))
	answer := entered{Session: s.door.keys.sign(forSession, pass{Viewer: admission.Viewer, issued: s.now()})}
	if given.Link != "" {
		answer.Renewal = s.door.keys.sign(forRenewal, pass{Viewer: admission.Viewer, issued: admission.Issued})
	}
	writeJSON(w, http.StatusOK, answer)
	return nil
}

// localeOf returns the platform's locale for a person, or else their browser's.
func localeOf(r *http.Request, viewer chat.Viewer) string {
	// An invitation that anyone may follow has the locale of whoever sent it.
	isOwn := viewer.Private || viewer.Place.Platform() != Platform
	if isOwn && viewer.Locale != "" {
		return viewer.Locale
	}
	wanted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // A header that is malformed asks for none.
	if len(wanted) == 0 {
		return viewer.Locale
	}
	// Any extensions are left out, since they could make the session too long.
	plain, _ := language.Compose(wanted[0].Raw()) // The parts of a tag always make one.
	return plain.String()
}

func (s *Site) byLink(token string) (chat.Admission, error) {
	link, err := s.door.keys.read(forLink, token)
	switch {
	case err != nil:
		return chat.Admission{}, err
	case link.outlived(linkLife, s.now()):
		return chat.Admission{}, errExpired
	case !s.entries.Allow(link.person(), s.now()):
		return chat.Admission{}, errTooMany
	default:
		return chat.Admission{Viewer: link.Viewer, Issued: link.issued}, nil
	}
}

// byMiniApp takes the person from Telegram and the channel from the link. Links get forwarded, so it asks
// whether the person is a member of that chat.
func (s *Site) byMiniApp(ctx context.Context, initData string) (chat.Admission, error) {
	opened, err := readLaunch(initData, s.door.options.TelegramToken, s.now())
	if err != nil {
		return chat.Admission{}, err
	}
	place, err := s.placeOf(opened)
	if err != nil {
		return chat.Admission{}, err
	}
	// A group's id is negative, and a private chat has its owner's.
	private := !strings.HasPrefix(place.Chat, "-")
	visitor := pass{Viewer: chat.Viewer{Place: place, User: opened.user, Private: private, Locale: opened.locale}}
	if !s.entries.Allow(visitor.person(), s.now()) {
		return chat.Admission{}, errTooMany
	}
	belongs := place.Chat == visitor.User.ID
	if !private {
		belongs, err = s.door.options.Telegram.HasMember(ctx, place, visitor.User.ID)
	}
	switch {
	case errors.Is(err, chat.ErrUnconfirmed):
		return chat.Admission{Viewer: visitor.Viewer, Unconfirmed: true}, nil
	case err != nil:
		return chat.Admission{}, err
	case !belongs:
		return chat.Admission{}, errNotMember
	default:
		return chat.Admission{Viewer: visitor.Viewer}, nil
	}
}

// placeOf returns the channel that a launch's link names. The bot's profile and its menu button open the Mini App
// with no link, and lead to the person's private chat.
func (s *Site) placeOf(opened launch) (chat.Place, error) {
	if opened.start == "" {
		return chat.Place{Community: telegram + ":" + opened.user.ID, Chat: opened.user.ID}, nil
	}
	link, err := s.door.keys.read(forChannel, opened.start)
	if err != nil || link.Place.Platform() != telegram {
		return chat.Place{}, errBadLink
	}
	return link.Place, nil
}

// byInvite gives a newcomer a random id, so that knowing a friend's name is no way to act as them.
func (s *Site) byInvite(r *http.Request, given entry) (chat.Admission, error) {
	guest, err := s.door.keys.read(forInvite, given.Invite)
	if err != nil {
		return chat.Admission{}, err
	}
	// An old session is a friend's only proof of who they are, and so their way back to their chips.
	if earlier, err := s.sessionOf(r); err == nil && earlier.Place == guest.Place {
		guest.User = earlier.User
	}
	newcomer := guest.User.ID == ""
	if newcomer {
		if guest.User.Name, err = readName(given.Name); err != nil {
			return chat.Admission{}, err
		}
	}
	// Newcomers have no id yet, so they share one rate.
	if !s.entries.Allow(guest.person(), s.now()) {
		return chat.Admission{}, errTooMany
	}
	if newcomer {
		guest.User.ID = rand.Text()
	}
	return chat.Admission{Viewer: guest.Viewer, ChoseName: newcomer}, nil
}

func readName(typed string) (string, error) {
	name := strings.Join(strings.Fields(markup.Clean(typed)), " ")
	switch {
	case typed == "":
		return "", errNameNeeded
	case !markup.Visible(name), utf8.RuneCountInString(name) > maxNameLength:
		return "", errBadName
	default:
		return name, nil
	}
}
