package parse_test

import (
	"errors"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/cards"
	_ "croupier/internal/testkit/seeded"
)

var (
	reader = modules.Get().Reader
	spots  = modules.Get().Games.Find("baccarat").Info().SpotChoices()
)

func words(line string) parse.Word { return parse.Join(parse.Bare(parse.Split(line))) }

// outcome is a result, or the key of the problem.
func outcome(result string, err error) string {
	if problem, ok := errors.AsType[*text.Problem](err); ok {
		return string(problem.Key)
	}
	return result
}

var amounts = map[string]string{
	"100": "100", "1,000": "1,000", "１，０００": "1,000", "1K": "1,000", "2.01k": "2,010", "1万": "10,000", "1.5w": "15,000", "0100": "100",
	"100.00": "100", "0.05": "0.05", "100块": "100", "1万5": "15,000", "两千五": "2,500", "十五": "15", "一万两千": "12,000",
	"50%": "499", "HALF": "499", "min": "0", "max": "999.50", "梭哈": "999.50",
	"$100": "100", "100 €": "100", "100 chips": "100", "1 000": "1,000", "12 000": "12,000", "1'000": "1,000", "25 %": "249", "۱۰۰": "100", "१००": "100", "100!": "100",
	"5百": "500", "一百零五": "105", "一百五": "150", "十万": "100,000", "二十五万三": "253,000", "1万05": "10,005", "2千500": "2,500", "一亿两千万": "120,000,000", "1k5": "1,500",
	"100 200": "number.spaced", "10 k": "amount.unknown", "百": "amount.unknown", "一百500": "amount.unknown", "万万": "amount.unknown", "零": "amount.positive",
	"1.000": "number.ambiguous", "1.000.000": "number.ambiguous", "1,00": "amount.unknown", "0x10": "amount.unknown", "NaN": "amount.unknown", "五五": "amount.unknown",
	"0": "amount.positive", "−5": "amount.positive", "101%": "amount.percent", "0.001": "amount.whole", "9223372036854775808": "amount.huge", "1e99": "amount.huge",
}

func TestAmounts(t *testing.T) {
	for typed, want := range amounts {
		amount, err := reader.Amount(parse.NewWord(typed))
		if got := outcome(amount.Of(99_950).String(), err); got != want {
			t.Errorf("%s: %s, want %s", typed, got, want)
		}
	}
}

func TestWrittenAmountsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		chips := games.Chips(rapid.Int64Range(1, int64(games.MaxChips)).Draw(t, "hundredths"))
		if amount, err := reader.Amount(parse.NewWord(chips.String())); err != nil || amount.Of(0) != chips {
			t.Fatalf("%s reads as %s, %v", chips, amount.Of(0), err)
		}
	})
}

var hands = map[string]string{
	"A 10 T": "A 10 10", "as, Td": "A♠ 10♦", "A♠ ♠️K 黑桃Q 红桃10 梅花2 方块J": "A♠ K♠ Q♠ 10♥ 2♣ J♦", "[1, 11, 12, 13]": "A J Q K",
	"AKQJT": "A K Q J 10", "10JQA2": "10 J Q A 2", "ａｓｋｈ10c": "A♠ K♥ 10♣", "（11s、1d）": "J♠ A♦", "king ace": "K A",
	"9-7": "9 7", "A – 6": "A 6", "K/Q": "K Q", "-5": "cards.unknown",
	"14": "cards.unknown", "A11": "cards.unknown", "0": "cards.unknown", "♠": "cards.unknown", "asK": "cards.unknown",
}

func TestCards(t *testing.T) {
	for typed, want := range hands {
		read, err := reader.Cards(words(typed))
		got := outcome(format.Join(read, " ", func(card parse.Card) string {
			return map[bool]string{true: format.Card(card.Card), false: format.Rank(card.Rank())}[card.Suited]
		}), err)
		if got != want {
			t.Errorf("%s: %s, want %s", typed, got, want)
		}
	}
}

var bets = map[string]string{
	"banker 100": "banker 100", "100 B": "banker 100", "p50 t10": "player 50, tie 10", "50p": "player 50", "庄100闲对20": "banker 100, ppair 20",
	"100庄 20和": "banker 100, tie 20", "庄1,000，和1k": "banker 1,000, tie 1,000", "banker pair 5": "bpair 5", "庄梭哈": "banker 700", "tie": "tie 0",
	"闲50 对子20": "player 50, bpair 20, ppair 20", "三宝10": "bpair 10, ppair 10, tie 10", "下注 庄 100。": "banker 100", "z100x50": "banker 100, player 50",
	"$5 on tie": "tie 5", "banker 1 000 tie 50 %": "banker 1,000, tie 350", "庄梭": "banker 700", "三宝10 和5": "args.twice",
	"100": "spot.missing", "庄 100 20 和": "spot.missing", "b 1 b 2": "args.twice", "dragon 5": "spot.unknown", "庄-5": "amount.positive",
}

func TestBets(t *testing.T) {
	for typed, want := range bets {
		read, err := reader.Bets(spots, words(typed))
		if got := outcome(format.Join(read, ", ", func(b parse.Bet) string { return fmt.Sprint(b.Spot, " ", b.Amount.Of(70_000)) }), err); got != want {
			t.Errorf("%s: %s, want %s", typed, got, want)
		}
	}
}

func TestSplit(t *testing.T) {
	args := parse.Split(" Deal　DECKS ＝ 2 salt=“A b” x=a=b\n\"\" last=")
	if got, want := format.Join(args, "|", func(a parse.Arg) string { return a.Key + ">" + a.Raw }), ">Deal|decks>2|salt>A b|x>a=b|last>"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}

func isProblem(t *testing.T, err error) {
	if err != nil && !errors.As(err, new(*text.Problem)) {
		t.Errorf("not an explanation: %v", err)
	}
}

func FuzzAmount(f *testing.F) {
	for typed := range amounts {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		amount, err := reader.Amount(parse.NewWord(typed))
		isProblem(t, err)
		if chips := amount.Of(games.MaxChips); chips < 0 || chips > games.MaxChips || amount.Given() != (err == nil) {
			t.Errorf("%q reads as %s, %v", typed, chips, err)
		}
	})
}

func FuzzCards(f *testing.F) {
	for typed := range hands {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		read, err := reader.Cards(words(typed))
		isProblem(t, err)
		for _, card := range read {
			if card.Card >= cards.DeckSize {
				t.Fatalf("%q has card %d", typed, card.Card)
			}
			if again, err := reader.Cards(words(format.Card(card.Card))); err != nil || again[0].Card != card.Card {
				t.Errorf("%v does not read back", card)
			}
		}
	})
}

func FuzzBets(f *testing.F) {
	for typed := range bets {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		read, err := reader.Bets(spots, words(typed))
		if isProblem(t, err); err == nil && (len(read) < 1 || len(read) > 5) {
			t.Errorf("%q has %d bets", typed, len(read))
		}
		if reader.OverheardBet(spots, words(typed)) != parse.Talk && err == nil && parse.LacksAmount(read[0]) {
			t.Errorf("%q is overheard as a bet with no amount", typed)
		}
	})
}

func FuzzButton(f *testing.F) {
	for _, data := range []string{"blackjack:3:hit", ":0:settings payout=6:5", "", "a:-1:b"} {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data string) {
		if button, ok := parse.ReadButton(data); ok {
			if again, _ := parse.ReadButton(button.Labelled("").Data); again != button || button.Round < 0 {
				t.Errorf("%q reads as %+v, then %+v", data, button, again)
			}
		}
	})
}
