package baccarat_test

import (
	"strings"
	"testing"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

func TestAShoeIsTypedWithAnySeparators(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	const counts = "32,32,32,32,32,32,32,20,20,128"
	for _, separator := range []string{",", ", ", " , ", " ", "，", "、"} {
		h.Hears("alice", "/odds baccarat shoe="+strings.ReplaceAll(counts, ",", separator)+" sides=on", "EV +5.7794%")
	}
	h.Contains(h.Fill("alice", "/odds baccarat", chat.Filled{Name: "counts", Value: "32, 32, 32, 32, 32, 32, 32, 20, 20, 128"}), "EV -1.1542%")
	h.Hears("alice", "/odds baccarat shoe="+counts, "spread evenly")
	// With only kings left, every hand is a pair.
	h.Hears("alice", "/odds baccarat shoe=0,0,0,0,0,0,0,0,0,0,0,0,9", "wins 100.0000%, EV +1100.0000%")
	h.Hears("alice", "/hint shoe=4,4,4,4,4,4,4,4,4,4,4,4,4 10 6 vs 9", "Hit")
	for typed, want := range map[string]string{
		"shoe=1,2": "That has 2", "shoe=0,0,0,0,0,0,0,0,0,5": "add up to 5", "shoe=99,99,99,99,99,0,0,0,0,0": "add up to 495",
		"decks=6 shoe=" + counts: "Leave out the decks",
	} {
		h.Hears("alice", "/odds baccarat "+typed, want)
	}
}

func TestATypedShoeSaysWhichBetsFavourThePlayer(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	const typed = "/odds baccarat shoe=32,32,32,32,32,32,32,20,20,128"
	h.Hears("alice", typed, "none of these bets favours you")
	answer := h.Say("alice", typed+" sides=on")
	h.Contains(answer, "favours you on: Dragon 7.")
	if answer.Picture == nil {
		t.Error("the answer has no picture")
	}
}

func TestEffectsOfRemovalFollowTheBetAndItsRules(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for typed, want := range map[string]string{
		"dragon7": "8: +0.5378%", "dragon 7": "14 × 8", "龙七": "Dragon 7", "baccarat": "Banker · decks: 8 · EV -1.0579%",
		"banker 6 decks no commission": "decks: 6 · EV -1.4548%", "tie": "No one card", "decks=1": "1 deck", "": "6 decks",
		"tie system=zen": "has no bearing on Tie", "commission=none": "has no bearing on Blackjack", "niuniu": "Use one of",
	} {
		h.Hears("alice", "/odds removal "+typed, want)
	}
}
