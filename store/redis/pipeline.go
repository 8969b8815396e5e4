package redis

import (
	"context"

	goredis "github.com/redis/go-redis/v9"

	"croupier/internal/batch"
)

// pipelines has the loads and commits that arrive together share a round trip, which costs both ends more than the
// commands do. The client's own AutoPipeline would keep a caller waiting past its deadline.
type pipelines []batch.Queue[goredis.Cmder]

func newPipelines(client goredis.UniversalClient) pipelines {
	queues := make(pipelines, 1)
	// In a Cluster, one master that hangs must not hold up the others' communities.
	if _, clustered := client.(*goredis.ClusterClient); clustered {
		queues = make(pipelines, partitions)
	}
	for at := range queues {
		// Each command keeps its own error.
		queues[at].Run = func(ctx context.Context, commands []goredis.Cmder) {
			if len(commands) == 1 {
				_ = client.Process(ctx, commands[0])
				return
			}
			pipe := client.Pipeline()
			_ = pipe.BatchProcess(ctx, commands...)
			_, _ = pipe.Exec(ctx)
		}
	}
	return queues
}

// send runs a command for a community. The command may be read only if there is no error.
func (p pipelines) send(ctx context.Context, community string, command goredis.Cmder) error {
	if err := p[partitionOf(community)%len(p)].Do(ctx, command); err != nil {
		return err
	}
	return command.Err()
}
