package shop

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// front shows all the goods, with a button for each shelf.
func (c customer) front(news string) *scene.Sheet {
	sheet, lang := c.begin(news), c.Lang()
	var buttons []chat.Button
	for _, kind := range shelves {
		c.addShelf(sheet, kind)
		buttons = append(buttons, game.Page(lang.Say(kind.key()), name+" "+string(kind)))
	}
	sheet.Say("shop.terms")
	sheet.Buttons = [][]chat.Button{buttons}
	return sheet
}

// counter is the whole shop on the page, where each item has its own button.
func (c customer) counter(news string) *scene.Sheet {
	sheet, lang, wallet := scene.NewSheet(c.Lines()), c.Lang(), c.Wallet()
	sheet.Head("shop.heading", lang.Say("picture.chips", text.Var("chips", wallet.Balance)))
	sheet.ShowOnPage(scene.Block{Kind: scene.List, Rows: []scene.Row{{Name: wallet.Name, Look: lookOf(lang, wallet.Outfit)}}})
	for _, kind := range shelves {
		block := scene.Block{Kind: scene.Looks}
		for _, each := range kind.items() {
			row := c.row(each)
			row.Button = new(c.button(each))
			block.Rows = append(block.Rows, row)
		}
		sheet.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: lang.Say(kind.key())})
		sheet.ShowOnPage(block)
		sheet.PutNote(lang.Say(explanations[kind]))
	}
	sheet.PutNote(lang.Say("shop.terms"))
	// News comes last, where it moves no button from under a finger.
	if news != "" {
		sheet.PutGoldNote(news)
	}
	return sheet
}

var explanations = map[shelf]text.Key{backs: "shop.about-backs", colours: "shop.about-colours", titles: "shop.about-titles"}

// shelfPage shows one shelf, with a button for each item.
func (c customer) shelfPage(kind shelf, news string) *scene.Sheet {
	sheet := c.begin(news)
	c.addShelf(sheet, kind)
	sheet.Say(explanations[kind])
	for pair := range slices.Chunk(kind.items(), 2) {
		var row []chat.Button
		for _, each := range pair {
			row = append(row, c.button(each))
		}
		sheet.Buttons = append(sheet.Buttons, caption.Narrow(row)...)
	}
	sheet.Buttons = append(sheet.Buttons, []chat.Button{game.Page(c.Lang().Say("button.back"), name)})
	return sheet
}

// begin shows the customer as a table would. It names them, since in a group anyone may turn the shop's pages.
func (c customer) begin(news string) *scene.Sheet {
	sheet, lang, wallet := scene.NewSheet(c.Lines()), c.Lang(), c.Wallet()
	heading := lang.Say("shop.heading")
	sheet.Show(scene.Block{Kind: scene.Heading, Words: heading})
	own := scene.Row{Name: wallet.Name, Value: lang.Say("picture.chips", text.Var("chips", wallet.Balance)), Look: lookOf(lang, wallet.Outfit)}
	means := lang.Say("shop.customer", text.Name("name", wallet.Name), text.Var("chips", wallet.Balance))
	sheet.ShowRow(own, "🛍 "+format.Dotted(format.Bold(heading), means))
	if news != "" {
		sheet.ShowOnPage(scene.Block{Kind: scene.Note, Words: news, Tone: scene.Gold}, news)
	}
	return sheet
}

func (c customer) addShelf(sheet *scene.Sheet, kind shelf) {
	block := scene.Block{Kind: scene.Looks, Words: c.Lang().Say(kind.key())}
	for _, each := range kind.items() {
		block.Rows = append(block.Rows, c.row(each))
	}
	listed := format.Join(block.Rows, " · ", func(row scene.Row) string { return row.Name + " " + row.Value })
	sheet.Show(block, c.Lang().Say("shop.shelf", text.Var("shelf", kind.key()), text.Var("items", listed)))
}

// row has an item's price, until it is owned.
func (c customer) row(sold item) scene.Row {
	lang := c.Lang()
	row := scene.Row{Name: lang.Say(sold.key()), Value: lang.Chips(sold.price(c.Settings)), Look: sold.look(lang), Marked: c.wears(sold)}
	if c.owns(sold) {
		row.Value = lang.Say(text.Either(row.Marked, "shop.worn", "shop.owned"))
		row.Gain = 1
	}
	return row
}

// button says which way it turns an item, and so does the same however often it is pressed.
func (c customer) button(sold item) chat.Button {
	lang, named := c.Lang(), text.Var("item", sold.key())
	line := func(does action) string { return name + " " + string(does) + " " + string(sold.id) }
	switch {
	case c.wears(sold):
		return game.Page(lang.Say("shop.take-off", named), line(takeOff))
	case c.owns(sold):
		button := game.Page(lang.Say("shop.wear", named), line(wear))
		button.Colour = chat.Blue
		return button
	}
	price := sold.price(c.Settings)
	button := parse.Button{Round: parse.PageRound, Command: line(buy), Price: price}.
		Labelled(lang.Say("shop.buy", named) + game.CostMark + lang.Chips(price))
	if price <= c.Wallet().Balance {
		button.Colour = chat.Green
	}
	return button
}
