package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
)

const requestTimeout = 8 * time.Second

// send makes one request, with the picture attached if there is one.
func send[Body any](ctx context.Context, a *Adapter, method, path string, body *Body, picture []byte) ([]byte, error) {
	var payload []byte
	var err error
	contentType := "application/json"
	if picture != nil {
		file := &discordgo.File{Name: pictureName, ContentType: "image/png", Reader: bytes.NewReader(picture)}
		contentType, payload, err = discordgo.MultipartBodyWithJSON(body, []*discordgo.File{file})
	} else if body != nil {
		payload, err = json.Marshal(body)
	}
	if err != nil {
		return nil, err
	}
	response, err := a.call(ctx, method, path, contentType, payload)
	if err != nil {
		return nil, fmt.Errorf("discord: %w", err)
	}
	return response, nil
}

func get[Answer any](ctx context.Context, a *Adapter, path string) (Answer, error) {
	var answer Answer
	response, err := send[struct{}](ctx, a, http.MethodGet, path, nil, nil)
	if err == nil {
		err = json.Unmarshal(response, &answer)
	}
	return answer, err
}

// remove counts a message that is already gone as removed.
func (a *Adapter) remove(ctx context.Context, path string) error {
	_, err := send[struct{}](ctx, a, http.MethodDelete, path, nil, nil)
	if _, code := refusalCodes(err); code == discordgo.ErrCodeUnknownMessage {
		return nil
	}
	return err
}

// call makes one request, unless a rate limit forbids it. No error holds the URL, since that may hold a token.
func (a *Adapter) call(ctx context.Context, method, path, contentType string, payload []byte) ([]byte, error) {
	route := routeOf(method, path)
	asked := a.options.Now()
	if err := a.limits.check(route, asked); err != nil {
		return nil, err
	}
	seen := &witness{next: a.rest.Client.Transport}
	client := &http.Client{Transport: seen, Timeout: requestTimeout}
	// The library never frees a bucket and sleeps on one whatever the context says, so it gets a throwaway.
	unused := discordgo.NewRatelimiter().LockBucket("")
	response, err := a.rest.RequestWithLockedBucket(method, discordgo.EndpointAPI+path, contentType, payload, unused, 0,
		discordgo.WithContext(ctx), discordgo.WithClient(client))

	answered := a.options.Now()
	if date, err := http.ParseTime(seen.header.Get("Date")); err == nil {
		a.skew.noteDate(date, asked, answered)
	}
	wait := askedWait(seen.status, seen.header, seen.body)
	a.limits.note(route, seen.header, wait, answered)
	if wait != nil {
		return nil, wait
	}
	if network, ok := errors.AsType[*url.Error](err); ok {
		return nil, network.Err
	}
	if seen.status < http.StatusBadRequest {
		return response, err
	}
	return nil, newRefusal(seen.status, err)
}
