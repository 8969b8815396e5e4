package config

import (
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A parser checks a value and returns what it means. Its error is the rest of a sentence that starts with the
// variable's name, and leaves the value out.
type parser[T any] func(value string) (T, error)

// into returns a function that parses a value into a field.
func into[T any](field *T, parse parser[T]) func(string) error {
	return func(value string) (err error) {
		*field, err = parse(value)
		return err
	}
}

// checked returns the parser of a text that is taken as it is, if it is valid.
func checked(valid func(string) bool, problem string) parser[string] {
	return func(value string) (string, error) {
		if !valid(value) {
			return "", errors.New(problem)
		}
		return value, nil
	}
}

var (
	token         = checked(regexp.MustCompile(`^[\w.:-]+$`).MatchString, "has a space or another character that no token has")
	webhookSecret = checked(regexp.MustCompile(`^[\w-]{1,256}$`).MatchString, "may have up to 256 letters, digits, _ and -")
	webhookURL    = checked(isWebAddress, "must start with https:// and a host")
	link          = checked(fitsButton, "must start with https:// and a host, and have up to 512 characters and no space")
	contact       = checked(isBrief, "may have up to 200 characters")
	hostAndPort   = checked(isHostAndPort, "must be host:port, such as "+defaultListen)
)

func isWebAddress(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Host != ""
}

// fitsButton reports whether both platforms allow an address on a button.
func fitsButton(address string) bool {
	return isWebAddress(address) && len(address) <= 512 && !strings.Contains(address, " ")
}

func isBrief(text string) bool { return utf8.RuneCountInString(text) <= 200 }

func isHostAndPort(address string) bool {
	_, _, err := net.SplitHostPort(address)
	return err == nil
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

func anyText(value string) (string, error) { return value, nil }

func onOrOff(value string) (bool, error) {
	switch strings.ToLower(value) {
	case "on", "yes", "true", "1":
		return true, nil
	case "off", "no", "false", "0":
		return false, nil
	default:
		return false, errors.New("must be on or off")
	}
}

// discordToken also takes the token as it is written in an Authorization header.
func discordToken(value string) (string, error) { return token(strings.TrimPrefix(value, "Bot ")) }

// baseURL drops a final slash, because paths are added to the value.
func baseURL(value string) (string, error) {
	return checked(isWebAddress, "must start with http:// or https:// and a host")(strings.TrimRight(value, "/"))
}

// pageURL adds /web/ to an address that lacks it.
func pageURL(value string) (string, error) {
	// Discord takes 512 characters in a link, and a personal token may need the rest.
	const longest = 120
	parsed, err := url.Parse(value)
	switch {
	case err != nil || !isWebAddress(value) || parsed.Scheme != "https" && !isLoopback(parsed.Hostname()):
		return "", errors.New("must start with https:// and a host, or with http:// for localhost")
	case parsed.User != nil || strings.ContainsAny(value, "?#"):
		return "", errors.New("must have no password, query or fragment")
	case len(parsed.String()) > longest:
		return "", fmt.Errorf("may have up to %d characters", longest)
	}
	if path.Base(parsed.Path) != "web" {
		parsed = parsed.JoinPath("web")
	}
	return strings.TrimRight(parsed.String(), "/") + "/", nil
}

func logLevel(value string) (level slog.Level, err error) {
	if level.UnmarshalText([]byte(value)) != nil {
		return 0, errors.New("must be debug, info, warn or error")
	}
	return level, nil
}

func publicKey(value string) (ed25519.PublicKey, error) {
	key, err := hex.DecodeString(value)
	if err != nil || len(key) != ed25519.PublicKeySize {
		return nil, errors.New("must be the 64 hex digits shown in the Developer Portal")
	}
	return key, nil
}

var shardsPattern = regexp.MustCompile(`^(\d{1,4})(?:-(\d{1,4}))?/(\d{1,4})$`)

func shards(value string) (Shards, error) {
	if parts := shardsPattern.FindStringSubmatch(value); parts != nil {
		// The pattern lets only short numbers through.
		first, _ := strconv.Atoi(parts[1])
		last, _ := strconv.Atoi(cmp.Or(parts[2], parts[1]))
		total, _ := strconv.Atoi(parts[3])
		if first <= last && last < total {
			return Shards{First: first, Last: last, Total: total}, nil
		}
	}
	return Shards{}, errors.New("must be like 0-3/8 or 2/4, counting from 0")
}
