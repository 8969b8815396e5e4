package parse

import (
	"regexp"
	"slices"
	"strings"

	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
)

// Spots maps the names of baccarat's spots to the spots.
var Spots = map[string]games.Spot{
	"banker": baccarat.Banker, "bank": baccarat.Banker, "b": baccarat.Banker, "庄": baccarat.Banker, "庄家": baccarat.Banker, "莊": baccarat.Banker,
	"player": baccarat.Player, "p": baccarat.Player, "闲": baccarat.Player, "闲家": baccarat.Player, "閒": baccarat.Player,
	"tie": baccarat.Tie, "t": baccarat.Tie, "和": baccarat.Tie, "和局": baccarat.Tie,
	"bpair": baccarat.BankerPair, "bp": baccarat.BankerPair, "庄对": baccarat.BankerPair, "莊對": baccarat.BankerPair,
	"ppair": baccarat.PlayerPair, "pp": baccarat.PlayerPair, "闲对": baccarat.PlayerPair, "閒對": baccarat.PlayerPair,
}

var (
	chineseSpot = regexp.MustCompile(`[押压买]?([庄闲][家对]?|[莊閒]對?|和局?)`)
	joinedSpot  = regexp.MustCompile(`^([a-z]+)([-+]?\d.*)$|^(.*[\dk%])(banker|player|tie|bpair|ppair|bp|pp|b|p|t)$`)
	pairWords   = strings.NewReplacer("all in", "all", "banker pair", "bpair", "player pair", "ppair", "、", " ", ";", " ")
)

// Bet is an amount, possibly not given, on a spot.
type Bet struct {
	Spot   games.Spot
	Amount Amount
}

func spotWords(words []Word) []string {
	var split []string
	for word := range strings.FieldsSeq(chineseSpot.ReplaceAllString(pairWords.Replace(Join(words).Text), " $1 ")) {
		word = strings.Trim(word, ",")
		parts := joinedSpot.FindStringSubmatch(word)
		switch {
		case parts != nil && (parts[1] == "" || Spots[parts[1]] != ""):
			split = append(split, parts[1]+parts[3], parts[2]+parts[4])
		case word != "":
			split = append(split, word)
		}
	}
	return split
}

// StartsLikeABet reports whether words open with a spot and have a figure in them.
func StartsLikeABet(words []Word) bool {
	split := spotWords(words)
	return len(split) > 1 && Spots[split[0]] != "" && strings.ContainsAny(split[1], "0123456789")
}

// Bets reads spots and amounts. The amounts all follow their spots, or all lead them.
func Bets(words []Word) ([]Bet, error) {
	split := spotWords(words)
	if len(split) == 0 {
		return nil, text.Refuse("spot.missing")
	}
	step := 1
	if Spots[split[0]] == "" {
		step = -1
	}
	var bets []Bet
	for at, word := range split {
		spot := Spots[word]
		if spot == "" {
			if _, err := ReadAmount(NewWord(word)); err != nil {
				return nil, spotOrAmountError(word, err)
			}
			if owner := at - step; owner >= len(split) || Spots[split[owner]] == "" {
				return nil, text.Refuse("spot.missing")
			}
			continue
		}
		if slices.ContainsFunc(bets, func(b Bet) bool { return b.Spot == spot }) {
			return nil, text.Refuse("args.twice", word)
		}
		bet := Bet{Spot: spot}
		if amount := at + step; amount < len(split) {
			// A spot or a bad amount leaves none; the latter is reported on its own turn.
			bet.Amount, _ = ReadAmount(NewWord(split[amount]))
		}
		bets = append(bets, bet)
	}
	return bets, nil
}

func spotOrAmountError(word string, amountErr error) error {
	if strings.ContainsAny(word, "0123456789") {
		return amountErr
	}
	return text.Refuse("spot.unknown", text.Quote(word))
}
