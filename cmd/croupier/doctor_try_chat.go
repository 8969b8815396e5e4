package main

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"croupier/adapters/discord"
	"croupier/adapters/telegram"
	"croupier/config"
)

// chatName is a chat as an operator has named it.
type chatName struct{ platform, id, topic string }

// chatForms are the ways to name a chat that tell its platform. The id and the topic are templates for the pattern's groups.
var chatForms = []struct{ platform, pattern, id, topic string }{
	{discord.Platform, `<#(\d+)>`, "$1", ""},
	{discord.Platform, `(?:\w+\.)?discord(?:app)?\.com/channels/(?:\d+|@me)/(\d+)(?:/\d+)?`, "$1", ""},
	// No Telegram id has so many digits.
	{discord.Platform, `(\d{17,20})`, "$1", ""},
	{telegram.Platform, `(?:web\.telegram\.org/a/#)?[-−–](\d+)(?:_(?:1|(\d+)))?`, "-$1", "$2"},
	{telegram.Platform, `t\.me/c/(\d+)(?:/(?:1|(\d+))/\d+|/\d+)?`, "-100$1", "$2"},
	// The General topic is number 1 in a link, and has no number in a post.
	{telegram.Platform, `(?:@|t\.me/)([a-zA-Z]\w{3,31})(?:/(?:1|(\d+))/\d+|/\d+)?`, "@$1", "$2"},
}

var (
	errChatName   = errors.New("--try needs a chat: " + discord.HowToFindChat + "; " + telegram.HowToFindChat)
	errInviteLink = errors.New("--try: that is an invite link, which names no chat; copy the link of a message there instead")
	inviteLink    = regexp.MustCompile(`t\.me/(\+|joinchat/)|discord\.gg/|discord\.com/invite/`)
)

// readChatName never repeats what it cannot read, which could be a token that was pasted by mistake.
func readChatName(typed string, settings config.Config) (chatName, error) {
	typed = strings.Trim(typed, " \t\r\n\"'")
	if inviteLink.MatchString(typed) {
		return chatName{}, errInviteLink
	}
	for _, form := range chatForms {
		pattern := regexp.MustCompile(`^(?:https?://)?` + form.pattern + `/?(?:\?.*)?$`)
		if pattern.MatchString(typed) {
			name := chatName{form.platform, pattern.ReplaceAllString(typed, form.id), pattern.ReplaceAllString(typed, form.topic)}
			return name, name.checkToken(settings)
		}
	}
	if !regexp.MustCompile(`^\d{1,16}$`).MatchString(typed) {
		return chatName{}, errChatName
	}
	// A short number is a private chat on Telegram, unless the bot is not there.
	name := chatName{platform: telegram.Platform, id: typed}
	if settings.TelegramToken == "" && settings.DiscordToken != "" {
		name.platform = discord.Platform
	}
	return name, name.checkToken(settings)
}

func (n chatName) checkToken(settings config.Config) error {
	switch {
	case n.platform == discord.Platform && settings.DiscordToken == "":
		return fmt.Errorf("--try: %s is a Discord channel, and DISCORD_TOKEN is not set", n.id)
	case n.platform == telegram.Platform && settings.TelegramToken == "":
		return fmt.Errorf("--try: %s is a Telegram chat, and TELEGRAM_TOKEN is not set", n.id)
	default:
		return nil
	}
}
