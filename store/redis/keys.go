package redis

import (
	"hash/crc32"
	"strconv"
	"strings"

	"croupier/store"
)

// DefaultPrefix starts every key, unless Options name another.
const DefaultPrefix = "croupier"

// partitions is part of the stored format: changing it would move every key.
const partitions = 256

const versionField = "#version"

// partitionKeys starts the keys of one partition. It ends in a hash tag, so they share one Cluster slot
// whatever follows it.
type partitionKeys string

func (s *Store) partition(number int) partitionKeys {
	return partitionKeys(s.prefix + ":{" + strconv.Itoa(number) + "}:")
}

func (p partitionKeys) due() string  { return string(p) + "due" }
func (p partitionKeys) mark() string { return string(p) + "mark" }

func partitionOf(community string) int {
	return int(crc32.ChecksumIEEE([]byte(community)) % partitions)
}

func (s *Store) recordsPattern() string { return s.prefix + ":{*}:c:*" }

// aboutKey holds what is known of the data as a whole.
func (s *Store) aboutKey() string { return string(s.partition(0)) + "about" }

// keys names the keys of one community.
type keys struct{ prefix, community string }

func (s *Store) keysOf(community string) keys {
	return keys{string(s.partition(partitionOf(community))), community}
}

func (k keys) records() string          { return k.prefix + "c:" + k.community }
func (k keys) actions() string          { return k.prefix + "a:" + k.community }
func (k keys) boardIndex() string       { return k.prefix + "i:" + k.community }
func (k keys) board(name string) string { return k.prefix + "b:" + k.community + " " + name }
func (k keys) due() string              { return partitionKeys(k.prefix).due() }
func (k keys) job(name string) string   { return k.community + " " + name }

// communityOf reports false for a key that matches recordsPattern only through its community's name.
func communityOf(key string) (string, bool) {
	_, rest, _ := strings.Cut(key, "}:")
	return strings.CutPrefix(rest, "c:")
}

func parseJob(member string) store.Job {
	community, name, _ := strings.Cut(member, " ")
	return store.Job{Community: community, Name: name}
}

func actionArg(action store.ActionID) string {
	if action == 0 {
		return ""
	}
	return strconv.FormatUint(uint64(action), 36)
}
