package ops_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
	"croupier/internal/testkit/redistest"
	"croupier/store"
	"croupier/store/bolt"
)

func wantReplaces(h *bottest.House, earlier []byte, replaces bool) {
	h.Helper()
	_, err := h.Bot.BackupOver(h.Context(), io.Discard, bytes.NewReader(earlier))
	if replaces && err != nil || !replaces && !errors.Is(err, bot.ErrNotDescended) {
		h.Errorf("got %v, where replacing the backup is %t", err, replaces)
	}
}

func playRound(h *bottest.House, who string) {
	h.Do(who + " /baccarat banker 100")
	h.Wait(time.Minute)
}

// unstamped returns a backup as the releases before stamps wrote it.
func unstamped(h *bottest.House) []byte {
	return bottest.Zipped(regexp.MustCompile(`,"stamp":.*`).ReplaceAllString(string(bottest.Unzipped(h, h.Backup())), "}"))
}

func TestAnOlderRestoreReplacesNoLaterBackup(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		playRound(h, "ann")
		monday := h.Backup()
		playRound(h, "ann")
		tuesday := h.Backup()
		wantReplaces(h, monday, true)
		wantReplaces(h, tuesday, true)
		if err := h.Restore(monday, true); err != nil {
			h.Fatal(err)
		}
		// Neither more play than was lost nor other backups make up for it.
		for range 3 {
			playRound(h, "ann")
			h.Backup()
			wantReplaces(h, tuesday, false)
		}
		wantReplaces(h, monday, true)
	})
}

func TestAnOlderCopyOfTheFileOrANewFileReplacesNoBackup(t *testing.T) {
	path := filepath.Join(t.TempDir(), "data.db")
	h := bottest.New(t, bottest.OpenBolt(t, path, bolt.Options{Throwaway: true}))
	playRound(h, "ann")
	first := h.Backup()
	snapshot, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	playRound(h, "ann")
	second := h.Backup()

	older := bottest.New(t, bottest.OpenBolt(t, filepath.Join(bottest.Install(t, "data.db", snapshot), "data.db"), bolt.Options{Throwaway: true}))
	fresh := bottest.New(t, bottest.Bolt(t))
	for range 3 {
		playRound(older, "ann")
		playRound(fresh, "ann")
	}
	wantReplaces(older, first, true)
	wantReplaces(older, second, false)
	wantReplaces(fresh, first, false)
}

func TestDescentFollowsTheDataBetweenStores(t *testing.T) {
	file, redis := bottest.New(t, bottest.Bolt(t)), bottest.New(t, bottest.Redis(t))
	playRound(file, "ann")
	earlier, moved := file.Backup(), file.Backup()
	if err := redis.Restore(moved, false); err != nil {
		t.Fatal(err)
	}
	wantReplaces(redis, earlier, true)
	wantReplaces(redis, moved, true)
	playRound(redis, "bob")
	wantReplaces(file, redis.Backup(), false)
}

func TestADeletionIsNoLoss(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	playRound(h, "ann")
	earlier := h.Backup()
	if _, err := h.Bot.DeleteCommunity(t.Context(), bottest.Place.Community); err != nil {
		t.Fatal(err)
	}
	wantReplaces(h, earlier, true)
}

func TestOneEmptiedMasterOfAClusterReplacesNoBackup(t *testing.T) {
	t.Parallel()
	cluster := redistest.StartCluster(t)
	h := bottest.New(t, bottest.OpenRedis(t, cluster.URL()))
	for _, node := range cluster.Nodes {
		h.Do("ann /balance")
		earlier := h.Backup()
		wantReplaces(h, earlier, true)
		node.Do("flushall")
		wantReplaces(h, earlier, false)
		wantReplaces(h, earlier, false)
	}
}

func TestABackupWithoutAStampIsComparedWithTheData(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /balance", "bob /balance")
	joined := unstamped(h)
	playRound(h, "ann")
	played := unstamped(h)
	h.Do("bob /daily")
	took := unstamped(h)
	files := [][]byte{joined, played, took}
	for restored := range files {
		if err := h.Restore(files[restored], true); err != nil {
			t.Fatal(err)
		}
		for at, file := range files {
			wantReplaces(h, file, at <= restored)
		}
	}
	h.Do("ann /forget")
	h.Wait(5 * time.Second)
	h.PressData("ann", h.Say("ann", "/forget").Buttons[0][0].Data)
	if strings.Contains(h.Everything(), "player/ann") {
		t.Fatal("ann was not forgotten")
	}
	wantReplaces(h, took, true)
	wantReplaces(h, took[:len(took)-1], false)

	emptied := bottest.New(t, bottest.Bolt(t))
	wantReplaces(emptied, joined, false)
	emptied.Do("ann /balance")
	wantReplaces(emptied, joined, false)

	h.Report(chat.Removed, bottest.Place)
	wantReplaces(bottest.New(t, bottest.Bolt(t)), unstamped(h), true)
}

func TestReleasedBackupsAreReplacedOnlyByTheirOwnData(t *testing.T) {
	backups, _ := filepath.Glob("../../testdata/*/backup.gz")
	if len(backups) < 3 {
		t.Fatalf("found only %q", backups)
	}
	for _, path := range backups {
		file, fileErr := os.ReadFile(path)
		data, dataErr := os.ReadFile(filepath.Join(filepath.Dir(path), "croupier.db.gz"))
		if err := errors.Join(fileErr, dataErr); err != nil {
			t.Fatal(err)
		}
		dir := bottest.Install(t, "data.db", bottest.Unzipped(t, data))
		upgraded := bottest.New(t, bottest.OpenBolt(t, filepath.Join(dir, "data.db"), bolt.Options{Throwaway: true}))
		// This is when the fixtures were saved.
		upgraded.Clock.Jump(70 * time.Second)
		upgraded.Wait(day)
		wantReplaces(upgraded, file, true)
		emptied := bottest.New(t, bottest.Bolt(t))
		emptied.Do("alice /balance")
		wantReplaces(emptied, file, false)
	}
}

func TestABackupOlderThanTheLineageIsComparedWithTheData(t *testing.T) {
	h, other := bottest.New(t, bottest.Bolt(t)), bottest.New(t, bottest.Bolt(t))
	h.Do("ann /balance")
	other.Do("bob /balance")
	own, foreign := h.Backup(), other.Backup()
	var latest []byte
	for range 450 {
		h.Clock.Jump(time.Hour)
		latest = h.Backup()
	}
	if header, _, _ := bytes.Cut(bottest.Unzipped(t, latest), []byte("\n")); bytes.Count(header, []byte(",")) > 410 {
		t.Error("the lineage grows without end")
	}
	wantReplaces(h, own, true)
	wantReplaces(h, foreign, false)
}

func TestAFullRedisCanBeBackedUp(t *testing.T) {
	server := redistest.Start(t)
	h := bottest.New(t, bottest.OpenRedis(t, server.URL()))
	playRound(h, "ann")
	earlier := h.Backup()
	server.Do("config set maxmemory 1")
	wantReplaces(h, earlier, true)
	whileFull := h.Backup()
	server.Do("config set maxmemory 0")
	wantReplaces(h, whileFull, true)
	server.Do("flushall")
	h.Do("ann /balance")
	wantReplaces(h, whileFull, false)
}

// faulty calls beforeWalk, and fails the commits to communities while refusing is set.
type faulty struct {
	store.Store
	beforeWalk func()
	refusing   bool
}

func (f *faulty) Walk(ctx context.Context, visit func(store.Dump) error) error {
	f.beforeWalk()
	return f.Store.Walk(ctx, visit)
}

func (f *faulty) Commit(ctx context.Context, change store.Change) error {
	if f.refusing && change.Community == bottest.Place.Community {
		return store.ErrRefused
	}
	return f.Store.Commit(ctx, change)
}

func TestALossDuringABackupFailsIt(t *testing.T) {
	server := redistest.Start(t)
	h := bottest.New(t, &faulty{Store: bottest.OpenRedis(t, server.URL()), beforeWalk: func() { server.Do("flushall") }})
	h.Do("ann /balance")
	if _, err := h.Bot.Backup(t.Context(), io.Discard); err == nil || !strings.Contains(err.Error(), "lost data") {
		t.Errorf("got %v", err)
	}
}

func TestAnInterruptedRestoreReplacesNoBackup(t *testing.T) {
	data := &faulty{Store: bottest.Bolt(t), beforeWalk: func() {}}
	h := bottest.New(t, data)
	h.Do("ann /balance")
	file := h.Backup()
	data.refusing = true
	if err := h.Restore(file, true); !errors.Is(err, bot.ErrPartlyRestored) {
		t.Fatal(err)
	}
	wantReplaces(h, file, false)
}
