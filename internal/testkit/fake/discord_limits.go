package fake

import (
	"cmp"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strconv"
	"time"
)

const (
	loginsADay    = 1000
	channelWindow = 5 * time.Second
)

// Login is one Identify that the gateway received.
type Login struct {
	Shard int64
	At    time.Time
}

// Logins returns every Identify so far, even those that were refused.
func (d *Discord) Logins() []Login {
	return locked(&d.world, func() []Login { return slices.Clone(d.logins) })
}

// SetLoginsLeft sets what remains of the ration, and how soon it is refilled.
func (d *Discord) SetLoginsLeft(left int, refillIn time.Duration) {
	defer d.lock()()
	d.loginsLeft = left
	d.loginsRefill = d.now().Add(refillIn)
}

func (d *Discord) refillLogins() {
	if !d.now().Before(d.loginsRefill) {
		d.loginsLeft = loginsADay
		d.loginsRefill = d.now().Add(24 * time.Hour)
	}
}

func (d *Discord) spendLogin(shard int64) {
	d.refillLogins()
	d.logins = append(d.logins, Login{Shard: shard, At: d.now()})
	d.loginsLeft--
	if d.loginsLeft <= 0 {
		d.complain("the day's logins were used up, which resets the token")
	}
}

func (d *Discord) describeGateway(*restCall) (int, object) {
	d.refillLogins()
	return http.StatusOK, object{"url": d.socketURL(loginPath), "shards": 1, "session_start_limit": object{
		"total": loginsADay, "remaining": d.loginsLeft, "reset_after": d.loginsRefill.Sub(d.now()).Milliseconds(),
		"max_concurrency": max(d.quirks.Concurrency, 1),
	}}
}

// LimitGlobally answers 429 to everything but interactions for a while.
func (d *Discord) LimitGlobally(length time.Duration) {
	defer d.lock()()
	d.limitedUntil = d.now().Add(length)
	d.limitedAtEdge = false
}

// BlockAtEdge is LimitGlobally as the proxy in front of Discord does it, with a web page and only Retry-After.
func (d *Discord) BlockAtEdge(length time.Duration) {
	defer d.lock()()
	d.limitedUntil = d.now().Add(length)
	d.limitedAtEdge = true
}

// Refusals counts the 401s, 403s and 429s so far. Discord blocks an address that draws too many.
func (d *Discord) Refusals() int {
	return locked(&d.world, func() int { return d.refusals })
}

func wholeSeconds(length time.Duration) string { return fmt.Sprint(math.Ceil(length.Seconds())) }

func tooMany(c *restCall, wait time.Duration, global bool) (int, object) {
	c.header.Set("Retry-After", wholeSeconds(wait))
	c.header.Set("X-RateLimit-Scope", "user")
	if global {
		c.header.Set("X-RateLimit-Scope", "global")
		c.header.Set("X-RateLimit-Global", "true")
	}
	return http.StatusTooManyRequests, object{"retry_after": wait.Seconds(), "global": global, "message": "You are being rate limited."}
}

// globallyLimited puts a route under the global limit.
func (d *Discord) globallyLimited(handle handler) handler {
	return func(c *restCall) (int, object) {
		wait := d.limitedUntil.Sub(d.now())
		switch {
		case wait <= 0:
			return handle(c)
		case d.limitedAtEdge:
			c.header.Set("Retry-After", wholeSeconds(wait))
			c.raw = []byte("<html>You are being rate limited</html>")
			return http.StatusTooManyRequests, nil
		default:
			return tooMany(c, wait, true)
		}
	}
}

// admitPost counts a send or an edit against its channel's bucket, and describes the bucket in the headers.
// It returns how long a post that is over the limit must wait.
func (d *Discord) admitPost(c *restCall) (wait time.Duration) {
	channel := c.PathValue("channel")
	burst := cmp.Or(d.quirks.ChannelBurst, 5)
	admitted := d.admit(channel, burst, channelWindow)
	resetAfter := d.sends[channel][0].Add(channelWindow).Sub(d.now())
	c.header.Set("X-RateLimit-Bucket", "posts")
	c.header.Set("X-RateLimit-Limit", strconv.Itoa(burst))
	c.header.Set("X-RateLimit-Remaining", strconv.Itoa(max(burst-len(d.sends[channel]), 0)))
	c.header.Set("X-RateLimit-Reset-After", fmt.Sprintf("%.3f", resetAfter.Seconds()))
	if admitted {
		return 0
	}
	return resetAfter
}
