package fake

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"time"
)

// webhook is what setWebhook was given, and how its deliveries fare.
type webhook struct {
	url, secret string
	// waiting counts the deliveries that have failed and are being tried again.
	waiting  int
	failure  string
	failedAt int64
}

// AwaitWebhook waits until a webhook has been set.
func (t *Telegram) AwaitWebhook() { t.await("the webhook", func() bool { return t.webhook.url != "" }) }

// HasWebhook reports whether a webhook is set.
func (t *Telegram) HasWebhook() bool {
	return locked(&t.world, func() bool { return t.webhook.url != "" })
}

// SetWebhook sets a webhook behind the bot's back, or with an empty URL deletes it.
func (t *Telegram) SetWebhook(url string) {
	defer t.lock()()
	t.webhook.url = url
}

// post delivers to the webhook until it answers 200, as Telegram does. Each attempt goes to the next endpoint.
func (t *Telegram) post(update object) {
	body, _ := json.Marshal(update)
	ctx, cancel := context.WithTimeout(t.tb.Context(), time.Minute)
	defer cancel()
	failed := false
	defer func() {
		defer t.lock()()
		if failed {
			t.webhook.waiting--
		}
	}()
	again := time.Tick(100 * time.Millisecond)
	for turn := int(update["update_id"].(int64)); ctx.Err() == nil; turn++ {
		if t.postOnce(ctx, body, turn) {
			return
		}
		unlock := t.lock()
		if !failed {
			failed = true
			t.webhook.waiting++
		}
		t.webhook.failure = "Wrong response from the webhook"
		t.webhook.failedAt = t.date().Unix()
		unlock()
		<-again
	}
}

// postOnce reports whether the endpoint whose turn it is took a delivery.
func (t *Telegram) postOnce(ctx context.Context, body []byte, turn int) bool {
	t.mu.Lock()
	target, secret := t.webhook.url, t.webhook.secret
	if len(t.Endpoints) > 0 {
		target = t.Endpoints[turn%len(t.Endpoints)]
	}
	t.mu.Unlock()
	request, _ := http.NewRequestWithContext(ctx, http.MethodPost, target, bytes.NewReader(body))
	request.Header.Set("X-Telegram-Bot-Api-Secret-Token", secret)
	response, err := t.Client().Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}
