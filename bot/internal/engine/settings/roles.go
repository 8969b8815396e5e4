package settings

import (
	"cmp"
	"regexp"
	"slices"

	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
)

// Roles say who may do more than play.
type Roles struct {
	// AdminsOrganise keeps members from hosting a table, and from starting a tournament or a quiz.
	AdminsOrganise bool `json:"admins_organise"`
	// Managers is the id of a platform's role whose holders count as admins, or "".
	Managers string `json:"managers"`
}

// Manages reports whether someone who holds some roles counts as an admin.
func (r *Roles) Manages(held []string) bool { return slices.Contains(held, r.Managers) }

// roleMention is a role as Discord's picker writes it, or its bare id.
var roleMention = regexp.MustCompile(`^(?:<@&(\d{1,20})>|(\d{15,20}))$`)

func (r *Roles) fields() []Field {
	managers := arg.Spec{
		Name:      "managers",
		Allowed:   "off, @role",
		Suggested: []string{"off"},
		Get:       func() string { return cmp.Or(r.Managers, "off") },
		Set:       r.setManagers,
	}
	return FieldsOf(arg.Toggle("organisers", &r.AdminsOrganise, "organisers", "everyone", "admins"), managers)
}

func (r *Roles) setManagers(reader *parse.Reader, word parse.Word) error {
	switch role := roleMention.FindStringSubmatch(word.Text); {
	case role != nil:
		r.Managers = cmp.Or(role[1], role[2])
	case reader.Means("value", word, "off"), reader.Means("value", word, "none"):
		r.Managers = ""
	default:
		return text.Refuse("settings.role", text.Word(word.Raw))
	}
	return nil
}
