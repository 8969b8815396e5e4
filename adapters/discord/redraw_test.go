package discord_test

import (
	"slices"
	"testing"

	"croupier/bot/chat"
	"croupier/internal/testkit/fake"
)

func table(text string) chat.Message {
	return chat.Message{Text: text, Buttons: buttons, Picture: []byte(text), Alt: text + " in words"}
}

// pressTable has Alice press a table's button, and returns when the adapter has done all that the bot asked for.
func (r *rig) pressTable(handle func(chat.Request)) {
	r.Helper()
	r.onCommand = handle
	r.start().mustPut(chat.Post{Message: table("dealt")})
	r.Press(room, alice, "Hit")
	r.stop()
}

func (r *rig) redraw(request chat.Request, text string) {
	if err := request.Redraw(r.Context(), table(text)); err != nil {
		r.Error(err)
	} else if shown := r.Shown(room)[0]; shown.Text != text || string(shown.Picture) != text {
		r.Errorf("the redraw to %q returned while the table showed %+v", text, shown)
	}
}

// expectShown takes the room's texts, with a private one in brackets.
func (r *rig) expectShown(want ...string) {
	r.Helper()
	var got []string
	for _, message := range r.Shown(room) {
		if message.Private {
			message.Text = "(" + message.Text + ")"
		}
		got = append(got, message.Text)
	}
	if !slices.Equal(got, want) {
		r.Errorf("the room shows %q, want %q", got, want)
	}
}

func once(fault fake.Fault) func() fake.Fault {
	return func() fake.Fault {
		drawn := fault
		fault = fake.NoFault
		return drawn
	}
}

func TestRedrawsSpendNoChannelPosts(t *testing.T) {
	overBoth(t, func(r *rig) {
		r.pressTable(func(request chat.Request) {
			r.redraw(request, "hit")
			r.redraw(request, "bust")
			request.Respond(saying(chat.Receipt, "you hit"))
		})
		r.expectShown("bust")
		if posts := r.ChannelPosts(); posts != 1 {
			r.Errorf("%d channel posts", posts)
		}
	})
}

func TestARedrawWithoutAPictureIsConfirmedToo(t *testing.T) {
	overBoth(t, func(r *rig) {
		r.Deny(room, fake.AttachFiles)
		r.pressTable(func(request chat.Request) {
			if err := request.Redraw(r.Context(), table("hit")); err != nil {
				r.Error(err)
			}
			r.expectShown("hit in words")
			request.Respond(chat.Reply{})
		})
	})
}

func TestARedrawFollowsADeferral(t *testing.T) {
	r := newRig(t)
	r.pressTable(func(request chat.Request) {
		r.deferrals <- r.clock.Now()
		r.redraw(request, "hit")
		request.Respond(chat.Reply{})
	})
	r.expectShown("hit")
}

func TestAReplyAfterARedrawIsAPrivateFollowUp(t *testing.T) {
	overBoth(t, func(r *rig) {
		r.pressTable(func(request chat.Request) {
			r.redraw(request, "hit")
			request.Respond(chat.Reply{Message: chat.Message{Text: "later"}, InPlace: true})
		})
		r.expectShown("hit", "(later)")
	})
}

func TestAFailedRedrawIsNotRepeatedAndThePressIsStillAnswered(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]fake.Fault{"lost": fake.ServerError, "limited": fake.TooMany, "landed": fake.Silence} {
		t.Run(name, func(t *testing.T) {
			overBoth(t, func(r *rig) {
				r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.CallbackFault = once(fault) })
				r.pressTable(func(request chat.Request) {
					if request.Redraw(r.Context(), table("older")) == nil {
						r.Error("an edit that was not confirmed counted as made")
					}
					if _, err := r.put(chat.Post{Message: table("newer"), Replaces: request.Pressed}); err != nil {
						r.Error(err)
					}
					request.Respond(chat.Reply{Kind: chat.Receipt, Stakes: true, Message: chat.Message{Text: "bet 100"}})
				})
				r.expectShown("newer", "(bet 100)")
			})
		})
	}
}

func TestAFailedEditOfTheOriginalIsNotRepeated(t *testing.T) {
	r := newRig(t)
	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.FollowUpFault = once(fake.ServerError) })
	r.pressTable(func(request chat.Request) {
		r.redraw(request, "hit")
		if request.Redraw(r.Context(), table("lost")) == nil {
			t.Error("a failed edit counted as made")
		}
		request.Respond(chat.Reply{})
	})
	r.expectShown("hit")
}

func TestAnAnsweredPressRedrawsNothing(t *testing.T) {
	r := newRig(t)
	r.pressTable(func(request chat.Request) { request.Respond(chat.Reply{}) })
	if next(r, r.commands).Redraw(t.Context(), table("late")) == nil {
		t.Error("a redraw after the answer succeeded")
	}
	r.expectShown("dealt")
}

func TestWhatAPressIsShown(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		reply chat.Reply
		want  []string
	}{
		"a receipt":         {chat.Reply{Kind: chat.Receipt}, []string{"dealt"}},
		"a stake":           {chat.Reply{Kind: chat.Receipt, Stakes: true}, []string{"dealt", "(reply)"}},
		"a page":            {chat.Reply{InPlace: true}, []string{"reply"}},
		"a secret in place": {chat.Reply{Kind: chat.Secret, InPlace: true}, []string{"dealt", "(reply)"}},
	} {
		test.reply.Text = "reply"
		for pace, slow := range map[string]bool{" at once": false, " after a deferral": true} {
			t.Run(name+pace, func(t *testing.T) {
				r := newRig(t)
				r.pressTable(func(request chat.Request) {
					if slow {
						r.deferrals <- r.clock.Now()
					}
					request.Respond(test.reply)
				})
				r.expectShown(test.want...)
			})
		}
	}
}

func TestAPrivateMenuTurnsItsPagesInPlace(t *testing.T) {
	overBoth(t, func(r *rig) {
		r.onCommand = func(request chat.Request) {
			page := chat.Message{Text: request.Text, Buttons: buttons}
			request.Respond(chat.Reply{Kind: chat.Private, InPlace: true, Message: page})
		}
		r.start().Say(room, alice, "/help")
		r.Press(room, alice, "Hit")
		r.expectShown("(hit)")
	})
}
