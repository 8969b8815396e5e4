package redis

import (
	"hash/crc32"
	"strconv"
	"strings"

	"croupier/store"
)

// defaultPrefix starts every key, unless Options name another.
const defaultPrefix = "croupier"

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

// nameIn returns a name with a prefix, for a community that would be kept in a partition.
func nameIn(partition int, prefix string) string {
	for n := 0; ; n++ {
		if name := prefix + strconv.Itoa(n); partitionOf(name) == partition {
			return name
		}
	}
}

// OnePerPartition implements store.Partitioned. Any partition may move to a master of its own.
func (s *Store) OnePerPartition(prefix string) []string {
	names := make([]string, partitions)
	for partition := range names {
		names[partition] = nameIn(partition, prefix)
	}
	return names
}

func (s *Store) recordsPattern() string { return s.prefix + ":{*}:c:*" }

// aboutKey holds what is known of the data as a whole.
func (s *Store) aboutKey() string { return string(s.partition(0)) + "about" }

// communityKeys names the keys of one community.
type communityKeys struct {
	partition partitionKeys
	community string
}

func (s *Store) keysOf(community string) communityKeys {
	return communityKeys{partition: s.partition(partitionOf(community)), community: community}
}

func (k communityKeys) key(kind string) string { return string(k.partition) + kind + ":" + k.community }

func (k communityKeys) records() string          { return k.key("c") }
func (k communityKeys) actions() string          { return k.key("a") }
func (k communityKeys) boardIndex() string       { return k.key("i") }
func (k communityKeys) board(name string) string { return k.key("b") + " " + name }

// communityOf reports false for a key that matches recordsPattern only through its community's name.
func communityOf(key string) (string, bool) {
	_, rest, _ := strings.Cut(key, "}:")
	return strings.CutPrefix(rest, "c:")
}

// actionArg returns an action as the list of recent ones has it, or "" for none.
func actionArg(action store.ActionID) string {
	if action == 0 {
		return ""
	}
	return strconv.FormatUint(uint64(action), 36)
}
