package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// The gateway's operations.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
)

const (
	openTimeout  = 20 * time.Second
	writeTimeout = 5 * time.Second
)

// The codes with which a socket is closed.
const (
	// closeToResume keeps the session, which closing with 1000 or 1001 would end.
	closeToResume        = 4000
	closeNotLoggedIn     = 4003
	closeBadToken        = 4004
	closeBadSequence     = 4007
	closeSessionTimedOut = 4009
	// These two and all between them say that the login itself is wrong.
	closeInvalidShard      = 4010
	closeDisallowedIntents = 4014
)

// closeCode returns the code with which a socket was closed, or 0 for any other error.
func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}

// socket is one connection to the gateway. The library's own cannot resume, and logs in again unbidden.
type socket struct {
	conn *websocket.Conn
	// interval is the longest that Discord allows between heartbeats.
	interval time.Duration
}

// openSocket returns once the gateway has said hello. Reads time out until the deadline is cleared.
func openSocket(ctx context.Context, address string) (*socket, error) {
	conn, response, err := newDialer().DialContext(ctx, strings.TrimSuffix(address, "/")+"/?v=10&encoding=json", nil)
	if response != nil {
		_ = response.Body.Close()
		if response.StatusCode != http.StatusSwitchingProtocols {
			return nil, plainError(fmt.Sprint("the gateway answered ", response.StatusCode))
		}
	}
	if err != nil {
		return nil, err
	}
	stop := context.AfterFunc(ctx, func() { _ = conn.Close() })
	defer stop()
	s := &socket{conn: conn}
	if err := s.readHello(); err != nil {
		_ = conn.Close()
		return nil, err
	}
	return s, nil
}

func (s *socket) readHello() error {
	if err := s.conn.SetReadDeadline(time.Now().Add(openTimeout)); err != nil {
		return err
	}
	event, err := s.read()
	if err != nil {
		return err
	}
	var hello struct {
		Interval int64 `json:"heartbeat_interval"`
	}
	if event.Operation != opHello || json.Unmarshal(event.RawData, &hello) != nil || hello.Interval <= 0 {
		return plainError("the gateway did not say hello")
	}
	s.interval = time.Duration(hello.Interval) * time.Millisecond
	return nil
}

func (s *socket) read() (discordgo.Event, error) {
	var event discordgo.Event
	err := s.conn.ReadJSON(&event)
	return event, err
}

// reading is an event, or the error after which no more come.
type reading struct {
	event discordgo.Event
	err   error
}

// readAll reads until the socket fails or the context ends.
func (s *socket) readAll(ctx context.Context, readings chan<- reading) {
	for {
		event, err := s.read()
		// A replay can be long, and once events come it is the heartbeats that watch the socket.
		if err == nil && event.Operation == opDispatch {
			err = s.conn.SetReadDeadline(time.Time{})
		}
		select {
		case readings <- reading{event: event, err: err}:
		case <-ctx.Done():
			return
		}
		if err != nil {
			return
		}
	}
}

type packet[Data any] struct {
	Op   int  `json:"op"`
	Data Data `json:"d"`
}

func write[Data any](s *socket, op int, data Data) error {
	if err := s.conn.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	return s.conn.WriteJSON(packet[Data]{Op: op, Data: data})
}

// close ignores errors, because the socket is often dead already.
func (s *socket) close(code int) {
	_ = s.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
	_ = s.conn.Close()
}
