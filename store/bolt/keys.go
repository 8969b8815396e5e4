package bolt

import (
	"bytes"
	"context"

	"go.etcd.io/bbolt"
)

// Keys reads only the part of the community that has the prefixes.
func (s *Store) Keys(_ context.Context, community string, prefixes ...string) (keys []string, err error) {
	err = s.db.View(func(tx *bbolt.Tx) error {
		bucket := communityBucket(tx, community)
		if bucket == nil {
			return nil
		}
		for _, prefix := range prefixes {
			cursor, start := bucket.Cursor(), []byte(prefix)
			for key, _ := cursor.Seek(start); bytes.HasPrefix(key, start); key, _ = cursor.Next() {
				keys = append(keys, string(key))
			}
		}
		return nil
	})
	return keys, err
}
