package ops

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/klauspost/compress/gzip"

	"croupier/bot/internal/engine/state"
	"croupier/store"
)

// partSize is how many records or scores are committed at once. It bounds a restore's memory, and keeps each
// commit short: the file's cost grows with the square of a commit's size, and Redis is blocked meanwhile.
const partSize = 1000

// backupReader reads a backup a part at a time, since one line holds a whole community, however large.
type backupReader struct {
	decoder *jsontext.Decoder
	// visit is given each part. The parts of a community come one after another, and each board is whole.
	visit func(store.Dump) error
	// seen holds the communities that have been read whole.
	seen map[string]bool

	// part is what has been read of the present line and not yet visited.
	part       store.Dump
	hasRecords bool
	// end is the count of communities, once the last line has given it.
	end *int
}

// openBackup checks the first line, and returns it with a decoder of the rest.
func openBackup(r io.ReadSeeker) (header backupHeader, rest *jsontext.Decoder, err error) {
	if _, err := r.Seek(0, io.SeekStart); err != nil {
		return header, nil, err
	}
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return header, nil, fmt.Errorf("not a croupier backup: %w", err)
	}
	lines := jsontext.NewDecoder(unzipped, lineOptions)
	switch err := json.UnmarshalDecode(lines, &header); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return header, nil, errors.New("the backup is cut off")
	case err != nil || header.Format < 1:
		return header, nil, errors.New("not a croupier backup")
	case header.Format > state.Format:
		return header, nil, state.NewerFormat(header.Format)
	default:
		return header, lines, nil
	}
}

// readParts visits all of a backup, and returns how many communities it has.
func readParts(file io.ReadSeeker, visit func(store.Dump) error) (int, error) {
	_, decoder, err := openBackup(file)
	if err != nil {
		return 0, err
	}
	r := backupReader{decoder: decoder, visit: visit, seen: map[string]bool{}}
	for r.end == nil {
		if err := r.readLine(); err != nil {
			return 0, err
		}
	}
	// Reading to the end has gzip verify its checksum.
	if _, err := decoder.ReadToken(); !errors.Is(err, io.EOF) || *r.end != len(r.seen) {
		return 0, errors.New("the backup is cut off or damaged at its end")
	}
	return *r.end, nil
}

// readLine reads a community, or the last line.
func (r *backupReader) readLine() error {
	r.part = store.Dump{}
	r.hasRecords = false
	if err := r.readNested('{', r.readField); err != nil {
		return err
	}
	switch isLast := r.end != nil; {
	case isLast && !r.hasRecords:
		return nil
	case isLast, !r.hasRecords:
		return r.notACommunity()
	}
	if err := r.flush(); err != nil {
		return err
	}
	r.seen[r.part.Community] = true
	return nil
}

func (r *backupReader) readField() error {
	name, err := r.decoder.ReadToken()
	if err != nil {
		return r.damaged(err)
	}
	switch name.String() {
	case "community":
		if r.part.Community != "" {
			return r.notACommunity()
		}
		return r.decode(&r.part.Community)
	case "records":
		return r.readNested('[', r.readRecord)
	case "boards":
		return r.readNested('[', r.readBoard)
	case "end":
		return r.decode(&r.end)
	default:
		return r.damaged(r.decoder.SkipValue())
	}
}

// readNested calls readItem for each item of an object or an array. A null has none.
func (r *backupReader) readNested(opening jsontext.Kind, readItem func() error) error {
	token, err := r.decoder.ReadToken()
	if err != nil || token.Kind() == 'n' {
		return r.damaged(err)
	}
	if token.Kind() != opening {
		return r.notACommunity()
	}
	// An error comes as no kind, and reading the next item then reports it.
	for kind := r.decoder.PeekKind(); kind != ']' && kind != '}'; kind = r.decoder.PeekKind() {
		if err := readItem(); err != nil {
			return err
		}
	}
	_, err = r.decoder.ReadToken()
	return r.damaged(err)
}

func (r *backupReader) readRecord() error {
	var record store.Record
	if err := r.decode(&record); err != nil {
		return err
	}
	r.part.Records = append(r.part.Records, record)
	r.hasRecords = true
	return r.flushIfFull()
}

func (r *backupReader) readBoard() error {
	var board store.Board
	if err := r.decode(&board); err != nil {
		return err
	}
	r.part.Boards = append(r.part.Boards, board)
	return r.flushIfFull()
}

// flushIfFull waits for the community's name and a record, which come after the boards in a file that a tool has sorted.
func (r *backupReader) flushIfFull() error {
	if r.part.Community == "" || !r.hasRecords || sizeOf(r.part) < partSize {
		return nil
	}
	return r.flush()
}

func (r *backupReader) flush() error {
	part := r.part
	if r.seen[part.Community] || !wellNamed(part) {
		return r.notACommunity()
	}
	r.part = store.Dump{Community: part.Community}
	return r.visit(part)
}

func (r *backupReader) decode(into any) error {
	return r.damaged(json.UnmarshalDecode(r.decoder, into))
}

// damaged explains an error of the decoder, if there is one.
func (r *backupReader) damaged(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the backup is cut off or damaged after %d communities: %w", len(r.seen), err)
}

func (r *backupReader) notACommunity() error {
	return fmt.Errorf("the backup is damaged: entry %d is not a community", len(r.seen)+1)
}

func sizeOf(part store.Dump) int {
	size := len(part.Records)
	for _, board := range part.Boards {
		size += len(board.Entries)
	}
	return size
}

// wellNamed reports whether both stores can hold every name in a dump.
func wellNamed(dump store.Dump) bool {
	const tooLong = 1000
	fits := func(name string) bool { return name != "" && len(name) < tooLong }
	// The stores keep names that start with # for themselves.
	isKey := func(name string) bool { return fits(name) && name[0] != '#' }
	if !isKey(dump.Community) || strings.Contains(dump.Community, " ") {
		return false
	}
	for _, record := range dump.Records {
		if !isKey(record.Key) {
			return false
		}
	}
	for _, board := range dump.Boards {
		for _, entry := range board.Entries {
			if !isKey(board.Name) || !fits(entry.Member) {
				return false
			}
		}
	}
	return true
}
