package server

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"croupier/adapters/discord"
	"croupier/adapters/telegram"
	"croupier/config"
	"croupier/store/redis"
)

// errOtherBot means that the data in Redis is not this bot's.
var errOtherBot = errors.New("this Redis holds another bot's data")

var accountID = regexp.MustCompile(`^\d{1,20}$`)

// accounts returns the public ids with which the tokens start. Those stay the same when a token is replaced.
// A token of any other form names no account, so that no part of a secret is stored or shown.
func accounts(settings config.Config) []redis.Owner {
	var own []redis.Owner
	encoded, _, _ := strings.Cut(settings.DiscordToken, ".")
	if id, err := base64.RawStdEncoding.DecodeString(encoded); err == nil && accountID.Match(id) {
		own = append(own, redis.Owner{Platform: discord.Platform, ID: string(id)})
	}
	if id, _, found := strings.Cut(settings.TelegramToken, ":"); found && accountID.MatchString(id) {
		own = append(own, redis.Owner{Platform: telegram.Platform, ID: id})
	}
	return own
}

// admit returns the owners once a process has joined them. It is the same bot if it shares an account with
// them and contradicts none, which lets a bot gain or drop a platform.
func admit(owners, own []redis.Owner) ([]redis.Owner, error) {
	joined := slices.Clone(owners)
	shares := len(owners) == 0 || len(own) == 0
	for _, account := range own {
		at := slices.IndexFunc(owners, func(owner redis.Owner) bool { return owner.Platform == account.Platform })
		switch {
		case at < 0:
			joined = append(joined, account)
		case owners[at] == account:
			shares = true
		default:
			return nil, otherBot(owners, own)
		}
	}
	if !shares {
		return nil, otherBot(owners, own)
	}
	return joined, nil
}

func otherBot(owners, own []redis.Owner) error {
	return fmt.Errorf("%w: it belongs to %s, and the tokens here are for %s; give this bot its own CROUPIER_REDIS_PREFIX, "+
		"or stop the other and hand its data over with `croupier doctor --adopt`", errOtherBot, describe(owners), describe(own))
}

func describe(accounts []redis.Owner) string {
	var names []string
	for _, account := range accounts {
		names = append(names, account.Platform+" bot "+account.ID)
	}
	return strings.Join(names, " and ")
}

// CheckOwner fails if serve would refuse the data as another bot's. Otherwise it returns the platforms on which the
// data's bot has an account, but the settings have no token.
func CheckOwner(ctx context.Context, data *redis.Store, settings config.Config) (tokenless []string, err error) {
	owners, err := data.Owners(ctx)
	if err != nil {
		return nil, err
	}
	own := accounts(settings)
	if _, err := admit(owners, own); err != nil {
		return nil, err
	}
	for _, owner := range owners {
		if !slices.Contains(own, owner) {
			tokenless = append(tokenless, owner.Platform)
		}
	}
	return tokenless, nil
}

// Adopt makes the data belong to the bot whose tokens are in the settings, and to no other.
func Adopt(ctx context.Context, settings config.Config) error {
	data, err := openRedis(settings)
	if err != nil {
		return err
	}
	defer data.Close()
	return data.UpdateOwners(ctx, func([]redis.Owner) ([]redis.Owner, error) { return accounts(settings), nil })
}
