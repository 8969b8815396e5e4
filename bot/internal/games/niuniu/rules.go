package niuniu

import (
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/input/arg"
	"croupier/games"
	"croupier/games/niuniu"
)

// rules are the settings as they are stored. They convert to niuniu.Rules, so the compiler keeps the two in step.
type rules struct {
	Banker      niuniu.Mode     `json:"banker"`
	SmallUnder5 bool            `json:"small_under5"`
	FlowerFaces bool            `json:"flower_faces"`
	Extras      bool            `json:"extras"`
	Pays        niuniu.PayTable `json:"pays"`
}

// DefaultRules implements game.Game.
func (Game) DefaultRules() game.Rules {
	usual := rules(niuniu.DefaultRules())
	usual.Pays = niuniu.Standard
	return &usual
}

// rulesOf returns a copy, which arguments may change.
func rulesOf(s *settings.Settings) rules { return *s.Games[id].(*rules) }

// played leaves the standard pay table unsaid, so that a release without pay tables can read the table's record.
func (r *rules) played() niuniu.Rules {
	played := niuniu.Rules(*r)
	if played.Pays == niuniu.Standard {
		played.Pays = ""
	}
	return played
}

func (r *rules) Settings() arg.List {
	pays := arg.OneOf("pays", &r.Pays, "pays", niuniu.Standard, niuniu.Classic, niuniu.Crazy).
		Glossed(string(niuniu.Standard), "niuniu.pays-standard").
		Glossed(string(niuniu.Classic), "niuniu.pays-classic").
		Glossed(string(niuniu.Crazy), "niuniu.pays-crazy")
	return arg.List{
		arg.OneOf("banker", &r.Banker, "mode", seatedModes...),
		arg.Toggle("small", &r.SmallUnder5, "", "sum", "under5").Glossed("sum", "rules.small-sum").Glossed("under5", "rules.small-under5"),
		arg.Toggle("flower", &r.FlowerFaces, "", "tens", "faces").Glossed("tens", "rules.flower-tens").Glossed("faces", "rules.flower-faces"),
		arg.OnOff("extras", &r.Extras).Glossed("on", "niuniu.extra-hands"),
		pays,
	}
}

// arg declares the rules as arguments that change them for one answer.
func (r *rules) arg() arg.Spec { return arg.Group("rules", game.Overrides(id, r)) }

func (r *rules) NewTable() games.Table   { return niuniu.NewTable(r.played()) }
func (r *rules) Apply(table games.Table) { table.(*niuniu.Table).SetRules(r.played()) }

// NewTournamentTable plays against the house, since the other modes need equal stakes.
func (r *rules) NewTournamentTable() games.Table {
	againstHouse := *r
	againstHouse.Banker = niuniu.House
	return againstHouse.NewTable()
}
