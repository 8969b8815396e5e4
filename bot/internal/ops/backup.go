// Package ops is what an operator does to the data: backing it up, restoring it, auditing it and deleting it.
package ops

import (
	"context"
	"errors"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
	"github.com/klauspost/compress/gzip"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/process"
	"croupier/games/cards"
	"croupier/store"
)

// Data is a store, as its operator sees it.
type Data struct {
	process     *process.Process
	communities *process.Communities
	// cards reshuffles the shoes of a restored community.
	cards cards.Source
}

// New returns the data of some communities.
func New(p *process.Process, communities *process.Communities, source cards.Source) *Data {
	return &Data{process: p, communities: communities, cards: source}
}

// lineOptions keep a backup's lines as encoding/json has them. Its way of reporting errors would read each value twice.
var lineOptions = json.JoinOptions(jsonv1.DefaultOptionsV1(), jsonv1.ReportErrorsWithLegacySemantics(false))

// backupHeader is the first line of a backup, which is gzipped JSON lines.
type backupHeader struct {
	Format int `json:"croupier_backup"`
	// Stamp is 0 if the store could not note it, or the release that made the backup had none.
	Stamp Stamp `json:"stamp,omitempty"`
	// Lineage is what a store descends from once the backup has been restored to it.
	Lineage []Stamp `json:"lineage,omitempty"`
	// Deletions are those from before the backup, which do not account for anything in it going missing.
	Deletions []Deletion `json:"deletions,omitempty"`
}

// backupEnd is the last line, which follows one for each community.
type backupEnd struct {
	Communities int `json:"end"`
}

// Backup writes every community, each as it stood at one instant, and returns how many there were.
func (d *Data) Backup(ctx context.Context, w io.Writer) (int, error) {
	return d.BackupOver(ctx, w, nil)
}

// BackupOver is Backup for a file that is to replace an earlier one, which may be nil. It fails with ErrNotDescended
// if the store has lost data or been taken back to an older state since then, or is another store.
func (d *Data) BackupOver(ctx context.Context, w io.Writer, earlier io.ReadSeeker) (int, error) {
	header := backupHeader{Format: state.Format, Stamp: newStamp(d.process.Now())}
	// The stamp goes first, so that a loss at any later moment takes it along.
	if d.extendLineage(ctx, header.Stamp) != nil {
		// A store that is full or read-only needs its backup all the more.
		header.Stamp = 0
	}
	before, err := d.lineage(ctx)
	if err == nil {
		header.Deletions, err = d.deletions(ctx)
	}
	if err != nil {
		return 0, err
	}
	header.Lineage = before.Stamps
	written := Progress{}
	communities, err := d.writeBackup(ctx, w, header, func(dump store.Dump) {
		if earlier != nil {
			_ = written.Note(d.communities.Schema, dump) // A damaged record must not keep the rest from being backed up.
		}
	})
	if err != nil {
		return 0, err
	}
	after, err := d.lineage(ctx)
	if err == nil && len(before.Stamps) > 0 && !after.Has(before.Stamps[len(before.Stamps)-1]) {
		err = errors.New("the store lost data while it was being backed up")
	}
	if err == nil && earlier != nil {
		err = d.checkDescent(ctx, before, written, earlier)
	}
	return communities, err
}

func (d *Data) writeBackup(ctx context.Context, w io.Writer, header backupHeader, note func(store.Dump)) (int, error) {
	zipped := gzip.NewWriter(w)
	// This encoder passes a line on as it goes, however long it is.
	lines := jsontext.NewEncoder(zipped, lineOptions)
	communities := 0
	if err := json.MarshalEncode(lines, header); err != nil {
		return 0, err
	}
	err := d.communities.Walk(ctx, func(dump store.Dump) error {
		communities++
		note(dump)
		return json.MarshalEncode(lines, dump)
	})
	if err != nil {
		return 0, err
	}
	return communities, errors.Join(json.MarshalEncode(lines, backupEnd{Communities: communities}), zipped.Close())
}
