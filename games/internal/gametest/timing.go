package gametest

import (
	"math/rand/v2"
	"testing"
)

// TimeInShuffles runs a benchmark of some rounds, and returns what they all cost in standard-library shuffles of so many
// cards. The two are timed turn about, so that a busy machine slows both alike.
func TimeInShuffles(b *testing.B, size int, play func(rounds int64)) float64 {
	const rounds, shuffles = 50_000, 1000
	baseline, shoe := rand.New(rand.NewPCG(1, 2)), make([]byte, size)
	var playing, shuffling float64
	b.ReportAllocs()
	for b.Loop() {
		start := b.Elapsed()
		play(rounds)
		middle := b.Elapsed()
		for range shuffles {
			baseline.Shuffle(size, func(i, j int) { shoe[i], shoe[j] = shoe[j], shoe[i] })
		}
		playing += (middle - start).Seconds()
		shuffling += (b.Elapsed() - middle).Seconds()
	}
	b.ReportMetric(float64(b.N*rounds)/playing/1e6, "Mrounds/s")
	return playing / (shuffling / float64(b.N*shuffles))
}
