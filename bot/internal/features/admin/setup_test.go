package admin_test

import (
	"slices"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

const turnOn = ":1:settings setup=on"

func TestTheSetupIsLoggedAndAnnouncedAndItsPostsCome(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Contains(h.PressData("bob", turnOn), "Only admins")
	h.Hears("admin", "/settings setup", "a puzzle (every day 12:00)")
	h.Hears("admin", "/settings puzzle.schedule", "Puzzle posts: off")
	h.PressData("admin", turnOn)
	h.Wait(time.Minute)
	if len(h.Posted("Recap posts: as each Monday begins")) != 1 {
		t.Errorf("the chat has %q", h.Posted(""))
	}
	for _, key := range []string{"puzzle.schedule", "challenge.schedule", "leaderboard.schedule"} {
		h.Hears("admin", "/log", key)
	}
	h.Wait(24 * time.Hour)
	if len(h.Posted("Puzzle 1")) == 0 || len(h.Posted("A new challenge")) == 0 {
		t.Errorf("after a day the chat has %q", h.Posted(""))
	}
}

func TestTheSetupKeepsAChosenSchedule(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings puzzle.schedule=fri 20:00")
	offer := h.Say("admin", "/settings setup")
	h.Contains(offer, "Puzzle posts: Fridays 20:00")
	lacks(h, offer, "a puzzle")
	h.Do("admin /settings recap=daily")
	h.PressData("admin", turnOn)
	again := h.PressData("admin", turnOn)
	for _, want := range []string{"Fridays 20:00", "Challenge posts: every day 19:00", "Recap posts: every day at midnight"} {
		h.Contains(again, want)
	}
	if offersToTurnOn(again) {
		t.Error("there is nothing left to turn on")
	}
}

func TestTheSetupOffersNoChallengeWithoutBlackjack(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings blackjack.enabled=off")
	offer := h.Say("admin", "/settings set up this chat")
	h.Contains(offer, "a puzzle")
	lacks(h, offer, "a challenge")
}

func TestTheSetupPromisesNothingInAClosedChannel(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings channels=<#77>")
	offer := h.Say("admin", "/settings setup")
	h.Contains(offer, "Play is switched off in this channel")
	if offersToTurnOn(offer) {
		t.Error("the posts are offered")
	}
}

func TestTheSetupWorksInEveryLanguage(t *testing.T) {
	for tag, recap := range map[string]string{"en": "recap", "zh": "战报", "zh-hant": "戰報", "es": "resumen", "pt": "resumo", "ru": "сводка"} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("admin /settings language=" + tag)
		h.Hears("bob", "/"+recap, "/settings recap")
		h.Hears("bob", "/help "+recap, "/recap")
		if !offersToTurnOn(h.Say("admin", "/settings setup")) {
			t.Errorf("%s has no button", tag)
		}
		h.PressData("admin", turnOn)
		h.Hears("admin", "/settings "+recap, "leaderboard.schedule=weekly")
		h.Hears("bob", "/"+recap, "00:00 UTC")
	}
}

func offersToTurnOn(reply chat.Reply) bool {
	return slices.ContainsFunc(slices.Concat(reply.Buttons...), func(b chat.Button) bool { return b.Data == turnOn })
}
