package discord

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
	"croupier/internal/markup"
)

const (
	pictureName = "picture.png"
	// componentsV2 is the flag of a message that is made of components alone.
	componentsV2 discordgo.MessageFlags = 1 << 15

	// A message holds 40 components. The container, the picture and the text are three, and each row is one
	// beside its buttons.
	maxRows    = 7
	maxColumns = 4

	maxChoices     = 25
	maxButtonLabel = 80
	maxMenuPrompt  = 150
)

// The types of component that the library predates.
const (
	textComponent      discordgo.ComponentType = 10
	galleryComponent   discordgo.ComponentType = 12
	containerComponent discordgo.ComponentType = 17
)

// message always lists its attachments, since an edit would otherwise keep the old picture beside the new.
type message struct {
	*cleared
	Components   []component                      `json:"components"`
	Attachments  []attachment                     `json:"attachments"`
	Mentions     discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags        discordgo.MessageFlags           `json:"flags,omitempty"`
	Nonce        string                           `json:"nonce,omitempty"`
	EnforceNonce bool                             `json:"enforce_nonce,omitempty"`
}

// cleared empties what a message without Components V2 may hold. Discord refuses to convert one otherwise.
type cleared struct {
	Content *string     `json:"content"`
	Embeds  [0]struct{} `json:"embeds"`
}

// component has the fields of every type that the bot uses.
type component struct {
	Type        discordgo.ComponentType      `json:"type"`
	Components  []component                  `json:"components,omitempty"`
	Content     string                       `json:"content,omitempty"`
	Items       []galleryItem                `json:"items,omitempty"`
	CustomID    string                       `json:"custom_id,omitempty"`
	URL         string                       `json:"url,omitempty"`
	Label       string                       `json:"label,omitempty"`
	Style       discordgo.ButtonStyle        `json:"style,omitempty"`
	Placeholder string                       `json:"placeholder,omitempty"`
	Options     []discordgo.SelectMenuOption `json:"options,omitempty"`
}

type galleryItem struct {
	Media media `json:"media"`
}

type media struct {
	URL string `json:"url"`
}

type attachment struct {
	ID       int    `json:"id"`
	Filename string `json:"filename"`
}

// newMessage lays out the picture, then the text, then the rows.
func newMessage(from chat.Message) *message {
	var parts []component
	if from.Picture != nil {
		picture := galleryItem{Media: media{URL: "attachment://" + pictureName}}
		parts = append(parts, component{Type: galleryComponent, Items: []galleryItem{picture}})
	}
	if markdown := renderToFit(from.Text); strings.TrimSpace(markdown) != "" {
		parts = append(parts, component{Type: textComponent, Content: markdown})
	}
	for at, row := range from.Buttons {
		if len(row) > 0 {
			parts = append(parts, component{Type: discordgo.ActionsRowComponent, Components: controls(row, at)})
		}
	}
	m := inContainer(parts...)
	if !from.Rings() {
		m.Flags |= discordgo.MessageFlagsSuppressNotifications
	}
	m.Mentions.Users = slices.DeleteFunc(markup.Pinged(from.Text), func(id string) bool { return !isSnowflake(id) })
	if from.Picture != nil {
		m.Attachments = append(m.Attachments, attachment{Filename: pictureName})
	}
	return m
}

// inContainer returns a message of one container, which pings nobody and has no files.
func inContainer(parts ...component) *message {
	return &message{
		Components:  []component{{Type: containerComponent, Components: parts}},
		Attachments: []attachment{},
		Mentions:    discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
		Flags:       componentsV2,
	}
}

// asEdit makes the message fit to replace any other. An edit never rings, and cannot be given the flag that says so.
func (m *message) asEdit() *message {
	m.Flags &^= discordgo.MessageFlagsSuppressNotifications
	m.cleared = &cleared{}
	return m
}

// controls returns a row's buttons, or the one menu that they make.
func controls(row []chat.Button, rowNumber int) []component {
	if row[0].Menu != "" {
		return []component{menu(row, rowNumber)}
	}
	var buttons []component
	for _, button := range row {
		buttons = append(buttons, component{
			Type:     discordgo.ButtonComponent,
			CustomID: button.Data,
			Label:    markup.Clip(button.Label, maxButtonLabel),
			URL:      button.URL,
			Style:    buttonStyle(button),
		})
	}
	return buttons
}

// menu has an id only because each component needs its own. What counts is the value that is chosen.
func menu(row []chat.Button, rowNumber int) component {
	made := component{
		Type:        discordgo.SelectMenuComponent,
		CustomID:    "#menu" + strconv.Itoa(rowNumber),
		Placeholder: markup.Clip(row[0].Menu, maxMenuPrompt),
	}
	for _, choice := range row {
		option := discordgo.SelectMenuOption{Label: markup.Clip(choice.Label, maxChoiceLength), Value: choice.Data}
		made.Options = append(made.Options, option)
	}
	return made
}

var buttonStyles = map[chat.Colour]discordgo.ButtonStyle{
	chat.Blue:  discordgo.PrimaryButton,
	chat.Green: discordgo.SuccessButton,
	chat.Red:   discordgo.DangerButton,
}

func buttonStyle(button chat.Button) discordgo.ButtonStyle {
	if button.URL != "" {
		return discordgo.LinkButton
	}
	return cmp.Or(buttonStyles[button.Colour], discordgo.SecondaryButton)
}
