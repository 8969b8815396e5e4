package main

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"croupier/bot"
	"croupier/cmd/croupier/server"
	"croupier/config"
	"croupier/store/bolt"
	"croupier/store/redis"
)

func (c *checkup) checkStore(ctx context.Context, settings config.Config) {
	isNewFile := findDataFile(settings) != nil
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
		return
	}
	remote, isRedis := data.(*redis.Store)
	switch err := data.Probe(ctx); {
	case err != nil:
		c.fail("nobody can play, because the store answers but takes no writes: " + err.Error())
	case isRedis:
		c.ok("Redis answers, and takes writes")
		c.checkPubSub(ctx, remote)
	default:
		c.reportDataFile(settings, isNewFile)
	}
	if isRedis {
		c.checkOwner(ctx, remote, settings)
		c.checkEmptied(ctx, remote)
		c.checkDurability(ctx, remote, settings.RedisVolatile)
	}
}

// reportDataFile says if the file is new, since after an upgrade or a move that means the wrong folder.
func (c *checkup) reportDataFile(settings config.Config, isNew bool) {
	path, _ := settings.DataPath(server.DataFile) // It has just been opened.
	if isNew {
		path += ", which is new and empty"
	}
	c.ok("the data is kept in " + path)
}

func (c *checkup) checkPubSub(ctx context.Context, data *redis.Store) {
	if err := data.CheckPubSub(ctx); err != nil {
		c.warn("Redis's Pub/Sub cannot be used, so each process polls for timers at about 1,000 commands a second: " + err.Error())
	}
}

func (c *checkup) checkOwner(ctx context.Context, data *redis.Store, settings config.Config) {
	tokenless, err := server.CheckOwner(ctx, data, settings)
	if err != nil {
		c.fail(err.Error())
	}
	for _, platform := range tokenless {
		c.warn("the bot has used " + platform + ", but has no token for it here; give every process the same tokens, " +
			"or run `croupier doctor --adopt` if it has left " + platform)
	}
}

func (c *checkup) checkEmptied(ctx context.Context, data *redis.Store) {
	if at, err := data.LastEmptied(ctx); err != nil {
		c.fail(err.Error())
	} else if !at.IsZero() {
		c.warn("Redis last lost its data at " + at.Format(time.RFC3339) + ", while the bot was running")
	}
}

func (c *checkup) checkDurability(ctx context.Context, data *redis.Store, volatile bool) {
	masters, err := data.Durability(ctx)
	if err != nil {
		c.fail(err.Error())
		return
	}
	for _, master := range slices.Compact(masters) {
		c.checkPersistence(master, volatile)
		c.checkEviction(master.Eviction)
	}
}

func (c *checkup) checkPersistence(master redis.Durability, volatile bool) {
	switch {
	case master.KeepsNothing() && !volatile:
		c.fail(server.ErrVolatile.Error())
	case master.KeepsNothing():
		c.warn("Redis has appendonly no and no replica, which CROUPIER_REDIS_VOLATILE allows; a crash loses all play since its last snapshot")
	case master.AppendOnly == redis.Hidden:
		c.warn("Redis does not show appendonly; make sure yourself that it keeps its data through a crash")
	case master.AppendOnly == redis.No:
		c.warn("Redis has appendonly no, so only a replica can keep its data, and a master that restarts empty empties that too; set appendonly yes")
	case master.Fsync == "":
		c.warn("Redis has appendonly yes, but does not show appendfsync; make sure of everysec or always yourself")
	case master.Fsync == "always":
		c.ok("Redis has appendonly yes and appendfsync always")
	case master.Fsync == "everysec":
		c.ok("Redis has appendonly yes and appendfsync everysec; a power cut can undo the last second or two")
	default:
		c.warn("Redis has appendfsync no, so a power cut can undo about 30 seconds of play; set everysec or always")
	}
}

func (c *checkup) checkEviction(policy string) {
	switch {
	case policy == "":
		c.warn("Redis does not show maxmemory-policy; make sure of noeviction yourself")
	case strings.HasPrefix(policy, "allkeys"):
		c.fail("Redis has maxmemory-policy " + policy + ", which can delete wallets; set noeviction")
	default:
		c.ok("Redis has maxmemory-policy " + policy + ", which evicts none of the bot's keys")
	}
}
