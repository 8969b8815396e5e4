package bolt

import (
	"errors"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// InUse reports whether a file is open for writing. It neither creates nor changes one.
func InUse(path string) bool {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{ReadOnly: true, Timeout: lockTimeout})
	if err == nil {
		_ = db.Close() // Nothing was written.
	}
	return errors.Is(err, bolterrors.ErrTimeout)
}
