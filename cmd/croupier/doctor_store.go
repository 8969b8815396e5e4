package main

import (
	"context"
	"errors"
	"slices"
	"strings"

	"croupier/bot"
	"croupier/config"
	"croupier/internal/server"
	"croupier/store/bolt"
	"croupier/store/redis"
)

func (c *checkup) checkStore(ctx context.Context, settings config.Config) {
	data, err := server.OpenStore(settings)
	if errors.Is(err, bolt.ErrLocked) {
		c.ok("the data file is in use, as it is while serve runs")
		return
	}
	if err == nil {
		defer data.Close()
		err = bot.New(bot.Options{Store: data}).Ready(ctx)
	}
	if err != nil {
		c.fail(err.Error())
	} else if remote, isRedis := data.(*redis.Store); isRedis {
		c.checkRedis(ctx, remote)
	} else {
		path, _ := settings.DataPath(server.DataFile) // it has just been opened
		c.ok("the data is kept in " + path)
	}
}

func (c *checkup) checkRedis(ctx context.Context, data *redis.Store) {
	c.ok("Redis answers")
	masters, err := data.Durability(ctx)
	if err != nil {
		c.warn("Redis does not show its settings; make sure of appendonly yes and maxmemory-policy noeviction yourself")
		return
	}
	for _, master := range slices.Compact(masters) {
		switch {
		case !master.AppendOnly:
			c.fail("Redis has appendonly no, so a crash loses all play since its last snapshot; set appendonly yes")
		case master.Fsync == "always":
			c.ok("Redis has appendonly yes and appendfsync always")
		case master.Fsync == "everysec":
			c.ok("Redis has appendonly yes and appendfsync everysec; a power cut can undo the last second or two")
		default:
			c.warn("Redis has appendfsync no, so a power cut can undo about 30 seconds of play; set everysec or always")
		}
		if strings.HasPrefix(master.Eviction, "allkeys") {
			c.fail("Redis has maxmemory-policy " + master.Eviction + ", which can delete wallets; set noeviction")
		} else {
			c.ok("Redis has maxmemory-policy " + master.Eviction + ", which evicts none of the bot's keys")
		}
	}
}
