package bolt

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"syscall"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// ErrDamaged means that the file is cut off or cannot be read as a store. It has not been changed.
var ErrDamaged = errors.New("the data file is damaged")

// inspect reads a file without changing it. Opening a damaged one for writing would crash the process,
// because bbolt then follows every page, in a goroutine of its own.
func inspect(path string) error {
	info, err := os.Stat(path)
	if err != nil || info.Size() == 0 {
		return nil // Opening it will create the file, or say why it cannot.
	}
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{ReadOnly: true, Timeout: lockTimeout})
	if err != nil {
		if isSystemError(err) {
			return err
		}
		return fmt.Errorf("%w: it is cut off, or is not a data file (%w)", ErrDamaged, err)
	}
	defer db.Close()
	return db.View(func(tx *bbolt.Tx) error {
		if tx.Size() > info.Size() {
			return fmt.Errorf("%w: it is cut off at %d of %d bytes, as by a full disk or an unfinished copy", ErrDamaged, info.Size(), tx.Size())
		}
		return readEveryPage(tx)
	})
}

// isSystemError reports whether an error is about getting at a file, and not about what is in it.
func isSystemError(err error) bool {
	return errors.Is(err, bolterrors.ErrTimeout) || errors.As(err, new(*fs.PathError)) || errors.As(err, new(syscall.Errno))
}

func readEveryPage(tx *bbolt.Tx) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = fmt.Errorf("%w: part of it is blank or overwritten", ErrDamaged)
		}
	}()
	return tx.ForEach(func(_ []byte, bucket *bbolt.Bucket) error { return readBucket(bucket) })
}

func readBucket(bucket *bbolt.Bucket) error {
	return bucket.ForEachBucket(func(name []byte) error { return readBucket(bucket.Bucket(name)) })
}
