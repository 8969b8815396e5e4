package main

import (
	"testing"

	"croupier/internal/testkit/stage"
)

func TestDelete(t *testing.T) {
	s := stage.New(t, "telegram", "bolt").Start()
	s.Ask(alice, "/daily")
	s.Ask(bob, "/daily")
	s.Stop()
	for _, step := range []struct {
		line   string
		status int
		want   string
	}{
		{"delete person 11", 2, "such as telegram:"},
		{"delete telegram:11", 2, "say what to delete"},
		{"delete person discord:11", 2, "nothing is stored of the person"},
		{"delete person telegram:11", 0, "deleted telegram:11 (communities: 1)"},
		{"audit", 0, "wallets: 1"},
		{"delete community telegram:-2", 2, "nothing is stored of the community"},
		{"delete community telegram:-1", 0, "deleted telegram:-1"},
		{"audit", 0, "communities: 0"},
	} {
		croupier(t.Context(), "", step.line, "CROUPIER_DATA="+s.Settings.DataDir).expect(t, step.status, step.want)
	}
}
