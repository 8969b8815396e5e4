package discord

import (
	"context"
	"fmt"
	"hash/fnv"
	"strconv"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
	"croupier/internal/markup"
)

// splits remembers the posts that took several messages because their channel takes no embeds.
type splits struct {
	// sent holds the message that each part's nonce made, so that a post which a rate limit cut short goes on
	// where it stopped.
	sent *lru.Cache[string, string]
	// leading holds the messages that came before each post's last, which is the only one that the bot knows.
	leading *lru.Cache[string, []string]
}

func newSplits() *splits {
	// These fail only for a size below one.
	sent, _ := lru.New[string, string](channelsRemembered)
	leading, _ := lru.New[string, []string](channelsRemembered)
	return &splits{sent: sent, leading: leading}
}

// removeLeading deletes the earlier parts of the post that a message ended, if it had any.
func (a *Adapter) removeLeading(ctx context.Context, channel, messageID string) {
	parts, _ := a.splits.leading.Get(messageID)
	a.splits.leading.Remove(messageID)
	for _, part := range parts {
		_ = a.remove(ctx, messagesPath(channel)+"/"+part) // One that stays has no buttons, and does no harm.
	}
}

func fitsContent(text string) bool { return markup.Length(render(text)) <= mostContent }

// splitContent cuts styled text, between lines where it can, into parts that each fit once they are escaped.
func splitContent(text string) []string {
	var parts []string
	for text != "" {
		limit := mostContent
		part, rest := markup.Cut(text, limit)
		for !fitsContent(part) {
			limit -= limit / 20
			part, rest = markup.Cut(text, limit)
		}
		parts = append(parts, part)
		text = rest
	}
	return parts
}

// partNonce covers the part's text, since a post may have grown by the time that it is tried again.
func partNonce(post chat.Post, index int, text string) string {
	if post.Nonce == "" {
		return ""
	}
	hash := fnv.New64a()
	fmt.Fprintln(hash, post.Place.Chat, post.Nonce, index, text)
	return strconv.FormatUint(hash.Sum64(), 36)
}

// putInParts sends a long post as plain messages, and returns the last, which has the buttons and the picture.
func (a *Adapter) putInParts(ctx context.Context, post chat.Post) (chat.Posted, error) {
	parts := splitContent(post.Text)
	last := len(parts) - 1
	var leading []string
	for index, text := range parts[:last] {
		nonce := partNonce(post, index, text)
		id, sent := a.splits.sent.Get(nonce)
		if !sent || nonce == "" {
			posted, err := a.putOne(ctx, chat.Post{Message: chat.Message{Text: text}, Place: post.Place, Nonce: nonce})
			if err != nil {
				return chat.Posted{}, err
			}
			id = posted.ID
			a.splits.sent.Add(nonce, id)
		}
		leading = append(leading, id)
	}
	post.Text = parts[last]
	posted, err := a.putOne(ctx, post)
	if err == nil {
		a.splits.leading.Add(posted.ID, leading)
	}
	return posted, err
}
