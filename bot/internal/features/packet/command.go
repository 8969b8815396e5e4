package packet

import (
	"cmp"
	"math"
	"math/rand/v2"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/features/solo"
	"croupier/bot/internal/features/wallet"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
)

// ask is /packet. It sends one, opens one, or lists those that wait.
type ask struct {
	amount parse.Amount
	shares int
	// number is that of the packet which a button opens.
	number int
}

func (a *ask) Args(env command.Env) arg.List {
	a.shares = usualShares
	amount := arg.Amount("amount", &a.amount).At(arg.Next)
	if env.InForm {
		amount = amount.Require(nil).Suggest("100", "500", "1000", "half")
	}
	return arg.List{
		amount,
		arg.Int("shares", &a.shares, 1, mostShares).At(arg.Next).Marked("shares"),
		arg.Int("open", &a.number, 1, math.MaxInt32).Hide(),
		arg.Filler("packet"),
	}
}

func (a *ask) Run(c *command.Call) (command.Outcome, error) {
	switch err := wallet.MayGive(c); {
	case err != nil:
		return command.Outcome{}, err
	case c.Request.Private:
		return command.Outcome{}, text.Refuse("packet.private")
	case a.number != 0:
		return open(c, a.number)
	case !a.amount.Given():
		return list(c), nil
	default:
		return send(c, a.Price(c), a.shares)
	}
}

// Price implements command.Pricer.
func (a *ask) Price(c *command.Call) games.Chips { return a.amount.Of(c.Wallet().Balance) }

func send(c *command.Call, chips games.Chips, shares int) (command.Outcome, error) {
	all := packetsOf(c.Tx)
	switch own := all.where(func(p *packet) bool { return p.Giver == c.Player }); {
	case chips != chips.Whole() || chips < games.Chips(shares)*games.Chip:
		return command.Outcome{}, text.Refuse("packet.too-little", text.Count(shares), text.Var("chips", chips))
	case len(own) >= mostEach:
		return command.Outcome{}, text.Refuse("packet.too-many-own", text.Count(mostEach))
	case len(all.Open) >= mostOpen:
		return command.Outcome{}, text.Refuse("packet.too-many", text.Count(mostOpen))
	}
	if err := cmp.Or(c.Tables.MayStake(true), wallet.Send(c, chips)); err != nil {
		return command.Outcome{}, err
	}
	all.Count++
	sent := &packet{
		Number: all.Count,
		Giver:  c.Player,
		Place:  c.Request.Place,
		Closes: c.Now.Add(lifetime),
		Resets: c.Wallets.Reset().Count,
		Shares: split(chips, shares, rand.New(rand.NewChaCha8(c.Source.NewSeed()))),
	}
	all.Open = append(all.Open, sent)
	actlog.Of(c.Tx).Add(c.Request.User, actlog.Act{Deed: actlog.SentPacket, Chips: chips})
	postNew(c.Tx, sent)
	solo.RefreshMenus(c.Tx)
	return c.Receipt("packet.sent", text.Var("chips", chips), text.Var("balance", c.Wallet().Balance)).Staking(), nil
}

func open(c *command.Call, number int) (command.Outcome, error) {
	found := packetsOf(c.Tx).where(func(p *packet) bool { return p.Number == number && p.canBeOpened(c) })
	if len(found) == 0 {
		return command.Outcome{}, text.Refuse("packet.gone")
	}
	p, taker := found[0], actlog.Of(c.Tx).Party(c.Request.User)
	if at := p.placeOf(taker.Pseudonym); at >= 0 {
		return command.Outcome{}, text.Refuse("packet.one-each", text.Var("chips", p.Shares[at]))
	}
	share, giver := p.Shares[len(p.Takers)], chat.User{ID: string(p.Giver), Name: c.Wallets.Name(p.Giver)}
	if err := wallet.Deliver(c, giver, c.Request.User, share); err != nil {
		return command.Outcome{}, err
	}
	p.Takers = append(p.Takers, taker)
	if p.sharesLeft() == 0 {
		p.finish(c.Tx)
	} else {
		postChange(c.Tx, p)
	}
	return c.Receipt("packet.opened", text.Var("chips", share), text.Var("balance", c.Wallet().Balance)).Staking(), nil
}

// canBeOpened holds a packet to its own channel, which may be one that not every member can see.
func (p *packet) canBeOpened(c *command.Call) bool {
	isHere := p.Place.Channel() == c.Request.Place.Channel()
	return isHere && p.Closes > c.Now && !p.isVoid(c.Tx) && !c.Wallets.Banned(p.Giver)
}

// list answers with the packets that the asker could open, and the way to send one.
func list(c *command.Call) command.Outcome {
	sheet := scene.NewSheet(c.Lines())
	solo.Write(sheet, unopened(c))
	if c.Request.Live {
		sheet.Say("packet.how-on-page")
		sheet.Buttons = append(sheet.Buttons, []chat.Button{game.Link(c.Lang().Say("packet.send"), "form packet")})
		return c.Show(sheet)
	}
	sheet.Say("packet.how", text.Count(usualShares))
	var buttons []chat.Button
	for _, chips := range []games.Chips{100 * games.Chip, 500 * games.Chip, 1000 * games.Chip} {
		if chips <= c.Wallet().Balance {
			buttons = append(buttons, game.PricedLink(c.Lang(), "🧧", "packet "+game.TypeAmount(chips), chips))
		}
	}
	if len(buttons) > 0 {
		sheet.Buttons = append(sheet.Buttons, buttons)
	}
	return c.Show(sheet)
}

// mostListed keeps a menu short. The next are listed once these have been opened.
const mostListed = 3

func unopened(c *command.Call) (offers []solo.Offer) {
	waiting := packetsOf(c.Tx).where(func(p *packet) bool {
		return p.canBeOpened(c) && p.placeOf(c.Wallets.Pseudonym(c.Player)) < 0
	})
	for _, p := range waiting[:min(len(waiting), mostListed)] {
		buttons := []chat.Button{p.button(c.Lang())}
		offers = append(offers, solo.Offer{Words: p.heading(c.Tx, c.Lang()), Buttons: buttons, Subject: c.Wallets.Name(p.Giver), Urgency: solo.Waiting})
	}
	return offers
}

func offer(_ *state.Tx, offering solo.Offering) {
	if c := offering.Call; c.Settings.Gifts && !c.Away() {
		offering.Add(unopened(c)...)
	}
}
