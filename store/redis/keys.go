package redis

import (
	"hash/crc32"
	"strconv"
	"strings"

	"croupier/store"
)

// partitions is part of the stored format: changing it would move every key.
const partitions = 256

const versionField = "#version"

// partitionPrefix ends in a hash tag, so a partition's keys share one Cluster slot whatever follows it.
func partitionPrefix(partition uint32) string {
	return "croupier:{" + strconv.Itoa(int(partition)) + "}:"
}

func dueKey(partition uint32) string { return partitionPrefix(partition) + "due" }

const recordsPattern = "croupier:{*}:c:*"

// keys names the keys of one community.
type keys struct{ prefix, community string }

func keysOf(community string) keys {
	return keys{partitionPrefix(crc32.ChecksumIEEE([]byte(community)) % partitions), community}
}

func (k keys) records() string          { return k.prefix + "c:" + k.community }
func (k keys) actions() string          { return k.prefix + "a:" + k.community }
func (k keys) boardIndex() string       { return k.prefix + "i:" + k.community }
func (k keys) board(name string) string { return k.prefix + "b:" + k.community + " " + name }
func (k keys) due() string              { return k.prefix + "due" }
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
