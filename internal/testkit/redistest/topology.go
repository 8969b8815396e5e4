package redistest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

const slots = 16384

// Cluster is three masters that share the slots evenly.
type Cluster struct{ Nodes []*Server }

// StartCluster returns once every node says that the cluster is whole.
func StartCluster(tb testing.TB) *Cluster {
	tb.Helper()
	return StartClusterWith(tb, func(int) []string { return nil })
}

// StartClusterWith is StartCluster with further settings for each node.
func StartClusterWith(tb testing.TB, settings func(node int) []string) *Cluster {
	tb.Helper()
	const size = 3
	cluster := &Cluster{}
	var firstBus string
	for i := range size {
		bus := strconv.Itoa(FreePort(tb))
		node := Start(tb, append(settings(i), "--cluster-enabled", "yes", "--cluster-port", bus)...)
		cluster.Nodes = append(cluster.Nodes, node)
		client := node.Client()
		must(tb, client.ClusterAddSlotsRange(tb.Context(), i*slots/size, (i+1)*slots/size-1).Err())
		must(tb, client.Do(tb.Context(), "cluster", "set-config-epoch", i+1).Err())
		if i == 0 {
			firstBus = bus
		} else {
			must(tb, client.Do(tb.Context(), "cluster", "meet", "127.0.0.1", cluster.Nodes[0].Port, firstBus).Err())
		}
	}
	for _, node := range cluster.Nodes {
		client := node.Client()
		Await(tb, "the cluster to form", func(ctx context.Context) bool {
			return strings.Contains(client.ClusterInfo(ctx).Val(), "cluster_state:ok")
		})
	}
	return cluster
}

// URL returns the cluster's REDIS_URL.
func (c *Cluster) URL() string {
	return fmt.Sprintf("redis+cluster://%s?addr=%s&addr=%s", c.Nodes[0].Addr(), c.Nodes[1].Addr(), c.Nodes[2].Addr())
}

// MoveSlotOf moves the slot of the first key that matches a pattern to the next node, one key at a time.
// It calls between after each key.
func (c *Cluster) MoveSlotOf(tb testing.TB, pattern string, between func()) {
	tb.Helper()
	ctx := tb.Context()
	for i, node := range c.Nodes {
		from := node.Client()
		keys := from.Keys(ctx, pattern).Val()
		if len(keys) == 0 {
			continue
		}
		target := c.Nodes[(i+1)%len(c.Nodes)]
		to := target.Client()
		slot := int(from.ClusterKeySlot(ctx, keys[0]).Val())
		fromID, toID := from.ClusterMyID(ctx).Val(), to.ClusterMyID(ctx).Val()
		must(tb, to.Do(ctx, "cluster", "setslot", slot, "importing", fromID).Err())
		must(tb, from.Do(ctx, "cluster", "setslot", slot, "migrating", toID).Err())
		for {
			left := from.ClusterGetKeysInSlot(ctx, slot, 1).Val()
			if len(left) == 0 {
				break
			}
			must(tb, from.Do(ctx, "migrate", "127.0.0.1", target.Port, left[0], 0, 5000).Err())
			between()
		}
		must(tb, to.Do(ctx, "cluster", "setslot", slot, "node", toID).Err())
		must(tb, from.Do(ctx, "cluster", "setslot", slot, "node", toID).Err())
		return
	}
	tb.Fatal("no key matches " + pattern)
}

// SentinelSet is a master, its replica and a Sentinel that watches them.
type SentinelSet struct{ Master, Replica, Sentinel *Server }

// StartSentinelSet returns once the Sentinel knows of a replica that is in step.
func StartSentinelSet(tb testing.TB) *SentinelSet {
	tb.Helper()
	set := &SentinelSet{Master: Start(tb, "--repl-diskless-sync-delay", "0")}
	set.Replica = Start(tb, "--replicaof", "127.0.0.1", strconv.Itoa(set.Master.Port))
	replica := set.Replica.Client()
	Await(tb, "the replica to sync", func(ctx context.Context) bool {
		return strings.Contains(replica.Info(ctx, "replication").Val(), "master_link_status:up")
	})
	dir := tb.TempDir()
	file := filepath.Join(dir, "sentinel.conf")
	must(tb, os.WriteFile(file, fmt.Appendf(nil, "sentinel monitor main 127.0.0.1 %d 1\n"+
		"sentinel down-after-milliseconds main 1000\nsentinel failover-timeout main 3000\n", set.Master.Port), 0o600))
	set.Sentinel = StartIn(tb, dir, []string{file, "--sentinel"})
	sentinel := set.Sentinel.Client()
	Await(tb, "the Sentinel to find the replica", func(ctx context.Context) bool {
		return strings.Contains(fmt.Sprint(sentinel.Do(ctx, "sentinel", "replicas", "main").Val()), "master-link-status:ok")
	})
	return set
}

// URL returns the set's REDIS_URL.
func (s *SentinelSet) URL() string {
	return "redis+sentinel://" + s.Sentinel.Addr() + "?master_name=main"
}
