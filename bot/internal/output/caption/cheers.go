package caption

import (
	"cmp"
	"slices"
	"strings"

	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// A result tells at most mostCheers things and names mostCheered people for each, however large its crowd.
const (
	mostCheers  = 4
	mostCheered = 3
)

// SharedCheer is one thing to celebrate, and everyone who did it.
type SharedCheer struct {
	// Cheer has no name.
	scene.Cheer
	Names []string
}

// GroupCheers joins the cheers that say the same, and puts rare hands first. It counts those that there is no room for.
func GroupCheers(cheers []scene.Cheer) (told []SharedCheer, untold int) {
	var rare, others []SharedCheer
	for _, cheer := range cheers {
		if cheer.Rare {
			rare = share(rare, cheer)
		} else {
			others = share(others, cheer)
		}
	}
	all := slices.Concat(rare, others)
	told = all[:min(len(all), mostCheers)]
	return told, len(all) - len(told)
}

func share(shared []SharedCheer, cheer scene.Cheer) []SharedCheer {
	name := cheer.Name
	cheer.Name = ""
	at := slices.IndexFunc(shared, func(s SharedCheer) bool { return s.Cheer == cheer })
	if at < 0 {
		at = len(shared)
		shared = append(shared, SharedCheer{Cheer: cheer})
	}
	if name != "" {
		shared[at].Names = append(shared[at].Names, name)
	}
	return shared
}

// Who names the first few who did it, and counts the rest.
func (s SharedCheer) Who(lang *text.Language, write func(name string) string) string {
	named := s.Names[:min(len(s.Names), mostCheered)]
	names := lang.List(format.Each(named, write))
	if others := len(s.Names) - len(named); others > 0 {
		return lang.Say("cheer.others", text.Var("names", names), text.Count(others))
	}
	return names
}

// sayCheers has room for only the first at the least detail, which is for the sake of everyone's result.
func (d *Drawing) sayCheers() {
	told, untold := GroupCheers(d.Cheers)
	if d.Detail == Briefest && len(told) > 1 {
		told, untold = told[:1], untold+len(told)-1
	}
	for _, cheer := range told {
		who := cheer.Who(d.Lang, func(name string) string { return format.Bold(d.Name(name)) })
		line := format.Dotted(who, cheer.Words)
		if cheer.Rare {
			line = cmp.Or(cheer.Mark, "✨") + " " + line + " 🎉"
		} else {
			line = strings.TrimSpace(cheer.Mark + " " + line)
		}
		d.Tell(line)
	}
	if untold > 0 {
		d.Tell(d.Lang.Say("cheer.untold", text.Count(untold)))
	}
}
