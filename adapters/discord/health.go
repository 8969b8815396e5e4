package discord

import (
	"cmp"
	"errors"
	"fmt"

	"croupier/adapters/internal/platform"
)

// plainError is a cause whose words are fit for anyone to read.
type plainError string

func (e plainError) Error() string { return string(e) }

const errStarting plainError = "still starting"

// publicReason puts a cause in words for /readyz, which is public, so it leaves out the addresses in a network's errors.
func publicReason(cause error) string {
	if plain, ok := errors.AsType[plainError](cause); ok {
		return plain.Error()
	}
	if code := closeCode(cause); code != 0 {
		return fmt.Sprint("the connection closed with code ", code)
	}
	if httpStatus := refusalOf(cause).status; httpStatus != 0 {
		return fmt.Sprint("Discord answered ", httpStatus)
	}
	if platform.RetryAfter(cause) > 0 {
		return "Discord asked the bot to wait"
	}
	return "the connection failed"
}

// Ready returns why interactions cannot arrive, or nil.
func (a *Adapter) Ready() error {
	a.mu.Lock()
	running := a.handler != nil
	a.mu.Unlock()
	if !running {
		return errors.New("not connected")
	}
	for _, s := range a.shards {
		if _, down := s.line.State(); down != nil {
			return fmt.Errorf("gateway shard %d is down: %s", s.id, publicReason(cmp.Or(a.logins.shortage.Get(), down)))
		}
	}
	if unregistered := a.unregistered.Get(); unregistered != nil {
		return errors.New("the slash commands are not registered: " + publicReason(unregistered))
	}
	return nil
}
